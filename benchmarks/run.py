"""Runs the benchmarks on the installed build, and prints them as Markdown tables.

pip install innovation-tui==1.0.6
python benchmarks/run.py [engines] [calls]
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from subprocess import check_output

from board_playouts import random_board_games
from card_playouts import random_card_games, random_games_with_expansions, stepped_card_games
from timing import show

from innovation_nb import COMPILED

FOLDER = Path(__file__).parent
ROUNDS = 7
# What is timed, on how many games a round, and which of the peer's rates it is compared with.
ENGINES = {
    "Innovation, `playout`": (random_card_games, 1500, "actions_per_s"),
    "Innovation, `moves()` and `play()`": (stepped_card_games, 300, "actions_per_s"),
    "With three expansions, `playout`": (random_games_with_expansions, 300, "actions_per_s"),
    "Age of Innovation, `playout`": (random_board_games, 150, "games_per_s"),
}


def engines() -> None:
    """The peer runs in every round, so that a change in the machine's load hits both sides."""
    peer_command = [sys.executable, FOLDER / "innovation_tui_playouts.py", "--games", "100"]
    rounds = []
    for number in range(1, ROUNDS + 1):
        peer = json.loads(check_output([*peer_command, "--seed", str(number)]))
        rates = {label: time(n, 10_000 * number) for label, (time, n, _) in ENGINES.items()}
        rounds.append((peer, rates))
    print("| Random games | A second | innovation-tui | Ratio (range) |\n|---|---|---|---|")
    for label, (_, _, unit) in ENGINES.items():
        ours = median(rates[label] for _, rates in rounds)
        theirs = median(peer[unit] for peer, _ in rounds)
        ratios = [rates[label] / peer[unit] for peer, rates in rounds]
        spread = f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"| {label} | {ours:,.0f} {unit.partition('_')[0]} | {theirs:,.0f} | {spread} |")


def calls() -> None:
    print("| Call | Milliseconds |\n|---|---|")
    for file in sorted(FOLDER.glob("*.py")):
        if "\ndef timings(" in file.read_text(encoding="utf-8"):
            show(import_module(file.stem).timings())


if __name__ == "__main__":
    print(f"Python {sys.version.split()[0]}, {'compiled' if COMPILED else 'pure'}")
    for part in (engines, calls):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            print()
            part()
