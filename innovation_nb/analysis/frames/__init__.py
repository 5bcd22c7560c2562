"""One game as tidy pandas frames. Their columns are fixed, and listed in the manual.

A game's frames run from its start to its current move. With `seat`, they hold only what that seat
has seen.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import pandas as pd

from innovation_nb.analysis.frames import board_ledger
from innovation_nb.board_game import TILES, AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.icons import SLOTS, unpack
from innovation_nb.core.events import NOBODY, Event
from innovation_nb.core.game import Game
from innovation_nb.core.node import Node
from innovation_nb.core.validation import shown

__all__ = ["cards", "events", "ledger", "scores", "tiles", "timeline"]

G = TypeVar("G", bound=Game)
Row = dict[str, Any]

_EVENT_COLUMNS = {
    **dict.fromkeys(["event", "move", "turn", "depth"], "int64"),
    **dict.fromkeys(["parent", "seat"], "Int64"),
    **dict.fromkeys(["player", "kind", "item"], "str"),
    "amount": "int64",
    **dict.fromkeys(["source", "target", "rule", "ruling", "text"], "str"),
}
_LEDGER_COLUMNS = {
    **dict.fromkeys(["event", "turn", "round", "seat"], "int64"),
    **dict.fromkeys(["player", "resource"], "str"),
    "amount": "int64",
    **dict.fromkeys(["source", "rule"], "str"),
}
_TILE_COLUMNS = {
    **dict.fromkeys(["key", "kind", "name"], "str"),
    "expansion": "bool",
    **dict.fromkeys(["cost", "now", "income", "action", "text"], "str"),
}


def game_of(kind: type[G], game: object) -> G:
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


def _typed(rows: Iterable[Row], columns: dict[str, str]) -> pd.DataFrame:
    """Has the same columns and types when it is empty, or when a column is."""
    rows = list(rows)
    return pd.DataFrame(
        {name: pd.array([row[name] for row in rows], dtype) for name, dtype in columns.items()}  # type: ignore[call-overload]
    )


def cards(game: Innovation | None = None, *, edition: str | None = None) -> pd.DataFrame:
    """A row for each printed card; given a game, for each card of its deck, house rules too."""
    rules = (Innovation(seed=0) if game is None else game_of(Innovation, game)).state.rules
    edition = rules.edition if edition is None else Innovation(seed=0, edition=edition).edition
    return pd.DataFrame(
        {
            "name": card.name,
            "epoch": card.epoch,
            "color": card.color,
            **dict(zip(SLOTS, card.icons, strict=True)),
            "featured_icon": card.featured_icon,
            **unpack(card.packed),
            "supremacy": sum(dogma.is_supremacy for dogma in card.dogmas[edition]),
            "cooperative": sum(not dogma.is_supremacy for dogma in card.dogmas[edition]),
            "text": card.text_in(edition),
        }
        for card in sorted(rules.cards.values(), key=lambda card: card.sort_key)
    )


def tiles(game: AgeOfInnovation | None = None) -> pd.DataFrame:
    """A row for each printed tile and action space; given a game, with its house rules."""
    box = TILES if game is None else game_of(AgeOfInnovation, game).state.rules.tiles
    rows = (
        {
            **{name: getattr(tile, name) for name in ("key", "kind", "name", "expansion", "text")},
            **{name: _goods(getattr(tile, name)) for name in ("cost", "now", "income", "action")},
        }
        for tile in sorted(box.values(), key=lambda tile: tile.rank)
    )
    return _typed(rows, _TILE_COLUMNS)


def _goods(goods: dict[str, int]) -> str | None:
    return ", ".join(f"{item}: {amount}" for item, amount in goods.items()) or None


def events(game: Game, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each event, in order."""
    return _typed(_event_rows(game, _viewer(game, seat)), _EVENT_COLUMNS)


def _event_rows(game: Game, viewer: int | None) -> Iterator[Row]:
    numbers: dict[Event | None, int] = {}
    for node in game.history.current.path():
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


def timeline(game: Game, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each turn and seat, as things stood when that turn was over.

    Turn 0 is the position from which play began. A turn under way is shown as far as it has got.
    """
    viewer = _viewer(game, seat)
    describe = _card_rows if isinstance(game, Innovation) else _board_rows
    rows: list[Row] = []
    mover = None
    for turn, node in _turn_ends(game).items():
        for each, row in enumerate(describe(game, node, viewer)):
            who = {"seat": each, "player": game.names[each], "own_turn": each == mover}
            rows.append({"turn": turn, "move": node.ply, **who, **row})
        mover = node.state.to_move
    return pd.DataFrame(rows)


def _turn_ends(game: Game) -> dict[int, Node]:
    root, *nodes = game.history.current.path()
    return {max(root.state.turn - 1, 0): root} | {node.start.turn: node for node in nodes}


def _card_rows(game: Any, node: Node, viewer: int | None) -> Iterator[Row]:
    # Counts are public, so the state may give them. Names come from the view alone.
    state: Any = node.state
    for player, seen in zip(
        state.players, game.view(viewer, node).position["players"], strict=True
    ):
        hand = (card if isinstance(card, str) else f"epoch {card}" for card in seen["hand"])
        yield {
            **unpack(player.icons),
            "influence": player.points,
            "dominations": len(player.dominations),
            "epoch": player.epoch(),
            "hand": len(player.hand),
            "hand_cards": ", ".join(sorted(hand)),
            "active_cards": ", ".join(stack[0] for stack in seen["zone"].values()),
        }


def _board_rows(game: Any, node: Node, viewer: int | None) -> Iterator[Row]:
    start: Any = node.start
    state: Any = node.state
    for you in state.players:
        yield {"round": start.round if start.turn else 0, **board_ledger.holdings(you)}


def ledger(game: AgeOfInnovation) -> pd.DataFrame:
    """A row for each gain or loss of points, resources or steps, with its source."""
    return _typed(board_ledger.entries(game_of(AgeOfInnovation, game)), _LEDGER_COLUMNS)


def scores(game: AgeOfInnovation) -> pd.DataFrame:
    """A row for each seat and source of points. A seat's rows add up to its points."""
    at_start = game_of(AgeOfInnovation, game).history.root.state.points()
    totals = {board_ledger.START: at_start}
    for entry in board_ledger.entries(game):
        if entry["resource"] == "points":
            by_seat = totals.setdefault(entry["source"], [0] * len(game.names))
            by_seat[entry["seat"]] += entry["amount"]
    return pd.DataFrame(
        {"seat": seat, "player": name, "source": source, "points": totals[source][seat]}
        for seat, name in enumerate(game.names)
        for source in dict.fromkeys([*board_ledger.SCORE_ORDER, *totals])
        if source in totals
    )
