"""A game's line of play as slides: the table, beside what the step did and why."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from innovation_nb.classroom.handout_pages import filled, space, with_shapes, within
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture_of_game import GamePicture, in_columns
from innovation_nb.core.display.svg import MUTED, PANEL, document, fitted, label
from innovation_nb.core.display.svg_layout import Block, column, text_lines
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.timeline import Timeline, TimelineStop
from innovation_nb.core.view import View, whose_view

STEP_SIZES = ("event", "move", "action", "turn")
_WIDTH, _HEIGHT, _MARGIN, _ASIDE = 1280, 720, 20, 330
_STAGE, _ROOM = _WIDTH - _ASIDE - 3 * _MARGIN, _HEIGHT - 2 * _MARGIN - 14
_MOST_TEXTS = 4  # one row
_SMALLEST = 0.9  # the scale to which a table shrinks to make room for card texts


def slide_makers(
    game: Game, seat: int | None, size: str, title: str
) -> list[Callable[[], list[str]]]:
    """For each step, a function that draws its slide: several, if its text needs them."""
    foot = f"{title} · {whose_view(game, seat)}"
    timeline = Timeline()
    timeline.follow(game.history.line())
    stops = timeline.stops
    noted = [at for at, stop in enumerate(stops) if any(stop.remark(game.history))]
    ends = sorted({*(timeline.ends if size == "move" else timeline.rests(size)), *noted})
    return [
        partial(_slides, game, seat, stops[before + 1 : end + 1], foot, f"{n} / {len(ends)}")
        for n, (before, end) in enumerate(pairwise([-1, *ends]), 1)
    ]


def _slides(
    game: Game, seat: int | None, step: list[TimelineStop], foot: str, number: str
) -> list[str]:
    stop, question = step[-1], step[-1].question
    view, remark = View(type(game), stop.state, seat, question), stop.remark(game.history)
    seen = [each.view(seat) for _, each in step if each]
    marks = {part for each in seen for part in game.ruleset.touched(each)}
    picture = GamePicture(game.guide, view, marks, None if stop.ends_move else stop.event)
    picture = picture.with_remark(remark)
    finished = "" if picture.resolved() else _finished(game, seen)
    faces = picture.resolved() or replace(picture, texts=(finished,) * bool(finished)).faces()
    aside = [*(with_shapes(picture, face.scaled(_ASIDE / face.width)) for face in faces), space(10)]
    aside += _story(seen, is_start=stop.node.parent is None)
    for line in text_lines(remark.note, _ASIDE - 16, 19) if remark.note else ():
        aside.append(Block(_ASIDE, line.height, line.at(8, 0)).on(PANEL, radius=0))
    if question:
        aside += [space(10), *text_lines(f"{question.name}: {question.prompt}", _ASIDE, 17, MUTED)]
    stage = with_shapes(picture, _stage(picture, finished)).at(_MARGIN, _MARGIN)
    stage += fitted(_MARGIN, _HEIGHT - 12, foot, _STAGE, 14, MUTED)
    stage += label(_WIDTH - _MARGIN, _HEIGHT - 12, number, 14, MUTED, "end")
    return [
        document(_WIDTH, _HEIGHT, stage + column(blocks, 0).at(_STAGE + 2 * _MARGIN, _MARGIN), "")
        for blocks in filled(aside, _ROOM)
    ]


def _finished(game: Game, events: list[Event]) -> str:
    """The card or tile that the step resolved to its end, if any."""
    found = next(filter(None, (game.guide.resolving(each, None) for each in events)), None)
    return found[0] if found else ""


def _stage(picture: GamePicture, beside: str) -> Block:
    """The table, over as many of the texts that matter as there is room for."""
    whole = table = picture.table()
    parts = [part for part in picture.guide.readable(picture.view) if part != beside]
    texts = tuple(part for part in parts if read_part(part).kind != "domain")
    faces = replace(picture, texts=texts).faces()
    for count in range(1, min(len(faces), _MOST_TEXTS) + 1):
        both = column([table, in_columns(faces[:count], table.width)], 10)
        if both.height * _SMALLEST > _ROOM:
            break
        whole = both
    return within(whole, _STAGE, _ROOM, 1)


def _story(events: list[Event], is_start: bool) -> Iterator[Block]:
    """Each sentence under its cause, and for a lone one its rule."""
    if is_start:
        yield from text_lines("The start", _ASIDE, 21, bold=True)
    margin = min((event.depth for event in events), default=0)
    size = 19 if len(events) < 6 else 15
    for event in events:
        indent = 12 * min(event.depth - margin, 4)
        for line in text_lines(str(event), _ASIDE - indent, size, bold=event.depth == margin):
            yield line._replace(svg=line.at(indent, 0))
        yield space(3)
    if len(events) == 1 and (rule := events[0].rule).text not in str(events[0]):
        yield from text_lines(f"{rule.name}: {rule.text}", _ASIDE, 15, MUTED)
    yield space(10)
