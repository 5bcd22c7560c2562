import copy
import pickle

import numpy as np
import pytest
from card_tables import random_steps, seated

from innovation_nb import IllegalMove


def snapshot(game):
    return game.position(), str(game.question), list(map(str, game.moves())), game.mid_action


def test_undo_and_redo_retrace_a_whole_game(kind):
    game = kind(players=3, seed=1)
    seen = [snapshot(game)] + [snapshot(game) for _ in random_steps(game, 1)]
    assert game.redo() is None
    for expected in reversed(seen[:-1]):
        assert game.undo() is not None
        assert snapshot(game) == expected
    assert game.undo() is None
    for expected in seen[1:]:
        game.redo()
        assert snapshot(game) == expected


@pytest.mark.parametrize(
    "clone", [lambda g: g.copy(), copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_goes_its_own_way(game, clone):
    before, other = game.record(), clone(game)
    assert (snapshot(other), other.record()) == (snapshot(game), before)
    assert other.playout(5) == game.playout(5)
    other.play(game.moves()[-1])
    other.history.annotate("mine")
    list(random_steps(other, 2))
    assert game.record() == before


def test_variations_notes_and_jumps(game):
    fork, (first, second, *_) = game.history.current, game.moves()
    game.play(first)
    game.history.annotate("main line")
    game.undo()
    game.play(second)
    main, side = game.history.children(fork)
    assert (main.move, side.move, list(game.history)[-1]) == (first, second, second)
    game.history.goto(0)
    assert game.history.line()[-1] is side
    game.history.goto(main)
    assert game.history.note() == "main line"
    game.undo()
    game.play(first)
    assert game.history.children(fork) == (main, side)
    game.history.delete(main)
    assert (game.history.current, game.history.children()) == (fork, (side,))
    with pytest.raises(ValueError, match="not in this game"):
        game.history.goto(main)


def test_every_event_has_a_rule_a_parent_in_the_story_and_a_position(game):
    story = game.history.events()
    for number, event in enumerate(story):
        assert event.rule.text
        assert event.parent is None or event.parent in story[:number]
        assert game.view(at=event).position["players"]


def test_the_position_after_each_event():
    game = seated(["Writing"], ["Tools"])
    draws = [event for event in game.play("activate Writing") if event.kind == "draw"]
    hands = [[len(p["hand"]) for p in game.view(at=draw).position["players"]] for draw in draws]
    assert hands == [[0, 1], [1, 1], [2, 1]]


def test_every_move_is_read_back_from_sloppy_text(kind):
    game = kind(players=4, seed=2)
    for number, _ in enumerate(random_steps(game, 2)):
        for move in game.moves()[: 6 * (number % 9 == 0)]:
            assert game.read_move(str(move)) is move
            assert game.read_move(f" {str(move).upper().replace(' ', '  ')}.\n") is move


@pytest.mark.parametrize("move", [None, 3, "", "   ", "x" * 10**6, b"draw"])
def test_what_is_no_move_at_all(game, move):
    with pytest.raises(IllegalMove):
        game.play(move)


def test_what_a_game_hands_out_pickles_and_shows_the_same(game):
    story, view = game.history.events(), game.view(game.to_move)
    things = [story, story.view(0), view, game.question, game.moves(), game.playout(1)]
    for thing in [*things, game.rulebook()]:
        assert repr(pickle.loads(pickle.dumps(thing))) == repr(thing)
    assert [event.rule for event in copy.deepcopy(story)] == [event.rule for event in story]
    assert copy.deepcopy(view).picture().svg == view.picture().svg
    assert game.read_move(copy.deepcopy(game.moves()[-1])) is game.moves()[-1]


def test_a_history_is_a_sequence_and_a_part_of_a_story_is_a_story(game):
    assert game.history[-1] is game.history.current.move
    story = game.history.events()
    assert str(story[:2].view("Ada")).splitlines()[0] == str(story[0].view(0))


def test_an_unknown_player_is_refused_with_the_names(game):
    for ask in (game.position, game.view, game.history.events().view):
        with pytest.raises(ValueError, match=r"nobody is called 'Eve'.*'Ada'"):
            ask("Eve")


@pytest.mark.parametrize(("players", "count"), [(4, 4), (["Ada", "Ben"], 2)])
def test_a_position_needs_no_more_than_its_players(kind, players, count):
    assert len(kind.from_position({"players": players}).names) == count
    assert kind.from_position({}).moves()


def test_a_move_number_or_an_event_names_a_node_everywhere(game):
    history = game.history
    *_, before, last = history.current.path()
    assert history.children(before.ply) == (last,)
    assert history.children(0) == history.children(history.root)
    assert list(history.nodes(before.ply)) == [before, last]
    node = next(node for node in reversed(before.path()) if node.events)
    assert history.children(node.events[0]) == history.children(node)


def test_a_name_is_found_in_any_letter_case_unless_two_are_alike(kind):
    game = kind(players=["Ada", "ADA", "Zoë"], seed=1)
    assert [game.seat(name) for name in ["Ada", "ADA", " zoe\u0308"]] == [0, 1, 2]
    with pytest.raises(ValueError, match="nobody is called 'ada'"):
        game.seat("ada")


def test_numbers_from_a_frame_work_like_plain_ones(kind):
    game = kind(players=np.int64(2), seed=np.int64(1))
    for _ in range(6):
        story = game.play(game.moves()[0])
    history, three, one = game.history, np.int64(3), np.int64(1)
    assert list(map(str, story.view(one))) == list(map(str, story.view(1)))
    assert str(story[0].view(one)) == str(story[0].view(game.names[1])) == str(story[0].view(1))
    assert game.view(one, at=three).position == game.view(1, at=3).position
    history.annotate("Here", three)
    assert history.note(three) == history.note(3) == "Here"
    assert history.children(three) == history.children(3)
    assert len(list(history.nodes(three))) == 4
    history.goto(three)
    history.delete(three + 1)
    assert len(history) == len(history.line()) - 1 == 3


@pytest.mark.parametrize("where", ["3", 2.0, [1], True])
def test_a_move_number_that_is_none_says_so(kind, where):
    with pytest.raises(ValueError, match="must be a whole number"):
        kind(seed=1).history.goto(where)


def test_several_moves_are_made_all_or_not_at_all(kind):
    stepped, game = kind(players=2, seed=1), kind(players=2, seed=1)
    for _ in range(6):
        stepped.play(stepped.moves()[0])
    moves, before = [str(move) for move in stepped.history], game.record()
    with pytest.raises(IllegalMove, match="Move 7 of 7: 'juggle' does not answer"):
        game.play_all(*moves, "juggle")
    assert game.record() == before
    assert repr(game.play_all(*moves)) == repr(stepped.history.events())
    assert game.record() == stepped.record()
