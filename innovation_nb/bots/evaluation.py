"""All that the search needs to be told about a game."""

from __future__ import annotations

from math import exp

from innovation_nb.core.moves import Move
from innovation_nb.core.state import State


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

    def odds(self, state: State) -> list[float]:
        """By seat, the logarithm of a number proportional to its winning chance."""
        raise TypeError(f"{type(self).__name__} must define odds()")

    def clock(self, state: State) -> int:
        return state.turn

    def prepares(self, move: Move) -> bool:
        """Is the move only worth as much as the moves that it makes legal?"""
        return False

    def options(self, state: State) -> list[Move]:
        """The actions that are worth trying within a line."""
        return state.actions()

    def winners_at_once(self, state: State) -> int:
        return 1

    def chances(self, state: State) -> list[float]:
        """By seat, the chance of being among the winners."""
        result = state.result
        if result is not None:
            return [float(seat in result.winners) for seat in range(len(result.points))]
        odds = self.odds(state)
        top = max(odds)
        weights = [exp(each - top) for each in odds]
        total = 0.0
        for weight in weights:  # `sum` rounds differently from one Python to the next
            total += weight
        return [weight * self.winners_at_once(state) / total for weight in weights]
