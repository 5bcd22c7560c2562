"""A quiz as one HTML file, which needs neither Python nor a network."""

import json
from collections import deque

from innovation_nb.classroom.quizzes.exercise import Data, Exercise, Path
from innovation_nb.classroom.quizzes.hand_ins import MOST_PARTS
from innovation_nb.classroom.quizzes.puzzle import Puzzle
from innovation_nb.classroom.quizzes.quiz import Quiz
from innovation_nb.core.progress import keep_showing, so_far, tracked
from innovation_nb.widgets.assets import PLAYING_SCRIPTS
from innovation_nb.widgets.quiz.steps import question_data, step_data
from innovation_nb.widgets.table.packing import Pack, one_file_page

# For each puzzle. Past these, a refutation is only told, and a roundabout move is turned down.
_MOST_DRAWN = 120
_MOST_POSITIONS = 30
_LABEL = "Drawing the quiz"


def quiz_page(quiz: Quiz, is_practice: bool) -> tuple[str, str]:
    """The page; and after an interrupt, how many of the questions it has.

    A page to hand in is never cut short, since the quiz could not mark the answers to it.
    """
    if is_practice:
        drawn = (_question(exercise, True) for exercise in quiz)
        questions, part = so_far(_LABEL, drawn, len(quiz))
    else:
        questions, part = [_question(exercise, False) for exercise in tracked(_LABEL, quiz)], ""
    title = quiz.title + f" (only {part} questions)" * bool(part)
    data = {
        "title": title,
        "code": Quiz(quiz.questions[: len(questions)], quiz.title).code if part else quiz.code,
        "isPractice": is_practice,
        "due": quiz.due and quiz.due.timestamp(),
        "mostParts": MOST_PARTS,
        "questions": questions,
    }
    scripts = [*PLAYING_SCRIPTS, "quiz.js", "quiz_hand_in.js", "quiz_file.js"]
    return one_file_page(title, data, scripts, ["quiz.css"]), part


def _question(exercise: Exercise, is_practice: bool) -> Data:
    pack = Pack()
    steps = _steps(exercise, pack) if is_practice else [step_data(exercise, (), pack)]
    return {"question": question_data(exercise, is_practice), "steps": steps, "pack": pack.data()}


def _steps(exercise: Exercise, pack: Pack) -> list[Data]:
    """The start comes first. For a prediction, the right answer's step is the only other."""
    if isinstance(exercise, Puzzle):
        return _Lines(exercise, pack).steps
    return [step_data(exercise, path, pack) for path in [(), exercise.right_path]]


class _Lines:
    """A puzzle's steps, each with the number of the `next` one by move.

    From every position that is kept, the quickest way on is kept too.
    """

    def __init__(self, puzzle: Puzzle, pack: Pack) -> None:
        self.puzzle, self.pack = puzzle, pack
        self.steps: list[Data] = []
        self._numbers: dict[str, int] = {}  # of the open positions
        self._side_moves: deque[tuple[int, Path]] = deque()
        self._add(())
        while self._side_moves:
            number, path = self._side_moves.popleft()
            is_right = path[-1] in map(str, puzzle.solution_after(path[:-1]).moves)
            if not is_right or len(self._numbers) < _MOST_POSITIONS or self._is_kept(path):
                self.steps[number]["next"][path[-1]] = self._add(path)

    def _key(self, path: Path) -> str:
        """Equal for two orders of the same conversions."""
        return json.dumps(self.puzzle.step(path).game.position())

    def _is_kept(self, path: Path) -> bool:
        return self.puzzle.step(path).status != "open" or self._key(path) in self._numbers

    def _add(self, path: Path) -> int:
        puzzle, number = self.puzzle, len(self.steps)
        status = puzzle.step(path).status
        keep_showing()
        if status == "open" and self._numbers.setdefault(self._key(path), number) != number:
            return self._numbers[self._key(path)]
        is_drawn = status != "wrong" or number < _MOST_DRAWN
        self.steps.append(step := step_data(puzzle, path, self.pack if is_drawn else None))
        if status == "open":
            best = puzzle.solution_after(path).moves[0].text
            others = [offer.text for offer in puzzle.offers(path) if offer.text != best]
            self._side_moves += [(number, (*path, text)) for text in others]
            step["next"] = {best: self._add((*path, best))}
        return number
