"""All that the search needs to be told about a game."""

from __future__ import annotations

from math import exp, fsum

from innovation_nb.core.moves import Move
from innovation_nb.core.state import Result, State


class Evaluation:
    """Judges positions between two actions. Whole numbers keep it the same on every machine."""

    def __init__(self) -> None:
        self.iterations = 1  # the search's default budget
        self.worlds = 1  # over how many sampled positions a one-step look averages
        self.width = 2  # how many of the moves that look best are played out
        self.most_lines = 1  # how often one move is played out, at most
        self.horizon = 1  # how far a line is played, as `clock` counts
        self.breadth = 1  # how many moves that it has met before a line tries again
        self.has_secrets = True  # whether one seat can know more than another
        self.review_iterations = 1  # the default budget for the chances through a whole game
        self.calibration_error = 0.0  # measured: how far a chance strays from the share of wins

    def lead(self, state: State, seat: int) -> int:
        """What a greedy player in this seat wants to be large."""
        raise TypeError(f"{type(self).__name__} must define lead()")

    def merit(self, state: State, seat: int) -> float:
        """What the search averages over its lines."""
        raise TypeError(f"{type(self).__name__} must define merit()")

    def chances(self, start: State, end: State) -> list[float]:
        """By seat, the chance of being among the winners, as one line suggests it."""
        raise TypeError(f"{type(self).__name__} must define chances()")

    def clock(self, state: State) -> int:
        return state.turn

    def prepares(self, move: Move) -> bool:
        """Is the move only worth as much as the moves that it makes legal?"""
        return False

    def options(self, state: State) -> list[Move]:
        """The actions that are worth trying within a line."""
        return state.actions()


def outcome(result: Result) -> list[float]:
    return [float(seat in result.winners) for seat in range(len(result.points))]


def shares(leads: list[int], spread: int) -> list[float]:
    """Chances that add up to 1, where `spread` more lead multiplies a chance by e."""
    top = max(leads)
    weights = [exp((lead - top) / spread) for lead in leads]
    total = fsum(weights)
    return [weight / total for weight in weights]
