"""The cards of epoch 4 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_4 as third
from innovation_nb.card_game.cards.fourth.junk import junk_pile
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import of_epoch

ANATOMY = Card("Anatomy", 4, "yellow", "leaf leaf leaf -")


@ANATOMY.supremacy(
    "Recycle an Influence card. If you do, recycle an Active card of the same epoch. If that goes "
    "too, junk pile 4."
)
def anatomy(target: Player, activator: Player) -> None:
    for card in target.must("recycle", target.influence):
        if target.must("recycle", of_epoch(card.epoch, target.active_cards())):
            junk_pile(target, 4)


COLONIALISM = Card("Colonialism", 4, "red", "- factory lightbulb factory")


@COLONIALISM.cooperative(
    "Draw and archive from epoch 3. If it is green, junk pile 5. Go again whenever that card has a "
    "crown."
)
def colonialism(you: Player) -> None:
    while True:
        card = you.draw_and_archive(3)
        if card.color == "green":
            junk_pile(you, 5)
        if not card.bears("crown"):
            return


PERSPECTIVE = Card("Perspective", 4, "yellow", "- lightbulb lightbulb leaf")


@PERSPECTIVE.cooperative(
    "You may recycle a hand card. If you do, score a hand card for each of your stacks that shows "
    "a lightbulb."
)
def perspective(you: Player) -> None:
    if you.may("recycle", you.hand):
        you.must("score", you.hand, you.stacks_showing("lightbulb"))


REFORMATION = Card("Reformation", 4, "purple", "leaf leaf - leaf")
REFORMATION.keep_dogma(third.REFORMATION, 2)


@REFORMATION.cooperative(
    "You may archive one hand card for each of your splayed stacks: that many or none."
)
def reformation(you: Player) -> None:
    count = len(you.splayed_colors())
    if count and you.may("archive", you.hand):
        you.must("archive", you.hand, count - 1)
