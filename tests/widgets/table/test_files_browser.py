"""Saving, opening and seats, in a browser."""

import pytest
from lab import expect
from tables import farmers, played

from innovation_nb import Innovation, load, table
from innovation_nb.widgets.table import thinking


def file_action(screen, label, name):
    screen.root.get_by_label("File name").fill(name)
    screen.button(label).click()


def test_an_opened_game_has_its_own_seats_and_nobody_moves_unasked(show):
    people = farmers()
    people.play("activate Agriculture")
    people.save("people.json")
    screen = show(table(farmers(), bots={"Ben": "greedy"}))
    screen.tab("File")
    file_action(screen, "Save", "bot")
    with screen.moving_on():
        file_action(screen, "Open", "people")
    screen.table.wait()
    expect(screen.button("Show Ben's hand")).to_be_visible()
    assert screen.moves() == ["activate Agriculture"]
    with screen.moving_on():
        file_action(screen, "Open", "bot")
    screen.tab("Seats")
    expect(screen.root.get_by_label("Who plays Ben")).to_have_value('"greedy"')
    assert table(load("bot.json")).frame["seats"] == ["", "greedy"]


def test_a_bot_takes_over_a_seat_in_mid_game(show):
    game = farmers()
    game.play("activate Agriculture")
    screen = show(table(game))
    screen.tab("Seats")
    screen.root.get_by_label("Who plays Ben").select_option("Random bot")
    expect(screen.prompt).to_contain_text("Ada:")
    expect(screen.part("card:Sailing")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "news"),
    [("taken", "taken.json already exists."), ("nowhere/game", "No such file or directory.")],
)
def test_what_save_says_stays_while_bots_move(show, monkeypatch, tmp_path, name, news):
    monkeypatch.setattr(thinking, "PACE", 0.2)
    (tmp_path / "taken.json").write_text("someone's work")
    screen = show(table(Innovation(4, seed=1), bots=dict.fromkeys(range(4), "random")))
    screen.tab("File")
    file_action(screen, "Save", name)
    expect(screen.find(".inb-news")).to_contain_text(news)
    for _ in range(2):
        with screen.moving_on():
            pass
    assert news in screen.find(".inb-news").inner_text()
    assert "Errno" not in screen.root.inner_text()
    if name == "taken":
        screen.button("Replace it").click(delay=450)  # a press that outlasts a move
        expect(screen.find(".inb-news")).to_contain_text("changed since it was last saved")


def test_a_game_is_downloaded_and_uploaded(show, tmp_path):
    screen = show(table(played(farmers(), 5), bots={1: "greedy"}))
    screen.table.wait()
    screen.tab("File")
    with screen.page.expect_download() as download:
        file_action(screen, "Download", "ours")
    assert download.value.suggested_filename == "ours.json"
    other = show(table(Innovation(seed=1)))
    other.tab("File")
    picker = other.root.get_by_label("Saved game")
    picker.set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": b"{"})
    expect(other.find(".inb-news")).to_contain_text("Cannot open x.json: it is cut off")
    with other.moving_on():
        picker.set_input_files(download.value.path())
    assert (other.moves(), other.table.frame["seats"]) == (screen.moves(), ["", "greedy"])


def test_a_fixed_view_is_not_handed_the_whole_game():
    shown = table(farmers(), seat=0)
    shown.receive({"do": "download", "name": "game", "screen": "mine"})
    assert (shown.download, shown.files["mayDownload"]) == ({}, False)


def test_a_table_whose_server_has_stopped_says_so_until_it_answers(show, monkeypatch):
    screen = show(table(farmers(), view="teacher"))
    with monkeypatch.context() as stopped:
        stopped.setattr(screen.table, "receive", lambda message: None)
        expect(screen.find(".inb-silence")).to_contain_text("Python is not answering")
    expect(screen.find(".inb-silence")).to_be_hidden()


def test_a_question_stays_open_while_bots_move(show, monkeypatch):
    monkeypatch.setattr(thinking, "PACE", 0.2)
    screen = show(table(Innovation(4, seed=1), bots=dict.fromkeys(range(4), "random")))
    screen.button("Show all").click()
    for _ in range(2):
        with screen.moving_on():
            pass
    screen.button("Show every hand").click()
    expect(screen.button("Show all")).to_have_attribute("aria-pressed", "true")
