"""Measures the bots' strength, and the calibration of the hints.

    python benchmarks/strength.py [NAME ...] [--games N] [--first N] [--old PYTHON]

The first bot of a match takes each seat in turn on the same deal. "0.1.0" is that version's search
bot, run by the Python that --old names. The results are the same on the pure and the compiled
build. No seed used here was used in training or tuning.
"""

import argparse
import subprocess
from collections import Counter, defaultdict
from contextlib import ExitStack
from statistics import fmean
from time import process_time

import innovation_nb
from innovation_nb.analysis.statistics import mean_interval, share_interval
from innovation_nb.bots import choose_move, hint

SEED = 7_000_000_000
OLD = "0.1.0"
# It follows the game move by move, and answers "?" with its own.
_OLD_PLAYER = """
import sys, innovation_nb
from innovation_nb.bots import choose_move
title, players, seed = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
game = getattr(innovation_nb, title)(players, seed=seed)
for line in sys.stdin:
    if line == "?\\n":
        print(choose_move("search", game, seed), flush=True)
    else:
        game.play(line.strip())
"""


def play(title, bots, seed, options, old_python, seconds):
    """One game. The CPU time of each real decision is added to `seconds`, by bot."""
    game = getattr(innovation_nb, title)(len(bots), seed=seed, **options)
    with ExitStack() as stack:
        old = None
        if OLD in bots:
            command = [old_python, "-I", "-c", _OLD_PLAYER, title, str(len(bots)), str(seed)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            old = stack.enter_context(subprocess.Popen(command, **pipes))

        def choose(game):
            bot, start = bots[game.to_move], process_time()
            if bot == OLD:
                print("?", file=old.stdin, flush=True)
                move = old.stdout.readline().strip()
            else:
                move = choose_move(bot, game, seed)
                if len(game.moves()) > 1:
                    seconds[bot].append(process_time() - start)
            if old:
                print(move, file=old.stdin)
            return move

        game.play_on(choose)
    return game


def match(title, *bots, **options):
    """Seats with the first bot count as one side. A shared win counts as that part of a win."""

    def measure(numbers, old_python):
        seconds, shares, points, leads = defaultdict(list), [], [], []
        for number in numbers:
            deal, turn = divmod(number, len(bots))
            seated = bots[-turn:] + bots[:-turn]
            game = play(title, seated, SEED + deal, options, old_python, seconds)
            own = [seat for seat, bot in enumerate(seated) if bot == bots[0]]
            shares.append(sum(seat in own for seat in game.winners) / max(1, len(game.winners)))
            scored = dict(enumerate(game.state.points()))
            points.append(fmean(scored.pop(seat) for seat in own))
            leads.append(points[-1] - fmean(scored.values()))
            if len(shares) % 20 == 0 or number == numbers[-1]:
                report(seconds, shares, points, leads)

    def report(seconds, shares, points, leads):
        wins = "{:.1%} ({:.1%} to {:.1%})".format(*share_interval(sum(shares), len(shares)))
        print(f"  {bots[0]} wins {sum(shares):g} of {len(shares)}, or {wins}")
        if title == BOARD:
            print(f"    points {in_words(points)}, ahead of the others by {in_words(leads)}")
        for bot, each in seconds.items():
            slow = f"99% within {sorted(each)[len(each) * 99 // 100]:.2f}, all {max(each):.2f}"
            print(f"    {bot}: {fmean(each):.3f} CPU-seconds a decision, {slow}", flush=True)

    return measure


def in_words(values):
    return "{:.1f} ({:.1f} to {:.1f})".format(*mean_interval(values))


def self_play(bot):
    """Three of one bot at the board game, on a new deal each time."""

    def measure(numbers, old_python):
        seconds, points, turns, deeds = defaultdict(list), [], 0, Counter()
        for number in numbers:
            game = play(BOARD, [bot] * 3, SEED + number, {}, None, seconds)
            points.append(fmean(game.result.points))
            turns += game.result.turns
            deeds.update(event.kind for event in game.history.events())
            deeds["unlocks left"] += sum(you.unlocks for you in game.state.players)
            if len(points) % 10 == 0:
                print(f"  {fmean(points):.1f} points in {len(points)} games so far", flush=True)
        print(f"  points {in_words(points)}")
        print(f"  {sum(seconds[bot]) / turns:.3f} CPU-seconds a turn")
        kinds = "city", "time travel", "redeem", "unlock", "unlocks left"
        print("  in all:", ", ".join(f"{deeds[kind]} {kind}" for kind in kinds))

    return measure


def calibration(title, players, iterations):
    """Every seat follows its hints. Their chances, by fifths, against who really won."""

    def said_and_won(seed):
        game, said = getattr(innovation_nb, title)(players, seed=seed), []

        def choose(game):
            ranking = hint(game, iterations, seed)
            said.append((ranking[0].value, ranking.seat))
            return ranking.best

        game.play_on(choose)
        return [(chance, seat in game.winners) for chance, seat in said]

    def measure(numbers, old_python):
        rows = [row for number in numbers for row in said_and_won(2 * SEED + number)]
        for fifth in range(5):
            group = [row for row in rows if min(4, int(5 * row[0])) == fifth]
            said, won = map(fmean, zip(*group, strict=True))
            print(f"  {len(group)} hints said {said:.1%} on average, and {won:.1%} were won")
        print(f"  Brier score {fmean((chance - won) ** 2 for chance, won in rows):.3f}")

    return measure


CARDS, BOARD = "Innovation", "AgeOfInnovation"
SMALL = "expert(500)", "search(500)"
HASTY = "expert(200)", "search(200)"
RUNS = {
    "card-old": (300, match(CARDS, "expert", OLD)),
    "card-search": (200, match(CARDS, "search", "greedy")),
    "card-greedy": (200, match(CARDS, "greedy", "random")),
    "card-tenfold": (300, match(CARDS, "expert(400)", "expert(40)")),
    "card-tenfold-more": (400, match(CARDS, "expert(60000)", "expert")),
    "card-small": (100, match(CARDS, *SMALL)),
    "card-three": (60, match(CARDS, *SMALL, SMALL[1])),
    "card-four": (60, match(CARDS, *SMALL, SMALL[1], SMALL[1])),
    "card-teams": (40, match(CARDS, *SMALL, *SMALL, teams=True)),
    "card-fourth": (40, match(CARDS, *SMALL, edition="fourth")),
    "card-expansions": (40, match(CARDS, *SMALL, expansions=["cities", "echoes", "artifacts"])),
    "card-hints": (200, calibration(CARDS, 2, 500)),
    "board-old": (30, match(BOARD, "expert", OLD, OLD, switches=OLD)),
    "board-self": (40, self_play("expert")),
    "board-tenth": (40, self_play("expert(400)")),
    "board-two": (8, match(BOARD, *HASTY)),
    "board-small": (6, match(BOARD, *HASTY, HASTY[1], map="small", future_and_past=False)),
    "board-draft": (8, match(BOARD, *HASTY, HASTY[1], HASTY[1], draft=True)),
    "board-five": (5, match(BOARD, HASTY[0], *[HASTY[1]] * 4)),
    "board-search": (30, match(BOARD, "search", "greedy", "greedy")),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(RUNS))
    parser.add_argument("--games", type=int)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--old", metavar="PYTHON", help=f"one that has version {OLD} installed")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in RUNS]:
        parser.error(f"unknown run {unknown[0]!r}; choose from {', '.join(RUNS)}")
    for name in arguments.names or RUNS:
        usual, run = RUNS[name]
        if name.endswith("-old") and not arguments.old:
            print(f"{name} needs --old")
            continue
        count = arguments.games or usual
        print(f"{name}, {count} games, with 95% intervals", flush=True)
        run(range(arguments.first, arguments.first + count), arguments.old)
