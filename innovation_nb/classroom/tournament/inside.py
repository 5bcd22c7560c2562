"""What runs in an entry's process: it loads the bot, follows the game, and asks the bot to move.

Orders come in as pickles. Replies go out as lines of JSON, so that nothing a bot does to its own
process can run in the referee's.
"""

import json
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any, BinaryIO

from innovation_nb.analysis.simulation.matches import fresh_bot, global_random_seeded, play_choices
from innovation_nb.bots import Bot, BotError, BotView, choose_move, make_bot
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move

_LONGEST_REASON = 400


class Seated:
    def __init__(self, reply: Callable[[str, Any], None]) -> None:
        self._reply = reply
        self._seeding = ExitStack()
        self.path = ""

    def load(self, path: str, content: bytes) -> None:
        """`content` is the file at `path`, or without a path a pickled bot."""
        self.path = path
        self._bot = _bot_in_file(path, content) if path else pickle.loads(content)
        if not isinstance(self._bot, type):
            make_bot(self._bot)

    def begin(self, game_type: Callable[..., Game], options: dict[str, Any], seed: int) -> None:
        self._game = game_type(seed=seed, **options)
        self._seed = seed
        self._by_seat: dict[int, Bot] = {}
        self._seeding.close()
        self._seeding.enter_context(global_random_seeded(seed))

    def move(self, choices: list[int]) -> int:
        """Follow the moves made since the last call, and choose the next."""
        game = self._game
        play_choices(game, choices)
        return game.moves().index(choose_move(self.choose, game, self._seed))

    def choose(self, view: BotView, moves: list[Move]) -> Move | str:
        self._reply("thinking", None)  # the clock starts only now that the view is ready
        if view.seat not in self._by_seat:
            self._by_seat[view.seat] = fresh_bot(self._bot)
        return self._by_seat[view.seat](view, moves)


def _bot_in_file(path: str, source: bytes) -> Any:
    sys.path.append(str(Path(path).parent))  # last, as an entry may be called random.py
    module = sys.modules["tournament_entry"] = ModuleType("tournament_entry")
    module.__file__ = path
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    if not hasattr(module, "bot"):
        raise BotError("the file defines nothing called `bot`.")
    return module.bot


def _reason(error: BaseException, path: str) -> str:
    while isinstance(error, BotError) and error.__cause__:
        error = error.__cause__
    if isinstance(error, BotError):  # the seat and the bot are named elsewhere
        _, found, answer = str(error).partition(" answered ")
        return (f"played an illegal move: {answer}" if found else str(error))[:_LONGEST_REASON]
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f" in line {frame.lineno}" for frame in frames if frame.filename == path]
    what = "called exit()" if isinstance(error, SystemExit) else f"raised {type(error).__name__}"
    detail = f": {error}" if str(error) and not isinstance(error, SystemExit) else ""
    return f"{what}{''.join(lines[-1:])}{detail}"[:_LONGEST_REASON]


def _listen(pipe: BinaryIO, orders: SimpleQueue[bytes]) -> None:
    """On a thread, so that a bot in an endless loop does not outlive the tournament."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            orders.put(pickle.load(pipe))
    os._exit(0)


def main() -> None:
    # The pipes are moved aside, so that a bot's print() and input() do not reach them.
    inbox, outbox = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(inbox, orders), daemon=True).start()

    def reply(kind: str, value: Any) -> None:
        outbox.write(json.dumps([kind, value]) + "\n")

    seated = Seated(reply)
    reply("done", None)
    while True:
        try:
            method, arguments = pickle.loads(orders.get())
            reply("done", getattr(seated, method)(*arguments))
        except BaseException as error:
            reply("failed", _reason(error, seated.path))
