import os
import threading
from _thread import interrupt_main
from collections import Counter
from itertools import permutations
from math import log10

import numpy as np
import pytest

from innovation_nb import AgeOfInnovation, Innovation, tournament
from innovation_nb.analysis.statistics import ratings
from innovation_nb.classroom.tournament import entries

PLAYS = "def bot(view, moves):\n    {}\n    return view.random.choice(moves)\n"
FAULTS = {
    "syntax": ("def bot(:", "failed to load: raised SyntaxError"),
    "nameless": ("x = 1", "defines nothing called `bot`"),
    "raises": (PLAYS.format("1 / 0"), "raised ZeroDivisionError in line 2"),
    "exits": (PLAYS.format("raise SystemExit"), "called exit()"),
    "dies": (PLAYS.format("import os; os._exit(1)"), "exited or crashed"),
    "hangs": (PLAYS.format("while True: pass"), "ran out of time"),
    "asks": (PLAYS.format("input()"), "raised EOFError"),
    "illegal": (PLAYS.format("return 'dominate 9'"), "illegal move: 'dominate 9'"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_broken_entry_forfeits_and_the_report_says_why(name, tmp_path):
    source, reason = FAULTS[name]
    (tmp_path / f"{name}.py").write_text(source)
    bots = {name: tmp_path / f"{name}.py", "sound": "random"}
    result = tournament(Innovation, bots, rounds=1, seconds=0.3 if name == "hangs" else 20)
    assert result.frame[["bot", "games", "forfeits"]].to_numpy().tolist() == [
        *[["sound", 2, 0], [name, 2, 2]]
    ]
    assert reason in repr(result)
    assert reason in result.reopen(result.forfeits.frame.iloc[0]).history.note()


def test_a_folder_as_students_leave_it(tmp_path, capfd):
    files = {
        "random.py": "import random\nfrom _shared import pick\nbot = pick\nprint('hello')",
        "_shared.py": "import random\ndef pick(view, moves): return random.choice(moves)",
        "Zoë's bot.py": "\ufeff# é\r\nclass bot:\r\n  def choose(self, v, moves): return moves[0]",
        "once.py": PLAYS.format(
            f"import os\n    if not os.path.exists({str(tmp_path / '_x')!r}):\n"
            f"        os.mkdir({str(tmp_path / '_x')!r}); os._exit(1)"
        ),
        "late.ipynb": "{}",
    }
    for name, source in files.items():
        (tmp_path / name).write_bytes(source.encode())
    result = tournament(Innovation, tmp_path, rounds=2, seconds=20)
    frame, games = result.frame.set_index("bot"), result.games
    assert frame["forfeits"].to_dict() == {"random": 0, "Zoë's bot": 0, "once": 1}
    assert "not entered: late.ipynb" in repr(result)
    assert capfd.readouterr() == ("", "")
    firsts = games.query("seat == 0")
    assert Counter(zip(firsts["bot"], firsts["against"], firsts["seed"], strict=True)) == {
        (*pair, seed): 1 for pair in permutations(frame.index, 2) for seed in set(games["seed"])
    }
    for row in games.query("ending != 'forfeit'").itertuples():
        game = result.reopen(row)
        assert (game.names[row.seat], game.result.points[row.seat]) == (row.bot, row.points)
        assert (row.win_share > 0) == (row.seat in game.winners)
    assert len(result.chart().data[0].x) == 3


@pytest.mark.parametrize(
    ("kind", "options"), [(AgeOfInnovation, {}), (Innovation, {"teams": True})]
)
def test_bots_from_a_cell_play_in_processes_of_their_own(kind, options):
    home, lock = os.getpid(), threading.Lock()

    def away(view, moves):
        assert os.getpid() != home
        assert view.seat == view.question.seat
        return view.random.choice(moves)

    bots = {"away": away, "random": "random", "locked": lambda view, moves: lock}
    result = tournament(kind, bots, rounds=1, seconds=20, **options)
    assert result.frame.set_index("bot")["forfeits"].to_dict() == {
        "away": 0,
        "random": 0,
        "locked": 4,
    }
    assert "cannot be sent to another process" in repr(result)


def test_an_entry_that_hangs_while_loading_is_given_up(tmp_path, monkeypatch):
    monkeypatch.setattr(entries, "LOADING_SECONDS", 0.1)
    for name in "ab":
        (tmp_path / f"{name}.py").write_text("import time; time.sleep(60)")
    result = tournament(Innovation, tmp_path, rounds=50, seconds=0.1)
    assert result.frame["forfeits"].tolist() == [100, 100]
    assert result.frame["rating"].isna().all()


def test_an_interrupt_keeps_the_finished_games_and_ends_the_processes(monkeypatch, capsys):
    started, popen = [], entries.subprocess.Popen

    def watched(*arguments, **options):
        started.append(popen(*arguments, **options))
        return started[-1]

    def advance(progress, steps=1):
        progress.done += steps
        if (progress.done, progress.total) == (3, 100):  # games, and not the moves of one
            interrupt_main()

    monkeypatch.setattr(entries.subprocess, "Popen", watched)
    monkeypatch.setattr("innovation_nb.core.progress.Progress.advance", advance)
    result = tournament(Innovation, dict.fromkeys("ab", "random"), 50, seconds=20, jobs=1)
    assert (result.interrupted, result.frame["games"].tolist()) == (True, [3, 3])
    assert "kept 3 of 100" in capsys.readouterr().err
    assert [process.poll() is None for process in started] == [False, False]


@pytest.mark.slow
def test_forty_entries_all_meet(tmp_path):
    for number in range(40):
        (tmp_path / f"{number}.py").write_text(PLAYS.format("assert view.turn < 3"))
    result = tournament(Innovation, tmp_path, rounds=1, seconds=20)
    assert result.frame["games"].tolist() == [78] * 40
    assert result.frame["forfeits"].sum() == 40 * 39


@pytest.mark.parametrize(
    ("bots", "options", "message"),
    [
        ("no such folder", {}, "There is no folder"),
        ({"a": "random"}, {}, "takes 2 to"),
        (["random", "greedy"], {}, "a folder of files, or a dict"),
        (None, {"players": 3}, "two bots meet at a time"),
        (None, {"seconds": 0}, "seconds must be above 0"),
        (None, {"round": 3}, "Did you mean 'rounds'"),
    ],
)
def test_bad_arguments_are_refused_by_name(bots, options, message):
    with pytest.raises(ValueError, match=message):
        tournament(Innovation, bots or dict.fromkeys("ab", "random"), **options)


def test_a_rating_difference_is_the_odds_on_the_elo_scale():
    rated = ratings("abc", [("a", "b", 1.0)] * 3000 + [("b", "a", 1.0)] * 1000)
    assert rated["a"].value - rated["b"].value == pytest.approx(400 * log10(3), abs=0.5)
    assert rated["a"].value + rated["b"].value == pytest.approx(3000)
    assert np.isnan(rated["c"].value)


def test_rating_intervals_hold_the_truth_19_times_in_20():
    random, held = np.random.default_rng(0), []
    truth = dict(zip("abcdef", [1300, 1400, 1500, 1500, 1600, 1700], strict=True))
    for _ in range(200):
        games = [
            (a, b, float(random.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))))
            for a, b in [*permutations(truth, 2)] * 3
        ]
        held += [
            low <= truth[name] <= high for name, (_, low, high) in ratings(truth, games).items()
        ]
    assert 0.93 <= np.mean(held) <= 0.98
