"""Searching simulated games, and looking rules up."""

import random

import pytest
from tables import played

from innovation_nb import AgeOfInnovation, Innovation, find, look_up


def test_a_domain_claimed_on_someone_elses_turn():
    found = find(Innovation, lambda m: m.event.kind == "domain" and m.event.seat != m.mover)
    game, claim = found.game, found.event
    assert not game.mid_action
    assert game.to_move != claim.seat
    assert claim.item not in game.position()["players"][claim.seat]["dominations"]
    while game.redo():
        pass
    assert claim.item in game.position()["players"][claim.seat]["dominations"]
    assert list(found.frame[found.frame.found].text) == [str(claim)]
    assert game.history.note(claim).startswith("Found")


def test_searching_on_from_a_game_leaves_it_alone():
    game = AgeOfInnovation(3, seed=1)
    before = game.record()
    found = find(game, lambda m: m.event.kind == "build" and m.event.item == "school")
    assert (found.event.item, game.record()) == ("school", before)


def test_the_position_is_the_one_just_after_the_event():
    found = find(
        Innovation,
        lambda m: (
            m.event.kind == "reveal"
            and m.event.rule.name == "Metalworking"
            and m.event.item == "Oars"
            and "Oars" in m.position["players"][m.event.seat]["hand"]
        ),  # it is scored a moment later
        players=3,
        bots=["random", lambda view, moves: moves[-1], "random"],
    )
    assert len(found.game.names) == 3


def test_nothing_found():
    found = find(Innovation, lambda m: m.event.kind == "meld", games=2)
    assert not found
    assert "Nothing found in 2 games" in repr(found)
    with pytest.raises(LookupError, match="play"):  # the kinds that do occur
        _ = found.game
    with pytest.raises(ValueError, match="as a function"):
        find(Innovation, "domain")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Monument", "Technology"),
        ("tuck", "Archive"),
        ("I demand", "Supremacy"),
        ("MELD", "Play action"),
        (" wheel ", "The Wheel"),
        ("a.i", "A.I."),
        ("splaying", "Splay"),
        ("O5", "O5 Paying again"),
        ("time travel", "Time travel"),
    ],
)
def test_names_in_either_editions_words(typed, name):
    assert look_up(typed).rules[0].name == name


def test_our_rulings_are_told_from_the_publishers_word():
    sources = look_up("Machinery").frame.set_index("text").source
    assert sources["A player with no castle card shows their hand as proof."] == "publisher"
    assert sources["The card that is scored is shown first."].startswith("our ruling")
    assert list(look_up("O5").frame.source) == ["our ruling"]
    assert "our ruling" in set(look_up("Metropolis").frame.source)
    assert "* The two tallies are separate" in repr(look_up("Technology"))


def test_a_house_rule_is_not_the_publishers_word():
    game = Innovation(house_rules=[Innovation.card("Oars").variant(epoch=2)])
    assert set(look_up("oars", game).frame.source) == {"house rule"}


@pytest.mark.parametrize("game_type", [Innovation, AgeOfInnovation])
def test_every_event_question_and_move_leads_to_its_rule(game_type):
    game, dice, seen = game_type(3, seed=3), random.Random(3), set()
    while not game.is_over:
        move, question = dice.choice(game.moves()), game.question
        if (move.kind, question.rule.name) not in seen:
            seen.add((move.kind, question.rule.name))
            assert look_up(game).rules[0].name == question.rule.name
            assert look_up(move, game).records
        for event in game.play(move):
            if event.kind not in seen:
                seen.add(event.kind)
                assert look_up(event).rules[0].name == event.rule.name
    assert look_up(game).records


def test_a_near_miss():
    with pytest.raises(ValueError, match="Did you mean 'Metalworking'"):
        look_up("metalworkng")
    with pytest.raises(ValueError, match="Look up an event"):
        look_up(3)


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("town", "Founding a city"),
        ("Cult track", "Knowledge track"),
        ("spades", "Transform and Build"),
        ("faction", "Choosing a set"),
        ("meld", "Play action"),
    ],
)
def test_the_words_of_other_editions(word, rule):
    assert rule in [found.name for found in look_up(word).rules]


def test_playing_on_from_a_real_game_says_that_cards_are_made_up():
    players = [{"zone": ["Writing"], "hand": [1]}, {"zone": ["Tools"], "hand": [1]}]
    game = Innovation.from_position({"players": players}, deal_by_hand=True)
    found = find(game, lambda moment: moment.event.kind == "splay")
    assert "made up" in repr(found)
    assert "made up" in found.game.history.note(1)


def test_the_texts_of_rules_and_rulings_are_searched():
    assert "Military" in [rule.name for rule in look_up("simultaneous").rules]
    found = look_up("French tally")  # only a ruling on Technology has these words
    assert [rule.name for rule in found.rules] == ["Technology"]
    assert "tallies return to zero" not in repr(found)


def test_the_note_of_a_find_names_no_hidden_card():
    found = find(Innovation, lambda m: m.event.kind == "draw" and m.event.seen_by == [1])
    assert found.game.history.note(found.event).startswith("Found")
    assert found.event.item not in found.game.history.note(found.event)


def test_searching_from_an_earlier_move():
    game = played(Innovation(seed=7), 80)
    for ply in range(2, 40):
        game.history.goto(ply)
        found = find(game, lambda m: m.event.kind == "draw")
        assert found.event in found.story
        assert f"* {'  ' * found.event.depth}{found.event}"[:40] in repr(found)
        for _ in found.game.history.node(found.event).answers:
            found.game.redo()
        assert found.event in found.game.history.current.events


def test_an_interrupted_search_says_how_far_it_came():
    def impatient(moment):
        if moment.game.seed == 2:
            raise KeyboardInterrupt

    assert "Nothing found in 2 games\nThe search was interrupted" in repr(
        find(Innovation, impatient)
    )
