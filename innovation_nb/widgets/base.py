"""What every interactive view shares: a drawing to point at, themes, keys and visible errors."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from threading import RLock
from typing import Any

import anywidget
import ipywidgets
import traitlets

from innovation_nb.core.display.picture import Picture
from innovation_nb.widgets.assets import script, styles


class Widget(anywidget.AnyWidget):
    """A message `{do: "name", ...}` from the browser calls the method `do_name(...)`."""

    # Handlers can run on other threads. One lock serves all widgets, as two may share a game.
    lock = RLock()
    error = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self.on_msg(lambda _, message, __: self.receive(message))

    def picture(self) -> Picture:
        """What a reader sees where the widget cannot run."""
        raise TypeError(f"{type(self).__name__} must define picture()")

    def receive(self, message: Mapping[str, Any]) -> None:
        with self.guard():
            arguments = dict(message)
            getattr(self, f"do_{arguments.pop('do')}")(**arguments)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Send all changes as one, and show any error: Jupyter would hide it."""
        with self.lock, self.hold_sync():
            self.error = ""
            try:
                yield
            except Exception as error:
                self.error = self.explain(error)

    def explain(self, error: Exception) -> str:
        expected = isinstance(error, ValueError | OSError)
        return str(error) if expected else f"{type(error).__name__}: {error}"

    def __repr__(self) -> str:
        return self.picture().text

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return _bundle(self, self.picture())


class PictureWidget(Widget):
    """Shows a picture, and calls `on_click` with the target of any part that is clicked."""

    _esm = script("picture.js")
    _css = styles()

    svg = traitlets.Unicode().tag(sync=True)
    alt = traitlets.Unicode().tag(sync=True)
    clickable = traitlets.List(traitlets.Unicode()).tag(sync=True)
    tips = traitlets.Dict().tag(sync=True)

    def __init__(self, on_click: Callable[[str], object] = lambda target: None) -> None:
        self._picture = Picture("", "", "")
        self._on_click = on_click
        super().__init__()

    def show(
        self, picture: Picture, clickable: Collection[str] = (), tips: Mapping[str, str] = {}
    ) -> None:
        """`clickable` parts are outlined. `tips` is hover text by target; line one is its title."""
        self._picture = picture
        with self.hold_sync():
            self.svg, self.alt = picture.svg, picture.alt
            self.clickable, self.tips = list(clickable), dict(tips)

    def picture(self) -> Picture:
        return self._picture

    def do_click(self, target: str) -> None:
        self._on_click(target)


class Panel(ipywidgets.VBox):  # type: ignore[misc]
    """Ordinary ipywidgets around one of ours, whose picture stands in for the whole."""

    def __init__(self, children: Sequence[ipywidgets.Widget], main: Widget) -> None:
        self.main = main
        super().__init__(children)
        self.add_class("inb")

    def __repr__(self) -> str:
        return repr(self.main)

    def _repr_mimebundle_(self, **_: Any) -> Any:
        return _bundle(self, self.main.picture())


def _bundle(widget: ipywidgets.Widget, picture: Picture) -> dict[str, Any]:
    view = {"version_major": 2, "version_minor": 1, "model_id": widget.model_id}
    return {
        "application/vnd.jupyter.widget-view+json": view,
        "text/html": picture._repr_html_(),
        "text/plain": picture.text,
    }
