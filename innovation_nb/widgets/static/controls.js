// Small controls that the viewer's parts share.

/** A button. Its `key` lets the focus find it again after a redraw. */
function button(label, onclick, properties = {}, kind = "") {
  const key = typeof label === "string" ? label : properties.title;
  return h(
    `button.inb-button.${kind}`,
    { type: "button", "data-key": key, onclick, ...properties },
    label,
  );
}

function iconButton(title, path, onclick, properties = {}) {
  const icon = h("span.inb-icon", { ariaHidden: "true" });
  icon.innerHTML = `<svg viewBox="0 0 16 16"><path d="${path}"/></svg>`;
  return button(icon, onclick, { title, ariaLabel: title.split(/ \(|:/)[0], ...properties });
}

/** A menu of [value, label] pairs, whose values are any JSON. */
class Menu {
  constructor(label, choices, onChange = () => {}) {
    this.element = h("select.inb-field", { ariaLabel: label, title: label });
    this.element.onchange = () => onChange(this.value);
    this.offer(choices);
  }

  /** The value stays, if it is still offered. */
  offer(choices) {
    if (this.offered === JSON.stringify(choices)) return;
    this.offered = JSON.stringify(choices);
    const { value } = this.element;
    const option = ([each, label]) => h("option", { value: JSON.stringify(each) }, label);
    fill(this.element, choices.map(option));
    if (choices.some(([each]) => JSON.stringify(each) === value)) this.element.value = value;
  }

  get value() {
    return JSON.parse(this.element.value || "null");
  }

  set value(value) {
    if (value !== this.value) this.element.value = JSON.stringify(value);
  }
}

/** Pages of which one is open. On a phone, tapping the open one's tab folds it away. */
class Tabs {
  constructor(onOpen) {
    Object.assign(this, { onOpen, pages: new Map() });
    this.strip = h(".inb-tab-strip", { role: "tablist" });
    this.element = h(".inb-tabs.inb-card", {}, this.strip);
  }

  /** `pages` maps a title to its element. The first is opened. */
  offer(pages, folds) {
    const press = (title) => this.open(folds && title === this.opened ? null : title);
    const tab = (title) => h("button.inb-tab", { role: "tab", onclick: () => press(title) }, title);
    for (const { page } of this.pages.values()) page.hidden = false;
    const entries = Object.entries(pages).map(([title, page]) => [
      title,
      { page, tab: tab(title) },
    ]);
    this.pages = new Map(entries);
    fill(
      this.strip,
      entries.map(([, each]) => each.tab),
    );
    fill(this.element, this.strip, Object.values(pages));
    this.open(entries[0]?.[0]);
  }

  open(wanted) {
    this.opened = this.element.dataset.open = wanted ?? "";
    for (const [title, { page, tab }] of this.pages) {
      tab.ariaSelected = title === wanted;
      page.hidden = title !== wanted;
    }
    this.onOpen(wanted);
  }
}

function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Like fill(), but children that stay are not taken out, laid out again or scrolled. */
function keepOnly(parent, children) {
  const kept = new Set(children);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  children.forEach((child, place) => {
    const there = parent.children[place] ?? null;
    if (there !== child) parent.insertBefore(child, there);
  });
  return parent;
}

/** For a page of our own, where no notebook sets the theme. */
function followSystemTheme() {
  if (matchMedia("(prefers-color-scheme: dark)").matches)
    document.documentElement.setAttribute("theme", "dark");
}
