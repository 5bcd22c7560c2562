"""What a house rule, a bot or the stop button cannot spoil."""

import gc
import json
import signal
from random import Random

import pytest
from tables import farmers, played

from innovation_nb import BadPosition, Card, IllegalMove, Innovation
from innovation_nb.core.errors import BadHouseRule
from innovation_nb.core.game import restore


def kiln_game(effect):
    kiln = Card("Kiln", 1, "red", "castle castle - leaf")
    kiln.cooperative("Anything.")(effect)
    position = {"players": [{"zone": ["Kiln"], "hand": ["Tools"]}, {}]}
    return Innovation.from_position(position, house_rules=[kiln])


def test_except_exception_lets_the_pause_pass():
    def careful(you):
        try:
            you.may("score", you.hand)[0]
        except Exception:
            you.draw(2)

    game = kiln_game(careful)
    game.play("activate Kiln")
    assert game.position()["players"][0]["hand"] == ["Tools"]
    game.play("score Tools")
    assert game.influence(0) == 1


def bare_except(you):
    try:
        you.may("score", you.hand)
    except:  # noqa: E722
        you.draw(2)


def draws_finally(you):
    try:
        you.may("score", you.hand)
    finally:
        you.draw(2)


def endless(you):
    while True:
        try:
            you.recycle(you.draw(1))
        except Exception:
            continue


def idle(you):
    while you.hand:
        pass


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (bare_except, "bare `except:`"),
        (draws_finally, "`finally:`"),
        (endless, "does not end"),
        (idle, "does not end"),
    ],
)
def test_a_house_rule_that_runs_on_is_refused(effect, message, monkeypatch):
    monkeypatch.setattr("innovation_nb.core.house_rules.MOST_LINES", 20_000)
    game = kiln_game(effect)
    before = game.record()
    with pytest.raises(BadHouseRule, match=message):
        game.play("activate Kiln")
    assert game.record() == before


def test_what_games_share_cannot_be_changed(game):
    move, question = game.moves()[0], game.question
    for thing, name in [(move, "text"), (game.ruleset, "names"), (question.rule, "text")]:
        with pytest.raises(AttributeError):
            setattr(thing, name, "mine")
    question.moves.clear()
    assert game.question.moves == game.moves() != []


def test_a_position_in_mid_action_is_the_same_game(game):
    position = json.loads(json.dumps(game.position()))
    again = type(game).from_position(position)
    assert (str(again.question), again.position()) == (str(game.question), position)
    assert list(map(str, again.moves())) == list(map(str, game.moves()))
    position["players"][0]["name"] = "Eve"
    with pytest.raises(BadPosition, match="under_way"):
        type(game).from_position(position)


def test_a_seats_position_keeps_the_others_answers_secret():
    game = farmers()
    game.play_all("activate Agriculture", "recycle Oars")
    assert "Oars" not in json.dumps(game.position(0))
    assert game.position(1)["under_way"]["moves"] == ["activate Agriculture", "recycle Oars"]
    with pytest.raises(BadPosition, match=r"hides cards, start from its under_way\['from'\]"):
        Innovation.from_position(game.position(0))


@pytest.mark.parametrize("typed", ["pass", "no"])
def test_a_word_is_not_taken_for_part_of_a_card(typed):
    game = Innovation.from_position({"players": [{"hand": ["Compass", "Monotheism"]}, {}]})
    with pytest.raises(IllegalMove) as refusal:
        game.play(typed)
    assert "Did you mean" not in str(refusal.value)


def test_a_refusal_names_no_code():
    game = Innovation.from_position({"players": [{"hand": [1] * 12}, {}]})
    assert "There are 13 legal moves, such as 'draw' and 'play " in game.why_not("xyzzy")


def test_later_moves_are_carried_over_a_correction_while_they_are_legal():
    game = farmers()
    game.play_all("play Tools", "draw", "play Oars", "draw", "activate Tools")
    game.history.annotate("Ben's turn", 3)
    slip = game.history.node(1)
    game.history.goto(0)
    game.play("play Sailing")
    assert list(map(str, game.history.carry_over(slip))) == ["activate Tools"]
    assert list(map(str, game.history)) == ["play Sailing", "draw", "play Oars", "draw"]
    assert game.history.note(3) == "Ben's turn"


def test_a_move_is_not_carried_over_to_another_seat():
    game = farmers()
    game.play_all("activate Agriculture", "pass", "pass", "draw", "draw")
    slip = game.history.node(3)
    game.history.goto(0)
    game.play_all("draw", "draw")
    assert len(game.history.carry_over(slip)) == 2


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_interrupts_leave_the_history_sound(kind):
    def interrupt(*_):
        raise KeyboardInterrupt

    def wander():
        while True:
            played(game, 3, random.random())
            history.goto(random.randint(1, len(history)))
            game.position()
            if len(history) > 20 and random.random() < 0.3:
                history.delete(history.current)

    game, random = played(kind(players=2, seed=5), 40), Random(5)
    history, earlier = game.history, signal.signal(signal.SIGALRM, interrupt)
    gc.disable()  # Python drops an interrupt that lands in a collector's callback
    try:
        for _ in range(200):
            try:
                signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-5, 4e-4), 2)
                wander()
            except KeyboardInterrupt:
                pass
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        gc.enable()
        signal.signal(signal.SIGALRM, earlier)
    replayed = restore(game.record())
    for ours, theirs in zip(history.nodes(), replayed.history.nodes(), strict=True):
        assert ours.state.position(None) == theirs.state.position(None)
        assert list(map(str, ours.events)) == list(map(str, theirs.events))
