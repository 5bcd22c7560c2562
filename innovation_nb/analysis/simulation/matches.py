"""Playing the games of a simulation. Worker processes run this, so it loads no pandas."""

from __future__ import annotations

import random
import traceback
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from threading import RLock, get_ident
from time import perf_counter, sleep
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from innovation_nb.analysis.simulation.seat_facts import facts_of, played_out, trail_of
from innovation_nb.bots import BotError, choose_move, make_bot
from innovation_nb.core.dice import Dice
from innovation_nb.core.game import Game
from innovation_nb.core.state import Result
from innovation_nb.core.validation import MAX_SEED

MAX_MOVES = 5_000  # two bots can repeat a useless move for ever
UNFINISHED = "unfinished"
_SEED_STEP = 1_000_003  # so that runs with neighbouring seeds share no game
_GLOBAL_RANDOM_LOCK = RLock()


@dataclass(frozen=True)
class Plan:
    """All that decides a simulation's games. A game follows from this and its number alone."""

    game_type: type[Game]
    options: dict[str, Any]
    bots: dict[str, Any]  # by label
    lineups: list[tuple[str, ...]]  # a label for each seat; the games go through them in turn
    seed: int

    def seed_of(self, number: int) -> int:
        return (self.seed + number * _SEED_STEP) % (MAX_SEED + 1)

    def lineup(self, number: int) -> tuple[str, ...]:
        return self.lineups[number % len(self.lineups)]

    def deal(self, number: int) -> Game:
        constructor: Any = self.game_type
        game: Game = constructor(seed=self.seed_of(number), **self.options)
        return game


class Played(NamedTuple):
    """What is kept of one game. `choices` is None for a play-out, which its seed repeats."""

    number: int
    winners: tuple[int, ...]
    points: tuple[int, ...]
    ending: tuple[str, int, int]  # its kind, and after how many turns and actions
    facts: tuple[tuple[Any, ...], ...]  # by seat
    used: tuple[tuple[str, ...], ...]  # by seat: the cards activated, or the tiles held
    choices: bytes | None


class Failure(Exception):
    """A game that broke off, as plain data that can come back from a worker."""

    def __init__(self, number: int, message: str, trace: str, choices: bytes | None) -> None:
        super().__init__(number, message, trace, choices)
        self.number = number
        self.message = message
        self.trace = trace
        self.choices = choices


class Batch(NamedTuple):
    games: list[Played]
    seconds: float
    stopped_by: Failure | KeyboardInterrupt | None


def play_batch(plan: Plan, numbers: Iterable[int]) -> Batch:
    games: list[Played] = []
    start, stopped_by = perf_counter(), None
    try:
        for number in numbers:
            games.append(_play(plan, number))
    except (Failure, KeyboardInterrupt) as reason:
        stopped_by = reason
    return Batch(games, perf_counter() - start, stopped_by)


def replay(game: Game, choices: bytes | None) -> None:
    """Make a recorded game's moves on its deal, with events and history."""
    if choices is None:
        dice = Dice(game.seed)
        while moves := game.moves():
            game.play(dice.pick(moves) if len(moves) > 1 else moves[0])
    else:
        for choice in array("H", choices):
            game.play(game.moves()[choice])


def _play(plan: Plan, number: int) -> Played:
    game = plan.deal(number)
    start = game.state
    bots = [plan.bots[label] for label in plan.lineup(number)]
    choices = None if all(bot == "random" for bot in bots) else array("H")
    try:
        if choices is None:
            end = start.copy()
            trail = played_out(end, Dice(game.seed))
        else:
            _step(game, bots, choices)
            end, trail = game.state, trail_of(game)
    except Exception as error:
        by_bot = isinstance(error, BotError)
        cause = error.__cause__ if by_bot else error
        message = str(error) if by_bot else f"A rule raised {type(error).__name__}: {error}"
        trace = "".join(traceback.format_exception(cause)) if cause else ""
        raise Failure(number, message, trace, _packed(choices)) from cause
    result = end.result or Result([], UNFINISHED, end.points(), end.turn, end.action_count)
    outcome = tuple(result.winners), tuple(result.points)
    ending = result.reason, result.turns, result.actions
    facts, used = facts_of(game).read(start, end, trail)
    return Played(number, *outcome, ending, tuple(facts), tuple(used), _packed(choices))


def _packed(choices: array[int] | None) -> bytes | None:
    return None if choices is None else choices.tobytes()


def _step(game: Game, bots: Sequence[Any], choices: array[int]) -> None:
    with _global_random_seeded(game.seed):
        seated = [make_bot(_fresh(bot)) for bot in bots]
        while (question := game.question) and len(choices) < MAX_MOVES:
            move = choose_move(seated[question.seat], game, game.seed)
            game.play(move)
            choices.append(question.moves.index(move))


def _fresh(bot: Any) -> Any:
    """What a bot remembers of one game must not reach the next, which another worker may play."""
    try:
        return deepcopy(bot)
    except TypeError:  # it holds an open file or the like, so it cannot go to a worker either
        return bot


@contextmanager
def _global_random_seeded(seed: int) -> Iterator[None]:
    """Make a bot that calls `random.choice` or `numpy.random` repeatable, and leave no trace."""
    with _GLOBAL_RANDOM_LOCK:  # a Dask worker plays several batches on threads
        python_state, numpy_state = random.getstate(), np.random.get_state()
        # Dask's own threads call random.sample on every message, so give them other bits.
        shared, spare, here = random.seed.__self__, random.Random(), get_ident()  # type: ignore[attr-defined]
        bits = random.Random.getrandbits
        vars(shared)["getrandbits"] = lambda k: bits(shared if get_ident() == here else spare, k)
        sleep(0)  # lets one that has already fetched the old method finish its call
        scrambled = crc32(f"bots {seed}".encode())  # the game's own seed would give the deal away
        np.random.seed(scrambled)
        random.seed(scrambled)
        try:
            yield
        finally:
            vars(shared).pop("getrandbits", None)
            random.setstate(python_state)
            np.random.set_state(numpy_state)
