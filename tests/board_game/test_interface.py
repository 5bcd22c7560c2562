"""Typed moves, explanations, house rules and the manual."""

import json
import pickle
import random
from pathlib import Path

import pytest
from board_tables import EXAMPLE_FUTURISTS, RICH, eager_move, got, play, random_set_up, table

from innovation_nb import AgeOfInnovation, BadFile, BadPosition, IllegalMove, Tile, load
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


def pay_per_guild(you):
    you.gain("coins", 3 * you.count("guild"))


def market():
    tile = Tile("comp_market", "competency", "market", "Special: 3 coins per guild.")
    tile.on("action")(pay_per_guild)
    return tile


def test_a_house_rule_replaces_a_tile_in_one_game():
    generous = AgeOfInnovation.tile("power_coins").variant(
        "9 coins.", "9 coins", action={"coins": 9}
    )
    ada = {"power": [0, 8, 4]}
    assert got(table(ada, house_rules=[generous]).play("use 9 coins"))["coins"] == 9
    assert got(table(ada).play("use power_coins"))["coins"] == 7


def test_a_house_rule_adds_a_tile(tmp_path):
    assert "comp_market" in repr(
        AgeOfInnovation(house_rules=[market()], include=["comp_market"]).position()
    )
    ada = {"competencies": ["comp_market"], "buildings": {"D3": "guild"}}
    game = table(ada, house_rules=[market()])
    assert got(play(game, "use market"), "comp_market") == {"coins": 3}
    assert pickle.loads(pickle.dumps(game)).position() == game.position()
    game.save(tmp_path / "game.json")
    assert load(tmp_path / "game.json", house_rules=[market()]).position() == game.position()
    with pytest.raises(BadFile, match="comp_market"):
        load(tmp_path / "game.json")
    assert "def pay_per_guild" in market().code()


def test_faulty_house_rules_are_refused():
    with pytest.raises(ValueError, match="variant"):
        AgeOfInnovation.tile("moles").on("pass")(pay_per_guild)
    with pytest.raises(BadPosition, match=r"takes \(you, field\)"):
        market().on("guild")(pay_per_guild)
    with pytest.raises(BadPosition, match="not something to gain"):
        Tile("comp_x", "competency", "x", "", now={"gold": 1})
    with pytest.raises(BadPosition, match="must stay a community"):
        AgeOfInnovation(house_rules=[Tile("moles", "palace", "x", "")])


def test_the_manual_lists_every_ruling():
    manual = (Path(__file__).parents[2] / "docs" / "age-of-innovation.md").read_text()
    ours = [rule for rule in AgeOfInnovation.rulebook() if rule.is_ruling]
    assert [rule.name.split()[0] for rule in ours[6:]] == [f"O{n}" for n in range(1, 52)]
    assert all(f"| {rule.name} | {rule.text} |" in manual for rule in ours)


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
