"""Marks: a class's answers, replayed through the engine."""

from __future__ import annotations

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, time
from os import PathLike
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING, Any, NamedTuple
from unicodedata import normalize

from innovation_nb.classroom.quizzes.exercise import Exercise
from innovation_nb.classroom.quizzes.hand_ins import (
    DAMAGED,
    FOREIGN,
    HandIn,
    Unread,
    read_hand_ins,
    sources,
)
from innovation_nb.core.display.report import ALL_ROWS, Marked, Report, Row
from innovation_nb.core.files import place_for_part, write_atomically
from innovation_nb.core.progress import Progress
from innovation_nb.core.text import counted
from innovation_nb.core.validation import shown

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

    from innovation_nb.classroom.quizzes.quiz import Quiz

LATE, DOUBLE = "late", "double"
_COLUMNS = ["student", "question", "right", "answer", "why", "late", "handed_in", "file"]
_NOT_ANSWERED, _UNMARKED = "Not answered.", "It could not be marked."
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@#'(.$\d]|(true|false)$|[a-z]{3,9}[ ./-]*\d+$", re.IGNORECASE)


class Problem(NamedTuple):
    """`kind` is "late", "double", "damaged" or "foreign"."""

    file: str
    kind: str
    why: str


class Marks(Report):
    """`frame` has a row for each student and question, and `scores` each student's total.

    `problems` lists the files that were late, double, damaged or foreign.
    """

    most_rows = ALL_ROWS

    def __init__(self, quiz: Quiz, answers: Any, due: datetime | None) -> None:
        super().__init__("", [])
        self.quiz, self.due = quiz, due
        self.problems: list[Problem] = []
        files = sources(answers)
        by_student: dict[str, list[HandIn]] = {}
        done = "files"
        with Progress("Marking", len(files)) as progress:
            for name, source in files:
                for each in filter(self._is_ours, read_hand_ins(name, source)):
                    assert isinstance(each, HandIn)
                    by_student.setdefault(normalize("NFKC", each.student).casefold(), []).append(
                        each
                    )
                progress.advance()
            progress.done, progress.total, done = 0, len(by_student), "students"
            for student in sorted(by_student):
                self._mark_student(by_student[student])
                progress.advance()
        self.title = f"{quiz.title}: {counted(len(self.scores), 'student')}"
        self.interrupted = progress.interrupted
        if self.interrupted:
            self.title += f" so far. The marking was interrupted after {progress.count} {done}."
        self.lead = tuple(Marked(f"{file} ({kind}): {why}") for file, kind, why in self.problems)
        self.note = "1 is right, 0 wrong, and - not answered." if self.records else ""

    @property
    def frame(self) -> pd.DataFrame:
        import pandas as pd

        return pd.DataFrame(self.records, columns=_COLUMNS)

    @property
    def scores(self) -> dict[str, int]:
        return {name: sum(r["right"] for r in own) for name, own in self._by_student().items()}

    def rows(self) -> Sequence[Row]:
        return [
            {"student": [name]}
            | {str(r["question"]): str(int(r["right"])) if r["answer"] else "-" for r in own}
            | {"total": str(sum(record["right"] for record in own))}
            | ({"late": "late" * own[0]["late"]} if self.due else {})
            for name, own in self._by_student().items()
        ]

    def chart(self) -> Figure:
        """For each question, how many got it wrong, and the commonest wrong answer."""
        from innovation_nb.analysis.charts.parts import make_room, whole_ticks
        from innovation_nb.analysis.charts.style import GRID, MUTED, SMALL, figure, plain

        asked = list(enumerate(self.quiz, 1))
        labels = [shorten(f"{n}. {each.text}", 36, placeholder="...") for n, each in asked]
        own = [[record for record in self.records if record["question"] == n] for n, _ in asked]
        wrong = [Counter(r["answer"] for r in rs if r["answer"] and not r["right"]) for rs in own]
        bars = {
            ("Wrong", "#d9622b"): [each.total() for each in wrong],
            ("Not answered", MUTED): [sum(not r["answer"] for r in records) for records in own],
            ("Right", GRID): [sum(r["right"] for r in records) for records in own],
        }
        height = 130 + 58 * len(asked)
        chart = figure("What the class got wrong", "Students", subtitle=self.title, height=height)
        ticks = list(map(plain, labels))
        for (name, color), counts in bars.items():
            chart.add_bar(x=counts, y=ticks, name=name, orientation="h", marker_color=color)
        for tick, answers in zip(ticks, wrong, strict=True):
            for answer, count in answers.most_common(1):
                text = plain(f"{count} said: {answer[:60]}{'...' * (len(answer) > 60)}")
                placed = {"x": 0, "y": tick, "xanchor": "left", "yshift": -24, "showarrow": False}
                chart.add_annotation(text=text, font_size=SMALL, **placed)
        chart.update_layout(barmode="stack", bargap=0.55, legend_traceorder="normal")
        chart.update_yaxes(type="category", range=[len(asked) - 0.3, -0.5], showgrid=False)
        whole_ticks(chart.update_xaxes, len(self.scores))
        make_room(chart, labels)
        return chart

    def save(self, path: str | PathLike[str]) -> None:
        """Write a row for each student as CSV, in which a spreadsheet keeps every name as text.

        Marks that were interrupted go to "NAME-part.csv".
        """
        if Path(path).suffix.lower() != ".csv":
            raise ValueError(f"Marks are saved as CSV, so {shown(str(path))} must end in .csv.")
        text = io.StringIO()
        # Quoted, for a spreadsheet that splits at semicolons.
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        numbers = [f"question {number}" for number in range(1, len(self.quiz) + 1)]
        writer.writerow(["student", *numbers, "total", "late", "handed in", "file"])
        for name, own in self._by_student().items():
            points, first = [int(record["right"]) for record in own], own[0]
            when = ["late" * first["late"], _told(first["handed_in"])]
            writer.writerow([_as_text(name), *points, sum(points), *when, _as_text(first["file"])])
        path = place_for_part(path) if self.interrupted else path
        write_atomically(path, text.getvalue().encode("utf-8-sig"))
        if self.interrupted:
            warnings.warn(f"{self.title} These marks are in {path}.", stacklevel=2)

    def _by_student(self) -> dict[str, list[dict[str, Any]]]:
        grouped: dict[str, list[dict[str, Any]]] = {}
        for record in self.records:
            grouped.setdefault(record["student"], []).append(record)
        return grouped

    def _is_ours(self, read: HandIn | Unread) -> bool:
        if isinstance(read, Unread):
            kind, why = read.problem, read.why
        elif read.quiz != self.quiz.code:
            other = "another version of " * (read.title == self.quiz.title)
            kind, why = FOREIGN, f'{read.student} answered {other}"{read.title}".'
            why += " Rebuild the quiz exactly as it was saved." * bool(other)
        elif len(read.answers) != len(self.quiz):
            kind, why = DAMAGED, f"It has {counted(len(read.answers), 'answer')}."
        else:
            return True
        self.problems.append(Problem(read.file, kind, why))
        return False

    def _is_late(self, hand_in: HandIn) -> bool:
        return self.due is not None and hand_in.time > self.due

    def _mark_student(self, hand_ins: list[HandIn]) -> None:
        """The last hand-in that was in time counts; if none was, the first."""
        hand_ins = sorted(hand_ins, key=lambda each: (each.time, -len(each.file)))
        counts = next((each for each in hand_ins[::-1] if not self._is_late(each)), hand_ins[0])
        for each in hand_ins:
            records = self._records(each)
            said = f"{each.student} handed it in at {_told(each.time)}"
            if self._is_late(each):
                self.problems.append(Problem(each.file, LATE, f"{said}."))
            if each is counts:
                self.records += records
                self.problems += [
                    Problem(each.file, DAMAGED, f"Question {record['question']}: {record['why']}")
                    for record in records
                    if record["why"].startswith(_UNMARKED)
                ]
            else:
                right = sum(record["right"] for record in records)
                why = f"{said}, with {right} right. {counts.file} counts instead."
                self.problems.append(Problem(each.file, DOUBLE, why))

    def _records(self, hand_in: HandIn) -> list[dict[str, Any]]:
        shared = [self._is_late(hand_in), hand_in.time, hand_in.file]
        rows = (
            [hand_in.student, number, *_marked(exercise, answer), *shared]
            for number, (exercise, answer) in enumerate(
                zip(self.quiz, hand_in.answers, strict=True), 1
            )
        )
        return [dict(zip(_COLUMNS, row, strict=True)) for row in rows]


def read_due(due: Any) -> datetime | None:
    """A day lasts until its end, and a time without a zone is this computer's."""
    try:
        if isinstance(due, str):
            due = (date if len(due.strip()) <= len("2030-01-31") else datetime).fromisoformat(
                due.strip()
            )
        if not isinstance(due, datetime | None):
            due = datetime.combine(due, time.max)
        return None if due is None else datetime.fromtimestamp(due.timestamp()).astimezone()
    except ValueError, TypeError, OverflowError, OSError:
        form = '"2030-01-31" or "2030-01-31 18:00"'
        raise ValueError(f"due is a day or a time, such as {form}, not {shown(due)}.") from None


def _marked(exercise: Exercise, answer: tuple[str, ...]) -> tuple[bool, str, str]:
    if not answer:
        return False, "", _NOT_ANSWERED
    try:
        is_right, why = exercise.marked(answer)
    except Exception as error:  # such as a teacher's goal that fails in an unforeseen position
        is_right, why = False, f"{_UNMARKED} {type(error).__name__}: {error}"
    return is_right, ", ".join(answer) or "none", why


def _told(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M}"


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(normalize("NFKC", text)) else text
