"""What only real JupyterLab can show: its keys, its room, its wire and its kernel."""

import time

from lab import PATIENCE, SMALLEST_TEXT, expect

MOVES = "[str(move) for move in game.history]"


def test_playing_by_keyboard_alone(in_lab, lab):
    screen = in_lab("game = farmers(); table(game, view='teacher')")
    screen.root.focus()
    for key in ["d", "d", "Tab"]:
        lab.page.keyboard.press(key)
    for _ in range(4):  # round the pile, the Active card and the hand, in the layout's order
        if "Sailing" not in screen.find(".inb-tip").inner_text():
            lab.page.keyboard.press("ArrowRight")
    screen.key("Enter")
    lab.page.keyboard.press("/")
    lab.page.keyboard.type("draw")
    screen.key("Enter")
    assert lab.value(MOVES) == ["play Sailing", "draw"]
    screen.button("Undo").focus()
    screen.key("Enter")
    assert lab.value(MOVES) == ["play Sailing"]


def test_names_and_notes_are_shown_as_typed(in_lab):
    screen = in_lab(
        "game = played(Innovation(['<b>Ben</b>', '$x$ & $y$'], seed=1), 6)\n"
        "game.history.annotate('<img src=nowhere>'); table(game, view='teacher')"
    )
    for place in (".inb-canvas", ".inb-log", "[aria-label=View]", "[aria-label=Zoom]"):
        expect(screen.find(place)).to_contain_text("<b>Ben</b>")
        expect(screen.find(place)).to_contain_text("$x$ & $y$")
    expect(screen.find(".inb-note")).to_have_text("<img src=nowhere>")
    assert screen.find("img, mjx-container, b:text-is('Ben')").count() == 0


def test_no_hidden_card_crosses_the_wire_in_a_game_against_a_bot(in_lab, lab):
    in_lab("game = farmers(); table(game, seat=0)")
    lab.received.clear()
    screen = in_lab("table(game, seat=0, bots={1: lambda view, moves: moves[0]})")
    screen.click("card:Agriculture")
    expect(screen.prompt).to_contain_text("Ada:")
    traffic = b"".join(lab.received)
    assert lab.value(MOVES) == ["activate Agriculture", "recycle Oars"]
    assert b"Sailing" in traffic
    assert not any(card in traffic for card in (b"Oars", b"Writing", b"Calendar"))
    assert lab.value("len(game.history.watchers)") == 1  # the cleared table has let go


def test_five_players_fit_beside_the_file_browser_and_in_full_screen(in_lab, lab):
    screen = in_lab("game = played(AgeOfInnovation(5, seed=1), 260); table(game)")
    mover = screen.part(f"player:{lab.value('game.to_move')}")
    pieces = [screen.prompt, mover, screen.find(".inb-moves"), screen.find(".inb-steps")]
    lab.page.evaluate("jupyterapp.shell.activateById('filebrowser')")
    try:
        screen.root.evaluate("root => root.scrollIntoView()")
        for is_whole in (False, True):
            assert lab.page.evaluate("Boolean(document.fullscreenElement)") == is_whole
            for piece in [*pieces, screen.button("Undo"), screen.part("field:I1")]:
                expect(piece).to_be_in_viewport(ratio=0.99)
            screen.button("Full screen").click()
            lab.page.wait_for_function("was => !document.fullscreenElement == was", arg=is_whole)
    finally:
        lab.page.evaluate("jupyterapp.shell.collapseLeft()")


def test_a_phone_shows_all_of_a_players_panel_between_the_side_bars(in_lab, lab):
    size = lab.page.viewport_size
    lab.page.set_viewport_size({"width": 390, "height": 800})
    try:
        screen = in_lab("game = played(AgeOfInnovation(3, seed=1), 60); table(game)")
        expect(screen.find('[data-run="title"]')).to_have_count(3)
        room = screen.find(".inb-canvas").bounding_box()
        for name in ("resource:points.0", "resource:power.0", "track:transformation.0"):
            box = screen.part(name).bounding_box()
            assert box["x"] + box["width"] <= room["x"] + room["width"], name
        assert screen.root.evaluate(SMALLEST_TEXT) >= 12
        screen.part("field:I1").scroll_into_view_if_needed()
        expect(screen.find(".inb-drawing")).to_have_attribute("data-more", "↓ →")
    finally:
        lab.page.set_viewport_size(size)


def test_after_a_restart_the_table_says_so_and_its_notes_can_be_recovered(in_lab, lab):
    screen = in_lab("table(farmers(), view='teacher')")
    screen.tab("File")
    screen.button("Save").click()
    expect(screen.find(".inb-news")).to_contain_text("Saved")
    screen.tab("Notes")
    screen.root.get_by_label("A note on this step").fill("Worth keeping")
    deadline = time.monotonic() + PATIENCE
    while not any(
        "Worth keeping" in file.read_text() for file in lab.folder.glob(".ipynb_checkpoints/*.json")
    ):
        assert time.monotonic() < deadline
        lab.page.wait_for_timeout(100)
    lab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(screen.find(".inb-silence")).to_contain_text("Python is not answering")
    expect(screen.find(".inb-silence")).to_contain_text("Worth keeping")
    screen.tab("File")
    expect(screen.find(".inb-news")).to_be_hidden()

    screen = in_lab("from innovation_nb import Innovation, table; table(Innovation(seed=1))")
    screen.tab("File")
    with screen.moving_on():
        screen.find(":text('Recover an unsaved game') + .inb-chips button").first.click()
    expect(screen.find(".inb-note")).to_have_text("Worth keeping")
