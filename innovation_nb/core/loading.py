"""Opening a saved game: the file's entries are checked, and its moves replayed."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from innovation_nb.core.errors import BadFile
from innovation_nb.core.progress import AllOrNothing, UsuallyQuick
from innovation_nb.core.remarks import Remark, read_arrows, read_marks, read_note
from innovation_nb.core.replay import Line, Replay, SavedMove
from innovation_nb.core.rules import Component
from innovation_nb.core.saving import FORMAT, MAX_BYTES, MAX_MOVES, VERSION, described
from innovation_nb.core.text import listed
from innovation_nb.core.validation import (
    MAX_SEED,
    given,
    keyed,
    listing,
    mapping,
    plain_name,
    shown,
    whole_number,
    words,
)

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

_MOST_QUOTED = 1000  # characters of a house rule's description
_REMARK = ["note", "marks", "arrows"]
_HEAD = ["format", "version", "game", "revision", "options", "house_rules", "seats", "start"]
_KEYS = words("a key of a saved game", [*_HEAD, *_REMARK, "lines", "current", "checks", "unplayed"])
_LINE_KEYS = words("a key of a line", ["from", "moves"])
_STEP_KEYS = words("a key of a move", ["move", *_REMARK, "events"])
_EVENT_KEYS = words("a key of an event", ["event", *_REMARK])
_CHECK_KEYS = words("a key of a check", ["moves", "end"])
_PLACE_KEYS = words("a key of a place in the history", ["line", "move"])


def read_record(
    data: Any,
    games: Mapping[str, type[Game]],
    house_rules: tuple[Component, ...],
    file: Path | None = None,
) -> tuple[Game, list[str]]:
    """The game, and a sentence for each place at which its replay parts from the file.

    Only the data of a `file` is opened in part after an interrupt: that file keeps the rest.
    """
    _check_format(data)
    try:
        with collector_paused():
            return _read(given(data, "the file", _KEYS), games, house_rules, file)
    except ValueError as error:
        raise BadFile(str(error)) from None


def _check_format(data: Any) -> None:
    entries = data if isinstance(data, dict) else {}
    if "packets" in entries:
        raise BadFile("it is a Board Game Arena export. Open it with read_bga().")
    if entries.get("format") == f"{FORMAT} simulation":
        raise BadFile("it is a simulation. Open it with Simulation.load().")
    if entries.get("format") != FORMAT:
        advice = " It may be a position, which from_position() reads." * ("players" in entries)
        raise BadFile(f"it is not a game saved by innovation_nb.{advice}")
    if isinstance(version := entries.get("version"), int) and version > VERSION:
        raise BadFile(
            f"it has format version {shown(version)}, from a newer innovation_nb; this one reads "
            f"up to version {VERSION}. Upgrade the package to open it."
        )


@contextmanager
def collector_paused() -> Iterator[None]:
    """A history only grows, and searching it for garbage again and again can triple the time."""
    was_enabled = gc.isenabled()
    try:
        gc.disable()
        yield
    finally:
        if was_enabled:
            gc.enable()


def _read(
    data: dict[str, Any],
    games: Mapping[str, type[Game]],
    offered: tuple[Component, ...],
    file: Path | None,
) -> tuple[Game, list[str]]:
    whole_number(data.get("version"), "version", 1, VERSION)
    game_type = games[words("a game that we know", games).read(data.get("game"), "game")]
    revision = whole_number(data.get("revision", 1), "revision", 1, 10**6)
    allowed = words("an option of this game", game_type.saved_options)
    options = keyed(data.get("options", {}), "options", allowed)
    whole_number(options.get("seed"), "seed", 0, MAX_SEED)  # no default would replay the same
    house_rules = _needed(data.get("house_rules", {}), offered)
    lines = _lines(data.get("lines"), data.get("checks", []))
    current = _place(data.get("current"), "current", lines, False)
    total = sum(len(line.steps) for line in lines)
    progress = (UsuallyQuick if file else AllOrNothing)("Replaying moves", total)
    begun: list[Replay] = []

    def replay(**changed: Any) -> Replay:
        start: Any = data.get("start")
        game = game_type.from_position(start, house_rules=house_rules, **(options | changed))
        begun[1:] = [Replay(game, lines)]  # the first is the game as it was saved
        return begun[-1].run(progress)

    with progress:
        readings = game_type.earlier_readings(data.get("start")) if revision == 1 else {}
        played, switches = _migrated(replay, readings) if readings else (replay(), [])
    if progress.interrupted:
        played, switches = begun[0], list(readings)
        progress.done = played.break_off()
    game = played.game
    game.history.put(_remark(data), game.history.root, None)
    if switches:
        game.history.add_note(
            "This game was saved under an earlier reading of the rules. So that it replays as it "
            f"was played, it has the switch{'es' * (len(switches) > 1)} {listed(switches)}.",
            game.history.root,
        )
    seats = listing(data.get("seats", []), "seats", len(game.names))
    game.seating = {seat: plain_name(bot, "seats") for seat, bot in enumerate(seats) if bot}
    game.unplayed = tuple(
        tuple(_text(move, "unplayed") for move in listing(moves, "unplayed", MAX_MOVES))
        for moves in listing(data.get("unplayed", []), "unplayed", MAX_MOVES)
    )
    partings = played.finish(*current)
    if partings and house_rules:
        partings.append("A house rule's function may have changed since the game was saved.")
    if partings and revision > game_type.revision:
        partings.append("It was saved under a later revision of the rules: upgrade the package.")
    if progress.interrupted:
        partings.insert(0, f"Loading was interrupted after {progress.count} moves.")
        game.history.add_note(partings[0], game.history.root)
        game.part_of = file
    return game, partings


def _migrated(replay: Callable[..., Replay], readings: dict[str, bool]) -> tuple[Replay, list[str]]:
    """With all earlier readings it is the game that was saved. Drop those that it can spare."""
    switches = list(readings)
    best = replay(switches=switches)
    course = best.course()
    spare = [name for name, is_needed in readings.items() if not is_needed]
    for dropped in [spare, *([name] for name in spare)]:
        fewer = [name for name in switches if name not in dropped]
        try:
            if fewer != switches and (trial := replay(switches=fewer)).course() == course:
                best, switches = trial, fewer
        except ValueError:
            continue  # without them, not even the start can exist
    return best, switches


def _needed(saved: Any, offered: tuple[Component, ...]) -> list[Component]:
    needed = mapping(saved, "house_rules", 1000)
    texts = described(offered)
    if missing := [key for key, text in needed.items() if key not in texts or texts[key] != text]:
        named = [f"{shown(key)} ({str(needed[key])[:_MOST_QUOTED]})" for key in missing]
        raise BadFile(
            f"it was played with house rules, whose code is never saved. Define {listed(named)} "
            "again, exactly as described, and pass them in: load(path, house_rules=[...])."
        )
    by_key = {component.key: component for component in offered}
    return [by_key[key] for key in needed]


def _lines(saved: Any, checks: Any) -> list[Line]:
    lines: list[Line] = []
    checks, total = listing(checks, "checks", MAX_MOVES + 1), 0
    for number, line in enumerate(listing(saved, "lines", MAX_MOVES + 1)):
        entry = f"lines[{number}]"
        line = keyed(line, entry, _LINE_KEYS)
        moves = listing(line.get("moves"), f"{entry}.moves", MAX_MOVES)
        if (total := total + len(moves)) > MAX_MOVES:
            raise BadFile(f"it has more than the limit of {MAX_MOVES:,} moves.")
        parent, ply = _place(line.get("from"), f"{entry}.from", lines, True) if number else (0, 0)
        check = keyed(checks[number], "checks", _CHECK_KEYS) if number < len(checks) else {}
        by_move, end = (_text(check.get(key, ""), "checks") for key in ("moves", "end"))
        steps = [_step(move, f"{entry}.moves") for move in moves]
        lines.append(Line(parent, ply, steps, by_move.split(), end))
    if not lines:
        raise BadFile("lines is empty, and even a game without moves has its main line.")
    return lines


def _step(saved: Any, entry: str) -> SavedMove:
    if isinstance(saved, str):
        return SavedMove(saved, ())
    step = keyed(saved, entry, _STEP_KEYS)
    events = [
        keyed(each, entry, _EVENT_KEYS) for each in listing(step.get("events", []), entry, 10**5)
    ]
    remarks = [(whole_number(each.get("event"), entry, 0, 10**5), _remark(each)) for each in events]
    return SavedMove(_text(step.get("move"), entry), (*remarks, (None, _remark(step))))


def _remark(saved: dict[str, Any]) -> Remark:
    marks, arrows = read_marks(saved.get("marks", ())), read_arrows(saved.get("arrows", ()))
    return Remark(read_note(saved.get("note", ""), MAX_BYTES), marks, arrows)


def _text(saved: Any, entry: str) -> str:
    if not isinstance(saved, str):
        raise BadFile(f"{entry} must hold text, not {shown(saved)}.")
    return saved


def _place(saved: Any, entry: str, lines: list[Line], is_branch: bool) -> tuple[int, int]:
    place = keyed(saved, entry, _PLACE_KEYS)
    number = whole_number(place.get("line"), f"{entry}.line", 0, len(lines) - 1)
    line = lines[number]
    first, last = (line.ply, line.ply + len(line.steps)) if is_branch else (0, MAX_MOVES)
    return number, whole_number(place.get("move"), f"{entry}.move", first, last)
