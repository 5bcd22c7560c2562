"""A card: its printed data and its dogmas."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final, TypeVar

from innovation_nb.card_game.rules import house_rules
from innovation_nb.card_game.rules.icons import COLOR_INDEX, ICON_SHIFT, SPLAYS, UNCOVERED, pack
from innovation_nb.card_game.words import card_details as reference
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, EDITION_WORDS
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Component, Rule
from innovation_nb.core.validation import Fixed, plain_name, whole_number

if TYPE_CHECKING:
    from innovation_nb.core.display.picture import Picture

Effect = TypeVar("Effect", bound=Callable[..., None])

_OPEN_VERBS: Final = ["play", "activate", "archive", "reveal", "take", "resolve"]
_SECRET_VERBS: Final = ["recycle", "score", "give", "keep", "stack", "deal"]


class Dogma(Rule):
    """One paragraph of a card. A supremacy effect takes the target and the activator."""

    def __init__(
        self, card: Card, kind: str, text: str, edition: str, effect: Callable[..., None]
    ) -> None:
        super().__init__(card.name, text)
        self.card = card
        self.kind = kind
        self.is_supremacy = kind == "supremacy"
        self.edition = edition  # empty if it is in both
        self.written = effect  # as its author wrote it; a house rule runs inside a guard
        self.effect = house_rules.guarded(card.name, kind, effect)
        self.sealed = True

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "sealed", False):
            raise AttributeError(self.card.refusal())
        super().__setattr__(name, value)

    def rulings(self) -> list[str]:
        return self.card.rulings()

    def __reduce__(self) -> tuple[Any, ...]:
        return _dogma, (self.card, self.card.all_dogmas.index(self))


def _dogma(card: Card, index: int) -> Dogma:
    return card.all_dogmas[index]


class Card(Component):
    """`icons` lists the slots top left, bottom left, middle and right, with "-" for the blank.

    Add its dogmas, in order, by decorating functions with `supremacy` and `cooperative`.
    A printed card is sealed, as is any card once a game uses it: change a `variant` instead.
    """

    # The face, which a stand-in for a hidden card lacks. Compiled, only these can be deleted.
    __deletable__ = [  # noqa: RUF012
        "all_dogmas",
        "color",
        "color_index",
        "dogmas",
        "featured_icon",
        "featured_shift",
        "icons",
        "packed",
        "packed_when_covered",
    ]

    def __init__(self, name: Any, epoch: Any, color: Any, icons: Any) -> None:
        # Compiled, narrower types would be refused before these checks could say why.
        name = plain_name(name, "A card's name")
        super().__init__("card", name, name, "")
        self.epoch: int = whole_number(epoch, f"{name}'s epoch", 1, 10)
        self.color: str = COLOR_WORDS.read(color, f"{name}'s color")
        self.icons: tuple[str | None, ...] = reference.read_slots(name, icons)
        self.featured_icon: str = reference.featured_icon(name, self.icons)
        self.all_dogmas: tuple[Dogma, ...] = ()
        self.dogmas: dict[str, tuple[Dogma, ...]] = Fixed(first=(), third=())
        # The same facts, in the forms that the engine's inner loops use.
        self.color_index: int = COLOR_INDEX[self.color]
        self.featured_shift: int = ICON_SHIFT[self.featured_icon]
        self.packed = pack(list(self.icons))
        self.packed_when_covered = [pack([self.icons[i] for i in UNCOVERED[s]]) for s in SPLAYS]
        self.places = [_places(seat, self.epoch, self.color) for seat in range(4)]
        self.sort_key = f"{self.epoch:02} {name}"
        self.moves: dict[str, Move] = {verb: self._move(verb, "") for verb in _OPEN_VERBS}
        for verb in _SECRET_VERBS:
            self.moves[verb] = self._move(verb, f"{verb} a card")
        self.play_move = self.moves["play"]
        self.activate_move = self.moves["activate"]
        self.opening_move = self._move("play", "choose an opening card")
        self.is_named = True  # but not the stand-in for an unseen card of a real game
        self.sealed = False

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "sealed", False):
            raise AttributeError(self.refusal())
        super().__setattr__(name, value)

    def seal(self) -> None:
        """Refuse all changes from now on, since games replay their history with this card."""
        if not self.sealed:
            self.sealed = True

    def variant(
        self,
        name: Any = None,
        *,
        epoch: Any = None,
        color: Any = None,
        icons: Any = None,
        dogmas: Any = "all",
    ) -> Card:
        """A copy to change. Under the same name it replaces this card; under another it joins.

        `dogmas` are those to keep: "all", "none", "supremacy", "cooperative", or numbers from 1.
        """
        card = Card(
            self.name if name is None else name,
            self.epoch if epoch is None else epoch,
            self.color if color is None else color,
            reference.typed_slots(self) if icons is None else icons,
        )
        for dogma, edition in house_rules.kept_dogmas(self, dogmas):
            card.add_dogma(dogma.kind, dogma.text, edition, dogma.written)
        return card

    def _move(self, verb: str, public: str) -> Move:
        return Move(f"{verb} {self.name}", verb, self, 0, f"card:{self.name}", public)

    def supremacy(self, text: object, edition: str = "") -> Callable[[Effect], Effect]:
        """Decorates a function of (target, activator). `text` is what the card says."""
        return self._adder("supremacy", text, edition)

    def cooperative(self, text: object, edition: str = "") -> Callable[[Effect], Effect]:
        """Decorates a function of (you). `text` is what the card says."""
        return self._adder("cooperative", text, edition)

    def _adder(self, kind: str, text: object, edition: str) -> Callable[[Effect], Effect]:
        words = house_rules.dogma_text(kind, text)

        def add(effect: Effect) -> Effect:
            self.add_dogma(kind, words, edition and EDITION_WORDS.read(edition, "edition"), effect)
            return effect

        return add

    def add_dogma(self, kind: str, text: str, edition: str, effect: Callable[..., None]) -> None:
        if self.sealed:
            raise ValueError(self.refusal())
        # Running a cell again replaces its dogma, rather than adding it twice.
        dogma = Dogma(self, kind, text, edition, effect)
        self.all_dogmas = house_rules.with_dogma(self.all_dogmas, dogma)
        self.dogmas = Fixed(
            {e: tuple([d for d in self.all_dogmas if d.edition in ("", e)]) for e in self.dogmas}
        )
        self.text = self.text_in("first")

    def text_in(self, edition: str) -> str:
        return "\n".join([f"{d.kind.capitalize()}: {d.text}" for d in self.dogmas[edition]])

    def bears(self, icon: str) -> bool:
        return self.packed >> ICON_SHIFT[icon] & 3 != 0

    def rulings(self) -> list[str]:
        return reference.rulings(self)

    def summary(self) -> str:
        texts = [f"{d.edition} {d.kind}: {d.text}".lstrip() for d in self.all_dogmas]
        return "; ".join([f"epoch {self.epoch}, {self.color}", reference.typed_slots(self), *texts])

    def code(self) -> str:
        return reference.code(self)

    def picture(self, edition: Any = "first") -> Picture:
        return reference.picture(self, edition)

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def __repr__(self) -> str:
        slots = ", ".join([icon or "-" for icon in self.icons])
        return f"{self.name} (epoch {self.epoch}, {self.color}; {slots})\n{self.text}"

    def __reduce__(self) -> tuple[Any, ...]:
        return reference.reduce(self)


def _places(seat: int, epoch: int, color: str) -> list[str]:
    """How events name a card's pile, and a seat's hand, Influence pile, stack top and bottom."""
    stack = f"{seat}.zone.{color}"
    return [f"deck.{epoch}", f"{seat}.hand", f"{seat}.influence", stack, stack]


def bears(icon: str) -> Callable[[Card], bool]:
    return lambda card: card.bears(icon)


def bearing(icon: str, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.bears(icon)]


def lacking(icon: str, cards: list[Card]) -> list[Card]:
    return [card for card in cards if not card.bears(icon)]


def other_than(color: str, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.color != color]


def of_epoch(epoch: int, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.epoch == epoch]


def top_epoch(cards: list[Card]) -> int:
    """The highest epoch among the cards; 0 if there are none."""
    top = 0
    for card in cards:
        if card.epoch > top:
            top = card.epoch
    return top


def highest(cards: list[Card]) -> list[Card]:
    """All the cards tied for the highest epoch."""
    return of_epoch(top_epoch(cards), cards)


def lowest(cards: list[Card]) -> list[Card]:
    """All the cards tied for the lowest epoch."""
    bottom = 10
    for card in cards:
        if card.epoch < bottom:
            bottom = card.epoch
    return of_epoch(bottom, cards)


def different_epochs(cards: list[Card]) -> int:
    return len({card.epoch for card in cards})


def _sort_key(card: Card) -> str:
    return card.sort_key


def in_order(cards: list[Card]) -> list[Card]:
    """By epoch and name. The order in which a hand was gathered is its owner's secret."""
    return sorted(cards, key=_sort_key) if len(cards) > 1 else cards.copy()
