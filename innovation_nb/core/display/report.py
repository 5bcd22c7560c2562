"""A result that shows itself as a table, in a notebook and as text."""

import sys
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from html import escape
from itertools import zip_longest
from textwrap import wrap
from typing import TYPE_CHECKING, Any

from innovation_nb.core.progress import part_told, so_far, tracked

if TYPE_CHECKING:
    import pandas as pd

type DataFrame = pd.DataFrame  # evaluated only when asked for, so it does not load pandas
Cell = str | list[str]  # one value, or lines of prose
Row = Mapping[str, Cell]  # by column heading

ALL_ROWS = sys.maxsize
# These classes keep MathJax from typesetting a name that has dollar signs in it.
NO_MATH = 'class="tex2jax_ignore mathjax_ignore"'
_WIDEST_PROSE = 64
# A tint reads in both themes, and the bar and weight carry the mark without colour.
_MARK = "font-weight:600;background:rgba(255,150,0,0.22);border-left:3px solid #e07b1a"
_UNMARKED = "border-left:3px solid transparent"
# Text may be printed to a file in a Windows code page, which has none of these.
_PLAIN = str.maketrans({"→": "->", "\N{MINUS SIGN}": "-", "█": "#"} | dict.fromkeys("▏▎▍▌▋▊▉", "|"))


class Marked(str):
    """A line that is picked out: highlighted in a notebook, starred in print."""


class Report:
    """A result that shows itself as a table, and whose `frame` holds the unrounded numbers.

    `records` are the frame's rows. A subclass overrides `cells` to word one for the reader, or
    `rows` to lay out the whole table. `lead` stands above the table, and `note` below.
    """

    most_rows = 30
    lead: tuple[str, ...] = ()

    def __init__(self, title: str, records: Iterable[dict[str, Any]], note: str = "") -> None:
        self.title = title
        self.records = list(records)
        self.note = note

    @property
    def frame(self) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(self.records)

    def cells(self, record: dict[str, Any]) -> Row:
        return {key.replace("_", " "): _worded(value) for key, value in record.items()}

    def rows(self) -> Sequence[Row]:
        return [self.cells(record) for record in self.records[: self.most_rows]]

    def left_out(self) -> int:
        """How many more rows the table would have, if it showed all."""
        return len(self.records) - self.most_rows

    def _table(self) -> tuple[list[list[Cell]], list[bool], str]:
        """The heading and rows, which columns hold numbers, and the text below them."""
        rows = self.rows()
        body = [list(row.values()) for row in rows]
        columns = list(zip(*body, strict=True))
        # A heading over prose is prose too, so that the two line up.
        heading: list[Cell] = [
            name if isinstance(cell, str) else [name]
            for row in rows[:1]
            for name, cell in row.items()
        ]
        more = f"{self.left_out():,} more in .frame. " if self.left_out() > 0 else ""
        numeric = [all(map(_is_number, column)) for column in columns]
        return [heading, *body] if body else [], numeric, (more + self.note).strip()

    def __repr__(self) -> str:
        rows, numeric, note = self._table()
        lines = [line for row in rows for line in zip_longest(*map(_printed, row), fillvalue="")]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        table = (
            "  ".join(
                part.rjust(width) if right else part.ljust(width)
                for part, width, right in zip(line, widths, numeric, strict=True)
            ).rstrip()
            for line in lines
        )
        parts = [self.title, *map(_starred, self.lead), *table, note]
        return plain_text("\n".join(filter(None, parts)))

    def _repr_html_(self) -> str:
        rows, numeric, note = self._table()

        def line(row: list[Cell], tag: str) -> str:
            cells = (
                f'<{tag} style="text-align:{"right" if right else "left"};vertical-align:top;'
                f'max-width:48em">{_html(cell)}</{tag}>'
                for cell, right in zip(row, numeric, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>"

        table = (
            '<table style="margin:0.5em 0;font-size:inherit;table-layout:auto">'
            f"<thead>{line(rows[0], 'th')}</thead>"
            f"<tbody>{''.join(line(row, 'td') for row in rows[1:])}</tbody></table>"
            if rows
            else ""
        )
        return (
            f'<div {NO_MATH} style="line-height:1.5">'
            f'<div style="font-weight:600">{escape(self.title)}</div>{_html(list(self.lead))}'
            f'{table}<div style="font-size:0.9em;max-width:56em">{escape(note)}</div></div>'
        )


class LongReport[End](Report):
    """One with so many ends that their records are made only when somebody asks for them."""

    _ends: Sequence[End]

    def _records_of(self, number: int, end: End) -> list[dict[str, Any]]:
        raise TypeError(f"{type(self).__name__} must define _records_of()")

    @cached_property
    def records(self) -> list[dict[str, Any]]:  # type: ignore[override]
        ends = enumerate(tracked("Listing the ends", self._ends))
        return [record for each in ends for record in self._records_of(*each)]

    @property
    def frame(self) -> DataFrame:
        import pandas as pd

        made = (self._records_of(*each) for each in enumerate(self._ends))
        ends, count = so_far("Listing the ends", made, len(self._ends))
        return marked(pd.DataFrame([row for end in ends for row in end]), part_told(count, "ends"))


def marked(frame: DataFrame, part: str) -> DataFrame:
    """If the frame is only a part, its `attrs` keep the sentence that says so."""
    if part:
        frame.attrs["interrupted"] = part
    return frame


def plain_text(text: str) -> str:
    """The text without the symbols that we use in a notebook."""
    return text.translate(_PLAIN)


def _worded(value: object) -> str:
    if isinstance(value, float):
        return "n/a" if value != value else f"{value:,.2f}"
    return "" if value is None else str(value)


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, str) and (cell in ("", "n/a") or cell.lstrip("+-")[:1].isdigit())


def _starred(line: str) -> str:
    return f"* {line}" if isinstance(line, Marked) else line


def _printed(cell: Cell) -> list[str]:
    if isinstance(cell, str):
        return [plain_text(cell)]
    lines = (plain_text(_starred(line)) for line in cell)
    return [part for line in lines for part in wrap(line, _WIDEST_PROSE, subsequent_indent="    ")]


def _html(cell: Cell) -> str:
    if isinstance(cell, str):
        return escape(cell)
    return "".join(
        f'<div style="{_MARK if isinstance(line, Marked) else _UNMARKED};padding:0 0.3em 0 '
        f'{0.3 + 0.6 * (len(line) - len(line.lstrip(" "))):g}em">{escape(line.strip())}</div>'
        for line in cell
    )
