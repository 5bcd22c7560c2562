"""The communities and planning displays, from set-up on."""

import pytest
from board_tables import (
    ALMOST_A_CITY,
    EXAMPLE_FUTURISTS,
    RICH,
    ROUND_TILES,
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

from innovation_nb import AgeOfInnovation, BadPosition

FUTURISTS = {"futurists": EXAMPLE_FUTURISTS}


def chosen(*pairs, bonus="bonus_six_coins", **options):
    """A game in which seat 0 has chosen the first (landscape, community), and so on."""
    fill = [("lake", "felines"), ("forest", "psychics"), ("swamp", "goblins"), ("plains", "moles")]
    used = [part for pair in pairs for part in pair]
    pairs = [*pairs, *[pair for pair in fill if not set(pair) & set(used)]][:3]
    bonuses = [bonus, "bonus_power_coins", "bonus_guild_points"]
    sets = [
        {"landscape": landscape, "community": community, "round_bonus": bonus}
        for (landscape, community), bonus in zip(pairs, bonuses, strict=True)
    ]
    game = AgeOfInnovation(3, 1, sets=sets, start_player=0, **FUTURISTS, **options)
    play(game, *[f"choose {landscape}" for landscape, _ in reversed(pairs)])
    return game


def place_buildings(game, *moves):
    """Seat 0 makes these moves, the others their last legal one. Return the seats that moved."""
    mine, order = list(moves), []
    while game.state.phase == "buildings":
        order.append(game.to_move)
        game.play(mine.pop(0) if game.to_move == 0 and mine else game.moves()[-1])
    return order


@pytest.mark.parametrize(
    ("community", "levels", "other"),
    [
        ("blessed", [1, 1, 1, 1], {}),
        ("felines", [1, 0, 0, 1], {}),
        ("goblins", [1, 0, 1, 0], {"tools": 4}),
        ("illusionists", [0, 0, 0, 2], {}),
        ("inventors", [0, 0, 0, 0], {}),
        ("lizards", [0, 0, 0, 0], {}),
        ("moles", [0, 0, 2, 0], {}),
        ("monks", [0, 1, 0, 0], {}),
        ("navigators", [0, 3, 0, 0], {"power": [4, 8, 0]}),
        ("omar", [1, 0, 1, 0], {}),
        ("philosophers", [2, 0, 0, 0], {}),
        ("psychics", [1, 0, 0, 1], {"tools": 4}),
        ("aristocrats", [0, 1, 1, 0], {"power": [1, 11, 0]}),
        ("river_guardians", [0, 1, 0, 1], {}),
        ("futurists", [0, 1, 0, 1], {}),
        ("libellas", [0, 0, 0, 0], {}),
        ("mechas", [0, 0, 2, 0], {"unlocks": 1}),
        ("urbaneure", [1, 1, 0, 0], {}),
    ],
)
def test_starting_resources(community, levels, other):
    player = me(chosen(("mountain", community)))
    usual = {"points": 20, "coins": 15, "tools": 3, "scholars": 0, "power": [5, 7, 0], "unlocks": 0}
    assert {key: player[key] for key in usual} == usual | other
    assert list(player["knowledge"].values()) == levels


@pytest.mark.parametrize(
    ("landscape", "differences"),
    [
        ("swamp", {"scholars": 1, "power": [3, 9, 0]}),
        ("lake", {"shipping": 1}),
        (
            "forest",
            {
                "power": [4, 8, 0],
                "knowledge": {"banking": 1, "law": 1, "engineering": 1, "medicine": 1},
            },
        ),
        ("wasteland", {"tools": 4}),
    ],
)
def test_displays_at_the_start(landscape, differences):
    usual, player = [me(chosen((name, "libellas"))) for name in ("desert", landscape)]
    assert {k: v for k, v in player.items() if v != usual[k]} == differences | {
        "landscape": landscape
    }


def test_the_wasteland_book_and_the_lizards_steps_precede_the_buildings():
    game = chosen(("wasteland", "lizards"))
    events = play(game, "take law book", "advance law", "advance medicine")
    assert got(events, "wasteland") == {"law books": 1}
    assert got(events, "lizards") == {"law steps": 1, "medicine steps": 1}
    assert not me(game)["buildings"]
    place_buildings(game)
    assert (game.state.phase, sum(me(game)["knowledge"].values())) == ("actions", 2)


def test_the_desert_shovel_builds_nothing():
    game = chosen(("desert", "goblins"))
    place_buildings(game, "build D5", "build I5")
    assert not texts(game, "build")
    assert got(game.play("transform D6 to desert"), "goblins") == {"coins": 2}


def test_plains_and_lake_tracks():
    ada = RICH | {"scholars": 2}
    plains = table(ada | {"landscape": "plains"})
    assert plains.cost("advance transformation") == "1 coin, 1 tool, 1 scholar"
    game = alone(ada | {"landscape": "lake"})
    for reward in [{"points": 3}, {"banking books": 2}]:
        events = game.play("advance shipping") + end_turn(game)
        assert got(events) == {"coins": -4, "scholars": -1} | reward


def test_pitfall_22_o3_the_order_of_starting_buildings():
    game = chosen(("desert", "omar"), ("plains", "monks"), ("swamp", "futurists"))
    settle(game)
    assert place_buildings(game, "build tower on D5", "build D1", "build I5") == [0, 2, 2, 0, 0, 1]
    assert me(game)["buildings"] == {"D1": "workshop", "D5": "tower", "I5": "workshop"}
    assert list(me(game, 1)["buildings"].values()) == ["university"]
    asked, events = [], []
    while game.mid_action:
        asked.append(game.question.rule.name)
        events += game.play(game.moves()[0])
    assert asked[:3] == ["Futurists", "Desert", "Monks"]
    assert "O3" in rulings(events)
    assert got(events, "omar") == {"power": 2, "coins": 2}


@pytest.mark.parametrize("community", ["inventors", "monks"])
def test_o51_the_starting_competency(community):
    game = chosen(("desert", community), competencies=["comp_shipping"])
    place_buildings(game, "D5")
    assert set(texts(game)) == {"resolve Desert", f"resolve {community.capitalize()}"}
    events = play(game, f"resolve {community}", "take comp_shipping")
    assert got(events) == {"tools": 1, "banking steps": 3, "power": 1}
    assert "O51" in rulings(events)
    assert "transform D3 to desert" in texts(game)


def test_a_starting_tower_gives_no_power():
    game = chosen(("wasteland", "inventors"), ("desert", "blessed"), competencies=["comp_tower"])
    play(game, "law", "build D3", "build D1", "build I8", "build A3", "build I5", "build A6")
    play(game, "take comp_tower", "build tower on D2")
    assert game.question.rule.name == "Desert"
    assert "decline" not in [event.kind for event in settle(game)]


def test_blessed():
    game = table({"community": "blessed", "knowledge": {"banking": 12}}, round=2)
    assert got(finish_round(game), "round_school_banking") == {"coins": 15}


def found(community, **ada):
    game = alone({"community": community, "buildings": ALMOST_A_CITY, **ada})
    return game, play(game, "upgrade D3", "take city_coins")


def test_felines():
    game, _ = found("felines")
    events = play(game, "law", "law", "medicine", "banking")
    assert got(events, "felines") == {"law steps": 2, "medicine steps": 1, "banking books": 1}


def test_goblins_can_pay_the_workshop_with_their_shovel_coins():
    game = table({"community": "goblins", "coins": 0, "tools": 7})
    assert got(game.play("build E3"), "goblins") == {"coins": 4}
    game = table({"community": "goblins", "coins": 0, "power": [0, 8, 4]})
    play(game, "use power_one_shovel", "build D2")
    assert (me(game)["coins"], me(game)["buildings"]["D2"]) == (0, "workshop")


@pytest.mark.parametrize(("players", "points"), [(2, 1), (3, 1), (4, 2), (5, 2)])
def test_pitfall_26_illusionists(players, points):
    game = table({"community": "illusionists", "power": [0, 9, 3]}, players=players)
    assert got(game.copy().play("convert 3 power to 1 tool")) == {"power": -3, "tools": 1}
    assert got(game.play("use power_coins")) == {"power": -3, "coins": 7, "points": points}


def test_lizards():
    game, _ = found("lizards", tools=2, coins=6)
    game.play("transform E4 to wasteland")
    assert texts(game) == ["build C1", "build E4", "skip"]
    assert got(game.play("build C1")) == {}
    assert me(game)["buildings"]["C1"] == "workshop"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_pitfall_26_moles_tunnel(players):
    game = table(RICH | {"community": "moles", "shipping": 1}, players=players)
    assert {"build D5", "tunnel to D5"} <= set(texts(game))
    assert not {"tunnel to D2", "tunnel to D6"} & set(texts(game))
    events = play(game, "tunnel to D1", "build D1")
    assert got(events) == {"tools": -1 - 3 - 1, "coins": -2, "points": 2 + players}
    assert game.territory(0) == ["D1", "D3"]


def test_each_further_field_takes_its_own_tunnel():
    game = table(RICH | {"community": "moles", "power": [0, 6, 6]})
    events = play(game, "use power_two_shovels", "tunnel to D1", "build D1", "tunnel to D5")
    assert got(events, "moles") == {"tools": -2, "points": 10}


def test_r6_moles_bridges():
    game = alone({"community": "moles", "buildings": {"D3": "workshop", "D2": "workshop"}, **RICH})
    assert got(play(game, "use moles", "build bridge D3-E2", "end turn")) == {"tools": -1}
    assert rulings(play(game, "use moles", "build bridge D2-E4", "end turn")) == {"R6"}
    play(game, "use moles", "build bridge C5-D3", "end turn")
    assert "use Moles" not in texts(game)
    game = table({"community": "moles", "power": [0, 9, 3]})
    game.play("use power_bridge")
    assert me(game)["bridges"] == [["C5", "D3"]]


def test_navigators():
    game = table(RICH | {"community": "navigators"})
    assert got(game.copy().play("build E4"), "navigators") == {"points": 2, "coins": 1}
    assert got(game.play("build D2"), "navigators") == {}


def test_the_omar_take_a_second_tower():
    game, events = learn(
        "comp_tower", {"community": "omar", "buildings": {"D3": "guild", "A1": "tower"}}
    )
    game.play("E4")
    assert (game.state.players[0].count("tower"), rulings(events)) == (2, set())


def test_philosophers():
    game, events = learn("comp_power_action", {"community": "philosophers"})
    assert got(events, "philosophers") == {"banking books": 1}
    assert got(play(game, "end turn", "use philosophers", "law")) == {"law books": 1}


def test_r5_psychics():
    game = table({"community": "psychics"})
    assert got(game.play("use psychics")) == {"power": 5}
    assert "end turn" not in texts(game)
    assert rulings(play(game, "sacrifice power", "pass")) == {"R5"}


@pytest.mark.parametrize(("players", "shovels"), [(2, 2), (3, 3), (5, 3)])
def test_o25_aristocrats(players, shovels):
    ada = {"community": "aristocrats", "buildings": {"D3": "guild"}, "tools": 4}
    game = table(ada, players=players)
    events = play(game, "upgrade D3 to palace", "resolve Aristocrats")
    assert got(events, "aristocrats") == {"tools": 1}
    assert len(texts(game, "transform C3")) == shovels
    assert game.cost("build E3") == "1 tool, 2 coins"
    assert rulings(game.play("transform E3 to desert")) == ({"O25"} if players == 2 else set())


def test_o26_a_neutral_university_counts_if_it_is_placed():
    game, _ = invent("inv_university", {"community": "aristocrats"})
    events = game.play("E4")
    assert (got(events, "aristocrats"), rulings(events)) == ({"tools": 1}, {"O26"})
    _, events = invent("inv_university", {"community": "aristocrats", "tools": 0})
    assert got(events, "aristocrats") == {}


def test_o27_river_guardians():
    game = chosen(("plains", "river_guardians"))
    place_buildings(game, "build G3", "build A5")
    assert texts(game) == ["build bridge E3-G3", "build bridge F1-G3"]
    events = game.play("E3-G3")
    assert (got(events, "river_guardians"), rulings(events)) == ({"tools": 1}, {"O27"})
    game = chosen(("plains", "river_guardians"))
    place_buildings(game, "build A11", "build A5")
    assert (me(game)["bridges"], game.state.turn) == ([], 1)


def test_the_futurists_wait_for_their_rewards():
    for seed in range(40):
        assert "futurists" not in str(AgeOfInnovation(3, seed).position()["sets"])
    with pytest.raises(BadPosition, match=r"seven rewards.*profit_30"):
        AgeOfInnovation(include=["futurists"])
    with pytest.raises(BadPosition, match=r"futurists\.income must hold 3"):
        AgeOfInnovation(futurists=EXAMPLE_FUTURISTS | {"income": [{"coins": 1}]})


def test_o31_the_futurists_arrange_their_tiles():
    game = chosen(("plains", "futurists"), round_tiles=ROUND_TILES)
    events = play(game, "lay 2 tools", "lay 5 coins", "lay 3 power", "lay 4 coins")
    assert me(game)["rewards_due"] == {
        **{"round 2": {"tools": 2}, "round 4": {"coins": 5}, "round 6": {"books": 1, "shovels": 1}},
        **{"30 points": {"power": 3}, "40 points": {"coins": 4}},
    }
    assert (rulings(events), game.state.built) == ({"O31"}, 0)
    place_buildings(game)
    settle(game)
    (field,) = me(game)["time_travel"]
    assert texts(game, f"transform {field}")
    paid = [got(finish_round(game), "futurists") for _ in range(4)]
    assert paid == [{"tools": 2}, {}, {"coins": 5}, {}]


def test_o29_profit_tiles_pay_once_and_30_first():
    ada = {"community": "futurists", "points": 29, "city_markers": ["city_coins"] * 3}
    game, events = invent("inv_league_of_cities", ada, **FUTURISTS)
    assert [event.item for event in events if event.rule.name == "Futurists"] == [
        "scholars",
        "coins",
    ]
    assert "O29" in rulings(events)
    assert not [when for when in me(game)["rewards_due"] if "points" in when]


def test_o30_profit_in_the_final_scoring_counts_among_the_resources():
    ada = {"community": "futurists", "coins": 3, "tools": 0, "power": [12, 0, 0], "points": 29}
    game = table(ada, round=6, **FUTURISTS)
    events = finish_round(game)
    assert got(events, "futurists") == {"scholars": 1, "coins": 4}
    assert (got(events, "Resource scoring"), "O30" in rulings(events)) == ({"points": 1}, True)
    game = table(ada | {"points": 17, "coins": 50}, round=6, **FUTURISTS)
    assert got(finish_round(game), "futurists") == {}


def test_o30_profit_can_be_spent_in_the_same_action():
    ada = {"community": "futurists", "points": 39, "coins": 0, "tools": 4}
    game = table(ada, round_tiles=["round_shovel_engineering"], **FUTURISTS)
    play(game, "transform E4 to wasteland", "build E4")
    assert (me(game)["coins"], me(game)["buildings"]["E4"]) == (2, "workshop")


@pytest.mark.parametrize(
    ("key", "goods"),
    [
        ("libellas_tool_unlock", {"tools": 1, "unlocks": 1}),
        ("libellas_tool_coins", {"tools": 1, "coins": 3}),
        ("libellas_scholar", {"scholars": 1}),
        ("libellas_power_bridge", {"power": 4}),
    ],
)
def test_o32_o33_libellas(key, goods):
    game, events = learn("comp_power_action", {"community": "libellas"})
    events += game.play(f"take {key}")
    assert ("build bridge C5-D3" in texts(game)) == key.endswith("bridge")
    events += settle(game)
    assert got(events, key) == goods
    assert got(events, "libellas") == {"banking steps": 1, "banking books": 1}
    assert (me(game)["knowledge"]["banking"], rulings(events)) == (4, {"O32", "O33"})


def test_o33_o34_libellas_trigger_on_any_competency_but_the_fifth():
    tiles = ["libellas_tool_unlock", "libellas_tool_coins", "libellas_power_bridge"]
    ada = {"community": "libellas", "special_tiles": tiles, "tools": 0}
    game, _ = invent("inv_school", ada, competencies=["comp_power_action"])
    events = play(game, "resolve competencies", "take comp_power_action")
    assert got(events, "libellas_scholar") == {"scholars": 1}
    _, events = learn(
        "comp_power_action", ada | RICH | {"special_tiles": [*tiles, "libellas_scholar"]}
    )
    assert got(events, "libellas") == {}


def test_o35_mechas():
    ada = {"community": "mechas", "books": {"law": 6}}
    common = {
        "book_actions": ["book_coins", "book_three_shovels"],
        "round_tiles": ["round_step_medicine"],
    }
    events = play(table(ada, **common), "use book_coins", "advance law")
    assert got(events, "mechas") == {"points": 3, "law steps": 1}
    assert (got(events, "round_step_medicine"), rulings(events)) == ({"points": 1}, {"O35"})
    game = table(ada, **common)
    game.play("use book_three_shovels")
    assert texts(game) == ["resolve Mechas", "resolve Book action: 3 shovels"]
    assert got(invent("inv_steel", {"community": "mechas"})[1], "mechas") == {}


def test_o36_the_urbaneures_guild_can_found_the_next_city():
    second = {"I5": "school", "I6": "school", "I7": "workshop", "I8": "workshop"}
    game, events = found("urbaneure", buildings=ALMOST_A_CITY | second)
    assert got(events, "urbaneure") == {"power": 3}
    events = play(game, "upgrade I7 to guild", "take city_tools")
    assert (got(events, "urbaneure"), rulings(events)) == ({"power": 3}, {"O36"})
    assert len(me(game)["cities"]) == 2
