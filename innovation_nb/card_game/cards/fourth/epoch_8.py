"""The cards of epoch 8 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_8 as third
from innovation_nb.card_game.cards.fourth.junk import junk_epoch_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import bearing, other_than

EMPIRICISM = Card("Empiricism", 8, "purple", "lightbulb lightbulb lightbulb -")


@EMPIRICISM.cooperative(
    "Name two colors, then draw and reveal from epoch 9. If it is of either color, play it and "
    "splay that color up. If not, your stack of its color loses its splay."
)
def empiricism_guess(you: Player) -> None:
    first = you.name_color()
    second = you.name_color([color for color in COLORS if color != first])
    card = you.draw_and_reveal(9)
    if card.color in (first, second):
        you.play(card)
        you.splay(card.color, "up")
    else:
        you.splay(card.color, "none")


EMPIRICISM.keep_dogma(third.EMPIRICISM, 2)


ROCKETRY = Card("Rocketry", 8, "blue", "clock clock clock -")


@ROCKETRY.cooperative(
    "For each of your stacks that shows a clock, recycle a card from any opponent's Influence pile."
)
def rocketry(you: Player) -> None:
    for _ in range(you.stacks_showing("clock")):
        you.recycle_face_down(you.opponents())


SKYSCRAPERS = Card("Skyscrapers", 8, "yellow", "- factory crown crown")


@SKYSCRAPERS.supremacy(
    "Move a non-yellow Active card with a clock to the activator's Zone. If one moved, score the "
    "card that it uncovers, recycle the rest of that stack, and move Skyscrapers, if it is Active "
    "in any Zone, to the activator's hand."
)
def skyscrapers(target: Player, activator: Player) -> None:
    clocks = bearing("clock", other_than("yellow", target.active_cards()))
    for card in target.must_give(clocks, activator, "zone"):
        target.must("score", target.stack(card.color)[:1])
        target.must("recycle", target.stack(card.color), ALL)
        if itself := target.game.active_named("Skyscrapers"):
            target.game.owner(itself).give(itself, activator, "hand")


SOCIALISM = Card("Socialism", 8, "purple", "leaf - leaf leaf")


@SOCIALISM.cooperative(
    "You may archive one of your Active cards under its own stack. If you do, archive your whole "
    "hand."
)
def socialism_archive(you: Player) -> None:
    if card := you.may_choose(you.active_cards(), "archive"):
        you.archive_active_card(card.color)
        you.must("archive", you.hand, ALL)


@SOCIALISM.cooperative("You may junk an available epoch card of epoch 8, 9 or 10.")
def socialism_junk(you: Player) -> None:
    junk_epoch_card(you, [8, 9, 10], optional=True)
