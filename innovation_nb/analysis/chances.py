"""Each seat's winning chance through a game, and the moves that swung it most."""

from __future__ import annotations

from itertools import pairwise
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from innovation_nb.analysis.charts.parts import colors_of
from innovation_nb.analysis.charts.style import INK, PAPER, faded, figure, plain
from innovation_nb.analysis.intervals import Estimate, error_interval
from innovation_nb.analysis.what_if.unseen import is_dealt_by_hand
from innovation_nb.bots import hint, is_deal
from innovation_nb.bots.builtin import EVALUATIONS, checked_budget, searcher
from innovation_nb.bots.evaluation import Evaluation, outcome
from innovation_nb.bots.search import UnseenCards
from innovation_nb.core.display.report import Report
from innovation_nb.core.game import Game
from innovation_nb.core.node import Node
from innovation_nb.core.validation import seed_or_random, shown, whole_number

CHANCE_COLUMNS = ["ply", "turn", "seat", "player", "chance", "low", "high", "judge"]
SWING_COLUMNS = ["ply", "turn", "seat", "player", "move", "before", "after", "swing", "preferred"]
_MOST_SWINGS = 10_000
_FEWEST_POINTS = 40  # a short game gets no more for each position than one of this length
_MANY = 1000


class Chances(Report):
    """`frame` has a row for each position judged and seat; `swings` has the largest swings."""

    def __init__(
        self, game: Game, points: list[dict[str, Any]], swings: list[dict[str, Any]]
    ) -> None:
        note = "Each as the mover could judge it, luck included. See .frame, .swings and .chart()."
        if is_dealt_by_hand(game.state):
            note += " The mover's unknown cards are sampled, like everyone else's."
        super().__init__("The moves that swung the winning chance most", swings, note)
        self.points = points
        self._colors = colors_of(game)

    @property
    def frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.points, columns=CHANCE_COLUMNS).astype({"judge": "Int64"})

    @property
    def swings(self) -> pd.DataFrame:
        return pd.DataFrame(self.records, columns=SWING_COLUMNS)

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        return {
            "move number": str(record["ply"] + 1),
            "player": record["player"],
            "move": record["move"],
            "before": f"{record['before']:.0%}",
            "after": f"{record['after']:.0%}",
            "the search prefers": record["preferred"],
        }

    def chart(self) -> go.Figure:
        """A line and a band for each seat, with the largest swings numbered."""
        subtitle = "As the search judges from what the mover could know; bands are 95% intervals"
        chart = figure("Winning chance", "Moves played", "Chance of winning", subtitle)
        for seat in sorted({point["seat"] for point in self.points}):
            own = [point for point in self.points if point["seat"] == seat]
            _draw_seat(chart, own, self._colors[seat])
        for rank, swing in enumerate(self.records[:9], 1):
            words = plain(f"{rank}. {swing['player']}: {swing['move']} ({swing['swing']:+.0%})")
            ring = {"color": self._colors[swing["seat"]], "width": 2.5}
            chart.add_scatter(
                x=[swing["end"]],
                y=[round(swing["after"], 3)],
                mode="markers+text",
                text=[str(rank)],
                textfont={"color": INK, "size": 12},
                marker={"size": 19, "color": PAPER, "line": ring},
                name=words,
                hovertemplate=f"{words}<extra></extra>",
                cliponaxis=False,
            )
        chart.update_yaxes(range=[-0.03, 1.03], tickformat=".0%")
        return chart.update_layout(showlegend=True, legend_font_size=13)


def _draw_seat(chart: go.Figure, points: list[dict[str, Any]], color: str) -> None:
    plies, chance, low, high = (
        [round(point[key], 3) for point in points] for key in ("ply", "chance", "low", "high")
    )
    seat = points[0]["seat"]
    chart.add_scatter(
        x=plies + plies[::-1],
        y=high + low[::-1],
        mode="none",
        fill="toself",
        fillcolor=faded(color),
        legendgroup=str(seat),
        showlegend=False,
        hoverinfo="skip",
    )
    chart.add_scatter(
        x=plies,
        y=chance,
        customdata=list(zip(low, high, strict=True)),
        mode="lines" if len(points) > 1 else "markers",
        line={"color": color, "width": 2},
        name=plain(points[0]["player"]),
        legendgroup=str(seat),
        hovertemplate="%{y:.0%} (%{customdata[0]:.0%} to %{customdata[1]:.0%}) after move %{x}",
    )


def winning_chances(
    game: Game, iterations: int | None = None, seed: int | None = 0, swings: int = 5
) -> Chances:
    """The chances from the start of a game to where it stands, and its largest swings.

    A chance is the calibrated evaluation, averaged over the search's lines from positions that the
    player to move could not tell from the real one. `iterations` is the budget for each position.
    """
    if not isinstance(game, Game):
        raise ValueError(f"Winning chances need a game, not {shown(game)}.")
    evaluation, most = EVALUATIONS[game.title](), whole_number(swings, "swings", 0, _MOST_SWINGS)
    path = game.history.current.path()
    nodes = [node for node in path if _is_judged(node, node is path[-1], evaluation)]
    share = evaluation.review_iterations // max(len(nodes), _FEWEST_POINTS)
    review = _Review(game, evaluation, checked_budget(iterations) or share, seed_or_random(seed))
    points = [point for node in nodes for point in review.points(node)]
    changes = [review.swing(path, *pair) for pair in pairwise(nodes)]
    largest = sorted(changes, key=lambda change: -abs(change["swing"]))[:most]
    for change in largest:
        change["preferred"] = review.preferred(path[change["ply"]])
    return Chances(game, points, largest)


def _is_judged(node: Node, is_last: bool, evaluation: Evaluation) -> bool:
    """An action counts as one move, together with its choices and the conversions around it."""
    if is_deal(node.question):
        return False
    if is_last or node.parent is None:
        return True
    if node.mid_action or (node.move and evaluation.prepares(node.answers[0])):
        return False
    return len(evaluation.options(node.state)) > 1


class _Review:
    def __init__(self, game: Game, evaluation: Evaluation, budget: int, seed: int) -> None:
        self.game = game.copy()
        self.evaluation = evaluation
        self.budget = budget
        self.seed = seed
        self._judged: dict[tuple[Node, int], list[Estimate]] = {}

    def estimates(self, node: Node, judge: int) -> list[Estimate]:
        """Every seat's chance, from what one seat knows."""
        if node.state.result is not None:
            return [Estimate(won, won, won) for won in outcome(node.state.result)]
        if node.question and not self.evaluation.has_secrets:
            judge = node.question.seat
        if (node, judge) not in self._judged:
            self.game.history.goto(node)
            lines = searcher(self.game.knowledge(judge), self.seed).outlook(self.budget)
            self._judged[node, judge] = [self._estimate(each) for each in zip(*lines, strict=True)]
        return self._judged[node, judge]

    def _estimate(self, lines: tuple[float, ...]) -> Estimate:
        """The interval joins the lines' sampling error and the error of the calibration."""
        chance = fmean(lines)
        misfit = self.evaluation.calibration_error * 2 * sqrt(chance * (1 - chance))
        _, low, high = error_interval(chance, hypot(stdev(lines) / sqrt(len(lines)), misfit), _MANY)
        return Estimate(chance, max(low, 0.0), min(high, 1.0))

    def points(self, node: Node) -> list[dict[str, Any]]:
        judge = node.question.seat if node.question else None
        rows = [
            (node.ply, node.state.turn, seat, self.game.names[seat], *estimate, judge)
            for seat, estimate in enumerate(self.estimates(node, judge or 0))
        ]
        return [dict(zip(CHANCE_COLUMNS, row, strict=True)) for row in rows]

    def swing(self, path: list[Node], start: Node, end: Node) -> dict[str, Any]:
        assert start.question is not None
        seat = start.question.seat
        made = [node for node in path[start.ply + 1 : end.ply + 1] if len(node.answers) == 1]
        main = next((n for n in made if not self.evaluation.prepares(n.answers[0])), made[0])
        before, after = (self.estimates(node, seat)[seat].value for node in (start, end))
        return {
            "ply": main.ply - 1,
            "end": end.ply,
            "turn": start.state.turn,
            "seat": seat,
            "player": self.game.names[seat],
            "move": str(main.move),
            "before": before,
            "after": after,
            "swing": after - before,
        }

    def preferred(self, node: Node) -> str:
        self.game.history.goto(node)
        try:
            return hint(self.game, self.evaluation.iterations // 4, self.seed).best.text
        except UnseenCards:
            return ""
