"""All that one player has: resources, levels, pieces on the map, and tiles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from innovation_nb.board_game.rules.constants import BOOKS_OF, PIECES, SCHOLARS, Goods
from innovation_nb.board_game.rules.house_rules import BUILDING_KINDS, KIND_WORDS, KINDS
from innovation_nb.board_game.rules.map import Field, Spot
from innovation_nb.board_game.rules.tile import NO_TILES, Tile
from innovation_nb.core.validation import Fixed, FixedList

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState

_RANKS: Final = {kind: rank for rank, kind in enumerate(KINDS)}
_KIND_OF: Final = dict(BUILDING_KINDS)  # a plain dict is quicker
STALE: Final = -1  # in place of a set of fields that must be worked out again
# These spare making lists and dicts that a copy replaces at once.
EMPTY: Final[list[Any]] = FixedList()
_NO_ENTRIES: Final[dict[str, Any]] = Fixed()


class Piece:
    """A building on the map."""

    def __init__(self, field: Field, kind: int, is_neutral: bool) -> None:
        self.field = field
        self.kind = kind
        self.is_neutral = is_neutral


class Holdings:
    """Sets of fields are bit masks. Copies share every list and dict except `books`, `levels`,
    `by_kind` and `display`, so replace the others instead of changing them.
    """

    def __init__(self, game: BoardState, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.home = -1
        self.points = 0
        self.coins = 0
        self.tools = 0
        self.scholars = 0  # in hand
        self.scholar_supply = SCHOLARS
        self.unlocks = 0
        self.keys = 0
        self.spare_annexes = 0
        self.bowl_1 = 5
        self.bowl_2 = 7
        self.bowl_3 = 0
        self.books = [0, 0, 0, 0]  # `add_books` and `set_books` keep these three in step
        self.book_count = 0
        self.book_kinds = 0  # a bit for each discipline of which there are any
        self.levels = [0, 0, 0, 0]
        self.shipping = 0
        self.transformation = 0
        self.passed = False
        self.pieces: list[Piece] = EMPTY  # in the order of their fields
        self.buildings = 0
        self.by_kind = [0, 0, 0, 0, 0, 0, 0]
        self.display = PIECES.copy()  # the pieces not yet built, by kind
        self.neutral = 0
        self.annexes = 0
        self.cities = 0
        self.river_cities = 0
        self.time_travel = 0
        self.bridges: list[Spot] = EMPTY
        self.white_bridge: Spot | None = None
        self.round_bonus: Tile | None = None
        self.drafted_palace: Tile | None = None
        self.used: list[Tile] = EMPTY
        self.rewards_due: dict[str, Goods] = _NO_ENTRIES
        self.final_points: dict[str, int] = _NO_ENTRIES  # by part of the final scoring
        self.tableau = NO_TILES
        self.reach = STALE
        self.reach_shipping = 0  # the shipping value with which `reach` was worked out
        self.open_fields: list[Field] = EMPTY
        self.open_mask = 0
        self.open_among = STALE  # the undeveloped fields when those two were worked out

    def copy_to(self, other: Holdings) -> None:
        other.home = self.home
        other.points = self.points
        other.coins = self.coins
        other.tools = self.tools
        other.scholars = self.scholars
        other.scholar_supply = self.scholar_supply
        other.unlocks = self.unlocks
        other.keys = self.keys
        other.spare_annexes = self.spare_annexes
        other.bowl_1 = self.bowl_1
        other.bowl_2 = self.bowl_2
        other.bowl_3 = self.bowl_3
        other.books = self.books.copy()
        other.book_count = self.book_count
        other.book_kinds = self.book_kinds
        other.levels = self.levels.copy()
        other.shipping = self.shipping
        other.transformation = self.transformation
        other.passed = self.passed
        other.pieces = self.pieces
        other.buildings = self.buildings
        other.by_kind = self.by_kind.copy()
        other.display = self.display.copy()
        other.neutral = self.neutral
        other.annexes = self.annexes
        other.cities = self.cities
        other.river_cities = self.river_cities
        other.time_travel = self.time_travel
        other.bridges = self.bridges
        other.white_bridge = self.white_bridge
        other.round_bonus = self.round_bonus
        other.drafted_palace = self.drafted_palace
        other.used = self.used
        other.rewards_due = self.rewards_due
        other.final_points = self.final_points
        other.tableau = self.tableau
        other.reach = self.reach
        other.reach_shipping = self.reach_shipping
        other.open_mask = self.open_mask
        other.open_among = self.open_among
        other.open_fields = self.open_fields

    @property
    def name(self) -> str:
        return self.game.ruleset.names[self.seat]

    def count(self, building: str) -> int:
        """How many of a building the player has on the board, neutral ones included."""
        is_exact = isinstance(building, str) and building in _KIND_OF
        kind = _KIND_OF[building] if is_exact else BUILDING_KINDS.read(building, "count")
        return self.by_kind[kind].bit_count()

    def place_of(self, field: Field) -> int:
        """Where in `pieces` the one on this field is, or would go."""
        place = 0
        for piece in self.pieces:
            if piece.field.index >= field.index:
                break
            place += 1
        return place

    def own(self, kind: int) -> int:
        """The fields of the buildings of one kind that are not neutral."""
        return self.by_kind[kind] & ~self.neutral if self.neutral else self.by_kind[kind]

    def built(self, kind: int) -> int:
        """How many pieces of one kind have left the display."""
        return PIECES[kind] - self.display[kind]

    def on_display(self, kind: int) -> int:
        return self.display[kind]

    def tiles(self, kind: str) -> list[Tile]:
        """The player's working tiles of one kind, such as "city marker"."""
        rank = _RANKS[kind if kind in _RANKS else KIND_WORDS.read(kind, "tiles")]
        return [tile for tile in self.tableau.tiles if tile.rank == rank]

    def change(self, number: str) -> int:
        """What the player's tiles add to one of the general rules' numbers."""
        changes = self.tableau.changes
        return changes.get(number, 0) if changes else 0

    def add_books(self, discipline: int, amount: int) -> None:
        before = self.books[discipline]
        self.books[discipline] = before + amount
        self.book_count += amount
        if (before == 0) != (before + amount == 0):
            self.book_kinds ^= 1 << discipline

    def set_books(self, books: list[int]) -> None:
        for discipline, count in enumerate(books):
            self.add_books(discipline, count - self.books[discipline])

    def has(self, item: str) -> int:
        """How much of something the player could pay."""
        if item == "coins":
            return self.coins
        if item == "scholars":
            return self.scholars
        if item == "tools":
            return self.tools
        if item == "books":
            return self.book_count
        if item == "power":
            return self.bowl_3
        if item in BOOKS_OF:
            return self.books[BOOKS_OF[item]]
        if item == "points":
            return self.points
        if item == "unlocks":
            return self.unlocks
        raise ValueError(f"{item!r} is not something to pay.")

    def can_pay(self, price: Goods) -> bool:
        for item, amount in price.items():  # noqa: SIM110, as a generator is slow
            if self.has(item) < amount:
                return False
        return True
