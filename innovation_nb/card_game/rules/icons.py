"""Colors, icons and splays, and icon counts packed into one integer."""

from __future__ import annotations

from typing import Final

COLORS: Final = ["red", "yellow", "green", "blue", "purple"]
ICONS: Final = ["crown", "leaf", "lightbulb", "castle", "factory", "clock"]
SLOTS: Final = ["top_left", "bottom_left", "bottom_middle", "bottom_right"]
SPLAYS: Final = ["none", "left", "right", "up"]

# The slots that a covered card shows. A left splay slides the upper cards left, baring the right.
UNCOVERED: Final[dict[str, list[int]]] = {"none": [], "left": [3], "right": [0, 1], "up": [1, 2, 3]}

COLOR_INDEX: Final = {color: index for index, color in enumerate(COLORS)}
SPLAY_INDEX: Final = {splay: index for index, splay in enumerate(SPLAYS)}
ICON_SHIFT: Final = {icon: 10 * index for index, icon in enumerate(ICONS)}
ICON_MASK: Final = 1023

_PLURALS: Final = {"leaf": "leaves", "factory": "factories"}


def pack(icons: list[str | None]) -> int:
    return sum(1 << ICON_SHIFT[icon] for icon in icons if icon is not None)


def unpack(packed: int) -> dict[str, int]:
    return {icon: packed >> shift & ICON_MASK for icon, shift in ICON_SHIFT.items()}


def plural(icon: str) -> str:
    return _PLURALS.get(icon, icon + "s")
