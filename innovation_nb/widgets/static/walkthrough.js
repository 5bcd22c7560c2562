// An exported walkthrough: the viewer, stepping through stored moments.

const LOG_REACH = 200;

class Walkthrough extends Viewer {
  constructor(el, data) {
    super(el, (message) => this.keepingFocus(() => this.receive(message)));
    Object.assign(this, { data, at: 0, unit: "event", reach: LOG_REACH, showsFuture: false });
    this.closeUps = data.pack.closeUps;
    const page = document.documentElement;
    const theme = () =>
      page.setAttribute("theme", page.getAttribute("theme") === "dark" ? "light" : "dark");
    this.tools.prepend(h("b", {}, data.viewer), button("Theme", theme, { title: "Light or dark" }));
    this.update();
    this.root.focus();
  }

  before() {
    return this.data.rests[this.unit].findLast((rest) => rest < this.at) ?? 0;
  }

  receive(message) {
    const rests = this.data.rests[this.unit];
    if (message.do === "close_ups") return;
    if (message.do === "unit") this.unit = message.unit;
    if (message.do === "slide") this.at = rests[message.index];
    if (message.do === "jump") [this.at, this.unit] = [message.at, "event"];
    if (message.do === "more_log") this.reach *= 3;
    if (message.do === "future") this.showsFuture = message.shown;
    if (message.do === "step") {
      this.at = message.forward ? (rests.find((rest) => rest > this.at) ?? this.at) : this.before();
    }
    this.update();
  }

  update() {
    const { at, unit, reach, showsFuture } = this;
    const { stops, pack, lines, captions } = this.data;
    const rests = this.data.rests[unit];
    const index = rests.findIndex((rest) => rest >= at);
    const scene = unpack(pack, stops[at]);
    Object.assign(scene.frame, {
      place: { unit, index, of: rests.length - 1, first: at === 0, last: at === rests.at(-1) },
      caption: captions[unit]?.[at] ?? scene.frame.caption,
      marks: stops.slice(this.before() + 1, at + 1).flatMap((each) => each.frame.marks),
    });
    const [start, end] = [Math.max(at - reach, 0), at + (showsFuture ? reach : 1)];
    scene.log = {
      lines: lines.slice(start, end),
      earlier: start > 0,
      later: showsFuture && end < lines.length,
      future: at + 1 < lines.length ? showsFuture : null,
    };
    this.show(scene);
  }
}

followSystemTheme();
new Walkthrough(document.body, await pageData());
