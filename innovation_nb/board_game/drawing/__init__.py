"""Pictures of Age of Innovation, as SVG and as plain text, drawn from a view alone."""

from innovation_nb.board_game.drawing.large_tiles import tile_picture
from innovation_nb.board_game.drawing.maps import map_picture, reach_picture
from innovation_nb.board_game.drawing.symbols import (
    DISCIPLINE_COLORS,
    FIELD_COLORS,
    LANDSCAPE_COLORS,
)

__all__ = [
    "DISCIPLINE_COLORS",
    "FIELD_COLORS",
    "LANDSCAPE_COLORS",
    "map_picture",
    "reach_picture",
    "tile_picture",
]
