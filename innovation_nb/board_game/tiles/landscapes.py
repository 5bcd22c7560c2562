"""The planning displays, by how each differs from the general rules."""

from innovation_nb.board_game.rules.constants import GUILD
from innovation_nb.board_game.rules.house_rules import steps
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Tile

DESERT = Tile("desert", "landscape", "Desert", "Start: 1 shovel.", per={"start": {"shovels": 1}})

PLAINS = Tile(
    "plains",
    "landscape",
    "Plains",
    "A transformation advance costs 1 coin instead of 5.",
    changes={"transformation coins": -4},
)

SWAMP = Tile(
    "swamp",
    "landscape",
    "Swamp",
    "Start: 1 scholar, bowls at 3/9/0.",
    now={"scholars": 1, "power": 2},
)

LAKE = Tile(
    "lake",
    "landscape",
    "Lake",
    "Start: shipping 1. Reaching 2 gives 3 points, and 3 gives 2 books.",
    changes={"starting shipping": 1},
    shipping_rewards=[{"points": 3}, {"books": 2}],
)

FOREST = Tile(
    "forest",
    "landscape",
    "Forest",
    "Start: 1 step in each discipline, bowls at 4/8/0.",
    now={**steps(1, 1, 1, 1), "power": 1},
)

MOUNTAIN = Tile(
    "mountain",
    "landscape",
    "Mountain",
    "Income: 2 coins, and 1 coin more from the first guild.",
    income={"coins": 2},
)


@MOUNTAIN.on("income")
def mountain(you: Player) -> None:
    if you.own(GUILD):
        you.gain("coins", 1)


WASTELAND = Tile(
    "wasteland",
    "landscape",
    "Wasteland",
    "Start: 1 tool, 1 book. The second invention costs no extra book.",
    now={"tools": 1},
    per={"start": {"books": 1}},
    changes={"second invention books": -1},
)
