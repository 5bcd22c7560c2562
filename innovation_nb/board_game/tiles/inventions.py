"""The inventions."""

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import (
    bridge_moves,
    place_bridge,
)
from innovation_nb.board_game.rules.cities import check_cities
from innovation_nb.board_game.rules.house_rules import steps
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import bridges_at, bridges_of_city, groups, power_value
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words.rulings import ours


def by_scale(count: int, scale: dict[int, int]) -> int:
    """The points for the highest number on the scale that `count` reaches."""
    return max([0] + [points for least, points in scale.items() if count >= least])


DEUS_EX_MACHINA = Tile(
    "inv_deus_ex_machina",
    "invention",
    "Deus Ex Machina",
    "Now: 1 book, 1 step in each discipline. Special: Transform and Build with 1 shovel.",
    now={"books": 1, **steps(1, 1, 1, 1)},
    action={"shovels": 1},
)

TRADING_ROUTES = Tile(
    "inv_trading_routes", "invention", "Trading Routes", "Pass: 2 points per guild."
)


@TRADING_ROUTES.on("pass")
def trading_routes(you: Player) -> None:
    you.gain("points", 2 * you.count("guild"))


PROFESSORS = Tile(
    "inv_professors",
    "invention",
    "Professors",
    "Special: 1 scholar, 3 points.",
    action={"scholars": 1, "points": 3},
)

ARCHITECTURE = Tile(
    "inv_architecture",
    "invention",
    "Architecture",
    "Now: 10 points, and 1 step per type of building that you have.",
    now={"points": 10},
    notes=["Tower and monument are types of their own; a neutral guild is a guild."],
)


@ARCHITECTURE.on("now")
def architecture(you: Player) -> None:
    you.gain("steps", len([fields for fields in you.by_kind if fields]))


CENSUS = Tile(
    "inv_census", "invention", "Census", "Now: 8 / 12 / 18 points for 7 / 9 / 11 buildings."
)


@CENSUS.on("now")
def census(you: Player) -> None:
    you.gain("points", by_scale(you.buildings.bit_count(), {7: 8, 9: 12, 11: 18}))


COLLEGES = Tile("inv_colleges", "invention", "Colleges", "Now: 5 points per school.")


@COLLEGES.on("now")
def colleges(you: Player) -> None:
    you.gain("points", 5 * you.count("school"))


COMMUNICATIONS = Tile(
    "inv_communications",
    "invention",
    "Communications",
    "Now: 8 / 12 / 18 points for 4 / 5 / 6 separate groups.",
    notes=["Sides and bridges join a group, shipping does not, and a lone building is a group."],
)


@COMMUNICATIONS.on("now")
def communications(you: Player) -> None:
    you.gain("points", by_scale(len(groups(you)), {4: 8, 5: 12, 6: 18}))


LEAGUE_OF_CITIES = Tile(
    "inv_league_of_cities", "invention", "League of Cities", "Now: 5 points per city marker."
)


@LEAGUE_OF_CITIES.on("now")
def league_of_cities(you: Player) -> None:
    you.gain("points", 5 * len(you.tiles("city marker")))


LIBRARIES = Tile(
    "inv_libraries",
    "invention",
    "Libraries",
    "Now: 1 point per level in your two highest disciplines.",
)


@LIBRARIES.on("now")
def libraries(you: Player) -> None:
    you.gain("points", sum(sorted(you.levels)[2:]))


SEWERAGE = Tile("inv_sewerage", "invention", "Sewerage", "Now: 2 points per workshop.")


@SEWERAGE.on("now")
def sewerage(you: Player) -> None:
    you.gain("points", 2 * you.count("workshop"))


STEAM_POWER = Tile(
    "inv_steam_power",
    "invention",
    "Steam Power",
    "Now: 1 scholar, 1 shipping advance, 1 transformation advance.",
    now={"scholars": 1, "shipping": 1, "transformation": 1},
)

STEEL = Tile(
    "inv_steel",
    "invention",
    "Steel",
    "Now: 8 / 12 / 18 points for 1 / 2 / 3 bridges.",
    notes=[
        "Only a bridge with an own building at one end at least counts.",
        *ours("White Bridge counts"),
    ],
)


@STEEL.on("now")
def steel(you: Player) -> None:
    counts_all = you.game.plays_by(switches.STEEL_COUNTS_EVERY_BRIDGE)
    bridges = len(you.bridges) if counts_all else bridges_at(you, you.buildings)
    you.gain("points", by_scale(bridges, {1: 8, 2: 12, 3: 18}))


WORKSHOP = Tile(
    "inv_workshop",
    "invention",
    "Workshop",
    "Now: a neutral workshop. Income: 3 tools.",
    now={"neutral workshop": 1},
    income={"tools": 3},
)

GUILDS = Tile(
    "inv_guild",
    "invention",
    "Guilds",
    "Now: a neutral guild. Income: 5 coins.",
    now={"neutral guild": 1},
    income={"coins": 5},
)

SCHOOLS = Tile(
    "inv_school",
    "invention",
    "Schools",
    "Now: a neutral school, 1 competency.",
    now={"neutral school": 1, "competencies": 1},
)

UNIVERSITY = Tile(
    "inv_university",
    "invention",
    "University",
    "Now: a neutral university. Income: 2 points.",
    now={"neutral university": 1},
    income={"points": 2},
    notes=["It brings no competency."],
)

PALACE = Tile(
    "inv_palace",
    "invention",
    "Palace",
    "Now: a neutral palace, 2 new tokens in bowl III. Income: 4 power.",
    now={"neutral palace": 1, "tokens": 2},
    income={"power": 4},
    notes=["It brings no palace tile, and inventions still cost the 5 coins."],
)

MONUMENT = Tile(
    "inv_monument",
    "invention",
    "Monument",
    "Now: 7 points, the monument (power value 4; its city needs only 2 buildings).",
    now={"points": 7, "monument": 1},
)

PONTE_VECCHIO = Tile(
    "inv_ponte_vecchio",
    "invention",
    "Ponte Vecchio",
    "Now: the White Bridge. For cities each bridge has power value 1. Per bridge in a city "
    "founded: 2 steps in one discipline, 2 coins.",
    changes={"bridge value": 1},
    expansion=True,
    notes=ours(
        "White Bridge counts",
        "Placing the White Bridge",
        "A city's bridges",
        "Ponte Vecchio founds",
        "Steps by bridge",
        "Ponte Vecchio and palaces",
    ),
)


@PONTE_VECCHIO.on("now")
def white_bridge(you: Player) -> None:
    if not place_bridge(you, bridge_moves(you), False, True):
        check_cities(you, you.buildings)


@PONTE_VECCHIO.on("city", ordered=True)
def ponte_vecchio(you: Player, city: list[Field]) -> None:
    for _ in range(bridges_of_city(you, sum([field.bit for field in city]))):
        you.step(you.choose_discipline(2), 2)
        you.gain("coins", 2)


METROPOLIS = Tile(
    "inv_metropolis",
    "invention",
    "Metropolis",
    "Now: 12 / 18 / 24 points for 6 / 7 / 8 buildings in your largest group.",
    expansion=True,
    notes=ours("Metropolis"),
)


@METROPOLIS.on("now")
def metropolis(you: Player) -> None:
    annexes = you.annexes if you.game.plays_by(switches.METROPOLIS_COUNTS_ANNEXES) else 0
    largest = max([0] + [each.bit_count() + (each & annexes).bit_count() for each in groups(you)])
    you.gain("points", by_scale(largest, {6: 12, 7: 18, 8: 24}))


CONSTITUTION = Tile(
    "inv_constitution",
    "invention",
    "Constitution",
    "Now: 1 point per power value of your buildings.",
    expansion=True,
    notes=ours("Constitution"),
)


@CONSTITUTION.on("now")
def constitution(you: Player) -> None:
    you.gain("points", power_value(you, you.buildings))
