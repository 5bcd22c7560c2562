"""Playing the games of a simulation, here or in a worker process."""

import random
import sys
import traceback
from array import array
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import Any, NamedTuple
from zlib import crc32

from innovation_nb.analysis.simulation.planning import Plan
from innovation_nb.bots import Bot, BotError, choose_move, make_bot
from innovation_nb.core.dice import Dice
from innovation_nb.core.game import Game
from innovation_nb.core.measures import SeatNotes, Trail
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import AllOrNothing, keep_showing
from innovation_nb.core.state import Result, State

UNFINISHED = "unfinished"


class Played(NamedTuple):
    """What is kept of one game. `choices` is None for a play-out, which its seed repeats."""

    number: int
    winners: tuple[int, ...]
    points: tuple[int, ...]
    ending: tuple[str, int, int]  # its kind, and after how many turns and actions
    seats: tuple[SeatNotes, ...]
    choices: array[int] | None  # each move's place among the legal ones


@dataclass(eq=False)
class Failure(Exception):
    """A game that broke off, as plain data that can come back from a worker."""

    number: int
    message: str
    trace: str
    choices: array[int] | None


class Batch(NamedTuple):
    games: list[Played]
    seconds: float
    stopped_by: Failure | KeyboardInterrupt | None


def play_batch(plan: Plan, numbers: Iterable[int]) -> Batch:
    games: list[Played] = []
    start, stopped_by = perf_counter(), None
    try:
        with AllOrNothing("", show=False):  # in a worker, no bot may show its own progress
            for number in numbers:
                games.append(_play(plan, number))
    except (Failure, KeyboardInterrupt) as reason:
        stopped_by = reason
    return Batch(games, perf_counter() - start, stopped_by)


def replay(game: Game, seed: int, choices: array[int] | None) -> None:
    """Make a recorded game's moves on its deal, with events and history."""
    if choices is None:
        game.play_on(partial(_by_dice, Dice(seed)))
    else:
        play_choices(game, choices)


def play_choices(game: Game, choices: Iterable[int]) -> None:
    for choice in choices:
        game.play(game.moves()[choice])


def _by_dice(dice: Dice, game: Game) -> Move:
    """As in a play-out, a lone answer uses up no randomness."""
    moves = game.moves()
    return dice.pick(moves) if len(moves) > 1 else moves[0]


def _play(plan: Plan, number: int) -> Played:
    seed = plan.seed_of(number)
    bots = [plan.bots[label] for label in plan.lineup(number)]
    choices = None if all(bot == "random" for bot in bots) else array("H")
    try:
        game = plan.deal(number)
        if choices is None:
            end, trail = _played_out(game, Dice(seed))
        else:
            _let_bots_play(game, bots, seed, plan.assign, choices)
            end, trail = game.state, game.measures.trail(game)
    except SystemExit as error:
        raise Failure(number, "A bot or a rule called exit().", "", choices) from error
    except Exception as error:
        by_bot = isinstance(error, BotError)
        cause = error.__cause__ if by_bot else error
        message = str(error) if by_bot else f"A rule raised {type(error).__name__}: {error}"
        trace = "".join(traceback.format_exception(cause)) if cause else ""
        raise Failure(number, message, trace, choices) from cause
    result = end.result or Result([], UNFINISHED, end.points(), end.turn, end.action_count)
    ending = result.reason, result.turns, result.actions
    seats = tuple(game.measures.notes(game.history.root.state, end, trail))
    return Played(number, tuple(result.winners), tuple(result.points), ending, seats, choices)


def _played_out(game: Game, dice: Dice) -> tuple[State, Trail]:
    """Random play, with no history beyond the end of an action that is under way."""
    game.play_on(lambda game: _by_dice(dice, game) if game.mid_action else None)
    trail = game.measures.trail(game)
    if game.is_over:
        return game.state, trail
    state = game.state.copy()
    state.play_out(dice, trail)
    return state, trail


def _let_bots_play(
    game: Game, bots: list[Any], seed: int, assign: bool, choices: array[int]
) -> None:
    def choose(game: Game) -> Move:
        assert game.to_move is not None
        by_lot = assign and game.measures.is_picking(game)
        move = choose_move("random" if by_lot else seated[game.to_move], game, seed)
        choices.append(game.moves().index(move))
        keep_showing()
        return move

    with global_random_seeded(seed):
        seated = [fresh_bot(bot) for bot in bots]
        game.play_on(choose)


def fresh_bot(bot: Any) -> Bot:
    """What a bot remembers of one game must not reach the next, which another worker may play."""
    with suppress(TypeError):  # it holds an open file or the like, so it goes to no worker either
        bot = deepcopy(bot)
    return make_bot(bot)


@contextmanager
def global_random_seeded(seed: int) -> Iterator[None]:
    """Make a bot that calls `random.choice` or `numpy.random` repeatable, and leave no trace.

    Threads share these generators, so there a bot repeats only if it uses `view.random`.
    """
    scrambled = crc32(f"bots {seed}".encode())  # the game's own seed would give the deal away
    with ExitStack() as restoring:
        restoring.callback(random.setstate, random.getstate())
        random.seed(scrambled)
        if numpy := sys.modules.get("numpy"):
            restoring.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(scrambled)
        yield
