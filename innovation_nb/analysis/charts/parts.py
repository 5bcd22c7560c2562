"""Pieces that several charts share."""

from collections.abc import Sequence
from typing import Any

from innovation_nb.analysis.charts.style import NORMAL, Figure, plain
from innovation_nb.analysis.frames.rows import Row
from innovation_nb.core.display.svg import text_width
from innovation_nb.core.game import Game

_MARKERS = ("circle", "square", "diamond", "triangle-up", "x")


def values(rows: Sequence[Row], column: str) -> list[Any]:
    return [row[column] for row in rows]


def add_lines(
    chart: Figure, timeline: list[Row], column: str, colors: Sequence[str], **trace: Any
) -> None:
    """Steps, since a count holds until a turn changes it. Each player is in the legend once."""
    listed = {each.legendgroup for each in chart.data}
    for seat, color in enumerate(colors):
        rows = timeline[seat :: len(colors)]
        sizes = [0] * (len(rows) - 1) + [13]  # the last value would be hard to see without a mark
        style = {
            "name": plain(rows[0]["player"]),
            "legendgroup": f"seat {seat}",
            "showlegend": f"seat {seat}" not in listed,
            "mode": "lines+markers",
            # Later lines are thinner, so that one does not hide another on a tie.
            "line": {"color": color, "shape": "hv", "width": 3 + (len(colors) - 1 - seat) * 0.8},
            "marker": {"symbol": _MARKERS[seat], "size": sizes, "opacity": 1},
            "hovertemplate": "%{y}",
        }
        chart.add_scatter(x=values(rows, "turn"), y=values(rows, column), **style | trace)
    chart.update_layout(showlegend=True, legend_itemsizing="constant", hovermode="x unified")
    whole_ticks(chart.update_xaxes, timeline[-1]["turn"] - timeline[0]["turn"])
    chart.update_xaxes(showgrid=False).update_yaxes(rangemode="tozero")


def whole_ticks(update_axes: Any, span: float, **which: int) -> None:
    """On a short axis plotly would put ticks between the whole numbers."""
    if span <= 6:
        update_axes(dtick=1, **which)


def colors_of(game: Game) -> list[str]:
    """Each seat's colour, as at the table."""
    return list(game.guide.colors(game.state))[: len(game.names)]


def make_room(chart: Figure, labels: Sequence[str]) -> None:
    """A left margin for these labels; plotly's own leaves the axis title touching the edge."""
    widest = max((text_width(label, NORMAL) for label in labels), default=0)
    chart.update_layout(margin_l=60 + round(widest))


def panel(index: int, columns: int) -> dict[str, int]:
    return {"row": index // columns + 1, "col": index % columns + 1}
