"""The longest waits, in games with many players or all the expansions, by the clock."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from timing import timed

from innovation_nb import AgeOfInnovation, Innovation, handout, odds, review
from innovation_nb.bots import choose_move
from innovation_nb.core.game import Game

SEED = 90210


def _played_greedily(game: Game) -> Game:
    game.play_on(lambda game: choose_move("greedy", game, 1))
    return game


def _late(game: Game) -> Game:
    game.history.goto(len(game.history) * 4 // 5)
    while game.mid_action:
        game.undo()
    return game


def timings() -> dict[str, float]:
    five = _played_greedily(Innovation(5, SEED, edition="fourth"))
    board = _played_greedily(AgeOfInnovation(2, SEED))
    sets = ["cities", "echoes", "artifacts"]
    four = _late(_played_greedily(Innovation(4, SEED, expansions=sets, relics=True)))
    with TemporaryDirectory() as folder:
        calls: dict[str, Callable[[], object]] = {
            "odds: Railroad with three expansions, greedy's 400 choices": lambda: odds(
                four, "activate Railroad", lambda after: after.state.points()[0], choices="greedy"
            ),
            "review, five card players": lambda: review(five),
            "handout, a board game by turns": lambda: handout(
                board, Path(folder, "game.pdf"), step="turn"
            ),
        }
        return {label: 1000 * timed(call, perf_counter)[1] for label, call in calls.items()}
