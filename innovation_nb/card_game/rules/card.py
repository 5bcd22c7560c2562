"""A card: its printed data and its dogmas."""

from __future__ import annotations

from collections.abc import Callable
from fnmatch import fnmatch
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, Final

from innovation_nb.card_game.rules import house_rules
from innovation_nb.card_game.rules.editions import EDITIONS, LAST_EPOCH, MOST_PLAYERS
from innovation_nb.card_game.rules.icons import (
    ALL_ICONS,
    ALL_SPLAYS,
    BONUSES,
    COLOR_INDEX,
    ICON_SHIFT,
    SYMBOLS,
    UNCOVERED,
    UNCOVERED_OF_SIX,
    pack,
    pack_marks,
)
from innovation_nb.card_game.rules.places import SETS, UNDER, Back, back_of, place_of
from innovation_nb.card_game.rules.proofs import Proof, Trait
from innovation_nb.card_game.rules.services import SERVICES
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Component, Rule
from innovation_nb.core.validation import Fixed, plain_name, shown, whole_number, words

if TYPE_CHECKING:
    from innovation_nb.core.display.picture import Picture


_OPEN_VERBS: Final = [
    *["play", "activate", "archive", "reveal", "take"],
    *["resolve", "endorse", "promote", "borrow", "pick"],
]
_SECRET_VERBS: Final = [
    *["recycle", "score", "give", "keep", "stack"],
    *["deal", "foreshadow", "junk", "dominate", "restore"],
]
_SET_WORDS: Final = words("a set", SETS)
_place_names: Final[dict[str, list[list[str]]]] = {}
type Effect = Callable[..., None]


class Dogma(Rule):
    """One paragraph of a card, or its echo. One with targets takes the target and the activator."""

    def __init__(
        self, card: Card, kind: str, text: str, edition: str, effect: Callable[..., None]
    ) -> None:
        super().__init__(card.name, text)
        self.card = card
        self.kind = kind
        self.is_supremacy = kind == "supremacy"
        self.has_targets = kind in ("supremacy", "compel")
        self.edition = edition  # empty if it is in all
        self.written = effect  # as its author wrote it; a house rule runs inside a guard
        self.effect = house_rules.guarded(card.name, kind, effect)
        self.sealed = True

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "sealed", False):
            raise AttributeError(self.card.refusal())
        object.__setattr__(self, name, value)

    def rulings(self) -> list[str]:
        return self.card.rulings()

    def __reduce__(self) -> tuple[Any, ...]:
        return _dogma, (self.card, self.card.all_dogmas.index(self))


def _dogma(card: Card, index: int) -> Dogma:
    return card.all_dogmas[index]


class Card(Component):
    """`icons` lists the slots top left, bottom left, middle and right, with "-" for the picture.

    A City has two more, top middle and top right. Add a card's dogmas, in order, by decorating
    functions with `supremacy`, `compel` and `cooperative`, and its echo with `echoes`.
    A printed card is sealed, as is any card once a game uses it: change a `variant` instead.
    """

    # The face, which a stand-in for a hidden card lacks. Compiled, only these can be deleted.
    __deletable__ = [  # noqa: RUF012
        "all_dogmas", "back", "bonuses", "color", "color_index", "dogmas",
        "echo", "epoch", "featured_icon", "featured_shift", "icons", "in_zone", "is_relic", "marks",
        "marks_when_covered", "packed", "packed_when_covered", "picture_slot", "places", "search",
        "set", "traits", "activate_move", "moves", "opening_move", "play_move", "sort_key",
        "dogmas_by_edition", "top_bonus", "bonuses_when_covered", "when_shown", "endorse_move",
    ]  # fmt: skip
    # Those that play reads most. Uncompiled, attributes get slower once a dictionary has thirty.
    __slots__ = (
        "activate_move", "alone", "back", "color", "color_index", "dogmas_by_edition", "epoch",
        "featured_icon", "featured_shift", "in_zone", "is_named", "is_relic", "marks",
        "marks_when_covered", "moves", "name", "off_zone", "packed", "packed_when_covered",
        "places", "play_move", "proof", "proof_from_top", "set", "sort_key", "top_bonus", "traits",
        "twin", "when_shown",
    )  # fmt: skip

    def __init__(self, name: Any, epoch: Any, color: Any, icons: Any, set: Any = "base") -> None:
        # Compiled, narrower types would be refused before these checks could say why.
        name = plain_name(name, "A card's name")
        super().__init__("card", name, name, "")
        self.epoch: int = whole_number(epoch, f"{name}'s epoch", 1, LAST_EPOCH)
        is_exact = isinstance(color, str) and color in COLOR_INDEX
        self.color: str = str(color) if is_exact else _read("color", color, f"{name}'s color")
        self.set: str = _SET_WORDS.read(set, f"{name}'s set")
        self.back: Back = back_of(self.set, self.epoch)
        slots = _read_slots(name, icons, 6 if self.set == "cities" else 4)
        self.icons: tuple[str | None, ...] = tuple(slots)
        self.featured_icon: str = _featured_icon(name, slots)
        self.bonuses: tuple[int, ...] = tuple(_bonuses(slots))
        self.search: str = (slots[4] or "") if len(slots) > 4 and slots[4] in ICON_SHIFT else ""
        self.picture_slot: int = slots.index(None)
        self.all_dogmas: tuple[Dogma, ...] = ()
        self.dogmas: dict[str, tuple[Dogma, ...]] = Fixed(dict.fromkeys(EDITIONS, ()))
        self.echo: Dogma | None = None
        self.is_relic = False
        self.twin: Card | None = None  # the same card with its other epoch
        self.in_zone: Card = self
        self.off_zone: Card = self
        self.alone: list[Card] = [self]  # to add to other lists; made once, and never changed
        self.printed_in = ""  # the folder of cards/, unless it is a house rule
        self.edition = "first"  # the earliest that has it
        # The same facts, in the forms that the engine's inner loops use.
        self.traits = frozenset(
            [self.color, f"card:{name}", *[slot.partition("_")[0] for slot in slots if slot]]
        )
        self.color_index: int = COLOR_INDEX[self.color]
        self.featured_shift: int = ICON_SHIFT.get(self.featured_icon, 0)
        covered = [[slots[index] for index in self.bared(splay)] for splay in ALL_SPLAYS]
        self.dogmas_by_edition = list(self.dogmas.values())
        self.packed = pack(slots)
        self.packed_when_covered = [pack(each) for each in covered]
        self.marks = pack_marks(slots)
        self.marks_when_covered = [pack_marks(each) for each in covered]
        self.top_bonus = max(self.bonuses, default=0)
        self.bonuses_when_covered = [_bonuses(each) for each in covered]
        self.places = _names_of_places(self.back, self.color)
        self.proof = Proof(self.back, None, False, False)
        self.proof_from_top = Proof(self.back, None, True, False)
        self.when_shown = Trait(frozenset([f"card:{name}"]))
        self.sort_key = f"{self.epoch:02}{SETS.index(self.set)} {name}"
        self.moves: dict[str, Move] = {verb: self._move(verb, "") for verb in _OPEN_VERBS}
        for verb in _SECRET_VERBS:
            self.moves[verb] = self._move(verb, f"{verb} a card")
        self.play_move = self.moves["play"]
        self.activate_move = self.moves["activate"]
        self.endorse_move = self.moves["endorse"]
        self.opening_move = self._move("play", "choose an opening card")
        self.is_named = True  # but not the stand-in for an unseen card of a real game
        self.sealed = False

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, "sealed", False):
            raise AttributeError(self.refusal())
        object.__setattr__(self, name, value)

    def _move(self, verb: str, public: str) -> Move:
        return Move(f"{verb} {self.name}", verb, self, 0, f"card:{self.name}", public)

    def seal(self) -> None:
        """Refuse all changes from now on, since games replay their history with this card."""
        if not self.sealed:
            self.sealed = True

    def print_in(self, folder: str, edition: str) -> None:
        for side in [self] if self.twin is None else [self, self.twin]:
            side.printed_in, side.edition = folder, edition
            side.seal()

    def change_epoch_in_zone(self, epoch: int) -> None:
        """In a Zone the card is then its twin, so that every rule reads the epoch that counts."""
        twin = Card(self.name, epoch, self.color, self.typed_slots(), self.set)
        twin.back, twin.places = self.back, self.places
        twin.proof, twin.proof_from_top = self.proof, self.proof_from_top
        twin.twin = twin.off_zone = self
        self.twin = self.in_zone = twin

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

        `dogmas` are those to keep: "all", "none", those of one kind, or their numbers from 1.
        """
        card = Card(
            self.name if name is None else name,
            self.epoch if epoch is None else epoch,
            self.color if color is None else color,
            self.typed_slots() if icons is None else icons,
            self.set,
        )
        card.is_relic, card.edition = self.is_relic and name is None, self.edition
        for dogma, edition in house_rules.kept_dogmas(self, dogmas):
            card.add_dogma(dogma.kind, dogma.text, edition, dogma.written)
        return card

    # Dogmas. `text` is what the card says.

    def supremacy[F: Effect](self, text: object, edition: str = "") -> Callable[[F], F]:
        """Decorates a function of (target, activator), for opponents with fewer icons."""
        return self._adder("supremacy", text, edition)

    def compel[F: Effect](self, text: object, edition: str = "") -> Callable[[F], F]:
        """Decorates a function of (target, activator), for opponents with as many icons or more."""
        return self._adder("compel", text, edition)

    def cooperative[F: Effect](self, text: object, edition: str = "") -> Callable[[F], F]:
        """Decorates a function of (you)."""
        return self._adder("cooperative", text, edition)

    def echoes[F: Effect](self, text: object) -> Callable[[F], F]:
        """Decorates a function of (you): what the card's echo slot does."""
        return self._adder("echo", text, "")

    def keep_dogma(self, earlier: Card, number: int) -> None:
        """Take over a dogma, counted from 1, from the card's third edition."""
        dogma = earlier.dogmas["third"][number - 1]
        self.add_dogma(dogma.kind, dogma.text, "", dogma.written)

    def _adder[F: Effect](self, kind: str, text: object, edition: str) -> Callable[[F], F]:
        wording = house_rules.dogma_text(kind, text)
        if edition and edition not in EDITIONS:
            edition = _read("edition", edition, "edition")

        def add(effect: F) -> F:
            self.add_dogma(kind, wording, edition, effect)
            return effect

        return add

    def add_dogma(self, kind: str, text: str, edition: str, effect: Callable[..., None]) -> None:
        if self.sealed:
            raise ValueError(self.refusal())
        # Running a cell again replaces its dogma, rather than adding it twice.
        dogma = Dogma(self, kind, text, edition, effect)
        self.all_dogmas = house_rules.with_dogma(self.all_dogmas, dogma)
        if kind == "echo":
            self.echo = dogma
        own = [each for each in self.all_dogmas if each.kind != "echo"]
        read_as = {name: name for name in EDITIONS}
        if all(each.edition != "fourth" for each in own):
            read_as["fourth"] = "third"
        self.dogmas = Fixed(
            {e: tuple([d for d in own if d.edition in ("", read_as[e])]) for e in EDITIONS}
        )
        self.dogmas_by_edition = list(self.dogmas.values())
        self.text = self.text_in("first")

    # Looking at it.

    def bears(self, icon: str) -> bool:
        return self.packed >> ICON_SHIFT[icon] & 7 != 0

    def count(self, icon: str) -> int:
        return self.packed >> ICON_SHIFT[icon] & 7

    def bared(self, splay: str) -> list[int]:
        """The slots that it shows as a covered card."""
        return (UNCOVERED if len(self.icons) == 4 else UNCOVERED_OF_SIX)[splay]

    def has_targets(self, edition: str) -> bool:
        """Has it a supremacy or compel dogma?"""
        return any(dogma.has_targets for dogma in self.dogmas[edition])

    def text_in(self, edition: str) -> str:
        dogmas = [*([] if self.echo is None else [self.echo]), *self.dogmas[edition]]
        return "\n".join([f"{dogma.kind.capitalize()}: {dogma.text}" for dogma in dogmas])

    def typed_slots(self) -> str:
        return " ".join([icon or "-" for icon in self.icons])

    def summary(self) -> str:
        texts = [f"{d.edition} {d.kind}: {d.text}".lstrip() for d in self.all_dogmas]
        return "; ".join([f"{self.back}, {self.color}", self.typed_slots(), *texts])

    def rulings(self) -> list[str]:
        return SERVICES.rulings(self)

    def code(self) -> str:
        return SERVICES.code(self)

    def picture(self, edition: Any = None) -> Picture:
        return SERVICES.picture(self, self.edition if edition is None else edition)

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def __repr__(self) -> str:
        slots = ", ".join([icon or "-" for icon in self.icons])
        return f"{self.name} ({self.back}, {self.color}; {slots})\n{self.text}".rstrip()

    def __reduce__(self) -> tuple[Any, ...]:
        if self.printed_in:
            return _printed_card, (self.printed_in, self.name, self is self.in_zone)
        face = (self.name, self.epoch, self.color, self.typed_slots(), self.set)
        dogmas = [(d.kind, d.text, d.edition, d.written) for d in self.all_dogmas]
        return _house_card, (face, dogmas, self.is_relic)


def _printed_card(folder: str, name: str, in_zone: bool) -> Card:
    card = next(card for card in card_set(folder).cards if card.name == name)
    return card.in_zone if in_zone else card


def _house_card(face: tuple[Any, ...], dogmas: list[tuple[Any, ...]], is_relic: bool) -> Card:
    card = Card(*face)
    card.is_relic = is_relic
    for dogma in dogmas:
        card.add_dogma(*dogma)
    return card


def cards_in(package: str, *patterns: str) -> list[Card]:
    """The cards that those modules of a package define whose names fit, such as "epoch_*"."""
    names = [module.name for module in iter_modules(import_module(package).__path__)]
    names.sort(key=lambda name: (len(name), name))  # so 10 follows 9
    modules = [import_module(f"{package}.{n}") for p in patterns for n in names if fnmatch(n, p)]
    found = [each for module in modules for each in vars(module).values() if isinstance(each, Card)]
    return [card for card in dict.fromkeys(found) if not card.printed_in]


def _read(kind: str, typed: Any, entry: str) -> str:
    return SERVICES.read_word(kind, typed, entry)


def _read_slots(name: str, icons: Any, count: int) -> list[str | None]:
    typed = icons.replace(",", " ").split() if isinstance(icons, str) else []
    if len(typed) != count or typed.count("-") != 1:
        example = "castle crown - castle" if count == 4 else "leaf leaf crown leaf plus -"
        raise BadPosition(
            f"{name} needs {'three' if count == 4 else 'five'} icons and one '-' for its blank "
            f"slot, such as '{example}', not {shown(icons)}."
        )
    exact = [*ALL_ICONS, *SYMBOLS]
    return [
        None if word == "-" else word if word in exact else _read("icon", word, f"{name}'s icons")
        for word in typed
    ]


def _featured_icon(name: str, slots: list[str | None]) -> str:
    most = max([slots.count(icon) for icon in ALL_ICONS])
    commonest = [icon for icon in ALL_ICONS if slots.count(icon) == most]
    if most and len(commonest) > 1:
        raise BadPosition(
            f"{name} needs a featured icon: one icon that fills more slots than any other."
        )
    return commonest[0] if most else ""


def _bonuses(slots: list[str | None]) -> list[int]:
    return [BONUSES[slot] for slot in slots if slot is not None and slot in BONUSES]


def _names_of_places(back: Back, color: str) -> list[list[str]]:
    """How events name the places of such a card, by seat and kind of place."""
    key = f"{back.key} {color}"
    if key not in _place_names:
        _place_names[key] = [
            [place_of(kind, seat, back, color).name for kind in range(UNDER + 1)]
            for seat in range(MOST_PLAYERS)
        ]
    return _place_names[key]
