"""Tiles that users write."""

import json
import pickle

import pytest
from board_tables import alone, got, play, table, texts

from innovation_nb import AgeOfInnovation, BadFile, BadPosition, Tile, load
from innovation_nb.core.errors import BadHouseRule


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


@pytest.mark.parametrize(
    ("key", "changes", "name"),
    [
        ("power_coins", {"action": {"coins": 9}}, "Power action: 9 coins"),
        ("power_coins", {"action": {"tools": 2}}, "Power action: 2 tools (house rule)"),
        ("power_coins", {"cost": {"power": 5}}, "Power action: 7 coins"),
        ("power_scholar", {"action": {"books": 1}}, "Power action: 1 book"),
        ("city_tools", {"now": {"points": 4, "tools": 1}}, "City marker: 1 tool"),
        ("bonus_six_coins", {"income": {"coins": 8}}, "Round bonus: 8 coins"),
        ("palace_ten_points", {"now": {"points": 12}}, "Palace 17: 12 points"),
    ],
)
def test_a_name_that_states_goods_follows_them(key, changes, name):
    tile = AgeOfInnovation.tile(key).variant("Changed.", **changes)
    assert tile.name == pickle.loads(pickle.dumps(tile)).name == name


def test_the_nine_coin_tile_also_opens_games_saved_under_its_old_name(tmp_path):
    rich = AgeOfInnovation.tile("power_coins").variant("Gain 9 coins.", action={"coins": 9})
    game = table({"power": [0, 8, 4]}, house_rules=[rich])
    assert "use Power action: 9 coins" in texts(game)
    start = {key: part for key, part in game.position().items() if key != "house_rules"}
    described = "Power action: 7 coins; Gain 9 coins.; action={'coins': 9}; cost={'power': 4}"
    saved = {"format": "innovation_nb", "version": 1, "game": game.title, "start": start}
    saved |= {"options": {"seed": 0}, "house_rules": {"power_coins": described}}
    saved |= {
        "lines": [{"moves": ["use Power action: 7 coins"]}],
        "current": {"line": 0, "move": 1},
    }
    (tmp_path / "old.json").write_text(json.dumps(saved))
    assert got(load(tmp_path / "old.json", house_rules=[rich]).history.events())["coins"] == 9


def test_a_position_does_not_lose_its_house_rules():
    game = table({"competencies": ["comp_market"]}, house_rules=[market()])
    with pytest.raises(BadPosition, match="house rules for 'comp_market'"):
        AgeOfInnovation.from_position(game.position())
    twin = AgeOfInnovation.from_position(game.position(), house_rules=[market()])
    assert twin.position() == game.position()


def with_action(function, when=None, **data):
    tile = Tile("comp_own", "competency", "own", "Special: as written.", **data)
    tile.on("action", when=when)(function)
    return alone({"competencies": ["comp_own"]}, house_rules=[tile])


def test_except_exception_does_not_swallow_a_choice():
    def careful(you):
        try:
            you.gain("books", 1)
        except Exception:
            you.gain("coins", 50)

    game = with_action(careful)
    assert got(play(game, "use own", "take law book")) == {"law books": 1}


def forever(you):
    while True:
        you.count("guild")


def swallow(you):
    try:
        you.gain("books", 1)
    except BaseException:
        you.gain("coins", 50)


@pytest.mark.parametrize(
    ("function", "data", "reason"),
    [
        (forever, {}, "does not end"),
        (swallow, {}, "carried on"),
        (lambda you: you.gain("points"), {"per": {"points": {"points": 1}}}, "again and again"),
    ],
)
def test_a_slip_in_a_house_rule_is_named_and_changes_nothing(function, data, reason):
    game = with_action(function, **data)
    before = game.position()
    with pytest.raises(BadHouseRule, match=reason):
        game.play("use own")
    assert game.position() == before


def test_an_endless_condition_is_stopped_too():
    with pytest.raises(BadHouseRule, match="does not end"):
        with_action(pay_per_guild, when=forever)
