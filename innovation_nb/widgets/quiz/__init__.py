"""The public exercises: those of `classroom.quizzes`, which here can also be shown and saved."""

from __future__ import annotations

from typing import Any

from innovation_nb.classroom.quizzes import prediction, puzzle, quiz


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
