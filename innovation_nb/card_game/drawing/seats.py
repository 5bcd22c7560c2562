"""One player's side of the table: icon totals, Zone, Dominations, Influence and hand."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from innovation_nb.card_game.drawing import art, cards
from innovation_nb.card_game.drawing.cards import STEP, TAG_HEIGHT, stack_block
from innovation_nb.card_game.drawing.layout import Block, box, column, flow, row, words
from innovation_nb.card_game.drawing.scene import Seat, Stack
from innovation_nb.core.svg import INK, MUTED, PANEL, SEAT_COLORS, label

PADDING = 8
_SIDE = 144  # the column with the name and the totals
_SPACE = 8  # between stacks
_TIGHTEST = 14  # the smallest step that leaves icons legible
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


def zone(seat: Seat, width: float, rise: float) -> Block:
    """The five stacks. Splays tighten to keep within `width`, and up splays within `rise`."""
    sideways = sum(len(s.cards) - 1 for s in seat.stacks if s.splay in ("left", "right"))
    spare = width - 5 * cards.WIDTH - 4 * _SPACE
    step = _step(spare, sideways)
    scale = min(1, width / (width - spare + step * sideways))
    if scale < _SMALLEST:
        widest = max(len(s.cards) - 1 for s in seat.stacks if s.splay in ("left", "right"))
        scale = min(1, width / (cards.WIDTH + step * widest))
    up_step = _step(rise, max(len(s.cards) - 1 if s.splay == "up" else 0 for s in seat.stacks))

    def draw(stack: Stack) -> Block:
        block = stack_block(stack, up_step if stack.splay == "up" else step)
        return block.named(f"stack:{seat.number}.{stack.color}", 3.5)

    space = _SPACE + min(max(spare - step * sideways, 0) // 4, 8)
    return flow(map(draw, seat.stacks), width / scale, space).scaled(scale)


def _step(room: float, slides: int) -> float:
    return max(_TIGHTEST, min(STEP, room // max(slides, 1)))


def zone_with_totals(seat: Seat, width: float, rise: float) -> Block:
    name = _name(seat, width)
    side = [totals(seat.icons, seat.number)]
    if name.width <= _SIDE:
        side.insert(0, name)
    body = row([column(side, 4)._replace(width=_SIDE), zone(seat, width - _SIDE - 6, rise)], 6)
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


def trophy(item: int | str, height: float = TAG_HEIGHT) -> Block:
    """An epoch card or a Domain."""
    text = words(item, 13 if isinstance(item, str) else 15, art.PRINT, bold=True)
    width = round(text.width + 11)
    svg = box(width, height, art.GOLD, art.GOLD_EDGE, 4)
    return Block(width, height, svg + text.at((width - text.width) / 2, (height - text.height) / 2))


def _holding(title: str, figure: object, items: Sequence[Block], width: float) -> Block:
    heading = row([words(title, 13, MUTED), words(figure, 17, bold=True)], 5, centered=True)
    heading = Block(heading.width, TAG_HEIGHT, heading.at(0, 1))
    if not items:
        return heading
    return row([heading, flow(items, width - heading.width - 7, 4)], 7)


def seat_block(seat: Seat, width: float, is_roomy: bool, sees_all: bool) -> Block:
    """With room, the hand is drawn as whole cards and up splays are spread wider."""
    inner = width - 2 * PADDING
    title = f"Team {seat.team} Dominations" if seat.team else "Dominations"
    trophies = [trophy(item) for item in seat.dominations]
    dominations = _holding(title, f"{seat.side_dominations}/{seat.goal}", trophies, inner)
    influence = _holding(
        "Influence", seat.points, cards.held(seat.influence, False, sees_all), inner
    )
    hand = _holding("Hand", len(seat.hand), cards.held(seat.hand, is_roomy, sees_all), inner)
    dominations = dominations.named(f"dominations:{seat.number}", 3)
    holdings = [
        dominations._replace(width=max(dominations.width, _SIDE + 6 - 18)),
        influence.named(f"influence:{seat.number}", 3),
        hand.named(f"hand:{seat.number}", 3),
    ]
    body = column(
        [zone_with_totals(seat, inner, 96 if is_roomy else 48), flow(holdings, inner, 18)], 9
    )
    height = body.height + 2 * PADDING
    is_lit = seat.has_turn or seat.has_won
    panel = box(width, height, PANEL, SEAT_COLORS[seat.number] if is_lit else "", 9)
    return Block(width, height, f'<g stroke-width="2">{panel}</g>{body.at(PADDING, PADDING)}')
