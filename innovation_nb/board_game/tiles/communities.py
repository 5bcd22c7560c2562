"""The communities of the base game."""

from innovation_nb.board_game.rules.building import bridge_moves, can_bridge, place_bridge
from innovation_nb.board_game.rules.house_rules import steps
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Leap, Tile
from innovation_nb.board_game.rules.transforming import transform_and_build_for_free
from innovation_nb.board_game.words.rulings import ours

BLESSED = Tile(
    "blessed",
    "community",
    "Blessed",
    "Start: 1 step in each discipline. For the knowledge bonus every level counts as 3 higher.",
    now=steps(1, 1, 1, 1),
    changes={"knowledge bonus levels": 3},
    notes=["The 3 levels count beyond 12 too, and for nothing else."],
)

FELINES = Tile(
    "felines",
    "community",
    "Felines",
    "Start: 1 Banking step, 1 Medicine step. Per city founded: 3 steps, 1 book.",
    now=steps(1, 0, 0, 1),
    per={"city": {"steps": 3, "books": 1}},
)

GOBLINS = Tile(
    "goblins",
    "community",
    "Goblins",
    "Start: 1 Banking step, 1 Engineering step, 1 tool. 2 coins per shovel used.",
    now={**steps(1, 0, 1, 0), "tools": 1},
    per={"shovel": {"coins": 2}},
    notes=["Free and bought shovels count, in every phase and in set-up."],
)

ILLUSIONISTS = Tile(
    "illusionists",
    "community",
    "Illusionists",
    "Start: 2 Medicine steps. A power action costs 1 power less and gives 1 point, or 2 points "
    "with 4 or 5 players.",
    now=steps(0, 0, 0, 2),
    changes={"power action cost": -1},
    notes=["These are the points of September 2024. Conversions are no power actions."],
)


@ILLUSIONISTS.on("power action")
def illusionists(you: Player, action: Tile) -> None:
    you.gain("points", 1 if len(you.game.players) <= 3 else 2)


INVENTORS = Tile(
    "inventors",
    "community",
    "Inventors",
    "Start: 1 competency.",
    per={"start": {"competencies": 1}},
)

LIZARDS = Tile(
    "lizards",
    "community",
    "Lizards",
    "Start: 2 steps. Per city founded: 1 shovel, and 1 free workshop within reach.",
    per={"start": {"steps": 2}},
    notes=["Both are optional, missing shovels may be bought, and the fields may differ."],
)


@LIZARDS.on("city", ordered=True)
def lizards(you: Player, city: list[Field]) -> None:
    transform_and_build_for_free(you, 1)


MOLES = Tile(
    "moles",
    "community",
    "Moles",
    "Start: 2 Engineering steps. Tunnel under 1 field for 1 tool: 2 points and 1 point per player. "
    "Action, repeatable: pay 1 tool for 1 bridge, over land too.",
    now=steps(0, 0, 2, 0),
    leap=Leap("tunnel", "tunnel", 2, "tools"),
    cost={"tools": 1},
    repeatable=True,
    notes=[
        "Their territory links buildings 2 fields apart, at no cost.",
        *ours("Tunnel or flight", "Crossing bridges"),
    ],
)


@MOLES.on("tunnel")
def moles_tunnel(you: Player, field: Field) -> None:
    you.gain("points", 2 + len(you.game.players))


def has_spot(you: Player) -> bool:
    return can_bridge(you, over_land=True)


@MOLES.on("action", when=has_spot)
def moles_bridge(you: Player) -> None:
    place_bridge(you, bridge_moves(you, over_land=True), False)


MONKS = Tile(
    "monks",
    "community",
    "Monks",
    "Start: 1 Law step. The university, placed last, instead of workshops, and 1 competency.",
    now=steps(0, 1, 0, 0),
    buildings=["university"],
    per={"start": {"competencies": 1}},
)

NAVIGATORS = Tile(
    "navigators",
    "community",
    "Navigators",
    "Start: 3 Law steps. 2 points and 1 coin per workshop built by a river.",
    now=steps(0, 3, 0, 0),
    per={"riverside workshop": {"points": 2, "coins": 1}},
)

OMAR = Tile(
    "omar",
    "community",
    "Omar",
    "Start: 1 Banking step, 1 Engineering step, a tower as third building. Income: 2 power, "
    "2 coins.",
    now=steps(1, 0, 1, 0),
    buildings=["workshop", "workshop", "tower"],
    income={"power": 2, "coins": 2},
    notes=[
        "The tower may be any of their three starting buildings.",
        "They may take the tower competency too.",
    ],
)

PHILOSOPHERS = Tile(
    "philosophers",
    "community",
    "Philosophers",
    "Start: 2 Banking steps. With each competency: 1 book of its column. Special: 1 book.",
    now=steps(2, 0, 0, 0),
    action={"books": 1},
)


@PHILOSOPHERS.on("competency")
def philosophers(you: Player, discipline: str) -> None:
    you.gain(f"{discipline} books", 1)


PSYCHICS = Tile(
    "psychics",
    "community",
    "Psychics",
    "Start: 1 Banking step, 1 Medicine step, 1 tool. Special: 5 power, then another action.",
    now={**steps(1, 0, 0, 1), "tools": 1},
    action={"power": 5},
    notes=["They may convert between the two actions.", *ours("Psychics pass")],
)


@PSYCHICS.on("action")
def psychics(you: Player) -> None:
    you.game.grant_another_action()
