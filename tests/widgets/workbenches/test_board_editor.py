import random
import re

import pytest
from forms import choose, click

from innovation_nb import AgeOfInnovation, position_editor
from innovation_nb.widgets.workbenches.board_edits import read_reward


def player(editor, seat=0):
    return editor.game.position()["players"][seat]


def assert_code_rebuilds(editor):
    names = {}
    exec(editor.code, names)
    assert names["game"].position() == editor.game.position()


def played(moves, **options):
    game, dice = AgeOfInnovation(seed=moves, **options), random.Random(moves)
    while len(game.history) < moves and not game.is_over:
        game.play(dice.choice(game.moves()))
    return game


def test_setting_up_the_time_travel_example_by_pointing():
    editor = position_editor(AgeOfInnovation)
    choose(editor, "Player", "Name", '<b>"Ben"</b>')
    click(editor, "field:D3", "player:1", "field:C5", "player:0")
    choose(editor, "Place", "Piece", "time travel tile")
    click(editor, "field:D5", "bridge:D5-F5", "track:shipping.0")
    choose(editor, "Tracks", "Shipping", 1)
    choose(editor, "Power", "Bowl III", 6)
    red = player(editor)
    assert (red["buildings"], red["time_travel"]) == ({"D3": "workshop"}, ["D5"])
    assert (red["bridges"], red["power"]) == ([["D5", "F5"]], [0, 6, 6])
    assert player(editor, 1)["buildings"] == {"C5": "workshop"}
    assert_code_rebuilds(editor)
    assert editor.game.why_not("build D6") is None


def test_a_piece_takes_its_annex_and_bridge_with_it():
    editor = position_editor(AgeOfInnovation)
    choose(editor, "Place", "Piece", "guild")
    choose(editor, "Place", "Neutral", True)
    click(editor, "field:D5", "bridge:D5-F5")
    choose(editor, "Place", "Piece", "annex")
    click(editor, "field:D5")
    assert player(editor)["buildings"] == {"D5": "neutral guild"}
    assert editor.game.position()["landscapes"] == {"D5": "wasteland"}
    choose(editor, "Place", "Piece", "erase")
    click(editor, "field:D5")
    assert not any(player(editor)[key] for key in ("buildings", "annexes", "bridges"))
    choose(editor, "Game", "Undo")
    assert player(editor)["annexes"] == ["D5"]


@pytest.mark.parametrize(
    ("target", "reason"),
    [("field:D4", "D4 is a river field"), ("bridge:D5-F5", "on D5 or F5"), ("field:A3", "has 1")],
)
def test_an_impossible_edit_says_why_and_changes_nothing(target, reason):
    editor = position_editor(AgeOfInnovation)
    choose(editor, "Place", "Piece", "palace")
    click(editor, "field:A1")
    code = editor.code
    editor.receive({"do": "click", "target": target})
    assert reason in editor.error
    assert editor.code == code


def test_tiles_move_between_the_display_and_a_player_and_nothing_else_does():
    editor = position_editor(AgeOfInnovation)
    before = editor.game.position()
    keys = [before["inventions"][2], before["palaces"][-1], before["competencies"]["law"][0]]
    click(editor, *(f"tile:{key}" for key in keys), "tile:power_coins")
    held, now = player(editor), editor.game.position()
    assert [*held["inventions"], held["palace"], *held["competencies"]] == keys
    assert (now["inventions"][2], now["used_actions"]) == (None, ["power_coins"])
    click(editor, *(f"tile:{key}" for key in keys), "tile:power_coins")
    assert editor.game.position() == before


def test_the_futurists_come_in_with_the_seventh_reward():
    editor = position_editor(AgeOfInnovation)
    choose(editor, "Edit", "Page", "Futurists")
    fields = [("Income", f"Income tile {n}") for n in (1, 2, 3)]
    fields += [
        (f"Profit {n}", f"{n} points, {side}") for n in (30, 40) for side in ("front", "back")
    ]
    for count, (row, label) in enumerate(fields, 1):
        assert editor.game.position()["futurists"] is None
        choose(editor, row, label, f"{count} coins")  # examples, not the printed values
    choose(editor, "Game", "Undo")
    assert "6 of 7" in str(editor.shown["form"])
    choose(editor, row, label, "7 coins")
    choose(editor, "Set", "Community", "futurists")
    assert editor.game.position()["futurists"]["profit_40"] == [{"coins": 6}, {"coins": 7}]
    assert player(editor)["rewards_due"]["round 4"] == {"coins": 2}
    assert_code_rebuilds(editor)


@pytest.mark.parametrize("typed", ["2 coins, 1 tool", " 2 Coins and 1 tool.", "2coin 1 tools"])
def test_a_reward_as_people_type_it(typed):
    assert read_reward(typed, "Tile") == {"coins": 2, "tools": 1}


@pytest.mark.parametrize("typed", ["coins", "2", "-1 coin", "1.5 coins", "2 cions"])
def test_a_reward_that_cannot_be_read(typed):
    with pytest.raises(ValueError, match=r"^Tile: "):
        read_reward(typed, "Tile")


@pytest.mark.parametrize("moves", [30, 60, 110, 150])
def test_a_game_in_play_comes_in_unchanged(moves):
    game = played(moves, players=4, draft=moves > 100)
    while game.mid_action or game.is_over:
        game.undo()
    editor = position_editor(game)
    if game.state.turn:
        assert editor.game.position() == game.position()
    assert_code_rebuilds(editor)


@pytest.mark.parametrize(
    ("moves", "options"),
    [(0, {}), (2, {"draft": True}), (5, {"players": 2}), (90, {"players": 5}), (9999, {})],
)
def test_random_edits_never_break_the_editor(moves, options):
    editor, dice, done = position_editor(played(moves, **options)), random.Random(moves), 0
    for _ in range(60):
        row, controls = dice.choice(editor.shown["form"])
        control = dice.choice(controls)
        if dice.random() < 0.3:
            targets = re.findall('data-target="([^"]*)"', editor.shown["svg"])
            editor.receive({"do": "click", "target": dice.choice(targets)})
        else:
            values = [value for value, _ in control.get("options", [])]
            values = values or (["1 coin", ""] if control["kind"] == "text" else [0, 2, 9, ""])
            change = {"row": row, "label": control["label"], "value": dice.choice(values)}
            editor.receive({"do": "set", **change})
        assert not re.match(r"\w+Error: ", editor.error)
        done += not editor.error
    assert done > 30
    assert_code_rebuilds(editor)
    assert editor.game.playout(seed=1).winners


def test_pointing_in_the_browser(lab):
    output = lab.run(
        "from innovation_nb import AgeOfInnovation, position_editor\n"
        "editor = position_editor(AgeOfInnovation)\neditor"
    )
    name = output.get_by_label("Name")
    name.fill("<b>Ben</b>")
    name.press("Enter")
    output.locator('[data-target="player:0"]').get_by_text("<b>Ben</b>").wait_for()
    output.get_by_role("button", name="school", exact=True).click()
    output.locator('[data-target="field:D3"]').click()
    output.get_by_text('"D3": "school"').wait_for()
    assert lab.value("editor.game.territory('<b>Ben</b>')") == ["D3"]
