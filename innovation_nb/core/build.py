"""Which build of the package this is."""

from pathlib import Path

from innovation_nb.core import state

VERSION = "0.2.0"
COMPILED = not state.__file__.endswith(".py")  # are the engines compiled with mypyc?


def compile_failure() -> str:
    """Why the install fell back on pure Python; empty if it did not."""
    note = Path(__file__).parents[1] / "compile-failure.txt"
    return note.read_text(encoding="utf-8") if note.exists() and not COMPILED else ""
