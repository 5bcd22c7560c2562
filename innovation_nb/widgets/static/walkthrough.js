// An exported walkthrough: the viewer, stepping through stored moments.

const LOG_REACH = 200;

class Walkthrough extends Viewer {
  constructor(el, data) {
    super(el, (message) => this.keepingFocus(() => this.receive(message)));
    Object.assign(this, { data, at: 0, unit: "event", reach: LOG_REACH });
    const theme = () =>
      document.documentElement.setAttribute("theme", this.isDark() ? "light" : "dark");
    this.tools.prepend(h("b", {}, data.viewer), button("Theme", theme, { title: "Light or dark" }));
    this.side.append(this.note, h(".inb-tabs.inb-card", {}, this.log));
    this.update();
    this.root.focus();
  }

  isDark() {
    return document.documentElement.getAttribute("theme") === "dark";
  }

  before() {
    return this.data.rests[this.unit].findLast((rest) => rest < this.at) ?? 0;
  }

  receive(message) {
    const rests = this.data.rests[this.unit];
    if (message.do === "unit") this.unit = message.unit;
    if (message.do === "slide") this.at = rests[message.index];
    if (message.do === "jump") [this.at, this.unit] = [message.at, "event"];
    if (message.do === "more_log") this.reach *= 3;
    if (message.do === "step") {
      this.at = message.forward ? (rests.find((rest) => rest > this.at) ?? this.at) : this.before();
    }
    this.update();
  }

  update() {
    const { at, unit, reach } = this;
    const { stops, pieces, lines } = this.data;
    const [stop, rests] = [stops[at], this.data.rests[unit]];
    const tips = {};
    for (let n = 0; n < stop.tips.length; n += 2)
      tips[pieces[stop.tips[n]]] = pieces[stop.tips[n + 1]];
    const index = rests.findIndex((rest) => rest >= at);
    const place = { unit, index, of: rests.length - 1, first: at === 0, last: at === rests.at(-1) };
    const start = Math.max(at - reach, 0);
    this.show({
      svg: stop.svg.map((piece) => pieces[piece]).join(this.data.cut),
      tips,
      frame: { ...stop.frame, place, caption: stop.captions[unit] },
      log: {
        lines: lines.slice(start, at + reach),
        earlier: start > 0,
        later: at + reach < lines.length,
      },
    });
    const span = stops.slice(this.before() + 1, at + 1);
    this.drawing.flag("inb-changed", new Set(span.flatMap((each) => each.marks)));
    this.arrange();
  }
}

followSystemTheme();
const packed = Uint8Array.from(atob(document.getElementById("steps").textContent), (c) =>
  c.charCodeAt(0),
);
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
new Walkthrough(document.body, await new Response(unpacked).json());
