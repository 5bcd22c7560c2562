"""Cards at table size: faces, backs, name tags and stacks."""

from functools import lru_cache

from innovation_nb.card_game.drawing import art
from innovation_nb.card_game.drawing.art import CARD_COLORS, CARD_TINTS, PRINT, icon
from innovation_nb.card_game.drawing.scene import FaceDown, Held, Stack, Stacked, slots_of
from innovation_nb.card_game.rules.card import Card
from innovation_nb.core.display.hover import ROOM
from innovation_nb.core.display.svg import LINE, MUTED, fitted, label, text_width
from innovation_nb.core.display.svg_layout import Block, box, column, gap, lettered, phrase, row

WIDTH, HEIGHT, TAG_HEIGHT = 112, 70, 22
_STEP, _TIGHT_STEP, _SPREAD = 24, 16, 96  # a splay slides each card less as it outgrows _SPREAD
_ICON, _INSET = 21, 3
_ARROWS = {"none": "", "left": "← ", "right": "→ ", "up": "↑ ", "aslant": "→↑ "}
_TIMES = "\N{MULTIPLICATION SIGN}"


def slot_place(slot: str, width: float, height: float, size: float, inset: float) -> list[float]:
    """Where a slot, such as "top_left", begins on a card of this size."""
    down, across = slot.split("_")
    x = {"left": inset, "middle": (width - size) / 2, "right": width - size - inset}[across]
    return [x, inset if down == "top" else height - size - inset]


@lru_cache(maxsize=2048)
def face(card: Card, splay: str = "none", size: int = 1) -> Block:
    """A whole card, with its colour in words, and the splay and size of the stack that it tops."""
    slots = slots_of(card)
    count = f"{_TIMES}{size}" * (size > 1)
    name_size = 15 if text_width(card.name, 15, bold=True) < WIDTH else 14
    svg = box(WIDTH, HEIGHT, CARD_TINTS[card.color], CARD_COLORS[card.color], 6)
    for slot, held in slots.items():
        x, y = slot_place(slot, WIDTH, HEIGHT, _ICON, _INSET)
        svg += icon(held, x, y, _ICON)
    if "top_middle" in slots:  # the words go between the slots
        svg += label(35, 18, card.color[0].upper(), 13, PRINT, "middle")
        svg += label(77, 19, card.epoch, 16, PRINT, "middle", bold=True)
        svg += fitted(77, 62, count, 21, 13, PRINT, "middle") if count else ""
    else:
        room = WIDTH - (55 if card.epoch > 9 else 47)
        caption = f"{_ARROWS[splay]}{card.color} {count}".strip()
        if text_width(caption, 13) * 0.85 > room:
            caption = f"{_ARROWS[splay]}{card.color[0].upper()} {count}"
        svg += label(WIDTH - 5, 19, card.epoch, 17, PRINT, "end", bold=True)
        svg += fitted(27 + room / 2, 17, caption, room, 13, PRINT, "middle")
    svg += icon(card.set, 28, 50, 14, PRINT) + _name(card.name, name_size)
    return Block(WIDTH, HEIGHT, svg).named(f"card:{card.name}")


def _name(name: str, size: int) -> str:
    """A name too long for one line takes two, which just fit between the rows of slots."""
    if text_width(name, size, bold=True) * 0.85 <= WIDTH - 8 or " " not in name:
        return fitted(WIDTH / 2, 40.5, name, WIDTH - 8, size, PRINT, "middle", bold=True)
    cut = min(
        (n for n, letter in enumerate(name) if letter == " "), key=lambda n: abs(2 * n - len(name))
    )
    lines = (name[:cut], 34), (name[cut + 1 :], 45)
    return "".join(fitted(WIDTH / 2, y, t, WIDTH - 6, 13, PRINT, "middle", True) for t, y in lines)


def back(card: FaceDown, width: float, height: float, size: float, text: object = None) -> Block:
    """A set other than the base shows in the colour, and in an emblem where there is room."""
    text = f"{card.epoch}{'?' * card.is_unknown}" if text is None else text
    sheet = box(width, height, art.BACK_COLORS[card.set], art.BACK_EDGE, 4)
    if card.set != "base" and height >= HEIGHT:
        sheet += icon(card.set, width / 2 - 9, 4, 18, art.BACK_PRINT)
    return lettered(sheet, width, height, text, size, art.BACK_PRINT)


def missing(text: object, width: float, height: float, size: float) -> Block:
    """The place of a card that is not there."""
    return lettered(gap(width, height, LINE), width, height, text, size, MUTED, bold=False)


@lru_cache(maxsize=1024)
def tag(card: Held, is_named: bool = True) -> Block:
    """A card in one line: its epoch, its name and the initial of its colour, or else its back."""
    if isinstance(card, FaceDown):
        text = f"{card.epoch}{'?' * card.is_unknown}"
        left, emblem = 8 * len(text) + 11, 13 * (card.set != "base")
        svg = box(left + emblem, TAG_HEIGHT, art.BACK_COLORS[card.set], art.BACK_EDGE, 4)
        svg += label(left / 2, 16, text, 14, art.BACK_PRINT, "middle", bold=True)
        return Block(left + emblem, TAG_HEIGHT, svg + icon(card.set, left - 4, 4, 14, "#fff"))
    name = phrase(card.name, 14, PRINT, bold=True, most=170) if is_named else Block(-3, 0, "")
    left = 15 + 8 * (card.epoch > 9)
    width = round(left + name.width + 18)
    svg = (
        box(width, TAG_HEIGHT, CARD_TINTS[card.color], CARD_COLORS[card.color], 4)
        + label(4, 16, card.epoch, 14, PRINT, bold=not is_named)
        + name.at(left, 2.6)
        + label(width - 8, 16, card.color[0].upper(), 13, PRINT, "middle")
    )
    return Block(width, TAG_HEIGHT, svg).named(f"card:{card.name}", 1.5)


@lru_cache(maxsize=512)
def stack_block(stack: Stack) -> Block:
    """The Active card over the others, each slid so as to bare the slots that count."""
    if not stack.cards:
        return missing(stack.color, WIDTH, HEIGHT, 13)
    active, *covered = stack.cards
    if isinstance(active, Card):
        top = face(active, stack.splay, len(stack.cards))
    else:
        assert isinstance(active, FaceDown)
        top = back(active, WIDTH, HEIGHT, 26)
    if not covered:
        return top
    if stack.splay == "none":
        sheet = Block(WIDTH, HEIGHT, _sheet(active, stack.color))
        edges = [sheet.at(0, 2 * depth) for depth in range(min(len(covered), 2), 0, -1)]
        return Block(WIDTH, HEIGHT, "".join(edges) + top.svg)
    # Where each covered card sticks out: to the right (1) or left (-1), and below.
    across, down = {"left": (1, 0), "right": (-1, 0), "up": (0, 1), "aslant": (-1, 1)}[stack.splay]
    step = float(max(_TIGHT_STEP, min(_STEP, _SPREAD // len(covered))))
    if across:
        step = min(step, max((ROOM - WIDTH) // len(covered), 11))
    spread = step * len(covered)
    left = spread * (across < 0)
    layers = [
        _edge(card, stack, step).at(left + across * depth * step, down * depth * step)
        for depth, card in enumerate(covered, 1)
    ]
    svg = "".join(reversed(layers)) + top.at(left, 0)
    block = Block(WIDTH + spread * abs(across), HEIGHT + spread * down, svg)
    return block.scaled(min(1, ROOM / block.width))


def covered_names(stack: Stack) -> list[Block]:
    """The cards under the Active card of an unsplayed stack, which only some views know."""
    cards = stack.cards[1:] if stack.splay == "none" else ()
    return [
        phrase(f"{card.name} ({card.epoch})", 13).named(f"card:{card.name}", 1)
        if isinstance(card, Card)
        else phrase("?", 13)
        for card in cards
    ]


def with_covered(stack: Stack, is_brief: bool) -> Block:
    """A stack over its `covered_names`; if brief, over the first and the number of the others."""
    names = covered_names(stack)
    if names and is_brief:
        first, more = stack.cards[1], f" +{len(names) - 1}" * (len(names) > 1)
        name = first.name if isinstance(first, Card) else "?"
        line = phrase(f"over {name}", 13, MUTED, most=WIDTH - text_width(more, 13))
        names = [row([line, phrase(more.strip(), 13, MUTED)], 4)]
    return column([stack_block(stack), column(names, 1)], 5) if names else stack_block(stack)


def _sheet(card: Stacked, color: str) -> str:
    if isinstance(card, FaceDown):
        return box(WIDTH, HEIGHT, art.BACK_COLORS[card.set], art.BACK_EDGE, 6)
    color = card.color if isinstance(card, Card) else color
    return box(WIDTH, HEIGHT, CARD_TINTS[color], CARD_COLORS[color], 6)


def _edge(card: Stacked, stack: Stack, step: float) -> Block:
    """A covered card. Its icons shrink with the step, so that none is ever cut."""
    size = step - (3 if step > 16 else 2)
    icons = ""
    for slot, held in stack.bared(card).items():
        x, y = slot_place(slot, WIDTH, HEIGHT, size, (step - size) / 2)
        icons += icon(held, x, y, size)
    if isinstance(card, Card):
        is_below = stack.splay in ("up", "aslant")
        strip = Block(WIDTH, step, "") if is_below else Block(step, HEIGHT, "")
        place = (WIDTH - step) * (stack.splay == "left"), (HEIGHT - step) * is_below
        icons += strip.named(f"card:{card.name}", -1).at(*place)
    return Block(WIDTH, HEIGHT, _sheet(card, stack.color) + icons)
