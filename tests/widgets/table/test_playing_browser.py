"""Playing at the table in a browser: a gesture does what was meant, and no more."""

import re

import pytest
from lab import expect
from tables import farmers, played

from innovation_nb import AgeOfInnovation, Innovation, table

# The worked example of Future & Past.
RED = {
    "name": "Red",
    "community": "blessed",
    "landscape": "wasteland",
    "round_bonus": "bonus_time_travel_action",
    "buildings": {"D3": "workshop", "I11": "workshop"},
    "shipping": 1,
    "power": [0, 8, 4],
}
GRAY = {
    "name": "Gray",
    "community": "philosophers",
    "landscape": "mountain",
    "buildings": {"C5": "workshop", "I2": "workshop"},
    "scholars": 2,
    "power": [5, 7, 0],
}


def test_a_shared_dogma_with_a_choice_an_undo_and_a_variation(show):
    screen = show(table(farmers()))
    screen.press("Show Ada's hand")
    screen.part("card:Agriculture").hover()
    expect(screen.find(".inb-tip")).to_contain_text("Ben shares (3 against 3).")
    screen.part("epoch:1").click()
    expect(screen.sheet).to_contain_text("Ada cannot dominate epoch 1")
    screen.page.keyboard.press("Escape")
    screen.click("card:Agriculture")
    expect(screen.prompt).to_have_text("Ben: Choose a card to recycle, or pass.")
    screen.press("Show Ben's hand")
    screen.click("card:Oars")
    screen.press("Hide Ben's hand")  # he has scored a card that only he has seen
    screen.press("Show Ada's hand")
    screen.press("Pass")
    expect(screen.log).to_contain_text("Ada takes a free Draw")
    assert screen.moves() == ["activate Agriculture", "recycle Oars", "pass"]

    screen.press("Undo")
    screen.click("card:Tools")
    screen.tab("Notes")
    screen.root.get_by_label("A note on this step").fill("Scores a 2")
    with screen.moving_on():
        screen.root.get_by_role("button", name="Ada: pass").click()
    assert screen.moves()[-1] == "pass"
    other = screen.find(".inb-branch", has_text="Scores a 2")
    other.get_by_role("button", name="Delete").click()
    other.get_by_role("button", name="Delete 1 move?").click()
    expect(other).to_have_count(0)
    assert len(list(screen.table.game.history.nodes())) == 4


def test_the_time_travel_example_by_clicks(show):
    position = {"map": "large", "players": [RED, GRAY, {"landscape": "lake", "passed": True}]}
    game = AgeOfInnovation.from_position(position)
    screen = show(table(game))

    def player(seat):
        return game.position()["players"][seat]

    def pick(target, text):
        screen.part(target).click()
        with screen.moving_on():
            screen.find(".inb-menu button", has_text=text).click()

    def let_gray_move():
        screen.press("End turn")
        pick("track:law", "for 1 step")
        screen.press("End turn")

    screen.part("field:D6").click()
    expect(screen.sheet).to_contain_text("would take shipping 3")
    screen.page.keyboard.press("Escape")
    screen.click("tile:bonus_time_travel_action")
    screen.click("field:D5")
    assert (player(0)["time_travel"], player(0)["scholars"]) == (["D5"], 0)
    let_gray_move()
    screen.part("field:D6").hover()
    expect(screen.find(".inb-offers")).to_have_text(re.compile("Build D6.*1 tool.*2 coins"))
    screen.click("field:D6")
    assert player(1)["power"] == [5, 7, 0]
    let_gray_move()
    screen.click("tile:power_one_shovel")
    pick("field:D5", "Build")
    with screen.moving_on():
        screen.find(".inb-answers button", has_text="Accept").click()
    expect(screen.caption).to_contain_text("Red redeems the time travel tile on D5")
    red = player(0)
    assert (red["buildings"]["D5"], red["time_travel"], red["scholars"]) == ("workshop", [], 1)
    assert player(1)["power"] == [4, 8, 0]


def test_a_splay_changes_the_counts(show):
    """Splayed left, Mysticism bares the castle in its bottom right slot."""
    game = Innovation.from_position({"players": [{"zone": ["Philosophy", "Mysticism"]}, {}]})
    screen = show(table(game, view="teacher"))
    expect(screen.part("icon:0.castle")).to_have_text("0")
    screen.click("card:Philosophy")
    screen.click("stack:0.purple")
    expect(screen.part("icon:0.castle")).to_have_text("1")


# Double clicks.


def click_twice(screen, locator, is_counted):
    """The second click comes 0.2 s after the first has had its effect. Touch counts no clicks."""
    page, box = screen.page, locator.bounding_box()
    page.mouse.move(box["x"] + box["width"] - 10, box["y"] + box["height"] / 2)
    page.clock.install(time=0)
    page.clock.pause_at(10)
    with screen.moving_on():
        page.mouse.down()
        page.mouse.up()
    page.clock.run_for(600 if is_counted else 200)
    page.mouse.down(click_count=1 + is_counted)
    page.mouse.up(click_count=1 + is_counted)
    page.clock.resume()
    screen.tab("File")  # its answer comes after that to any second click
    expect(screen.root.get_by_label("File name")).to_have_value("game-1.json")


@pytest.mark.parametrize("is_counted", [True, False])
def test_a_double_click_on_a_pile_draws_once(show, is_counted):
    screen = show(table(farmers(), view="teacher"))
    click_twice(screen, screen.part("draw"), is_counted)
    assert screen.moves() == ["draw"]


def test_a_double_click_on_pass_shows_no_other_hand(show):
    game = farmers()
    game.play("activate Agriculture")
    screen = show(table(game))
    screen.press("Show Ben's hand")
    click_twice(screen, screen.find(".inb-answers button"), is_counted=False)
    expect(screen.button("Show Ada's hand")).to_be_visible()


def test_a_double_click_on_end_turn_makes_nobody_pass(show):
    game = AgeOfInnovation.from_position({"map": "large", "players": [RED, GRAY, {}]})
    game.play("upgrade D3 to guild")
    screen = show(table(game))
    click_twice(screen, screen.find(".inb-answers button", has_text="End turn"), is_counted=True)
    assert screen.moves()[-1] == "end turn"


# Typing.


def test_typed_words_are_never_taken_for_parts_of_names(show):
    ada = {"hand": ["Compass", "Monotheism"]}
    screen = show(table(Innovation.from_position({"players": [ada, {}]}), view="teacher"))
    for word in ("pass", "no"):
        screen.type_move(word)
        refusal = screen.find(".inb-error", has_text=re.compile(f"{word}", re.IGNORECASE))
        expect(refusal).to_be_visible()
        assert "game.moves" not in refusal.inner_text()
    screen.type_move("comp")
    expect(screen.root.get_by_label("Find or type a move")).to_have_value("play Compass")
    assert screen.moves() == []
    screen.key("Enter")
    assert screen.moves() == ["play Compass"]


def test_a_refusal_does_not_move_the_map(show):
    screen = show(table(played(AgeOfInnovation(3, seed=1), 40)))
    before = screen.part("field:A1").bounding_box()
    screen.type_move("build A2")
    expect(screen.find(".inb-error:visible")).to_have_text(screen.table.game.why_not("build A2"))
    assert screen.part("field:A1").bounding_box() == before


# Hot-seat.


def test_a_card_that_was_taken_back_is_not_named_to_the_next_player(show):
    screen = show(table(farmers()))
    screen.press("Show Ada's hand")
    screen.click("card:Sailing")
    screen.press("Undo")
    assert "Sailing" not in screen.log.inner_text()
    screen.click("card:Tools")
    screen.click("draw")
    screen.press("Hide Ada's hand")
    screen.press("Show Ben's hand")
    screen.tab("Notes")
    expect(screen.root.get_by_role("button", name="Ada: another move")).to_be_visible()
    assert "Sailing" not in screen.root.text_content()


def test_showing_all_takes_a_second_click_elsewhere(show):
    screen = show(table(farmers()))
    screen.button("Show all").dblclick()
    screen.button("Cancel").click()
    screen.root.get_by_label("View", exact=True).select_option("Ben's view")
    screen.button("Cancel").click()
    assert "Oars" not in screen.root.text_content()
    screen.button("Show all").click()
    screen.press("Show every hand")
    expect(screen.part("card:Oars")).to_be_visible()


def test_a_last_draw_is_seen_by_its_owner_before_it_is_covered(show):
    ada, ben = {"name": "Ada", "hand": ["Oars"]}, {"name": "Ben"}
    game = Innovation.from_position({"players": [ada, ben], "next": ["Archery"]})
    screen = show(table(game))
    screen.press("Show Ada's hand")
    screen.click("card:Oars")
    screen.click("draw")
    expect(screen.part("card:Archery")).to_be_visible()
    screen.press("Hide Ada's hand")
    assert "Archery" not in screen.root.text_content()


# Entering a real game.


def test_a_game_is_entered_with_one_extra_press_and_a_slip_is_corrected(show):
    screen = show(table(Innovation(["Ada", "Ben"], deal_by_hand=True)))
    expect(screen.prompt).to_contain_text("Ada")
    screen.press("Enter the cards (shows all)")
    for entry in ["Oars", "Tools", "Sailing", "Writing", "Oars", "Sailing", "draw", "Archery"]:
        with screen.moving_on():
            screen.type_move(entry)
    screen.root.focus()
    screen.key("Home")
    with screen.moving_on():
        screen.type_move("Oars")
    with screen.moving_on():
        screen.type_move("Pottery")
    screen.press("Carry over 6 later moves")
    expect(screen.root.get_by_text("Carried over 6 moves.")).to_be_visible()
    assert sorted(screen.table.game.position()["players"][0]["hand"]) == ["Archery", "Pottery"]


def test_a_hint_can_be_played(show):
    ada = {"zone": ["Tools"], "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
    screen = show(table(Innovation.from_position({"players": [ada, {}]}), view=0))
    screen.button("Hint").click()
    expect(screen.find(".inb-hints .inb-move").first).to_have_text("Dominate 1100% (proved)")
    with screen.moving_on():
        screen.find(".inb-hints .inb-move").first.click()
    expect(screen.prompt).to_have_text("Game over: Player 1 wins with 6 Dominations.")


def test_a_board_hint_gives_expected_points_and_its_line(show):
    game = AgeOfInnovation.from_position({"map": "large", "players": [RED, GRAY, {}]})
    screen = show(table(game))
    screen.button("Hint").click()
    expect(screen.find(".inb-hints .inb-move").first).to_contain_text(re.compile(r"\d+ points"))
    expect(screen.find(".inb-hints").last).to_contain_text("then ")


def test_a_review_marks_a_missed_win_and_opens_the_better_line(show):
    ada = {"name": "Ada", "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
    game = Innovation.from_position({"players": [ada | {"zone": ["Tools"]}, {}]})
    game.play_all("draw", "draw", "draw")
    screen = show(table(game, view="teacher"))
    screen.tab("Review")
    screen.button("Review the game").click()
    expect(screen.find('.inb-ticks [data-verdict="missed win"]').last).to_be_visible()
    fault = screen.find(".inb-branch", has_text="Missed win").last
    with screen.moving_on():
        fault.get_by_role("button", name="Better", exact=True).click()
    assert screen.moves() == ["draw", "dominate 1"]
    assert len(game.history.children(1)) == 2
    screen.table.view = 1
    expect(screen.find(".inb-branch", has_text="Missed win")).to_have_count(0)
