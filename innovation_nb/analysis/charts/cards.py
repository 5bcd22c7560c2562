"""Charts of Innovation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, Any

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
    SMALL,
    figure,
    plain,
    seat_color,
)
from innovation_nb.analysis.frames.rows import Row, game_of, timeline_rows
from innovation_nb.card_game import CARDS, Card, Innovation
from innovation_nb.card_game.drawing import CARD_COLORS, ICON_COLORS
from innovation_nb.card_game.positions.setup import MAX_CARDS
from innovation_nb.card_game.rules.icons import ICONS, SLOTS, SPLAYS, UNCOVERED, plural
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS
from innovation_nb.core.text import counted
from innovation_nb.core.validation import listing, words

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Slots = Sequence[str | None]

_INFLUENCE_PER_EPOCH = 5
_SPLAY_COLORS = {"left": "#a9c4de", "right": "#5b8fbf", "up": "#1f4a73"}
_ROLES = {  # as shown, and the colour of its cell
    "activates": GRID,
    "shares": "#9fd8c0",
    "may share": "#9fd8c0",
    "is hit": "#f5ab93",
    "is safe": PAPER,
    "takes no part": PAPER,
}


def splay_icons(
    cards: Innovation | Sequence[str | Card],
    player: int | str = 0,
    color: str | None = None,
    seat: int | str | None = None,
) -> Figure:
    """The icons that a Zone, or one stack of it, would show under each splay.

    Give a game and a player, or a list of cards with the first of each colour on top. With `seat`,
    only the icons that this seat can see now are counted.
    """
    color = None if color is None else COLOR_WORDS.read(color, "color")
    if isinstance(cards, list | tuple):
        zone, lying, owner = _listed_zone(cards), None, ""
    else:
        game = game_of(Innovation, cards)
        zone, lying = _zone(game, game.seat(player), seat)
        owner = f": {game.names[game.seat(player)]}'s {f'{color} stack' if color else 'Zone'}"
    zone = {each: stack for each, stack in zone.items() if color in (None, each)}
    bars = {
        "unsplayed" if splay == "none" else splay: _shown_icons(zone, dict.fromkeys(zone, splay))
        for splay in SPLAYS
    }
    if lying is not None:
        bars["as it lies"] = _shown_icons(zone, lying)
    about = counted(sum(map(len, zone.values())), "card")
    about += (
        f": {', '.join(map(str, cards))}" if isinstance(cards, list) and 0 < len(cards) < 7 else ""
    )
    about += "" if seat is None else "; only the icons in sight are counted"
    chart = figure(f"Icons by splay{owner}", "Splay", "Icons shown", about, 500)
    _add_icon_bars(chart, list(bars), list(bars.values()))
    for label, counts in bars.items():
        total = counts.total()
        chart.add_annotation(x=label, y=total, text=f"<b>{total}</b>", showarrow=False, yshift=14)
    most = max(counts.total() for counts in bars.values())
    whole_ticks(chart.update_yaxes, most)
    return chart.update_yaxes(range=[0, most * 1.12 + 0.2])


def _listed_zone(typed: Sequence[Any]) -> dict[str, list[Slots]]:
    zone: dict[str, list[Slots]] = {}
    for each in listing(typed, "cards", MAX_CARDS):
        card = each if isinstance(each, Card) else CARDS.read(each, "cards")
        zone.setdefault(card.color, []).append(card.icons)
    return zone


def _zone(
    game: Innovation, player: int, seat: int | str | None
) -> tuple[dict[str, list[Slots]], dict[str, str]]:
    """Each stack as the slots of its cards, with None for one that is not known; and the splays."""

    def slots(card: Any) -> Slots:
        if isinstance(card, str):
            return game.state.rules.cards[card].icons
        return [card.get(slot) if isinstance(card, dict) else None for slot in SLOTS]

    seen = game.position(seat)["players"][player]  # type: ignore[arg-type]
    return {color: list(map(slots, stack)) for color, stack in seen["zone"].items()}, seen["splay"]


def _shown_icons(zone: dict[str, list[Slots]], splays: dict[str, str]) -> Counter[str]:
    icons: list[str | None] = []
    for color, (top, *covered) in zone.items():
        bared = UNCOVERED[splays.get(color, "none")]
        icons += [*top, *(card[slot] for card in covered for slot in bared)]
    return Counter(filter(None, icons))


def _add_icon_bars(
    chart: Figure, labels: Iterable[Any], counts: Sequence[Counter[str]], **place: int
) -> None:
    listed = {trace.name for trace in chart.data}
    for icon in ICONS:
        heights = [each[icon] for each in counts]
        chart.add_bar(
            name=icon,
            legendgroup=icon,
            showlegend=icon not in listed,
            x=list(labels),
            y=heights,
            text=[str(value or "") for value in heights],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            hovertemplate="%{y}",
            marker={"color": ICON_COLORS[icon], "line": {"color": PAPER, "width": 1}},
            **place,
        )
    chart.update_layout(barmode="stack", legend_title_text="Icon", legend_traceorder="reversed")
    chart.update_layout(uniformtext={"mode": "hide", "minsize": SMALL})
    chart.update_xaxes(type="category", showgrid=False)


def _deck(game: Innovation | None) -> dict[int, list[Card]]:
    """The cards by epoch."""
    cards = CARDS if game is None else game_of(Innovation, game).state.rules.cards
    epochs = sorted({card.epoch for card in cards.values()})
    return {epoch: [card for card in cards.values() if card.epoch == epoch] for epoch in epochs}


def deck_icons(game: Innovation | None = None) -> Figure:
    """The icons of all cards by epoch, with a panel for each slot. A game brings its own deck."""
    cards = _deck(game)
    titles = [
        f"{slot.replace('_', ' ').capitalize()} (splay {' or '.join(_baring(index))})"
        for index, slot in enumerate(SLOTS)
    ]
    about = "In brackets, the splays that leave the slot of a covered card in sight"
    chart = figure("The deck's icons by epoch and slot", "Epoch", "Cards", about, 680, titles, 2)
    for index in range(len(SLOTS)):
        counts = [Counter(card.icons[index] or "" for card in each) for each in cards.values()]
        _add_icon_bars(chart, cards, counts, **panel(index, 2))
    return chart


def splay_worth(icon: str | None = None, game: Innovation | None = None) -> Figure:
    """The icons, or those of one kind, that each epoch's average covered card shows by splay."""
    wanted = ICONS if icon is None else [words("an icon", ICONS).read(icon, "icon")]
    what = "Icons" if icon is None else plural(wanted[0]).capitalize()
    cards = _deck(game)
    about = f"{what} that one covered card shows, on average over the cards of its epoch"
    chart = figure("What a splay is worth", "Epoch of the covered card", what, about)
    for splay, color in _SPLAY_COLORS.items():
        means = [
            fmean(sum(card.icons[slot] in wanted for slot in UNCOVERED[splay]) for card in each)
            for each in cards.values()
        ]
        heights = [round(mean, 2) for mean in means]
        chart.add_bar(name=splay, x=list(cards), y=heights, marker_color=color)
    chart.update_xaxes(type="category", showgrid=False)
    return chart.update_layout(legend_title_text="Splay")


def _baring(slot: int) -> list[str]:
    return [splay for splay in SPLAYS if slot in UNCOVERED[splay]]


def icon_race(game: Innovation) -> Figure:
    """How many of each icon the players showed, turn by turn."""
    timeline = timeline_rows(game_of(Innovation, game))
    titles = [plural(icon).capitalize() for icon in ICONS]
    about = "Whoever shows at least as many shares a dogma, and is safe from supremacy"
    chart = figure("The icon race", "Turn", "Icons shown", about, 560, titles)
    for index, icon in enumerate(ICONS):
        add_lines(chart, timeline, icon, colors_of(game), **panel(index, 3))
    whole_ticks(chart.update_yaxes, max(row[icon] for row in timeline for icon in ICONS))
    return chart


def influence(game: Innovation) -> Figure:
    """Each player's Influence against what each epoch takes; a star marks each Domination."""
    timeline = timeline_rows(game_of(Innovation, game))
    about = "Dotted: the Influence that an epoch takes"
    about += "" if game.state.rules.influence_only else ", with an Active card at least that high"
    chart = figure("Influence and the thresholds to dominate", "Turn", "Influence", about, 460)
    add_lines(chart, timeline, "influence", colors_of(game))
    most = max(values(timeline, "influence"))
    last_epoch = min(most // _INFLUENCE_PER_EPOCH + 1, 9)
    for epoch in range(1, last_epoch + 1):
        needed = epoch * _INFLUENCE_PER_EPOCH
        chart.add_hline(needed, line={"color": MUTED, "width": 1, "dash": "dot"}, layer="below")
        words = {
            "text": f"epoch {epoch}",
            "font": {"size": SMALL, "color": MUTED},
            "showarrow": False,
        }
        if (last_epoch - epoch) % (most // 70 + 1) == 0:  # a high scale crowds the labels
            chart.add_annotation(x=1, xref="paper", xanchor="left", y=needed, **words)
    _add_stars(chart, game, timeline)
    top = max(most, _INFLUENCE_PER_EPOCH * last_epoch)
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
    rows = [(owner, card) for owner in owners for card in owner.active_cards()]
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
        z=[[list(_ROLES).index(role) for role in row] for row in roles],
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
    kinds = {dogma.kind for dogma in card.dogmas[game.edition]}
    role = game.state.role(owner, other, card)
    if role == "sharer" and "cooperative" in kinds:
        return "may share" if game.state.rules.optional_sharing else "shares"
    if role == "sharer":
        return "is safe"
    return "is hit" if role == "target" and "supremacy" in kinds else "takes no part"
