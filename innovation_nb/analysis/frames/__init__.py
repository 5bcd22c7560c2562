"""One game as tidy pandas frames. Their columns are fixed, and listed in the manual.

A game's frames run from its start to its current move. With `seat`, they hold only what that seat
has seen.
"""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any

from innovation_nb.analysis.frames import board_ledger
from innovation_nb.analysis.frames.rows import Row, event_rows, game_of, timeline_rows
from innovation_nb.board_game import TILES, AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.core.display.report import DataFrame, marked
from innovation_nb.core.game import Game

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


def _frame(rows: Iterable[Row], types: dict[str, str] | None = None) -> DataFrame:
    """With `types`, it has the same columns and types when it is empty, or when a column is."""
    import pandas as pd

    rows = list(rows)
    if types is None:
        return pd.DataFrame(rows)
    return pd.DataFrame(
        {name: pd.array([row[name] for row in rows], dtype) for name, dtype in types.items()}  # type: ignore[call-overload]
    )


def cards(
    game: Innovation | None = None, *, edition: str | None = None, expansions: Sequence[str] = ()
) -> DataFrame:
    """A row for each printed card; given a game, for each card of its deck, house rules too."""
    options: dict[str, Any] = {}
    if game is not None:
        options = game_of(Innovation, game).ruleset.options()
        options |= {"players": len(game.names), "house_rules": game.ruleset.house_rules}
    options |= {
        key: value for key, value in [("edition", edition), ("expansions", expansions)] if value
    }
    rules = Innovation(seed=0, **options).state.rules
    deck = sorted(rules.cards.values(), key=lambda card: card.sort_key)
    return _frame(_card_row(card, rules) for card in deck)


def _card_row(card: Card, rules: CardRuleset) -> Row:
    kinds = [dogma.kind for dogma in card.dogmas[rules.edition]]
    row = {
        "name": card.name,
        "epoch": card.epoch,
        "color": card.color,
        **dict(zip_longest(rules.slots, card.icons)),
        "featured_icon": card.featured_icon or None,
        **{icon: card.icons.count(icon) for icon in rules.box.icons},
        **{kind: kinds.count(kind) for kind in ("supremacy", "cooperative")},
        "text": card.text_in(rules.edition),
    }
    if rules.expansions:
        row |= {"set": card.set, "compel": kinds.count("compel")}
        row |= {"bonus": max(card.bonuses, default=0), "echo": card.echo and card.echo.text}
    return row


def tiles(game: AgeOfInnovation | None = None) -> DataFrame:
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


def events(game: Game, seat: int | str | None = None) -> DataFrame:
    """A row for each event, in order."""
    rows, part = event_rows(game, seat)
    return marked(_frame(rows, _EVENT_COLUMNS), part)


def timeline(game: Game, seat: int | str | None = None) -> DataFrame:
    """A row for each turn and seat, as things stood when that turn was over.

    Turn 0 is the position from which play began. A turn under way is shown as far as it has got.
    """
    rows, part = timeline_rows(game, seat)
    return marked(_frame(rows), part)


def ledger(game: AgeOfInnovation) -> DataFrame:
    """A row for each gain or loss of points, resources or steps, with its source."""
    return _frame(board_ledger.entries(game_of(AgeOfInnovation, game)), _LEDGER_COLUMNS)


def scores(game: AgeOfInnovation) -> DataFrame:
    """A row for each seat and source of points. A seat's rows add up to its points."""
    return _frame(board_ledger.score_rows(game_of(AgeOfInnovation, game)))
