"""A state as plain data."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from innovation_nb.board_game.rules.actions import SPACE_STEPS
from innovation_nb.board_game.rules.building import building_name
from innovation_nb.board_game.rules.constants import DISCIPLINES, OVER, ROUNDS
from innovation_nb.board_game.rules.map import LANDSCAPES, Spot
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import clusters
from innovation_nb.board_game.rules.scoring import score_sheet
from innovation_nb.board_game.rules.tile import Tile

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState

SET_KEYS = ["landscape", "community", "round_bonus"]


def _keys(tiles: Iterable[Tile | None]) -> list[str | None]:
    return [_key(tile) for tile in tiles]


def _key(tile: Tile | None) -> str | None:
    return None if tile is None else tile.key


def _by_discipline(values: list[Any]) -> dict[str, Any]:
    return dict(zip(DISCIPLINES, values, strict=True))


def _ends(spot: Spot) -> list[str]:
    return [spot.first.name, spot.second.name]


def position(game: BoardState, seat: int | None) -> dict[str, Any]:
    dummy, house_rules = None, [tile.key for tile in game.rules.house_rules]
    if game.dummy_levels:
        territory = game.dummy_territory if seat is None or game.round == ROUNDS else None
        dummy = {"knowledge": _by_discipline(game.dummy_levels), "territory": territory}
    return {
        "map": game.board.side,
        **game.rules.options(),
        **({"house_rules": house_rules} if house_rules else {}),
        "phase": game.phase,
        "round": game.round,
        "turn": game.turn,
        "action_count": game.action_count,
        "to_move": game.to_move,
        "acted": game.acted,
        "second_action": game.second_action,
        "unlocked": _key(game.unlocked),
        "turn_order": game.order.copy(),
        "next_order": game.next_order.copy(),
        "round_tiles": _keys(game.round_tiles),
        "final_tile": game.final_tile.key,
        "book_actions": _keys(tile for tile in game.general_actions if tile.kind == "book action"),
        "used_actions": _keys(game.used_actions()),
        "competencies": _by_discipline([_keys(game.competencies[n : n + 3]) for n in (0, 3, 6, 9)]),
        "inventions": _keys(game.inventions),
        "palaces": _keys(game.palaces),
        "round_bonuses": {spare.tile.key: spare.coins for spare in game.spare_bonuses},
        "sets": [dict(zip(SET_KEYS, _keys(tiles), strict=True)) for tiles in game.sets],
        "draft": _keys(game.draft),
        "dummy": dummy,
        "landscapes": {
            field.name: LANDSCAPES[landscape]
            for field, landscape in zip(game.board.land_fields, game.terrain, strict=True)
            if landscape != field.printed
        },
        "players": [_player(you) for you in game.players],
    }


def _player(you: Player) -> dict[str, Any]:
    game, board = you.game, you.game.board
    held: dict[str, list[str]] = {}
    for tile in you.tableau.tiles:
        held.setdefault(tile.kind, []).append(tile.key)
    spaces: dict[str, list[int]] = {}
    for space, seat in enumerate(game.scholar_spaces):
        if seat == you.seat:
            spaces.setdefault(DISCIPLINES[space // 4], []).append(SPACE_STEPS[space % 4])
    return {
        "name": you.name,
        "community": next(iter(held.get("community", [])), None),
        "landscape": next(iter(held.get("landscape", [])), None),
        "round_bonus": _key(you.round_bonus),
        "buildings": {f.name: building_name(you, f) for f in board.among(you.buildings)},
        "annexes": board.names(you.annexes),
        "spare_annexes": you.spare_annexes,
        "bridges": [_ends(spot) for spot in you.bridges],
        "white_bridge": None if you.white_bridge is None else _ends(you.white_bridge),
        "time_travel": board.names(you.time_travel),
        "new_time_travel": board.names(you.time_travel & game.new_time_travel),
        "cities": [board.names(city) for city in clusters(you, you.cities)],
        "river_cities": board.names(you.river_cities),
        "shipping": you.shipping,
        "transformation": you.transformation,
        "points": you.points,
        "coins": you.coins,
        "tools": you.tools,
        "scholars": you.scholars,
        "books": _by_discipline(you.books),
        "power": [you.bowl_1, you.bowl_2, you.bowl_3],
        "unlocks": you.unlocks,
        "keys": you.keys,
        "knowledge": _by_discipline(you.levels),
        "scholar_spaces": spaces,
        "competencies": held.get("competency", []),
        "special_tiles": held.get("special tile", []),
        "inventions": held.get("invention", []),
        "palace": next(iter(held.get("palace", [])), None),
        "drafted_palace": _key(you.drafted_palace),
        "city_markers": held.get("city marker", []),
        "used_actions": _keys(you.used),
        "rewards_due": {when: goods.copy() for when, goods in you.rewards_due.items()},
        "passed": you.passed,
        "score_sheet": score_sheet(you) if game.phase == OVER else None,
    }
