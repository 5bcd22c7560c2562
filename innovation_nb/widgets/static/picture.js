export default {
  render({ model, el }) {
    const drawing = new Drawing({
      onClick: (target) => model.send({ do: "click", target }),
      tip: (target) => model.get("tips")[target],
    });
    shell(el).append(drawing.element, errorLine(model));
    return watch(model, ["svg", "alt", "clickable"], () =>
      drawing.show(model.get("svg"), model.get("alt"), model.get("clickable")),
    );
  },
};
