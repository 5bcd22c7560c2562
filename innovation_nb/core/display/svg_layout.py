"""Pieces of SVG that know their size, and ways to arrange them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol
from unicodedata import normalize

from innovation_nb.core.display.svg import (
    HIT,
    INK,
    PAPER,
    definitions,
    document,
    fitted,
    label,
    part,
    text_width,
    wrapped,
)

SMALLEST_TEXT = 13
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")  # XML refuses them


class _Wide(Protocol):
    @property
    def width(self) -> float: ...


class Block(NamedTuple):
    """Some SVG whose top left corner is at the origin."""

    width: float
    height: float
    svg: str

    def at(self, x: float, y: float) -> str:
        if not x and not y:
            return self.svg
        return f'<g transform="translate({round(x, 1):g} {round(y, 1):g})">{self.svg}</g>'

    def scaled(self, factor: float) -> Block:
        if factor == 1:
            return self
        svg = f'<g transform="scale({factor:.3g})">{self.svg}</g>'
        return Block(self.width * factor, self.height * factor, svg)

    def padded(self, margin: float) -> Block:
        return Block(self.width + 2 * margin, self.height + 2 * margin, self.at(margin, margin))

    def on(self, fill: str, edge: str = "", radius: float = 8) -> Block:
        """The block on a ground of its own size."""
        return self._replace(svg=box(self.width, self.height, fill, edge, radius) + self.svg)

    def document(self, shapes: Mapping[str, str], ground: str = PAPER) -> str:
        """A whole SVG document, with the definitions of those `shapes` that the block uses."""
        return document(self.width, self.height, definitions(shapes, self.svg) + self.svg, ground)

    def named(self, target: str, halo: float = 2) -> Block:
        """The block as a part that can be pointed at, and outlined `halo` outside its edge."""
        size = f'width="{self.width + 2 * halo:.4g}" height="{self.height + 2 * halo:.4g}"'
        outline = f'<rect {HIT} x="{-halo:g}" y="{-halo:g}" {size} rx="{max(halo, 0) + 5:g}"/>'
        return Block(self.width, self.height, part(target, outline + self.svg))


def box(width: float, height: float, fill: str, edge: str = "", radius: float = 5) -> str:
    stroke = f' stroke="{edge}"' if edge else ""
    return (
        f'<rect width="{width:.4g}" height="{height:.4g}" rx="{radius:g}" fill="{fill}"{stroke}/>'
    )


def gap(width: float, height: float, edge: str) -> str:
    """The dashed outline of a card that is not there."""
    return box(width, height, "none", edge).replace("/>", ' stroke-dasharray="4 3"/>')


def flow(blocks: Iterable[Block], width: float, space: float, leading: float = 8) -> Block:
    """Left to right, starting a new line where `width` would be passed."""
    lines = broken(blocks, width, space)
    return column([row(line, space) for line in lines], min(space, leading))


def broken[Piece: _Wide](pieces: Iterable[Piece], width: float, space: float) -> list[list[Piece]]:
    """The pieces in lines, each of which fits the width or has just one."""
    lines: list[list[Piece]] = []
    x = 0.0
    for piece in pieces:
        if not lines or (x and x + piece.width > width + 0.01):
            lines.append([])
            x = 0
        lines[-1].append(piece)
        x += piece.width + space
    return lines


def row(blocks: Sequence[Block], space: float, centered: bool = False) -> Block:
    height = max((block.height for block in blocks), default=0)
    x, svg = 0.0, []
    for block in blocks:
        svg.append(block.at(x, (height - block.height) / 2 * centered))
        x += block.width + space
    return Block(max(x - space, 0), height, "".join(svg))


def column(blocks: Sequence[Block], space: float) -> Block:
    y, svg = 0.0, []
    for block in blocks:
        svg.append(block.at(0, y))
        y += block.height + space
    return Block(max((block.width for block in blocks), default=0), max(y - space, 0), "".join(svg))


def phrase(
    text: object, size: float, fill: str = INK, bold: bool = False, most: float = 10_000
) -> Block:
    """A line of text. One wider than `most` is made smaller, then narrower, then shorter."""
    width, height = text_width(str(text), size, bold), size * 1.2
    if width > most:
        size = max(round(size * max(most / width, 0.85), 1), min(size, SMALLEST_TEXT))
    baseline = round(height / 2 + size * 0.36, 1)
    return Block(
        min(width, most), height, fitted(0, baseline, str(text), most, size, fill, bold=bold)
    )


def paragraph(text: str, width: float, size: float, fill: str = INK, bold: bool = False) -> Block:
    """Text in as many lines as it needs."""
    return column(text_lines(text, width, size, fill, bold), 0)


def text_lines(
    text: str, width: float, size: float, fill: str = INK, bold: bool = False
) -> list[Block]:
    typed = [_UNPRINTABLE.sub(" ", line) for line in normalize("NFC", text).splitlines() or [""]]
    return [
        Block(width, round(size * 1.25), label(0, round(size), line, size, fill, bold=bold))
        for each in typed
        for line in wrapped(each, width, size, bold)
    ]


def lettered(
    shape: str, width: float, height: float, text: object, size: float, fill: str, bold: bool = True
) -> Block:
    """A shape with some text in its middle."""
    baseline = round(height / 2 + size * 0.36)
    return Block(
        width, height, shape + label(width / 2, baseline, text, size, fill, "middle", bold)
    )
