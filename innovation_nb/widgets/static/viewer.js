// What the live table, a walkthrough and a puzzle share: the question, the drawing with its
// close-ups, the caption, the step controls and the log.

const NARROW = 700; // a table narrower or lower than this is laid out for a phone
const LOW = 440;

function ruleLine(rule) {
  return rule && h("span.inb-rule", {}, h("b", {}, `${rule[0]}:`), " ", rule[1]);
}

class Viewer {
  /** `send` takes messages such as {do: "step", forward: true}. */
  constructor(el, send) {
    this.send = (message) => {
      const steps = ["step", "slide", "jump", "unit", "switch", "better"].includes(message.do);
      if (steps || message.stamp) this.isStepping = steps;
      if (steps) this.sheet.close();
      send(message);
    };
    Object.assign(this, { tips: {}, closeUps: {} });
    this.root = shell(el, "inb-table");
    this.stage = new Stage({
      onClick: (target, targets) => this.clicked(target, targets),
      tip: (target) => !this.sheet.isOpen && !this.isTouch && this.tip(target),
    });
    this.stage.onZoom = () => this.arrange(true);
    this.arrows = new Arrows(this.stage);
    this.steps = new Steps(this.send);
    this.log = new Log(this.send);
    this.tabs = new Tabs((title) => this.opened(title));
    this.question = h(".inb-question", { "aria-live": "polite" });
    this.answers = h(".inb-answers");
    this.headline = h(".inb-headline", {}, this.question, this.answers);
    this.status = h(".inb-status");
    this.bar = h(".inb-stage-bar", {}, this.status, this.stage.zoom.element);
    this.resolving = h(".inb-resolving");
    this.caption = h(".inb-caption", { "aria-live": "polite" });
    this.note = h(".inb-note");
    const corners = "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4";
    this.whole = iconButton("Full screen (F)", corners, () => this.fullScreen());
    this.whole.hidden = !document.fullscreenEnabled;
    this.tools = h(".inb-tools");
    this.side = h(".inb-side");
    this.toasts = h(".inb-toasts");
    const stage = h(".inb-stage", {}, this.stage.element, this.toasts);
    this.grid = h(".inb-grid", {}, this.headline, stage, this.bar, this.side);
    this.root.append(this.grid);
    this.sheet = new Sheet(this.root, (hadFocus) => this.closed(hadFocus));
    this.question.onclick = () => this.spellOut(this.question, this.frame.headline);
    this.caption.onclick = () => this.spellOut(this.caption, this.frame.caption);
    // A frame later, since arranging changes the very sizes that are observed.
    this.sized = new ResizeObserver(() => requestAnimationFrame(() => this.resized()));
    for (const each of [this.root, stage, this.log.element]) this.sized.observe(each);
    this.keys = { ...this.steps.keys, f: () => this.fullScreen(), z: () => this.stage.nextZoom() };
    this.root.addEventListener("keydown", (event) => this.key(event));
    for (const type of ["pointerover", "pointerdown", "keydown"])
      this.root.addEventListener(
        type,
        (event) => (this.isTouch = event.pointerType === "touch"),
        true,
      );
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

  fullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.root.requestFullscreen();
  }

  /** Runs a redraw. Keys must not fall through to JupyterLab if it removes the focused button. */
  keepingFocus(redraw) {
    const focused = this.root.getRootNode().activeElement;
    const inside = this.root.contains(focused);
    redraw();
    const usable = (each) => each.isConnected && !each.disabled && each.getClientRects().length > 0;
    if (!inside || usable(focused)) return;
    const twins = [...this.root.querySelectorAll("[data-key]")];
    const twin = twins.find((each) => each.dataset.key === focused.dataset.key && usable(each));
    (twin ?? this.root).focus({ preventScroll: true });
  }

  // Showing a moment.

  /** `scene` is what Scene.data() gives, with the game's `art` and, if there is one, a `log`. */
  show(scene, clickable = []) {
    const { frame, log } = scene;
    const moment = [frame.at, frame.stamp].join();
    // What is only being read stays open while bots move, but not for other eyes.
    const eyes = [frame.sitting, frame.view, frame.own].join();
    const isAsking = this.sheet.body.querySelector(".inb-move, .inb-refusal");
    if (eyes !== this.eyes || (moment !== this.moment && isAsking)) this.sheet.close();
    Object.assign(this, { scene, frame, tips: scene.tips, moment, eyes });
    const { who, seat, text, rule } = frame.headline;
    this.headline.style.setProperty("--seat", frame.colors[seat] ?? "var(--inb-muted)");
    this.headline.classList.toggle("inb-long", who.length + text.length > 48);
    fill(this.question, h(".inb-prompt", {}, h("b", {}, `${who}:`), " ", text), ruleLine(rule));
    const { caption } = frame;
    fill(this.caption, h(".inb-told", {}, caption.text), ruleLine(caption.rules[0]));
    fill(this.note, caption.notes.join("\n"));
    fill(this.status, frame.status).title = frame.status;
    paint(this.resolving, frame.resolving);
    this.steps.show(frame.place);
    if (log) this.log.show(log, frame);
    this.adapt();
    this.showStage(clickable);
  }

  showStage(clickable) {
    const { panes, art, frame } = this.scene;
    const resolving = { name: "", group: "resolving", run: "", svg: frame.resolving };
    const all = this.isCompact && frame.resolving ? [...panes, resolving] : panes;
    this.stage.showPanes(all, art, frame, clickable);
    this.arrange();
  }

  // Layout.

  resized() {
    if (!this.frame) return;
    if (this.adapt()) this.showStage(this.stage.clickable);
    else this.arrange();
    this.log.reveal();
  }

  /** Chooses between the layouts for a large screen and for a phone. True if that has changed. */
  adapt() {
    const { clientWidth, clientHeight, classList } = this.root;
    const isUpright = clientWidth > 0 && clientWidth < NARROW && clientWidth < 1.3 * clientHeight;
    const isCompact = clientWidth > 0 && (clientWidth < NARROW || clientHeight < LOW);
    classList.toggle("inb-upright", isUpright);
    this.turned(isUpright && clientWidth < 560);
    if (isCompact === this.isCompact) return false;
    this.isCompact = classList.toggle("inb-compact", isCompact);
    // A notebook leaves a phone little room, so there full screen must be easy to find.
    (isCompact && !this.root.closest(".inb-whole-page") ? this.bar : this.tools).append(this.whole);
    this.tabs.offer(this.pages(), isCompact);
    keepOnly(this.side, this.sideParts());
    return true;
  }

  /** Told whether the table is so narrow that a map should stand upright. */
  turned() {}

  /** The pages under the tabs, by title. */
  pages() {
    return { Log: this.log.element, ...(this.isCompact && { View: this.tools }) };
  }

  opened() {
    this.log.reveal();
  }

  /** What stands beside or below the drawing, from top to bottom. */
  sideParts() {
    const { tools, resolving, note, tabs, caption, steps } = this;
    if (this.isCompact) return [note, caption, tabs.element, steps.element];
    return [tools, resolving, tabs.element, note, caption, steps.element];
  }

  arrange(afresh = false) {
    const { root, stage, frame, isCompact } = this;
    if (!root.clientWidth) return;
    const scale = Math.max(parseFloat(getComputedStyle(root).fontSize) / 15, 1);
    stage.arrange({ scale, isCompact, lead: frame.mover });
    const sight = [this.moment, stage.setting].join();
    if (afresh || sight !== this.sight) {
      stage.revealLead();
      if (this.isStepping) stage.reveal("inb-changed", 0.7);
      else stage.reveal("inb-clickable", 0.01);
    }
    this.sight = sight;
    this.arrows.show(frame.shapes);
  }

  // Reading.

  /** The whole of a question or caption, of which the table may show only the start. */
  spellOut(box, { text, rule, rules = [rule] }) {
    const card = this.isCompact && paint(h(".inb-face"), this.frame.resolving);
    this.sheet.open(box.getBoundingClientRect(), h("b", {}, text), card, rules.map(ruleLine));
  }

  tipText(target) {
    return [this.tips[target], this.frame.previews[target]].filter(Boolean).join("\n\n");
  }

  tip(target) {
    return this.tipText(target);
  }

  clicked(target, targets) {
    this.read(targets);
  }

  /** Opens the innermost of these nested parts that has something to read, with `more` below it.
   * False if there is nothing to show. */
  read(targets, more = null, anchor = this.stage.box(this.stage.part(targets[0]))) {
    const { contents, previews } = this.frame;
    const holder = targets.find((each) => contents[each]);
    const cards = contents[holder] ?? [];
    const target = targets.find((each) => this.tips[each] || cards.includes(each)) ?? cards[0];
    if (!target && !more) return false;
    const face = h(".inb-face", {}, tipText(this.tips[target] ?? ""));
    const other = (card) => {
      const open = () => this.readInstead(card, holder, anchor);
      return button(card.split(":")[1], open, { ariaPressed: card === target });
    };
    this.cursorBefore ??= this.stage.cursor;
    this.stage.bubble.hidden = true;
    this.sheet.open(
      anchor,
      face,
      previews[target] && h(".inb-preview", {}, tipText(previews[target].trim())),
      more,
      cards.some((card) => card !== target) && h(".inb-chips", {}, cards.map(other)),
    );
    this.wanted = { target, face };
    if (target && !(target in this.closeUps)) this.send({ do: "close_ups", targets: [target] });
    this.showCloseUps({});
    return true;
  }

  readInstead(card, holder, anchor) {
    this.read([card, holder], null, anchor);
  }

  /** Takes in large drawings by target. One that is awaited replaces its text. */
  showCloseUps(closeUps) {
    const svg = Object.assign(this.closeUps, closeUps)[this.wanted?.target];
    if (!svg) return;
    paint(fill(this.wanted.face), svg);
    this.wanted = null;
    this.sheet.place();
  }

  closed(hadFocus) {
    if (hadFocus && this.cursorBefore) {
      this.stage.canvas.focus({ preventScroll: true });
      this.stage.moveCursor(this.stage.part(this.cursorBefore));
    } else if (hadFocus) this.root.focus({ preventScroll: true });
    this.cursorBefore = this.wanted = null;
  }
}
