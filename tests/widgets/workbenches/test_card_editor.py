import random
import re

import pytest
from forms import choose, click

from innovation_nb import Card, Innovation, position_editor

ALL_SETS = {"expansions": ["cities", "echoes", "artifacts"], "relics": True}


def rebuilt(editor, **names):
    exec(editor.code, names)
    return names["game"]


def assert_code_rebuilds(editor, **names):
    game = rebuilt(editor, **names)
    assert game.position() == editor.game.position()
    assert game.ruleset.options() == editor.game.ruleset.options()


def test_setting_up_a_position_from_an_empty_table():
    editor = position_editor(Innovation)
    choose(editor, "Player", "Name", '<b>"Ben"</b>')
    choose(editor, "Cards", "Cards", "Archery")
    choose(editor, "Add to", "Type a card", "oars")
    choose(editor, "Splay", "red", "right")
    click(editor, "influence:1")
    choose(editor, "Add to", "Type a card", "Optics")
    click(editor, "epoch:2", "domain:Culture")
    choose(editor, "Add to", "Place", "deck")
    choose(editor, "Cards", "Cards", "Sailing")
    choose(editor, "Game", "Edition", "third")
    choose(editor, "Switches", "Switches", "influence_only")
    assert editor.position == {
        "players": [
            {
                "name": '<b>"Ben"</b>',
                "zone": {"red": ["Oars", "Archery"]},
                "splay": {"red": "right"},
            },
            {"influence": ["Optics"], "dominations": [2, "Culture"]},
        ],
        "next": ["Sailing"],
    }
    assert_code_rebuilds(editor)
    assert editor.shown["code"] == editor.code
    game = editor.game
    assert (game.edition, game.icons(0)["castle"], game.influence(1)) == ("third", 3, 3)
    game.play("draw")
    assert game.position()["players"][0]["hand"] == ["Sailing"]


def test_moving_a_card_by_pointing_and_undoing():
    ada = {"zone": ["Oars", "Archery"], "splay": {"red": "up"}}
    original = Innovation.from_position({"players": [ada, {}]})
    before = original.position()
    editor = position_editor(original)
    click(editor, "card:Oars")
    assert "stack:1.red" in editor.shown["clickable"]
    assert "stack:1.blue" not in editor.shown["clickable"]
    click(editor, "stack:1.red")
    assert editor.position["players"] == [
        {"zone": {"red": ["Archery"]}},
        {"zone": {"red": ["Oars"]}},
    ]
    click(editor, "card:Oars")
    choose(editor, "Move", "Remove")
    assert editor.game.position()["decks"]["1"][-1] == "Oars"
    choose(editor, "Game", "Undo")
    choose(editor, "Game", "Undo")
    assert editor.game.position() == original.position() == before


def test_an_impossible_edit_is_refused_and_changes_nothing():
    editor = position_editor(Innovation(["Ada", "Ben"], seed=1))
    code = editor.code
    editor.receive({"do": "set", "row": "Player", "label": "Name", "value": "Ben"})
    assert "two players are called 'Ben'" in editor.error
    assert editor.code == code
    assert editor.game.position() == Innovation(["Ada", "Ben"], seed=1).position()


def test_a_paused_action_is_edited_from_its_start():
    game = Innovation.from_position({"players": [{"zone": ["Archery"]}, {"hand": ["Tools"]}]})
    before = game.position()
    game.play("activate Archery")
    assert position_editor(game).game.position() == before
    assert game.mid_action


def test_house_rules_are_kept_and_named_in_the_code():
    card = Card("Tea", 1, "green", "leaf leaf - crown")
    editor = position_editor(Innovation.from_position({}, house_rules=[card]))
    choose(editor, "Cards", "Cards", "Tea")
    assert editor.game.icons(0)["leaf"] == 2
    assert_code_rebuilds(editor, house_rules=[card])


def test_anything_else_is_refused():
    with pytest.raises(TypeError, match="takes Innovation, AgeOfInnovation or a game"):
        position_editor("Innovation")


@pytest.mark.parametrize(
    "options",
    [None, {"players": 4, "teams": True}, {"edition": "fourth"}, ALL_SETS],
    ids=["empty", "dealt", "fourth", "expansions"],
)
def test_random_edits_lose_no_card_and_the_code_keeps_up(options):
    editor = position_editor(Innovation(seed=2, **options) if options else Innovation)
    dice, done = random.Random(1), 0
    for step in range(120):
        if dice.random() < 0.4:
            parts = re.findall('data-target="([^"]+)"', editor.shown["svg"])
            editor.receive(
                {"do": "click", "target": dice.choice(editor.shown["clickable"] or parts)}
            )
        else:
            row, controls = dice.choice(editor.shown["form"])
            control = dice.choice(controls)
            values = [value for value, _ in control.get("options", [])]
            values = (
                values or control.get("suggestions") or ["" if control["kind"] == "text" else 5]
            )
            change = {"row": row, "label": control["label"], "value": dice.choice(values)}
            editor.receive({"do": "set", **change})
        assert not editor.error or re.search("display|at most|relic", editor.error), editor.error
        done += not editor.error
        names = [card.name for cards in editor.game.state.places().values() for card in cards]
        assert sorted(names) == sorted(editor.game.ruleset.cards)
        if step % 20 == 0:
            assert_code_rebuilds(editor)
    assert done > 110


def test_cards_put_on_a_pile_are_shown_in_the_order_of_drawing():
    editor = position_editor()
    choose(editor, "Add to", "Place", "deck")
    for name in ("Oars", "Tools"):
        choose(editor, "Cards", "Cards", name)
    [on_top] = dict(editor.shown["form"])["Drawn next"]
    assert [name for name, _ in on_top["options"]] == ["Tools", "Oars"]
    assert editor.game.position()["decks"]["1"][:2] == ["Tools", "Oars"]


def test_an_expansion_brings_its_places_and_takes_its_cards_away_again():
    editor = position_editor()
    choose(editor, "Cards", "Cards", "Oars")
    choose(editor, "Box", "Expansions", "echoes")
    choose(editor, "Add to", "Place", "forecast")
    choose(editor, "Add to", "Type a card", "bangle")
    click(editor, "epoch:2")
    position = editor.game.position()
    assert (position["edition"], position["players"][0]["forecast"]) == ("third", ["Bangle"])
    assert_code_rebuilds(editor)
    choose(editor, "Game", "Edition", "first")
    assert editor.position == {"players": [{"zone": {"red": ["Oars"]}, "dominations": [2]}, {}]}


def test_editing_in_the_browser(lab):
    output = lab.run(
        "from innovation_nb import position_editor\neditor = position_editor()\neditor"
    )
    output.get_by_label("Name", exact=True).fill("<b>Ben</b>")
    output.get_by_role("button", name="Oars").click()  # leaving the field sends the name
    output.locator('[data-target="card:Oars"]').click()
    output.locator('[data-target="hand:1"].inb-clickable').click()
    output.get_by_text('"hand": ["Oars"]').wait_for()
    assert output.locator('[data-target="player:0"] text').first.text_content() == "<b>Ben</b>"
    assert output.locator("pre").text_content() == lab.value("editor.code")
    assert lab.value("editor.position") == {"players": [{"name": "<b>Ben</b>"}, {"hand": ["Oars"]}]}
