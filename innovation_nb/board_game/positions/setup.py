"""What is in the box for one game: the map, the tiles, house rules and the Futurists' rewards."""

from functools import cache, lru_cache
from typing import Any

from innovation_nb.board_game.positions.write import position
from innovation_nb.board_game.rules.constants import PLACEMENTS, RESOURCES, Goods
from innovation_nb.board_game.rules.house_rules import KINDS, read_goods
from innovation_nb.board_game.rules.map import LANDSCAPES, SIDES, board
from innovation_nb.board_game.rules.options import BoardRuleset, Narrator, Pools
from innovation_nb.board_game.rules.switches import PRESETS, SWITCHES
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles import NEEDS_REWARDS, TILES
from innovation_nb.board_game.words import sentences
from innovation_nb.board_game.words.footnotes import footnote
from innovation_nb.board_game.words.plain import FUTURISTS_NEED
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.text import spelling
from innovation_nb.core.validation import (
    Fixed,
    Names,
    flag,
    keyed,
    listing,
    player_names,
    shown,
    words,
)

PLAYER_COUNTS = range(2, 6)
SIDE_WORDS = words("a side of the board", SIDES, {"1-3": "small", "3-5": "large"})
COLORS = ["yellow", "brown", "black", "blue", "green", "gray", "red"]
COLOR_ALIASES = {**dict(zip(COLORS, LANDSCAPES, strict=True)), "grey": "mountain"}

_NARRATOR = Narrator(sentences.tell, sentences.weight, sentences.touched, footnote, position)
_SWITCHES = Names("a rule switch", {switch.name: [switch] for switch in SWITCHES} | PRESETS)
_NONE_GIVEN = ()
_REWARD_COUNTS = {"income": 3, "profit_30": 2, "profit_40": 2}
_REWARD_KEYS = words("a kind of the Futurists' tiles", _REWARD_COUNTS)


def read_rules(
    players: Any, side: Any, future_and_past: Any, futurists: Any, switches: Any, house_rules: Any
) -> BoardRuleset:
    is_plain = futurists is None and side is None and switches is house_rules is _NONE_GIVEN
    if is_plain and type(players) is int and type(future_and_past) is bool:
        return _plain_rules(players, future_and_past)
    names = player_names(players, PLAYER_COUNTS)
    if side is None:
        side = "small" if len(names) == 2 else "large"
    expansion = flag(future_and_past, "future_and_past")
    rewards = None if futurists is None else _read_futurists(futurists)
    house = _read_house_rules(house_rules)
    tiles, pools = _contents(house, expansion, rewards is not None)
    playing_on = board(SIDE_WORDS.read(side, "map"))
    readings = _read_switches(switches)
    return BoardRuleset(
        names, house, playing_on, expansion, rewards, readings, tiles, pools, _NARRATOR
    )


@cache
def _plain_rules(players: int, future_and_past: bool) -> BoardRuleset:
    """A ruleset never changes, so games can share the usual ones."""
    return read_rules(players, None, future_and_past, None, [], [])


def _read_switches(switches: Any) -> tuple[str, ...]:
    typed = [switches] if isinstance(switches, str) else listing(switches or (), "switches", 40)
    return tuple(sorted({rule.name for each in typed for rule in _SWITCHES.read(each, "switches")}))


def _read_futurists(futurists: Any) -> dict[str, tuple[Goods, ...]]:
    try:
        given = keyed(futurists, "futurists", _REWARD_KEYS)
        return Fixed((key, _rewards(given.get(key), key, n)) for key, n in _REWARD_COUNTS.items())
    except BadPosition as error:
        raise BadPosition(f"{error} {FUTURISTS_NEED}") from None


def read_reward(typed: Any, entry: str) -> Goods:
    """Its parts in a fixed order, since moves depend on that and JSON tools may sort keys."""
    goods = read_goods(typed, entry)
    return Fixed((item, goods[item]) for item in RESOURCES + PLACEMENTS if item in goods)


def _rewards(value: Any, key: str, count: int) -> tuple[Goods, ...]:
    entry = f"futurists.{key}"
    rewards = [read_reward(goods, entry) for goods in listing(value, entry, count)]
    if len(rewards) < count or not all(rewards):
        raise BadPosition(f"{entry} must hold {count} rewards, none of them empty.")
    return tuple(rewards)


def _read_house_rules(house_rules: Any) -> tuple[Tile, ...]:
    tiles = listing(
        [house_rules] if isinstance(house_rules, Tile) else house_rules, "house_rules", 200
    )
    for tile in tiles:
        if not isinstance(tile, Tile):
            raise BadPosition(f"house_rules: {shown(tile)} is not a Tile.")
        if [other.key for other in tiles].count(tile.key) > 1:
            raise BadPosition(f"house_rules: two tiles have the key {tile.key!r}.")
        if tile.key in TILES and TILES[tile.key].kind != tile.kind:
            raise BadPosition(f"house_rules: {tile.key} must stay a {TILES[tile.key].kind}.")
        if tile.kind == "landscape" and tile.key not in LANDSCAPES:
            raise BadPosition(f"house_rules: the map has no landscape {tile.key!r}.")
        if tile.is_general and not tile.has_action:
            raise BadPosition(f"house_rules: {tile.key} is a {tile.kind} that does nothing.")
    for tile in tiles:
        tile.seal()
    return tuple(tiles)


def catalogue(house_rules: tuple[Tile, ...] = ()) -> Names[Tile]:
    """Every tile, found by its key or its name."""
    return _contents(house_rules, True, True)[0]


@lru_cache(maxsize=32)
def _contents(
    house_rules: tuple[Tile, ...], expansion: bool, has_futurists: bool
) -> tuple[Names[Tile], Pools]:
    tiles = TILES | {tile.key: tile for tile in house_rules}
    by_name: dict[str, Tile] = {}
    for tile in tiles.values():
        if (twin := by_name.setdefault(spelling(tile.name), tile)) is not tile:
            raise BadPosition(f"house_rules: {twin.key} and {tile.key} are both {tile.name!r}.")
    aliases = {tile.name: key for key, tile in tiles.items()} | COLOR_ALIASES
    aliases |= {f"palace {tile.number}": key for key, tile in tiles.items() if tile.number}
    pools: dict[str, list[Tile]] = {kind: [] for kind in KINDS}
    for tile in tiles.values():
        if (expansion or not tile.expansion) and (has_futurists or tile.key != NEEDS_REWARDS):
            pools[tile.kind].append(tile)
    return Names("a tile", tiles, aliases), Fixed((kind, tuple(pools[kind])) for kind in KINDS)


def read_tile(rules: BoardRuleset, name: Any, entry: str, *kinds: str) -> Tile:
    """A tile in this game, of one of the kinds if any are named. Its label alone will do."""
    tile = name if isinstance(name, Tile) else rules.tiles.find(name)
    if tile is None or (kinds and tile.kind not in kinds):
        fitting = {key: t for key, t in rules.tiles.items() if not kinds or t.kind in kinds}
        labels = [each.label for each in fitting.values()]
        aliases = {t.label: key for key, t in fitting.items() if labels.count(t.label) == 1}
        noun = " or ".join(kinds) or "tile"
        article = "an" if noun[0] == "i" else "a"
        tile = Names(f"{article} {noun}", fitting, aliases).read(getattr(name, "key", name), entry)
    tile = rules.tiles.read(tile.key, entry)
    if tile not in rules.pools[tile.kind]:
        if tile.expansion and not rules.future_and_past:
            raise BadPosition(f"{entry}: {tile.key} is from Future & Past, which is switched off.")
        raise BadPosition(f"{entry}: {FUTURISTS_NEED}")
    return tile


def read_tiles(rules: BoardRuleset, names: Any, entry: str, most: int, *kinds: str) -> list[Tile]:
    return [read_tile(rules, name, entry, *kinds) for name in listing(names, entry, most)]


def refuse_twins(tiles: list[Tile], entry: str) -> None:
    for tile in tiles:
        if tiles.count(tile) > 1:
            raise BadPosition(f"{entry}: there is only one {tile.key}, but it is given twice.")
