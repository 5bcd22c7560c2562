"""The moves that name no field and no tile."""

from typing import Final

from innovation_nb.board_game.rules.constants import BOOKS_OF, DISCIPLINES
from innovation_nb.core.moves import Move

_interned: Final[dict[tuple[str, str], Move]] = {}


def move(text: str, kind: str, target: str = "") -> Move:
    """The one move with this text, for the rarer choices."""
    if (text, target) not in _interned:
        _interned[text, target] = Move(text, kind, None, 0, target)
    return _interned[text, target]


def _by_discipline(pattern: str, kind: str, item: int = 0) -> list[Move]:
    return [
        Move(pattern.format(name), kind, item, discipline, f"track:{name}")
        for discipline, name in enumerate(DISCIPLINES)
    ]


def _conversion(price: int, paid: str, gained: str) -> Move:
    text = f"convert {price} {paid.removesuffix('s')} to 1 {gained.removesuffix('s')}"
    return Move(text, "convert", (paid, price, gained))


PASS: Final = Move("pass", "pass")
END_TURN: Final = Move("end turn", "end turn")
SKIP: Final = Move("skip", "skip")
DECLINE: Final = Move("decline", "skip")
USE_KEY: Final = Move("use key", "key")
KEEP_KEY: Final = Move("keep key", "skip")
TAKE_BOOK: Final = _by_discipline("take {} book", "book")
PAY_BOOK: Final = _by_discipline("pay {} book", "book")
STEP: Final = _by_discipline("advance {}", "step")
SEND: Final = {
    1: _by_discipline("send scholar to {} for 1 step", "send", 1),
    2: _by_discipline("send scholar to {} for 2 steps", "send", 2),
    3: _by_discipline("send scholar to {} for 3 steps", "send", 3),
}
SHIP: Final = [  # by seat
    Move("advance shipping", "advance", "shipping", 0, f"track:shipping.{seat}")
    for seat in range(5)
]
IMPROVE: Final = [
    Move("advance transformation", "advance", "transformation", 0, f"track:transformation.{seat}")
    for seat in range(5)
]

SACRIFICE: Final = Move("sacrifice power", "convert")
POWER_TO_COIN: Final = _conversion(1, "power", "coins")
POWER_TO_TOOL: Final = _conversion(3, "power", "tools")
POWER_TO_SCHOLAR: Final = _conversion(5, "power", "scholars")
POWER_TO_BOOK: Final = [_conversion(5, "power", books) for books in BOOKS_OF]
SCHOLAR_TO_TOOL: Final = _conversion(1, "scholars", "tools")
TOOL_TO_COIN: Final = _conversion(1, "tools", "coins")
BOOK_TO_COIN: Final = [_conversion(1, books, "coins") for books in BOOKS_OF]
CONVERSIONS: Final = [
    *[POWER_TO_COIN, POWER_TO_TOOL, POWER_TO_SCHOLAR, *POWER_TO_BOOK],
    *[SCHOLAR_TO_TOOL, TOOL_TO_COIN, *BOOK_TO_COIN],
]
DEAREST_CONVERSION: Final[int] = max([each.item[1] for each in CONVERSIONS])
