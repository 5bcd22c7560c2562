"""Typed positions, and real ones from another program."""

import csv
import json

import numpy
import pytest
from card_tables import seat, seated
from shared_files import shared_file

from innovation_nb import BadPosition, Innovation


def test_everything_is_optional():
    position = Innovation.from_position({}).position()
    assert [len(pile) for pile in position["decks"].values()] == [15, *[10] * 9]


def test_cards_and_players_may_be_given_as_themselves():
    ada = {"name": "Ada", "zone": [Innovation.card("Oars")], "hand": [Innovation.card("Tools")]}
    game = Innovation.from_position({"players": [ada | {"splay": None}, "Ben"], "to_move": "Ben"})
    assert (game.names, game.to_move) == (("Ada", "Ben"), 1)
    assert (seat(game, 0)["zone"], seat(game, 0)["hand"]) == ({"red": ["Oars"]}, ["Tools"])


def test_numbers_may_come_from_numpy():
    two = numpy.int64(2)
    game = seated({"dominations": [two]}, [], decks={two: []})
    assert (seat(game, 0)["dominations"], game.position()["decks"]["2"]) == ([2], [])


def test_typed_forms_give_the_clean_position():
    typed = {
        "Board": ["oars", "ARCHERY", "wheel"],
        "splay": {"Red": "Left"},
        "achievements": ["1", "monument"],
    }
    assert seat(seated(typed, []), 0) == {
        "name": "Ada",
        "zone": {"red": ["Oars", "Archery"], "green": ["The Wheel"]},
        "splay": {"red": "left"},
        "hand": [],
        "influence": [],
        "dominations": [1, "Technology"],
    }


@pytest.mark.parametrize(
    ("ada", "rest", "message"),
    [
        ({"hand": ["Oars"], "zone": ["Oars"]}, {}, r"hand: Oars is already in players\[0\].zone"),
        ({"zone": ["Oars"], "splay": {"red": "up"}}, {}, r"splay.red: .* at least 2 cards"),
        ({"zone": {"blue": ["Oars"]}}, {}, "Oars is red, not blue"),
        ({"hand": ["Oarz"]}, {}, "Did you mean 'Oars'"),
        ({"hand": "Oars"}, {}, "hand must be a list"),
        ({"hnad": []}, {}, "'hnad' is not a key"),
        ({"dominations": [1, 1]}, {}, "twice"),
        ({"dominations": [10]}, {}, "not an epoch card"),
        ({"hand": [2] * 11}, {}, "no epoch 2 card is left"),
        ({}, {"decks": {"2": ["Oars"]}}, "Oars is of epoch 1"),
        ({}, {"to_move": 2}, "to_move must be from 0 to 1"),
        ({}, {"actions_left": True}, "whole number"),
        ({}, {"teams": True}, "4 players"),
        ({"name": "Ben"}, {}, "two players are called"),
        ({}, {"edition": "second"}, "not an edition"),
        ({}, {"switches": ["vidoe"]}, "Did you mean 'video'"),
    ],
)
def test_an_impossible_position_names_the_entry(ada, rest, message):
    with pytest.raises(ValueError, match=message):
        seated(ada, [], **rest)


def read_snapshot(path, names):
    """A WinInnovation save file, as a position and the totals that it records."""
    numbers = map(int, path.read_text(encoding="utf-8-sig").split())

    def take(count):
        return [next(numbers) for _ in range(count)]

    def cards():
        return [names[number] for number in take(next(numbers) + 1)[:-1]]

    players, totals, held = [], [], []
    for _ in range(next(numbers)):
        points, dominations, _, scored, archived = take(5)
        player = {"hand": cards(), "influence": cards(), "zone": {}, "splay": {}}
        for color in ("yellow", "red", "purple", "blue", "green"):
            player["splay"][color] = [None, "left", "right", "up"][next(numbers)]
            player["zone"][color] = cards()
        icons = ("leaf", "castle", "lightbulb", "crown", "factory", "clock")
        totals.append((points, dict(zip(icons, take(9)[:6], strict=True))))
        players.append({**player, "scored": scored, "archived": archived})
        held.append(dominations)
    to_move, _, actions_left = take(13)[:3]
    prizes = [*range(1, 10), "Monument", "Empire", "Wonder", "World", "Universe"]
    claimed = [prize for prize, taken in zip(prizes, take(15)[:14], strict=True) if taken]
    for player, count in zip(players, held, strict=True):  # the file does not say who has which
        player["dominations"], claimed = claimed[:count], claimed[count:]
    slots = {epoch: [*take(15), -1] for epoch in range(1, 11)}
    decks = {epoch: [names[n] for n in each[: each.index(-1)]] for epoch, each in slots.items()}
    turn = {"to_move": to_move, "actions_left": actions_left}
    return {"players": players, "decks": decks, **turn}, totals


@pytest.mark.parametrize("number", range(1, 8))
def test_real_snapshots(number):
    with shared_file("real-games/card-ids.csv").open() as file:
        names = {int(r["wininnovation_id"] or -1): r["name"] for r in csv.DictReader(file)}
    path = shared_file(f"real-games/wininnovation/game-{number}.save.txt")
    position, totals = read_snapshot(path, names)
    game = Innovation.from_position(json.loads(json.dumps(position)))
    assert [(game.influence(n), game.icons(n)) for n in (0, 1)] == totals
    assert not game.is_over
    assert game.playout(seed=number).winners


def test_an_unknown_covered_card_and_a_pile_by_its_size():
    players = [{"zone": {"red": ["Oars", "?", "?"]}}, {"zone": ["Tools", "?", "Sailing"]}]
    position = {"players": players, "decks": {"1": 3, "2": 0}, "next": ["Writing"]}
    position = Innovation.from_position(position).position()
    ada, ben = (player["zone"] for player in position["players"])
    assert [Innovation.card(name).color for name in ada["red"] + ben["blue"]] == (
        ["red"] * 3 + ["blue"] * 2
    )
    decks = position["decks"]
    assert (decks["1"][0], len(decks["1"]), decks["2"]) == ("Writing", 3, [])


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"players": [{"zone": ["?"]}, {}]}, "name the Active card before it"),
        ({"players": [{"zone": ["Oars"] + ["?"] * 21}, {}]}, "no red card is left"),
        ({"decks": {"2": 11}}, "no epoch 2 card is left"),
        ({"decks": {"cities.2": []}}, "no epoch 2 Cities pile"),
        ({"players": [{"hand": ["Bangle"]}, {}]}, r'needs expansions=\["echoes"\]'),
        ({"players": [{"forecast": ["Tools"]}, {}]}, "a forecast needs"),
        ({"players": [{"zone": ["Oars", "?"], "splay": {"red": "aslant"}}, {}]}, "no aslant"),
        ({"expansions": ["artifacts"], "players": [{"display": ["Oars"]}, {}]}, "one Artifact"),
    ],
)
def test_what_a_game_cannot_hold_is_refused(position, message):
    with pytest.raises(BadPosition, match=message):
        Innovation.from_position(position)


def test_a_position_keeps_its_rules_and_its_open_question():
    players = [{"zone": ["Archery"]}, {"zone": ["Writing"], "hand": ["Tools"]}]
    game = Innovation.from_position({"players": players}, "third", switches="video", goal=4)
    game.play("activate Archery")
    again = Innovation.from_position(game.position())
    assert again.ruleset.options() == game.ruleset.options()
    assert (str(again.question), again.moves()) == (str(game.question), game.moves())
