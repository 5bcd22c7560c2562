"""The cards of epoch 1 that are new or changed in the fourth edition."""

from innovation_nb.card_game.cards.base import epoch_1 as third
from innovation_nb.card_game.cards.base.domains import TECHNOLOGY
from innovation_nb.card_game.cards.fourth.junk import junk_epoch_card
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.proofs import bears

ARCHERY = Card("Archery", 1, "red", "castle lightbulb - castle")
ARCHERY.keep_dogma(third.ARCHERY, 1)


@ARCHERY.cooperative("Junk an available epoch card of epoch 1 or 2.")
def archery(you: Player) -> None:
    junk_epoch_card(you, [1, 2])


MASONRY = Card("Masonry", 1, "yellow", "castle - castle castle")


@MASONRY.cooperative("You may play any number of hand cards with a castle.")
def masonry_play(you: Player) -> None:
    you.may("play", you.hand, up_to=ALL, only=bears("castle"))


@MASONRY.cooperative("If your red stack has exactly 3 cards, dominate Technology.")
def masonry_domain(you: Player) -> None:
    if len(you.stack("red")) == 3:
        you.dominate(TECHNOLOGY)
