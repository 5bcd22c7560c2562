"""The competencies."""

from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulings import ours

TOOL_STEP = Tile(
    "comp_tool_step_income",
    "competency",
    "tool and step income",
    "Income: 1 tool, 1 step.",
    income={"tools": 1, "steps": 1},
    notes=["If the step reaches level 9, that income is paid in the same phase."],
)

POINTS_COINS = Tile(
    "comp_points_coins_income",
    "competency",
    "points and coins income",
    "Income: 3 points, 2 coins.",
    income={"points": 3, "coins": 2},
)

BOOK_POWER = Tile(
    "comp_book_power_income",
    "competency",
    "book and power income",
    "Income: 1 book, 1 power.",
    income={"books": 1, "power": 1},
)

FIVE_POINTS = Tile(
    "comp_tool_points_coins",
    "competency",
    "5 points",
    "Now: 1 tool, 5 points, 2 coins.",
    now={"tools": 1, "points": 5, "coins": 2},
)

SHOVELS = Tile(
    "comp_two_shovels",
    "competency",
    "2 shovels",
    "Now: Transform and Build with 2 shovels.",
    now={"shovels": 2},
)

ANNEXES = Tile(
    "comp_annexes",
    "competency",
    "annexes",
    "Now: 2 annexes. Placing one is an action.",
    now={"annexes": 2},
)

POWER = Tile("comp_power_action", "competency", "4 power", "Special: 4 power.", action={"power": 4})

CITIES = Tile("comp_pass_cities", "competency", "city markers", "Pass: 2 points per city marker.")


@CITIES.on("pass")
def cities(you: Player) -> None:
    you.gain("points", 2 * len(you.tiles("city marker")))


SCHOLARS = Tile(
    "comp_scholar_points",
    "competency",
    "scholar points",
    "2 points per scholar sent.",
    per={"scholar": {"points": 2}},
    notes=["Sending a scholar for 1 step counts too."],
)

TOWER = Tile(
    "comp_tower",
    "competency",
    "tower",
    "Now: a tower (power value 2). Income: 2 power, 2 coins.",
    now={"tower": 1},
    income={"power": 2, "coins": 2},
    notes=["The Omar may take it too, and then have two towers."],
)

EDGE = Tile(
    "comp_edge_workshop",
    "competency",
    "edge workshops",
    "3 points per workshop built on an edge field.",
    per={"edge workshop": {"points": 3}},
)

LOWEST = Tile(
    "comp_pass_lowest_level",
    "competency",
    "lowest level",
    "Pass: 1 point per level in your lowest discipline.",
)


@LOWEST.on("pass", ordered=True)
def lowest(you: Player) -> None:
    you.gain("points", min(you.levels))


UNLOCK = Tile(
    "comp_book_unlock",
    "competency",
    "book and unlock",
    "Now: 1 book, 1 unlock.",
    now={"books": 1, "unlocks": 1},
    expansion=True,
)

CITY_BONUS = Tile(
    "comp_city_bonus",
    "competency",
    "city bonus",
    "Per city founded: 4 points, 1 book.",
    expansion=True,
    notes=ours("City bonus in time"),
)


@CITY_BONUS.on("city")
def city_bonus(you: Player, city: list[Field]) -> None:
    you.gain("points", 4)
    you.gain("books", 1)


TIME_TRAVEL = Tile(
    "comp_time_travel",
    "competency",
    "time travel",
    "Now: 1 time travel tile, 6 power, 1 tool.",
    now={"time travel tiles": 1, "power": 6, "tools": 1},
    expansion=True,
    notes=ours("Lost tile", "No declining", "Not in the same turn"),
)

SHIPPING = Tile(
    "comp_shipping",
    "competency",
    "shipping",
    "Now: 1 tool. Shipping counts as 1 higher.",
    now={"tools": 1},
    changes={"shipping": 1},
    expansion=True,
    notes=ours("Shipping competency"),
)

GUILDS = Tile(
    "comp_guild_action",
    "competency",
    "guilds",
    "Special: 1 point and 1 coin per guild.",
    expansion=True,
    notes=ours("Neutral ones count"),
)


@GUILDS.on("action")
def guilds(you: Player) -> None:
    you.gain("points", you.count("guild"))
    you.gain("coins", you.count("guild"))
