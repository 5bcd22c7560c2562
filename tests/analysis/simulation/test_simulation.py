import random
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from innovation_nb import Card, Innovation, SimulationError, simulate


def careless(view, moves):
    return moves[(random.randrange(99) + np.random.randint(99)) % len(moves)]


def drawer(view, moves):
    return "draw" if "draw" in map(str, moves) else moves[0]


@pytest.fixture(scope="module")
def random_games():
    return simulate(Innovation, games=60, players=3, seed=5, edition="third")


def test_there_is_a_row_for_each_game_and_seat(random_games):
    games = random_games.games
    assert list(games.columns) == [
        *["game", "seed", "seat", "bot", "won", "points", "win_share", "ending", "turns"],
        *["actions", "order", "opening", "dominations", "epoch"],
    ]
    assert games["game"].tolist() == [number for number in range(60) for _ in range(3)]
    assert games["seat"].tolist() == [0, 1, 2] * 60
    assert games.groupby("game")["win_share"].sum().tolist() == pytest.approx([1] * 60)


def test_random_games_are_play_outs_of_their_seeds(random_games):
    for seed, rows in random_games.games.groupby("seed"):
        result = Innovation(3, seed, edition="third").playout(seed)
        assert rows["points"].tolist() == result.points
        assert rows["seat"][rows["won"]].tolist() == result.winners


def test_random_games_record_no_history(monkeypatch):
    monkeypatch.setattr(Innovation, "play", None)
    assert len(simulate(Innovation, games=3, bots=["Random", "random"])) == 3


@pytest.mark.parametrize("bots", ["random", [careless, "random"]])
def test_a_reopened_game_is_the_game_of_its_rows(bots):
    simulation = simulate(Innovation, games=6, bots=bots, seed=2, switches="optional_sharing")
    for row in simulation.games.itertuples():
        game = simulation.reopen(row)
        events = game.history.events()
        assert (game.seed, game.result.reason) == (row.seed, row.ending)
        assert (game.result.turns, game.result.actions) == (row.turns, row.actions)
        assert (row.seat in game.winners, game.influence(row.seat)) == (row.won, row.points)
        assert [e.item for e in events if e.kind == "open"][row.seat] == row.opening
        assert (next(e.seat for e in events if e.kind == "begin") == row.seat) == (row.order == 0)
        assert len(game.position()["players"][row.seat]["dominations"]) == row.dominations


def test_a_row_is_reopened_however_it_is_picked(random_games):
    games = random_games.games
    picks = [4, np.int64(4), games.iloc[12], games[games["game"] == 4], {"game": 4}]
    assert {random_games.reopen(pick).seed for pick in picks} == {games["seed"][12]}
    with pytest.raises(ValueError, match="60 games; choose one"):
        random_games.reopen(games)
    with pytest.raises(ValueError, match="no game 60"):
        random_games.reopen(60)


def test_a_longer_run_begins_with_the_shorter_and_the_next_seed_shares_no_game():
    short, long, other = (
        simulate(Innovation, count, seed=seed).games for count, seed in [(5, 0), (9, 0), (9, 1)]
    )
    pd.testing.assert_frame_equal(short, long.head(10))
    assert not set(long["seed"]) & set(other["seed"])


def test_the_largest_seed_is_kept_exactly():
    assert simulate(Innovation, 2, seed=2**64 - 1).games["seed"].tolist()[0] == 2**64 - 1


def lineups(**options):
    games = simulate(Innovation, **options).games
    return ["".join(rows["bot"]) for _, rows in games.groupby("game")]


def test_bots_go_round_the_seats():
    two, three = dict.fromkeys("ab", "random"), dict.fromkeys("abc", "random")
    assert lineups(games=3, bots=three) == ["abc", "cab", "bca"]
    assert lineups(games=2, bots=two, rotate=False) == ["ab", "ab"]
    assert lineups(games=2, bots=two, teams=True) == ["abab", "baba"]
    assert lineups(games=6, bots=three, players=2) == ["ab", "ba", "ac", "ca", "bc", "cb"]


def test_different_bots_never_share_a_label():
    bots = [lambda view, moves: moves[0], lambda view, moves: moves[0], drawer, drawer]
    assert lineups(games=1, bots=bots) == ["<lambda><lambda> 2drawerdrawer"]


def test_a_bot_starts_each_game_and_seat_without_memories():
    class Loyal:
        def __init__(self):
            self.seats = []

        def choose(self, view, moves):
            assert bool(self.seats) == (view.turn > 0)
            self.seats.append(view.seat)
            return drawer(view, moves)

    assert len(simulate(Innovation, games=2, bots=[Loyal, Loyal()])) == 2


def test_bots_that_use_the_global_random_source_repeat_and_leave_it_alone():
    random.seed(1)
    np.random.seed(1)
    first = simulate(Innovation, games=2, bots=[careless, careless]).games
    assert random.random() == random.Random(1).random()
    assert np.random.random() == np.random.RandomState(1).random()
    pd.testing.assert_frame_equal(first, simulate(Innovation, 2, [careless, careless]).games)


def test_interrupting_keeps_the_finished_games(capsys):
    openings = []

    def impatient(view, moves):
        openings.extend([view.seat] * (view.turn == 0))
        if len(openings) == 4:
            raise KeyboardInterrupt
        return drawer(view, moves)

    simulation = simulate(Innovation, games=50, bots=[impatient, "random"], jobs=1)
    assert (simulation.interrupted, len(simulation)) == (True, 3)
    assert "kept 3 of 50 games" in capsys.readouterr().err
    assert "interrupted" in repr(simulation)
    assert simulation.reopen(2).is_over


def test_an_interruption_before_any_game_gives_an_empty_frame():
    def impatient(view, moves):
        raise KeyboardInterrupt

    simulation = simulate(Innovation, games=5, bots=impatient)
    assert simulation.games[["seat", "bot", "won", "points"]].empty
    assert repr(simulation).startswith("0 games")
    with pytest.raises(ValueError, match="No game was finished"):
        simulation.tournament()


@pytest.mark.parametrize(
    ("fault", "message"),
    [(lambda: 1 / 0, "raised ZeroDivisionError"), (lambda: "dominate 9", "answered 'dominate 9'")],
)
def test_a_failing_bot_is_reported_with_a_seed_that_repeats_it(fault, message):
    def moody(view, moves):
        return fault() if view.turn and "Oars" in view.me["hand"] else drawer(view, moves)

    with pytest.raises(SimulationError, match=message) as caught:
        simulate(Innovation, games=50, bots=[moody, "random"], seed=3, rotate=False)
    error = caught.value
    assert f"seed={error.seed} " in str(error)
    assert "Oars" in error.game.position()["players"][0]["hand"]
    assert error.seed not in error.simulation.games["seed"].tolist()
    with pytest.raises(SimulationError, match=message) as again:
        simulate(Innovation, games=1, bots=[moody, "random"], seed=error.seed)
    assert again.value.game.position() == error.game.position()


def test_a_failing_house_rule_is_reported_with_its_game():
    trap = Card("Trap", 1, "red", "- leaf leaf leaf")
    trap.cooperative("Break.")(lambda you: 1 / 0)
    with pytest.raises(SimulationError, match="ZeroDivisionError") as caught:
        simulate(Innovation, games=50, house_rules=[trap])
    assert "activate Trap" in map(str, caught.value.game.moves())


def test_bots_that_never_finish_are_stopped(monkeypatch):
    monkeypatch.setattr("innovation_nb.core.game.MOST_MOVES", 6)
    simulation = simulate(Innovation, games=2, bots=drawer)
    assert set(simulation.games["ending"]) == {"unfinished"}
    assert not simulation.games["won"].any()
    assert "2 stopped without a winner" in repr(simulation)
    assert len(simulation.reopen(1).history) == 6


def test_a_bot_that_exits_loses_no_games():
    def leaver(view, moves):
        return sys.exit() if "Oars" in view.me["hand"] and not view.turn else moves[0]

    with pytest.raises(SimulationError, match="called exit") as caught:
        simulate(Innovation, 100, [leaver, "random"], seed=1, jobs=1)
    assert len(caught.value.simulation) > 0


def test_in_a_league_every_pair_meets_equally_often():
    bots = {f"bot {number}": "random" for number in range(16)}
    league = simulate(Innovation, 100, bots, players=2, jobs=1)
    assert league.head_to_head().frame["games"].tolist() == [2] * 16 * 15
    assert len(simulate(Innovation, 7, dict.fromkeys("abc", "random"), players=2)) == 12
    with pytest.raises(ValueError, match="16 bots need 7,280 games"):
        simulate(Innovation, 100, bots, players=4)


def test_games_and_charts_need_no_pandas_numpy_processes_or_threads():
    code = """
import sys, threading
from IPython import display
sys.modules.update(dict.fromkeys(["pandas", "numpy", "scipy", "joblib", "nbformat", "tqdm"]))
from innovation_nb import AgeOfInnovation, Innovation, charts, frames, simulate
from innovation_nb.analysis.simulation import workers
workers.HAS_PROCESSES, threading.Thread.start, shown = False, None, []
display.display = lambda bundle, raw: shown.extend(bundle)
cards, board = simulate(Innovation, 3, jobs=2), simulate(AgeOfInnovation, 1)
for summary in [cards.endings(), cards.by_card(), cards.lengths(), board.by_community()]:
    summary._repr_html_(), summary.chart()._ipython_display_()
for chart in [charts.influence, charts.icon_race, charts.sharing, charts.deck_icons]:
    chart(cards.reopen(0))._ipython_display_()
for chart in [charts.points, charts.score_sources, charts.resource_flow, charts.reach]:
    chart(board.reopen(0))._ipython_display_()
charts.splay_worth()._ipython_display_()
assert shown == ["application/vnd.plotly.v1+json"] * 13
"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=100)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"games": 0}, "games must be from 1"),
        ({"games": 10**9}, "games must be from 1"),
        ({"games": 2.5}, "whole number"),
        ({"bots": []}, "bots is empty"),
        ({"bots": ["randon", "random"]}, "Did you mean 'random'"),
        ({"bots": [3, "random"]}, "3 is not a bot"),
        ({"bots": {0: "random"}}, "label must be some text"),
        ({"bots": ["random", drawer], "players": 3}, "2 bots cannot fill 3 seats"),
        ({"deal_by_hand": True}, "nobody can deal by hand"),
        ({"player": 3}, "'player' is no option of simulate or Innovation. Did you mean 'players'"),
        ({"bot": "greedy"}, "Did you mean 'bots'"),
        ({"moves": ["draw"]}, "need a game in progress"),
        ({"assign": "fairly"}, "Choose from: bots, random"),
        ({"jobs": 0}, "jobs must be"),
        ({"edition": "second"}, "not an edition"),
    ],
)
def test_bad_arguments_are_refused_by_name(options, message):
    with pytest.raises(ValueError, match=message):
        simulate(Innovation, **options)


def test_changing_a_list_of_options_later_changes_no_game():
    switches = ["influence_only"]
    simulation = simulate(Innovation, games=1, switches=switches)
    switches.clear()
    assert list(simulation.reopen(0).ruleset.switches) == ["influence_only"]


def test_what_cannot_be_reopened_or_paired_says_why():
    run = simulate(Innovation, 2, progress=False)
    with pytest.raises(ValueError, match="column `game`"):
        run.reopen(run.games.set_index("game").head(1))
    with pytest.raises(ValueError, match="keep their seed"):
        run.effect_of(seed=3)
