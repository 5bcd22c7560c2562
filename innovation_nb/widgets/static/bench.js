export default {
  render({ model, el }) {
    const drawing = new Drawing({
      onClick: (target) => model.send({ do: "click", target }),
      tip: (target) => model.get("shown").tips[target],
    });
    const form = new Form((row, label, value) => model.send({ do: "set", row, label, value }));
    const listing = h("");
    shell(el, "inb-bench").append(form.element, errorLine(model), drawing.element, listing);
    return watch(model, ["shown", "answers"], () => {
      const shown = model.get("shown");
      form.show(shown.form);
      drawing.show(shown.svg, shown.alt, shown.clickable);
      fill(listing, shown.code && codeBox(shown.code));
    });
  },
};
