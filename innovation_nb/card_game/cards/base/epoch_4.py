"""The cards of epoch 4."""

from innovation_nb.card_game.cards.base.domains import CULTURE
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import bearing, of_epoch, other_than

ANATOMY = Card("Anatomy", 4, "yellow", "leaf leaf leaf -")


@ANATOMY.supremacy(
    "Recycle an Influence card. If you do, recycle an Active card of the same epoch."
)
def anatomy(target: Player, activator: Player) -> None:
    for card in target.must("recycle", target.influence):
        target.must("recycle", of_epoch(card.epoch, target.active_cards()))


COLONIALISM = Card("Colonialism", 4, "red", "- factory lightbulb factory")


@COLONIALISM.cooperative("Draw and archive from epoch 3. Go again whenever that card has a crown.")
def colonialism(you: Player) -> None:
    card = you.draw_and_archive(3)
    while card.bears("crown"):
        card = you.draw_and_archive(3)


ENTERPRISE = Card("Enterprise", 4, "purple", "- crown crown crown")


@ENTERPRISE.supremacy(
    "Move a non-purple Active card with a crown to the activator's Zone. If one moved, draw and "
    "play from epoch 4."
)
def enterprise_demand(target: Player, activator: Player) -> None:
    crowns = bearing("crown", other_than("purple", target.active_cards()))
    if target.must_give(crowns, activator, "zone"):
        target.draw_and_play(4)


@ENTERPRISE.cooperative("You may splay green right.")
def enterprise_splay(you: Player) -> None:
    you.may_splay("right", ["green"])


EXPERIMENTATION = Card("Experimentation", 4, "blue", "- lightbulb lightbulb lightbulb")


@EXPERIMENTATION.cooperative("Draw and play from epoch 5.")
def experimentation(you: Player) -> None:
    you.draw_and_play(5)


GUNPOWDER = Card("Gunpowder", 4, "red", "- factory crown factory")


@GUNPOWDER.supremacy("Move an Active card with a castle to the activator's Influence pile.")
def gunpowder_demand(target: Player, activator: Player) -> None:
    target.must_give(bearing("castle", target.active_cards()), activator, "influence")


@GUNPOWDER.cooperative("If any target gave up a card, draw and score from epoch 2.")
def gunpowder_reward(you: Player) -> None:
    if you.game.supremacy_worked:
        you.draw_and_score(2)


INVENTION = Card("Invention", 4, "green", "- lightbulb lightbulb factory")


@INVENTION.cooperative(
    "You may turn one of your left splays into a right splay. If you do, draw and score from "
    "epoch 4."
)
def invention_splay(you: Player) -> None:
    if you.may_splay("right", you.splayed("left")):
        you.draw_and_score(4)


@INVENTION.cooperative(
    "If all five of your colors are splayed, in any directions, dominate Culture."
)
def invention_domain(you: Player) -> None:
    if not you.splayed("none"):
        you.dominate(CULTURE)


NAVIGATION = Card("Navigation", 4, "green", "- crown crown crown")


@NAVIGATION.supremacy("Move an Influence card of epoch 2 or 3 to the activator's Influence pile.")
def navigation(target: Player, activator: Player) -> None:
    cards = [card for card in target.influence if 2 <= card.epoch <= 3]
    target.must_give(cards, activator, "influence")


PERSPECTIVE = Card("Perspective", 4, "yellow", "- lightbulb lightbulb leaf")


@PERSPECTIVE.cooperative(
    "You may recycle a hand card. If you do, score a hand card for every 2 lightbulbs that you "
    "show."
)
def perspective(you: Player) -> None:
    if you.may("recycle", you.hand):
        you.must("score", you.hand, you.count("lightbulb") // 2)


PRINTING_PRESS = Card("Printing Press", 4, "blue", "- lightbulb lightbulb crown")


@PRINTING_PRESS.cooperative(
    "You may recycle an Influence card. If you do, draw from 2 epochs above your Active purple "
    "card."
)
def printing_press_draw(you: Player) -> None:
    if you.may("recycle", you.influence):
        you.draw(you.active_epoch("purple") + 2)


@PRINTING_PRESS.cooperative("You may splay blue right.")
def printing_press_splay(you: Player) -> None:
    you.may_splay("right", ["blue"])


REFORMATION = Card("Reformation", 4, "purple", "leaf leaf - leaf")


@REFORMATION.cooperative(
    "You may archive one hand card for every 2 leaves that you show: that many or none."
)
def reformation_archive(you: Player) -> None:
    count = you.count("leaf") // 2
    if count and you.may("archive", you.hand):
        you.must("archive", you.hand, count - 1)


@REFORMATION.cooperative("You may splay yellow or purple right.")
def reformation_splay(you: Player) -> None:
    you.may_splay("right", ["yellow", "purple"])
