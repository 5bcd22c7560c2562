// Notes, and the variations of the current line.

class Variations {
  constructor(send) {
    this.send = send;
    this.written = new Map();
    this.copies = h(""); // the notes typed here, for when Python has gone
    const placeholder = "A note on this step";
    this.editor = h("textarea.inb-field", { rows: 2, placeholder, ariaLabel: placeholder });
    // The note stays with the step at which typing began, even if a bot moves on meanwhile.
    this.editor.oninput = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.saveNote(), 300);
    };
    this.editor.onchange = () => this.saveNote();
    this.editor.onblur = () => this.frame.stop !== this.noteKey && this.show(this.frame);
    this.here = h(".inb-branch");
    this.forks = h("");
    this.element = h(".inb-page.inb-scroll", {}, this.editor, this.here, this.forks);
  }

  saveNote() {
    this.timer = clearTimeout(this.timer);
    this.written.set(this.noteKey, this.editor.value);
    const notes = [...this.written.values()].filter(Boolean).map((note) => h("p", {}, note));
    fill(this.copies, notes.length > 0 && h("b", {}, "Copy any note that you still need:"), notes);
    this.send({ do: "annotate", key: this.noteKey, text: this.editor.value });
  }

  show(frame) {
    this.frame = frame;
    const { here, forks, note, at, stop } = frame;
    if (!this.editor.matches(":focus") && !this.timer)
      [this.noteKey, this.editor.value] = [stop, note];
    fill(this.here, h("b", {}, here.text), at > 0 && this.remover(here));
    const none = "Step back and play another move to start a variation.";
    fill(
      this.forks,
      forks.length === 0 && h(".inb-quiet", {}, none),
      forks.map(({ move, branches }) => [
        h(".inb-turn", {}, `Move ${move}`),
        branches.map((branch) => this.branch(branch)),
      ]),
    );
  }

  branch(branch) {
    const label = [
      branch.text,
      h("small", {}, branch.size),
      branch.note && h("i", {}, branch.note),
    ];
    const go = () => this.send({ do: "switch", key: branch.key });
    const properties = { "data-key": branch.key, ariaCurrent: branch.followed };
    return h(".inb-branch", {}, button(label, go, properties), this.remover(branch));
  }

  /** Deleting takes a second click, which says how much will go. */
  remover({ key, size, text }) {
    const ask = () => {
      fill(remover, `Delete ${size}?`).classList.add("inb-danger");
      remover.onclick = () => this.send({ do: "delete", key });
    };
    const remover = button("Delete", ask, {
      "data-key": `delete ${key}`,
      title: `Delete "${text}" and all that follows`,
    });
    remover.onblur = () => {
      fill(remover, "Delete").classList.remove("inb-danger");
      remover.onclick = ask;
    };
    return remover;
  }
}
