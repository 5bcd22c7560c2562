"""The launcher, and what importing loads."""

import re
import resource
import signal
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import innovation_nb
from innovation_nb import cli
from innovation_nb.classroom.lessons import copy_lessons, shipped_lessons
from innovation_nb.widgets import serving


def test_playing_and_drawing_need_the_standard_library_alone(tmp_path):
    code = """
import sys
before = set(sys.modules)
from innovation_nb import AgeOfInnovation, Innovation
for kind in (Innovation, AgeOfInnovation):
    kind(players=2, seed=1).playout(1), kind(players=2, seed=1).picture()
loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
print([name for name in loaded - sys.stdlib_module_names if "innovation_nb" not in name])
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path).strip() == b"[]"


def test_every_public_name_exists():
    assert all(getattr(innovation_nb, name) is not None for name in innovation_nb.__all__)


def test_a_users_copy_is_never_overwritten(tmp_path):
    first, second, *_ = lessons = copy_lessons(tmp_path / "my lessons")
    first.write_text("mine")
    second.unlink()
    assert copy_lessons(tmp_path / "my lessons") == lessons
    assert first.read_text() == "mine"
    assert second.read_bytes() == shipped_lessons()[1].read_bytes()


def test_a_full_disk_leaves_no_cut_off_lesson(tmp_path):
    def fill_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [sys.executable, "-B", "-m", "innovation_nb", "--folder", tmp_path]
    done = subprocess.run(command, preexec_fn=fill_disk, capture_output=True, text=True)
    assert "Cannot put the lessons in" in done.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("order", [1, -1])
def test_play_keeps_games_in_the_folder_given(order, tmp_path, monkeypatch):
    served = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(serving, "serve", lambda **_: served.append(Path.cwd()))
    cli.main(["play", "--folder=class/games"][::order])
    assert served == [tmp_path / "class" / "games"]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(SystemExit, match="Cannot put the lessons in"):
        cli.main(["--folder", str(tmp_path / "file" / "lessons")])


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_command_serves_the_first_lesson_behind_a_token(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "innovation_nb", "--no-browser", f"--port={port}"]
    command += ["--folder", "my lessons"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as server:
        try:
            found = (
                re.search(r"(http://127.0.0.1:\d+)(\S+)\?token=(\w+)", x) for x in server.stderr
            )
            host, page, token = next(filter(None, found)).groups()
            first = shipped_lessons()[0].name
            assert page == f"/lab/tree/{first}"
            while not listens(
                urlsplit(host).port
            ):  # the address is printed just before the port opens
                assert server.poll() is None
                time.sleep(0.1)
            get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
            assert get(f"{host}/api/contents/{first}?token={token}", timeout=60).status == 200
            html = get(f"{host}{page}?token={token}", timeout=60).read()
            assert b'"name": "anywidget"' in html
            assert b'"name": "@jupyterlite/' not in html
            with pytest.raises(urllib.error.HTTPError, match="403"):
                get(f"{host}/api/contents/{first}", timeout=60)
        finally:
            server.terminate()
