"""The moves that name no card."""

from __future__ import annotations

from typing import Final

from innovation_nb.card_game.rules.icons import COLORS, SPLAYS
from innovation_nb.core.moves import Move

DRAW: Final = Move("draw", "draw", target="draw")
DOMINATE_ANY: Final[list[list[Move]]] = [[], []]  # by a mask, in which bit e stands for epoch e
for _epoch in range(1, 10):
    _dominate = Move(f"dominate {_epoch}", "dominate", None, _epoch, f"epoch:{_epoch}")
    DOMINATE_ANY.extend([lower + [_dominate] for lower in DOMINATE_ANY])
PASS: Final = Move("pass", "pass")
YES: Final = Move("yes", "yes")
NO: Final = Move("no", "pass")
EPOCH_MOVES: Final = [Move(f"name epoch {e}", "name", None, e, f"deck:{e}") for e in range(1, 11)]
COLOR_MOVES: Final = {color: Move(f"name {color}", "name", color) for color in COLORS}
SPLAY_MOVES: Final = {
    direction: {
        color: [
            Move(f"splay {color} {direction}", "splay", color, 0, f"stack:{seat}.{color}")
            for seat in range(4)
        ]
        for color in COLORS
    }
    for direction in SPLAYS
}

_interned: Final[dict[tuple[str, int, str], Move]] = {}


def move(text: str, number: int = 0, target: str = "") -> Move:
    """The one move with this text, for the rarer choices."""
    key = (text, number, target)
    if key not in _interned:
        _interned[key] = Move(text, text.partition(" ")[0], None, number, target)
    return _interned[key]
