"""Trains an expert's evaluation by self-play, and writes it into the package.

    python -m training cards|board [--games N] [--resume FILE] [--rates FIRST LAST] [--out FILE]

Each game's module in this folder defines a `COURSE`. Use the compiled build: most time is play.
"""

import argparse
import gc
from collections import deque
from importlib import import_module
from pathlib import Path
from time import process_time

from innovation_nb.bots.net import read_net
from training.learner import Course, Learner, Round

WEIGHTS = Path(__file__).parent.parent / "innovation_nb" / "bots" / "weights"
_FIRST_PASSES = 6
_REPORTS = 40


def train(course: Course, options: argparse.Namespace) -> None:
    start = read_net(options.resume.read_bytes()) if options.resume else None
    learner = Learner(course, options.seed, start)
    games, (first_rate, last_rate) = options.games or course.games, options.rates or course.rates
    kept: deque[Round] = deque(maxlen=course.rounds_kept)
    net, played, reported, playing = start, 0, 0, 0.0
    while played < games:
        count = min(games - played, course.first_games if net is None else course.games_a_round)
        gc.collect()
        gc.freeze()  # states die in cycles, and the collector need not search the rest for them
        play, began = course.player(net), process_time()
        seeds = range(options.seed + played, options.seed + played + count)
        episodes = [episode for seed in seeds for episode in play(seed)]
        playing += process_time() - began
        played += count
        rate = first_rate + (last_rate - first_rate) * min(1, played / games)
        fresh = learner.encode(episodes)
        unseen = learner.error(fresh)
        for _ in range(_FIRST_PASSES if net is None else course.passes):
            again = learner.random.permutation(len(kept))[: course.replays]
            error = learner.learn([fresh, *(kept[index] for index in again)], rate)
        if net is not None:
            kept.append(fresh)
        net = learner.net()
        if played >= min(games, reported + games / _REPORTS):
            reported, total = played, sum(fresh.rewards) / len(episodes)
            unfinished = options.out.with_suffix(".part")
            unfinished.write_bytes(net.to_bytes())
            unfinished.replace(options.out)
            print(
                f"{played} games, {process_time():.0f} CPU-seconds ({playing:.0f} in play): "
                f"error {error:.4f} ({unseen:.4f} on new games), "
                f"{len(fresh.rewards) / len(episodes):.0f} positions and "
                f"a reward of {total:.3f} an episode, {len(learner.columns)} parts",
                flush=True,
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["cards", "board"])
    parser.add_argument("--games", type=int, help="how many to play")
    parser.add_argument("--resume", type=Path, help="weights to start from")
    parser.add_argument("--rates", type=float, nargs=2, help="the first and last learning rate")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--out", type=Path, help="by default, the package's own file")
    arguments = parser.parse_args()
    arguments.out = arguments.out or WEIGHTS / f"{arguments.game}.gz"
    train(import_module(f"training.{arguments.game}").COURSE, arguments)
