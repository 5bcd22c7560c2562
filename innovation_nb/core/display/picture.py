"""A drawing that a notebook shows even when it is untrusted, and that prints as text."""

import re
from abc import ABC, abstractmethod
from base64 import b64encode
from html import escape
from os import PathLike
from typing import Any

from innovation_nb.core.display.picture_files import converted, file_format
from innovation_nb.core.display.svg import without_hits
from innovation_nb.core.files import write_atomically

_TAG = re.compile(r"<(\w+)([^>]*?)(/?)>")  # users' text is escaped, so it never matches
_ATTRIBUTE = re.compile(r' ([\w:-]+)="([^"]*)"')
_STYLES = ("fill", "stroke", "font-size", "font-weight", "text-anchor", "opacity")


class Picture:
    """An SVG drawing, a one-line description of it, and the same content as plain text."""

    def __init__(self, svg: str, alt: str, text: str) -> None:
        self.svg = svg
        self.alt = alt
        self.text = text

    def save(self, path: str | PathLike[str]) -> None:
        """Write the drawing as .svg, .png or .pdf. The last two need the extra "pictures"."""
        write_atomically(path, converted(self.svg, file_format(path)))

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # JupyterLab strips inline SVG from an untrusted notebook, but keeps an image.
        source = f"data:image/svg+xml;base64,{b64encode(_still(self.svg).encode()).decode()}"
        return f'<img src="{source}" alt="{escape(self.alt)}" style="max-width:100%;height:auto">'


class Drawable(ABC):
    """Shows its `picture` in a notebook and at a prompt."""

    @abstractmethod
    def picture(self) -> Picture: ...

    def __repr__(self) -> str:
        return self.picture().text

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        picture = self.picture()
        return {"text/html": picture._repr_html_(), "text/plain": picture.text}


def _still(svg: str) -> str:
    """The drawing at half its size: no click targets, short ids, classes for styles."""
    ids: dict[str, int] = {}
    classes: dict[str, int] = {}

    def rewritten(tag: re.Match[str]) -> str:
        kept, style = "", ""
        for name, value in _ATTRIBUTE.findall(tag[2]):
            if name.startswith(_STYLES):
                style += f"{name}:{value}{'px' * (name == 'font-size')};"
            elif name in ("id", "href"):
                number = ids.setdefault(value.lstrip("#"), len(ids))
                kept += f' {name}="{"#" * (name == "href")}{number}"'
            elif name not in ("class", "data-target") and f"{name}={value}" not in ("x=0", "y=0"):
                kept += f' {name}="{value}"'
        if style:
            kept += f' class="c{classes.setdefault(style, len(classes))}"'
        return f"<{tag[1]}{kept}{tag[3]}>"

    svg = _TAG.sub(rewritten, without_hits(svg))
    sheet = "".join(f".c{number}{{{style}}}" for style, number in classes.items())
    return svg.replace(">", f"><style>{sheet}</style>", 1) if sheet else svg
