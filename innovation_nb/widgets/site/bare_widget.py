"""The part of anywidget that our views use. The real one would bring ipywidgets and IPython."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

import traitlets


class BareWidget(traitlets.HasTraits):
    """Calls `publish` with the synced traits that have changed."""

    _esm = _css = ""

    def __init__(self) -> None:
        super().__init__()
        self.publish: Callable[[dict[str, Any]], None] = lambda changes: None
        self._changed: set[str] = set()
        self._holds = 0
        self.observe(self._note_change, self.trait_names(sync=True))

    def on_msg(self, handler: object) -> None:
        """The host calls `receive` itself."""

    def get_state(self) -> dict[str, Any]:
        return self.trait_values(sync=True)

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            if self._changed and not self._holds:
                names, self._changed = self._changed, set()
                self.publish({name: getattr(self, name) for name in names})

    def _note_change(self, change: traitlets.Bunch) -> None:
        with self.hold_sync():
            self._changed.add(change.name)


def stand_in_for_anywidget() -> None:
    module = sys.modules["anywidget"] = ModuleType("anywidget")
    vars(module)["AnyWidget"] = BareWidget
