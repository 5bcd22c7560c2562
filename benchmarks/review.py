"""The time for the review of a whole game, and the calibration of winning chances.

python benchmarks/review.py times|calibration cards|board GAMES
"""

import sys
from statistics import fmean
from time import process_time

from timing import milliseconds

from innovation_nb import AgeOfInnovation, Innovation, hint, review, winning_chances
from innovation_nb.bots import choose_move
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move

SEED = 9_000_000_000  # used neither in training nor in fitting
GAMES = {"cards": (Innovation, 2), "board": (AgeOfInnovation, 3)}
HINT_BUDGETS = {"cards": 300, "board": 1}


def played(kind: str, bot: str, seed: int) -> Game:
    game_type, players = GAMES[kind]
    game = game_type(players, seed=seed)
    game.play_on(lambda game: choose_move(bot, game, seed))
    return game


def timings() -> dict[str, float]:
    games = [played(kind, "greedy", 1) for kind in GAMES]
    return {f"{game.title}: review": milliseconds(review, game) for game in games}


def times(kind: str, games: int) -> None:
    """Games of a weak bot and of a hasty expert, in turn."""
    for seed in range(SEED, SEED + games):
        game, start = played(kind, ["greedy", "expert(1)"][seed % 2], seed), process_time()
        decisions = len(review(game).verdicts)
        print(f"{decisions} decisions in {process_time() - start:.1f} CPU-seconds", flush=True)


def said_and_won(kind: str, seed: int) -> dict[str, list[tuple[float, bool]]]:
    """Every seat follows its hints. Each chance that was given, and whether it came true."""
    game_type, players = GAMES[kind]
    game, hinted = game_type(players, seed=seed), []

    def follow_hint(game: Game) -> Move:
        ranking = hint(game, HINT_BUDGETS[kind], seed)
        hinted.append((ranking[0].value, ranking.seat))
        return ranking.best

    game.play_on(follow_hint)
    points = winning_chances(game, 1, swings=0).points
    charted = [(each["chance"], each["seat"]) for each in points if each["judge"] is not None]
    return {
        name: [(chance, seat in game.winners) for chance, seat in said]
        for name, said in [("hint", hinted), ("winning_chances", charted)]
    }


def calibration(kind: str, games: int) -> None:
    results = [said_and_won(kind, seed) for seed in range(SEED, SEED + games)]
    for name in results[0]:
        print(name)
        compare([row for result in results for row in result[name]])


def compare(rows: list[tuple[float, bool]]) -> None:
    gaps = []
    for fifth in range(5):
        if group := [row for row in rows if min(4, int(5 * row[0])) == fifth]:
            said, won = map(fmean, zip(*group, strict=True))
            gaps += [(said - won) ** 2] * len(group)
            print(f"  {len(group)} chances said {said:.1%} on average, and {won:.1%} were won")
    brier, share = fmean((said - won) ** 2 for said, won in rows), fmean(won for _, won in rows)
    print(f"  Root mean square gap {fmean(gaps) ** 0.5:.3f}")
    print(f"  Brier score {brier:.3f}; with no skill {share * (1 - share):.3f}")


if __name__ == "__main__":
    {"times": times, "calibration": calibration}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
