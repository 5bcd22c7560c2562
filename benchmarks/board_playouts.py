"""Random three-player base games of Age of Innovation, and what a click costs in one."""

from collections.abc import Callable
from random import Random
from statistics import median

from timing import milliseconds, timed

from innovation_nb import AgeOfInnovation


def random_board_games(games: int, seed: int) -> float:
    """Games a second of CPU time, set-up included."""

    def play() -> None:
        for each in range(seed, seed + games):
            AgeOfInnovation(3, each, future_and_past=False).playout(each)

    return games / timed(play)[1]


def _in_mid_game(seed: int) -> AgeOfInnovation:
    game, chance = AgeOfInnovation(5, seed), Random(seed)
    while game.round < 3 or game.mid_action:
        game.play(chance.choice(game.moves()))
    return game


def timings() -> dict[str, float]:
    calls: dict[str, Callable[[AgeOfInnovation], object]] = {
        "set-up": lambda game: AgeOfInnovation(5, game.seed),
        "the cost of every move": lambda game: [game.cost(move) for move in game.moves()],
        "why_not": lambda game: game.why_not("use palace 9"),
        "position and from_position": lambda game: game.from_position(game.position()),
        "final scoring from now": lambda game: game.final_scoring(),
    }
    times: dict[str, list[float]] = {label: [] for label in calls}
    for game in map(_in_mid_game, range(9)):
        for label, call in calls.items():
            times[label].append(milliseconds(call, game))
    return {f"Age of Innovation, five players: {label}": median(ms) for label, ms in times.items()}
