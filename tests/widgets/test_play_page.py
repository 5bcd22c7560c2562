import re
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from lab import Tab, bare_page, expect, running
from tables import do

from innovation_nb import load
from innovation_nb.widgets import serving
from innovation_nb.widgets.play_page import play_page


def start(page, title="Innovation", seed="", **options):
    do(page, "start", title=title, names=["Ada", " "], bots=["", ""], options=options, seed=seed)


def test_a_bad_form_is_explained_and_a_new_game_keeps_the_old():
    page = play_page()
    start(page, seed="seven")
    assert "whole number" in page.error
    start(page, teams=True)
    assert page.error
    assert page.started == 0
    start(page, seed=" 7 ")
    assert (page.game.names, page.game.seed, page.unsaved) == (("Ada", "Player 2"), 7, False)
    page.game.play(page.game.moves()[0])
    start(page, "Age of Innovation", future_and_past=False)
    assert (page.files["earlier"], page.unsaved) == (["Innovation: Ada, Player 2"], True)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(serving, "find_spec", lambda name: None)
    with pytest.raises(RuntimeError, match="pip install voila"):
        serving.serve()


def test_the_served_page_plays_and_saves_and_needs_its_token(browser, tmp_path):
    pytest.importorskip("voila")
    code = "from innovation_nb.widgets.serving import serve; serve(18866, open_browser=False)"
    address = re.compile(r"Play at (http://127\.0\.0\.1:\d+/)\S+")
    with running([sys.executable, "-c", code], tmp_path, address.search) as found:
        assert "/login" in build_opener(ProxyHandler({})).open(found[1]).url
        tab = Tab(browser)
        page = tab.page
        page.goto(found[0].removeprefix("Play at "))
        page.get_by_label("Name 1").fill("<b>Ada</b>")
        page.get_by_label("Who plays seat 2").select_option(label="Random bot")
        page.get_by_label("Seed").fill("7")
        page.get_by_role("button", name="Start", exact=True).last.click()
        expect(page.locator(".inb-prompt")).to_contain_text("<b>Ada</b>: Choose your opening card")
        page.locator("g.inb-clickable").first.click()
        expect(page.locator(".inb-log")).to_contain_text("comes first in the alphabet")
        with page.expect_event("dialog") as warning:
            page.evaluate("setTimeout(() => location.reload())")
        warning.value.dismiss()
        page.get_by_role("tab", name="File").click()
        page.get_by_role("button", name="Save").click()
        expect(page.locator(".inb-news")).to_have_text("Saved game-1.json.")
        assert load(tmp_path / "game-1.json").seed == 7
        assert "import" not in page.locator("body").inner_text()
        with page.expect_response("**/shutdown/*") as farewell:
            page.evaluate("dispatchEvent(new Event('beforeunload'))")
        assert farewell.value.ok
        assert tab.problems == []
        page.close()


@pytest.mark.parametrize(
    ("rules", "presses", "options"),
    [
        ("Fourth edition", ["5"], {"edition": "fourth"}),
        ("Third edition", ["Cities", "Artifacts"], {"expansions": ["cities", "artifacts"]}),
    ],
)
def test_the_form_starts_other_editions(browser, monkeypatch, tmp_path, rules, presses, options):
    monkeypatch.chdir(tmp_path)
    shown, tab = play_page(), Tab(browser)
    with bare_page(shown) as address:
        page = tab.page
        page.goto(address)
        page.get_by_label("Rules").select_option(rules)
        for label in [*presses, "Start"]:
            page.locator(".inb-form").get_by_role("button", name=label, exact=True).click()
        page.get_by_role("button", name="Show Player 1's hand").click()
        page.locator("g.inb-clickable").first.click()
        expect(page.get_by_role("button", name="Show Player 2's hand")).to_be_visible()
        assert options.items() <= shown.game.ruleset.options().items()
        assert len(shown.game.names) == (5 if "5" in presses else 2)
        assert tab.problems == []
        page.close()
