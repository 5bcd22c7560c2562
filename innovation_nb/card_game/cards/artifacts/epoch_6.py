"""The Artifacts of epoch 6."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS, ICONS
from innovation_nb.card_game.rules.picking import (
    bearing,
    different_epochs,
    highest,
    of_color,
    of_epoch,
    top_epoch,
)

BUTTONWOOD_AGREEMENT = Card(
    "Buttonwood Agreement", 6, "green", "factory crown factory -", "artifacts"
)


@BUTTONWOOD_AGREEMENT.cooperative(
    "Name three colors, then draw and reveal from epoch 8. If it is of one of them, score it and "
    "splay its color up. If not, recycle your Influence cards of its color, and that stack loses "
    "its splay."
)
def buttonwood_agreement(you: Player) -> None:
    named: list[str] = []
    for _ in range(3):
        named.append(you.name_color([color for color in COLORS if color not in named]))
    card = you.draw_and_reveal(8)
    if card.color in named:
        you.score(card)
        you.splay(card.color, "up")
    else:
        you.show_influence()
        you.must("recycle", of_color(card.color, you.influence), ALL)
        you.splay(card.color, "none")


FRIGATE_CONSTITUTION = Card(
    "Frigate Constitution", 6, "red", "- factory factory factory", "artifacts"
)


@FRIGATE_CONSTITUTION.compel(
    "Reveal a hand card. If one of the activator's Active cards is of its epoch, recycle it, and "
    "then your whole stack of its color."
)
def frigate_constitution(target: Player, activator: Player) -> None:
    card = target.choose(target.hand, "reveal", shown=True)
    if card and of_epoch(card.epoch, activator.active_cards()):
        target.recycle(card)
        target.must("recycle", target.stack(card.color), ALL)


KILOGRAM_OF_THE_ARCHIVES = Card(
    "Kilogram of the Archives", 6, "blue", "factory - factory lightbulb", "artifacts"
)


@KILOGRAM_OF_THE_ARCHIVES.cooperative(
    "Recycle a hand card and an Active card. If the epochs of the two add up to 10, draw and score "
    "from epoch 10."
)
def kilogram_of_the_archives(you: Player) -> None:
    recycled = you.must("recycle", you.hand) + you.must("recycle", you.active_cards())
    if len(recycled) == 2 and sum(card.epoch for card in recycled) == 10:
        you.draw_and_score(10)


MARCHA_REAL = Card("Marcha Real", 6, "purple", "leaf leaf - crown", "artifacts")


@MARCHA_REAL.cooperative(
    "Reveal and recycle 2 hand cards. If they share an epoch, draw from the one above it. If they "
    "share a color, dominate any available epoch card, without qualifying."
)
def marcha_real(you: Player) -> None:
    recycled: list[Card] = []
    while len(recycled) < 2 and (card := you.choose(you.hand, "recycle", shown=True)):
        you.recycle(card)
        recycled.append(card)
    if len(recycled) != 1 and different_epochs(recycled) <= 1:
        you.draw(top_epoch(recycled) + 1)
    if len(recycled) == 2 and recycled[0].color == recycled[1].color:
        you.dominate_any()


MOONLIGHT_SONATA = Card(
    "Moonlight Sonata", 6, "purple", "lightbulb lightbulb - lightbulb", "artifacts"
)


@MOONLIGHT_SONATA.cooperative(
    "Play the bottom card of a stack that has one of your highest Active cards. Then dominate any "
    "available epoch card, without qualifying."
)
def moonlight_sonata(you: Player) -> None:
    colors = [card.color for card in highest(you.active_cards())]
    if color := you.choose_color("Choose the stack whose bottom card to play.", colors):
        you.play_bottom_card(color)
        you.dominate_any()


PRIDE_AND_PREJUDICE = Card(
    "Pride and Prejudice", 6, "yellow", "- lightbulb leaf lightbulb", "artifacts"
)


@PRIDE_AND_PREJUDICE.cooperative(
    "Draw and play from epoch 6. If no color has fewer visible cards in your Zone than that one, "
    "score the card and go again."
)
def pride_and_prejudice(you: Player) -> None:
    card = you.draw_and_play(6)
    while you.visible_cards(card.color) == min(map(you.visible_cards, COLORS)):
        you.score(card)
        card = you.draw_and_play(6)


PUFFING_BILLY = Card("Puffing Billy", 6, "blue", "factory - factory factory", "artifacts")


@PUFFING_BILLY.cooperative(
    "Reveal and recycle a hand card. Draw from the epoch equal to the highest count of one icon "
    "that your stack of its color shows. Then splay that color right."
)
def puffing_billy(you: Player) -> None:
    if card := you.choose(you.hand, "recycle", shown=True):
        you.recycle(card)
        you.draw(max(you.count_in(card.color, icon) for icon in ICONS))
        you.splay(card.color, "right")


STAMP_ACT = Card("Stamp Act", 6, "yellow", "- crown lightbulb lightbulb", "artifacts")


@STAMP_ACT.compel(
    "Move an Influence card of the epoch of your Active yellow card to the activator's Influence "
    "pile. If one moved, recycle an Influence card of the epoch of your Active green card."
)
def stamp_act(target: Player, activator: Player) -> None:
    cards = of_epoch(target.active_epoch("yellow"), target.influence)
    if target.must_give(cards, activator, "influence"):
        target.must("recycle", of_epoch(target.active_epoch("green"), target.influence))


THE_WEALTH_OF_NATIONS = Card(
    "The Wealth of Nations", 6, "green", "crown factory - crown", "artifacts"
)


@THE_WEALTH_OF_NATIONS.cooperative(
    "Draw and score from epoch 1. Then draw and score from the epoch that is a fifth of the sum of "
    "your Influence cards, rounded up."
)
def the_wealth_of_nations(you: Player) -> None:
    you.draw_and_score(1)
    you.draw_and_score((sum(card.epoch for card in you.influence) + 4) // 5)


US_DECLARATION_OF_INDEPENDENCE = Card(
    "U.S. Declaration of Independence", 6, "red", "crown crown lightbulb -", "artifacts"
)


@US_DECLARATION_OF_INDEPENDENCE.compel(
    "Give the activator one of your highest hand cards, one of your highest Influence cards, and "
    "the highest of your Active cards with a factory, each to the like place."
)
def us_declaration_of_independence(target: Player, activator: Player) -> None:
    target.must_give(highest(target.hand), activator, "hand")
    target.must_give(highest(target.influence), activator, "influence")
    target.must_give(highest(bearing("factory", target.active_cards())), activator, "zone")
