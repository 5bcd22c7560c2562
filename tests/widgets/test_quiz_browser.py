"""Quizzes as a student meets them: in a notebook, and as a file on a phone."""

import pytest
from lab import SMALL_CONTROLS, SMALLEST_TEXT, Tab, bare_page, expect

from innovation_nb import AgeOfInnovation, Innovation, Prediction, Puzzle, Quiz
from innovation_nb.widgets.quiz.live import widget_from_data

ADA = {"name": "Ada", "zone": ["Agriculture"], "influence": [3], "hand": ["Oars", "Paper"]}
POSITION = {"players": [ADA, {"name": "<b>Ben</b>", "zone": ["Masonry", "Writing"]}]}


def week():
    game = Innovation.from_position(POSITION)
    # Agriculture scores one epoch above what it recycles: 3 + 4 with Paper, 3 + 2 with Oars.
    puzzle = Puzzle(
        game,
        "Reach 7 Influence with one action.",
        lambda game: game.influence("Ada") >= 7,
        actions=1,
        hints="Recycle high.",
        explanation="Paper is of epoch 3.",
    )
    questions = [
        puzzle,
        Prediction(game, "How many leaves does Ada show?", 3),
        Prediction(game, "Which Active cards show no leaf?", {"Masonry", "Writing"}),
        Prediction(AgeOfInnovation(seed=1), "Point at D5.", "D5"),
    ]
    return Quiz(questions, title="Week <2>")


class Student:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".inb-quiz").last
        self.verdict = self.root.locator(".inb-verdict")

    def press(self, name):
        self.root.get_by_role("button", name=name).last.click()

    def pick(self, text):
        self.root.locator(f'.inb-moves [data-move="{text}"]').click()

    def is_told(self, text):
        expect(self.verdict).to_contain_text(text)


@pytest.fixture
def visit(browser):
    tabs = []

    def opened(address, width=1280, height=720):
        tabs.append(tab := Tab(browser, width, height, has_touch=width < 400))
        tab.page.goto(address)
        return Student(tab.page)

    yield opened
    for tab in tabs:
        tab.page.close()
    assert [problem for tab in tabs for problem in tab.problems] == []


def test_practice_on_a_phone_gives_feedback_and_outlasts_a_reload(visit, tmp_path):
    week().save(tmp_path / "week.html", practice=True)
    student = visit((tmp_path / "week.html").as_uri(), 390, 760)
    student.root.locator('[data-target="card:Agriculture"]').tap()
    student.root.locator('.inb-sheet [data-move="activate Agriculture"]').tap()
    student.pick("recycle Oars")
    student.is_told("Not yet.")
    expect(student.root.locator(".inb-log")).to_contain_text("from epoch 2")
    assert student.root.evaluate(SMALL_CONTROLS) == []
    assert student.root.evaluate(SMALLEST_TEXT) >= 11.9
    student.press("Try again")
    student.page.reload()
    student.press("Hint")
    student.is_told("Recycle high.")
    student.root.locator('.inb-moves [data-move="recycle Paper"]').dblclick()
    student.is_told("Right. Paper is of epoch 3.")
    student.press("Next")
    student.root.get_by_label("Your number").press_sequentially("4")
    student.press("Answer")
    student.is_told("Not yet. You said 4.")
    student.press("Solution")
    student.is_told("The solution: 3.")
    student.press("Next")
    student.pick("Writing")
    student.pick("Masonry")
    student.press("Answer with these 2")
    student.is_told("Right.")


def test_answers_go_from_the_page_to_the_marks(visit, tmp_path):
    week().save(tmp_path / "week.html")
    student = visit((tmp_path / "week.html").as_uri())
    student.root.locator('[data-target="card:Agriculture"]').dblclick()
    student.pick("recycle Paper")
    expect(student.verdict.locator("p")).to_have_text(
        "Your answer: activate Agriculture → recycle Paper"
    )
    student.press("That is all")
    student.root.get_by_label("Your number").fill("2")
    student.page.reload()
    student.press("Question 4")
    student.root.locator('[data-target="field:D5"]').click()
    student.press("Hand in")
    expect(student.root).to_contain_text("Not answered yet: 3.")
    student.root.get_by_label("Your name").press_sequentially("Zoë <i>")
    with student.page.expect_download() as saved:
        student.press("Save the answer file")
    saved.value.save_as(tmp_path / "answers" / saved.value.suggested_filename)
    for source in (tmp_path / "answers", student.root.get_by_label("Your code").input_value()):
        marks = week().mark(source)
        assert [record["right"] for record in marks.records] == [True, False, False, True]
        assert (marks.scores, marks.problems) == ({"Zoë <i>": 2}, [])


def test_without_storage_the_address_keeps_the_answers(visit, tmp_path):
    week().save(tmp_path / "week.html")
    student = visit("about:blank")
    student.page.add_init_script("Object.defineProperty(window, 'localStorage', {})")
    student.page.add_init_script("Storage.prototype.setItem = () => { throw Error('full') }")
    student.page.goto((tmp_path / "week.html").as_uri())
    student.pick("draw")
    student.page.reload()
    student.is_told("Your answer: draw")


def test_the_browser_remembers_a_quiz_of_the_site(visit):
    data = Quiz(week()[1:3]).to_data()
    with bare_page(widget := widget_from_data(data)) as address:
        student = visit(address)
        student.root.get_by_label("Your number").fill("3")
        student.press("Answer")
        student.is_told("Right.")
        widget.do_show(0, [], None)  # as after a reload, which starts Python afresh
        student.page.wait_for_timeout(100)
        student.page.reload()
        student.is_told("Right.")
        student.page.close()


def test_a_puzzle_is_clicked_in_jupyterlab(lab):
    output = lab.run(
        "from innovation_nb import Innovation, Puzzle\n"
        f"game = Innovation.from_position({POSITION})\n"
        "Puzzle(game, 'Reach 7.', lambda game: game.influence('Ada') >= 7, actions=1)"
    )
    student = Student(lab.page)
    output.locator('[data-target="card:Oars"]').click()
    student.is_told("Not yet.")
    student.press("Try again")
    output.locator('[data-target="card:Agriculture"].inb-clickable').click()
    expect(output.locator(".inb-question")).to_contain_text("ecycle")
    output.locator('[data-target="card:Paper"]').click()
    student.is_told("Right.")
