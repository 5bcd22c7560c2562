"""What a class can read at the table, and how it fits a projector and a phone."""

import re

import pytest
from board_tables import learn
from lab import SMALL_CONTROLS, SMALLEST_TEXT, expect
from tables import farmers, played

from innovation_nb import AgeOfInnovation, Innovation, export_html, load, table
from innovation_nb.widgets.play_page import play_page

PHONES = [(390, 760), (844, 390)]


@pytest.fixture(scope="module")
def crowds():
    return {
        "board": played(AgeOfInnovation(5, seed=1), 260),
        "cards": played(Innovation(4, seed=1), 150),
    }


def test_the_card_being_resolved_stands_large_with_its_dogma_marked(show):
    screen = show(table(farmers(), view="teacher"))
    expect(screen.find(".inb-resolving")).to_be_hidden()
    screen.click("card:Agriculture")
    card = screen.find(".inb-resolving > svg")
    expect(card).to_be_in_viewport(ratio=1)
    expect(card).to_contain_text(re.compile("Agriculture.*now.*recycle", re.IGNORECASE))


def test_a_click_opens_a_card_and_the_cards_beneath_it(show):
    ada = {"zone": ["Oars", "Archery"], "hand": ["Tools"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Writing", "Pottery"]}, {}]})
    screen = show(table(game, seat=0))
    expect(screen.part("card:Tools").locator("use")).not_to_have_count(0)  # icons, with 3 players
    screen.part("card:Writing").click()
    expect(screen.sheet.locator(".inb-face svg")).to_contain_text("Draw")
    assert "Pottery" not in screen.root.text_content()
    screen.page.keyboard.press("r")
    screen.part("card:Oars").click()
    screen.button("Archery").click()
    expect(screen.sheet.locator(".inb-face svg")).to_contain_text("Archery")
    assert screen.moves() == []


def test_on_a_phone_a_tap_opens_a_card_and_a_button_plays_it(show):
    screen = show(table(farmers(), view="teacher"), *PHONES[0])
    screen.part("card:Sailing").tap()
    expect(screen.sheet.locator(".inb-face svg")).to_be_in_viewport(ratio=1)
    assert (screen.moves(), screen.sheet.evaluate(SMALL_CONTROLS)) == ([], [])
    with screen.moving_on():
        screen.button("Play Sailing").tap()
    assert screen.moves() == ["play Sailing"]


def test_captions_tell_what_a_turn_and_a_draft_pick_did(show):
    game = AgeOfInnovation(["Ada", "Ben", "Cy"], seed=1, draft=True)
    screen = show(table(game))
    pick = game.moves()[0]
    game.play(pick)
    expect(screen.caption).to_contain_text(game.ruleset.tiles[pick.target[5:]].name)
    while game.state.turn == 0 or game.mid_action or "end turn" in map(str, game.moves()):
        played(game, 1)
    game.play(next(move for move in game.moves() if move.kind == "upgrade"))
    while game.mid_action:
        played(game, 1)
    game.play("end turn")
    expect(screen.caption).to_contain_text(re.compile("replaces the|upgrades"))


def test_the_board_game_ends_with_its_reason_and_a_score_sheet(show):
    screen = show(table(played(AgeOfInnovation(2, seed=1), 2000)))
    expect(screen.prompt).to_contain_text("points, the most")
    expect(screen.find('[data-group="score"]')).to_be_in_viewport(ratio=1)
    expect(screen.find('[data-group="score"]')).to_contain_text(re.compile("territory", re.I))


def test_the_libellas_choice_is_outlined(show):
    game, _ = learn("comp_two_shovels", {"community": "libellas"})
    game.play("resolve Libellas")
    screen = show(table(game))
    expect(screen.part(game.moves()[0].target)).to_be_in_viewport()
    screen.click(game.moves()[0].target)


def test_arrows_and_notes_stay_with_their_event_in_a_save_and_an_export(show, tmp_path):
    game = farmers()
    game.play_all("activate Agriculture", "pass", "pass")
    screen = show(table(game, view="teacher"))
    with screen.moving_on():
        screen.find(".inb-line", has_text="Ben shares (3 leaves").click()
    screen.part("card:Agriculture").hover()
    screen.page.mouse.down(button="right")
    screen.part("card:Pottery").hover()
    screen.page.mouse.up(button="right")
    screen.button("Arrows").click()
    screen.part("icon:1.leaf").click()
    screen.tab("Notes")
    screen.root.get_by_label("A note on this step").fill("Count the leaves")
    screen.tab("File")
    screen.button("Save").click()
    expect(screen.find(".inb-news")).to_have_text("Saved game-1.json.")

    export_html(load("game-1.json"), "page.html")
    page = show(tmp_path / "page.html")
    for shapes, note in [(0, ""), (2, "Count the leaves"), (0, "")]:
        page.page.keyboard.press("ArrowRight")
        expect(page.find(".inb-arrows :is(path, rect)")).to_have_count(shapes)
        expect(page.find(".inb-note")).to_have_text(note)


def test_walking_through_by_keys_slider_and_log(show):
    game = farmers()
    screen = show(table(game, view="teacher"))
    game.play_all("activate Agriculture", "pass", "pass", "draw")
    expect(screen.log).to_contain_text("Ada draws")
    with screen.moving_on():
        screen.find(".inb-line", has_text="Ben shares (3 leaves").click()
    expect(screen.caption).to_contain_text("Sharing")
    screen.key("ArrowLeft")
    expect(screen.caption).to_contain_text("Ada activates Agriculture")
    screen.key("End")
    assert len(screen.moves()) == 4
    with screen.moving_on():
        screen.root.get_by_role("slider").fill("0")
    assert screen.moves() == []


@pytest.mark.parametrize("name", ["board", "cards"])
def test_a_drawing_patched_step_by_step_equals_a_fresh_one(show, crowds, name):
    screen = show(table(crowds[name].copy(), view="teacher"))
    screen.root.focus()
    for key in ["Home", "ArrowRight", "End", "ArrowLeft", "ArrowLeft"]:
        screen.key(key)
    drawn = screen.find(".inb-pane").evaluate_all("panes => panes.map((pane) => pane.innerHTML)")
    fresh = screen.page.evaluate(
        "svgs => svgs.map((innerHTML) => Object.assign(document.createElement('p'), {innerHTML})"
        ".innerHTML)",
        [pane["svg"] for pane in screen.table.panes],
    )
    flags = re.compile(' class="( ?inb-[a-z]+)*"| inb-[a-z]+')
    assert sorted(flags.sub("", each) for each in drawn) == sorted(fresh)


def test_a_close_up_enlarges_one_player_who_can_still_be_played(show):
    screen = show(table(farmers(), view="teacher"), 900, 600)
    before = screen.part("card:Agriculture").bounding_box()["width"]
    screen.root.get_by_label("Zoom").select_option("Ada")
    expect(screen.part("player:1")).to_be_hidden()
    assert screen.part("card:Agriculture").bounding_box()["width"] > 1.2 * before
    screen.click("card:Agriculture")


# Fitting.


@pytest.mark.parametrize("size", [(1280, 720), (900, 585)])
@pytest.mark.parametrize("name", ["board", "cards"])
def test_a_crowded_table_fits_a_projector(show, crowds, name, size):
    screen = show(table(crowds[name].copy(), view="teacher"), *size)
    mover = screen.part(f"player:{screen.table.game.to_move}")
    pieces = [screen.prompt, mover, screen.find(".inb-moves"), screen.find(".inb-steps")]
    for piece in [*pieces, screen.button("Undo"), screen.find(".inb-move, .inb-folder").last]:
        expect(piece).to_be_in_viewport(ratio=0.99)
    assert mover.evaluate(SMALLEST_TEXT) > 11.95
    screen.root.get_by_label("Zoom").select_option("Fit all")
    for pane in screen.find(".inb-group").all():
        expect(pane).to_be_in_viewport(ratio=0.99)


def test_a_tall_window_keeps_a_zone_in_one_row(show):
    screen = show(table(farmers(), view="teacher"), 950, 1200)
    stacks = screen.find('[data-run="zone"]').first.locator(".inb-pane").all()
    assert len(stacks) == 5
    assert len({stack.bounding_box()["y"] for stack in stacks}) == 1


def test_five_panels_keep_their_supply_and_tips(show, crowds):
    screen = show(table(crowds["board"].copy()))
    expect(screen.find(".inb-seats").get_by_text("Supply")).to_have_count(5)
    expect(screen.find('[data-group="key"]')).to_contain_text("workshop")
    screen.find('[data-target^="resource:coins"]').first.hover()
    expect(screen.find(".inb-tip")).to_contain_text(re.compile("coin", re.IGNORECASE))


@pytest.mark.parametrize("size", [(360, 760), *PHONES])
def test_a_phone_shows_both_answers_to_an_offer_of_power_whole(show, size):
    ada = {"landscape": "wasteland", "buildings": {"D3": "workshop"}}
    ben = {"landscape": "mountain", "buildings": {"C3": "school"}}
    game = AgeOfInnovation.from_position({"map": "large", "players": [ada, ben]}, seed=1)
    game.play("upgrade D3 to guild")
    answers = show(table(game), *size).find(".inb-answers button")
    expect(answers).to_have_count(2)
    fits = "e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight"
    assert [answer.evaluate(fits) for answer in answers.all()] == [True, True]


@pytest.mark.parametrize("size", PHONES)
@pytest.mark.parametrize("name", ["board", "cards", "walkthrough", "form"])
def test_a_phone_gets_legible_text_and_large_targets(show, crowds, tmp_path, name, size):
    if name == "walkthrough":
        export_html(played(Innovation(seed=1), 10), what := tmp_path / "page.html")
    else:
        what = play_page() if name == "form" else table(crowds[name].copy(), view="teacher")
    screen = show(what, *size)
    whole = screen.find(".inb-form") if name == "form" else screen.root
    assert whole.evaluate(SMALLEST_TEXT) > 11.95
    assert whole.evaluate(SMALL_CONTROLS) == []
    assert whole.evaluate("each => each.scrollWidth <= Math.min(each.clientWidth, innerWidth)")
    if name != "form":
        for piece in (screen.prompt, screen.find(".inb-steps")):
            expect(piece).to_be_in_viewport(ratio=0.99)
    if name == "board":
        field = screen.part("field:A1").bounding_box()
        assert min(field["width"], field["height"]) >= 40
