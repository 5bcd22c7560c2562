"""What each game's search offers to the bots, hints and reviews."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from innovation_nb.core.moves import Move

HAND_WRITTEN: Final = "hand-written"
LEARNED: Final = "learned"
# One of those two, or a function of (state, seat) that is larger the better the seat stands.
Judge = str | Callable[[Any, int], float]


class UnseenCards(ValueError):
    """In a game dealt by hand, the moves are guesses at cards that nobody has entered."""


class Rating(NamedTuple):
    """What a search makes of one move.

    `value` is the mover's winning chance, and `visits` the number of lines that it rests on.
    `line` is the mover's plan, starting with the move. `points` are the mover's expected final
    points, where a game is played for points. `proof` is "win" or "loss" if that is certain.
    """

    move: Move
    value: float
    visits: int
    line: tuple[Move, ...] = ()
    points: float | None = None
    proof: str = ""


class Searcher:
    """One seat's thinking about one question. A budget counts actions tried and judged."""

    def __init__(self, iterations: int) -> None:
        self.iterations = iterations  # the default budget

    def greedy(self, moves: list[Move]) -> Move:
        """The move after whose action the evaluation is highest."""
        raise TypeError(f"{type(self).__name__} must define greedy()")

    def rank(self, moves: list[Move], budget: int, keep: Move | None = None) -> list[Rating]:
        """Every move, best first. The move to `keep` gets as much thought as the best."""
        raise TypeError(f"{type(self).__name__} must define rank()")

    def outlook(self, budget: int) -> list[list[float]]:
        """Every seat's winning chance at the end of each of two or more lines from here."""
        raise TypeError(f"{type(self).__name__} must define outlook()")
