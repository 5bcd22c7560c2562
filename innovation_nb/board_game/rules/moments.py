"""The moments at which tiles act."""

from typing import Final

from innovation_nb.board_game.rules.constants import BUILDINGS

# Each moment, and what a function gets at it besides the player.
DETAILS: Final = {
    **dict.fromkeys(["now", "income", "action", "pass", "arrange", "head start", "start"], ""),
    **dict.fromkeys([*BUILDINGS, "edge workshop", "riverside workshop"], "field"),
    **dict.fromkeys(["tunnel", "flight"], "field"),
    **dict.fromkeys(["shovel", "step", "points"], "amount"),
    **dict.fromkeys(["competency", "scholar"], "discipline"),
    **dict.fromkeys(["power action", "book action", "invention", "city marker"], "tile"),
    "advance": "track",
    "city": "fields",
}


class Moment:
    """Most pass unheeded, which a test of `bit` finds out more quickly than a look-up of `name`."""

    def __init__(self, name: str, number: int) -> None:
        self.name: Final = name
        self.bit: Final[int] = 1 << number


BY_NAME: Final = {name: Moment(name, number) for number, name in enumerate(DETAILS)}
NOW: Final = BY_NAME["now"]
INCOME: Final = BY_NAME["income"]
PASS: Final = BY_NAME["pass"]
ARRANGE: Final = BY_NAME["arrange"]
HEAD_START: Final = BY_NAME["head start"]
START: Final = BY_NAME["start"]
BUILDING: Final = [BY_NAME[name] for name in BUILDINGS]  # by kind
EDGE_WORKSHOP: Final = BY_NAME["edge workshop"]
RIVERSIDE_WORKSHOP: Final = BY_NAME["riverside workshop"]
SHOVEL: Final = BY_NAME["shovel"]
STEP: Final = BY_NAME["step"]
POINTS: Final = BY_NAME["points"]
COMPETENCY: Final = BY_NAME["competency"]
SCHOLAR: Final = BY_NAME["scholar"]
INVENTION: Final = BY_NAME["invention"]
CITY_MARKER: Final = BY_NAME["city marker"]
ADVANCE: Final = BY_NAME["advance"]
CITY: Final = BY_NAME["city"]
