"""The house colours, and the few SVG pieces that all drawings share.

A drawing holds plain, light colours, which any program can show. A live view adds `THEME_RULES`,
which replace each house colour with that of the notebook's theme.
"""

import re
from collections.abc import Mapping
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
PAPER, PANEL, LINE, INK, MUTED, ACCENT, MARK = LIGHT.values()
# They name no ancestor, because a reused shape has none; outside a view they change nothing.
THEME_RULES = "".join(
    f':where([{paint}="{color}"]) {{{paint}: var(--inb-{name}, {color})}}\n'
    for name, color in LIGHT.items()
    for paint in ("fill", "stroke")
) + (
    # The map's land is light in both themes, so outlines on it need strong colours in both.
    ".inb svg .land {--inb-accent: #0a58f5; --inb-mark: #e8420a}\n"
)
SEAT_COLORS = ("#2f7ed8", "#e07b1a", "#2a9d78", "#c2559c", "#8a7fd6")
# Narrow fonts of equal widths, so that text fits alike on every machine.
FONT = "Arial,Helvetica,'Liberation Sans',Arimo,sans-serif"
HIT = 'class="hit" fill-opacity="0" stroke="none"'  # a part's outline, until it is marked

_UNMARKED = re.compile(rf"<[^<>]* {HIT}[^<>]*/>")
_SHAPE_USED = re.compile(r'<use href="#([\w-]+)"')  # users' text is escaped, so it never matches


def document(width: float, height: float, body: str, ground: str = PAPER) -> str:
    size = f'width="{width:.0f}" height="{height:.0f}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="{FONT}">'
        + f'<rect {size} rx="10" fill="{ground}"/>' * bool(ground)
        + f"{body}</svg>"
    )


def definitions(shapes: Mapping[str, str], body: str | None = None) -> str:
    """The definitions, out of those given by id, that `body` uses; all of them without a body."""
    names = list(dict.fromkeys(shapes if body is None else _SHAPE_USED.findall(body)))
    for name in names:
        names += [n for n in dict.fromkeys(_SHAPE_USED.findall(shapes[name])) if n not in names]
    return f"<defs>{''.join(shapes[name] for name in names)}</defs>"


def without_hits(svg: str) -> str:
    """The drawing less the invisible outlines by which a live view takes clicks."""
    return _UNMARKED.sub("", svg)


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


@lru_cache(maxsize=1024)
def _em(character: str) -> float:
    if combining(character):
        return 0
    if east_asian_width(character) in "WF" or character in "MWmw@%…":
        return 0.85 if character.isascii() else 1
    if character in " .,:;!'|/()·fijlrtI":
        return 0.3
    return 0.69 if character.isupper() else 0.56 if character.isascii() else 0.6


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


def wrapped(text: str, width: float, size: float, bold: bool = False) -> list[str]:
    """A paragraph in lines. A word longer than a line, as in scripts without spaces, is broken."""
    lines = [""]
    for word in text.split(" "):
        longer = f"{lines[-1]} {word}".lstrip(" ")
        if text_width(longer, size, bold) <= width:
            lines[-1] = longer
            continue
        lines += [""] * bool(lines[-1])
        for character in word:
            if lines[-1] and text_width(lines[-1] + character, size, bold) > width:
                lines.append("")
            lines[-1] += character
    return lines


def part(target: str, body: str) -> str:
    """A piece of the drawing that can be pointed at, named as in `Move.target`."""
    return f'<g data-target="{escape(target)}">{body}</g>'
