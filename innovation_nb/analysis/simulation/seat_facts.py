"""What a simulation notes about each seat, beyond the result."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import GENERAL_ACTIONS, Tile
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

Trail = list[tuple[int, Move]]  # each action's seat and first move, and each round bonus taken
Noted = tuple[list[tuple[Any, ...]], list[tuple[str, ...]]]


class Facts(NamedTuple):
    """`read` takes the first state, the last state and the trail.

    It gives, by seat, a value for each of `columns`, and the cards or tiles that the seat used.
    """

    columns: tuple[str, ...]
    read: Callable[[Any, Any, Trail], Noted]


def facts_of(game: Game) -> Facts:
    return _CARD_FACTS if isinstance(game, Innovation) else _BOARD_FACTS


def trail_of(game: Game) -> Trail:
    return [
        (node.start.to_move, node.move)
        for node in game.history.current.path()
        if node.move and (len(node.answers) == 1 or _takes_bonus(node.move))
    ]


def played_out(state: State, dice: Dice) -> Trail:
    """Finishes the game as `State.play_out` does, whose trail lacks the round bonuses."""
    trail: Trail = []
    if not isinstance(state, BoardState):
        state.play_out(dice, trail)
        return trail
    state.dice = dice
    while state.result is None:
        seat, move = state.to_move, state.random_action(dice.random)
        state.run((move,))
        trail.append((seat, move))
        if move.kind == "pass" and (bonus := state.players[seat].round_bonus):
            trail.append((seat, bonus.take_move))
    return trail


def _takes_bonus(move: Move) -> bool:
    return isinstance(move.item, Tile) and move.item.kind == "round bonus"


def _card_facts(start: CardState, end: CardState, trail: Trail) -> Noted:
    seats = len(end.players)
    first = trail[seats][0]  # the opening cards come before
    activated: list[dict[str, None]] = [{} for _ in range(seats)]
    for seat, move in trail:
        if move.kind == "activate":
            activated[seat][move.item.name] = None
    facts = [
        ((seat - first) % seats, trail[seat][1].item.name, len(each.dominations), each.epoch())
        for seat, each in enumerate(end.players)
    ]
    return facts, [tuple(names) for names in activated]


def _board_facts(start: BoardState, end: BoardState, trail: Trail) -> Noted:
    taken = [list(you.tableau.tiles) for you in end.players]
    for tiles in taken:
        tiles += [tile for each in start.sets if each[0] in tiles for tile in each]
    for seat, move in trail:
        is_used = move.kind in ("choose", *GENERAL_ACTIONS) and move.item
        if _takes_bonus(move) or (is_used and move.item.kind != "palace"):
            taken[seat].append(move.item)
    facts, used = [], []
    for seat, tiles in enumerate(taken):
        keys = {tile.kind: tile.key for tile in tiles}
        facts.append((start.order.index(seat), keys["community"], keys["landscape"]))
        others = (tile.key for tile in tiles if tile.kind not in ("community", "landscape"))
        used.append(tuple(dict.fromkeys(others)))
    return facts, used


_CARD_FACTS = Facts(("order", "opening", "dominations", "epoch"), _card_facts)
_BOARD_FACTS = Facts(("order", "community", "landscape"), _board_facts)
