"""Several exercises under one title."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from functools import cached_property
from hashlib import sha256

from innovation_nb.classroom.quizzes.exercise import CaptionedPicture, Exercise
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.text import counted
from innovation_nb.core.validation import plain_name

MOST_QUESTIONS = 100


class Quiz:
    def __init__(self, questions: Iterable[Exercise] | Exercise, title: str = "Quiz") -> None:
        self.questions = tuple(questions if isinstance(questions, Iterable) else [questions])
        self.title = plain_name(title, "The title")

    @cached_property
    def code(self) -> str:
        seen = [self.title, *(question.identity() for question in self.questions)]
        return sha256(json.dumps(seen).encode()).hexdigest()[:10]

    def __iter__(self) -> Iterator[Exercise]:
        return iter(self.questions)

    def __len__(self) -> int:
        return len(self.questions)

    def picture(self) -> Picture:
        first = self.questions[0]
        lines = [f"{self.title}: {counted(len(self), 'question')}", f"1. {first.text}"]
        return CaptionedPicture(lines, first.position_picture().with_texts())
