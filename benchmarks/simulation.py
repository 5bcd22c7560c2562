"""Many games: speed against innovation-tui, the gain from a second worker, and memory.

python benchmarks/simulation.py speed PEER_PYTHON PEER_SCRIPT
python benchmarks/simulation.py workers
python benchmarks/simulation.py memory
"""

import json
import resource
import subprocess
import sys
from statistics import median
from time import perf_counter, process_time

import psutil

from innovation_nb import Innovation, simulate


def random_games_seconds(games: int = 10_000) -> float:
    """CPU time for random two-player games and their frame, on one core."""
    start = process_time()
    frame = simulate(Innovation, games, jobs=1, progress=False).games
    assert len(frame) == 2 * games
    return process_time() - start


def speed(*peer_command: str) -> dict[str, float]:
    """Our 10,000 games against the peer's 1,000. The ratio must be below 1."""
    output = subprocess.check_output([*peer_command, "--games", "1000"])
    theirs, ours = 1000 / json.loads(output)["games_per_s"], random_games_seconds()
    return {"peer seconds": theirs, "our seconds": ours, "ratio": ours / theirs}


def workers(job_seconds: float = 30) -> dict[str, float]:
    """Wall time, starting the workers included. It needs two idle cores, and must reach 1.7."""
    games, seconds = round(1_000 * float(job_seconds) / random_games_seconds(1_000)), []
    for jobs in (1, 2):
        start = perf_counter()
        assert len(simulate(Innovation, games, jobs=jobs, progress=False).games)
        seconds.append(perf_counter() - start)
    return {"one worker": seconds[0], "two workers": seconds[1], "ratio": seconds[0] / seconds[1]}


def memory(games: int = 100_000) -> dict[str, float]:
    """Megabytes for the games, their frame and the largest summary. Run it in a fresh process."""
    simulation = simulate(Innovation, int(games), jobs=2, progress=False)
    assert len(simulation.games)
    assert simulation.by_card().records
    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
    others = sum(child.memory_info().rss for child in psutil.Process().children()) / 1e6
    return {"this process at its peak": peak, "workers": others, "total": peak + others}


def timings() -> dict[str, float]:
    summaries = ["tournament", "head_to_head", "first_player", "lengths", "endings"]
    summaries += ["by_opening", "by_card"]
    results = {}
    for games in (100, 3_000):
        start = process_time()
        run = simulate(Innovation, games, dict.fromkeys("ab", "random"), jobs=1, progress=False)
        assert len(run.games)
        results[f"simulate, {games:,} random games"] = 1000 * (process_time() - start)
        for name in summaries:
            times = []
            for _ in range(3):
                start = process_time()
                getattr(run, name)().chart()
                times.append(1000 * (process_time() - start))
            results[f"{name} and its chart, {games:,} games"] = median(times)
    return results


if __name__ == "__main__":
    measures = {"speed": speed, "workers": workers, "memory": memory, "timings": timings}
    if len(sys.argv) < 2 or sys.argv[1] not in measures:
        sys.exit(__doc__)
    for label, value in measures[sys.argv[1]](*sys.argv[2:]).items():
        print(f"{label}: {value:.2f}")
