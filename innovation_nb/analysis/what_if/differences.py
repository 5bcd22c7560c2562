"""A position as a flat set of facts, and the changes between two positions in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from innovation_nb.core.display.report import plain_text
from innovation_nb.core.text import listed

Path = tuple[str | int, ...]  # a player's fact starts with the seat
Facts = dict[Path, Any]

# Lists whose order means nothing. Of a player's lists, only stacks and power bowls have an order.
_HEAPS = {"aside", "available", "discarded", "junk", "relics", "used", "switches", "expansions"}
_HEAPS |= {"palaces", "used_actions", "sets", "draft"}
_ORDERED = {"zone", "power"}
# Lists in which a number stands for a card of that epoch.
_FACE_DOWN = {"hand", "influence", "forecast", "decks", "aside", "available", "discarded", "junk"}
_BOOKKEEPING = {"to_move", "actions_left", "short_turns", "turn", "action_count", "acted", "used"}
_BOOKKEEPING |= {
    "scored",
    "archived",
    "may_unlock",
    "new_time_travel",
    "score_sheet",
    "blind_picks",
}
_LABELS = {
    "zone": "{} stack",
    "splay": "{} splay",
    "influence": "Influence pile",
    "dominations": "Dominations",
    "banners": "flags and fountains that count",
    "decks": "pile {}",
    "available": "available Dominations",
    "used": "used in this turn",
    "out": "having lost",
    "aside": "epoch cards' faces",
    "scored": "cards scored this turn",
    "archived": "cards archived this turn",
    "buildings": "building on {}",
    "landscapes": "landscape of {}",
    "books": "{} books",
    "knowledge": "{} level",
    "power": "power bowls",
    "round_bonuses": "coins on {}",
}
_ABSENT = {"splay": "unsplayed", "landscapes": "as printed"}


class Unordered(tuple[Any, ...]):
    """Things in no order."""


class Change(NamedTuple):
    """One fact that differs. `path` is its place in a position, starting with a player's seat."""

    path: Path
    what: str
    before: Any
    after: Any

    @property
    def gained(self) -> list[Any]:
        return _surplus(self.after, self.before)

    @property
    def lost(self) -> list[Any]:
        return _surplus(self.before, self.after)

    def how(self) -> str:
        before, after = self.before, self.after
        if self.path == ("result",):
            return self.worded(after)
        if isinstance(before or after, Unordered) or self.path[0] == "decks":
            parts = [f"+{_text(each)}" for each in self.gained]
            parts += [f"\N{MINUS SIGN}{_text(each)}" for each in self.lost]
            return ", ".join(parts) or "in another order"
        if type(before) is int and type(after) is int:
            return f"{before} → {after} ({after - before:+})".replace("(-", "(\N{MINUS SIGN}")
        return f"{self.worded(before)} → {self.worded(after)}"

    def worded(self, value: Any) -> str:
        if value is None:
            return _ABSENT.get(_key(self.path), "none")
        return ", ".join(map(_text, value)) if isinstance(value, tuple) else _text(value)

    def line(self) -> str:
        return f"{self.what}: {self.how()}"

    def __str__(self) -> str:
        return plain_text(self.line())

    def __repr__(self) -> str:
        return f"<{self}>"


def facts(position: Mapping[str, Any], names: Sequence[str]) -> Facts:
    """Every value of a position under its path. What is empty or None is left out."""
    found: Facts = {}
    for seat, player in enumerate(position["players"]):
        for key, value in player.items():
            if key != "name":
                found.update(_leaves((seat, key), value, key not in _ORDERED))
    for key, value in position.items():
        if key == "result" and value:
            winners = listed([names[seat] for seat in value["winners"]])
            found[key,] = f"won by {winners} ({value['reason']})"
        elif key == "to_move" and value is not None:
            found[key,] = names[value]
        elif key not in ("players", "under_way"):
            found.update(_leaves((key,), value, key in _HEAPS))
    return found


def lasting(found: Facts) -> Facts:
    """The facts without the count of turns and actions, or the order within a pile."""
    return {
        path: Unordered(sorted(value, key=str)) if path[0] == "decks" else value
        for path, value in found.items()
        if _key(path) not in _BOOKKEEPING
    }


def changes(before: Facts, after: Facts, names: Sequence[str]) -> list[Change]:
    """What differs: seat by seat, and then on the table."""
    paths = [path for path in {**before, **after} if before.get(path) != after.get(path)]
    paths.sort(key=lambda path: path[0] if isinstance(path[0], int) else len(names))
    return [Change(path, _label(path, names), before.get(path), after.get(path)) for path in paths]


def _leaves(path: Path, value: Any, is_heap: bool) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _leaves((*path, key), inner, is_heap)
    elif isinstance(value, list | tuple):
        items = [each if isinstance(each, str | int) else _joined(each) for each in value]
        if _key(path) in _FACE_DOWN:
            items = [f"an epoch {each} card" if isinstance(each, int) else each for each in items]
        if items:
            yield path, Unordered(sorted(items, key=str)) if is_heap else tuple(items)
    elif value is not None:
        yield path, value


def _joined(item: Any) -> str:
    """An entry that has parts, such as a bridge or the slots that a covered card shows."""
    parts = item.values() if isinstance(item, Mapping) else item or [None]
    return "/".join(str(part or "-") for part in parts)


def _key(path: Path) -> str:
    return str(path[1] if isinstance(path[0], int) else path[0])


def _label(path: Path, names: Sequence[str]) -> str:
    key = _key(path)
    rest = " ".join(map(str, path[path.index(key) + 1 :]))
    label = _LABELS.get(key, key + " {}").format(rest).replace("_", " ").replace(".", " ").strip()
    return f"{names[path[0]]}'s {label}" if isinstance(path[0], int) else label


def _text(value: Any) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _surplus(these: Any, those: Any) -> list[Any]:
    counts = [Counter(each if isinstance(each, tuple) else ()) for each in (these, those)]
    return list((counts[0] - counts[1]).elements())
