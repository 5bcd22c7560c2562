"""A bot's decision, a hint and a whole game's winning chances, at the default budgets."""

from statistics import median

from timing import milliseconds

from innovation_nb import AgeOfInnovation, Innovation, hint, winning_chances
from innovation_nb.bots import choose_move
from innovation_nb.core.game import Game


def _moments(game: Game, count: int) -> list[Game]:
    """Plays the game with greedy bots, and returns copies at evenly spread choices of action."""
    moments = []
    while not game.is_over:
        if not game.mid_action and "end turn" not in map(str, game.moves()):
            moments.append(game.copy())
        game.play(choose_move("greedy", game))
    return moments[len(moments) // count // 2 :: len(moments) // count][:count]


def timings() -> dict[str, float]:
    found = {}
    for game in Innovation(2, seed=1), AgeOfInnovation(3, seed=1):
        moments = _moments(game, 5)
        works = {
            "hint": hint,
            "greedy move": lambda each: choose_move("greedy", each),
            "a bot's view": lambda each: choose_move(lambda view, moves: moves[0], each),
        }
        for label, work in works.items():
            found[f"{game.title}: {label}"] = median(milliseconds(work, each) for each in moments)
        found[f"{game.title}: winning chances"] = milliseconds(winning_chances, game)
    return found
