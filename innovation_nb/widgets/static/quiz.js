// Puzzles and predictions, one at a time. A subclass says where the steps come from.
//
// `progress` is all that a student has done: {at, tries: [{path, picked, hints, missed, outcome}]}.
// A path holds the moves made, or the parts of a prediction; [""] is the answer "none of them".

const HEADINGS = { right: "Right.", wrong: "Not yet." };
const FEW_MOVES = 12; // need no box to find one
const OUTCOMES = { solved: "✓", shown: "–", answered: "•" };

/** What this browser has kept under a name. Storage may be switched off or full. */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`innovation_nb ${name}`));
  } catch {
    return null;
  }
}

function remember(name, data) {
  try {
    localStorage.setItem(`innovation_nb ${name}`, JSON.stringify(data));
    return true;
  } catch {
    return false;
  }
}

class QuizViewer extends PlayingViewer {
  constructor(el, { title, count }) {
    super(el, (message) => this.receive(message));
    Object.assign(this, { title, count, stamp: 0 });
    this.root.classList.add("inb-quiz");
    this.panel = h(".inb-verdict.inb-card", { role: "status" });
    this.numbers = h(".inb-numbers", { role: "group", ariaLabel: "Questions" });
    this.nav = h(".inb-quiz-nav", { hidden: !title }, h("b", { title }, title), this.numbers);
    this.root.prepend(this.nav);
    this.keys = { f: this.keys.f, z: this.keys.z, r: this.keys.r, "/": this.keys["/"] };
    const digits = { type: "number", step: 1, placeholder: "A number", ariaLabel: "Your number" };
    this.number = h("input.inb-field", digits);
    const submit = () => this.number.reportValidity() && this.answerNumber();
    this.number.addEventListener("keydown", ({ key, repeat }) => key === "Enter" && !repeat && submit());
    this.numberRow = h(".inb-number", {}, this.number, button("Answer", submit, {}, "inb-primary"));
  }

  begin(progress) {
    const fresh = () => ({ path: [], picked: [], hints: 0, missed: 0, outcome: "" });
    const fits = progress?.tries?.length === this.count;
    this.progress = fits ? progress : { at: 0, tries: Array.from({ length: this.count }, fresh) };
  }

  get current() {
    return this.progress.tries[this.progress.at];
  }

  /** Changes the current try, and has the subclass's `load` fetch the step for `present`. */
  change(changes) {
    Object.assign(this.current, changes);
    this.load();
  }

  goTo(at) {
    this.progress.at = at;
    this.load();
  }

  // Answering.

  receive({ do: what, text, targets, stamp }) {
    if (this.isWaiting || stamp !== this.stamp) return;
    if (what === "why_not" && this.isPuzzle) this.askWhyNot?.(targets);
    if (what !== "play") return;
    const isTyped = (move) => wordsOf(move.text).join("") === wordsOf(text).join("");
    const { moves } = this.frame;
    const matching = this.moves.matching();
    const move = moves.find((each) => each.text === text) ?? moves.find(isTyped);
    if (move || matching.length === 1) this.take((move ?? matching[0]).text);
  }

  take(text) {
    const { path, picked } = this.current;
    if (this.isPuzzle) return this.submit([...path, text]);
    if (!this.asked.several) return this.submit([text]);
    const others = picked.filter((each) => each !== text);
    this.change({ picked: picked.includes(text) ? others : [...picked, text].sort() });
  }

  answerNumber() {
    if (this.number.value && !this.isWaiting) this.submit([String(this.number.valueAsNumber)]);
  }

  submit(path) {
    this.change({ path });
  }

  // Showing.

  present({ question, step, pack }) {
    const { current } = this;
    if (step.status === "wrong") current.missed = 1;
    if (step.status === "right") current.outcome ||= "solved";
    Object.assign(this, { asked: question, step, isPuzzle: question.kind === "moves" });
    this.closeUps = pack.closeUps;
    const scene = unpack(pack, step.moment);
    const moves = this.offered();
    const chosen = moves.filter((move) => move.target && this.chosen().includes(move.text));
    Object.assign(scene.frame, {
      moves,
      stamp: ++this.stamp,
      obstacle: " ",
      headline: this.task(scene.frame),
      shapes: chosen.map((move) => [move.target]),
    });
    scene.log = { lines: step.lines, earlier: false, later: false, future: null };
    const label = this.isPuzzle ? "Type a move" : "Find an answer";
    Object.assign(this.moves.filter, { placeholder: label, ariaLabel: label });
    this.moves.bar.hidden = moves.length <= FEW_MOVES;
    this.keepingFocus(() => {
      this.showNumbers();
      this.showPanel();
      this.isCompact = undefined; // so that the side is laid out for this step
      this.show(scene);
      fill(this.question.firstChild, question.text);
      this.question.scrollTop = 0;
      for (const chip of this.moves.groups.querySelectorAll("[data-move]"))
        if (!this.isPuzzle) chip.ariaPressed = this.chosen().includes(chip.dataset.move);
    });
    this.root.dataset.status = step.status;
  }

  offered() {
    return this.step.moves;
  }

  chosen() {
    return this.isPuzzle ? [] : this.current.picked;
  }

  task({ headline, mover }) {
    const asks = this.isPuzzle && this.step.status === "open";
    const several = this.asked.several && this.step.status === "open" && ["Pick", "all that apply."];
    const rule = asks ? [headline.who, headline.text] : several;
    return { who: "", seat: mover, text: this.asked.text, rule };
  }

  showNumbers() {
    const { at, tries } = this.progress;
    const number = ({ outcome }, n) =>
      button([n + 1, OUTCOMES[outcome] && h("small", {}, OUTCOMES[outcome])], () => this.goTo(n), {
        ariaPressed: n === at,
        ariaLabel: `Question ${n + 1} ${outcome}`.trim(),
        "data-key": `question ${n}`,
      });
    fill(this.numbers, tries.map(number));
    const chip = this.numbers.children[at];
    if (chip) this.numbers.scrollLeft = chip.offsetLeft - this.numbers.clientWidth / 2;
  }

  showPanel() {
    const { step, asked, current } = this;
    const isShown = step.status === "right" && current.outcome === "shown";
    const heading = isShown ? "The solution:" : HEADINGS[step.status];
    const given = current.path.map((part) => part || "none of them").join(", ");
    const said = isShown ? `${given}.` : !this.isPuzzle && heading && `You said ${given}.`;
    const hints = step.status === "right" ? [] : asked.hints.slice(0, current.hints);
    this.fillPanel(
      [
        (heading || step.message) &&
          h("p", {}, heading && h("b", {}, `${heading} `), [said, step.message].filter(Boolean).join(" ")),
        hints.map((hint) => h("p.inb-hint", {}, h("b", {}, "Hint: "), hint)),
        step.status === "right" && this.score(),
      ],
      this.controls(),
    );
  }

  fillPanel(texts, controls) {
    const isNumber = this.asked.kind === "number" && this.step.status === "open";
    const words = h(".inb-verdict-text", {}, texts);
    const buttons = h(".inb-chips", {}, controls);
    if (this.numberFor !== this.progress.at) this.number.value = "";
    this.numberFor = this.progress.at;
    keepOnly(this.panel, [words, isNumber && this.numberRow, buttons].filter(Boolean));
    this.panel.hidden = !isNumber && !words.firstChild && !buttons.firstChild;
    if (this.current.hints) requestAnimationFrame(() => (words.scrollTop = words.scrollHeight));
  }

  score() {
    const { tries } = this.progress;
    if (this.count < 2 || !tries.every((each) => each.outcome)) return null;
    const solved = tries.filter((each) => each.outcome === "solved");
    const atOnce = solved.filter((each) => !each.missed && !each.hints).length;
    return h("p", {}, `Solved: ${solved.length} of ${this.count}, ${atOnce} at the first try.`);
  }

  controls() {
    const { step, asked, current, isPuzzle } = this;
    const { path, picked, hints, outcome } = current;
    const [isOpen, isWrong, isRight] = ["open", "wrong", "right"].map((is) => step.status === is);
    const offer = (when, label, changes, kind) =>
      Boolean(when) && button(label, () => this.change(changes), {}, kind);
    const solution = { path: asked.solution, outcome: outcome || "shown" };
    const answer = { path: picked.length ? picked : [""] };
    const label = picked.length ? `Answer with these ${picked.length}` : "Answer: none";
    return [
      offer(isOpen && asked.several, picked.length === 1 ? "Answer" : label, answer, "inb-primary"),
      offer(isWrong, "Try again", { path: isPuzzle ? path.slice(0, -1) : [] }, "inb-primary"),
      isRight && this.nextButton(),
      offer(!isRight && hints < asked.hints.length, "Hint", { hints: hints + 1 }),
      offer(!isRight && current.missed, "Solution", solution),
      offer(isRight || (isOpen && path.length > 0), "Start again", { path: [], picked: [] }),
    ];
  }

  nextButton() {
    const { at } = this.progress;
    return at + 1 < this.count && button("Next", () => this.goTo(at + 1), {}, "inb-primary");
  }

  // The viewer's parts.

  quickAnswers() {
    return null; // a move that stands out would look like a hint
  }

  pages() {
    const list = this.isCompact && this.frame.moves.length > 0;
    return {
      ...(list && { [this.isPuzzle ? "Moves" : "Answers"]: this.moves.element }),
      ...(this.step.lines.length > 0 && { "What happened": this.log.element }),
    };
  }

  sideParts() {
    const list = !this.isCompact && this.frame.moves.length > 0 && this.moves.element;
    const resolving = !this.isCompact && this.resolving;
    const tabs = this.tabs.pages.size > 0 && this.tabs.element;
    return [this.panel, list, resolving, tabs].filter(Boolean);
  }
}
