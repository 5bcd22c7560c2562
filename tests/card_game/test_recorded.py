"""The engine against the answers of independent engines."""

import csv

import pytest
from recorded import DATA, applied, dealt_position, essence, records

from innovation_nb import Innovation
from innovation_nb.card_game import CARDS


def ends(game, move, order=list):
    """Stand the game at every end of the action that the move begins."""
    game.play(move)
    if game.mid_action:
        for answer in order(game.moves()):
            yield from ends(game, answer, order)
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
        assert game.position() == case["position"]
        found = {
            str(end.winners) if end.is_over else essence(end.position())
            for end in ends(game, f"activate {case['card']}")
        }
        assert found == expected


def follow(game, action, arrived):
    """Search our choices, the recorded ones first, for the recorded end of an action."""
    picks = []
    for _, _, kind, value, *_ in action.get("choices", []):
        picks += value if kind in ("order", "colors") else [value]

    def recorded_first(moves):
        names = [getattr(move.item, "name", move.item) for move in moves]
        rank = {m: picks.index(n) if n in picks else 99 for m, n in zip(moves, names, strict=True)}
        return sorted(moves, key=rank.get)

    move = f"{action['do']} {action.get('card', action.get('epoch', ''))}"
    return next((end.copy() for end in ends(game, move, recorded_first) if arrived(end)), None)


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

        game = follow(game, action, arrived)
        # Cards picked face down are chance, which another seed decides another way.
        blind = any(c[1] in ("Rocketry", "Mass Media") for c in action.get("choices", []))
        for seed in range(1, 2000 if blind else 0):
            if game is not None:
                break
            game = follow(
                Innovation.from_position(before, record["edition"], seed), action, arrived
            )
        assert game is not None, f"action {number}: {action}"
    assert game.result.reason == record["end"]["kind"]
    if "card" in record["end"]:
        assert game.history.current.events[-1].rule.name == record["end"]["card"]
