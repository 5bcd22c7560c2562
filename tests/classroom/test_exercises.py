from fractions import Fraction

import pytest

from innovation_nb import AgeOfInnovation, Innovation, check

ADA = {"name": "Ada", "zone": ["Agriculture"], "hand": ["Oars"]}
POSITION = {"players": [ADA, {"name": "Ben", "zone": ["Tools"]}]}


def has_scored(game):
    return game.influence("Ada") > 0


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (" 3 ", 3),
        ("3/4", 0.75),
        ("75%", Fraction(3, 4)),
        ("Yes", True),
        ("the wheel", Innovation.card("The Wheel")),
        (["Ben"], "Ben"),
        ("ben", {"Ben"}),
        ("Cy, Ada and Ben", {"Ada", "Ben", "Cy"}),
        ((1, "2"), [1, 2]),
        ({"ada": "2"}, {"Ada": 2}),
        (7, lambda: 7),
    ],
)
def test_a_value_is_read_as_people_type_it(answer, expected):
    assert check.value(answer, expected)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [(-3, 3), ("no", True), ([2, 1], [1, 2]), (["Ada"], {"Ada", "Ben"}), (None, 0), ({}, {"a": 1})],
)
def test_a_wrong_value_gets_the_hint(answer, expected):
    assert repr(check.value(answer, expected, "Count again.")) == "Not yet. Count again."


def test_a_tolerance_and_a_hint_that_reads_the_answer():
    assert check.value(0.52, 0.5, tolerance=0.03)
    verdict = check.value(0.6, 0.5, lambda answer: f"<{answer}>", tolerance=0.03)
    assert "&lt;0.6&gt;" in verdict._repr_html_()


@pytest.mark.parametrize("answer", [..., "...", ["draw", ...], {"Ada": ...}])
def test_a_blank_is_unanswered(answer):
    game = Innovation.from_position(POSITION)
    verdicts = check.value(answer, 1), check.moves(answer, game, bool), check.position(answer, bool)
    assert [verdict.status for verdict in verdicts] == ["unanswered"] * 3


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (["activate Agriculture", "recycle Oars"], "Right."),
        ("activate agriculture, then Oars", "Right."),
        ("activate Agriculture", "still waits"),
        ("draw", "Not yet. Score."),
        ("dominate 1", "5 Influence"),
        (["draw", "draw", "draw"], "too late"),
        (3, "A move is text"),
    ],
)
def test_moves_are_played_on_a_copy(answer, said):
    game = Innovation.from_position(POSITION)
    assert said in repr(check.moves(answer, game, has_scored, "Score."))
    assert not game.history.children()


def test_a_position_is_data_or_a_game():
    rich = {"players": [ADA | {"influence": [2]}, {}]}
    assert check.position(rich, has_scored)
    assert check.position(Innovation.from_position(rich), has_scored)
    assert not check.position(POSITION, has_scored)
    assert "Oars" in check.position({"players": [{"hand": ["Oar"]}, {}]}, bool).message
    assert check.position({"players": [{}, {}]}, lambda game: game.moves(), kind=AgeOfInnovation)


def test_a_goal_that_fails_does_not_raise():
    assert "ZeroDivisionError" in check.position(POSITION, lambda game: 1 / 0).message


def test_any_other_answer_goes_to_the_goal():
    assert check.that(max, lambda function: function(1, 2) == 2)
    assert check.that(min, lambda function: function(1, 2) == 2, "Higher.").message == "Higher."


@pytest.mark.parametrize(("answer", "truth"), [("<", ">"), ("←", "→"), ("राम", "रमा"), ("ดี", "ดู")])
def test_symbols_and_vowel_marks_count(answer, truth):
    assert not check.value(answer, truth)
    assert check.value(f" {truth} ", truth)


def test_a_printed_minus_sign_is_read():
    assert check.value("\N{MINUS SIGN}3", -3)
