"""Work that is put off: to a thread or, where Python has none, to the event loop."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Timer

HAS_THREADS = sys.platform not in ("emscripten", "wasi")


class Jobs:
    def __init__(self) -> None:
        self._due: dict[Callable[[], None], Timer | None] = {}

    def __bool__(self) -> bool:
        return bool(self._due)

    def later(self, seconds: float, job: Callable[[], object]) -> None:
        def run() -> None:
            if run in self._due:  # or `wait` has done it already
                try:
                    job()
                finally:
                    del self._due[run]

        if HAS_THREADS:
            timer = self._due[run] = Timer(seconds, run)
            timer.daemon = True
            timer.start()
        else:
            self._due[run] = None
            with suppress(RuntimeError):  # with no loop either, the job is left to `wait`
                asyncio.get_running_loop().call_later(seconds, run)

    def wait(self) -> None:
        """Finish every job, and those that they start."""
        while due := self._due.copy():
            run, timer = next(iter(due.items()))
            if timer is None:
                run()
            elif timer.is_alive():
                timer.join()
