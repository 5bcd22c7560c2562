"""One moment of a game as one seat sees it."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any

from innovation_nb.core.display.picture import Drawable
from innovation_nb.core.display.picture_of_game import GamePicture
from innovation_nb.core.events import AUDIENCE as AUDIENCE
from innovation_nb.core.moves import Question
from innovation_nb.core.state import State

if TYPE_CHECKING:
    from innovation_nb.core.game import Game


def read_viewer(game: Game, seat: int | str | None) -> int | None:
    """A seat, or AUDIENCE for "audience" unless a player is called so; None is the teacher."""
    if seat is None:
        return None
    return AUDIENCE if seat == "audience" and seat not in game.names else game.seat(seat)


def whose_view(game: Game, seat: int | None) -> str:
    name = "Teacher" if seat is None else "Audience" if seat == AUDIENCE else game.names[seat]
    return f"{name}'s view"


class View(Drawable):
    """Plain data with no way back to the state, so what is drawn from it cannot leak a secret.

    `seat` is None for the teacher's view of everything. `question` is None once the game is over,
    and between two events of one move.
    """

    def __init__(
        self, game_type: type[Game], state: State, seat: int | None, question: Question | None
    ) -> None:
        self.game_type = game_type
        self.seat = seat
        self.ruleset = state.ruleset
        self.names = state.ruleset.names
        self.turn = state.turn
        self.result = state.result
        self.points = state.points()
        self.position: dict[str, Any] = state.position(seat)
        self.question = question.view(seat) if question else None

    def picture(self, marks: Collection[str] = ()) -> GamePicture:
        """The drawing, with the parts named in `marks` picked out."""
        return GamePicture(self.game_type.guide, self, [marks] if isinstance(marks, str) else marks)
