"""A turn in Phase II: the moves that it offers, and what each does."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import TYPE_CHECKING, Final

from innovation_nb.board_game.rules import moments, moves, switches
from innovation_nb.board_game.rules.building import build, coin_price
from innovation_nb.board_game.rules.cities import check_cities, found_river_city, river_city_fields
from innovation_nb.board_game.rules.constants import (
    CHEAP_GUILD_COINS,
    COIN_PRICES,
    DISCIPLINES,
    GUILD,
    INVENTION_BOOKS,
    MOST_INVENTIONS,
    PALACE,
    ROUNDS,
    SACRIFICED_FROM,
    SHIPPING_COINS,
    TOOL_PRICES,
    TRANSFORMATION_COINS,
    UPGRADED_FROM,
    Goods,
)
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import open_fields
from innovation_nb.board_game.rules.tile import Effect, SpareBonus, Tile
from innovation_nb.board_game.rules.transforming import (
    affordable_work,
    field_moves,
    leap_moves,
    work_on_field,
)
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Rule

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState

FREE: Final = -1  # in place of a seat, on a scholar space
SPACE_STEPS: Final = [3, 2, 2, 2]
_PASS: Final = [moves.PASS]
_END_TURN: Final = [moves.END_TURN]
_SPACES: Final = len(SPACE_STEPS)
_SEND_1: Final = moves.SEND[1]
_SEND_2: Final = moves.SEND[2]
_SEND_3: Final = moves.SEND[3]
_CASES: Final = 128 * (moves.DEAREST_CONVERSION + 1)
_conversions_by_case: Final[list[list[Move] | None]] = [None] * _CASES


# What is legal.


def turn_moves(you: Player) -> list[Move]:
    work = field_moves(you, open_fields(you), 0, you.tools, True) if _may_work(you) else []
    work += _other_moves(you)
    work += conversions(you)
    return work


def random_move(you: Player, random: Callable[[], float]) -> Move:
    """Picks by place in `turn_moves`, without making the list. Not for `kept_from_shovels`."""
    work = affordable_work(you, 0, you.tools, True) if _may_work(you) else None
    on_fields = 0 if work is None else work.count(you, open_fields(you))
    others, last = _other_moves(you), conversions(you)
    count = on_fields + len(others) + len(last)
    place = floor(random() * count) if count > 1 else 0
    if work is not None and place < on_fields:
        return work.move_at(you, open_fields(you), place)
    place -= on_fields
    return others[place] if place < len(others) else last[place - len(others)]


def _may_work(you: Player) -> bool:
    return you.tools > 0 and not you.game.acted


def _other_moves(you: Player) -> list[Move]:
    """For reading only."""
    options = _END_TURN if you.game.acted else _action_moves(you)
    if you.tableau.spans_rivers:
        rivers = river_city_fields(you)
        options = options + [field.move("found city across {}", "river city") for field in rivers]
    return options


def can_sacrifice(you: Player) -> bool:
    return you.bowl_2 >= SACRIFICED_FROM


def conversions(you: Player) -> list[Move]:
    """For reading only. Players who agree in these numbers have the same choices."""
    case = min(you.bowl_3, moves.DEAREST_CONVERSION) << 7 | you.book_kinds
    if can_sacrifice(you):
        case += 64
    if you.scholars:
        case += 32
    if you.tools:
        case += 16
    known = _conversions_by_case[case]
    if known is None:
        known = [move for move in moves.CONVERSIONS if you.has(move.item[0]) >= move.item[1]]
        _conversions_by_case[case] = known = known + [moves.SACRIFICE] * can_sacrifice(you)
    return known


def has_more_to_do(you: Player) -> bool:
    """Whether anything is left to choose after the action."""
    return bool(you.tools or you.bowl_3) or len(conversions(you)) + len(_other_moves(you)) > 1


def _action_moves(you: Player) -> list[Move]:
    game, tools, books = you.game, you.tools, you.book_count
    options = leap_moves(you, 0, tools, True) if tools and you.tableau.leaps else []
    if tools >= TOOL_PRICES[GUILD] and you.coins >= CHEAP_GUILD_COINS:
        _add_upgrades(you, options)
    if you.scholars:
        _add_scholar_moves(you, options)
    if books >= INVENTION_BOOKS and may_invent_more(you):
        for tile in game.inventions:
            if tile is not None and can_invent(you, tile):
                options.append(tile.take_move)
    power = you.bowl_3 + max(0, -you.tableau.power_action_cost)  # a bound; can_use is exact
    if books or power >= game.least_power:
        for tile in game.open_actions:
            if tile.power_cost <= power and tile.book_cost <= books and can_use(you, tile):
                options.append(tile.use_move)
    for tile in you.tableau.actions:
        if tile not in you.used and can_use(you, tile):
            options.append(tile.use_move)
    if you.spare_annexes:
        for field in game.board.among(you.buildings & ~you.annexes):
            options.append(field.move("place annex on {}", "annex"))
    if you.unlocks and is_time_to_unlock(you):
        covered = game.used_actions() + you.used
        if game.plays_by(switches.UNLOCK_MUST_BE_USED):
            covered = [tile for tile in covered if can_use(you, tile)]
        options += [tile.unlock_move for tile in covered]
    if not options:
        return _PASS
    options.append(moves.PASS)
    return options


def is_time_to_unlock(you: Player) -> bool:
    return you.game.unlocked is None and not you.game.second_action


def may_invent_more(you: Player) -> bool:
    return len(you.tiles("invention")) < MOST_INVENTIONS


def upgrade_price(you: Player, field: Field, kind: int) -> Goods:
    return {"tools": TOOL_PRICES[kind], "coins": coin_price(you, field, kind)}


def _add_upgrades(you: Player, options: list[Move]) -> None:
    for kind in range(GUILD, PALACE + 1):
        if you.tools < TOOL_PRICES[kind]:
            continue
        has_enough = you.coins >= COIN_PRICES[kind]  # wherever it stands
        if not (has_enough or kind == GUILD) or not you.display[kind]:
            continue
        old = UPGRADED_FROM[kind]
        for piece in you.pieces:
            is_fit = piece.kind == old and not piece.is_neutral
            if is_fit and (has_enough or you.coins >= coin_price(you, piece.field, kind)):
                options.append(piece.field.upgrade_moves[kind])


def has_space(game: BoardState, discipline: int, steps: int) -> bool:
    """A discipline's first space is worth 3 steps. The others, worth 2, fill from the left."""
    return game.scholar_spaces[_SPACES * discipline + (0 if steps == 3 else _SPACES - 1)] == FREE


def _add_scholar_moves(you: Player, options: list[Move]) -> None:
    for discipline in range(4):
        if has_space(you.game, discipline, 3):
            options.append(_SEND_3[discipline])
        if has_space(you.game, discipline, 2):
            options.append(_SEND_2[discipline])
        options.append(_SEND_1[discipline])
    if not you.is_at_end("shipping") and you.coins >= SHIPPING_COINS:
        options.append(moves.SHIP[you.seat])
    can_pay = you.tools > 0 and you.coins >= _transformation_coins(you)
    if can_pay and not you.is_at_end("transformation"):
        options.append(moves.IMPROVE[you.seat])


def _transformation_coins(you: Player) -> int:
    return max(0, TRANSFORMATION_COINS + you.change("transformation coins"))


def advance_price(you: Player, track: str) -> Goods:
    if track == "shipping":
        return {"coins": SHIPPING_COINS, "scholars": 1}
    return {"coins": _transformation_coins(you), "tools": 1, "scholars": 1}


def invention_price(you: Player, tile: Tile) -> Goods:
    space = you.game.rules.invention_spaces[you.game.inventions.index(tile)]
    made = len(you.tiles("invention"))
    extra = made + (you.change("second invention books") if made == 1 else 0)
    price = {f"{DISCIPLINES[discipline]} books": 2 for discipline in space}
    price["books"] = max(0, INVENTION_BOOKS - 2 * len(space) + extra)
    price["coins"] = 0 if you.own(PALACE) else 5
    return price


def can_invent(you: Player, tile: Tile) -> bool:
    price = invention_price(you, tile)
    return you.can_pay(price) and you.has("books") >= sum(price.values()) - price["coins"]


def _power_price(you: Player, tile: Tile) -> int:
    change = you.tableau.power_action_cost
    if change and tile.kind == "power action":
        return max(0, tile.power_cost + change)
    return tile.power_cost


def action_price(you: Player, tile: Tile) -> Goods:
    power = _power_price(you, tile)
    return tile.price if power == tile.power_cost else {**tile.price, "power": power}


def can_take_effect(you: Player, tile: Tile) -> bool:
    if tile.only_places:
        return you.game.can_place(you, tile.only_places, tile.placed)
    return tile.condition is None or bool(you.call(tile, tile.condition))


def can_use(you: Player, tile: Tile) -> bool:
    if _power_price(you, tile) > you.bowl_3 or tile.book_cost > you.book_count:
        return False
    return (not tile.other_cost or you.can_pay(tile.other_cost)) and can_take_effect(you, tile)


# What happens.


def perform(you: Player, move: Move) -> None:
    game, kind = you.game, move.kind
    if kind == "convert":
        _convert(you, move)
    elif kind == "unlock":
        _unlock(you, move.item)
    elif kind == "river city":
        _begin(you, you.tiles("palace")[0], kind, move.item.name)
        found_river_city(you, move.item)
    else:
        game.acted = True
        if kind == "pass":
            _pass(you)
        elif kind == "build" or kind == "transform" or kind == "leap":
            field: Field = move.item
            _begin(you, rulebook.TRANSFORM_AND_BUILD, "transform and build", field.name)
            work_on_field(you, move, 0)
        elif kind == "upgrade":
            _upgrade(you, move.item, move.number)
        elif kind == "send":
            _send(you, move.number, move.item)
        elif kind == "advance":
            _advance(you, move.item)
        elif kind == "invent":
            _invent(you, move.item)
        elif kind == "annex":
            _annex(you, move.item)
        else:
            _use(you, move.item)


def _begin(you: Player, rule: Rule, action: str, target: str) -> None:
    game = you.game
    game.rule = rule
    if game.events is not None:
        game.begin("action", you.seat, action, 0, target)


def _pay(you: Player, price: Goods) -> None:
    for item, amount in price.items():
        you.pay(item, amount)


def _convert(you: Player, move: Move) -> None:
    if move is moves.SACRIFICE:
        you.bowl_2 -= SACRIFICED_FROM
        you.bowl_3 += 1
        _begin(you, rulebook.SACRIFICE, "sacrifice", "")
        you.game.note("lose", you.seat, "tokens", -1)
        return
    _begin(you, rulebook.CONVERSION, "convert", "")
    terms: tuple[str, int, str] = move.item
    paid, price, gained = terms
    you.pay(paid, price)
    you.gain(gained, 1)


def _upgrade(you: Player, field: Field, kind: int) -> None:
    _begin(you, rulebook.UPGRADE, "upgrade", field.name)
    _pay(you, upgrade_price(you, field, kind))
    build(you, field, kind, "paid")


def seat_scholar(you: Player, discipline: int, steps: int) -> None:
    game = you.game
    game.scholar_spaces = spaces = game.scholar_spaces.copy()
    spaces[spaces.index(FREE, _SPACES * discipline + SPACE_STEPS.index(steps))] = you.seat


def _send(you: Player, discipline: int, steps: int) -> None:
    name = DISCIPLINES[discipline]
    _begin(you, rulebook.SEND, "send", name)
    if steps == 1:
        you.pay("scholars")
    else:
        you.scholars -= 1
        seat_scholar(you, discipline, steps)
        you.game.note("send", you.seat, None, steps, "", name)
        you.game.note("lose", you.seat, "scholars", -1)
    you.step(discipline, steps)
    you.trigger(moments.SCHOLAR, name)


def _advance(you: Player, track: str) -> None:
    rule = rulebook.SHIPPING if track == "shipping" else rulebook.TRANSFORMATION
    _begin(you, rule, "advance", track)
    _pay(you, advance_price(you, track))
    you.advance(track)


def _invent(you: Player, tile: Tile) -> None:
    game = you.game
    _begin(you, rulebook.INVENTION, "invent", tile.key)
    _pay(you, invention_price(you, tile))
    game.inventions = [None if each is tile else each for each in game.inventions]
    you.take(tile, None)
    you.trigger(moments.INVENTION, tile)


def _annex(you: Player, field: Field) -> None:
    _begin(you, rulebook.ANNEX, "annex", field.name)
    you.spare_annexes -= 1
    you.annexes |= field.bit
    you.game.note("annex", you.seat, None, 0, "", field.name)
    you.game.note("lose", you.seat, "annexes", -1)
    check_cities(you, field.bit)


def _use(you: Player, tile: Tile) -> None:
    game = you.game
    if tile.is_general and not tile.repeatable:
        game.open_actions = [each for each in game.open_actions if each is not tile]
    elif not tile.repeatable:
        you.used = [*you.used, tile]
    game.rule = tile
    game.begin("use", you.seat, tile.key)
    _pay(you, action_price(you, tile))
    waiting: list[Effect] = []
    if tile.is_general:
        you.trigger(moments.BY_NAME[tile.kind], tile, 1, waiting)
    if not tile.only_places:
        you.fire(tile.effects.get("action", []), None, 1, waiting)
    elif waiting:
        waiting.append(Effect(tile, tile.name, {}, _place, tile))
    else:
        _place(you, tile)
    you.resolve(waiting)


def _place(you: Player, tile: Tile) -> None:
    """An action that only places something must place it."""
    you.game.place(you, tile.only_places, tile.placed, False)


def _unlock(you: Player, tile: Tile) -> None:
    game = you.game
    game.rule = rulebook.UNLOCK
    game.unlocked = tile
    if tile.is_general:
        covered = [each for each in game.used_actions() if each is not tile]
        game.open_actions = [each for each in game.general_actions if each not in covered]
    else:
        you.used = [each for each in you.used if each is not tile]
    game.begin("unlock", you.seat, tile.key)
    you.pay("unlocks")
    if game.plays_by(switches.UNLOCK_MUST_BE_USED):
        game.acted, game.cause = True, None
        _use(you, tile)


def _pass(you: Player) -> None:
    game = you.game
    _begin(you, rulebook.PASSING, "pass", "")
    if you.tableau.acts_at(moments.PASS) or game.scoring.acts_at(moments.PASS):
        waiting: list[Effect] = []
        you.trigger(moments.PASS, None, 1, waiting)
        you.resolve(waiting)
    if game.round < ROUNDS:
        _swap_round_bonus(you)
    you.passed = True
    game.next_order = game.next_order + [you.seat]


def _swap_round_bonus(you: Player) -> None:
    game, old = you.game, you.round_bonus
    assert old is not None
    options = [spare.tile.take_move for spare in game.spare_bonuses]
    new: Tile = you.ask(options, "Choose the next round bonus.").item
    left, coins = [], 0
    for spare in game.spare_bonuses:
        if spare.tile is new:
            coins = spare.coins
        else:
            left.append(spare)
    left.append(SpareBonus(old, 0))
    game.spare_bonuses = left
    you.round_bonus = new
    you.tableau = you.tableau.minus(old)
    if you.used:
        you.used = [tile for tile in you.used if tile is not old]
    if game.events is not None:
        game.note("take", you.seat, new.key)
        game.note("return", you.seat, old.key)
    you.gain("coins", coins)
