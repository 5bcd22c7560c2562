import pytest
from forms import choose, click

from innovation_nb import AgeOfInnovation, Innovation, browser

SEARCH = ("Search", "Name or words of the text")


def names(view):
    return [component.name for component in view.found]


def test_it_lists_every_card_and_tile():
    tiles = AgeOfInnovation(3, seed=1).ruleset.tiles.values()
    assert len(browser(Innovation).found) == 105
    assert set(browser(AgeOfInnovation).found) >= set(tiles)
    assert browser().found == browser(Innovation).found + browser(AgeOfInnovation).found


def test_filters():
    assert len(browser(epoch=1).found) == 15
    assert names(browser(epoch=1, color="Red")) == ["Archery", "Metalworking", "Oars"]
    assert names(browser(epoch=1, color="red", dogma="supremacy")) == ["Archery", "Oars"]
    assert names(browser(epoch=1, color="red", icon="bulb")) == ["Archery"]
    assert {card.epoch for card in browser(featured="clock").found} == {7, 8, 9, 10}
    assert {"Oars", "Fermenting"} <= set(names(browser(editions="differ")))
    assert all(tile.expansion for tile in browser(box="future & past").found)


def test_a_filter_lifts_those_of_the_other_game():
    view = browser(epoch=1)
    choose(view, "Tiles", "Kind", "community")
    assert "Moles" in names(view)
    choose(view, "Search", "Game", "card")
    assert len(view.found) == 105


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  OARS", "Oars"), ("codeoflaws", "Code of Laws"), ("ai", "A.I."), ("moles", "Moles")],
)
def test_a_name_is_selected_however_it_is_typed(typed, name):
    assert browser(typed).selected.name == name


def test_searching_the_text_in_either_editions_words():
    assert "Code of Laws" in names(browser("archive"))
    assert set(names(browser(Innovation, "tuck"))) == set(names(browser(Innovation, "archive")))
    view = browser("2v2")
    assert "Clothing" not in names(view)
    choose(view, "Search", "Where", "rulings")
    assert "Clothing" in names(view)


def test_a_search_without_results_suggests_a_name():
    view = browser()
    choose(view, *SEARCH, "Metalwroking")
    assert (view.found, view.shown["details"]) == ([], None)
    assert repr(view) == "Nothing matches. Did you mean 'Metalworking'?"


def test_details_have_text_rulings_editions_and_code():
    view = browser(epoch=1)
    click(view, "card:Oars")
    details = view.shown["details"]
    assert [each["caption"] for each in details["pictures"]] == ["First edition", "Third edition"]
    assert any(ruling.startswith("Third edition") for ruling in details["rulings"])
    assert details["code"].startswith('OARS = Card("Oars"')
    click(view, "card:Archery")
    captions = [each["caption"] for each in view.shown["details"]["pictures"]]
    assert captions == ["First edition", "Fourth edition"]
    click(view, "card:Writing")
    assert len(view.shown["details"]["pictures"]) == 1
    moles = browser("Moles")
    assert moles.shown["details"]["text"] == moles.selected.text
    assert "Moles" in moles.shown["details"]["code"]


def test_a_games_house_rules_replace_the_printed_cards():
    variant = Innovation.card("Oars").variant(epoch=2)
    view = browser(Innovation(seed=1, house_rules=[variant]), "house rule")
    assert view.found == [variant]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"epok": 1}, "not a filter"),
        ({"epoch": 12}, "Choose from: 1, 2"),
        ({"search": "x" * 201}, "up to 200 characters"),
    ],
)
def test_a_bad_call_raises(arguments, message):
    with pytest.raises(ValueError, match=message):
        browser(**arguments)


def test_typing_and_pointing_in_the_browser(lab):
    output = lab.run("from innovation_nb import browser\nbrowser()")
    output.get_by_role("searchbox").press_sequentially("red epoch 1 castle")
    output.locator('[data-target="card:Optics"]').wait_for(state="detached")
    output.locator('.inb-gallery [data-target="card:Oars"]').click()
    output.locator("pre", has_text="def oars").wait_for(state="attached")  # Archery was on show
    output.get_by_text("The editions differ").wait_for()
    assert output.get_by_role("searchbox").input_value() == "red epoch 1 castle"
    assert output.locator(".inb-details .inb-picture > svg").count() == 2
    assert "def oars" in output.locator("pre").text_content()


def test_a_phone_shows_the_details_under_the_gallery(lab):
    output = lab.run("from innovation_nb import browser\nbrowser()")
    size = lab.page.viewport_size
    lab.page.set_viewport_size({"width": 390, "height": 760})
    try:
        gallery, details = (output.locator(f".inb-{part}") for part in ("gallery", "details"))
        assert details.bounding_box()["x"] == gallery.bounding_box()["x"]
        assert details.bounding_box()["y"] > gallery.bounding_box()["y"]
    finally:
        lab.page.set_viewport_size(size)


@pytest.mark.parametrize(
    ("name", "count"), [("cities", 105), ("echoes", 105), ("artifacts", 105 + 5)]
)
def test_each_expansion_is_listed_on_request(name, count):
    assert len(browser(set=name).found) == count


def test_a_card_of_another_set_is_found_by_name_or_when_the_base_game_has_nothing():
    assert browser("bangle").selected.name == "Bangle"
    assert {card.set for card in browser(dogma="echo").found} == {"echoes"}
    assert len(browser(Innovation(edition="fourth")).found) == 115
