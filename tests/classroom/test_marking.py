import csv
import gzip
import io
import json
import random
import re
import textwrap
import tracemalloc
import zipfile
import zlib
from base64 import b32encode, b64decode
from datetime import datetime
from email.message import EmailMessage

import pytest
from interrupting import interrupted_at
from pypdf import PdfReader

from innovation_nb import BadFile, Innovation, Prediction, Puzzle, Quiz, handout

RIGHT = [["activate Agriculture", "recycle Paper"], ["3"]]
WRONG = [["activate Agriculture", "recycle Oars"], []]
NOON = datetime(2030, 1, 31, 12).timestamp()


def week(points=4, leaves=3, hidden="Sailing", on_top="Anatomy", title="Week 2"):
    ada = {"name": "Ada", "zone": ["Agriculture"], "hand": ["Oars", "Paper"]}
    position = {"players": [ada, {"zone": ["Tools"], "hand": [hidden]}]}
    game = Innovation.from_position(position | {"decks": {"4": [on_top], "1": ["Pottery"]}})
    puzzle = Puzzle(
        game, "Score.", lambda g: g.influence(0) >= points, actions=1, explanation="One higher."
    )
    return Quiz([puzzle, Prediction(game, "Leaves?", leaves, hints="Count them.")], title)


QUIZ = week()


def packed(content):
    digits = b32encode(zlib.compress(content)).decode().rstrip("=")
    crockford = str.maketrans(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    )
    return "-".join(["INNOQUIZ", *textwrap.wrap(digits.translate(crockford), 8), "STOP"])


def code(name="Zoë", answers=RIGHT, time=NOON, quiz=QUIZ):
    return packed(json.dumps([quiz.code, quiz.title, name, time, answers]).encode())


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()


def mailed(encoding, attached=False):
    mail = EmailMessage()
    mail.set_content("Here is my quiz, é." if attached else f"Voilà: {code()}", cte=encoding)
    if attached:
        mail.add_attachment(code().encode(), "application", "octet-stream", filename="a.txt")
    return mail.as_bytes()


def page(quiz, folder):
    quiz.save(folder / "quiz.html")
    return (folder / "quiz.html").read_text(encoding="utf-8")


def test_the_page_for_marking_is_the_same_whatever_the_key_and_the_hidden_cards(tmp_path):
    html = page(QUIZ, tmp_path)
    assert html == page(week(2, 5, "Masonry", "Gunpowder"), tmp_path)
    data = gzip.decompress(b64decode(re.search(r'octet-stream">([^<]*)', html)[1])).decode()
    assert "Agriculture" in data
    for secret in ["Sailing", "Anatomy", "Pottery", "One higher", "Count them", "solution"]:
        assert secret not in data


def test_no_later_move_names_a_card_that_is_yet_to_be_drawn():
    puzzle = Puzzle(QUIZ[0].game, "Score.", lambda game: game.influence(0) >= 4)
    named = {offer.target for offer in puzzle.later_offers() if offer.target.startswith("card")}
    assert named == {"card:Agriculture", "card:Oars", "card:Paper"}


def test_a_class_with_every_kind_of_trouble(tmp_path):
    files = {
        "ann.txt": code("Ann"),
        "ann (1).txt": code(" ann ", WRONG, NOON - 60),
        "ann late.txt": code("Ann", WRONG, NOON + 86400),
        "bo.txt": code("Bo", WRONG),
        "cy.txt": code("Cy", RIGHT, NOON + 86400),
        "cut.txt": code("Di")[:60],
        "empty.txt": "",
        "week 3.txt": code("Ed", quiz=week(title="Week 3")),
        "essay.txt": "My quiz went well.",
        ".DS_Store": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    QUIZ.save(tmp_path / "quiz.html")
    marks = week().mark(tmp_path, due="2030-01-31")
    assert marks.scores == {"Ann": 2, "Bo": 0, "Cy": 2}
    assert {(each.file, each.kind) for each in marks.problems} == {
        *[("ann (1).txt", "double"), ("ann late.txt", "double")],
        *[("ann late.txt", "late"), ("cy.txt", "late")],
        *[("cut.txt", "damaged"), ("empty.txt", "damaged")],
        *[("week 3.txt", "foreign"), ("essay.txt", "foreign"), ("quiz.html", "foreign")],
    }
    assert all(each.file in repr(marks) for each in marks.problems)
    frame = marks.frame.set_index(["student", "question"])
    assert frame.right.tolist() == [True, True, False, False, True, True]
    assert frame.late.tolist() == [False] * 4 + [True] * 2
    assert "recycle Oars" in frame.why["Bo", 1]
    assert [list(bar.x) for bar in marks.chart().data] == [[1, 0], [0, 1], [2, 2]]


WRAPPED = textwrap.wrap(code(), 30, break_on_hyphens=False)
RUNS = "".join(f'<w:r><w:t xml:space="preserve">{line}</w:t></w:r>' for line in WRAPPED)
AS_SENT = {
    "lower case": code().lower().encode(),
    "quoted": ("On Monday Zoë <z@example.org> wrote:\r\n> " + "\r\n> ".join(WRAPPED)).encode(),
    "utf-16": code().encode("utf-16"),
    "typographic": f"\u201c{code()}\u201d".replace("-", "\u2013\u200b\xa0").encode("utf-8-sig"),
    "html": ("<p>" + "<br>&gt;&nbsp;".join(WRAPPED) + "</p>").encode(),
    "rtf": (r"{\rtf1\ansi " + "\\par\n".join(WRAPPED) + "}").encode(),
    "json": json.dumps({"answer": "\r\n".join(WRAPPED)}).encode(),
    "form": f'Time;Code\n12:00;"{code()}"\n'.encode(),
    "quoted-printable": mailed("quoted-printable"),
    "base64": mailed("base64"),
    "attached": mailed("8bit", attached=True),
    "docx": zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": RUNS}),
    "zip": zipped({"Zoë_1/a.txt": code(), "__MACOSX/._a.txt": "x"}),
}


@pytest.mark.parametrize("form", AS_SENT)
def test_a_code_is_read_however_it_was_sent(form, tmp_path):
    (tmp_path / "file").write_bytes(AS_SENT[form])
    marks = QUIZ.mark(tmp_path)
    assert (marks.scores, marks.problems) == ({"Zoë": 2}, [])


def test_pasted_codes(tmp_path):
    marks = QUIZ.mark([f"{code('Ann')}\n{code('Bo')[:70]}\n{code('Cy')}", tmp_path / "gone", ""])
    assert marks.scores == {"Ann": 2, "Cy": 2}
    assert [each.kind for each in marks.problems] == ["damaged"] * 3
    with pytest.raises(ValueError, match="no folder"):
        QUIZ.mark("answres/")


def test_names_stay_text(tmp_path):
    names = ["=1+1", "007", "@a;=b", "<b>$x$</b>", "Борис", "May 1"]
    marks = QUIZ.mark([code(name, [["<img src=x>"], ["3"]]) for name in names])
    assert set(marks.frame.student) == set(names)
    assert "<b>$" not in marks._repr_html_()
    assert "<img" not in marks.chart().layout.annotations[0].text
    marks.save(tmp_path / "marks.csv")
    rows = list(csv.reader(io.StringIO((tmp_path / "marks.csv").read_text("utf-8-sig"))))
    expected = {"'=1+1", "'007", "'@a;=b", "<b>$x$</b>", "Борис", "'May 1"}
    assert {row[0] for row in rows[1:]} == expected


def test_no_change_to_a_file_raises_or_changes_a_mark(tmp_path):
    chance = random.Random(1)
    for number in range(300):
        content = bytearray(chance.choice(list(AS_SENT.values())))
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(content))
            content[at : at + chance.choice([0, 1, 1, 40])] = chance.choice([b"A", b"<", b"\xff"])
        (tmp_path / str(number)).write_bytes(content)
    marks = QUIZ.mark(tmp_path)
    named = {each.file.split("/")[0] for each in marks.problems}
    assert len(named | {marks.records[0]["file"].split("/")[0]}) == 300
    assert marks.scores == {"Zoë": 2}
    assert all("2 right" in each.why for each in marks.problems if each.kind == "double")


@pytest.mark.parametrize("odd", [None, 7, 1e400, "x", [], [[1]], {"a": 1}, [[["a"]], []], "\ud800"])
def test_a_code_with_odd_contents_is_listed_or_marked(odd):
    for place in range(5):
        data = [QUIZ.code, QUIZ.title, "Ann", NOON, RIGHT]
        data[place] = odd
        marks = QUIZ.mark([packed(json.dumps(data).encode()), code()])
        assert len(marks.scores) + len(marks.problems) == 2
        assert "Zoë" in repr(marks).encode().decode()


def test_bombs_are_refused_in_little_memory(tmp_path):
    (tmp_path / "code").write_text(packed(b"[" * 5_000_000))
    (tmp_path / "zip").write_bytes(zipped({str(n): bytes(21_000_000) for n in range(3)}))
    tracemalloc.start()
    marks = QUIZ.mark(tmp_path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (len(marks.problems), len(marks.frame)) == (4, 0)
    assert peak < 100_000_000


def test_a_reopened_quiz_marks_the_same(tmp_path):
    ada = {"zone": ["Masonry"], "hand": ["Oars", "Archery", "Tools", "The Wheel"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Writing"]}]})
    quiz = Quiz([Puzzle(game, "Claim a Domain.", "domain"), QUIZ[1]], due="2030-01-31 11:00")
    quiz.save(tmp_path / "quiz.json")
    marks = Quiz.load(tmp_path / "quiz.json").mark(code(answers=[quiz[0].answer, ["3"]], quiz=quiz))
    assert (marks.scores, marks.problems[0].kind) == ({"Zoë": 2}, "late")
    with pytest.raises(ValueError, match="is a function"):
        QUIZ.save(tmp_path / "quiz.json")
    page(quiz, tmp_path)
    with pytest.raises(BadFile, match="holds no key"):
        Quiz.load(tmp_path / "quiz.html")


def test_a_handout_keeps_its_key_apart(tmp_path):
    questions, key = (
        "".join("".join(each.extract_text() for each in PdfReader(path).pages).split())
        for path in handout(QUIZ, tmp_path / "week.pdf")
    )
    assert "Youmayrecycleahandcard" in questions
    assert "recyclePaper" in key
    assert not re.search("recyclePaper|Sailing|Onehigher", questions)


@pytest.mark.parametrize("part", [b"--a\n\n", b"Content-Type: message/rfc822\n\n"])
def test_a_mail_of_countless_parts_is_not_parsed(part, tmp_path):
    head = b"Content-Transfer-Encoding: 7bit\nContent-Type: multipart/mixed; boundary=a\n\n"
    (tmp_path / "mail.eml").write_bytes(head + part * 50_001)
    (problem,) = QUIZ.mark(tmp_path).problems
    assert "more than 50,000 files or parts" in problem.why


def test_interrupted_marks_say_how_many_and_leave_the_earlier_file(tmp_path):
    everyone = "\n".join(code(name) for name in ("Ann", "Bo", "Cy"))
    QUIZ.mark(everyone).save(path := tmp_path / "marks.csv")
    with interrupted_at(2):
        marks = QUIZ.mark(everyone)
    assert (marks.scores, marks.interrupted) == ({"Ann": 2, "Bo": 2}, True)
    with pytest.warns(UserWarning, match=r"after 2 of 3 students.*marks-part\.csv"):
        marks.save(path)
    lines = [len(each.read_bytes().splitlines()) for each in (path, tmp_path / "marks-part.csv")]
    assert lines == [4, 3]


@pytest.mark.parametrize("entry", ["turns", "limit", "actions"])
@pytest.mark.parametrize("bad", [0, "two", 1.5, [1], 10**12])
def test_a_saved_puzzle_with_bad_bounds_is_refused_at_once(tmp_path, entry, bad):
    data = Quiz(Puzzle.proved_later(QUIZ[0].game, "Win.", goal=None)).to_data()
    data["questions"][0][entry] = bad
    (path := tmp_path / "quiz.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match=f"damaged after 0 questions. {entry} must"):
        Quiz.load(path)
