"""Bots and hints, worked out on threads so that the table keeps answering."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager
from threading import Thread
from typing import Any, TypeVar

from innovation_nb import bots as players
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.validation import mapping

T = TypeVar("T")
PACE = 0.4  # the least seconds that a bot's move takes, so that people can follow
_HINTS = 4


class Thinker:
    """Seats the bots of one game. Results are handed in inside `changing()`, which redraws."""

    def __init__(
        self,
        game: Game,
        bots: Mapping[Any, Any],
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.game = game
        self.given = {game.seat(seat): bot for seat, bot in mapping(bots, "bots", 10).items()}
        self.bots = {seat: players.make_bot(bot) for seat, bot in self.given.items()}
        self.paused = False
        self.failure: Exception | None = None  # why the bots are paused, if one has failed
        self.wanted: Node | None = None  # where a bot's move is awaited
        self.threads: dict[str, Thread] = {}
        self._changing = changing
        self._hints: tuple[Node, list[tuple[Move, float]]] | None = None

    def pause(self, paused: bool) -> None:
        self.paused, self.failure = paused, None

    def is_asked(self, node: Node) -> bool:
        """Is the question at this node for a bot?"""
        question = node.question
        return bool(question and question.seat in self.bots and not players.is_deal(question))

    def consider(self, node: Node | None) -> None:
        """Have a bot move at this node, if it is asked there. Any earlier thought is dropped."""
        self.wanted = node if node and self.is_asked(node) and not self.paused else None
        # One at a time, since a bot that remembers must not be asked twice at once.
        if self.wanted is None or "bot" in self.threads:
            return
        copy, due = self.game.copy(), time.monotonic() + PACE
        if copy.history.current is not node or copy.question is None:
            return  # a cell has moved on meanwhile, and the table is about to hear of it
        bot = self.bots[copy.question.seat]

        def think() -> Move:
            move = players.choose_move(bot, copy, copy.seed)
            time.sleep(max(due - time.monotonic(), 0))
            return move

        def play(outcome: Future[Move]) -> None:
            if node is self.wanted and node is self.game.history.current:
                try:
                    self.game.play(outcome.result())
                except Exception as error:
                    self.paused, self.failure = True, error

        self.start("bot", think, play)

    def ask_hint(self) -> None:
        copy = self.game.copy()

        def keep(outcome: Future[Any]) -> None:
            rows = list(outcome.result())[:_HINTS]
            self._hints = copy.history.current, [(row.move, row.value) for row in rows]

        if "hint" not in self.threads:
            self.start("hint", lambda: players.hint(copy), keep)

    def hints(self, node: Node) -> list[tuple[Move, float]]:
        """The best moves at this node with their winning chances, if they have been asked for."""
        return self._hints[1] if self._hints and self._hints[0] is node else []

    def start(self, name: str, job: Callable[[], T], done: Callable[[Future[T]], None]) -> None:
        """Do a job on a thread, and then hand its outcome to `done`."""

        def run() -> None:
            outcome: Future[T] = Future()
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)
            with self._changing():
                del self.threads[name]
                done(outcome)

        self.threads[name] = Thread(target=run, daemon=True)
        self.threads[name].start()
