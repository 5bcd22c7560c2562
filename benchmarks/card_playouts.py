"""Random two-player games of Innovation, in actions a second of CPU time, dealing included."""

from random import Random

from timing import timed

from innovation_nb import Innovation


def random_card_games(games: int, seed: int) -> float:
    seeds = range(seed, seed + games)
    actions, seconds = timed(lambda: sum(Innovation(2, s).playout(s).actions for s in seeds))
    return actions / seconds


def random_games_with_expansions(games: int, seed: int) -> float:
    def play(each: int) -> int:
        game = Innovation(2, each, expansions=["cities", "echoes", "artifacts"])
        return game.playout(each).actions

    play(0)  # imports the sets
    actions, seconds = timed(lambda: sum(map(play, range(seed, seed + games))))
    return actions / seconds


def stepped_card_games(games: int, seed: int) -> float:
    """Through `moves()` and `play()`, with events and history."""
    random = Random(seed).random

    def play(each: int) -> int:
        game = Innovation(2, each)
        while moves := game.moves():
            game.play(moves[int(random() * len(moves))])
        return game.state.action_count

    actions, seconds = timed(lambda: sum(map(play, range(seed, seed + games))))
    return actions / seconds
