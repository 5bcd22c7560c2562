"""Laying out a game, and reading positions."""

import copy
import random

import pytest
from board_tables import (
    EXAMPLE_FUTURISTS,
    ROUND_TILES,
    me,
    play,
    position,
    random_set_up,
    settle,
    texts,
)

from innovation_nb import AgeOfInnovation, BadPosition
from innovation_nb.board_game import TILES


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_o1_the_usual_counts(players):
    laid = AgeOfInnovation(players, 3).position()
    assert laid["map"] == ("small" if players == 2 else "large")
    counts = [len(laid[key]) for key in ["sets", "round_bonuses", "book_actions", "round_tiles"]]
    assert counts == [7, 3, 3, 6]
    assert (len(laid["inventions"]), len(laid["palaces"])) == (2 * players + 2, players + 2)
    assert "palace_ten_points" in laid["palaces"]
    assert len({key for column in laid["competencies"].values() for key in column}) == 12


def test_the_base_game_draws_no_new_tile():
    new = [key for key, tile in TILES.items() if tile.expansion]
    for seed in range(30):
        laid = repr(AgeOfInnovation(5, seed, future_and_past=False, draft=seed % 2 == 1).position())
        assert not [key for key in new if f": '{key}'" in laid or f"'{key}'," in laid]


def test_scoring_tiles_obey_their_limits_and_anyone_can_start():
    starts = set()
    for seed in range(300):
        laid = AgeOfInnovation(3, seed).position()
        tiles = laid["round_tiles"]
        starts.add(laid["turn_order"][0])
        assert "round_shovel_engineering" not in tiles[4:]
        disciplines = [key.rpartition("_")[2] for key in tiles[:5]]
        assert max(map(disciplines.count, disciplines)) < 3
        assert laid["final_tile"].rpartition("_")[2] not in tiles[5]
    assert starts == {0, 1, 2}


def test_sets_go_from_the_last_player_to_the_first():
    sets = [{"community": name} for name in ["blessed", "felines", "goblins", "moles"]]
    game, order = AgeOfInnovation(["Ada", "Ben", "Cy", "Dee"], 1, start_player="Ben", sets=sets), []
    for number in range(12):
        order.append(game.to_move)
        game.play(sets[number]["community"] if number < 4 else game.moves()[0])
        settle(game)
    assert order == [0, 3, 2, 1, 1, 2, 3, 0, 0, 3, 2, 1]


def test_the_draft():
    game, order = AgeOfInnovation(3, 1, draft=True, start_player=0), []
    kinds = [TILES[key].kind for key in game.position()["draft"]]
    assert [kinds.count(kind) for kind in dict.fromkeys(kinds)] == [6, 4, 6, 4]
    assert "palace_ten_points" not in game.position()["draft"]
    for _ in range(12):
        order.append(game.to_move)
        game.play(game.moves()[-1])
    assert order == [0, 1, 2] * 3 + [2, 1, 0]
    laid = game.position()
    assert (list(laid["round_bonuses"].values()), laid["palaces"]) == ([1, 1, 1], [])
    assert all(player["drafted_palace"] and not player["palace"] for player in laid["players"])


def test_a_drafted_palace_is_the_one_built():
    ada = {"drafted_palace": "palace_power_books", "buildings": {"D3": "guild"}, "tools": 4}
    game = AgeOfInnovation.from_position(position(ada))
    assert game.income(0)["coins"] == 2
    play(game, "upgrade D3 to palace")
    assert (me(game)["palace"], me(game)["drafted_palace"]) == ("palace_power_books", None)


def test_o2_pre_selection():
    wanted = ["Mechas", "futurists", "inv_metropolis", "palace 20", "book_scholar", "comp_shipping"]
    wanted += ["bonus_time_travel_action", "round_shovel_engineering", "final_guild"]
    places = set()
    for seed in range(20):
        game = AgeOfInnovation(
            2, seed, include=wanted, futurists=EXAMPLE_FUTURISTS, draft=seed > 14
        )
        laid = game.position() | {"futurists": None}
        assert all(f"'{game.tile(name).key}'" in repr([*laid.values()]) for name in wanted)
        assert "round_shovel_engineering" not in laid["round_tiles"][4:]
        places.add(laid["inventions"].index("inv_metropolis"))
    assert len(places) > 3
    with pytest.raises(BadPosition, match="too few"):
        AgeOfInnovation(include=["book_scholar", "book_coins", "book_power", "book_steps"])


def test_a_real_table_can_be_typed_in():
    laid = AgeOfInnovation(2, 5).position()
    keys = ["round_tiles", "final_tile", "book_actions", "competencies", "inventions", "palaces"]
    table = {key: laid[key] for key in [*keys, "sets"]} | {
        "round_bonuses": list(laid["round_bonuses"]),
        "start_player": laid["turn_order"][0],
        "dummy_territory": laid["dummy"]["territory"],
    }
    assert AgeOfInnovation(2, 99, **table).position() == laid


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 6}, "from 2 to 5"),
        ({"players": 4, "map": "small"}, "for 2 or 3 players"),
        ({"include": ["mechas"], "future_and_past": False}, "switched off"),
        ({"include": ["inv_stel"]}, "inv_steel"),
        ({"round_tiles": [None] * 4 + ["round_shovel_engineering"]}, "round 5"),
        (
            {"round_tiles": [*ROUND_TILES[:5], "round_guild_law"], "final_tile": "final_guild"},
            "same",
        ),
        ({"inventions": ["inv_steel", "Steel"]}, "twice"),
        ({"book_actions": ["power_coins"]}, "not a book action"),
        ({"draft": ["palace 17"]}, "never in the draft"),
        ({"sets": 3}, "list"),
        ({"draft": True, "sets": []}, "no sets"),
        ({"dummy_territory": 12}, "two players"),
    ],
)
def test_impossible_set_ups(options, message):
    with pytest.raises(BadPosition, match=message):
        AgeOfInnovation(**options)


def test_what_is_left_out_is_as_after_set_up():
    seats = [{"faction": "Goblins", "landscape": "Grey"}, {"community": "omar", "terrain": "swamp"}]
    game = AgeOfInnovation.from_position({"players": seats}, seed=4)
    assert [me(game)[key] for key in ("points", "coins", "tools")] == [20, 15, 4]
    assert me(game)["knowledge"] == {"banking": 1, "law": 0, "engineering": 1, "medicine": 0}
    assert sorted(me(game, 1)["buildings"].values()) == ["tower", "workshop", "workshop"]
    assert (game.to_move, game.round, game.mid_action) == (0, 1, False)
    assert "pass" in texts(game)
    assert game.position() == AgeOfInnovation.from_position({"players": seats}, seed=4).position()


@pytest.mark.parametrize(
    ("ada", "common", "message"),
    [
        ({"buildings": {"D4": "workshop"}}, {}, r"players\[0\].buildings: D4 is a river"),
        ({"buildings": {"I10": "workshop"}}, {}, "I10 is taken twice"),
        ({"buildings": {"J1": "workshop"}}, {}, "not a field"),
        ({"buildings": {"D3": "castle"}}, {}, "not a building"),
        ({"buildings": {"D3": "palace", "A1": "palace"}}, {}, "2 of palace"),
        ({"buildings": {"D3": "monument", "A1": "monument"}}, {}, "2 of monument"),
        ({}, {"landscapes": {"D3": "lake"}}, "owner's landscape"),
        ({"time_travel": ["D3"]}, {}, "taken twice"),
        ({"time_travel": ["D5"], "scholars": 7}, {}, "8 are in hand"),
        ({"bridges": [["D3", "D5"]]}, {}, "not a bridge spot"),
        ({"bridges": [["A3", "B1"]]}, {}, "either end"),
        ({"bridges": ["D3-E2"]}, {}, "Moles"),
        ({"power": [5, 7, 1]}, {}, "13 tokens"),
        ({"coins": -1}, {}, r"players\[0\].coins"),
        ({"shipping": 4}, {}, "from 0 to 3"),
        ({"knowledge": {"law": 13}}, {}, "from 0 to 12"),
        ({"annexes": ["A1"]}, {}, "no building"),
        ({"competencies": ["comp_tower"] * 2}, {}, "twice"),
        ({"city_markers": ["city_coins"] * 4}, {}, "4 hold city_coins"),
        ({"inventions": ["inv_steel"]}, {"inventions": ["inv_steel"]}, "twice"),
        ({"used_actions": ["psychics"]}, {}, "no special action"),
        ({"passed": True}, {"to_move": 0}, "has passed"),
        ({"community": "futurists"}, {}, "seven rewards"),
        ({"coin": 3}, {}, "Did you mean 'coins'"),
        ({}, {"round": 7}, "from 1 to 6"),
        ({}, {"phase": "income"}, "middle of a step"),
    ],
)
def test_impossible_positions(ada, common, message):
    with pytest.raises(BadPosition, match=message):
        AgeOfInnovation.from_position(position(ada, **common))


def test_a_position_from_mid_action_cannot_be_edited_unnoticed():
    game = AgeOfInnovation.from_position(position())
    game.play("pass")
    edited = game.position()
    edited["players"][0]["coins"] = 99
    with pytest.raises(BadPosition, match="under_way"):
        AgeOfInnovation.from_position(edited)


def places(data, path=()):
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_position_is_refused_or_can_be_played_to_the_end(seed):
    chance, game = random.Random(seed), random_set_up(seed)
    junk = [None, -1, 0, 1, 6, 10**30, 1.5, True, "", "D5", "choice", "buildings", "over", [], {}]
    junk += [[None], [[]], {"D5": "guild"}, {1: 2}, ["D5"], [1, 0], b"x", "monks", "palace 9"]
    for _ in range(60):
        for _ in range(chance.choice([0, 0, 1, 5])):
            if not game.is_over:
                game.play(chance.choice(game.moves()))
        data = [game.position()]
        for _ in range(chance.choice([1, 1, 2])):
            *path, last = chance.choice(
                [p for p in places(data) if 0 < len(p) < chance.choice([3, 5, 9])] or [(0,)]
            )
            holder = data
            for key in path:
                holder = holder[key]
            holder[last] = copy.deepcopy(chance.choice(junk))
        try:
            damaged = AgeOfInnovation.from_position(data[0])
        except BadPosition:
            continue
        assert damaged.playout(seed).winners
        assert AgeOfInnovation.from_position(damaged.position()).position() == damaged.position()


def test_the_invention_spaces_that_games_share_cannot_be_changed():
    spaces = AgeOfInnovation(3).ruleset.invention_spaces
    for shared in (spaces, spaces[0]):
        with pytest.raises(TypeError):
            shared.pop()
