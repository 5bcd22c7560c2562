// The last page of a quiz that is marked: the student's name, and the answers as a file or a code.

const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** The code that hand_ins.py reads. */
async function answerCode(data) {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const bits = Array.from(bytes, (byte) => byte.toString(2).padStart(8, "0")).join("");
  const digits = bits.match(/.{1,5}/g).map((each) => DIGITS[parseInt(each.padEnd(5, "0"), 2)]);
  return ["INNOQUIZ", ...digits.join("").match(/.{1,8}/g), "STOP"].join("-");
}

class HandInPage {
  /** `progress()` gives the answers and the name, and `onChange` is told to keep them. */
  constructor({ title, code, due }, progress, onChange, startAfresh) {
    Object.assign(this, { title, quizCode: code, progress, onChange });
    this.name = h("input.inb-field", { maxLength: 60, autocomplete: "name", required: true });
    this.name.oninput = () => ((progress().name = this.name.value), this.withdraw(), onChange());
    this.missing = h("p");
    this.said = h("p", { role: "status" });
    this.code = h("textarea.inb-field", { readOnly: true, rows: 6, ariaLabel: "Your code" });
    const clear = () => confirm("Delete the name and all answers on this device?") && startAfresh();
    const when = due && new Date(due * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    this.element = h(
      ".inb-hand-in",
      { hidden: true },
      h("h1", {}, title),
      when && h("p", {}, `Due ${when}.`),
      this.missing,
      h("label", {}, "Your name", this.name),
      h(
        ".inb-chips",
        {},
        button("Save the answer file", () => this.download(), {}, "inb-primary"),
        button("Copy the code", () => this.copy()),
      ),
      this.said,
      this.code,
      h("p", {}, "Send your teacher either of them. This page sends nothing by itself."),
      button("Clear for the next student", clear),
    );
  }

  show() {
    const { tries, name } = this.progress();
    const open = tries.flatMap(({ path }, n) => (path.length ? [] : [n + 1]));
    const all = tries.length > 1 ? `all ${tries.length} questions` : "the question";
    fill(this.missing, open.length ? `Not answered yet: ${open.join(", ")}.` : `You have answered ${all}.`);
    this.name.value = name ?? "";
    this.withdraw();
  }

  /** A code that is out of date must not stay in sight. */
  withdraw() {
    this.code.hidden = true;
    fill(this.said);
  }

  /** Shows the code. False while there is no name. */
  async prepare() {
    this.name.value = this.name.value.trim();
    if (!this.name.reportValidity()) return false;
    const answers = this.progress().tries.map(({ path }) => path);
    const data = [this.quizCode, this.title, this.name.value, Math.floor(Date.now() / 1000), answers];
    Object.assign(this.code, { value: await answerCode(data), hidden: false });
    return true;
  }

  async download() {
    if (!(await this.prepare())) return;
    const lines = this.code.value.match(/.{1,72}/g);
    const text = [`Answers to ${this.title}, by ${this.name.value}`, "", ...lines, ""].join("\r\n");
    const name = `${this.title} - ${this.name.value}`.replace(/[\\/:*?"<>|]/g, "_").replace(/^\.+/, "");
    const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    h("a", { href, download: `${name}.txt` }).click();
    fill(this.said, `Look for “${name}.txt” in your downloads. If it is not there, send this code.`);
  }

  async copy() {
    if (!(await this.prepare())) return;
    this.code.select();
    try {
      await navigator.clipboard.writeText(this.code.value);
      fill(this.said, "Copied. Paste it into a mail or a form.");
    } catch {
      fill(this.said, "Copy all of this code, and paste it into a mail or a form.");
    }
  }
}
