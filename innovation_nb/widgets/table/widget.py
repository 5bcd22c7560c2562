"""The interactive table for both games: the live table, with games to save and to open."""

import warnings
from base64 import b64decode
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import traitlets

from innovation_nb.core import saving
from innovation_nb.core.errors import BadFile, LoadWarning
from innovation_nb.core.files import write_atomically
from innovation_nb.core.game import Game, load, restore
from innovation_nb.core.progress import AllOrNothing
from innovation_nb.core.text import listed
from innovation_nb.core.validation import shown
from innovation_nb.widgets.assets import PLAYING_SCRIPTS, VIEWER_STYLES, script, styles
from innovation_nb.widgets.jobs import Jobs
from innovation_nb.widgets.table.export import walkthrough
from innovation_nb.widgets.table.eyes import TEACHER
from innovation_nb.widgets.table.files import file_path, saved_games, spare_copies
from innovation_nb.widgets.table.live import STEP_SIZES, LiveTable
from innovation_nb.widgets.table.sitting import Sitting
from innovation_nb.widgets.table.telling import Data

SCRIPTS = (*PLAYING_SCRIPTS, "variations.js", "review.js", "files.js", "table.js")
_SPARE_DELAY = 0.5  # seconds for which changes are gathered into one spare copy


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
    bots: a bot for each of some seats, such as {1: "expert"}. The default is those with which
        the game was saved from a table.
    view: the view to start in: "hot-seat", "teacher", "audience" or a seat. The default is
        hot-seat, or the seat of the only person who plays.
    step: what the arrows step by at first: "event", "action" or "turn".
    """
    if not isinstance(game, Game):
        raise ValueError(f"A table needs a game, such as Innovation(), not {shown(game)}.")
    if seat is not None and view is not None:
        raise ValueError("Give either seat, which fixes the view, or view, but not both.")
    unit = STEP_SIZES.read(step, "step")
    return Table(game, bots, view if seat is None else seat, seat is not None, unit)


class Table(LiveTable):
    _esm = script(*SCRIPTS, "notebook.js")
    _css = styles(*VIEWER_STYLES)

    has_folder = True  # without one, games are only downloaded and uploaded

    files = traitlets.Dict().tag(sync=True)
    download = traitlets.Dict().tag(sync=True)  # a file on its way to the browser that asked

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._earlier: list[Sitting] = []
        self._listing: Data = {}
        self._news: Data = {}  # it stays until the next thing that is done with files
        self._is_spare_due = False
        self._spares = Jobs()
        super().__init__(*arguments, **options)

    def saved_text(self) -> str:
        """What Save would write."""
        return saving.to_text(self._sitting.seated_game().record())

    def keep_copy(self) -> None:
        """Called soon after each change, to keep the game where it outlives this Python."""
        if self.has_folder and self._sitting.is_unsaved:
            self._sitting.files.keep_spare(self.saved_text())

    def _sittings(self) -> list[Sitting]:
        return [self._sitting, *self._earlier]

    def _game_changed(self) -> None:
        super()._game_changed()
        self._plan_copy()

    def do_seat(self, seat: int, bot: str) -> None:
        super().do_seat(seat, bot)
        self._plan_copy()

    def _plan_copy(self) -> None:
        if self._screens and not self._is_spare_due:
            self._is_spare_due = True
            self._spares.later(_SPARE_DELAY, self._make_copy)

    def _make_copy(self) -> None:
        with self.lock, suppress(ValueError):  # a game too large to save
            self._is_spare_due = False
            self.keep_copy()

    def _redraw(self) -> None:
        super()._redraw()
        sitting = self._sitting
        self.files = {
            "hasFolder": self.has_folder,
            "mayDownload": self._may_download(),
            "unsaved": sitting.is_unsaved,
            "earlier": [each.label() for each in self._earlier],
            "exporting": "export" in sitting.thinker.busy,
            **(self._listing or {"name": "", "folder": "", "saved": [], "spares": []}),
            **self._news,
        }

    def do_list_files(self) -> None:
        self._listing = {"name": self._sitting.files.suggestion(), "saved": [], "spares": []}
        if self.has_folder:
            own = [each.files.spare for each in self._sittings()]
            spares = [[str(path), path.stem[13:-5]] for path in spare_copies() if path not in own]
            self._listing |= {"folder": str(Path.cwd()), "saved": saved_games(), "spares": spares}

    @contextmanager
    def _filing(self) -> Iterator[None]:
        """Whatever goes wrong is told among the files, where it stays while bots move."""
        self._news = {}
        try:
            yield
        except (OSError, ValueError) as error:
            self._news = {"news": self.explain(error), "failed": True}
        self.do_list_files()

    # Saving.

    def do_save(self, name: str, replace: bool = False) -> None:
        sitting = self._sitting
        with self._filing():
            path = file_path(name, ".json")
            if self._may_write(sitting, path, {"do": "save", "name": name}, replace):
                write_atomically(path, self.saved_text())
                sitting.is_unsaved = False
                sitting.files.claim(path)
                sitting.files.drop_spare()
                self._news = {"news": f"Saved {path}.", "ages": True}

    def do_export(self, name: str, replace: bool = False) -> None:
        sitting, request = self._sitting, {"do": "export", "name": name}

        def write(page: str) -> None:
            if self._may_write(sitting, path, request, replace):
                write_atomically(path, page)
                sitting.files.claim(path)
                self._news = {"news": f"Exported {path}."}

        with self._filing():
            path = file_path(name.strip().removesuffix(".json"), ".html")
            if self._may_write(sitting, path, request, replace):
                self._export(write)

    def _export(self, done: Callable[[str], None]) -> None:
        """The table goes on while the walkthrough is drawn."""
        sitting = self._sitting
        game, seat = self.game.copy(), sitting.eyes.lasting_seat

        def finish(page: Future[str]) -> None:
            with self._filing():
                done(page.result())

        if "export" in sitting.thinker.busy:
            raise ValueError("An export is still under way. Try again once it is saved.")
        sitting.thinker.start("export", partial(walkthrough, game, seat), finish)

    def _may_write(self, sitting: Sitting, path: Path, request: Data, replace: bool) -> bool:
        """If not, the browser is told to ask."""
        if replace or sitting.files.may_write(path):
            return True
        self._news = {"news": f"{path} already exists.", "again": {**request, "replace": True}}
        return False

    def _may_download(self) -> bool:
        """A saved game holds every card, which a fixed view must not send to its browser."""
        return not (self._sitting.eyes.locked and self._sitting.has_secrets())

    def do_download(self, name: str, screen: str, page: bool = False) -> None:
        """Hand the browser the saved game, or its walkthrough page."""

        def hand_over(text: str) -> None:
            self.download = {"screen": screen, "name": path.name, "text": text}
            self._news = {"news": f"Downloaded {path.name}.", "ages": not page}

        with self._filing():
            path = file_path(name.strip().removesuffix(".json"), ".html" if page else ".json")
            if page:
                self._export(hand_over)
            elif self._may_download():
                hand_over(self.saved_text())
                self._sitting.is_unsaved = False

    def do_downloaded(self) -> None:
        self.download = {}

    # Opening.

    def do_open(self, name: str) -> None:
        with self._filing():
            path = file_path(name, ".json")
            if not path.exists():
                raise ValueError(f"There is no file {path} in {Path.cwd()}.")
            self._open(str(path), lambda: load(path, self.game.ruleset.house_rules))
            if path in spare_copies():
                self._sitting.files.spare, self._sitting.is_unsaved = path, True
            else:
                self._sitting.files.claim(path)

    def do_upload(self, name: str, content: str) -> None:
        """Open a file from the browser, given in Base64."""

        def read() -> Game:
            try:
                record = saving.from_bytes(b64decode(content))
                return restore(record, self.game.ruleset.house_rules, name)
            except BadFile as error:
                raise BadFile(f"Cannot open {name}: {error}") from None

        with self._filing():
            self._open(name, read)

    def _open(self, name: str, read: Callable[[], Game]) -> None:
        # The table takes an opened file for its own, to replace without asking.
        with warnings.catch_warnings(record=True) as remarks, AllOrNothing("Opening the game"):
            warnings.simplefilter("always", LoadWarning)
            game = read()
        eyes = self._sitting.eyes
        keeps_view = eyes.locked or eyes.view == TEACHER
        sitting = Sitting(game, {}, eyes.view if keeps_view else None, eyes.locked, self.guard)
        news = [f"Opened {name}.", *(str(each.message) for each in remarks)]
        if unknown := sitting.seat_as_saved(self._known_bots):
            news.append(f"This table has no bot called {listed(unknown, 'or')}: a person plays.")
        self._change_to(sitting)
        self._news = {"news": sitting.masked(" ".join(news))}

    def do_return(self, index: int) -> None:
        self._change_to(self._earlier.pop(index))

    def _change_to(self, sitting: Sitting) -> None:
        if self._is_spare_due:
            self._make_copy()
        self._watch(False)
        self._earlier.insert(0, self._sitting)
        sitting.unit = self._sitting.unit
        self._sitting = sitting
        sitting.eyes.switch(sitting.eyes.view)  # covers whatever was left open
        self._watch(True)
        self._news = {}
        self.do_list_files()
        self._plan_copy()
