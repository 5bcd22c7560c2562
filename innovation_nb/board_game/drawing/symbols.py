"""The colours and shapes of the board game. Each shape is defined once in a picture, and reused."""

from innovation_nb.core.display.svg import HIT, INK, MUTED, fitted, part

# A player's colour is that of their home landscape; a field shows a lighter tint of it.
LANDSCAPE_COLORS = {
    "desert": "#f0b90b",
    "plains": "#8d5524",
    "swamp": "#2f2a38",
    "lake": "#1b62c9",
    "forest": "#1e7d38",
    "mountain": "#6f7985",
    "wasteland": "#cc2f1d",
}
FIELD_COLORS = {
    "desert": "#f7e49b",
    "plains": "#d6b28b",
    "swamp": "#9d95aa",
    "lake": "#8fbcee",
    "forest": "#a2cf90",
    "mountain": "#d8dce0",
    "wasteland": "#f2a58f",
}
DISCIPLINE_COLORS = {
    "banking": "#e3ae1c",
    "law": "#4a8fe0",
    "engineering": "#c47f4a",
    "medicine": "#58b5a0",
}
# Pieces keep their colours in both themes, as they would on a table.
BLACK, WHITE, GOLD = "#1d2025", "#fff", "#f6c945"
PURPLE, WATER, ORANGE = "#7b3fb8", "#3f9fd8", "#f08c1e"
# A colour and a badge for each set of highlighted fields.
HIGHLIGHTS = (
    ("#e8590c", "M-6 0a6 6 0 1 0 12 0A6 6 0 1 0-6 0"),
    ("#0a8fb5", "M0-8 8 6H-8Z"),
    ("#a62ee0", "M0-8 8 0 0 8-8 0Z"),
    ("#2b9a3e", "M-6-6H6V6H-6Z"),
    ("#e0247c", "M0 8 8-6H-8Z"),
    ("#8a6a1a", "M-3-7H3V-3H7V3H3V7H-3V3H-7V-3H-3Z"),
    ("#44506b", "M-8 4a8 9 0 0 1 16 0Z"),
    ("#12695c", "M-6-6H6V1Q6 5 0 8-6 5-6 1Z"),
)
_HEXAGON = "M0-25 21.7-12.5V12.5L0 25-21.7 12.5V-12.5Z"

_BRASS = "#8f6410"
_EDGE = f'stroke="{BLACK}" stroke-linejoin="round"'
_FAINT_EDGE = 'stroke="#000" stroke-opacity=".27"'
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_MOTIFS = {
    "desert": "M0 15V-4M0 8H-4Q-7 8-7 5V1M0 5H4Q7 5 7 2V-1M-9 15H9",  # a cactus
    "plains": "M-14 7Q-7-1 0 7M-3 3Q5-5 14 5M-11 11H11M-6 15H6",  # hills and furrows
    "swamp": "M0 12V-5M-1 12Q-2 4-8 0M1 12Q2 4 8 0M-12 12H12M-5 16H5M-1-5V0H1V-5Z",  # reeds
    "lake": "M-12 0q3-4 6 0t6 0 6 0 6 0M-12 6q3-4 6 0t6 0 6 0 6 0M-6 12q3-4 6 0t6 0",  # waves
    "forest": "M0 17V12M0-6 6 3H3L9 12H-9L-3 3H-6Z",  # a fir
    "mountain": "M-14 12-4-5 3 7 7 1 14 12ZM-8 2-4 4-1 1",  # peaks
    "wasteland": "M-14 13-10 7V-2H-1V7L2 13ZM0 9 4 7V3H10V8L14 13H2M-10 2H-5",  # mesas
}
_BUILDINGS = {
    "workshop": "M-10 11V-1L0-10 10-1V11Z",
    "guild": "M-14 11V-6L-7-14 0-6V-3H14V11Z",
    "school": "M-14 11V6H-12V1A12 12 0 0 1 12 1V6H14V11Z",
    "university": "M-17 11V-1L-12-7-7-1V-6L0-15 7-6V-1L12-7 17-1V11Z",
    "palace": "M-16 11V-13H-12V-10H-9V-13H-5V-5H5V-13H9V-10H12V-13H16V11Z",
    "tower": "M-9 11-6-6H-9V-14H-5V-11H-2V-14H2V-11H5V-14H9V-6H6L9 11Z",
    "monument": "M-14 11V7H-8L-4-10 0-15 4-10 8 7H14V11Z",
}
_BRIDGE_PARTS = {
    "spot": f'path d="M-13 0H13" stroke="{MUTED}" stroke-width="6" stroke-dasharray="2 2.8" '
    'stroke-opacity=".55"',
    "deck": f'path d="M-20-7Q0-4 20-7V7Q0 4-20 7Z" stroke="{INK}"',
    "span": 'rect x="-20" y="-7" width="40" height="14" rx="5"',
}
_SCHOLAR = "M-7 8Q-6 0-2-2A3.8 3.8 0 1 1 2-2Q6 0 7 8Z"
_BOOK = "M-7-8H7V8H-5Q-7 8-7 6Z"
_EMBLEMS = {
    "banking": "M0-5 3.5-1.5 0 2-3.5-1.5Z",
    "law": "M0-5V2M-4-1V-4H4V-1",
    "engineering": "M-3-1.5a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
    "medicine": "M0-5V2M-3.5-1.5H3.5",
}


def _solid(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}" {_EDGE}/>'


def _stroked(path: str, color: str = INK, width: float = 2) -> str:
    return f'<path d="{path}" stroke="{color}" stroke-width="{width:g}" {_PEN}/>'


def _book(color: str) -> str:
    return _solid(_BOOK, color) + _solid("M-7 6Q-7 4-5 4H7V8H-5Q-7 8-7 6", WHITE)


def _motif(landscape: str) -> str:
    ink = "#9a7608" if landscape == "desert" else LANDSCAPE_COLORS[landscape]
    motif = _stroked(_MOTIFS[landscape], ink, 1.7)
    lowered = "translate(0 2.5)scale(.95)"  # clear of the coordinate
    return f'<g stroke-opacity=".75" transform="{lowered}">{motif}</g>'


# Every shape is centred on the origin. Icons are about 18 across.
_SHAPES = {
    "hex": f'<path d="{_HEXAGON}"/>',
    "rim": '<path d="M0-16 14-8V8L0 16-14 8V-8Z" transform="scale(1.52)"/>',  # a bolder stroke
    "river": f'<use href="#ao-hex" fill="{WATER}" fill-opacity=".13"/>',
    "ring": '<use href="#ao-hex" fill="none" stroke-width="3.5" transform="scale(.98)"/>',
    **{
        f"badge-{number}": f'<path d="{path}" fill="{color}" stroke="{WHITE}" stroke-width="1.5" '
        'transform="scale(.85)"/>'
        for number, (color, path) in enumerate(HIGHLIGHTS)
    },
    **{
        f"{name}-{way}": f'<{shape} transform="rotate({angle})"/>'
        for name, shape in _BRIDGE_PARTS.items()
        for way, angle in {"right": 30, "down": 90, "left": 150}.items()
    },
    **{
        f"{landscape}-ground": f'<use href="#ao-hex" fill="{color}" {_FAINT_EDGE}/>'
        for landscape, color in FIELD_COLORS.items()
    },
    **{f"{landscape}-motif": _motif(landscape) for landscape in _MOTIFS},
    **{n: f'<use href="#ao-{n}-ground"/><use href="#ao-{n}-motif"/>' for n in _MOTIFS},
    **{
        f"{n}-dot": f'<g transform="scale(.42)">{_stroked(d, BLACK, 2.2)}</g>'
        for n, d in _MOTIFS.items()
    },
    **{f"{n}-icon": f'<use href="#ao-{n}" transform="scale(.46)"/>' for n in _MOTIFS},
    **{f"{n}-piece": f'<path d="{d}" stroke-linejoin="round"/>' for n, d in _BUILDINGS.items()},
    **{
        name: f'<use href="#ao-{name}-piece" transform="translate(0 1)scale(.6)" fill="{MUTED}"/>'
        for name in _BUILDINGS
    },
    "token": f'<circle r="8" stroke="{INK}"/>',
    "clock": f'<circle r="15" fill="none" stroke="{_BRASS}" stroke-width="5" '
    'stroke-dasharray="4.71 3.14"/>'
    f'<circle r="14" fill="{WHITE}" stroke="{_BRASS}" stroke-width="2"/>',
    "dial": '<use href="#ao-clock" transform="scale(.86)"/>',
    "traveller": f'<path d="{_SCHOLAR}" transform="translate(0 -1)scale(1.25)"/>',
    "points": _solid("M-9-9H9V2Q9 7 0 11-9 7-9 2Z", "#12695c"),
    "coins": f'<circle r="9.5" fill="{GOLD}" stroke="#8a6400"/>',
    "power": _solid("M0-11 10-5V5L0 11-10 5V-5Z", PURPLE),
    "tools": _solid("M-8 6 1-3 3-1-6 8Z", "#c98f52") + _solid("M-3-5 1-9 9-1 5 3Z", "#b4bcc6"),
    "scholars": _solid(_SCHOLAR, "#e9d8b4"),
    "books": _book("#b9b2a4"),
    **{n: _book(DISCIPLINE_COLORS[n]) + _stroked(d, BLACK, 1.4) for n, d in _EMBLEMS.items()},
    **{
        f"{name}-sign": f'<circle r="8" fill="{DISCIPLINE_COLORS[name]}" {_EDGE}/>'
        f'<g transform="translate(0 1.6)scale(1.1)">{_stroked(path, BLACK, 1.4)}</g>'
        for name, path in _EMBLEMS.items()
    },
    "space": f'<circle r="8" fill="none" stroke="{MUTED}" stroke-dasharray="3 2"/>',
    "per": _stroked("M2-7-2 7", MUTED, 1.3),
    "steps": _solid("M-8 8V3H-3V-2H2V-7H8V8Z", "#6cc3e0"),
    "shovels": _stroked("M7-7-1 1M5-9 9-5") + _solid("M-3-3 3 3Q-2 10-8 8-10 2-3-3Z", "#c98f52"),
    "shipping": _solid("M-9 3H9L5 8H-5Z", "#c98f52") + _solid("M-1 1V-9L7 1ZM-3 1V-6L-8 1Z", WHITE),
    "bridges": _solid("M-9 6V-2Q0-8 9-2V6H5A5 6 0 0 0-5 6Z", "#cdbb9c"),
    "keys": _stroked("M-2 0H8V4M4 0V3M-8 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0", "#c79100", 2.2),
    "unlocks": _stroked("M-4-1V-5A4 4 0 0 1 4-6") + _solid("M-7-1H7V8H-7Z", ORANGE),
    "annexes": f'<rect x="-6" y="-6" width="12" height="12" rx="2" fill="{WHITE}" {_EDGE}/>'
    + _stroked("M-3 0H3M0-3V3", BLACK),
    "time_travel": '<use href="#ao-clock" transform="scale(.55)"/>' + _stroked("M0-4V0L3 2", BLACK),
    "city": _solid("M0-9 2.7-3.2 9-2.5 4.3 1.8 5.6 8 0 4.8-5.6 8-4.3 1.8-9-2.5-2.7-3.2Z", GOLD),
    "income": _stroked("M0-7V2M-3-1 0 2 3-1M-6 3V7H6V3", MUTED, 1.8),
    "special": f'<path d="M-2-6H2L6-2V2L2 6H-2L-6 2V-2Z" fill="{ORANGE}"/>',
    "pass": _stroked("M-6-5-1 0-6 5M0-5 5 0 0 5", MUTED, 2),
    "gives": _stroked("M-4 0H4M1-3 4 0 1 3", MUTED, 1.6),
    "used": f'<circle r="9" fill="{BLACK}" stroke="{WHITE}"/>'
    + _stroked("M-4-4 4 4M4-4-4 4", WHITE, 2.5),
    "bowl": f'<path d="M-13-9H13V0Q13 11 0 11T-13 0Z" stroke="{PURPLE}" stroke-width="1.5"/>',
}
SHAPES = {f"ao-{name}": f'<g id="ao-{name}">{shape}</g>' for name, shape in _SHAPES.items()}


def is_symbol(name: str) -> bool:
    return name in _SHAPES


def use(name: str, x: float, y: float, paint: str = "") -> str:
    """A shape at a point. `paint` holds the attributes that the shape leaves open."""
    return f'<use href="#ao-{name}" x="{x:.0f}" y="{y:.0f}"{" " * bool(paint)}{paint}/>'


def figure(x: float, y: float, value: int | str, paint: str = "") -> str:
    """A number or coordinate, styled by the groups around it. Not for anything a user typed."""
    return f'<text x="{x:.0f}" y="{y:.0f}"{" " * bool(paint)}{paint}>{value}</text>'


def rect(x: float, y: float, width: float, height: float, paint: str, radius: int = 5) -> str:
    return (
        f'<rect x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}" '
        f'rx="{radius}" {paint}/>'
    )


def writing(
    x: float, y: float, text: str, width: float, size: float, fill: str = INK, bold: bool = False
) -> str:
    """Any text, from `x` rightwards, within a width."""
    line = fitted(round(x), y, text, width, size, fill, bold=bold)
    return line.replace(">", ' font-weight="400"' * (not bold) + ' text-anchor="start">', 1)


def boxed_part(target: str, body: str, x: float, y: float, width: float, height: float) -> str:
    return part(target, body + rect(x, y, width, height, HIT))


def moved(x: float, y: float, body: str, scale: float = 1) -> str:
    scaling = f"scale({scale:.3g})" if scale != 1 else ""
    return f'<g transform="translate({x:.0f} {y:.0f}){scaling}">{body}</g>'


def styled(body: str) -> str:
    """The body in the style that a `figure` expects."""
    return f'<g fill="{INK}" font-size="14" font-weight="600" text-anchor="middle">{body}</g>'
