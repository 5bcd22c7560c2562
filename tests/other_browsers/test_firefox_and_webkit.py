"""A game, and a walkthrough at a phone's size, in the two browser engines besides Chromium's."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from lab import PATIENCE, SMALLEST_TEXT, bare_page
from tables import farmers

from innovation_nb import AgeOfInnovation, export_html, table

pytestmark = pytest.mark.slow


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"no {names[0]}")


def firefox(webdriver, _):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = program("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webdriver, stack):
    driver = program("WebKitWebDriver")
    settings = {"DISPLAY": stack.enter_context(virtual_display())}
    service = webdriver.WebKitGTKService(driver, env=os.environ | settings)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@contextmanager
def virtual_display():
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Window:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return found

    def find(self, selector):
        return self.until(lambda: self.driver.find_elements("css selector", selector))[-1]

    def text(self, selector):
        code = "return document.querySelector(arguments[0])?.textContent ?? ''"
        return self.driver.execute_script(code, selector)

    def expect(self, selector, text):
        self.until(lambda: text in self.text(selector))

    def click(self, selector):
        """By position, since WebKit's driver cannot aim at a part of a drawing."""
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        self.until(lambda: not self.driver.find_elements("css selector", ".inb-shield"))
        code = "return arguments[0].getBoundingClientRect().toJSON()"
        box = self.driver.execute_script(code, self.find(selector))
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*middle).click()
        actions.perform()


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request):
    webdriver = pytest.importorskip("selenium.webdriver")
    with ExitStack() as stack:
        driver = request.param(webdriver, stack)
        stack.callback(driver.quit)
        driver.set_window_size(1280, 900)
        yield Window(driver)


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def test_a_dogma_against_a_bot(window):
    game = farmers()
    with bare_page(table(game, bots={1: lambda view, moves: moves[0]})) as address:
        window.driver.get(address)
        window.click('[data-target="card:Agriculture"]')
        window.expect(".inb-prompt", "Ada: Choose a card to recycle")
        window.expect(".inb-resolving", "Agriculture")
        window.click('[data-target="card:Tools"]')
        window.expect(".inb-log", "Ada takes a free Draw")
    assert list(map(str, game.history)) == ["activate Agriculture", "recycle Oars", "recycle Tools"]


def test_a_building_is_placed_on_the_map(window):
    game = AgeOfInnovation(2, seed=1)
    while not game.moves()[0].target.startswith("field:"):
        game.play(game.moves()[0])
    move = game.moves()[0]
    with bare_page(table(game)) as address:
        window.driver.get(address)
        window.click(f'[data-target="{move.target}"]')
        window.expect(".inb-caption", move.target.removeprefix("field:"))
    assert game.history[-1] is move


def test_a_walkthrough_at_a_phones_size(window, tmp_path):
    """No window can be this narrow, so it stands in a frame."""
    game, driver = farmers(), window.driver
    game.play_all("activate Agriculture", "recycle Oars", "pass")
    export_html(game, "page.html")
    frame = '<iframe src="page.html" style="width:390px;height:700px;border:0"></iframe>'
    (tmp_path / "phone.html").write_text(frame)
    driver.get((tmp_path / "phone.html").as_uri())
    driver.switch_to.frame(0)
    root = window.find(".inb-upright:has(.inb-pane)")
    assert driver.execute_script(f"return ({SMALLEST_TEXT})(arguments[0])", root) > 11.95
    assert driver.execute_script("return document.documentElement.scrollWidth") == 390
    assert "shares" not in window.text(".inb-log")
    for _ in range(2):
        window.click('[aria-label="Forward"]')
    window.expect(".inb-caption", "Ben shares (3 leaves against 3).")
    driver.switch_to.default_content()
