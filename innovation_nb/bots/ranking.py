"""What each game's search offers to the bots, hints and reviews."""

from collections.abc import Callable
from math import isfinite
from numbers import Real
from typing import Any, Final, NamedTuple

from innovation_nb.core.errors import Stop
from innovation_nb.core.knowledge import World
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State
from innovation_nb.core.validation import shown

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
    points, where a game is played for points. `proof` is "win" if the move is proved to win.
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
        self.counts_points = False  # if so, a win with more points is better than a quicker one

    def greedy(self, moves: list[Move]) -> Move:
        """The move after whose action the evaluation is highest."""
        raise TypeError(f"{type(self).__name__} must define greedy()")

    def rank(self, moves: list[Move], budget: int, keep: Move | None = None) -> list[Rating]:
        """Every move, best first. The move to `keep` gets as much thought as the best."""
        raise TypeError(f"{type(self).__name__} must define rank()")

    def outlook(self, budget: int) -> list[list[float]]:
        """Every seat's winning chance at the end of each of two or more lines from here."""
        raise TypeError(f"{type(self).__name__} must define outlook()")


def judged(function: Callable[[Any, int], float], state: State, seat: int) -> float:
    """What a user's evaluation says."""
    value: Any = function(state, seat)
    if not isinstance(value, Real) or not isfinite(value):
        raise ValueError(f"An evaluation must return a finite number, not {shown(value)}.")
    return float(value)


def require_offered(world: World, seat: int, moves: list[Move]) -> None:
    """Refuses moves that a sampled game does not offer."""
    state, given = world[0].copy(), world[1]
    offered: list[Move] = []

    def note(asked: int, answers: list[Move]) -> Move:
        offered.extend(answers)
        raise Stop

    if given:
        state.policy = note
        state.run(given)
    if not set(moves) <= set(offered if given else state.actions()):
        name = state.ruleset.names[seat]
        raise UnseenCards(f"{name}'s cards were dealt unseen, so the moves cannot be judged.")
