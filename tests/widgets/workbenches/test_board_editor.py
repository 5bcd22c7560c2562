import random
import re

import pytest
from forms import choose, click
from lab import expect
from tables import played

from innovation_nb import AgeOfInnovation, position_editor
from innovation_nb.widgets.workbenches.board_edits import read_reward


def player(editor, seat=0):
    return editor.game.position()["players"][seat]


def assert_code_rebuilds(editor):
    names = {}
    exec(editor.code, names)
    assert names["game"].position() == editor.game.position()


def board_game_after(moves, **options):
    return played(AgeOfInnovation(seed=moves, **options), moves, seed=moves)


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
    game = board_game_after(moves, players=4, draft=moves > 100)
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
    editor, dice, done = (
        position_editor(board_game_after(moves, **options)),
        random.Random(moves),
        0,
    )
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


def changed(before, after):
    """The keys of a position, and of its players, whose values differ."""
    keys = {key for key in before if key != "players" and before[key] != after[key]}
    for old, new in zip(before["players"], after["players"], strict=True):
        keys |= {key for key in old if old[key] != new[key]}
    return keys


@pytest.mark.parametrize("bowls", [[11, 1, 0], [0, 0, 12], [1, 2, 9], [4, 0, 2], [12, 0, 0]])
@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_bowls_end_up_as_typed_in_any_order(bowls, order):
    editor = position_editor(AgeOfInnovation)
    choose(editor, "Edit", "Page", "Resources")
    for typed in ([3, 3, 6], bowls):
        for bowl in order:
            choose(editor, "Power", f"Bowl {'I' * (bowl + 1)}", typed[bowl])
        assert player(editor)["power"] == typed


def futurists_editor():
    coins = [{"coins": count} for count in range(1, 8)]  # examples, not the printed values
    rewards = {"income": coins[:3], "profit_30": coins[3:5], "profit_40": coins[5:]}
    position = {"players": [{"community": "futurists"}, {}]}
    editor = position_editor(AgeOfInnovation.from_position(position, seed=1, futurists=rewards))
    choose(editor, "Edit", "Page", "Futurists")
    return editor


def test_the_futurists_tiles_stay_as_laid_when_points_or_the_round_change():
    editor = futurists_editor()

    def coins_due():
        return {when: goods["coins"] for when, goods in player(editor)["rewards_due"].items()}

    choose(editor, "Laid out", "Round 2", 2)
    choose(editor, "Laid out", "40 points", 1)
    laid = {"round 2": 3, "round 4": 2, "round 6": 1, "30 points": 4, "40 points": 7}
    assert coins_due() == laid
    choose(editor, "Edit", "Page", "Resources")
    choose(editor, "Stock", "Points", 25)
    assert coins_due() == laid
    choose(editor, "Stock", "Points", 35)
    choose(editor, "Game", "Round", 4)
    assert coins_due() == {"round 6": 1, "40 points": 7}
    choose(editor, "Stock", "Points", 20)
    choose(editor, "Game", "Round", 1)
    assert coins_due() == laid
    assert_code_rebuilds(editor)


@pytest.mark.parametrize(
    ("page", "row", "label", "value", "key", "expected"),
    [
        ("Turn", "Turn order", "1", 1, "turn_order", [1, 0]),
        ("Turn", "This turn", "Done", "acted", "acted", True),
        ("Turn", "This turn", "Number", 17, "turn", 17),
        ("Rules", "Switches", "Switches", "tiles_bar_tunnels", "switches", ["tiles_bar_tunnels"]),
    ],
)
def test_an_edit_of_the_turn_changes_nothing_else(page, row, label, value, key, expected):
    editor = futurists_editor()
    before = editor.game.position()
    choose(editor, "Edit", "Page", page)
    choose(editor, row, label, value)
    assert editor.game.position() == before | {key: expected}


def test_spare_bonuses_and_the_dummy_can_be_entered():
    editor = futurists_editor()
    before = editor.game.position()
    choose(editor, "Edit", "Page", "Table")
    in_use = [*before["round_bonuses"], *(each["round_bonus"] for each in before["players"])]
    boxed = next(key for key in editor.pool("round bonus") if key not in in_use)
    choose(editor, "Spare bonuses", "Bonus 2", boxed)
    choose(editor, "Spare bonuses", "Coins on 2", 4)
    choose(editor, "Dummy", "Law", 11)
    choose(editor, "Dummy", "Territory", 15)
    after = editor.game.position()
    assert list(after["round_bonuses"].items())[1] == (boxed, 4)
    assert (after["dummy"]["knowledge"]["law"], after["dummy"]["territory"]) == (11, 15)
    assert changed(before, after) <= {"round_bonuses", "dummy"}


def test_a_city_is_marked_by_one_of_its_buildings():
    editor = position_editor(AgeOfInnovation)
    click(editor, "field:D5", "field:D6")
    choose(editor, "Or mark", "Mark", "city")
    click(editor, "field:D6")
    assert player(editor)["cities"] == [["D5", "D6"]]
    click(editor, "field:D5")
    assert player(editor)["cities"] == []


def test_the_expansion_can_be_put_away():
    editor = futurists_editor()
    choose(editor, "Edit", "Page", "Rules")
    choose(editor, "Box", "Expansion", True)
    assert not editor.game.position()["future_and_past"]
    assert player(editor)["community"] != "futurists"
    assert_code_rebuilds(editor)


def test_typing_from_field_to_field_in_the_browser(lab):
    output = lab.run(
        "from innovation_nb import AgeOfInnovation, position_editor\n"
        "editor = position_editor(AgeOfInnovation)\neditor"
    )
    output.get_by_role("button", name="Resources").click()
    output.get_by_label("Bowl I", exact=True).select_text()
    for key in ("1", "1", "Tab"):
        lab.page.keyboard.press(key)
    expect(output.get_by_label("Bowl II", exact=True)).to_have_value("1")
    for key in ("1", "Tab", "0", "Tab"):
        lab.page.keyboard.press(key)
    output.get_by_label("Coins", exact=True).fill("3")
    lab.page.keyboard.press("Enter")
    output.get_by_text('"coins": 3').wait_for()
    assert lab.value("editor.game.position()['players'][0]['power']") == [11, 1, 0]
