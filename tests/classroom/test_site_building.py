import json
from zipfile import ZipFile

import pytest

from innovation_nb import Innovation, Prediction, Quiz, cli
from innovation_nb.classroom.site import build_site, pyodide


def manifest(site):
    return json.loads((site / "site.json").read_text())


def test_a_site_lists_the_teachers_files_but_no_key(tmp_path):
    week = tmp_path / "week 2"
    week.mkdir()
    Innovation(seed=1).save(week / "our_game.json")
    (week / "quiz.html").write_text("<title>Tom &amp; &lt;3</title>")
    Quiz([Prediction(Innovation(seed=1), "How many cards?", 2)]).save(week / "answers.json")
    for name in ("quiz.pdf", "quiz-key.pdf", "marks.csv"):
        (week / name).write_bytes(b"%PDF")
    cli.main(["site", str(tmp_path / "site"), "--no-lessons", "--add", str(week)])
    listed = manifest(tmp_path / "site")
    assert listed["games"] == [
        {"file": "our_game.json", "title": "our game", "about": "Innovation"}
    ]
    assert [page["title"] for page in listed["pages"]] == ["Tom & <3", "quiz"]
    published = {file.name for file in (tmp_path / "site" / "files").iterdir()}
    assert published == {"our_game.json", "quiz.html", "quiz.pdf"}
    assert listed["pyodide"] == pyodide.PUBLIC


def test_the_browser_gets_the_packages_source_and_nothing_compiled(tmp_path):
    build_site(tmp_path, lessons=False)
    names = ZipFile(next(tmp_path.glob("wheels/innovation_nb-*"))).namelist()
    assert "innovation_nb/card_game/rules/state.py" in names
    assert not [name for name in names if name.endswith((".so", ".pyd", ".pyc"))]


def test_building_again_keeps_other_files_and_a_failure_keeps_the_old_site(tmp_path):
    site, game = tmp_path / "site", tmp_path / "game.json"
    Innovation(seed=1).save(game)
    build_site(site, [game], lessons=False)
    (site / "CNAME").write_text("mine")
    game.write_text("{")
    with pytest.raises(ValueError, match=r"game\.json"):
        build_site(site, [game], lessons=False)
    assert len(manifest(site)["games"]) == 1
    build_site(site, lessons=False)
    assert (manifest(site)["games"], (site / "CNAME").read_text()) == ([], "mine")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["."], "holds other things, such as notes.txt"),
        (["notes.txt"], "is a file"),
        (["site", "--add", "nothing.json"], "no such file"),
        (["site", "--add", "notes.txt"], "a site takes"),
        (["site", "--pyodide", "."], "is no copy of Pyodide"),
    ],
)
def test_refusals_name_the_cause_and_touch_nothing(arguments, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(SystemExit, match=reason):
        cli.main(["site", "--no-lessons", *arguments])
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
