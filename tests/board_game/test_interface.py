"""Typed moves, explanations, captions, errors and the manual."""

import json
import random
import re
from pathlib import Path

import pytest
from board_tables import (
    ALMOST_A_CITY,
    EXAMPLE_FUTURISTS,
    RICH,
    alone,
    eager_move,
    finish_round,
    invent,
    learn,
    me,
    play,
    position,
    random_set_up,
    table,
)

from innovation_nb import AgeOfInnovation, BadPosition, IllegalMove, load
from innovation_nb.board_game.rules.switches import SWITCHES
from innovation_nb.board_game.tiles import footnotes as tile_footnotes
from innovation_nb.board_game.words import footnotes as general_footnotes
from innovation_nb.board_game.words.rulings import RULINGS
from innovation_nb.core.errors import AmbiguousMove


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Build a workshop on e4!", "build E4"),
        ("terraform D2 into red", "transform D2 to wasteland"),
        ("upgrade d3", "upgrade D3 to guild"),
        ("terraformD2tored", "transform D2 to wasteland"),
        ("Transform & Build e4", "build E4"),
        ("send scholar law 3", "send scholar to law for 3 steps"),
        ("use power action 2 spades", "use Power action: 2 shovels"),
        ("use 7 coins", "use Power action: 7 coins"),
        ("advance sailing", "advance shipping"),
        ("convert power to tool", "convert 3 power to 1 tool"),
        ("burn power", "sacrifice power"),
        ("send a scholar to Law for three steps", "send scholar to law for 3 steps"),
    ],
)
def test_forgiving_text(typed, meant):
    game = table(RICH | {"power": [0, 6, 6], "scholars": 1})
    assert game.read_move(typed).text == meant


def test_unclear_text_plays_nothing():
    game = table(RICH | {"scholars": 1})
    with pytest.raises(AmbiguousMove, match="for 3 steps"):
        game.play("send scholar to law")
    with pytest.raises(IllegalMove, match="Did you mean"):
        game.play("biuld E4")
    assert len(game.history) == 0


@pytest.mark.parametrize(
    ("ada", "move", "reason"),
    [
        ({}, "build D5", "would take shipping 1 where Ada has 0"),
        ({}, "build D4", "river"),
        ({}, "buildD5", "would take shipping 1"),
        ({}, "upgraded3toschool", "only a guild"),
        ({}, "convert 1 coin to 1 tool", "no such conversion"),
        ({}, "convert 5 power to book", "discipline"),
        ({}, "build D3", "Ada's workshop"),
        ({}, "build Z9", "no field Z9"),
        (
            {},
            "build E3",
            "7 tools and 2 coins (2 shovels at 3 tools, and the workshop), and Ada has 3",
        ),
        (RICH, "transform E3 to swamp", "only to desert or wasteland"),
        ({"coins": 5}, "upgrade D3", "2 tools and 6 coins (3 coins only next to another"),
        ({}, "upgrade D3 to school", "only a guild"),
        ({}, "upgrade I10", "no building on I10"),
        ({"power": [0, 9, 3]}, "use power_coins", "4 power, and Ada has 3 power in bowl III"),
        ({}, "use psychics", "only its owner"),
        ({"books": {"banking": 4}}, "invent Steel", "5 books and 5 coins"),
        ({"books": {"law": 5}}, "invent Steel", "2 banking books among 5 books, and Ada has 0"),
        ({}, "advance shipping", "4 coins and 1 scholar, and Ada has 0 scholars"),
        ({}, "send scholar to law", "0 scholars in hand"),
        ({}, "convert 3 power to 1 tool", "Ada has 0 power in bowl III"),
        ({"power": [11, 1, 0]}, "sacrifice power", "2 tokens in bowl II, and Ada has 1"),
        ({}, "tunnel to D1", "Moles"),
        ({}, "found city", "group on D3 has power value 1 of the 7 needed, and 1 of 4 buildings"),
        ({"buildings": ALMOST_A_CITY}, "found a city on D1", "power value 6 of the 7"),
        ({}, "found city across D4", "takes Palace 14"),
        ({}, "end turn", "not taken"),
        ({}, "unlock power_coins", "0 unlocks"),
    ],
)
def test_why_not(ada, move, reason):
    assert reason in table(ada, inventions=["inv_steel"]).why_not(move)


def test_one_action_in_a_turn():
    game = table(RICH)
    game.play("build E4")
    assert "'end turn'" in game.why_not("build D2")


@pytest.mark.parametrize("seed", range(3))
def test_any_move_from_another_moment_is_played_exactly_or_explained(seed):
    game, chance, seen = random_set_up(seed), random.Random(seed), []
    while not game.is_over:
        legal = [move.text for move in game.moves()]
        seen += legal if game.state.turn else []  # in a choice, "choose" stands for any verb
        for text in chance.sample(seen, min(2, len(seen))):
            assert (game.why_not(text) is None) == (text in legal), text
        game.play(eager_move(game, chance))


def test_the_manual_lists_every_ruling():
    manual = (Path(__file__).parents[2] / "docs" / "age-of-innovation-rulings.md").read_text()
    ours = [rule for rule in AgeOfInnovation.rulebook() if rule.is_ruling]
    assert [rule.name.split()[0] for rule in ours[6:]] == [f"O{n}" for n in range(1, 52)]
    assert all(f"| {rule.name} | {rule.text} |" in manual for rule in ours)
    assert all(f"| `{switch.name}` | {switch.text} |" in manual for switch in SWITCHES)


@pytest.mark.parametrize("module", [general_footnotes, tile_footnotes])
def test_every_footnote_names_a_ruling(module):
    source = Path(module.__file__).with_name("footnotes.py").read_text(encoding="utf-8")
    names = set(re.findall(r'(?<!")"([A-Z][^"]*)"', source))
    assert names
    assert names <= set(RULINGS)


def test_a_saved_game_with_the_futurists_survives_the_sorting_of_its_keys(tmp_path):
    rewards = EXAMPLE_FUTURISTS | {"income": [{"tools": n, "coins": 2} for n in (1, 2, 3)]}
    game = AgeOfInnovation(2, 1, sets=[{"community": "futurists"}], futurists=rewards)
    game.play("choose Futurists")
    while game.state.turn == 0:
        game.play(game.moves()[0])
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game.record(), sort_keys=True))
    assert str(load(path).history.events()) == str(game.history.events())
    assert "lays out" in str(game.history.events())


def test_the_draft_says_why_a_tile_that_lies_there_cannot_be_picked():
    game = AgeOfInnovation(
        ["Ada", "Ben"], 1, draft=["desert", "lake", "swamp", "bonus_six_coins"], start_player=0
    )
    assert str(game.play("choose Desert")[0]) == "Ada chooses Desert."
    game.play("choose Lake")
    assert (
        "already has a landscape, Desert, and must now pick a community or a palace"
        in game.why_not("choose Swamp")
    )
    assert "last lap" in game.why_not("choose bonus_six_coins")


def caption(events):
    weight = events[0].ruleset.weight
    return [str(event) for event in events if weight(event) == max(map(weight, events))]


def test_the_heaviest_sentences_tell_what_a_step_did():
    game = alone(RICH | {"time_travel": ["E4"]})
    told = caption(play(game, "build E4", "end turn"))
    assert told[1] == "Ada builds a workshop on E4."
    assert told[-1].startswith("Ada redeems the time travel tile on E4")
    assert caption(invent("inv_sewerage")[1]) == ["Ada invents Sewerage."]


def test_the_libellas_choices_point_at_tiles():
    game, _ = learn("comp_two_shovels", {"community": "libellas"})
    assert {move.target for move in game.moves()} == {"tile:libellas", "tile:comp_two_shovels"}
    game.play("resolve Libellas")
    assert all(move.target.startswith("tile:libellas_") for move in game.moves())


def test_the_end_gives_its_reason_and_a_score_sheet():
    ada = {"points": 50, "coins": 9, "tools": 1, "power": [12, 0, 0], "time_travel": ["D2"]}
    game = table(ada | {"knowledge": {"law": 2}}, round=6)
    assert me(game)["score_sheet"] is None
    events = finish_round(game)
    sheet = {"during play": 50, "territory": 12, "law": 8, "resources": 2, "time travel": -5}
    assert {part: n for part, n in me(game)["score_sheet"].items() if n} == sheet
    assert str(events[-1]) == "The game is over after round 6. Ada wins with 67 points, the most."
    assert me(AgeOfInnovation.from_position(game.position())) == me(game)


def test_income_counts_the_points_for_an_income_step():
    ada = {"palace": "palace_step_points", "competencies": ["comp_tool_step_income"]}
    assert table(ada).income(0)["points"] == 1


def test_reach_leaves_out_a_tile_that_must_wait():
    assert table({"time_travel": ["D2"]}).reach(0)["D2"] == "own tile"
    assert "D2" not in table({"time_travel": ["D2"], "new_time_travel": ["D2"]}).reach(0)


@pytest.mark.parametrize(
    ("data", "plain"),
    [
        (position(cy={"shipping": 4}), "Cy's shipping must be from 0 to 3, not 4."),
        (position({"books": {"law": -1}}), "Ada's books, law must be from 0 to"),
        (
            position({"spare_annexes": "a_b"}),
            "Ada's spare annexes must be a whole number, not 'a_b'.",
        ),
        (position({"community": "futurists"}), "pictures. Type them in from your copy"),
        (
            position({"inventions": ["inv_steel"]}, {"inventions": ["inv_steel"]}),
            "There is only one Steel",
        ),
        (position({"passed": True}, to_move=0), "Player to move: Ada has passed"),
    ],
)
def test_a_bad_position_in_players_words(data, plain):
    with pytest.raises(BadPosition) as caught:
        AgeOfInnovation.from_position(data)
    assert plain in AgeOfInnovation.plainly(caught.value, ["Ada", "Ben", "Cy"])


def test_nobody_can_change_the_map_that_all_games_share():
    board = AgeOfInnovation(seed=1).view(0).ruleset.board
    for part in (board, board.by_name["D5"], board.spots["D5-F5"]):
        with pytest.raises(AttributeError, match="The map"):
            part.name = "mine"
    for shared in (board.fields, board.printed_as, board.by_name, board.by_name["D5"].work_moves):
        with pytest.raises(TypeError, match="fixed for all games"):
            shared.clear()
