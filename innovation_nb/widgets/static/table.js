// The live table: a game in Python, with bots, views, advice, variations and files.

const SCENE_TRAITS = ["art", "panes", "tips", "frame", "log"];
// While Python is silent, only these are sent, to wait their turn in case it is merely busy.
const PATIENT = ["annotate", "show", "upright"];

class LiveTable extends PlayingViewer {
  /** Of the model it uses only get, on, off and send. */
  constructor(model, el) {
    super(el, (message) => {
      if (PATIENT.includes(message.do) || !this.root.matches(".inb-silent"))
        trySending(model, message);
    });
    this.model = model;
    this.screen = Math.random().toString(36);
    this.keys.u = () => this.send({ do: "undo" });
    this.keys.h = () => this.send({ do: "hint" });
    this.undo = button("Undo", this.keys.u, { title: "Take back the last move by a person (U)" });
    this.hint = button("Hint", this.keys.h, { title: "Ask the expert bot (H)" });
    this.moves.bar.append(this.hint, this.undo);
    [this.correction, this.hints] = [h(".inb-hints"), h(".inb-hints")];
    this.moves.advice.append(this.correction, this.hints);
    this.views = new Menu("View", [], (view) => this.switchView(view));
    const toggle = () =>
      this.switchView(this.frame.view === "teacher" ? this.usualView : "teacher");
    this.teacher = button("Show all", toggle, { title: "To the teacher's view, and back" });
    this.usualView = "hot-seat";
    this.tools.prepend(this.views.element, this.teacher);
    this.addArrowTools();
    this.variations = new Variations(this.send);
    this.review = new ReviewPage(this.send, this.steps.ticks);
    this.files = new Files(this.send, this.screen);
    this.seatMenus = [];
    this.seats = h(".inb-seating");
    this.players = h(".inb-page.inb-scroll", {}, this.seats);
    this.failure = h(".inb-error", { role: "alert" });
    this.toasts.append(
      this.failure,
      errorLine(model, () => this.whatIsLeft()),
    );
    const dismiss = () => this.dismiss();
    this.root.addEventListener("keydown", (event) => event.key === "Escape" && dismiss(), true);
    this.root.addEventListener("pointerdown", dismiss);
  }

  addArrowTools() {
    const { arrows } = this;
    arrows.onDraw = (shape) => this.send({ do: "draw", key: this.frame.stop, shape });
    this.keys.a = () => {
      pen.ariaPressed = arrows.isOn = this.root.classList.toggle("inb-sketching");
    };
    const title = "Arrows (A): drag between two parts, or click one to mark it";
    const pen = iconButton(title, "M3 13 13 3M6 3h7v7", this.keys.a, { ariaPressed: false });
    this.eraser = button("Clear", () => arrows.onDraw([]), { title: "Remove this step's arrows" });
    this.status.after(this.eraser);
    this.bar.append(pen);
  }

  /** Starts following the model, and returns the function that stops it. */
  connect() {
    const { model, screen } = this;
    const follow = (traits, update) => watch(model, traits, () => this.keepingFocus(update));
    const stops = [
      follow(SCENE_TRAITS, () => this.update()),
      follow(["files"], () => this.files.show(model.get("files"))),
      follow(["download"], () => this.files.receive(model.get("download"))),
      follow(["close_ups"], () => this.showCloseUps(model.get("close_ups"))),
      follow(["error"], () => this.showRefusal(model.get("error"))),
      () => this.sized.disconnect(),
      () => this.send({ do: "show", screen, showing: false }),
    ];
    this.send({ do: "show", screen, showing: true });
    return () => stops.forEach((stop) => stop());
  }

  pages() {
    const { Moves, Log } = super.pages();
    if (this.isCompact) this.players.prepend(this.tools);
    const [Notes, Seats, File] = [this.variations.element, this.players, this.files.element];
    return { ...(Moves && { Moves }), Log, Notes, Review: this.review.element, Seats, File };
  }

  opened(title) {
    super.opened();
    if (title === "File") this.send({ do: "list_files" });
  }

  turned(upright) {
    if (upright !== (this.wasUpright ?? false)) this.send({ do: "upright", upright });
    this.wasUpright = upright;
  }

  closed(hadFocus) {
    super.closed(hadFocus);
    this.views.value = this.frame.view;
    this.dismiss();
  }

  dismiss() {
    if (this.model.get("error")) this.send({ do: "dismiss" });
  }

  update() {
    const scene = Object.fromEntries(SCENE_TRAITS.map((name) => [name, this.model.get(name)]));
    const { frame } = scene;
    if (frame.sitting !== this.frame?.sitting) this.closeUps = {};
    this.showHints(frame);
    const carry = () => this.send({ do: "carry_over" });
    fill(
      this.correction,
      frame.carry && button(`Carry over ${frame.carry}`, carry, {}, "inb-primary"),
      frame.report && h("b", { role: "status" }, frame.report),
    );
    this.variations.show(frame);
    this.review.show(frame);
    this.showViews(frame);
    this.showSeats(frame);
    fill(this.failure, frame.failure);
    this.undo.disabled = frame.place.first;
    this.eraser.hidden = !frame.shapes.length;
    this.show(scene);
  }

  quickAnswers(frame) {
    const { offer, bot } = frame;
    // Each label is a key of its own, so that a second Enter cannot go on to show a hand.
    if (offer) return button(offer, () => this.answer({ do: "uncover" }), {}, "inb-primary");
    if (!bot) return super.quickAnswers(frame);
    const toggle = () => this.send({ do: "pause", paused: !bot.paused });
    if (bot.paused) return button("Let the bot move", toggle, { "data-key": "bot" }, "inb-primary");
    // The same button from move to move, or a press that spans a redraw would be lost.
    this.pause ??= button("Pause", () => this.send({ do: "pause", paused: true }), {
      "data-key": "bot",
    });
    this.thinking ??= h("span.inb-thinking");
    return [fill(this.thinking, `${bot.name} bot`), this.pause];
  }

  showHints({ hints, moves, mayHint, hinting }) {
    fill(this.hint, hinting ? "Hint…" : "Hint");
    this.hint.disabled = !mayHint || hinting;
    const row = ({ text, chance, worth, then }) => {
      const move = moves.find((each) => each.text === text);
      const chip = this.moves.chip({ ...move, cost: worth }, h("span", {}, capital(text)));
      if (then.length) chip.firstChild.append(h("i", {}, `then ${then.join(", ")}`));
      chip.style.setProperty("--chance", `${chance}%`);
      return chip;
    };
    const title = h(".inb-kind", {}, "The expert's estimate of the chance to win");
    fill(this.hints, hints.length > 0 && [title, hints.map(row)]);
    if (hints.length && !this.frame?.hints.length) this.moves.advice.parentElement.scrollTop = 0;
  }

  showViews({ view, views }) {
    this.views.offer(views);
    this.views.value = view;
    this.views.element.disabled = this.teacher.hidden = views.length === 1;
    this.teacher.ariaPressed = view === "teacher";
    if (view !== "teacher") this.usualView = view;
  }

  /** A view that turns up hidden cards takes a second, deliberate click. */
  switchView(view) {
    const { hasSecrets, own, names } = this.frame;
    const go = () => (this.sheet.close(), this.send({ do: "view", view }));
    if (!hasSecrets || ["hot-seat", "audience", own].includes(view)) return go();
    const whose = view === "teacher" ? "every hand" : `${names[view]}'s cards`;
    const yes = button(`Show ${whose}`, go, {}, "inb-danger");
    const { left, right, bottom } = this.tools.getBoundingClientRect();
    this.sheet.open(
      { left, right, top: bottom + 24, bottom: bottom + 24 },
      h("b", {}, `Turn up ${whose}, for all who see this screen?`),
      h(
        ".inb-chips",
        {},
        button("Cancel", () => this.sheet.close()),
        yes,
      ),
    );
  }

  showSeats({ names, seats, bots, views }) {
    if (this.seated !== JSON.stringify([names, bots])) {
      const seatMenu = (name, seat) =>
        new Menu(`Who plays ${name}`, playerKinds(bots), (bot) =>
          this.send({ do: "seat", seat, bot }),
        );
      this.seatMenus = names.map(seatMenu);
      fill(
        this.seats,
        names.map((name, seat) => [h("b", {}, name), this.seatMenus[seat].element]),
      );
    }
    this.seated = JSON.stringify([names, bots]);
    this.seatMenus.forEach((menu, seat) => {
      menu.value = seats[seat];
      menu.element.disabled = views.length === 1;
    });
  }

  /** What to add to the news that Python is gone. */
  whatIsLeft() {
    const { unsaved, hasFolder } = this.model.get("files");
    const recovery = " The new table's File tab can recover this unsaved game.";
    return [unsaved && hasFolder && recovery, this.variations.copies];
  }
}

function playerKinds(bots) {
  return [["", "Person"], ...bots.map((bot) => [bot, `${capital(bot)} bot`])];
}
