"""Measures the bots' strength.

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
from innovation_nb import AgeOfInnovation, Card
from innovation_nb.analysis.statistics import mean_interval, share_interval
from innovation_nb.bots import choose_move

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


CARDS, BOARD = "Innovation", "AgeOfInnovation"
EXPERT, SEARCH = "expert(100)", "search(100)"

KILN = Card("Kiln", 1, "red", "castle castle - leaf")


@KILN.cooperative("You may score a hand card. If you do, draw from one epoch above it.")
def fire(you):
    for card in you.may("score", you.hand):
        you.draw(card.epoch + 1)


RICH = AgeOfInnovation.tile("power_coins").variant("Gain 9 coins.", action={"coins": 9})
FUTURISTS = {  # made-up rewards
    "income": [{"coins": 5}, {"tools": 2}, {"books": 1}],
    "profit_30": [{"scholars": 1}, {"power": 3}],
    "profit_40": [{"coins": 4}, {"steps": 1}],
}


def against_search(title, players, **options):
    return match(title, EXPERT, *[SEARCH] * (players - 1), **options)


RUNS = {
    "card-old": (300, match(CARDS, "expert", OLD)),
    "card-tenfold": (84, match(CARDS, "expert(400)", "expert(40)")),
    "card-three": (18, against_search(CARDS, 3)),
    "card-four": (48, against_search(CARDS, 4)),
    "card-five": (20, against_search(CARDS, 5, edition="fourth")),
    "card-teams": (32, match(CARDS, EXPERT, SEARCH, EXPERT, SEARCH, teams=True)),
    "card-third": (16, against_search(CARDS, 2, edition="third")),
    "card-fourth": (16, against_search(CARDS, 2, edition="fourth")),
    "card-expansions": (32, against_search(CARDS, 2, expansions=["cities", "echoes", "artifacts"])),
    "card-house": (48, against_search(CARDS, 2, house_rules=[KILN])),
    "board-old": (30, match(BOARD, "expert", OLD, OLD, switches=OLD)),
    "board-self": (40, self_play("expert")),
    "board-tenfold": (40, match(BOARD, "expert(1000)", "expert(100)")),
    "board-two": (4, against_search(BOARD, 2)),
    "board-small": (3, against_search(BOARD, 3, map="small", future_and_past=False)),
    "board-draft": (4, against_search(BOARD, 4, draft=True)),
    "board-five": (5, against_search(BOARD, 5)),
    "board-house": (
        6,
        against_search(BOARD, 3, house_rules=[RICH], futurists=FUTURISTS, include=["futurists"]),
    ),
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
