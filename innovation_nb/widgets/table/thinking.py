"""Who sits where, and the bots' moves and hints, worked out while the table keeps answering."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from innovation_nb import bots as players
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.progress import Progress
from innovation_nb.core.validation import mapping
from innovation_nb.widgets.jobs import Jobs
from innovation_nb.widgets.table.advice import Findings, Reviewed, findings, hint_rows
from innovation_nb.widgets.table.telling import Data

Changing = Callable[[], AbstractContextManager[None]]
PACE = 0.4  # the least seconds that a bot's move takes, so that people can follow


class Thinker:
    """Seats the bots of one game. Results are handed in inside `changing()`, which redraws."""

    def __init__(self, game: Game, bots: Mapping[Any, Any], changing: Changing) -> None:
        self.game = game
        self.bots: dict[int, players.Bot] = {}
        self.seating: dict[int, str] = {}  # by name, also a saved bot that is not to be had
        self.paused = False
        self.failure: Exception | None = None  # why the bots are paused, if one has failed
        self.wanted: Node | None = None  # where a bot's move is awaited
        self.busy: set[str] = set()  # the names of the jobs under way
        self.progress = ""  # of a long one
        self.jobs = Jobs(self._note_progress)
        self.changing = changing
        self.reviewed: Reviewed | None = None
        self._hints: tuple[Node, list[Data]] | None = None
        for seat, bot in mapping(bots, "bots", 10).items():
            self.seat(game.seat(seat), bot)

    def seat(self, seat: int, bot: Any) -> None:
        """Give a seat to a bot, or with None to a person."""
        if bot is None:
            self.bots.pop(seat, None)
            self.seating.pop(seat, None)
        else:
            self.bots[seat], self.seating[seat] = players.make_bot(bot), players.bot_name(bot)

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
        if self.wanted is None or "bot" in self.busy:
            return
        copy = self.game.copy()
        if copy.history.current is not node or copy.question is None:
            return  # a cell has moved on meanwhile, and the table is about to hear of it
        seat = copy.question.seat
        bot = self.bots[seat]

        def play(outcome: Future[Move]) -> None:
            if node is self.wanted is self.game.history.current and self.bots.get(seat) is bot:
                try:
                    self.game.play(outcome.result())
                except Exception as error:
                    self.paused, self.failure = True, error

        self.start("bot", partial(players.choose_move, bot, copy, copy.seed), play, PACE)

    def ask_hint(self) -> None:
        copy = self.game.copy()

        def keep(outcome: Future[list[Data]]) -> None:
            self._hints = copy.history.current, outcome.result()

        if "hint" not in self.busy:
            self.start("hint", partial(hint_rows, copy), keep)

    def ask_review(self, seat: int | None) -> None:
        """Review the whole of the current line, for one seat or for all."""
        copy, line = self.game.copy(), self.game.history.line()
        copy.history.goto(line[-1])

        def keep(outcome: Future[Findings]) -> None:
            self.reviewed = Reviewed(line, outcome.result())

        if "review" not in self.busy:
            self.start("review", partial(findings, copy, seat), keep)

    def hints(self, node: Node) -> list[Data]:
        """The best moves at this node, if they have been asked for."""
        return self._hints[1] if self._hints and self._hints[0] is node else []

    def start[T](
        self, name: str, job: Callable[[], T], done: Callable[[Future[T]], None], least: float = 0
    ) -> None:
        """Do a job, and hand its outcome to `done`, but not within the `least` seconds."""
        outcome: Future[T] = Future()
        due = time.monotonic() + least

        def hand_in() -> None:
            with self.changing():
                self.busy.remove(name)
                self.progress = ""
                done(outcome)

        self.busy.add(name)
        outcome.add_done_callback(
            lambda _: self.jobs.later(max(due - time.monotonic(), 0), hand_in)
        )
        self.jobs.compute(job, outcome)

    def _note_progress(self, progress: Progress) -> None:
        with self.changing():
            self.progress = str(progress)
