// Forms that Python describes, and code to copy.

/** How to make each kind of control. `send(value)` reports a change. */
const CONTROLS = {
  note: ({ label }) => h("span.inb-remark", {}, label),

  button: ({ label, enabled }, send) =>
    h("button.inb-button", { disabled: !enabled, onclick: () => send(null) }, label),

  toggles: ({ label, options, pressed }, send) =>
    h(
      ".inb-toggles",
      { role: "group", ariaLabel: label },
      options.map(([value, caption]) =>
        h(
          "button.inb-button",
          { "aria-pressed": pressed.includes(value), onclick: () => send(value) },
          caption,
        ),
      ),
    ),

  menu: ({ label, options, value }, send) =>
    labelled(
      label,
      h(
        "select.inb-field",
        { onchange: (event) => send(options[event.target.selectedIndex][0]) },
        options.map(([each, caption]) => h("option", { selected: each === value }, caption)),
      ),
    ),

  number: ({ label, value, low, high }, send) =>
    labelled(
      label,
      h("input.inb-field", {
        ...{ type: "number", min: low, max: high, value },
        onchange: ({ target }) => send(target.value === "" ? "" : Number(target.value)),
      }),
    ),

  search: ({ label, value }, send) =>
    h("input.inb-field", {
      ...{ type: "search", ariaLabel: label, placeholder: label, maxLength: 200, value },
      oninput: (event) => send(event.target.value),
    }),

  text({ label, value, suggestions }, send) {
    const id = `inb-${Math.random()}`;
    const input = h("input.inb-field", { value, onchange: () => send(input.value) });
    if (suggestions.length) input.setAttribute("list", id);
    const choices = suggestions.map((each) => h("option", { value: each }));
    return labelled(label, input, h("datalist", { id }, choices));
  },
};

const labelled = (label, field, ...more) =>
  h("label", {}, h("span", {}, label), Object.assign(field, { ariaLabel: label }), more);

/** Rows of controls. A control whose description is the same stays, with its focus and typing. */
class Form {
  constructor(onChange) {
    Object.assign(this, { onChange, made: new Map(), element: h(".inb-settings") });
  }

  show(rows) {
    const [before, focused] = [this.made, document.activeElement];
    const fields = (element) => [element, ...element.querySelectorAll("button, input, select")];
    this.made = new Map();
    let refocus = null;
    const keep = (key, description, make) => {
      const old = before.get(key);
      const isTyping = old?.element === focused && focused.type === "search";
      const isSame = isTyping || (old?.description === description && !old.isSent);
      const entry = isSame ? old : { description };
      entry.element ??= make(entry);
      const place = old && !isSame ? fields(old.element).indexOf(focused) : -1;
      if (place >= 0) refocus = fields(entry.element)[place];
      this.made.set(key, entry);
      return entry.element;
    };
    const control = (row, each) =>
      keep(`${row}\n${each.label}`, JSON.stringify(each), (entry) =>
        CONTROLS[each.kind](each, (value) => {
          entry.isSent = true; // so a value that is refused does not linger
          this.onChange(row, each.label, value);
        }),
      );
    const cells = rows.flatMap(([title, controls]) => {
      const row = keep(`${title}\n\nrow`, "", () => h(".inb-setting", { role: "group", ariaLabel: title }));
      arrange(row, controls.map((each) => control(title, each)));
      return [keep(`${title}\n\ntitle`, "", () => h(".inb-title", {}, title)), row];
    });
    arrange(this.element, cells);
    refocus?.focus({ preventScroll: true });
  }
}

/** Like fill(), but children that stay are not taken out and put back. */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (parent.children[place] !== child) parent.insertBefore(child, parent.children[place] ?? null);
  });
}

/** Python source, with a button that copies it. */
function codeBox(code) {
  const listing = h("pre", { tabIndex: 0 }, code);
  const copy = h("button.inb-button", {}, "Copy");
  copy.onclick = () => {
    getSelection().selectAllChildren(listing);
    navigator.clipboard?.writeText(code).then(
      () => fill(copy, "Copied"),
      () => fill(copy, "Press Ctrl+C"),
    );
  };
  return h(".inb-code", {}, copy, listing);
}
