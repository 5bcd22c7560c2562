"""The table with a new-game form, which `innovation-nb play` serves as a page without code."""

from typing import Any

import traitlets

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.bots import BUILT_IN
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.core.game import Game
from innovation_nb.widgets.assets import VIEWER_STYLES, script, styles
from innovation_nb.widgets.table.sitting import Sitting
from innovation_nb.widgets.table.telling import Data
from innovation_nb.widgets.table.widget import SCRIPTS, Table

_GAMES: dict[str, Any] = {game.title: game for game in (Innovation, AgeOfInnovation)}


def _rules(label: str, most: int, options: Data, *extras: tuple[str, str, Any]) -> Data:
    """One way to play. An extra is a label, and a keyword with True or with items to add to it."""
    players = list(range(2, most + 1))
    return {"label": label, "players": players, "options": options, "extras": list(extras)}


def _edition(name: str, *extras: tuple[str, str, Any]) -> Data:
    always = ("Two teams", "teams", True), ("Real cards, entered by hand", "deal_by_hand", True)
    most = EDITIONS[name].most_players
    rules = _rules(f"{name.title()} edition", most, {"edition": name}, *extras, *always)
    return {**rules, "hasGoal": True}


_EXPANSIONS = [
    *((name.title(), "expansions", [name]) for name in EXPANSIONS),
    ("Relics (with Artifacts)", "relics", True),
]
_DRAFT = "The draft", "draft", True
_FORM = [
    {
        "title": Innovation.title,
        "about": "The card game: ideas through the epochs",
        "rules": [_edition("first"), _edition("third", *_EXPANSIONS), _edition("fourth")],
    },
    {
        "title": AgeOfInnovation.title,
        "about": "The board game: build, transform and invent",
        "rules": [
            _rules("With Future & Past", 5, {"future_and_past": True}, _DRAFT),
            _rules("Base game", 5, {"future_and_past": False}, _DRAFT),
        ],
    },
]


def play_page(game: Game | None = None) -> PlayPage:
    """A table with a form for starting either game. Without a game, it opens on that form."""
    return PlayPage(game)


class PlayPage(Table):
    _esm = script(*SCRIPTS, "play_page.js")
    _css = styles(*VIEWER_STYLES, "play_page.css")

    form = traitlets.Dict({"games": _FORM, "bots": list(BUILT_IN)}).tag(sync=True)
    started = traitlets.Int().tag(sync=True)  # how many games have been put on the table
    unsaved = traitlets.Bool().tag(sync=True)

    def __init__(self, game: Game | None = None) -> None:
        super().__init__(game or Innovation(), None, None)  # at least a backdrop for the form
        self.started = int(game is not None)

    def do_start(
        self,
        title: str,
        names: list[str],
        bots: list[str],
        options: Data,
        seed: str,
        goal: str = "",
    ) -> None:
        numbers = {"seed": seed.strip(), "goal": goal.strip()}
        for name, typed in numbers.items():
            if typed and not (typed.isdecimal() and len(typed) < 100):
                raise ValueError(f"The {name} must be a whole number, or be left empty.")
        options = options | {name: int(typed) for name, typed in numbers.items() if typed}
        game: Game = _GAMES[title](players=[name.strip() or None for name in names], **options)
        seated = {seat: bot for seat, bot in enumerate(bots) if bot}
        self._change_to(Sitting(game, seated, None, False, self.guard))

    def _change_to(self, sitting: Sitting) -> None:
        super()._change_to(sitting)
        if not self.started and not self._earlier[0].is_unsaved:
            self._earlier.clear()
        self.started += 1

    def _redraw(self) -> None:
        super()._redraw()
        self.unsaved = any(each.is_unsaved for each in (self._sitting, *self._earlier))
