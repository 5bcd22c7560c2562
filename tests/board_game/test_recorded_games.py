"""Games recorded by another engine, and games saved by version 0.1.0 (see data/board)."""

import gzip
import json
from pathlib import Path

import pytest

from innovation_nb import AgeOfInnovation, load

DATA = Path(__file__).parents[1] / "data" / "board"
WHOLE_GAMES = gzip.decompress((DATA / "whole-games.jsonl.gz").read_bytes()).splitlines()
OLD_SAVES = json.loads(gzip.decompress((DATA / "saved-by-0.1.0.json.gz").read_bytes()))


def figures(you):
    goods = [you.points, you.coins, you.tools, you.scholars, [you.bowl_1, you.bowl_2, you.bowl_3]]
    return [*goods, you.books, you.levels, you.buildings.bit_count()]


@pytest.mark.parametrize("number", range(30))
def test_another_engines_game_is_followed_step_by_step(number):
    recorded = json.loads(WHOLE_GAMES[number])
    game = AgeOfInnovation.from_position(recorded["start"])
    for index, step in enumerate(recorded["steps"]):
        for move in step["moves"]:
            game.play(move)
        if step["after"] is not None:
            assert [figures(you) for you in game.state.players] == step["after"], index
    assert game.is_over
    assert recorded["final"] in (None, game.result.points)


@pytest.mark.parametrize("number", range(len(OLD_SAVES)))
def test_a_game_saved_by_0_1_0_opens_whole(number, tmp_path):
    saved, end = OLD_SAVES[number]["saved"], OLD_SAVES[number]["end"]
    (tmp_path / "old.json").write_text(json.dumps(saved))
    game = load(tmp_path / "old.json")
    assert len(game.history) == len(saved["lines"][0]["moves"])
    position = game.position()
    for player, then in zip(position["players"], end["players"], strict=True):
        assert {key: player[key] for key in then} == then
    assert position["landscapes"] == end["landscapes"]
