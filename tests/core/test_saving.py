import gzip
import json
import os
from pathlib import Path

import pytest
from card_tables import random_steps
from recorded import DATA
from tables import farmers

from innovation_nb import BadFile, Innovation, load
from innovation_nb.core.errors import LoadWarning
from innovation_nb.core.game import restore
from innovation_nb.core.saving import MAX_BYTES, MAX_MOVES

pytestmark = pytest.mark.filterwarnings("error::innovation_nb.core.errors.LoadWarning")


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
        ({"version": 3}, "version 3, from a newer"),
        ({"format": "pgn"}, "not a game saved"),
        ({"game": "Chess"}, "'Chess' is not a game"),
        ({"options": {"__class__": 1}}, "not an option"),
        ({"options": {"seed": None}}, "seed must be a whole number"),
        ({"lines": [{"moves": [7]}]}, r"lines\[0\].moves must be"),
        ({"seats": ["greedy"] * 4}, "seats has 4 entries"),
        ({"arrows": [["card:Oars"]]}, "pair of parts"),
        ({"packets": []}, "read_bga"),
        ({"format": "innovation_nb simulation"}, "Simulation.load"),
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
        (b"PK\x03\x04", "read_bga"),
        (b"[" * 200_000, "nested"),
        (b" " * (MAX_BYTES + 1), "limit of 20 MB"),
    ],
    ids=["empty", "cut", "latin-1", "zip", "deep", "large"],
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
    assert (again["lines"], again["current"]) == (saved["lines"], saved["current"])
    assert again["note"].startswith(saved["note"])


OLD_SAVES = json.loads(gzip.decompress((DATA / "saved" / "played-by-0.1.0.json.gz").read_bytes()))


@pytest.mark.parametrize("number", range(len(OLD_SAVES)))
def test_a_game_of_0_1_0_ends_as_it_did_there_and_names_its_switches(number):
    old = OLD_SAVES[number]

    def agrees(game):
        pairs = zip(game.position()["players"], old["players"], strict=True)
        same = all(now[key] == then[key] for now, then in pairs for key in then)
        return same and len(game.history) == old["saved"]["current"]["move"]

    game = restore(old["saved"])
    assert agrees(game)
    assert agrees(restore(game.record()))
    for switch in set(game.ruleset.switches) - set(old["saved"]["options"].get("switches", [])):
        assert switch in game.history.note(0)
    if not game.ruleset.switches:
        assert game.history.note(0) == ""


def test_marks_seats_and_the_notes_of_events_are_kept():
    game = farmers()
    story = game.play_all("activate Agriculture", "recycle Oars")
    game.history.annotate("Ben shares.", story[1])
    game.history.mark("card:Pottery", [("card:Agriculture", "card:Pottery")], story[1])
    game.history.annotate("Now Ada.")
    game.seating = {1: "greedy"}
    loaded = restore(json.loads(json.dumps(game.record())))
    remark = loaded.history.remark(loaded.history.events()[1])
    assert remark == ("Ben shares.", ("card:Pottery",), (("card:Agriculture", "card:Pottery"),))
    assert (loaded.history.note(), loaded.history.note(1)) == ("Now Ada.", "")
    assert loaded.seating == {1: "greedy"}


def test_an_illegal_move_costs_only_what_follows_it_and_no_note():
    game = farmers()
    for move in ("draw", "play Sailing", "play Oars"):
        game.play(move)
        game.history.annotate(f"Note {len(game.history)}")
    game.undo()
    game.play("draw")
    game.history.annotate("Aside")
    game.history.goto(1)
    game.play("play Tools")
    record = game.record()
    record["lines"][0]["moves"][1]["move"] = "play Writing"
    with pytest.warns(LoadWarning, match="move 2 of line 0: it is illegal.*'play Writing'"):
        loaded = restore(record)
    assert list(map(str, loaded.history)) == ["draw", "play Tools"]
    note = loaded.history.note(1)
    assert all(text in note for text in ("Note 1", "Note 2", "Note 3", "Aside", "move 2 of line 0"))
    assert "Writing" not in note  # every seat sees a note
    unplayed = [["play Writing", "play Oars"], ["draw"]]
    assert restore(loaded.record()).record()["unplayed"] == unplayed


def writing(effect):
    card = Innovation.card("Writing").variant(dogmas="none")
    card.cooperative("Draw.")(effect)
    return card


@pytest.mark.parametrize(
    ("changed", "why"),
    [(lambda you: you.draw(9), "another effect"), (lambda you: 1 / 0, "a house rule fails")],
)
def test_a_changed_house_rule_is_noticed_at_the_move_that_it_changes(changed, why):
    position = {"players": [{"zone": ["Writing"]}, {}]}
    game = Innovation.from_position(position, house_rules=[writing(lambda you: you.draw(3))])
    game.play_all("draw", "activate Writing", "draw")
    assert len(restore(game.record(), [writing(lambda you: you.draw(3))]).history) == 3
    with pytest.warns(LoadWarning, match=f"move 2 of line 0: .*{why}.*may have changed"):
        assert len(restore(game.record(), [writing(changed)]).history) == 1


def test_a_file_may_be_edited_by_hand():
    game = farmers()
    game.play_all("draw", "draw")
    record = game.record()
    record["start"]["players"][0]["name"] = "Eve"
    record["lines"][0]["moves"].append("play Oars")
    assert len(restore(record).history.line()) == 1 + 3
    del record["lines"][0]["moves"][1:]
    assert len(restore(record).history) == 1


def test_a_read_only_file_is_not_replaced(game, path, monkeypatch):
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # root may write to anything, so stand in for the system
        opened = Path.open

        def refusing(file, mode="r", **options):
            if file == path and mode[0] != "r":
                raise PermissionError(13, "Permission denied")
            return opened(file, mode, **options)

        monkeypatch.setattr(Path, "open", refusing)
    before = path.read_bytes()
    game.history.annotate("More")
    with pytest.raises(PermissionError):
        game.save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


def test_a_folder_is_no_saved_game(game, tmp_path):
    with pytest.raises(BadFile, match="folder"):
        load(tmp_path)
    with pytest.raises(IsADirectoryError):
        game.save(tmp_path)


def test_a_tilde_is_the_home_folder(game, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    game.save("~/class.json")
    assert load(tmp_path / "class.json").record() == load("~/class.json").record() == game.record()


@pytest.mark.parametrize("seed", range(5))
def test_a_sampled_game_makes_the_same_blind_picks_when_it_is_loaded(seed):
    ada = {"zone": ["Agriculture"], "influence": ["Oars", "Sailing", "Tools", "Writing", "Pottery"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Rocketry"]}]}, seed=seed)
    game.play_all("draw", "draw")
    sample = game.knowledge(1).sample(seed)
    sample.play("activate Rocketry")
    sample.play_on(lambda game: game.moves()[0] if game.mid_action else None)
    assert sample.influence(0) < 5
    assert restore(sample.record()).position() == sample.position()


@pytest.mark.parametrize("seed", range(5))
def test_a_sample_taken_after_a_blind_pick_is_saved_with_it(seed):
    ada = {"influence": ["Oars", "Sailing", "Tools", "Writing", "Pottery", "Calendar", "Optics"]}
    ben = {"zone": ["Rocketry", "Databases"]}
    game = Innovation.from_position({"players": [ada, ben], "to_move": 1}, seed=seed)
    game.play_all("activate Rocketry", "recycle epoch 1 of Player 1")
    sample = game.knowledge(0).sample(seed)
    left = set(game.position()["players"][0]["influence"])
    for again in (restore(sample.record()), Innovation.from_position(sample.position())):
        assert set(again.position()["players"][0]["influence"]) == left
    assert "blind_picks" not in sample.position(1)["under_way"]["from"]
