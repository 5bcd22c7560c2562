"""A run of events that prints as an indented story."""

from html import escape
from typing import SupportsIndex, overload

from innovation_nb.core.display.report import NO_MATH
from innovation_nb.core.events import AUDIENCE, Event
from innovation_nb.core.validation import read_seat


class Story(list[Event]):
    """A list of events, each indented under the effect and action that it belongs to."""

    __slots__ = ()

    @overload
    def __getitem__(self, index: SupportsIndex) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> Story: ...
    def __getitem__(self, index: SupportsIndex | slice) -> Event | Story:
        if isinstance(index, slice):
            return Story(super().__getitem__(index))
        return super().__getitem__(index)

    def view(self, seat: int | str | None) -> Story:
        """The story as a seat, or the player with that name, saw it."""
        if seat is None or not self:
            return Story(self)
        number = AUDIENCE if seat == AUDIENCE else read_seat(seat, "seat", self[0].ruleset.names)
        return Story(event.view(number) for event in self)

    def _indented(self) -> list[tuple[int, Event]]:
        margin = min((event.depth for event in self), default=0)
        return [(event.depth - margin, event) for event in self]

    def __repr__(self) -> str:
        return "\n".join(f"{'  ' * depth}{event}" for depth, event in self._indented())

    def _repr_html_(self) -> str:
        lines = (
            f'<div style="margin-left:{1.5 * depth + 0.5}em;text-indent:-0.5em;'
            f'font-weight:{400 if event.parent else 600}">{escape(str(event))}</div>'
            for depth, event in self._indented()
        )
        return f'<div {NO_MATH} style="line-height:1.6">{"".join(lines)}</div>'
