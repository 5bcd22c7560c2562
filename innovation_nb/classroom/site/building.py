"""Putting a site together: the play page, its Python, the teacher's files and the lessons."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from hashlib import sha256
from html import unescape
from os import PathLike
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from tempfile import TemporaryDirectory
from threading import current_thread, main_thread
from typing import Any

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.classroom.lessons import shipped_lessons
from innovation_nb.classroom.quizzes.making import make_puzzles
from innovation_nb.classroom.quizzes.puzzle import Puzzle
from innovation_nb.classroom.quizzes.quiz import Quiz
from innovation_nb.classroom.site import lite, pyodide
from innovation_nb.classroom.site.wheels import library_wheels, own_wheel, split_off_weights
from innovation_nb.core.errors import BadFile
from innovation_nb.core.game import Game, load
from innovation_nb.core.progress import Progress, keep_showing, tracked
from innovation_nb.core.text import listed

_STATIC = Path(__file__).parent / "static"
_MANIFEST = "site.json"
_KINDS = {".json": "games", ".html": "pages", ".pdf": "pages", ".ipynb": "notebooks"}
_PUZZLES: dict[str, type[Game]] = {"puzzles-cards": Innovation, "puzzles-board": AgeOfInnovation}
_PUZZLES_A_GAME = 6
_OUR_FOLDERS = ("files", "lessons", "pyodide", "wheels")

PathName = str | PathLike[str]


class WithoutLessons(KeyboardInterrupt):
    """An interrupt that left a new site in the folder, whole but for its notebooks."""


def build_site(
    folder: PathName,
    add: Iterable[PathName] = (),
    pyodide_copy: PathName | None = None,
    lessons: bool = True,
) -> Path:
    """Build the site in a new or empty folder, or over an earlier one, and return its front page.

    add: saved games, quiz or walkthrough pages, handouts and notebooks, or folders of them.
    pyodide_copy: a folder with Pyodide, to put in the site. Otherwise browsers fetch it.
    """
    target = Path(folder).expanduser().resolve()
    _check_target(target)
    files = _gather([add] if isinstance(add, str | PathLike) else add)
    copy = None if pyodide_copy is None else Path(pyodide_copy).expanduser()
    if copy:
        pyodide.check_copy(copy)
    notebooks = [file for file in files if _kind(file) == "notebooks"]
    if lessons:
        lite.check_installed()
    elif notebooks:
        raise ValueError(f"{notebooks[0]} is a notebook, which a site without lessons cannot run.")
    manifest: dict[str, Any] = {kind: [] for kind in _KINDS.values()}
    for file in tracked("Checking the files", files):
        manifest[_kind(file)].append(_entry(file))
    target.mkdir(parents=True, exist_ok=True)
    # The old site stays whole until the new one is.
    with TemporaryDirectory(dir=target, prefix=".") as scratch:
        draft = Path(scratch, "new")
        with Progress("Building the site", 1 + lessons) as progress:
            _build(draft, manifest, files, copy, lessons)
            progress.advance()
            if lessons:
                _add_lessons(draft, manifest, files)
        if progress.interrupted and (not progress.done or (target / _MANIFEST).exists()):
            raise KeyboardInterrupt
        if progress.interrupted:
            shutil.rmtree(draft / "lessons", ignore_errors=True)
            manifest["lessons"] = manifest["notebooks"] = []
        (draft / _MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
        with _despite_interrupts():
            _swap(draft, target)
    if progress.interrupted and lessons:
        raise WithoutLessons
    return target / "index.html"


def _swap(draft: Path, target: Path) -> None:
    for name in _OUR_FOLDERS:  # moved aside, so that the new site is up before these are deleted
        with suppress(FileNotFoundError):
            (target / name).replace(draft.with_name(name))
    for built in draft.iterdir():
        built.replace(target / built.name)
    shutil.rmtree(draft.parent)


@contextmanager
def _despite_interrupts() -> Iterator[None]:
    with ExitStack() as restoring:
        if current_thread() is main_thread():  # no other gets an interrupt
            restoring.callback(signal, SIGINT, signal(SIGINT, SIG_IGN))
        yield


def _build(
    site: Path, manifest: dict[str, Any], files: list[Path], copy: Path | None, lessons: bool
) -> None:
    keep_showing(at_once=True)
    shutil.copytree(_STATIC, site)
    (site / ".nojekyll").touch()  # or GitHub Pages leaves out files whose names begin with _
    (site / "files").mkdir()
    for file in files:
        if _kind(file) != "notebooks":
            shutil.copyfile(file, site / "files" / file.name)
    for name, game in _PUZZLES.items():
        (site / f"{name}.json").write_text(_puzzles(game), encoding="utf-8")
    runtime = "pyodide/" if copy else pyodide.PUBLIC
    if copy:
        pyodide.copy_into(copy, site / runtime, lessons)
    wheels = site / "wheels"
    wheels.mkdir()
    code, weights = split_off_weights(own_wheel(wheels))
    manifest["weights"] = _address(weights)
    for_playing = [code, *library_wheels(wheels, ["traitlets"])]
    manifest["pyodide"] = runtime
    manifest["runtime"] = pyodide.RUNTIME
    manifest["wheels"] = {_address(wheel): wheel.stat().st_size for wheel in for_playing}
    manifest["lessons"] = []


def _add_lessons(site: Path, manifest: dict[str, Any], files: list[Path]) -> None:
    keep_showing(at_once=True)
    manifest["lessons"] = [_entry(lesson) for lesson in shipped_lessons()]
    wheels = [
        *site.glob("wheels/innovation_nb-*"),
        *library_wheels(site / "wheels", lite.LIBRARIES),
    ]
    needed = [f"wheels/{wheel.name}" for wheel in wheels]
    contents = [*shipped_lessons(), *_for_kernel(files)]
    lite.build(site / "lessons", contents, needed, manifest["pyodide"])


@cache
def _puzzles(game: type[Game]) -> str:
    found = make_puzzles(Puzzle, game, _PUZZLES_A_GAME, 0, None, None, {})
    return json.dumps(Quiz(found, f"Puzzles: {game.title}").to_data())


def _address(wheel: Path) -> str:
    """It changes with the contents, so that no browser keeps the wheel of an earlier build."""
    return f"wheels/{wheel.name}?{sha256(wheel.read_bytes()).hexdigest()[:12]}"


def _for_kernel(files: list[Path]) -> list[Path]:
    """A notebook may open the saved games beside it."""
    return [file for file in files if _kind(file) != "pages"]


def _check_target(target: Path) -> None:
    if target.exists() and not target.is_dir():
        raise ValueError(f"{target} is a file. A site needs a folder.")
    others = [each.name for each in target.glob("*") if not each.name.startswith(".")]
    if others and not all((target / name).is_file() for name in (_MANIFEST, "worker.js")):
        raise ValueError(
            f"{target} holds other things, such as {min(others)}. Give a new or empty folder, "
            "or one with an earlier site."
        )


def _kind(file: Path) -> str:
    return _KINDS.get(file.suffix.lower(), "")


def _gather(paths: Iterable[PathName]) -> list[Path]:
    found = {lesson.name.casefold(): lesson for lesson in shipped_lessons()}
    files = []
    for path in (Path(each).expanduser() for each in paths):
        if not path.exists():
            raise ValueError(f"Cannot add {path}: there is no such file or folder.")
        if path.is_file() and not _kind(path):
            raise ValueError(f"Cannot add {path}: a site takes {listed(list(_KINDS))} files.")
        for file in sorted(path.glob("[!.]*")) if path.is_dir() else [path]:
            if not (file.is_file() and _kind(file)) or (path.is_dir() and _is_key(file)):
                continue
            first = found.setdefault(file.name.casefold(), file)
            if not first.samefile(file):
                raise ValueError(f"Cannot add {file}: {first} has that name too. Rename one.")
            if first is file:
                files.append(file)
    return files


def _is_key(file: Path) -> bool:
    """A quiz's answers, as a handout or as the teacher's own copy, stay out of the site."""
    if _kind(file) == "games":
        with suppress(BadFile):
            return Quiz.load(file) is not None
    return file.name.endswith("-key.pdf")


def _entry(file: Path) -> dict[str, str]:
    """How the front page lists a file. One that a student could not open is refused here."""
    entry = {"file": file.name, "title": file.stem.replace("_", " ")}
    if _kind(file) == "games":
        entry["about"] = load(file).title
    elif _kind(file) == "notebooks":
        try:
            cells = json.loads(file.read_bytes())["cells"]
            prose = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown"]
        except ValueError, LookupError, TypeError, RecursionError:
            raise BadFile(f"Cannot add {file}: it is not a notebook.") from None
        if heading := re.search(r"^# (.+)", "\n".join(prose), re.MULTILINE):
            entry["title"] = heading[1].strip()
    elif title := re.search(rb"<title>([^<]+)</title>", file.read_bytes()[:10_000]):
        entry["title"] = unescape(title[1].decode(errors="replace"))
    return entry
