"""The names of a drawing's parts, such as "card:Oars", "hand:1" or "stack:0.red"."""

import re
from functools import lru_cache
from html import unescape
from typing import NamedTuple

# Only in these is a number a seat, and a dot a separator: "epoch:3" and "card:A.I." are whole.
_OF_A_SEAT = {"player", "hand", "influence", "forecast", "display", "dominations", "stack", "icon"}
_OF_A_SEAT |= {"resource", "supply", "track"}
_TARGET = re.compile(r'<g data-target="([^"]*)"')


class Part(NamedTuple):
    kind: str
    name: str
    seat: int | None


@lru_cache(maxsize=4096)
def read_part(target: str) -> Part:
    """What a `Move.target`, or a click, points at."""
    kind, _, name = target.partition(":")
    if kind not in _OF_A_SEAT:
        return Part(kind, name, None)
    pieces = name.split(".")
    seat = next((int(piece) for piece in pieces if piece.isdecimal()), None)
    return Part(kind, "".join(piece for piece in pieces if not piece.isdecimal()), seat)


@lru_cache(maxsize=256)
def targets_in(svg: str) -> tuple[str, ...]:
    """The parts that are drawn."""
    return tuple(dict.fromkeys(map(unescape, _TARGET.findall(svg))))
