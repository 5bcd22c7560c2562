"""A position in mid-action: the one before the action, and the moves that lead on from it."""

from collections.abc import Mapping
from typing import Any

from innovation_nb.core.errors import BadPosition
from innovation_nb.core.node import Node
from innovation_nb.core.state import State
from innovation_nb.core.validation import given, listing, shown, words

_KEY = words("a key of a position", ["under_way"])
_PARTS = words("a key of under_way", ["from", "moves", "seed"])
_MOST_MOVES = 1000
WAY_OUT = (
    "To change a position taken in mid-action, or to use one that hides cards, start from its "
    "under_way['from']."
)


def position(node: Node, seat: int | None) -> dict[str, Any]:
    """The node's position as a seat knows it, with `under_way` if an action waits for a choice."""
    written = node.state.position(seat)
    if node.mid_action:
        moves, step = [], node
        for move in reversed(node.answers):
            assert step.parent
            assert step.parent.question
            moves.append(move.text if seat in (None, step.parent.question.seat) else move.public)
            step = step.parent
        written["under_way"] = {"from": node.start.position(seat), "moves": moves[::-1]}
        if seat is None and (seed := node.start.seed_from_here()) is not None:
            written["under_way"]["seed"] = seed
    return written


def parts(position: Any) -> tuple[Any, list[Any], Any]:
    """The position between two actions, the moves since, and the seed if they need their own."""
    if not isinstance(position, Mapping):
        return position, [], None
    rest = {key: entry for key, entry in position.items() if not _KEY.find(key)}
    for key, entry in position.items():
        if key not in rest and entry is not None:
            action = given(entry, "under_way", _PARTS)
            moves = listing(action.get("moves"), "under_way.moves", _MOST_MOVES)
            return action.get("from"), moves, action.get("seed")
    return rest, [], None


def check_reached(position: Mapping[str, Any], state: State) -> None:
    """Refuse a position that differs from where its own `under_way` leads, in anybody's view."""
    options = {*state.ruleset.options(), "house_rules"}  # an argument may override these
    keys = [key for key in position if key not in options and not _KEY.find(key)]
    views = [state.position(seat) for seat in [None, *range(len(state.ruleset.names))]]
    differences = [[key for key in keys if position[key] != view.get(key)] for view in views]
    if changed := min(differences, key=len):
        raise BadPosition(
            f"{shown(changed[0])} is not what the moves of under_way lead to. {WAY_OUT}"
        )
