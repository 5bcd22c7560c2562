"""Writing files so that a failure loses nothing."""

import errno
import os
import warnings
from contextlib import suppress
from itertools import count
from pathlib import Path


def encoded(content: str | bytes) -> bytes:
    """Text as UTF-8, in which a lone surrogate becomes the escape that JSON reads."""
    return content.encode(errors="backslashreplace") if isinstance(content, str) else content


def place_for_part(path: str | os.PathLike[str]) -> Path:
    """A free name beside the file, so that a part neither replaces the whole nor passes for it."""
    whole = Path(path).expanduser()
    names = (whole.with_stem(f"{whole.stem}-part{f'-{n}' * (n > 1)}") for n in count(1))
    return next(name for name in names if not name.exists())


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Write beside the file and then swap, so that the old file stays whole if anything fails."""
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        if target.is_file():
            target.open("ab").close()  # a swap alone would replace a read-only file
        elif target.exists():
            raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, "Not a plain file")
        with draft.open("xb") as file:
            file.write(encoded(content))
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def place_beside(path: str | os.PathLike[str], whole: Path | None) -> Path:
    """The path; or if what goes there is made from a part of the file `whole`, a part's place."""
    if whole is None:
        return Path(path).expanduser()
    place = place_for_part(path)
    warnings.warn(f"The game is only a part of {whole}, so it goes to {place}.", stacklevel=3)
    return place


def is_same_file(one: Path, other: str | os.PathLike[str]) -> bool:
    with suppress(OSError):
        return one.samefile(Path(other).expanduser())
    return False
