"""The saved-game format: readable JSON that is replayed through the rules, and never executed."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from innovation_nb.core.errors import BadFile, IllegalMove
from innovation_nb.core.files import encoded
from innovation_nb.core.files import write_atomically as write_atomically
from innovation_nb.core.history import History
from innovation_nb.core.node import Node
from innovation_nb.core.remarks import Remark, read_arrows, read_marks, read_note
from innovation_nb.core.rules import Component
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

FORMAT = "innovation_nb"
VERSION = 1
MAX_BYTES = 20_000_000
MAX_MOVES = 100_000

_KEYS = words(
    "a key of a saved game",
    [
        "format",
        "version",
        "game",
        "options",
        "house_rules",
        "start",
        "note",
        "lines",
        "current",
        "marks",
        "arrows",
        "seats",
    ],
)
_LINE_KEYS = words("a key of a line", ["from", "moves"])
_STEP_KEYS = words("a key of a move", ["move", "note", "marks", "arrows", "events"])
_EVENT_KEYS = words("a key of an event", ["event", "note", "marks", "arrows"])
_PLACE_KEYS = words("a key of a place in the history", ["line", "move"])


def record(game: Game) -> dict[str, Any]:
    """Line 0 is the main line; each later line branches `from` a move of an earlier one."""
    history = game.history
    lines: list[dict[str, Any]] = [{"moves": []}]
    line_of = {history.root: 0}
    for node in history.nodes():
        if (parent := node.parent) is None:
            continue
        if node is history.children(parent)[0]:
            line_of[node] = line_of[parent]
        else:
            line_of[node] = len(lines)
            lines.append({"from": {"line": line_of[parent], "move": parent.ply}, "moves": []})
        text, remarks = str(node.move), _written(history, node)
        lines[line_of[node]]["moves"].append({"move": text, **remarks} if remarks else text)
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.title,
        "options": {**game.ruleset.options(), "seed": game.seed},
        "house_rules": _described(game.ruleset.house_rules),
        "start": history.root.state.start_position(),
        "seats": [game.seating.get(seat) for seat in range(len(game.names))],
        **_written(history, history.root),
        "lines": lines,
        "current": {"line": line_of[history.line()[-1]], "move": history.current.ply},
    }


def _written(history: History, node: Node) -> dict[str, Any]:
    written: dict[str, Any] = {}
    for event, (note, marks, arrows) in history.remarks(node).items():
        parts = {"note": note, "marks": list(marks), "arrows": list(map(list, arrows))}
        parts = {key: part for key, part in parts.items() if part}
        if event is None:
            written |= parts
        else:
            written.setdefault("events", []).append({"event": node.events.index(event), **parts})
    return written


def _remark(saved: dict[str, Any]) -> Remark:
    marks, arrows = read_marks(saved.get("marks", ())), read_arrows(saved.get("arrows", ()))
    return Remark(read_note(saved.get("note", "")), marks, arrows)


def _described(house_rules: tuple[Component, ...]) -> dict[str, str]:
    return {component.key: component.summary() for component in house_rules}


def restore(data: Any, games: Mapping[str, type[Game]], house_rules: tuple[Component, ...]) -> Game:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFile("it is not a game saved by innovation_nb.")
    try:
        version = whole_number(data.get("version"), "version", 1, 10**6)
        if version > VERSION:
            raise BadFile(
                f"it has format version {version}, from a newer innovation_nb; this one reads up "
                f"to version {VERSION}. Upgrade the package to open it."
            )
        data = given(data, "the file", _KEYS)
        game_type = games[words("a game that we know", games).read(data.get("game"), "game")]
        allowed = words("an option of this game", game_type.saved_options)
        options = keyed(data.get("options", {}), "options", allowed)
        whole_number(options.get("seed"), "seed", 0, MAX_SEED)  # no default would replay the same
        game = game_type.from_position(
            data.get("start"),
            house_rules=_needed(data.get("house_rules", {}), house_rules),
            **options,
        )
        game.history.put(_remark(data), game.history.root, None)
        seats = listing(data.get("seats", []), "seats", len(game.names))
        game.seating = {seat: plain_name(bot, "seats") for seat, bot in enumerate(seats) if bot}
        lines = _replay(game, listing(data.get("lines"), "lines", MAX_MOVES))
        line, ply = _place(data.get("current"), "current", lines)
    except ValueError as error:
        raise BadFile(str(error)) from None
    game.history.goto(line[-1])  # so that redo follows this line
    game.history.goto(ply)
    return game


def _needed(saved: Any, offered: tuple[Component, ...]) -> list[Component]:
    needed = mapping(saved, "house_rules", 1000)
    texts = _described(offered)
    if missing := [f"{k!r} ({v})" for k, v in needed.items() if k not in texts or texts[k] != v]:
        raise BadFile(
            f"it was played with house rules, whose code is never saved. Define {listed(missing)} "
            "again, exactly as described, and pass them in: load(path, house_rules=[...])."
        )
    by_key = {component.key: component for component in offered}
    return [by_key[key] for key in needed]


def _replay(game: Game, saved: list[Any]) -> list[list[Node]]:
    """Play every line, and return each as its nodes from the branching point on."""
    lines = [keyed(line, f"lines[{n}]", _LINE_KEYS) for n, line in enumerate(saved)]
    steps = [listing(line.get("moves"), "A line's moves", MAX_MOVES) for line in lines]
    if (total := sum(map(len, steps))) > MAX_MOVES:
        raise BadFile(f"it has {total:,} moves; the limit is {MAX_MOVES:,}.")
    history: History = game.history
    played: list[list[Node]] = []
    for number, line in enumerate(lines):
        if number:
            history.current = _branch_point(line.get("from"), f"lines[{number}].from", played)
        played.append([history.current])
        for step in steps[number]:
            entry = f"move {history.current.ply + 1} of line {number}"
            step = keyed(step, entry, _STEP_KEYS) if isinstance(step, dict) else {"move": step}
            try:
                game.play(step.get("move", ""))
            except IllegalMove as error:
                raise BadFile(f"{entry}, {shown(step.get('move'))}, is illegal. {error}") from None
            node = history.current
            history.put(_remark(step), node, None)
            for each in listing(step.get("events", []), entry, len(node.events)):
                each = keyed(each, entry, _EVENT_KEYS)
                at = whole_number(each.get("event"), entry, 0, len(node.events) - 1)
                history.put(_remark(each), node, node.events[at])
            played[-1].append(history.current)
    return played


def _place(saved: Any, entry: str, lines: list[list[Node]]) -> tuple[list[Node], int]:
    place = keyed(saved, entry, _PLACE_KEYS)
    line = lines[whole_number(place.get("line"), f"{entry}.line", 0, len(lines) - 1)]
    return line, whole_number(place.get("move"), f"{entry}.move", 0, line[-1].ply)


def _branch_point(saved: Any, entry: str, lines: list[list[Node]]) -> Node:
    line, ply = _place(saved, entry, lines)
    return line[whole_number(ply, f"{entry}.move", line[0].ply, line[-1].ply) - line[0].ply]


def to_text(data: dict[str, Any]) -> str:
    """The file's text, refused if it could not be opened again."""
    text = json.dumps(data, indent=1, ensure_ascii=False) + "\n"
    moves = sum(len(line["moves"]) for line in data["lines"])
    if moves > MAX_MOVES or len(encoded(text)) > MAX_BYTES:
        raise ValueError(
            f"A saved game holds at most {MAX_MOVES:,} moves and {MAX_BYTES // 10**6} MB. "
            "Delete some variations or notes first."
        )
    return text


def from_bytes(content: bytes, most: int = MAX_BYTES) -> Any:
    if len(content) > most:
        raise BadFile(f"it is larger than the limit of {most // 10**6} MB.")
    if not content.strip():
        raise BadFile("it is empty.")
    try:
        return json.loads(content)
    except RecursionError:
        raise BadFile("it is nested far deeper than any game.") from None
    except UnicodeDecodeError:
        raise BadFile("it is not Unicode text. If you edited it, save it as UTF-8.") from None
    except ValueError as error:
        raise BadFile(f"it is cut off, or is not JSON ({error}).") from None
