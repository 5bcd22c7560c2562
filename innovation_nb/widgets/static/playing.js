// The viewer with moves to make, by pointing or from a list. Its frame has `moves`, `obstacle`
// and a `stamp`, and it sends {do: "play", text, stamp} and {do: "why_not", targets, stamp}.

class PlayingViewer extends Viewer {
  constructor(el, send) {
    super(el, send);
    this.aimed = [];
    this.moves = new MoveList({
      stage: this.stage,
      onPlay: (text) => this.answer({ do: "play", text }),
      onAim: (moves) => this.aim(moves),
    });
    this.keys["/"] = () => (
      this.tabs.pages.has("Moves") && this.tabs.open("Moves"),
      this.moves.filter.focus()
    );
    this.keys.r = () => (this.reading.ariaPressed = this.reading.ariaPressed !== "true");
    const glass = "M7 2.5a4.5 4.5 0 1 0 .01 0M10.5 10.5 14 14";
    const title = "Read (R): a click opens a card or tile, and makes no move";
    this.reading = iconButton(title, glass, this.keys.r, { ariaPressed: false });
    this.reading.classList.add("inb-reading");
    this.bar.append(this.reading);
    this.refusal = h(".inb-refusal", { role: "status" });
  }

  pages() {
    return { ...(this.isCompact && { Moves: this.moves.element }), ...super.pages() };
  }

  sideParts() {
    const parts = super.sideParts();
    if (!this.isCompact) parts.splice(parts.indexOf(this.tabs.element), 0, this.moves.element);
    return parts;
  }

  show(scene) {
    const { frame } = scene;
    this.moves.show(frame);
    this.aimed = this.moves.aimed();
    super.show(
      scene,
      this.aimed.map((move) => move.target),
    );
    keepOnly(this.answers, [this.quickAnswers(frame)].flat().filter(Boolean));
    this.root.dataset.stamp = frame.stamp;
  }

  /** Beside the question: whatever answers it but is not in the drawing, if that is little. */
  quickAnswers({ moves }) {
    const drawn = new Set(this.stage.parts().map((part) => part.dataset.target));
    const sizes = Map.groupBy(moves, (move) => move.kind);
    const others = moves.filter(
      (move) => !drawn.has(move.target) && sizes.get(move.kind).length < 3,
    );
    const most = this.isCompact ? 2 : 3;
    const plain = others.length > most ? others.filter((move) => !move.cost) : others;
    const fits = plain.length <= most && plain.map((move) => move.text).join().length < 14 * most;
    return fits && plain.map((move) => this.moves.chip(move, capital(move.text)));
  }

  answer(message) {
    this.sheet.close();
    this.send({ ...message, stamp: this.frame.stamp });
  }

  aim(moves) {
    this.aimed = moves;
    this.stage.offer(moves.map((move) => move.target));
    this.stage.reveal("inb-clickable", 0.7);
  }

  movesAt(target) {
    return this.aimed.filter((move) => move.target === target);
  }

  tip(target) {
    const [text, moves] = [this.tipText(target), this.movesAt(target)];
    if (!text && !moves.length) return null;
    const line = ({ text, cost }) => h("p", {}, capital(text), cost && h("small", {}, cost));
    const more = moves.length > 6 && h("p", {}, `and ${moves.length - 6} more`);
    return [
      tipText(text),
      moves.length > 0 && h(".inb-offers", {}, moves.slice(0, 6).map(line), more),
    ];
  }

  /** A click makes a part's only move. A tap opens the part first, since a finger cannot hover. */
  clicked(target, targets) {
    let moves = this.movesAt(target);
    const isDirect = !this.isTouch && this.reading.ariaPressed !== "true";
    if (moves.length === 1 && isDirect) return this.answer({ do: "play", text: moves[0].text });
    if (!moves.length) moves = this.frame.moves.filter((move) => targets.includes(move.target));
    if (moves.length) return this.read(targets, this.choices(moves));
    const hasMoves = this.frame.moves.length > 0;
    const quiet = this.read(targets);
    if (this.toasts.classList.toggle("inb-explaining", quiet && hasMoves))
      this.sheet.body.append(fill(this.refusal));
    if (hasMoves || !quiet) this.send({ do: "why_not", targets, quiet, stamp: this.frame.stamp });
  }

  closed(hadFocus) {
    super.closed(hadFocus);
    this.toasts.classList.remove("inb-explaining");
  }

  readInstead(card, holder, anchor) {
    const moves = this.frame.moves.filter((move) => [card, holder].includes(move.target));
    this.read([card, holder], moves.length ? this.choices(moves) : null, anchor);
  }

  choices(moves) {
    return h(
      ".inb-menu",
      {},
      moves.map((move) => this.moves.chip(move, capital(move.text), false)),
    );
  }

  /** Says why a part makes no move, in its sheet if that is open. */
  showRefusal(text) {
    fill(this.refusal, text);
    this.sheet.place();
  }
}
