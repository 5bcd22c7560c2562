"""Short ways to set a table of the card game."""

from innovation_nb import Innovation
from innovation_nb.core.dice import Dice

SETUPS = [
    {"players": players, "teams": teams, "edition": edition}
    for players, teams in [(2, False), (3, False), (4, False), (4, True)]
    for edition in ("first", "third")
]
NAMES = ["Ada", "Ben", "Cy", "Dee"]


def seated(*players, edition="first", switches=(), **position):
    """A game from each player's entries; a list stands for a Zone."""
    players = [{"zone": each} if isinstance(each, list) else each for each in players]
    named = [{"name": name, **each} for name, each in zip(NAMES, players, strict=False)]
    return Innovation.from_position({"players": named, **position}, edition, switches=switches)


def played(game, *moves):
    for move in moves:
        game.play(move)
    return game


def seat(game, number):
    return game.position()["players"][number]


def answers(game):
    return sorted(map(str, game.moves()))


def random_steps(game, seed):
    """Play as `playout` would, yielding after each move."""
    dice = Dice(seed)
    while moves := game.moves():
        yield game.play(dice.pick(moves) if len(moves) > 1 else moves[0])
