"""What the interactive table needs to know about the parts of one game's drawing."""

from __future__ import annotations

from collections.abc import Sequence

from innovation_nb.core.display.svg import SEAT_COLORS
from innovation_nb.core.state import State


class Guide:
    """Its answers may be shown to anyone who sees the part, so they use public facts alone."""

    has_hands = False  # does a seat see things that the others must not?

    def describe(self, state: State, target: str) -> str:
        """Hover text for a part, named as in `Move.target`. The first line is its title."""
        return ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        """The moves that `seat` most likely meant by clicking a part that offers none."""
        return []

    def colors(self, state: State) -> Sequence[str]:
        """Each seat's colour in the drawing."""
        return SEAT_COLORS
