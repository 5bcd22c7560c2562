"""`tournament`: who meets whom, and playing those games at several tables at once."""

import sys
import threading
from collections.abc import Iterator
from numbers import Real
from queue import Empty, SimpleQueue
from typing import Any

from innovation_nb.analysis.simulation.planning import MAX_GAMES, Plan, checked_options
from innovation_nb.analysis.simulation.simulate import checked_jobs
from innovation_nb.analysis.simulation.workers import HAS_PROCESSES, pickled
from innovation_nb.classroom.tournament.entries import Entry, read_entries
from innovation_nb.classroom.tournament.referee import Fixture, Scorecard, Setting, referee
from innovation_nb.classroom.tournament.standings import Tournament
from innovation_nb.core.game import Game
from innovation_nb.core.progress import Progress
from innovation_nb.core.validation import flag, seed_or_random, shown, whole_number

MAX_SECONDS = 3600


def tournament(
    game: type[Game],
    bots: Any,
    rounds: int = 2,
    seconds: float = 1,
    *,
    seed: int | None = 0,
    jobs: int | None = None,
    progress: bool = True,
    **options: Any,
) -> Tournament:
    """Let every pair of bots meet, and rate them. Interrupting keeps the finished games.

    Each entry runs in a process of its own. One that fails to load, raises, exits, runs out of time
    or plays an illegal move forfeits that game. This guards against accidents and is no sandbox:
    a bot can do whatever you can, so read what you run.

    game: Innovation or AgeOfInnovation.
    bots: a folder in which each .py file defines `bot`, or a dict from name to bot or file.
    rounds: how many deals. Every pair plays each deal twice, with the seats swapped.
    seconds: the time for one decision.
    jobs: how many games are played at once; by default one for each core.
    options: passed to the game, such as edition, teams, switches or house_rules.
    """
    options = checked_options(game, options, tournament)
    if not HAS_PROCESSES:
        raise ValueError("A tournament needs processes, which a browser lacks. Use simulate.")
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 < seconds <= MAX_SECONDS:
        raise ValueError(
            f"seconds must be above 0 and at most {MAX_SECONDS}, not {shown(seconds)}."
        )
    by_default = {} if options.get("teams") else {"players": 2}
    plan = Plan(game, by_default | options, seed_or_random(seed))
    deal = plan.deal(0)
    if deal.measures.sides(deal) != 2:
        raise ValueError("In a tournament two bots meet at a time. For more seats, use simulate.")
    pickled(options, "A house rule", "Define it without that.")
    entries, others = read_entries(bots)
    names = [entry.name for entry in entries]
    rounds = whole_number(rounds, "rounds", 1, MAX_GAMES // (len(names) * (len(names) - 1)))
    meetings = ((number, sides) for number in range(rounds) for sides in _pairings(names))
    fixtures = [
        Fixture(number, round_number + 1, plan.seed_of(round_number), sides)
        for number, (round_number, sides) in enumerate(meetings)
    ]
    setting = Setting(game, options, len(deal.names), float(seconds))
    tables = max(checked_jobs(jobs) or 0, 0) or _cores()
    scorecards = _play(setting, fixtures, entries, tables, flag(progress, "progress"))
    if len(scorecards) < len(fixtures):
        print(f"Interrupted: kept {len(scorecards):,} of {len(fixtures):,} games.", file=sys.stderr)
    return Tournament(setting, names, scorecards, len(fixtures), others)


def _cores() -> int:
    from joblib import cpu_count

    return int(cpu_count())


def _pairings(names: list[str]) -> Iterator[tuple[str, str]]:
    """By the circle method, so that all have played about equally often at any moment."""
    circle: list[str | None] = [*names, *[None] * (len(names) % 2)]
    for _ in range(len(circle) - 1):
        for index in range(len(circle) // 2):
            one, other = circle[index], circle[-1 - index]
            if one is not None and other is not None:
                yield from [(one, other), (other, one)]
        circle.insert(1, circle.pop())


def _play(
    setting: Setting, fixtures: list[Fixture], entries: list[Entry], tables: int, show: bool
) -> list[Scorecard]:
    """Each game has a thread, which only waits for the two processes."""
    by_name = {entry.name: entry for entry in entries}
    finished: SimpleQueue[Scorecard | Exception] = SimpleQueue()
    waiting, busy, scorecards = fixtures.copy(), set[str](), []

    def play(fixture: Fixture) -> None:
        try:
            finished.put(referee(setting, fixture, [by_name[name] for name in fixture.sides]))
        except Exception as error:
            finished.put(error)

    try:
        with Progress("Playing games", len(fixtures), show) as progress:
            while waiting or busy:
                free = (each for each in waiting if busy.isdisjoint(each.sides))
                if len(busy) < min(2 * tables, len(entries) - 1) and (fixture := next(free, None)):
                    waiting.remove(fixture)
                    busy.update(fixture.sides)
                    threading.Thread(target=play, args=(fixture,), daemon=True).start()
                    continue
                try:
                    scorecard = finished.get(timeout=0.2)  # on Windows, only then can one interrupt
                except Empty:
                    progress.advance(0)
                    continue
                if isinstance(scorecard, Exception):
                    raise scorecard
                scorecards.append(scorecard)
                busy.difference_update(scorecard.fixture.sides)
                progress.advance()
    finally:
        for entry in entries:
            entry.close()
    return sorted(scorecards, key=lambda scorecard: scorecard.fixture.number)
