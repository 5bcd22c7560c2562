"""One player's side of the table: icon totals, Zone, what lies beside it, and the hand."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from innovation_nb.card_game.drawing import art, cards
from innovation_nb.card_game.drawing.cards import HEIGHT, TAG_HEIGHT, stack_block
from innovation_nb.card_game.drawing.scene import Heap, Held, Seat, Stack, parts_of
from innovation_nb.card_game.rules.card import Card
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.svg import (
    INK,
    MUTED,
    PANEL,
    PAPER,
    SEAT_COLORS,
    label,
    text_width,
    wrapped,
)
from innovation_nb.core.display.svg_layout import Block, box, column, flow, lettered, phrase, row

_PADDING, _SPACE, _APART = 8, 8, 16
_CELL = 46  # an icon and its count
_HEAPS = 204  # with the totals, as wide as a phone
_ALWAYS_NAMED = 3  # cards in an Influence pile
_SMALLEST, _SMALLER, _LARGEST = 0.78, 0.9, 1.15  # scales of cards in a still picture
_SIGNS = {
    "turn": "M1 2l14 8-14 8z",
    "winner": "M8 1l2.4 5.7 6.1.5-4.6 4 1.4 6L8 14l-5.3 3.2 1.4-6-4.6-4 6.1-.5z",
    "out": "M1 5l2-2 5 5 5-5 2 2-5 5 5 5-2 2-5-5-5 5-2-2 5-5z",
    "": "M3 10a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0",
}


def totals(icons: Mapping[str, int], seat: int | None = None) -> Block:
    """The counts, in two rows."""
    cells = []
    for name, count in icons.items():
        tile = art.icon(name, 0, 0, 21)
        svg = tile if count else f'<g opacity=".4">{tile}</g>'
        svg += label(23, 17, count, 18, INK if count else MUTED, bold=count > 0)
        cell = Block(_CELL - 2, 21, svg)
        cells.append(cell if seat is None else cell.named(f"icon:{seat}.{name}", 1.5))
    return flow(cells, _CELL * -(-len(cells) // 2), 2)


def _summary_of(seat: Seat, room: float = ROOM) -> Pane:
    sign = "winner" if seat.has_won else "out" if seat.is_out else "turn" * seat.has_turn
    return _summary(seat.number, seat.name, sign, tuple(seat.icons.items()), room)


@lru_cache(maxsize=256)
def _summary(
    seat: int, name: str, sign: str, icons: tuple[tuple[str, int], ...], room: float
) -> Pane:
    """The totals under the name, and before that a sign in the seat's colour."""
    counts = totals(dict(icons), seat)
    mark = Block(16, 20, f'<path d="{_SIGNS[sign]}" fill="{SEAT_COLORS[seat]}"/>')
    if sign == "out":
        line = phrase(f"{name} is out of the game", 15, MUTED, most=room - 20)
        return pane(f"summary-{seat}", f"seat-{seat}", row([mark, line], 4, True), "summary")
    is_near = text_width(name, 17, bold=True) < (counts.width - 20) * 1.2
    text = phrase(name, 17, bold=True, most=(counts.width if is_near else room) - 20)
    block = column([row([mark, text], 4, centered=True), counts], 4)
    return pane(f"summary-{seat}", f"seat-{seat}", block, "summary")


def trophy(name: str) -> Block:
    """An epoch card, a Domain or anything else that counts as a Domination."""
    size = 15 if name.isdigit() else 13
    width = round(text_width(name, size, bold=True) + 10)
    sheet = box(width, TAG_HEIGHT, art.GOLD, art.GOLD_EDGE, 4)
    return lettered(sheet, width, TAG_HEIGHT, name, size, art.PRINT)


@lru_cache(maxsize=512)
def heap_block(held: Heap, target: str, width: float) -> Block:
    """A title, a figure and the cards. Many in little room lose their names."""
    title = row(
        [phrase(held.title, 13, MUTED), phrase(held.figure, 17, bold=True)], 5, centered=True
    )
    heading = Block(title.width + 2, TAG_HEIGHT, title.at(0, 1))

    def laid_out(is_named: bool) -> Block:
        items = [trophy(i) if isinstance(i, str) else cards.tag(i, is_named) for i in held.items]
        note = [
            phrase(line, 13, MUTED).padded(2) for line in wrapped(held.note, width - 4, 13) if line
        ]
        return flow([heading, *items, *note], width, 3)

    block = laid_out(True)
    if len(held.items) > _ALWAYS_NAMED and block.height > 2 * TAG_HEIGHT + 3:
        block = laid_out(False)
    return block.named(target, 2)


def _beside(seat: Seat) -> tuple[Heap, ...]:
    """What lies beside the Zone, with a hand or a display that shows no card's face."""
    held = {"hand": seat.hand} | ({} if seat.display is None else {"display": seat.display})
    return seat.heaps + tuple(
        Heap(kind, kind.capitalize(), str(len(items)), items)
        for kind, items in held.items()
        if not any(isinstance(card, Card) for card in items)
    )


@lru_cache(maxsize=256)
def _heaps(seat: int, beside: tuple[Heap, ...]) -> Pane:
    blocks = [heap_block(each, f"{each.kind}:{seat}", _HEAPS) for each in beside]
    block = column(
        [*blocks[:2], flow(blocks[2:], _HEAPS, 12, leading=3)] if blocks[2:] else blocks, 3
    )
    return pane(f"heaps-{seat}", f"seat-{seat}", block, "summary")


@lru_cache(maxsize=512)
def _stack(seat: int, stack: Stack) -> Pane:
    block = cards.with_covered(stack, is_brief=True).named(f"stack:{seat}.{stack.color}", 3)
    return pane(f"stack-{seat}-{stack.color}", f"seat-{seat}", block, "zone")


def _hand_and_display(seat: Seat) -> list[Pane]:
    hand = _whole_cards("hand", seat.number, seat.hand)
    return hand + _whole_cards("display", seat.number, seat.display or ())


@lru_cache(maxsize=256)
def _whole_cards(kind: str, seat: int, held: tuple[Held, ...]) -> list[Pane]:
    """The cards after a heading; nothing if none has its face up."""
    if not any(isinstance(card, Card) for card in held):
        return []
    width = round(text_width(kind, 13)) + 12
    heading = box(width, HEIGHT, PAPER, radius=6)
    heading += label(width / 2, 30, kind.capitalize(), 13, MUTED, "middle")
    heading += label(width / 2, 50, len(held), 17, INK, "middle", bold=True)
    blocks = [Block(width, HEIGHT, heading).named(f"{kind}:{seat}")]
    blocks += [
        cards.face(c) if isinstance(c, Card) else cards.back(c, 44, HEIGHT, 22) for c in held
    ]
    return [pane(f"{kind}-{seat}-{n}", f"seat-{seat}", each, kind) for n, each in enumerate(blocks)]


@lru_cache(maxsize=256)
def seat_panes(seat: Seat, offered: frozenset[str]) -> list[Pane]:
    """A heap with a card among those `offered` is laid out as whole cards, for a finger to hit."""
    if seat.is_out:
        return [_summary_of(seat)]
    heaps, spread = [], []
    for heap in _beside(seat):
        is_spread = not offered.isdisjoint(parts_of(heap.items)) and heap.kind != "dominations"
        heaps.append(heap._replace(items=()) if is_spread else heap)
        spread += _whole_cards(heap.kind, seat.number, heap.items) if is_spread else []
    return [
        _summary_of(seat),
        _heaps(seat.number, tuple(heaps)),
        *spread,
        *(_stack(seat.number, stack) for stack in seat.stacks),
        *_hand_and_display(seat),
    ]


def zone_with_totals(seat: Seat, width: float) -> Block:
    """A Zone too wide for one line shrinks a little, and else takes more lines."""
    summary = _summary_of(seat, width).block
    stacks = [stack_block(s).named(f"stack:{seat.number}.{s.color}", 3) for s in seat.stacks]
    is_beside = summary.width < width / 4  # but for a very long name
    room = width - (summary.width + _SPACE) * is_beside
    zone = row(stacks, _SPACE)
    if zone.width * _SMALLEST <= room:
        zone = zone.scaled(min(room / zone.width, _LARGEST))
    else:
        zone = flow(stacks, room / _SMALLER, _SPACE).scaled(_SMALLER)
    covered = []
    for stack in seat.stacks:
        if names := cards.covered_names(stack):
            title = phrase(f"Under {stack.color}:", 13, MUTED)
            covered += [row([title, names[0]], 5), *names[1:]]
    whole = (row if is_beside else column)([summary, zone], _SPACE)
    return column([whole, flow(covered, width, 7, leading=1)], 7) if covered else whole


def seat_block(seat: Seat, width: float) -> Block:
    """The seat in a still picture."""
    inner = width - 2 * _PADDING
    body = _summary_of(seat).block if seat.is_out else zone_with_totals(seat, inner)
    if not seat.is_out:
        body = column([body, _lower(seat, inner)], _SPACE + 2)
    is_lit = seat.has_turn or seat.has_won
    framed = body._replace(width=inner).padded(_PADDING)
    ground = box(width, framed.height, PANEL, SEAT_COLORS[seat.number] if is_lit else "", 9)
    framed = framed._replace(svg=f'<g stroke-width="2">{ground}</g>{framed.svg}')
    return framed.named(f"player:{seat.number}", 1.5)


def _lower(seat: Seat, width: float) -> Block:
    """What lies beside the Zone, with the hand next to it or under it, whichever is lower."""

    def beside(room: float) -> Sequence[Block]:
        return [heap_block(each, f"{each.kind}:{seat.number}", room) for each in _beside(seat)]

    line = flow(beside(width), width, _APART)
    hand = [each.block.scaled(_SMALLER) for each in _hand_and_display(seat)]
    if not hand:
        return line
    left = column(beside(width * 0.4), 6)
    left = left._replace(width=max(left.width, width / 4))
    choices = [
        row([left, flow(hand, width - left.width - _APART, 6)], _APART),
        column([line, flow(hand, width, 6)], _SPACE),
    ]
    return min(choices, key=lambda block: block.height)
