"""A quiz or a single exercise in a notebook, where Python judges each try."""

from typing import Any

import traitlets

from innovation_nb.classroom.quizzes.exercise import Data, Exercise
from innovation_nb.classroom.quizzes.quiz import Quiz
from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.assets import PLAYING_SCRIPTS, VIEWER_STYLES, script, styles
from innovation_nb.widgets.base import Widget
from innovation_nb.widgets.quiz.steps import question_data, step_data
from innovation_nb.widgets.table.menus import refusal
from innovation_nb.widgets.table.packing import Pack


class QuizWidget(Widget):
    """The view decides what to show next; `progress` is kept here, so that it outlasts a reload.

    With `is_remembered`, the browser keeps it too, for a host whose Python ends with the page.
    """

    _esm = script(*PLAYING_SCRIPTS, "packed.js", "quiz.js", "quiz_live.js")
    _css = styles(*VIEWER_STYLES, "quiz.css")
    outline: Any = traitlets.Dict().tag(sync=True)
    shown: Any = traitlets.Dict().tag(sync=True)
    replies = traitlets.Int().tag(sync=True)  # ends a view's wait, also if nothing else changes
    refused: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, source: Quiz | Exercise, is_remembered: bool = False) -> None:
        super().__init__()
        self.source = source
        self.quiz = quiz = source if isinstance(source, Quiz) else Quiz([source])
        self.outline = {
            "title": quiz.title if quiz is source else "",
            "count": len(quiz),
            "keptAs": f"practice {quiz.code}" if is_remembered else "",
        }
        self.do_show(0, [], None)

    def picture(self) -> Picture:
        return self.source.picture()

    def do_show(self, at: int, path: list[str], progress: Data | None) -> None:
        self.replies += 1
        exercise, pack = self.quiz.questions[at], Pack()
        step = step_data(exercise, tuple(path), pack)
        question = question_data(exercise, has_feedback=True)
        self.shown = {"question": question, "step": step, "pack": pack.data(), "progress": progress}

    def do_why_not(self, at: int, path: list[str], targets: list[str]) -> None:
        game = self.quiz.questions[at].step(tuple(path)).game
        text = refusal(game, game.question, targets) if game.question else ""
        self.refused = {"text": text, "count": self.refused.get("count", 0) + 1}


def widget_from_data(data: Data) -> QuizWidget:
    """The quiz of `Quiz.to_data`, for a page of the static site."""
    return QuizWidget(Quiz.from_data(data), is_remembered=True)
