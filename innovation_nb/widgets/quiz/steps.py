"""Exercises and their steps as plain data for quiz.js."""

from __future__ import annotations

from innovation_nb.classroom.quizzes.exercise import Data, Exercise, Path, Step
from innovation_nb.widgets.table.packing import Pack
from innovation_nb.widgets.table.scene import Scene
from innovation_nb.widgets.table.telling import log_lines


def question_data(exercise: Exercise, has_feedback: bool) -> Data:
    asked = {"text": exercise.text, "kind": exercise.kind, "several": exercise.takes_several}
    if has_feedback:
        return asked | {"hints": list(exercise.hints), "solution": list(exercise.right_path)}
    return asked | {"hints": [], "later": [each._asdict() for each in exercise.later_offers()]}


def step_data(exercise: Exercise, path: Path, pack: Pack | None) -> Data:
    """Without a pack to draw into, the step is only told."""
    return shown_step(exercise, exercise.step(path), pack) | {
        "moves": [each._asdict() for each in exercise.offers(path)]
        if exercise.step(path).status == "open"
        else []
    }


def shown_step(exercise: Exercise, step: Step, pack: Pack | None) -> Data:
    scene = Scene.now(step.game, exercise.seat)
    lines = log_lines(step.game, scene.timeline, exercise.seat, 1, scene.at + 1)
    told = {"status": step.status, "message": step.message, "lines": lines}
    return told | {"moment": pack.add(scene)} if pack else told
