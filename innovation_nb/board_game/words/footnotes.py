"""Which of our rulings an event rests on, told from the state just after it. No rule reads this.

Each function returns a ruling's name, or "". Those for single tiles are in tiles/footnotes.py.
"""

from collections.abc import Callable
from typing import Final

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import tiles_on_the_map
from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    DISCIPLINES,
    INCOME,
    START,
    TIME_TRAVEL_TILES,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    bridges_of_city,
    final_shipping_value,
    leap_targets,
    power_value,
    reach_from,
    shipping_value,
    territory,
)
from innovation_nb.board_game.rules.scoring import TIME_TRAVEL_PENALTY
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles.footnotes import BY_TILE, has_just_taken
from innovation_nb.board_game.words import rulebook
from innovation_nb.board_game.words.rulings import RULINGS
from innovation_nb.core.events import NOBODY, Event
from innovation_nb.core.rules import Rule


def footnote(game: BoardState, event: Event) -> Rule | None:
    if event.seat == NOBODY:
        return None
    you, rule = game.players[event.seat], event.rule
    by_kind = _BY_KIND.get(event.kind)
    name = "" if by_kind is None else by_kind(you, event)
    if not name and isinstance(rule, Tile) and rule.key in BY_TILE:
        name = BY_TILE[rule.key](you, event)
    if not name or (name in switches.AGAINST and game.plays_by(switches.AGAINST[name])):
        return None
    return RULINGS[name]


def _goods(you: Player, event: Event) -> str:
    game, item = you.game, event.item
    if item == "steps":
        level = you.levels[DISCIPLINES.index(event.target)]
        is_race = level == (12 if event.kind == "gain" else 11)
        return "Order of income" if is_race and game.phase == INCOME else ""
    if item == "time travel tiles":
        return "Lost tile"
    if item == "keys" and event.kind == "gain" and event.parent and event.parent.kind == "city":
        return "Key for the unlock marker" if game.chosen.item.expansion else ""
    return "The scholar's arrival" if event.rule is rulebook.TIME_TRAVEL else ""


def _payment(you: Player, event: Event) -> str:
    unlocked = you.game.unlocked
    if unlocked is not None and event.rule is unlocked and event.item in unlocked.cost:
        return "Paying again"
    if event.rule is rulebook.TIME_TRAVEL_PENALTY:
        is_cut = -event.amount < TIME_TRAVEL_PENALTY * you.time_travel.bit_count()
        return "Penalty last" if is_cut else ""
    return ""


def _use(you: Player, event: Event) -> str:
    if you.game.unlocked is not event.rule:
        return ""
    return "Time to unlock" if you.game.second_action else "Paying again"


def _may_be_open(you: Player) -> bool:
    return bool(you.time_travel or you.change("shipping"))


def _work_on_field(you: Player, event: Event) -> str:
    game, asked = you.game, you.game.chosen_for
    is_placed = asked == "distant building" or (event.parent and event.parent.item == "place")
    if is_placed or (event.kind == "build" and event.source) or not _may_be_open(you):
        return ""
    bit, shipping = game.board.by_name[event.target].bit, shipping_value(you)
    buildings = you.buildings & ~bit
    starts = buildings | you.time_travel
    in_reach = bit & reach_from(you, starts, shipping)
    if bit & you.time_travel:
        if event.kind == "transform" and game.chosen.kind != "build":
            return "Transforming only" if game.phase == ACTIONS else "Shovels outside turns"
        return "" if in_reach else "Own field"
    if not in_reach:
        return ""
    new = game.new_time_travel
    if new and not bit & reach_from(you, starts & ~new, shipping):
        return "Not in the same turn"
    is_no_action = asked in ("bonus shovels", "neutral building", "free workshop")
    if is_no_action and not bit & reach_from(you, buildings, shipping):
        return "Reach for everything"
    lasting = sum([tile.changes.get("shipping", 0) for tile in you.tiles("competency")])
    is_open = lasting and (shipping > 3 or shipping > you.shipping + lasting)
    is_needed = is_open and not bit & reach_from(you, starts, shipping - 1)
    return "Shipping competency" if is_needed else ""


def _leap(you: Player, event: Event) -> str:
    leaps, bit = you.tableau.leaps, you.game.board.by_name[event.target].bit
    leap = next(each for each in leaps if each.name == event.item)
    tiles_matter = not bit & leap_targets(you, leap, you.buildings)
    if tiles_matter or bit & reach_from(you, you.time_travel, 0):
        return "Tunnel from a tile"
    return "Tunnel or flight" if len(leaps) > 1 else ""


def _time_travel(you: Player, event: Event) -> str:
    bit, rule = you.game.board.by_name[event.target].bit, event.rule
    if tiles_on_the_map(you) > TIME_TRAVEL_TILES:
        return "No limit"
    if not bit & reach_from(you, (you.buildings | you.time_travel) & ~bit, you.shipping):
        return "Reach for a tile"
    is_chosen = isinstance(rule, Tile) and (rule.only_places or rule.key in BY_TILE)
    return "" if is_chosen else "No declining"


def _redeem(you: Player, event: Event) -> str:
    return "What redeems" if you.game.chosen_for in ("free workshop", "distant building") else ""


def _bridge(you: Player, event: Event) -> str:
    spot = you.game.board.spots[event.target]
    beside = spot.first.neighbours & spot.second.neighbours
    crosses = any(beside & other.ends and not spot.ends & other.ends for other in you.game.bridged)
    return "Crossing bridges" if crosses else ""


def _city(you: Player, event: Event) -> str:
    group = sum([you.game.board.by_name[name].bit for name in event.item])
    if not (you.change("bridge value") and bridges_of_city(you, group)):
        return ""
    if you.change("city value") or you.change("river cities"):
        return "Ponte Vecchio and palaces"
    tile = next(tile for tile in you.tableau.tiles if "bridge value" in tile.changes)
    return "Ponte Vecchio founds" if has_just_taken(you, tile.key) else "A city's bridges"


def _offer(you: Player, event: Event) -> str:
    game = you.game
    field = game.board.by_name[event.target]
    now = power_value(you, game.links[field.index])
    matters = any(at is not field or (to is you and value != now) for to, at, value in game.offers)
    return "Time of offers" if matters else ""


def _take(you: Player, event: Event) -> str:
    tile = you.game.rules.tiles[event.item]
    is_new = tile.kind == "competency" and tile.expansion
    return "Starting competency" if is_new and you.game.phase == START else ""


def _scoring(you: Player, event: Event) -> str:
    if event.item == "resources":  # what is left uncounted
        return "Whose scholar" if you.time_travel else "Keeping unlocks" if you.unlocks else ""
    if event.item != "territory":
        return ""
    if territory(you, 0, final_shipping_value(you)).bit_count() < event.amount:
        return "Territory links"
    is_smaller = territory(you, you.time_travel, you.shipping).bit_count() < event.amount
    return "Shipping competency" if is_smaller else ""


_BY_KIND: Final[dict[str, Callable[[Player, Event], str]]] = {
    "gain": _goods,
    "forfeit": _goods,
    "lose": _payment,
    "use": _use,
    "transform": _work_on_field,
    "build": _work_on_field,
    "leap": _leap,
    "time travel": _time_travel,
    "redeem": _redeem,
    "bridge": _bridge,
    "city": _city,
    "accept": _offer,
    "decline": _offer,
    "take": _take,
    "scoring": _scoring,
    "order": lambda you, event: "Order of effects",
    "open": lambda you, event: "Unused unlock",
    "unlock": lambda you, event: "Whose space" if you.game.chosen.item.is_general else "",
    "action": lambda you, e: "Psychics pass" if e.item == "pass" and you.game.second_action else "",
}
