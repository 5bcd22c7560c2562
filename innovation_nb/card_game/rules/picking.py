"""Picking cards out of a list."""

from operator import attrgetter
from typing import Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import ICON_MASK, ICON_SHIFT
from innovation_nb.card_game.rules.proofs import Test, Trait

_SORT_KEY: Final = attrgetter("sort_key")


def bearing(icon: str, cards: list[Card]) -> list[Card]:
    shift = ICON_SHIFT[icon]
    return [card for card in cards if card.packed >> shift & ICON_MASK]


def lacking(icon: str, cards: list[Card]) -> list[Card]:
    shift = ICON_SHIFT[icon]
    return [card for card in cards if not card.packed >> shift & ICON_MASK]


def of_color(color: str, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.color == color]


def other_than(color: str, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.color != color]


def of_epoch(epoch: int, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.epoch == epoch]


def passing(test: Test, cards: list[Card]) -> list[Card]:
    if isinstance(test, Trait):  # its method is far quicker than calling it
        return [card for card in cards if test.fits(card)]
    return [card for card in cards if test(card)]


def is_among(card: Card, cards: list[Card]) -> bool:
    for each in cards:  # noqa: SIM110  # compiled, this is far quicker than `in`
        if each is card:
            return True
    return False


def without(card: Card, cards: list[Card]) -> list[Card]:
    index = 0
    for each in cards:  # compiled, this is far quicker than `remove`
        if each is card:
            rest = cards.copy()
            rest.pop(index)
            return rest
        index += 1  # noqa: SIM113
    raise ValueError(f"{card.name} is not among those cards.")


def top_epoch(cards: list[Card]) -> int:
    """The highest epoch among the cards; 0 if there are none."""
    top = 0
    for card in cards:
        if card.epoch > top:
            top = card.epoch
    return top


def bottom_epoch(cards: list[Card]) -> int:
    """The lowest epoch among the cards; 0 if there are none."""
    bottom = 0
    for card in cards:
        if card.epoch < bottom or not bottom:
            bottom = card.epoch
    return bottom


def highest(cards: list[Card]) -> list[Card]:
    """All the cards tied for the highest epoch."""
    return of_epoch(top_epoch(cards), cards)


def lowest(cards: list[Card]) -> list[Card]:
    """All the cards tied for the lowest epoch."""
    return of_epoch(bottom_epoch(cards), cards)


def epochs_of(cards: list[Card]) -> list[int]:
    """The different epochs among the cards, lowest first."""
    return sorted({card.epoch for card in cards})


def different_epochs(cards: list[Card]) -> int:
    return len({card.epoch for card in cards})


def in_order(cards: list[Card]) -> list[Card]:
    """By back and name. The order in which a hand was gathered is its owner's secret."""
    return sorted(cards, key=_SORT_KEY) if len(cards) > 1 else cards.copy()


def first_in_order(cards: list[Card]) -> Card:
    first = cards[0]
    for card in cards:
        if card.sort_key < first.sort_key:
            first = card
    return first
