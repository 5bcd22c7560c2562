"""The lessons that come with the package, and a user's own copies of them."""

from pathlib import Path

from innovation_nb.core.files import write_atomically

_PACKAGE = Path(__file__).parents[1]


def shipped_lessons() -> list[Path]:
    """A wheel has them inside the package; a checkout, beside it."""
    folder = _PACKAGE / "notebooks"
    return sorted((folder if folder.is_dir() else _PACKAGE.parent / "notebooks").glob("*.ipynb"))


def copy_lessons(folder: Path) -> list[Path]:
    """Put each lesson in the folder, unless a file of that name is there, and return them all."""
    folder.mkdir(parents=True, exist_ok=True)
    for lesson in shipped_lessons():
        if not (folder / lesson.name).exists():
            write_atomically(folder / lesson.name, lesson.read_bytes())
    return [folder / lesson.name for lesson in shipped_lessons()]
