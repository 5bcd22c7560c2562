"""Time travel and unlocks: the rulebook's example, and the open points O4 to O24."""

import pytest
from board_tables import (
    RICH,
    alone,
    end_turn,
    finish_round,
    got,
    invent,
    learn,
    me,
    play,
    rulings,
    settle,
    table,
    texts,
)

from innovation_nb import IllegalMove

TRAVELLER = {"round_bonus": "bonus_time_travel_action", "shipping": 1}
TILE = {"time_travel": ["D5"], **RICH}


def supply(game):
    return game.state.players[0].scholar_supply


def test_the_rulebook_example():
    red = TRAVELLER | {"buildings": {"D3": "workshop", "I11": "workshop"}, "power": [0, 8, 4]}
    gray = {"buildings": {"C5": "workshop", "I2": "workshop"}, "scholars": 3}
    game = table(red, gray, players=2)

    def gray_waits():
        play(game, "send scholar to law for 1 step", "end turn")

    assert game.reach(0)["D5"] == "shipping"
    events = play(game, "use bonus_time_travel_action", "place time travel tile on D5", "end turn")
    assert got(events, seat=1) == {}
    assert (supply(game), me(game)["scholars"], me(game)["time_travel"]) == (6, 0, ["D5"])
    assert game.cost("upgrade C5 to guild") == "2 tools, 6 coins"
    assert "time travel tile" in game.why_not("transform D5 to mountain")
    play(game, "convert 1 tool to 1 coin")
    gray_waits()

    assert game.reach(0)["D6"] == "time travel"
    assert "D6" not in game.reach(0, time_travel=False)
    assert "shipping 3" in table(red, gray, players=2).why_not("build D6")
    events = play(game, "build D6", "end turn")
    assert got(events) == {"tools": -1, "coins": -2}
    assert got(events, seat=1) == {}
    play(game, "send scholar to banking for 1 step", "end turn")

    events = play(game, "use power_one_shovel", "build D5")
    assert got(events) == {"power": -4, "tools": -1, "coins": -2, "scholars": 1}
    assert game.position()["landscapes"] == {"D5": "wasteland"}
    assert (supply(game), me(game)["scholars"], me(game)["time_travel"]) == (6, 1, [])

    assert game.to_move == 1
    assert got(game.play("accept 1 power"), seat=1) == {"power": 1}
    assert me(game, 1)["points"] == 20
    game.play("end turn")
    assert game.cost("upgrade C5 to guild") == "2 tools, 3 coins"


def test_o4_o5_a_general_space_that_another_used_is_paid_and_covered_again():
    game = table({"unlocks": 1, "power": [0, 8, 4]}, used_actions=["power_coins"])
    assert "X-marker" in game.why_not("use power_coins")
    events = play(game, "unlock power_coins", "use power_coins")
    assert got(events) == {"unlocks": -1, "power": -4, "coins": 7}
    assert game.position()["used_actions"] == ["power_coins"]
    assert rulings(events) == {"O4", "O5"}


def test_o4_only_own_special_actions():
    used = {"competencies": ["comp_power_action"], "used_actions": ["comp_power_action"]}
    assert not texts(table({"unlocks": 1}, used), "unlock")
    game = table({"unlocks": 1, **used}, used)
    assert got(play(game, "unlock comp_power_action", "use comp_power_action"))["power"] == 4
    assert me(game, 1)["used_actions"] == ["comp_power_action"]


def test_o6_an_unused_space_stays_open_to_everybody():
    game = table({"unlocks": 1}, {"power": [0, 8, 4]}, used_actions=["power_coins"])
    assert "O6" in rulings(play(game, "unlock power_coins", "pass") + end_turn(game))
    assert game.why_not("use power_coins") is None


def test_o7_one_unlock_in_a_turn_and_before_the_action():
    used = {"used_actions": ["power_coins", "power_tools"]}
    game = table({"unlocks": 2, "community": "psychics"}, **used)
    play(game, "sacrifice power", "unlock power_coins")
    assert "Only 1 unlock" in game.why_not("unlock power_tools")
    game = table({"unlocks": 2, "community": "psychics"}, **used)
    game.play("use psychics")
    assert not texts(game, "unlock")
    assert not texts(learn("comp_book_unlock", **used)[0], "unlock")


def test_o8_unlocks_are_kept_and_worth_nothing():
    game = table({"unlocks": 4, "coins": 0, "tools": 0, "power": [12, 0, 0]})
    assert game.final_scoring()[0]["resources"] == 0
    finish_round(game)
    assert me(game)["unlocks"] == 4


def test_o9_o10_the_scholar_comes_from_the_supply_or_the_tile_is_lost():
    assert "supply" in table(TRAVELLER | {"scholars": 7}).why_not("use bonus_time_travel_action")
    game, events = learn("comp_time_travel", {"scholars": 7})
    assert got(events, "comp_time_travel") == {"power": 6, "tools": 1}
    assert (me(game)["time_travel"], rulings(events)) == ([], {"O10"})


def test_o11_a_tile_must_be_placed():
    game, _ = learn("comp_time_travel")
    assert texts(game) == [f"place time travel tile on {f}" for f in ["C3", "D2", "E3", "E4"]]
    assert rulings(game.play("E4")) == {"O11"}


def test_o12_a_tenth_tile():
    ben, cy = ["A1", "A3", "A4", "A5", "A6"], ["I5", "I6", "I7", "I8"]
    game = table(TRAVELLER, {"time_travel": ben}, {"time_travel": cy})
    assert rulings(play(game, "use bonus_time_travel_action", "E4")) == {"O12"}


def test_o13_placing_uses_bridges_bonuses_and_tiles_but_no_tunnel():
    ada = {"community": "moles", "round_bonus": "bonus_time_travel_action"}
    game = table(ada | {"bridges": ["C5-D3"], "time_travel": ["I5"]})
    game.play("use bonus_time_travel_action")
    assert [text[-2:] for text in texts(game)] == ["C3", "C5", "D2", "E3", "E4", "H5", "I6"]
    game = table(ada | {"competencies": ["comp_shipping"]})
    assert rulings(play(game, "use bonus_time_travel_action", "D5")) == {"O13"}


def test_o14_o21_the_own_field_is_always_in_reach():
    game = table(TILE | {"community": "moles"})
    assert "tunnel to D5" not in texts(game)
    events = game.play("build D5")
    assert got(events) == {"tools": -4, "coins": -2, "scholars": 1}
    assert rulings(events) == {"O14", "O21"}
    assert "convert 1 scholar to 1 tool" in texts(game)


def test_o15_transforming_leaves_the_tile():
    game = table(TILE)
    assert rulings(game.play("transform D5 to wasteland")) == {"O15"}
    assert (me(game)["time_travel"], me(game)["scholars"]) == (["D5"], 0)


def test_o16_o17_phase_iii_shovels_on_and_from_a_tile():
    level = {"knowledge": {"medicine": 7}}
    ben = level | {"buildings": {"C5": "workshop"}, "passed": True}
    game = table(TILE | level, ben, {"passed": True}, round=3)
    play(game, "pass", first_bonus(game), "end turn")
    assert game.to_move == 1
    assert not texts(game, "transform D5")
    game.play("skip")
    assert rulings(game.copy().play("transform D5 to wasteland")) == {"O16"}
    assert "O17" in rulings(game.play("transform C6 to desert"))


def first_bonus(game):
    return f"take {next(iter(game.position()['round_bonuses']))}"


def test_o17_o20_neutral_buildings_start_from_and_redeem_a_tile():
    game, _ = invent("inv_guild", TILE)
    assert rulings(game.copy().play("build neutral guild on D6")) == {"O17"}
    events = game.play("build neutral guild on D5")
    assert (got(events, "inv_guild"), got(events, "Time travel")) == (
        {"tools": -3},
        {"scholars": 1},
    )


def test_o18_a_new_tile_gives_reach_but_its_field_waits():
    ada = {"community": "aristocrats", "buildings": {"D3": "school"}, "shipping": 1, **RICH}
    game = alone(ada, competencies=["comp_time_travel"])
    play(game, "upgrade D3", "resolve competency", "take comp_time_travel", "D5")
    assert "build D6" in texts(game)
    assert "later turn" in game.why_not("build D5")
    end_turn(game)
    assert "build D5" in texts(game)


def test_o19_tunnels_start_from_a_tile():
    game = table(TILE | {"community": "moles"})
    events = play(game, "tunnel to C7", "build C7")
    assert got(events, "moles") == {"tools": -1, "points": 5}
    assert "O19" in rulings(events)


def test_o20_the_free_workshop_redeems_and_palace_16_does_not():
    ada = {"time_travel": ["D6"], "books": {"law": 2}}
    game = table(ada, book_actions=["book_free_workshop"])
    events = play(game, "use book_free_workshop", "build D6")
    assert (got(events)["scholars"], rulings(events)) == (1, {"O20", "O21", "O47"})
    game = table(ada | RICH | {"buildings": {"D3": "guild"}}, palaces=["palace_distant_guild"])
    game.play("upgrade D3 to palace")
    assert "build guild on A6" in texts(game)
    assert "build guild on D6" not in texts(game)


def test_o22_a_chain_of_tiles_links_territory_and_costs_5_each():
    ada = {"buildings": {"A3": "workshop", "A6": "workshop"}, "time_travel": ["A4", "A5"]}
    game = table(ada, round=6)
    assert (game.territory(0), len(game.territory(0, time_travel=False))) == (["A3", "A6"], 1)
    events = finish_round(game)
    assert got(events, "Territory scoring") == {"points": 18}
    assert got(events, "Time travel penalty") == {"points": -10}
    assert "O22" in rulings(events)


def test_o23_tiles_are_no_buildings_but_anchor_bridges():
    halves = {"A3": "guild", "A5": "guild", "A6": "guild", "A7": "workshop"}
    assert me(table({"buildings": halves, "time_travel": ["A4"]}))["cities"] == []
    game = table(TILE | {"power": [0, 9, 3]})
    play(game, "use power_bridge", "build bridge D5-F5")
    assert game.reach(0)["F5"] == "time travel"


def test_o24_the_penalty_stops_at_zero():
    ada = {"points": 0, "coins": 0, "buildings": {}, "time_travel": ["A1"]}
    game = table(ada, round=6)
    assert "O24" in rulings(finish_round(game))
    assert game.result.points[0] == 0


def test_a_tile_gives_its_owner_no_power_and_blocks_other_tiles():
    ben = {"buildings": {"C5": "workshop"}, "round_bonus": "bonus_time_travel_action", **RICH}
    game = table(TILE, ben, to_move=1)
    assert got(play(game.copy(), "build C6") + settle(game)) == {}
    game.play("use bonus_time_travel_action")
    with pytest.raises(IllegalMove, match="Ada's time travel tile"):
        game.play("place time travel tile on D5")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("redeem D5", "redeemed by building on its field: 'build D5'"),
        ("redeem", "redeemed by building on its field: 'build D5'"),
        ("redeem D6", "has no time travel tile on D6"),
        ("time travel D6", "comes from a round bonus or a competency"),
        ("bridge C5-D3", "bridge comes from an action"),
    ],
)
def test_what_is_no_action_by_itself_says_how_it_is_done(move, reason):
    assert reason in alone(TILE | {"buildings": {"D3": "workshop"}}).why_not(move)
