"""Saving and opening from the table, without losing a game or a file."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from time import strftime

from innovation_nb.core.files import write_atomically

_LISTED = 200
_SPARES = Path(".ipynb_checkpoints")  # where Jupyter keeps its own copies for recovery
_SPARES_KEPT = 20


def file_path(typed: str, suffix: str) -> Path:
    """The file that a typed or pasted name means."""
    name = typed.strip().strip("\"'")
    if not Path(name).name:
        raise ValueError("Type a file name first.")
    return Path(name if name.lower().endswith(suffix) else name + suffix).expanduser()


def saved_games() -> list[str]:
    return sorted(path.name for path in Path().glob("*.json"))[:_LISTED]


def spare_copies() -> list[Path]:
    """The copies of games that were never saved, newest first."""
    return sorted(_SPARES.glob("unsaved game *.json"), reverse=True)


class OwnFiles:
    """The files that one game was opened from or written to, and so may replace."""

    def __init__(self, title: str) -> None:
        self.name = ""
        self._own: dict[Path, tuple[int, int]] = {}
        started = strftime("%Y-%m-%d %H.%M.%S")
        self.spare = _SPARES / f"unsaved game {started}, {title} {os.urandom(2).hex()}.json"

    def keep_spare(self, text: str) -> None:
        """Keep a copy that outlives the kernel, if the folder can be written to."""
        with suppress(OSError):
            _SPARES.mkdir(exist_ok=True)
            write_atomically(self.spare, text)
            for old in spare_copies()[_SPARES_KEPT:]:
                if old != self.spare:
                    old.unlink()

    def drop_spare(self) -> None:
        with suppress(OSError):
            self.spare.unlink()

    def suggestion(self) -> str:
        free = (name for n in count(1) if not Path(name := f"game-{n}.json").exists())
        return self.name or next(free)

    def may_write(self, path: Path) -> bool:
        """Is the path free, or a file of this game's that nothing has changed since?"""
        return not path.exists() or self._own.get(path.resolve()) == _version(path)

    def claim(self, path: Path) -> None:
        self._own[path.resolve()] = _version(path)
        if path.suffix.lower() != ".html":
            self.name = str(path)


def _version(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size
