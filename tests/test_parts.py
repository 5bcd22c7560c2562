"""What an interrupted call leaves: a part that says so, and no damage to a whole."""

import gzip
import json
import re
import signal
from base64 import b64decode
from random import Random

import pandas as pd
import pytest
from bga_logs import export
from interrupting import interrupted_at, listening
from pandas.testing import assert_frame_equal
from tables import played

import innovation_nb as nb
from innovation_nb import Innovation, LoadWarning, Prediction, Quiz, Simulation, charts, cli, frames
from innovation_nb.analysis.simulation import files, results
from innovation_nb.bots import choose_move
from innovation_nb.classroom.site import building


@pytest.fixture(params=[Innovation, nb.AgeOfInnovation])
def game(request):
    return played(request.param(2, seed=1), 30)


@pytest.fixture(scope="module")
def run():
    return nb.simulate(Innovation, 7, jobs=1)


def page_data(path):
    packed = re.search('id="steps"[^>]*>([^<]*)', path.read_text(encoding="utf-8"))[1]
    return json.loads(gzip.decompress(b64decode(packed)))


def test_a_part_of_a_walkthrough_has_a_file_of_its_own(game, tmp_path):
    nb.export_html(game, path := tmp_path / "week.html")
    before, whole = path.read_bytes(), page_data(path)
    for name in ("week-part.html", "week-part-2.html"):
        count = f"first 5 of {len(whole['stops'])} steps"
        with interrupted_at(5), pytest.warns(UserWarning, match=f"{count} are in .*{name}"):
            nb.export_html(game, path)
        part = page_data(tmp_path / name)
        assert count in part["viewer"]
        assert (part["stops"], part["lines"]) == (whole["stops"][:5], whole["lines"][:5])
        assert {rests[-1] for rests in part["rests"].values()} == {4}
    assert path.read_bytes() == before


def test_a_practice_page_is_cut_short_but_never_one_to_hand_in(tmp_path):
    quiz = Quiz([Prediction(Innovation(seed=1), f"How many, {n}?", n) for n in range(3)])
    with interrupted_at(2), pytest.raises(KeyboardInterrupt):
        quiz.save(tmp_path / "quiz.html")
    with interrupted_at(2), pytest.warns(UserWarning, match="2 of 3 questions are in"):
        quiz.save(tmp_path / "quiz.html", practice=True)
    [path] = tmp_path.iterdir()
    part = page_data(path)
    assert (path.name, part["title"]) == ("quiz-part.html", "Quiz (only 2 of 3 questions)")
    assert len(part["questions"]) == 2
    assert part["code"] != quiz.code  # under which a browser keeps the student's progress


@pytest.mark.parametrize(
    ("frame_of", "things", "rows"), [(frames.events, "events", 3), (frames.timeline, "turns", 6)]
)
def test_a_frame_has_its_first_rows(game, frame_of, things, rows):
    whole = frame_of(game)
    said = f"Interrupted: only the first 3 of {len(whole) * 3 // rows} {things}."
    with interrupted_at(3), pytest.warns(UserWarning, match=said) as warned:
        part = frame_of(game)
    assert (part.attrs, whole.attrs, warned[0].filename) == ({"interrupted": said}, {}, __file__)
    assert_frame_equal(part, whole[:rows])


def test_a_timeline_measures_no_turn_after_an_interrupt(game, monkeypatch):
    measures, measured = type(game.measures), []
    holdings = measures.holdings

    def counting(*arguments):
        measured.append(arguments)
        yield from holdings(*arguments)

    def stop(progress):
        assert len(measured) == progress.done
        raise KeyboardInterrupt

    monkeypatch.setattr(measures, "holdings", counting)
    with listening(stop), pytest.warns(UserWarning, match="first 1 of"):
        frames.timeline(game)
    assert len(measured) == 1


@pytest.mark.parametrize(
    ("kind", "chart"),
    [(Innovation, each) for each in (charts.icon_race, charts.influence)]
    + [
        (nb.AgeOfInnovation, each)
        for each in (charts.points, charts.knowledge_tracks, charts.reach_over_time)
    ],
)
def test_a_chart_of_some_turns_says_so(kind, chart):
    with interrupted_at(3), pytest.warns(UserWarning, match="first 3 of"):
        drawn = chart(played(kind(2, seed=1), 40))
    assert "only the first 3 of" in drawn.layout.title.to_json()
    assert len(drawn.data[0].x) == 3


def test_the_frames_of_ends_are_whole_at_the_next_try():
    ada = {"zone": ["Agriculture"], "hand": ["Oars", "Paper", "Tools"]}
    game = Innovation.from_position({"players": [ada, {}]}, seed=1)
    for report, column in [
        (nb.outcomes(game, "activate Agriculture"), "outcome"),
        (nb.compare(game, "activate Agriculture"), "end"),
    ]:
        with interrupted_at(2), pytest.warns(UserWarning, match="first 2 of 4 ends"):
            assert set(report.frame[column]) == {0, 1}
        assert set(report.frame[column]) == {0, 1, 2, 3}
        assert_frame_equal(report.frame, pd.DataFrame(report.records))


def test_the_frame_of_a_simulation_is_whole_at_the_next_try(run, monkeypatch):
    monkeypatch.setattr(results, "_LISTED_AT_ONCE", 3)
    again = nb.simulate(Innovation, 7, jobs=1)
    with interrupted_at(3), pytest.warns(UserWarning, match="first 3 of 7 games"):
        assert list(again.games.game) == [0, 0, 1, 1, 2, 2]
    monkeypatch.setattr(results, "_LISTED_AT_ONCE", 100)
    whole = run.games
    monkeypatch.setattr(results, "_LISTED_AT_ONCE", 3)
    assert_frame_equal(again.games, whole)


def test_a_simulation_loaded_in_part_never_replaces_a_file(run, tmp_path, monkeypatch):
    monkeypatch.setattr(files, "_WRITTEN_AT_ONCE", 3)
    run.save(path := tmp_path / "run.json")
    with interrupted_at(4), pytest.warns(LoadWarning, match="after 4 of 7 games"):
        part = Simulation.load(path)
    with pytest.warns(UserWarning, match=r"run\.json is left as it was"):
        part.save(path)
    with interrupted_at(3), pytest.raises(KeyboardInterrupt):
        run.save(path)
    assert_frame_equal(Simulation.load(path).games, run.games)
    for each in (part, Simulation.load(tmp_path / "run-part.json")):
        assert (len(each), each.interrupted) == (4, True)
        assert "interrupted after 4 of 7 games" in each.lengths().note


@pytest.mark.parametrize("summary", ["by_card", "by_opening", "first_player", "lengths", "endings"])
def test_a_summary_shows_progress_and_is_never_a_part(run, summary):
    with interrupted_at(0, "Summing up"), pytest.raises(KeyboardInterrupt):
        getattr(run, summary)()


def test_an_import_keeps_the_actions_followed(tmp_path):
    game, random = Innovation(seed=2), Random(2)
    game.play_on(lambda g: random.choice(g.moves()) if g.state.action_count < 20 else None)
    (path := tmp_path / "raw_data.json").write_text(json.dumps(export(game, 0)))
    whole = list(map(str, nb.read_bga(path).history))
    with interrupted_at(6), pytest.warns(LoadWarning, match=r"after 6 of \d+ actions"):
        part = nb.read_bga(path)
    assert part.state.action_count == 6
    assert list(map(str, part.history)) == whole[: len(part.history)]
    assert "interrupted after 6" in part.history.note(0)


def test_a_long_thought_shows_progress_and_gives_no_hasty_move():
    game, shown = played(Innovation(seed=1), 10), set()
    game.knowledge(game.to_move)  # recalling the moves has a progress of its own
    with listening(lambda progress: shown.add(str(progress))):
        choose_move("search(600)", game)
    assert shown == {"Thinking"}
    with interrupted_at(0), pytest.raises(KeyboardInterrupt):
        choose_move("search(600)", game)


def test_an_interrupt_does_not_stop_a_site_that_is_being_put_in_place(tmp_path, monkeypatch):
    def interrupt_and_swap(*folders):
        signal.raise_signal(signal.SIGINT)
        swap(*folders)

    swap = building._swap
    (tmp_path / "site" / "files").mkdir(parents=True)
    (tmp_path / "site" / "files" / "old.json").touch()
    for name in ("site.json", "worker.js"):
        (tmp_path / "site" / name).touch()
    monkeypatch.setattr(building, "_swap", interrupt_and_swap)
    page = building.build_site(tmp_path / "site", lessons=False)
    assert page.is_file()
    assert not list(page.parent.rglob("old.json"))


def test_a_site_without_its_lessons_is_kept_only_where_there_was_none(tmp_path, monkeypatch):
    def stop(target, *_):
        target.mkdir()
        raise KeyboardInterrupt

    monkeypatch.setattr(building.lite, "build", stop)
    monkeypatch.setattr(building.lite, "LIBRARIES", [])
    monkeypatch.setattr(building.lite, "check_installed", lambda: None)
    site = tmp_path / "site"
    Innovation(seed=1).save(tmp_path / "game.json")
    with pytest.raises(SystemExit, match="all but the lessons"):
        cli.main(["site", str(site), "--add", str(tmp_path / "game.json")])
    before = {file: file.read_bytes() for file in site.rglob("*") if file.is_file()}
    listed = json.loads(before[site / "site.json"])
    assert (len(listed["games"]), listed["lessons"]) == (1, [])
    assert not (site / "lessons").exists()
    with pytest.raises(SystemExit, match="as it was"):
        cli.main(["site", str(site)])
    assert {file: file.read_bytes() for file in site.rglob("*") if file.is_file()} == before
