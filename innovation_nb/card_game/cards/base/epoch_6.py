"""The cards of epoch 6."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import highest, lacking, lowest, of_color, top_epoch

ATOMIC_THEORY = Card("Atomic Theory", 6, "blue", "lightbulb lightbulb lightbulb -")


@ATOMIC_THEORY.cooperative("You may splay blue right.")
def atomic_theory_splay(you: Player) -> None:
    you.may_splay("right", ["blue"])


@ATOMIC_THEORY.cooperative("Draw and play from epoch 7.")
def atomic_theory_play(you: Player) -> None:
    you.draw_and_play(7)


CANNING = Card("Canning", 6, "yellow", "- factory leaf factory")


@CANNING.cooperative(
    "You may draw and archive from epoch 6. If you do, score all your Active cards without a "
    "factory."
)
def canning_score(you: Player) -> None:
    if you.agrees("Draw and archive, then score your Active cards without a factory?"):
        you.draw_and_archive(6)
        you.must("score", lacking("factory", you.active_cards()), ALL)


@CANNING.cooperative("You may splay yellow right.")
def canning_splay(you: Player) -> None:
    you.may_splay("right", ["yellow"])


CLASSIFICATION = Card("Classification", 6, "green", "lightbulb lightbulb lightbulb -")


@CLASSIFICATION.cooperative(
    "Reveal a hand card. Take all the hand cards of its color from every opponent. Then play all "
    "that you hold of that color."
)
def classification(you: Player) -> None:
    if shown := you.choose(you.hand, "reveal", shown=True):
        for other in you.opponents():
            other.show_hand()
            other.give_all(of_color(shown.color, other.hand), you, "hand")
        you.show_hand()
        you.must("play", of_color(shown.color, you.hand), ALL)


DEMOCRACY = Card("Democracy", 6, "purple", "crown lightbulb lightbulb -")


@DEMOCRACY.cooperative(
    "You may recycle any number of hand cards. If that is more than any opponent has recycled for "
    "this dogma so far, draw and score from epoch 8."
)
def democracy(you: Player) -> None:
    counts = you.game.memo = you.game.memo or {}
    rewarded = you.remembered("Democracy")  # in an earlier go, if it was endorsed
    recycled = you.may("recycle", you.hand, up_to=ALL)
    counts[you.seat] = len(rewarded + recycled)
    rivals = you.others() if you.game.rules.as_on_bga else you.opponents()
    if all(counts[you.seat] > counts.get(other.seat, 0) for other in rivals):
        rewarded += recycled
        you.draw_and_score(8)


EMANCIPATION = Card("Emancipation", 6, "purple", "factory lightbulb factory -")


@EMANCIPATION.supremacy(
    "Move a hand card to the activator's Influence pile. If one moved, draw from epoch 6."
)
def emancipation_demand(target: Player, activator: Player) -> None:
    if target.must_give(target.hand, activator, "influence"):
        target.draw(6)


@EMANCIPATION.cooperative("You may splay red or purple right.")
def emancipation_splay(you: Player) -> None:
    you.may_splay("right", ["red", "purple"])


ENCYCLOPEDIA = Card("Encyclopedia", 6, "blue", "- crown crown crown")


@ENCYCLOPEDIA.cooperative("You may play all your highest Influence cards: all of them or none.")
def encyclopedia(you: Player) -> None:
    if you.influence and you.agrees("Play all your highest Influence cards?"):
        you.must("play", highest(you.influence), ALL)


INDUSTRIALIZATION = Card("Industrialization", 6, "red", "crown factory factory -")


@INDUSTRIALIZATION.cooperative(
    "For every 2 factories that you show, draw and archive from epoch 6.", edition="first"
)
def industrialization_first(you: Player) -> None:
    for _ in range(you.count("factory") // 2):
        you.draw_and_archive(6)


@INDUSTRIALIZATION.cooperative(
    "For each of your stacks that shows a factory, draw and archive from epoch 6.", edition="third"
)
def industrialization_third(you: Player) -> None:
    for _ in range(you.stacks_showing("factory")):
        you.draw_and_archive(6)


@INDUSTRIALIZATION.cooperative("You may splay red or purple right.")
def industrialization_splay(you: Player) -> None:
    you.may_splay("right", ["red", "purple"])


MACHINE_TOOLS = Card("Machine Tools", 6, "red", "factory factory - factory")


@MACHINE_TOOLS.cooperative("Draw and score from the epoch of your highest Influence card.")
def machine_tools(you: Player) -> None:
    you.draw_and_score(top_epoch(you.influence))


METRIC_SYSTEM = Card("Metric System", 6, "green", "- factory crown crown")


@METRIC_SYSTEM.cooperative(
    "If your green stack is splayed right, you may splay any one of your stacks right."
)
def metric_system_any_color(you: Player) -> None:
    if you.splay_of("green") == "right":
        you.may_splay("right")


@METRIC_SYSTEM.cooperative("You may splay green right.")
def metric_system_splay(you: Player) -> None:
    you.may_splay("right", ["green"])


VACCINATION = Card("Vaccination", 6, "yellow", "leaf factory leaf -")


@VACCINATION.supremacy(
    "Recycle all your lowest Influence cards. If there were any, draw and play from epoch 6."
)
def vaccination_demand(target: Player, activator: Player) -> None:
    if target.must("recycle", lowest(target.influence), ALL):
        target.draw_and_play(6)


@VACCINATION.cooperative("If any target recycled a card, draw and play from epoch 7.")
def vaccination_reward(you: Player) -> None:
    if you.game.supremacy_worked:
        you.draw_and_play(7)
