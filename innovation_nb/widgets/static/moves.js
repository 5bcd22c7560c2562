// The legal moves, grouped by action, with a box to filter or type them.

const ROOM = 220; // moves whose texts and costs have more letters than this fold into their groups

class MoveList {
  /** onAim(moves) is told which moves the open group or the filter leaves to the drawing. */
  constructor({ stage, onPlay, onAim }) {
    Object.assign(this, { stage, onPlay, onAim, moves: [], opened: null });
    const label = "Find or type a move";
    this.filter = h("input.inb-field", {
      type: "search",
      placeholder: "Type a move",
      ariaLabel: label,
    });
    Object.assign(this.filter, { spellcheck: false, autocapitalize: "none", maxLength: 200 });
    this.filter.oninput = () => this.narrow();
    this.filter.addEventListener("keydown", ({ key, repeat }) => {
      if (key === "Enter" && !repeat) this.playTyped();
    });
    this.bar = h(".inb-bar", {}, this.filter);
    this.advice = h(".inb-advice");
    this.groups = h(".inb-groups");
    const list = h(".inb-scroll", {}, this.advice, this.groups);
    this.element = h(".inb-moves.inb-card", { role: "group", ariaLabel: "Moves" }, this.bar, list);
  }

  show({ moves, obstacle, stamp }) {
    if (stamp !== this.stamp) [this.opened, this.filter.value] = [null, ""];
    Object.assign(this, { moves, obstacle, stamp });
    this.draw();
  }

  narrow() {
    this.draw();
    this.onAim(this.aimed());
  }

  /** The moves in which each typed word begins a word. */
  matching() {
    const typed = wordsOf(this.filter.value);
    const begins = (start, move) => wordsOf(move.text).some((word) => word.startsWith(start));
    return this.moves.filter((move) => typed.every((start) => begins(start, move)));
  }

  /** Only the game reads what is typed. A word broken off is completed in the box, not played. */
  playTyped() {
    const [typed, found] = [wordsOf(this.filter.value), this.matching()];
    const isBroken = (word) => word.length > 2 && !wordsOf(found[0].text).includes(word);
    if (found.length === 1 && typed.some(isBroken)) this.filter.value = found[0].text;
    else if (typed.length) this.onPlay(this.filter.value.trim());
  }

  draw() {
    const moves = this.matching();
    const groups = [...Map.groupBy(moves, (move) => move.kind)];
    const letters = moves.reduce((sum, { text, cost }) => sum + text.length + cost.length, 0);
    const isPlain = ([kind, [first, second]]) => !second && [first.text, "skip"].includes(kind);
    const plain = groups.filter(isPlain).map(([, [move]]) => this.chip(move, capital(move.text)));
    const others = groups.filter((group) => !isPlain(group));
    const open = others.find(([kind]) => kind === this.opened);
    const row = (...chips) => h(".inb-chips", {}, chips);
    const none = this.obstacle || "No legal move fits. Enter tells why.";
    if (!moves.length) fill(this.groups, h(".inb-quiet", {}, none));
    else if (open) fill(this.groups, row(this.folder(...open), this.chips(...open)));
    else if (letters > ROOM && groups.length > 1)
      fill(
        this.groups,
        row(
          plain,
          others.map((group) => this.folder(...group)),
        ),
      );
    else
      fill(
        this.groups,
        row(plain),
        others.map((group) => this.group(...group)),
      );
  }

  /** The moves that a click on the drawing can make. */
  aimed() {
    const moves = this.matching();
    const chosen = moves.filter((move) => move.kind === this.opened);
    return chosen.length ? chosen : moves;
  }

  /** Opens a group in place of the list of them, or goes back. */
  folder(kind, moves) {
    const isOpen = kind === this.opened;
    const toggle = () => {
      this.opened = isOpen ? null : kind;
      this.narrow();
      this.groups.querySelector(`[data-key="${kind}"]`).focus({ preventScroll: true });
    };
    const label = isOpen ? `‹ ${capital(kind)}` : [capital(kind), h("small", {}, moves.length)];
    return button(label, toggle, { "data-key": kind, ariaPressed: isOpen }, "inb-folder");
  }

  group(kind, moves) {
    return h(
      ".inb-kind-row.inb-chips",
      {},
      h("span.inb-kind", {}, capital(kind)),
      this.chips(kind, moves),
    );
  }

  /** Each is labelled without the words that name its group. */
  chips(kind, moves) {
    const known = new RegExp(`^(use )?${kind}:? `, "i");
    return moves.map((move) => this.chip(move, move.text.replace(known, "")));
  }

  /** With `points`, hovering over it shows its part of the drawing. */
  chip(move, label, points = true) {
    const point = () => this.stage.point(this.stage.part(move.target));
    const leave = () => this.stage.point(null);
    const pointing = {
      onpointerenter: point,
      onfocus: point,
      onpointerleave: leave,
      onblur: leave,
    };
    return button(
      [label, move.cost && h("small", {}, move.cost)],
      () => this.onPlay(move.text),
      { "data-move": move.text, "data-key": move.text, ...(points && pointing) },
      "inb-move",
    );
  }
}

function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
