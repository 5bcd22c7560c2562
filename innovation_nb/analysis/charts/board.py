"""Charts of Age of Innovation."""

from collections import Counter
from itertools import groupby

from innovation_nb.analysis.charts.parts import (
    add_lines,
    colors_of,
    make_room,
    panel,
    values,
    whole_ticks,
)
from innovation_nb.analysis.charts.style import (
    GRID,
    MUTED,
    SMALL,
    SMALL_PRINT,
    Figure,
    figure,
    plain,
)
from innovation_nb.analysis.frames.board_ledger import entries, score_rows
from innovation_nb.analysis.frames.rows import game_of, timeline_rows
from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.board_game.measures import extent
from innovation_nb.board_game.rules.constants import DISCIPLINES

_RESOURCES = ["coins", "tools", "power", "scholars", "books", "steps"]
_EXTENTS = {"reach": "Fields within reach", "territory": "Buildings in the largest territory"}


def points(game: AgeOfInnovation) -> Figure:
    """Each player's points, turn by turn."""
    timeline, part = timeline_rows(game_of(AgeOfInnovation, game))
    about = "The last turn includes the final scoring" if game.is_over else "So far"
    chart = figure("Points over time", "Turn", "Points", part or about, 460)
    add_lines(chart, timeline, "points", colors_of(game))
    played = timeline[len(game.names) :]
    for number, rows in groupby(played, lambda row: row["round"]):
        turns = values(list(rows), "turn")
        first, last = turns[0], turns[-1]
        band = {"fillcolor": GRID, "opacity": 0.45, "line_width": 0, "layer": "below"}
        if number in (1, 3, 5):
            chart.add_vrect(first - 0.5, last + 0.5, **band)
        above = {"y": 1, "yref": "paper", "yanchor": "bottom"}
        chart.add_annotation(x=(first + last) / 2, text=f"round {number}", **above, **SMALL_PRINT)
    return chart


def score_sources(game: AgeOfInnovation) -> Figure:
    """Where each player's points came from, or went."""
    scores = score_rows(game_of(AgeOfInnovation, game))
    sources = list(dict.fromkeys(values(scores, "source")))
    title = "Final score by source" if game.is_over else "Score so far, by source"
    height = 150 + max(len(sources), 3) * (10 + 16 * len(game.names))
    chart = figure(title, "Points", "Source", height=height)
    for seat, color in enumerate(colors_of(game)):
        earned = [row["points"] for row in scores if row["seat"] == seat]
        chart.add_bar(
            name=plain(f"{game.names[seat]} ({sum(earned)})"),
            orientation="h",
            x=earned,
            y=[plain(source) for source in sources],
            text=[str(value or "") for value in earned],
            textposition="outside",
            textfont_size=SMALL,
            constraintext="none",
            cliponaxis=False,
            marker_color=color,
            hovertemplate="%{y}: %{x}",
        )
    make_room(chart, sources)
    chart.update_xaxes(zeroline=True, zerolinecolor=MUTED)
    chart.update_yaxes(type="category", autorange="reversed", showgrid=False, dtick=1)
    return chart.update_layout(showlegend=True, legend_title_text="Player (total)")


def resource_flow(game: AgeOfInnovation, player: int | str | None = None) -> Figure:
    """What the players, or one of them, gained and spent in each round."""
    ledger = list(entries(game_of(AgeOfInnovation, game)))
    seats = range(len(game.names)) if player is None else [game.seat(player)]
    rounds = sorted({row["round"] for row in ledger if row["seat"] in seats})
    totals = Counter[tuple[str, int, bool, int]]()
    for row in ledger:
        totals[row["resource"], row["seat"], row["amount"] > 0, row["round"]] += row["amount"]
    titles = [name.replace("steps", "knowledge steps").capitalize() for name in _RESOURCES]
    about = "Gained above the line, spent below it; round 0 is the set-up"
    chart = figure("Resource flow by round", "Round", "Amount", about, 640, titles)
    colors = colors_of(game)
    for index, resource in enumerate(_RESOURCES):
        largest = 0
        for seat in seats:
            for gained in (True, False):
                amounts = [totals[resource, seat, gained, each] for each in rounds]
                largest = max([largest, *map(abs, amounts)])
                chart.add_bar(
                    x=rounds,
                    y=amounts,
                    offsetgroup=seat,
                    marker={"color": colors[seat], "opacity": 1 if gained else 0.55},
                    hovertemplate=f"Round %{{x}}: %{{y:+}} {resource}",
                    name=plain(game.names[seat]),
                    legendgroup=seat,
                    showlegend=gained and index == 0,
                    **panel(index, 3),
                )
        whole_ticks(chart.update_yaxes, 2 * largest, **panel(index, 3))
    chart.update_xaxes(type="category", showgrid=False)
    chart.update_yaxes(matches=None, zeroline=True, zerolinecolor=MUTED)
    return chart.update_layout(barmode="relative", showlegend=True)


def knowledge_tracks(game: AgeOfInnovation) -> Figure:
    """Each player's level in each discipline, turn by turn."""
    timeline, part = timeline_rows(game_of(AgeOfInnovation, game))
    titles = [name.capitalize() for name in DISCIPLINES]
    chart = figure(
        "Knowledge tracks", "Turn", "Level", part or "Level 8 takes a key", 600, titles, 2
    )
    turns = [timeline[0]["turn"], timeline[-1]["turn"]]
    for index, discipline in enumerate(DISCIPLINES):
        add_lines(chart, timeline, discipline, colors_of(game), **panel(index, 2))
        for level in game.state.dummy_levels[index : index + 1]:
            dummy = {"name": "dummy", "legendgroup": "dummy", "showlegend": index == 0}
            line = {"color": MUTED, "dash": "dash", "width": 1.5}
            chart.add_scatter(
                x=turns, y=[level] * 2, mode="lines", line=line, **dummy, **panel(index, 2)
            )
    return chart.update_yaxes(range=[-0.4, 12.4], dtick=2)


def reach(game: AgeOfInnovation) -> Figure:
    """Each player's reach and territory now, with and without their time travel tiles."""
    extents = [extent(you) for you in game_of(AgeOfInnovation, game).state.players]
    tiles = sum(you.time_travel.bit_count() for you in game.state.players)
    about = "" if tiles else "No time travel tile is on the board now"
    chart = _extent_figure("What time travel tiles add", "Player", about)
    for index, measure in enumerate(_EXTENTS):
        for name, suffix, hatching in [("without", "_without_tiles", "/"), ("with", "", "")]:
            sizes = values(extents, measure + suffix)
            chart.add_bar(
                name=f"{name} tiles",
                legendgroup=name,
                showlegend=index == 0,
                x=[plain(each) for each in game.names],
                y=sizes,
                text=sizes,
                textposition="outside",
                cliponaxis=False,
                marker={"color": colors_of(game), "pattern": {"shape": hatching, "solidity": 0.4}},
                hovertemplate="%{x}: %{y}",
                **panel(index, 2),
            )
        most = max(each[measure] for each in extents)
        chart.update_yaxes(range=[0, 1.15 * most + 0.2], **panel(index, 2))
        whole_ticks(chart.update_yaxes, most, **panel(index, 2))
    return chart.update_xaxes(type="category", showgrid=False)


def reach_over_time(game: AgeOfInnovation) -> Figure:
    """Each player's reach and territory, turn by turn, with and without time travel tiles."""
    timeline, part = timeline_rows(game_of(AgeOfInnovation, game))
    about = "Dotted: what is left without the player's time travel tiles"
    about = about if any(values(timeline, "time_travel")) else "No time travel tile was placed"
    chart = _extent_figure("Reach and territory over time", "Turn", part or about)
    for index, measure in enumerate(_EXTENTS):
        place = panel(index, 2)
        add_lines(chart, timeline, measure, colors_of(game), **place)
        dotted = {"line_dash": "dot", "hovertemplate": "%{y} without tiles", "mode": "lines"}
        add_lines(chart, timeline, f"{measure}_without_tiles", colors_of(game), **dotted, **place)
        whole_ticks(chart.update_yaxes, max(values(timeline, measure)), **place)
    return chart


def _extent_figure(title: str, x: str, about: str) -> Figure:
    chart = figure(title, x, "Count", about, 440, list(_EXTENTS.values()))
    return chart.update_yaxes(matches=None)
