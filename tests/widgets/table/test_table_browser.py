"""The table in real JupyterLab."""

import inspect
import re
from contextlib import contextmanager

import pytest
import tables
from lab import expect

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


@pytest.fixture
def show(lab):
    """Runs a cell that ends in a table."""
    lab.value(
        after=f"from innovation_nb import AgeOfInnovation, table\n{inspect.getsource(tables)}"
    )
    return lambda code: Screen(lab, lab.run(code))


class Screen:
    def __init__(self, lab, output):
        self.lab = lab
        self.root = output.locator(".inb-table")
        self.find = self.root.locator
        self.prompt, self.caption = self.find(".inb-prompt"), self.find(".inb-caption")

    @contextmanager
    def moving_on(self):
        stamp = self.root.get_attribute("data-stamp")
        yield
        expect(self.root).not_to_have_attribute("data-stamp", stamp)

    def part(self, target):
        return self.find(f'[data-target="{target}"]').last

    def click(self, target):
        with self.moving_on():
            self.part(target).click()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True).first

    def press(self, name):
        with self.moving_on():
            self.button(name).click()

    def key(self, key):
        with self.moving_on():
            self.lab.page.keyboard.press(key)

    def moves(self):
        return self.lab.value("[str(move) for move in game.history]")


def test_a_shared_dogma_with_a_choice_an_undo_and_a_variation(show):
    screen = show("game = farmers(); table(game)")
    screen.press("Show Ada's hand")
    screen.part("card:Agriculture").hover()
    expect(screen.find(".inb-tip")).to_contain_text("Ben shares (3 against 3).")
    screen.part("epoch:1").click()
    expect(screen.root.get_by_text("Ada cannot dominate epoch 1")).to_be_visible()
    screen.click("card:Agriculture")
    expect(screen.prompt).to_have_text("Ben: Choose a card to recycle, or pass.")
    screen.press("Show Ben's hand")
    screen.click("card:Oars")
    screen.press("Show Ada's hand")
    screen.press("Pass")
    expect(screen.find(".inb-log")).to_contain_text("Ada takes a free Draw")
    assert screen.moves() == ["activate Agriculture", "recycle Oars", "pass"]

    screen.press("Show all")
    screen.press("Undo")
    screen.click("card:Tools")
    assert screen.moves()[-1] == "recycle Tools"
    screen.root.get_by_role("tab", name="Variations").click()
    screen.root.get_by_label("A note on this move").fill("Scores a 2")
    with screen.moving_on():
        screen.root.get_by_role("button", name="Ada: pass").click()
    assert screen.moves()[-1] == "pass"
    other = screen.find(".inb-branch", has_text="Scores a 2")
    other.get_by_role("button", name="Delete").click()
    other.get_by_role("button", name="Delete 1 move?").click()
    expect(other).to_have_count(0)
    assert screen.lab.value("len(list(game.history.nodes()))") == 4


def test_the_time_travel_example_by_clicks(show):
    position = {"map": "large", "players": [RED, GRAY, {"landscape": "lake", "passed": True}]}
    screen = show(f"game = AgeOfInnovation.from_position({position}); table(game)")

    def player(seat):
        return screen.lab.value(f"game.position()['players'][{seat}]")

    def pick(target, text):
        screen.part(target).click()
        with screen.moving_on():
            screen.find(".inb-menu button", has_text=text).click()

    def let_gray_move():
        screen.press("End turn")
        pick("track:law", "for 1 step")
        screen.press("End turn")

    screen.part("field:D6").click()
    expect(screen.root.get_by_role("alert").last).to_contain_text("would take shipping 3")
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
    red = player(0)
    assert (red["buildings"]["D5"], red["time_travel"], red["scholars"]) == ("workshop", [], 1)
    assert player(1)["power"] == [4, 8, 0]


def test_a_splay_changes_the_counts(show):
    """Splayed left, Mysticism bares the castle in its bottom right slot."""
    ada = {"zone": ["Philosophy", "Mysticism"]}
    screen = show(f"table(Innovation.from_position({{'players': [{ada}, {{}}]}}), view='teacher')")
    expect(screen.part("icon:0.castle")).to_have_text("0")
    screen.click("card:Philosophy")
    screen.click("stack:0.purple")
    expect(screen.part("icon:0.castle")).to_have_text("1")


def test_walking_through_by_keys_slider_and_log(show):
    screen = show("game = farmers(); table(game, view='teacher')")
    screen.lab.value(
        after="for m in ['activate Agriculture', 'pass', 'pass', 'draw']: game.play(m)"
    )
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


def test_playing_by_keyboard_alone(show):
    screen = show("game = farmers(); table(game, view='teacher')")
    screen.root.focus()
    for key in ["d", "d", "Tab", "ArrowLeft"]:  # from the first thing to click, round to the last
        screen.lab.page.keyboard.press(key)
    screen.key("Enter")
    screen.lab.page.keyboard.press("/")
    screen.lab.page.keyboard.type("dra")
    screen.key("Enter")
    assert screen.moves() == ["play Tools", "draw"]
    screen.button("Undo").focus()
    screen.key("Enter")
    assert screen.moves() == ["play Tools"]


@pytest.mark.parametrize("game", ["Innovation(3, seed=1)", "AgeOfInnovation(3, seed=1)"])
def test_a_drawing_patched_step_by_step_equals_a_fresh_one(show, game):
    screen = show(f"shown = table(played({game}, 80), view='teacher'); shown")
    screen.lab.page.mouse.move(0, 0)
    screen.root.focus()
    for key in ["Home", "ArrowRight", "End", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowDown"]:
        screen.lab.page.keyboard.press(key)
    expect(screen.button("Event")).to_have_attribute("aria-pressed", "true")
    screen.key("ArrowLeft")
    live, fresh = screen.find(".inb-canvas").evaluate(
        """(canvas, innerHTML) => {
            const live = canvas.cloneNode(true);
            for (const each of live.querySelectorAll(".region")) each.removeAttribute("transform");
            const fresh = Object.assign(canvas.cloneNode(), { innerHTML });
            return [live, fresh].map((each) => each.firstChild.innerHTML);
        }""",
        screen.lab.value("shown.svg"),
    )
    assert re.sub(' class="(inb-clickable)?"| inb-clickable', "", live) == fresh


def test_names_and_notes_are_shown_as_typed(show):
    screen = show(
        "game = played(Innovation(['<b>Ben</b>', '$x$ & $y$'], seed=1), 6)\n"
        "game.history.annotate('<img src=nowhere>'); table(game, view='teacher')"
    )
    for place in (".inb-canvas", ".inb-log", "[aria-label=View]", "[aria-label=Zoom]"):
        expect(screen.find(place)).to_contain_text("<b>Ben</b>")
        expect(screen.find(place)).to_contain_text("$x$ & $y$")
    expect(screen.find(".inb-note")).to_have_text("<img src=nowhere>")
    assert screen.find("img, mjx-container, b:text-is('Ben')").count() == 0


def test_no_hidden_card_crosses_the_wire_in_a_game_against_a_bot(show):
    show("game = farmers(); table(game, seat=0)").lab.received.clear()
    screen = show("table(game, seat=0, bots={1: lambda view, moves: moves[0]})")
    screen.click("card:Agriculture")
    expect(screen.prompt).to_contain_text("Ada:")
    traffic = b"".join(screen.lab.received)
    assert screen.moves() == ["activate Agriculture", "recycle Oars"]
    assert b"Sailing" in traffic
    assert not any(card in traffic for card in (b"Oars", b"Writing", b"Calendar"))
    assert screen.lab.value("len(game.history.watchers)") == 1  # the cleared table has let go


# The sizes in pixels, smallest first, of the text that the zoom shows.
TEXT_SIZES = """(canvas) => [...canvas.querySelectorAll("g:not(defs *, [visibility] *) > text")]
    .map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().d)
    .sort((one, other) => one - other)"""
CROWDS = ["played(AgeOfInnovation(5, seed=1), 300)", "played(Innovation(4, seed=1), 150)"]


@pytest.fixture
def window(lab):
    yield lambda width: lab.page.set_viewport_size({"width": width, "height": 720})
    lab.page.set_viewport_size({"width": 1280, "height": 720})


@pytest.mark.parametrize("game", CROWDS)
@pytest.mark.parametrize("width", [1280, 1080])  # the second leaves a column of 900 px
def test_a_crowded_table_is_legible_and_fits_a_projector(show, window, game, width):
    window(width)
    screen = show(f"table({game}, view='teacher')")
    screen.root.evaluate("root => root.scrollIntoView()")
    for piece in (".inb-headline", ".inb-canvas", ".inb-caption", ".inb-steps"):
        expect(screen.find(piece)).to_be_in_viewport(ratio=1)
    sizes = screen.find(".inb-canvas").evaluate(TEXT_SIZES)
    assert sizes[len(sizes) // 10] >= 11
    assert sizes[len(sizes) // 2] >= 12
    assert screen.caption.evaluate("box => box.scrollHeight <= box.clientHeight")
    screen.root.get_by_label("Zoom").select_option("Fit all")
    expect(screen.find(".inb-canvas > svg")).to_be_in_viewport(ratio=1)


def test_a_drawing_that_scrolls_shows_whoever_must_move(show):
    tall = {"zone": ["Oars", "Archery", "Metalworking"], "splay": {"red": "up"}}
    players = [tall, {}, {}, {"zone": ["Writing", "Sailing"]}]
    position = {"players": players, "to_move": 3}
    screen = show(f"table(Innovation.from_position({position}), view='teacher')")
    screen.root.evaluate("root => root.scrollIntoView()")
    expect(screen.part("card:Writing")).to_be_in_viewport(ratio=1)
    expect(screen.part("deck:1")).not_to_be_in_viewport()


def test_a_close_up_enlarges_one_player_who_can_still_be_played(show):
    screen = show("game = farmers(); table(game, view='teacher')")
    card = screen.part("card:Agriculture")
    before = card.bounding_box()["width"]
    screen.root.get_by_role("button", name="Lists beside").click()
    screen.root.get_by_label("Zoom").select_option("Ada")
    expect(screen.part("player:1")).to_be_hidden()
    assert card.bounding_box()["width"] > 1.2 * before
    screen.click("card:Agriculture")
    screen.root.get_by_label("Zoom").select_option("Follow")
    screen.click("card:Oars")
    assert screen.moves() == ["activate Agriculture", "recycle Oars"]
