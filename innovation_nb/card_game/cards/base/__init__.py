"""The 105 cards of the first and third editions."""

from innovation_nb.card_game.cards.base import (
    epoch_1,
    epoch_2,
    epoch_3,
    epoch_4,
    epoch_5,
    epoch_6,
    epoch_7,
    epoch_8,
    epoch_9,
    epoch_10,
)
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.sets import CardSet

_CARDS = cards_in(
    *(epoch_1, epoch_2, epoch_3, epoch_4, epoch_5, epoch_6, epoch_7, epoch_8, epoch_9, epoch_10)
)
SET = CardSet("base", "first", _CARDS, DOMAINS, [])
