/** One card or tile in full. The pictures come from our drawing code, which escapes all text. */
function details({ name, facts, pictures, text, rulings, key }) {
  return [
    h("header", {}, h("b", {}, name), h("span.inb-remark", {}, facts)),
    pictures.map(({ caption, svg, alt }) => [
      caption && h(".inb-heading", {}, caption),
      Object.assign(h(".inb-picture", { role: "img", ariaLabel: alt }), { innerHTML: svg }),
    ]),
    text && h(".inb-text", {}, text),
    rulings.length > 0 && [
      h(".inb-heading", {}, "Rulings"),
      h("ul", {}, rulings.map((ruling) => h("li", {}, ruling))),
      key && h(".inb-remark.inb-key", {}, key),
    ],
  ];
}

export default {
  render({ model, el }) {
    const gallery = new Drawing({ onClick: (target) => model.send({ do: "click", target }) });
    const form = new Form((row, label, value) => model.send({ do: "set", row, label, value }));
    const shelf = h(".inb-gallery", {}, gallery.element);
    const page = h(".inb-details", { role: "region", ariaLabel: "Details" });
    gallery.canvas.addEventListener("keydown", () =>
      gallery.canvas.querySelector(".inb-ring")?.scrollIntoView({ block: "nearest" }),
    );
    const panes = h(".inb-panes", {}, shelf, page);
    const listing = h("");
    shell(el, "inb-bench").append(form.element, errorLine(model), panes, listing);
    let before = {};
    return watch(model, ["shown", "answers"], () => {
      const shown = model.get("shown");
      form.show(shown.form);
      gallery.show(shown.svg, shown.alt);
      if (shown.alt !== before.alt) shelf.scrollTop = 0;
      if (JSON.stringify(shown.details) !== JSON.stringify(before.details)) {
        fill(page, shown.details && details(shown.details));
        fill(listing, shown.details && codeBox(shown.details.code));
      }
      before = shown;
    });
  },
};
