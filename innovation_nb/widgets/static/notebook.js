export default { render: ({ model, el }) => new LiveTable(model, el).connect() };
