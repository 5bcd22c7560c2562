/** One card or tile in full. The pictures come from our drawing code, which escapes all text. */
function details({ name, facts, pictures, text, rulings, code }) {
  return [
    h("header", {}, h("b", {}, name), h("span.inb-note", {}, facts)),
    pictures.map(({ caption, svg, alt }) => [
      caption && h(".inb-heading", {}, caption),
      h(".inb-picture", { role: "img", ariaLabel: alt, innerHTML: svg }),
    ]),
    text && h(".inb-text", {}, text),
    rulings.length > 0 && [
      h(".inb-heading", {}, "Rulings"),
      h("ul", {}, rulings.map((ruling) => h("li", {}, ruling))),
    ],
    h(".inb-heading", {}, "Code"),
    codeBox(code),
  ];
}

export default {
  render({ model, el }) {
    const gallery = new Drawing({ onClick: (target) => model.send({ do: "click", target }) });
    const form = new Form((row, label, value) => model.send({ do: "set", row, label, value }));
    const shelf = h(".inb-gallery", {}, gallery.element);
    const page = h(".inb-details", { tabIndex: 0, role: "region", ariaLabel: "Details" });
    gallery.canvas.addEventListener("keydown", () =>
      gallery.canvas.querySelector(".inb-ring")?.scrollIntoView({ block: "nearest" }),
    );
    const panes = h(".inb-panes", {}, shelf, page);
    shell(el, "inb-bench").append(form.element, errorLine(model), panes);
    let before = {};
    return watch(model, ["shown", "answers"], () => {
      const shown = model.get("shown");
      form.show(shown.form);
      gallery.show(shown.svg, shown.alt);
      if (shown.alt !== before.alt) shelf.scrollTop = 0;
      if (shown.details?.name !== before.details?.name) {
        fill(page, shown.details && details(shown.details)).scrollTop = 0;
      }
      before = shown;
    });
  },
};
