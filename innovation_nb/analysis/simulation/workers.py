"""Spreading a simulation's games over this process, the cores or a cluster."""

import sys
import warnings
from annotationlib import Format, get_annotations
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from io import BytesIO
from types import FunctionType

from innovation_nb.analysis.simulation.matches import Batch, Failure, Played, play_batch
from innovation_nb.analysis.simulation.planning import Plan
from innovation_nb.core.progress import Progress, keep_showing

HAS_PROCESSES = sys.platform not in ("emscripten", "wasi")
INTERRUPTED = "interrupted"
WORKERS_DIED = "cut short, as its worker processes kept dying"

_BATCH_SECONDS = 0.25  # long enough to hide the dispatch, short enough to lose little if stopped
_WORTH_WORKERS = 4.0  # seconds of play still to come; starting workers takes one or two
_MOST_DEATHS = 3


class CannotTravel(ValueError):
    """A bot or house rule cannot be sent to another process."""


class Run:
    """Plays the numbered games. `games` holds those finished, whatever stops the run."""

    def __init__(self, plan: Plan, numbers: Sequence[int]) -> None:
        self.plan = plan
        self.numbers = numbers
        self.games: list[Played] = []
        self.failures: list[Failure] = []
        self.stopped = ""  # why it ended early, if no game failed
        self._handed_out = 0
        self._seconds = 0.0

    def play(self, jobs: int | None, show: bool) -> None:
        with (
            Progress("Playing games", len(self.numbers), show) as progress,
            closing(self._results(jobs)) as results,
        ):
            for batch in results:
                self.games += batch.games
                self._seconds += batch.seconds
                if isinstance(batch.stopped_by, Failure):
                    self.failures.append(batch.stopped_by)
                elif batch.stopped_by is not None:
                    raise batch.stopped_by
                progress.advance(len(batch.games))
        if progress.interrupted:
            self.stopped = INTERRUPTED
        self.games.sort(key=lambda played: played.number)

    def _results(self, jobs: int | None) -> Generator[Batch]:
        jobs = (jobs or _configured_jobs()) if HAS_PROCESSES else 1
        if jobs is None:
            yield from self._here_until_workers_pay()
        elif jobs != 1:
            yield from self._on_workers(jobs)
        yield from self._here()

    def _here(self) -> Iterator[Batch]:
        return (play_batch(self.plan, numbers) for numbers in self._batches(workers=1))

    def _here_until_workers_pay(self) -> Iterator[Batch]:
        for batch in self._here():
            yield batch
            left = len(self.numbers) - self._handed_out
            if left > 1 and self._seconds > _BATCH_SECONDS and left > _WORTH_WORKERS * self._pace():
                try:
                    yield from self._on_workers(-1)
                except CannotTravel:
                    self._take_back()
                return

    def _on_workers(self, jobs: int) -> Iterator[Batch]:
        """What dead workers leave goes to new ones. Played here, it might kill the notebook."""
        from joblib import Parallel, delayed, effective_n_jobs

        _check_pickling(self.plan)
        keep_showing(at_once=True)  # the first games may be long in coming back
        for _ in range(_MOST_DEATHS):
            parallel = Parallel(n_jobs=jobs, batch_size=1, return_as="generator_unordered")
            batches = self._batches(effective_n_jobs(jobs))
            try:
                with warnings.catch_warnings():
                    warnings.filterwarnings("ignore", r"\d+ tasks")  # joblib's, on an interrupt
                    yield from parallel(delayed(play_batch)(self.plan, each) for each in batches)
                return
            except Exception as error:
                # By name, so that neither loky nor Dask has to be imported.
                if type(error).__name__ not in ("TerminatedWorkerError", "KilledWorker"):
                    raise CannotTravel(
                        f"The workers could not take the bots or house rules: {error} "
                        "Pass jobs=1 to play in this process."
                    ) from error
                self._take_back()
        self.stopped = WORKERS_DIED

    def _take_back(self) -> None:
        done = {played.number for played in self.games}
        self.numbers = [number for number in self.numbers if number not in done]
        self._handed_out = 0

    def _pace(self) -> float:
        """Games a second on one worker, so far."""
        return len(self.games) / self._seconds if self._seconds else 0.0

    def _batches(self, workers: int) -> Iterator[Sequence[int]]:
        """Batches already out are still played after a failure, so the earliest one is found."""
        while not (self.failures or self.stopped):
            first = self._handed_out
            left = len(self.numbers) - first
            if left <= 0:
                return
            # Small at first, while the pace is a guess, and last, so that all finish together.
            size = min(self._pace() * _BATCH_SECONDS, 4 * len(self.games), left / workers / 2)
            self._handed_out += max(int(size), 1)
            yield self.numbers[first : self._handed_out]


def _configured_jobs() -> int | None:
    """What the caller has chosen with joblib.parallel_config, for which they have imported it."""
    if parallel := sys.modules.get("joblib.parallel"):
        backend, configured = parallel.get_active_backend()
        if configured is not None or not isinstance(backend, parallel.LokyBackend):
            return int(configured or -1)
    return None


def pickled(thing: object, name: str, way_out: str) -> bytes:
    """For another process. Unlike pickle, this takes what is defined in a cell."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, each: object) -> object:
            if isinstance(each, FunctionType):
                try:
                    get_annotations(each)
                except NameError:  # Python allows that, but cloudpickle evaluates them
                    each.__annotations__ = get_annotations(each, format=Format.STRING)
            return super().reducer_override(each)

    try:
        Pickler(file := BytesIO()).dump(thing)
        return file.getvalue()
    except Exception as error:
        raise CannotTravel(
            f"{name} cannot be sent to another process ({error}). It may hold, or use a variable "
            f"that holds, an open file, a lock or a widget. {way_out}"
        ) from None


def _check_pickling(plan: Plan) -> None:
    way_out = "Pass jobs=1 to play in this process."
    for label, bot in plan.bots.items():
        pickled(bot, f"The bot {label}", way_out)
    pickled((plan.options, plan.position), "A house rule", way_out)
