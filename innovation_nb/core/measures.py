"""What frames, simulations and learning agents need to be told about one of the games."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

Trail = list[tuple[int, Move]]  # each action's seat and first move, and the answers that count


class SeatNotes(NamedTuple):
    """What a simulation keeps of one seat in one game, beyond the result."""

    facts: tuple[Any, ...]  # a value for each of `Measures.columns`
    used: tuple[str, ...]  # the cards that it activated, or the tiles that it took
    offered: tuple[str, ...]  # those that the deal let it pick from


def numbered(names: Iterable[Any]) -> dict[Any, int]:
    return {name: number for number, name in enumerate(dict.fromkeys(names))}


class Observation:
    """A row of numbers, most of them 0, that is written block by block."""

    def __init__(self) -> None:
        self.size = 0
        self.values: dict[int, float] = {}
        self.blocks: dict[str, slice] = {}

    def number(self, name: str, value: float) -> None:
        self.amounts(name, {name: 0}, [(name, value)])

    def count(self, name: str, places: dict[Any, int], things: Iterable[Any]) -> None:
        self.amounts(name, places, [(thing, 1) for thing in things])

    def amounts(self, name: str, places: dict[Any, int], pairs: Iterable[tuple[Any, Any]]) -> None:
        """A block with a number for each of `places`. A thing without a place is left out."""
        for thing, amount in pairs:
            if amount and thing in places:
                index = self.size + places[thing]
                self.values[index] = self.values.get(index, 0) + amount
        self.blocks[name] = slice(self.size, self.size + len(places))
        self.size += len(places)


class Encoding(ABC):
    """Numbers for the moves and views of all games with the same options."""

    actions: dict[str, int]

    def action(self, move: Move) -> str:
        """The move's key in `actions`. A rare move, or a house rule's, may not be there."""
        return move.text

    @abstractmethod
    def observe(self, game: Game, seat: int, into: Observation) -> None:
        """Write what the seat sees, always in the same blocks, with its own holdings first."""


class Measures(ABC):
    """Each game has one, as `game.measures`. The states passed in are that game's."""

    columns: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()  # those of the columns that are picked in set-up
    component = ""  # what a seat uses: "card" or "tile"

    def sides(self, game: Game) -> int:
        """How many players or teams compete. A seat's side is its number modulo this."""
        return len(game.names)

    @abstractmethod
    def is_picking(self, game: Game) -> bool:
        """Is the question about one of the `picked` columns?"""

    def counts(self, answer: Move) -> bool:
        """Does this answer within an action belong in a trail?"""
        return False

    def trail(self, game: Game) -> Trail:
        return [
            (node.start.to_move, node.move)
            for node in game.history.current.path()
            if node.move and (len(node.answers) == 1 or self.counts(node.move))
        ]

    @abstractmethod
    def notes(self, start: Any, end: Any, trail: Trail) -> list[SeatNotes]:
        """By seat, from the first state, the last state and the trail between them."""

    @abstractmethod
    def named(self, game: Game, column: str, key: str) -> tuple[str, str]:
        """The printed name and the colour, if it has one, of a picked or used card or tile."""

    def kind_of(self, game: Game, key: str) -> str:
        """The kind of an offered or used card or tile. For one picked in set-up, its column."""
        return self.picked[0]

    @abstractmethod
    def encoding(self, game: Game) -> Encoding:
        """For all games with this one's options."""

    @abstractmethod
    def holdings(self, game: Game, node: Node, viewer: int | None) -> Iterator[dict[str, Any]]:
        """For each seat, its columns of the timeline at a node, as `viewer` saw them."""
