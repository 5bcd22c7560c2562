import pickle
from pathlib import Path

import pytest
from interrupting import interrupted_at
from tables import played

from innovation_nb import (
    AgeOfInnovation,
    Innovation,
    LoadWarning,
    export_html,
    link,
    load,
    read_link,
    table,
)


@pytest.fixture(params=[Innovation, AgeOfInnovation])
def path(request, tmp_path):
    """30 moves, with a note on the last, and a variation of one."""
    game = played(request.param(2, seed=1), 30)
    game.history.annotate("The last word")
    game.history.goto(0)
    game.play(next(move for move in game.moves() if move is not game.history.children()[0].move))
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def test_the_moves_replayed_so_far_are_kept_and_counted(path):
    moves = [str(node.move) for node in load(path).history.nodes()]
    with interrupted_at(12), pytest.warns(LoadWarning, match="interrupted after 12 of 31 moves"):
        part = load(path)
    assert [str(node.move) for node in part.history.nodes()] == moves[:13]
    assert part.unplayed == (tuple(moves[13:31]), tuple(moves[31:]))
    assert "12 of 31" in part.history.note(0)
    assert "The last word" in part.history.note(12)


def test_a_part_is_not_saved_over_its_file(path, monkeypatch):
    before = path.read_bytes()
    with interrupted_at(12), pytest.warns(LoadWarning):
        part = load(path)
    monkeypatch.chdir(path.parent)
    for game in (part, part.copy(), pickle.loads(pickle.dumps(part))):
        with pytest.raises(ValueError, match=r"only a part of game\.json"):
            game.save("game.json")
    assert path.read_bytes() == before
    part.save("other.json")
    assert "12 of 31" in load("other.json").history.note(0)


def test_the_walkthrough_of_a_part_does_not_replace_that_of_the_whole(path):
    export_html(load(path), page := path.with_suffix(".html"))
    before = page.read_bytes()
    with interrupted_at(12), pytest.warns(LoadWarning):
        part = load(path)
    with pytest.warns(UserWarning, match=r"only a part .* goes to .*game-part\.html"):
        export_html(part, page)
    assert page.read_bytes() == before
    assert page.with_stem("game-part").exists()


def test_a_pickle_a_link_and_the_table_give_no_part(path):
    game = load(path)
    pickled, address, shown = pickle.dumps(game), link(game, ""), table(game)
    for call in (
        lambda: pickle.loads(pickled),
        lambda: read_link(address),
        lambda: shown.do_open(str(path)),
    ):
        with interrupted_at(12), pytest.raises(KeyboardInterrupt):
            call()


@pytest.mark.parametrize("name", ["innovation-v1.json", "age-of-innovation-v1.json"])
def test_a_file_of_format_1_is_opened_in_part_too(name):
    path = Path(__file__).parents[1] / "data" / "saved" / name
    moves = [str(node.move) for node in load(path).history.nodes()]
    with interrupted_at(3), pytest.warns(LoadWarning, match=f"after 3 of {len(moves) - 1} moves"):
        assert [str(node.move) for node in load(path).history.nodes()] == moves[:4]
