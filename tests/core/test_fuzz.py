"""Whatever the readers are given, only our own errors come out.

Set INNOVATION_NB_FUZZ to a number of examples for a long run.
"""

import copy
import json
import os
from contextlib import suppress
from functools import cache

import pytest
from card_tables import random_steps
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from innovation_nb import (
    AgeOfInnovation,
    BadFile,
    BadPosition,
    IllegalMove,
    Innovation,
    LoadWarning,
    Simulation,
    simulate,
)
from innovation_nb.core.game import restore
from innovation_nb.core.saving import from_bytes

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


@cache
def saved_simulation(kind, folder):
    simulate(kind, 2, lambda _, moves: moves[-1], players=2).save(folder / "whole.json")
    return json.loads((folder / "whole.json").read_bytes())


@both
@fuzz
@given(data=st.data())
def test_saved_simulations(kind, data, tmp_path):
    rest = dict(saved_simulation(kind, tmp_path))
    game = rest.pop("game")
    (tmp_path / "run.json").write_text(json.dumps(mangled(rest, data.draw) | {"game": game}))
    with suppress(BadFile):
        run = Simulation.load(tmp_path / "run.json")
        if len(run):
            own = [run.by_opening, run.by_card] if kind is Innovation else [run.by_tile]
            assert all(repr(summary()) for summary in [run.first_player, run.lengths, *own])


@fuzz
@given(
    text=st.text('[]{}"\\\u5b22\ud800'),
    depth=st.sampled_from([99, 100]),
    encoding=st.sampled_from(["utf-8-sig", "utf-16"]),
)
def test_only_real_brackets_count_as_nesting(text, depth, encoding):
    data = [text, "["]
    for _ in range(depth):
        data = {text: data}
    content = json.dumps(data, ensure_ascii=False).encode(encoding, "surrogatepass")
    if depth == 99:
        assert from_bytes(content) == data
    else:
        with pytest.raises(BadFile, match="nested"):
            from_bytes(content)


def test_an_error_stays_short_and_names_the_cause():
    with pytest.raises(BadFile, match="number of thousands of digits"):
        from_bytes(b"9" * 5000)
    with pytest.raises(BadFile, match="house rules") as caught:
        restore(Innovation(seed=1).record() | {"house_rules": {"k" * 10**5: "v" * 10**5}})
    assert len(str(caught.value)) < 2000


def test_broken_lines_are_kept_up_to_a_limit():
    record = Innovation(seed=1).record()
    record["lines"] += [{"from": {"line": 0, "move": 0}, "moves": ["x"]}] * 1000
    with pytest.warns(LoadWarning):
        assert restore(record).unplayed == (("x",),) * 1000
    record["lines"].append(record["lines"][-1])
    with pytest.raises(BadFile, match="more than 1,000 of its lines"):
        restore(record)
