"""A picture that is saved in a notebook at half its size, since nobody can point at an image."""

from __future__ import annotations

import re

from innovation_nb.core.picture import Picture

_TAG = re.compile(r"<(\w+)([^>]*?)(/?)>")  # users' text is escaped, so it never matches
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_UNSEEN = re.compile(r'<[^>]* class="hit" fill="transparent" stroke="none"/>')
_VARIABLE = re.compile(r"var\(.*,(.*)\)")
_STYLES = ("fill", "stroke", "font-size", "font-weight", "text-anchor", "opacity")


class Still(Picture):
    def _repr_html_(self) -> str:
        return Picture(_shrunk(self.svg), self.alt, self.text)._repr_html_()


def _shrunk(svg: str) -> str:
    """The same drawing without its click targets, with short ids and with classes for styles."""
    ids: dict[str, int] = {}
    classes: dict[str, int] = {}

    def rewritten(tag: re.Match[str]) -> str:
        kept, style = "", ""
        for name, value in _ATTRIBUTE.findall(tag[2]):
            if name.startswith(_STYLES):
                value = _VARIABLE.sub(r"\1", value) + "px" * (name == "font-size")
                style += f"{name}:{value};"
            elif name in ("id", "href"):
                number = ids.setdefault(value.lstrip("#"), len(ids))
                kept += f' {name}="{"#" * (name == "href")}{number}"'
            elif name not in ("class", "data-target") and (value != "0" or name not in "xy"):
                kept += f' {name}="{value}"'
        if style:
            kept += f' class="c{classes.setdefault(style, len(classes))}"'
        return f"<{tag[1]}{kept}{tag[3]}>"

    svg = _TAG.sub(rewritten, _UNSEEN.sub("", svg))
    sheet = "".join(f".c{number}{{{style}}}" for style, number in classes.items())
    return svg.replace("<defs>", f"<style>{sheet}</style><defs>", 1)
