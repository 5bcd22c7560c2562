"""What every lesson must be. nbval compares the outputs; this checks the files and the exercises.

Each lesson is run in a Python of its own, with this file as the script, so that what a browser
lacks can be taken away before anything is imported.
"""

import ast
import asyncio
import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from refresh_lessons import WIDGET

ROOT = Path(__file__).parents[1]
LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
BLANK = re.compile(r"^answer = .*\.\.\..*$", re.MULTILINE)
SOLUTION = re.compile(r"<details>.*?```python\n(.*?)```.*</details>", re.DOTALL)

NEED_AN_INSTALL = {10, 11}
SLOW = {3, 7, 8, 9, 10, 11, 13}

SHOVEL = ["sacrifice power", "sacrifice power", "use Power action: 1 shovel"]
TRAVEL = "use Round bonus: time travel"
WORKSHOP_POINTS = ["use Book action: workshop points", "advance law"]

# For each question that is answered by pointing: the answer by the rules, then some wrong ones.
ANSWERS = {
    0: [("play Sailing", "draw")],
    1: [
        (15 - 1 - 4 * 2, 15 - 4 * 2),
        (["play Compass", "draw"], "play Calendar"),
        ("Archery", "Pottery", "Sailing"),
    ],
    2: [
        ({"Cy", "Di"}, {"Cy"}, {"Ben", "Cy", "Di"}),
        (2 + 1, 2, 2 + 2),
        (["play Archery", "activate Writing"], "activate Writing", "play Pottery"),
    ],
    3: [
        (1, 2),
        (
            ["activate Code of Laws", "archive Metalworking", "splay red left", "activate Archery"],
            "activate Archery",
            ["activate Code of Laws", "archive Metalworking", "pass"],
        ),
        ("Writing", "Paper", "Translation", ["Tools", "Writing", "Paper"]),
    ],
    4: [
        ({1, 3}, {1, 2, 3}, {1, 3, 4}),
        (["play Databases", "draw"], ["draw", "draw"], ["play Oars", "play Databases"]),
        (["play Rocketry", "play Socialism"], "play Evolution", "play Mobility"),
    ],
    5: [
        (1, 0),
        (["activate Canal Building", "yes", "draw"], "draw"),
        ("Sailing", "Clothing", "Pottery", "Oars"),
    ],
    6: [
        (3 * 3 + 1, 3 * 3),
        (2 + 1 + 1, 2 + 2 + 1 + 1),
        (
            [*SHOVEL, "build E4", "take City marker: 6 coins"],
            [*SHOVEL[:2], "use Power action: 7 coins"],
        ),
    ],
    7: [
        (
            [TRAVEL, "place time travel tile on G4", "end turn", "build H5"],
            [TRAVEL, "place time travel tile on E3"],
        ),
        ((18 + 12) // 2 - 2 * 5, 18 - 2 * 5, (18 + 12) // 2),
        ([TRAVEL, "place time travel tile on F6"], [TRAVEL, "place time travel tile on C6"]),
    ],
    8: [
        (["unlock Competency: guilds", "use Competency: guilds"], "pass"),
        (4 * 1 + 3 * 2 + 3, 12, 24),
        (
            [*WORKSHOP_POINTS, "end turn", "unlock Book action: workshop points", *WORKSHOP_POINTS],
            "use Book action: free workshop",
        ),
    ],
    9: [
        (False, True),
        (
            ["activate Agriculture", "recycle Optics", "dominate 6"],
            ["activate Agriculture", "recycle Calendar"],
        ),
    ],
    12: [
        (["play Mapmaking", "play Machinery"], "play Construction"),
        (["play Archery", "activate Archery"], "play Masonry"),
        (3 * 2 + 1, 3 * 2),
        ({"Cleo", "Dev"}, {"Cleo", "Dev", "Eva"}),
    ],
    13: [
        (3 + 1 + 1 + 3, 3 + 2 + 2 + 3),
        (
            ["activate Code of Laws", "archive The Wheel", "splay green left", "play Stockholm"],
            ["draw", "draw"],
        ),
        (
            [
                *("play Calendar", "promote Philosophy", "activate Philosophy"),
                *("score Optics", "dominate 1"),
            ],
            "play Optics",
        ),
        ({"Archery", "Calendar", "Tools", "Road Building"}, {"Archery", "Calendar", "Tools"}),
    ],
}


def number_of(path):
    return int(path.name[:2])


def cells_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def test_the_map_of_the_course_and_the_teachers_guide_list_every_lesson():
    assert list(map(number_of, LESSONS)) == list(range(14))
    course = "".join(cell["source"] for cell in cells_of(LESSONS[0]))
    guide = (ROOT / "docs" / "teaching.md").read_text(encoding="utf-8")
    assert [path.name for path in LESSONS[1:] if f"({path.name})" not in course] == []
    for path in LESSONS:
        (minutes,) = re.findall(r"Length:\*\* \D*(\d+)", cells_of(path)[0]["source"])
        assert re.search(rf"/{path.name}\) \|.*\| {minutes} \|", guide), path.name


@each_lesson
def test_it_is_small_and_holds_no_widget_state(path):
    assert path.stat().st_size < (1_000_000 if number_of(path) > 8 else 400_000)
    assert "widgets" not in json.loads(path.read_bytes())["metadata"]
    assert WIDGET not in path.read_text(encoding="utf-8"), "run tests/refresh_lessons.py"


@each_lesson
def test_it_was_run_from_top_to_bottom_without_complaint(path):
    code = [cell for cell in cells_of(path) if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell["outputs"]]
    assert not [out for out in outputs if "traceback" in out or out.get("name") == "stderr"]


@each_lesson
def test_it_states_its_goal_and_length_and_its_links_lead_somewhere(path):
    prose = [cell["source"] for cell in cells_of(path) if cell["cell_type"] == "markdown"]
    assert re.match(r"# .*\?\n", prose[0])
    assert re.search(r"\*\*Goal:\*\*.*\*\*Length:\*\*", prose[0], re.DOTALL)
    linked = re.findall(r"\]\(([\w.]+\.ipynb)\)", "".join(prose))
    assert linked
    assert set(linked) <= {lesson.name for lesson in LESSONS}


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(p, id=p.stem, marks=[pytest.mark.slow] * (number_of(p) in SLOW))
        for p in LESSONS
    ],
)
def test_its_exercises_work_in_any_order_and_after_a_full_run(path, tmp_path):
    command = [sys.executable, __file__, str(path)]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr


def be_like_a_browser():
    def refuse(*_, **__):
        raise RuntimeError("Pyodide has no threads or processes.")

    sys.modules.update(dict.fromkeys(["pandas", "numpy", "scipy", "joblib", "multiprocessing"]))
    threading.Thread.start = subprocess.Popen.__init__ = refuse
    from innovation_nb.widgets import jobs

    jobs.HAS_THREADS = False


def run_cell(source, names):
    """Run a cell and draw its last value, as a notebook does. Return that value."""
    *body, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        return exec(source, names)
    exec(compile(ast.Module(body, []), "cell", "exec"), names)
    value = eval(compile(ast.Expression(last.value), "cell", "eval"), names)
    ways = ["to_json", "_repr_mimebundle_", "_repr_html_", "__repr__"]
    next(getattr(value, way) for way in ways if hasattr(value, way))()
    return value


def questions_in(value):
    from innovation_nb import Prediction, Puzzle, Quiz

    if isinstance(value, Quiz):
        return list(value)
    return [value] if isinstance(value, Prediction | Puzzle) else []


def assert_answers(questions, answers):
    for question, (right, *wrong) in zip(questions, answers, strict=True):
        verdict = question.check(right)
        assert verdict.status == "right", (question, verdict)
        for each in wrong:
            assert question.check(each).status == "wrong", (question, each)


def assert_folded_solution(source, following, names):
    assert run_cell(source, names).status == "unanswered", source
    before, after = BLANK.split(source)
    verdict = run_cell(before + SOLUTION.search(following)[1] + after, names)
    assert verdict.status == "right", (source, verdict)
    assert run_cell(f"{before}answer = 'nonsense'{after}", names).status == "wrong", source


async def take_lesson(path):
    """In an event loop, as in a kernel: without threads, the table's bots wait on it."""
    cells, answers = cells_of(path), ANSWERS.get(number_of(path), [])
    code = {n: cell["source"] for n, cell in enumerate(cells) if cell["cell_type"] == "code"}
    (start,) = (n for n, cell in enumerate(cells) if cell["source"].startswith("## Exercise"))
    exercises = [n for n in code if n > start]
    typed = [n for n in exercises if BLANK.search(code[n])]
    assert len(typed) == sum("<details>" in cell["source"] for cell in cells[start:])
    assert typed or answers

    names = {"__name__": "__main__"}
    shown = {n: run_cell(source, names) for n, source in code.items()}
    drawn = [
        value._repr_mimebundle_() for value in shown.values() if hasattr(value, "_repr_mimebundle_")
    ]
    widgets = [each[0] for each in drawn if isinstance(each, tuple) and WIDGET in each[0]]
    assert widgets, "a lesson has something to click"
    assert all("text/html" in data for data in widgets), "a widget leaves a still picture"
    assert_answers([each for n in exercises for each in questions_in(shown[n])], answers)

    for n in reversed(exercises):
        if n in typed:
            assert_folded_solution(code[n], cells[n + 1]["source"], names)
        else:
            shown[n] = run_cell(code[n], names)
    assert_answers([each for n in exercises for each in questions_in(shown[n])], answers)

    if not typed:  # each then needs only the lesson's first cell
        for n in exercises:
            names = {}
            run_cell(code[min(code)], names)
            assert questions_in(run_cell(code[n], names))


if __name__ == "__main__":
    lesson = Path(sys.argv[1])
    if number_of(lesson) not in NEED_AN_INSTALL:
        be_like_a_browser()
    asyncio.run(take_lesson(lesson))
