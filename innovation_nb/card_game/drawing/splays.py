"""A stack beside a chart of its icons, over what each other splay would show."""

from dataclasses import replace

from innovation_nb.card_game.drawing import art, text
from innovation_nb.card_game.drawing.cards import stack_block
from innovation_nb.card_game.drawing.guide import WIDTH
from innovation_nb.card_game.drawing.scene import Stack, count_icons
from innovation_nb.card_game.drawing.seats import totals
from innovation_nb.card_game.rules.editions import EDITIONS
from innovation_nb.card_game.rules.icons import plural
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import INK, MUTED, PANEL, label
from innovation_nb.core.display.svg_layout import Block, box, column, phrase, row
from innovation_nb.core.text import counted

_STAGE_WIDTH, _STAGE_HEIGHT = 500, 270
_BAR_LEFT, _BAR_WIDTH, _BAR_HEIGHT = 122, 220, 28


def splays_picture(stack: Stack, edition: str = "first") -> Picture:
    """Its parts are `card:Oars`, `icon:crown` and `splay:left`, for each splay of the edition."""
    splays = dict.fromkeys([*EDITIONS[edition].splays, stack.splay])
    ways = [replace(stack, splay=splay) for splay in (splays if len(stack.cards) > 1 else ["none"])]
    most = max(count for way in ways for count in count_icons([way]).values())
    top = row([_stage(stack), _chart(stack, max(most, 4))], 20)
    whole = column([top, row([_option(way, len(splays)) for way in ways], 12)], 12)._replace(
        width=WIDTH
    )
    lines = [
        f"{'>' if way.splay == stack.splay else ' '} {text.splay_text(way.splay)}: "
        + text.icons_text(count_icons([way]))
        for way in ways
    ]
    title = text.stack_text(stack)
    alt = f"{title}. It shows {text.icons_text(count_icons([stack]))}."
    return Picture(art.finished(whole, [f"splay:{stack.splay}"]), alt, "\n".join([title, *lines]))


def _stage(stack: Stack) -> Block:
    block = stack_block(stack)
    block = block.scaled(max(min(2, (_STAGE_HEIGHT - 30) / block.height), 1))
    block = block.scaled(min(1, (_STAGE_WIDTH - 30) / block.width))
    height = max(_STAGE_HEIGHT, block.height + 30)
    centered = block.at((_STAGE_WIDTH - block.width) / 2, (height - block.height) / 2)
    return Block(_STAGE_WIDTH, height, box(_STAGE_WIDTH, height, PANEL, radius=9) + centered)


def _units(name: str, start: int, end: int, unit: float, is_solid: bool) -> str:
    color = art.ICON_COLORS[name]
    size = f'width="{unit * 0.9 - 1:.3g}" height="{_BAR_HEIGHT - 4}" y="2" rx="3"'
    cells = "".join(f'<rect x="{_BAR_LEFT + n * unit:.4g}" {size}/>' for n in range(start, end))
    opacity = 1 if is_solid else 0.25
    return (
        f'<g fill="{color}" fill-opacity="{opacity}" stroke="{color}" stroke-width="2">{cells}</g>'
    )


def _chart(stack: Stack, most: int) -> Block:
    """A cell for each icon. The scale is the same for every splay."""
    active, shown = count_icons([replace(stack, splay="none")]), count_icons([stack])
    unit = min(_BAR_WIDTH / most, 36)
    bars = []
    for name, count in shown.items():
        svg = (
            art.icon(name, 0, 0, _BAR_HEIGHT)
            + label(36, 20, plural(name), 16, INK if count else MUTED)
            + _units(name, 0, active[name], unit, True)
            + _units(name, active[name], count, unit, False)
            + label(_BAR_LEFT + count * unit + 3, 22, count, 21, INK if count else MUTED, bold=True)
        )
        bars.append(Block(_BAR_LEFT + _BAR_WIDTH + 36, _BAR_HEIGHT, svg).named(f"icon:{name}"))
    title = f"{text.splay_text(stack.splay).capitalize()}: {counted(sum(shown.values()), 'icon')}"
    key = phrase("Solid: on the Active card. Hollow: uncovered by the splay.", 13, MUTED)
    return column([phrase(title, 21, bold=True), *bars, key], 8)


def _option(stack: Stack, count: int) -> Block:
    icons, width = count_icons([stack]), (WIDTH + 12) / count - 12
    title = f"{text.splay_text(stack.splay).capitalize()}: {sum(icons.values())}"
    counts = totals(icons)
    body = column(
        [phrase(title, 16, bold=True), counts.scaled(min(1.2, (width - 20) / counts.width))], 6
    )
    height = body.height + 20
    svg = box(width, height, PANEL, radius=8) + body.at(14, 9)
    return Block(width, height, svg).named(f"splay:{stack.splay}", 1)
