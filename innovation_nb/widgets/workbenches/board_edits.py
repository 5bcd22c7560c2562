"""Changes to a position of the board game, each with the tidying that keeps it possible."""

import re
from typing import Any, cast

from innovation_nb.board_game import AgeOfInnovation, Tile
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.house_rules import GOODS_WORDS
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.game import Game
from innovation_nb.core.text import MAX_TEXT
from innovation_nb.core.validation import shown
from innovation_nb.core.view import View

Data = dict[str, Any]

# Where a player keeps each kind of tile: one of them, or a list.
SINGLE = {
    "community": "community",
    "landscape": "landscape",
    "round bonus": "round_bonus",
    "palace": "palace",
}
SEVERAL = {
    "competency": "competencies",
    "invention": "inventions",
    "city marker": "city_markers",
    "special tile": "special_tiles",
}
_DISPLAYS = (
    *("map", "round_tiles", "final_tile", "book_actions"),
    *("competencies", "inventions", "palaces", "round_bonuses", "dummy"),
)
_ON_THE_MAP = (
    *("annexes", "bridges", "white_bridge", "time_travel"),
    *("new_time_travel", "cities", "river_cities"),
)
_TURN = ("to_move", "acted", "second_action", "unlocked")
_ONE_GAIN = re.compile(r"(\d{1,3})\s*([^\W\d_]+(?:\s+[^\W\d_]+)*)")


def last_decision(game: Game) -> Game:
    """A copy that stands before any action under way, and before the final scoring."""
    game = game.copy()
    while (game.mid_action or game.is_over) and game.undo():
        pass
    return game


def editable(game: Game) -> Data:
    """The game's position, in Phase II. Players who have no set yet get one by the seed."""
    position = game.position()
    phase = position["phase"]
    for key in ("phase", "sets", "draft", *game.ruleset.options()):
        del position[key]
    if phase != constants.ACTIONS:
        for key in (*_TURN, "turn", "next_order"):
            del position[key]
        for player in position["players"]:
            player["passed"] = False
    if phase in (constants.CHOICE, constants.STARTING_BUILDINGS):
        kept = ("name", "buildings", "drafted_palace", *SINGLE.values())
        position["players"] = [{key: p[key] for key in kept} for p in position["players"]]
    for player in position["players"]:
        if not has_rewards(game, player):
            player.pop("rewards_due", None)
    tidy(position)
    return position


def has_rewards(game: Game | View, player: Data) -> bool:
    """Is this the player who lays out income and profit tiles?"""
    community = cast(BoardRuleset, game.ruleset).tiles.get(player.get("community") or "")
    return community is not None and "arrange" in community.effects


def pin(position: Data, seed: int, **options: Any) -> None:
    """Write down the tiles that the seed has drawn, so that no later edit shuffles them."""
    drawn = AgeOfInnovation.from_position(position, seed, **options).position()
    position.update({key: drawn[key] for key in _DISPLAYS if drawn[key] is not None})
    for player, seated in zip(position["players"], drawn["players"], strict=True):
        player.update({key: seated[key] for key in SINGLE.values() if seated[key]})


def tidy(position: Data) -> None:
    """Drop what has lost its footing on the map, and all that goes without saying."""
    for player in position["players"]:
        built, tiles = player.setdefault("buildings", {}), player.get("time_travel", [])
        anchors = {*built, *tiles}
        player["bridges"] = [ends for ends in player.get("bridges", []) if anchors & {*ends}]
        if player.get("white_bridge") not in player["bridges"]:
            player["white_bridge"] = None
        player["annexes"] = [field for field in player.get("annexes", []) if field in built]
        player["new_time_travel"] = [f for f in player.get("new_time_travel", []) if f in tiles]
        player["cities"] = [city for city in player.get("cities", []) if built.keys() >= {*city}]
        for field in built:
            position.get("landscapes", {}).pop(field, None)
        _drop_empty(player, keep=("buildings", "rewards_due"))
    _drop_empty(position, keep=("palaces",))


def _drop_empty(data: Data, keep: tuple[str, ...]) -> None:
    for key, value in list(data.items()):
        if key not in keep and (value is None or value is False or value in ([], {})):
            del data[key]


def clear_field(position: Data, field: str) -> None:
    position.get("landscapes", {}).pop(field, None)
    for player in position["players"]:
        player["buildings"].pop(field, None)
        if field in player.get("time_travel", []):
            player["time_travel"].remove(field)


def clear_map(position: Data) -> None:
    position.pop("landscapes", None)
    for player in position["players"]:
        player["buildings"] = {}
        for key in _ON_THE_MAP:
            player.pop(key, None)


def toggle(data: Data, key: str, item: Any) -> None:
    items = data.setdefault(key, [])
    if item in items:
        items.remove(item)
    else:
        items.append(item)


def toggle_bridge(position: Data, seat: int, ends: list[str]) -> None:
    players = position["players"]
    builder = next((p for p in players if ends in p.get("bridges", [])), players[seat])
    if not {*builder["buildings"], *builder.get("time_travel", [])} & {*ends}:
        raise ValueError(
            f"A bridge needs one of the player's buildings or time travel tiles on {ends[0]} "
            f"or {ends[1]}."
        )
    toggle(builder, "bridges", ends)


def begin_turn(position: Data, seat: int | None = None) -> None:
    """Start a turn of `seat`, or of the first player who has not passed."""
    for key in _TURN:
        position.pop(key, None)
    position["to_move"] = seat
    for player in position["players"]:
        player.pop("new_time_travel", None)


def set_passed(position: Data, seat: int, passed: bool, to_move: int) -> None:
    player = position["players"][seat]
    player["passed"] = passed
    position["next_order"] = [other for other in position.get("next_order", []) if other != seat]
    if passed:
        position["next_order"].append(seat)
        _forget_use(player, player["round_bonus"])
    if all(each.get("passed") for each in position["players"]):
        raise ValueError("One player must still be in the round. For the next one, change Round.")
    begin_turn(position, None if seat == to_move else to_move)


def seat_players(position: Data, count: int) -> None:
    players = position["players"]
    position["players"] = players[:count] + [{} for _ in range(len(players), count)]
    for key in ("inventions", "palaces", "dummy", "turn_order", "next_order"):
        position.pop(key, None)
    if all(player.get("passed") for player in position["players"]):
        position["players"][0]["passed"] = False
    begin_turn(position)


def _forget_use(player: Data, key: str | None) -> None:
    player["used_actions"] = [used for used in player.get("used_actions", []) if used != key]


def assign(position: Data, seat: int, kind: str, key: str | None) -> None:
    """Give a player their one tile of a kind. The old one goes to where the new one was."""
    slot, player = SINGLE[kind], position["players"][seat]
    old = player.get(slot)
    holders = [other for other in position["players"] if key and other.get(slot) == key]
    for holder, new in [*((other, old) for other in holders), (player, key)]:
        _forget_use(holder, holder.get(slot))
        holder[slot] = new
        if kind == "community":
            holder.pop("rewards_due", None)
        if kind == "landscape" and not holder.get("shipping"):
            holder.pop("shipping", None)  # the Lake starts at 1
    if kind == "round bonus" and key in position["round_bonuses"]:
        position["round_bonuses"][old] = position["round_bonuses"].pop(key)
    if kind == "palace":
        for other in position["players"]:
            if key and (other is player or other.get("drafted_palace") == key):
                other.pop("drafted_palace", None)
        offer = [tile for tile in position["palaces"] if tile != key]
        if old and old != key and not holders and len(offer) < len(position["players"]) + 2:
            offer.append(old)
        position["palaces"] = offer


def give(position: Data, seat: int, tile: Tile) -> None:
    """Add to a player's competencies, inventions, city markers or special tiles."""
    players, slot = position["players"], SEVERAL[tile.kind]
    if tile.kind in ("invention", "special tile"):
        for other in players:
            if tile.key in other.get(slot, []):
                take_back(position, other, tile)
    if tile.kind == "invention":
        position[slot] = [None if key == tile.key else key for key in position[slot]]
    players[seat].setdefault(slot, []).append(tile.key)
    display = competency_places(position)
    if tile.kind == "competency" and tile.key not in display:
        held = {key for player in players for key in player.get(slot, [])}
        free = [place for place, key in enumerate(display) if key not in held]
        if not free:
            raise ValueError("A game has 12 kinds of competency, and players hold all 12.")
        lay(position, slot, free[-1], tile.key)


def take_back(position: Data, player: Data, tile: Tile) -> None:
    player[SEVERAL[tile.kind]].remove(tile.key)
    _forget_use(player, tile.key)
    if tile.kind == "invention" and None in position["inventions"]:
        position["inventions"][position["inventions"].index(None)] = tile.key


def competency_places(position: Data) -> list[Any]:
    return [key for column in position["competencies"].values() for key in column]


def lay(position: Data, display: str, place: int, key: str | None) -> None:
    """Put a tile on a place of a display. If it lies there already, the two change places."""
    keys = competency_places(position) if display == "competencies" else position[display]
    if key and key in keys:
        keys[keys.index(key)] = keys[place]
    elif keys[place] in position.get("used_actions", []):
        position["used_actions"].remove(keys[place])
    keys[place] = key
    if display == "competencies":
        position[display] = {
            name: keys[3 * column : 3 * column + 3]
            for column, name in enumerate(constants.DISCIPLINES)
        }


def put_away(position: Data, keys: set[str]) -> None:
    """Take these tiles out of the game. The seed lays out afresh each display that had one."""
    for player in position["players"]:
        for slot in (*SINGLE.values(), "drafted_palace"):
            if player.get(slot) in keys:
                del player[slot]
        for slot in (*SEVERAL.values(), "used_actions"):
            player[slot] = [key for key in player.get(slot, []) if key not in keys]
        for part in ("time_travel", "unlocks", "rewards_due"):
            player.pop(part, None)
    for display in (*_DISPLAYS, "used_actions", "unlocked"):
        if keys & {*re.findall(r"\w+", str(position.get(display)))}:
            del position[display]


def swap_into(items: list[Any], place: int, item: Any) -> list[Any]:
    """Put an item in a place. If it is in the list already, the two change places."""
    items = items.copy()
    if item in items:
        items[items.index(item)] = items[place]
    items[place] = item
    return items


def fill_bowl(bowls: list[int], bowl: int, count: int, most: int, givers: list[int]) -> list[int]:
    """Set one bowl. Tokens beyond the `most` that exist come out of the `givers`, in turn."""
    bowls = [count if each == bowl else tokens for each, tokens in enumerate(bowls)]
    for other in givers:
        if other != bowl:
            bowls[other] -= min(bowls[other], max(0, sum(bowls) - most))
    return bowls


def read_reward(typed: str, entry: str) -> constants.Goods:
    """Goods from text such as "2 coins, 1 tool"."""
    goods: constants.Goods = {}
    if len(typed) > MAX_TEXT:
        raise ValueError(f"{entry} has {len(typed):,} characters; the limit is {MAX_TEXT}.")
    for words in re.split(r"[,;+&]|\.(?!\d)|\band\b|(?<=\D\s)(?=\d)", typed.casefold()):
        if found := _ONE_GAIN.fullmatch(words.strip()):
            item = GOODS_WORDS.read(found[2], entry)
            goods[item] = goods.get(item, 0) + int(found[1])
        elif words.strip():
            raise ValueError(f"{entry}: write it like '2 coins, 1 tool', not {shown(typed)}.")
    return goods
