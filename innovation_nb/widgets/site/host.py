"""What the site's worker calls. Everything crosses to the page and back as JSON."""

import json
import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from itertools import count
from typing import Any

from innovation_nb.classroom.links import link
from innovation_nb.core.progress import Progress, reporting_to
from innovation_nb.widgets.jobs import Jobs
from innovation_nb.widgets.site.bare_widget import stand_in_for_anywidget

Job = Callable[[], Any]
_compute_here = Jobs.compute


class Host:
    def __init__(self, post: Callable[[str, str], None]) -> None:
        stand_in_for_anywidget()
        self._post = post
        self._views: dict[str, Any] = {}
        self._jobs: dict[int, tuple[Jobs, Job, Future[Any]]] = {}
        self._numbers = count()
        Jobs.compute = lambda *job: self._hand_out(*job)  # type: ignore[method-assign]

    def tell(self, kind: str, data: Any = None) -> None:
        self._post(kind, json.dumps(data))

    def answer(self, name: str, arguments: str) -> str:
        try:
            return json.dumps({"kind": "done", "data": getattr(self, name)(*json.loads(arguments))})
        except ValueError as error:
            return json.dumps({"kind": "failed", "data": str(error)})

    # The views.

    def open(self, page: str, contents: Any) -> dict[str, Any]:
        from innovation_nb.widgets.site.pages import make_view

        view = self._views[page] = make_view(page, contents, self.tell)
        view.publish = lambda changes: self.tell("changed", {"page": page, "changes": changes})
        return {"script": view._esm, "styles": view._css, "state": view.get_state()}

    def receive(self, page: str, message: dict[str, Any]) -> None:
        self._views[page].receive(message)

    def open_link(self, address: str) -> None:
        self._views["play"].open_link(address)

    def open_file(self, name: str, text: str) -> None:
        self._views["play"].open_text(name, text)

    def link(self, page: str, site: str) -> str:
        view = self._views[page]
        return link(view.seated_game() if page == "play" else view.game, site)

    # Long jobs go to a second worker, which only ever unpickles what this one has pickled.

    def _hand_out(self, jobs: Jobs, job: Job, outcome: Future[Any]) -> None:
        self._jobs[number := next(self._numbers)] = jobs, job, outcome
        self.tell("job", {"number": number, "job": _packed(job)})

    def work(self, number: int, job: str) -> str:
        def report(progress: Progress) -> None:
            self.tell("progress", [number, progress.label, progress.done, progress.total])

        with reporting_to(report):
            return _packed(_unpacked(job)())

    def show_progress(self, number: int, label: str, done: int, total: int | None) -> None:
        progress = Progress(label, total)
        progress.done = done
        self._jobs[number][0].on_progress(progress)

    def finish(self, number: int, result: str | None) -> None:
        """With no result, the job has failed there, or that worker has. So it is done here."""
        jobs, job, outcome = self._jobs.pop(number)
        _compute_here(jobs, job if result is None else partial(_unpacked, result), outcome)


def _packed(thing: Any) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def _unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
