import pytest
from forms import choose

from innovation_nb import BadPosition, splay_lab


def shown(lab):
    return {icon: count for icon, count in lab.icons.items() if count}


def names(lab):
    return [card.name for card in lab.cards]


def test_building_and_splaying_the_stack_of_the_rules_example():
    lab = splay_lab([])
    choose(lab, "Add", "Card", "Oars")
    choose(lab, "Add", "Where", "bottom")
    choose(lab, "Add", "or type", " archery ")
    assert (names(lab), shown(lab)) == (["Oars", "Archery"], {"crown": 1, "castle": 2})
    choose(lab, "Splay", "Direction", "left")
    assert shown(lab) == {"crown": 1, "castle": 3}
    lab.receive({"do": "click", "target": "splay:up"})
    assert shown(lab) == {"crown": 1, "lightbulb": 1, "castle": 3}
    assert "Splayed up: 5 icons" in lab.shown["svg"]
    lab.receive({"do": "click", "target": "card:Archery"})
    assert (names(lab), lab.splay) == (["Archery", "Oars"], "up")


def test_a_stack_that_shrinks_to_one_card_loses_its_splay_for_good():
    lab = splay_lab("Oars, Archery", "right")
    choose(lab, "Stack", "Remove", "Archery")
    choose(lab, "Add", "Card", "Archery")
    assert lab.splay == "none"


@pytest.mark.parametrize(
    ("row", "label", "value", "message"),
    [
        ("Splay", "Direction", "up", "at least 2 cards"),
        ("Add", "or type", "Oars", "there twice"),
        ("Add", "or type", "Archry", "Did you mean 'Archery'"),
        ("Add", "Gone", "", "The form has changed"),
    ],
)
def test_a_refusal_is_shown_and_changes_nothing(row, label, value, message):
    lab = splay_lab(["Oars"])
    lab.receive({"do": "set", "row": row, "label": label, "value": value})
    assert message in lab.error
    assert (names(lab), lab.splay) == (["Oars"], "none")


def test_a_bad_call_raises():
    with pytest.raises(BadPosition, match="not a splay"):
        splay_lab(["Oars", "Archery"], "sideways")


def test_a_splay_changes_the_counts_in_the_browser(lab):
    output = lab.run(
        "from innovation_nb import splay_lab\nbench = splay_lab(['Oars', 'Archery'])\nbench"
    )

    def counts():
        bars = {icon: f'[data-target="icon:{icon}"] text' for icon in ("castle", "lightbulb")}
        return [output.locator(bar).last.text_content() for bar in bars.values()]

    output.get_by_text("Not splayed: 3 icons").wait_for()
    assert counts() == ["2", "0"]
    output.get_by_role("button", name="left", exact=True).click()
    output.get_by_text("Splayed left: 4 icons").wait_for()
    assert counts() == ["3", "0"]
    output.locator('[data-target="splay:right"]').click()
    output.get_by_text("Splayed right: 5 icons").wait_for()
    assert counts() == ["3", "1"]
    field = output.get_by_label("or type")
    field.press_sequentially("metalworking")
    field.press("Enter")
    output.get_by_text("Splayed right: 7 icons").wait_for()
    assert field.input_value() == ""
    assert field.evaluate("field => field === document.activeElement")
    assert lab.value("bench.cards[0].name") == "Metalworking"


def test_arrow_keys_in_the_closed_menu_add_one_card_on_enter(lab):
    output = lab.run("from innovation_nb import splay_lab\nbench = splay_lab(['Oars'])\nbench")
    menu = output.get_by_label("Card", exact=True)
    third = menu.locator("option").nth(3).inner_text().partition(" (")[0]
    menu.focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "Enter"):
        lab.page.keyboard.press(key, delay=100)
    output.get_by_role("button", name=third).wait_for()
    assert lab.value("[card.name for card in bench.cards]") == [third, "Oars"]


def test_aslant_shows_every_slot_and_goes_with_the_fourth_edition():
    bench = splay_lab(["Oars", "Archery"], "aslant")  # castle crown castle; castle lightbulb castle
    assert (bench.icons["castle"], bench.icons["crown"], bench.icons["lightbulb"]) == (4, 1, 1)
    choose(bench, "Cards", "Edition", "third")
    assert (bench.splay, len(bench.cards)) == ("none", 2)
    choose(bench, "Add", "or type", "Troy")
    assert bench.cards[0].set == "cities"
