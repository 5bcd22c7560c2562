"""Short ways to set a table of the card game."""

from itertools import combinations

from innovation_nb import Innovation
from innovation_nb.core.dice import Dice

SETUPS = [
    {"players": players, "teams": teams, "edition": edition}
    for players, teams in [(2, False), (3, False), (4, False), (4, True)]
    for edition in ("first", "third")
]
SET_SETUPS = [
    {"players": players, "teams": teams, **box}
    for box in [
        {"edition": "fourth"},
        *(
            {"expansions": sets, "relics": relics}
            for count in (1, 2, 3)
            for sets in combinations(("cities", "echoes", "artifacts"), count)
            for relics in (False, True)[: 1 + ("artifacts" in sets)]
        ),
    ]
    for players, teams in [(2, False), (3, False), (4, False), (4, True), (5, False)]
    if players < 5 or "edition" in box
]
NAMES = ["Ada", "Ben", "Cy", "Dee", "Eve"]


def seated(*players, edition=None, switches=(), **position):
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


def epochs(game, number, place):
    return sorted(game.ruleset.cards[name].epoch for name in seat(game, number)[place])


def answers(game):
    return sorted(map(str, game.moves()))


def every_end(game, move):
    """By brute force, stand the game at every end of the action that the move begins."""
    game.play(move)
    if game.mid_action:
        for answer in game.moves():
            yield from every_end(game, answer)
    else:
        yield game
    game.undo()


def random_steps(game, seed):
    """Play as `playout` would, yielding after each move."""
    dice = Dice(seed)
    while moves := game.moves():
        yield game.play(dice.pick(moves) if len(moves) > 1 else moves[0])
