"""The backs of cards, and the places where cards lie."""

from typing import Any, Final

from innovation_nb.card_game.rules.editions import EXPANSIONS, LAST_EPOCH, MOST_PLAYERS
from innovation_nb.card_game.rules.icons import COLORS

# The kinds of place. ZONE is the top of a stack, and UNDER the rest of it.
DECK: Final = 0
HAND: Final = 1
INFLUENCE: Final = 2
FORECAST: Final = 3
DISPLAY: Final = 4
DOMINATIONS: Final = 5
AVAILABLE: Final = 6
GONE: Final = 7
RELICS: Final = 8
ASIDE: Final = 9
ZONE: Final = 10
UNDER: Final = 11

NO_SEAT: Final = -1
SETS: Final = ("base", *EXPANSIONS, "figures")  # one relic belongs to the last


class Back:
    """What a face-down card shows. There is a pile for each, at `index` in the state's piles."""

    __slots__ = ("epoch", "index", "key", "set", "words", "written")

    def __init__(self, of_set: str, epoch: int) -> None:
        self.set = of_set
        self.epoch = epoch
        self.index = SETS.index(of_set) * (LAST_EPOCH + 1) + epoch
        self.key = str(epoch) if of_set == "base" else f"{of_set}.{epoch}"
        self.written: int | str = epoch if of_set == "base" else self.key  # in a position
        self.words = f"epoch {epoch}" + ("" if of_set == "base" else f" {of_set.capitalize()}")

    def __str__(self) -> str:
        return self.words

    def __reduce__(self) -> tuple[Any, ...]:
        return back_of, (self.set, self.epoch)


class Place:
    """`name` is how events give it, and `part` how moves and drawings do."""

    __slots__ = ("back", "color", "is_ordered", "kind", "name", "part", "seat")

    def __init__(
        self,
        kind: int,
        name: str,
        part: str,
        seat: int = NO_SEAT,
        color: str = "",
        back: Back | None = None,
    ) -> None:
        self.kind = kind
        self.name = name
        self.part = part
        self.seat = seat
        self.color = color
        self.back = back
        self.is_ordered = kind in (DECK, ZONE)
        PLACES[name] = self

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return place_named, (self.name,)


def back_of(of_set: str, epoch: int) -> Back:
    return _BACKS_BY_SET[of_set][epoch - 1]


def place_named(name: str) -> Place:
    return PLACES[name]


def place_of(kind: int, seat: int, back: Back, color: str) -> Place:
    """Where a card with this back and color lies, in a seat's place of that kind."""
    if kind == DECK:
        return PILES[back]
    if kind >= ZONE:
        return STACKS[seat][color]
    return HELD[seat][kind] if kind in HELD_KINDS.values() else COMMON[kind]


_BACKS_BY_SET: Final = {s: [Back(s, epoch) for epoch in range(1, LAST_EPOCH + 1)] for s in SETS}
BACKS: Final = {back.key: back for backs in _BACKS_BY_SET.values() for back in backs}

PLACES: Final[dict[str, Place]] = {}  # by name
HELD_KINDS: Final = {
    "hand": HAND,
    "influence": INFLUENCE,
    "forecast": FORECAST,
    "display": DISPLAY,
    "dominations": DOMINATIONS,
}
PILES: Final = {b: Place(DECK, f"deck.{b.key}", f"deck:{b.key}", back=b) for b in BACKS.values()}
HELD: Final = [
    {k: Place(k, f"{seat}.{word}", f"{word}:{seat}", seat) for word, k in HELD_KINDS.items()}
    for seat in range(MOST_PLAYERS)
]
STACKS: Final = [
    {c: Place(ZONE, f"{seat}.zone.{c}", f"stack:{seat}.{c}", seat, c) for c in COLORS}
    for seat in range(MOST_PLAYERS)
]
COMMON: Final = {
    AVAILABLE: Place(AVAILABLE, "available", ""),
    GONE: Place(GONE, "discarded", "junk"),
    RELICS: Place(RELICS, "relics", "relics"),
    ASIDE: Place(ASIDE, "aside", ""),
}
