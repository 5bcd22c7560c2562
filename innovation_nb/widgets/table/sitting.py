"""One game on the table: where the viewer stands in it, who looks on, and which bots play."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from innovation_nb.bots import bot_name, is_deal
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Question
from innovation_nb.core.rules import Component
from innovation_nb.widgets.table import menus
from innovation_nb.widgets.table.files import OwnFiles
from innovation_nb.widgets.table.scene import Data, Scene
from innovation_nb.widgets.table.sight import Sight
from innovation_nb.widgets.table.thinking import Thinker
from innovation_nb.widgets.table.timeline import Timeline


class Sitting:
    def __init__(
        self,
        game: Game,
        bots: Mapping[Any, Any],
        view: int | str | None,
        locked: bool,
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.game = game
        self.thinker = Thinker(game, bots, changing)
        self.sight = Sight(game, self.thinker.bots, view, locked)
        self.files = OwnFiles()
        self.timeline = Timeline()
        self.unit = "action"
        self.is_unsaved = False  # has the table seen a change since it last saved the game?
        self._node = game.history.current
        self._within: int | None = None  # the stop shown, if it is short of the move's last
        self.hold_bots()

    def notice(self) -> None:
        """Follow the game to its current move. Bots wait while an earlier one is looked at."""
        history = self.game.history
        if history.current is not self._node:
            self.thinker.pause(
                history.current.parent is not self._node and bool(history.children())
            )
            self._node, self._within = history.current, None

    def hold_bots(self) -> None:
        self.thinker.pause(bool(self.game.history.children()))

    def at(self) -> int:
        """The stop shown, on a timeline that this brings up to date."""
        self.notice()
        line = self.game.history.line()
        self.timeline.follow(line if self._node in line else self._node.path())  # a cell may race
        return self.timeline.ends[self._node.ply] if self._within is None else self._within

    def scene(self) -> Scene:
        at = self.at()
        self.sight.follow(self._node.question)
        scene = Scene(self.game, self.timeline, at, self.sight.seat, self.unit)
        has_people = len(self.thinker.bots) < len(self.game.names)
        if has_people and self.unit != "event" and at == len(self.timeline.stops) - 1:
            node = self._node  # mark all that bots have done since a person last moved
            while node.parent and self.thinker.is_asked(node.parent):
                node = node.parent
            scene.since = min(scene.since, self.timeline.ends[node.ply])
        return scene

    # Moving about.

    def seek(self, at: int) -> None:
        stop = self.timeline.stops[max(0, min(at, len(self.timeline.stops) - 1))]
        self.game.history.goto(stop.node)
        self._node, self._within = stop.node, None if stop.ends_move else at
        self.hold_bots()

    def undo(self) -> None:
        """Take back a person's move, and all that bots have done since."""
        node = self._node.parent
        while node and self.thinker.is_asked(node):
            node = node.parent
        if node := node or self._node.parent:
            self.game.history.goto(node)

    # Playing.

    def obstacle(self) -> str:
        """Why no move can be made from the screen now; empty if one can."""
        question = self._node.question
        if self._within is not None:
            return "This is the middle of a move. Step on to its end to play."
        if question is None:
            return "The game is over. Step back to try something else."
        if self.thinker.is_asked(self._node) and not self.thinker.paused:
            return f"{question.name}'s bot is thinking."
        if self.sight.may_answer(question):
            return ""
        if offer := self.sight.offer(question):
            return f'Press "{offer}" first.'
        return f"{'The dealer' if is_deal(question) else question.name} must answer now."

    def question(self) -> Question:
        """The question, if it may be answered from the screen."""
        if obstacle := self.obstacle():
            raise IllegalMove(obstacle)
        assert self._node.question is not None
        return self._node.question

    # What the browser is told.

    def controls(self, scene: Scene) -> Data:
        """All that the live table shows beyond the scene itself."""
        history, thinker, sight = self.game.history, self.thinker, self.sight
        node, question, obstacle = scene.stop.node, scene.question, self.obstacle()
        answerable = None if obstacle else question
        hints = thinker.hints(node) if answerable else []
        bot = thinker.given[question.seat] if question and thinker.is_asked(node) else None
        return {
            "obstacle": obstacle,
            "offer": sight.offer(question) if question else "",
            "moves": menus.move_list(self.game, answerable) if answerable else [],
            "mayHint": bool(answerable and not is_deal(answerable)),
            "hinting": "hint" in thinker.threads,
            "hints": [[move.text, round(100 * chance)] for move, chance in hints],
            "bot": None if bot is None else {"name": bot_name(bot), "paused": thinker.paused},
            "failure": self._failure(),
            "view": sight.view,
            "views": sight.choices(),
            "here": menus.branch(history, node, scene.seat),
            "forks": menus.forks(history, self.timeline.nodes, scene.seat),
        }

    def _failure(self) -> str:
        error = self.thinker.failure
        if error is None or self.sight.seat is None:
            return str(error or "")
        kind = type(error.__cause__).__name__ if error.__cause__ else "an illegal move"
        return f"The bot failed with {kind}. The teacher's view has the details."

    def masked(self, text: str) -> str:
        """A message from outside the seat's view, without the names of any cards."""
        if self.sight.seat is None or not self.game.guide.has_hands:
            return text
        rules = [*self.game.rulebook(), *self.game.ruleset.house_rules]
        names = "|".join(re.escape(rule.name) for rule in rules if isinstance(rule, Component))
        return re.sub(rf"(?<!\w)({names})(?!\w)", "…", text)

    def label(self) -> str:
        return f"{self.files.name or self.game.title}: {', '.join(self.game.names)}"
