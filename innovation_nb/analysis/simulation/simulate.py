"""Many games between bots: `simulate`, and the `Simulation` that it returns."""

import sys
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from os import PathLike
from typing import Any

from innovation_nb.analysis.simulation import files, planning
from innovation_nb.analysis.simulation.matches import Failure, Played, replay
from innovation_nb.analysis.simulation.planning import MAX_GAMES, Plan
from innovation_nb.analysis.simulation.results import Results
from innovation_nb.analysis.simulation.summaries import EffectOfChange
from innovation_nb.analysis.simulation.workers import Run
from innovation_nb.bots import BotError, make_bot
from innovation_nb.core.game import Game, HouseRules
from innovation_nb.core.text import listed
from innovation_nb.core.validation import flag, seed_or_random, shown, whole_number, words

MAX_JOBS = 1024
_ASSIGNERS = words("a way to assign sets and opening cards", ["bots", "random"])


class SimulationError(BotError):
    """A bot or a house rule broke a game off.

    `seed` deals that game, `game` stands at the move that failed, and `simulation` holds the
    games that were finished.
    """

    seed: int
    game: Game
    simulation: Simulation


def simulate(
    game: type[Game] | Game,
    games: int = 1000,
    bots: Any = "random",
    seed: int | None = 0,
    jobs: int | None = None,
    *,
    rotate: bool | None = None,
    assign: str = "bots",
    moves: Any = None,
    seat: int | str | None = None,
    as_it_lies: bool = False,
    progress: bool = True,
    **options: Any,
) -> Simulation:
    """Play many games between bots. Interrupting keeps the games finished so far.

    game: Innovation or AgeOfInnovation for new deals, or a game to play on from where it stands.
    bots: one for all seats, a list with one for each seat or team, or a dict by label. With more
        bots than `players`, every group of them meets equally often, and `games` is rounded up.
    jobs: the number of worker processes; -1 for one a core. By default the cores are used when
        the job is long enough to gain. The results never depend on it.
    rotate: move the bots round by one seat from game to game; by default only for new deals.
    assign: "random" draws the sets, draft picks and opening cards by lot.
    moves: candidate moves in the position, or "all". Each is played on the same `games` deals.
    seat: whose knowledge the position's hidden cards are sampled from; by default the mover's.
    as_it_lies: leave the position's hidden cards where they are, the order of the piles included.
    options: passed to the game, such as players, edition, teams, switches or house_rules.
    """
    games, seed = whole_number(games, "games", 1, MAX_GAMES), seed_or_random(seed)
    if isinstance(game, Game):
        planning.checked_options(type(game), options, simulate)
        if options:
            raise ValueError(f"A position brings its own rules, so it takes no {min(options)}=.")
        plan = planning.position_plan(game, seed, seat, flag(as_it_lies, "as_it_lies"), moves)
    else:
        options = planning.checked_options(game, options, simulate, ", or a game in progress")
        if moves is not None or seat is not None or as_it_lies:
            raise ValueError("moves, seat and as_it_lies need a game in progress, not its class.")
        plan = Plan(game, options, seed)
    rotate = plan.position is None if rotate is None else flag(rotate, "rotate")
    plan = replace(plan, assign=_ASSIGNERS.read(assign, "assign") == "random")
    plan = planning.seated(plan, bots, rotate)
    numbers = range(planning.games_to_play(plan, games))
    return _run(plan, numbers, checked_jobs(jobs), flag(progress, "progress"))


def checked_jobs(jobs: int | None) -> int | None:
    if jobs is not None and whole_number(jobs, "jobs", -1, MAX_JOBS) == 0:
        raise ValueError("jobs must be a number of workers, or -1 for one a core, not 0.")
    return jobs


def _run(plan: Plan, numbers: Sequence[int], jobs: int | None, progress: bool) -> Simulation:
    run = Run(plan, numbers)
    run.play(jobs, progress)
    simulation = Simulation(plan, run.games, run.stopped, jobs, progress)
    if run.failures:
        failure = min(run.failures, key=lambda each: each.number)
        raise _explained(failure, plan, simulation) from failure.__cause__
    if run.stopped:
        kept = f"kept {len(run.games):,} of {len(numbers):,} games"
        print(f"{run.stopped.capitalize()}: {kept}.", file=sys.stderr)
    return simulation


def _explained(failure: Failure, plan: Plan, simulation: Simulation) -> SimulationError:
    seed, lineup = plan.seed_of(failure.number), plan.lineup(failure.number)
    error = SimulationError(
        f"The game with seed {seed} broke off. {failure.message}\n"
        f"To repeat it, simulate with games=1, seed={seed} and the bots in the order "
        f"{', '.join(lineup)}. This error's .game stands at that move, and its .simulation "
        "holds the finished games."
    )
    if failure.trace and failure.__cause__ is None:
        error.add_note(f"\nIn the worker: {failure.trace}")
    error.seed, error.simulation = seed, simulation
    error.game = replace(plan, moves=()).deal(failure.number // plan.games_a_deal)
    with suppress(Exception, SystemExit):  # a game is replayed up to the rule that raises
        error.game = plan.deal(failure.number)
        replay(error.game, seed, failure.choices)
    return error


def game_number(row: Any, played: Container[int]) -> int:
    """The number in the column `game` of a row, of the rows of one game, or given as itself."""
    if hasattr(row, "keys"):
        if "game" not in row:
            raise ValueError("The row needs its column `game`; or give the game's number.")
        row = row["game"]
        if hasattr(row, "unique"):
            if row.nunique() != 1:
                raise ValueError(f"Those rows are of {row.nunique()} games; choose one.")
            row = row.iloc[0]
    number = whole_number(getattr(row, "game", row), "The game's number", 0, MAX_GAMES)
    if number not in played:
        raise ValueError(f"There is no game {number}; see the column `game` of .games.")
    return number


class Simulation(Results):
    """The games that `simulate` played, with their summaries."""

    def __init__(
        self,
        plan: Plan,
        games: list[Played],
        stopped: str = "",
        jobs: int | None = None,
        progress: bool = True,
    ) -> None:
        super().__init__(plan, games, stopped)
        self._jobs = jobs
        self._progress = progress

    def reopen(self, row: Any) -> Game:
        """A game with its whole history, from a row of `games` or from its number."""
        number = game_number(row, self._played)
        game, played = self._plan.deal(number), self._played[number]
        with suppress(IndexError):  # a move that is no longer legal
            replay(game, self._plan.seed_of(number), played.choices)
        end = game.state
        if (tuple(end.points()), end.action_count) != (played.points, played.ending[2]):
            raise ValueError(
                f"Game {number} no longer replays as it was played: a house rule, or the version "
                "of innovation_nb, has changed since."
            )
        return game

    def save(self, path: str | PathLike[str]) -> None:
        """Write the plan and every game as JSON. A failed save changes nothing.

        An interrupted simulation replaces no file: it goes to "NAME-part.json" instead.
        """
        files.write(path, self._plan, list(self._played.values()), self._stopped)

    @classmethod
    def load(
        cls, path: str | PathLike[str], house_rules: HouseRules = (), bots: Mapping[str, Any] = {}
    ) -> Simulation:
        """Open a saved simulation. Code is never saved, so house rules must be passed in again.

        bots: your own, by label. Only `effect_of` needs them.
        """
        plan, games, stopped = files.read(path, house_rules)
        for label, bot in bots.items():
            make_bot(bot)
            plan.bots[words("a bot of this simulation", plan.bots).read(label, "bots")] = bot
        return cls(plan, games, stopped)

    def effect_of(self, **changes: Any) -> EffectOfChange:
        """Play the same seeds with the same bots under changed options, and compare pair by pair.

        For example `effect_of(switches="influence_only")` or `effect_of(house_rules=[card])`.
        """
        if not changes:
            raise ValueError("Say what to change, as in effect_of(switches='influence_only').")
        for label, bot in self._plan.bots.items():
            if isinstance(bot, files.AbsentBot):
                way_out = f"Simulation.load(path, bots={{{shown(label)}: ...}})"
                raise ValueError(f"A file holds no bot's code. Pass it in again: {way_out}.")
        plan, before = planning.changed_plan(self._plan, changes, simulate), self._seats()
        changed = _run(plan, list(self._played), self._jobs, self._progress)
        what = listed([f"{key}={_worded(value)}" for key, value in changes.items()])
        return EffectOfChange(before, changed._seats(), what, changed._about(), changed)


def _worded(value: Any) -> str:
    """An option's value without memory addresses; a card or tile goes by its name."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_worded, value))}]"
    return str(value)
