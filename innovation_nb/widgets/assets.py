"""The scripts and style sheets in static/, joined as text so that there is no build step."""

from collections.abc import Mapping
from pathlib import Path

from innovation_nb.core.display.svg import DARK, LIGHT, THEME_RULES

VIEWER_SCRIPTS = ("stage.js", "arrows.js", "sheet.js", "steps.js", "controls.js", "viewer.js")
PLAYING_SCRIPTS = (*VIEWER_SCRIPTS, "moves.js", "playing.js")
VIEWER_STYLES = ("viewer.css", "stage.css", "side.css", "layout.css")
_FOLDER = Path(__file__).parent / "static"
_DARK_PAGES = '[data-jp-theme-light="false"], .vscode-dark, [theme="dark"]'


def read(name: str) -> str:
    return (_FOLDER / name).read_text(encoding="utf-8")


def script(*names: str) -> str:
    """One module: the shared base and then these files; the last has the default export."""
    return "\n".join(map(read, ("base.js", "drawing.js", *names)))


def styles(*names: str) -> str:
    """The two themes, base.css and then these files."""
    themes = (
        f".inb {{{_variables(LIGHT)} color-scheme: light}}\n"
        f":is({_DARK_PAGES}) .inb {{{_variables(DARK)} color-scheme: dark}}"
    )
    return "\n".join([themes, THEME_RULES, *map(read, ("base.css", *names))])


def _variables(colors: Mapping[str, str]) -> str:
    return " ".join(f"--inb-{name}: {color};" for name, color in colors.items())
