"""What all parts of a drawing need to know about a view."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, cast

from innovation_nb.board_game.drawing.owners import Owner, owners_of
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.display.svg_cache import kept_by
from innovation_nb.core.text import listed
from innovation_nb.core.view import View

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
_PHASES = {
    constants.CHOICE: "Set-up",
    constants.STARTING_BUILDINGS: "Set-up",
    constants.START: "Set-up, starting effects",
    constants.INCOME: "Round {}, income",
    constants.ACTIONS: "Round {}",
    constants.BONUS: "Round {}, knowledge bonus",
    constants.SCORING: "Final scoring",
    constants.OVER: "Game over",
}


class BoardScene:
    """`is_upright`: for a phone, with the map turned and the tiles tall enough for a finger."""

    def __init__(self, view: View, marks: Collection[str] = (), is_upright: bool = False) -> None:
        self.is_upright = is_upright
        self.rules = cast(BoardRuleset, view.ruleset)
        self.tiles = self.rules.tiles
        self.names = view.names
        self.question = view.question
        self.winners = view.result.winners if view.result else []
        self.marks = frozenset(marks)
        self.position = view.position
        self.phase: str = view.position["phase"]
        self.round: int = view.position["round"]
        self.players: list[Mapping[str, Any]] = view.position["players"]
        self.mover: int | None = None
        if view.question:
            self.mover = view.question.seat
        elif self.phase not in (constants.SCORING, constants.OVER):
            self.mover = view.position["to_move"]

    @cached_property
    def owners(self) -> list[Owner]:
        return owners_of(tuple(self.of_players("landscape")), self.names)

    def of_players(self, *keys: str) -> list[Any]:
        return [player[key] for player in self.players for key in keys]

    def of_table(self, *keys: str) -> list[Any]:
        return [self.position[key] for key in keys]

    @property
    def stage(self) -> str:
        return _PHASES[self.phase].format(self.round)

    @property
    def news(self) -> str:
        """Who has won, or who must do what."""
        if self.winners:
            verb = "wins" if len(self.winners) == 1 else "share the win"
            return f"{listed([self.names[seat] for seat in self.winners])} {verb}."
        return f"{self.question.name}: {self.question.prompt}" if self.question else ""

    @property
    def summary(self) -> str:
        return f"Age of Innovation. {self.stage}. {self.news}".strip()

    def status(self, seat: int) -> str:
        """A word or two for a player's panel."""
        if self.winners:
            return "winner" * (seat in self.winners)
        if seat in self.position["next_order"]:
            return f"passed {_ORDINALS[self.position['next_order'].index(seat)]}"
        return "passed" if self.players[seat]["passed"] else ""

    def left(self, key: str, kind: str) -> int:
        """How many of a competency or city marker are still to be had."""
        stack = (
            constants.COMPETENCY_STACK if kind == "competencies" else constants.CITY_MARKER_STACK
        )
        return stack - sum(player[kind].count(key) for player in self.players)


def drawn_from[**Arguments, Drawn](
    shown: Callable[..., Any],
) -> Callable[[Callable[Arguments, Drawn]], Callable[Arguments, Drawn]]:
    """Keeps the drawings of a function of (scene, ...) by the data that `shown` picks out."""
    return kept_by(
        lambda scene, *rest: (scene.rules, [scene.is_upright, rest, shown(scene, *rest)])
    )
