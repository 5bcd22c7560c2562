"""The house style of charts."""

import json
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from textwrap import wrap
from typing import TYPE_CHECKING

from innovation_nb.core.display.svg import FONT, LIGHT, SEAT_COLORS

if TYPE_CHECKING:
    import plotly.graph_objects as go

# An alias is evaluated only when asked for, so naming the type does not load plotly.
type Figure = go.Figure

INK, MUTED, LINE, PAPER = LIGHT["ink"], LIGHT["muted"], LIGHT["line"], LIGHT["paper"]
GRID = "#e6e1d5"
SMALL, NORMAL, LARGE = 16, 18, 24  # sizes of text, to be read from the back of a room
SMALL_PRINT = {"font": {"size": SMALL, "color": MUTED}, "showarrow": False}  # of an annotation
_SUBTITLE_WIDTH = 90
_PLOTLY_SPECIALS = {ord(char): f"&#{ord(char)};" for char in "&<>$%"}
_AXIS = {
    "automargin": True,
    "gridcolor": GRID,
    "linecolor": LINE,
    "showline": True,
    "zeroline": False,
    "ticklabelstandoff": 4,
    "title": {"standoff": 10, "font": {"size": NORMAL}},
}


def plain(text: object) -> str:
    """Text that plotly shows as typed: not as markup, TeX or a hover template."""
    return str(text).translate(_PLOTLY_SPECIALS)


def seat_color(seat: int) -> str:
    return SEAT_COLORS[seat % len(SEAT_COLORS)]


def faded(color: str) -> str:
    """A "#rrggbb" colour made translucent, for a band of uncertainty. Any other becomes gray."""
    red, green, blue = bytes.fromhex((color if color.startswith("#") else MUTED)[1:])
    return f"rgba({red},{green},{blue},0.2)"


def figure(
    title: str,
    x: str = "",
    y: str = "",
    subtitle: str = "",
    height: int = 420,
    panels: Sequence[str] = (),
    columns: int = 3,
) -> Figure:
    """An empty chart in the house style. Its titles are escaped here; use `plain` for the rest.

    `panels` names small charts that share their scales, laid out in rows of `columns`.
    """
    import plotly.graph_objects as go

    # plotly's stock template is embedded in every figure and differs between its versions.
    chart = go.Figure(layout={"template": "none"})
    if not find_spec("nbformat"):
        chart._ipython_display_ = partial(_display, chart)
    lines = wrap(subtitle, _SUBTITLE_WIDTH)
    top = 76 + 21 * len(lines) + 14 * bool(lines) + 20 * bool(panels)
    height += top - 66
    columns = min(columns, len(panels)) or 1
    rows = -(-len(panels) // columns) or 1
    if panels:
        chart.set_subplots(
            rows,
            columns,
            subplot_titles=[plain(panel) for panel in panels],
            horizontal_spacing=0.06,
            vertical_spacing=110 / height if rows > 1 else 0,
            specs=[
                [{} if row * columns + column < len(panels) else None for column in range(columns)]
                for row in range(rows)
            ],
        )
        chart.update_annotations(font_size=NORMAL).update_xaxes(matches="x").update_yaxes(
            matches="y"
        )
        chart.update_layout(xaxis_matches=None, yaxis_matches=None)
    chart.update_layout(
        title={
            "text": plain(title),
            "subtitle": {
                "text": "<br>".join(map(plain, lines)),
                "font": {"size": SMALL, "color": MUTED},
            },
            "font": {"size": LARGE, "weight": 600},
            "xref": "container",
            "x": 0.02,
            "yref": "container",
            "y": 1 - 19 / height,
            "yanchor": "top",
        },
        height=height,
        margin={"l": 76, "r": 28, "b": 68, "t": top},
        font={"family": FONT, "size": NORMAL, "color": INK},
        # A figure cannot follow the notebook's theme, so it brings its own paper, as pictures do.
        paper_bgcolor=PAPER,
        plot_bgcolor=PAPER,
        legend={"title": {"font": {"size": NORMAL}}},
        colorway=SEAT_COLORS,
        hoverlabel={"namelength": -1, "font": {"family": FONT}},
        modebar={"remove": ["sendChartToCloud", "lasso2d", "select2d"], "color": MUTED},
    )
    chart.update_xaxes(_AXIS).update_yaxes(_AXIS)
    for index, (across, up) in enumerate(
        zip(chart.select_xaxes(), chart.select_yaxes(), strict=True)
    ):
        across.title.text = plain(x) if index + columns >= len(panels) else None
        up.title.text = plain(y) if index % columns == 0 else None
    return chart


def _display(chart: Figure) -> None:
    """plotly's own display insists on nbformat, which a kernel in the browser lacks."""
    from IPython.display import display

    bundle = {"application/vnd.plotly.v1+json": json.loads(chart.to_json())}
    display(bundle, raw=True)  # type: ignore[no-untyped-call]
