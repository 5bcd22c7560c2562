"""The engine against the answers of independent engines."""

import copy
import csv
import json

import follow_games
import pytest
from card_tables import every_end
from recorded import DATA, applied, essence, records

from innovation_nb import Innovation
from innovation_nb.card_game import CARDS
from innovation_nb.card_game.cards import deck
from innovation_nb.card_game.rules.editions import EXPANSIONS


def test_the_cards_are_the_printed_ones():
    with (DATA / "cards.csv").open() as file:
        rows = list(csv.reader(file))[1:]
    assert list(CARDS) == [row[0] for row in rows]
    for name, epoch, color, *icons, featured, first, third in rows:
        card = CARDS[name]
        assert (card.epoch, card.color, card.featured_icon) == (int(epoch), color, featured)
        assert [icon or "" for icon in card.icons] == icons
        assert [dogma.kind for dogma in card.dogmas["first"]] == first.split()
        assert [dogma.kind for dogma in card.dogmas["third"]] == (third or first).split()
        changed = bool(third) or name == "Road Building"  # which can pick the partner in the third
        assert (card.text_in("first") != card.text_in("third")) == changed


@pytest.mark.parametrize("case", records("outcomes"), ids=lambda case: case["id"])
def test_every_way_an_activation_can_end(case):
    expected = {
        str(diff["winners"]) if "winners" in diff else essence(applied(case["position"], diff))
        for diff in case["outcomes"]
    }
    for edition in case["editions"]:
        game = Innovation.from_position(case["position"], edition)
        assert {"edition": "first", **game.position()} == {**case["position"], "edition": edition}
        found = {
            str(end.winners) if end.is_over else essence(end.position())
            for end in every_end(game, f"activate {case['card']}")
        }
        assert found == expected


# The two recorded actions that the written rules forbid: one stack is splayed where two must be.
DEPARTURES = {("a14", 114), ("m29", 95)}
FILES = ["", "-cities", "-fourth", "-echoes", "-artifacts", "-mixed"]


def whole_games():
    for file in FILES:
        for number, record in enumerate(records(f"whole-games{file}")):
            marks = [pytest.mark.slow] if file and number % 3 else []
            yield pytest.param(record, id=record["id"], marks=marks)


@pytest.mark.parametrize("record", list(whole_games()))
def test_whole_games(record):
    for number, action, problem in follow_games.follow(record):
        if (record["id"], number) in DEPARTURES:
            assert problem
            assert action["unconfirmed"]
        else:
            assert problem is None, f"action {number}"


def test_a_miss_is_named_and_the_game_goes_on(tmp_path, capsys):
    record = copy.deepcopy(records("whole-games-mixed")[0])
    number = next(n for n, action in enumerate(record["actions"], 1) if action["do"] == "draw")
    record["actions"][number - 1] |= {"do": "dominate", "epoch": 9}
    (tmp_path / "one.jsonl").write_text(json.dumps(record))
    assert follow_games.main([tmp_path / "one.jsonl"]) == 1
    miss, last = capsys.readouterr().out.splitlines()
    assert miss == f"m01 action {number}, dominate 9: it is not a legal move"
    assert last == f"{len(record['actions']) - 1} of {len(record['actions'])} actions followed"


def test_the_cards_of_the_other_sets_are_the_printed_ones():
    with (DATA / "set-cards.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    decks = {"third": deck("third", EXPANSIONS, relics=True), "fourth": deck("fourth")}
    assert {*CARDS, *[row["name"] for row in rows]} == {*decks["third"], *decks["fourth"]}
    for row in rows:
        card = decks[row["edition"]][row["name"]]
        face = card.set, str(card.epoch), card.color, card.typed_slots(), card.featured_icon
        assert face == (row["set"], row["epoch"], row["color"], row["slots"], row["featured"])
        kinds = ["echo"] * bool(card.echo) + [each.kind for each in card.dogmas[row["edition"]]]
        assert kinds == row["dogmas"].split()
