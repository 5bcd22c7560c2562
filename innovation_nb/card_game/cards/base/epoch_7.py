"""The cards of epoch 7."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import (
    different_epochs,
    lacking,
    lowest,
    top_epoch,
    without,
)

BICYCLE = Card("Bicycle", 7, "green", "crown crown clock -")


@BICYCLE.cooperative("You may exchange your whole hand with your whole Influence pile.")
def bicycle(you: Player) -> None:
    if (you.hand or you.influence) and you.agrees("Exchange your hand and your Influence pile?"):
        you.exchange(you.hand, "hand", you, you.influence, "influence")


COMBUSTION = Card("Combustion", 7, "red", "crown crown factory -")


@COMBUSTION.supremacy("Move 2 Influence cards to the activator's Influence pile.", edition="first")
def combustion_first(target: Player, activator: Player) -> None:
    target.must_give(target.influence, activator, "influence", 2)


@COMBUSTION.supremacy(
    "For every 4 crowns that the activator shows, move an Influence card to the activator's "
    "Influence pile.",
    edition="third",
)
def combustion_third(target: Player, activator: Player) -> None:
    target.must_give(target.influence, activator, "influence", activator.count("crown") // 4)


@COMBUSTION.cooperative("Recycle the bottom card of your red stack.", edition="third")
def combustion_recycle(you: Player) -> None:
    if red := you.stack("red"):
        you.recycle(red[-1])


ELECTRICITY = Card("Electricity", 7, "green", "lightbulb factory - factory")


@ELECTRICITY.cooperative(
    "Recycle all your Active cards without a factory. For each of them, draw from epoch 8."
)
def electricity(you: Player) -> None:
    for _ in you.must("recycle", lacking("factory", you.active_cards()), ALL):
        you.draw(8)


EVOLUTION = Card("Evolution", 7, "blue", "lightbulb lightbulb lightbulb -")


@EVOLUTION.cooperative(
    "You may do one of these: draw and score from epoch 8, then recycle an Influence card; or "
    "draw from one epoch above your highest Influence card."
)
def evolution(you: Player) -> None:
    choice = you.choose_option("Choose one way, or pass.", ["score and recycle", "draw", "pass"])
    if choice == "score and recycle":
        you.draw_and_score(8)
        you.must("recycle", you.influence)
    elif choice == "draw":
        you.draw(top_epoch(you.influence) + 1)


EXPLOSIVES = Card("Explosives", 7, "red", "- factory factory factory")


@EXPLOSIVES.supremacy(
    "Give the activator your 3 highest hand cards. If that empties your hand, draw from epoch 7."
)
def explosives(target: Player, activator: Player) -> None:
    cards = target.choose_highest(target.hand, 3)
    target.give_all(cards, activator, "hand")
    if cards and not target.hand:
        target.draw(7)


LIGHTING = Card("Lighting", 7, "purple", "- leaf clock leaf")


@LIGHTING.cooperative(
    "You may archive up to 3 hand cards. For each different epoch among them, draw and score from "
    "epoch 7."
)
def lighting(you: Player) -> None:
    for _ in range(different_epochs(you.may("archive", you.hand, up_to=3))):
        you.draw_and_score(7)


PUBLICATIONS = Card("Publications", 7, "blue", "- lightbulb clock lightbulb")


@PUBLICATIONS.cooperative("You may put the cards of one of your stacks in any order.")
def publications_rearrange(you: Player) -> None:
    colors = [color for color in you.colors() if len(you.stack(color)) > 1]
    if cards := you.may_choose_stack("rearrange", colors):
        order: list[Card] = []
        while card := you.choose(cards, "stack"):
            order.append(card)
            cards = without(card, cards)
        you.rearrange(order)


@PUBLICATIONS.cooperative("You may splay yellow or blue up.")
def publications_splay(you: Player) -> None:
    you.may_splay("up", ["yellow", "blue"])


RAILROAD = Card("Railroad", 7, "purple", "clock factory clock -")


@RAILROAD.cooperative("Recycle your whole hand. Then draw 3 times from epoch 6.")
def railroad_draw(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    for _ in range(3):
        you.draw(6)


@RAILROAD.cooperative("You may turn one of your right splays into an up splay.")
def railroad_splay(you: Player) -> None:
    you.may_splay("up", you.splayed("right"))


REFRIGERATION = Card("Refrigeration", 7, "yellow", "- leaf leaf crown")


@REFRIGERATION.supremacy("Recycle half of your hand, rounded down.")
def refrigeration_demand(target: Player, activator: Player) -> None:
    target.must("recycle", target.hand, len(target.hand) // 2)


@REFRIGERATION.cooperative("You may score a hand card.")
def refrigeration_score(you: Player) -> None:
    you.may("score", you.hand)


SANITATION = Card("Sanitation", 7, "yellow", "leaf leaf - leaf")


@SANITATION.supremacy("Exchange your 2 highest hand cards with one of the activator's lowest.")
def sanitation(target: Player, activator: Player) -> None:
    high = target.choose_highest(target.hand, 2)
    low = activator.choose(lowest(activator.hand), "give")
    target.exchange(high, "hand", activator, [low] if low else [], "hand")
