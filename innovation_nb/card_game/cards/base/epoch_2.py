"""The cards of epoch 2."""

from innovation_nb.card_game.cards.base.domains import MILITARY
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import different_epochs, highest, of_epoch

CALENDAR = Card("Calendar", 2, "blue", "- leaf leaf lightbulb")


@CALENDAR.cooperative(
    "If your Influence pile has more cards than your hand, draw twice from epoch 3."
)
def calendar(you: Player) -> None:
    if len(you.influence) > len(you.hand):
        you.draw(3)
        you.draw(3)


CANAL_BUILDING = Card("Canal Building", 2, "yellow", "- crown leaf crown")


@CANAL_BUILDING.cooperative(
    "You may exchange all your highest hand cards with all your highest Influence cards."
)
def canal_building(you: Player) -> None:
    if (you.hand or you.influence) and you.agrees("Exchange your highest cards?"):
        you.exchange(highest(you.hand), "hand", you, highest(you.influence), "influence")


CONSTRUCTION = Card("Construction", 2, "red", "castle - castle castle")


@CONSTRUCTION.supremacy("Give the activator 2 hand cards. Then draw from epoch 2.")
def construction_demand(target: Player, activator: Player) -> None:
    target.must_give(target.hand, activator, "hand", 2)
    target.draw(2)


@CONSTRUCTION.cooperative("If you have all five colors and no opponent does, dominate Military.")
def construction_domain(you: Player) -> None:
    if len(you.colors()) == 5 and all(len(other.colors()) < 5 for other in you.opponents()):
        you.dominate(MILITARY)


CURRENCY = Card("Currency", 2, "green", "leaf crown - crown")


@CURRENCY.cooperative(
    "You may recycle any number of hand cards. For each different epoch among them, draw and "
    "score from epoch 2."
)
def currency(you: Player) -> None:
    for _ in range(different_epochs(you.may("recycle", you.hand, up_to=ALL))):
        you.draw_and_score(2)


FERMENTING = Card("Fermenting", 2, "yellow", "leaf leaf - castle")


@FERMENTING.cooperative("For every 2 leaves that you show, draw from epoch 2.", edition="first")
def fermenting_first(you: Player) -> None:
    for _ in range(you.count("leaf") // 2):
        you.draw(2)


@FERMENTING.cooperative(
    "For each of your stacks that shows a leaf, draw from epoch 2.", edition="third"
)
def fermenting_third(you: Player) -> None:
    for _ in range(you.stacks_showing("leaf")):
        you.draw(2)


MAPMAKING = Card("Mapmaking", 2, "green", "- crown crown castle")


@MAPMAKING.supremacy("Move an epoch 1 Influence card to the activator's Influence pile.")
def mapmaking_demand(target: Player, activator: Player) -> None:
    target.must_give(of_epoch(1, target.influence), activator, "influence")


@MAPMAKING.cooperative("If any target gave up a card, draw and score from epoch 1.")
def mapmaking_reward(you: Player) -> None:
    if you.game.supremacy_worked:
        you.draw_and_score(1)


MATHEMATICS = Card("Mathematics", 2, "blue", "- lightbulb crown lightbulb")


@MATHEMATICS.cooperative(
    "You may recycle a hand card. If you do, draw and play a card one epoch above it."
)
def mathematics(you: Player) -> None:
    if card := you.may_choose(you.hand, "recycle"):
        you.recycle(card)
        you.draw_and_play(card.epoch + 1)


MONOTHEISM = Card("Monotheism", 2, "purple", "- castle castle castle")


@MONOTHEISM.supremacy(
    "Move an Active card of a color that the activator lacks to the activator's Influence pile. "
    "If one moved, draw and archive from epoch 1."
)
def monotheism_demand(target: Player, activator: Player) -> None:
    lacked = [card for card in target.active_cards() if not activator.stack(card.color)]
    if target.must_give(lacked, activator, "influence"):
        target.draw_and_archive(1)


@MONOTHEISM.cooperative("Draw and archive from epoch 1.")
def monotheism_archive(you: Player) -> None:
    you.draw_and_archive(1)


PHILOSOPHY = Card("Philosophy", 2, "purple", "- lightbulb lightbulb lightbulb")


@PHILOSOPHY.cooperative("You may splay any one of your stacks left.")
def philosophy_splay(you: Player) -> None:
    you.may_splay("left")


@PHILOSOPHY.cooperative("You may score a hand card.")
def philosophy_score(you: Player) -> None:
    you.may("score", you.hand)


ROAD_BUILDING = Card("Road Building", 2, "red", "castle castle - castle")


@ROAD_BUILDING.cooperative(
    "Play 1 or 2 hand cards. After 2, you may move your Active red card to an opponent's Zone, "
    "and then take their Active green card into yours.",
    edition="first",
)
def road_building_first(you: Player) -> None:
    build_road(you, you.opponents())


@ROAD_BUILDING.cooperative(
    "Play 1 or 2 hand cards. After 2, you may move your Active red card to another player's Zone, "
    "and then take their Active green card into yours.",
    edition="third",
)
def road_building_third(you: Player) -> None:
    build_road(you, you.others())


def build_road(you: Player, neighbours: list[Player]) -> None:
    if you.must("play", you.hand) and you.may("play", you.hand) and (red := you.active("red")):
        prompt = "Choose who gets your Active red card, or pass."
        if other := you.choose_player(neighbours, prompt, optional=True):
            you.give(red, other, "zone")
            if green := other.active("green"):
                other.give(green, you, "zone")
