"""The card game's colours and its six icons."""

from __future__ import annotations

from collections.abc import Collection
from html import escape

from innovation_nb.card_game.drawing.layout import HIT, Block
from innovation_nb.core.display.svg import MARK, document, label

CARD_COLORS = {
    "red": "#bf3329",
    "yellow": "#b98a00",
    "green": "#2b8441",
    "blue": "#2567bd",
    "purple": "#7b44b3",
}
CARD_TINTS = {
    "red": "#fbc4bb",
    "yellow": "#fdea9a",
    "green": "#bfe6b8",
    "blue": "#bcd8fa",
    "purple": "#dfc8f5",
}
ICON_COLORS = {
    "crown": "#c27c00",
    "leaf": "#23803f",
    "lightbulb": "#8d3fb0",
    "castle": "#566170",
    "factory": "#c2362c",
    "clock": "#1673bd",
}
# Cards are printed things, so they keep their colours in both themes.
PRINT = "#1c1f24"
BACK, BACK_EDGE, BACK_PRINT = "#34465e", "#8496b0", "#fdf6e3"
GOLD, GOLD_EDGE = "#f6dc94", "#a67c1a"

# White on a 24 by 24 tile; "{tile}" cuts into the white.
_GLYPHS = {
    "crown": '<path d="M5 16.2 3.6 8.2l4.9 3.6L12 5.6l3.5 6.2 4.9-3.6-1.4 8z'
    'M5 17.5h14v2.3H5z"/><circle cx="3.7" cy="7.4" r="1.5"/>'
    '<circle cx="12" cy="4.9" r="1.6"/><circle cx="20.3" cy="7.4" r="1.5"/>',
    "leaf": '<path d="M20.3 3.7C10.5 3.4 3.6 7.6 6 16.6l-2.6 2.7 1.3 1.3L7.4 18'
    'c9 2.4 13.2-4.5 12.9-14.3z"/><path d="M7 17C9.5 13.5 12.5 10.5 16.5 7.5" '
    'fill="none" stroke="{tile}" stroke-width="1.3" stroke-linecap="round"/>',
    "lightbulb": '<path d="M12 2.6a6.4 6.4 0 0 0-4.2 11.2c.8.8 1.2 1.5 1.2 2.5h6c0-1 '
    '.4-1.7 1.2-2.5A6.4 6.4 0 0 0 12 2.6zM9 17.3h6V19H9zm.8 2.6h4.4a2.3 1.9 0 0 1-4.4 0z"/>'
    '<path d="M8.4 8.8A3.7 3.7 0 0 1 11.8 5.4" fill="none" stroke="{tile}" '
    'stroke-width="1.3" stroke-linecap="round"/>',
    "castle": '<path d="M5.2 3.4h3.2V6h2V3.4h3.2V6h2V3.4h3.2v5.2l-2.3 2 1.2 10h-3.7'
    'v-3.6a2 2 0 0 0-4 0v3.6H6.3l1.2-10-2.3-2z"/>'
    '<path d="M11.2 9h1.6v3.2h-1.6z" fill="{tile}"/>',
    "factory": '<path d="M3 20.2V13l5.8-4v4l5.8-4v4h1.3l.7-9.4h3.4l1 9.4v7.2z"/>'
    '<path d="M5.5 15.4h2.6v2.4H5.5zm5.2 0h2.6v2.4h-2.6zm5.2 0h2.6v2.4h-2.6z" '
    'fill="{tile}"/>',
    "clock": '<circle cx="12" cy="12" r="9"/><path d="M12 6v6.3l4.2 2.5" fill="none" '
    'stroke="{tile}" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round"/>',
}
_TILES = {
    name: f'<rect width="24" height="24" rx="5" fill="{tile}"/>'
    f'<g fill="#fff">{_GLYPHS[name].format(tile=tile)}</g>'
    for name, tile in ICON_COLORS.items()
} | {
    "blank": f'<path d="M12 4.5l6.5 3.7v7.6L12 19.5l-6.5-3.7V8.2z" fill="#fff" '
    f'fill-opacity=".45" stroke="{PRINT}" stroke-opacity=".35"/>',
    "unknown": label(12, 19, "?", 19, BACK_PRINT, "middle"),
}
# An id always has the same definition, so drawings on one page may share it.
_SYMBOLS = {
    f"#inb-{name}": f'<symbol id="inb-{name}" viewBox="0 0 24 24">{tile}</symbol>'
    for name, tile in _TILES.items()
}
# Narrow fonts of equal widths, so that names fit their cards alike on every machine.
_FONT = "Arial,Helvetica,'Liberation Sans',Arimo,sans-serif"


def icon(name: str | None, x: float, y: float, size: float) -> str:
    """One of the six icons; None is a card's blank slot."""
    place = f'x="{round(x, 1):g}" y="{round(y, 1):g}" width="{size:g}" height="{size:g}"'
    return f'<use href="#inb-{name or "blank"}" {place}/>'


def finished(block: Block, marks: Collection[str] = (), margin: float = 10) -> str:
    """A whole SVG document, with the parts named in `marks` outlined."""
    body = block.at(margin, margin)
    for target in marks:
        opening = f'data-target="{escape(target)}">'
        marked = HIT.replace('"none"', f'"{MARK}" stroke-width="3"')
        body = body.replace(opening + HIT, opening + marked)
    symbols = "".join(symbol for link, symbol in _SYMBOLS.items() if link in body)
    body = f'<defs>{symbols}</defs><g font-family="{_FONT}">{body}</g>'
    return document(round(block.width + 2 * margin), round(block.height + 2 * margin), body)
