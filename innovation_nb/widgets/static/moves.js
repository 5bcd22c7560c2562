// The legal moves, grouped by action, with a box to filter or type them.

const ROOM = 220; // moves whose texts and costs have more letters than this fold into their groups

class MoveList {
  /** onAim(targets) is told which parts the open group or the filter leaves clickable. */
  constructor({ drawing, onPlay, onAim }) {
    Object.assign(this, { drawing, onPlay, onAim, moves: [], opened: null });
    const label = "Find or type a move";
    this.filter = h("input.inb-field", { type: "search", placeholder: label, ariaLabel: label });
    this.filter.oninput = () => this.draw();
    this.filter.addEventListener("keydown", (event) => event.key === "Enter" && this.playTyped());
    this.bar = h(".inb-bar", {}, this.filter);
    this.hints = h(".inb-hints");
    this.groups = h(".inb-groups");
    const list = h(".inb-scroll", {}, this.hints, this.groups);
    this.element = h(".inb-moves.inb-card", { role: "group", ariaLabel: "Moves" }, this.bar, list);
  }

  show({ moves, hints, obstacle, stamp }) {
    if (stamp !== this.stamp) [this.opened, this.filter.value] = [null, ""];
    Object.assign(this, { moves, obstacle, stamp });
    this.filter.disabled = !moves.length;
    const rows = hints.map(([text, chance]) => this.hint(text, chance));
    fill(this.hints, rows.length > 0 && h(".inb-kind", {}, "Estimated chance to win"), rows);
    this.draw();
  }

  hint(text, chance) {
    const move = this.moves.find((each) => each.text === text);
    const row = this.chip({ ...move, cost: `${chance}%` }, capital(text));
    row.style.setProperty("--chance", `${chance}%`);
    return row;
  }

  matching() {
    const words = this.filter.value.toLowerCase().split(/\s+/);
    return this.moves.filter((move) =>
      words.every((word) => move.text.toLowerCase().includes(word)),
    );
  }

  playTyped() {
    const [typed, found] = [this.filter.value.trim(), this.matching()];
    if (typed) this.onPlay(found.length === 1 ? found[0].text : typed);
  }

  draw() {
    const moves = this.matching();
    const groups = [...Map.groupBy(moves, (move) => move.kind)];
    const letters = moves.reduce((sum, { text, cost }) => sum + text.length + cost.length, 0);
    const folded = letters > ROOM && groups.length > 1;
    const isPlain = ([kind, [first, second]]) => !second && first.text === kind;
    const plain = groups.filter(isPlain).map(([, [move]]) => this.chip(move, capital(move.text)));
    const others = groups.filter((group) => !isPlain(group));
    const open = others.find(([kind]) => kind === this.opened);
    const row = (...chips) => h(".inb-chips", {}, chips);
    if (!moves.length)
      fill(
        this.groups,
        h(".inb-quiet", {}, this.obstacle || "No legal move fits. Enter tells why."),
      );
    else if (open) fill(this.groups, row(this.folder(...open), this.chips(...open)));
    else if (folded)
      fill(
        this.groups,
        row(
          others.map((group) => this.folder(...group)),
          plain,
        ),
      );
    else
      fill(
        this.groups,
        row(plain),
        others.map((group) => this.group(...group)),
      );
    this.onAim(this.aimed());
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
      this.draw();
      this.groups.querySelector(`[data-key="${kind}"]`).focus({ preventScroll: true });
    };
    const label = isOpen ? `‹ ${capital(kind)}` : [capital(kind), h("small", {}, moves.length)];
    return button(label, toggle, { "data-key": kind, ariaPressed: isOpen }, "inb-folder");
  }

  group(kind, moves) {
    return h(
      ".inb-group.inb-chips",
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

  chip(move, label) {
    const point = () => this.drawing.point(this.drawing.part(move.target));
    const leave = () => this.drawing.point(null);
    return button(
      [label, move.cost && h("small", {}, move.cost)],
      () => this.onPlay(move.text),
      {
        "data-move": move.text,
        "data-key": move.text,
        onpointerenter: point,
        onfocus: point,
        onpointerleave: leave,
        onblur: leave,
      },
      "inb-move",
    );
  }
}
