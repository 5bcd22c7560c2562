"""Every tile but the communities, with the numbers printed on it."""

import pytest
from board_tables import (
    ALMOST_A_CITY,
    RICH,
    alone,
    crown,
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

from innovation_nb import AgeOfInnovation
from innovation_nb.board_game import TILES

APART = ["A1", "A3", "A5", "A7", "A10", "A12", "C1", "C3", "C7", "C10", "E1", "E8"]
ROW = ["I5", "I6", "I7", "I8", "I9", "H9", "H8", "H7"]
MIXED = {
    **{"A1": "workshop", "A3": "workshop", "A5": "neutral workshop", "A7": "guild"},
    **{"A10": "neutral guild", "C1": "school", "C3": "neutral school", "C7": "palace"},
    **{"C10": "university", "E1": "neutral university"},
}
EACH_STEP = {f"{name} steps": 1 for name in ["banking", "law", "engineering", "medicine"]}
SLOTS = {"competency": "competencies", "invention": "inventions"}


def holding(key, ada=None, **common):
    kind = TILES[key].kind
    held = {SLOTS[kind]: [key]} if kind in SLOTS else {kind.replace(" ", "_"): key}
    return alone(held | (ada or {}), **common)


def buildings(fields):
    kinds = ["workshop"] * 9 + ["guild"] * 4
    return {"buildings": dict(zip(fields, kinds, strict=False))}


def test_the_box():
    counts = {
        **{"landscape": (7, 0), "community": (12, 6), "competency": (12, 5), "palace": (17, 3)},
        **{"invention": (18, 3), "round bonus": (10, 3), "round tile": (12, 0)},
        **{"final tile": (4, 0), "power action": (6, 0), "book action": (6, 3)},
        **{"city marker": (7, 1), "special tile": (0, 4)},
    }
    for kind, expected in counts.items():
        new = [tile.expansion for tile in TILES.values() if tile.kind == kind]
        assert (new.count(False), new.count(True)) == expected


def test_every_tile_shows_its_own_code():
    for key, tile in TILES.items():
        assert tile.code().count("= Tile(") == 1
        assert f'"{key}"' in tile.code()
        assert AgeOfInnovation.tile(tile.name) is tile
    assert "def metropolis(" in TILES["inv_metropolis"].code()


INCOMES = {
    "comp_tool_step_income": {"tools": 1, "banking steps": 1},
    "comp_points_coins_income": {"points": 3, "coins": 2},
    "comp_book_power_income": {"banking books": 1, "power": 1},
    "comp_tower": {"power": 2, "coins": 2},
    "inv_workshop": {"tools": 3},
    "inv_guild": {"coins": 5},
    "inv_university": {"points": 2},
    "inv_palace": {"power": 4},
    "palace_tools_action": {"power": 5},
    "palace_school_to_guild": {"power": 2},
    "palace_free_guild_action": {"power": 2},
    "palace_competency": {"power": 4},
    "palace_steps_action": {"power": 2, "banking books": 1},
    "palace_pass_schools": {"power": 4},
    "palace_small_cities": {"power": 2, "coins": 2, "tools": 1},
    "palace_flight": {"scholars": 1},
    "palace_power_books": {"coins": 6},
    "palace_city_marker": {"tools": 1},
    "palace_workshop_points": {"power": 8},
    "palace_river_city": {"power": 6},
    "palace_shovels_bridges_books": {"power": 6},
    "palace_distant_guild": {"power": 2, "banking books": 1},
    "palace_ten_points": {"power": 2},
    "palace_step_points": {"power": 4, "scholars": 1},
    "palace_pass_cities": {"power": 2, "banking books": 1},
    "palace_scholar_steps": {"power": 4, "coins": 4},
    "bonus_scholar_points": {"scholars": 1},
    "bonus_guild_points": {"power": 3},
    "bonus_pass_palace_university": {"tools": 1},
    "bonus_shovel_action": {"banking books": 1},
    "bonus_bridge_action": {"banking books": 1},
    "bonus_step_action": {"tools": 2},
    "bonus_pass_school_steps": {"coins": 4},
    "bonus_power_coins": {"power": 4, "coins": 2},
    "bonus_six_coins": {"coins": 6},
    "bonus_pass_bridges": {"coins": 3},
    "bonus_pass_workshops": {"banking steps": 1},
    "bonus_time_travel_action": {"power": 4},
}
HELD = [
    k for k, t in TILES.items() if t.kind in ("competency", "invention", "palace", "round bonus")
]


@pytest.mark.parametrize("key", HELD)
def test_income(key):
    game = holding(key, {"passed": True}, acted=True)
    events = end_turn(game)
    assert got(events, key) == INCOMES.get(key, {})


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("comp_pass_cities", {"points": 4}),
        ("comp_pass_lowest_level", {"points": 2}),
        ("inv_trading_routes", {"points": 4}),
        ("palace_pass_schools", {"points": 6}),
        ("palace_pass_cities", {"points": 6}),
        ("bonus_pass_palace_university", {"points": 12}),
        ("bonus_pass_school_steps", {"banking steps": 2}),
        ("bonus_pass_bridges", {"points": 6}),
        ("bonus_pass_workshops", {"points": 3}),
    ],
)
@pytest.mark.parametrize("number", [1, 6])
def test_passing(key, goods, number):
    ada = {"buildings": MIXED, "city_markers": ["city_coins"] * 2, "bridges": ["A3-B1", "C7-D8"]}
    ada["knowledge"] = {"banking": 2, "law": 3, "engineering": 4, "medicine": 5}
    game = holding(key, ada, round=number)
    events = game.play("pass") + settle(game)
    assert got(events, key) == goods
    assert ("O46" in rulings(events)) == (key == "bonus_pass_workshops")


def test_passing_effects_are_ordered():
    ada = {"competencies": ["comp_pass_lowest_level"], "buildings": {"D3": "school"}}
    ada["knowledge"] = {"law": 3, "engineering": 3, "medicine": 3}
    game = holding("bonus_pass_school_steps", ada)
    events = play(game, "pass", "resolve round bonus: school steps", "advance banking")
    assert got(events, "comp_pass_lowest_level") == {"points": 1}


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("comp_power_action", {"power": 4}),
        ("comp_guild_action", {"points": 2, "coins": 2}),
        ("inv_professors", {"scholars": 1, "points": 3}),
        ("palace_tools_action", {"tools": 2}),
        ("palace_guild_points", {"coins": 3, "banking books": 1}),
        ("bonus_step_action", {"banking steps": 1}),
    ],
)
def test_special_actions_work_once_in_a_round(key, goods):
    game = holding(key, {"buildings": MIXED})
    assert got(game.play(f"use {key}") + end_turn(game), key) == goods
    assert "X-marker" in game.why_not(f"use {key}")
    finish_round(game)
    assert me(game)["used_actions"] == []


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("power_scholar", {"power": -3, "scholars": 1}),
        ("power_tools", {"power": -4, "tools": 2}),
        ("power_coins", {"power": -4, "coins": 7}),
        ("power_bridge", {"power": -3}),
        ("power_one_shovel", {"power": -4}),
        ("power_two_shovels", {"power": -6}),
        ("book_power", {"law books": -1, "power": 5}),
        ("book_steps", {"law books": -1, "banking steps": 2}),
        ("book_coins", {"law books": -2, "coins": 6}),
        ("book_free_guild", {"law books": -2}),
        ("book_guild_points", {"law books": -2, "points": 4}),
        ("book_three_shovels", {"law books": -3}),
        ("book_scholar", {"law books": -1, "scholars": 1}),
        ("book_workshop_points", {"law books": -2, "points": 3}),
        ("book_free_workshop", {"law books": -2}),
    ],
)
def test_power_and_book_actions(key, goods):
    ada = {"buildings": MIXED, "power": [0, 6, 6], "books": {"law": 3}, "tools": 0}
    game = table(ada, book_actions=[key] if key.startswith("book") else None)
    assert got(game.play(f"use {key}") + settle(game), key) == goods
    assert game.position()["used_actions"] == [key]


def free_shovels(game):
    """How many shovels Ada puts on the swamp C3, which needs 3, without paying."""
    return len([text for text in texts(game, "transform C3") if not game.cost(text)])


@pytest.mark.parametrize(
    ("key", "shovels"),
    [
        *[("power_one_shovel", 1), ("power_two_shovels", 2), ("book_three_shovels", 3)],
        *[("inv_deus_ex_machina", 1), ("palace_shovels_action", 2), ("bonus_shovel_action", 1)],
    ],
)
def test_shovel_actions(key, shovels):
    ada = {"power": [0, 6, 6], "books": {"law": 3}}
    is_general = TILES[key].is_general
    game = table(ada, book_actions=["book_three_shovels"]) if is_general else holding(key)
    game.play(f"use {key}")
    assert free_shovels(game) == shovels
    assert game.cost("build D2") == "1 tool, 2 coins"


def test_the_bridge_bonus():
    game = holding("bonus_bridge_action")
    game.play("use bonus_bridge_action")
    assert (me(game)["bridges"], game.reach(0)["C5"]) == ([["C5", "D3"]], "bridge")


@pytest.mark.parametrize("key", ["book_free_guild", "palace_free_guild_action"])
def test_a_free_guild_is_building(key):
    ada = {"books": {"law": 2}, "palace": "palace_free_guild_action"}
    ada["buildings"] = {"D3": "workshop", "A1": "neutral workshop"}
    game = table(ada, book_actions=["book_free_guild"], round=3)
    assert got(game.play(f"use {key}"), "round_guild_medicine") == {"points": 3}
    assert (me(game)["buildings"]["D3"], me(game)["coins"]) == ("guild", 15)


def test_o47_the_free_workshop_is_building_anywhere_at_home():
    common = {"book_actions": ["book_free_workshop"], "round": 5, "landscapes": {"A1": "wasteland"}}
    game = table({"books": {"law": 2}}, **common)
    game.play("use book_free_workshop")
    assert {"build A1", "build I11"} <= set(texts(game))
    assert "desert" in game.why_not("build E4")
    assert got(game.play("build I11")) == {"points": 2}
    assert game.to_move == 1


@pytest.mark.parametrize(
    ("key", "move", "points"),
    [
        ("comp_scholar_points", "send scholar to law for 1 step", 2),
        ("bonus_scholar_points", "send scholar to law for 3 steps", 2),
        ("comp_edge_workshop", "build D1", 3),
        ("comp_edge_workshop", "build D3", 0),
        ("palace_workshop_points", "build D3", 2),
        ("palace_guild_points", "upgrade D2", 3),
        ("bonus_guild_points", "upgrade D2", 3),
        ("bonus_shipping_river_workshop", "build D3", 2),
        ("bonus_shipping_river_workshop", "build D1", 0),
        ("palace_step_points", "send scholar to law for 3 steps", 3),
    ],
)
def test_ongoing_points(key, move, points):
    game = holding(key, RICH | {"scholars": 1, "buildings": {"D2": "workshop"}})
    assert got(game.play(move), key).get("points", 0) == points


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("comp_tool_points_coins", {"tools": 1, "points": 5, "coins": 2}),
        ("comp_annexes", {"annexes": 2}),
        ("comp_book_unlock", {"banking books": 1, "unlocks": 1}),
        ("comp_time_travel", {"power": 6, "tools": 1}),
        ("comp_shipping", {"tools": 1}),
    ],
)
def test_immediate_competencies(key, goods):
    game, events = learn(key)
    assert got(events + settle(game), key) == goods


def test_the_shovel_competency():
    assert free_shovels(learn("comp_two_shovels")[0]) == 2


def test_an_annex_is_an_action_and_stays_through_upgrades():
    game = holding("comp_annexes", RICH | {"buildings": ALMOST_A_CITY})
    play(game, "place annex on D3", "take city_coins", "end turn")
    assert "already has an annex" in game.why_not("place annex on D3")
    game.play("upgrade D3")
    assert (me(game)["annexes"], me(game)["spare_annexes"]) == (["D3"], 1)


def test_a_neutral_building_is_placed_with_tools_or_lost():
    game, _ = learn("comp_tower", {"tools": 6})
    assert texts(game) == ["build tower on D2", "build tower on E4"]
    assert got(game.play("E4")) == {"tools": -3}
    game, _ = learn("comp_tower", {"tools": 5})
    assert (me(game)["buildings"], game.income(0)["coins"]) == ({"D3": "school"}, 2)


def test_o45_an_income_step_to_level_9_pays_at_once():
    for key in ["bonus_pass_workshops", "comp_tool_step_income"]:
        game = holding(key, {"passed": True, "knowledge": {"banking": 8}}, acted=True)
        events = end_turn(game)
        assert got(events, "Knowledge track") == {"coins": 3}
        assert ("O45" in rulings(events)) == key.startswith("bonus")


def test_r4_a_race_to_level_12_goes_in_turn_order():
    racer = {
        "passed": True,
        "knowledge": {"banking": 11},
        "competencies": ["comp_tool_step_income"],
    }
    game = alone(racer, ben=racer, acted=True, next_order=[1, 0, 2])
    assert "R4" in rulings(end_turn(game))
    assert [me(game, seat)["knowledge"]["banking"] for seat in (0, 1)] == [11, 12]


def test_o48_the_city_bonus_counts_if_it_is_taken_first():
    ada = RICH | {"buildings": {"D1": "guild", "D2": "guild", "D3": "school"}}
    game = table(ada, competencies=["comp_city_bonus"])
    game.play("upgrade D3")
    late = play(game.copy(), "resolve city", "take city_coins", "take comp_city_bonus")
    early = play(game, "resolve competency", "take comp_city_bonus", "take city_coins", "law")
    assert got(late, "comp_city_bonus") == {}
    assert got(early, "comp_city_bonus") == {"points": 4, "law books": 1}
    assert "O48" in rulings(early)


def test_o49_the_shipping_competency():
    ada = {"buildings": {"D3": "workshop", "D5": "workshop"}}
    game = holding("comp_shipping", ada, round=6)
    assert (game.territory(0), me(game)["shipping"]) == (["D3", "D5"], 0)
    assert "O49" in rulings(finish_round(game))
    five = RICH | {"shipping": 3, "round_bonus": "bonus_shipping_river_workshop"}
    assert "F8" not in table(five).reach(0)
    assert "O49" in rulings(holding("comp_shipping", five).play("build F8"))
    assert got(learn("comp_shipping", round=4)[1], "round_track_engineering") == {}


@pytest.mark.parametrize(
    ("key", "ada", "goods"),
    [
        ("inv_deus_ex_machina", {}, {"banking books": 1, **EACH_STEP}),
        (
            "inv_architecture",
            {"buildings": MIXED | {"E8": "tower"}},
            {"points": 10, "banking steps": 6},
        ),
        *[
            ("inv_census", buildings(APART[:n]), {"points": p})
            for n, p in [(7, 8), (8, 8), (9, 12), (10, 12), (11, 18)]
        ],
        ("inv_census", buildings(APART[:6]), {}),
        ("inv_colleges", {"buildings": MIXED}, {"points": 10}),
        *[
            ("inv_communications", buildings(APART[:n]), {"points": p})
            for n, p in [(4, 8), (5, 12), (7, 18)]
        ],
        ("inv_communications", buildings([*APART[:3], "C3"]) | {"bridges": ["A3-C3"]}, {}),
        ("inv_league_of_cities", {"city_markers": ["city_coins"] * 3}, {"points": 15}),
        ("inv_libraries", {"knowledge": {"law": 7, "banking": 2, "medicine": 4}}, {"points": 11}),
        ("inv_sewerage", {"buildings": MIXED}, {"points": 6}),
        ("inv_steel", {}, {}),
        *[
            (
                "inv_steel",
                {"buildings": MIXED, "bridges": ["A3-B1", "C7-D8", "A3-C3"][:n]},
                {"points": p},
            )
            for n, p in [(1, 8), (2, 12), (3, 18)]
        ],
        ("inv_monument", {"tools": 0}, {"points": 7}),
        ("inv_palace", {"tools": 0}, {"tokens": 2}),
        *[
            ("inv_metropolis", buildings(ROW[:n]), {"points": p})
            for n, p in [(6, 12), (7, 18), (8, 24)]
        ],
        ("inv_metropolis", buildings([*ROW[:5], "A1"]) | {"annexes": ["I5"]}, {}),
        ("inv_constitution", {"buildings": MIXED, "annexes": ["A1"]}, {"points": 21}),
    ],
)
def test_immediate_inventions(key, ada, goods):
    game, events = invent(key, ada)
    assert got(events + settle(game), key) == goods


def test_o42_o43_say_when_they_matter():
    ada = {"buildings": dict.fromkeys(ROW[:5], "workshop") | {"H9": "tower"}}
    assert rulings(invent("inv_metropolis", ada)[1]) == {"O42"}
    assert rulings(invent("inv_constitution", ada)[1]) == {"O43"}
    assert rulings(invent("inv_constitution")[1]) == set()
    bridged = {"inventions": ["inv_ponte_vecchio"], "bridges": ["C5-D3"]}
    assert got(invent("inv_constitution", bridged)[1], "inv_constitution") == {"points": 1}


def test_steam_power():
    game, events = invent("inv_steam_power", round=4)
    events += settle(game)
    assert got(events, "round_track_engineering") == {"points": 6}
    assert got(events, "Shipping track") == {"points": 2}
    assert [me(game)[key] for key in ("scholars", "shipping", "transformation")] == [1, 1, 1]


@pytest.mark.parametrize(
    ("key", "building"),
    [
        *[("inv_workshop", "neutral workshop"), ("inv_guild", "neutral guild")],
        *[("inv_university", "neutral university"), ("inv_palace", "neutral palace")],
        ("inv_monument", "monument"),
    ],
)
def test_neutral_buildings_bring_no_tile_and_are_never_upgraded(key, building):
    game, _ = invent(key)
    play(game, f"build {building} on E4", "end turn")
    assert me(game)["buildings"]["E4"] == building
    assert "never upgraded" in game.why_not("upgrade E4")


def test_the_schools_invention():
    game, _ = invent("inv_school", round=2, competencies=["comp_power_action"])
    events = play(
        game, "resolve competencies", "take comp_power_action", "build neutral school on E4"
    )
    assert got(events) == {"banking steps": 3, "power": 1, "tools": -3, "points": 4}


def test_o37_o38_o39_o40_ponte_vecchio():
    ada = {"buildings": {"D1": "workshop", "D2": "workshop", "D3": "guild", "E3": "workshop"}}
    game, _ = invent("inv_ponte_vecchio", ada | {"bridges": ["C5-D3"], "knowledge": {"law": 6}})
    assert "city marker" in game.question.prompt  # the one free spot, E3-G3, is taken unasked
    events = play(game, "take city_tools", "advance law", "use key", "advance medicine")
    assert got(events, "inv_ponte_vecchio") == {"law steps": 2, "medicine steps": 2, "coins": 4}
    assert me(game)["white_bridge"] == ["E3", "G3"]
    assert rulings(game.history.events()) == {"O37", "O38", "O39", "O40"}


def test_o28_o37_the_white_bridge_is_a_fourth_and_counts():
    ada = {"buildings": {"E4": "workshop", "D3": "workshop"}, "community": "river_guardians"}
    game, _ = invent("inv_ponte_vecchio", ada | {"bridges": ["D5-E4", "E4-F5", "E4-G4"]})
    assert (len(me(game)["bridges"]), me(game)["cities"]) == (4, [])
    events = finish_round(game)
    assert (got(events, "river_guardians"), rulings(events) & {"O28"}) == ({"tools": 4}, {"O28"})


def test_o38_other_players_bridges_do_not_count():
    ben = {"buildings": {"C5": "workshop"}, "bridges": ["C5-D3"]}
    ada = {"buildings": ALMOST_A_CITY, "inventions": ["inv_ponte_vecchio"]}
    assert me(table(ada, ben))["cities"] == []
    assert me(table(ada | {"bridges": ["C5-D3"]}))["cities"]


def test_o41_ponte_vecchio_with_palaces_8_and_11():
    ada = {"inventions": ["inv_ponte_vecchio"], "bridges": ["C5-D3", "E3-G3"]}
    game, events = crown("palace_city_marker", ada | {"bridges": ["C5-D3"]})
    assert got(events + settle(game), "inv_ponte_vecchio") == {}
    row = {"D1": "workshop", "D2": "workshop", "E2": "workshop", "E3": "workshop"}
    ada |= {"buildings": row | {"D3": "workshop"}, "bridges": [], "power": [0, 9, 3]}
    game = holding("palace_small_cities", ada)
    assert "O41" in rulings(play(game, "use power_bridge", "build bridge D3-C5"))


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("palace_power_books", {"power": 12, "banking books": 2}),
        ("palace_ten_points", {"points": 10}),
        ("palace_scholar_steps", {"scholars": 1, "banking steps": 4}),
        ("palace_shovels_bridges_books", {"banking books": 2}),
    ],
)
def test_immediate_palaces(key, goods):
    game, events = crown(key)
    assert got(events + settle(game), key) == goods
    assert (me(game)["palace"], game.position()["palaces"]) == (key, [])


def test_palace_3():
    ada = {"buildings": {"D3": "school", "A1": "neutral school"}}
    game = holding("palace_school_to_guild", ada, round=3)
    assert got(game.play("use palace 3")) == {"points": 3 + 3, "tools": 1}
    assert me(game)["buildings"]["D3"] == "guild"


def test_palace_5():
    game, _ = crown("palace_competency", competencies=["comp_power_action"])
    assert got(game.play("take comp_power_action"))["banking steps"] == 3


def test_palace_6_keeps_to_one_discipline():
    game = holding("palace_steps_action")
    play(game, "use palace 6", "advance law")
    assert texts(game) == ["advance law", "skip"]
    game.play("advance law")
    assert me(game)["knowledge"]["law"] == 2


def test_palace_8_founds_at_once():
    six = dict.fromkeys(ROW[:4], "workshop") | {"I9": "school", "D3": "guild"}
    game, _ = crown("palace_small_cities", {"buildings": six})
    assert me(game)["cities"] == [ROW[:5]]
    assert "city marker" in game.question.prompt


def test_palace_9():
    game = holding("palace_flight", RICH | {"scholars": 1})
    assert {"fly to D1", "fly to D6"} <= set(texts(game))
    assert "adjacent" in game.why_not("fly to D2")
    assert "5 fields" in game.why_not("fly to D8")
    events = play(game, "fly to D6")
    assert got(events) == {"scholars": -1, "points": 5, "tools": -1, "coins": -2}
    assert game.territory(0) == ["D3", "D6"]


def test_r2_tunnel_or_flight():
    game = holding("palace_flight", RICH | {"scholars": 1, "community": "moles"})
    assert {"fly to D1", "tunnel to D1"} <= set(texts(game))
    events = play(game, "fly to D1", "build D1")
    assert (got(events, "moles"), rulings(events)) == ({}, {"R2"})


def test_palace_11_is_founding_a_city():
    game, _ = crown("palace_city_marker", {"community": "urbaneure"})
    assert got(game.play("take city_tools")) == {"keys": 1, "points": 4, "tools": 3, "power": 3}
    assert me(game)["cities"] == []


def test_palace_14():
    banks = {"D2": "guild", "D3": "guild", "D5": "workshop", "D6": "workshop"}
    game, _ = crown("palace_river_city", {"buildings": banks})
    play(game, "advance shipping", "advance shipping", "law", "law")
    assert (me(game)["shipping"], me(game)["cities"]) == (2, [])
    assert texts(game, "found") == ["found city across D4"]
    play(game, "found city across D4", "take city_coins")
    assert (me(game)["river_cities"], me(game)["keys"], texts(game, "found")) == (["D4"], 1, [])


def test_palace_15():
    game, _ = crown(
        "palace_shovels_bridges_books", {"buildings": {"D3": "guild", "E4": "workshop"}}
    )
    play(game, "law", "law", "resolve bridges", "build bridge C5-D3", "build bridge E4-F5")
    assert free_shovels(game) == 2
    assert "build C5" in texts(game)


def test_palace_16():
    game, _ = crown("palace_distant_guild", round=3)
    assert got(game.play("build guild on A6")) == {"points": 3}


def test_o44_palace_18_scores_real_steps_in_any_phase():
    game = holding("palace_step_points", {"scholars": 1, "knowledge": {"law": 6}})
    assert got(game.play("send scholar to law for 3 steps"))["points"] == 1
    game = holding("palace_step_points", {"competencies": ["comp_tool_step_income"]})
    events = finish_round(game)
    assert got(events, "palace_step_points")["points"] >= 1
    assert "O44" in rulings(events)


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("city_tools", {"points": 4, "tools": 3}),
        ("city_shovels", {"points": 5}),
        ("city_books", {"points": 5, "banking books": 2}),
        ("city_coins", {"points": 6, "coins": 6}),
        ("city_steps", {"points": 7, **EACH_STEP}),
        ("city_power", {"points": 8, "power": 8}),
        ("city_scholar", {"points": 8, "scholars": 1}),
        ("city_unlock", {"points": 6, "unlocks": 1}),
    ],
)
def test_city_markers(key, goods):
    game = table({"buildings": ALMOST_A_CITY})
    events = play(game, "upgrade D3", f"take {key}")
    assert free_shovels(game) == (2 if key == "city_shovels" else 0)
    assert got(events + settle(game), key) == goods
    assert (me(game)["keys"], "O50" in rulings(events)) == (1, key == "city_unlock")


@pytest.mark.parametrize(
    ("key", "moves", "points", "levels", "reward"),
    [
        ("round_workshop_banking", ["build E4"], 2, 3, {"power": 4}),
        ("round_school_banking", ["upgrade D1 to school"], 4, 1, {"coins": 1}),
        ("round_palace_university_banking", ["upgrade D1 to palace"], 5, 2, {"tools": 1}),
        ("round_workshop_law", ["build E4"], 2, 3, {"scholars": 1}),
        ("round_guild_law", ["upgrade D3"], 3, 3, {"banking books": 1}),
        ("round_invention_law", ["invent Steel"], 5, 2, {"power": 3}),
        ("round_shovel_engineering", ["transform C3 to wasteland"], 6, 1, {"coins": 1}),
        ("round_city_engineering", ["upgrade D3", "take city_coins"], 5, 4, {"shovels": 1}),
        ("round_track_engineering", ["advance shipping"], 3, 3, {"scholars": 1}),
        ("round_guild_medicine", ["upgrade D3"], 3, 4, {"shovels": 1}),
        ("round_palace_university_medicine", ["upgrade A1"], 5, 2, {"tools": 1}),
        ("round_step_medicine", ["send scholar to law for 3 steps"], 3, 3, {"banking books": 1}),
    ],
)
def test_round_tiles(key, moves, points, levels, reward):
    ada = {"buildings": ALMOST_A_CITY | {"A1": "school"}, "scholars": 1, "books": {"banking": 5}}
    common = {"round_tiles": [key], "inventions": ["inv_steel"]}
    game = table(RICH | ada, **common)
    assert got(play(game, *moves), key) == {"points": points}
    game = table({"knowledge": {key.rpartition("_")[2]: 2 * levels + (levels > 1)}}, **common)
    events = finish_round(game)
    unused = {e.item: e.amount for e in events if e.kind == "forfeit" and e.item == "shovels"}
    assert got(events, key) | unused == {item: 2 * amount for item, amount in reward.items()}


@pytest.mark.parametrize(
    ("key", "move", "points"),
    [
        *[("final_workshop", "build E4", 2), ("final_edge_workshop", "build E1", 3)],
        *[("final_guild", "upgrade D3", 3), ("final_school", "upgrade D1 to school", 4)],
    ],
)
def test_final_tiles_score_in_round_6_only(key, move, points):
    for number, goods in [(5, {}), (6, {"points": points})]:
        game = table(RICH | {"buildings": ALMOST_A_CITY}, final_tile=key, round=number)
        assert got(game.play(move), key) == goods
