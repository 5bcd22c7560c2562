"""The `innovation-nb` command: opens the lessons, serves the table, or builds a static site."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from innovation_nb.classroom.lessons import copy_lessons
from innovation_nb.core.build import COMPILED, VERSION, compile_failure

DEFAULT_FOLDER = "~/innovation-lessons"


def lab_arguments(first: Path) -> list[str]:
    return [
        "--ip=127.0.0.1",
        f"--ServerApp.root_dir={first.parent}",
        f"--LabApp.default_url=/lab/tree/{first.name}",
        *["--allow-root"] * (hasattr(os, "geteuid") and os.geteuid() == 0),
    ]


def _tidy_page(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """JupyterLab's news would cover the first lesson, and JupyterLite's kernel cannot load here."""
    news = "@jupyterlab/apputils-extension:announcements"
    extensions = page["federated_extensions"]
    return page | {
        "disabledExtensions": [*page["disabledExtensions"], news],
        "federated_extensions": [
            e for e in extensions if not e["name"].startswith("@jupyterlite/")
        ],
    }


def _build() -> str:
    if failure := compile_failure():
        return f"pure Python and so slower, since compiling failed: {failure}"
    return "compiled" if COMPILED else "pure Python"


def _parser() -> argparse.ArgumentParser:
    # These stand before or after the command, so neither place may set a default.
    serving = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    serving.add_argument(
        "--folder",
        help=f"where your lessons are kept (default: {DEFAULT_FOLDER}); "
        "with play, where games are saved (default: here)",
    )
    serving.add_argument("--port", type=int, help="the port on localhost")
    serving.add_argument("--no-browser", action="store_true", help="only print the address")
    parser = argparse.ArgumentParser(
        prog="innovation-nb",
        description="Teach and study Innovation and Age of Innovation.",
        parents=[serving],
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    version = f"innovation-nb {VERSION} ({_build()})".replace("%", "%%")
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(dest="command", title="commands")
    commands.add_parser("lessons", parents=[serving], help="open the course (the default)")
    commands.add_parser("play", parents=[serving], help="serve the table as a page without code")
    site = commands.add_parser("site", help="build a site for any static host")
    site.add_argument("directory", metavar="DIR", help="a new or empty folder, or an earlier site")
    site.add_argument(
        "--add",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        help="your saved games, quiz pages, handouts and notebooks, or folders of them",
    )
    site.add_argument("--pyodide", metavar="PATH", help="a copy of Pyodide to put in the site")
    site.add_argument("--no-lessons", action="store_true", help="leave JupyterLite out")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    folder, port, no_browser = map(vars(options).get, ("folder", "port", "no_browser"))
    if port is not None and not 0 < port < 65536:
        parser.error(f"--port must be from 1 to 65535, not {port}")
    if options.command == "site":
        if folder or port or no_browser:
            parser.error("site serves nothing, so it takes no --folder, --port or --no-browser")
        return _build_site(options)
    if compile_failure():
        print(f"This install is {_build()}", file=sys.stderr)
    if options.command == "play":
        return _serve_table(Path(folder or ".").expanduser(), port, bool(no_browser))
    _open_lessons(Path(folder or DEFAULT_FOLDER).expanduser().resolve(), port, bool(no_browser))


def _build_site(options: argparse.Namespace) -> None:
    from innovation_nb.classroom.site.building import WithoutLessons, build_site

    try:
        page = build_site(options.directory, options.add, options.pyodide, not options.no_lessons)
    except ValueError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot build the site: {error.filename or options.directory}: {error.strerror}.")
    except WithoutLessons:
        sys.exit(
            f"Stopped. The site in {options.directory} has all but the lessons and notebooks. "
            "Run the command again to add them."
        )
    except KeyboardInterrupt:
        sys.exit("Stopped. The folder is as it was.")
    print(f"The site is in {page.parent}. Put that folder on any static host, or try it with:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{page.parent}"')


def _serve_table(folder: Path, port: int | None, no_browser: bool) -> None:
    from innovation_nb.widgets.serving import serve

    try:
        folder.mkdir(parents=True, exist_ok=True)
        os.chdir(folder)
    except OSError as error:
        sys.exit(f"Cannot keep games in {folder}: {error.strerror}. Try another --folder.")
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
    if find_spec("jupyterlab") is None:
        sys.exit(
            'Opening them needs JupyterLab. Install it with pip install ".[lab]" in the '
            "project's folder, or anywhere with pip install jupyterlab."
        )
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    extras = [f"--port={port}"] * (port is not None) + ["--no-browser"] * no_browser
    LabApp.initialize_server(  # type: ignore[no-untyped-call]
        lab_arguments(lessons[0]) + extras, tornado_settings={"page_config_hook": _tidy_page}
    ).start()
