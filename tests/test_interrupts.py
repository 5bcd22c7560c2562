"""The stop button, pressed hundreds of times in each long call of both games.

Each game runs in a process of its own, which must live, and then answer as an undisturbed one does.
"""

import random
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import innovation_nb as nb
from innovation_nb.bots import choose_move

TIMES = 300


def midgame(kind):
    game, dice = kind(players=2, seed=2**63 + 5), random.Random(1)
    while len(game.history) < 40 or game.mid_action:
        game.play(dice.choice(game.moves()))
    return game


def long_calls(game):
    move, kind = game.moves()[-1], type(game)
    return {
        "playout": lambda: [game.playout(2**63 + seed) for seed in range(40)],
        "simulate": lambda: nb.simulate(kind, games=30, seed=1, jobs=1),
        "knowledge": lambda: [game.knowledge(1).sample(seed).position() for seed in range(20)],
        "search": lambda: choose_move("search(20)", game, 1),
        "hint": lambda: nb.hint(game, 20, 1),
        "solve": lambda: nb.solve(game),
        "outcomes": lambda: nb.outcomes(game, move),
        "odds": lambda: nb.odds(game, move, lambda after: after.state.points()[0], seed=1),
        "review": lambda: nb.review(game, iterations=2),
        "winning_chances": lambda: nb.winning_chances(game, iterations=2),
    }


def interrupt_often(call, dice):
    for _ in range(TIMES):
        with suppress(KeyboardInterrupt):
            try:
                signal.setitimer(signal.ITIMER_REAL, 10 ** dice.uniform(-4, -1.7))
                call()
            finally:
                signal.setitimer(signal.ITIMER_REAL, 0)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["Innovation", "AgeOfInnovation"])
def test_python_lives_and_answers_as_before(kind):
    def answers(*arguments):
        done = subprocess.run(
            [sys.executable, __file__, *arguments], capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout

    assert answers(kind, "interrupted") == answers(kind)


if __name__ == "__main__":
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    for name in nb.__all__:
        getattr(nb, name)  # an interrupted import is Python's affair
    for name, call in long_calls(midgame(getattr(nb, sys.argv[1]))).items():
        if sys.argv[2:]:
            interrupt_often(call, random.Random(name))
        print(name, call())
