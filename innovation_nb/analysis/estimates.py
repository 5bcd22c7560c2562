"""Confidence intervals for simulated games, in which the game, not the seat, is the sample."""

from __future__ import annotations

from collections.abc import Iterable
from math import nan, sqrt

import numpy as np
from numpy.typing import NDArray

from innovation_nb.analysis.intervals import Estimate, error_interval, mean_interval, share_interval

Numbers = NDArray[np.float64]


class Seats:
    """Some seats of some games. Seats of one game depend on each other: only one side can win."""

    def __init__(self, game_numbers: NDArray[np.int64]) -> None:
        _, self._game_of_seat, self._seats_in_game = np.unique(
            game_numbers, return_inverse=True, return_counts=True
        )
        self.count = len(game_numbers)
        self.games = len(self._seats_in_game)

    def _mean_and_variance(self, values: Numbers) -> tuple[float, float]:
        """The mean over seats, and its variance from how the games' totals scatter."""
        mean = float(values.mean())
        residuals = np.bincount(self._game_of_seat, values) - mean * self._seats_in_game
        return mean, float(np.square(residuals).sum()) / self.count**2

    def share(self, values: Numbers) -> Estimate:
        """Wilson's interval, on as many independent trials as would scatter like these games."""
        mean, variance = self._mean_and_variance(values)
        if mean in (0, 1):
            trials: float = self.games
        else:
            trials = min(mean * (1 - mean) / variance, self.count) if variance else self.count
        return share_interval(mean * trials, trials)._replace(value=mean)

    def mean(self, values: Numbers) -> Estimate:
        mean, variance = self._mean_and_variance(values)
        if self.games < 2:
            return Estimate(mean, nan, nan)
        return error_interval(mean, sqrt(variance * self.games / (self.games - 1)), self.games)


def paired_share_change(differences: Iterable[float]) -> Estimate:
    """The mean change of a share over pairs of games.

    One made-up pair is added in each direction (Bonett and Price), so that a sample in which few
    pairs differ does not claim certainty.
    """
    sample = list(differences)
    value = sum(sample) / len(sample)
    _, low, high = mean_interval([*sample, -1.0, 1.0])
    return Estimate(value, min(max(low, -1.0), value), max(min(high, 1.0), value))
