"""A run of events that prints as an indented story."""

from __future__ import annotations

from html import escape

from innovation_nb.core.events import Event


class Story(list[Event]):
    """A list of events, each indented under the effect and action that it belongs to."""

    __slots__ = ()

    def view(self, seat: int | None) -> Story:
        """The story as `seat` saw it."""
        return Story(event.view(seat) for event in self)

    def _indented(self) -> list[tuple[int, Event]]:
        margin = min((event.depth for event in self), default=0)
        return [(event.depth - margin, event) for event in self]

    def __repr__(self) -> str:
        return "\n".join(f"{'  ' * depth}{event}" for depth, event in self._indented())

    def _repr_html_(self) -> str:
        lines = (
            f'<div style="margin-left:{1.5 * depth}em;font-weight:{400 if event.parent else 600}">'
            f"{escape(str(event))}</div>"
            for depth, event in self._indented()
        )
        # The classes keep MathJax from typesetting a name that has dollar signs in it.
        style = 'class="tex2jax_ignore mathjax_ignore" style="line-height:1.6"'
        return f"<div {style}>{''.join(lines)}</div>"
