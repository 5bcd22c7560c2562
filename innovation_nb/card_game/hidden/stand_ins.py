"""Stand-ins for the cards of a real game that nobody has named. They have a back and no face."""

from typing import Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import BACKS, SETS, Back

_stand_ins: Final[dict[Back, list[Card]]] = {back: [] for back in BACKS.values()}


def is_unknown(card: Card) -> bool:
    return not card.is_named


def with_back(back: Back, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.back is back]


def first_unknown(back: Back, cards: list[Card]) -> Card:
    return next(card for card in cards if card.back is back and is_unknown(card))


def stand_in(back: Back, number: int = 0) -> Card:
    made = _stand_ins[back]
    while len(made) <= number:
        slots = "crown " * (5 if back.set == "cities" else 3) + "-"
        card = Card(f"an {back} card", back.epoch, "red", slots, back.set)
        card.color, card.packed, card.search, card.featured_icon = "", 0, "", ""
        card.sort_key = f"{back.epoch:02}{SETS.index(back.set)}~"  # after the named ones
        card.is_named, card.traits = False, frozenset()
        card.seal()
        made.append(card)
    return made[number]
