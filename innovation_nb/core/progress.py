"""Progress for any call that can take long, and the interrupt that ends it early."""

import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from html import escape
from pathlib import Path
from time import monotonic
from types import TracebackType
from typing import Any, Self

QUIET_SECONDS = 1.0
_REDRAW_SECONDS = 0.2
_PACKAGE = str(Path(__file__).parents[1])

_outermost: ContextVar[Progress | None] = ContextVar("outermost", default=None)
_listener: ContextVar[Callable[[Progress], None] | None] = ContextVar("listener", default=None)


class Progress:
    """Wraps the work of a long call. An interrupt ends the block and sets `interrupted`.

    Nothing is shown in the first second, and nothing is left behind. Inside another such block it
    shows nothing and lets the interrupt pass, so that the outer call stops too.
    """

    def __init__(self, label: str, total: int | None = None, show: bool = True) -> None:
        self.label = label
        self.total = total
        self.done = 0
        self.interrupted = False
        self._show = show
        self._bar: _NotebookBar | _TerminalBar | None = None

    def __enter__(self) -> Self:
        self._outer = _outermost.get() or self
        self._due = self._long_from = monotonic() + QUIET_SECONDS
        self._shown: Progress = self
        if self._outer._shown is self._outer and self._outer._has_no_count():
            self._outer._shown = self
        _outermost.set(self._outer)
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> bool:
        if self._outer._shown is self:
            self._outer._shown = self._outer
        if self._outer is not self:
            return False
        _outermost.set(None)
        self.interrupted = isinstance(error, KeyboardInterrupt) and self._keeps_a_part()
        if self._bar:
            self._bar.close()
        return self.interrupted

    def _keeps_a_part(self) -> bool:
        return True

    def _has_no_count(self) -> bool:
        return False

    def advance(self, steps: int = 1) -> None:
        self.done += steps
        if monotonic() >= self._outer._due:
            self._outer._redraw()

    def _redraw(self) -> None:
        self._due = monotonic() + _REDRAW_SECONDS
        if listener := _listener.get():
            listener(self._shown)
        elif self._show:
            self._bar = self._bar or _new_bar()
            if self._bar:
                self._bar.draw(self._shown)

    @property
    def count(self) -> str:
        return f"{self.done:,}" + (f" of {self.total:,}" if self.total else "")

    def __str__(self) -> str:
        return f"{self.label}: {self.count}" if self.done or self.total else self.label


class UsuallyQuick(Progress):
    """For a call that programs make in loops, such as a load.

    Until it has taken long and got somewhere, an interrupt is meant for the loop, and passes.
    """

    def _keeps_a_part(self) -> bool:
        return self.done > 0 and monotonic() >= self._long_from


class AllOrNothing(Progress):
    """For work of which half is no use: an interrupt passes.

    Without a total, it shows the progress of the calls within it.
    """

    def _keeps_a_part(self) -> bool:
        return False

    def _has_no_count(self) -> bool:
        return self.total is None


@contextmanager
def all_or_nothing(label: str) -> Iterator[None]:
    """`AllOrNothing` as a decorator."""
    with AllOrNothing(label):
        yield


def so_far[T](label: str, items: Iterable[T], total: int) -> tuple[list[T], str]:
    """The items of a usually quick loop; and after an interrupt, how many, as in "3 of 8"."""
    kept: list[T] = []
    with UsuallyQuick(label, total) as progress:
        for item in items:
            kept.append(item)
            progress.advance()
    progress.done = len(kept)
    return kept, progress.count if len(kept) < total else ""


def part_told(count: str, things: str) -> str:
    """Given the count of `so_far`, warns that a result is a part, and returns that sentence."""
    if said := f"Interrupted: only the first {count} {things}." * bool(count):
        warnings.warn(said, skip_file_prefixes=(_PACKAGE,))
    return said


def tracked[T](label: str, items: Iterable[T]) -> Iterator[T]:
    """The items, with progress, for a loop of which half is no use: an interrupt passes."""
    with AllOrNothing(label, len(items) if isinstance(items, Sized) else None) as progress:
        for item in items:
            yield item
            progress.advance()


def keep_showing(at_once: bool = False) -> None:
    """Within one long step: show the progress under way, if any. `at_once` is for before a wait."""
    if (progress := _outermost.get()) and (at_once or monotonic() >= progress._due):
        progress._redraw()


@contextmanager
def reporting_to(listener: Callable[[Progress], None]) -> Iterator[None]:
    """Send progress to a function instead of showing it. It may raise KeyboardInterrupt."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def _new_bar() -> _NotebookBar | _TerminalBar | None:
    if threading.current_thread() is not threading.main_thread():
        return None  # it would appear under whichever cell ran last
    ipython: Any = sys.modules.get("IPython")
    if ipython and hasattr(ipython.get_ipython(), "kernel"):
        return _NotebookBar(ipython.display.display)
    return _TerminalBar() if sys.stderr and sys.stderr.isatty() else None


class _TerminalBar:
    width = 0

    def draw(self, progress: Progress) -> None:
        self.width = max(self.width, len(str(progress)))
        print(f"\r{progress!s:{self.width}}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        print(f"\r{'':{self.width}}\r", end="", file=sys.stderr, flush=True)


class _NotebookBar:
    def __init__(self, display: Callable[..., Any]) -> None:
        from ipywidgets import HTML

        self.widget = HTML()
        # With no text form, a notebook's outputs compare equal whether or not the bar appeared.
        view = {"model_id": self.widget.model_id, "version_major": 2, "version_minor": 0}
        bundle = {"application/vnd.jupyter.widget-view+json": view}
        self.output = display(bundle, raw=True, display_id=True)

    def draw(self, progress: Progress) -> None:
        filled = f' value="{progress.done}" max="{progress.total}"' if progress.total else ""
        self.widget.value = f"<progress{filled}></progress> {escape(str(progress))}"

    def close(self) -> None:
        self.output.update({}, raw=True)
        self.widget.close()
