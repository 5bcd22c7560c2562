// Moving through a game: the step buttons with their slider, and the log.

const UNITS = ["event", "action", "turn"];

class Steps {
  constructor(send) {
    this.send = send;
    this.keys = {
      ArrowLeft: () => send({ do: "step", forward: false }),
      ArrowRight: () => send({ do: "step", forward: true }),
      ArrowUp: () => this.changeUnit(1),
      ArrowDown: () => this.changeUnit(-1),
      Home: () => send({ do: "slide", index: 0 }),
      End: () => send({ do: "slide", index: this.place.of }),
    };
    const step = (title, path, key) => iconButton(title, path, this.keys[key]);
    this.back = [
      step("Start (Home)", "M4 3v10M12 3 7 8l5 5", "Home"),
      step("Back (←)", "M10.5 3l-5 5 5 5", "ArrowLeft"),
    ];
    this.forth = [
      step("Forward (→)", "M5.5 3l5 5-5 5", "ArrowRight"),
      step("End (End)", "M12 3v10M4 3l5 5-5 5", "End"),
    ];
    const choose = (unit) => send({ do: "unit", unit });
    this.units = UNITS.map((unit) =>
      button(capital(unit), () => choose(unit), { title: `Step by ${unit} (↑ ↓)` }),
    );
    this.unitMenu = new Menu(
      "Step by",
      UNITS.map((unit) => [unit, capital(unit)]),
      choose,
    );
    this.slider = h("input", { type: "range", min: 0, ariaLabel: "Position in the game" });
    this.slider.oninput = () => this.slide();
    this.slider.onpointerdown = () => (this.dragging = true);
    this.slider.onpointerup = this.slider.onpointercancel = () => (this.dragging = false);
    this.ticks = h(".inb-ticks");
    this.counter = h("span.inb-counter");
    this.element = h(
      ".inb-steps",
      {},
      h(".inb-joined.inb-stepping", { "data-repeats": "" }, this.back, this.forth),
      h(".inb-joined.inb-units", { role: "group", ariaLabel: "Step size" }, this.units),
      h(".inb-slide", {}, h(".inb-track", {}, this.ticks, this.slider), this.counter),
      this.unitMenu.element,
    );
  }

  changeUnit(by) {
    const unit = UNITS[UNITS.indexOf(this.place.unit) + by];
    if (unit) this.send({ do: "unit", unit });
  }

  /** A drag asks for one position at a time, or the kernel would fall behind it. */
  slide() {
    this.slideDue = Boolean(this.sliding);
    if (this.sliding) return;
    this.sliding = setTimeout(() => this.slid(), 500);
    this.send({ do: "slide", index: this.slider.valueAsNumber });
  }

  slid() {
    this.sliding = clearTimeout(this.sliding);
    if (this.slideDue) this.slide();
  }

  show(place) {
    const { unit, index, of, first, last } = (this.place = place);
    for (const each of this.back) each.disabled = first;
    for (const each of this.forth) each.disabled = last;
    this.units.forEach((each, n) => (each.ariaPressed = UNITS[n] === unit));
    this.unitMenu.value = unit;
    if (!this.dragging && !this.slideDue) Object.assign(this.slider, { max: of, value: index });
    this.slider.ariaValueText = `${unit} ${index} of ${of}`;
    fill(this.counter, `${index} / ${of}`);
    this.slid();
  }
}

class Log {
  constructor(send) {
    Object.assign(this, { send, rows: new Map() });
    this.element = h(".inb-log", { role: "group", ariaLabel: "Log", tabIndex: 0 });
    this.element.onclick = (event) => {
      const at = event.target.closest("[data-at]")?.dataset.at;
      if (at) send({ do: "jump", at: Number(at) });
    };
  }

  /** Lines that have not changed stay in place, so the log neither jumps nor is laid out again.
   * `future` tells whether the lines ahead are shown, and is null if there are none to show. */
  show({ lines, earlier, later, future }, { at, colors }) {
    const rows = new Map();
    const add = (key, make) => rows.set(key, this.rows.get(key) ?? make());
    const offer = (label, message) =>
      add(label, () => button(label, () => this.send(message), {}, "inb-more"));
    if (earlier) offer("Show earlier", { do: "more_log" });
    for (const line of lines) {
      const key = JSON.stringify([line, Math.sign(line.at - at), colors]);
      if (line.heading) add(line.heading + line.at, () => h(".inb-turn", {}, line.heading));
      add(key, () => this.line(line, at, colors));
    }
    if (later) offer("Show later", { do: "more_log" });
    if (future !== null)
      offer(`${future ? "Hide" : "Show"} what follows`, { do: "future", shown: !future });
    keepOnly(this.element, [...rows.values()]);
    if (this.at !== at) requestAnimationFrame(() => this.reveal());
    Object.assign(this, { rows, at });
  }

  reveal() {
    const log = this.element;
    const line = log.querySelector("[aria-current]");
    if (!line) return;
    const margin = Math.max(0, Math.min(40, log.clientHeight - line.offsetHeight - 8));
    const lowest = line.offsetTop + line.offsetHeight + margin - log.clientHeight;
    log.scrollTop = Math.min(Math.max(log.scrollTop, lowest), line.offsetTop - 4);
  }

  line({ at, text, depth, seat, rule, noted, forks, verdict }, now, colors) {
    const line = h(
      `.inb-line.${depth ? "" : "inb-top"}.${at > now ? "inb-ahead" : ""}`,
      { "data-at": at, title: rule ? `Rule: ${rule}` : "" },
      text,
      verdict && h("span.inb-badge", { "data-verdict": verdict }, verdict),
      noted && h("span.inb-badge", {}, "note"),
      forks && h("span.inb-badge", {}, "variations"),
    );
    if (at === now) line.ariaCurrent = "step";
    line.style.cssText = `--depth:${depth};--seat:${colors[seat] ?? "var(--inb-line)"}`;
    return line;
  }
}
