// Saving and opening games, in Python's folder or on the browser's own device.

const MOST_UPLOAD = 7e6; // bytes; in Base64 it must still fit one message to a Jupyter server

class Files {
  /** `screen` names this view, so that only it receives what it asks to download. */
  constructor(send, screen) {
    Object.assign(this, { send, screen });
    this.name = h("input.inb-field", { ariaLabel: "File name", spellcheck: false });
    this.name.oninput = () => (this.typed = true);
    this.picker = h("input", {
      type: "file",
      accept: ".json",
      hidden: true,
      ariaLabel: "Saved game",
    });
    this.picker.onchange = () => this.upload(this.picker.files[0]);
    this.actions = h(".inb-chips");
    this.news = h("");
    this.lists = h("");
    const parts = [this.name, this.actions, this.news, this.lists, this.picker];
    this.element = h(".inb-page.inb-scroll", {}, parts);
  }

  act(what, more = {}) {
    this.send({ do: what, name: this.name.value, ...more });
  }

  upload(file) {
    this.picker.value = "";
    if (file.size > MOST_UPLOAD) {
      const text = `Cannot open ${file.name}: it is larger than ${MOST_UPLOAD / 1e6} MB.`;
      return fill(this.news, h(".inb-news.inb-failed", { role: "status" }, text));
    }
    const reader = new FileReader();
    reader.onload = () =>
      this.act("upload", { name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.readAsDataURL(file);
  }

  receive({ screen, name, text }) {
    if (screen !== this.screen) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    h("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.send({ do: "downloaded" });
  }

  show(files) {
    const { name, news, again, failed, ages, unsaved, exporting } = files;
    if (news !== this.lastNews && news && !again && !failed) this.typed = false;
    this.lastNews = news;
    if (!this.typed) this.name.value = name;
    this.showActions(files);
    const replace = again && button("Replace it", () => this.send(again), {}, "inb-danger");
    const told = ages && unsaved ? "The game has changed since it was last saved." : news;
    const kind = failed ? "inb-failed" : ages ? "inb-aging" : "";
    fill(
      this.news,
      exporting && h(".inb-news.inb-thinking", { role: "status" }, "Exporting…"),
      told && h(`.inb-news.${kind}`, { role: "status" }, told, " ", replace),
    );
    this.showLists(files);
  }

  showActions({ hasFolder, mayDownload }) {
    const { screen } = this;
    const action = (label, title, act) => button(label, act, { title });
    const exportPage = () =>
      hasFolder ? this.act("export") : this.act("download", { screen, page: true });
    fill(
      this.actions,
      hasFolder && [
        action("Save", "Save the game with its variations, notes and seats", () =>
          this.act("save"),
        ),
        action("Open", "Open a saved game. The one on the table is kept", () => this.act("open")),
      ],
      action("Export", "Make an HTML walkthrough of this line, in this view", exportPage),
      mayDownload &&
        action("Download", "Save the game on this device", () => this.act("download", { screen })),
      action("Upload", "Open a game saved on this device", () => this.picker.click()),
    );
  }

  showLists({ earlier, saved, spares, folder }) {
    const section = (title, buttons) =>
      buttons.length > 0 && [h(".inb-turn", {}, title), h(".inb-chips", {}, buttons)];
    const opener = ([name, label]) => button(label ?? name, () => this.act("open", { name }));
    const returner = (label, index) => button(label, () => this.send({ do: "return", index }));
    fill(
      this.lists,
      section("Back to an earlier game", earlier.map(returner)),
      section(
        "Open",
        saved.map((name) => opener([name])),
      ),
      section("Recover an unsaved game", spares.map(opener)),
      folder && h(".inb-quiet", {}, `Folder: ${folder}`),
    );
  }
}
