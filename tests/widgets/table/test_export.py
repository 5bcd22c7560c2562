import gzip
import re
from base64 import b64decode

import pytest
from lab import Tab, expect
from tables import farmers, played

from innovation_nb import AgeOfInnovation, Innovation, export_html


def contents(path):
    """The page, and the steps packed into it."""
    page = path.read_text(encoding="utf-8")
    packed = re.search('id="steps"[^>]*>([^<]*)', page)[1]
    return page.replace(packed, "") + gzip.decompress(b64decode(packed)).decode()


@pytest.mark.parametrize(
    ("seat", "cards"),
    [(None, "Sailing Oars"), (0, "Sailing"), ("Ben", "Oars"), ("audience", "")],
)
def test_a_walkthrough_holds_what_its_seat_saw(tmp_path, seat, cards):
    game = farmers()
    game.play("activate Agriculture")
    game.play("recycle Oars")
    export_html(game, tmp_path / "page.html", seat)
    text = contents(tmp_path / "page.html")
    assert [card for card in ("Sailing", "Oars") if card in text] == cards.split()


def test_a_long_walkthrough_is_small(tmp_path):
    export_html(played(AgeOfInnovation(players=3, seed=1), 80), tmp_path / "page.html")
    assert (tmp_path / "page.html").stat().st_size < 250_000


def test_stepping_through_without_python(browser, tmp_path):
    players = [
        {"name": "</script>$x", "zone": ["Writing"]},
        {"name": "<b>Ben</b>", "zone": ["Tools"]},
    ]
    game = Innovation.from_position({"players": players})
    story = game.play("activate Writing")
    game.history.annotate("Two cards <i>to</i> one")
    export_html(game, tmp_path / "page.html")
    tab = Tab(browser)
    page = tab.page
    page.goto((tmp_path / "page.html").as_uri())
    expect(page.locator(".inb-line")).to_have_text(["The start."])
    assert "draws" not in page.locator("body").inner_text()
    page.get_by_role("button", name="Show what follows").click()
    expect(page.locator(".inb-line")).to_have_text(
        ["The start.", *(re.compile(re.escape(str(event))) for event in story)]
    )
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".inb-caption")).to_contain_text(
        "<b>Ben</b> shares (2 lightbulbs against 2)"
    )
    expect(page.locator("g.inb-changed")).to_have_attribute("data-target", "icon:1.lightbulb")
    page.get_by_role("button", name="Action").click()
    page.get_by_role("button", name="Forward").click()
    expect(page.locator(".inb-note")).to_have_text("Two cards <i>to</i> one")
    expect(page.get_by_role("button", name="Forward")).to_be_disabled()
    assert tab.problems == []
    page.close()


def test_a_walkthrough_is_not_written_under_another_kind_of_name(tmp_path):
    with pytest.raises(ValueError, match=r"must end in \.html, not \.pdf\. For a PDF, use handout"):
        export_html(farmers(), tmp_path / "lesson.PDF")
    assert list(tmp_path.iterdir()) == []


def test_an_arrow_does_not_name_a_card_to_a_seat_that_cannot_see_it(tmp_path):
    game = farmers()
    game.history.mark(["card:Oars"], [("card:Sailing", "card:Oars")])
    export_html(game, tmp_path / "page.html", seat="Ada")
    assert "Oars" not in contents(tmp_path / "page.html")
