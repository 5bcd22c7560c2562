import json
import os

import pytest
from card_tables import random_steps
from recorded import DATA

from innovation_nb import BadFile, load
from innovation_nb.core.saving import MAX_BYTES, MAX_MOVES


@pytest.fixture
def path(game, tmp_path):
    """The game with variations and notes, saved from a node that is not the last."""
    for move in game.moves()[:2]:
        game.play(move)
        game.history.annotate(f'After {move}:\n"<b>é</b>" 💡 \udc80')
        game.play(game.moves()[0])
        game.undo()
        game.undo()
    game.history.annotate("The start", 0)
    path = tmp_path / "my class (1).json"
    game.save(path)
    return path


def test_save_then_load_changes_nothing(game, path):
    loaded = load(path)
    assert (type(loaded), loaded.record()) == (type(game), game.record())
    assert str(loaded.history.events()) == str(game.history.events())
    assert str(loaded.redo()) == str(game.redo())
    assert loaded.position() == game.position()


def test_saving_at_the_start_and_at_the_end(kind, tmp_path):
    game = kind(players=2, seed=9)
    for _ in range(2):
        game.save(tmp_path / "game.json")
        assert load(tmp_path / "game.json").position() == game.position()
        list(random_steps(game, 9))
    assert load(tmp_path / "game.json").result == game.result


def test_the_file_holds_the_deal_and_not_only_a_seed(kind, tmp_path):
    game = kind(players=2, seed=9)
    record = game.record()
    record["options"]["seed"] = 10
    (tmp_path / "game.json").write_text(json.dumps(record))
    assert load(tmp_path / "game.json").position() == game.position()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_went_through_notepad(game, path, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent="\t", sort_keys=True)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert load(path).record() == game.record()


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file(game, path, monkeypatch, failure):
    def fail(_):
        raise failure

    before = path.read_bytes()
    game.play(game.moves()[0])
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        game.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version 2, from a newer"),
        ({"format": "pgn"}, "not a game saved"),
        ({"game": "Chess"}, "'Chess' is not a game"),
        ({"options": {"__class__": 1}}, "not an option"),
        ({"options": {"seed": None}}, "seed must be a whole number"),
        ({"lines": [{"moves": ["resign"]}]}, "move 1 of line 0, 'resign', is illegal"),
        ({"lines": [{"moves": ["draw"] * (MAX_MOVES + 1)}]}, "100000"),
        ({"current": {"line": 9, "move": 0}}, "current.line"),
    ],
)
def test_a_bad_entry_is_named(path, change, message):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(BadFile, match=message):
        load(path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b'{"format": "innov', "cut off"),
        (b'{"name": "Andr\xe9"}', "UTF-8"),
        (b"[" * 200_000, "nested"),
        (b" " * (MAX_BYTES + 1), "limit of 20 MB"),
    ],
    ids=["empty", "cut", "latin-1", "deep", "large"],
)
def test_a_bad_file_is_refused_by_cause(tmp_path, content, message):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(BadFile, match=message):
        load(tmp_path / "bad.json")


@pytest.mark.parametrize("fixture", sorted((DATA / "saved").glob("*.json")), ids=lambda p: p.stem)
def test_games_saved_by_released_versions_open_whole(fixture):
    saved, game = json.loads(fixture.read_bytes()), load(fixture)
    again = game.record()
    assert game.mid_action
    assert len(saved["lines"]) > 1
    assert [again[key] for key in ("lines", "current", "note")] == [
        saved[key] for key in ("lines", "current", "note")
    ]


def test_a_tilde_is_the_home_folder(game, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    game.save("~/class.json")
    assert load(tmp_path / "class.json").record() == load("~/class.json").record() == game.record()
