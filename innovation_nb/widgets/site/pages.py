"""The view behind each page of the site."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.classroom.links import read_link
from innovation_nb.core import saving
from innovation_nb.core.game import Game, restore
from innovation_nb.core.validation import shown
from innovation_nb.widgets.base import Widget
from innovation_nb.widgets.play_page import PlayPage

Tell = Callable[[str, Any], None]
_MOST_KEPT = 5
# A module of the workbenches, its function, and the arguments. Each loads when it is opened.
_BENCHES: dict[str, tuple[Any, ...]] = {
    "browser": ("browser", "browser"),
    "splay": ("splay_lab", "splay_lab"),
    "time-travel": ("time_travel_lab", "time_travel_lab"),
    "edit-cards": ("position_editor", "position_editor", Innovation),
    "edit-board": ("position_editor", "position_editor", AgeOfInnovation),
}


def make_view(page: str, contents: Any, tell: Tell) -> Widget:
    """`contents` are the games that the browser has kept, or a quiz."""
    if page == "play":
        return KeptTable(contents, tell)
    if contents:
        from innovation_nb.widgets.quiz.live import widget_from_data

        return widget_from_data(contents)
    if page not in _BENCHES:
        raise ValueError(f"This site has no page called {shown(page)}.")
    name, function, *arguments = _BENCHES[page]
    module = import_module(f"innovation_nb.widgets.workbenches.{name}")
    bench: Widget = getattr(module, function)(*arguments)
    return bench


def _from_text(text: str, name: str) -> Game:
    return restore(saving.from_bytes(text.encode()), name=name)


class KeptTable(PlayPage):
    """The play page, whose latest games the browser keeps."""

    has_folder = False

    def __init__(self, kept: list[str], tell: Tell) -> None:
        self._tell = tell
        super().__init__()
        for text in reversed(kept):
            self.open_text("the game that this browser kept", text)
            self._sitting.is_unsaved = bool(self.started)

    def open_text(self, name: str, text: str) -> None:
        self._take(name, partial(_from_text, text, name))

    def open_link(self, address: str) -> None:
        game = read_link(address)  # a damaged link gets a page of its own
        self._take("the link", lambda: game)

    def _take(self, name: str, read: Callable[[], Game]) -> None:
        with self.guard():
            self._open(name, read)
            self._redraw()

    def seated_game(self) -> Game:
        return self._sitting.seated_game()

    def keep_copy(self) -> None:
        if self.started:
            earlier = [each for each in self._earlier if each.is_unsaved]
            games = [each.seated_game() for each in [self._sitting, *earlier][:_MOST_KEPT]]
            self._tell("keep", [saving.to_text(game.record()) for game in games])
        if self._sitting.thinker.bots:
            self._tell("expect_jobs", None)
