"""The cards of epoch 8."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import (
    bearing,
    different_epochs,
    lacking,
    lowest,
    other_than,
)

ANTIBIOTICS = Card("Antibiotics", 8, "yellow", "leaf leaf leaf -")


@ANTIBIOTICS.cooperative(
    "You may recycle up to 3 hand cards. For each different epoch among them, draw twice from "
    "epoch 8."
)
def antibiotics(you: Player) -> None:
    for _ in range(2 * different_epochs(you.may("recycle", you.hand, up_to=3))):
        you.draw(8)


CORPORATIONS = Card("Corporations", 8, "green", "- factory factory crown")


@CORPORATIONS.supremacy(
    "Move a non-green Active card with a factory to the activator's Influence pile. If one moved, "
    "draw and play from epoch 8."
)
def corporations_demand(target: Player, activator: Player) -> None:
    factories = bearing("factory", other_than("green", target.active_cards()))
    if target.must_give(factories, activator, "influence"):
        target.draw_and_play(8)


@CORPORATIONS.cooperative("Draw and play from epoch 8.")
def corporations_play(you: Player) -> None:
    you.draw_and_play(8)


EMPIRICISM = Card("Empiricism", 8, "purple", "lightbulb lightbulb lightbulb -")


@EMPIRICISM.cooperative(
    "Name two colors, then draw and reveal from epoch 9. If it is of either color, play it, and "
    "you may splay that color up."
)
def empiricism_guess(you: Player) -> None:
    first = you.name_color()
    second = you.name_color([color for color in COLORS if color != first])
    card = you.draw_and_reveal(9)
    if card.color in (first, second):
        you.play(card)
        you.may_splay("up", [card.color])


@EMPIRICISM.cooperative("If you show 20 or more lightbulbs, you win.")
def empiricism_win(you: Player) -> None:
    if you.count("lightbulb") >= 20:
        you.win()


FLIGHT = Card("Flight", 8, "red", "crown - clock crown")


@FLIGHT.cooperative("If your red stack is splayed up, you may splay any one of your stacks up.")
def flight_any_color(you: Player) -> None:
    if you.splay_of("red") == "up":
        you.may_splay("up")


@FLIGHT.cooperative("You may splay red up.")
def flight_splay(you: Player) -> None:
    you.may_splay("up", ["red"])


MASS_MEDIA = Card("Mass Media", 8, "green", "lightbulb - clock lightbulb")


@MASS_MEDIA.cooperative(
    "You may recycle a hand card. If you do, name an epoch, and recycle its cards from every "
    "Influence pile."
)
def mass_media_recycle(you: Player) -> None:
    if you.may("recycle", you.hand):
        you.recycle_from_every_influence_pile(you.name_epoch())


@MASS_MEDIA.cooperative("You may splay purple up.")
def mass_media_splay(you: Player) -> None:
    you.may_splay("up", ["purple"])


MOBILITY = Card("Mobility", 8, "red", "- factory clock factory")


@MOBILITY.supremacy(
    "Move your 2 highest non-red Active cards without a factory to the activator's Influence "
    "pile. If any moved, draw from epoch 8."
)
def mobility(target: Player, activator: Player) -> None:
    cards = target.choose_highest(lacking("factory", other_than("red", target.active_cards())), 2)
    if target.must_give(cards, activator, "influence", ALL):
        target.draw(8)


QUANTUM_THEORY = Card("Quantum Theory", 8, "blue", "clock clock clock -")


@QUANTUM_THEORY.cooperative(
    "You may recycle up to 2 hand cards. For a full 2, draw from epoch 10, then draw and score "
    "from epoch 10."
)
def quantum_theory(you: Player) -> None:
    if len(you.may("recycle", you.hand, up_to=2)) == 2:
        you.draw(10)
        you.draw_and_score(10)


ROCKETRY = Card("Rocketry", 8, "blue", "clock clock clock -")


@ROCKETRY.cooperative(
    "For every 2 clocks that you show, recycle a card from any opponent's Influence pile."
)
def rocketry(you: Player) -> None:
    for _ in range(you.count("clock") // 2):
        you.recycle_face_down(you.opponents())


SKYSCRAPERS = Card("Skyscrapers", 8, "yellow", "- factory crown crown")


@SKYSCRAPERS.supremacy(
    "Move a non-yellow Active card with a clock to the activator's Zone. If one moved, score the "
    "card that it uncovers, and recycle the rest of that stack."
)
def skyscrapers(target: Player, activator: Player) -> None:
    clocks = bearing("clock", other_than("yellow", target.active_cards()))
    for card in target.must_give(clocks, activator, "zone"):
        if uncovered := target.active(card.color):
            target.score(uncovered)
        target.must("recycle", target.stack(card.color), ALL)


SOCIALISM = Card("Socialism", 8, "purple", "leaf - leaf leaf")


@SOCIALISM.cooperative(
    "You may archive your whole hand: all of it or none. If that includes a purple card, take all "
    "the lowest hand cards of every opponent."
)
def socialism(you: Player) -> None:
    if you.hand and you.agrees("Archive your whole hand?"):
        archived = you.must("archive", you.hand, ALL)
        if any(card.color == "purple" for card in archived):
            for other in you.opponents():
                other.give_all(lowest(other.hand), you, "hand")
