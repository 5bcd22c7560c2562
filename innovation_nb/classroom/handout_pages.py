"""Pictures and text, set on sheets of paper. Lengths are in points."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.picture_of_game import GamePicture
from innovation_nb.core.display.story import Story
from innovation_nb.core.display.svg import INK, MUTED, definitions, document, fitted, label
from innovation_nb.core.display.svg_layout import Block, column, row, text_lines
from innovation_nb.core.progress import keep_showing
from innovation_nb.core.validation import shown

Item = str | Picture

PAPERS = {"a4": (595, 842), "letter": (612, 792)}
MAX_ITEMS, MAX_CHARACTERS = 2000, 100_000
_MARGIN, _FOOT, _SPACE = 30, 14, 7
_TEXT, _HEADING, _FACE_WIDTH = 12, 17, 170
_FEW_FACES = 6  # more are set smaller, to stay on the page of their picture
_POINTS = 0.75  # of a pixel
_WIDE = 1000  # a picture of more pixels than this is too small to read on an upright sheet
_LEAST_SHRINK = 0.8  # a picture shrinks this far to stay on the page of the text before it
_SIZE = re.compile(r'<svg[^>]*? width="([\d.]+)" height="([\d.]+)"')


def read_items(source: object) -> list[Item]:
    is_list = isinstance(source, Iterable) and not isinstance(source, str | bytes | Story | Mapping)
    found = list(islice(source, MAX_ITEMS + 1)) if is_list else [source]  # type: ignore[call-overload]
    if not 0 < len(found) <= MAX_ITEMS:
        raise ValueError(f"A handout takes from 1 to {MAX_ITEMS:,} pictures and texts.")
    return [_read_item(item, number) for number, item in enumerate(found, 1)]


def _read_item(item: object, number: int) -> Item:
    keep_showing()
    if isinstance(item, Story):
        item = repr(item)
    elif callable(draw := getattr(item, "picture", None)) and not isinstance(item, type):
        item = draw()
    if not isinstance(item, str | Picture):
        raise ValueError(
            f"Item {number} of the handout must be text, a picture, or a game, view, card or "
            f"tile, not {shown(item)}."
        )
    if isinstance(item, str) and len(item) > MAX_CHARACTERS:
        raise ValueError(f"Item {number} has over {MAX_CHARACTERS:,} characters, the limit.")
    return item


def with_shapes(picture: GamePicture, block: Block) -> Block:
    """A piece of a game's picture, with the definitions that it needs."""
    return block._replace(svg=definitions(picture.guide.shapes, block.svg) + block.svg)


def within(block: Block, width: float, height: float, most: float) -> Block:
    return block.scaled(min(most, width / block.width, height / block.height))


def filled(blocks: Iterable[Block], height: float) -> list[list[Block]]:
    """The blocks in columns no higher than `height`. A column does not begin with a space."""
    columns: list[list[Block]] = [[]]
    y = 0.0
    for block in blocks:
        if y + block.height > height and columns[-1] and block.svg:
            columns.append([])
            y = 0
        if block.svg or columns[-1]:
            columns[-1].append(block)
            y += block.height
    return columns


def space(height: float) -> Block:
    return Block(0, height, "")


def paper_pages(
    sections: Sequence[Sequence[Item]], title: str, paper: str, is_quiz: bool = False
) -> list[str]:
    """Each section begins a page. The sheets lie on their side if a picture needs that.

    A quiz asks for the student's name, and has its card texts after the lines for the answer.
    """
    drawn = [[_drawn(item) for item in items] for items in sections]
    widths = [each[0].width for items in drawn for each in items if not isinstance(each, str)]
    paper_width, paper_height = PAPERS[paper][:: -1 if max(widths, default=0) > _WIDE else 1]
    width, height = paper_width - 2 * _MARGIN, paper_height - 2 * _MARGIN - _FOOT
    pages: list[list[Block]] = []
    for items in drawn:
        blocks = [] if pages else _head(title, width, is_quiz)
        faces: list[Block] = []
        for item in items:
            keep_showing()
            if isinstance(item, str):
                blocks += _text(item, width)
            else:
                left = height - sum(block.height for block in filled(blocks, height)[-1])
                blocks += [_picture(item[0], width, height, left), space(_SPACE)]
                if is_quiz:
                    faces += item[1:]
                else:
                    blocks += _faces(item[1:], width, height)
        pages += filled([*blocks, *_faces(faces, width, height)], height)
    sheets = []
    for number, page in enumerate(pages, 1):
        foot = fitted(0, height + _FOOT, title, width - 60, 9, MUTED)
        foot += label(width, height + _FOOT, f"{number} / {len(pages)}", 9, MUTED, "end")
        body = Block(width, height, column(page, 0).svg + foot).at(_MARGIN, _MARGIN)
        sheets.append(document(paper_width, paper_height, body, ground=""))
    return sheets


def _drawn(item: Item) -> str | list[Block]:
    """A picture, and after it the close-ups that go with it."""
    keep_showing()
    if isinstance(item, str):
        return item
    if isinstance(item, GamePicture):
        return [with_shapes(item, each) for each in [item.table(), *item.resolved(), *item.faces()]]
    size = _SIZE.match(item.svg)
    if size is None:
        raise ValueError(f"The picture {shown(item.alt)} is no SVG with a width and a height.")
    return [Block(float(size[1]), float(size[2]), item.svg)]


def _head(title: str, width: float, is_quiz: bool) -> list[Block]:
    if not is_quiz:
        return [*text_lines(title, width, 21, bold=True), space(_SPACE)] if title else []
    name = Block(200, 26, label(0, 21, "Name", _TEXT) + _rule(36, 200, 23))
    heading = column(text_lines(title, width - 210, 21, bold=True), 0)
    return [row([heading, name], 10), space(_SPACE)]


def _rule(start: float, end: float, y: float) -> str:
    return f'<path d="M{start} {y}H{end}" stroke="{INK}" stroke-width=".6"/>'


def _text(text: str, width: float) -> Iterator[Block]:
    for line in text.strip("\r\n").splitlines():
        if line.startswith("# "):
            yield from [space(_SPACE), *text_lines(line[2:], width, _HEADING, bold=True)]
        elif line.strip() == "___":
            yield Block(width, 26, _rule(0, width, 24))
        else:
            indent = min((len(line) - len(line.lstrip())) * _TEXT / 2, width / 2)
            for block in text_lines(line.strip(), width - indent, _TEXT):
                yield block._replace(svg=block.at(indent, 0))
    yield space(_SPACE)


def _picture(picture: Block, width: float, height: float, left: float) -> Block:
    """`left` is the height that the page still has."""
    whole = within(picture, width, height, _POINTS)
    fits = left - 1 >= whole.height * _LEAST_SHRINK
    return within(whole, width, left - 1, 1) if fits else whole


def _faces(faces: Sequence[Block], width: float, height: float) -> Iterator[Block]:
    count = int(width // _FACE_WIDTH) + (len(faces) > _FEW_FACES)
    across = (width + _SPACE) / count - _SPACE
    for first in range(0, len(faces), count):
        line = [within(face, across, height, _POINTS) for face in faces[first : first + count]]
        yield from [row(line, _SPACE), space(_SPACE)]
