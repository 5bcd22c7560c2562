"""One game as tidy pandas frames. Their columns are fixed, and listed in the manual.

A game's frames run from its start to its current move. With `seat`, they hold only what that seat
has seen.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from innovation_nb.analysis.frames import board_ledger
from innovation_nb.analysis.frames.rows import Row, event_rows, game_of, timeline_rows
from innovation_nb.board_game import TILES, AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.icons import SLOTS, unpack
from innovation_nb.core.game import Game

if TYPE_CHECKING:
    import pandas as pd

__all__ = ["cards", "events", "ledger", "scores", "tiles", "timeline"]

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


def _frame(rows: Iterable[Row], types: dict[str, str] | None = None) -> pd.DataFrame:
    """With `types`, it has the same columns and types when it is empty, or when a column is."""
    import pandas as pd

    rows = list(rows)
    if types is None:
        return pd.DataFrame(rows)
    return pd.DataFrame(
        {name: pd.array([row[name] for row in rows], dtype) for name, dtype in types.items()}  # type: ignore[call-overload]
    )


def cards(game: Innovation | None = None, *, edition: str | None = None) -> pd.DataFrame:
    """A row for each printed card; given a game, for each card of its deck, house rules too."""
    rules = (Innovation(seed=0) if game is None else game_of(Innovation, game)).state.rules
    edition = rules.edition if edition is None else Innovation(seed=0, edition=edition).edition
    return _frame(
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
    return _frame(rows, _TILE_COLUMNS)


def _goods(goods: dict[str, int]) -> str | None:
    return ", ".join(f"{item}: {amount}" for item, amount in goods.items()) or None


def events(game: Game, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each event, in order."""
    return _frame(event_rows(game, seat), _EVENT_COLUMNS)


def timeline(game: Game, seat: int | str | None = None) -> pd.DataFrame:
    """A row for each turn and seat, as things stood when that turn was over.

    Turn 0 is the position from which play began. A turn under way is shown as far as it has got.
    """
    return _frame(timeline_rows(game, seat))


def ledger(game: AgeOfInnovation) -> pd.DataFrame:
    """A row for each gain or loss of points, resources or steps, with its source."""
    return _frame(board_ledger.entries(game_of(AgeOfInnovation, game)), _LEDGER_COLUMNS)


def scores(game: AgeOfInnovation) -> pd.DataFrame:
    """A row for each seat and source of points. A seat's rows add up to its points."""
    return _frame(board_ledger.score_rows(game_of(AgeOfInnovation, game)))
