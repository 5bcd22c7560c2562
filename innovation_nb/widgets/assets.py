"""The scripts and style sheets in static/, joined as text so that there is no build step."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from innovation_nb.core.display.svg import DARK, LIGHT

VIEWER_SCRIPTS = ("camera.js", "viewer.js")
VIEWER_STYLES = ("side.css", "table.css", "layout.css")
_FOLDER = Path(__file__).parent / "static"
_DARK_PAGES = '[data-jp-theme-light="false"], .vscode-dark, [theme="dark"]'


def read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def script(*names: str) -> str:
    """One module: base.js and then these files, of which the last has the default export."""
    return "\n".join(map(read, ("base.js", *names)))


def styles(*names: str) -> str:
    """The two themes, base.css and then these files."""
    themes = (
        f".inb {{{_variables(LIGHT)} color-scheme: light}}\n"
        f":is({_DARK_PAGES}) .inb {{{_variables(DARK)} color-scheme: dark}}"
    )
    return "\n".join([themes, *map(read, ("base.css", *names))])


def _variables(colors: Mapping[str, str]) -> str:
    return " ".join(f"--inb-{name}: {color};" for name, color in colors.items())
