"""Artifacts of History, for the third edition."""

from innovation_nb.card_game.cards.artifacts import (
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
    relics,
)
from innovation_nb.card_game.cards.artifacts.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

_CARDS = cards_in(
    *(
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
        relics,
    )
)
SET = CardSet("artifacts", "third", _CARDS, DOMAINS, RULES, HOOKS)
