"""Confidence intervals, all of 95%: for independent trials, seats of games, pairs and ratings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from math import cos, fsum, log, nan, pi, sin, sqrt, tan
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_COVERAGE = 0.95
NORMAL_QUANTILE = NormalDist().inv_cdf((1 + _COVERAGE) / 2)
_MANY_DEGREES = 200
MEAN_RATING = 1500
_ELO = 400 / log(10)  # 400 points more are odds of ten to one


class Estimate(NamedTuple):
    """A measured value with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


NO_ESTIMATE = Estimate(nan, nan, nan)


def share_interval(hits: float, trials: float) -> Estimate:
    """Wilson's interval for a share of independent trials. A trial may count as part of a hit."""
    if not trials:
        return NO_ESTIMATE
    share, weight = hits / trials, NORMAL_QUANTILE**2 / trials
    middle = (share + weight / 2) / (1 + weight)
    margin = sqrt(weight * max(share * (1 - share), 0) + weight**2 / 4) / (1 + weight)
    low, high = max(middle - margin, 0.0), min(middle + margin, 1.0)
    return Estimate(share, min(low, share), max(high, share))


def mean_interval(values: Iterable[float]) -> Estimate:
    """Student's interval for the mean of independent values; a single value gives no interval."""
    sample = [float(value) for value in values]
    if len(sample) < 2:
        return Estimate(sample[0] if sample else nan, nan, nan)
    return error_interval(fmean(sample), stdev(sample) / sqrt(len(sample)), len(sample))


def error_interval(value: float, standard_error: float, trials: int) -> Estimate:
    """Student's interval around a value whose standard error comes from so many trials."""
    margin = student_quantile(trials - 1) * standard_error
    return Estimate(value, value - margin, value + margin)


@cache
def student_quantile(degrees: int) -> float:
    """The t that Student's distribution exceeds in size one time in twenty."""
    if degrees < 1:
        return nan
    if degrees > _MANY_DEGREES:  # Fisher's expansion around the normal quantile
        z = NORMAL_QUANTILE
        first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
        third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
        return z + first / degrees + second / degrees**2 + third / degrees**3
    low, high = 0.0, pi / 2
    for _ in range(45):
        angle = (low + high) / 2
        low, high = (angle, high) if _covered(angle, degrees) < _COVERAGE else (low, angle)
    return sqrt(degrees) * tan(low)


def _covered(angle: float, degrees: int) -> float:
    """The chance that |t| < sqrt(degrees) tan(angle), which is a finite series in the cosine."""
    odd = degrees % 2
    term, total = cos(angle) ** odd, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cos(angle) ** 2 * (power + 1) / (power + 2)
    return (angle + sin(angle) * total) * 2 / pi if odd else sin(angle) * total


class Seats:
    """Some seats of some games. Seats of one game depend on each other: only one side can win."""

    def __init__(self, game_of_seat: Sequence[int]) -> None:
        self._game_of_seat = game_of_seat
        self._seats_in_game = Counter(game_of_seat)
        self.count = len(game_of_seat)
        self.games = len(self._seats_in_game)

    def _mean_and_variance(self, values: Sequence[float]) -> tuple[float, float]:
        """The mean over seats, and its variance from how the games' totals scatter."""
        mean = fsum(values) / self.count
        residuals = dict.fromkeys(self._seats_in_game, 0.0)
        for game, value in zip(self._game_of_seat, values, strict=True):
            residuals[game] += value - mean
        return mean, fsum([each * each for each in residuals.values()]) / self.count**2

    def share(self, values: Sequence[float]) -> Estimate:
        """Wilson's interval, on as many independent trials as would scatter like these games."""
        if not self.count:
            return NO_ESTIMATE
        mean, variance = self._mean_and_variance(values)
        if mean in (0, 1):
            trials: float = self.games
        else:
            trials = min(mean * (1 - mean) / variance, self.count) if variance else self.count
        return share_interval(mean * trials, trials)._replace(value=mean)

    def mean(self, values: Sequence[float]) -> Estimate:
        if self.games < 2:
            return Estimate(fmean(values) if self.count else nan, nan, nan)
        mean, variance = self._mean_and_variance(values)
        return error_interval(mean, sqrt(variance * self.games / (self.games - 1)), self.games)


def paired_share_change(differences: Iterable[float]) -> Estimate:
    """The mean change of a share over pairs of games.

    One made-up pair is added in each direction (Bonett and Price), so that a sample in which few
    pairs differ does not claim certainty.
    """
    sample = list(differences)
    value = fmean(sample)
    _, low, high = mean_interval([*sample, -1.0, 1.0])
    return Estimate(value, min(max(low, -1.0), value), max(min(high, 1.0), value))


def ratings(names: Sequence[str], games: Iterable[tuple[str, str, float]]) -> dict[str, Estimate]:
    """Bradley and Terry's strengths on the Elo scale, from two names and the first one's score.

    Each is given one made-up drawn game against a middling rival, so that a perfect score has a
    finite rating. The intervals are for the distance from the mean. Without a game there is none.
    """
    import numpy as np

    games = list(games)
    index = {
        name: n for n, name in enumerate(sorted({name for each in games for name in each[:2]}))
    }
    count = len(index)
    met, scores = np.zeros((count, count)), np.full(count, 0.5)
    for one, other, score in games:
        met[index[one], index[other]] += 1
        scores[[index[one], index[other]]] += score, 1 - score
    met += met.T
    strength = np.zeros(count)
    for _ in range(200):  # Newton's method, in steps short enough not to overshoot
        chance = 1 / (1 + np.exp(strength - strength[:, None]))
        made_up = 1 / (1 + np.exp(-strength))
        weights = met * chance * (1 - chance)
        information = np.diag(weights.sum(axis=1) + made_up * (1 - made_up)) - weights
        step = np.linalg.solve(information, scores - (met * chance).sum(axis=1) - made_up)
        if (size := np.abs(step).max(initial=0)) < 1e-10:
            break
        strength += step / max(size, 1)
    centring = np.eye(count) - 1 / max(count, 1)
    values = MEAN_RATING + _ELO * centring @ strength
    errors = _ELO * np.sqrt(np.diag(centring @ np.linalg.inv(information) @ centring))
    rated = {
        name: Estimate(value, value - NORMAL_QUANTILE * error, value + NORMAL_QUANTILE * error)
        for name, value, error in zip(index, values.tolist(), errors.tolist(), strict=True)
    }
    return {name: rated.get(name, NO_ESTIMATE) for name in names}


def percent(share: float, signed: bool = False) -> str:
    return "n/a" if share != share else f"{share:{'+' if signed else ''}.1%}"
