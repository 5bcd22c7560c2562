"""The round bonuses."""

from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulings import ours

SHIPPING = Tile(
    "bonus_shipping_river_workshop",
    "round bonus",
    "shipping",
    "Shipping counts as 1 higher. 2 points per workshop built by a river.",
    changes={"shipping": 1},
    per={"riverside workshop": {"points": 2}},
    notes=["The shipping counts in Phase II only: not in set-up, Phase III or the final scoring."],
)

SCHOLAR = Tile(
    "bonus_scholar_points",
    "round bonus",
    "scholar",
    "Income: 1 scholar. 2 points per scholar sent.",
    income={"scholars": 1},
    per={"scholar": {"points": 2}},
)

GUILDS = Tile(
    "bonus_guild_points",
    "round bonus",
    "guild points",
    "Income: 3 power. 3 points per guild built.",
    income={"power": 3},
    per={"guild": {"points": 3}},
)

LARGE = Tile(
    "bonus_pass_palace_university",
    "round bonus",
    "palace and university",
    "Income: 1 tool. Pass: 4 points per palace and university.",
    income={"tools": 1},
)


@LARGE.on("pass")
def large(you: Player) -> None:
    you.gain("points", 4 * (you.count("palace") + you.count("university")))


SHOVEL = Tile(
    "bonus_shovel_action",
    "round bonus",
    "shovel",
    "Income: 1 book. Special: Transform and Build with 1 shovel.",
    income={"books": 1},
    action={"shovels": 1},
)

BRIDGE = Tile(
    "bonus_bridge_action",
    "round bonus",
    "bridge",
    "Income: 1 book. Special: 1 bridge.",
    income={"books": 1},
    action={"bridges": 1},
)

STEP = Tile(
    "bonus_step_action",
    "round bonus",
    "step",
    "Income: 2 tools. Special: 1 step.",
    income={"tools": 2},
    action={"steps": 1},
)

SCHOOLS = Tile(
    "bonus_pass_school_steps",
    "round bonus",
    "school steps",
    "Income: 4 coins. Pass: 1 step per school.",
    income={"coins": 4},
)


@SCHOOLS.on("pass", ordered=True)
def schools(you: Player) -> None:
    you.gain("steps", you.count("school"))


POWER_COINS = Tile(
    "bonus_power_coins",
    "round bonus",
    "power and coins",
    "Income: 4 power, 2 coins.",
    income={"power": 4, "coins": 2},
)

COINS = Tile("bonus_six_coins", "round bonus", "6 coins", "Income: 6 coins.", income={"coins": 6})

BRIDGE_POINTS = Tile(
    "bonus_pass_bridges",
    "round bonus",
    "points for bridges",
    "Income: 3 coins. Pass: 3 points per bridge.",
    income={"coins": 3},
    expansion=True,
    notes=ours("White Bridge counts"),
)


@BRIDGE_POINTS.on("pass")
def bridge_points(you: Player) -> None:
    you.gain("points", 3 * len(you.bridges))


WORKSHOPS = Tile(
    "bonus_pass_workshops",
    "round bonus",
    "workshop points",
    "Income: 1 step. Pass: 1 point per workshop.",
    expansion=True,
    notes=ours("Step as income", "Neutral ones count"),
)


@WORKSHOPS.on("income")
def workshops_step(you: Player) -> None:
    you.gain("steps", 1)


@WORKSHOPS.on("pass")
def workshops(you: Player) -> None:
    you.gain("points", you.count("workshop"))


TIME_TRAVEL = Tile(
    "bonus_time_travel_action",
    "round bonus",
    "time travel",
    "Income: 4 power. Special: 1 time travel tile.",
    income={"power": 4},
    action={"time travel tiles": 1},
    expansion=True,
    notes=ours("Lost tile", "Reach for a tile"),
)
