import csv
import re
from pathlib import Path

import pandas as pd
import pytest
from shared_files import shared_file

from innovation_nb import AgeOfInnovation, Card, Innovation, frames, read_bga, simulate
from innovation_nb.card_game import CARDS

ROOT = Path(__file__).parents[2]
WRITING = {"players": [{"name": "Ada", "zone": ["Writing"]}, {"name": "Ben", "zone": ["Tools"]}]}


@pytest.fixture(scope="module")
def card_game():
    return simulate(Innovation, 1, players=3, seed=8).reopen(0)


@pytest.fixture(scope="module")
def board_game():
    return simulate(AgeOfInnovation, 1, players=3, seed=8).reopen(0)


def documented(heading):
    """The names in the first column of the table under a heading of the manual."""
    text = (ROOT / "docs" / "analysis.md").read_text(encoding="utf-8")
    section = text.split(f"# {heading}\n")[1].split("\n#")[0]
    cells = re.findall(r"^\|([^|]*)\|", section, re.MULTILINE)
    return re.findall(r"`(\w+)`", "".join(cells))


def test_the_columns_are_those_of_the_manual(card_game, board_game):
    shared = documented("Timeline")
    for columns, frame in [
        (documented("Cards"), frames.cards()),
        (documented("Tiles"), frames.tiles()),
        (documented("Events"), frames.events(card_game)),
        (documented("Events"), frames.events(board_game)),
        (shared + documented("Timeline of Innovation"), frames.timeline(card_game)),
        (shared + documented("Timeline of Age of Innovation"), frames.timeline(board_game)),
        (documented("Ledger"), frames.ledger(board_game)),
        (documented("Scores"), frames.scores(board_game)),
    ]:
        assert list(frame.columns) == columns


def test_a_new_game_gives_the_same_columns_and_types(card_game, board_game):
    for played, makers in [
        (card_game, [frames.events, frames.timeline]),
        (board_game, [frames.events, frames.timeline, frames.ledger, frames.scores]),
    ]:
        for make in makers:
            pd.testing.assert_series_equal(make(type(played)(seed=1)).dtypes, make(played).dtypes)


def test_the_cards_are_the_printed_ones():
    cards = frames.cards().set_index("name")
    with (ROOT / "tests" / "data" / "cards.csv").open(encoding="utf-8") as file:
        printed = {row["name"]: (int(row["epoch"]), row["color"]) for row in csv.DictReader(file)}
    assert {card.Index: (card.epoch, card.color) for card in cards.itertuples()} == printed
    archery = cards.loc["Archery"]
    assert archery[["top_left", "bottom_left", "castle", "supremacy"]].tolist() == [
        *["castle", "lightbulb", 2, 1]
    ]
    assert pd.isna(archery["bottom_middle"])
    assert frames.cards(edition="third")["text"].tolist() != cards["text"].tolist()


def test_a_game_brings_its_house_rules():
    game = Innovation(seed=1, house_rules=[Card("Kites", 2, "blue", "- leaf leaf crown")])
    assert frames.cards(game).set_index("name")["leaf"]["Kites"] == 2


def test_the_tiles_are_those_in_the_box():
    tiles = frames.tiles()
    counts = tiles["kind"].value_counts()
    kinds = ["community", "competency", "invention", "palace", "round bonus", "book action"]
    assert counts[kinds].tolist() == [18, 17, 21, 20, 13, 9]
    assert tiles["expansion"][tiles["kind"] == "community"].sum() == 6
    assert tiles["key"].is_unique


def test_events_nest_and_hide_what_a_seat_did_not_see():
    game = Innovation.from_position(WRITING | {"next": ["Calendar", "Mapmaking", "Oars"]})
    game.play("activate Writing")
    everything, for_ben = frames.events(game), frames.events(game, seat="Ben")
    draws = everything["kind"] == "draw"
    assert everything["item"][draws].tolist() == ["Calendar", "Mapmaking", "Oars"]
    assert everything["player"][draws].tolist() == ["Ben", "Ada", "Ada"]
    parents = everything["kind"][everything["parent"][draws]]
    assert parents.tolist() == ["share", "dogma", "free draw"]
    assert for_ben["item"][draws].fillna("").tolist() == ["Calendar", "", ""]
    assert not re.search("Mapmaking|Oars", for_ben.to_csv() + frames.timeline(game, 1).to_csv())


def test_the_timeline_shows_the_end_of_each_turn():
    game = Innovation.from_position(WRITING | {"next": ["Calendar", "Mapmaking", "Oars"]})
    for move in ["activate Writing", "play Oars", "play Calendar"]:
        game.play(move)
    timeline = frames.timeline(game)
    ada, ben = (timeline[timeline["seat"] == seat] for seat in (0, 1))
    assert ada["turn"].tolist() == [0, 1, 2]
    assert ada["own_turn"].tolist() == [False, True, False]
    assert ada["castle"].tolist() == [0, 2, 2]
    assert ada["hand_cards"].tolist() == ["", "Mapmaking", "Mapmaking"]
    assert ben["epoch"].tolist() == [1, 1, 2]
    assert ben["hand"].tolist() == [0, 1, 0]
    game.undo()
    assert frames.timeline(game)["turn"].max() == 1


def test_the_timeline_has_every_turn_and_ends_at_the_result(card_game, board_game):
    for game, points in [(card_game, "influence"), (board_game, "points")]:
        timeline = frames.timeline(game)
        assert timeline["turn"].tolist() == sorted([*range(game.result.turns + 1)] * 3)
        assert timeline[points].tail(3).tolist() == game.result.points
        assert timeline.groupby("turn")["own_turn"].sum().tolist()[1:] == [1] * game.result.turns


def test_an_imported_games_unknown_cards_stay_unknown():
    game = read_bga(shared_file("real-games/bga/generated-g05.raw_data.json.gz"))
    timeline = frames.timeline(game)
    assert timeline["hand_cards"].str.contains("epoch").any()
    for row in timeline.itertuples():
        hand = game.view(at=row.move).position["players"][row.seat]["hand"]
        named = {name for name in row.hand_cards.split(", ") if name in CARDS}
        assert named == {card for card in hand if isinstance(card, str)}
    events = frames.events(game)
    assert events["item"][events["kind"] == "draw"].isna().any()


def test_the_ledger_adds_up_to_the_holdings(board_game):
    totals = frames.ledger(board_game).groupby(["seat", "resource"])["amount"].sum()
    for seat, player in enumerate(board_game.position()["players"]):
        for resource in ("points", "coins", "tools", "scholars"):
            assert totals.get((seat, resource), 0) == player[resource]
        assert totals.get((seat, "steps"), 0) == sum(player["knowledge"].values())
    assert frames.ledger(board_game)["round"].unique().tolist() == [0, 1, 2, 3, 4, 5, 6]


def test_scores_add_up_by_source(board_game):
    scores = frames.scores(board_game)
    assert scores.groupby("seat")["points"].sum().tolist() == board_game.result.points
    assert scores["points"][scores["source"] == "start"].tolist() == [20, 20, 20]
    assert 33 <= scores["points"][scores["source"] == "final: territory"].sum() <= 36


def test_time_travel_tiles_extend_reach_and_link_territory():
    """The rulebook's example: D5 lies between D3, across the river, and D6."""
    red = {"landscape": "wasteland", "community": "blessed", "shipping": 1, "points": 31}
    red |= {"buildings": {"D3": "workshop", "D6": "workshop"}, "time_travel": ["D5"]}
    gray = {"landscape": "mountain", "community": "goblins", "buildings": {"C5": "workshop"}}
    game = AgeOfInnovation.from_position({"map": "large", "round": 2, "players": [red, gray, {}]})
    row = frames.timeline(game).iloc[0]
    assert row[["round", "time_travel", "territory", "territory_without_tiles"]].tolist() == [
        *[2, 1, 2, 1]
    ]
    assert row["reach"] - row["reach_without_tiles"] == len(
        {*game.reach(0)} - {*game.reach(0, time_travel=False)} | {"D5"}
    )
    assert frames.scores(game)["points"][0] == 31


def test_the_wrong_thing_is_refused_by_name(card_game):
    with pytest.raises(ValueError, match="game of Age of Innovation, not one of Innovation"):
        frames.ledger(card_game)
    with pytest.raises(ValueError, match="not the class Innovation"):
        frames.events(Innovation)
    with pytest.raises(ValueError, match="seat must be from 0 to 2"):
        frames.timeline(card_game, seat=3)
