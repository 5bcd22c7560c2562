"""The Artifacts of epoch 9."""

from innovation_nb.card_game.cards.artifacts.hooks import borrow
from innovation_nb.card_game.cards.artifacts.verbs import with_targets
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import bearing, of_epoch

LUNA_3 = Card("Luna 3", 9, "blue", "factory - factory factory", "artifacts")


@LUNA_3.cooperative(
    "Recycle your whole Influence pile. Draw and score from the epoch equal to the number of those "
    "cards."
)
def luna_3(you: Player) -> None:
    you.draw_and_score(len(you.must("recycle", you.influence, ALL)))


MAGNAVOX_ODYSSEY = Card("Magnavox Odyssey", 9, "yellow", "lightbulb leaf - lightbulb", "artifacts")


@MAGNAVOX_ODYSSEY.cooperative(
    "Draw and play twice from epoch 10. If the two share a color, you win."
)
def magnavox_odyssey(you: Player) -> None:
    if you.draw_and_play(10).color == you.draw_and_play(10).color:
        you.win()


MARILYN_DIPTYCH = Card("Marilyn Diptych", 9, "purple", "crown crown crown -", "artifacts")


@MARILYN_DIPTYCH.cooperative(
    "You may score a hand card. You may take an Influence card into your hand. If you then have "
    "exactly 25 Influence, you win."
)
def marilyn_diptych(you: Player) -> None:
    you.may("score", you.hand)
    if card := you.may_choose(you.influence, "give"):
        you.give(card, you, "hand")
    if you.points == 25:
        you.win()


PHILIPS_COMPACT_CASSETTE = Card(
    "Philips Compact Cassette", 9, "green", "- leaf leaf leaf", "artifacts"
)


@PHILIPS_COMPACT_CASSETTE.compel("All your stacks lose their splays.")
def philips_compact_cassette_compel(target: Player, activator: Player) -> None:
    for color in COLORS:
        target.splay(color, "none")


@PHILIPS_COMPACT_CASSETTE.cooperative("Splay two of your stacks up.")
def philips_compact_cassette(you: Player) -> None:
    you.must_splay("up")
    you.must_splay("up")


ROCK_AROUND_THE_CLOCK = Card(
    "Rock Around the Clock", 9, "yellow", "leaf clock - clock", "artifacts"
)


@ROCK_AROUND_THE_CLOCK.cooperative(
    "For each of your Active cards with a clock, draw and score from epoch 9."
)
def rock_around_the_clock(you: Player) -> None:
    for _ in bearing("clock", you.active_cards()):
        you.draw_and_score(9)


SYNCOM_3 = Card("Syncom 3", 9, "green", "- clock clock clock", "artifacts")


@SYNCOM_3.cooperative(
    "Recycle your whole hand. Draw and reveal 5 cards from epoch 9. If they are of five colors, "
    "you win."
)
def syncom_3(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    if len({you.draw_and_reveal(9).color for _ in range(5)}) == 5:
        you.win()


THE_BIG_BANG = Card("The Big Bang", 9, "purple", "lightbulb - lightbulb lightbulb", "artifacts")


@THE_BIG_BANG.cooperative(
    "Resolve alone the cooperative dogmas of your Active blue card. If that changed anything, draw "
    "and discard from epoch 10, and go again."
)
def the_big_bang(you: Player) -> None:
    while blue := you.active("blue"):
        before = you.game.changes
        you.resolve_solo(blue)
        if you.game.changes == before:
            return
        you.junk(you.draw(10))


UNITED_NATIONS_CHARTER = Card("United Nations Charter", 9, "red", "- leaf clock leaf", "artifacts")


@UNITED_NATIONS_CHARTER.compel(
    "Move all your Active cards with a supremacy or compel dogma to the activator's Influence pile."
)
def united_nations_charter_compel(target: Player, activator: Player) -> None:
    target.must_give(with_targets(target), activator, "influence", ALL)


@UNITED_NATIONS_CHARTER.cooperative(
    "If one of your Active cards has a supremacy or compel dogma, draw from epoch 10."
)
def united_nations_charter(you: Player) -> None:
    if with_targets(you):
        you.draw(10)


VELCRO_SHOES = Card("Velcro Shoes", 9, "red", "factory factory clock -", "artifacts")


@VELCRO_SHOES.compel(
    "Give the activator an epoch 9 hand card. If you have none, move an epoch 9 Influence card to "
    "their Influence pile. If you have none there either, the activator wins."
)
def velcro_shoes(target: Player, activator: Player) -> None:
    if not (
        target.must_give(of_epoch(9, target.hand), activator, "hand")
        or target.must_give(of_epoch(9, target.influence), activator, "influence")
    ):
        activator.win()


YEAGERS_BELL_X_1A = Card("Yeager's Bell X-1A", 9, "blue", "clock clock factory -", "artifacts")


@YEAGERS_BELL_X_1A.cooperative(
    "Draw and play from epoch 9, and borrow that card. Go again whenever it has a clock."
)
def yeagers_bell_x_1a(you: Player) -> None:
    while True:
        card = you.draw_and_play(9)
        borrow(you, card, "Yeager's Bell X-1A")
        if you.is_out or not card.bears("clock"):
            return
