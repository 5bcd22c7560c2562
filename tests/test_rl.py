import pickle
import random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")  # it has no release for Python 3.15

from pettingzoo.test import api_test, seed_test

from innovation_nb import AgeOfInnovation, Card, IllegalMove, Innovation, rl
from innovation_nb.rl import env

# PettingZoo advises against a dict of observation and mask, except in its own such environments.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")

QUICK = [(Innovation, {"players": 2}), (AgeOfInnovation, {"players": 2})]
OTHERS = [
    *[(Innovation, {"players": n, "edition": e}) for n, e in [(3, "first"), (4, "third")]],
    (Innovation, {"teams": True}),
    *[(AgeOfInnovation, {"players": count}) for count in (3, 4, 5)],
    (AgeOfInnovation, {"map": "small", "draft": True, "future_and_past": False}),
]
ALL = QUICK + [pytest.param(*each, marks=pytest.mark.slow) for each in OTHERS]
SETS = ["cities", "echoes", "artifacts"]
BOXES = [
    {"edition": "third"},
    *[{"edition": "fourth", "players": count} for count in (2, 5)],
    *[{"expansions": [name]} for name in SETS],
    {"expansions": SETS, "relics": True, "players": 3},
]


@pytest.mark.parametrize(
    ("kind", "options"),
    ALL + [pytest.param(Innovation, box, marks=pytest.mark.slow) for box in BOXES],
)
def test_pettingzoos_own_tests_pass(kind, options):
    api_test(env(kind, seed=1, **options), num_cycles=300)
    seed_test(lambda: env(kind, **options), num_cycles=30)


def steps(table, seed):
    table.reset(seed)
    dice = random.Random(seed)
    while not table.game.is_over:
        yield table.game
        table.step(dice.choice(list(table.legal_moves())))


@pytest.mark.parametrize(("kind", "options"), ALL)
def test_each_legal_move_has_its_fixed_number(kind, options):
    table = env(kind, **options)
    names = []
    for game in steps(table, 3):
        legal = table.legal_moves()
        assert set(legal.values()) == set(game.moves())
        for number, move in legal.items():
            names.append(table.actions[number])
            assert move.text.startswith(names[-1]) or names[-1].startswith("spare")
    assert sum(name.startswith("spare") for name in names) < 0.02 * len(names)
    winners = table.game.winners
    assert [each > 0 for each in table.rewards.values()] == [
        seat in winners and len(winners) < table.num_agents for seat in range(table.num_agents)
    ]


@pytest.mark.parametrize(("kind", "options"), ALL)
def test_an_observation_is_the_same_in_every_game_that_the_seat_cannot_tell_apart(kind, options):
    table, twin = env(kind, **options), env(kind, **options)
    for game in steps(table, 5):
        if len(game.history) % 9 == 1:
            seat = len(game.history) % len(game.names)
            twin.game = game.knowledge(seat).sample(1)
            mine, other = table.observe(f"player_{seat}"), twin.observe(f"player_{seat}")
            assert all(np.array_equal(mine[key], other[key]) for key in mine)


def test_an_observation_holds_the_seats_own_hand_and_the_others_backs():
    table = env(Innovation, players=2)
    table.reset(seed=7)
    assert table.game.position() == Innovation(2, 7).position()
    seen = table.observe("player_1")
    own, other = (seen["observation"][table.blocks[f"player {n} hand"]] for n in (0, 1))
    assert (sorted(own[own > 0]), sorted(other[other > 0])) == ([1, 1], [2])
    assert not seen["action_mask"].any()
    mask = table.observe("player_0")["action_mask"]
    assert {table.actions[n] for n in np.flatnonzero(mask)} == {*map(str, table.game.moves())}


def test_an_illegal_action_changes_nothing_and_a_copy_is_independent():
    table = env(Innovation, render_mode="ansi")
    table.reset(seed=7)
    with pytest.raises(IllegalMove, match="'draw', is not legal for player_0"):
        table.step(table.actions.index("draw"))
    copy = pickle.loads(pickle.dumps(table))
    copy.step(min(copy.legal_moves()))
    assert (len(table.game.history), len(copy.game.history)) == (0, 1)
    assert "Player 1" in table.render()


def test_a_house_rules_own_moves_take_the_spare_numbers():
    riddle = Card("Riddle", 1, "red", "- leaf leaf leaf")
    riddle.cooperative("Guess.")(lambda you: you.choose_option("Which?", ["this", "that"]))
    table = env(Innovation, house_rules=[riddle])
    table.game = Innovation.from_position(
        {"players": [{"zone": ["Riddle"]}, {"zone": ["Oars"]}]}, house_rules=[riddle]
    )
    table.step(table.actions.index("activate Riddle"))
    assert [table.actions[number] for number in table.legal_moves()] == ["spare 0", "spare 1"]


def test_an_endless_game_is_truncated(monkeypatch):
    monkeypatch.setattr(rl, "MOST_MOVES", 4)
    table = env(Innovation)
    table.reset(seed=0)
    for _ in table.agent_iter():
        _, reward, ended, truncated, _ = table.last()
        table.step(None if truncated else min(table.legal_moves()))
    assert (len(table.game.history), reward, ended, table.agents) == (4, 0, False, [])
