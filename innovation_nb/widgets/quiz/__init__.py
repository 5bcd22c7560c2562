"""The public exercises: those of `classroom.quizzes`, which here can also be shown and saved."""

import json
import warnings
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from innovation_nb.analysis.simulation.planning import checked_options
from innovation_nb.classroom.quizzes import prediction, puzzle, quiz
from innovation_nb.classroom.quizzes.making import make_puzzles
from innovation_nb.core.files import place_for_part, write_atomically
from innovation_nb.core.game import Game
from innovation_nb.core.validation import flag, shown
from innovation_nb.widgets.quiz.page import quiz_page

__all__ = ["Prediction", "Puzzle", "Quiz", "puzzles"]


class _PlaysInACell:
    def _repr_mimebundle_(self: Any, **options: Any) -> Any:
        try:
            from innovation_nb.widgets.quiz.live import QuizWidget
        except ImportError:
            picture = self.picture()
            return {"text/html": picture._repr_html_(), "text/plain": picture.text}
        return QuizWidget(self)._repr_mimebundle_(**options)


class Puzzle(puzzle.Puzzle, _PlaysInACell):
    __doc__ = puzzle.Puzzle.__doc__


class Prediction(prediction.Prediction, _PlaysInACell):
    __doc__ = prediction.Prediction.__doc__


class Quiz(quiz.Quiz, _PlaysInACell):
    __doc__ = quiz.Quiz.__doc__
    puzzle_type, prediction_type = Puzzle, Prediction

    def save(self, path: str | PathLike[str], practice: bool = False) -> None:
        """Write the students' page (.html), or the teacher's copy for `Quiz.load` (.json).

        practice: the page gives feedback, and so holds the answers. Otherwise it holds no key, and
            gives the student a file or a code to hand in.
        """
        suffix = Path(path).suffix.lower()
        if suffix == ".json":
            write_atomically(path, json.dumps(self.to_data(), indent=1))
        elif suffix in (".html", ".htm"):
            page, part = quiz_page(self, flag(practice, "practice"))
            write_atomically(path := place_for_part(path) if part else path, page)
            if part:
                warnings.warn(f"Interrupted: {part} questions are in {path}.", stacklevel=2)
        else:
            raise ValueError(
                f"{shown(str(path))} must end in .html for the students' page, or in .json for "
                "your own copy. For a PDF, use handout(quiz, path)."
            )


def puzzles(
    game: type[Game],
    count: int = 5,
    seed: int | None = 0,
    theme: str | Sequence[str] | None = None,
    difficulty: str | None = None,
    **options: Any,
) -> list[Puzzle]:
    """Proved puzzles from simulated games. The same arguments give the same puzzles.

    theme: "win", "domain" or "domination" for Innovation, "city" or "time travel" for
        AgeOfInnovation, or a list of them; by default, each in turn.
    difficulty: "easy", "medium" or "hard": one, two or more decisions that can go wrong.
    options: for the games, such as players=3.
    """
    options = checked_options(game, options, puzzles)
    return make_puzzles(Puzzle, game, count, seed, theme, difficulty, options)
