"""What a simulation notes about each seat, beyond the result."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from innovation_nb.card_game import Innovation
from innovation_nb.card_game.state import CardState
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

Trail = list[tuple[int, Move]]  # the seat and first move of each action
Noted = tuple[list[tuple[Any, ...]], list[tuple[str, ...]]]


class Facts(NamedTuple):
    """`read` takes the first state, the last state and the trail.

    It gives, by seat, a value for each of `columns`, and the cards or tiles that the seat used.
    """

    columns: tuple[str, ...]
    read: Callable[[Any, Any, Trail], Noted]


def facts_of(game: Game) -> Facts:
    return _CARD_FACTS if isinstance(game, Innovation) else _BOARD_FACTS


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


def _board_facts(start: State, end: State, trail: Trail) -> Noted:
    order = start.position(None)["turn_order"]
    facts, held = [], []
    for seat, player in enumerate(end.position(None)["players"]):
        facts.append((order.index(seat), player["community"], player["landscape"]))
        keys = [player["palace"], *(key for kind in _TILES_KEPT for key in player[kind])]
        held.append(tuple(dict.fromkeys(filter(None, keys))))
    return facts, held


_TILES_KEPT = ("competencies", "inventions", "city_markers", "special_tiles")
_CARD_FACTS = Facts(("order", "opening", "dominations", "epoch"), _card_facts)
_BOARD_FACTS = Facts(("order", "community", "landscape"), _board_facts)
