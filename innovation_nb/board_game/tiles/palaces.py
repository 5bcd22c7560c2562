"""The palace tiles."""

from innovation_nb.board_game.rules.building import build
from innovation_nb.board_game.rules.cities import check_cities
from innovation_nb.board_game.rules.constants import GUILD, SCHOOL
from innovation_nb.board_game.rules.moves import SHIP, SKIP, STEP
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import home_fields
from innovation_nb.board_game.rules.tile import Leap, Tile
from innovation_nb.board_game.words.rulings import ours
from innovation_nb.core.moves import Move

TOOLS = Tile(
    "palace_tools_action",
    "palace",
    "tools",
    "Income: 5 power. Special: 2 tools.",
    number=1,
    income={"power": 5},
    action={"tools": 2},
)

SHOVELS = Tile(
    "palace_shovels_action",
    "palace",
    "shovels",
    "Special: Transform and Build with 2 shovels.",
    number=2,
    action={"shovels": 2},
)

EXCHANGE = Tile(
    "palace_school_to_guild",
    "palace",
    "school to guild",
    "Income: 2 power. Special: exchange a school for a guild; 3 points, 1 tool.",
    number=3,
    income={"power": 2},
    notes=["This is building a guild. The school's competency stays."],
)


def exchanges(you: Player) -> list[Move]:
    schools = you.game.board.among(you.own(SCHOOL) if you.on_display(GUILD) else 0)
    return [field.move("exchange {} for guild", "upgrade", GUILD) for field in schools]


@EXCHANGE.on("action", when=exchanges)
def exchange(you: Player) -> None:
    field = you.ask(exchanges(you), "Exchange a school for a guild.", "exchange").item
    you.gain("points", 3)
    you.gain("tools", 1)
    build(you, field, GUILD, "free")


FREE_GUILD = Tile(
    "palace_free_guild_action",
    "palace",
    "free guild",
    "Income: 2 power. Special: a free upgrade from workshop to guild.",
    number=4,
    income={"power": 2},
    action={"free guilds": 1},
)

COMPETENCY = Tile(
    "palace_competency",
    "palace",
    "competency",
    "Income: 4 power. Now: 1 competency.",
    number=5,
    income={"power": 4},
    now={"competencies": 1},
)

STEPS = Tile(
    "palace_steps_action",
    "palace",
    "steps",
    "Income: 2 power, 1 book. Special: up to 2 steps in one discipline.",
    number=6,
    income={"power": 2, "books": 1},
)


@STEPS.on("action")
def steps(you: Player) -> None:
    discipline = you.choose_discipline(2)
    level = you.levels[discipline]
    you.step(discipline, 1)
    if (
        level < you.levels[discipline]
        and you.ask([STEP[discipline], SKIP], "Take the second step?") is not SKIP
    ):
        you.step(discipline, 1)


SCHOOLS = Tile(
    "palace_pass_schools",
    "palace",
    "schools",
    "Income: 4 power. Pass: 3 points per school.",
    number=7,
    income={"power": 4},
)


@SCHOOLS.on("pass")
def schools(you: Player) -> None:
    you.gain("points", 3 * you.count("school"))


SMALL_CITIES = Tile(
    "palace_small_cities",
    "palace",
    "small cities",
    "Income: 2 power, 2 coins, 1 tool. A city needs only power value 6.",
    number=8,
    income={"power": 2, "coins": 2, "tools": 1},
    changes={"city value": -1},
)


@SMALL_CITIES.on("now")
def small_cities(you: Player) -> None:
    check_cities(you, you.buildings)


FLIGHT = Tile(
    "palace_flight",
    "palace",
    "flight",
    "Income: 1 scholar. Fly over 1 or 2 fields for 1 scholar: 5 points.",
    number=9,
    income={"scholars": 1},
    leap=Leap("flight", "fly", 3, "scholars"),
    per={"flight": {"points": 5}},
    notes=[
        "The owner's territory links buildings up to 3 fields apart, at no cost.",
        *ours("Tunnel or flight"),
    ],
)

POWER_BOOKS = Tile(
    "palace_power_books",
    "palace",
    "power and books",
    "Income: 6 coins. Now: 12 power, 2 books.",
    number=10,
    income={"coins": 6},
    now={"power": 12, "books": 2},
)

CITY_MARKER = Tile(
    "palace_city_marker",
    "palace",
    "city marker",
    "Income: 1 tool. Now: 1 city marker.",
    number=11,
    income={"tools": 1},
    now={"city markers": 1},
    notes=["This is founding a city for every purpose, but no building becomes part of one."],
)

WORKSHOP_POINTS = Tile(
    "palace_workshop_points",
    "palace",
    "workshop points",
    "Income: 8 power. 2 points per workshop built.",
    number=12,
    income={"power": 8},
    per={"workshop": {"points": 2}},
)

GUILD_POINTS = Tile(
    "palace_guild_points",
    "palace",
    "guild points",
    "Special: 3 coins, 1 book. 3 points per guild built.",
    number=13,
    action={"coins": 3, "books": 1},
    per={"guild": {"points": 3}},
)

RIVER_CITY = Tile(
    "palace_river_city",
    "palace",
    "river city",
    "Income: 6 power. Now: up to 2 shipping advances. A city may span 1 river field.",
    number=14,
    income={"power": 6},
    changes={"river cities": 1},
    notes=["Naming the river field is optional and takes no action. Each field serves once."],
)


@RIVER_CITY.on("now")
def river_city(you: Player) -> None:
    for _ in range(min(2, 3 - you.shipping)):
        if you.ask([SHIP[you.seat], SKIP], "Take a free shipping advance?") is SKIP:
            return
        you.advance("shipping")


SHOVELS_BRIDGES = Tile(
    "palace_shovels_bridges_books",
    "palace",
    "shovels and bridges",
    "Income: 6 power. Now: Transform and Build with 2 shovels, up to 2 bridges, 2 books.",
    number=15,
    income={"power": 6},
    now={"shovels": 2, "bridges": 2, "books": 2},
)

DISTANT_GUILD = Tile(
    "palace_distant_guild",
    "palace",
    "distant guild",
    "Income: 2 power, 1 book. Now: a free guild on any undeveloped home field.",
    number=16,
    income={"power": 2, "books": 1},
    notes=ours("What redeems"),
)


@DISTANT_GUILD.on("now")
def distant_guild(you: Player) -> None:
    fields = home_fields(you, you.game.undeveloped if you.on_display(GUILD) else 0)
    if options := [field.move("build guild on {}", "build", GUILD) for field in fields]:
        field = you.ask(options, "Place a guild, for free.", "distant building").item
        build(you, field, GUILD, "free")


TEN_POINTS = Tile(
    "palace_ten_points",
    "palace",
    "10 points",
    "Income: 2 power. Now: 10 points.",
    number=17,
    income={"power": 2},
    now={"points": 10},
    notes=["It is always on offer with sets, and never in the draft."],
)

STEP_POINTS = Tile(
    "palace_step_points",
    "palace",
    "step points",
    "Income: 4 power, 1 scholar. 1 point per step made.",
    number=18,
    income={"power": 4, "scholars": 1},
    expansion=True,
    notes=ours("Palace 18"),
)


@STEP_POINTS.on("step")
def step_points(you: Player, made: int) -> None:
    you.gain("points", made)


CITIES = Tile(
    "palace_pass_cities",
    "palace",
    "city points",
    "Income: 2 power, 1 book. Pass: 3 points per city marker.",
    number=19,
    income={"power": 2, "books": 1},
    expansion=True,
)


@CITIES.on("pass")
def cities(you: Player) -> None:
    you.gain("points", 3 * len(you.tiles("city marker")))


SCHOLAR_STEPS = Tile(
    "palace_scholar_steps",
    "palace",
    "scholar and steps",
    "Income: 4 power, 4 coins. Now: 1 scholar, 4 steps.",
    number=20,
    income={"power": 4, "coins": 4},
    now={"scholars": 1, "steps": 4},
    expansion=True,
)
