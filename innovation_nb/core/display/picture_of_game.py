"""The still picture of a whole game, with what a teacher adds to it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from innovation_nb.core.display.hover import Guide
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg_layout import Block, column, row
from innovation_nb.core.display.svg_marks import marked, outlines, pointers
from innovation_nb.core.events import Event
from innovation_nb.core.remarks import Remark
from innovation_nb.core.rules import Rule
from innovation_nb.core.validation import shown

if TYPE_CHECKING:
    from innovation_nb.core.view import View

_MARGIN, _SPACE = 10, 8
_LARGE, _SMALL = 1.2, 0.85  # the scale of the card being resolved, and the least of the others


@dataclass(eq=False, repr=False)
class GamePicture(Picture):
    """A view's picture. It is drawn when first read, and each method gives a new picture."""

    guide: Guide
    view: View
    marks: Collection[str] = ()
    event: Event | None = None
    texts: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()

    def with_texts(self, *names: str) -> GamePicture:
        """With the texts of these cards or tiles; by default, of those that the move hangs on."""
        parts = [self._part(name) for name in names] or self.guide.readable(self.view)
        for part in parts:
            if self.guide.face(self.view.ruleset, part) is None:
                raise ValueError(f"{part!r} is no card or tile, so it has no text to show.")
        return replace(self, texts=tuple(dict.fromkeys([*self.texts, *parts])))

    def with_arrows(self, *shapes: str | Sequence[str]) -> GamePicture:
        """With an arrow for each pair of parts, such as ("Oars", "hand:1"), and a ring for one."""
        drawn = dict(outlines(self.guide.arranged(self.view).svg))
        arrows = []
        for shape in shapes:
            ends = [shape] if isinstance(shape, str) else shape
            if not isinstance(ends, Sequence) or len(ends) not in (1, 2):
                raise ValueError(
                    f"An arrow is a pair of parts, and a ring one; not {shown(shape)}."
                )
            parts = [self._part(end) for end in ends]
            for end, part in zip(ends, parts, strict=True):
                if part not in drawn:
                    raise ValueError(f"{shown(end)} cannot be seen in this picture.")
            arrows.append((parts[0], parts[-1]))
        return replace(self, arrows=(*self.arrows, *arrows))

    def with_remark(self, remark: Remark) -> GamePicture:
        """With the marks and arrows that a game's history holds, where their parts can be seen."""
        rings = ((part, part) for part in remark.marks)
        return replace(self, arrows=(*self.arrows, *rings, *remark.arrows))

    def _part(self, name: object) -> str:
        if not isinstance(name, str):
            name = getattr(name, "key", name)
        if not isinstance(name, str):
            raise ValueError(f"A part of a picture goes by its name, not by {shown(name)}.")
        kind = read_part(name).kind
        is_part = (kind != name and kind.islower() and kind.isalpha()) or name == "draw"
        return name if is_part else self.guide.part_named(self.view.ruleset, name)

    def table(self) -> Block:
        """The game with its marks and arrows, less the definitions of its shapes."""
        table = self.guide.arranged(self.view)
        body = marked(table.svg, self.marks)
        return table._replace(svg=body + pointers(body, self.arrows))

    def resolved(self) -> list[Block]:
        """The close-up of the card or tile that is being resolved, if there is one."""
        face = self._resolving and self.guide.face(self.view.ruleset, *self._resolving)
        return [face] if face else []

    def faces(self) -> list[Block]:
        """The close-ups of `texts`, less the one that is being resolved."""
        large = self._resolving[0] if self._resolving else ""
        found = (self.guide.face(self.view.ruleset, part) for part in self.texts if part != large)
        return [face for face in found if face]

    @cached_property
    def _resolving(self) -> tuple[str, Rule] | None:
        return self.guide.resolving(self.event, self.view.question)

    @cached_property
    def svg(self) -> str:  # type: ignore[override]
        whole = row([self.table(), *(face.scaled(_LARGE) for face in self.resolved())], _MARGIN)
        if faces := self.faces():
            whole = column([whole, in_columns(faces, whole.width)], _MARGIN)
        return whole.padded(_MARGIN).document(self.guide.shapes)

    @cached_property
    def alt(self) -> str:  # type: ignore[override]
        return self.guide.summary(self.view)

    @cached_property
    def text(self) -> str:  # type: ignore[override]
        texts = (self.guide.wording(self.view.ruleset, part) for part in self.texts)
        return "\n\n".join([self.guide.plain_text(self.view), *texts])


def in_columns(faces: Sequence[Block], width: float) -> Block:
    """Close-ups across a width, each under the column that is shortest so far."""
    count = max(1, int(width / (faces[0].width * _SMALL + _SPACE)))
    columns: list[list[Block]] = [[] for _ in range(count)]
    for face in faces:
        min(columns, key=lambda held: sum(each.height for each in held)).append(face)
    whole = row([column(held, _SPACE) for held in columns if held], _SPACE)
    return whole.scaled(min(1, width / whole.width))
