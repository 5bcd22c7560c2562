"""Measures the bots' strength and the calibration of the winning chances.

    python benchmarks/strength.py [NAME ...] [--games N] [--jobs N]

The results are the same on the pure and the compiled build. No seed used here was used in tuning.
"""

import argparse
from statistics import fmean
from time import perf_counter

import pandas as pd

from innovation_nb import AgeOfInnovation, Innovation, simulate, winning_chances
from innovation_nb.analysis.statistics import mean_interval, share_interval

SEED = 7_000_000_000


def play(game_type, bots, games, jobs):
    return simulate(game_type, games, bots, SEED, jobs, progress=False, players=len(bots))


def report(rows):
    """A shared win counts as that part of a win. Seats of one game are averaged first."""
    rows = rows.assign(share=rows.won / rows.groupby("game").won.transform("sum").clip(lower=1))
    for bot, own in rows.groupby("bot"):
        by_game = own.groupby("game")
        wins = share_interval(by_game.share.sum().sum(), by_game.ngroups)
        points = mean_interval(by_game.points.mean())
        print(
            "  {}: wins {:.1%} ({:.1%} to {:.1%}), points {:.1f} ({:.1f} to {:.1f})".format(
                bot, *wins, *points
            )
        )


def match(game_type, *bots):
    return lambda games, jobs: report(play(game_type, list(bots), games, jobs).games)


def calibration(game_type, players, iterations):
    """Groups the chances through greedy bots' games by fifths, against who really won."""

    def measure(games, jobs):
        run = play(game_type, ["greedy"] * players, games, jobs)
        frames = []
        for number in range(games):
            game = run.reopen(number)
            game.history.goto(-1)
            frame = winning_chances(game, iterations, swings=0).frame.dropna()
            frames.append(frame.assign(won=frame.seat.isin(game.winners)))
        rows = pd.concat(frames)
        fifths = pd.cut(rows.chance, [0, 0.2, 0.4, 0.6, 0.8, 1], include_lowest=True)
        table = rows.groupby(fifths).agg(
            positions=("won", "size"), said=("chance", "mean"), won=("won", "mean")
        )
        print(table.round(3).to_string())
        gap = fmean((table.said - table.won) ** 2, table.positions) ** 0.5
        brier, blind = ((rows.chance - rows.won) ** 2).mean(), rows.won.var(ddof=0)
        print(f"  root mean square gap {gap:.3f}; Brier score {brier:.3f} (no skill: {blind:.3f})")

    return measure


RUNS = {
    "card-greedy": (1000, match(Innovation, "greedy", "random")),
    "card-search": (200, match(Innovation, "search", "greedy")),
    "board-self": (20, match(AgeOfInnovation, "search", "search", "search")),
    "board-search": (60, match(AgeOfInnovation, "search", "greedy", "greedy")),
    "card-chances": (300, calibration(Innovation, 2, 400)),
    "board-chances": (100, calibration(AgeOfInnovation, 3, 1)),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(RUNS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in RUNS]:
        parser.error(f"unknown run {unknown[0]!r}; choose from {', '.join(RUNS)}")
    for name in arguments.names or RUNS:
        usual, run = RUNS[name]
        count, start = arguments.games or usual, perf_counter()
        print(f"{name}, {count} games, with 95% intervals", flush=True)
        run(count, arguments.jobs)
        print(f"  took {perf_counter() - start:.0f} s", flush=True)
