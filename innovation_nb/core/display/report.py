"""A result that shows itself as a table, in a notebook and as text."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas as pd


class Report:
    """A result that shows itself as a table, and whose `frame` holds the unrounded numbers.

    `records` are the frame's rows. A subclass overrides `cells` to word a row for the reader.
    The table is written here, not by pandas, so that it is the same in all of pandas' versions.
    """

    most_rows = 30

    def __init__(self, title: str, records: Iterable[dict[str, Any]], note: str = "") -> None:
        self.title = title
        self.records = list(records)
        self.note = note

    @property
    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.records)

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        """One row as it is shown, by column heading."""
        return {key.replace("_", " "): _worded(value) for key, value in record.items()}

    def _table(self) -> tuple[list[list[str]], list[bool], str]:
        """The heading and rows, which columns hold numbers, and the text below them."""
        shown = [self.cells(record) for record in self.records[: self.most_rows]]
        rows = [list(shown[0]), *(list(row.values()) for row in shown)] if shown else []
        numeric = [
            all(cell in ("", "n/a") or cell.lstrip("+-")[:1].isdigit() for cell in column[1:])
            for column in zip(*rows, strict=True)
        ]
        left_out = len(self.records) - len(shown)
        more = f"{left_out:,} more in .frame. " if left_out else ""
        return rows, numeric, (more + self.note).strip()

    def __repr__(self) -> str:
        rows, numeric, note = self._table()
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = (
            "  ".join(
                cell.rjust(width) if right else cell.ljust(width)
                for cell, width, right in zip(row, widths, numeric, strict=True)
            ).rstrip()
            for row in rows
        )
        return "\n".join(filter(None, [self.title, *lines, note]))

    def _repr_html_(self) -> str:
        rows, numeric, note = self._table()

        def line(row: list[str], tag: str) -> str:
            cells = (
                f'<{tag} style="text-align:{"right" if right else "left"}">{escape(cell)}</{tag}>'
                for cell, right in zip(row, numeric, strict=True)
            )
            return f"<tr>{''.join(cells)}</tr>"

        body = "".join(line(row, "td") for row in rows[1:])
        table = (
            f'<table style="margin:0.5em 0;font-size:inherit"><thead>{line(rows[0], "th")}</thead>'
            f"<tbody>{body}</tbody></table>"
            if rows
            else ""
        )
        # The classes keep MathJax from typesetting a name that has dollar signs in it.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f'<div style="font-weight:600">{escape(self.title)}</div>{table}'
            f'<div style="font-size:0.9em;max-width:48em">{escape(note)}</div></div>'
        )


def _worded(value: object) -> str:
    if isinstance(value, float):
        return "n/a" if value != value else f"{value:,.2f}"
    return "" if value is None else str(value)
