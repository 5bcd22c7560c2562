"""The city markers. Each also gives a key."""

from innovation_nb.board_game.rules.house_rules import steps
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulings import ours

TOOLS = Tile(
    "city_tools", "city marker", "3 tools", "4 points, 3 tools.", now={"points": 4, "tools": 3}
)

SHOVELS = Tile(
    "city_shovels",
    "city marker",
    "2 shovels",
    "5 points, Transform and Build with 2 shovels.",
    now={"points": 5, "shovels": 2},
)

BOOKS = Tile(
    "city_books", "city marker", "2 books", "5 points, 2 books.", now={"points": 5, "books": 2}
)

COINS = Tile(
    "city_coins", "city marker", "6 coins", "6 points, 6 coins.", now={"points": 6, "coins": 6}
)

STEPS = Tile(
    "city_steps",
    "city marker",
    "steps",
    "7 points, 1 step in each discipline.",
    now={"points": 7, **steps(1, 1, 1, 1)},
)

POWER = Tile(
    "city_power", "city marker", "8 power", "8 points, 8 power.", now={"points": 8, "power": 8}
)

SCHOLAR = Tile(
    "city_scholar",
    "city marker",
    "scholar",
    "8 points, 1 scholar.",
    now={"points": 8, "scholars": 1},
)

UNLOCK = Tile(
    "city_unlock",
    "city marker",
    "unlock",
    "6 points, 1 unlock.",
    now={"points": 6, "unlocks": 1},
    expansion=True,
    notes=ours("Key for the unlock marker"),
)
