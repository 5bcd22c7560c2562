"""A result whose table has cells of several lines, some of them marked."""

from __future__ import annotations

from html import escape
from itertools import zip_longest
from textwrap import wrap

from innovation_nb.core.display.report import Report

Row = dict[str, list[str]]

_WIDEST_COLUMN = 64
_CELL = "text-align:left;vertical-align:top;padding:0.35em 0.8em;max-width:48em"
# A tint reads in both themes, and the bar and weight carry the mark without colour.
_MARK = "font-weight:600;background:rgba(255,150,0,0.22);border-left:3px solid #e07b1a;"


class Marked(str):
    """A line that is picked out: highlighted in a notebook, starred in print."""


class Sheet(Report):
    """A subclass supplies `tables`. `lead` stands above them, and `note` below."""

    lead: tuple[str, ...] = ()

    def tables(self) -> list[list[Row]]:
        raise TypeError(f"{type(self).__name__} must define tables()")

    def __repr__(self) -> str:
        blocks = ["\n".join([self.title, *map(_starred, self.lead)])]
        blocks += [_printed(table) for table in self.tables() if table]
        return "\n\n".join(filter(None, [*blocks, "\n".join(wrap(self.note, 100))]))

    def _repr_html_(self) -> str:
        tables = "".join(_html(table) for table in self.tables() if table)
        # The classes keep MathJax from typesetting a name that has dollar signs in it.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="line-height:1.5">'
            f'<div style="font-weight:600">{escape(self.title)}</div>'
            f'<div style="max-width:60em">{_lines(list(self.lead))}</div>{tables}'
            f'<div style="font-size:0.9em;max-width:56em">{escape(self.note)}</div></div>'
        )


def _starred(line: str) -> str:
    return f"* {line}" if isinstance(line, Marked) else line


def _printed(table: list[Row]) -> str:
    rows = [[[heading] for heading in table[0]], *(list(row.values()) for row in table)]
    lines = [
        line
        for row in rows
        for line in zip_longest(*(_wrapped(cell) for cell in row), fillvalue="")
    ]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _wrapped(cell: list[str]) -> list[str]:
    return [
        part
        for line in cell
        for part in wrap(_starred(line), _WIDEST_COLUMN, subsequent_indent="    ")
    ]


def _lines(lines: list[str]) -> str:
    def one(line: str) -> str:
        mark = _MARK if isinstance(line, Marked) else "border-left:3px solid transparent;"
        indent = 0.3 + 0.6 * (len(line) - len(line.lstrip(" ")))
        return f'<div style="{mark}padding:0 0.3em 0 {indent:g}em">{escape(line.strip())}</div>'

    return "".join(map(one, lines))


def _html(table: list[Row]) -> str:
    def row(cells: list[list[str]], tag: str) -> str:
        return "".join(f'<{tag} style="{_CELL}">{_lines(cell)}</{tag}>' for cell in cells)

    head = row([[heading] for heading in table[0]], "th")
    body = "".join(f"<tr>{row(list(each.values()), 'td')}</tr>" for each in table)
    return (
        '<table style="margin:0.5em 0;font-size:inherit;table-layout:auto">'
        f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    )
