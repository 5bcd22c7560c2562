import subprocess
import sys

import pytest
from board_tables import ALMOST_A_CITY, table
from card_tables import played, random_steps, seated
from shared_files import shared_file

from innovation_nb import AgeOfInnovation, Innovation, load, read_bga, review
from innovation_nb.analysis.review import COLUMNS, Review
from innovation_nb.analysis.review_verdicts import Reviewer
from innovation_nb.bots import choose_move, is_deal
from innovation_nb.core import progress

DOMAINS = ["Technology", "Military", "Diplomacy", "Culture", "Science"]
# Each needs one more Domination, and has the Influence for that of epoch 1.
ADA_AT_FIVE = {"zone": ["Sailing"], "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
BEN_AT_FIVE = {"zone": ["Oars"], "influence": ["Banking"], "dominations": DOMAINS}


def after(game, moves):
    for _ in zip(range(moves), random_steps(game, 1), strict=False):
        pass
    return game


def win_thrown_away():
    return played(seated(ADA_AT_FIVE, BEN_AT_FIVE, actions_left=1), "draw", "dominate 1")


@pytest.fixture(scope="module")
def early_pass():
    """A game in which the first to act in round 2 passes at once, and the ply of that pass."""
    game = AgeOfInnovation(2, seed=4)
    while game.state.round < 2 or game.mid_action:
        game.play(choose_move("expert(1)", game))
    ply = len(game.history)
    game.play("pass")
    for _ in range(8):
        game.play(choose_move("expert(1)", game))
    return game, ply


def test_a_win_thrown_away_is_a_missed_win_that_loses_everything():
    found = review(win_thrown_away(), 1500)  # enough to look at the rival's turn
    assert list(found.frame.columns) == COLUMNS
    assert found.frame[["ply", "seat", "move", "best", "loss", "label"]].values.tolist() == [
        [0, 0, "draw", "dominate 1", pytest.approx(1, abs=0.05), "missed win"],
        [1, 1, "dominate 1", "dominate 1", 0, ""],
    ]
    assert found.summary[["player", "decisions", "best_moves", "missed_wins"]].values.tolist() == [
        ["Ada", 1, 0, 1],
        ["Ben", 1, 1, 0],
    ]
    assert "Ada: the best move in 0 of 1" in repr(found)


def test_leaving_the_rival_a_win_that_could_be_taken_away_is_a_blunder():
    ada = {"zone": ["Sailing"], "influence": ["Physics"], "dominations": [2, 3, 4, 5]}
    game = played(seated(ada, BEN_AT_FIVE, actions_left=1), "draw")
    verdict = review(game, 400).verdicts[0]
    assert (verdict.best.text, verdict.label) == ("dominate 1", "blunder")


def test_passing_with_a_full_purse_is_the_worst_move(early_pass):
    game, ply = early_pass
    frame = review(game, 40).frame
    worst = frame.loc[frame.loss.idxmax()]
    assert (worst.ply, worst.move, worst.label) == (ply, "pass", "blunder")
    assert (frame.loss >= 0).all()
    assert (frame.query("move == best").loss == 0).all()


def test_points_thrown_away_count_although_the_game_is_decided():
    ada = {"points": 200, "coins": 30, "tools": 12, "scholars": 3}
    game = played(table(ada, round=6), "pass")
    verdict = review(game, 600).verdicts[0]
    assert verdict.best_chance - verdict.chance < 0.01
    assert verdict.label in ("mistake", "blunder")


def test_a_conversion_is_judged_with_the_action_that_it_pays_for():
    ada = {"buildings": ALMOST_A_CITY, "coins": 1, "tools": 1, "power": [11, 0, 1]}
    needed, wasted = (
        review(played(table(ada, round=6), move), 600).verdicts[0]
        for move in ("convert 1 power to 1 coin", "convert 1 tool to 1 coin")
    )
    assert (needed.loss, needed.line[1].text) == (0, "build C1")  # which founds a city
    assert wasted.label


def test_a_verdict_rests_neither_on_the_card_drawn_nor_on_the_rivals_hand():
    frames = [
        review(played(seated(ada, ben, piles={"1": [top]}), "draw"), 150).frame
        for top, held in [("Tools", "Masonry"), ("Masonry", "Tools")]
        for ada, ben in [({"zone": ["Sailing"]}, {"zone": ["Oars"], "hand": [held]})]
    ]
    assert len(frames[0]) == 1
    assert frames[0].equals(frames[1])


def test_the_better_line_opens_as_a_variation_and_the_game_stays_as_it_was(tmp_path):
    game = win_thrown_away()
    found = review(game, 200)
    better = found.variation(0)
    assert (better.winners, [str(move) for move in better.history]) == ([0], ["dominate 1"])
    found.annotated().save(tmp_path / "game.json")
    noted = load(tmp_path / "game.json")
    assert [str(node.move) for node in noted.history.children(0)] == ["draw", "dominate 1"]
    assert noted.history.note(1) == "Missed win. This wins by force: dominate 1."
    assert noted.winners == game.winners == [1]
    assert (len(game.history.children(0)), game.history.note(1)) == (1, "")
    with pytest.raises(ValueError, match="ply"):
        found.variation(2)


def test_only_the_seats_asked_for_are_judged():
    game = after(Innovation(["Ada", "Ben"], seed=1), 10)
    assert set(review(game, 20, seats="Ben").frame.seat) == {1}
    assert review(game, 20, seats=[0]).summary.player.tolist() == ["Ada"]
    with pytest.raises(ValueError, match="Cy"):
        review(game, seats=["Cy"])
    with pytest.raises(ValueError, match="needs a game"):
        review("game.json")


def test_an_interrupt_returns_the_decisions_judged_so_far(monkeypatch):
    game = after(Innovation(seed=1), 14)
    whole = review(game, 20)

    def stop_half_way(shown):
        if shown.done >= 7:
            raise KeyboardInterrupt

    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_REDRAW_SECONDS", 0)
    with progress.reporting_to(stop_half_way):
        part = review(game, 20)
    assert 0 < len(part.records) < len(whole.records)
    assert part.records == whole.records[: len(part.records)]
    assert (part.is_finished, whole.is_finished) == (False, True)
    assert "Stopped early" in part.annotated().history.note(0)
    assert not whole.annotated().history.note(0)
    assert "Stopped early" in repr(part)


def test_a_missed_win_is_charted_before_larger_losses():
    reviewer = Reviewer(win_thrown_away(), 50).run("Reviewing")
    reviewer.verdicts[0] = reviewer.verdicts[0]._replace(chance=0.99)
    reviewer.verdicts[1] = reviewer.verdicts[1]._replace(chance=0.5)
    markers = [trace.name for trace in Review(reviewer).chart().data[4:]]
    assert [name.partition(" (")[0] for name in markers] == ["1. Ada: draw", "2. Ben: dominate 1"]


def test_the_work_can_be_done_step_by_step():
    reviewer = Reviewer(win_thrown_away(), 50)
    assert len(list(reviewer.steps())) <= reviewer.total
    assert reviewer.verdicts[0].label == "missed win"


def test_a_review_loads_neither_pandas_nor_plotly():
    code = (
        "import sys; from innovation_nb import Innovation\n"
        "from innovation_nb.analysis.review import review\n"
        "game = Innovation(seed=1); game.play(game.moves()[0]); review(game, 5)._repr_html_()\n"
        "sys.exit(bool({'pandas', 'plotly', 'numpy'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_names_stay_text_and_a_game_without_moves_has_no_rows():
    game = after(Innovation(["<b>Ada", "$Ben$"], seed=1), 8)
    assert "<b>" not in review(game, 10)._repr_html_()
    empty = review(AgeOfInnovation(2, seed=1), 10)
    assert (list(empty.frame.columns), len(empty.frame)) == (COLUMNS, 0)
    assert empty.summary.decisions.tolist() == [0, 0]


def test_a_hand_dealt_game_is_judged_for_the_seat_whose_cards_are_known():
    game = Innovation(["Ada", "Ben"], deal_by_hand=True)
    game.play_all("Writing", "Oars", "unknown", "unknown", "play Oars", "play Tools")
    game.play_all("draw", "Sailing", "draw", "unknown", "draw", "unknown", "play Writing")
    found = review(game, 30)
    assert found.frame[["player", "move"]].values.tolist() == [
        ["Ada", "play Oars"],
        ["Ada", "draw"],
        ["Ada", "play Writing"],
    ]
    assert "3 of Ben's decisions rest on unknown cards" in repr(found)


@pytest.mark.slow
def test_an_imported_game_is_judged_for_the_seat_that_exported_it():
    game = read_bga(shared_file("real-games/bga/generated-g05.raw_data.json.gz"))
    found = review(game, 5, seats=0)
    asked = [node for node in game.history.current.path()[:-1] if node.question.seat == 0]
    choices = [node.ply for node in asked if len(node.moves) > 1 and not is_deal(node.question)]
    assert found.frame.ply.tolist() == choices
