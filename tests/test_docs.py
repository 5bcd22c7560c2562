"""Runs every example in the README and the manual, and follows their links."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    text, namespace = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    if page.name == "rl.md":
        pytest.importorskip("pettingzoo")
    monkeypatch.chdir(tmp_path)
    for number, example in enumerate(EXAMPLE.findall(text), 1):
        exec(compile(example, f"{page.name}, example {number}", "exec"), namespace)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", EXAMPLE.sub("", text))
    assert [link for link in links if not (page.parent / link).exists()] == []
