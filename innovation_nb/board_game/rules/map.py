"""Both sides of the game board. A set of fields is an int, with one bit for each field."""

from typing import Any, Final

from innovation_nb.board_game.rules.constants import BUILDINGS, TOWER
from innovation_nb.core.errors import read_only
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import Fixed, FixedList

# In the order of the transformation circle.
LANDSCAPES: Final = ["desert", "plains", "swamp", "lake", "forest", "mountain", "wasteland"]
RIVER: Final = 7
SIDES: Final = {"small": (2, 3), "large": (3, 4, 5)}  # the numbers of players that each is for

_LETTERS: Final = "DPSLFMW~"
_ROWS: Final = {
    "small": """
        .FMDP~LFMW~.
        ~SLSW~SPL~F.
        .~PMF~~D~~D.
        .~WD~F~~MPS.
        ..~~~SPLDWM.
        .~LP~WM~FLD.
        ..~SM~~~~~~~
        .~DFWDFLSF~.
        .~WPMLSPDWM~
    """,
    "large": """
        F~LSPWM~LSPD~
        M~~FLFD~FML~S
        WLS~MPS~~W~~W
        DMW~DW~S~~PMF
        PFPD~~~FMLWDP
        S~~~LM~DP~SLW
        L~PS~FP~~~~~~
        ~DL~WSDWSLFS~
        FMW~DMPLFMWDP
    """,
}
_BRIDGE_SPOTS: Final = {
    "small": """
        A7-B5 A10-B11 B9-C11 B9-D9 C5-D6 C8-D6 C8-D9 C8-E8 D3-F3 D4-E6 D4-F4 E6-F4 F6-G5 F6-H6
        F7-H7 F9-H9 F10-H10
    """,
    "large": """
        A3-B1 A3-C3 A9-B7 A12-B13 B4-C3 B11-C13 B11-D11 C5-D3 C7-D8 C10-D8 C10-D11 C10-E10 D5-E4
        D5-F5 D6-E8 D6-F6 E3-G3 E4-F5 E4-G4 E8-F6 F1-G3 F5-G4 F8-G7 F8-H8 F9-H9 F11-H11 F12-H12
        G1-H2 G1-I1 G4-H5 H3-I5
    """,
}


def _way(start: int, home: int) -> list[int]:
    ahead = (home - start) % 7
    turn, shovels = (1, ahead) if ahead <= 3 else (-1, 7 - ahead)
    return [(start + turn * shovel) % 7 for shovel in range(1, shovels + 1)]


# WAYS[home][start] lists the landscapes that a field passes through, one for each shovel.
WAYS: Final = [[_way(start, home) for start in range(7)] for home in range(7)]
SHOVELS: Final = [bytes([len(way) for way in ways]) for ways in WAYS]  # by home and start


class Printed:
    """A part of the board. All games share it, so once sealed it refuses changes."""

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(self, "is_sealed"):
            raise read_only("The map", name)
        super().__setattr__(name, value)

    def seal(self) -> None:
        for name in dir(self):
            if not name.startswith("_") and isinstance(
                value := getattr(self, name, 0), list | dict
            ):
                setattr(self, name, FixedList(value) if isinstance(value, list) else Fixed(value))
        self.is_sealed = True


class Field(Printed):
    """One hexagon. Rows B, D, F and H lie half a field to the right; `row` and `column` are from 0.

    `printed` indexes LANDSCAPES, or is RIVER.
    """

    def __init__(self, index: int, row: int, column: int, printed: int) -> None:
        self.index = index
        self.bit: int = 1 << index
        self.row = row
        self.column = column
        self.name = f"{'ABCDEFGHI'[row]}{column + 1}"
        self.printed = printed
        self.is_river = printed == RIVER
        self.landscape: str = "river" if self.is_river else LANDSCAPES[printed]
        self.is_edge = False
        self.is_riverside = False
        self.neighbours = 0
        self.by_ship: list[int] = []  # the land within reach, by shipping value
        self._nearby: dict[int, int] = {}
        self._moves: dict[str, Move] = {}
        self.build_move: Move = self.move("build {}", "build")
        self.work_moves = [  # by the new landscape
            self.move(f"transform {{}} to {name}", "transform", landscape)
            for landscape, name in enumerate(LANDSCAPES)
        ]
        self.upgrade_moves = [  # by the new building
            self.move(f"upgrade {{}} to {name}", "upgrade", kind)
            for kind, name in enumerate(BUILDINGS[:TOWER])
        ]
        self.spots: list[Spot] = []  # for bridges, those over land too

    def distance(self, other: Field) -> int:
        down = other.row - self.row
        across = other.column - other.row // 2 - (self.column - self.row // 2)
        return max(abs(down), abs(across), abs(down + across))

    def move(self, pattern: str, kind: str, number: int = 0) -> Move:
        """The one move whose text is `pattern` with this field's name put in."""
        move = self._moves.get(pattern)
        if move is None:
            move = Move(pattern.format(self.name), kind, self, number, f"field:{self.name}")
            self._moves[pattern] = move
        return move

    def __repr__(self) -> str:
        return self.name


class Spot(Printed):
    """A place for a bridge, between the fields `first` and `second`."""

    def __init__(self, first: Field, second: Field, is_over_land: bool = False) -> None:
        self.index = 0  # in the board's `spots`
        self.first = first
        self.second = second
        self.is_over_land = is_over_land
        self.ends = first.bit | second.bit
        self.name = f"{first.name}-{second.name}"
        self.move = Move(f"build bridge {self.name}", "bridge", self, 0, f"bridge:{self.name}")

    def __repr__(self) -> str:
        return self.name


class Board(Printed):
    """One side. `fields` holds the land first and then the rivers, each in reading order."""

    def __init__(self, side: str) -> None:
        self.side = side
        cells = [
            (letter == "~", row, column, _LETTERS.index(letter))
            for row, letters in enumerate(_ROWS[side].split())
            for column, letter in enumerate(letters)
            if letter != "."
        ]
        self.fields = [Field(n, cell[1], cell[2], cell[3]) for n, cell in enumerate(sorted(cells))]
        self.by_name = {field.name: field for field in self.fields}
        self.land_fields = [field for field in self.fields if not field.is_river]
        self.land: int = (1 << len(self.land_fields)) - 1
        self.printed = bytes([field.printed for field in self.land_fields])
        self.printed_as = [  # by landscape
            tuple([field for field in self.land_fields if field.printed == landscape])
            for landscape in range(len(LANDSCAPES))
        ]
        self.printed_masks = [sum([field.bit for field in each]) for each in self.printed_as]
        self._join_neighbours()
        for field in self.land_fields:
            field.is_edge = field.neighbours.bit_count() < 6
            field.is_riverside = field.neighbours > self.land
            field.by_ship = self._voyages(field)
        self.adjacent = [field.neighbours & self.land for field in self.fields]
        self.bridge_spots = [
            Spot(self.by_name[name.partition("-")[0]], self.by_name[name.partition("-")[2]])
            for name in _BRIDGE_SPOTS[side].split()
        ]
        self.land_bridge_spots = self._spots_over_land()
        self.spots = {spot.name: spot for spot in self.bridge_spots + self.land_bridge_spots}
        for index, spot in enumerate(self.spots.values()):
            spot.index = index
            spot.first.spots.append(spot)
            spot.second.spots.append(spot)
        for part in [*self.fields, *self.spots.values(), self]:
            part.seal()

    def __reduce__(self) -> tuple[Any, ...]:
        return board, (self.side,)

    def _join_neighbours(self) -> None:
        at = {(field.row, field.column): field for field in self.fields}
        for field in self.fields:
            left = field.row % 2 - 1
            sides = [(0, -1), (0, 1), (-1, left), (-1, left + 1), (1, left), (1, left + 1)]
            for down, across in sides:
                if other := at.get((field.row + down, field.column + across)):
                    field.neighbours |= other.bit

    def _voyages(self, field: Field) -> list[int]:
        seen, sailed = field.neighbours, 0
        by_ship = [seen & self.land]
        while ahead := seen & ~self.land & ~sailed:
            sailed |= ahead
            for river in self.among(ahead):
                seen |= river.neighbours
            by_ship.append(seen & self.land & ~field.bit)
        return by_ship

    def _spots_over_land(self) -> list[Spot]:
        return [
            Spot(first, second, True)
            for first in self.land_fields
            for second in self.land_fields[first.index + 1 :]
            if (between := first.neighbours & second.neighbours) & self.land
            and between.bit_count() == 2
            and not first.neighbours & second.bit
        ]

    def nearby(self, field: Field, distance: int) -> int:
        """The land at most `distance` fields away, whatever lies between."""
        found = field._nearby.get(distance)
        if found is None:
            close = [other.bit for other in self.land_fields if field.distance(other) <= distance]
            field._nearby[distance] = found = sum(close)
        return found

    def among(self, mask: int) -> list[Field]:
        """The fields of a set, in the order of `fields`."""
        fields, found = self.fields, []
        while mask:
            field = fields[mask.bit_length() - 1]
            found.append(field)
            mask ^= field.bit
        found.reverse()
        return found

    def names(self, mask: int) -> list[str]:
        return [field.name for field in self.among(mask)]


_boards: Final[dict[str, Board]] = {}


def board(side: str) -> Board:
    """The "small" or the "large" side."""
    if side not in _boards:
        _boards[side] = Board(side)
    return _boards[side]
