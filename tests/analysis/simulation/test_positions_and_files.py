import json

import pandas as pd
import pytest
from scipy import stats

from innovation_nb import AgeOfInnovation, BadFile, Card, Innovation, Simulation, load, simulate

# Each has five Dominations, and the 5 Influence that the sixth takes.
ADA = {"name": "Ada", "zone": ["Writing"], "influence": ["Coal"], "dominations": [2, 3, 4, 5, 6]}
BEN = {"name": "Ben", "zone": ["Tools"], "influence": ["Physics"]}
BEN["dominations"] = [7, 8, 9, "Military", "Culture"]


def position(bens_hand="Oars", seed=0):
    players = [ADA, BEN | {"hand": [bens_hand]}]
    return Innovation.from_position({"players": players, "actions_left": 1}, seed=seed)


def by_chance(view, moves):
    return view.random.choice(moves)


@pytest.mark.parametrize("bots", ["random", [by_chance, "random"]])
def test_what_the_mover_cannot_see_changes_no_result(bots):
    one, other = (simulate(position(*each), 8, bots) for each in [("Oars", 0), ("Sailing", 5)])
    pd.testing.assert_frame_equal(one.games, other.games)
    assert len({one.reopen(n).view(at=0).position["players"][1]["hand"][0] for n in range(8)}) > 1
    assert "sampled from what Ada knows" in repr(one)


def test_hidden_cards_can_follow_another_seat_or_stay_as_they_lie():
    game = position()
    assert simulate(game, 1, seat="Ben").reopen(0).view(at=0).position["players"][1]["hand"] == [
        "Oars"
    ]
    assert simulate(game, 2, as_it_lies=True).reopen(1).view(at=0).position == game.view().position


def test_bots_keep_their_seats_and_the_game_is_left_alone():
    game = position()
    run = simulate(game, 4, {"a": "random", "b": "random"})
    assert "".join(run.games["bot"]) == "abababab"
    assert len(game.history) == 0
    game.play("draw")
    assert run.reopen(0).view(at=0).position["players"][0]["hand"] == []


@pytest.mark.parametrize("kind", [Innovation, AgeOfInnovation])
@pytest.mark.parametrize("as_it_lies", [False, True])
def test_a_game_is_played_on_from_set_up_and_from_the_middle_of_an_action(kind, as_it_lies):
    game = simulate(kind, 1, seed=3).reopen(0)
    for node in [game.history.node(1), next(n for n in game.history.line() if n.mid_action)]:
        game.history.goto(node)
        run = simulate(game, 2, moves=game.moves()[:2], as_it_lies=as_it_lies)
        for row in run.games.query("seat == 0").itertuples():
            reopened = run.reopen(row)
            assert (reopened.result.points[0], 0 in reopened.winners) == (row.points, row.won)
            assert row.move in map(str, reopened.history)
        assert run.by(*game.measures.picked).frame["games"].sum() > 0


def test_moves_are_compared_on_the_same_deals():
    run = simulate(position(), 40, moves=["Draw", "dominate 1"])
    rows = run.games.query("seat == 0")
    wins, points = (rows.pivot(index="seed", columns="move", values=v) for v in ["won", "points"])
    best, other = run.by_move().frame.to_dict("records")
    assert (best["move"], best["win_rate"], best["games"], len(run)) == ("dominate 1", 1, 40, 80)
    assert other["change"] == pytest.approx(other["win_rate"] - 1)
    assert other["change_low"] < other["change"] < other["change_high"] < 0
    assert [other["points_change_low"], other["points_change_high"]] == pytest.approx(
        stats.ttest_rel(points["draw"], points["dominate 1"]).confidence_interval()
    )
    assert wins["dominate 1"].all()
    assert run.reopen(0).view(at=0).position == run.reopen(1).view(at=0).position
    assert repr(run).startswith("Ada's win rate after each move")
    assert len(simulate(position(), 1, moves="all").by_move().chart().data[0].y) == 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"edition": "third"}, "brings its own rules"),
        ({"moves": ["dominate 9"]}, "cannot dominate"),
        ({"moves": []}, "moves is empty"),
        ({"moves": "all", "seat": "Ben"}, "what the mover knows"),
        ({"seat": 1, "as_it_lies": True}, "takes no seat"),
    ],
)
def test_what_does_not_fit_a_position_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        simulate(position(), 1, **options)


def test_a_finished_game_is_refused():
    game = position()
    game.play("dominate 1")
    with pytest.raises(ValueError, match="is over"):
        simulate(game)


@pytest.mark.parametrize(
    "play",
    [
        lambda: simulate(Innovation, 4, [by_chance, "random"], teams=True, assign="random"),
        lambda: simulate(AgeOfInnovation, 2, players=["Zoë", "Ben"], include=("monks",)),
        lambda: simulate(position(), 3, moves="all"),
    ],
)
def test_a_saved_simulation_opens_whole(play, tmp_path):
    run = play()
    run.save(tmp_path / "run.json")
    again = Simulation.load(tmp_path / "run.json")
    pd.testing.assert_frame_equal(again.games, run.games)
    assert repr(again) == repr(run)
    assert again.reopen(1).record() == run.reopen(1).record()
    again.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == (tmp_path / "run.json").read_text()


def test_code_is_asked_for_again(tmp_path):
    path, kites = tmp_path / "run.json", Card("Kites", 1, "blue", "- leaf leaf crown")
    run = simulate(Innovation, 2, by_chance, house_rules=[kites])
    run.save(path)
    with pytest.raises(BadFile, match="Kites"):
        Simulation.load(path)
    with pytest.raises(ValueError, match="holds no bot's code"):
        Simulation.load(path, [kites]).effect_of(edition="third")
    again = Simulation.load(path, [kites], bots={"by_chance": by_chance})
    assert repr(again.effect_of(edition="third")) == repr(run.effect_of(edition="third"))


def test_a_wrong_or_damaged_file_says_so(tmp_path):
    path = tmp_path / "run.json"
    position().save(path)
    with pytest.raises(BadFile, match="one game; open it with load"):
        Simulation.load(path)
    simulate(Innovation, 2).save(path)
    with pytest.raises(BadFile, match=r"Simulation\.load"):
        load(path)
    data = json.loads(path.read_text())
    for key in data.keys() - {"stopped"}:
        for junk in ("x", [[1]], {"a": 1}):
            path.write_text(json.dumps(data | {key: junk}))
            with pytest.raises(BadFile, match="Cannot open"):
                Simulation.load(path)
    path.write_text(json.dumps(data | {"seed": 1}))
    with pytest.raises(ValueError, match="no longer replays"):
        Simulation.load(path).reopen(0)


def test_a_bot_with_a_budget_is_loaded_and_a_folder_is_refused(tmp_path):
    run = simulate(Innovation, 1, bots=["search(1)", "random"])
    run.save(tmp_path / "run.json")
    assert Simulation.load(tmp_path / "run.json").games.equals(run.games)
    with pytest.raises(BadFile, match="it is a folder"):
        Simulation.load(tmp_path)
