"""The rows behind frames and charts, as plain dicts, so that a chart needs no pandas."""

from collections.abc import Iterator
from typing import Any

from innovation_nb.core.events import NOBODY, Event
from innovation_nb.core.game import Game
from innovation_nb.core.node import Node
from innovation_nb.core.progress import part_told, so_far
from innovation_nb.core.validation import shown

Row = dict[str, Any]


def game_of[G: Game](kind: type[G], game: object) -> G:
    """The game, if it is of the kind that a frame or chart is for."""
    if not isinstance(game, kind):
        raise ValueError(f"This takes a game of {kind.title}, not {_brief(game)}.")
    return game


def _viewer(game: object, seat: int | str | None) -> int | None:
    if not isinstance(game, Game):
        raise ValueError(f"This takes a game, not {_brief(game)}.")
    return None if seat is None else game.seat(seat)


def _brief(thing: object) -> str:
    if isinstance(thing, Game):
        return f"one of {thing.title}"
    return f"the class {thing.__name__}" if isinstance(thing, type) else shown(thing)


def event_rows(game: Game, seat: int | str | None = None) -> tuple[list[Row], str]:
    """The rows; and if they are only a part, a sentence that says so."""
    viewer, path = _viewer(game, seat), game.history.current.path()
    total = sum(len(node.events) for node in path)
    rows, count = so_far("Listing the events", _events(game, path, viewer), total)
    return rows, part_told(count, "events")


def _events(game: Game, path: list[Node], viewer: int | None) -> Iterator[Row]:
    numbers: dict[Event | None, int] = {}
    for node in path:
        for event in node.events:
            numbers[event] = len(numbers)
            seen = event.view(viewer)
            actor = None if event.seat == NOBODY else event.seat
            yield {
                "event": numbers[event],
                "move": node.ply,
                "turn": node.start.turn,
                "depth": event.depth,
                "parent": numbers.get(event.parent),
                "seat": actor,
                "player": None if actor is None else game.names[actor],
                "kind": event.kind,
                "item": _as_text(seen.item),
                "amount": event.amount,
                "source": event.source or None,
                "target": event.target or None,
                "rule": event.rule.name,
                "ruling": event.ruling and event.ruling.name,
                "text": str(seen),
            }


def _as_text(item: Any) -> str | None:
    if isinstance(item, tuple | list):
        return ", ".join("?" if each is None else str(each) for each in item)
    return None if item is None else str(item)


def timeline_rows(game: Game, seat: int | str | None = None) -> tuple[list[Row], str]:
    """As `event_rows`. A turn is there for all seats or for none."""
    viewer = _viewer(game, seat)
    root, *nodes = game.history.current.path()
    turn_ends = {max(root.state.turn - 1, 0): root} | {node.start.turn: node for node in nodes}
    measured = ([*game.measures.holdings(game, node, viewer)] for node in turn_ends.values())
    turns, count = so_far("Listing the turns", measured, len(turn_ends))
    rows: list[Row] = []
    mover = None
    for (turn, node), holdings in zip(turn_ends.items(), turns, strict=False):
        for each, row in enumerate(holdings):
            who = {"seat": each, "player": game.names[each], "own_turn": each == mover}
            rows.append({"turn": turn, "move": node.ply, **who, **row})
        mover = node.state.to_move
    return rows, part_told(count, "turns")
