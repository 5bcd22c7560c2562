"""What every interactive view shares: a drawing to point at, themes, keys and visible errors."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import RLock
from typing import Any

import anywidget
import traitlets

from innovation_nb.core.display.picture import Picture


class Widget(anywidget.AnyWidget):
    """A message `{do: "name", ...}` from the browser calls the method `do_name(...)`."""

    # Handlers can run on other threads. One lock serves all widgets, as two may share a game.
    lock = RLock()
    error = traitlets.Unicode().tag(sync=True)
    pulse = traitlets.Int().tag(sync=True)  # answers a ping, so that a view knows Python is there

    def __init__(self) -> None:
        super().__init__()
        self.on_msg(lambda _, message, __: self.receive(message))

    def picture(self) -> Picture:
        """What a reader sees where the widget cannot run."""
        raise TypeError(f"{type(self).__name__} must define picture()")

    def receive(self, message: Mapping[str, Any]) -> None:
        if message["do"] == "ping":
            with self.lock:
                self.pulse += 1
            return
        with self.guard():
            self.error = ""
            arguments = dict(message)
            getattr(self, f"do_{arguments.pop('do')}")(**arguments)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Send all changes as one, and show any error: Jupyter would hide it."""
        with self.lock, self.hold_sync():
            try:
                yield
            except Exception as error:
                self.error = self.explain(error)

    def explain(self, error: Exception) -> str:
        return plain_words(error)

    def __repr__(self) -> str:
        return self.picture().text

    def _repr_mimebundle_(self, **options: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})  # Colab needs metadata
        return {**data, "text/html": self.picture()._repr_html_()}, metadata


def plain_words(error: Exception) -> str:
    """An error as a player should read it. Only a fault in a program is named by its type."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    expected = isinstance(error, ValueError | OSError)
    return str(error) if expected else f"{type(error).__name__}: {error}"
