"""One game on the table: where the viewer stands in it, who looks on, and which bots play."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from innovation_nb.bots import is_deal, make_bot
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Question
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Component
from innovation_nb.core.text import counted
from innovation_nb.core.timeline import Timeline
from innovation_nb.core.view import AUDIENCE
from innovation_nb.widgets.table import menus
from innovation_nb.widgets.table.advice import Fault, play_better
from innovation_nb.widgets.table.eyes import Eyes
from innovation_nb.widgets.table.files import OwnFiles
from innovation_nb.widgets.table.scene import Scene
from innovation_nb.widgets.table.telling import Data
from innovation_nb.widgets.table.thinking import Changing, Thinker


class _Correction(NamedTuple):
    """A move that was made in place of another, which had `later` moves after it."""

    old: Node
    new: Node
    later: int


class Sitting:
    def __init__(
        self,
        game: Game,
        bots: Mapping[Any, Any],
        view: int | str | None,
        locked: bool,
        changing: Changing,
    ) -> None:
        self.game = game
        self.thinker = Thinker(game, bots, changing)
        self.eyes = Eyes(game, self.thinker.bots, view, locked)
        self.files = OwnFiles(game.title)
        self.timeline = Timeline()
        self.unit = "action"
        self.is_unsaved = False  # has the table seen a change since it last saved the game?
        self._node = game.history.current
        self._within: int | None = None  # the stop shown, if it is short of the move's last
        self._correction: _Correction | None = None
        self._report: tuple[Node | None, str] = None, ""  # on carrying over, and where that ended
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
        self.eyes.follow(self._node)
        scene = Scene(self.game, self.timeline, at, self.eyes.seat, self.unit)
        has_people = len(self.thinker.bots) < len(self.game.names)
        if has_people and self.unit != "event" and at == len(self.timeline.stops) - 1:
            node = self._node  # mark all that bots have done since a person last moved
            while node.parent and self.thinker.is_asked(node.parent):
                node = node.parent
            scene.since = min(scene.since, self.timeline.ends[node.ply])
        return scene

    # Moving about.

    def visit(self, node: Node) -> None:
        """Go to a node. That changes nothing worth saving."""
        was_unsaved = self.is_unsaved
        self.game.history.goto(node)
        self.is_unsaved = was_unsaved
        self._node, self._within = node, None
        self.eyes.note_answer(None)
        self.hold_bots()

    def seek(self, at: int) -> None:
        at = max(0, min(at, len(self.timeline.stops) - 1))
        stop = self.timeline.stops[at]
        self.visit(stop.node)
        self._within = None if stop.ends_move else at

    def undo(self) -> None:
        """Take back a person's move, and all that bots have done since."""
        node = self._node.parent
        while node and self.thinker.is_asked(node):
            node = node.parent
        if node := node or self._node.parent:
            self.visit(node)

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
        if self.eyes.may_answer(question):
            return ""
        if offer := self.eyes.offer(question):
            return f'Press "{offer}" first.'
        return f"{'The dealer' if is_deal(question) else question.name} must answer now."

    def question(self) -> Question:
        """The question, if it may be answered from the screen."""
        if obstacle := self.obstacle():
            raise IllegalMove(obstacle)
        assert self._node.question is not None
        return self._node.question

    def play(self, text: str) -> None:
        self.question()
        node, line = self._node, self.game.history.line()
        self.game.play(text)
        self.eyes.note_answer(node)
        made, later = self.game.history.current, len(line) - node.ply - 2
        if later > 0 and made not in line and (self.game.is_dealt_by_hand or not self.thinker.bots):
            self._correction = _Correction(line[node.ply + 1], made, later)

    def carry_over(self) -> None:
        """After a move in place of another, make the moves that followed that one."""
        history, correction = self.game.history, self._open_correction()
        if correction is None:
            return
        left = history.carry_over(correction.old)
        told = f"Carried over {counted(correction.later - len(left), 'move')}."
        if left:
            move = "The next" if self.has_secrets() else f'"{left[0]}"'
            told += f" {move} is not legal now. The old line is kept under Notes."
        self._correction, self._report = None, (history.current, told)

    def _open_correction(self) -> _Correction | None:
        correction, history = self._correction, self.game.history
        if correction is None or correction.new is not self._node or self._within is not None:
            return None
        assert correction.new.parent is not None
        return correction if correction.old in history.children(correction.new.parent) else None

    # Reviewing.

    def _reviewer(self) -> int | None:
        """The only seat whose review this view may show; None for all."""
        return self.eyes.seat if self.has_secrets() else None

    def ask_review(self) -> None:
        if self._reviewer() == AUDIENCE:
            raise IllegalMove("A review needs a player's view, or the teacher's.")
        self.thinker.ask_review(self._reviewer())

    def faults(self) -> dict[Node, Fault]:
        return self.thinker.reviewed.faults(self._reviewer()) if self.thinker.reviewed else {}

    def show_better(self, node: Node) -> None:
        if fault := self.faults().get(node):
            play_better(self.game, node, fault)
            self.visit(self.game.history.current)
            self.thinker.pause(True)

    # Seats.

    def seat_as_saved(self, known: dict[str, Any]) -> list[str]:
        """Seat the game's own bots, which wait to be let go. Returns the names of unknown ones."""
        seating = self.game.seating
        for seat, name in seating.items():
            with suppress(ValueError):  # such a name as "expert(100)" is a bot too
                known[name] = known.get(name) or make_bot(name)
            self.reseat(seat, known.get(name))
        self.thinker.seating = dict(seating)
        self.thinker.pause(self.thinker.is_asked(self._node))
        self.is_unsaved = False
        return sorted(set(seating.values()) - set(known))

    def reseat(self, seat: int, bot: Any) -> None:
        eyes = self.eyes
        was_usual = eyes.view == eyes.usual_view() and not eyes.locked
        self.thinker.seat(seat, bot)
        self.is_unsaved = True
        if was_usual:
            eyes.switch(eyes.usual_view())

    def seated_game(self) -> Game:
        """A copy to save, which knows who sits where."""
        game = self.game.copy()
        game.seating = dict(self.thinker.seating)
        return game

    # What the browser is told.

    def controls(self, scene: Scene) -> Data:
        """All that the live table shows beyond the scene itself."""
        game, thinker, eyes = self.game, self.thinker, self.eyes
        node, question, obstacle = scene.stop.node, scene.question, self.obstacle()
        answerable = None if obstacle else question
        bot = thinker.seating[question.seat] if question and thinker.is_asked(node) else None
        seats, correction = range(len(game.names)), self._open_correction()
        return {
            "obstacle": obstacle,
            "offer": eyes.offer(question) if question else "",
            "moves": menus.move_list(game, answerable) if answerable else [],
            "mayHint": bool(answerable and not is_deal(answerable)),
            "hinting": "hint" in thinker.busy,
            "reviewing": "review" in thinker.busy and (thinker.progress or "Reviewing…"),
            "review": thinker.reviewed
            and thinker.reviewed.data(self.timeline, self.unit, self._reviewer()),
            "hints": thinker.hints(node) if answerable else [],
            "bot": None if bot is None else {"name": bot, "paused": thinker.paused},
            "carry": counted(correction.later, "later move") if correction else "",
            "report": self._report[1] if self._report[0] is node else "",
            "failure": self._failure(),
            "seats": [thinker.seating[seat] if seat in thinker.bots else "" for seat in seats],
            "own": scene.seat if scene.seat in seats else None,
            "view": eyes.view,
            "views": eyes.choices(),
            "hasSecrets": self.has_secrets(),
            "stop": menus.stop_key(scene.stop),
            "note": scene.stop.remark(game.history).note,
            "here": menus.branch(game.history, node, scene.seat),
            "forks": menus.forks(game, self.timeline.nodes, scene.seat),
        }

    def has_secrets(self) -> bool:
        """Are there cards that this view must not show?"""
        return self.game.guide.has_hands and self.eyes.seat is not None

    def _failure(self) -> str:
        error = self.thinker.failure
        if error is None or self.eyes.seat is None:
            return str(error or "")
        kind = type(error.__cause__).__name__ if error.__cause__ else "an illegal move"
        return f"The bot failed with {kind}. The teacher's view has the details."

    def masked(self, text: str) -> str:
        """A message from outside the seat's view, without the names of any cards."""
        if not self.has_secrets():
            return text
        printed = (rule.name for rule in self.game.rulebook() if isinstance(rule, Component))
        every = sorted({*printed, *self.eyes.unseen_names()}, key=len, reverse=True)
        names = "|".join(map(re.escape, every))
        return re.sub(rf"(?<!\w)({names})(?!\w)", "…", text)

    def label(self) -> str:
        return f"{self.files.name or self.game.title}: {', '.join(self.game.names)}"
