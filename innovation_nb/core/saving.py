"""Writing a saved game: readable JSON that is replayed through the rules, and never executed."""

from __future__ import annotations

import json
from array import array
from collections.abc import Mapping
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any
from zlib import MAX_WBITS, crc32, decompressobj
from zlib import error as ZlibError

from innovation_nb.core.errors import BadFile
from innovation_nb.core.files import encoded
from innovation_nb.core.history import History
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Component

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

FORMAT = "innovation_nb"
VERSION = 2
MAX_BYTES = 20_000_000
MAX_MOVES = 100_000
_MAX_DEPTH = 100
_STEPS = bytes.maketrans(b"[{]}", b"\1\1\xff\xff")  # 1 and -1
_PLAIN = bytes(set(range(256)) - set(b'[]{}"'))


def record(game: Game) -> dict[str, Any]:
    """Line 0 is the main line; each later line branches `from` a move of an earlier one."""
    history = game.history
    lines: list[dict[str, Any]] = [{"moves": []}]
    checks: list[list[str]] = [[]]
    line_of, ends = {history.root: 0}, {0: history.root}
    for node in history.nodes():
        if (parent := node.parent) is None:
            continue
        number = line_of[parent]
        if node is not history.children(parent)[0]:
            lines.append({"from": {"line": number, "move": parent.ply}, "moves": []})
            checks.append([])
            number = len(lines) - 1
        line_of[node], ends[number] = number, node
        text, remarks = str(node.move), _remarks(history, node)
        lines[number]["moves"].append({"move": text, **remarks} if remarks else text)
        checks[number].append(events_check(node))
    start = history.root.state
    luck = start.seed_from_here() if start.turn else None  # a sample begins in mid-game
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.title,
        "revision": game.revision,
        "options": {**game.ruleset.options(), "seed": game.seed if luck is None else luck},
        "house_rules": described(game.ruleset.house_rules),
        "seats": [game.seating.get(seat) for seat in range(len(game.names))],
        "start": start.start_position(),
        "note": "",
        **_remarks(history, history.root),
        "lines": lines,
        "current": {"line": line_of[history.line()[-1]], "move": history.current.ply},
        "checks": [
            {"moves": " ".join(each), "end": position_check(ends[number])}
            for number, each in enumerate(checks)
        ],
        **({"unplayed": list(map(list, game.unplayed))} if game.unplayed else {}),
    }


def described(house_rules: tuple[Component, ...]) -> dict[str, str]:
    return {component.key: component.summary() for component in house_rules}


def _remarks(history: History, node: Node) -> dict[str, Any]:
    written: dict[str, Any] = {}
    for event, (note, marks, arrows) in history.remarks(node).items():
        parts = {"note": note, "marks": list(marks), "arrows": list(map(list, arrows))}
        parts = {key: part for key, part in parts.items() if part}
        if event is None:
            written |= parts
        else:
            written.setdefault("events", []).append({"event": node.events.index(event), **parts})
    return written


def events_check(node: Node) -> str:
    """Quick to take. It tells at which move a replay goes another way."""
    deeds = [(e.kind, e.seat, e.item, e.amount, e.source, e.target) for e in node.events]
    return f"{crc32(ascii(deeds).encode()) & 0xFFFF:04x}"


def position_check(node: Node) -> str:
    """It tells whether a replay has come out the same, whatever the names and the options."""
    state, question = node.state, node.question
    options = {*state.ruleset.options(), "house_rules"}
    position = {key: entry for key, entry in state.position(None).items() if key not in options}
    position["players"] = [{**player, "name": ""} for player in position["players"]]
    facts = [_filled(position), question and question.seat, node.mid_action]
    return f"{crc32(json.dumps(facts, sort_keys=True).encode()):08x}"


def _filled(data: Any) -> Any:
    """Without empty entries, so that a key which a later version adds makes no difference."""
    if isinstance(data, Mapping):
        return {key: _filled(entry) for key, entry in data.items() if entry}
    return list(map(_filled, data)) if isinstance(data, list) else data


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


def inflated(packed: bytes, most: int, is_gzip: bool = False) -> tuple[bytes, bytes]:
    """What one stream of zlib holds, with its checksum tested; and the bytes that follow it."""
    unpacker = decompressobj(MAX_WBITS + 16 * is_gzip)
    try:
        content = unpacker.decompress(packed, most + 1)
    except ZlibError as error:
        raise BadFile(f"the archive is cut off or damaged ({error}).") from None
    if len(content) > most:
        raise BadFile(f"it unpacks to more than the limit of {most / 10**6:g} MB.")
    if not unpacker.eof:
        raise BadFile("the archive is cut off or damaged (its end is missing).")
    return content, unpacker.unused_data


def from_file(path: str | PathLike[str], most: int = MAX_BYTES) -> Any:
    if (file := Path(path).expanduser()).is_dir():
        raise BadFile("it is a folder. Give the name of a file in it.")
    with file.open("rb") as opened:
        return from_bytes(opened.read(most + 1), most)


def from_bytes(content: bytes, most: int = MAX_BYTES) -> Any:
    if len(content) > most:
        raise BadFile(f"it is larger than the limit of {most // 10**6} MB.")
    if not content.strip():
        raise BadFile("it is empty.")
    if content.startswith((b"PK\x03\x04", b"\x1f\x8b")):
        raise BadFile(
            "it is a packed archive. Open a Board Game Arena export with read_bga(), and unpack "
            "anything else first."
        )
    try:
        text = content.decode(json.detect_encoding(content), "surrogatepass")
    except UnicodeDecodeError:
        raise BadFile("it is not Unicode text. If you edited it, save it as UTF-8.") from None
    if _depth(text) > _MAX_DEPTH:
        raise BadFile("it is nested far deeper than any game.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadFile(f"it is cut off, or is not JSON ({error}).") from None
    except ValueError:
        raise BadFile("it holds a number of thousands of digits.") from None


def _depth(text: str) -> int:
    """Measured before parsing, since in a browser too deep a nesting ends Python for good."""
    unescaped = encoded(text).replace(rb"\\", b"").replace(rb"\"", b"")
    pieces = unescaped.translate(_STEPS, _PLAIN).replace(b'""', b"").split(b'"')
    return max(accumulate(array("b", b"".join(pieces[::2]))), default=0)
