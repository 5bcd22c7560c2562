import sys

import pytest
from interrupting import interrupted_at
from pypdf import PdfReader

from innovation_nb import AgeOfInnovation, Innovation, handout
from innovation_nb.board_game import TILES


def archery():
    ada = {"name": "Zoë", "zone": ["Archery"], "hand": ["Sailing"]}
    ben = {"name": "Борис", "zone": ["Pottery"], "hand": ["Calendar", "Currency"]}
    return Innovation.from_position({"players": [ada, ben], "decks": {"1": ["Tools"]}})


def lesson():
    game = archery()
    game.history.annotate("Which card will <b>Борис</b> lose?")
    game.play_all("activate Archery", "give Calendar")
    return game


def pages(path):
    """Each page's text, without the spaces, which depend on how the lines break."""
    return ["".join(page.extract_text().split()) for page in PdfReader(path).pages]


def packed(text):
    return "".join(text.split())


class Quiz:
    title = "Week 2"

    def pages(self):
        return [[f"# Question {n}", archery().view(0).picture(), "___"] for n in (1, 2)]

    def key_pages(self):
        return [["1. activate Archery"], ["2. The answer is seven."]]


def test_a_walkthrough_has_a_page_for_each_move_and_keeps_the_future_back(tmp_path):
    assert handout(lesson(), tmp_path / "a.pdf") == [tmp_path / "a.pdf"]
    start, activation, gift = pages(tmp_path / "a.pdf")
    assert packed("Which card will <b>Борис</b> lose?") in start
    assert "activates" not in start
    assert packed("Zoë activates Archery") in activation
    assert "transfers" not in activation
    assert packed("Борис transfers Calendar") in gift


def test_the_size_of_a_step(tmp_path):
    game = lesson()
    events = game.history.events()
    for step, count in {"event": 1 + len(events), "action": 2, "turn": 2}.items():
        handout(game, tmp_path / "a.pdf", step=step)
        assert len(pages(tmp_path / "a.pdf")) == count
    game.history.annotate("Count the castles.", events[1])
    handout(game, tmp_path / "a.pdf", step="action")
    noted = [packed("Count the castles.") in page for page in pages(tmp_path / "a.pdf")]
    assert noted == [False, True, False]


@pytest.mark.parametrize(
    ("seat", "secrets"),
    [("Zoë", ["Currency", "Tools"]), ("audience", ["Currency", "Tools", "Calendar", "Sailing"])],
)
def test_a_seats_walkthrough_names_no_card_that_it_never_saw(seat, secrets, tmp_path):
    game = lesson()
    game.history.mark(["card:Currency"])
    handout(game, tmp_path / "a.pdf", seat=seat, step="event")
    text = "".join(pages(tmp_path / "a.pdf"))
    assert "Archery" in text
    assert [name for name in secrets if name in text] == []


def test_a_long_note_runs_on_to_further_slides(tmp_path):
    game = archery()
    game.history.annotate(" ".join(f"word{n}" for n in range(300)))
    handout(game, tmp_path / "a.pdf")
    found = pages(tmp_path / "a.pdf")
    assert len(found) > 1
    assert "word299" in found[-1]


def test_a_quiz_has_its_card_texts_and_a_separate_key(tmp_path):
    questions, key = handout(Quiz(), tmp_path / "week.pdf", paper="Letter")
    assert key == tmp_path / "week-key.pdf"
    first, second = pages(questions)
    assert "Question2" in second
    for name in ("Archery", "Sailing", "Pottery"):
        assert packed(Innovation.card(name).dogmas["first"][0].text) in first
    assert not any(secret in first + second for secret in ("Calendar", "Currency", "seven"))
    assert packed("The answer is seven.") in pages(key)[0]
    assert list(PdfReader(questions).pages[0].mediabox) == [0, 0, 612, 792]


def test_a_list_takes_text_and_all_that_draws_itself(tmp_path):
    game = lesson()
    items = ["# Élan", "a & b", game.zone(0), Innovation.card("Oars"), TILES["power_coins"]]
    items += [game.history.events(), AgeOfInnovation(2, seed=1), "The end."]
    handout(items, tmp_path / "a.pdf", title="Lesson 1")
    text = "".join(pages(tmp_path / "a.pdf"))
    expected = ["Lesson1", "Élan", "a&b", "Oars", packed(TILES["power_coins"].text), "transfers"]
    assert [each for each in [*expected, "Inventions", "Theend."] if each not in text] == []


def test_an_interrupt_keeps_the_pages_made_and_the_earlier_file(tmp_path):
    [path] = handout(lesson(), tmp_path / "a.pdf")
    with interrupted_at(2), pytest.warns(UserWarning, match=r"2 of 3 pages.*a-part\.pdf"):
        assert handout(lesson(), path) == [tmp_path / "a-part.pdf"]
    *drawn, last = pages(tmp_path / "a-part.pdf")
    assert (drawn, len(pages(path))) == (pages(path)[:2], 3)
    assert packed("ends after 2 of 3 pages") in last


def test_pages_made_by_workers_keep_their_order_and_can_be_interrupted(tmp_path, monkeypatch):
    [alone] = handout(lesson(), tmp_path / "alone.pdf")
    monkeypatch.setattr(sys.modules[handout.__module__], "_WORTH_WORKERS", 0)
    [shared] = handout(lesson(), tmp_path / "a.pdf")
    assert pages(shared) == pages(alone)
    with interrupted_at(2), pytest.warns(UserWarning, match="2 of 3 pages"):
        [part] = handout(lesson(), shared)
    assert pages(part)[:2] == pages(alone)[:2]


def test_the_part_of_a_key_is_named_so_that_a_site_leaves_it_out(tmp_path):
    with interrupted_at(3, "Drawing"), pytest.warns(UserWarning, match="3 of 3 pages"):
        written = handout(Quiz(), tmp_path / "a.pdf")
    assert [path.name for path in written] == ["a-part.pdf", "a-part-key.pdf"]


@pytest.mark.parametrize(
    ("source", "name", "options", "message"),
    [
        (["a"], "a.html", {}, r"must end in \.pdf"),
        ([], "a.pdf", {}, "from 1 to 2,000"),
        (["a", 7], "a.pdf", {}, "Item 2 of the handout must be text"),
        (Innovation, "a.pdf", {}, "must be text, a picture"),
        (["a"], "a.pdf", {"seat": 0}, r"game\.view\(seat\)"),
        (archery(), "a.pdf", {"step": "round"}, "size of step"),
    ],
)
def test_bad_input_writes_nothing(source, name, options, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        handout(source, tmp_path / name, **options)
    assert list(tmp_path.iterdir()) == []


def test_a_slide_shows_a_cards_text_once_and_no_domains(tmp_path):
    [path] = handout(lesson(), tmp_path / "a.pdf")
    text = packed("Archery red · epoch 1")  # the head of its close-up
    start, _, end = pages(path)
    assert (start.count(text), end.count(text)) == (1, 1)
    assert not [d for d in archery().state.rules.domains if packed(d.text)[:25] in start + end]
