"""The 105 printed cards. A supremacy dogma's text speaks to the target."""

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
from innovation_nb.card_game.rules.card import Card
from innovation_nb.core.validation import Names

_EPOCHS = [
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
]
ALIASES = {"Wheel": "The Wheel", "Pirate Code": "The Pirate Code", "Internet": "The Internet"}
CARDS = Names(
    "a card",
    {card.name: card for file in _EPOCHS for card in vars(file).values() if isinstance(card, Card)},
    ALIASES,
)
for _card in CARDS.values():
    _card.seal()
