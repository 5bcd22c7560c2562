"""Shovels: Transform and Build, tunnel and flight, and the fields of neutral buildings."""

from typing import Final

from innovation_nb.board_game.rules import moments, switches
from innovation_nb.board_game.rules.building import build, pick
from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    COIN_PRICES,
    NEUTRAL_NAMES,
    TOOL_PRICES,
    WORKSHOP,
    Goods,
)
from innovation_nb.board_game.rules.holdings import EMPTY
from innovation_nb.board_game.rules.map import LANDSCAPES, SHOVELS, WAYS, Field
from innovation_nb.board_game.rules.moves import SKIP
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import anchors, leap_targets, open_fields
from innovation_nb.board_game.rules.tile import Leap
from innovation_nb.core.moves import Move

WORKSHOP_TOOLS: Final = TOOL_PRICES[WORKSHOP]
WORKSHOP_COINS: Final = COIN_PRICES[WORKSHOP]
_MOST_TOOLS: Final = 3 * 3 + WORKSHOP_TOOLS
_NO_WORK: Final = bytes(4)  # as `Work.counts`
_BUILD: Final = 0  # in place of a number of shovels


class Work:
    """What a player can afford on a field, by the number of shovels that it is away from home."""

    def __init__(self, choices: list[list[int]]) -> None:
        self.choices = choices  # each the shovels to use, or _BUILD
        self.counts = bytes([len(each) for each in choices])

    def moves(self, you: Player, fields: list[Field]) -> list[Move]:
        options, terrain, ways = [], you.game.terrain, WAYS[you.home]
        for field in fields:
            way = ways[terrain[field.index]]
            for shovels in self.choices[len(way)]:
                options.append(_work_move(field, way, shovels))
        return options

    def count(self, you: Player, fields: list[Field]) -> int:
        """The length of `moves`."""
        count, counts, terrain, shovels = 0, self.counts, you.game.terrain, SHOVELS[you.home]
        for field in fields:
            count += counts[shovels[terrain[field.index]]]
        return count

    def move_at(self, you: Player, fields: list[Field], place: int) -> Move:
        """One of `moves`."""
        counts, terrain, shovels = self.counts, you.game.terrain, SHOVELS[you.home]
        for field in fields:
            landscape = terrain[field.index]
            needed = shovels[landscape]
            if place < counts[needed]:
                return _work_move(field, WAYS[you.home][landscape], self.choices[needed][place])
            place -= counts[needed]
        raise IndexError(place)


def _work_move(field: Field, way: list[int], shovels: int) -> Move:
    return field.build_move if shovels == _BUILD else field.work_moves[way[shovels - 1]]


_work_by_case: Final[list[Work | None]] = [None] * (1 << 12)  # see `affordable_work`


def shovels_to_home(you: Player, field: Field) -> int:
    return SHOVELS[you.home][you.game.terrain[field.index]]


def _shovels(you: Player, field: Field, landscape: int) -> int:
    """To another landscape on the field's way to home."""
    return WAYS[you.home][you.game.terrain[field.index]].index(landscape) + 1


def tools_per_shovel(you: Player) -> int:
    return 3 - you.transformation


def kept_from_shovels(you: Player) -> int:
    """The own tiles' fields, if a switch forbids transforming them without building."""
    in_turn = you.game.phase == ACTIONS
    switch = switches.TILE_FIELD_NEEDS_BUILDING if in_turn else switches.NO_BONUS_SHOVELS_ON_TILES
    return you.time_travel if you.game.plays_by(switch) else 0


def work_price(you: Player, shovels: int, free: int, builds: bool) -> Goods:
    """What must be in hand to use this many shovels, and perhaps to build a workshop then."""
    tools = max(0, shovels - free) * tools_per_shovel(you)
    if not builds:
        return {"tools": tools, "coins": 0}
    coins = max(0, WORKSHOP_COINS - shovels * you.tableau.shovel_coins)
    return {"tools": tools + WORKSHOP_TOOLS, "coins": coins}


def may_stop(shovels: int, needed: int, free: int) -> bool:
    """Free shovels may be topped up only to finish the field."""
    return not free or shovels <= free or shovels == needed


def affordable_work(you: Player, free: int, tools: int, may_build: bool) -> Work:
    may_build = may_build and you.display[WORKSHOP] > 0
    # Players who agree in these numbers have the same choices. More than the caps buys nothing.
    case = min(tools, _MOST_TOOLS) << 5 | min(free, 3) << 3 | you.transformation << 1 | may_build
    if you.coins < WORKSHOP_COINS:
        earned = min(you.tableau.shovel_coins, WORKSHOP_COINS)
        case |= (1 + you.coins + WORKSHOP_COINS * earned) << 9
    known = _work_by_case[case]
    if known is None:
        known = Work([_work_on(you, needed, free, tools, may_build) for needed in range(4)])
        _work_by_case[case] = known
    return known


def _work_on(you: Player, needed: int, free: int, tools: int, may_build: bool) -> list[int]:
    price = work_price(you, needed, free, True)
    work = [_BUILD] if may_build and price["tools"] <= tools and price["coins"] <= you.coins else []
    for shovels in range(1, needed + 1):
        is_paid = work_price(you, shovels, free, False)["tools"] <= tools
        if is_paid and may_stop(shovels, needed, free):
            work.append(shovels)
    return work


def field_moves(
    you: Player, fields: list[Field], free: int, tools: int, may_build: bool
) -> list[Move]:
    """What can be done on these fields with `free` shovels and `tools` to spend."""
    options = affordable_work(you, free, tools, may_build).moves(you, fields)
    if you.time_travel and (kept := kept_from_shovels(you)):
        return [move for move in options if move.kind == "build" or not move.item.bit & kept]
    return options


def leap_moves(you: Player, free: int, tools: int, may_build: bool) -> list[Move]:
    """The ways to tunnel or fly to a field on which something can be done."""
    options = []
    for leap in you.tableau.leaps:
        left = max(0, tools - 1) if leap.price == "tools" else tools
        counts = affordable_work(you, free, left, may_build).counts
        if counts == _NO_WORK:
            continue
        for field in _leap_fields(you, leap):
            if counts[shovels_to_home(you, field)]:
                options.append(_leap_move(field, leap))
    return options


def transform_moves(you: Player, free: int, may_buy: bool, may_build: bool) -> list[Move]:
    """The ways to begin on a field within reach, or to tunnel or fly to one."""
    tools = you.tools if may_buy else 0
    options = field_moves(you, open_fields(you), free, tools, may_build)
    return options + leap_moves(you, free, tools, may_build) if you.tableau.leaps else options


def can_transform_or_build(you: Player, free: int) -> bool:
    work = affordable_work(you, free, you.tools, True)
    if not you.time_travel and work.count(you, open_fields(you)):
        return True
    return bool(transform_moves(you, free, True, True))


def _leap_fields(you: Player, leap: Leap) -> list[Field]:
    if you.has(leap.price) <= (you.game.late_scholars if leap.price == "scholars" else 0):
        return []
    return you.game.board.among(leap_targets(you, leap, anchors(you)))


def _leap_move(field: Field, leap: Leap) -> Move:
    return field.move(leap.pattern, "leap")


def _leap(you: Player, move: Move) -> None:
    game, field, outer = you.game, move.item, you.game.rule
    leap = next(each for each in you.tableau.leaps if _leap_move(field, each) is move)
    game.rule = next(tile for tile in you.tableau.tiles if tile.leap is leap)
    game.note("leap", you.seat, leap.name, 0, "", field.name)
    you.pay(leap.price)
    game.rule = outer
    you.trigger(moments.BY_NAME[leap.name], field)


def _arrive(you: Player, move: Move, free: int, may_buy: bool, may_build: bool) -> Move:
    """After a tunnel or flight, the choice of what to do there; any other move as it is."""
    if move.kind != "leap":
        return move
    _leap(you, move)
    field: Field = move.item
    options = field_moves(you, [field], free, you.tools if may_buy else 0, may_build)
    return you.ask(options, f"Transform or build on {field.name}.", "arrival")


def transform(you: Player, field: Field, landscape: int, free: int) -> int:
    """Transform a field, buying the shovels that are not free. Return the free ones left."""
    game = you.game
    before = game.terrain[field.index]
    if before == landscape:
        return free
    shovels = _shovels(you, field, landscape)
    you.pay("tools", (shovels - free) * tools_per_shovel(you))
    game.set_landscape(field, landscape)
    if game.events is not None:
        after, name = LANDSCAPES[landscape], field.name
        game.note("transform", you.seat, after, shovels, LANDSCAPES[before], name)
    you.trigger(moments.SHOVEL, shovels, shovels)
    return max(0, free - shovels)


def work_on_field(you: Player, move: Move, free: int) -> None:
    """Carry out a Transform and Build that begins with this move."""
    move = _arrive(you, move, free, True, True)
    field: Field = move.item
    builds = move.kind == "build"
    landscape = you.home if builds else move.number
    apart = free > 0 and you.game.plays_by(switches.DIG_AND_BUILD_APART)
    may_spill = landscape == you.home and (apart or shovels_to_home(you, field) > 0)
    sites: list[Field] = EMPTY if builds else _late_sites(you, field, landscape, free, apart)
    free = transform(you, field, landscape, free)
    if builds:
        _pay_for_workshop(you)
    if may_spill:
        free = _use_spare_shovels(you, free)
    if free:
        you.game.note("forfeit", you.seat, "shovels", free)
    if builds:
        build(you, field, WORKSHOP, "paid")
    elif sites and _can_afford_workshop(you):
        options = [*[site.build_move for site in sites], SKIP]
        move = you.ask(options, "Build a workshop now?", "late workshop")
        if move is not SKIP:
            _pay_for_workshop(you)
            build(you, move.item, WORKSHOP, "paid")


def _late_sites(you: Player, field: Field, landscape: int, free: int, apart: bool) -> list[Field]:
    """Where a workshop may yet go, if the shovels bring in its price."""
    sites = []
    if landscape == you.home and field.build_move not in field_moves(
        you, [field], free, you.tools, True
    ):
        sites.append(field)
    if apart and not _can_afford_workshop(you) and _shovels(you, field, landscape) <= free:
        sites += [each for each in open_fields(you) if not shovels_to_home(you, each)]
    return sites


def _can_afford_workshop(you: Player) -> bool:
    return you.on_display(WORKSHOP) > 0 and you.can_pay(work_price(you, 0, 0, True))


def _pay_for_workshop(you: Player) -> None:
    you.pay("tools", WORKSHOP_TOOLS)
    you.pay("coins", WORKSHOP_COINS)


def _prompt(you: Player, text: str, free: int) -> str:
    you.game.free_shovels = free
    return f"{text} with {free} free {'shovel' if free == 1 else 'shovels'}."


def _use_spare_shovels(you: Player, free: int) -> int:
    """Return those left over."""
    while free:
        options = transform_moves(you, free, False, False)
        move = you.ask(
            [*options, SKIP], _prompt(you, "Transform another field", free), "spare shovels"
        )
        if move is SKIP:
            break
        move = _arrive(you, move, free, False, False)
        free = transform(you, move.item, move.number, free)
        if move.number != you.home:
            break
    return free


def transform_and_build(you: Player, free: int, optional: bool) -> None:
    options = transform_moves(you, free, True, True)
    prompt = _prompt(you, "Transform and Build", free)
    move = you.ask(
        [*options, SKIP] if optional or not options else options, prompt, "transform and build"
    )
    if move is SKIP:
        you.game.note("forfeit", you.seat, "shovels", free)
    else:
        work_on_field(you, move, free)


def transform_and_build_for_free(you: Player, free: int) -> None:
    """A Transform and Build whose workshop is free, and may go on any home field within reach."""
    game, terrain = you.game, you.game.terrain
    options = transform_moves(you, free, True, False)
    fields, kept = open_fields(you), kept_from_shovels(you)
    if you.on_display(WORKSHOP):  # a kept field may be transformed for this workshop
        most = free + you.tools // tools_per_shovel(you)
        sites = [f for f in fields if f.bit & kept and 0 < shovels_to_home(you, f) <= most]
        options += [field.work_moves[you.home] for field in sites]
    prompt = _prompt(you, "Transform a field", free)
    if move := pick(you, options, True, prompt, "shovels", "transform"):
        move = _arrive(you, move, free, True, False)
        transform(you, move.item, move.number, free)
        if move.item.bit & kept:
            build(you, move.item, WORKSHOP, "free")
            return
        fields, terrain = [*fields, move.item], game.terrain
    if not you.on_display(WORKSHOP):
        return
    homes = {field: 0 for field in fields if terrain[field.index] == you.home}
    options = [field.build_move for field in homes]
    for leap in you.tableau.leaps:
        for field in _leap_fields(you, leap):
            if terrain[field.index] == you.home and not (move and field is move.item):
                options.append(_leap_move(field, leap))
    answer = you.ask([*options, SKIP], "Build a workshop, for free.", "free workshop")
    if answer is not SKIP:
        if answer.kind == "leap":
            _leap(you, answer)
        build(you, answer.item, WORKSHOP, "free")


def dig(you: Player, free: int) -> None:
    """Use shovels outside Phase II: split at will, none bought, and no workshop."""
    while free:
        options = field_moves(you, open_fields(you), free, 0, False)
        move = you.ask([*options, SKIP], _prompt(you, "Transform a field", free), "bonus shovels")
        if move is SKIP:
            you.game.note("forfeit", you.seat, "shovels", free)
            return
        free = transform(you, move.item, move.number, free)


def neutral_moves(you: Player, kind: int) -> list[Move]:
    pattern, most = f"build {NEUTRAL_NAMES[kind]} on {{}}", you.tools // tools_per_shovel(you)
    fields = [field for field in open_fields(you) if shovels_to_home(you, field) <= most]
    return [field.move(pattern, "build", kind) for field in fields]


def place_neutral(you: Player, kind: int) -> None:
    name = NEUTRAL_NAMES[kind]
    if move := pick(
        you, neutral_moves(you, kind), False, f"Place the {name}.", name, "neutral building"
    ):
        transform(you, move.item, you.home, 0)
        build(you, move.item, kind, "neutral")
