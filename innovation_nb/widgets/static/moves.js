// The legal moves, grouped by action, with a box to filter or type them.

const FEW_MOVES = 16; // up to this many are all shown at once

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
    return this.moves.filter((move) => words.every((word) => move.text.toLowerCase().includes(word)));
  }

  playTyped() {
    const [typed, found] = [this.filter.value.trim(), this.matching()];
    if (typed) this.onPlay(found.length === 1 ? found[0].text : typed);
  }

  draw() {
    const moves = this.matching();
    const groups = [...Map.groupBy(moves, (move) => move.kind)];
    const folded = moves.length > FEW_MOVES && groups.length > 1;
    const open = folded ? groups.filter(([kind]) => kind === this.opened) : groups;
    const lone = groups.filter(([kind, [first, second]]) => !second && (folded || first.text === kind));
    const several = groups.filter((group) => !lone.includes(group));
    const chips = lone.map(([, [move]]) => this.chip(move, capital(move.text)));
    fill(
      this.groups,
      !moves.length && h(".inb-quiet", {}, this.obstacle || "No legal move fits. Enter tells why."),
      h(".inb-chips", {}, folded && several.map((group) => this.folder(...group)), chips),
      several.filter((group) => open.includes(group)).map((group) => this.group(...group)),
    );
    this.onAim(this.aimed());
  }

  /** The moves that a click on the drawing can make. */
  aimed() {
    const moves = this.matching();
    const chosen = moves.filter((move) => move.kind === this.opened);
    return chosen.length ? chosen : moves;
  }

  folder(kind, moves) {
    const toggle = () => {
      this.opened = this.opened === kind ? null : kind;
      this.draw();
      this.groups.querySelector(".inb-group")?.scrollIntoView({ block: "nearest", container: "nearest" });
      [...this.groups.querySelectorAll("button")].find((each) => each.dataset.key === kind)?.focus({ preventScroll: true });
    };
    const label = [capital(kind), h("small", {}, moves.length)];
    return button(label, toggle, { "data-key": kind, ariaPressed: kind === this.opened }, "inb-folder");
  }

  group(kind, moves) {
    const short = (text) => (text.startsWith(`${kind} `) ? text.slice(kind.length + 1) : text);
    const chips = moves.map((move) => this.chip(move, short(move.text)));
    return h(".inb-group.inb-chips", {}, h("span.inb-kind", {}, capital(kind)), chips);
  }

  chip(move, label) {
    const point = () => this.drawing.point(this.drawing.part(move.target));
    const leave = () => this.drawing.point(null);
    return button(
      [label, move.cost && h("small", {}, move.cost)],
      () => this.onPlay(move.text),
      { "data-move": move.text, "data-key": move.text, onpointerenter: point, onfocus: point, onpointerleave: leave, onblur: leave },
      "inb-move",
    );
  }
}
