"""The Artifacts of epoch 4."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.rules.picking import (
    bearing,
    epochs_of,
    highest,
    of_color,
    of_epoch,
    other_than,
    top_epoch,
)
from innovation_nb.card_game.rules.proofs import has_any

ABELL_GALLERY_HARPSICHORD = Card(
    "Abell Gallery Harpsichord", 4, "purple", "leaf - crown leaf", "artifacts"
)


@ABELL_GALLERY_HARPSICHORD.cooperative(
    "For each epoch that exactly one of your Active cards has, lowest first, draw and score from "
    "it."
)
def abell_gallery_harpsichord(you: Player) -> None:
    active = you.active_cards()
    for epoch in epochs_of(active):
        if len(of_epoch(epoch, active)) == 1:
            you.draw_and_score(epoch)


CROSS_OF_CORONADO = Card("Cross of Coronado", 4, "purple", "crown crown - crown", "artifacts")


@CROSS_OF_CORONADO.cooperative("Show your hand. If it is five cards of five colors, you win.")
def cross_of_coronado(you: Player) -> None:
    you.show_hand()
    if len(you.hand) == len({card.color for card in you.hand}) == 5:
        you.win()


DELFT_POCKET_TELESCOPE = Card(
    "Delft Pocket Telescope", 4, "blue", "factory - lightbulb lightbulb", "artifacts"
)


@DELFT_POCKET_TELESCOPE.cooperative(
    "Reveal and recycle an Influence card. Draw from epoch 5 and from epoch 6. If either shares an "
    "icon with the recycled card, reveal one that does. If neither does, reveal and recycle both, "
    "and go again."
)
def delft_pocket_telescope(you: Player) -> None:
    while card := you.choose(you.influence, "recycle", shown=True):
        you.recycle(card)
        drawn, alike = [you.draw(5), you.draw(6)], has_any(list(filter(card.bears, ICONS)))
        you.identify(drawn)
        if any(map(alike, drawn)):
            you.choose(drawn, "reveal", only=alike, shown=True)
            return
        you.reveal_all(drawn)
        you.must("recycle", drawn, ALL)


EAST_INDIA_COMPANY_CHARTER = Card(
    "East India Company Charter", 4, "red", "crown factory factory -", "artifacts"
)


@EAST_INDIA_COMPANY_CHARTER.cooperative(
    "Name an epoch other than 5, and recycle its cards from every Influence pile. For each player "
    "who lost any, draw and score from epoch 5."
)
def east_india_company_charter(you: Player) -> None:
    epoch = you.name_epoch([each for each in you.game.rules.box.epochs if each != 5])
    losers = [player for player in you.everyone() if of_epoch(epoch, player.influence)]
    you.recycle_from_every_influence_pile(epoch)
    for _ in losers:
        you.draw_and_score(5)


HUNT_LENOX_GLOBE = Card(
    "Hunt-Lenox Globe", 4, "green", "lightbulb lightbulb - lightbulb", "artifacts"
)


@HUNT_LENOX_GLOBE.cooperative(
    "If you hold 3 cards or fewer, recycle all your non-green Active cards, and draw from epoch 5 "
    "for each. Then play a hand card."
)
def hunt_lenox_globe(you: Player) -> None:
    if len(you.hand) <= 3:
        for _ in you.must("recycle", other_than("green", you.active_cards()), ALL):
            you.draw(5)
    you.must("play", you.hand)


MOLASSES_REEF_CARAVEL = Card(
    "Molasses Reef Caravel", 4, "green", "lightbulb lightbulb lightbulb -", "artifacts"
)


@MOLASSES_REEF_CARAVEL.cooperative(
    "Recycle your whole hand, and draw 3 times from epoch 4. Play a blue hand card, score a hand "
    "card, and recycle an Influence card."
)
def molasses_reef_caravel(you: Player) -> None:
    you.must("recycle", you.hand, ALL)
    for _ in range(3):
        you.draw(4)
    you.must("play", you.hand, only=has_any(["blue"]))
    you.must("score", you.hand)
    you.must("recycle", you.influence)


MONA_LISA = Card("Mona Lisa", 4, "yellow", "- crown leaf leaf", "artifacts")


@MONA_LISA.cooperative(
    "Name a color and a number. Draw 5 times from epoch 4, and reveal your hand. If it has exactly "
    "that many cards of that color, score them and splay the color right. If not, recycle your "
    "whole hand."
)
def mona_lisa(you: Player) -> None:
    color = you.name_color()
    number = int(you.name_one("Name a number.", [str(n) for n in range(len(you.hand) + 7)]))
    for _ in range(5):
        you.draw(4)
    you.reveal_all(you.hand)
    if len(of_color(color, you.hand)) == number:
        you.must("score", of_color(color, you.hand), ALL)
        you.splay(color, "right")
    else:
        you.must("recycle", you.hand, ALL)


MOSES = Card("Moses", 4, "yellow", "leaf leaf - leaf", "artifacts")


@MOSES.compel("Move all your Active cards with a crown to the activator's Influence pile.")
def moses_compel(target: Player, activator: Player) -> None:
    target.must_give(bearing("crown", target.active_cards()), activator, "influence", ALL)


@MOSES.cooperative("Score an Active card with a crown.")
def moses(you: Player) -> None:
    you.must("score", bearing("crown", you.active_cards()))


PETITION_OF_RIGHT = Card("Petition of Right", 4, "blue", "lightbulb - crown lightbulb", "artifacts")


@PETITION_OF_RIGHT.compel(
    "For each of your Active cards with a castle, move an Influence card to the activator's "
    "Influence pile."
)
def petition_of_right(target: Player, activator: Player) -> None:
    count = len(bearing("castle", target.active_cards()))
    target.must_give(target.influence, activator, "influence", count)


TORTUGAS_GALLEON = Card("Tortugas Galleon", 4, "red", "factory factory crown -", "artifacts")


@TORTUGAS_GALLEON.compel(
    "Move all your highest Influence cards to the activator's Influence pile. If any moved, move "
    "an Active card of their epoch to the activator's Zone."
)
def tortugas_galleon(target: Player, activator: Player) -> None:
    epoch = top_epoch(target.influence)
    target.give_all(highest(target.influence), activator, "influence")
    target.must_give(of_epoch(epoch, target.active_cards()), activator, "zone")
