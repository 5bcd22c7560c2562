"""Random two-player games of Innovation, in actions a second of CPU time, dealing included."""

from random import Random
from time import process_time

from innovation_nb import Innovation


def random_card_games(games: int, seed: int) -> float:
    start = process_time()
    actions = sum(Innovation(2, s).playout(s).actions for s in range(seed, seed + games))
    return actions / (process_time() - start)


def stepped_card_games(games: int, seed: int) -> float:
    """Through `moves()` and `play()`, with events and history."""
    random, actions, start = Random(seed).random, 0, process_time()
    for each in range(seed, seed + games):
        game = Innovation(2, each)
        while moves := game.moves():
            game.play(moves[int(random() * len(moves))])
        actions += game.state.action_count
    return actions / (process_time() - start)
