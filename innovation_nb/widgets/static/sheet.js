// What opens on a click: a card or tile to read, the moves at a part, or a question to confirm.

class Sheet {
  /** It floats in `frame`, which must be positioned. */
  constructor(frame, onClose) {
    Object.assign(this, { frame, onClose });
    this.body = h(".inb-sheet-body");
    const close = iconButton("Close (Escape)", "M4 4l8 8M12 4l-8 8", () => this.close());
    const properties = { hidden: true, role: "dialog", ariaLabel: "Details", tabIndex: -1 };
    this.element = h(".inb-sheet", properties, this.body, close);
    this.element.onkeydown = (event) => this.key(event);
    frame.append(this.element);
    frame.addEventListener("pointerdown", ({ target }) => {
      if (!this.element.contains(target)) this.close();
    });
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /** `anchor` is the rectangle beside which it stands. */
  open(anchor, ...contents) {
    this.anchor = anchor;
    this.element.hidden = false;
    fill(this.body, contents);
    this.place();
    (this.body.querySelector(".inb-move") ?? this.element).focus({ preventScroll: true });
  }

  place() {
    if (this.isOpen) placeBeside(this.element, this.anchor, this.frame);
  }

  close() {
    if (!this.isOpen) return;
    const hadFocus = this.element.matches(":focus-within");
    this.element.hidden = true;
    fill(this.body);
    this.onClose(hadFocus);
  }

  key(event) {
    const buttons = [...this.body.querySelectorAll("button")];
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.key === "Escape") this.close();
    else if (by) buttons[buttons.indexOf(event.target) + by]?.focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}
