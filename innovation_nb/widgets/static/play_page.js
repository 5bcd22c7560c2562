// The live table with a form for starting a game.

class NewGameForm {
  constructor({ games, bots }, { onStart, onOpen, onCancel }) {
    Object.assign(this, { games, game: games[0], count: 2 });
    const most = Math.max(...games.flatMap((game) => game.players));
    const kinds = [["", "Person"], ...bots.map((bot) => [bot, `${capital(bot)} bot`])];
    this.seats = Array.from({ length: most }, (_, seat) => ({
      name: h("input.inb-field", {
        placeholder: `Player ${seat + 1}`,
        ariaLabel: `Name ${seat + 1}`,
      }),
      bot: select(`Who plays seat ${seat + 1}`, kinds),
    }));
    this.seed = h("input.inb-field", {
      placeholder: "random",
      ariaLabel: "Seed",
      inputMode: "numeric",
    });
    this.body = h(".inb-form-body");
    this.cancel = button("Cancel", onCancel);
    const start = button("Start", null, { type: "submit" }, "inb-primary");
    this.footer = h(".inb-row", {}, start, button("Open a saved game", onOpen), this.cancel);
    this.element = h(
      "form.inb-form",
      { ariaLabel: "New game" },
      h("h1", {}, "New game"),
      this.body,
      this.footer,
    );
    this.element.onsubmit = (event) => {
      event.preventDefault();
      onStart(this.values());
    };
    this.choose(this.game);
  }

  choose(game) {
    this.game = game;
    this.count = Math.min(this.count, game.players.at(-1));
    this.options = Object.entries(game.options).map(([key, values]) => [key, select(key, values)]);
    this.draw();
  }

  draw() {
    const choice = (label, key, chosen, choose) => {
      const click = () => {
        choose();
        this.body.querySelector(`[data-key="${key}"]`).focus();
      };
      return button(label, click, { "data-key": key, ariaPressed: chosen });
    };
    const games = this.games.map((game) => {
      const label = [h("b", {}, game.title), h("small", {}, game.about)];
      return choice(label, game.title, game === this.game, () => this.choose(game));
    });
    const counts = this.game.players.map((count) =>
      choice(`${count}`, count, count === this.count, () => ((this.count = count), this.draw())),
    );
    const row = (label, ...fields) => h(".inb-row", {}, h("span", {}, label), fields);
    fill(
      this.body,
      h(".inb-row.inb-games", {}, games),
      row("Players", h(".inb-joined", {}, counts)),
      this.seats
        .slice(0, this.count)
        .map(({ name, bot }, seat) => row(`Seat ${seat + 1}`, name, bot)),
      row(
        "Rules",
        this.options.map(([, field]) => field),
      ),
      row("Seed", this.seed),
    );
  }

  values() {
    const seats = this.seats.slice(0, this.count);
    return {
      title: this.game.title,
      names: seats.map(({ name }) => name.value),
      bots: seats.map(({ bot }) => JSON.parse(bot.value)),
      options: Object.fromEntries(
        this.options.map(([key, field]) => [key, JSON.parse(field.value)]),
      ),
      seed: this.seed.value,
    };
  }
}

function select(label, choices) {
  return h("select.inb-field", { ariaLabel: label }, options(choices));
}

export default {
  render({ model, el }) {
    const table = new LiveTable(model, el);
    const grid = table.root.firstChild;
    const showForm = (shown) => {
      [veil.hidden, grid.inert] = [!shown, shown];
      (shown ? form.footer.firstChild : table.root).focus({ preventScroll: true });
    };
    const form = new NewGameForm(model.get("form"), {
      onStart: (values) => table.send({ do: "start", ...values }),
      onOpen: () => (showForm(false), table.tabs.open("File")),
      onCancel: () => showForm(false),
    });
    const veil = h(".inb-veil", {}, form.element);
    form.element.append(errorLine(model));
    veil.onkeydown = (event) => event.stopPropagation();
    table.root.append(veil);
    const again = button("New", () => showForm(true), { title: "Start a new game" }, "inb-primary");
    table.tabs.element.firstChild.append(again);
    const stops = [
      table.connect(),
      watch(model, ["unsaved"], () =>
        table.root.toggleAttribute("data-unsaved", model.get("unsaved")),
      ),
      watch(model, ["started"], () => {
        form.cancel.hidden = !model.get("started");
        showForm(form.cancel.hidden);
      }),
    ];
    if (document.body.dataset.voila) {
      document.body.classList.add("inb-whole-page");
      followSystemTheme();
    }
    return () => stops.forEach((stop) => stop());
  },
};
