"""One player's side of the table: icon totals, Zone, Dominations, Influence and hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from innovation_nb.card_game.drawing import art, cards
from innovation_nb.card_game.drawing.cards import STEP, TAG_HEIGHT, stack_block
from innovation_nb.card_game.drawing.layout import Block, box, column, flow, lettered, row, words
from innovation_nb.card_game.drawing.scene import Seat
from innovation_nb.core.display.svg import INK, MUTED, PANEL, PAPER, SEAT_COLORS, label, text_width

_PADDING = 7
_SIDE = 144  # the column with the name and the totals
_SPACE = 8  # between stacks
_ALWAYS_NAMED = 3  # cards in an Influence pile
_TIGHTEST = 14  # the smallest step that leaves icons legible
_APART = 16  # between Dominations, Influence and hand
_SMALLEST = 0.8  # a Zone that would have to shrink further takes a second line


def totals(icons: Mapping[str, int], seat: int | None = None) -> Block:
    cells = []
    for name, count in icons.items():
        tile = (
            art.icon(name, 0, 0, 21) if count else f'<g opacity=".4">{art.icon(name, 0, 0, 21)}</g>'
        )
        cell = Block(
            44, 21, tile + label(24, 17, count, 18, INK if count else MUTED, bold=count > 0)
        )
        cells.append(cell if seat is None else cell.named(f"icon:{seat}.{name}", 1.5))
    return flow(cells, _SIDE, 4)


def _zone(seat: Seat, width: float, rise: float, zoom: float) -> Block:
    """The five stacks, enlarged by up to `zoom`, with up splays tightened towards `rise`.

    To keep within `width`, splays tighten, then the Zone shrinks, and then it takes more lines.
    """
    slides = [len(s.cards) - 1 if s.splay in ("left", "right") else 0 for s in seat.stacks]
    up_step = _step(rise, max(len(s.cards) - 1 if s.splay == "up" else 0 for s in seat.stacks))

    def lay_out(step: float, scale: float, space: float = _SPACE) -> Block:
        blocks = [
            stack_block(stack, up_step if stack.splay == "up" else step).named(
                f"stack:{seat.number}.{stack.color}", 3.5
            )
            for stack in seat.stacks
        ]
        return flow(blocks, width / scale, space).scaled(scale)

    closed = 5 * cards.WIDTH + 4 * _SPACE
    step = _step(width - closed, sum(slides))
    spread = closed + step * sum(slides)
    scale = min(zoom if step == STEP else 1, width / spread)
    if scale >= _SMALLEST:
        return lay_out(step, scale, _SPACE + min((width / scale - spread) / 4, 10))
    wrapped = [
        lay_out(step, min(1, width / (cards.WIDTH + step * max(slides))))
        for step in (STEP, 19, _TIGHTEST)
        if step == _TIGHTEST or cards.WIDTH + step * max(slides) <= width
    ]
    return min(wrapped, key=lambda block: block.height)


def _step(room: float, slides: int) -> float:
    return max(_TIGHTEST, min(STEP, room // max(slides, 1)))


def zone_with_totals(seat: Seat, width: float, rise: float, zoom: float) -> Block:
    """A name too long to stand over the totals gets a line of its own."""
    name, side = _name(seat, width), totals(seat.icons, seat.number)
    if name.width <= _SIDE:
        side = column([name, side], 4 if zoom == 1 else 10)
    body = row([side._replace(width=_SIDE), _zone(seat, width - _SIDE - 6, rise, zoom)], 6)
    return body if name.width <= _SIDE else column([name, body], 6)


def _name(seat: Seat, width: float) -> Block:
    """The name after a sign in the seat's colour: an arrow on turn, a star for a winner."""
    shape = "M3 10a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0"
    if seat.has_turn:
        shape = "M1 2l14 8-14 8z"
    elif seat.has_won:
        shape = "M8 1l2.4 5.7 6.1.5-4.6 4 1.4 6L8 14l-5.3 3.2 1.4-6-4.6-4 6.1-.5z"
    sign = Block(16, 20, f'<path d="{shape}" fill="{SEAT_COLORS[seat.number]}"/>')
    text = words(seat.name, 17, bold=True)
    is_near = text.width < (_SIDE - 20) * 1.2
    text = words(seat.name, 17, bold=True, most=_SIDE - 20 if is_near else width - 20)
    return row([sign, text], 4, centered=True).named(f"player:{seat.number}")


def trophy(item: int | str) -> Block:
    """An epoch card or a Domain."""
    size = 13 if isinstance(item, str) else 15
    width = round(text_width(str(item), size, bold=True) + 10)
    sheet = box(width, TAG_HEIGHT, art.GOLD, art.GOLD_EDGE, 4)
    return lettered(sheet, width, TAG_HEIGHT, item, size, art.PRINT)


def _heading(title: str, figure: object) -> Block:
    heading = row([words(title, 13, MUTED), words(figure, 17, bold=True)], 5, centered=True)
    return Block(heading.width, TAG_HEIGHT, heading.at(0, 1))


def _holding(target: str, heading: Block, items: Sequence[Block], width: float) -> Block:
    body = row([heading, flow(items, width - heading.width - 6, 4)], 6) if items else heading
    return body.named(target, 3)


def _tray(seat: Seat, width: float) -> Block:
    """The hand as whole cards, set off from the Zone."""
    held = flow(cards.held(seat.hand, cards.hand_card, seat.is_open), width - 52, 5)
    height = max(held.height, cards.HAND_HEIGHT) + 10
    heading = label(24, 31, "Hand", 13, MUTED, "middle")
    heading += label(24, 51, len(seat.hand), 17, INK, "middle", bold=True)
    tray = box(width, height, PAPER, radius=8) + heading + held.at(47, 5)
    return Block(width, height, tray).named(f"hand:{seat.number}", 1)


def _holdings(seat: Seat, width: float, is_roomy: bool, is_brief: bool) -> Block:
    """Dominations, Influence and hand, in whichever arrangement is lowest."""
    dominations = _holding(
        f"dominations:{seat.number}",
        _heading(
            f"Team {seat.team} Dominations" if seat.team else "Dominations",
            f"{seat.side_dominations}/{seat.goal}",
        ),
        [trophy(item) for item in seat.dominations],
        width,
    )
    dominations = dominations._replace(width=max(dominations.width, _SIDE + 6 - _APART))

    is_cut = is_brief and len(seat.influence) > _ALWAYS_NAMED
    scored = cards.held(seat.influence, cards.token if is_cut else cards.tag, seat.is_open)

    def influence(room: float) -> Block:
        return _holding(
            f"influence:{seat.number}", _heading("Influence", seat.points), scored, room
        )

    def hand(room: float) -> Block:
        if is_roomy:
            return _tray(seat, room)
        tags = cards.held(seat.hand, cards.tag, seat.is_open)
        return _holding(f"hand:{seat.number}", _heading("Hand", len(seat.hand)), tags, room)

    choices = [flow([dominations, influence(width), hand(width)], width, _APART)]
    if is_roomy:
        left = column([dominations, influence(width / 2)], 9)
        left = Block(max(left.width, 268), left.height + 10, left.at(0, 10))
        if left.width < width * 0.7:
            choices.insert(0, row([left, hand(width - left.width - _APART)], _APART))
    elif (room := width - dominations.width - _APART) > width / 2:
        pile, held = influence(room), hand(room)
        besides = [flow([pile, held], room, _APART)]
        if held.width < room / 2 < pile.width:
            besides.append(row([influence(room - held.width - _APART), held], _APART))
        choices[:0] = [row([dominations, beside], _APART) for beside in besides]
    return min(choices, key=lambda block: block.height)


def seat_block(seat: Seat, width: float, is_roomy: bool, is_brief: bool) -> Block:
    """Roomy: a larger Zone, and whole cards in hand. Brief: no names in a big Influence pile."""
    inner = width - 2 * _PADDING
    zone = zone_with_totals(seat, inner, *((72, 1.2) if is_roomy else (48, 1)))
    body = column([zone, _holdings(seat, inner, is_roomy, is_brief)], 10 if is_roomy else 8)
    height = body.height + 2 * _PADDING - 2 * (not is_roomy)
    is_lit = seat.has_turn or seat.has_won
    panel = box(width, height, PANEL, SEAT_COLORS[seat.number] if is_lit else "", 9)
    svg = f'<g class="ground" stroke-width="2">{panel}</g>{body.at(_PADDING, _PADDING)}'
    return Block(width, height, svg).region(f"seat-{seat.number}")
