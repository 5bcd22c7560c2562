"""The words that people type, and the moves that they stand for."""

from collections.abc import Iterator

from innovation_nb.board_game.positions.setup import COLOR_ALIASES
from innovation_nb.board_game.rules.map import Field, Spot
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.errors import AmbiguousMove
from innovation_nb.core.moves import Move
from innovation_nb.core.text import PICKING, listed, spelling, split

_PLURALS = "coin tool scholar book step shovel point power workshop guild school bridge"
SYNONYMS = {
    **{f"{word}s": word for word in _PLURALS.split()},
    **dict.fromkeys(["a", "an", "the", "on", "at", "in", "into", "to", "field", "hex"], ""),
    **COLOR_ALIASES,
    **{"faction": "community", "terrain": "landscape", "innovation": "invention"},
    **{"spade": "shovel", "spades": "shovel", "science": "knowledge", "innovate": "invent"},
    **{"terraform": "transform", "terraforming": "transformation", "dig": "transform"},
    **{"sailing": "shipping", "navigation": "shipping", "burn": "sacrifice", "flight": "fly"},
    **{"place": "build", "done": "end turn", "stop": "skip", "one": "1", "two": "2", "three": "3"},
}
_MOVES_NAMED = 8


def _other_texts(move: Move) -> Iterator[str]:
    """The other complete ways to say a move."""
    verb, item = move.text.partition(" ")[0], move.item
    if isinstance(item, Tile):
        yield f"{verb} {item.key}"
        for label in (item.label, item.given_label):
            yield from (f"{verb} {label}", f"{verb} {item.kind} {label}")
        yield f"{verb} {item.kind} {item.number} {item.given_label}"
    elif isinstance(item, Spot):
        for ends in (item.name, f"{item.second.name}-{item.first.name}"):
            yield from (f"build bridge {ends}", f"bridge {ends}", f"build {ends}")
    elif isinstance(item, Field) and move is item.build_move:
        for deed in ("build workshop", "transform and build", "transform & build"):
            yield f"{deed} {item.name}"
    elif move.kind == "convert":
        yield " ".join(word for word in move.text.split() if not word.isdigit())
        yield move.text.replace(" 1 ", " ").replace("sacrifice power", "sacrifice")
    elif move.kind == "send":
        yield move.text.replace(" for ", " ").rpartition(" ")[0]
    elif move.kind == "choose":
        yield from (f"choose {part}" for part in move.text[len("choose ") :].split(" and "))
    elif move.kind == "end turn":
        yield "end"


def loosely(text: str, moves: list[Move], in_choice: bool) -> Move | None:
    """The move meant by a tile's key or label, by its first words, or by a choice's field."""
    typed = split(text, SYNONYMS)
    if not typed:
        return None
    key = spelling(text, SYNONYMS)
    found = [m for m in moves if any(spelling(t, SYNONYMS) == key for t in _other_texts(m))]
    if not found and (len(typed) > 1 or in_choice):
        found = [move for move in moves if split(move.text, SYNONYMS)[: len(typed)] == typed]
    if not found and in_choice:
        thing = spelling(" ".join(typed[1:] if typed[0] in PICKING else typed))
        found = [move for move in moves if thing and thing in _things(move)]
    if len(found) > 1:
        texts = [repr(move.text) for move in found[:_MOVES_NAMED]]
        texts += ["others"] * (len(found) > _MOVES_NAMED)
        raise AmbiguousMove(f"{text!r} could mean {listed(texts, 'or')}.")
    return found[0] if found else None


def _things(move: Move) -> list[str]:
    things = [text.partition(" ")[2] for text in _other_texts(move)]
    return [spelling(t, SYNONYMS) for t in [*things, read_part(move.target).name]]
