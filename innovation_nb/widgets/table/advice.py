"""The expert's hints, as the table shows them."""

from __future__ import annotations

from innovation_nb.bots import hint
from innovation_nb.core.game import Game
from innovation_nb.widgets.table.telling import Data

_HINTS = 4


def hint_rows(game: Game) -> list[Data]:
    return [
        {
            "text": row.move.text,
            "chance": round(100 * row.value),
            "worth": f"{row.value:.0%}",
            "then": [],
        }
        for row in hint(game)[:_HINTS]
    ]
