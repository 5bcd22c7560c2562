"""A drawing that a notebook shows even when it is untrusted, and that prints as text."""

from __future__ import annotations

from base64 import b64encode
from html import escape
from typing import Any


class Picture:
    """An SVG drawing, a one-line description of it, and the same content as plain text."""

    def __init__(self, svg: str, alt: str, text: str) -> None:
        self.svg = svg
        self.alt = alt
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # JupyterLab strips inline SVG from an untrusted notebook, but keeps an image.
        source = f"data:image/svg+xml;base64,{b64encode(self.svg.encode()).decode()}"
        return f'<img src="{source}" alt="{escape(self.alt)}" style="max-width:100%;height:auto">'


class Drawable:
    """Shows its `picture` in a notebook and at a prompt."""

    def picture(self) -> Picture:
        raise TypeError(f"{type(self).__name__} must define picture()")

    def __repr__(self) -> str:
        return self.picture().text

    def _repr_html_(self) -> str:
        return self.picture()._repr_html_()

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        picture = self.picture()
        return {"text/html": picture._repr_html_(), "text/plain": picture.text}
