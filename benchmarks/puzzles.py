"""CPU seconds to find five puzzles, and to save them as a page of each kind."""

import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from innovation_nb import COMPILED, AgeOfInnovation, Innovation, Quiz, puzzles

SEEDS = range(1, 6)


def page_times(game_type: type, seed: int, page: Path) -> list[float]:
    start = process_time()
    quiz = Quiz(puzzles(game_type, count=5, seed=seed))
    found = process_time()
    quiz.save(page)
    saved = process_time()
    quiz.save(page, practice=True)
    return [found - start, saved - found, process_time() - saved]


def main() -> None:
    print(f"{'Compiled' if COMPILED else 'Pure'}; median (worst) of {len(SEEDS)} seeds")
    with tempfile.TemporaryDirectory() as folder:
        for game_type in (Innovation, AgeOfInnovation):
            runs = [page_times(game_type, seed, Path(folder, "quiz.html")) for seed in SEEDS]
            steps = zip(["find", "page to mark", "practice page"], *runs, strict=True)
            told = (f"{name} {median(times):.1f} ({max(times):.1f})" for name, *times in steps)
            print(f"{game_type.title}: {', '.join(told)}")


if __name__ == "__main__":
    main()
