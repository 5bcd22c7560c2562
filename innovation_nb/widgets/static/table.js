// The live table: the viewer, with moves to make, bots, views, variations and files.

function options(choices) {
  return choices.map(([value, label]) => h("option", { value: JSON.stringify(value) }, label));
}

class LiveTable extends Viewer {
  constructor(model, el) {
    super(
      el,
      (message) => model.send(message),
      (target, targets) => this.clicked(target, targets),
    );
    this.model = model;
    this.aimed = [];
    this.moves = new MoveList({
      drawing: this.drawing,
      onPlay: (text) => this.answer({ do: "play", text }),
      onAim: (moves) => this.aim(moves),
    });
    this.keys.u = () => this.send({ do: "undo" });
    this.keys.h = () => this.send({ do: "hint" });
    this.keys["/"] = () => this.moves.filter.focus();
    this.undo = button("Undo", this.keys.u, { title: "Take back the last move by a person (U)" });
    this.hint = button("Hint", this.keys.h, { title: "Ask the search bot (H)" });
    this.moves.bar.append(this.hint, this.undo);
    this.views = h("select.inb-field", { ariaLabel: "View" });
    this.views.onchange = () => this.send({ do: "view", view: JSON.parse(this.views.value) });
    this.teacher = button("Show all", () => this.toggleTeacher(), {
      title: "To the teacher's view, and back",
    });
    this.tools.prepend(this.views, this.teacher);
    this.variations = new Variations(this.send);
    this.files = new Files(this.send);
    const pages = {
      Log: this.log,
      "Variations & notes": this.variations.element,
      File: this.files.element,
    };
    this.tabs = new Tabs(pages, (title) =>
      title === "File" ? this.send({ do: "list_files" }) : this.revealLine(),
    );
    this.side.append(this.moves.element, this.note, this.tabs.element);
    this.menu = h(".inb-menu", { hidden: true, role: "group", ariaLabel: "Moves here" });
    this.failure = h(".inb-error", { role: "alert" });
    this.drawing.element.append(this.menu);
    this.stage.append(h(".inb-toasts", {}, this.failure, errorLine(model)));
    const dismiss = () => model.get("error") && this.send({ do: "dismiss" });
    this.root.addEventListener("keydown", (event) => event.key === "Escape" && dismiss());
    this.root.addEventListener("pointerdown", (event) => {
      if (!this.menu.contains(event.target)) this.closeMenu();
      dismiss();
    });
    this.menu.onkeydown = (event) => this.menuKey(event);
  }

  /** Starts following the model, and returns the function that stops it. */
  connect() {
    const screen = Math.random().toString(36);
    const stops = [
      watch(this.model, ["svg", "tips", "frame", "log"], () =>
        this.keepingFocus(() => this.update()),
      ),
      watch(this.model, ["files"], () =>
        this.keepingFocus(() => this.files.show(this.model.get("files"))),
      ),
      () => this.sized.disconnect(),
      () => this.send({ do: "show", screen, showing: false }),
    ];
    this.send({ do: "show", screen, showing: true });
    return () => stops.forEach((stop) => stop());
  }

  update() {
    const [svg, tips, frame, log] = ["svg", "tips", "frame", "log"].map((name) =>
      this.model.get(name),
    );
    if (frame.stamp !== this.frame?.stamp) this.closeMenu();
    const hadHints = !this.frame || this.frame.hints.length > 0;
    this.aimed = frame.moves;
    this.show(
      { svg, tips, frame, log },
      frame.moves.map((move) => move.target),
    );
    this.moves.show(frame);
    this.variations.show(frame);
    this.showViews(frame);
    fill(this.answers, this.quickAnswers(frame));
    fill(this.failure, frame.failure);
    fill(this.hint, frame.hinting ? "Hint…" : "Hint");
    this.hint.disabled = !frame.mayHint || frame.hinting;
    this.undo.disabled = frame.place.first;
    this.arrange();
    if (frame.hints.length && !hadHints) this.moves.hints.scrollIntoView({ block: "nearest" });
    this.root.dataset.stamp = frame.stamp;
  }

  showViews({ view, views }) {
    if (this.viewsShown !== JSON.stringify(views)) fill(this.views, options(views));
    this.viewsShown = JSON.stringify(views);
    this.views.value = JSON.stringify(view);
    this.views.disabled = this.teacher.hidden = views.length === 1;
    this.teacher.ariaPressed = view === "teacher";
    if (view !== "teacher") this.usualView = view;
  }

  toggleTeacher() {
    const view = this.frame.view === "teacher" ? (this.usualView ?? "hot-seat") : "teacher";
    this.send({ do: "view", view });
  }

  /** Beside the question: whatever answers it but is not in the drawing, if that is little. */
  quickAnswers({ offer, bot, moves }) {
    if (offer)
      return button(
        offer,
        () => this.answer({ do: "uncover" }),
        { "data-key": "offer" },
        "inb-primary",
      );
    if (bot) {
      const toggle = () => this.send({ do: "pause", paused: !bot.paused });
      if (bot.paused)
        return button("Let the bot move", toggle, { "data-key": "bot" }, "inb-primary");
      return [
        h("span.inb-thinking", {}, `${bot.name} bot`),
        button("Pause", toggle, { "data-key": "bot" }),
      ];
    }
    const drawn = new Set(this.drawing.parts().map((part) => part.dataset.target));
    const sizes = Map.groupBy(moves, (move) => move.kind);
    const others = moves.filter(
      (move) => !drawn.has(move.target) && sizes.get(move.kind).length < 3,
    );
    const plain = others.length > 3 ? others.filter((move) => !move.cost) : others;
    return plain.length <= 3 && plain.map((move) => this.moves.chip(move, capital(move.text)));
  }

  answer(message) {
    this.closeMenu();
    this.send({ ...message, stamp: this.frame.stamp });
  }

  // Pointing.

  aim(moves) {
    this.aimed = moves;
    this.drawing.offer(moves.map((move) => move.target));
  }

  movesAt(target) {
    return this.aimed.filter((move) => move.target === target);
  }

  tip(target) {
    const moves = this.movesAt(target);
    if (!this.menu.hidden || !(this.tips[target] || moves.length)) return null;
    const line = ({ text, cost }) => h("p", {}, capital(text), cost && h("small", {}, cost));
    const more = moves.length > 6 && h("p", {}, `and ${moves.length - 6} more`);
    return [
      tipText(this.tips[target] ?? ""),
      moves.length > 0 && h(".inb-offers", {}, moves.slice(0, 6).map(line), more),
    ];
  }

  clicked(target, targets) {
    let moves = this.movesAt(target);
    if (moves.length === 1) return this.answer({ do: "play", text: moves[0].text });
    if (!moves.length) moves = this.frame.moves.filter((move) => targets.includes(move.target));
    if (!moves.length) return this.answer({ do: "why_not", targets });
    const pick = (move) => () => this.answer({ do: "play", text: move.text });
    const item = (move) =>
      button(
        [capital(move.text), move.cost && h("small", {}, move.cost)],
        pick(move),
        { "data-move": move.text },
        "inb-move",
      );
    const cursor = this.drawing.cursor;
    fill(this.menu, moves.map(item)).hidden = false;
    this.drawing.bubble.hidden = true;
    const part = this.drawing.part(target);
    placeBeside(this.menu, this.drawing.outline(part) ?? part, this.drawing.element);
    this.menu.firstChild.focus({ preventScroll: true });
    this.menuCursor = cursor;
  }

  menuKey(event) {
    const neighbour = { ArrowUp: "previousSibling", ArrowDown: "nextSibling" }[event.key];
    if (event.key === "Escape") this.closeMenu();
    else if (neighbour) event.target[neighbour]?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  closeMenu() {
    if (this.menu.matches(":focus-within")) {
      this.drawing.canvas.focus({ preventScroll: true });
      this.drawing.moveCursor(this.drawing.part(this.menuCursor));
    }
    this.menu.hidden = true;
  }
}
