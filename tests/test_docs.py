"""Runs every example in the README and the manual, and follows their links."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_lead_somewhere(page, tmp_path, monkeypatch):
    text, namespace = page.read_text(encoding="utf-8"), {"__name__": "__main__"}
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", EXAMPLE.sub("", text))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
    monkeypatch.chdir(tmp_path)
    for number, example in enumerate(EXAMPLE.findall(text), 1):
        if "innovation_nb.rl" in example:
            pytest.importorskip("pettingzoo")
        exec(compile(example, f"{page.name}, example {number}", "exec"), namespace)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
