"""What every lesson must be. nbval runs the cells; this checks the files and their solutions."""

import ast
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

LESSONS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
BLANK = re.compile(r"^answer = .*\.\.\..*$", re.MULTILINE)
SOLUTION = re.compile(r"<details>.*?```python\n(.*?)```.*</details>", re.DOTALL)

pytestmark = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


def cells_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return [cell | {"source": "".join(cell["source"])} for cell in cells]


def last_value(source, names):
    """Run a cell, and return what it would show."""
    *body, last = ast.parse(source).body
    if not isinstance(last, ast.Expr):
        return exec(source, names)
    exec(compile(ast.Module(body, []), "cell", "exec"), names)
    return eval(compile(ast.Expression(last.value), "cell", "eval"), names)


def test_it_is_small_and_holds_no_widget_state(path):
    assert path.stat().st_size < 1_000_000
    assert "widgets" not in json.loads(path.read_bytes())["metadata"]


def test_it_was_run_from_top_to_bottom_without_complaint(path):
    code = [cell for cell in cells_of(path) if cell["cell_type"] == "code"]
    assert [cell["execution_count"] for cell in code] == list(range(1, len(code) + 1))
    outputs = [output for cell in code for output in cell["outputs"]]
    assert not [out for out in outputs if "traceback" in out or out.get("name") == "stderr"]
    shown = [output.get("data", {}) for output in outputs]
    widgets = [data for data in shown if "application/vnd.jupyter.widget-view+json" in data]
    assert widgets, "a lesson has something to click"
    assert all("text/html" in data for data in widgets), "a widget leaves a still picture"


def test_it_states_its_goal_and_length_and_its_links_lead_somewhere(path):
    prose = [cell["source"] for cell in cells_of(path) if cell["cell_type"] == "markdown"]
    assert re.match(r"# .*\?\n", prose[0])
    assert re.search(r"\*\*Goal:\*\*.*\*\*Length:\*\*", prose[0], re.DOTALL)
    linked = re.findall(r"\]\(([\w.]+\.ipynb)\)", "".join(prose))
    assert linked
    assert set(linked) <= {lesson.name for lesson in LESSONS}


def test_every_folded_solution_passes_its_check(path):
    cells = cells_of(path)
    imports = next(cell for cell in cells if cell["cell_type"] == "code")
    (start,) = (i for i, cell in enumerate(cells) if cell["source"].startswith("## Exercise"))
    names, solved = {}, 0
    last_value(imports["source"], names)
    for cell, following in pairwise(cells[start:]):
        if cell["cell_type"] != "code":
            continue
        shown = last_value(cell["source"], names)
        if BLANK.search(cell["source"]):
            assert shown.status == "unanswered"
            before, after = BLANK.split(cell["source"])
            verdict = last_value(before + SOLUTION.search(following["source"])[1] + after, names)
            assert verdict.status == "right", cell["source"]
            assert last_value(f"{before}answer = 'nonsense'{after}", names).status == "wrong"
            solved += 1
    assert solved == sum("<details>" in cell["source"] for cell in cells[start:]) > 0
