"""Age of Innovation, the board game, with its expansion Future & Past."""

from innovation_nb.board_game.game import AgeOfInnovation
from innovation_nb.board_game.queries import final_scoring, income, reach, territory
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles import TILES

__all__ = [
    "TILES",
    "AgeOfInnovation",
    "Player",
    "Tile",
    "final_scoring",
    "income",
    "reach",
    "territory",
]
