// The parts that the live table and an exported walkthrough share: the question, the drawing,
// the caption, the step controls and the log.

const UNITS = ["event", "action", "turn"];
const SIDE = 20.5; // ems that the lists and the margins take from the drawing's width
const PROJECTED = 0.95; // in full screen, the lists give way to a drawing below this scale

/** A button. Its `key` lets the focus find it again after a redraw. */
function button(label, onclick, properties = {}, kind = "") {
  const key = typeof label === "string" ? label : properties.title;
  return h(
    `button.inb-button.${kind}`,
    { type: "button", "data-key": key, onclick, ...properties },
    label,
  );
}

function icon(path) {
  const holder = h("span.inb-icon", { ariaHidden: "true" });
  holder.innerHTML = `<svg viewBox="0 0 16 16"><path d="${path}"/></svg>`;
  return holder;
}

function iconButton(title, path, onclick) {
  return button(icon(path), onclick, { title, ariaLabel: title.split(" (")[0] });
}

function ruleLine(rule) {
  return rule && h("span.inb-rule", {}, h("b", {}, `${rule[0]}:`), " ", rule[1]);
}

/** Of many rules, all but the first are only named, with their text on pointing. */
function ruleLines(rules) {
  if (rules.length < 3) return rules.map(ruleLine);
  const names = rules.slice(1).map(([name, title]) => [" · ", h("b", { title }, name)]);
  return [ruleLine(rules[0]), h("span.inb-rule", {}, "Also", names)];
}

class Viewer {
  /** `send` takes messages such as {do: "step", forward: true}. */
  constructor(el, send, onClick) {
    this.send = (message) => {
      this.isStepping = ["step", "slide", "jump", "unit"].includes(message.do);
      send(message);
    };
    this.tips = {};
    this.root = shell(el, "inb-table");
    this.drawing = new Drawing({ onClick, tip: (target) => this.tip(target) });
    this.question = h(".inb-question", { "aria-live": "polite" });
    this.answers = h(".inb-answers");
    this.headline = h(".inb-headline", {}, this.question, this.answers);
    this.stage = h(".inb-stage", {}, this.drawing.element);
    this.caption = h(".inb-caption", { "aria-live": "polite" });
    this.note = h(".inb-note");
    this.log = h(".inb-log", { role: "group", ariaLabel: "Log", tabIndex: 0 });
    this.log.onclick = (event) => {
      const at = event.target.closest("[data-at]")?.dataset.at;
      if (at) this.send({ do: "jump", at: Number(at) });
    };
    const whole = iconButton("Full screen (F)", "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4", () =>
      this.fullScreen(),
    );
    this.camera = new Camera(this.drawing);
    this.camera.menu.onchange = () => this.arrange();
    const folding = "Lists beside or below the drawing (L)";
    this.fold = iconButton(folding, "M2 3h12v10H2zM10 3v10", () => this.keys.l());
    this.tools = h(".inb-tools", {}, this.camera.menu, this.fold, whole);
    this.side = h(".inb-side");
    const steps = this.stepControls();
    this.grid = h(".inb-grid", {}, this.headline, this.stage, steps, this.caption, this.tools);
    this.grid.append(this.side);
    this.root.append(this.grid);
    // A frame later, since arranging changes the very sizes that are observed.
    this.sized = new ResizeObserver(() => requestAnimationFrame(() => this.resized()));
    this.sized.observe(this.root);
    this.sized.observe(this.log);
    this.keys = {
      ArrowLeft: () => this.send({ do: "step", forward: false }),
      ArrowRight: () => this.send({ do: "step", forward: true }),
      ArrowUp: () => this.changeUnit(1),
      ArrowDown: () => this.changeUnit(-1),
      Home: () => this.send({ do: "slide", index: 0 }),
      End: () => this.send({ do: "slide", index: this.frame.place.of }),
      f: () => this.fullScreen(),
      l: () => ((this.wantsBeside = this.fold.ariaPressed !== "true"), this.arrange()),
      z: () => (this.camera.next(), this.arrange()),
    };
    this.root.addEventListener("keydown", (event) => this.key(event));
  }

  tip(target) {
    return this.tips[target];
  }

  key(event) {
    const action = this.keys[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const steps = ["ArrowLeft", "ArrowRight"].includes(event.key); // even right after a menu's use
    const typing =
      event.target.matches("input:not([type=range]), textarea") ||
      (event.target.matches("select") && !steps);
    if (!action || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  changeUnit(by) {
    const unit = UNITS[UNITS.indexOf(this.frame.place.unit) + by];
    if (unit) this.send({ do: "unit", unit });
  }

  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.root.requestFullscreen();
  }

  resized() {
    const size = [this.root.clientWidth, innerHeight].join();
    if (size !== this.size) this.arrange();
    this.size = size;
    this.revealLine();
  }

  /** Puts the lists beside the drawing if that leaves it legible, and fits it to the rest. */
  arrange() {
    const { root, camera, grid } = this;
    if (!this.frame || !root.clientWidth) return;
    const em = parseFloat(getComputedStyle(root).fontSize);
    const spare = root.clientWidth - SIDE * em;
    this.fold.hidden = spare < 30 * em;
    const least = (root.matches(":fullscreen") ? PROJECTED : LEGIBLE) * camera.size[0];
    const beside = !this.fold.hidden && (this.wantsBeside ?? spare >= least);
    this.fold.ariaPressed = beside;
    root.classList.toggle("inb-beside", beside);
    // The drawing keeps its scale when a long question or caption takes some of its height.
    const room = parseFloat(getComputedStyle(root).getPropertyValue("--room"));
    const height = room - (beside ? 5.9 : 10.4) * em;
    const subjects = camera.subjects(this.isStepping);
    const needed = camera.frame(this.drawing.canvas.clientWidth, height, subjects);
    // Nor does the table shrink from step to step, which would move its buttons.
    const setting = [root.clientWidth, beside].join();
    this.needed = Math.max(needed, setting === this.setting ? this.needed : 0);
    this.setting = setting;
    grid.style.setProperty("--needed", `${this.needed}px`);
    const { clientWidth, clientHeight } = this.drawing.canvas;
    if (camera.menu.value === "all" && needed > clientHeight)
      camera.frame(clientWidth, clientHeight, subjects);
    const sight = [setting, this.frame.at, this.frame.stamp, camera.menu.value].join();
    camera.reveal(sight === this.sight ? [] : subjects);
    this.sight = sight;
  }

  stepControls() {
    const step = (title, path, key) => iconButton(title, path, () => this.keys[key]());
    this.back = [
      step("Start (Home)", "M4 3v10M12 3 7 8l5 5", "Home"),
      step("Back (←)", "M10.5 3l-5 5 5 5", "ArrowLeft"),
    ];
    this.forth = [
      step("Forward (→)", "M5.5 3l5 5-5 5", "ArrowRight"),
      step("End (End)", "M12 3v10M4 3l5 5-5 5", "End"),
    ];
    this.units = UNITS.map((unit) =>
      button(capital(unit), () => this.send({ do: "unit", unit }), {
        title: `Step by ${unit} (↑ ↓)`,
      }),
    );
    this.slider = h("input", { type: "range", min: 0, ariaLabel: "Position in the game" });
    this.slider.oninput = () => this.slide();
    this.slider.onpointerdown = () => (this.dragging = true);
    this.slider.onpointerup = this.slider.onpointercancel = () => (this.dragging = false);
    this.counter = h("span.inb-counter");
    return h(
      ".inb-steps",
      {},
      h(".inb-joined", {}, this.back, this.forth),
      h(".inb-joined", { role: "group", ariaLabel: "Step size" }, this.units),
      h(".inb-slide", {}, this.slider, this.counter),
    );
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

  /** Runs a redraw. Keys must not fall through to JupyterLab if it removes the focused button. */
  keepingFocus(redraw) {
    const focused = this.root.getRootNode().activeElement;
    const inside = this.root.contains(focused);
    redraw();
    if (!inside || (focused.isConnected && !focused.disabled && focused.checkVisibility())) return;
    const twins = [...this.root.querySelectorAll("[data-key]:enabled")];
    const twin = twins.find(
      (each) => each.dataset.key === focused.dataset.key && each.checkVisibility(),
    );
    (twin ?? this.root).focus({ preventScroll: true });
  }

  show({ svg, tips, frame, log }, clickable = []) {
    Object.assign(this, { tips, frame });
    this.drawing.show(svg, frame.alt, clickable);
    const { who, seat, text, rule } = frame.headline;
    this.headline.style.setProperty("--seat", frame.colors[seat] ?? "var(--inb-muted)");
    fill(this.question, h(".inb-prompt", {}, h("b", {}, `${who}:`), " ", text), ruleLine(rule));
    const { caption } = frame;
    fill(this.caption, h(".inb-told", {}, caption.text), ruleLines(caption.rules));
    this.camera.offer(frame.names);
    fill(this.note, frame.note);
    this.showPlace(frame.place);
    this.showLog(log);
  }

  showPlace({ unit, index, of, first, last }) {
    for (const each of this.back) each.disabled = first;
    for (const each of this.forth) each.disabled = last;
    this.units.forEach((each, n) => (each.ariaPressed = UNITS[n] === unit));
    if (!this.dragging && !this.slideDue) Object.assign(this.slider, { max: of, value: index });
    this.slider.ariaValueText = `${unit} ${index} of ${of}`;
    fill(this.counter, `${index} / ${of}`);
    this.slid();
  }

  /** Lines that have not changed stay in place, so the log neither jumps nor is laid out again. */
  showLog({ lines, earlier, later }) {
    const rows = new Map();
    const add = (key, make) => rows.set(key, this.rows?.get(key) ?? make());
    const more = (label) => button(label, () => this.send({ do: "more_log" }), {}, "inb-more");
    if (earlier) add("earlier", () => more("Show earlier"));
    for (const line of lines) {
      const key = JSON.stringify([line, Math.sign(line.at - this.frame.at), this.frame.colors]);
      if (line.heading) add(line.heading + line.at, () => h(".inb-turn", {}, line.heading));
      add(key, () => this.logLine(line));
    }
    if (later) add("later", () => more("Show later"));
    for (const [key, row] of this.rows ?? []) if (!rows.has(key)) row.remove();
    let next = this.log.firstChild;
    for (const row of rows.values()) {
      if (row === next) next = next.nextSibling;
      else this.log.insertBefore(row, next);
    }
    if (this.logAt !== this.frame.at) requestAnimationFrame(() => this.revealLine());
    Object.assign(this, { rows, logAt: this.frame.at });
  }

  revealLine() {
    const { log } = this;
    const line = log.querySelector("[aria-current]");
    if (!line) return;
    const lowest = line.offsetTop + line.offsetHeight + 28 - log.clientHeight;
    log.scrollTop = Math.min(Math.max(log.scrollTop, lowest), line.offsetTop - 28);
  }

  logLine({ at, text, depth, seat, rule, noted, forks }) {
    const kind = `${depth ? "" : "inb-top"}.${at > this.frame.at ? "inb-ahead" : ""}`;
    const line = h(
      `.inb-line.${kind}`,
      { "data-at": at, title: rule ? `Rule: ${rule}` : "" },
      text,
      noted && h("span.inb-badge", {}, "note"),
      forks && h("span.inb-badge", {}, "variations"),
    );
    if (at === this.frame.at) line.ariaCurrent = "step";
    line.style.cssText = `--depth:${depth};--seat:${this.frame.colors[seat] ?? "var(--inb-line)"}`;
    return line;
  }
}

/** For a page of our own, where no notebook sets the theme. */
function followSystemTheme() {
  if (matchMedia("(prefers-color-scheme: dark)").matches)
    document.documentElement.setAttribute("theme", "dark");
}

function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
