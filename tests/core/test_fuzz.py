"""Whatever the readers are given, only our own errors come out.

Set INNOVATION_NB_FUZZ to a number of examples for a long run.
"""

import copy
import os
from contextlib import suppress
from functools import cache

import pytest
from card_tables import random_steps
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from innovation_nb import AgeOfInnovation, BadFile, BadPosition, IllegalMove, Innovation
from innovation_nb.core.game import restore

fuzz = settings(
    max_examples=int(os.environ.get("INNOVATION_NB_FUZZ", 120)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
both = pytest.mark.parametrize("kind", [Innovation, AgeOfInnovation])
MORE_GAMES = {
    Innovation: [
        (5, {"edition": "fourth"}),
        (2, {"expansions": ["cities", "echoes", "artifacts"]}),
    ],
    AgeOfInnovation: [],
}
SCALARS = st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.floats() | st.text()
JUNK = st.recursive(SCALARS, lambda s: st.lists(s) | st.dictionaries(st.text(), s), max_leaves=4)


@cache
def moments(kind):
    games = []
    for players, options in [(2, {}), (4, {}), *MORE_GAMES[kind]]:
        game = kind(players=players, seed=players, **options)
        games += [game.copy()] + [game.copy() for _ in random_steps(game, players)][::12] + [game]
    return games


def slots(data):
    """Every place in nested data, as its container and key."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from slots(value)


def mangled(original, draw):
    """The data with a few entries removed, or replaced by junk or by other entries."""
    data = copy.deepcopy(original)
    random = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 2))):
        places = list(slots(data))
        (holder, key), (other, other_key) = random.choice(places), random.choice(places)
        match random.randrange(4):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(other[other_key])
            case 2:
                holder[key] = random.randrange(13)
            case _:
                holder[key] = draw(JUNK)
    return data


@both
@fuzz
@given(data=st.data())
def test_move_text(kind, data):
    game = data.draw(st.sampled_from(moments(kind)))
    words = sorted({w for g in moments(kind) for move in g.moves() for w in str(move).split()})
    word = st.sampled_from(words) | st.text(max_size=4) | st.integers(-5, 10**30).map(str)
    text, trial = " ".join(data.draw(st.lists(word, max_size=5))), game.copy()
    try:
        trial.play(text)
    except IllegalMove:
        assert trial.history.current is game.history.current
    else:
        assert trial.history.current.move in game.moves()


@both
@fuzz
@given(data=st.data())
def test_positions(kind, data):
    position = mangled(data.draw(st.sampled_from(moments(kind))).position(), data.draw)
    try:
        game = kind.from_position(position)
    except BadPosition:
        return
    assert game.picture().svg
    assert game.playout(1).winners
    assert restore(game.record()).position() == game.position()


@pytest.mark.filterwarnings("ignore::innovation_nb.core.errors.LoadWarning")
@both
@fuzz
@given(data=st.data())
def test_saved_games(kind, data):
    record = mangled(data.draw(st.sampled_from(moments(kind)[:4])).record(), data.draw)
    with suppress(BadFile):
        assert type(restore(record)) is kind
