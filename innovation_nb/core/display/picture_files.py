"""SVG drawings as files that other programs open."""

from __future__ import annotations

from importlib import import_module
from io import BytesIO
from os import PathLike
from pathlib import Path
from types import ModuleType

from innovation_nb.core.display.svg import without_hits

FORMATS = (".svg", ".png", ".pdf")
_PNG_SCALE = 2  # sharp on a projector and in print
_PACKAGES = {"vl_convert": "vl-convert-python", "pypdf": "pypdf"}


def file_format(path: str | PathLike[str], formats: tuple[str, ...] = FORMATS) -> str:
    suffix = Path(path).suffix.lower()
    if suffix not in formats:
        raise ValueError(f"Cannot write {path}: the name must end in {' or '.join(formats)}.")
    return suffix


def encoded(svg: str, suffix: str) -> bytes:
    svg = without_hits(svg)
    if suffix == ".png":
        return bytes(_extra("vl_convert").svg_to_png(svg, scale=_PNG_SCALE))
    if suffix == ".pdf":
        return bytes(_extra("vl_convert").svg_to_pdf(svg))
    # Office programs and older editors follow a link only in the form that SVG 1.1 gave it.
    linked = svg.replace("<use href=", "<use xlink:href=")
    return linked.replace("<svg ", '<svg xmlns:xlink="http://www.w3.org/1999/xlink" ', 1).encode()


class PdfPages:
    """A PDF that grows by a drawing a page."""

    def __init__(self, title: str) -> None:
        _extra("vl_convert")
        self._writer = _extra("pypdf").PdfWriter()
        self._writer.add_metadata({"/Title": title})

    def __len__(self) -> int:
        return len(self._writer.pages)

    def add(self, svg: str) -> None:
        [page] = _extra("pypdf").PdfReader(BytesIO(encoded(svg, ".pdf"))).pages
        self._writer.add_page(page)

    def encoded(self) -> bytes:
        file = BytesIO()
        self._writer.write(file)
        return file.getvalue()


def _extra(module: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError:
        raise ImportError(
            f"PNG and PDF files need the package {_PACKAGES[module]}, of the extra 'pictures'. "
            'Install it with pip install ".[pictures]" in the project\'s folder, or anywhere with '
            f"pip install {' '.join(_PACKAGES.values())}. An .svg file needs nothing."
        ) from None
