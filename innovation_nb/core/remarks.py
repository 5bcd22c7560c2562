"""What a teacher writes and draws on one moment of a game."""

from typing import Any, NamedTuple

from innovation_nb.core.text import MAX_TEXT
from innovation_nb.core.validation import listing, shown

MAX_NOTE = 100_000
MAX_MARKS = 500


class Remark(NamedTuple):
    """Marks, and the ends of each arrow, are parts of the drawing, named as in `Move.target`."""

    note: str = ""
    marks: tuple[str, ...] = ()
    arrows: tuple[tuple[str, str], ...] = ()

    def shapes(self) -> list[list[str]]:
        """Each mark as one part, and each arrow as two."""
        return [*([mark] for mark in self.marks), *map(list, self.arrows)]


NO_REMARK = Remark()


def read_note(text: object, most: int = MAX_NOTE) -> str:
    if not isinstance(text, str):
        raise ValueError(f"A note must be text, not {shown(text)}.")
    if len(text) > most:
        raise ValueError(f"The note has {len(text):,} characters; the limit is {most:,}.")
    return text


def read_marks(marks: Any) -> tuple[str, ...]:
    if isinstance(marks, str | set | frozenset):
        marks = [marks] if isinstance(marks, str) else sorted(marks, key=str)
    return tuple(dict.fromkeys(map(_part, listing(marks, "marks", MAX_MARKS))))


def read_arrows(arrows: Any) -> tuple[tuple[str, str], ...]:
    pairs = listing(arrows, "arrows", MAX_MARKS)
    for pair in pairs:
        if not isinstance(pair, list | tuple) or len(pair) != 2:
            raise ValueError(f"An arrow is a pair of parts, from and to, not {shown(pair)}.")
    return tuple(dict.fromkeys((_part(start), _part(end)) for start, end in pairs))


def _part(name: object) -> str:
    if not isinstance(name, str) or not 0 < len(name) <= MAX_TEXT:
        raise ValueError(f'A part is named like "card:Oars" or "field:D5", not {shown(name)}.')
    return name
