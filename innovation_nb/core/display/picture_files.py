"""SVG drawings as files that other programs open."""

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


def converted(svg: str, suffix: str) -> bytes:
    svg = without_hits(svg)
    if suffix == ".png":
        return bytes(_extra("vl_convert").svg_to_png(svg, scale=_PNG_SCALE))
    if suffix == ".pdf":
        return bytes(_extra("vl_convert").svg_to_pdf(svg))
    return _spelt_out(svg)


def _spelt_out(svg: str) -> bytes:
    """The drawing with a copy of a shape wherever it is reused: simple programs follow no link."""
    from xml.etree import ElementTree  # slow to import

    root = ElementTree.fromstring(svg)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    shapes = {f"#{shape.get('id')}": shape for shape in root.iterfind("defs/*")}
    for use in list(root.iter("use")):
        shape, given = shapes[use.attrib.pop("href")], use.attrib
        place = f"translate({given.pop('x', 0)} {given.pop('y', 0)})"
        if box := shape.get("viewBox"):
            place += f" scale({float(given.pop('width')) / float(box.split()[2]):.4g})"
            del given["height"]
        use.tag, given["transform"] = "g", f"{given.get('transform', '')} {place}".strip()
        use.extend(shape)
    for definitions in root.findall("defs"):
        root.remove(definitions)
    root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "stroke": "none"}
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def as_pdfs(svgs: list[str]) -> list[bytes]:
    return [converted(svg, ".pdf") for svg in svgs]


class PdfPages:
    """A PDF that grows by a drawing a page."""

    def __init__(self, title: str) -> None:
        _extra("vl_convert")
        self._writer = _extra("pypdf").PdfWriter()
        self._writer.add_metadata({"/Title": title})

    def __len__(self) -> int:
        return len(self._writer.pages)

    def add(self, *pdfs: bytes) -> None:
        for pdf in pdfs:
            [page] = _extra("pypdf").PdfReader(BytesIO(pdf)).pages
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
