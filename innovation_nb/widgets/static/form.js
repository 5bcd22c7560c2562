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

  menu({ label, options, value }, send) {
    const captions = options.map(([each, caption]) => h("option", { selected: each === value }, caption));
    const select = h("select.inb-field", {}, captions);
    const shown = select.selectedIndex;
    let [isKeying, isBrowsed] = [false, false];
    const choose = () => {
      isBrowsed = false;
      if (select.selectedIndex !== shown) send(options[select.selectedIndex][0]);
    };
    // Keys change a closed menu at each step, so such a choice waits for Enter or for leaving.
    select.onkeydown = (event) => {
      const { key } = event;
      if (key === "Escape") [select.selectedIndex, isBrowsed] = [shown, false];
      if (key === "Enter" && isBrowsed) {
        event.preventDefault();
        choose();
      }
      isKeying = !["Enter", " "].includes(key);
    };
    select.onkeyup = select.onpointerdown = () => void (isKeying = false);
    select.onchange = () => (isKeying ? (isBrowsed = true) : choose());
    select.onblur = () => isBrowsed && choose();
    return labelled(label, select);
  },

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
    const keep = (key, entry) => this.made.set(key, entry) && entry.element;
    const lasting = (key, element) => keep(key, before.get(key) ?? { element });
    const control = (row, each) => {
      const [key, description] = [`${row}\n${each.label}`, JSON.stringify(each)];
      const old = before.get(key);
      const place = old ? fields(old.element).indexOf(focused) : -1;
      if (old?.description === description && !old.isSent) return keep(key, old);
      if (place >= 0 && focused.matches("input")) return keep(key, follow(focused, old, each));
      const entry = { description, text: String(each.value) };
      entry.element = CONTROLS[each.kind](each, (value) => {
        Object.assign(entry, { isSent: true, text: String(value) }); // so a refused value goes
        this.onChange(row, each.label, value);
      });
      if (place >= 0) refocus = fields(entry.element)[place];
      return keep(key, entry);
    };
    const cells = rows.flatMap(([title, controls]) => {
      const row = lasting(`${title}\n\nrow`, h(".inb-setting", { role: "group", ariaLabel: title }));
      arrange(row, controls.map((each) => control(title, each)));
      return [lasting(`${title}\n\ntitle`, h(".inb-title", {}, title)), row];
    });
    arrange(this.element, cells);
    refocus?.focus({ preventScroll: true });
  }
}

/** A field with the focus is never replaced, and what is being typed in it is left alone. */
function follow(field, entry, { value }) {
  const text = String(value);
  if (field.type !== "search" && field.value === entry.text && field.value !== text) {
    field.value = text;
    field.select();
  }
  return Object.assign(entry, { text, description: null }); // made afresh after losing the focus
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
