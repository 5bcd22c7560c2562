"""Pointing at parts of a finished drawing: outlines, rings and arrows."""

import re
from collections.abc import Collection, Iterable, Iterator
from html import unescape
from math import atan2, degrees, hypot
from typing import NamedTuple

from innovation_nb.core.display.svg import MARK

_TAG = re.compile(r'<g\b[^>]*>|</g>|<\w+ [^>]*class="hit"[^>]*>')
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_SHIFT = re.compile(r"translate\((\S+) (\S+?)\)")
_SCALE = re.compile(r"scale\((\S+?)\)")
_POINTER, _SHAPE_SIZE = "#0a7d3b", 40  # a reused shape, such as a field, is about this wide
_HALO = 'stroke="#fff" stroke-linejoin="round"'


class Outline(NamedTuple):
    """A part's centre and size in the drawing, and where its outline stands in the SVG text."""

    x: float
    y: float
    width: float
    height: float
    start: int
    end: int


def outlines(svg: str) -> Iterator[tuple[str, Outline]]:
    groups = [("", 0.0, 0.0, 1.0)]
    for tag in _TAG.finditer(svg):
        if tag[0] == "</g>":
            groups.pop()
            continue
        values = dict(_ATTRIBUTE.findall(tag[0]))
        target, x, y, scale = groups[-1]
        if values.get("class") == "hit":
            left, top, wide, tall = (
                scale * float(values.get(name, 0)) for name in ("x", "y", "width", "height")
            )
            size = wide or scale * _SHAPE_SIZE, tall or scale * _SHAPE_SIZE
            yield target, Outline(x + left + wide / 2, y + top + tall / 2, *size, *tag.span())
            continue
        if shift := _SHIFT.search(values.get("transform", "")):
            x, y = x + scale * float(shift[1]), y + scale * float(shift[2])
        if scaling := _SCALE.search(values.get("transform", "")):
            scale *= float(scaling[1])
        groups.append((unescape(values.get("data-target", "")) or target, x, y, scale))


def marked(svg: str, marks: Collection[str]) -> str:
    """The drawing with these parts outlined."""
    places = [place for target, place in outlines(svg) if target in marks] if marks else []
    for *_, start, end in reversed(places):
        stroked = svg[start:end].replace('stroke="none"', f'stroke="{MARK}" stroke-width="3"')
        svg = svg[:start] + stroked + svg[end:]
    return svg


def pointers(svg: str, pairs: Collection[tuple[str, str]]) -> str:
    """An arrow for each pair of parts, or a ring where both are one, to lay over the drawing."""
    places = dict(outlines(svg)) if pairs else {}
    return "".join(
        _ring(places[start]) if start == end else _arrow(places[start], places[end])
        for start, end in pairs
        if start in places and end in places
    )


def _ring(place: Outline) -> str:
    width, height = place.width + 8, place.height + 8
    ring = (
        f'<rect x="{place.x - width / 2:.0f}" y="{place.y - height / 2:.0f}" width="{width:.0f}" '
        f'height="{height:.0f}" rx="{min(width, height, 48) / 3:.0f}" fill="none"'
    )
    return f'{ring} {_HALO} stroke-width="7"/>{ring} stroke="{_POINTER}" stroke-width="4"/>'


def _arrow(start: Outline, end: Outline) -> str:
    """It runs between the parts' edges, so as to cover neither, unless they lie too close."""
    across, down = end.x - start.x, end.y - start.y
    length = hypot(across, down) or 1
    insets = [_to_edge(place, across / length, down / length) * 0.8 for place in (start, end)]
    share = min(1, max(length - 30, 0) / max(sum(insets), 1))
    tail, tip = insets[0] * share, length - insets[1] * share
    shape = f"M{tail:.0f} -3H{tip - 17:.0f}v-8l17 11-17 11v-8H{tail:.0f}Z"
    turn = f"translate({start.x:.0f} {start.y:.0f})rotate({degrees(atan2(down, across)):.1f})"
    return f'<path d="{shape}" fill="{_POINTER}" {_HALO} stroke-width="1.5" transform="{turn}"/>'


def _to_edge(place: Outline, across: float, down: float) -> float:
    sides: Iterable[tuple[float, float]] = ((place.width, across), (place.height, down))
    return min((size / 2 / abs(share) for size, share in sides if share), default=0)
