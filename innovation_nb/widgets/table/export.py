"""A walkthrough as one HTML file, which needs neither Python nor a network."""

import warnings
from os import PathLike
from pathlib import Path

from innovation_nb.core.files import place_beside, place_for_part, write_atomically
from innovation_nb.core.game import Game
from innovation_nb.core.progress import all_or_nothing, so_far
from innovation_nb.core.timeline import UNITS, Timeline
from innovation_nb.core.validation import shown
from innovation_nb.core.view import read_viewer, whose_view
from innovation_nb.widgets.assets import VIEWER_SCRIPTS
from innovation_nb.widgets.table.packing import Pack, one_file_page
from innovation_nb.widgets.table.scene import Scene
from innovation_nb.widgets.table.telling import caption, log_lines

_OTHER_FILES = {
    ".pdf": "For a PDF, use handout(game, path).",
    ".json": "To keep the game itself, use game.save(path).",
    **dict.fromkeys([".svg", ".png", ".jpg"], "For a picture, use game.picture().save(path)."),
    **dict.fromkeys([".ipynb", ".py", ".docx", ".pptx"], ""),
}


def export_html(game: Game, path: str | PathLike[str], seat: int | str | None = None) -> None:
    """Write the game's current line, with its notes and arrows, as a page to step through.

    seat: keep only what this seat saw, or with "audience" what all saw. By default the page
        shows everything, as the teacher's view does.

    An interrupt leaves the file alone, and writes the steps drawn so far to "NAME-part.html".
    """
    if not isinstance(game, Game):
        raise ValueError(f"A walkthrough needs a game, such as Innovation(), not {shown(game)}.")
    if (suffix := Path(path).suffix.lower()) in _OTHER_FILES:
        cause = f"A walkthrough is a web page, so its name must end in .html, not {suffix}."
        raise ValueError(f"{cause} {_OTHER_FILES[suffix]}".strip())
    page, part = _drawn(game, read_viewer(game, seat))
    path = place_for_part(path) if part else place_beside(path, game.part_of)
    write_atomically(path, page)
    if part:
        warnings.warn(f"Interrupted: the first {part} steps are in {path}.", stacklevel=2)


@all_or_nothing("Drawing the walkthrough")
def walkthrough(game: Game, seat: int | None) -> str:
    return _drawn(game, seat)[0]


def _drawn(game: Game, seat: int | None) -> tuple[str, str]:
    """The page; and after an interrupt, how many of the steps it has."""
    timeline, pack = Timeline(), Pack()
    timeline.follow(game.history.line())
    total = len(timeline.stops)
    scenes = (pack.add(Scene(game, timeline, at, seat, "event")) for at in range(total))
    stops, part = so_far("Drawing the walkthrough", scenes, total)
    last, only = len(stops) - 1, f" (only the first {part} steps)" * bool(part)
    rests = {unit: [*(at for at in timeline.rests(unit) if at < last), last] for unit in UNITS}
    data = {
        "viewer": whose_view(game, seat) + only,
        "pack": pack.data(),
        "stops": stops,
        "rests": rests,
        "captions": {
            unit: {at: caption(game, timeline, at, unit, seat) for at in rests[unit]}
            for unit in UNITS[1:]
        },
        "lines": log_lines(game, timeline, seat, 0, len(stops)),
    }
    title = f"{game.title}: {', '.join(game.names)}{only}"
    return one_file_page(title, data, [*VIEWER_SCRIPTS, "walkthrough.js"]), part
