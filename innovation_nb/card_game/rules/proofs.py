"""What onlookers learn of a card that moves, even if they do not see its face."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from innovation_nb.card_game.rules.icons import ALL_ICONS
from innovation_nb.card_game.rules.places import Back

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card

type Test = Callable[[Card], bool]


class Trait:
    """A test of a card's face that the whole table knows: has it any of these words, or none?

    A card's words are in its `traits`. Choosing a card by a Trait proves that it passes.
    """

    def __init__(self, words: frozenset[str], wanted: bool = True) -> None:
        self.words = words
        self.wanted = wanted

    def __call__(self, card: Card) -> bool:
        return self.fits(card)

    def fits(self, card: Card) -> bool:
        return self.words.isdisjoint(card.traits) != self.wanted

    def __reduce__(self) -> tuple[Any, ...]:
        return Trait, (self.words, self.wanted)


class Proof:
    """A card's back, a trait if it must have one, and the end of the pile or stack that it left."""

    __slots__ = ("back", "from_bottom", "from_top", "trait")

    def __init__(self, back: Back, trait: Trait | None, from_top: bool, from_bottom: bool) -> None:
        self.back = back
        self.trait = trait
        self.from_top = from_top
        self.from_bottom = from_bottom

    def __reduce__(self) -> tuple[Any, ...]:
        return Proof, (self.back, self.trait, self.from_top, self.from_bottom)


_BEARS: Final = {icon: Trait(frozenset([icon])) for icon in [*ALL_ICONS, "bonus"]}


def bears(icon: str) -> Trait:
    return _BEARS[icon]


def lacks(icon: str) -> Trait:
    return Trait(_BEARS[icon].words, False)


def has_any(words: list[str]) -> Trait:
    """Of one of these colors, or bearing one of these icons."""
    return Trait(frozenset(words))


def is_one_of(cards: list[Card]) -> Trait:
    return Trait(frozenset([f"card:{card.name}" for card in cards]))


# Clues are what the table knows of cards that an action has shown or chosen and not yet moved.
# Like a list of cards, a dict of them is replaced and never changed.


def after_showing(clues: dict[Card, Trait], cards: list[Card]) -> dict[Card, Trait]:
    clues = clues.copy()
    for card in cards:
        if card.is_named:
            clues[card] = card.when_shown
    return clues


def after_mixing(clues: dict[Card, Trait], cards: list[Card]) -> dict[Card, Trait]:
    """These cards can no longer be told apart, so only what holds for any of them is known."""
    rest = clues.copy()
    for card in cards:
        if card in rest:
            del rest[card]
    words: set[str] = set()
    for card in cards:
        if card not in clues or not clues[card].wanted:
            return rest
        words.update(clues[card].words)
    any_of_them = Trait(frozenset(words))
    return {**rest, **dict.fromkeys(cards, any_of_them)}
