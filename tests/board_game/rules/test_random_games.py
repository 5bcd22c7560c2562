"""Seeded random games. BOARD_GAMES=2000 plays more of them."""

import json
import os
import pickle
import random
from collections import Counter

import pytest
from board_tables import eager_move, random_set_up

from innovation_nb import AgeOfInnovation, load
from innovation_nb.board_game import TILES, final_scoring, income, reach, territory
from innovation_nb.board_game.rules.switches import SWITCHES
from innovation_nb.core.dice import Dice

GAMES = int(os.environ.get("BOARD_GAMES", "24"))
SWITCH_NAMES = [switch.name for switch in SWITCHES]
PIECES = {"workshop": 9, "guild": 4, "school": 3, "university": 1, "palace": 1}


def holdings(you):
    simple = {item: getattr(you, item) for item in ["points", "coins", "tools", "scholars"]}
    return simple | {
        "unlocks": you.unlocks,
        "keys": you.keys,
        "annexes": you.spare_annexes,
        "books": sum(you.books),
        "steps": sum(you.levels),
        "tokens": you.bowl_1 + you.bowl_2 + you.bowl_3,
    }


def check_conservation(state):
    taken = 0
    for you in state.players:
        numbers = [*holdings(you).values(), *you.books, you.bowl_1, you.bowl_2, you.bowl_3]
        assert min(*numbers, you.scholar_supply) >= 0
        away = state.scholar_spaces.count(you.seat) + you.time_travel.bit_count()
        assert you.scholars + you.scholar_supply + away == 7
        assert all(you.own(kind).bit_count() <= n for kind, n in enumerate(PIECES.values()))
        assert sum(you.by_kind) == you.buildings
        assert [piece.field for piece in you.pieces] == state.board.among(you.buildings)
        for piece in you.pieces:
            assert piece.field.bit & you.by_kind[piece.kind]
            assert piece.is_neutral == bool(piece.field.bit & you.neutral)
        assert you.book_count == sum(you.books)
        assert you.book_kinds == sum(1 << n for n, count in enumerate(you.books) if count)
        assert len(you.bridges) <= 3 + bool(you.white_bridge)
        assert all(state.terrain[f.index] == you.home for f in state.board.among(you.buildings))
        assert not taken & (you.buildings | you.time_travel)
        taken |= you.buildings | you.time_travel
    assert state.undeveloped == state.board.land ^ taken


def enriched(game, chance):
    """The same game after set-up, with enough to reach palaces, cities and inventions."""
    while game.state.turn == 0:
        game.play(chance.choice(game.moves()))
    position = game.position()
    for player in position["players"]:
        player |= {"coins": 90, "tools": 40, "books": dict.fromkeys(player["books"], 3)}
    return AgeOfInnovation.from_position(position)


def played(seed):
    """A third of the games are uniformly random, a third eager, and a third eager and rich."""
    game, chance = random_set_up(seed), random.Random(seed)
    if seed % 3 == 2:
        game = enriched(game, chance)
    while not game.is_over:
        game.play(eager_move(game, chance) if seed % 3 else chance.choice(game.moves()))
    return game


def test_games_end_conserve_pieces_and_add_up():
    for seed in range(GAMES):
        game = played(seed)
        totals = [Counter(holdings(you)) for you in game.history.root.state.players]
        for node in game.history.line():
            for event in node.events:
                assert str(event).endswith((".", "]"))
                game.ruleset.touched(event)
                if event.kind in ("gain", "lose"):
                    assert (event.amount > 0) == (event.kind == "gain")
                    totals[event.seat][event.item] += event.amount
            moves = [move.text for move in node.question.moves] if node.question else []
            assert len(set(moves)) == len(moves) > node.mid_action or node.state.result
            if not node.mid_action:
                check_conservation(node.state)
        for you, total in zip(game.state.players, totals, strict=True):
            assert holdings(you) == {item: total[item] for item in holdings(you)}, seed
        assert game.result.points == [total["points"] for total in totals]


@pytest.mark.slow
def test_random_games_use_every_tile():
    """Rich games with random switches, until each tile has been taken or has had an effect."""
    unused = set(TILES)
    for seed in range(300):
        chance = random.Random(seed)
        start = random_set_up(seed, chance.sample(SWITCH_NAMES, seed % 6))
        game = enriched(start, chance)
        unused -= {event.item for event in start.history.events() if event.kind == "take"}
        while not game.is_over:
            for event in game.play(eager_move(game, chance)):
                unused.discard(event.item if event.kind in ("take", "use") else None)
                unused.discard(getattr(event.rule, "key", None))
        check_conservation(game.state)
        if not unused:
            break
    assert not unused


@pytest.mark.parametrize("seed", range(100, 100 + max(6, GAMES // 20)))
def test_any_moment_can_be_left_and_taken_up_again(seed, tmp_path):
    game, chance = played(seed), random.Random(seed)
    line = game.history.line()
    paused = [node for node in line if node.mid_action]
    for node in [*line[:24:3], *chance.sample(line, 15), *chance.sample(paused, 8), line[-1]]:
        game.history.goto(node)
        position = game.position()
        twin = AgeOfInnovation.from_position(json.loads(json.dumps(position)))
        assert twin.position() == position
        assert [move.text for move in twin.moves()] == [move.text for move in game.moves()]
        assert twin.playout(seed) == game.playout(seed)
        assert all(game.read_move(move.text) is move for move in game.moves())
        assert all(isinstance(game.cost(move), str) for move in game.moves())
        if game.undo():
            game.redo()
        assert game.position() == position
    game.history.goto(chance.choice(paused))
    game.save(tmp_path / "game.json")
    for twin in load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)):
        assert twin.position() == game.position()
        assert twin.history.line()[-1].state.result == line[-1].state.result


@pytest.mark.parametrize("seed", range(200, 203))
def test_the_position_after_any_event_can_be_questioned(seed):
    game = played(seed)
    for event in random.Random(seed).sample(game.history.events(), 25):
        view = game.view(seat=0, at=event)
        assert set(territory(view, 0)) <= set(view.position["players"][0]["buildings"])
        assert not set(reach(view, 0)) & set(view.position["players"][1]["buildings"])
        assert income(view, 0)["tools"] >= 1
        assert [row["so far"] for row in final_scoring(view)] == view.points


@pytest.mark.parametrize("seed", range(8))
def test_a_playout_is_the_game_that_the_same_choices_would_record(seed):
    game, dice = random_set_up(seed), Dice(seed)
    result = game.playout(seed)
    while not game.is_over:
        moves = game.moves()
        game.play(dice.pick(moves) if len(moves) > 1 else moves[0])
    assert game.result == result


@pytest.mark.parametrize("seed", range(300, 308))
def test_a_playout_gives_each_legal_action_an_equal_share_of_the_dice(seed):
    chance = random.Random(seed)
    game = enriched(random_set_up(seed, SWITCH_NAMES if seed % 2 else []), chance)
    while not game.is_over:
        if not game.mid_action:
            moves = game.moves()
            rolls = iter([(place + 0.5) / len(moves) for place in range(len(moves))])
            assert [game.state.random_action(rolls.__next__) for _ in moves] == moves
        game.play(eager_move(game, chance))
