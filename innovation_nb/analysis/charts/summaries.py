"""The charts of a simulation's summaries."""

from collections import Counter
from math import ceil, isnan
from typing import Any, NamedTuple

from innovation_nb.analysis.charts.parts import make_room
from innovation_nb.analysis.charts.style import (
    INK,
    MUTED,
    PAPER,
    SMALL_PRINT,
    Figure,
    figure,
    plain,
    seat_color,
)

_ENDINGS = ("dominations", "influence", "dogma", "unfinished")
_ROW_HEIGHT = 30
_FRAME_HEIGHT = 150
_MOST_BARS = 40


class Dot(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    color: str = ""


def ending_color(ending: str) -> str:
    return seat_color(_ENDINGS.index(ending) if ending in _ENDINGS else len(_ENDINGS))


def rates(
    title: str,
    about: str,
    measure: str,
    noun: str,
    dots: list[Dot],
    average: float | None = None,
    are_shares: bool = True,
) -> Figure:
    x = f"{measure}, with its 95% interval"
    chart = figure(title, x, noun.capitalize(), about, _height(len(dots)))
    _add_dots(chart, dots, ".1%" if are_shares else ".0f")
    make_room(chart, [dot.label for dot in dots])
    chart.update_xaxes(tickformat=".3~%" if are_shares else "d")
    if average is not None:
        _add_line(chart, average, "average")
    return chart


def changes(title: str, about: str, records: list[dict[str, Any]]) -> Figure:
    """Counts and shares have different units, so each has a panel with a scale of its own."""
    panels = [
        [
            Dot(row["measure"], scale * row["change"], scale * row["low"], scale * row["high"])
            for row in records
            if row["unit"] == unit
        ]
        for unit, scale in (("count", 1), ("share", 100))
    ]
    height = _height(max(map(len, panels))) + 22
    titles = ["Length and points", "Wins and endings"]
    chart = figure(title, "", "Measure", f"{about}; 95% intervals", height, titles)
    for column, (dots, unit) in enumerate(zip(panels, ["", " in percentage points"], strict=True)):
        place = {"row": 1, "col": column + 1}
        _add_dots(chart, dots, "+.1f", **place)
        _add_line(chart, 0, "", **place)
        chart.update_xaxes(title_text=f"Change{unit}", matches=None, **place)
    make_room(chart, [dot.label for dot in panels[0]])
    chart.update_yaxes(matches=None).update_yaxes(side="right", col=2)
    return chart


def lengths(title: str, about: str, turns: dict[str, list[int]], mean: float) -> Figure:
    """`turns` has the games' lengths, by ending."""
    chart = figure(title, "Turns", "Games", about)
    width = ceil((max(map(max, turns.values())) - min(map(min, turns.values())) + 1) / _MOST_BARS)
    for ending, counts in sorted(turns.items()):
        bars = sorted(Counter(count // width * width for count in counts).items())
        chart.add_bar(
            name=ending,
            x=[first + (width - 1) / 2 for first, _ in bars],
            y=[count for _, count in bars],
            width=width,
            customdata=[f"{n} to {n + width - 1}" if width > 1 else str(n) for n, _ in bars],
            hovertemplate="%{customdata} turns: %{y:,} games",
            marker={"color": ending_color(ending), "line": {"color": PAPER, "width": 1}},
        )
    _add_line(chart, mean, "mean")
    return chart.update_layout(barmode="stack", showlegend=True, legend_title_text="Ending")


def _height(rows: int) -> int:
    return _FRAME_HEIGHT + _ROW_HEIGHT * max(rows, 4)


def _rounded(value: float) -> float | None:
    """Short numbers keep a saved notebook the same on every machine."""
    return None if isnan(value) else round(value, 4) + 0.0


def _add_dots(chart: Figure, dots: list[Dot], number_format: str, **place: int) -> None:
    value, low, high = (
        f"%{{{name}:{number_format}}}" for name in ("x", "customdata[0]", "customdata[1]")
    )
    chart.add_scatter(
        mode="markers",
        showlegend=False,
        x=[_rounded(dot.value) for dot in dots],
        y=[plain(dot.label) for dot in dots],
        customdata=[[_rounded(dot.low), _rounded(dot.high)] for dot in dots],
        hovertemplate=f"%{{y}}: {value} ({low} to {high})<extra></extra>",
        marker={
            "size": 15,
            "color": [dot.color or seat_color(0) for dot in dots],
            "line": {"color": INK, "width": 1},
        },
        error_x={
            "array": [_rounded(dot.high - dot.value) for dot in dots],
            "arrayminus": [_rounded(dot.value - dot.low) for dot in dots],
            "color": MUTED,
            "thickness": 2.5,
        },
        **place,
    )
    chart.update_yaxes(type="category", range=[len(dots) - 0.5, -0.5], dtick=1, **place)


def _add_line(chart: Figure, x: float, label: str, **place: int) -> None:
    chart.add_vline(_rounded(x), line={"color": MUTED, "width": 1.5, "dash": "dot"}, **place)
    if label:
        above = {"y": 1, "yref": "paper", "yanchor": "bottom"}
        chart.add_annotation(x=_rounded(x), text=label, **above, **SMALL_PRINT)
