"""Events that rest on one of the rarer open points say so, and others do not."""

import pytest
from board_tables import (
    RICH,
    alone,
    crown,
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

TRAVELLER = {"round_bonus": "bonus_time_travel_action", "shipping": 1}


def test_o7_the_psychics_second_action_may_use_the_freed_space():
    ada = {"community": "psychics", "unlocks": 1, "power": [0, 8, 4]}
    game = alone(ada, used_actions=["power_coins"])
    play(game, "unlock power_coins", "use psychics")
    assert rulings(play(game, "use power_coins")) == {"O5", "O7"}


@pytest.mark.parametrize(
    ("ada", "marked"), [({}, set()), ({"unlocks": 2}, {"O8"}), ({"time_travel": ["D2"]}, {"O9"})]
)
def test_o8_o9_unlocks_and_scholars_on_tiles_are_no_resources(ada, marked):
    events = finish_round(table({"coins": 3, "tools": 1, "power": [12, 0, 0], **ada}, round=6))
    event = next(e for e in events if e.item == "resources" and e.seat == 0)
    assert (event.amount, rulings([event])) == (4, marked)


def test_o18_a_new_tile_gives_reach_at_once():
    tile = {"time_travel": ["D5"], "new_time_travel": ["D5"], "community": "psychics"}
    assert "O18" in rulings(play(table(TRAVELLER | tile, second_action=True), "build D6"))
    assert not rulings(play(table(TRAVELLER | {"time_travel": ["D5"]}), "build D6"))


def test_o34_a_competency_from_a_palace_tile_triggers_the_libellas():
    game, events = crown("palace_competency", {"community": "libellas"})
    events += settle(game)
    assert len(game.position()["players"][0]["special_tiles"]) == 1
    assert "O34" in rulings(events)
    game, events = learn("comp_power_action", {"community": "libellas"})
    assert "O34" not in rulings(events + settle(game))


def test_a_redeemed_scholar_pays_for_no_flight_in_the_same_action():
    buildings = {"E8": "palace", "E10": "guild", "E11": "guild"}
    ada = {"landscape": "mountain", "palace": "palace_flight", "buildings": buildings}
    for scholars in (0, 1):
        game = alone({**ada, "time_travel": ["E9"], "scholars": scholars})
        play(game, "build E9", "take city_shovels")
        assert me(game)["scholars"] == scholars + 1
        assert bool(texts(game, "fly")) == bool(scholars)
        end_turn(game)
        assert texts(game, "fly")


@pytest.mark.parametrize(("city_first", "coins"), [(True, 0), (False, 2 * 2)])
def test_ponte_vecchio_pays_for_the_bridges_that_stand_when_the_city_is_resolved(city_first, coins):
    buildings = dict.fromkeys(["E8", "E9"], "guild") | dict.fromkeys(
        ["E10", "E11", "F6"], "workshop"
    )
    ada = {"landscape": "mountain", "inventions": ["inv_ponte_vecchio"], "buildings": buildings}
    game = alone({**RICH, **ada}, palaces=["palace_shovels_bridges_books", "palace_ten_points"])
    palace = ["take palace_shovels_bridges_books", "take law book", "take law book"]
    palace += ["resolve bridges", "build bridge E8-F6", "build bridge D6-F6", "skip"]
    city = ["take city_power"]
    order = (
        ["resolve city", *city, *palace] if city_first else ["resolve palace tile", *palace, *city]
    )
    events = play(game, "upgrade E8 to palace", *order) + settle(game)
    assert got(events, "inv_ponte_vecchio").get("coins", 0) == coins
