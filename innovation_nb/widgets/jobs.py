"""Work that is put off: to a thread or, where Python has none, to the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Timer

from innovation_nb.core.progress import Progress, reporting_to

HAS_THREADS = sys.platform not in ("emscripten", "wasi")
_HEAD_START = 0.02  # without threads, this lets a widget say first that it is thinking


class Jobs:
    def __init__(self, on_progress: Callable[[Progress], None] = lambda _: None) -> None:
        self.on_progress = on_progress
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

    def compute[T](self, job: Callable[[], T], outcome: Future[T]) -> None:
        """Do a long job. It and its result can be pickled, so a host may do it elsewhere."""

        def work() -> None:
            try:
                with reporting_to(self.on_progress):
                    result = job()
            except Exception as error:
                outcome.set_exception(error)
            else:
                outcome.set_result(result)

        self.later(0 if HAS_THREADS else _HEAD_START, work)

    def wait(self) -> None:
        """Finish every job, and those that they start."""
        while due := self._due.copy():
            run, timer = next(iter(due.items()))
            if timer is None:
                run()
            elif timer.is_alive():
                timer.join()
