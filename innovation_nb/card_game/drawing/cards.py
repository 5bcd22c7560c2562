"""Cards at table size: faces, backs, name tags and stacks."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.drawing.art import CARD_COLORS, CARD_TINTS, PRINT, icon
from innovation_nb.card_game.drawing.layout import Block, box, gap, lettered, words
from innovation_nb.card_game.drawing.scene import Held, Stack, Stacked, slot_icon
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import UNCOVERED
from innovation_nb.core.display.svg import LINE, MUTED, fitted, label, text_width

WIDTH, HEIGHT = 112, 70
HAND_HEIGHT, TAG_HEIGHT = 63, 22
STEP = 24  # how far a splay slides each card, where there is room
_ICON, _INSET = 21, 3
_SLOT_X = [_INSET, _INSET, (WIDTH - _ICON) / 2, WIDTH - _ICON - _INSET]
_SLOT_Y = [_INSET] + [HEIGHT - _ICON - _INSET] * 3
_ARROWS = {"none": "", "left": "← ", "right": "→ ", "up": "↑ "}


@lru_cache(maxsize=1024)
def face(card: Card, caption: str = "") -> Block:
    """A whole card, with its colour in words unless there is another caption."""
    room = WIDTH - (55 if card.epoch == 10 else 47)
    name_size = 15 if text_width(card.name, 15, bold=True) < WIDTH else 14
    svg = (
        box(WIDTH, HEIGHT, CARD_TINTS[card.color], CARD_COLORS[card.color], 6)
        + "".join(map(icon, card.icons, _SLOT_X, _SLOT_Y, [_ICON] * 4))
        + label(WIDTH - 5, 19, card.epoch, 17, PRINT, "end", bold=True)
        + fitted(27 + room / 2, 17, caption or card.color, room, 13, PRINT, "middle")
        + fitted(WIDTH / 2, 40.5, card.name, WIDTH - 8, name_size, PRINT, "middle", bold=True)
    )
    return Block(WIDTH, HEIGHT, svg).named(f"card:{card.name}")


def back(text: object, width: float, height: float, size: float) -> Block:
    sheet = box(width, height, art.BACK, art.BACK_EDGE, 4)
    return lettered(sheet, width, height, text, size, art.BACK_PRINT)


def missing(text: object, width: float, height: float, size: float) -> Block:
    """The place of a card that is not there."""
    return lettered(gap(width, height, LINE), width, height, text, size, MUTED, bold=False)


def whole(card: Held, caption: str = "") -> Block:
    return face(card, caption) if isinstance(card, Card) else back(f"{card} ?", WIDTH, HEIGHT, 26)


def _slip(card: Card, name: Block) -> Block:
    left = 15 + 8 * (card.epoch == 10)
    width = round(left + name.width + 15)
    svg = (
        box(width, TAG_HEIGHT, CARD_TINTS[card.color], CARD_COLORS[card.color], 4)
        + label(4, 16, card.epoch, 14, PRINT, bold=not name.svg)
        + name.at(left, 2.6)
        + label(width - 8, 16, card.color[0].upper(), 13, PRINT, "middle")
    )
    return Block(width, TAG_HEIGHT, svg).named(f"card:{card.name}", 1.5)


@lru_cache(maxsize=512)
def tag(card: Card) -> Block:
    """A card in one line: its epoch, its name and the initial of its colour."""
    name = words(card.name, 14, PRINT, bold=True, most=136)
    return _slip(card, name._replace(width=name.width + 3))


def token(card: Card) -> Block:
    """A tag without the name."""
    return _slip(card, Block(0, 0, ""))


def hand_card(card: Card) -> Block:
    return face(card).scaled(HAND_HEIGHT / HEIGHT)


def held(cards: list[Held], draw: Callable[[Card], Block], is_unknown: bool) -> list[Block]:
    """A hand or an Influence pile. `is_unknown`: a back is a card that nobody saw, not a secret."""

    def hidden(epoch: int) -> Block:
        text = f"{epoch}{'?' * is_unknown}"
        if draw is hand_card:
            return back(text, 44, HAND_HEIGHT, 22)
        return back(text, 8 * len(text) + 11, TAG_HEIGHT, 14)

    return [draw(card) if isinstance(card, Card) else hidden(card) for card in cards]


def stack_block(stack: Stack, step: float = STEP) -> Block:
    """The Active card over the others, each slid by `step` so as to bare the slots that count."""
    if not stack.cards:
        return missing(stack.color, WIDTH, HEIGHT, 13)
    active, *covered = stack.cards
    assert isinstance(active, Card | int)
    count = f" ×{len(stack.cards)}" if covered else ""  # noqa: RUF001
    top = whole(active, _ARROWS[stack.splay] + stack.color + count)
    if stack.splay == "none":
        sheet = Block(WIDTH, HEIGHT, _sheet(active, stack.color, WIDTH, HEIGHT))
        edges = [sheet.at(0, 2 * depth) for depth in range(min(len(covered), 2), 0, -1)]
        return Block(WIDTH, HEIGHT, "".join(edges) + top.svg)
    spread = step * len(covered)
    layers = []
    for depth, card in enumerate(covered, 1):
        strip = _strip(card, stack, step)
        if stack.splay == "up":
            layers.append(strip.at(0, HEIGHT + (depth - 1) * step))
        elif stack.splay == "left":
            layers.append(strip.at(WIDTH + (depth - 1) * step, 0))
        else:
            layers.append(strip.at(spread - depth * step, 0))
    svg = "".join(reversed(layers)) + top.at(spread * (stack.splay == "right"), 0)
    if stack.splay == "up":
        return Block(WIDTH, HEIGHT + spread, svg)
    return Block(WIDTH + spread, HEIGHT, svg)


def _sheet(card: Stacked, color: str, width: float, height: float) -> str:
    if isinstance(card, int):
        return box(width, height, art.BACK, art.BACK_EDGE, 6)
    color = card.color if isinstance(card, Card) else color
    return box(width, height, CARD_TINTS[color], CARD_COLORS[color], 6)


def _strip(card: Stacked, stack: Stack, step: float) -> Block:
    """The edge of a covered card. Its icons shrink with the step, so that none is ever cut."""
    size = step - (3 if step > 16 else 2)
    across, tucked = (step - size) / 2, 12  # `tucked` reaches under the card above
    bared = UNCOVERED[stack.splay]
    if stack.splay == "up":
        width, height = float(WIDTH), step
        sheet = Block(0, 0, _sheet(card, stack.color, WIDTH, step + tucked)).at(0, -tucked)
        places = [(_SLOT_X[slot] + (_ICON - size) / 2, across) for slot in bared]
    else:
        width, height = step, HEIGHT
        sheet = Block(0, 0, _sheet(card, stack.color, step + tucked, HEIGHT)).at(
            -tucked * (stack.splay == "left"), 0
        )
        places = [(across, _SLOT_Y[slot] + (_ICON - size) / 2) for slot in bared]
    icons = [icon(slot_icon(card, s), x, y, size) for s, (x, y) in zip(bared, places, strict=True)]
    if isinstance(card, Card):
        icons.append(Block(width, height, "").named(f"card:{card.name}", -1).svg)
    return Block(width, height, sheet + "".join(icons))
