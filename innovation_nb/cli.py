"""The `innovation-nb` command: opens the lessons, or serves the table as a page."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from innovation_nb import COMPILED, __version__

_PACKAGE = Path(__file__).parent
DEFAULT_FOLDER = "~/innovation-lessons"


def shipped_lessons() -> list[Path]:
    """A wheel has them inside the package; a checkout, beside it."""
    folder = _PACKAGE / "notebooks"
    return sorted((folder if folder.is_dir() else _PACKAGE.parent / "notebooks").glob("*.ipynb"))


def copy_lessons(folder: Path) -> list[Path]:
    """Put each lesson in the folder, unless a file of that name is there, and return them all."""
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in shipped_lessons():
        with suppress(FileExistsError), (folder / lesson.name).open("xb") as copy:
            copy.write(lesson.read_bytes())
    return [folder / lesson.name for lesson in shipped_lessons()]


def lab_arguments(first: Path) -> list[str]:
    return [
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={first.parent}",
        f"--LabApp.default_url=/lab/tree/{first.name}",
        *["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]


def _without_news(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's offer of news and updates would cover the first lesson."""
    news = "@jupyterlab/apputils-extension:announcements"
    return page | {"disabledExtensions": [*page["disabledExtensions"], news]}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="innovation-nb", description="Teach and study Innovation and Age of Innovation."
    )
    parser.add_argument(
        "command",
        nargs="?",
        choices=["lessons", "play"],
        default="lessons",
        help="lessons (the default) opens the course in JupyterLab; play serves the table alone",
    )
    parser.add_argument(
        "--folder",
        default=DEFAULT_FOLDER,
        help="where your copies of the lessons are kept (default: %(default)s)",
    )
    parser.add_argument("--port", type=int, help="the port on localhost")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    build = "compiled" if COMPILED else "pure Python"
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__} ({build})")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.port is not None and not 0 < options.port < 65536:
        parser.error(f"--port must be from 1 to 65535, not {options.port}")
    if options.command == "play":
        _serve_table(options.port, options.no_browser)
    else:
        _open_lessons(Path(options.folder).expanduser().resolve(), options.port, options.no_browser)


def _serve_table(port: int | None, no_browser: bool) -> None:
    from innovation_nb.widgets.serving import serve

    try:
        serve(port=port or 8866, open_browser=not no_browser)
    except RuntimeError as error:
        sys.exit(str(error))


def _open_lessons(folder: Path, port: int | None, no_browser: bool) -> None:
    try:
        lessons = copy_lessons(folder)
    except OSError as error:
        sys.exit(f"Cannot put the lessons in {folder}: {error.strerror}. Try another --folder.")
    print(f"Your lessons are in {folder}. Delete one to get a fresh copy of it.", flush=True)
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    extras = [f"--port={port}"] * (port is not None) + ["--no-browser"] * no_browser
    LabApp.initialize_server(  # type: ignore[no-untyped-call]
        lab_arguments(lessons[0]) + extras, tornado_settings={"page_config_hook": _without_news}
    ).start()
