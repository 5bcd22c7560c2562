"""The interactive table: one viewer for both games."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from threading import Timer
from typing import Any

import traitlets

from innovation_nb.core.display.picture import Picture
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game, load
from innovation_nb.core.saving import write_atomically
from innovation_nb.core.validation import shown, words
from innovation_nb.widgets.assets import VIEWER_SCRIPTS, VIEWER_STYLES, script, styles
from innovation_nb.widgets.base import Widget
from innovation_nb.widgets.table import menus
from innovation_nb.widgets.table.export import walkthrough
from innovation_nb.widgets.table.files import file_path, saved_games
from innovation_nb.widgets.table.scene import log_lines
from innovation_nb.widgets.table.sitting import Sitting
from innovation_nb.widgets.table.timeline import UNITS

SCRIPTS = (*VIEWER_SCRIPTS, "moves.js", "panels.js", "table.js")
_UNITS = words("a step size", UNITS)
_LOG_REACH = 40  # lines sent on each side of the current one
_SETTLE = 0.05  # seconds for which a cell's changes are gathered into one repaint


def table(
    game: Game,
    seat: int | str | None = None,
    bots: Mapping[Any, Any] | None = None,
    *,
    view: int | str | None = None,
    step: str = "action",
) -> Table:
    """Play, step through and annotate a game. The table and `game` stay in step.

    seat: show only what this seat may see, with no way to switch from the browser.
    bots: a bot for each of some seats, such as {1: "search"}.
    view: the view to start in: "hot-seat", "teacher", "audience" or a seat. The default is
        hot-seat, or the seat of the only person who plays.
    step: what the arrows step by at first: "event", "action" or "turn".
    """
    if not isinstance(game, Game):
        raise ValueError(f"A table needs a game, such as Innovation(), not {shown(game)}.")
    if seat is not None and view is not None:
        raise ValueError("Give either seat, which fixes the view, or view, but not both.")
    bots = {} if bots is None else bots
    unit = _UNITS.read(step, "step")
    return Table(game, bots, view if seat is None else seat, seat is not None, unit)


class Table(Widget):
    _esm = script(*SCRIPTS, "notebook.js")
    _css = styles(*VIEWER_STYLES)

    # Each is sent only when it changes.
    svg = traitlets.Unicode().tag(sync=True)
    tips = traitlets.Dict().tag(sync=True)
    frame = traitlets.Dict().tag(sync=True)
    log = traitlets.Dict().tag(sync=True)
    files = traitlets.Dict().tag(sync=True)

    _watching = False

    def __init__(
        self,
        game: Game,
        bots: Mapping[Any, Any],
        view: int | str | None,
        locked: bool = False,
        unit: str = "action",
    ) -> None:
        self._sitting = Sitting(game, bots, view, locked, self.guard)
        self._sitting.unit = unit
        self._earlier: list[Sitting] = []
        self._screens: set[str] = set()  # the copies of this widget that a browser shows
        self._stamp = 0  # counts questions shown, so that a late click answers no other one
        self._stamped: object = None
        self._log_reach = _LOG_REACH
        self._is_changing = False
        self._timer: Timer | None = None
        super().__init__()
        with self.lock, self.hold_sync():
            self._watch(True)
            self._list_files()
            self._redraw()

    @property
    def game(self) -> Game:
        """The game on the table. Opening a file puts another in its place."""
        return self._sitting.game

    @property
    def view(self) -> int | str:
        """ "hot-seat", "teacher", "audience" or a seat."""
        return self._sitting.sight.view

    @view.setter
    def view(self, view: int | str) -> None:
        with self.lock, self.hold_sync():
            self.error = ""
            self._sitting.sight.switch(view)
            self._redraw()

    def wait(self) -> None:
        """Block until no bot is thinking, and no hint or export is being worked out."""
        while True:
            with self.lock:
                if self._timer:
                    self._catch_up()
                sittings = [self._sitting, *self._earlier]
                threads = [each for one in sittings for each in one.thinker.threads.values()]
            if not threads:
                return
            threads[0].join()

    def picture(self) -> Picture:
        with self.lock:
            return self._sitting.scene().picture()

    def close(self) -> None:
        self._watch(False)
        super().close()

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
            if "news" in self.files:
                self._list_files()  # "Saved" is no longer true
            if self._is_changing or self._timer:
                return
            if self._screens:
                self._timer = Timer(_SETTLE, self._catch_up)
                self._timer.start()
            else:
                self._catch_up()

    def _catch_up(self) -> None:
        with self.guard():
            self._timer = None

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
        return message if isinstance(error, IllegalMove) else self._sitting.masked(message)

    def _redraw(self) -> None:
        sitting = self._sitting
        scene = sitting.scene()
        sitting.thinker.consider(scene.stop.node if self._watching and scene.question else None)
        if self._stamped != (stamped := (sitting, scene.stop, scene.seat)):
            self._stamp, self._stamped = self._stamp + 1, stamped
        picture = scene.picture()
        self.svg, self.tips = picture.svg, scene.tips(picture)
        self.frame = {**scene.frame(picture), **sitting.controls(scene), "stamp": self._stamp}
        count = len(sitting.timeline.stops)
        start, end = max(scene.at - self._log_reach, 0), min(scene.at + self._log_reach, count)
        lines = log_lines(self.game, sitting.timeline, scene.seat, start, end)
        self.log = {"lines": lines, "earlier": start > 0, "later": end < count}

    def do_show(self, screen: str, showing: bool) -> None:
        """A table whose output has been cleared lets go of its game, and its bots stop."""
        self._screens = self._screens | {screen} if showing else self._screens - {screen}
        self._watch(bool(self._screens))

    # Playing.

    def _is_late(self, stamp: int) -> bool:
        return stamp != self._stamp or self._timer is not None

    def do_play(self, text: str, stamp: int) -> None:
        if not self._is_late(stamp):
            self._sitting.question()
            self.game.play(text)
            self._log_reach = _LOG_REACH

    def do_why_not(self, targets: list[str], stamp: int) -> None:
        if not self._is_late(stamp):
            raise IllegalMove(menus.refusal(self.game, self._sitting.question(), targets))

    def do_dismiss(self) -> None:
        self.error = ""

    def do_undo(self) -> None:
        self._sitting.undo()

    def do_hint(self) -> None:
        self._sitting.question()
        self._sitting.thinker.ask_hint()

    def do_pause(self, paused: bool) -> None:
        self._sitting.thinker.pause(paused)

    def do_view(self, view: int | str) -> None:
        if not self._sitting.sight.locked:
            self._sitting.sight.switch(view)

    def do_uncover(self, stamp: int) -> None:
        if not self._is_late(stamp) and self.game.question:
            self._sitting.sight.uncover(self.game.question)

    # Walking through.

    def do_unit(self, unit: str) -> None:
        self._sitting.unit = _UNITS.read(unit, "unit")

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

    def do_switch(self, key: str) -> None:
        self.game.history.goto(menus.find(self.game.history, key))
        self._sitting.hold_bots()

    def do_annotate(self, key: str, text: str) -> None:
        self.game.history.annotate(text, menus.find(self.game.history, key))

    def do_delete(self, key: str) -> None:
        before = self.game.history.current
        self.game.history.delete(menus.find(self.game.history, key))
        if self.game.history.current is not before:
            self._sitting.thinker.pause(True)  # or a bot would make the deleted move again

    # Files.

    def _list_files(self, **news: Any) -> None:
        self.files = {
            "name": self._sitting.files.suggestion(),
            "folder": str(Path.cwd()),
            "saved": saved_games(),
            "earlier": [sitting.label() for sitting in self._earlier],
            "exporting": "export" in self._sitting.thinker.threads,
            **news,
        }

    def do_list_files(self) -> None:
        self._list_files()

    def do_save(self, name: str, replace: bool = False) -> None:
        path = file_path(name, ".json")
        if self._may_write("save", name, path, replace):
            self.game.save(path)
            self._sitting.is_unsaved = False
            self._note_written(self._sitting, path)

    def do_export(self, name: str, replace: bool = False) -> None:
        """A long game takes seconds to draw, so the table goes on while a thread does that."""
        sitting, path = self._sitting, file_path(name.strip().removesuffix(".json"), ".html")
        game, seat = self.game.copy(), sitting.sight.lasting_seat

        def write(page: Future[str]) -> None:
            if self._may_write("export", name, path, replace, sitting):
                write_atomically(path, page.result())
                self._note_written(sitting, path)

        if "export" in sitting.thinker.threads:
            raise ValueError("An export is still under way. Try again once it is saved.")
        if self._may_write("export", name, path, replace):
            sitting.thinker.start("export", lambda: walkthrough(game, seat), write)
            self._list_files()

    def _may_write(
        self, do: str, name: str, path: Path, replace: bool, sitting: Sitting | None = None
    ) -> bool:
        """If not, the browser is told to ask."""
        if replace or (sitting or self._sitting).files.may_write(path):
            self._list_files()
            return True
        again = {"do": do, "name": name, "replace": True}
        self._list_files(news=f"{path} already exists.", again=again)
        return False

    def _note_written(self, sitting: Sitting, path: Path) -> None:
        sitting.files.claim(path)
        self._list_files(news=f"Saved {path}.")

    def do_open(self, name: str) -> None:
        path, sight = file_path(name, ".json"), self._sitting.sight
        game = load(path, self.game.ruleset.house_rules)
        seats = range(len(game.names))
        bots = {seat: bot for seat, bot in self._sitting.thinker.given.items() if seat in seats}
        fits = sight.locked or isinstance(sight.view, str) or sight.view in seats
        sitting = Sitting(game, bots, sight.view if fits else None, sight.locked, self.guard)
        sitting.files.claim(path)
        self._change_to(sitting)
        self._list_files(news=f"Opened {path}.")

    def do_return(self, index: int) -> None:
        self._change_to(self._earlier.pop(index))

    def _change_to(self, sitting: Sitting) -> None:
        self._watch(False)
        self._earlier.insert(0, self._sitting)
        sitting.unit = self._sitting.unit
        self._sitting = sitting
        sitting.sight.switch(sitting.sight.view)  # covers whatever was left open
        self._watch(True)
        self._list_files()
