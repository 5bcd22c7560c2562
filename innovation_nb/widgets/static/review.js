// A review of the game: a summary for each player, and the moves that it has labelled.

class ReviewPage {
  /** `ticks` is the strip over the slider. */
  constructor(send, ticks) {
    Object.assign(this, { send, ticks });
    this.start = button("Review the game", () => send({ do: "review" }), {}, "inb-primary");
    this.progress = h(".inb-summary.inb-thinking", { role: "status" });
    this.findings = h("");
    this.element = h(".inb-page.inb-scroll", {}, this.start, this.progress, this.findings);
  }

  show({ review, reviewing, hasSecrets, own, here }) {
    this.start.hidden = Boolean(reviewing);
    this.start.disabled = hasSecrets && own === null;
    this.start.classList.toggle("inb-primary", !review);
    fill(this.progress, reviewing).hidden = !reviewing;
    const shown = JSON.stringify([review, hasSecrets]);
    if (shown !== this.shown) this.list(review, hasSecrets);
    this.shown = shown;
    for (const each of this.findings.querySelectorAll("[data-node]"))
      each.ariaCurrent = each.dataset.node === here.key;
  }

  list(review, hasSecrets) {
    const { players = [], faults = [], caveats } = review ?? {};
    const limit = "A player's view reviews that player's moves; the teacher's view, everyone's.";
    fill(
      this.findings,
      players.map((text) => h(".inb-summary", {}, text)),
      faults.map((fault) => this.fault(fault)),
      h(".inb-quiet", {}, caveats, " ", hasSecrets && limit),
    );
    const tick = ({ label, place }) =>
      h("span", { "data-verdict": label, title: label, style: `left:${100 * place}%` });
    fill(this.ticks, faults.filter(({ place }) => place !== null).map(tick));
  }

  fault({ key, text, label, comment }) {
    const badge = h("span.inb-badge", { "data-verdict": label }, label);
    const go = () => this.send({ do: "switch", key });
    const title = "Play the better line as a variation";
    return h(
      ".inb-branch",
      {},
      button([text, badge, h("i", {}, comment)], go, { "data-key": key, "data-node": key }),
      button("Better", () => this.send({ do: "better", key }), {
        "data-key": `better ${key}`,
        title,
      }),
    );
  }
}
