"""The cards of epoch 9 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_9 as third
from innovation_nb.card_game.cards.fourth.junk import junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import lacking, of_epoch

ECOLOGY = Card("Ecology", 9, "yellow", "leaf lightbulb lightbulb -")
ECOLOGY.keep_dogma(third.ECOLOGY, 1)


@ECOLOGY.cooperative("You may junk pile 10.")
def ecology(you: Player) -> None:
    if you.game.piles[10] and you.agrees("Junk pile 10?"):
        junk_pile(you, 10)


FISSION = Card("Fission", 9, "red", "- clock clock clock")


@FISSION.supremacy(
    "Draw and reveal from epoch 10. If it is red, every hand, Zone and Influence pile is junked, "
    "and the action stops."
)
def fission_demand(target: Player, activator: Player) -> None:
    if target.draw_and_reveal(10).color == "red":
        target.game.discard_everything()


FISSION.keep_dogma(third.FISSION, 2)


GENETICS = Card("Genetics", 9, "blue", "lightbulb lightbulb lightbulb -")


@GENETICS.cooperative("Draw and play from epoch 11, then score all the cards under it.")
def genetics(you: Player) -> None:
    card = you.draw_and_play(11)
    for covered in reversed(you.stack(card.color)[1:]):
        you.score(covered)


SATELLITES = Card("Satellites", 9, "green", "- clock clock clock")


@SATELLITES.cooperative("Recycle your whole hand. You may splay purple up.")
def satellites_recycle(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    you.may_splay("up", ["purple"])


@SATELLITES.cooperative("Draw 3 times from epoch 8.")
def satellites_draw(you: Player) -> None:
    for _ in range(3):
        you.draw(8)


SATELLITES.keep_dogma(third.SATELLITES, 3)


SERVICES = Card("Services", 9, "purple", "- leaf leaf leaf")


@SERVICES.supremacy(
    "The activator names an epoch. Give all your Influence cards of that epoch to the activator's "
    "hand. If any moved, take one of the activator's Active cards without a leaf into your hand."
)
def services(target: Player, activator: Player) -> None:
    if cards := of_epoch(activator.name_epoch(), target.influence):
        target.give_all(cards, activator, "hand")
        if card := target.choose(lacking("leaf", activator.active_cards()), "take"):
            activator.give(card, target, "hand")


SUBURBIA = Card("Suburbia", 9, "yellow", "- crown leaf leaf")
SUBURBIA.keep_dogma(third.SUBURBIA, 1)


@SUBURBIA.cooperative("You may junk pile 9.")
def suburbia(you: Player) -> None:
    if you.game.piles[9] and you.agrees("Junk pile 9?"):
        junk_pile(you, 9)
