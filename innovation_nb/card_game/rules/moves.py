"""The moves that name no card."""

from functools import cache
from typing import Final

from innovation_nb.card_game.rules.editions import LAST_EPOCH
from innovation_nb.card_game.rules.icons import ALL_SPLAYS, COLOR_INDEX, COLORS
from innovation_nb.card_game.rules.places import STACKS
from innovation_nb.core.moves import Move

DRAW: Final = Move("draw", "draw", target="draw")
PASS: Final = Move("pass", "pass")
YES: Final = Move("yes", "yes")
NO: Final = Move("no", "pass")
# By epoch.
DOMINATE_MOVES: Final = [
    Move(f"dominate {e}", "dominate", None, e, f"epoch:{e}") for e in range(LAST_EPOCH + 1)
]
DOMINATE_ANY: Final[list[list[Move]]] = [[], []]  # by a mask, in which bit e stands for epoch e
for _move in DOMINATE_MOVES[1:]:
    DOMINATE_ANY.extend([lower + [_move] for lower in DOMINATE_ANY])
EPOCH_MOVES: Final = [
    Move(f"name epoch {e}", "name", None, e, f"deck:{e}") for e in range(LAST_EPOCH + 1)
]
COLOR_MOVES: Final = {color: Move(f"name {color}", "name", color) for color in COLORS}
# By splay, seat and color.
SPLAY_MOVES: Final = [
    [
        [Move(f"splay {c} {direction}", "splay", c, 0, stacks[c].part) for c in COLORS]
        for stacks in STACKS
    ]
    for direction in ALL_SPLAYS
]

_interned: Final[dict[tuple[str, int, str], Move]] = {}


@cache
def stack_moves(verb: str, seat: int) -> list[Move]:
    """By color."""
    return [move(f"{verb} {c}", COLOR_INDEX[c], STACKS[seat][c].part) for c in COLORS]


def move(text: str, number: int = 0, target: str = "") -> Move:
    """The one move with this text, for the rarer choices."""
    key = (text, number, target)
    if (found := _interned.get(key)) is None:
        found = _interned[key] = Move(text, text.partition(" ")[0], None, number, target)
    return found
