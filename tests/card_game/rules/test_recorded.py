"""The engine against the answers of independent engines."""

import csv
import re

import pytest
from recorded import DATA, applied, dealt_position, essence, records

from innovation_nb import Innovation
from innovation_nb.card_game import CARDS


def ends(game, move, picks=()):
    """Stand the game at every end of the action that the move begins, trying `picks` first."""
    game.play(move)
    if game.mid_action:
        seat = game.to_move

        def rank(answer):
            ranks = (n for n, (by, text) in enumerate(picks) if by == seat and fits(answer, text))
            return next(ranks, len(picks) + (answer.kind != "pass"))

        def fits(answer, text):
            return re.fullmatch(f"(.* )?(?:{text})( left| right| up)?", answer.text)

        for answer in sorted(game.moves(), key=rank):
            yield from ends(game, answer, [p for n, p in enumerate(picks) if n != rank(answer)])
    else:
        yield game
    game.undo()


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
            for end in ends(game, f"activate {case['card']}")
        }
        assert found == expected


def patterns(card, kind, value):
    """The moves of ours that one recorded choice stands for."""
    match kind:
        case "order":
            return [f"rearrange {CARDS[value[0]].color}", *(f"stack {c}" for c in value[:-1])]
        case "card" if card in ("Rocketry", "Mass Media"):
            return [f"{value}|epoch {CARDS[value].epoch} of .*"]
        case "yes" | "pass":
            return ["yes|score and recycle" if value else "no|pass"]
        case "player":
            return [f"Player {value + 1}"]
    return value if kind == "colors" else [str(value)]


def follow(game, action, arrived):
    """Search our choices, the recorded ones first, for the recorded end of an action."""
    choices = action.get("choices", [])
    picks = [(choice[0], text) for choice in choices for text in patterns(*choice[1:4])]
    move = f"{action['do']} {action.get('card', action.get('epoch', ''))}"
    return next((end.copy() for end in ends(game, move, picks) if arrived(end)), None)


@pytest.mark.parametrize("record", records("whole-games"), ids=lambda record: record["id"])
def test_whole_games(record):
    game = Innovation.from_position(dealt_position(record), record["edition"])
    for card in record["opening"]:
        game.play(f"play {card}")
    for number, action in enumerate(record["actions"], 1):
        assert game.to_move == action["seat"]
        before = game.position()
        wanted = essence(applied(before, action["diff"]), deck_order=True)

        last = number == len(record["actions"])

        def arrived(end, wanted=wanted, last=last):
            if last:
                return end.is_over and end.winners == record["end"]["winners"]
            return not end.is_over and essence(end.position(), deck_order=True) == wanted

        blind = [c[3] for c in action.get("choices", []) if c[1] in ("Rocketry", "Mass Media")]
        if blind:  # cards picked face down are chance, so the recorded ones are made to come up
            game = Innovation.from_position(before, record["edition"])
            game.state.blind_picks = {1: [CARDS[name] for name in blind if name in CARDS]}
        game = follow(game, action, arrived)
        assert game is not None, f"action {number}: {action}"
    assert game.result.reason == record["end"]["kind"]
    if "card" in record["end"]:
        assert game.history.current.events[-1].rule.name == record["end"]["card"]
