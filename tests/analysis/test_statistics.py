"""Intervals are checked against scipy, and by how often they hold the truth."""

import numpy as np
import pytest
from scipy import stats

from innovation_nb.analysis.statistics import (
    Seats,
    mean_interval,
    paired_share_change,
    share_interval,
    student_quantile,
)


@pytest.mark.parametrize(("hits", "trials"), [(0, 10), (8, 10), (10, 10), (980, 1000), (1, 1)])
def test_a_share_has_wilsons_interval(hits, trials):
    expected = stats.binomtest(hits, trials).proportion_ci(method="wilson")
    assert share_interval(hits, trials) == pytest.approx((hits / trials, *expected))
    values = np.array([1.0] * hits + [0.0] * (trials - hits))
    assert Seats(np.arange(trials)).share(values) == pytest.approx((hits / trials, *expected))


def test_a_mean_has_students_interval():
    values = [3.0, 9.0, 4.0, 4.0, 12.0]
    expected = (6.4, *stats.ttest_1samp(values, 0).confidence_interval())
    assert mean_interval(values) == pytest.approx(expected)
    assert Seats(np.arange(5)).mean(np.array(values)) == pytest.approx(expected)
    assert np.isnan(mean_interval([3]).low)


def test_partners_count_as_one_trial():
    wins = np.array([1.0] * 30 + [0.0] * 20)
    partners = Seats(np.repeat(np.arange(50), 2))
    assert partners.share(np.repeat(wins, 2)) == pytest.approx(share_interval(30, 50))
    assert partners.share(np.ones(100)) == pytest.approx(share_interval(50, 50))
    assert partners.mean(np.repeat(wins, 2)) == pytest.approx(mean_interval(wins))


def test_a_few_games_with_both_seats_in_the_group_claim_no_certainty():
    _, low, high = Seats(np.array([0, 0, 1, 1])).share(np.array([1.0, 0.0, 0.0, 1.0]))
    assert low < 0.2
    assert high > 0.8


def test_the_interval_for_two_rival_seats_holds_the_truth_19_times_in_20():
    random, held = np.random.default_rng(0), 0
    for _ in range(500):
        winners = random.choice(3, size=60, p=[0.15, 0.15, 0.7])
        won = np.stack([winners == 0, winners == 1], axis=1).ravel().astype(float)
        _, low, high = Seats(np.repeat(np.arange(60), 2)).share(won)
        held += low <= 0.15 <= high
    assert 0.93 <= held / 500 <= 0.99


def test_a_rare_paired_change_is_held_19_times_in_20():
    random = np.random.default_rng(0)
    samples = random.choice([0.0, 1.0], size=(400, 50), p=[0.98, 0.02])
    held = sum(low <= 0.02 <= high for _, low, high in map(paired_share_change, samples))
    assert held / 400 >= 0.95
    assert paired_share_change([0.0] * 50).high > 0


def test_students_quantile_is_scipys():
    for degrees in [*range(1, 40), 199, 200, 201, 1000, 10**6]:
        assert student_quantile(degrees) == pytest.approx(stats.t.ppf(0.975, degrees), rel=1e-8)
