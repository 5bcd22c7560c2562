"""The house colours, and the few SVG pieces that all drawings share.

A colour is a CSS variable with its light value as the fallback: a static picture is light, and a
live view sets the variables for the notebook's theme.
"""

from __future__ import annotations

from functools import lru_cache
from html import escape
from unicodedata import combining, east_asian_width

LIGHT = {
    "paper": "#fbf9f4",
    "panel": "#f0ece2",
    "line": "#c9c2b2",
    "ink": "#22262b",
    "muted": "#5f6670",
    "accent": "#0b6bcb",  # what can be clicked
    "mark": "#d9480f",  # what has just changed
}
DARK = {
    "paper": "#191c20",
    "panel": "#262a31",
    "line": "#474e59",
    "ink": "#eceae4",
    "muted": "#a6adb8",
    "accent": "#62b0ff",
    "mark": "#ffa94d",
}
PAPER, PANEL, LINE, INK, MUTED, ACCENT, MARK = (
    f"var(--inb-{name},{color})" for name, color in LIGHT.items()
)
SEAT_COLORS = ("#2f7ed8", "#e07b1a", "#2a9d78", "#c2559c", "#8a7fd6")
FONT = "system-ui,-apple-system,'Segoe UI',Roboto,'Liberation Sans',sans-serif"


def document(width: float, height: float, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="{FONT}">'
        f'<rect width="{width:g}" height="{height:g}" rx="10" fill="{PAPER}"/>{body}</svg>'
    )


def label(
    x: float,
    y: float,
    text: object,
    size: float = 14,
    fill: str = INK,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    """A line of text. Everything that a user typed is drawn through here, which escapes it."""
    extras = (f' text-anchor="{anchor}"' if anchor != "start" else "") + ' font-weight="700"' * bold
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" fill="{fill}"{extras}>'
        f"{escape(str(text), quote=False)}</text>"
    )


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(map(_em, text))


def _em(character: str) -> float:
    if combining(character):
        return 0
    if east_asian_width(character) in "WF" or character in "MWmw@%…":
        return 0.85 if character.isascii() else 1
    if character in " .,:;!'|/()·fijlrtI":
        return 0.3
    return 0.68 if character.isupper() else 0.56


def text_width(text: str, size: float, bold: bool = False) -> float:
    """About how wide a line of text is. The reader's font is not known."""
    return _ems(text) * size * (1.08 if bold else 1)


def fitted(
    x: float,
    y: float,
    text: str,
    width: float,
    size: float = 14,
    fill: str = INK,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    """A `label` that stays within `width` in any font: squeezed a little, or else cut short."""
    while len(text) > 1 and text_width(text, size, bold) * 0.85 > width:
        text = f"{text[:-2]}…"
    line, natural = label(x, y, text, size, fill, anchor, bold), text_width(text, size, bold)
    if natural * 1.25 <= width:
        return line
    length = f' textLength="{min(natural, width):.0f}" lengthAdjust="spacingAndGlyphs">'
    return line.replace(">", length, 1)


def part(target: str, body: str) -> str:
    """A piece of the drawing that can be pointed at, named as in `Move.target`."""
    return f'<g data-target="{escape(target)}">{body}</g>'
