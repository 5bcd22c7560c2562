"""The table with a new-game form, which `innovation-nb play` serves as a page without code."""

from __future__ import annotations

from typing import Any

import traitlets

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.bots import BUILT_IN
from innovation_nb.card_game import Innovation
from innovation_nb.core.game import Game
from innovation_nb.widgets.assets import VIEWER_STYLES, script, styles
from innovation_nb.widgets.table.sitting import Sitting
from innovation_nb.widgets.table.widget import SCRIPTS, Table

_GAMES: dict[str, Any] = {game.title: game for game in (Innovation, AgeOfInnovation)}
# An option is a keyword of the game, with a label for each value. The first is the default.
_FORM = [
    {
        "title": Innovation.title,
        "about": "The card game: 105 ideas through ten epochs",
        "players": [2, 3, 4],
        "options": {
            "edition": [["first", "First edition"], ["third", "Third edition"]],
            "teams": [[False, "Each for themselves"], [True, "Two teams of two"]],
        },
    },
    {
        "title": AgeOfInnovation.title,
        "about": "The board game: build, transform and invent",
        "players": [2, 3, 4, 5],
        "options": {"future_and_past": [[True, "With Future & Past"], [False, "Base game"]]},
    },
]


def play_page() -> PlayPage:
    """A table that opens on a form for starting either game."""
    return PlayPage()


class PlayPage(Table):
    _esm = script(*SCRIPTS, "play_page.js")
    _css = styles(*VIEWER_STYLES, "play_page.css")

    form = traitlets.Dict({"games": _FORM, "bots": list(BUILT_IN)}).tag(sync=True)
    started = traitlets.Int().tag(sync=True)  # how many games have been put on the table
    unsaved = traitlets.Bool().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(Innovation(), {}, None)  # a backdrop for the form

    def do_start(
        self, title: str, names: list[str], bots: list[str], options: dict[str, Any], seed: str
    ) -> None:
        seed = seed.strip()
        if seed and not (seed.isdecimal() and len(seed) < 100):
            raise ValueError("The seed must be a whole number, or empty for a random game.")
        players = [name.strip() or None for name in names]
        game: Game = _GAMES[title](players=players, seed=int(seed) if seed else None, **options)
        seated = {seat: bot for seat, bot in enumerate(bots) if bot}
        self._change_to(Sitting(game, seated, None, False, self.guard))

    def _change_to(self, sitting: Sitting) -> None:
        super()._change_to(sitting)
        if not self.started and not self._earlier[0].is_unsaved:
            self._earlier.clear()
            self._list_files()
        self.started += 1

    def _redraw(self) -> None:
        super()._redraw()
        self.unsaved = any(each.is_unsaved for each in (self._sitting, *self._earlier))
