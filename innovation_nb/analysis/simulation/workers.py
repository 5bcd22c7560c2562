"""Spreading a simulation's games over this process, the cores or a cluster."""

from __future__ import annotations

import warnings
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from contextlib import closing
from pickle import PicklingError

from joblib import Parallel, delayed, effective_n_jobs
from joblib.parallel import LokyBackend, get_active_backend
from tqdm.auto import tqdm

from innovation_nb.analysis.simulation.matches import Batch, Failure, Plan, Played, play_batch

_BATCH_SECONDS = 0.25  # long enough to hide the dispatch, short enough to lose little if stopped
_WORTH_WORKERS = 4.0  # seconds of play still to come; starting workers takes one or two


class Run:
    """Plays the numbered games. `games` holds those finished, whatever stops the run."""

    def __init__(self, plan: Plan, numbers: Sequence[int]) -> None:
        self.plan = plan
        self.numbers = numbers
        self.games: list[Played] = []
        self.failures: list[Failure] = []
        self.interrupted = False
        self._handed_out = 0
        self._seconds = 0.0

    def play(self, jobs: int | None, progress: bool) -> None:
        # In a notebook the bar is a widget; elsewhere it is shown on a terminal only.
        hidden = None if progress else True
        with tqdm(total=len(self.numbers), unit="game", leave=False, disable=hidden) as bar:
            try:
                with closing(self._results(jobs)) as results:
                    for batch in results:
                        self._keep(batch)
                        bar.update(len(batch.games))
            except KeyboardInterrupt:
                self.interrupted = True
        self.games.sort(key=lambda played: played.number)

    def _keep(self, batch: Batch) -> None:
        self.games += batch.games
        self._seconds += batch.seconds
        if isinstance(batch.stopped_by, Failure):
            self.failures.append(batch.stopped_by)
        elif batch.stopped_by is not None:
            self.interrupted = True

    def _results(self, jobs: int | None) -> Generator[Batch]:
        backend, configured = get_active_backend()
        if jobs is None and (configured is not None or not isinstance(backend, LokyBackend)):
            jobs = configured or -1  # the caller has chosen, with joblib.parallel_config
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
                break
        else:
            return
        try:
            yield from self._on_workers(-1)
        except (PicklingError, BrokenExecutor):  # a bot cannot travel, so play the rest here
            done = {played.number for played in self.games}
            self.numbers = [number for number in self.numbers if number not in done]
            self._handed_out = 0

    def _on_workers(self, jobs: int) -> Iterator[Batch]:
        parallel = Parallel(n_jobs=jobs, batch_size=1, return_as="generator_unordered")
        batches = self._batches(effective_n_jobs(jobs))
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", r"\d+ tasks")  # joblib's lament on an interrupt
            yield from parallel(delayed(play_batch)(self.plan, numbers) for numbers in batches)

    def _pace(self) -> float:
        """Games a second on one worker, so far."""
        return len(self.games) / self._seconds if self._seconds else 0.0

    def _batches(self, workers: int) -> Iterator[Sequence[int]]:
        """Batches already out are still played after a failure, so the earliest one is found."""
        while not (self.failures or self.interrupted):
            first = self._handed_out
            left = len(self.numbers) - first
            if left <= 0:
                return
            # Small at first, while the pace is a guess, and last, so that all finish together.
            size = min(self._pace() * _BATCH_SECONDS, 4 * len(self.games), left / workers / 2)
            self._handed_out += max(int(size), 1)
            yield self.numbers[first : self._handed_out]
