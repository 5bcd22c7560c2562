"""Confidence intervals for independent trials."""

from __future__ import annotations

from collections.abc import Iterable
from math import nan, sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_UPPER_TAIL = 0.975


class Estimate(NamedTuple):
    """A measured value with the ends of its 95% confidence interval."""

    value: float
    low: float
    high: float


def share_interval(hits: float, trials: float) -> Estimate:
    """Wilson's interval for a share of independent trials. A trial may count as part of a hit."""
    if not trials:
        return Estimate(nan, nan, nan)
    share, weight = hits / trials, NormalDist().inv_cdf(_UPPER_TAIL) ** 2 / trials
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
    from scipy.special import stdtrit

    margin = float(stdtrit(trials - 1, _UPPER_TAIL)) * standard_error
    return Estimate(value, value - margin, value + margin)


def percent(share: float, signed: bool = False) -> str:
    return "n/a" if share != share else f"{share:{'+' if signed else ''}.1%}"
