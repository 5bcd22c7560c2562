// The tabs beside the drawing: variations with notes, and files.

class Tabs {
  /** `pages` maps a title to its element. */
  constructor(pages, onOpen) {
    this.pages = Object.entries(pages).map(([title, page]) => {
      const open = () => (this.open(title), onOpen(title));
      return { title, page, tab: h("button.inb-tab", { role: "tab", onclick: open }, title) };
    });
    const strip = h(
      ".inb-tab-strip",
      { role: "tablist" },
      this.pages.map(({ tab }) => tab),
    );
    this.element = h(".inb-tabs.inb-card", {}, strip, Object.values(pages));
    this.open(this.pages[0].title);
  }

  open(wanted) {
    for (const { title, page, tab } of this.pages) {
      tab.ariaSelected = title === wanted;
      page.hidden = title !== wanted;
    }
  }
}

class Variations {
  constructor(send) {
    this.send = send;
    const placeholder = "A note on this move";
    this.editor = h("textarea.inb-field", { rows: 2, placeholder, ariaLabel: placeholder });
    // The note stays with the move at which typing began, even if a bot moves on meanwhile.
    this.editor.oninput = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.saveNote(), 300);
    };
    this.editor.onchange = () => this.saveNote();
    this.editor.onblur = () => this.frame.here.key !== this.noteKey && this.show(this.frame);
    this.here = h(".inb-branch");
    this.forks = h("");
    this.element = h(".inb-page.inb-scroll", {}, this.here, this.editor, this.forks);
  }

  saveNote() {
    clearTimeout(this.timer);
    this.send({ do: "annotate", key: this.noteKey, text: this.editor.value });
  }

  show(frame) {
    this.frame = frame;
    const { here, forks, note, at } = frame;
    if (!this.editor.matches(":focus")) [this.noteKey, this.editor.value] = [here.key, note];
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
      remover.onclick = (event) => event.detail < 2 && this.send({ do: "delete", key });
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

class Files {
  constructor(send) {
    this.send = send;
    this.name = h("input.inb-field", { ariaLabel: "File name", spellcheck: false });
    this.name.oninput = () => (this.typed = true);
    const action = (label, title) => button(label, () => this.act(label.toLowerCase()), { title });
    const actions = [
      action("Save", "Save the game with its variations and notes"),
      action("Open", "Open a saved game. The one on the table is kept"),
      action("Export", "Write this line, in this view, as an HTML walkthrough"),
    ];
    this.rest = h("");
    this.element = h(
      ".inb-page.inb-scroll",
      {},
      this.name,
      h(".inb-chips", {}, actions),
      this.rest,
    );
  }

  act(what, name = this.name.value) {
    this.send({ do: what, name });
  }

  show({ name, folder, saved, earlier, news, again, exporting }) {
    if (news && !again) this.typed = false;
    if (!this.typed) this.name.value = name;
    const section = (title, buttons) =>
      buttons.length > 0 && [h(".inb-turn", {}, title), h(".inb-chips", {}, buttons)];
    const replace = again && button("Replace it", () => this.send(again), {}, "inb-danger");
    fill(
      this.rest,
      exporting && h(".inb-news.inb-thinking", { role: "status" }, "Exporting…"),
      news && h(".inb-news", { role: "status" }, news, " ", replace),
      section(
        "Back to an earlier game",
        earlier.map((label, index) => button(label, () => this.send({ do: "return", index }))),
      ),
      section(
        "Open",
        saved.map((file) => button(file, () => this.act("open", file))),
      ),
      h(".inb-quiet", {}, `Folder: ${folder}`),
    );
  }
}
