// The quiz as a file of its own: for practice, with stored feedback, or to be marked, with none.

class StoredQuiz extends QuizViewer {
  constructor(data) {
    super(document.body, { title: data.title, count: data.questions.length });
    this.data = data;
    this.keptAs = `${data.isPractice ? "practice" : "answers"} ${data.code}`;
    const restore = () => (this.begin(recall(this.keptAs)), this.load());
    addEventListener("storage", ({ key }) => key?.endsWith(this.keptAs) && restore()); // a second tab
  }

  /** The address holds the progress too, as some phones give a file no storage. */
  start() {
    this.begin(recall(this.keptAs) ?? this.fromAddress());
    this.load();
  }

  fromAddress() {
    try {
      return JSON.parse(decodeURIComponent(location.hash.slice(1)))[this.keptAs];
    } catch {
      return null;
    }
  }

  keep() {
    if (remember(this.keptAs, this.progress)) return;
    location.replace(`#${encodeURIComponent(JSON.stringify({ [this.keptAs]: this.progress }))}`);
  }
}

class PracticeQuiz extends StoredQuiz {
  load() {
    const { question, steps, pack } = this.data.questions[this.progress.at];
    const step = question.kind === "moves" ? this.reached(steps) : this.judged(question, steps);
    this.present({ question, step, pack });
    this.keep();
  }

  judged({ solution }, [start, right]) {
    const { path } = this.current;
    if (!path.length) return start;
    return path.join("\n") === solution.join("\n") ? right : { ...start, status: "wrong", moves: [] };
  }

  /** A wrong move always has a step. A right one may have been left out, and is then taken back. */
  reached(steps) {
    const { path } = this.current;
    let step = steps[0];
    for (const [made, move] of path.entries()) {
      const next = steps[step.next?.[move]];
      if (!next) {
        path.length = made;
        const message = `“${move}” would work too, but this page does not hold that line. Find another way.`;
        return { ...step, message };
      }
      step = { moment: step.moment, ...next };
    }
    return step;
  }
}

class MarkedQuiz extends StoredQuiz {
  constructor(data) {
    super(data);
    const afresh = () => (this.begin(null), this.load());
    this.handIn = new HandInPage(data, () => this.progress, () => this.keep(), afresh);
    this.last = button("Hand in", () => this.goTo(this.count));
    this.nav.append(this.last);
    this.root.append(this.handIn.element);
    this.number.oninput = () => this.typedNumber();
  }

  load() {
    const { progress } = this;
    const isLast = progress.at === this.count;
    for (const each of progress.tries) each.outcome = each.path.length ? "answered" : "";
    [this.grid.hidden, this.handIn.element.hidden, this.last.ariaPressed] = [isLast, !isLast, isLast];
    if (isLast) {
      this.showNumbers();
      this.handIn.show();
    } else {
      const { question, steps, pack } = this.data.questions[progress.at];
      this.present({ question, step: steps[0], pack });
    }
    this.keep();
  }

  // Whatever is typed or picked counts at once, so that nothing is lost for want of a button.

  typedNumber() {
    this.current.path = this.number.value ? [String(this.number.valueAsNumber)] : [];
    this.current.outcome = this.number.value && "answered";
    this.showNumbers();
    this.keep();
  }

  answerNumber() {
    if (this.number.value) this.goTo(this.progress.at + 1);
  }

  take(text) {
    const path = this.current.path.filter(Boolean);
    const others = path.filter((each) => each !== text);
    if (this.isPuzzle) this.submit([...path, text].slice(0, this.data.mostParts));
    else if (!this.asked.several) this.submit([text]);
    else this.submit(path.includes(text) ? others : [...path, text].sort());
  }

  offered() {
    return this.isPuzzle && this.current.path.length ? this.asked.later : this.step.moves;
  }

  chosen() {
    return this.current.path;
  }

  task(frame) {
    const task = super.task(frame);
    const then = "Add your next move or choice, if any. Not all of them will be legal.";
    if (this.isPuzzle && this.current.path.length) task.rule[1] = then;
    return task;
  }

  showPanel() {
    const { asked, isPuzzle } = this;
    const { path } = this.current;
    const isNumber = asked.kind === "number";
    const given = path.map((part) => part || "none of them").join(isPuzzle ? " → " : ", ");
    const how = isPuzzle
      ? "List your moves in order, with your choices. The picture will not change."
      : "Point at your answer, or pick it from the list.";
    const next = () => this.goTo(this.progress.at + 1);
    const mayGrow = isPuzzle || asked.several;
    const onward = mayGrow ? button("That is all", next) : button("Next", next, {}, "inb-primary");
    const back = () => this.submit(isPuzzle ? path.slice(0, -1) : []);
    this.fillPanel(
      !isNumber && h("p", {}, path.length ? [h("b", {}, "Your answer: "), given] : how),
      !isNumber && [
        path.length > 0 && [onward, button("Take back", back)],
        !path.length && asked.several && button("None of them", () => this.submit([""])),
      ],
    );
    if (isNumber) this.number.value = path[0] ?? "";
  }
}

followSystemTheme();
const quizData = await pageData();
new (quizData.isPractice ? PracticeQuiz : MarkedQuiz)(quizData).start();
