"""The same games come out of this process, worker processes and a Dask cluster."""

import os
import threading

import pandas as pd
import pytest
from joblib import effective_n_jobs, parallel_config

from innovation_nb import Innovation, SimulationError, simulate
from innovation_nb.analysis.simulation import workers

CELL = """
import os, random
from innovation_nb import Card

def whimsical(view, moves):
    return random.choice(moves)

def steady(view, moves):
    return view.random.choice(moves)

def fragile(marker, always):
    def bot(view, moves):
        if view.turn == 0 and "Oars" in view.me["hand"] and os.getpid() != HOME:
            if always or not marker.exists():
                marker.touch()
                os._exit(9)
        return moves[0]
    return bot

def homesick(view, moves):
    if os.getpid() != HOME:
        raise LookupError("far from home")
    return moves[0]

def impatient(view, moves):
    if view.turn == 0 and "Oars" in view.me["hand"]:
        raise KeyboardInterrupt
    return moves[0]

windfall = Card("Windfall", 1, "green", "- crown crown leaf")

@windfall.cooperative("Draw and score from epoch 3.")
def gain(you):
    you.draw_and_score(3)
"""


@pytest.fixture(scope="module")
def cell():
    """Names as a notebook defines them: no worker can import them."""
    names = {"__name__": "__main__", "HOME": os.getpid()}
    exec(CELL, names)
    return names


def play(cell, bot="whimsical", **options):
    bots = [cell[bot], "random"]
    return simulate(Innovation, 8, bots, seed=4, house_rules=[cell["windfall"]], **options)


@pytest.fixture(scope="module")
def expected(cell):
    return play(cell, jobs=1)


def test_workers_play_the_same_games(cell, expected):
    simulation = play(cell, jobs=2)
    pd.testing.assert_frame_equal(simulation.games, expected.games)
    pd.testing.assert_frame_equal(simulation.by_card().frame, expected.by_card().frame)
    assert simulation.reopen(7).record() == expected.reopen(7).record()


def test_a_dask_cluster_plays_the_same_games(cell):
    distributed = pytest.importorskip("distributed")
    no_dashboard = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": no_dashboard}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=2, **local) as cluster,
        distributed.Client(cluster),
        parallel_config(backend="dask"),
    ):
        pd.testing.assert_frame_equal(
            play(cell, "steady").games, play(cell, "steady", jobs=1).games
        )
        with pytest.raises(SimulationError, match="far from home"):
            simulate(Innovation, 2, cell["homesick"])


def test_the_earliest_failure_is_reported_with_the_workers_traceback(cell):
    with pytest.raises(SimulationError, match="seed 6 broke off") as caught:
        simulate(Innovation, 1000, cell["homesick"], seed=6, jobs=2)
    assert "in homesick" in caught.value.__notes__[0]


def test_an_interrupted_worker_hands_back_its_games(cell):
    simulation = simulate(Innovation, 1000, [cell["impatient"], "random"], seed=1, jobs=2)
    assert simulation.interrupted
    assert 0 < len(simulation) < 1000


def test_a_short_job_starts_no_workers(cell):
    assert len(simulate(Innovation, 3, cell["homesick"])) == 3


@pytest.fixture
def every_job_is_long(monkeypatch):
    monkeypatch.setattr(workers, "_BATCH_SECONDS", 0)
    monkeypatch.setattr(workers, "_WORTH_WORKERS", 0)


@pytest.mark.skipif(effective_n_jobs(-1) < 2, reason="needs two cores")
@pytest.mark.usefixtures("every_job_is_long")
def test_a_long_job_moves_to_the_cores(cell):
    with pytest.raises(SimulationError, match="far from home") as caught:
        simulate(Innovation, 6, cell["homesick"])
    assert len(caught.value.simulation) == 1


@pytest.mark.usefixtures("every_job_is_long")
def test_a_bot_that_cannot_travel_plays_here():
    lock = threading.Lock()

    def locked(view, moves):
        with lock:
            return moves[0]

    assert simulate(Innovation, 5, locked).games["game"].unique().tolist() == [0, 1, 2, 3, 4]
    with pytest.raises(ValueError, match=r"The bot locked cannot be sent.*lock.*jobs=1"):
        simulate(Innovation, 5, locked, jobs=2)


def test_annotations_may_name_what_was_never_imported():
    cell = {"__name__": "__main__"}
    source = """
from innovation_nb import Card, Tile

kiln = Card("Kiln", 1, "red", "castle castle - castle")
market = Tile("market", "competency", "market", "2 coins on passing.")

@kiln.cooperative("Draw from epoch 1.")
def fire(you: Player): you.draw(1)

@market.on("pass")
def sell(you: Player): you.gain("coins", 2)

def bot(view: View, moves: list[Move]) -> Move: return view.random.choice(moves)
"""
    exec(source, cell)
    arguments = Innovation, 2, [cell["bot"], "random"]
    apart, here = (simulate(*arguments, jobs=jobs, house_rules=[cell["kiln"]]) for jobs in (2, 1))
    pd.testing.assert_frame_equal(apart.games, here.games)


def test_the_games_of_a_dead_worker_go_to_a_new_one(cell, tmp_path):
    bots = [cell["fragile"](tmp_path / "died", always=False), "random"]
    survivor = simulate(Innovation, 20, bots, seed=1, jobs=2)
    assert (tmp_path / "died").exists()
    pd.testing.assert_frame_equal(survivor.games, simulate(Innovation, 20, bots, 1, jobs=1).games)


@pytest.mark.slow
def test_workers_that_keep_dying_leave_the_finished_games(cell, tmp_path, capsys):
    bots = [cell["fragile"](tmp_path / "died", always=True), "random"]
    rest = simulate(Innovation, 1000, bots, seed=1, jobs=2)
    assert 0 < len(rest) < 1000
    assert "kept dying" in repr(rest)
    assert f"kept {len(rest)} of 1,000" in capsys.readouterr().err
