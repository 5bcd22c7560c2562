"""The yes/no features by which the learned evaluation describes one seat of a board position."""

from typing import Any, Final

from innovation_nb.board_game.rules.constants import BUILDINGS, DISCIPLINES, ROUNDS
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles import TILES
from innovation_nb.bots.net import WHOLE

# A feature is a place in this list, which holds the named parts that its weights are made of.
_PARTS: Final[list[list[tuple[str, int]]]] = []
_MOST_KNOTS: Final = 12


def parts(feature: int) -> list[tuple[str, int]]:
    return _PARTS[feature]


class FeatureGroup:
    """Features that many positions share. `sums` keeps their sum in each of the net's heads."""

    def __init__(self) -> None:
        self.features: list[int] = []
        self.sums: dict[int, Any] = {}


class Scale:
    """One feature for each value of a count. Values beyond its ends count as the ends.

    Its weights are a slope, plus a line through a few knots, so that near values learn together.
    """

    def __init__(self, name: str, high: int, low: int = 0) -> None:
        self.low = low
        self.high = high
        self.zero = len(_PARTS) - low
        span = high - low
        slope, gap = max(1, 2 * WHOLE // span), 1 if span <= _MOST_KNOTS else 2 if span <= 24 else 4
        for value in range(low, high + 1):
            knot, beyond = value // gap * gap, value % gap * WHOLE // gap
            amounts = [
                (name, slope * (value - low - span // 4)),
                (f"{name}={knot}", (WHOLE - beyond) // 2),
                (f"{name}={knot + gap}", beyond // 2),
            ]
            _PARTS.append([part for part in amounts if part[1]])

    def at(self, value: int) -> int:
        return self.zero + (self.low if value < self.low else min(value, self.high))


class TileRole:
    """One feature for each printed tile of some kinds. A house rule counts as the tile that it
    replaces, or else as an average tile of its kind.
    """

    def __init__(self, name: str, kinds: list[str]) -> None:
        self._features: dict[str, int] = {}
        for kind in kinds:
            self._features[f"any {kind}"] = len(_PARTS)
            keys = [tile.key for tile in TILES.values() if tile.kind == kind]
            sample = keys[:WHOLE]
            shares = [(f"{name}:{key}", WHOLE // len(sample)) for key in sample]
            _PARTS.append([*shares, (f"{name}:{kind}", WHOLE // 4)])
        for tile in TILES.values():
            if tile.kind in kinds:
                self._features[tile.key] = len(_PARTS)
                _PARTS.append([(f"{name}:{tile.key}", WHOLE), (f"{name}:{tile.kind}", WHOLE // 4)])

    def add(self, features: list[int], tile: Tile) -> None:
        feature = self._features.get(tile.key)
        if feature is None and tile.key not in TILES:
            feature = self._features.get(f"any {tile.kind}")
        if feature is not None:
            features.append(feature)


def _each(name: str, labels: list[str], high: int, low: int = 0) -> list[Scale]:
    return [Scale(f"{name}/{label}", high, low) for label in labels]


def _by_goods(name: str, highs: list[int]) -> list[Scale]:
    return [Scale(f"{name} {GOODS[index]}", high) for index, high in enumerate(highs)]


# The goods that are counted, and the deeds that tiles reward, in the order of their lists.
GOODS: Final = ["coins", "tools", "scholars", "books", "power", "points", "steps", "shovels"]
DEEDS: Final = [
    *["workshop", "guild", "school", "university", "palace", "shovel", "step", "scholar"],
    *["advance", "invention", "city marker"],
]
_SHOVELS: Final = ["0", "1", "2", "3"]
_OWNED: Final = [
    *["landscape", "community", "round bonus", "competency", "special tile", "palace"],
    "invention",
]
_GENERAL: Final = ["power action", "book action"]

# The table.
PLAYERS: Final = Scale("players", 5, 2)
LAND_EACH: Final = Scale("land for each player", 9, 5)
ROUND_NOW: Final = Scale("round", ROUNDS + 1)
ROUND_TILE: Final = [TileRole(f"round tile in {n}", ["round tile"]) for n in range(ROUNDS)]
LAST_TILE: Final = TileRole("last round", ["round tile", "final tile"])
ACTION_SPACE: Final = TileRole("action space", ["book action"])
ON_OFFER: Final = TileRole("on offer", ["palace", "invention"])
SPARE_BONUS: Final = TileRole("spare", ["round bonus"])

# Tiles.
HELD: Final = TileRole("held", _OWNED)
COMING: Final = TileRole("coming", ["round bonus", "palace"])
UNUSED: Final = TileRole("unused", _OWNED)
OPEN: Final = TileRole("nearly affordable", _GENERAL)
AFFORDABLE: Final = TileRole("affordable", [*_GENERAL, "invention"])
CITY_MARKERS: Final = Scale("city markers", 5)
INVENTIONS: Final = Scale("inventions", 3)
COMPETENCIES: Final = Scale("competencies", 7)
PASS_POINTS: Final = Scale("pass points of lasting tiles", 20)
BONUS_PASS_POINTS: Final = Scale("pass points of the round bonus", 12)
INVENTION_POINTS: Final = Scale("points of an invention within reach", 24)
BOOKS_SHORT: Final = Scale("books short of an invention", 7)
NEXT_BOOKS_SHORT: Final = Scale("books short of an invention next round", 7)

# Resources.
STOCK: Final = _by_goods("stock of", [40, 18, 6, 14, 12])
NEXT_STOCK: Final = _by_goods("next round's", [50, 22, 7, 14, 12])
INCOME: Final = _by_goods("income of", [24, 14, 6, 4, 24, 10, 2])
BOOKS: Final = _each("books", DISCIPLINES, 4)
BOWLS: Final = _each("bowl", ["1", "2", "3"], 12)
TOKENS: Final = Scale("tokens", 14)
NEXT_READY_POWER: Final = Scale("next round's bowl 3", 12)
WASTED_POWER: Final = Scale("power that will overflow", 12)
SCHOLAR_SUPPLY: Final = Scale("scholars not yet placed", 7)
KEYS: Final = Scale("keys", 3)
UNLOCKS: Final = Scale("unlocks", 3)
ANNEXES: Final = Scale("spare annexes", 2)
BALANCE: Final = Scale("coins beyond two for each tool", 16, -16)
READY: Final = _each("ready for", BUILDINGS[:5], 6)
POINTS_NOW: Final = _each("points within reach by", DEEDS, 16)
POINTS_LATER: Final = _each("points a round later by", DEEDS, 16)

# Knowledge.
LEVEL: Final = _each("level", DISCIPLINES, 12)
FIRST_LEAD: Final = _each("lead over the first", DISCIPLINES, 5, -7)
SECOND_LEAD: Final = _each("lead over the second", DISCIPLINES, 4, -5)
KNOWLEDGE_POINTS: Final = Scale("knowledge points", 32)
LOWEST_LEVEL: Final = Scale("lowest level", 10)
KEYS_WANTED: Final = Scale("keys wanted", 3, -2)
BONUS_SOON: Final = _by_goods("next knowledge bonus of", [12, 6, 4, 4, 18, 1, 1, 3])
BONUS_LATER: Final = _by_goods("later knowledge bonuses of", [20, 10, 6, 6, 24, 1, 1, 4])
BONUS_SHORT: Final = [_each(f"levels short, in {n}, of a bonus of", GOODS, 4, 1) for n in range(3)]
SPACES_FREE: Final = Scale("disciplines with the 3-step space free", 4)

# The map.
BUILT: Final = _each("built", BUILDINGS[:5], 9)
NEUTRALS: Final = Scale("neutral buildings", 4)
ALL_BUILT: Final = Scale("buildings", 20)
SHIPPING: Final = Scale("shipping", 3)
TRANSFORMATION: Final = Scale("transformation", 2)
BRIDGES_BUILT: Final = Scale("bridges", 3)
TIME_TRAVEL: Final = _each("time travel tiles needing shovels", _SHOVELS, 2)
GROUPS: Final = Scale("groups", 7)
LARGEST_GROUP: Final = Scale("largest group", 10)
SITES: Final = _each("sites", _SHOVELS, 7)
SHIPPING_SITES: Final = _each("sites by more shipping", _SHOVELS[:2], 6)
LEAP_SITES: Final = _each("sites by leaping", _SHOVELS[:2], 6)
BRIDGE_SITES: Final = _each("sites by a bridge", _SHOVELS[:2], 3)
NEXT_SITES: Final = _each("sites beyond a near site", _SHOVELS[:2], 6)
CONTESTED_SITES: Final = Scale("near sites that a rival wants", 4)
EDGE_SITES: Final = Scale("near sites at the edge", 4)
RIVER_SITES: Final = Scale("near sites by a river", 5)
CHEAP_GUILDS: Final = Scale("workshops with a neighbour", 5)
NEIGHBOURS: Final = Scale("neighbours", 10)
NEIGHBOUR_SITES: Final = Scale("near sites with a neighbour", 5)
_PLACES: Final = ["first", "second", "third"]
CITY_SHORT: Final = [
    _each(f"value that the {place} group lacks, lacking buildings", _SHOVELS, 6)
    for place in _PLACES
]
CITY_SHOVELS: Final = _each("shovels to complete the group", _PLACES, 9)
CITY_TOOLS: Final = _each("tools to complete the group", _PLACES, 20)
CITY_TOOLS_SHORT: Final = Scale("tools short of a city", 10, -6)
CITY_BY_JOINING: Final = Scale("value lacking after a joining site", 5)
CITY_BY_BRIDGE: Final = Scale("value lacking after a bridge", 5)
TERRITORY: Final = Scale("territory", 20)
OUTLYING: Final = Scale("buildings outside the territory", 8)
SHIPPING_GAIN: Final = Scale("territory that more shipping adds", 8)
TERRITORY_LEAD: Final = _each("territory lead over the", _PLACES[:2], 6, -7)
BUILDING_LEAD: Final = _each("lead in buildings over the", _PLACES[:2], 6, -7)
TERRITORY_POINTS: Final = Scale("territory points", 18)

# The others.
STILL_PLAYING: Final = Scale("rivals who have not passed", 4)
PASSED_AS: Final = Scale("place in the next round's order", 4)
RIVAL_POWER: Final = Scale("most power that a rival can spend", 8)
RIVAL_TOOLS: Final = Scale("tools that rivals can spend", 16)
AGAIN: Final = Scale("acts again", 1)
