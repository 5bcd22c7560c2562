import pytest
from board_tables import table
from card_tables import played, random_steps, seated

from innovation_nb import AgeOfInnovation, Innovation, winning_chances
from innovation_nb.analysis.chances import CHANCE_COLUMNS, SWING_COLUMNS
from innovation_nb.analysis.charts import winning_chance_chart


def after(game, moves):
    for _ in zip(range(moves), random_steps(game, 1), strict=False):
        pass
    return game


@pytest.mark.parametrize(
    ("game", "winners"),
    [
        (lambda: after(Innovation(3, seed=1), 30), 1),
        (lambda: after(Innovation(seed=1, teams=True), 30), 2),
        (lambda: after(AgeOfInnovation(2, seed=1), 14), 1),
    ],
)
def test_the_chances_add_up_and_lie_in_their_intervals(game, winners):
    game = game()
    node = game.history.current
    chances = winning_chances(game, 30, swings=1)
    frame = chances.frame
    assert game.history.current is node
    assert (list(frame.columns), list(chances.swings.columns)) == (CHANCE_COLUMNS, SWING_COLUMNS)
    assert (frame.ply.min(), frame.ply.max()) == (0, node.ply)
    assert frame.groupby("ply").chance.sum().to_numpy() == pytest.approx(winners)
    assert frame.eval("0 <= low < chance < high <= 1").all()
    assert frame.equals(winning_chances(game, 30, swings=0).frame)


def test_throwing_a_win_away_is_the_largest_swing():
    tied = {"zone": ["Sailing"], "influence": ["Physics"], "dominations": [2, 3, 4, 5, 6]}
    domains = ["Technology", "Military", "Diplomacy", "Culture", "Science"]
    ben = {"zone": ["Oars"], "influence": ["Banking"], "dominations": domains}
    game = played(seated(tied, ben, actions_left=1), "draw", "dominate 1")
    chances = winning_chances(game, 1500)
    assert chances.frame.query("seat == 0").chance.tolist() == [1, 0, 0]
    worst = chances.swings.iloc[0]
    assert worst[["ply", "player", "move", "before"]].tolist() == [0, "Ada", "draw", 1]
    assert -1 < worst.swing < -0.95  # the loss is an estimate, and only the win a proof
    assert worst.preferred == "dominate 1"


def test_a_chance_does_not_rest_on_cards_hidden_from_the_mover():
    frames = [
        winning_chances(seated(["Sailing"], {"zone": ["Oars"], "hand": [card]}), 200).frame
        for card in ("Tools", "Masonry")
    ]
    assert frames[0].equals(frames[1])


def test_the_chart_has_a_line_and_a_band_for_each_seat_and_keeps_names_as_text():
    game = after(Innovation(["<b>Ada", "$Ben$"], seed=1), 12)
    chart = winning_chance_chart(game, iterations=20, swings=1)
    assert [trace.fill for trace in chart.data] == ["toself", None, "toself", None, None]
    assert not any(mark in (trace.name or "") for trace in chart.data for mark in "<$")


def test_each_marker_lies_on_its_players_line():
    chances = winning_chances(after(Innovation(seed=2), 24), 20, swings=4)
    lines, markers = chances.chart().data[1:4:2], chances.chart().data[4:]
    assert len(markers) == 4
    for seat, marker in zip(chances.swings.seat, markers, strict=True):
        assert (marker.x[0], marker.y[0]) in zip(lines[seat].x, lines[seat].y, strict=True)


def test_the_luck_of_a_draw_is_no_swing():
    swings = [
        winning_chances(
            played(seated(["Sailing"], ["Oars"], piles={"1": [top]}), "draw"), 60
        ).swings
        for top in ("Tools", "Masonry")
    ]
    assert swings[0].equals(swings[1])


def test_a_huge_lead_is_not_shown_as_certain():
    chances = winning_chances(played(table({"points": 500}), "pass"), 10)
    assert chances.frame.query("seat == 0").chance.between(0.99, 1, "neither").all()
    assert "100%" not in repr(chances) + "".join(chances.chart().data[1].customdata)


def test_a_game_not_yet_dealt_has_no_rows():
    chances = winning_chances(Innovation(2, deal_by_hand=True))
    assert chances.frame.empty
    assert chances.swings.empty
