"""A built site, served from a folder below the host's top, on a local copy of Pyodide."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from lab import Tab, expect

from innovation_nb import AgeOfInnovation, Innovation, link, load, read_link
from innovation_nb.classroom.site import build_site

pytestmark = pytest.mark.slow


class QuietHandler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/favicon.ico":
            self.send_response(204)
            self.end_headers()
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not (copy := os.environ.get("INNOVATION_NB_PYODIDE")):
        pytest.skip("INNOVATION_NB_PYODIDE does not name a copy of Pyodide")
    top = tmp_path_factory.mktemp("host")
    Innovation(["Ada", "<i>Ben</i>"], seed=5).save(top / "week #1.json")
    build_site(top / "class", [top / "week #1.json"], copy)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=top)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/class/"
        server.shutdown()


@pytest.fixture
def page(browser):
    """An outside request or a console error fails the test."""
    tab = Tab(browser)
    yield tab.page
    tab.page.close()
    assert tab.problems == []


def download(page, folder):
    page.get_by_role("tab", name="File").click()
    with page.expect_download() as started:
        page.get_by_role("button", name="Download", exact=True).click()
    started.value.save_as(folder / "game.json")
    return load(folder / "game.json")


def answer(page):
    """Make the first move offered, at a pace that is no double click."""
    table = page.locator(".inb-table")
    move = page.locator(".inb-groups button:not(.inb-folder)").first
    move.wait_for()
    stamp = table.get_attribute("data-stamp")
    page.wait_for_timeout(500)
    move.click()
    expect(table).not_to_have_attribute("data-stamp", stamp)


@pytest.mark.parametrize("kind", [Innovation, AgeOfInnovation])
def test_a_game_against_a_bot_survives_a_reload(kind, site, page, tmp_path):
    page.goto(site)
    page.get_by_role("link", name="The table").click()
    page.locator(f'[data-key="{kind.title}"]').click()
    page.get_by_label("Who plays seat 2").select_option(label="Greedy bot")
    page.get_by_label("Seed").fill("7")
    page.locator(".inb-form").get_by_role("button", name="Start", exact=True).click()
    for _ in range(4):
        answer(page)
    page.locator(".inb-groups button:not(.inb-folder)").first.wait_for()
    page.wait_for_timeout(800)
    page.reload()
    game = download(page, tmp_path)
    assert (type(game), game.seed, game.seating) == (kind, 7, {1: "greedy"})
    assert {node.parent.question.seat for node in game.history.nodes() if node.parent} == {0, 1}
    assert len(game.history) > 4


def test_links_files_and_workbenches(site, page):
    game = Innovation(["Zoë", "Ben"], seed=1)
    page.goto(link(game, site)[:-30])
    expect(page.locator("#waiting")).to_contain_text("cut off or damaged")
    page.goto(link(game, site))
    expect(page.locator(".inb-table")).to_contain_text("Zoë")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy link").click()
    expect(page.locator("#news")).to_contain_text("Copied")
    assert read_link(page.evaluate("navigator.clipboard.readText()")).record() == game.record()
    for title, shows in {
        "week #1": "<i>Ben</i>",
        "Card game puzzles": "Puzzles: Innovation",
        "Board game puzzles": "Puzzles: Age of Innovation",
        "Cards and tiles": "Agriculture",
        "Time travel lab": "Largest territory",
        "Card game editor": "Innovation.from_position",
        "Board game editor": "AgeOfInnovation.from_position",
        "Splay lab": "Not splayed",
    }.items():
        page.locator("#home").click()
        page.get_by_role("link", name=title).click()
        expect(page.locator("#views > :visible")).to_contain_text(shows)
    page.get_by_role("button", name="left", exact=True).click()
    expect(page.locator("#views > :visible")).to_contain_text("Splayed left")


def test_a_lesson_runs_with_no_install_cell(site, page):
    page.goto(site)
    page.locator('a[href*="02_dogmas"]').click()
    cells = page.locator(".jp-CodeCell")
    cells.first.wait_for()
    page.wait_for_timeout(3000)
    page.get_by_role("menuitem", name="Run").click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    page.locator(".jp-OutputArea .inb").first.wait_for(state="attached", timeout=180_000)
    expect(page.get_by_text("[*]:")).to_have_count(0, timeout=180_000)
    assert page.locator('[data-mime-type$="stderr"]').all_inner_texts() == []
