"""A workbench: a drawing to point at, under a form that is described afresh after each change."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import traitlets

from innovation_nb.widgets.assets import script, styles
from innovation_nb.widgets.base import Widget

Handler = Callable[[Any], object]
Options = Iterable[Any] | Mapping[Any, str]  # JSON values, or the caption of each


class Control(NamedTuple):
    """`label` names the control for screen readers and messages, so it is unique in its row."""

    kind: str
    label: str
    handler: Handler
    details: dict[str, Any]


Form = Mapping[str, Sequence[Control]]  # rows by their titles


def _captioned(options: Options) -> list[list[Any]]:
    if isinstance(options, Mapping):
        return [[value, caption] for value, caption in options.items()]
    return [[value, str(value)] for value in options]


def button(label: str, on_press: Callable[[], object], enabled: bool = True) -> Control:
    return Control("button", label, lambda _: on_press(), {"enabled": enabled})


def toggles(label: str, options: Options, pressed: Collection[Any], on_press: Handler) -> Control:
    """A button for each option. The label is not shown."""
    details = {"options": _captioned(options), "pressed": list(pressed)}
    return Control("toggles", label, on_press, details)


def menu(label: str, options: Options, value: Any, on_change: Handler) -> Control:
    return Control("menu", label, on_change, {"options": _captioned(options), "value": value})


def number(label: str, value: int, low: int, high: int, on_change: Handler) -> Control:
    return Control("number", label, on_change, {"value": value, "low": low, "high": high})


def text(label: str, value: str, on_change: Handler, suggestions: Iterable[str] = ()) -> Control:
    return Control("text", label, on_change, {"value": value, "suggestions": list(suggestions)})


def search_box(label: str, value: str, on_change: Handler) -> Control:
    """Text that is reported as it is typed."""
    return Control("search", label, on_change, {"value": value})


def note(words: str) -> Control:
    return Control("note", words, lambda _: None, {})


class Bench(Widget):
    """A subclass defines `picture` and `form`, and calls `refresh` once it is set up."""

    _esm = script("form.js", "bench.js")
    _css = styles("form.css")

    shown = traitlets.Dict().tag(sync=True)
    answers = traitlets.Int().tag(sync=True)  # tells the form to reset a field, even if refused

    def form(self) -> Form:
        raise TypeError(f"{type(self).__name__} must define form()")

    def click(self, target: str) -> None:
        """Called with the part of the picture that was clicked."""

    def clickable(self) -> Collection[str]:
        """The parts to outline as clickable."""
        return ()

    def tips(self) -> Mapping[str, str]:
        """Hover text by part; line one is its title."""
        return {}

    def listing(self) -> str:
        """Python code to show under the picture."""
        return ""

    def contents(self) -> dict[str, Any]:
        """All that the browser shows besides the form."""
        picture = self.picture()
        return {
            "svg": picture.svg,
            "alt": picture.alt,
            "clickable": list(self.clickable()),
            "tips": dict(self.tips()),
            "code": self.listing(),
        }

    def setter(self, attribute: str) -> Handler:
        """The handler of a control that only changes what the form shows."""
        return partial(setattr, self, attribute)

    def refresh(self) -> None:
        self._form = self.form()
        rows = [
            [title, [{"kind": c.kind, "label": c.label, **c.details} for c in controls]]
            for title, controls in self._form.items()
        ]
        self.shown = {"form": rows, **self.contents()}

    def do_click(self, target: str) -> None:
        self.click(target)
        self.refresh()

    def do_set(self, row: str, label: str, value: Any = None) -> None:
        self.answers += 1
        control = next((each for each in self._form.get(row, ()) if each.label == label), None)
        if control is None:
            raise ValueError(f"The form has changed: {label!r} is no longer under {row!r}.")
        control.handler(value)
        self.refresh()
