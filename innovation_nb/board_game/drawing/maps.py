"""The map on its own: cropped for a lesson, with highlighted fields or a player's reach."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from innovation_nb.board_game import queries
from innovation_nb.board_game.drawing.chips import Strip, Writer, joined
from innovation_nb.board_game.drawing.hex_map import HexMap
from innovation_nb.board_game.drawing.plain_text import map_text
from innovation_nb.board_game.drawing.scene import BoardScene
from innovation_nb.board_game.drawing.symbols import (
    HIGHLIGHTS,
    SHAPES,
    figure,
    moved,
    rect,
    styled,
    use,
    writing,
)
from innovation_nb.board_game.rules.map import Board, Field
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import INK, LINE, MARK, MUTED, PANEL
from innovation_nb.core.display.svg_layout import Block, broken
from innovation_nb.core.display.svg_marks import marked
from innovation_nb.core.game import Game
from innovation_nb.core.text import spelling
from innovation_nb.core.validation import plain_name, shown
from innovation_nb.core.view import View

Fields = str | Iterable[str]
Highlight = Fields | Mapping[str, Fields]

# In the order of HIGHLIGHTS, so that a reason has the same colour in every picture.
_REASONS = {
    "adjacent": "next to a building",
    "shipping": "by ship",
    "time travel": "from a time travel tile",
    "bridge": "over a bridge",
    "own tile": "own tile",
    "tunnel": "by tunnel",
    "flight": "by flight",
}
_MARGIN, _LINE, _WIDEST, _TALLEST, _LARGEST = 10, 24, 860, 520, 1.9
_ASIDE, _BESIDE_FIGURES = 264, 680


def map_picture(
    game: Game | View,
    area: Fields | None = None,
    highlight: Highlight = (),
    marks: Collection[str] = (),
    title: str = "",
) -> Picture:
    """The map of a game or view.

    area: fields such as "C3 E7"; the picture is the smallest rectangle that holds them.
    highlight: fields, or up to eight sets of fields by their captions.
    marks: parts to outline, named as in `Move.target`.
    """
    scene = BoardScene(_view(game), marks)
    board = scene.rules.board
    sets = highlight if isinstance(highlight, Mapping) else {"highlighted": highlight}
    if len(sets) > len(HIGHLIGHTS):
        raise ValueError(f"highlight has {len(sets)} sets; the limit is {len(HIGHLIGHTS)}.")
    layers = {
        plain_name(caption, "A caption"): [f.name for f in _read(board, fields, "highlight")]
        for caption, fields in sets.items()
    }
    return _drawn(scene, _rectangle(board, area), layers, title and plain_name(title, "title"))


def reach_picture(game: Game | View, player: int | str, area: Fields | None = None) -> Picture:
    """The map with the fields that a player can reach, each marked with how."""
    scene = BoardScene(_view(game))
    layers = _reach_layers(queries.reach(game, player))
    name = player if isinstance(player, str) else scene.names[player]
    return _drawn(scene, _rectangle(scene.rules.board, area), layers, f"The reach of {name}")


def lab_picture(
    view: View,
    seat: int,
    reach: Mapping[str, str],
    territory: list[str],
    figures: Mapping[str, tuple[int, int]],
    footnote: str,
) -> Picture:
    """A player's reach and territory, beside figures without and with time travel tiles."""
    layers = _reach_layers(reach) | {"own tile": [], "largest territory": territory}
    scene = BoardScene(view)
    height = 124 + 55 * len(figures)
    aside = rect(0, 0, _ASIDE, height, f'fill="{PANEL}"', 8) + scene.owners[seat].token(20, 24)
    aside += writing(34, 30, view.names[seat], _ASIDE - 44, 19, bold=True)
    for x, heading in ((52, "Time travel"), (162, "without"), (226, "with")):
        aside += figure(x, 62, heading, f'fill="{MUTED}" font-weight="400"')
    lines = [f"{view.names[seat]}, without and with time travel tiles"]
    for row, (name, (without, with_tiles)) in enumerate(figures.items()):
        y, ink = 108 + 55 * row, INK if without == with_tiles else MARK
        aside += f'<path d="M10 {y - 34}H{_ASIDE - 10}" stroke="{LINE}"/>'
        aside += writing(12, y - 3, name, 122, 16)
        aside += figure(162, y, without, f'font-size="24" fill="{MUTED}"')
        aside += figure(226, y + 1, with_tiles, f'font-size="30" fill="{ink}"')
        lines.append(f"{name}: {without}, {with_tiles}")
    aside += writing(12, height - 18, footnote, _ASIDE - 24, 15, MUTED)
    picture = _drawn(scene, scene.rules.board.fields, layers, "", aside)
    return Picture(picture.svg, picture.alt, "\n".join([picture.text, *lines, footnote]))


def _reach_layers(reach: Mapping[str, str]) -> dict[str, list[str]]:
    """What `game.reach` returns, as sets to highlight."""
    return {
        caption: [field for field in reach if reach[field] == reason]
        for reason, caption in _REASONS.items()
    }


def _view(game: Game | View) -> View:
    view = game.view() if isinstance(game, Game) else game
    if not isinstance(view, View) or not isinstance(view.ruleset, BoardRuleset):
        raise ValueError("A map needs a game of Age of Innovation, or a view of one.")
    return view


def _read(board: Board, fields: Fields, entry: str) -> list[Field]:
    if isinstance(fields, str):
        fields = re.findall(r"[^\W\d_]+\s*\d+|[^\W_]+", fields)
    elif not isinstance(fields, Iterable):
        raise ValueError(f"{entry} must be fields such as 'C3 E7', not {shown(fields)}.")
    found = {}
    for name in fields:
        field = board.by_name.get(spelling(name).upper()) if isinstance(name, str) else None
        if field is None:
            raise ValueError(f"{entry}: {shown(name)} is not a field of the {board.side} map.")
        found[field.name] = field
    return list(found.values())


def _rectangle(board: Board, area: Fields | None) -> list[Field]:
    corners = board.fields if area is None else _read(board, area, "area")
    if not corners:
        raise ValueError("area must name at least one field, as in 'C3 E7'.")
    rows, columns = sorted(f.row for f in corners), sorted(f.column for f in corners)
    return [
        field
        for field in board.fields
        if rows[0] <= field.row <= rows[-1] and columns[0] <= field.column <= columns[-1]
    ]


def _drawn(
    scene: BoardScene,
    fields: Sequence[Field],
    layers: Mapping[str, list[str]],
    title: str,
    aside: str = "",
) -> Picture:
    hex_map = HexMap(scene, fields, list(layers.values()))
    beside = (_ASIDE + _MARGIN) * bool(aside)
    widest = _BESIDE_FIGURES if aside else _WIDEST
    scale = min(_LARGEST, widest / hex_map.width, _TALLEST / hex_map.height)
    width = max(300, hex_map.width * scale)
    y = 28.0 * bool(title)
    body = writing(2, 17, title, width - 4, 19, bold=True) if title else ""
    x = (width - hex_map.width * scale) / 2 - hex_map.left * scale
    body += moved(x, y - hex_map.top * scale, hex_map.svg(), scale)
    body += moved(width + _MARGIN, y, aside) if aside else ""
    width += beside
    y += hex_map.height * scale + 4
    for row in broken(_legend(scene, hex_map.shown, layers), width / 1.15, 3):
        body += moved(2, y + _LINE / 2, joined(row, 3).svg, 1.15)
        y += _LINE
    svg = Block(width, y, styled(marked(body, scene.marks))).padded(_MARGIN).document(SHAPES)
    lit = [f"{caption}: {', '.join(names)}" for caption, names in layers.items() if names]
    lines = [title] * bool(title) + [*map_text(scene, fields), *lit]
    return Picture(svg, "; ".join([title or "The map", *lit]), "\n".join(lines))


def _legend(
    scene: BoardScene, seen: Collection[str], layers: Mapping[str, list[str]]
) -> list[Strip]:
    """The owners of the pieces in sight, and the captions of the highlights."""
    entries = [
        (owner.token(8, 0), name)
        for name, owner, player in zip(scene.names, scene.owners, scene.players, strict=True)
        if any(field in seen for field in [*player["buildings"], *player["time_travel"]])
    ]
    entries += [
        (use(f"badge-{number}", 8, 0), caption)
        for number, (caption, fields) in enumerate(layers.items())
        if any(field in seen for field in fields)
    ]
    strips = []
    for sign, text in entries:
        writer = Writer(18)
        writer.word(text, 220)
        strips.append(Strip(sign + writer.svg, writer.x + 8))
    return strips
