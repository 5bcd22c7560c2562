"""The Artifacts of epoch 10."""

from innovation_nb.card_game.cards.artifacts.hooks import borrow
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import highest, in_order, other_than

DELOREAN_DMC_12 = Card("DeLorean DMC-12", 10, "purple", "- clock clock clock", "artifacts")


@DELOREAN_DMC_12.cooperative(
    "If DeLorean DMC-12 is Active in any Zone, every Active card and every hand is discarded."
)
def delorean_dmc_12(you: Player) -> None:
    if you.game.active_named("DeLorean DMC-12"):
        for player in you.everyone():
            player.junk_all(player.active_cards() + in_order(player.hand))
        you.game.check_standing()


DOLLY_THE_SHEEP = Card("Dolly the Sheep", 10, "yellow", "- clock leaf clock", "artifacts")


@DOLLY_THE_SHEEP.cooperative(
    "You may score your bottom yellow card. You may draw and archive from epoch 1. If your bottom "
    "yellow card is then Domestication, you win. If not, play one of your highest hand cards, then "
    "draw from epoch 10."
)
def dolly_the_sheep(you: Player) -> None:
    if you.stack("yellow") and you.agrees("Score your bottom yellow card?"):
        you.score(you.stack("yellow")[-1])
    if you.agrees("Draw and archive from epoch 1?"):
        you.draw_and_archive(1)
    if any(card.epoch == 1 and card.name == "Domestication" for card in you.stack("yellow")[-1:]):
        you.win()
    you.must("play", highest(you.hand))
    you.draw(10)


EXXON_VALDEZ = Card("Exxon Valdez", 10, "red", "factory - factory factory", "artifacts")


@EXXON_VALDEZ.compel("Discard all your cards and Dominations: you are out of the game.")
def exxon_valdez(target: Player, activator: Player) -> None:
    target.lose()


HIGGS_BOSON = Card("Higgs Boson", 10, "blue", "lightbulb lightbulb lightbulb -", "artifacts")


@HIGGS_BOSON.cooperative("Move your whole Zone to your Influence pile.")
def higgs_boson(you: Player) -> None:
    for color in you.colors():
        for card in reversed(you.stack(color)):
            you.give(card, you, "influence")


MAASTRICHT_TREATY = Card("Maastricht Treaty", 10, "green", "crown crown - crown", "artifacts")


@MAASTRICHT_TREATY.cooperative("If your Influence pile has more cards than every other, you win.")
def maastricht_treaty(you: Player) -> None:
    if all(len(you.influence) > len(other.influence) for other in you.others()):
        you.win()


MALDIVES = Card("Maldives", 10, "red", "clock - clock clock", "artifacts")


@MALDIVES.compel("Recycle all but 2 of your hand cards, and all but 2 of your Influence cards.")
def maldives_compel(target: Player, activator: Player) -> None:
    target.must("recycle", target.hand, len(target.hand) - 2)
    target.must("recycle", target.influence, len(target.influence) - 2)


@MALDIVES.cooperative("Recycle all but 4 of your Influence cards.")
def maldives(you: Player) -> None:
    you.must("recycle", you.influence, len(you.influence) - 4)


ROVER_CURIOSITY = Card(
    "Rover Curiosity", 10, "blue", "- lightbulb lightbulb lightbulb", "artifacts"
)


@ROVER_CURIOSITY.cooperative("Draw and play an Artifact of epoch 10, and borrow it.")
def rover_curiosity(you: Player) -> None:
    borrow(you, you.draw_and_play(10, "artifacts"), "Rover Curiosity")


SEIKAN_TUNNEL = Card("Seikan Tunnel", 10, "green", "clock clock clock -", "artifacts")


@SEIKAN_TUNNEL.cooperative(
    "If no stack in any Zone has more visible cards than one of yours, you win."
)
def seikan_tunnel(you: Player) -> None:
    most = [max(map(player.visible_cards, COLORS)) for player in you.everyone()]
    if most[0] == max(most):
        you.win()


TWISTER = Card("Twister", 10, "purple", "- factory factory clock", "artifacts")


@TWISTER.compel("Reveal your Influence pile. Play one card of each color in it.")
def twister(target: Player, activator: Player) -> None:
    cards = target.influence
    target.reveal_all(cards)
    while played := target.must("play", cards):
        cards = other_than(played[0].color, cards)


WHERES_WALDO = Card("Where's Waldo?", 10, "yellow", "leaf clock - leaf", "artifacts")


@WHERES_WALDO.cooperative("You win.")
def wheres_waldo(you: Player) -> None:
    you.win()
