// The live table with a form for starting a game.

class NewGameForm {
  constructor({ games, bots }, { onStart, onOpen, onCancel }) {
    Object.assign(this, { games, count: 2 });
    const most = Math.max(...games.flatMap(({ rules }) => rules.flatMap((each) => each.players)));
    const field = (ariaLabel, placeholder, inputMode = "text") =>
      h("input.inb-field", { ariaLabel, placeholder, inputMode });
    this.seats = Array.from({ length: most }, (_, seat) => ({
      name: field(`Name ${seat + 1}`, `Player ${seat + 1}`),
      bot: new Menu(`Who plays seat ${seat + 1}`, playerKinds(bots)),
    }));
    this.seed = field("Seed", "random", "numeric");
    this.goal = field("Dominations to win", "Dominations to win: as in the rules", "numeric");
    this.body = h(".inb-form-body");
    this.cancel = button("Cancel", onCancel);
    const start = button("Start", null, { type: "submit" }, "inb-primary");
    this.footer = h(".inb-row", {}, start, button("Open a saved game", onOpen), this.cancel);
    const parts = [h("h1", {}, "New game"), this.body, this.footer];
    this.element = h("form.inb-form", { ariaLabel: "New game" }, parts);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      onStart(this.values());
    };
    this.choose(games[0]);
  }

  choose(game) {
    this.game = game;
    this.extras = new Set();
    const choices = game.rules.map(({ label }, n) => [n, label]);
    this.rulesMenu = new Menu(
      "Rules",
      choices,
      () => (this.draw(), this.rulesMenu.element.focus()),
    );
    this.draw();
  }

  get rules() {
    return this.game.rules[this.rulesMenu.value];
  }

  draw() {
    const { players, extras, hasGoal } = this.rules;
    this.count = Math.min(this.count, players.at(-1));
    const choice = (label, key, chosen, choose) => {
      const click = () => {
        choose();
        this.draw();
        this.body.querySelector(`[data-key="${key}"]`).focus();
      };
      return button(label, click, { "data-key": key, ariaPressed: chosen });
    };
    const games = this.games.map((game) => {
      const label = [h("b", {}, game.title), h("small", {}, game.about)];
      return choice(label, game.title, game === this.game, () => this.choose(game));
    });
    const counts = players.map((count) =>
      choice(`${count}`, count, count === this.count, () => (this.count = count)),
    );
    const toggles = extras.map(([label]) =>
      choice(
        label,
        label,
        this.extras.has(label),
        () => this.extras.delete(label) || this.extras.add(label),
      ),
    );
    const row = (label, ...fields) => h(".inb-row", {}, h("span", {}, label), fields);
    fill(
      this.body,
      h(".inb-row.inb-games", {}, games),
      row("Rules", this.rulesMenu.element),
      row("With", h(".inb-extras", {}, toggles)),
      row("Players", h(".inb-joined", {}, counts)),
      this.seats
        .slice(0, this.count)
        .map(({ name, bot }, seat) => row(`Seat ${seat + 1}`, name, bot.element)),
      hasGoal && row("Goal", this.goal),
      row("Seed", this.seed),
    );
  }

  values() {
    const seats = this.seats.slice(0, this.count);
    const options = { ...this.rules.options };
    for (const [label, key, value] of this.rules.extras) {
      if (!this.extras.has(label)) continue;
      options[key] = value === true || [...new Set([...(options[key] ?? []), ...value])];
    }
    return {
      title: this.game.title,
      names: seats.map(({ name }) => name.value),
      bots: seats.map(({ bot }) => bot.value),
      options,
      seed: this.seed.value,
      goal: this.rules.hasGoal ? this.goal.value : "",
    };
  }
}

export default {
  render({ model, el }) {
    if (document.body.dataset.voila) {
      document.body.classList.add("inb-whole-page");
      followSystemTheme();
    }
    const table = new LiveTable(model, el);
    const showForm = (shown) => {
      [veil.hidden, table.grid.inert] = [!shown, shown];
      (shown ? form.footer.firstChild : table.root).focus({ preventScroll: true });
    };
    const form = new NewGameForm(model.get("form"), {
      onStart: (values) => table.send({ do: "start", ...values }),
      onOpen: () => (showForm(false), table.tabs.open("File")),
      onCancel: () => showForm(false),
    });
    const veil = h(".inb-veil", {}, form.element);
    form.footer.before(errorLine(model));
    veil.onkeydown = (event) => event.stopPropagation();
    table.root.append(veil);
    table.bar.append(button("New", () => showForm(true), { title: "Start a new game" }));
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
    return () => stops.forEach((stop) => stop());
  },
};
