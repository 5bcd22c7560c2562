"""What both games share, on one random game and on a history ten times that size."""

import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, STDOUT, Popen, check_output
from tempfile import TemporaryDirectory
from time import perf_counter

from timing import milliseconds

from innovation_nb import AgeOfInnovation, Innovation, load
from innovation_nb.core.game import Game


def with_lines(kind: type[Game], lines: int) -> Game:
    game, random = kind(players=4, seed=41), Random(41)
    for _ in range(lines):
        game.history.goto(min(len(game.history), 5))
        while moves := game.moves():
            game.play(random.choice(moves))
    return game


def on_history(game: Game, path: Path) -> dict[str, float]:
    history, last = game.history, game.history.current
    event, middle = last.log[-1], last.ply // 2
    work: dict[str, tuple[Callable[[], object], int]] = {
        "copy": (game.copy, 50),
        "undo and redo": (lambda: (game.undo(), game.redo()), 500),
        "jump and back": (lambda: (history.goto(middle), history.goto(last)), 20),
        "position after an event": (lambda: game.view(at=event), 5),
        "save": (lambda: game.save(path), 2),
        "load": (lambda: load(path), 1),
        "pickle and unpickle": (lambda: pickle.loads(pickle.dumps(game)), 1),
    }
    return {label: milliseconds(each, batches=5, calls=n) for label, (each, n) in work.items()}


def import_milliseconds(folder: str) -> float:
    code = "from time import process_time as t; s = t(); import innovation_nb; print(t() - s)"
    runs = [check_output([sys.executable, "-c", code], cwd=folder) for _ in range(7)]
    return 1000 * median(map(float, runs))


def launch_milliseconds(folder: str) -> float:
    """By the clock, until JupyterLab prints its address."""
    command = [sys.executable, "-m", "innovation_nb", "--no-browser", "--folder", "lessons"]
    start = perf_counter()
    with Popen(command, cwd=folder, stdout=PIPE, stderr=STDOUT, text=True) as server:
        next(line for line in server.stdout if "token=" in line)
        server.terminate()
        return 1000 * (perf_counter() - start)


def timings() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        found = {"import": import_milliseconds(folder), "launcher": launch_milliseconds(folder)}
        for kind in (Innovation, AgeOfInnovation):
            found[f"{kind.title}: set-up"] = milliseconds(kind, 4, batches=5, calls=20)
            for lines in (1, 10):
                game = with_lines(kind, lines)
                size = f"{sum(1 for _ in game.history.nodes()) - 1:,} moves"
                for label, time in on_history(game, Path(folder, "game.json")).items():
                    found[f"{kind.title}: {label}, {size}"] = time
    return found
