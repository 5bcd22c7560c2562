"""Colors, icons, slots and splays, and counts of icons packed into one integer."""

from typing import Final

COLORS: Final = ["red", "yellow", "green", "blue", "purple"]
# Those of every edition, and then all that some edition or expansion has.
ICONS: Final = ["crown", "leaf", "lightbulb", "castle", "factory", "clock"]
SLOTS: Final = ["top_left", "bottom_left", "bottom_middle", "bottom_right"]
SPLAYS: Final = ["none", "left", "right", "up"]
ALL_ICONS: Final = [*ICONS, "avatar"]
ALL_SLOTS: Final = [*SLOTS, "top_middle", "top_right"]
ALL_SPLAYS: Final = [*SPLAYS, "aslant"]

# What a slot can hold besides an icon or the card's picture.
BONUSES: Final = {f"bonus_{value}": value for value in range(1, 12)}
SYMBOLS: Final = [*BONUSES, "echo", "plus", "left", "right", "up", "flag", "fountain", "blank"]

# The slots that a covered card shows. A left splay slides the upper cards left, baring the right.
UNCOVERED: Final[dict[str, list[int]]] = {
    "none": [],
    "left": [3],
    "right": [0, 1],
    "up": [1, 2, 3],
    "aslant": [0, 1, 2, 3],
}
UNCOVERED_OF_SIX: Final = {**UNCOVERED, "left": [3, 5]}

COLOR_INDEX: Final = {color: index for index, color in enumerate(COLORS)}
SPLAY_INDEX: Final = {splay: index for index, splay in enumerate(ALL_SPLAYS)}
ICON_SHIFT: Final = {icon: 9 * index for index, icon in enumerate(ALL_ICONS)}
ICON_MASK: Final = 511
ONE_OF_EACH: Final = sum([1 << ICON_SHIFT[icon] for icon in ICONS])
_HIGH_BITS: Final = ONE_OF_EACH << 8

# Marks are the other things that a stack shows and that rules count. They are packed likewise,
# above its best bonus, and with the rare ones last: Python is quickest below 30 bits.
BEST_BONUS: Final = 63  # as a mask
MARK_SHIFT: Final = {"bonus": 6, "echo": 15, "picture": 24, "flag": 33, "fountain": 42}

_PLURALS: Final = {"leaf": "leaves", "factory": "factories"}


def pack(slots: list[str | None]) -> int:
    return sum([1 << ICON_SHIFT[slot] for slot in slots if slot is not None and slot in ICON_SHIFT])


def pack_marks(slots: list[str | None]) -> int:
    marks = ["picture" if slot is None else slot.partition("_")[0] for slot in slots]
    return sum([1 << MARK_SHIFT[mark] for mark in marks if mark in MARK_SHIFT])


def reaching(packed: int, least: int) -> int:
    """One of each icon whose count is at least that in `least`. All three are packed."""
    return (((packed | _HIGH_BITS) - least | packed) & _HIGH_BITS) >> 8


def unpack(packed: int, icons: list[str] | tuple[str, ...] = ICONS) -> dict[str, int]:
    return {icon: packed >> ICON_SHIFT[icon] & ICON_MASK for icon in icons}


def plural(icon: str) -> str:
    return _PLURALS.get(icon, icon + "s")
