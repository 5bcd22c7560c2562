"""Many games: speed against innovation-tui, the gain from a second worker, and memory.

python benchmarks/simulation.py speed    (after pip install innovation-tui==1.0.6)
python benchmarks/simulation.py workers
python benchmarks/simulation.py memory
python benchmarks/simulation.py tournament
"""

import json
import resource
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter, process_time

import psutil
from timing import milliseconds, timed

from innovation_nb import Innovation, simulate, tournament
from innovation_nb.analysis.simulation.simulate import Simulation

PEER = Path(__file__).with_name("innovation_tui_playouts.py")


def random_games_seconds(
    games: int, jobs: int = 1, clock: Callable[[], float] = process_time
) -> float:
    """For random two-player games and their frame."""
    frame, seconds = timed(
        lambda: simulate(Innovation, games, jobs=jobs, progress=False).games, clock
    )
    assert len(frame) == 2 * games
    return seconds


def speed() -> dict[str, float]:
    """CPU time of our 10,000 games against the peer's 1,000. The ratio must be below 1."""
    output = subprocess.check_output([sys.executable, PEER, "--games", "1000"])
    theirs, ours = 1000 / json.loads(output)["games_per_s"], random_games_seconds(10_000)
    return {"peer seconds": theirs, "our seconds": ours, "ratio": ours / theirs}


def workers(job_seconds: float = 30) -> dict[str, float]:
    """Wall time, starting the workers included. It needs two idle cores, and must reach 1.7."""
    games = round(1_000 * float(job_seconds) / random_games_seconds(1_000))
    one, two = (random_games_seconds(games, jobs, perf_counter) for jobs in (1, 2))
    return {"one worker": one, "two workers": two, "ratio": one / two}


def memory(games: int = 100_000) -> dict[str, float]:
    """Megabytes for the games, their frame and the largest summary. Run it in a fresh process."""
    simulation = simulate(Innovation, int(games), jobs=2, progress=False)
    assert len(simulation.games)
    assert simulation.by_card().records
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    others = sum(child.memory_info().rss for child in psutil.Process().children()) / 1e6
    return {"this process at its peak": peak, "workers": others, "total": peak + others}


def class_tournament(entries: int = 40) -> dict[str, float]:
    """Wall time for one round between random bots, starting their processes included."""
    bots = {f"bot {number}": "random" for number in range(int(entries))}
    result, seconds = timed(lambda: tournament(Innovation, bots, 1, progress=False), perf_counter)
    return {"games": len(result.games) / 2, "seconds": seconds}


def _with_frame(games: int) -> Simulation:
    run = simulate(Innovation, games, dict.fromkeys("ab", "random"), jobs=1, progress=False)
    assert len(run.games)
    return run


def timings() -> dict[str, float]:
    summaries = ["tournament", "head_to_head", "first_player", "lengths", "endings"]
    summaries += ["by_opening", "by_card"]
    results = {}
    for games in (100, 3_000):
        run, seconds = timed(partial(_with_frame, games))
        results[f"simulate, {games:,} random games"] = 1000 * seconds
        for name in summaries:
            time = milliseconds(lambda summary: summary().chart(), getattr(run, name), batches=3)
            results[f"{name} and its chart, {games:,} games"] = time
    return results


if __name__ == "__main__":
    measures = {"speed": speed, "workers": workers, "memory": memory, "timings": timings}
    measures["tournament"] = class_tournament
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    for label, value in measures[sys.argv[1]](*sys.argv[2:]).items():
        print(f"{label}: {value:.2f}")
