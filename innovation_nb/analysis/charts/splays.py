"""Charts of what Innovation's cards show under each splay."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any

from innovation_nb.analysis.charts.parts import panel, whole_ticks
from innovation_nb.analysis.charts.style import LINE, PAPER, SMALL, Figure, figure
from innovation_nb.analysis.frames.rows import game_of
from innovation_nb.card_game import Card, Innovation
from innovation_nb.card_game.drawing import ICON_COLORS
from innovation_nb.card_game.drawing.scene import Seat, Stack, in_sight
from innovation_nb.card_game.positions.setup import MAX_CARDS
from innovation_nb.card_game.rules.icons import COLORS, plural
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS
from innovation_nb.core.text import counted
from innovation_nb.core.validation import listing, words

_SPLAY_COLORS = {"left": "#a9c4de", "right": "#5b8fbf", "up": "#1f4a73", "aslant": "#e07b1a"}
_EXTRAS = {"bonus": "bonuses", "echo": "echoes"}  # what else a splay is made for, with its plural
_COLORS = ICON_COLORS | {"bonus": "#f0d264", "echo": "#9fd8c0", "other": LINE}


def splay_icons(
    cards: Innovation | Sequence[str | Card],
    player: int | str = 0,
    color: str | None = None,
    seat: int | str | None = None,
    *,
    edition: str | None = None,
) -> Figure:
    """The icons that a Zone, or one stack of it, would show under each splay.

    Give a game and a player, or a list of cards, of an `edition`, with the first of each colour on
    top. With `seat`, only the icons that this seat can see now are counted.
    """
    color = None if color is None else COLOR_WORDS.read(color, "color")
    if isinstance(cards, list | tuple):
        stacks, rules = _listed_zone(cards, edition)
        owner = ""
    else:
        game = game_of(Innovation, cards)
        view = game.view(None if seat is None else game.seat(seat))
        stacks, rules = Seat(view, game.seat(player)).stacks, game.state.rules
        owner = f": {game.names[game.seat(player)]}'s {f'{color} stack' if color else 'Zone'}"
    stacks = [stack for stack in stacks if color in (None, stack.color)]
    bars = {
        "unsplayed" if splay == "none" else splay: _shown(replace(s, splay=splay) for s in stacks)
        for splay in rules.box.splays
    }
    if owner:
        bars["as it lies"] = _shown(stacks)
    about = counted(sum(len(stack.cards) for stack in stacks), "card")
    about += (
        f": {', '.join(map(str, cards))}" if isinstance(cards, list) and 0 < len(cards) < 7 else ""
    )
    about += "" if seat is None else "; only the icons in sight are counted"
    chart = figure(f"Icons by splay{owner}", "Splay", "Icons shown", about, 500)
    _add_bars(chart, rules.box.icons, list(bars), list(bars.values()))
    most = lines = 0
    for label, counts in bars.items():
        total = sum(counts[icon] for icon in rules.box.icons)
        text = [counted(counts[one], one, many) for one, many in _EXTRAS.items() if counts[one]]
        text.append(f"<b>{total}</b>")
        chart.add_annotation(
            x=label, y=total, text="<br>".join(text), showarrow=False, yanchor="bottom"
        )
        most, lines = max(most, total), max(lines, len(text))
    whole_ticks(chart.update_yaxes, most)
    return chart.update_yaxes(range=[0, most * (1.03 + 0.09 * lines) + 0.2])


def _listed_zone(typed: Sequence[Any], edition: str | None) -> tuple[list[Stack], CardRuleset]:
    listed = listing(typed, "cards", MAX_CARDS)
    cards = [each if isinstance(each, Card) else Innovation.card(each, edition) for each in listed]
    zone = [Stack(color, tuple(c for c in cards if c.color == color), "none") for color in COLORS]
    editions = {edition} if edition else {"first", *(card.edition for card in cards)}
    rulesets = [Innovation(seed=0, edition=each).state.rules for each in sorted(editions)]
    return zone, max(rulesets, key=lambda rules: len(rules.box.splays))


def _kind(slot: str | None) -> str:
    kind = str(slot).partition("_")[0]  # a bonus carries its value
    return kind if kind in _COLORS else "other"


def _shown(stacks: Iterable[Stack]) -> Counter[str]:
    return Counter(_kind(slot) for stack in stacks for slot in in_sight(stack))


def _add_bars(
    chart: Figure,
    kinds: Iterable[str],
    labels: Iterable[Any],
    counts: Sequence[Counter[str]],
    **place: int,
) -> None:
    listed = {trace.name for trace in chart.data}
    for kind in kinds:
        heights = [each[kind] for each in counts]
        chart.add_bar(
            name=kind,
            legendgroup=kind,
            showlegend=kind not in listed,
            x=list(labels),
            y=heights,
            text=[str(value or "") for value in heights],
            textposition="inside",
            insidetextanchor="middle",
            textangle=0,
            hovertemplate="%{y}",
            marker={"color": _COLORS[kind], "line": {"color": PAPER, "width": 1}},
            **place,
        )
    chart.update_layout(barmode="stack", legend_title_text="Icon", legend_traceorder="reversed")
    chart.update_layout(uniformtext={"mode": "hide", "minsize": SMALL})
    chart.update_xaxes(type="category", showgrid=False)


def _deck(game: Innovation | None) -> tuple[dict[int, list[Card]], CardRuleset]:
    """The cards by epoch, and their rules."""
    rules = (Innovation(seed=0) if game is None else game_of(Innovation, game)).state.rules
    cards = rules.cards.values()
    epochs = sorted({card.epoch for card in cards})
    return {epoch: [card for card in cards if card.epoch == epoch] for epoch in epochs}, rules


def deck_icons(game: Innovation | None = None) -> Figure:
    """The icons of all cards by epoch, with a panel for each slot. A game brings its own deck."""
    deck, rules = _deck(game)
    titles, panels = [], []
    for index, slot in enumerate(rules.slots):
        having = [[card for card in each if index < len(card.icons)] for each in deck.values()]
        panels.append([Counter(_kind(s) for c in each if (s := c.icons[index])) for each in having])
        sample = next(card for each in having for card in each)
        splays = [splay for splay in rules.box.splays if index in sample.bared(splay)]
        titles.append(f"{slot.replace('_', ' ').capitalize()} ({', '.join(splays) or 'none'})")
    about = "In brackets, the splays that leave the slot of a covered card in sight"
    title, height = "The deck's icons by epoch and slot", 80 + 150 * len(titles)
    chart = figure(title, "Epoch", "Cards", about, height, titles, 2)
    kinds = [kind for kind in _COLORS if any(each[kind] for counts in panels for each in counts)]
    for index, counts in enumerate(panels):
        _add_bars(chart, kinds, deck, counts, **panel(index, 2))
    return chart.update_xaxes(tickangle=0)


def splay_worth(icon: str | None = None, game: Innovation | None = None) -> Figure:
    """The icons, or those of one kind, that each epoch's average covered card shows by splay.

    With expansions, the kind may also be "bonus" or "echo".
    """
    deck, rules = _deck(game)
    kinds = words(
        "an icon of this deck", [*rules.box.icons, *(_EXTRAS if rules.expansions else ())]
    )
    wanted = list(rules.box.icons) if icon is None else [kinds.read(icon, "icon")]
    what = "Icons" if icon is None else (_EXTRAS.get(wanted[0]) or plural(wanted[0])).capitalize()
    about = f"{what} that one covered card shows, on average over the cards of its epoch"
    chart = figure("What a splay is worth", "Epoch of the covered card", what, about)
    for splay in rules.box.splays[1:]:
        means = [
            fmean(sum(_kind(c.icons[n]) in wanted for n in c.bared(splay)) for c in cards)
            for cards in deck.values()
        ]
        heights = [round(mean, 2) for mean in means]
        chart.add_bar(name=splay, x=list(deck), y=heights, marker_color=_SPLAY_COLORS[splay])
    chart.update_xaxes(type="category", showgrid=False)
    return chart.update_layout(legend_title_text="Splay")
