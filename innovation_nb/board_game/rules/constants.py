"""The printed numbers that belong to no tile."""

from typing import Final

Goods = dict[str, int]

DISCIPLINES: Final = ["banking", "law", "engineering", "medicine"]
BOOKS_OF: Final = {f"{name} books": index for index, name in enumerate(DISCIPLINES)}
STEPS_IN: Final = {f"{name} steps": index for index, name in enumerate(DISCIPLINES)}

BUILDINGS: Final = ["workshop", "guild", "school", "university", "palace", "tower", "monument"]
WORKSHOP: Final = 0
GUILD: Final = 1
SCHOOL: Final = 2
UNIVERSITY: Final = 3
PALACE: Final = 4
TOWER: Final = 5
MONUMENT: Final = 6
NEUTRAL_NAMES: Final = [
    name if kind >= TOWER else f"neutral {name}" for kind, name in enumerate(BUILDINGS)
]
# By kind. Compiled code reads bytes more quickly than a list.
POWER_VALUES: Final = bytes([1, 2, 2, 3, 3, 2, 4])
PIECES: Final = [9, 4, 3, 1, 1, 0, 0]
TOOL_PRICES: Final = bytes([1, 2, 3, 5, 4])
COIN_PRICES: Final = bytes([2, 6, 5, 8, 6])
CHEAP_GUILD_COINS: Final = 3
SHIPPING_COINS: Final = 4
TRANSFORMATION_COINS: Final = 5
TRACK_ENDS: Final = {"shipping": 3, "transformation": 2}
SACRIFICED_FROM: Final = 2  # tokens that bowl II must hold
UPGRADED_FROM: Final = [-1, WORKSHOP, GUILD, SCHOOL, GUILD]

# What can be gained. Books and steps without a discipline are of the player's choice.
RESOURCES: Final = [
    *["points", "coins", "tools", "scholars", "power", "books", "steps", "unlocks"],
    *["annexes", "keys", "tokens", "shipping", "transformation", *BOOKS_OF, *STEPS_IN],
]
# Gains that put something on the map or take a tile, and so can set off further effects.
PLACEMENTS: Final = [
    *["shovels", "bridges", "time travel tiles", "free guilds", "competencies", "city markers"],
    *NEUTRAL_NAMES,
]

STARTING_GOODS: Final = {"points": 20, "coins": 15, "tools": 3}
SCHOLARS: Final = 7
BRIDGES: Final = 3
TOKENS: Final = 12
TIME_TRAVEL_TILES: Final = 9
INVENTION_BOOKS: Final = 5
MOST_INVENTIONS: Final = 3
COMPETENCY_STACK: Final = 4
CITY_MARKER_STACK: Final = 3
ROUNDS: Final = 6

TOOL_INCOME: Final = [1, 2, 3, 4, 5, 5, 6, 7, 8, 9]  # by the number of workshops on the board
POWER_INCOME: Final = [0, 1, 2, 4, 6]  # by the number of guilds
SHIPPING_REWARDS: Final[list[Goods]] = [{"points": 2}, {"books": 2}, {"points": 4}]
TRANSFORMATION_REWARDS: Final[list[Goods]] = [{"books": 2}, {"points": 6}]

POWER_UP_TO_LEVEL: Final = [0, 0, 0, 1, 1, 3, 3, 5, 5, 5, 5, 5, 8]
LEVEL_9_INCOME: Final[list[Goods]] = [{"coins": 3}, {"power": 6}, {"tools": 1}, {"points": 3}]
TERRITORY_TILES: Final = [12, 13, 14, 15]

# The phases, as positions name them.
CHOICE: Final = "choice"
STARTING_BUILDINGS: Final = "buildings"
START: Final = "start"
INCOME: Final = "income"
ACTIONS: Final = "actions"
BONUS: Final = "bonus"
SCORING: Final = "scoring"
OVER: Final = "over"


def invention_spaces(players: int) -> list[list[int]]:
    """For each space of the display, the disciplines of which it demands 2 books each."""
    doubles = [] if players % 2 else [[0, 1], [2, 3]]
    return doubles + [[column] for _ in range((players + 1) // 2) for column in range(4)]
