"""A table in a browser, with the gestures that the tests make at it."""

import inspect
from contextlib import ExitStack, contextmanager

import pytest
import tables
from lab import Tab, bare_page, expect

from innovation_nb.widgets.table import thinking


class Screen:
    def __init__(self, page, root, table=None):
        self.page, self.root, self.table = page, root, table
        self.find = root.locator
        self.prompt, self.caption = self.find(".inb-prompt"), self.find(".inb-caption")
        self.sheet, self.log = self.find(".inb-sheet"), self.find(".inb-log")
        self.find(".inb-pane").first.wait_for()

    @contextmanager
    def moving_on(self):
        stamp = self.root.get_attribute("data-stamp")
        yield
        expect(self.root).not_to_have_attribute("data-stamp", stamp)

    def part(self, target):
        return self.find(f'[data-target="{target}"]').last

    def click(self, target):
        with self.moving_on():
            self.part(target).click()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        with self.moving_on():
            self.button(name).click()

    def key(self, key):
        with self.moving_on():
            self.page.keyboard.press(key)

    def tab(self, name):
        self.root.get_by_role("tab", name=name).click()

    def type_move(self, text):
        self.root.get_by_label("Find or type a move").clear()
        self.page.keyboard.type(text)
        self.page.keyboard.press("Enter")

    def moves(self):
        return [str(move) for move in self.table.game.history]


@pytest.fixture(autouse=True)
def quick_bots_in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(thinking, "PACE", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def show(browser):
    """Shows a table of this process, or an exported file, in a window of its own."""
    tabs = []
    with ExitStack() as stack:

        def shown(what, width=1280, height=720):
            tab = Tab(browser, width, height, has_touch=min(width, height) < 400)
            is_file = hasattr(what, "as_uri")
            tab.page.goto(what.as_uri() if is_file else stack.enter_context(bare_page(what)))
            stack.callback(tab.page.close)
            tabs.append(tab)
            return Screen(tab.page, tab.page.locator(".inb-table"), what)

        yield shown
        assert [problem for tab in tabs for problem in tab.problems] == []


@pytest.fixture
def in_lab(lab):
    """Runs a cell that ends in a table."""
    imports = "from innovation_nb import AgeOfInnovation, table\n"
    lab.value(after=imports + inspect.getsource(tables))
    return lambda code: Screen(lab.page, lab.run(code).locator(".inb-table"))
