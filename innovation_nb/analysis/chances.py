"""Each seat's winning chance through a game, and the moves that gave most of it away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from innovation_nb.analysis.charts.chances import chances_chart
from innovation_nb.analysis.review_verdicts import Judgement, Reviewer
from innovation_nb.bots.hints import worded_chance
from innovation_nb.core.display.report import Report
from innovation_nb.core.game import Game

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

CHANCE_COLUMNS = ["ply", "turn", "seat", "player", "chance", "low", "high", "judge"]
SWING_COLUMNS = ["ply", "turn", "seat", "player", "move", "before", "after", "swing", "preferred"]


class Chances(Report):
    """`frame` has a row for each position judged and seat; `swings` has the costliest moves."""

    def __init__(self, reviewer: Reviewer, swings: int) -> None:
        self._reviewer, self._worst = reviewer, reviewer.worst(swings)
        names = reviewer.game.names
        note = "Against the best move, on what the mover knew, so luck is left out. "
        note += f"{reviewer.caveats()}See .frame, .swings and .chart()."
        records = [_swing(verdict, names[verdict.seat]) for verdict in self._worst]
        super().__init__("The moves that cost their player most", records, note)
        self.points = [
            dict(zip(CHANCE_COLUMNS, (ply, turn, seat, names[seat], *chance, judge), strict=True))
            for ply, turn, judge, chances in reviewer.outlooks
            for seat, chance in enumerate(chances)
        ]

    @property
    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.points, columns=CHANCE_COLUMNS).astype({"judge": "Int64"})

    @property
    def swings(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.records, columns=SWING_COLUMNS)

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        points = record["points_lost"]
        return {
            "move number": str(record["ply"] + 1),
            "player": record["player"],
            "move": record["move"],
            "before": worded_chance(record["before"]),
            "after": worded_chance(record["after"]),
            **({} if points is None else {"points lost": f"{points:.1f}"}),
            "the expert prefers": record["preferred"],
        }

    def chart(self) -> go.Figure:
        """A line and a band for each seat, with the costliest moves numbered."""
        return chances_chart(self._reviewer, self._worst)


def _swing(verdict: Judgement, name: str) -> dict[str, Any]:
    before, after = verdict.best_chance, verdict.chance
    values = (verdict.ply, verdict.turn, verdict.seat, name, verdict.move.text, before, after)
    row = zip(SWING_COLUMNS, (*values, after - before, verdict.best.text), strict=True)
    return dict(row) | {"points_lost": verdict.points_lost}


def winning_chances(
    game: Game, iterations: int | None = None, seed: int | None = 0, swings: int = 5
) -> Chances:
    """The chances from the start of a game to where it stands, and its costliest moves.

    A chance is the expert's estimate, from positions that the player to move could not tell from
    the real one. `iterations` is the budget for each decision.
    """
    reviewer = Reviewer(game, iterations, seed)
    most = reviewer.checked_count(swings)
    return Chances(reviewer.run("Judging the chances"), most)
