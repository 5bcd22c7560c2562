import json
import subprocess
import sys

import pytest

from innovation_nb import AgeOfInnovation, Innovation, Prediction, Puzzle, Quiz, puzzles
from innovation_nb.classroom.quizzes import making


def gunpowder(**more):
    """Ben gives Masonry (1) or Feudalism (3), and Ada scores a 2. Agriculture scores one higher."""
    ada = {"name": "Ada", "zone": ["Gunpowder", "Agriculture"], "hand": ["Oars", "Paper"]}
    ben = {"name": "Ben", "zone": ["Masonry", "Feudalism"], "hand": ["Sailing"]}
    return Innovation.from_position({"players": [ada, ben], **more})


def reach(points):
    return lambda game: game.influence("Ada") >= points


def test_a_wrong_try_is_shown_the_reply_that_refutes_it():
    puzzle = Puzzle(gunpowder(), "Score 4.", reach(4), actions=1, explanation="3 + 1.")
    verdict = puzzle.check("activate Gunpowder")
    assert verdict.status == "wrong"
    assert "Ben put up the best defence" in verdict.message
    assert "Masonry" in repr(verdict.story)
    assert puzzle.check("activate Agriculture").status == "unanswered"
    assert puzzle.check("activate Agriculture", "Oars").status == "wrong"
    assert puzzle.check("activate agriculture, then Paper").message == "3 + 1."
    assert "5 Influence" in puzzle.check("dominate 1").message


def test_the_engine_defends_between_the_solvers_moves():
    puzzle = Puzzle(gunpowder(), "Score 7.", reach(7))
    assert puzzle.check("activate Gunpowder", "activate Agriculture", "Paper")
    assert puzzle.check("activate Gunpowder", "activate Gunpowder")  # 1 + 2 + 3 + 2
    assert not puzzle.check("activate Gunpowder", "activate Agriculture", "Oars")


def test_a_goal_may_take_several_turns():
    ada = {"name": "Ada", "zone": ["Sailing"], "hand": ["Oars", "Writing", "Code of Laws"]}
    game = Innovation.from_position({"players": [ada, {"zone": ["Agriculture"]}]})

    def has_four_colors(game):
        return game.state.players[0].color_count >= 4

    with pytest.raises(ValueError, match="no solution"):
        Puzzle(game, "Four colors.", has_four_colors)
    puzzle = Puzzle(game, "Four colors.", has_four_colors, turns=2)
    assert puzzle.check("play Oars", "play Writing", "play Code of Laws")
    assert puzzle.marked(("play Oars", "play Writing", "play Code of Laws"))[0]


def test_luck_is_no_solution():
    game = gunpowder(decks={"4": ["Anatomy"]})
    with pytest.raises(ValueError, match="however the unseen cards lie"):
        Puzzle(game, "Draw it.", lambda g: "Anatomy" in g.position()["players"][0]["hand"])


def test_an_exercise_keeps_its_own_position_without_notes():
    game = gunpowder()
    game.history.annotate("Recycle Paper!")
    puzzle = Puzzle(game, "Score 4.", reach(4))
    game.play("draw")
    puzzle.game.play("draw")
    assert puzzle.game.position() == gunpowder().position()
    assert not puzzle.game.history.note()


def test_a_puzzle_may_begin_in_mid_action():
    game = gunpowder()
    game.play("activate Agriculture")
    puzzle = Puzzle(game, "Score 4.", reach(4), actions=1)
    assert puzzle.answer == ["recycle Paper"]
    assert "from epoch 2" in repr(puzzle.check("Oars").story)


@pytest.mark.parametrize(
    ("plan", "is_right"),
    [
        (["activate Gunpowder", "activate Agriculture", "recycle Paper"], True),
        (["activate Agriculture", "recycle Paper", "activate Gunpowder", "pass"], True),
        (["activate Gunpowder", "activate Agriculture"], False),
        (["activate Gunpowder", "activate Agriculture", "recycle Oars", "recycle Paper"], False),
        (["activate Gunpowder"], False),
        (["activate Gunpowder", "dominate 9", "activate Gunpowder"], False),
        (["nonsense"], False),
    ],
)
def test_a_list_of_moves_is_marked_against_the_best_defence(plan, is_right):
    right, why = Puzzle(gunpowder(), "Score 7.", reach(7)).marked(tuple(plan))
    assert (right, bool(why)) == (is_right, not is_right)


@pytest.mark.parametrize(
    ("answer", "options", "kind", "right", "wrong"),
    [
        (lambda g: g.influence(0), {"moves": "activate Agriculture, Paper"}, "number", "four", 3),
        ("masonry", {}, "card", "Masonry", "Oars"),
        (Innovation.card("Oars"), {}, "card", "oars", "Paper"),
        ("Ben", {}, "player", "ben", "Ada"),
        (1, {"kind": "player"}, "player", "Ben", "Ada"),
        ({"Ada", "Ben"}, {}, "player", "Ben and Ada", "Ben"),
        (set(), {"kind": "player"}, "player", "nobody", "Ben"),
        ("Military", {}, "domain", "military", "Science"),
        (False, {}, "choice", "no", "yes"),
        ({1, 3}, {"choices": [1, 2, 3]}, "choice", "3, 1", [1]),
        ("Sailing", {"seat": "teacher"}, "card", "Sailing", "Oars"),
    ],
)
def test_predictions(answer, options, kind, right, wrong):
    made = Prediction(gunpowder(), "What?", answer, hints="Look.", **options)
    [reopened] = Quiz.from_data(json.loads(json.dumps(Quiz([made]).to_data())))
    for prediction in (made, reopened):
        assert prediction.kind == kind
        assert prediction.check(right)
        assert prediction.marked(prediction.right_path)[0]
        assert repr(prediction.check(wrong)) == "Not yet. Look."


def test_fields_and_tiles_are_pointed_at():
    game = AgeOfInnovation(seed=1)
    assert Prediction(game, "Where?", "d5").check("D5")
    tile = AgeOfInnovation.tile(game.position()["round_tiles"][0])
    prediction = Prediction(game, "Which tile scores in round 1?", tile)
    assert prediction.check(tile)
    names = [offer.text for offer in prediction.offers(())]
    assert len(names) == len(set(names))


@pytest.mark.parametrize(
    ("answer", "said"), [("Sailing", "can see"), (0.5, "choices"), ([], "kind")]
)
def test_a_prediction_that_cannot_be_answered_is_refused(answer, said):
    with pytest.raises(ValueError, match=said):
        Prediction(gunpowder(), "What?", answer)


@pytest.mark.parametrize(
    ("game_type", "theme", "difficulty", "event"),
    [
        (Innovation, "win", "easy", "end"),
        (Innovation, "Claim a Domain", None, "domain"),
        (Innovation, "domination", "medium", "dominate"),
        (AgeOfInnovation, "city", "medium", "city"),
        (AgeOfInnovation, "time travel", "easy", "build"),
    ],
)
def test_a_made_puzzle_is_sound(game_type, theme, difficulty, event):
    [puzzle] = puzzles(game_type, 1, seed=3, theme=theme, difficulty=difficulty)
    assert difficulty in (None, puzzle.difficulty)
    verdict = puzzle.check(puzzle.answer)
    assert verdict
    assert event in [each.kind for each in verdict.story]
    assert puzzle.marked(tuple(puzzle.answer))[0]
    game, seat = puzzle.game, puzzle.seat
    wrong = [move for move in game.moves() if move not in puzzle.solution.moves]
    assert len(wrong) >= 2 * len(puzzle.solution.moves)
    assert all(puzzle.check(move).status == "wrong" for move in wrong)
    for seed in range(3):  # the same to the solver, with the hidden cards dealt otherwise
        dealt = game_type.from_position(game.position(seat), seed=seed)
        assert Puzzle(dealt, puzzle.text, puzzle.theme).check(puzzle.answer[0]).status != "wrong"


def test_a_position_whose_line_outruns_the_limit_is_passed_over(monkeypatch):
    failures, rest_of_task = [making.NoSolution], making.Puzzle._rest_of_task

    def failing_once(puzzle, game):
        if failures:
            raise failures.pop()
        return rest_of_task(puzzle, game)

    monkeypatch.setattr(making.Puzzle, "_rest_of_task", failing_once)
    [puzzle] = puzzles(Innovation, 1, theme="domination")
    assert not failures
    assert puzzle.check(puzzle.answer)


def test_a_puzzle_with_expansions_starts_at_an_action():
    for puzzle in puzzles(Innovation, 3, seed=4, expansions=["cities", "echoes", "artifacts"]):
        assert puzzle.game.question.kind == "action"
        assert puzzle.check(puzzle.answer)


def test_time_travel_is_not_looked_for_without_its_expansion():
    with pytest.raises(ValueError, match="needs an expansion"):
        puzzles(AgeOfInnovation, theme="time travel", future_and_past=False)
    made = puzzles(AgeOfInnovation, 2, seed=7, future_and_past=False)
    assert [puzzle.theme for puzzle in made] == ["city", "city"]


def test_an_interrupted_proof_is_not_taken_for_a_verdict():
    interrupts = [KeyboardInterrupt]

    def goal(game):
        if interrupts:
            raise interrupts.pop()
        return game.influence("Ada") >= 4

    with pytest.raises(KeyboardInterrupt):
        Puzzle(gunpowder(), "Score 4.", goal)


def test_an_interrupt_keeps_the_puzzles_found(monkeypatch):
    found = iter(["first"])
    monkeypatch.setattr(making, "_puzzle_in", lambda *_: next(found, None) or interrupt())

    def interrupt():
        raise KeyboardInterrupt

    with pytest.warns(UserWarning, match="Interrupted: found 1 of 5"):
        assert puzzles(Innovation) == ["first"]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"theme": "city"}, "win, domain"),
        ({"difficulty": "brutal"}, "easy"),
        ({"count": -1}, "count"),
        ({"expansion": "cities"}, "Did you mean 'expansions'"),
        ({"deal_by_hand": True}, "nobody can deal by hand"),
    ],
)
def test_bad_wishes_are_named(options, said):
    with pytest.raises(ValueError, match=said):
        puzzles(Innovation, **options)


def test_a_cell_shows_the_card_texts_and_a_stable_text():
    puzzle = Puzzle(gunpowder(), "Score <4>.", reach(4))
    (data, _), (again, _) = (puzzle._repr_mimebundle_() for _ in range(2))
    assert data["text/plain"] == again["text/plain"]
    assert "You may recycle a hand card" in data["text/plain"]
    assert "Sailing" not in data["text/plain"]
    assert "Score &lt;4&gt;." in data["text/html"]


def test_another_session_makes_the_same_quiz_without_any_library(tmp_path):
    made = "Quiz(puzzles(AgeOfInnovation, 1, seed=1))"
    program = (
        f"import sys; from innovation_nb import AgeOfInnovation, Quiz, puzzles; quiz = {made}\n"
        "quiz.save('quiz.html'); repr(quiz.mark('.')); print(quiz.code)\n"
        "assert not {'pandas', 'ipywidgets', 'plotly'} & set(sys.modules)"
    )
    code = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert code.strip() == Quiz(puzzles(AgeOfInnovation, 1, seed=1)).code
