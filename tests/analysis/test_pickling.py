"""Proofs and reviews come back from other processes, and work there as here."""

import pickle

import cloudpickle
import pytest
from pandas.testing import assert_frame_equal
from tables import played

from innovation_nb import AgeOfInnovation, Innovation, review, solve, winning_chances


def sent(result):
    return pickle.loads(cloudpickle.dumps(result))


def endings(solution):
    games = map(solution.refutation, solution.game.moves())
    return [game and (game.position(), repr(game.history.events())) for game in games]


def test_a_solution_keeps_its_moves_and_refutations():
    ada = {"zone": ["Agriculture"], "hand": ["Oars", "Paper"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Tools"]}]}, seed=1)
    game.play("activate Agriculture")
    solution = solve(game, lambda after: after.influence(0) == 4 and after.state.action_count == 1)
    copy = sent(solution)
    assert copy.moves == [game.read_move("recycle Paper")]  # an epoch 3 card scores a 4
    assert copy.refutation("recycle Oars").influence(0) >= 2
    assert (repr(copy), endings(copy)) == (repr(solution), endings(solution))
    later = copy.game.copy()
    later.play(copy.line[0])
    assert copy.after(later)


@pytest.mark.parametrize(
    "game",
    [
        lambda: played(Innovation(seed=3), 40),
        lambda: played(Innovation(seed=3, expansions=["cities", "echoes", "artifacts"]), 41),
        lambda: played(AgeOfInnovation(2, seed=3), 30),
    ],
    ids=["cards", "expansions", "board"],
)
def test_a_solution_without_a_goal_needs_only_pickle(game):
    solution = solve(game(), limit=2000)
    assert any(endings(solution))
    assert endings(pickle.loads(pickle.dumps(solution))) == endings(solution)


@pytest.mark.parametrize("kind", [Innovation, AgeOfInnovation])
def test_a_review_keeps_its_variations_and_chart(kind):
    judged = review(played(kind(2, seed=3), 14), iterations=100)
    copy = sent(judged)
    assert_frame_equal(copy.frame, judged.frame)
    assert (repr(copy), copy.chart()) == (repr(judged), judged.chart())
    assert copy.annotated().record() == judged.annotated().record()
    for ply in judged.verdicts:
        assert copy.variation(ply).record() == judged.variation(ply).record()


def test_winning_chances_keep_their_chart():
    chances = winning_chances(played(Innovation(seed=3), 8), iterations=5)
    assert sent(chances).chart() == chances.chart()
