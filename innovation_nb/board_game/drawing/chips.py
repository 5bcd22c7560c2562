"""Tiles as small chips. A chip's icons come from the tile's own data, so any tile draws itself."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from innovation_nb.board_game.drawing.symbols import (
    BLACK,
    WHITE,
    boxed_part,
    figure,
    is_symbol,
    moved,
    rect,
    use,
    writing,
)
from innovation_nb.board_game.rules.constants import STEPS_IN, Goods
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.core.display.svg import INK, MUTED, text_width
from innovation_nb.core.display.svg_layout import Block, broken

HEIGHT = 24
TINTS = {
    "competency": "#1fa38c",
    "special tile": "#1fa38c",
    "invention": "#3b82e0",
    "palace": "#a05ad6",
    "round bonus": "#e8833a",
    "city marker": "#d9a90f",
    "power action": "#a05ad6",
    "book action": "#a98452",
}
_NUMBER_INSIDE = {"points": WHITE, "coins": BLACK, "power": WHITE}
# The goods and moments that are not named after their icon: the icon, and a word before it.
_ICONS = {
    "shovel": ("shovels", ""),
    "step": ("steps", ""),
    "scholar": ("scholars", ""),
    "city marker": ("city", ""),
    "city markers": ("city", ""),
    "time travel tiles": ("time_travel", ""),
    "transformation": ("shovels", "track"),
    "competencies": ("", "competency"),
    "free guilds": ("guild", "free"),
    "edge workshop": ("workshop", "edge"),
    "riverside workshop": ("workshop", "river"),
}


class Strip(NamedTuple):
    """Something drawn from x = 0 to `width`, centred on y = 0."""

    svg: str
    width: float


def joined(strips: Iterable[Strip], gap: float = 1) -> Strip:
    svg, x = "", 0.0
    for strip in strips:
        if strip.width:
            svg += moved(x, 0, strip.svg) if x else strip.svg
            x += strip.width + gap
    return Strip(svg, max(0, x - gap))


class Writer:
    """Writes icons, numbers and words from left to right."""

    def __init__(self, x: float = 0) -> None:
        self.svg, self.x = "", x

    def icon(self, name: str, width: float = 19) -> None:
        self.svg += use(name, self.x + width / 2, 0)
        self.x += width

    def number(self, value: int | str) -> None:
        width = text_width(str(value), 14, bold=True) + 2
        self.svg += figure(self.x + width / 2, 5, value)
        self.x += width

    def word(self, text: str, most: float = 130, fill: str = INK) -> None:
        width = min(most, text_width(text, 13))
        self.svg += writing(self.x + 2, 4.5, text, width, 13, fill)
        self.x += width + 4

    def thing(self, name: str) -> None:
        icon, word = _ICONS.get(name, (name.removeprefix("neutral ").removesuffix(" books"), ""))
        if name.endswith(" steps"):
            self.icon("steps", 17)
            icon = name.removesuffix(" steps") + "-sign"
        if word or not is_symbol(icon):
            self.word(word or name)
        if is_symbol(icon):
            self.icon(icon)

    def goods(self, goods: Goods) -> None:
        if all(goods.get(item) == 1 for item in STEPS_IN):
            self.goods({item: n for item, n in goods.items() if item not in STEPS_IN})
            self.icon("steps")
            self.word("each")
            return
        for item, amount in goods.items():
            if item in _NUMBER_INSIDE:
                self.icon(item, 21)
                size = ' font-size="13" letter-spacing="-1"' * (amount > 9)
                self.svg += figure(self.x - 10.5, 5, amount, f'fill="{_NUMBER_INSIDE[item]}"{size}')
                continue
            if amount > 1:
                self.number(amount)
            self.thing(item)

    def per(self, per: Mapping[str, Goods]) -> None:
        last = None
        for moment, goods in per.items():
            if moment == "pass":
                self.icon("pass", 14)
            if goods != last:
                self.goods(goods)
            if moment != "pass":
                if goods != last:
                    self.icon("per", 7)
                self.thing(moment)
            last = goods

    def strip(self) -> Strip:
        return Strip(self.svg, self.x)


@lru_cache(maxsize=512)
def face(tile: Tile) -> Strip:
    """What a tile does. Whatever its data cannot say, its label does."""
    writer = Writer()
    if tile.number:
        writer.word(f"#{tile.number}", fill=MUTED)
    if tile.kind in ("invention", "community", "landscape"):
        writer.word(tile.label, 110)
        return writer.strip()
    if tile.is_general:
        writer.goods(tile.cost)
        writer.icon("gives", 12)
        writer.goods(tile.action)
    else:
        writer.goods(tile.now)
        for icon, goods in (("income", tile.income), ("special", tile.action)):
            if goods:
                writer.icon(icon, 14)
                writer.goods(goods)
    writer.per(tile.per)
    if shipping := tile.changes.get("shipping"):
        writer.number(f"{shipping:+}")
        writer.icon("shipping")
    if tile.functions or tile.changes.keys() - {"shipping"} or not writer.x:
        moments = {added[0] for added in tile.functions}
        if "pass" in moments:
            writer.icon("pass", 14)
        elif "action" in moments and not tile.is_general:
            writer.icon("special", 14)
        writer.word(tile.label)
    return writer.strip()


def chip_height(is_for_fingers: bool) -> int:
    return 40 if is_for_fingers else HEIGHT


def tint(kind: str) -> str:
    color = TINTS.get(kind, "#8a8f98")
    return f'fill="{color}" fill-opacity=".17" stroke="{color}"'


@lru_cache(maxsize=1024)
def chip(
    tile: Tile,
    used: bool = False,
    extra: Strip | None = None,
    width: float = 0,
    height: float = HEIGHT,
) -> Strip:
    """A tile as a part to point at. With a `width`, its face is centred, and shrunk to fit."""
    content = face(tile) if extra is None else joined([face(tile), extra], 3)
    if used and not width:
        content = joined([content, Strip(use("used", 10, 0), 20)])
    width = width or max(content.width + 8, height)
    body = centred(content, width / 2, 0, width - 6)
    if used and content is face(tile):
        body = f'<g opacity=".45">{body}</g>{use("used", width - 7, 5 - height / 2)}'
    frame = (0, -height / 2, width, height)
    target = f"tile:{tile.key}"
    return Strip(boxed_part(target, rect(*frame, tint(tile.kind)) + body, *frame), width)


def centred(strip: Strip, x: float, y: float, room: float, most: float = 1) -> str:
    scale = min(most, room / max(1, strip.width))
    return moved(x - strip.width * scale / 2, y, strip.svg, scale)


def caption(text: str) -> Strip:
    writer = Writer()
    writer.word(text, fill=MUTED)
    return writer.strip()


def in_rows(strips: Sequence[Strip], width: float, height: float = HEIGHT) -> Block:
    """Chips of one height."""
    rows, pitch = [joined(row, 3) for row in broken(strips, width, 3)], height + 3
    svg = "".join(
        moved(0, n * pitch + height / 2, row.svg, min(1, width / row.width))
        for n, row in enumerate(rows)
    )
    widest = max((row.width for row in rows), default=0)
    return Block(min(widest, width), max(len(rows) * pitch - 3, 0), svg)
