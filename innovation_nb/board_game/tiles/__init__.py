"""Every printed tile. To add one, define it in the file of its kind."""

from innovation_nb.board_game.rules.tile import PRINTED, Tile
from innovation_nb.board_game.tiles import (
    action_spaces,
    city_markers,
    communities,
    competencies,
    inventions,
    landscapes,
    new_communities,
    palaces,
    round_bonuses,
    scoring_tiles,
)
from innovation_nb.core.validation import Fixed

_MODULES = [
    *[landscapes, communities, new_communities, competencies, inventions, palaces],
    *[round_bonuses, scoring_tiles, action_spaces, city_markers],
]
TILES = Fixed(
    (tile.key, tile)
    for module in _MODULES
    for tile in vars(module).values()
    if isinstance(tile, Tile)
)
PRINTED.update(TILES)
for _tile in TILES.values():
    _tile.seal()

# The tiles that set-up treats apart.
ALWAYS_ON_OFFER = palaces.TEN_POINTS.key
NEEDS_REWARDS = new_communities.FUTURISTS.key
