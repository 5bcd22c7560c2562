"""The table that follows one game, to play it, walk through it and annotate it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import traitlets

from innovation_nb.bots import BUILT_IN, bot_name
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.remarks import read_arrows, read_marks, read_note
from innovation_nb.core.timeline import UNITS
from innovation_nb.core.validation import words
from innovation_nb.widgets.base import Widget
from innovation_nb.widgets.jobs import Jobs
from innovation_nb.widgets.table import menus
from innovation_nb.widgets.table.scene import Scene
from innovation_nb.widgets.table.sitting import Sitting
from innovation_nb.widgets.table.telling import Data, log_lines

STEP_SIZES = words("a step size", UNITS)
_LOG_REACH = 40  # lines sent on each side of the current one
_SETTLE = 0.05  # seconds for which a cell's changes are gathered into one repaint


class LiveTable(Widget):
    # Each is sent only when it changes.
    art = traitlets.Unicode().tag(sync=True)
    panes: traitlets.List[Any] = traitlets.List().tag(sync=True)
    tips = traitlets.Dict().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    log = traitlets.Dict().tag(sync=True)
    close_ups = traitlets.Dict().tag(sync=True)  # those last asked for

    _watching = False

    def __init__(
        self,
        game: Game,
        bots: Mapping[Any, Any] | None,
        view: int | str | None,
        locked: bool = False,
        unit: str = "action",
    ) -> None:
        self._sitting = Sitting(game, {} if bots is None else bots, view, locked, self.guard)
        self._sitting.unit = unit
        self._known_bots: dict[str, Any] = {name: name for name in BUILT_IN}
        self._known_bots |= {bot_name(bot): bot for bot in (bots or {}).values()}
        if bots is None and game.seating:
            self._sitting.seat_as_saved(self._known_bots)
            if view is not None and not locked:
                self._sitting.eyes.switch(view)
        self._screens: set[str] = set()  # the copies of this widget that a browser shows
        self._stamp = 0  # counts questions shown, so that a late click answers no other one
        self._stamped: tuple[object, ...] = ()
        self._log_reach = _LOG_REACH
        self._shows_future = False
        self._is_upright = False
        self._is_refusal = False  # is the error one?
        self._is_changing = False
        self._is_behind = False  # has a cell changed the game since the last repaint?
        self._repaints = Jobs()
        super().__init__()
        with self.lock, self.hold_sync():
            self._watch(True)
            self._redraw()

    @property
    def game(self) -> Game:
        """The game on the table. Opening a file puts another in its place."""
        return self._sitting.game

    @property
    def view(self) -> int | str:
        """ "hot-seat", "teacher", "audience" or a seat."""
        return self._sitting.eyes.view

    @view.setter
    def view(self, view: int | str) -> None:
        with self.lock, self.hold_sync():
            self.error = ""
            self._sitting.eyes.switch(view)
            self._redraw()

    def wait(self) -> None:
        """Block until no bot is thinking, and no hint, review or export is being worked out."""
        while True:
            with self.lock:
                if self._is_behind:
                    self._catch_up()
                pending = [each.thinker.jobs for each in self._sittings() if each.thinker.jobs]
            if not pending:
                return
            pending[0].wait()

    def picture(self) -> Picture:
        with self.lock:
            return self._sitting.scene().picture()

    def close(self) -> None:
        self._watch(False)
        super().close()

    def _sittings(self) -> list[Sitting]:
        return [self._sitting]

    # Keeping in step with the game.

    def _watch(self, watching: bool) -> None:
        if watching and not self._watching:
            self.game.history.watchers.append(self._game_changed)
        elif self._watching and not watching:
            self.game.history.watchers.remove(self._game_changed)
            self._sitting.thinker.consider(None)
        self._watching = watching

    def _game_changed(self) -> None:
        with self.lock:
            self._sitting.notice()
            self._sitting.is_unsaved = True
            if self._is_changing or self._is_behind:
                return
            if self._screens:
                self._is_behind = True
                self._repaints.later(_SETTLE, self._catch_up)
            else:
                self._catch_up()

    def _catch_up(self) -> None:
        with self.guard():
            self._is_behind = False

    @contextmanager
    def guard(self) -> Iterator[None]:
        with super().guard():
            self._is_changing = True
            try:
                yield
            finally:
                self._is_changing = False
                self._redraw()

    def explain(self, error: Exception) -> str:
        message = super().explain(error)
        self._is_refusal = isinstance(error, IllegalMove)
        return message if self._is_refusal else self._sitting.masked(message)

    def _redraw(self) -> None:
        sitting = self._sitting
        scene = sitting.scene()
        scene.is_upright = self._is_upright
        sitting.thinker.consider(scene.stop.node if self._watching and scene.question else None)
        stamped = sitting, scene.stop, scene.seat
        if stamped != self._stamped:
            if self._is_refusal:
                self.error = ""  # it is about another moment, and may name another's cards
            self._stamp, self._stamped = self._stamp + 1, stamped
        data = scene.data()
        self.art = scene.guide.defs(self.game.ruleset)
        self.panes, self.tips = data["panes"], data["tips"]
        more = {"stamp": self._stamp, "sitting": f"{id(sitting):x}", "bots": list(self._known_bots)}
        self.frame = {**data["frame"], **sitting.controls(scene), **more}
        self.log = self._log_around(scene)

    def _log_around(self, scene: Scene) -> Data:
        sitting = self._sitting
        count = len(sitting.timeline.stops)
        # A move that was taken back can name a card that is in a hand again.
        may_show = not sitting.has_secrets() or sitting.timeline.nodes[-1].result is not None
        reach = self._log_reach if self._shows_future and may_show else 1
        start, end = max(scene.at - self._log_reach, 0), min(scene.at + reach, count)
        lines = log_lines(self.game, sitting.timeline, scene.seat, start, end)
        faults = sitting.faults()
        for line in lines:
            node = sitting.timeline.stops[line["at"]].node
            if node in faults and line["at"] == sitting.timeline.ends[node.ply - 1] + 1:
                line["verdict"] = faults[node].label
        return {
            "lines": lines,
            "earlier": start > 0,
            "later": reach > 1 and end < count,
            "future": self._shows_future if may_show and scene.at + 1 < count else None,
        }

    def do_show(self, screen: str, showing: bool) -> None:
        """A table whose output has been cleared lets go of its game, and its bots stop."""
        self._screens = self._screens | {screen} if showing else self._screens - {screen}
        self._watch(bool(self._screens))

    def do_upright(self, upright: bool) -> None:
        self._is_upright = upright

    def do_close_ups(self, targets: list[str]) -> None:
        ruleset, guide = self.game.ruleset, self.game.guide
        self.close_ups = {target: guide.close_up(ruleset, target) for target in targets}

    def do_dismiss(self) -> None:
        """Any message clears the error."""

    # Playing.

    def _is_late(self, stamp: int) -> bool:
        return stamp != self._stamp or self._is_behind

    def do_play(self, text: str, stamp: int) -> None:
        if not self._is_late(stamp):
            self._sitting.play(text)
            self._log_reach = _LOG_REACH

    def do_why_not(self, targets: list[str], stamp: int, quiet: bool = False) -> None:
        if self._is_late(stamp):
            return
        if reason := menus.refusal(self.game, self._sitting.question(), targets):
            raise IllegalMove(reason)
        if not quiet:
            raise IllegalMove("That makes no move now. What can be clicked is outlined.")

    def do_carry_over(self) -> None:
        self._sitting.carry_over()

    def do_undo(self) -> None:
        self._sitting.undo()

    def do_hint(self) -> None:
        self._sitting.question()
        self._sitting.thinker.ask_hint()

    def do_review(self) -> None:
        self._sitting.ask_review()

    def do_better(self, key: str) -> None:
        self._sitting.show_better(menus.find(self.game.history, key))

    def do_pause(self, paused: bool) -> None:
        self._sitting.thinker.pause(paused)

    def do_seat(self, seat: int, bot: str) -> None:
        if not self._sitting.eyes.locked:
            self._sitting.reseat(self.game.seat(seat), self._known_bots[bot] if bot else None)

    def do_view(self, view: int | str) -> None:
        if not self._sitting.eyes.locked:
            self._sitting.eyes.switch(view)

    def do_uncover(self, stamp: int) -> None:
        if not self._is_late(stamp) and self.game.question:
            self._sitting.eyes.take_offer(self.game.question)

    # Walking through.

    def do_unit(self, unit: str) -> None:
        self._sitting.unit = STEP_SIZES.read(unit, "unit")

    def do_step(self, forward: bool) -> None:
        sitting = self._sitting
        sitting.seek(sitting.timeline.step(sitting.at(), sitting.unit, forward))

    def do_slide(self, index: int) -> None:
        rests = self._sitting.timeline.rests(self._sitting.unit)
        self._sitting.seek(rests[min(index, len(rests) - 1)])

    def do_jump(self, at: int) -> None:
        self._sitting.unit = "event"
        self._sitting.seek(at)

    def do_more_log(self) -> None:
        self._log_reach *= 3

    def do_future(self, shown: bool) -> None:
        self._shows_future = shown

    def do_switch(self, key: str) -> None:
        self._sitting.visit(menus.find(self.game.history, key))

    def do_delete(self, key: str) -> None:
        before = self.game.history.current
        self.game.history.delete(menus.find(self.game.history, key))
        if self.game.history.current is not before:
            self._sitting.thinker.pause(True)  # or a bot would make the deleted move again

    # Annotating.

    def do_annotate(self, key: str, text: str) -> None:
        history = self.game.history
        stop = menus.find_stop(history, key)
        stop.put(history, stop.remark(history)._replace(note=read_note(text)))

    def do_draw(self, key: str, shape: list[str]) -> None:
        """Add or remove the mark on one part, or the arrow between two. No parts clear them all."""
        history = self.game.history
        stop = menus.find_stop(history, key)
        remark = stop.remark(history)
        shapes = remark.shapes() if shape else [[]]
        shapes = [each for each in shapes if each != shape] if shape in shapes else [*shapes, shape]
        marks = read_marks([each[0] for each in shapes if len(each) == 1])
        arrows = read_arrows([each for each in shapes if len(each) == 2])
        stop.put(history, remark._replace(marks=marks, arrows=arrows))
