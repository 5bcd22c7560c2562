"""How the benchmarks time a call: in this process's CPU time, so that other load matters little."""

from collections.abc import Callable, Mapping
from statistics import median
from time import process_time


def timed[T](work: Callable[[], T], clock: Callable[[], float] = process_time) -> tuple[T, float]:
    """What the work returns, and the seconds that it took."""
    start = clock()
    result = work()
    return result, clock() - start


def milliseconds(
    work: Callable[..., object],
    *arguments: object,
    batches: int = 1,
    calls: int = 1,
    before: Callable[[], object] = lambda: None,
) -> float:
    """One call's time, as the median over batches of calls. `before` runs untimed ahead of each."""

    def batch() -> None:
        for _ in range(calls):
            work(*arguments)

    times = []
    for _ in range(batches):
        before()
        times.append(timed(batch)[1])
    return 1000 * median(times) / calls


def show(timings: Mapping[str, float]) -> None:
    """Prints milliseconds as the rows of a Markdown table."""
    for label, time in timings.items():
        print(f"| {label} | {float(f'{time:.2g}'):,g} |", flush=True)
