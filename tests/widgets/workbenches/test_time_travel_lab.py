import pytest
from forms import choose, click

from innovation_nb import AgeOfInnovation, Innovation, time_travel_lab


def test_the_rulebooks_example():
    bench = time_travel_lab()
    bench.receive({"do": "click", "target": "field:D6"})
    assert "D6 is out of the reach of Red, with shipping 1" in bench.error
    click(bench, "field:D5")
    assert bench.game.reach("Red")["D6"] == "time travel"
    assert bench.figures["End penalty"] == (0, -5)
    assert "0 in hand, 6 in supply" in bench.shown["svg"]
    choose(bench, "A click will", "Tool", "workshop")
    click(bench, "field:D6", "field:D5")
    red = bench.game.position()["players"][0]
    assert (red["time_travel"], red["scholars"]) == ([], 1)
    assert red["buildings"]["D5"] == red["buildings"]["D6"] == "workshop"
    assert bench.figures["End penalty"] == (0, 0)
    choose(bench, "Player", "Undo")
    assert bench.figures["End penalty"] == (0, -5)


def test_a_tile_links_territory_until_the_ships_are_gone():
    bench = time_travel_lab()
    bench.place("E4")
    # Blue has 3 and Gray 2: Red goes from sharing 12 + 6 to sharing 18 + 12.
    assert bench.figures["Largest territory"] == (2, 3)
    assert bench.figures["Territory points"] == (9, 15)
    assert bench.figures["Net points"] == (9, 10)
    choose(bench, "Shipping", "Shipping", 0)
    assert bench.figures["Largest territory"] == (2, 2)
    choose(bench, "A click will", "Tool", "bridge")
    assert "bridge:E4-G4" in bench.shown["clickable"]
    click(bench, "bridge:E4-G4")
    assert bench.figures["Largest territory"] == (2, 3)


def test_a_tile_blocks_others_and_takes_a_scholar():
    bench = time_travel_lab()
    for field in ["D5", "D6", "C6", "C7", "B6", "B7", "A7"]:
        bench.place(field)
    assert bench.figures["End penalty"] == (0, -35)
    with pytest.raises(ValueError, match="no scholar in the supply"):
        bench.place("A6")
    choose(bench, "Player", "Player", 1)
    with pytest.raises(ValueError, match="D5 is developed"):
        bench.build("D5")


def test_starting_from_a_game_leaves_it_alone():
    players = [{"name": "Ada"}, {"name": "<b>Ben</b>", "buildings": {"D3": "guild"}}, {}]
    players[0]["buildings"] = players[2]["buildings"] = {}
    game = AgeOfInnovation.from_position({"players": players})
    before, bench = game.position(), time_travel_lab(game, "<b>Ben</b>")
    bench.place("e4")
    assert "&lt;b&gt;Ben" in bench.shown["svg"]
    assert bench.game.position()["players"][1]["time_travel"] == ["E4"]
    assert game.position() == before


def test_games_that_have_no_time_travel_are_refused():
    with pytest.raises(TypeError, match="Age of Innovation"):
        time_travel_lab(Innovation)
    with pytest.raises(ValueError, match="switched off"):
        time_travel_lab(AgeOfInnovation(future_and_past=False))
    with pytest.raises(ValueError, match="set-up is done"):
        time_travel_lab(AgeOfInnovation())


def test_placing_and_redeeming_in_the_browser(lab):
    output = lab.run("from innovation_nb import time_travel_lab\nbench = time_travel_lab()\nbench")
    output.locator('[data-target="field:D5"]').click()
    output.get_by_text("0 in hand, 6 in supply").wait_for()
    output.get_by_text("from a time travel tile").wait_for()
    output.locator('[data-target="field:D5"]').click()
    output.get_by_text("1 in hand, 6 in supply").wait_for()
    assert lab.value("bench.game.position()['players'][0]['buildings']['D5']") == "workshop"
