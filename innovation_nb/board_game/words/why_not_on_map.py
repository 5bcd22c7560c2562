"""Why a move on the map is illegal: the rule, with the numbers."""

from innovation_nb.board_game.rules import cities, constants
from innovation_nb.board_game.rules.actions import upgrade_price
from innovation_nb.board_game.rules.building import (
    building_name,
    kind_at,
    spare_bridges,
)
from innovation_nb.board_game.rules.constants import BUILDINGS, PIECES, SCHOOL, WORKSHOP, Goods
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import LANDSCAPES, WAYS, Field, Spot
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    groups,
    leap_targets,
    open_fields,
    reach_from,
    shipping_value,
)
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Leap
from innovation_nb.board_game.rules.transforming import (
    kept_from_shovels,
    may_stop,
    shovels_to_home,
    tools_per_shovel,
    work_price,
)
from innovation_nb.core.moves import Question
from innovation_nb.core.text import counted, listed


def short_of(you: Player, deed: str, price: Goods, detail: str = "") -> str | None:
    lacking = [
        f"{you.has(item)} power in bowl III" if item == "power" else _having(item, you.has(item))
        for item, amount in price.items()
        if you.has(item) < amount
    ]
    if not lacking:
        return None
    cost = listed([in_words({item: amount}) for item, amount in price.items() if amount])
    return (
        f"{you.name} cannot {deed}: that costs {cost}{detail}, and {you.name} has "
        f"{listed(lacking)}."
    )


def _having(item: str, amount: int) -> str:
    return in_words({item: amount}) or f"0 {item}"


def field_in_choice(
    you: Player, words: list[str], fields: list[Field], question: Question
) -> str | None:
    """Why these fields do not answer a question in set-up or in mid-action."""
    field = fields[0]
    match question.kind:
        case "starting building" | "distant building":
            return _unavailable(you, field) or _not_home(you, field) or _own_tile(you, field)
        case "free workshop":
            return _unavailable(you, field) or _not_home(you, field) or _out_of_reach(you, field)
        case "bridge":
            return _bridge(you, fields)
        case "free guild" | "exchange":
            return _not_own(you, field, SCHOOL if question.kind == "exchange" else WORKSHOP)
        case "time travel":
            return _own_tile(you, field) or _unavailable(you, field) or _out_of_reach(you, field)
        case "neutral building":
            price = work_price(you, shovels_to_home(you, field), 0, False)
            reason = _unavailable(you, field) or _out_of_reach(you, field)
            return reason or short_of(you, f"transform {field.name}", price)
        case "late workshop":
            return (
                f"The workshop belongs on the field transformed first: {question.moves[0].text!r}."
            )
        case "transform" | "spare shovels" | "bonus shovels" if words[0] == "build":
            return f'No workshop can be built in answer to "{question}".'
        case "transform and build" | "transform" | "spare shovels" | "bonus shovels" as kind:
            return _work(you, words, field, you.game.free_shovels, kind.startswith("transform"))
    return None


def _own_tile(you: Player, field: Field) -> str | None:
    return (
        f"{field.name} already holds a time travel tile." if field.bit & you.time_travel else None
    )


def _unavailable(you: Player, field: Field) -> str | None:
    if field.is_river:
        return f"{field.name} is a river field, which is never transformed or built on."
    for other in you.game.players:
        if other.buildings & field.bit:
            return f"{field.name} already holds {other.name}'s {building_name(other, field)}."
        if other.time_travel & field.bit and other is not you:
            return f"{field.name} holds {other.name}'s time travel tile, which keeps others off it."
    if field.bit & you.game.new_time_travel:
        return (
            f"The time travel tile on {field.name} is new: its field waits for a later turn (our "
            "ruling O18)."
        )
    return None


def _not_home(you: Player, field: Field) -> str | None:
    landscape = you.game.terrain[field.index]
    if landscape == you.home:
        return None
    return (
        f"{field.name} is {LANDSCAPES[landscape]}, and this building needs {you.name}'s home "
        f"landscape, {LANDSCAPES[you.home]}."
    )


def _out_of_reach(you: Player, field: Field) -> str | None:
    if field in open_fields(you):
        return None
    starts = you.buildings | you.time_travel
    needed = [value for value in range(1, 30) if reach_from(you, starts, value) & field.bit]
    text = (
        f"{field.name} is out of reach: it is adjacent to no building or time travel tile of "
        f"{you.name}"
    )
    if not you.game.rules.future_and_past:
        text = text.replace(" or time travel tile", "")
    if needed:
        text += f", and would take shipping {needed[0]} where {you.name} has {shipping_value(you)}."
    else:
        text += ", and no river leads there."
    hints = [leap.pattern.format(field.name) for leap in you.tableau.leaps]
    return text + (
        f" To skip fields, try {listed([repr(h) for h in hints], 'or')}." if hints else ""
    )


def field_in_turn(you: Player, words: list[str], fields: list[Field]) -> str | None:
    field = fields[0]
    if "bridge" in words:
        return _bridge(you, fields) or (
            "A bridge comes from an action, such as 'use power action: bridge'. Take that first."
        )
    if "travel" in words:
        return (
            "A time travel tile comes from a round bonus or a competency. Use or take that first."
        )
    if "annex" in words:
        if not you.spare_annexes:
            return f"{you.name} has no annex to place."
        return _not_own(you, field, -1) or f"The building on {field.name} already has an annex."
    named = [BUILDINGS.index(word) for word in words if word in BUILDINGS]
    if words[0] == "upgrade" or (named and named[-1] != WORKSHOP):
        return _upgrade(you, field, named[-1] if named else -1, words[0])
    return _work(you, words, field, 0, True)


def _work(you: Player, words: list[str], field: Field, free: int, may_buy: bool) -> str | None:
    verb = words[0]
    if reason := _unavailable(you, field):
        return reason
    leap = next((each for each in you.tableau.leaps if each.pattern.startswith(verb)), None)
    if verb in ("tunnel", "fly"):
        if leap is None:
            owners = [t for t in you.game.rules.tiles.values() if t.leap and verb in t.leap.pattern]
            return f"{you.name} cannot {verb}: that takes {listed([t.name for t in owners], 'or')}."
        if reason := _no_leap(you, leap, field):
            return reason
    elif reason := _out_of_reach(you, field):
        return reason
    start = you.game.terrain[field.index]
    way = [LANDSCAPES[landscape] for landscape in WAYS[you.home][start]]
    goal = next((word for word in words if word in LANDSCAPES), None)
    builds = "build" in words or (verb != "transform" and not way)
    if not builds and not way:
        return f"{field.name} already is {you.name}'s home landscape, {LANDSCAPES[start]}."
    if goal is not None and way and goal not in way:
        return (
            f"{you.name} transforms towards {way[-1]} by the shorter way, so {field.name} can go "
            f"from {LANDSCAPES[start]} only to {listed(way, 'or')}."
        )
    if builds and not you.on_display(WORKSHOP):
        return f"All {PIECES[WORKSHOP]} of {you.name}'s workshops are on the board."
    shovels = len(way) if builds else way.index(goal) + 1 if goal else 1
    if not builds and field.bit & kept_from_shovels(you):
        return f"{field.name} holds a time travel tile, so this game's switches forbid that."
    if not may_stop(shovels, len(way), free) or (shovels > free and not may_buy):
        rule = "can be bought only to finish the field" if may_buy else "cannot be bought for it"
        return f"That takes {shovels} shovels and {you.name} has {free} free. More {rule}."
    price = work_price(you, shovels, free, builds)
    if leap is not None:
        price[leap.price] = price.get(leap.price, 0) + 1
    bought = f"{counted(shovels - free, 'shovel')} at {counted(tools_per_shovel(you), 'tool')}"
    detail = f" ({bought}{', and the workshop' * builds})" if shovels > free else ""
    deed = {"build": "build on", "transform": "transform"}.get(verb, f"{verb} to")
    return short_of(you, f"{deed} {field.name}", price, detail)


def _no_leap(you: Player, leap: Leap, field: Field) -> str | None:
    starts = you.buildings | you.time_travel
    if field.bit & leap_targets(you, leap, starts):
        return None
    distance = min((field.distance(each) for each in you.game.board.among(starts)), default=99)
    if distance <= leap.distance:
        return f"{field.name} is adjacent to {you.name} already, so nothing can be skipped."
    return (
        f"{field.name} is {distance} fields from {you.name}'s nearest building, and a "
        f"{leap.name} goes {leap.distance}."
    )


def _not_own(you: Player, field: Field, kind: int) -> str | None:
    if not you.buildings & field.bit:
        return f"{you.name} has no building on {field.name}."
    if kind >= 0 and you.neutral & field.bit:
        return f"The {building_name(you, field)} on {field.name} is never upgraded or exchanged."
    if kind >= 0 and kind_at(you, field) != kind:
        return (
            f"That takes a {BUILDINGS[kind]}, and {field.name} holds a {building_name(you, field)}."
        )
    return None


def _upgrade(you: Player, field: Field, kind: int, verb: str) -> str | None:
    if not you.buildings & field.bit and verb != "upgrade":
        return f"A new building is a workshop: 'build {field.name}'. The others come from upgrades."
    if reason := _not_own(you, field, kind_at(you, field)):
        return reason
    old = kind_at(you, field)
    successors = [new for new, source in enumerate(constants.UPGRADED_FROM) if source == old]
    if not successors:
        return f"A {BUILDINGS[old]} cannot be upgraded."
    if kind >= 0 and kind not in successors:
        names = listed([f"a {BUILDINGS[new]}" for new in successors], "or")
        return f"The {BUILDINGS[old]} on {field.name} can become only {names}."
    kind = successors[0] if kind < 0 else kind
    if not you.on_display(kind):
        return (
            f"{you.name} has no {BUILDINGS[kind]} left on the display: {PIECES[kind]} of "
            f"{PIECES[kind]} are built."
        )
    price = upgrade_price(you, field, kind)
    is_dear = kind == constants.GUILD and price["coins"] > constants.CHEAP_GUILD_COINS
    detail = f" ({constants.CHEAP_GUILD_COINS} coins only next to another player's building)"
    text = field.upgrade_moves[kind].text
    return short_of(you, text, price, detail * is_dear) or f"That is an upgrade: play {text!r}."


def _bridge(you: Player, fields: list[Field]) -> str | None:
    game = you.game
    name = "-".join(field.name for field in sorted(fields, key=lambda field: field.index))
    spot = game.board.spots.get(name)
    offered = game.asked is not None and any(move.item is spot for move in game.asked.moves)
    if spot is None:
        return f"{name} is not a bridge spot."
    if spot in game.bridged:
        return f"{name} already has a bridge."
    if not spot.ends & (you.buildings | you.time_travel):
        return f"{you.name} has no building at either end of {name}."
    if spot.is_over_land and not offered:
        return over_land(game, spot)
    return out_of_bridges(you)


def over_land(game: BoardState, spot: Spot) -> str:
    builders = listed([tile.name for tile in game.rules.tiles.values() if tile.repeatable], "or")
    return f"{spot.name} lies over land, where only the {builders} build, with their own action."


def out_of_bridges(you: Player) -> str | None:
    if spare_bridges(you):
        return None
    return f"All {constants.BRIDGES} of {you.name}'s bridges are built."


def found_city(you: Player, fields: list[Field]) -> str:
    if not (fields and fields[0].is_river):
        return _no_city(you, sum(field.bit for field in fields))
    river = fields[0]
    if not you.change("river cities"):
        tiles = [t.name for t in you.game.rules.tiles.values() if "river cities" in t.changes]
        return f"A city across a river takes {listed(tiles, 'or')}, which {you.name} does not have."
    if river.bit & you.river_cities:
        return f"{river.name} has served for a city already."
    return (
        f"A city across {river.name} takes a river field between two or more groups that are no "
        "cities yet, and that together meet a city's conditions."
    )


def _no_city(you: Player, named: int) -> str:
    across = [f"found city across {river.name}" for river in cities.river_city_fields(you)]
    if you.change("river cities") and across:
        return f"Name the river field: {listed([repr(text) for text in across], 'or')}."
    rule = "Founding a city is no move: it happens at once when adjacent buildings are enough."
    loose = [group for group in groups(you) if not group & you.cities]
    if named & you.cities or not loose:
        return f"{rule} {you.name} has no building {'there ' * bool(named)}that is not in a city."
    group = max(loose, key=lambda each: (bool(each & named), cities.city_value(you, each)))
    return (
        f"{rule} {you.name}'s group on {listed(you.game.board.names(group))} has power value "
        f"{cities.city_value(you, group)} of the {cities.least_value(you)} needed, and "
        f"{cities.city_size(you, group)} of {cities.least_size(you, group)} buildings."
    )
