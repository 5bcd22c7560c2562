"""Several exercises under one title, to print and to mark."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property
from hashlib import sha256
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from innovation_nb.classroom.quizzes.exercise import CaptionedPicture, Data, Exercise
from innovation_nb.classroom.quizzes.marking import Marks, read_due
from innovation_nb.classroom.quizzes.prediction import Prediction
from innovation_nb.classroom.quizzes.puzzle import Puzzle
from innovation_nb.core import saving
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.errors import BadFile
from innovation_nb.core.progress import tracked
from innovation_nb.core.text import counted
from innovation_nb.core.validation import listing, plain_name, shown

_FORMAT, _VERSION = "innovation_nb quiz", 1
_MOST_QUESTIONS = 100


class Quiz:
    """Puzzles and predictions to play in a cell, to `save` as a web page, and to `mark`.

    due: a day or a time, such as "2030-01-31 18:00", after which a hand-in is late.
    """

    puzzle_type: ClassVar[type[Puzzle]] = Puzzle
    prediction_type: ClassVar[type[Prediction]] = Prediction

    def __init__(
        self,
        questions: Iterable[Exercise] | Exercise,
        title: str = "Quiz",
        due: str | date | None = None,
    ) -> None:
        given = list(questions) if isinstance(questions, Iterable) else [questions]
        flat = [part for each in given for part in (each if isinstance(each, list) else [each])]
        self.questions: tuple[Exercise, ...] = tuple(listing(flat, "The quiz", _MOST_QUESTIONS))
        if not self.questions:
            raise ValueError("A quiz needs at least one Puzzle or Prediction.")
        for number, each in enumerate(self.questions, 1):
            if not isinstance(each, Exercise):
                raise ValueError(f"Question {number} is no Puzzle or Prediction: {shown(each)}.")
        self.title = plain_name(title, "The title")
        self.due = read_due(due)

    @property
    def code(self) -> str:
        """What ties hand-ins to this quiz: a digest of its title, questions and positions."""
        return sha256(f"{self.title!a}{self._identities}".encode()).hexdigest()[:10]

    @cached_property
    def _identities(self) -> str:
        return json.dumps([question.identity() for question in self.questions])

    def mark(self, answers: Any, due: str | date | None = None) -> Marks:
        """Replay what the students handed in: a folder, a file, a pasted text, or a list of these.

        due: in place of the quiz's own.
        """
        return Marks(self, answers, read_due(due) or self.due)

    def __iter__(self) -> Iterator[Exercise]:
        return iter(self.questions)

    def __len__(self) -> int:
        return len(self.questions)

    def __getitem__(self, index: int) -> Exercise:
        return self.questions[index]

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"{n}. {each.text}" for n, each in enumerate(self, 1))])

    # On paper.

    def picture(self) -> Picture:
        """The first question."""
        first = self.questions[0]
        lines = [f"{self.title}: {counted(len(self), 'question')}", f"1. {first.text}"]
        return CaptionedPicture(
            [*lines, first.instruction()], first.position_picture().with_texts()
        )

    def pages(self) -> list[list[str | Picture]]:
        return [
            [
                f"# Question {number}",
                f"{each.text} {each.instruction()}".strip(),
                "___",
                each.position_picture(),
            ]
            for number, each in enumerate(self, 1)
        ]

    def key_pages(self) -> list[list[str | Picture]]:
        return [
            [f"# Question {number}", each.text, *filter(None, [*each.key(), each.explanation])]
            for number, each in enumerate(tracked("Solving the quiz", self), 1)
        ]

    # As data.

    def to_data(self) -> Data:
        """Plain JSON data, with the answers and the hidden cards."""
        return {
            "format": _FORMAT,
            "version": _VERSION,
            "title": self.title,
            "due": self.due and self.due.isoformat(),
            "questions": [each.to_data() for each in self.questions],
        }

    @classmethod
    def from_data(cls, data: Any) -> Self:
        if not isinstance(data, Mapping) or data.get("format") != _FORMAT:
            raise BadFile("it is not a saved quiz.")
        if data.get("version") != _VERSION:
            raise BadFile("it was saved by a later version. Upgrade innovation_nb.")
        questions = []
        try:
            for each in listing(data["questions"], "questions", _MOST_QUESTIONS):
                kind = cls.puzzle_type if each["kind"] == Puzzle.kind else cls.prediction_type
                questions.append(kind.from_data(each))
            return cls(questions, data["title"], data["due"])
        except (KeyError, TypeError, ValueError) as error:
            why = str(error) if isinstance(error, ValueError) else "An entry is missing or unknown."
            why = f"The entry {error} is missing." if isinstance(error, KeyError) else why
            raise BadFile(
                f"it is damaged after {counted(len(questions), 'question')}. {why}"
            ) from None

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """Open the teacher's copy, which `save` writes to a name that ends in .json."""
        try:
            with Path(path).expanduser().open("rb") as file:
                content = file.read(saving.MAX_BYTES + 1)
            if content.lstrip().startswith(b"<"):
                raise BadFile(
                    "it is the students' page, which holds no key. Run the code that made the quiz "
                    'again, or open the copy from quiz.save("NAME.json").'
                )
            return cls.from_data(saving.from_bytes(content))
        except BadFile as error:
            raise BadFile(f"Cannot open {path}: {error}") from None
