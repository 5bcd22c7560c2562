"""Odds, against cases worked out on paper."""

import json
from fractions import Fraction as F
from importlib import import_module
from itertools import count
from math import comb

import pytest

from innovation_nb import AgeOfInnovation, IllegalMove, Innovation, odds


def duel(ada, ben=None, seed=0, **table):
    players = [{"name": "Ada", **ada}, {"name": "Ben", **(ben or {})}]
    return Innovation.from_position({"players": players, **table}, seed=seed)


def hand(game, seat=0):
    return game.position()["players"][seat]["hand"]


def test_metalworking():
    # Ada cannot see 13 epoch 1 cards. Eight bear a castle: Archery, City States, Domestication,
    # Masonry, Mysticism, Oars, The Wheel and Tools. She scores k if the first k do and the next
    # does not: 8/13 * 7/12 * ... * 5/(13 - k).
    game = duel({"zone": ["Metalworking"]}, {"zone": ["Writing"], "hand": [1]})
    expected, run = {}, F(1)
    for k in range(9):
        expected[k] = run * F(5, 13 - k)
        run *= F(8 - k, 13 - k)
    found = odds(game, "activate Metalworking")
    assert found.exact
    assert found.chances == expected
    assert (found[0], found[8], found[9], found.mean) == (F(5, 13), F(1, 1287), 0, F(4, 3))
    assert list(found.frame["fraction"]) == list(expected.values())


def test_oars_against_a_hidden_hand():
    # Of the 13 unseen cards, City States, Clothing, Code of Laws, Domestication and Sailing bear
    # a crown. Ben's two cards miss them all in C(8, 2) of C(13, 2) hands.
    game = duel({"zone": ["Oars"]}, {"zone": ["Writing"], "hand": [1, 1]})
    found = odds(game, "activate Oars")
    assert found.exact
    assert found.chances == {0: F(comb(8, 2), comb(13, 2)), 1: F(25, 39)}
    assert "equally likely" in repr(found)


def test_mysticism_with_a_quantity_of_ones_own():
    # Ada has purple and red. Unseen are 12 cards: 2 purple, 2 red, and 8 of other colors.
    game = duel({"zone": ["Mysticism", "Oars"]}, {"zone": ["Writing"]})

    def cards_in_the_zone(after):
        return sum(map(len, after.position()["players"][0]["zone"].values()))

    found = odds(game, "activate Mysticism", cards_in_the_zone)
    assert (found.exact, found.chances) == (True, {2: F(2, 3), 3: F(1, 3)})
    assert repr(found).startswith("Cards in the zone after")


def test_choices_are_equally_likely_unless_given():
    game = duel({"zone": ["Agriculture"], "hand": ["Tools", "Calendar"]})
    assert odds(game, "activate Agriculture").chances == {0: F(1, 3), 2: F(1, 3), 3: F(1, 3)}
    assert odds(game, ["activate Agriculture", "Calendar"]).chances == {3: 1}
    last = odds(game, "activate Agriculture", choices=lambda view, moves: moves[-1], samples=20)
    assert (last.exact, last.chances) == (False, {0: 1})
    game.play("activate Agriculture")
    assert odds(game).chances == {0: F(1, 3), 2: F(1, 3), 3: F(1, 3)}


def test_what_a_seat_saw_counts():
    game = duel({"zone": ["Agriculture"], "hand": ["Tools"]}, {}, decks={"1": []})
    game.play("activate Agriculture")
    game.play("recycle Tools")
    assert odds(game, "draw", lambda after: "Tools" in hand(after)).chances == {True: 1}
    # To Ben it is any of the 14 other cards of epoch 1.
    assert odds(game, "draw", lambda after: "Tools" in hand(after), seat="Ben")[True] == F(1, 14)


@pytest.mark.parametrize("exact", [True, False])
def test_the_hidden_truth_makes_no_difference(exact):
    def shown(seed):
        game = duel({"zone": ["Oars"]}, {"zone": ["Writing"], "hand": [1, 1]}, seed)
        before = game.record()
        result = repr(odds(game, "activate Oars", exact=exact, samples=200))
        assert game.record() == before
        return result

    assert len({shown(seed) for seed in range(4)}) == 1


def test_another_seats_move_does_not_give_its_hand_away():
    def shown(card):
        game = duel({"zone": ["Oars"], "hand": [card]})
        return repr(odds(game, "play Tools", seat=1, samples=50))

    assert shown("Tools") == shown("Sailing")


def test_sampled_odds_have_an_interval_around_the_truth():
    game = duel({"zone": ["Metalworking"]}, {"zone": ["Writing"]})
    found = odds(game, "activate Metalworking", exact=False)
    row = found.frame.set_index("value").loc[0]
    assert not found.exact
    assert row.low < 5 / 13 < row.high < row.low + 0.05
    assert "Sampled from 2,000" in repr(found)


def test_a_quantity_that_reads_untouched_cards():
    game = duel({"zone": ["Oars"]}, {"zone": ["Writing"], "hand": [1]})
    assert odds(game, "draw", lambda after: hand(after, 1) == ["Tools"])[True] == F(1, 13)
    joined = odds(game, "draw", lambda after: "Tools" in " ".join(hand(after, 1)))
    assert joined.chances == {False: F(12, 13), True: F(1, 13)}


def three_named(text):
    return all(name in text for name in ["Tools", "Sailing", "Pottery"])


@pytest.mark.parametrize(
    "read",
    [
        lambda after: ", ".join(hand(after, 1)),
        lambda after: str(after.position()["players"][1]),
        lambda after: json.dumps(dict(after.position()["players"][1])),
        lambda after: json.dumps(after.position(1)["players"][1]),
        lambda after: str([card.name for card in after.state.players[1].hand]),
        lambda after: str(after.copy().position()["players"][1]),
    ],
)
def test_odds_called_exact_are_right_however_the_quantity_reads(read):
    # Ben holds 3 of the 13 unseen cards of epoch 1.
    game = duel({"zone": ["Oars"], "hand": ["Calendar"]}, {"zone": ["Writing"], "hand": [1, 1, 1]})
    found = odds(game, "play Calendar", lambda after: three_named(read(after)), samples=5)
    assert not found.exact or found[True] == F(1, comb(13, 3))


def test_a_house_rule_is_sampled_since_it_may_read_anything():
    game = Innovation.from_position(
        {"players": [{}, {}]}, house_rules=[Innovation.card("Oars").variant()]
    )
    assert "house rule may read" in odds(game, "draw", samples=5).note


def test_a_bot_that_thinks_gets_fewer_samples_and_says_so(monkeypatch):
    monkeypatch.setattr("innovation_nb.analysis.what_if.odds._MOST_CHOICES", {"greedy": 12})
    game = duel({"zone": ["Agriculture"], "hand": ["Tools", "Calendar"]})
    found = odds(game, "activate Agriculture", choices="greedy")
    assert (found.samples, "narrower" in found.note) == (12, True)
    assert odds(game, "activate Agriculture", choices="greedy", samples=15).samples == 15


def test_an_interrupt_returns_the_samples_so_far():
    calls = iter(range(7))

    def impatient(after):
        if next(calls, None) is None:
            raise KeyboardInterrupt

    found = odds(duel({}), "draw", impatient, exact=False)
    assert (found.samples, "Interrupted" in found.note) == (7, True)


def test_a_card_picked_face_down_is_chance():
    game = duel({"zone": ["Rocketry"]}, {"influence": ["Oars", "Tools"]})
    found = odds(
        game, "activate Rocketry", lambda g: g.position()["players"][1]["influence"], seat=1
    )
    assert found["Oars",] == pytest.approx(0.5, abs=0.05)


def test_the_board_game_and_its_one_secret():
    game = AgeOfInnovation(2, seed=1)
    found = odds(game, game.moves()[0], lambda after: after.position()["dummy"]["territory"])
    assert found.exact
    assert len(found.chances) > 1
    assert sum(found.chances.values()) == 1


def test_bad_requests():
    game = duel({"zone": ["Oars"]})
    with pytest.raises(IllegalMove):
        odds(game, "activate Tools")
    with pytest.raises(ValueError, match="Say which move"):
        odds(game)
    with pytest.raises(ValueError, match="must be a function"):
        odds(game, "draw", "influence")
    with pytest.raises(AttributeError, match="influenza"):
        odds(game, "draw", lambda after: after.influenza(0))


def test_a_secret_choice_already_made_is_not_taken_as_known():
    game = duel({"zone": ["Publications", "Tools", "Writing"]})
    for move in ("activate Publications", "rearrange blue", "stack Tools"):
        game.play(move)
    assert "in secret" in odds(game, seat=1, samples=20).note


def test_the_card_that_comes_up_in_a_real_game_is_left_to_chance():
    game = Innovation.from_position({"players": [{"zone": ["Writing"]}, {}]}, deal_by_hand=True)
    with pytest.raises(ValueError, match="says which card came up"):
        odds(game, ["activate Writing", "Calendar"])


def test_a_quantity_does_not_learn_the_size_of_an_unsplayed_stack():
    def size(after):
        return len(after.position()["players"][1]["zone"]["blue"])

    def shown(stack):
        game = duel({"zone": ["Oars"], "hand": ["Calendar"]}, {"zone": stack})
        return repr(odds(game, "play Calendar", size, samples=30))

    # Ada can count that one card is missing from view, but not under which stack it lies.
    assert shown(["Writing", "Sailing", "Clothing"]) == shown(["Writing", "Tools", "Sailing"])


def test_seeded_odds_with_a_bot_do_not_depend_on_the_machine(monkeypatch):
    game = Innovation.from_position({"players": [{"zone": ["Pottery"], "hand": ["Oars"]}, {}]})
    monkeypatch.setitem(import_module(odds.__module__)._MOST_CHOICES, "greedy", 12)
    quick = odds(game, "activate Pottery", choices="greedy")
    hours = count(step=3600)
    for module in ("time", "innovation_nb.analysis.what_if.sampling"):
        monkeypatch.setattr(f"{module}.monotonic", lambda: next(hours), raising=False)
    slow = odds(game, "activate Pottery", choices="greedy")
    assert (slow.samples, slow.chances) == (quick.samples, quick.chances)
    assert slow.samples == 12  # one choice in each
