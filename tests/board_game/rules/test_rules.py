"""The general rules, with the numbers that the rules give."""

import json

import pytest
from board_tables import (
    ALMOST_A_CITY,
    RICH,
    alone,
    end_turn,
    finish_round,
    got,
    learn,
    me,
    play,
    rulings,
    settle,
    table,
    texts,
)
from shared_files import shared_file

from innovation_nb.board_game.rules.map import WAYS, board
from innovation_nb.board_game.rules.scoring import share


@pytest.mark.parametrize("side", ["small", "large"])
def test_the_maps_agree_with_the_reference(side):
    printed = json.loads(shared_file("age-of-innovation/maps.json").read_text())["sides"][side]
    ours = board(side)
    fields = {name: kind for row in printed["fields"].values() for name, kind in row.items()}
    assert {field.name: field.landscape for field in ours.fields} == fields
    assert [f.name for f in ours.fields if f.is_edge] == printed["edge_fields"]
    assert [f.name for f in ours.fields if f.is_riverside] == printed["riverside_fields"]
    assert [spot.name.split("-") for spot in ours.bridge_spots] == printed["bridge_spots"]
    over_land = [spot.name.split("-") for spot in ours.land_bridge_spots]
    assert over_land == printed["moles_extra_bridge_spots"]
    for name, neighbours in printed["neighbour_examples"].items():
        assert set(ours.names(ours.by_name[name].neighbours)) == set(neighbours)


def test_the_transformation_circle():
    assert [len(way) for way in WAYS[0]] == [0, 1, 2, 3, 3, 2, 1]
    assert [len(way) for way in WAYS[4]] == [3, 3, 2, 1, 0, 1, 2]


@pytest.mark.parametrize(("workshops", "tools"), list(enumerate([1, 2, 3, 4, 5, 5, 6, 7, 8, 9])))
def test_workshop_income(workshops, tools):
    fields = ["A1", "A3", "A5", "A7", "C1", "C3", "C5", "C7", "E1"][:workshops]
    assert table({"buildings": dict.fromkeys(fields, "workshop")}).income(0) == {"tools": tools}


@pytest.mark.parametrize(
    ("guilds", "power", "mountain"), [(1, 1, 5), (2, 2, 7), (3, 4, 9), (4, 6, 11)]
)
def test_guild_income(guilds, power, mountain):
    ada = {"buildings": dict.fromkeys(["A1", "A3", "A5", "A7"][:guilds], "guild")}
    assert table(ada).income(0) == {"tools": 1, "coins": 2 * guilds, "power": power}
    assert table(ada | {"landscape": "mountain"}).income(0)["coins"] == mountain


def test_scholars_and_level_9_as_income_and_nothing_from_neutral_buildings():
    buildings = {"A1": "school", "A3": "university", "A5": "neutral school", "A7": "neutral guild"}
    levels = {"banking": 9, "law": 9, "engineering": 10, "medicine": 12}
    game = table({"buildings": buildings, "knowledge": levels})
    assert game.income(0) == {"tools": 2, "scholars": 2, "coins": 3, "power": 6, "points": 3}
    events = finish_round(game)
    assert got(events, "Planning display") == {"tools": 1, "scholars": 2}


def test_pitfall_18_spent_power_returns_to_bowl_i_and_only_a_sacrifice_removes_a_token():
    game = table({"power": [2, 6, 4]})
    game.play("use power_coins")
    assert me(game)["power"] == [6, 6, 0]
    game.play("sacrifice power")
    assert me(game)["power"] == [6, 4, 1]


def test_power_fills_bowl_ii_first_and_the_rest_is_lost():
    ada = {"competencies": ["comp_power_action"]}
    for before, after in [([3, 9, 0], [0, 11, 1]), ([1, 0, 11], [0, 0, 12])]:
        game = table(ada | {"power": before})
        game.play("use comp_power_action")
        assert me(game)["power"] == after


@pytest.mark.parametrize(
    ("move", "change"),
    [
        ("5 power to 1 scholar", {"power": -5, "scholars": 1}),
        ("5 power to 1 law book", {"power": -5, "law books": 1}),
        ("3 power to 1 tool", {"power": -3, "tools": 1}),
        ("1 power to 1 coin", {"power": -1, "coins": 1}),
        ("1 scholar to 1 tool", {"scholars": -1, "tools": 1}),
        ("1 tool to 1 coin", {"tools": -1, "coins": 1}),
        ("1 banking book to 1 coin", {"banking books": -1, "coins": 1}),
    ],
)
def test_conversions_come_before_and_after_the_action(move, change):
    game = table({"power": [0, 2, 10], "scholars": 2, "books": {"banking": 2}})
    assert got(game.play(f"convert {move}")) == change
    assert (game.to_move, game.mid_action) == (0, False)
    game.play("pass")
    assert "before or after" in game.why_not(f"convert {move}")
    settle(game)
    assert got(game.play(f"convert {move}")) == change


def test_pitfall_19_all_triggers_add_up():
    ada = {
        **{"community": "navigators", "round_bonus": "bonus_shipping_river_workshop"},
        **{"buildings": {"C2": "palace"}, "palace": "palace_workshop_points"},
        "competencies": ["comp_edge_workshop"],
    }
    game = table(ada | RICH, round=5)
    assert got(game.play("build B1"))["points"] == 2 + 2 + 2 + 3 + 2


def test_pitfall_20_what_is_taken_is_not_offered():
    ada = {**RICH, "power": [0, 6, 6]}
    game = table(ada, {"buildings": {"C5": "workshop", "E4": "guild"}, "bridges": ["C5-D3"]})
    assert not [text for text in texts(game) if "E4" in text or "C5" in text]
    assert "use Power action: bridge" not in texts(game)
    walled = {"buildings": dict.fromkeys(["C3", "D2", "E3", "E4"], "workshop")}
    assert "no legal place" in table(ada, walled).why_not("use power_one_shovel")


def test_pitfall_21_joined_cities_stay_as_they_are():
    west = {"I5": "guild", "I6": "guild", "I7": "guild", "H5": "workshop"}
    east = {"I9": "palace", "I11": "school", "H10": "school", "H11": "workshop", "H9": "workshop"}
    markers = ["city_tools", "city_coins"]
    game = table(RICH | {"buildings": west | east, "city_markers": markers})
    assert len(me(game)["cities"]) == 2
    assert "city" not in [event.kind for event in game.play("build I8") + settle(game)]
    assert (me(game)["city_markers"], me(game)["keys"], len(me(game)["cities"])) == (markers, 2, 1)


def test_pitfall_23_only_another_players_building_makes_a_guild_cheap():
    own = table({"buildings": {"D3": "workshop", "D2": "workshop"}})
    assert own.cost("upgrade D3 to guild") == "2 tools, 6 coins"
    assert table(ben={"buildings": {"D2": "tower"}}).cost("upgrade D3") == "2 tools, 3 coins"
    across = {"buildings": {"C5": "workshop"}, "shipping": 1}
    assert table(ben=across).cost("upgrade D3") == "2 tools, 6 coins"
    assert table(ben=across | {"bridges": ["C5-D3"]}).cost("upgrade D3") == "2 tools, 3 coins"


@pytest.mark.parametrize(
    ("old", "new", "tools", "coins", "prompt"),
    [
        ("guild", "school", 3, 5, "competency"),
        ("school", "university", 5, 8, "competency"),
        ("guild", "palace", 4, 6, "palace tile"),
    ],
)
def test_pitfall_24_upgrades(old, new, tools, coins, prompt):
    game = table(RICH | {"buildings": {"D3": old}})
    assert got(game.play(f"upgrade D3 to {new}")) == {"tools": -tools, "coins": -coins}
    assert prompt in game.question.prompt


def test_pitfall_25_five_coins_give_a_point():
    ada = {"coins": 3, "tools": 2, "scholars": 1, "books": {"law": 2}, "power": [3, 5, 4]}
    assert table(ada).final_scoring()[0]["resources"] == (3 + 2 + 1 + 2 + 4 + 2) // 5
    assert table(ada | {"coins": 4}).final_scoring()[0]["resources"] == 3


def test_transforming_part_way_and_at_each_rate():
    for track, rate in enumerate([3, 2, 1]):
        game = table(RICH | {"transformation": track})
        assert texts(game, "transform C3") == [
            f"transform C3 to {name}" for name in ["plains", "desert", "wasteland"]
        ]
        assert got(game.copy().play("transform C3 to desert")) == {"tools": -2 * rate}
        assert got(game.play("build C3")) == {"tools": -3 * rate - 1, "coins": -2}


def test_free_shovels_are_topped_up_only_to_finish_the_field():
    game = table(RICH | {"power": [0, 8, 4]})
    game.play("use power_one_shovel")
    assert texts(game, "transform C3") == ["transform C3 to plains", "transform C3 to wasteland"]
    assert "skip" not in texts(game)
    assert got(game.play("transform C3 to wasteland")) == {"tools": -6}


def test_spare_shovels_go_on_further_fields_before_the_workshop():
    game = table(RICH | {"books": {"law": 3}}, book_actions=["book_three_shovels"])
    play(game, "use book_three_shovels", "build D2")
    assert not texts(game, "build")
    assert not texts(game, "transform D1")
    assert "transform C3 to wasteland" not in texts(game)
    play(game, "transform E4 to wasteland", "transform E3 to desert")
    assert game.position()["landscapes"] == {"D2": "wasteland", "E3": "desert", "E4": "wasteland"}
    assert me(game)["buildings"] == {"D2": "workshop", "D3": "workshop"}
    assert me(game)["tools"] == 19


def test_shipping_counts_river_fields():
    reach = [set(table({"shipping": value}).reach(0)) for value in range(4)]
    assert reach[0] == {"C3", "D2", "E3", "E4"}
    assert reach[1] - reach[0] == {"B4", "C5", "D5"}
    assert "D6" in reach[3] - reach[2]


def test_the_tracks():
    game = alone(RICH | {"scholars": 5})
    prices = {"coins": -4, "scholars": -1}
    for reward in [{"points": 2}, {"banking books": 2}, {"points": 4}]:
        assert got(game.play("advance shipping") + end_turn(game)) == prices | reward
    prices = {"coins": -5, "tools": -1, "scholars": -1}
    for reward in [{"banking books": 2}, {"points": 6}]:
        assert got(game.play("advance transformation") + end_turn(game)) == prices | reward
    assert "end of the shipping track" in game.why_not("advance shipping")


@pytest.mark.parametrize(
    ("ben", "power"),
    [({}, 5), ({"annexes": ["E4"]}, 6), ({"points": 2}, 3), ({"power": [0, 2, 10]}, 2)],
)
def test_power_from_a_neighbour(ben, power):
    buildings = {"D2": "guild", "E4": "palace", "D1": "school"}
    game = table(ben={"buildings": buildings, "passed": True} | ben)
    game.play("upgrade D3")
    assert texts(game) == [f"accept {power} power", "decline"]
    assert got(game.copy().play("decline"), seat=1) == {}
    assert got(game.play("accept"), seat=1) == {"power": power, "points": 1 - power}


def test_neighbours_answer_in_turn_order_and_once_for_each_building():
    ben, cy = {"buildings": {"D2": "workshop"}}, {"buildings": {"E4": "workshop"}}
    ada = RICH | {"buildings": {"D3": "guild"}}
    game = table(ada, ben, cy, turn_order=[0, 2, 1], competencies=["comp_two_shovels"])
    play(game, "upgrade D3 to school", "take comp_two_shovels", "build E3")
    asked, events = [], []
    while game.mid_action:
        asked.append((game.to_move, game.question.prompt[-3:-1]))
        events += game.play("accept")
    assert asked == [(2, "D3"), (1, "D3"), (2, "E3"), (1, "E3")]
    assert "R3" in rulings(events)


@pytest.mark.parametrize(
    ("buildings", "annexes", "is_city"),
    [
        ({"D1": "guild", "D2": "guild", "D3": "guild", "E2": "workshop"}, [], True),
        (ALMOST_A_CITY, [], False),
        (ALMOST_A_CITY, ["D1"], True),
        ({"D1": "guild", "D2": "guild", "D3": "palace"}, [], False),
        ({"D1": "guild", "D2": "guild", "D3": "guild"}, ["D3"], True),
        ({"D1": "guild", "D2": "guild", "D3": "neutral university"}, [], True),
        ({"D2": "monument", "D3": "palace"}, [], True),
        ({"D2": "monument", "D3": "guild"}, [], False),
    ],
)
def test_what_makes_a_city(buildings, annexes, is_city):
    assert bool(me(table({"buildings": buildings, "annexes": annexes}))["cities"]) == is_city


def test_a_bridge_completes_a_city():
    ada = {"buildings": ALMOST_A_CITY | {"C5": "workshop"}, "power": [0, 9, 3]}
    game = table(ada)
    events = play(game, "use power_bridge", "take city_coins")
    assert got(events, "Founding a city") == {"keys": 1}
    assert me(game)["cities"] == [["C5", "D1", "D2", "D3", "E2"]]


def test_with_no_marker_left_a_city_gives_no_key():
    kinds = ["tools", "shovels", "books", "coins", "steps", "power", "scholar", "unlock"]
    game = table({"buildings": ALMOST_A_CITY}, {"city_markers": [f"city_{k}" for k in kinds] * 3})
    game.play("upgrade D3")
    assert (len(me(game)["cities"]), me(game)["keys"], game.mid_action) == (1, 0, False)


@pytest.mark.parametrize(("level", "power"), [(0, 1), (2, 3), (4, 4), (8, 0), (9, 3)])
def test_steps_give_power(level, power):
    game = table({"scholars": 1, "knowledge": {"law": level}})
    events = game.play("send scholar to law for 3 steps")
    assert got(events, "Knowledge track").get("power", 0) == power
    assert me(game)["knowledge"]["law"] == level + 3


def test_level_8_takes_a_key_and_level_12_one_player():
    ada = {"scholars": 1, "knowledge": {"law": 6, "banking": 10}}
    game = table(ada, {"knowledge": {"banking": 12}})
    assert got(game.copy().play("send scholar to banking for 3 steps"))["banking steps"] == 1
    assert got(game.play("send scholar to law for 3 steps"))["law steps"] == 1
    game = table(ada | {"keys": 1})
    game.play("send scholar to law for 3 steps")
    assert got(game.copy().play("keep key")) == {"law steps": 1, "power": 2}
    assert got(game.play("use key")) == {"law steps": 3, "power": 2, "keys": -1}


@pytest.mark.parametrize(("players", "spaces"), [(2, [3, 2, 2]), (3, [3, 2, 2, 2])])
def test_scholar_spaces_fill_for_good(players, spaces):
    game = table({"scholars": 7}, {"passed": True}, {"passed": True}, players=players)
    for steps in spaces:
        play(game, f"send scholar to law for {steps} steps", "end turn")
    assert texts(game, "send scholar to law") == ["send scholar to law for 1 step"]
    game.play("send scholar to law for 1 step")
    assert (me(game)["scholar_spaces"], game.state.players[0].scholar_supply) == (
        {"law": spaces},
        1,
    )


@pytest.mark.parametrize(("row", "steps", "books"), [(0, 3, 0), (1, 2, 1), (2, 1, 2)])
def test_a_competencys_place_gives_steps_and_books(row, steps, books):
    ada = RICH | {"buildings": {"D3": "guild"}}
    game = table(ada, competencies={"medicine": [None] * row + ["comp_power_action"]})
    play(game, "upgrade D3 to school", "take comp_power_action")
    assert (me(game)["knowledge"]["medicine"], me(game)["books"]["medicine"]) == (steps, books)


def test_a_competency_is_not_taken_twice():
    game = table(RICH | {"buildings": {"D3": "guild"}, "competencies": ["comp_power_action"]})
    game.play("upgrade D3 to school")
    assert len(game.moves()) == 11
    assert "already has" in game.why_not("take comp_power_action")


@pytest.mark.parametrize(
    ("ada", "cost"),
    [
        ({}, "2 law books, 3 books, 5 coins"),
        ({"buildings": {"D3": "palace"}}, "2 law books, 3 books"),
        ({"buildings": {"D3": "neutral palace"}}, "2 law books, 3 books, 5 coins"),
        ({"inventions": ["inv_census"]}, "2 law books, 3 books, 5 coins"),
        ({"inventions": ["inv_census"], "landscape": "lake"}, "2 law books, 4 books, 5 coins"),
        ({"inventions": ["inv_census", "inv_colleges"]}, "2 law books, 5 books, 5 coins"),
    ],
)
def test_the_price_of_an_invention(ada, cost):
    game = table(ada | {"books": {"law": 9}}, inventions=[None, "inv_steel"])
    assert game.cost("invent Steel") == cost


def test_a_double_space_and_choosing_the_books():
    game = table(
        {"books": {"banking": 3, "law": 2, "medicine": 1}}, players=2, inventions=["inv_steel"]
    )
    game.play("invent Steel")
    assert texts(game) == ["pay banking book", "pay medicine book"]
    game.play("medicine")
    assert me(game)["books"] == {"banking": 1, "law": 0, "engineering": 0, "medicine": 0}
    assert game.position()["inventions"] == [None] * 6


def test_passing_swaps_the_bonus_and_sets_the_next_order():
    spare = {"bonus_guild_points": 2, "bonus_scholar_points": 1, "bonus_step_action": 1}
    game = table(round_bonuses=spare, to_move=1, used_actions=["power_coins"])
    game.play("pass")
    assert len(game.moves()) == 3
    assert got(game.play("take bonus_guild_points"), seat=1) == {"coins": 2}
    assert game.position()["round_bonuses"]["bonus_power_coins"] == 0
    play(game, "end turn", "pass", "take bonus_power_coins", "end turn")
    play(game, "pass", "take bonus_pass_bridges", "end turn")
    position = game.position()
    assert (position["round"], position["turn_order"], game.to_move) == (2, [1, 2, 0], 1)
    assert position["used_actions"] == []
    coins = {"bonus_scholar_points": 2, "bonus_step_action": 2, "bonus_six_coins": 1}
    assert position["round_bonuses"] == coins


def test_phase_iii_shovels_are_split_and_use_no_shipping_bonus():
    ada = {"knowledge": {"medicine": 8}, "round_bonus": "bonus_shipping_river_workshop", **RICH}
    game = alone(ada, round=3)
    game.play("pass")
    settle(game)
    game.play("end turn")
    assert {text.split()[0] for text in texts(game)} == {"transform", "skip"}
    assert not texts(game, "transform D5")
    play(game, "transform C3 to plains", "transform E3 to desert")
    assert game.position()["landscapes"].items() >= {"C3": "plains", "E3": "desert"}.items()


def test_effects_that_arise_together_are_ordered_by_the_player():
    game, _ = learn("comp_power_action")
    assert not game.mid_action
    game = table(RICH | {"buildings": {"D1": "guild", "D2": "guild", "D3": "school"}})
    game.play("upgrade D3")
    assert texts(game) == ["resolve competency", "resolve city at D1"]
    assert rulings(game.play("resolve city")) == {"R1"}
    assert "city marker" in game.question.prompt


def test_a_competencys_steps_can_wait_for_the_key_that_its_shovels_earn():
    buildings = {"D1": "guild", "D2": "guild", "D3": "guild"}
    game, _ = learn("comp_two_shovels", {"buildings": buildings, "knowledge": {"banking": 6}})
    assert texts(game) == ["resolve Competency: 2 shovels", "resolve steps from Competency display"]
    play(game, "resolve competency", "build E3", "take city_coins", "use key")
    assert me(game)["knowledge"]["banking"] == 9


def test_ties_share_places():
    assert [share(size, [9, 9, 5], [18, 12, 6]) for size in (9, 5)] == [15, 6]
    assert share(4, [4, 4, 4], [8, 4, 2]) == 4
    assert share(5, [9, 8, 5, 5], [18, 12, 6]) == 3
    assert share(0, [3, 0, 0], [8, 4, 2]) == 0


def test_the_final_scoring():
    ada = {"buildings": {"D3": "guild", "D5": "workshop"}, "knowledge": {"law": 3, "banking": 1}}
    game = table(ada | {"shipping": 1}, {"knowledge": {"law": 3}}, round=6)
    ahead = game.final_scoring()
    assert ahead[0] == {
        **{"so far": 20, "territory": 18, "banking": 8, "law": 6, "engineering": 0},
        **{"medicine": 0, "resources": (15 + 3 + 3) // 5, "time travel": 0, "total": 56},
    }
    finish_round(game)
    assert game.result.points == [row["total"] for row in ahead] == [56, 39, 33]
    assert game.winners == [0]
    bonus = table(ada | {"round_bonus": "bonus_shipping_river_workshop"}, round=6)
    assert len(bonus.territory(0)) == 1


def test_tied_players_share_the_win():
    game = table(round=6)
    finish_round(game)
    assert game.winners == [0, 1, 2]


def test_the_dummy():
    tiles = ["round_workshop_law", "round_invention_law", "round_guild_medicine"]
    tiles += ["round_school_banking", "round_track_engineering", "round_step_medicine"]
    common = {"players": 2, "round_tiles": tiles, "dummy": {"territory": 14}}
    game = table({"knowledge": {"law": 7}}, {"knowledge": {"law": 1}}, round=5, **common)
    levels = {"banking": 3, "law": 7, "engineering": 5, "medicine": 6}
    assert game.position()["dummy"] == {"knowledge": levels, "territory": 14}
    assert [(row["law"], row["territory"]) for row in game.final_scoring()] == [(6, 9), (2, 9)]
    assert game.position(0)["dummy"]["territory"] is None
    assert {game.knowledge(0).sample(s).state.dummy_territory for s in range(40)} == {
        12,
        13,
        14,
        15,
    }
    assert game.knowledge(0).sample(1).position(0) == game.position(0)
    assert [event.amount for event in finish_round(game) if event.kind == "reveal"] == [14]
    assert game.position(0)["dummy"]["territory"] == 14
    assert {game.knowledge(0).sample(s).state.dummy_territory for s in range(9)} == {14}
