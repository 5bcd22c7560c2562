"""The chart of winning chances."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from innovation_nb.analysis.charts.parts import colors_of
from innovation_nb.analysis.charts.style import INK, PAPER, SMALL, faded, figure, plain
from innovation_nb.analysis.review_verdicts import Judgement, Reviewer
from innovation_nb.analysis.statistics import Estimate
from innovation_nb.bots.hints import worded_chance

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MOST_NUMBERED = 9
_ROW_HEIGHT = 26  # of a legend, in pixels
_AXIS_HEIGHT = 80


def winning_chance_chart(game: Any, swings: int = 5, **options: Any) -> go.Figure:
    """Each seat's winning chance through a game. The options are those of `winning_chances`."""
    if hasattr(game, "chart"):
        chart: go.Figure = game.chart()
        return chart
    reviewer = Reviewer(game, **options)
    most = reviewer.checked_count(swings)
    return chances_chart(reviewer.run("Judging the chances"), reviewer.worst(most))


def chances_chart(reviewer: Reviewer, numbered: list[Judgement]) -> go.Figure:
    """A line and a band for each seat. The moves given are numbered, on their player's line."""
    subtitle = "The expert's estimate from what the mover knew, with 95% bands"
    chart = figure("Winning chance", "Moves played", "Chance of winning", subtitle, 500)
    names, colors = reviewer.game.names, colors_of(reviewer.game)
    for seat, name in enumerate(names if reviewer.outlooks else ()):
        _draw_seat(chart, reviewer, seat, name, colors[seat])
    for rank, verdict in enumerate(numbered[:_MOST_NUMBERED], 1):
        # The ring stands where the move's action has ended, and so where the line has dropped.
        later = [each for each in reviewer.outlooks if each.ply > verdict.ply]
        for outlook in (later or reviewer.outlooks[::-1])[:1]:
            loss = ", ".join(filter(None, [verdict.label, f"lost {verdict.loss_in_words}"]))
            words = plain(f"{rank}. {names[verdict.seat]}: {verdict.move} ({loss})")
            ring = {"color": colors[verdict.seat], "width": 2.5}
            chart.add_scatter(
                x=[outlook.ply],
                y=[round(outlook.chances[verdict.seat].value, 3)],
                mode="markers+text",
                text=[str(rank)],
                textfont={"color": INK, "size": SMALL},
                marker={"size": 24, "color": PAPER, "line": ring},
                name=words,
                hovertemplate=f"{words}<br>Better: {plain(verdict.best)}<extra></extra>",
                cliponaxis=False,
                legend="legend2",
            )
    chart.update_yaxes(range=[-0.03, 1.03], tickformat=".0%")
    listed = _ROW_HEIGHT * min(len(numbered), _MOST_NUMBERED)
    height = chart.layout.height + listed
    below = {"x": 0, "yref": "container", "y": 0.01, "yanchor": "bottom"}
    return chart.update_layout(
        height=height,
        title_y=1 - (1 - chart.layout.title.y) * chart.layout.height / height,
        showlegend=True,
        legend={"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
        legend2=below | {"xanchor": "left", "font": {"size": SMALL}},
        margin={"t": chart.layout.margin.t + _ROW_HEIGHT, "b": _AXIS_HEIGHT + listed},
    )


def _draw_seat(chart: go.Figure, reviewer: Reviewer, seat: int, name: str, color: str) -> None:
    plies = [outlook.ply for outlook in reviewer.outlooks]
    chance, low, high = (
        [round(outlook.chances[seat][part], 3) for outlook in reviewer.outlooks]
        for part in range(3)
    )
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
        customdata=[_in_words(outlook.chances[seat]) for outlook in reviewer.outlooks],
        mode="lines" if len(plies) > 1 else "markers",
        line={"color": color, "width": 2},
        name=plain(name),
        legendgroup=str(seat),
        hovertemplate="%{customdata} after move %{x}",
    )


def _in_words(chance: Estimate) -> str:
    value, low, high = map(worded_chance, chance)
    return (value if chance.low == chance.high else f"{value} ({low} to {high})").replace(
        "<", "&lt;"
    )
