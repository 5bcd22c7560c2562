"""A game's mistakes: what each decision lost against the best move, on what its player knew."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

from innovation_nb.analysis.charts.chances import chances_chart
from innovation_nb.analysis.review_verdicts import (
    BLUNDER,
    INACCURACY,
    MISSED_WIN,
    MISTAKE,
    Judgement,
    Reviewer,
)
from innovation_nb.core.display.report import Report, Row
from innovation_nb.core.game import Game
from innovation_nb.core.node import Node
from innovation_nb.core.validation import whole_number

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

COLUMNS = [
    *["ply", "seat", "move", "best", "loss", "label"],
    *["player", "turn", "chance", "best_chance", "line"],
]
_COUNTED = {
    "inaccuracies": INACCURACY,
    "mistakes": MISTAKE,
    "blunders": BLUNDER,
    "missed_wins": MISSED_WIN,
}
SUMMARY_COLUMNS = ["seat", "player", "decisions", "best_moves", "mean_loss", *_COUNTED]
_MOST_SHOWN = 12
_MOST_CHARTED = 6


class Review(Report):
    """`frame` has a row for each decision, and `summary` one for each player.

    `verdicts` holds the decisions by ply, without pandas.
    """

    def __init__(self, reviewer: Reviewer) -> None:
        self._reviewer, names = reviewer, reviewer.game.names
        self.verdicts = dict(sorted(reviewer.verdicts.items()))
        self.is_finished = reviewer.is_finished
        self._in_points = any(each.points_lost is not None for each in self.verdicts.values())
        unit = "expected points" if self._in_points else "winning chance"
        basis = f"A loss is the expert's estimate, in {unit}, on what the player knew. "
        self.caveats = (basis + reviewer.caveats()).rstrip()
        note = f"{self.caveats} See .frame, .summary, .chart() and .variation(ply)."
        records = [_record(each, names[each.seat]) for each in self.verdicts.values()]
        super().__init__(f"Review of {len(records):,} decisions", records, note)
        self.players = [self._player(seat) for seat in reviewer.seats]
        self.lead = tuple(self._in_words(each) for each in self.players if each["decisions"])
        labelled = [each for each in self.verdicts.values() if each.label]
        # A missed win is the one error that is proved, so it comes first however little it lost.
        self._labelled = sorted(labelled, key=lambda each: (not each.missed_win, -each.loss))

    @property
    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.records, columns=COLUMNS)

    @property
    def summary(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.players, columns=SUMMARY_COLUMNS)

    def chart(self) -> go.Figure:
        """Each seat's winning chance, with the worst moves numbered."""
        return chances_chart(self._reviewer, self._labelled[:_MOST_CHARTED])

    def variation(self, ply: int) -> Game:
        """A copy of the game, with the best line played in place of the move made after `ply`."""
        ply = whole_number(ply, "ply", 0, max(0, len(self._reviewer.path) - 2))
        if ply not in self.verdicts:
            raise ValueError(f"No decision was judged at ply {ply}; .frame lists those that were.")
        game = self._reviewer.game.copy()
        play_better_line(game, self._reviewer.path[ply], self.verdicts[ply])
        return game

    def annotated(self) -> Game:
        """A copy of the game in which each labelled move has a note, and its better line."""
        game, path = self._reviewer.game.copy(), self._reviewer.path
        end = game.history.line()[-1]
        for verdict in self._labelled:
            play_better_line(game, path[verdict.ply], verdict)
            game.history.add_note(verdict.comment, path[verdict.ply + 1])
        if not self.is_finished:
            game.history.add_note(f"The review: {self._reviewer.caveats().strip()}", path[0])
        game.history.goto(end)  # so that redo follows the game, and not a variation
        game.history.goto(path[-1])
        return game

    def rows(self) -> Sequence[Row]:
        return [
            {
                "ply": str(verdict.ply),
                "player": self._reviewer.game.names[verdict.seat],
                "move": verdict.move.text,
                "label": verdict.label,
                "loss": verdict.loss_in_words,
                "better": [verdict.plan],
            }
            for verdict in sorted(self._labelled[:_MOST_SHOWN], key=lambda each: each.ply)
        ]

    def left_out(self) -> int:
        return len(self._labelled) - _MOST_SHOWN

    def _player(self, seat: int) -> dict[str, Any]:
        own = [each for each in self.verdicts.values() if each.seat == seat]
        labels = [each.label for each in own]
        return {
            "seat": seat,
            "player": self._reviewer.game.names[seat],
            "decisions": len(own),
            "best_moves": sum(each.best is each.move for each in own),
            "mean_loss": fmean(each.loss for each in own) if own else None,
            **{column: labels.count(label) for column, label in _COUNTED.items()},
        }

    def _in_words(self, player: dict[str, Any]) -> str:
        mean = player["mean_loss"]
        counts = [
            f"{count} {label if count == 1 else column.replace('_', ' ')}"
            for column, label in _COUNTED.items()
            if (count := player[column])
        ]
        return (
            f"{player['player']}: the best move in {player['best_moves']} of "
            f"{player['decisions']}, mean loss "
            f"{f'{mean:.2f} points' if self._in_points else f'{mean:.1%}'}; "
            f"{', '.join(counts) or 'no errors found'}."
        )


def _record(verdict: Judgement, name: str) -> dict[str, Any]:
    judged = verdict.move.text, verdict.best.text, verdict.loss, verdict.label
    more = name, verdict.turn, verdict.chance, verdict.best_chance, verdict.plan
    return dict(zip(COLUMNS, (verdict.ply, verdict.seat, *judged, *more), strict=True))


def play_better_line(game: Game, before: Node, verdict: Judgement) -> Node:
    """Play a verdict's line as a variation, from the node before its move. Returns its first node.

    It stops where someone else must choose, or where the real cards part from those imagined.
    """
    history = game.history
    history.goto(before)
    first = history.advance(game.read_move(verdict.best))
    for move in verdict.line[1:]:
        offered = {each.text: each for each in history.current.moves}  # a pickled move is a copy
        if game.to_move != verdict.seat or move.text not in offered:
            break
        history.advance(offered[move.text])
    return first


def review(
    game: Game,
    iterations: int | None = None,
    seed: int | None = 0,
    seats: Iterable[int | str] | int | str | None = None,
) -> Review:
    """Judge every decision from the start of a game to where it stands.

    iterations: the expert's budget for each decision. By default one budget is shared by all.
    seats: the players to judge, by seat or name; by default all.
    """
    return Review(Reviewer(game, iterations, seed, seats).run("Reviewing"))
