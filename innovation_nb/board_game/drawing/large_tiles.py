"""A tile at reading size, with its whole text."""

from innovation_nb.board_game.drawing import chips
from innovation_nb.board_game.drawing.symbols import SHAPES, rect, styled, use
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.hover import tile_text
from innovation_nb.core.display.hover import CLOSE_UP_WIDTH
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import PANEL
from innovation_nb.core.display.svg_layout import Block, column, paragraph


def large_tile(tile: Tile, width: float = CLOSE_UP_WIDTH) -> Block:
    inner = width - 20
    rows = [paragraph(tile.name, inner, 16, bold=True), paragraph(tile_text(tile), inner, 14)]
    if tile.kind == "landscape" and f"ao-{tile.key}" in SHAPES:
        rows.insert(1, Block(inner, 50, use(tile.key, inner / 2, 25)))
    elif tile.kind not in ("invention", "community"):
        icons = chips.centred(chips.face(tile), inner / 2, 17, inner, 1.4)
        rows.insert(1, Block(inner, 34, styled(icons)))
    whole = column(rows, 4).padded(10)
    tint = rect(0, 0, whole.width, whole.height, chips.tint(tile.kind), 10)
    return whole._replace(svg=tint + whole.svg).on(PANEL, radius=10)


def tile_picture(tile: Tile) -> Picture:
    svg = large_tile(tile, 300).scaled(1.25).padded(6).document(SHAPES)
    return Picture(svg, tile.name, f"{tile.name}\n{tile_text(tile)}")
