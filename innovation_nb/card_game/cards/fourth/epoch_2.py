"""The cards of epoch 2 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_2 as third
from innovation_nb.card_game.cards.fourth.junk import junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import highest
from innovation_nb.card_game.rules.proofs import has_any

CANAL_BUILDING = Card("Canal Building", 2, "yellow", "- crown leaf crown")


@CANAL_BUILDING.cooperative(
    "You may do one of these: exchange all your highest hand cards with all your highest Influence "
    "cards; or junk pile 3."
)
def canal_building(you: Player) -> None:
    choice = you.choose_option("Choose one way, or pass.", ["exchange", "junk pile 3", "pass"])
    if choice == "exchange":
        you.exchange(highest(you.hand), "hand", you, highest(you.influence), "influence")
    elif choice != "pass":
        junk_pile(you, 3)


FERMENTING = Card("Fermenting", 2, "yellow", "leaf leaf - castle")
FERMENTING.keep_dogma(third.FERMENTING, 1)


@FERMENTING.cooperative(
    "You may archive a green hand card. If you do not, junk pile 2, and junk Fermenting if it is "
    "Active in any Zone."
)
def fermenting(you: Player) -> None:
    if not you.may("archive", you.hand, only=has_any(["green"])):
        junk_pile(you, 2)
        if card := you.game.active_named("Fermenting"):
            you.junk(card, you.game.owner(card))


ROAD_BUILDING = Card("Road Building", 2, "red", "castle castle - castle")


@ROAD_BUILDING.cooperative(
    "Play 1 or 2 hand cards. After 2, you may move your Active red card to another player's Zone, "
    "and then play their Active green card in yours."
)
def road_building(you: Player) -> None:
    if you.must("play", you.hand) and you.may("play", you.hand) and (red := you.active("red")):
        prompt = "Choose who gets your Active red card, or pass."
        if other := you.choose_player(you.others(), prompt, optional=True):
            you.give(red, other, "zone")
            if green := other.active("green"):
                you.play(green, owner=other)
