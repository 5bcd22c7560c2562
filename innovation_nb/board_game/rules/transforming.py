"""Shovels: Transform and Build, tunnel and flight, and the fields of neutral buildings."""

from __future__ import annotations

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.building import build, pick
from innovation_nb.board_game.rules.constants import ACTIONS, NEUTRAL_NAMES, WORKSHOP
from innovation_nb.board_game.rules.map import LANDSCAPES, WAYS, Field
from innovation_nb.board_game.rules.moves import SKIP
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    leap_targets,
    open_fields,
)
from innovation_nb.board_game.rules.tile import Leap
from innovation_nb.core.moves import Move


def shovels_to_home(you: Player, field: Field) -> int:
    return len(WAYS[you.home][you.game.terrain[field.index]])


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


def field_moves(
    you: Player, fields: list[Field], free: int, tools: int, may_build: bool
) -> list[Move]:
    """What can be done on these fields with `free` shovels and `tools` to spend."""
    options = []
    ways, terrain, rate = WAYS[you.home], you.game.terrain, 3 - you.transformation
    part_way = free or tools // rate
    coins, shovel_coins = you.coins, you.tableau.shovel_coins
    may_build = may_build and you.on_display(WORKSHOP) > 0
    kept = kept_from_shovels(you) if you.time_travel else 0
    for field in fields:
        way = ways[terrain[field.index]]
        needed = len(way)
        price = (needed - free) * rate if needed > free else 0
        if may_build and price < tools and coins + needed * shovel_coins >= 2:
            options.append(field.build_move)
        if part_way and not (kept and kept & field.bit):
            for landscape in way[:part_way]:
                options.append(field.transform_moves[landscape])
            if needed > part_way and price <= tools:
                options.append(field.transform_moves[you.home])
    return options


def transform_moves(you: Player, free: int, may_buy: bool, may_build: bool) -> list[Move]:
    """The ways to begin on a field within reach, or to tunnel or fly to one."""
    tools = you.tools if may_buy else 0
    options = field_moves(you, open_fields(you), free, tools, may_build)
    for number, leap in enumerate(you.tableau.leaps):
        if _can_leap(you, leap):
            left = max(0, tools - 1) if leap.price == "tools" else tools
            targets = leap_targets(you, leap, you.buildings | you.time_travel)
            fields = you.game.board.among(targets)
            usable = {move.item: 0 for move in field_moves(you, fields, free, left, may_build)}
            options += [_leap_move(you, field, number) for field in usable]
    return options


def _can_leap(you: Player, leap: Leap) -> bool:
    return you.has(leap.price) > (you.game.late_scholars if leap.price == "scholars" else 0)


def _leap_move(you: Player, field: Field, number: int) -> Move:
    return field.move(you.tableau.leaps[number].pattern, "leap")


def _leap(you: Player, move: Move) -> None:
    game, field, leaps = you.game, move.item, you.tableau.leaps
    leap = next(each for n, each in enumerate(leaps) if _leap_move(you, field, n) is move)
    outer = game.rule
    game.rule = next(tile for tile in you.tableau.tiles if tile.leap is leap)
    game.note("leap", you.seat, leap.name, 0, "", field.name)
    you.pay(leap.price)
    game.rule = outer
    you.trigger(leap.name, field)


def _arrive(you: Player, move: Move, free: int, may_buy: bool, may_build: bool) -> Move:
    """After a tunnel or flight, the choice of what to do there; any other move as it is."""
    if move.kind != "leap":
        return move
    _leap(you, move)
    options = field_moves(you, [move.item], free, you.tools if may_buy else 0, may_build)
    return you.ask(options, f"Transform or build on {move.item.name}.", "arrival")


def transform(you: Player, field: Field, landscape: int, free: int) -> int:
    """Transform a field, buying the shovels that are not free. Return the free ones left."""
    game = you.game
    before = game.terrain[field.index]
    if before == landscape:
        return free
    shovels = _shovels(you, field, landscape)
    you.pay("tools", (shovels - free) * tools_per_shovel(you))
    game.terrain = game.terrain.copy()
    game.terrain[field.index] = landscape
    if game.events is not None:
        after, name = LANDSCAPES[landscape], field.name
        game.note("transform", you.seat, after, shovels, LANDSCAPES[before], name)
    you.trigger("shovel", shovels, shovels)
    return max(0, free - shovels)


def _can_afford_workshop(you: Player) -> bool:
    return you.tools >= 1 and you.coins >= 2 and you.on_display(WORKSHOP) > 0


def work_on_field(you: Player, move: Move, free: int) -> None:
    """Carry out a Transform and Build that begins with this move."""
    move = _arrive(you, move, free, True, True)
    field: Field = move.item
    builds = move.kind == "build"
    landscape = you.home if builds else move.number
    was_offered = builds or field.build_move in field_moves(you, [field], free, you.tools, True)
    apart = free > 0 and you.game.plays_by(switches.DIG_AND_BUILD_APART)
    may_spill = landscape == you.home and (apart or shovels_to_home(you, field) > 0)
    # Where a workshop may yet go if the shovels bring in its price.
    sites = [] if was_offered or landscape != you.home else [field]
    if (
        apart
        and not (builds or _can_afford_workshop(you))
        and _shovels(you, field, landscape) <= free
    ):
        sites += [each for each in open_fields(you) if not shovels_to_home(you, each)]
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


def _pay_for_workshop(you: Player) -> None:
    you.pay("tools", 1)
    you.pay("coins", 2)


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
        options += [field.transform_moves[you.home] for field in sites]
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
    for number, leap in enumerate(you.tableau.leaps):
        targets = leap_targets(you, leap, you.buildings | you.time_travel)
        for field in game.board.among(targets if _can_leap(you, leap) else 0):
            if terrain[field.index] == you.home and not (move and field is move.item):
                options.append(_leap_move(you, field, number))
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
