"""Age of Innovation as frames and simulations count it."""

from collections.abc import Iterator
from typing import Any

from innovation_nb.board_game.queries import reach, territory
from innovation_nb.board_game.rules.constants import BUILDINGS, DISCIPLINES
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import GENERAL_ACTIONS, Tile
from innovation_nb.core.game import Game
from innovation_nb.core.measures import Encoding, Measures, SeatNotes, Trail
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node


def board_state(node: Node) -> BoardState:
    state = node.state
    assert isinstance(state, BoardState)
    return state


class BoardMeasures(Measures):
    columns = ("order", "community", "landscape")
    picked = ("community", "landscape")
    component = "tile"

    def is_picking(self, game: Game) -> bool:
        state = board_state(game.history.current)
        return bool(state.sets or state.draft) and not game.mid_action

    def counts(self, answer: Move) -> bool:
        return isinstance(answer.item, Tile) and answer.item.kind == "round bonus"

    def notes(self, start: BoardState, end: BoardState, trail: Trail) -> list[SeatNotes]:
        taken = [list(you.tableau.tiles) for you in end.players]
        for tiles in taken:
            tiles += [tile for each in start.sets if each[0] in tiles for tile in each]
        for seat, move in trail:
            is_used = move.kind in ("choose", *GENERAL_ACTIONS) and move.item
            if self.counts(move) or (is_used and move.item.kind != "palace"):
                taken[seat].append(move.item)
        offered, notes = _on_offer(start), []
        for seat, tiles in enumerate(taken):
            keys = {tile.kind: tile.key for tile in tiles}
            facts = start.order.index(seat), keys.get("community"), keys.get("landscape")
            used = dict.fromkeys(tile.key for tile in tiles if tile.kind not in self.picked)
            notes.append(SeatNotes(facts, tuple(used), offered))
        return notes

    def named(self, game: Game, column: str, key: str) -> tuple[str, str]:
        from innovation_nb.board_game.drawing import LANDSCAPE_COLORS

        tile = board_state(game.history.root).rules.tiles[key]
        return tile.name if column == "tile" else tile.label, LANDSCAPE_COLORS.get(key, "")

    def kind_of(self, game: Game, key: str) -> str:
        return board_state(game.history.root).rules.tiles[key].kind

    def encoding(self, game: Game) -> Encoding:
        from innovation_nb.board_game.encoding import BoardEncoding

        return BoardEncoding(board_state(game.history.root).rules)

    def holdings(self, game: Game, node: Node, viewer: int | None) -> Iterator[dict[str, Any]]:
        start: Any = node.start
        goods = ("coins", "tools", "scholars", "books", "unlocks")
        for you in board_state(node).players:
            yield {
                "round": start.round if start.turn else 0,
                "points": you.points,
                **{item: you.has(item) for item in goods},
                "power_1": you.bowl_1,
                "power_2": you.bowl_2,
                "power_3": you.bowl_3,
                **dict(zip(DISCIPLINES, you.levels, strict=True)),
                "shipping": you.shipping,
                "transformation": you.transformation,
                **{building: you.count(building) for building in BUILDINGS},
                "buildings": you.buildings.bit_count(),
                "cities": len(you.tiles("city marker")),
                "time_travel": you.time_travel.bit_count(),
                **extent(you),
            }


def _on_offer(state: BoardState) -> tuple[str, ...]:
    laid_out: list[Tile | None] = [*state.draft, *(tile for each in state.sets for tile in each)]
    laid_out += [*state.competencies, *state.inventions, *state.palaces]
    laid_out += [*state.spare_bonus_tiles(), *state.general_actions]
    return tuple(dict.fromkeys(tile.key for tile in laid_out if tile))


def extent(you: Player) -> dict[str, int]:
    """Reach and territory, and what they would be if time travel tiles gave none."""
    sizes = {}
    for name, fields in (("reach", reach), ("territory", territory)):
        sizes[name] = size = len(fields(you.game, you.seat))
        without = len(fields(you.game, you.seat, time_travel=False)) if you.time_travel else size
        sizes[f"{name}_without_tiles"] = without
    return sizes
