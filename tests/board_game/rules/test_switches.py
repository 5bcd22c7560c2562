"""Each switch, against the reading that holds without it."""

import pytest
from board_tables import (
    ALMOST_A_CITY,
    RICH,
    alone,
    got,
    invent,
    learn,
    me,
    play,
    settle,
    table,
    texts,
)

from innovation_nb import AgeOfInnovation, BadPosition

TILE = {"time_travel": ["D5"], **RICH}
BESIDE_HOME = {"buildings": {"D2": "workshop"}, **RICH}  # D3 is printed wasteland


def both(switch):
    return pytest.mark.parametrize("switches", [[], [switch]], ids=["off", "on"])


def set_up(landscape, community, bonus, switches):
    sets = [
        {"landscape": landscape, "community": community, "round_bonus": bonus},
        {"landscape": "plains", "community": "felines"},
        {"landscape": "mountain", "community": "goblins"},
    ]
    rewards = {"income": [{"coins": 1}] * 3, "profit_30": [{"coins": 1}] * 2}
    rewards["profit_40"] = rewards["profit_30"]
    game = AgeOfInnovation(3, 1, start_player=0, sets=sets, futurists=rewards, switches=switches)
    play(game, "choose Mountain", "choose Plains", f"choose {landscape}")
    return game


def test_switches_are_read_forgivingly_and_travel_with_the_position():
    game = AgeOfInnovation(3, 1, draft=True, switches="Back and forth draft")
    assert game.ruleset.switches == ("back_and_forth_draft",)
    assert AgeOfInnovation.from_position(game.position()).ruleset.switches == game.ruleset.switches
    old = AgeOfInnovation(3, 1, switches="0.1.0")
    assert len(old.ruleset.switches) == 6
    assert old.position() | {"switches": []} == AgeOfInnovation(3, 1).position()
    assert AgeOfInnovation.from_position(old.position(), switches=[]).ruleset.switches == ()
    with pytest.raises(BadPosition, match="tiles_bar_tunnels"):
        AgeOfInnovation(switches=["tiles_bar_tunels"])


def shovels_from(source, switches):
    city = RICH | {"buildings": {"D1": "guild", "D2": "guild", "E1": "workshop", "E2": "workshop"}}
    guild = {"buildings": {"D2": "guild"}}
    ada, common, moves = {
        "power action": ({"power": [0, 0, 12]}, {}, ["use power_two_shovels"]),
        "book action": (
            {"books": {"law": 3}},
            {"book_actions": ["book_three_shovels"]},
            ["use book_three_shovels"],
        ),
        "round bonus": ({"round_bonus": "bonus_shovel_action"}, {}, ["use bonus_shovel_action"]),
        "invention": ({"inventions": ["inv_deus_ex_machina"]}, {}, ["use Deus Ex Machina"]),
        "palace": ({"palace": "palace_shovels_action"}, {}, ["use palace_shovels_action"]),
        "competency": (
            guild,
            {"competencies": ["comp_two_shovels"]},
            ["upgrade D2 to school", "take comp_two_shovels"],
        ),
        "city marker": (city, {}, ["upgrade E2 to guild", "take city_shovels"]),
        "Lizards' power action": (
            {"community": "lizards", "power": [0, 0, 12]},
            {},
            ["use power_one_shovel"],
        ),
        "Aristocrats": (
            guild | {"community": "aristocrats"},
            {},
            ["upgrade D2 to palace", "resolve Aristocrats"],
        ),
    }[source]
    game = alone(BESIDE_HOME | ada, switches=switches, **common)
    play(game, *moves)
    return game


@both("dig_and_build_apart")
@pytest.mark.parametrize(
    "source",
    [
        *["power action", "book action", "round bonus", "invention", "palace", "competency"],
        *["city marker", "Lizards' power action", "Aristocrats"],
    ],
)
def test_a_workshop_on_a_home_field_gives_up_the_free_shovels(source, switches):
    game = shovels_from(source, switches)
    events = game.play("build D3")
    assert bool(game.mid_action and texts(game, "transform")) == bool(switches)
    assert ("forfeit" in [event.kind for event in events]) != bool(switches)


@both("dig_and_build_apart")
def test_the_goblins_late_workshop_belongs_on_the_field_that_they_dug(switches):
    ada = {"community": "goblins", "landscape": "mountain", "buildings": {"E8": "workshop"}}
    game = alone({**ada, "coins": 0, "tools": 1, "power": [8, 0, 4]}, switches=switches)
    play(game, "use power_one_shovel", "transform D8 to lake")
    assert ("build E9" in texts(game)) == bool(switches)


@both("back_and_forth_draft")
def test_the_order_of_the_draft(switches):
    game = AgeOfInnovation(4, 1, draft=True, start_player=1, switches=switches)
    seats, bonuses = [], []
    for _ in range(16):
        seats.append(game.to_move)
        bonuses.append(bool(texts(game, "choose Round bonus")))
        assert AgeOfInnovation.from_position(game.position()).moves() == game.moves()
        game.play(game.moves()[0])
    lap = [1, 2, 3, 0]
    assert seats == ((lap[::-1] + lap) * 2 if switches else lap * 3 + lap[::-1])
    assert any(bonuses[:12]) == bool(switches)


@both("steel_counts_every_bridge")
def test_steel_needs_a_building_at_one_end(switches):
    _, events = invent("inv_steel", TILE | {"bridges": ["D5-F5", "C5-D3"]}, switches=switches)
    assert got(events, "inv_steel") == {"points": 12 if switches else 8}


@both("shipping_bonus_in_set_up")
@pytest.mark.parametrize(("community", "move"), [("blessed", "transform"), ("futurists", "place")])
def test_the_shipping_bonus_waits_for_phase_ii(community, move, switches):
    game = set_up("desert", community, "bonus_shipping_river_workshop", switches)
    play(game, "build D5", "build I13", "build I10", "build B1", "build A11", "build I5")
    assert texts(game, move)
    assert any("D3" in text for text in texts(game, move)) == bool(switches)
    settle(game)
    assert "transform D3 to desert" in texts(game)


@both("tiles_bar_tunnels")
@pytest.mark.parametrize(
    ("move", "ada"),
    [
        ("tunnel to C5", {"community": "moles"}),
        ("fly to C5", {"palace": "palace_flight", "scholars": 1}),
    ],
)
def test_only_a_building_bars_a_tunnel_or_flight(move, ada, switches):
    game = table(TILE | ada, switches=switches)
    assert (move in texts(game)) != bool(switches)
    assert not [text for text in texts(game, move.split()[0]) if text.endswith(("D2", "D5"))]


def test_no_tunnel_leads_from_a_tile_to_the_field_beside_it():
    assert "tunnel to D6" not in texts(table(TILE | {"community": "moles"}))


@both("late_starting_choices")
def test_starting_choices_come_before_the_buildings(switches):
    game = set_up("wasteland", "lizards", "bonus_six_coins", switches)
    settle(game)
    assert sum(me(game)["knowledge"].values()) == (0 if switches else 2)
    game = AgeOfInnovation.from_position(game.position())
    while game.state.turn == 0:
        game.play(game.moves()[0])
    assert (sum(me(game)["knowledge"].values()), sum(me(game)["books"].values())) == (2, 1)


@both("unlock_must_be_used")
def test_o6(switches):
    used = ["power_coins", "power_two_shovels"]
    game = alone({"unlocks": 1, "power": [0, 8, 4]}, used_actions=used, switches=switches)
    assert len(texts(game, "unlock")) == (1 if switches else 2)
    assert got(game.play("unlock power_coins")).get("coins", 0) == (7 if switches else 0)
    assert ("pass" in texts(game)) != bool(switches)


@both("nine_time_travel_tiles")
def test_o12(switches):
    ben, cy = {"time_travel": ["I1", "I2", "I3", "I5", "I6"]}, {"time_travel": ["A3", "A4", "A5"]}
    ada = TILE | {"round_bonus": "bonus_time_travel_action"}
    game = table(ada, ben, cy, switches=switches)
    assert ("use Round bonus: time travel" in texts(game)) != bool(switches)


@both("tile_field_needs_building")
def test_o15(switches):
    game = table(TILE, switches=switches)
    assert "build D5" in texts(game)
    assert bool(texts(game, "transform D5")) != bool(switches)


@both("tile_field_needs_building")
def test_o15_and_the_lizards_workshop(switches):
    game = alone(TILE | {"community": "lizards", "buildings": ALMOST_A_CITY}, switches=switches)
    play(game, "upgrade D3", "take city_tools", "transform D5 to wasteland")
    assert ("D5" in me(game)["buildings"]) == bool(switches)


@both("no_bonus_shovels_on_tiles")
def test_o16(switches):
    game = alone(TILE | {"knowledge": {"medicine": 4}}, round=3, switches=switches)
    play(game, "pass")
    play(game, game.moves()[0], "end turn")
    assert game.state.phase == "bonus"
    assert bool(texts(game, "transform D5")) != bool(switches)


@both("free_workshop_never_redeems")
def test_o20(switches):
    ada = {"time_travel": ["D6"], "books": {"law": 2}}
    game = table(ada, book_actions=["book_free_workshop"], switches=switches)
    game.play("use book_free_workshop")
    assert ("build D6" in texts(game)) != bool(switches)


@both("libellas_keep_extras")
def test_o33(switches):
    tiles = ["tool_unlock", "tool_coins", "scholar", "power_bridge"]
    ada = {"community": "libellas", "special_tiles": [f"libellas_{tile}" for tile in tiles]}
    _, events = learn("comp_power_action", ada, switches=switches)
    assert got(events, "libellas") == ({"banking steps": 1, "banking books": 1} if switches else {})


@both("bridges_need_both_ends")
def test_o38(switches):
    ada = {"inventions": ["inv_ponte_vecchio"], "buildings": ALMOST_A_CITY, "bridges": ["C5-D3"]}
    assert bool(me(table(ada, switches=switches))["cities"]) != bool(switches)


@both("metropolis_counts_annexes")
def test_o42(switches):
    ada = {"buildings": dict.fromkeys(["D1", "D2", "D3", "E2", "E3"], "workshop")}
    _, events = invent("inv_metropolis", ada | {"annexes": ["D1"]}, switches=switches)
    assert got(events, "inv_metropolis") == ({"points": 12} if switches else {})
