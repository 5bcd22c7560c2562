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


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("six", 6),
        ("Six.", 6),
        ("6 cards", 6),
        ("Ada draws six cards", 6),
        ("twenty-one points", 21),
        ("0,5", 0.5),
        ("none", 0),
        ("no cards", 0),
        ("No, she does not.", False),
        ("nobody", set()),
        ("Ben Cy", {"Ben", "Cy"}),
        ("['Tools', 'Writing']", {"Tools", "Writing"}),
        ("epochs 2 and three", {2, 3}),
        ("10 points, then 7", [10, 7]),
    ],
)
def test_numbers_and_lists_are_read_as_students_say_them(answer, expected):
    assert check.value(answer, expected)


@pytest.mark.parametrize(
    "answer", ["5 or 6", "not 6", "more than six", "six hundred", "1 6", "many"]
)
def test_an_unclear_number_is_not_guessed(answer):
    assert "one number" in check.value(answer, 6, "Count again.").message
    assert not check.value(answer, 16)


@pytest.mark.parametrize(
    "zone", ["Tools, Oars", "tools and oars", ["Tools, Oars"], {"Oars", "Tools"}]
)
def test_a_list_of_cards_may_be_one_text(zone):
    # Tools shows one castle, and Oars two.
    assert check.position({"players": [{"zone": zone}, {}]}, lambda g: g.icons(0)["castle"] == 3)


@pytest.mark.parametrize("zone", ["Tols", 5, ["Tools", "Tools"], {"red": ["Tools"]}])
def test_a_refused_position_names_the_player(zone):
    message = check.position({"players": [{"name": "Ada", "zone": zone}, {}]}, bool).message
    assert message.startswith("Ada's zone")
    assert "players[" not in message


def test_a_game_given_as_a_position_keeps_its_kind():
    assert check.position(AgeOfInnovation(seed=1), lambda game: game.title == "Age of Innovation")


@pytest.mark.parametrize("reply", [[], ["Feudalism"], ["Masonry"]])
def test_the_goal_must_hold_against_every_reply(reply):
    # Gunpowder scores Ben's pick, Masonry (1) or Feudalism (3), and then a 2.
    ada = {"name": "Ada", "zone": ["Gunpowder"], "influence": [3], "hand": ["Oars"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Masonry", "Feudalism"]}]})
    answer = ["activate Gunpowder", *reply, "play Oars"]
    assert check.moves(answer, game, lambda after: after.influence(0) >= 6)
    verdict = check.moves(answer, game, lambda after: after.influence(0) >= 8)
    assert not verdict
    assert "every reply" in verdict.message
    assert "Masonry" in repr(verdict.story)
