"""The cards of epoch 5."""

from innovation_nb.card_game.cards.base.domains import SCIENCE
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing, highest, lowest, other_than

ASTRONOMY = Card("Astronomy", 5, "purple", "crown lightbulb lightbulb -")


@ASTRONOMY.cooperative(
    "Draw and reveal from epoch 6. Play a green or blue card and go again; keep the first of "
    "another color."
)
def astronomy_draw(you: Player) -> None:
    while (card := you.draw_and_reveal(6)).color in ("green", "blue"):
        you.play(card)


@ASTRONOMY.cooperative(
    "If all your non-purple Active cards are of epoch 6 or higher, dominate Science."
)
def astronomy_domain(you: Player) -> None:
    if all(card.epoch >= 6 for card in other_than("purple", you.active_cards())):
        you.dominate(SCIENCE)


BANKING = Card("Banking", 5, "green", "factory crown - crown")


@BANKING.supremacy(
    "Move a non-green Active card with a factory to the activator's Zone. If one moved, draw and "
    "score from epoch 5."
)
def banking_demand(target: Player, activator: Player) -> None:
    factories = bearing("factory", other_than("green", target.active_cards()))
    if target.must_give(factories, activator, "zone"):
        target.draw_and_score(5)


@BANKING.cooperative("You may splay green right.")
def banking_splay(you: Player) -> None:
    you.may_splay("right", ["green"])


CHEMISTRY = Card("Chemistry", 5, "blue", "factory lightbulb factory -")


@CHEMISTRY.cooperative("You may splay blue right.")
def chemistry_splay(you: Player) -> None:
    you.may_splay("right", ["blue"])


@CHEMISTRY.cooperative(
    "Draw and score a card one epoch above your highest Active card. Then recycle an Influence "
    "card."
)
def chemistry_score(you: Player) -> None:
    you.draw_and_score(you.epoch() + 1)
    you.must("recycle", you.influence)


COAL = Card("Coal", 5, "red", "factory factory factory -")


@COAL.cooperative("Draw and archive from epoch 5.")
def coal_archive(you: Player) -> None:
    you.draw_and_archive(5)


@COAL.cooperative("You may splay red right.")
def coal_splay(you: Player) -> None:
    you.may_splay("right", ["red"])


@COAL.cooperative(
    "You may score one of your Active cards. If you do, score the card that it uncovers too."
)
def coal_score(you: Player) -> None:
    for card in you.may("score", you.active_cards()):
        if uncovered := you.active(card.color):
            you.score(uncovered)


MEASUREMENT = Card("Measurement", 5, "green", "lightbulb leaf lightbulb -")


@MEASUREMENT.cooperative(
    "You may recycle a hand card. If you do, name a color, splay it right, and draw from the "
    "epoch equal to the size of that stack.",
    edition="first",
)
def measurement_first(you: Player) -> None:
    if you.may("recycle", you.hand):
        color = you.name_color()
        you.splay(color, "right")
        you.draw(len(you.stack(color)))


@MEASUREMENT.cooperative(
    "You may reveal and recycle a hand card. If you do, splay its color right, and draw from the "
    "epoch equal to the size of that stack.",
    edition="third",
)
def measurement_third(you: Player) -> None:
    if card := you.may_choose(you.hand, "recycle", shown=True):
        you.recycle(card)
        you.splay(card.color, "right")
        you.draw(len(you.stack(card.color)))


PHYSICS = Card("Physics", 5, "blue", "factory lightbulb lightbulb -")


@PHYSICS.cooperative(
    "Draw and reveal 3 cards from epoch 6. If any two share a color, recycle all three and your "
    "whole hand."
)
def physics(you: Player) -> None:
    if len({you.draw_and_reveal(6).color for _ in range(3)}) < 3:
        you.must("recycle", you.hand, ALL)


SOCIETIES = Card("Societies", 5, "purple", "crown - lightbulb crown")


@SOCIETIES.supremacy(
    "Move a non-purple Active card with a lightbulb to the activator's Zone. If one moved, draw "
    "from epoch 5.",
    edition="first",
)
def societies_first(target: Player, activator: Player) -> None:
    lightbulbs = bearing("lightbulb", other_than("purple", target.active_cards()))
    if target.must_give(lightbulbs, activator, "zone"):
        target.draw(5)


@SOCIETIES.supremacy(
    "Move to the activator's Zone an Active card with a lightbulb that is higher than the "
    "activator's Active card of its color. If one moved, draw from epoch 5.",
    edition="third",
)
def societies_third(target: Player, activator: Player) -> None:
    lightbulbs = bearing("lightbulb", target.active_cards())
    higher = [card for card in lightbulbs if card.epoch > activator.active_epoch(card.color)]
    if target.must_give(higher, activator, "zone"):
        target.draw(5)


STATISTICS = Card("Statistics", 5, "yellow", "leaf lightbulb leaf -")


@STATISTICS.supremacy(
    "Take one of your highest Influence cards into your hand. If it is now your only hand card, "
    "do so once more.",
    edition="first",
)
def statistics_first(target: Player, activator: Player) -> None:
    if target.must_give(highest(target.influence), target, "hand") and len(target.hand) == 1:
        target.must_give(highest(target.influence), target, "hand")


@STATISTICS.supremacy("Take all your highest Influence cards into your hand.", edition="third")
def statistics_third(target: Player, activator: Player) -> None:
    target.give_all(highest(target.influence), target, "hand")


@STATISTICS.cooperative("You may splay yellow right.")
def statistics_splay(you: Player) -> None:
    you.may_splay("right", ["yellow"])


STEAM_ENGINE = Card("Steam Engine", 5, "yellow", "- factory crown factory")


@STEAM_ENGINE.cooperative(
    "Draw and archive twice from epoch 4. Then score the bottom card of your yellow stack."
)
def steam_engine(you: Player) -> None:
    you.draw_and_archive(4)
    you.draw_and_archive(4)
    if yellow := you.stack("yellow"):
        you.score(yellow[-1])


THE_PIRATE_CODE = Card("The Pirate Code", 5, "red", "crown factory crown -")


@THE_PIRATE_CODE.supremacy(
    "Move 2 Influence cards of epoch 4 or lower to the activator's Influence pile."
)
def the_pirate_code_demand(target: Player, activator: Player) -> None:
    cards = [card for card in target.influence if card.epoch <= 4]
    target.must_give(cards, activator, "influence", 2)


@THE_PIRATE_CODE.cooperative(
    "If any target gave up a card, score the lowest of your Active cards with a crown."
)
def the_pirate_code_reward(you: Player) -> None:
    if you.game.supremacy_worked:
        you.must("score", lowest(bearing("crown", you.active_cards())))
