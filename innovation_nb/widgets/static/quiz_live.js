// The quiz in a notebook: Python gives each step, and keeps the progress.

class LiveQuiz extends QuizViewer {
  constructor(model, el) {
    super(el, model.get("outline"));
    Object.assign(this, { model, keptAs: model.get("outline").keptAs });
    this.root.prepend(errorLine(model));
  }

  connect() {
    const { model, keptAs } = this;
    const kept = keptAs && recall(keptAs);
    const stops = [
      watch(model, ["shown", "replies"], () => this.arrived(model.get("shown"))),
      watch(model, ["refused"], () => this.showRefusal(model.get("refused").text ?? "")),
    ];
    if (kept) (this.begin(kept), this.load());
    return () => stops.forEach((stop) => stop());
  }

  arrived(shown) {
    this.wait(false);
    this.begin(structuredClone(shown.progress));
    this.present(shown);
    if (this.keptAs && shown.progress) remember(this.keptAs, this.progress);
  }

  wait(isWaiting) {
    this.isWaiting = this.root.classList.toggle("inb-waiting", isWaiting);
  }

  load() {
    const { progress, current } = this;
    this.wait(trySending(this.model, { do: "show", at: progress.at, path: current.path, progress }));
  }

  askWhyNot(targets) {
    const { progress, current } = this;
    trySending(this.model, { do: "why_not", at: progress.at, path: current.path, targets });
  }
}

export default { render: ({ model, el }) => new LiveQuiz(model, el).connect() };
