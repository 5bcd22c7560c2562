"""The card game's colours and its icons."""

from collections.abc import Collection

from innovation_nb.core.display.svg import label
from innovation_nb.core.display.svg_layout import Block
from innovation_nb.core.display.svg_marks import marked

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
    "avatar": "#0b7f80",
}
# Cards are printed things, so they keep their colours in both themes.
PRINT = "#1c1f24"
BACK_COLORS = {
    "base": "#34465e",
    "cities": "#8a2c3b",
    "echoes": "#14635f",
    "artifacts": "#5b3a8c",
    "figures": "#3f6420",
}
BACK_EDGE, BACK_PRINT = "#8496b0", "#fdf6e3"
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
    "avatar": '<circle cx="12" cy="8.6" r="5.2"/><path d="M3.6 21c.4-4.4 3.6-6.2 8.4-6.2s8 1.8 8.4 '
    '6.2z"/><rect x="8" y="7" width="8" height="2.6" rx="1.3" fill="{tile}"/>',
}
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
# Signs that are no counted icons are dark on light, so that they differ in grey too.
_SIGNS = {
    "plus": ("#fff", "M12 5.5v13M5.5 12h13"),
    "left": ("#fff", "M19 12H5.5M11 6.5 5.5 12l5.5 5.5"),
    "right": ("#fff", "M5 12h13.5M13 6.5l5.5 5.5-5.5 5.5"),
    "up": ("#fff", "M12 19V5.5M6.5 11 12 5.5l5.5 5.5"),
    "echo": ("#fff", "M6 10a2.8 2.8 0 0 1 0 4M9.8 7.2a7 7 0 0 1 0 9.6M14 4.4a11 11 0 0 1 0 15.2"),
    "flag": (GOLD, "M7 20V4.5h11l-3 4 3 4H7"),
    "fountain": (GOLD, "M5 15q7 8 14 0zM12 14V8C12 3 6 4 6 9.5M12 8c0-5 6-4 6 1.5"),
}
_EMBLEMS = {
    "cities": "M3 20V11h5V4h7v10h6v6z",
    "echoes": "M4 17.5c3-3 1-13 8-13s5 10 8 13zM10.5 21h3",
    "artifacts": "M8 3.5h8M10 4v3C3 10 6 17 10 20.500h4c4-3.5 7-10.5 0-13.500V4",
    "figures": "M5 20q7-12 14 0zM8.5 7a3.5 3.5 0 1 0 7 0 3.5 3.5 0 1 0-7 0",
}
_PICTURE = (
    f'<g stroke="{PRINT}" stroke-opacity=".4" stroke-linejoin="round">'
    '<path d="M12 3l7.8 4.500v9L12 21l-7.8-4.500v-9z" fill="#fff" fill-opacity=".45"/>'
    '<path d="M6.5 15l3.5-5 2.5 3.5 2-2 3 3.500z" fill="none"/></g>'
)
_TILES = {
    **{
        name: f'<rect width="24" height="24" rx="5" fill="{tile}"/>'
        f'<g fill="#fff">{_GLYPHS[name].format(tile=tile)}</g>'
        for name, tile in ICON_COLORS.items()
    },
    **{
        name: f'<g stroke="{PRINT}"><rect x=".5" y=".5" width="23" height="23" rx="5" '
        f'fill="{tile}"/><path d="{path}" stroke-width="2.2" {_PEN}/></g>'
        for name, (tile, path) in _SIGNS.items()
    },
    **{
        f"bonus_{value}": f'<circle cx="12" cy="12" r="11.2" fill="#fff" stroke="{PRINT}" '
        f'stroke-width="1.6"/>{label(12, 17.4, value, 15, PRINT, "middle", bold=True)}'
        for value in range(1, 13)
    },
    **{name: f'<path d="{path}" stroke-width="2.4" {_PEN}/>' for name, path in _EMBLEMS.items()},
    "picture": _PICTURE,
    "unknown": label(12, 19, "?", 19, BACK_PRINT, "middle"),
}
# An id always has the same definition, so drawings on one page may share it.
SHAPES = {
    f"inb-{name}": f'<symbol id="inb-{name}" viewBox="0 0 24 24">{tile}</symbol>'
    for name, tile in _TILES.items()
}


def icon(name: str | None, x: float, y: float, size: float, ink: str = "") -> str:
    """What a slot holds, or in `ink` the emblem of a set."""
    if f"inb-{name}" not in SHAPES:
        return ""
    place = f'x="{round(x, 1):g}" y="{round(y, 1):g}" width="{size:g}" height="{size:g}"'
    return f'<use href="#inb-{name}" {place}' + f' stroke="{ink}"' * bool(ink) + "/>"


def finished(block: Block, marks: Collection[str] = (), margin: float = 10) -> str:
    """A whole SVG document, with the parts named in `marks` outlined."""
    return block._replace(svg=marked(block.svg, marks)).padded(margin).document(SHAPES)
