"""A walkthrough as one HTML file, which needs neither Python nor a network."""

from __future__ import annotations

import gzip
import json
from base64 import b64encode
from collections.abc import Iterable
from html import escape
from os import PathLike
from string import Template

from innovation_nb.core.game import Game
from innovation_nb.core.saving import write_atomically
from innovation_nb.core.validation import shown
from innovation_nb.core.view import AUDIENCE
from innovation_nb.widgets.assets import VIEWER_SCRIPTS, VIEWER_STYLES, read, script, styles
from innovation_nb.widgets.table.scene import Data, Scene, log_lines
from innovation_nb.widgets.table.timeline import UNITS, Timeline

_CUT = "<g "


def export_html(game: Game, path: str | PathLike[str], seat: int | str | None = None) -> None:
    """Write the game's current line, with its notes, as a page to step through in any browser.

    seat: keep only what this seat saw, or with "audience" what all saw. By default the page
        shows everything, as the teacher's view does.
    """
    if not isinstance(game, Game):
        raise ValueError(f"A walkthrough needs a game, such as Innovation(), not {shown(game)}.")
    if seat is not None:
        seat = AUDIENCE if seat == "audience" and seat not in game.names else game.seat(seat)
    write_atomically(path, walkthrough(game, seat))


def walkthrough(game: Game, seat: int | None) -> str:
    packed = gzip.compress(json.dumps(_steps(game, seat), separators=(",", ":")).encode(), mtime=0)
    return Template(read("walkthrough.html")).substitute(
        title=escape(f"{game.title}: {', '.join(game.names)}"),
        styles=styles(*VIEWER_STYLES),
        data=b64encode(packed).decode(),
        script=script(*VIEWER_SCRIPTS, "walkthrough.js"),
    )


def _steps(game: Game, seat: int | None) -> Data:
    """Drawings and tips are cut into pieces, and each distinct piece is stored once."""
    timeline = Timeline()
    timeline.follow(game.history.line())
    numbers: dict[str, int] = {}

    def numbered(pieces: Iterable[str]) -> list[int]:
        return [numbers.setdefault(piece, len(numbers)) for piece in pieces]

    rests = {unit: timeline.rests(unit) for unit in UNITS}
    stops = []
    for at in range(len(timeline.stops)):
        scene = Scene(game, timeline, at, seat, "event")
        picture = scene.view().picture()  # the page adds the marks, which depend on the step size
        tips = (text for pair in scene.tips(picture).items() for text in pair)
        stops.append(
            {
                "svg": numbered(picture.svg.split(_CUT)),
                "tips": numbered(tips),
                "marks": sorted(scene.marks()),
                "frame": scene.frame(picture),
                "captions": {unit: scene.caption(unit) for unit in UNITS},
            }
        )
    viewer = {None: "Teacher", AUDIENCE: "Audience"}.get(seat) or game.names[seat or 0]
    return {
        "viewer": f"{viewer}'s view",
        "cut": _CUT,
        "pieces": list(numbers),
        "stops": stops,
        "rests": rests,
        "lines": log_lines(game, timeline, seat, 0, len(stops)),
    }
