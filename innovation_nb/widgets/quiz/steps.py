"""Exercises and their steps as plain data for quiz.js."""

from innovation_nb.classroom.quizzes.exercise import Data, Exercise, Path
from innovation_nb.widgets.table.packing import Pack
from innovation_nb.widgets.table.scene import Scene
from innovation_nb.widgets.table.telling import log_lines


def question_data(exercise: Exercise, has_feedback: bool) -> Data:
    asked = {"text": exercise.text, "kind": exercise.kind, "several": exercise.takes_several}
    if has_feedback:
        return asked | {"hints": list(exercise.hints), "solution": list(exercise.right_path)}
    return asked | {"later": [each._asdict() for each in exercise.later_offers()]}


def step_data(exercise: Exercise, path: Path, pack: Pack | None) -> Data:
    """Without a pack to draw into, the step is only told."""
    status, message, game = exercise.step(path)
    scene = Scene.now(game, exercise.seat)
    told = {
        "status": status,
        "message": message,
        "lines": log_lines(game, scene.timeline, exercise.seat, 1, scene.at + 1),
        "moves": [each._asdict() for each in exercise.offers(path)] if status == "open" else [],
    }
    if pack is None:
        return told
    moment = pack.add(scene)
    moment["frame"]["previews"] = {}  # they tell what a move would do, which may be the question
    return told | {"moment": moment}
