"""The time for the review of a whole game. As a script, the calibration of its winning chances.

python benchmarks/review.py [cards|board] [GAMES]
"""

import sys
from statistics import fmean

from timing import milliseconds

from innovation_nb import AgeOfInnovation, Innovation, review, winning_chances
from innovation_nb.bots import choose_move
from innovation_nb.core.game import Game

SEED = 9_000_000_000  # used neither in training nor in fitting
GAMES = {"cards": (Innovation, 2), "board": (AgeOfInnovation, 3)}


def played(kind: str, bot: str, seed: int) -> Game:
    game_type, players = GAMES[kind]
    game = game_type(players, seed=seed)
    game.play_on(lambda game: choose_move(bot, game, seed))
    return game


def timings() -> dict[str, float]:
    games = [played(kind, "greedy", 1) for kind in GAMES]
    return {f"{game.title}: review": milliseconds(review, game) for game in games}


def calibration(kind: str, games: int) -> None:
    """The chances through hasty experts' games, by fifths, against who really won."""
    rows = []
    for seed in range(SEED, SEED + games):
        game = played(kind, "expert(1)", seed)
        points = winning_chances(game, 1, swings=0).points
        rows += [(p["chance"], p["seat"] in game.winners) for p in points if p["judge"] is not None]
    gaps = []
    for fifth in range(5):
        group = [row for row in rows if min(4, int(5 * row[0])) == fifth]
        said, won = map(fmean, zip(*group, strict=True))
        gaps += [(said - won) ** 2] * len(group)
        print(f"{len(group)} chances said {said:.1%} on average, and {won:.1%} were won")
    brier, share = fmean((said - won) ** 2 for said, won in rows), fmean(won for _, won in rows)
    print(f"Root mean square gap {fmean(gaps) ** 0.5:.3f}")
    print(f"Brier score {brier:.3f}; with no skill {share * (1 - share):.3f}")


if __name__ == "__main__":
    calibration(sys.argv[1], int(sys.argv[2]))
