"""Stand-ins for the cards of a real game that nobody has named. They have an epoch and no face."""

from __future__ import annotations

from typing import Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.editions import LAST_EPOCH

_stand_ins: Final[list[list[Card]]] = [[] for _ in range(LAST_EPOCH + 1)]


def is_unknown(card: Card) -> bool:
    return not card.is_named


def stand_in(epoch: int, number: int = 0) -> Card:
    made = _stand_ins[epoch]
    while len(made) <= number:
        card = Card(f"an epoch {epoch} card", epoch, "red", "crown crown crown -")
        card.color, card.packed, card.sort_key = "", 0, f"{epoch:02}~"  # after the named ones
        card.is_named, card.traits = False, frozenset()
        card.seal()
        made.append(card)
    return made[number]
