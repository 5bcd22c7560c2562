"""Charts of a game of Innovation."""

from collections import Counter
from math import ceil
from typing import Any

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
    INK,
    LINE,
    MUTED,
    NORMAL,
    PAPER,
    SMALL_PRINT,
    Figure,
    figure,
    plain,
    seat_color,
)
from innovation_nb.analysis.frames.rows import Row, game_of, timeline_rows
from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.drawing import CARD_COLORS
from innovation_nb.card_game.rules.holdings import INFLUENCE_PER_EPOCH
from innovation_nb.card_game.rules.icons import plural
from innovation_nb.card_game.words.sentences import role_words

_ROLES = {  # as shown, and the colour of its cell
    "activates": GRID,
    "shares": "#9fd8c0",
    "may share": "#9fd8c0",
    "is hit": "#f5ab93",
    "is compelled": "#f5ab93",
    "is safe": PAPER,
    "no part": PAPER,
}
_SHORTER = {"is a target": "is hit", "takes no part": "no part"}  # to fit a cell of four players


def icon_race(game: Innovation) -> Figure:
    """How many of each icon the players showed, turn by turn."""
    timeline, part = timeline_rows(game_of(Innovation, game))
    icons = game.state.rules.box.icons
    titles = [plural(icon).capitalize() for icon in icons]
    about = "Whoever shows at least as many shares a dogma, and is safe from supremacy"
    chart = figure(
        "The icon race",
        "Turn",
        "Icons shown",
        part or about,
        120 + 220 * ceil(len(icons) / 3),
        titles,
    )
    for index, icon in enumerate(icons):
        add_lines(chart, timeline, icon, colors_of(game), **panel(index, 3))
    whole_ticks(chart.update_yaxes, max(row[icon] for row in timeline for icon in icons))
    return chart


def influence(game: Innovation) -> Figure:
    """Each player's Influence against what each epoch takes; a star marks each Domination."""
    timeline, part = timeline_rows(game_of(Innovation, game))
    about = "Dotted: the Influence that an epoch takes"
    about += "" if game.state.rules.influence_only else ", with an Active card at least that high"
    chart = figure(
        "Influence and the thresholds to dominate", "Turn", "Influence", part or about, 460
    )
    add_lines(chart, timeline, "influence", colors_of(game))
    most = max(values(timeline, "influence"))
    last_epoch = min(most // INFLUENCE_PER_EPOCH + 1, game.state.rules.box.last_epoch - 1)
    for epoch in range(1, last_epoch + 1):
        needed = epoch * INFLUENCE_PER_EPOCH
        chart.add_hline(needed, line={"color": MUTED, "width": 1, "dash": "dot"}, layer="below")
        if (last_epoch - epoch) % (most // 70 + 1) == 0:  # a high scale crowds the labels
            beside = {"x": 1, "xref": "paper", "xanchor": "left"}
            chart.add_annotation(y=needed, text=f"epoch {epoch}", **beside, **SMALL_PRINT)
    _add_stars(chart, game, timeline)
    top = max(most, INFLUENCE_PER_EPOCH * last_epoch)
    chart.update_yaxes(showgrid=False, range=[-0.02 * top, 1.06 * top])
    return chart.update_layout(legend_x=1.13)


def _add_stars(chart: Figure, game: Innovation, timeline: list[Row]) -> None:
    """Each lies on its player's line, at the end of its turn. Those that coincide are counted."""
    told: dict[tuple[int, int], list[str]] = {}
    for node in game.history.current.path():
        for event in node.events:
            if event.kind in ("dominate", "domain"):
                told.setdefault((node.start.turn, event.seat), []).append(plain(event))
    stars = [
        row
        for before, row in zip(timeline, timeline[len(game.names) :], strict=False)
        for _ in range(row["dominations"] - before["dominations"])
    ]
    chart.add_scatter(
        name="Domination",
        mode="markers",
        x=values(stars, "turn"),
        y=values(stars, "influence"),
        text=["<br>".join(told.get((row["turn"], row["seat"]), [])) for row in stars],
        hovertemplate="%{text}<extra></extra>",
        cliponaxis=False,
        marker={
            "symbol": "star",
            "size": 22,
            "color": [seat_color(row["seat"]) for row in stars],
            "line": {"color": INK, "width": 1},
        },
    )
    for (x, y), count in Counter((row["turn"], row["influence"]) for row in stars).items():
        if count > 1:
            beside = {"showarrow": False, "xshift": -22, "yshift": 18, "bgcolor": PAPER}
            chart.add_annotation(x=x, y=y, text=f"<b>\N{MULTIPLICATION SIGN}{count}</b>", **beside)


def sharing(game: Innovation, player: int | str | None = None) -> Figure:
    """Who would share or be hit by each Active card, or by those of one player."""
    state = game_of(Innovation, game).state
    owners = state.players if player is None else [state.players[game.seat(player)]]
    rows = [
        (owner, card) for owner in owners for card in owner.active_cards() if card.featured_icon
    ]
    roles = [[_role(game, owner, other, card) for other in state.players] for owner, card in rows]
    about = (
        "With each player's count of the card's featured icon" if rows else "No Active cards yet"
    )
    height = 170 + 38 * max(len(rows), 2)
    chart = figure("Who would share or be hit", "Player", "Active card", about, height)
    names = [f"{game.names[o.seat]}: {c.name} ({plural(c.featured_icon)})" for o, c in rows]
    labels = [plain(name) for name in names]
    last = len(_ROLES) - 1
    chart.add_heatmap(
        x=[plain(name) for name in game.names],
        y=labels,
        z=[[list(_ROLES).index(role.removesuffix(" any echoes")) for role in row] for row in roles],
        text=[
            [
                f"{role} ({other.count(card.featured_icon)})"
                for role, other in zip(row, state.players, strict=True)
            ]
            for row, (_, card) in zip(roles, rows, strict=True)
        ],
        texttemplate="%{text}",
        textfont={"color": INK, "size": NORMAL},
        hovertemplate="%{y}<br>%{x} %{text}<extra></extra>",
        colorscale=[[index / last, color] for index, color in enumerate(_ROLES.values())],
        zmin=0,
        zmax=last,
        showscale=False,
        xgap=2,
        ygap=2,
    )
    swatches = [f'<span style="color:{CARD_COLORS[card.color]}">■</span>' for _, card in rows]
    chart.update_xaxes(type="category", showgrid=False, tickfont_color=INK)
    chart.update_yaxes(
        type="category",
        autorange="reversed",
        showgrid=False,
        tickvals=labels,
        ticktext=[f"{label} {swatch} " for label, swatch in zip(labels, swatches, strict=True)],
        tickfont_color=INK,
    )
    make_room(chart, [f"{name} ■ " for name in names])
    return chart.update_layout(plot_bgcolor=LINE if rows else PAPER)


def _role(game: Innovation, owner: Any, other: Any, card: Card) -> str:
    if other is owner:
        return "activates"
    state, rules = game.state, game.state.rules
    is_partner = not rules.are_opponents(owner.seat, other.seat)
    role = role_words(state.role(owner, other, card), card, rules, is_partner)
    return _SHORTER.get(role := role.partition(",")[0], role)
