"""The power actions and book actions."""

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import build
from innovation_nb.board_game.rules.constants import WORKSHOP
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import home_fields, redeemable
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulings import ours
from innovation_nb.core.moves import Move

POWER_BRIDGE = Tile(
    "power_bridge", "power action", "bridge", "1 bridge.", cost={"power": 3}, action={"bridges": 1}
)

POWER_SCHOLAR = Tile(
    "power_scholar",
    "power action",
    "scholar",
    "1 scholar.",
    cost={"power": 3},
    action={"scholars": 1},
)

POWER_TOOLS = Tile(
    "power_tools", "power action", "2 tools", "2 tools.", cost={"power": 4}, action={"tools": 2}
)

POWER_COINS = Tile(
    "power_coins", "power action", "7 coins", "7 coins.", cost={"power": 4}, action={"coins": 7}
)

POWER_SHOVEL = Tile(
    "power_one_shovel",
    "power action",
    "1 shovel",
    "Transform and Build with 1 shovel.",
    cost={"power": 4},
    action={"shovels": 1},
)

POWER_SHOVELS = Tile(
    "power_two_shovels",
    "power action",
    "2 shovels",
    "Transform and Build with 2 shovels.",
    cost={"power": 6},
    action={"shovels": 2},
)

BOOK_POWER = Tile(
    "book_power", "book action", "5 power", "5 power.", cost={"books": 1}, action={"power": 5}
)

BOOK_STEPS = Tile(
    "book_steps", "book action", "2 steps", "2 steps in one discipline.", cost={"books": 1}
)


@BOOK_STEPS.on("action")
def book_steps(you: Player) -> None:
    you.step(you.choose_discipline(2), 2)


BOOK_COINS = Tile(
    "book_coins", "book action", "6 coins", "6 coins.", cost={"books": 2}, action={"coins": 6}
)

BOOK_GUILD = Tile(
    "book_free_guild",
    "book action",
    "free guild",
    "A free upgrade from workshop to guild.",
    cost={"books": 2},
    action={"free guilds": 1},
)

BOOK_GUILD_POINTS = Tile(
    "book_guild_points", "book action", "guild points", "2 points per guild.", cost={"books": 2}
)


@BOOK_GUILD_POINTS.on("action")
def book_guild_points(you: Player) -> None:
    you.gain("points", 2 * you.count("guild"))


BOOK_SHOVELS = Tile(
    "book_three_shovels",
    "book action",
    "3 shovels",
    "Transform and Build with 3 shovels.",
    cost={"books": 3},
    action={"shovels": 3},
)

BOOK_SCHOLAR = Tile(
    "book_scholar",
    "book action",
    "scholar",
    "1 scholar.",
    cost={"books": 1},
    action={"scholars": 1},
    expansion=True,
)

BOOK_WORKSHOP_POINTS = Tile(
    "book_workshop_points",
    "book action",
    "workshop points",
    "1 point per workshop.",
    cost={"books": 2},
    expansion=True,
    notes=ours("Neutral ones count"),
)


@BOOK_WORKSHOP_POINTS.on("action")
def book_workshop_points(you: Player) -> None:
    you.gain("points", you.count("workshop"))


BOOK_WORKSHOP = Tile(
    "book_free_workshop",
    "book action",
    "free workshop",
    "A free workshop on any undeveloped home field.",
    cost={"books": 2},
    expansion=True,
    notes=ours("What redeems", "Free workshop"),
)


def workshop_sites(you: Player) -> list[Move]:
    tiles = 0 if you.game.plays_by(switches.FREE_WORKSHOP_NEVER_REDEEMS) else redeemable(you)
    free = you.game.undeveloped | tiles if you.on_display(WORKSHOP) else 0
    return [field.build_move for field in home_fields(you, free)]


@BOOK_WORKSHOP.on("action", when=workshop_sites, ordered=True)
def book_workshop(you: Player) -> None:
    field = you.ask(workshop_sites(you), "Place a workshop, for free.", "distant building").item
    build(you, field, WORKSHOP, "free")
