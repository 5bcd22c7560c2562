"""Installed packages, packed again as pure wheels, so that building a site needs no network."""

from collections.abc import Iterable
from importlib.metadata import Distribution, distribution
from io import BytesIO
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from innovation_nb.core.build import VERSION
from innovation_nb.core.files import write_atomically

_PACKAGE = Path(__file__).parents[2]
_IN_THE_BROWSER = {"sys_platform": "emscripten", "python_version": "3.14", "extra": ""}
_FRONT_ENDS = {"jupyterlab-widgets", "widgetsnbextension"}  # the page has these, not Python
_UNUSED_FOLDERS = {"..", "__pycache__", "labextension", "nbextension", "tests", "third_party"}
_UNUSED_FILES = {"plotly.min.js", "widgetbundle.js", "RECORD"}
_NATIVE = {".so", ".pyd", ".dylib", ".pyc"}


def own_wheel(folder: Path) -> Path:
    """This package, from its source files, which a compiled install has too."""
    files = {
        file.relative_to(_PACKAGE.parent).as_posix(): file.read_bytes()
        for file in sorted(_PACKAGE.rglob("*"))
        if file.is_file() and _is_used(file.relative_to(_PACKAGE)) and file.suffix != ".ipynb"
    }
    metadata = f"Metadata-Version: 2.1\nName: innovation_nb\nVersion: {VERSION}\n"
    files[f"innovation_nb-{VERSION}.dist-info/METADATA"] = metadata.encode()
    return _write(folder, "innovation_nb", VERSION, files)


def split_off_weights(wheel: Path) -> tuple[Path, Path]:
    """Two archives: the rest of the wheel, and the experts' weights, which a page needs later."""
    code, weights = wheel.with_name("code.zip"), wheel.with_name("weights.zip")
    with ZipFile(wheel) as whole, ZipFile(code, "w") as first, ZipFile(weights, "w") as later:
        for entry in whole.infolist():
            (later if "/weights/" in entry.filename else first).writestr(entry, whole.read(entry))
    return code, weights


def library_wheels(folder: Path, names: Iterable[str]) -> list[Path]:
    """These libraries, and all that they need in a browser."""
    return [_repack(folder, library) for library in _with_requirements(names)]


def _with_requirements(names: Iterable[str]) -> list[Distribution]:
    found: dict[str, Distribution] = {}
    wanted = list(names)
    for name in map(canonicalize_name, wanted):
        if name not in found and name not in _FRONT_ENDS:
            found[name] = library = distribution(name)
            needs = map(Requirement, library.requires or [])
            wanted += [n.name for n in needs if not n.marker or n.marker.evaluate(_IN_THE_BROWSER)]
    return list(found.values())


def _is_used(file: PurePath) -> bool:
    return not (
        _UNUSED_FOLDERS & {*file.parts} or file.name in _UNUSED_FILES or file.suffix in _NATIVE
    )


def _repack(folder: Path, library: Distribution) -> Path:
    files = {
        file.as_posix(): file.read_binary()
        for file in library.files or []
        if _is_used(file) and Path(file.locate()).is_file()
    }
    return _write(folder, library.name, library.version, files)


def _write(folder: Path, name: str, version: str, files: dict[str, bytes]) -> Path:
    path = folder / f"{canonicalize_name(name).replace('-', '_')}-{version}-py3-none-any.whl"
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as wheel:
        for inner, content in files.items():
            wheel.writestr(inner, content)
    write_atomically(path, packed.getvalue())  # the lessons pack one again that the table needs
    return path
