"""Many games between bots: `simulate`, and the `Simulation` that it returns."""

from __future__ import annotations

import sys
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

import pandas as pd

from innovation_nb.analysis.simulation import summaries
from innovation_nb.analysis.simulation.matches import (
    MAX_MOVES,
    UNFINISHED,
    Failure,
    Plan,
    Played,
    replay,
)
from innovation_nb.analysis.simulation.planning import changed_plan, make_plan, sides_of
from innovation_nb.analysis.simulation.seat_facts import facts_of
from innovation_nb.analysis.simulation.summaries import Effect, Endings, Group, Lengths, WinRates
from innovation_nb.analysis.simulation.workers import Run
from innovation_nb.board_game.drawing import LANDSCAPE_COLORS
from innovation_nb.bots import BotError
from innovation_nb.card_game.drawing import CARD_COLORS
from innovation_nb.core.display.report import Report
from innovation_nb.core.game import Game
from innovation_nb.core.text import listed
from innovation_nb.core.validation import flag, seed_or_random, shown, whole_number, words

MAX_GAMES = 1_000_000
MAX_JOBS = 1024


class SimulationError(BotError):
    """A bot or a house rule broke a game off.

    `seed` deals that game, `game` stands at the move that failed, and `simulation` holds the
    games that were finished.
    """

    seed: int
    game: Game
    simulation: Simulation


def simulate(
    game_type: type[Game],
    games: int = 1000,
    bots: Any = "random",
    seed: int | None = 0,
    jobs: int | None = None,
    *,
    rotate: bool = True,
    progress: bool = True,
    **options: Any,
) -> Simulation:
    """Play many games between bots. Interrupting keeps the games finished so far.

    game_type: Innovation or AgeOfInnovation.
    bots: one for all seats, a list with one for each seat or team, or a dict by label. With more
        bots than `players`, every group of them meets in turn.
    jobs: the number of worker processes; -1 for one a core. By default the cores are used when
        the job is long enough to gain. The results never depend on it.
    rotate: move the bots round by one seat from game to game.
    options: passed to the game, such as players, edition, teams, switches or house_rules.
    """
    if not (isinstance(game_type, type) and issubclass(game_type, Game)):
        given = "a game in progress" if isinstance(game_type, Game) else shown(game_type)
        raise ValueError(f"simulate takes Innovation or AgeOfInnovation itself, not {given}.")
    count = whole_number(games, "games", 1, MAX_GAMES)
    if jobs is not None and whole_number(jobs, "jobs", -1, MAX_JOBS) == 0:
        raise ValueError("jobs must be a number of workers, or -1 for one a core, not 0.")
    plan = make_plan(game_type, bots, seed_or_random(seed), flag(rotate, "rotate"), options)
    return _run(plan, range(count), jobs, flag(progress, "progress"))


def _run(plan: Plan, numbers: Sequence[int], jobs: int | None, progress: bool) -> Simulation:
    run = Run(plan, numbers)
    run.play(jobs, progress)
    simulation = Simulation(run, jobs, progress)
    if run.failures:
        failure = min(run.failures, key=lambda each: each.number)
        raise _explained(failure, plan, simulation) from failure.__cause__
    if run.interrupted:
        print(f"Interrupted: kept {len(run.games):,} of {len(numbers):,} games.", file=sys.stderr)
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
    error.seed, error.game, error.simulation = seed, plan.deal(failure.number), simulation
    with suppress(Exception):  # a play-out is replayed up to the rule that raises
        replay(error.game, failure.choices)
    return error


class Simulation:
    """The games that `simulate` played. Each summary has a `frame` and a `chart()`.

    Where a summary takes `bot`, it counts only that bot's seats.
    """

    def __init__(self, run: Run, jobs: int | None, progress: bool) -> None:
        self.interrupted = run.interrupted
        self._plan = run.plan
        self._played: dict[int, Played] = {played.number: played for played in run.games}
        self._jobs = jobs
        self._progress = progress
        self._deal = run.plan.deal(0)

    def __len__(self) -> int:
        return len(self._played)

    @cached_property
    def games(self) -> pd.DataFrame:
        """A row for each game and seat. The summaries do not read it, so it is yours to change."""
        return self._frame.copy(deep=False)

    @cached_property
    def _frame(self) -> pd.DataFrame:
        columns = ["game", "seed", "seat", "bot", "won", "points", "win_share", "ending"]
        columns += ["turns", "actions", *facts_of(self._deal).columns]
        rows = self._seat_rows()
        # In pieces, because rows take far more memory than columns.
        pieces = iter(lambda: list(islice(rows, 10_000)), [])
        parts = [pd.DataFrame(piece, columns=columns) for piece in pieces]
        frame = pd.concat(parts or [pd.DataFrame(columns=columns)], ignore_index=True)
        if (sides := sides_of(self._deal)) < len(self._deal.names):
            frame.insert(3, "team", frame["seat"] % sides)
        return frame

    def _seat_rows(self) -> Iterator[tuple[Any, ...]]:
        plan, sides = self._plan, sides_of(self._deal)
        for number, winners, points, ending, facts, _, _ in self._played.values():
            seed = plan.seed_of(number)
            share = 1 / (len({seat % sides for seat in winners}) or 1)
            for seat, bot in enumerate(plan.lineup(number)):
                outcome = (seat in winners, points[seat], share * (seat in winners))
                yield number, seed, seat, bot, *outcome, *ending, *facts[seat]

    def reopen(self, row: Any) -> Game:
        """A game with its whole history, from a row of `games` or from its number."""
        if isinstance(row, pd.DataFrame | pd.Series | Mapping) and "game" not in row:
            raise ValueError("The row needs its column `game`; or give the game's number.")
        if isinstance(row, pd.DataFrame):
            if row["game"].nunique() != 1:
                raise ValueError(f"Those rows are of {row['game'].nunique()} games; choose one.")
            row = row.iloc[0]
        number = row["game"] if isinstance(row, Mapping | pd.Series) else getattr(row, "game", row)
        number = whole_number(number, "The game's number", 0, MAX_GAMES)
        if number not in self._played:
            raise ValueError(f"There is no game {number}; see the column `game` of .games.")
        game = self._plan.deal(number)
        replay(game, self._played[number].choices)
        return game

    # Summaries.

    def tournament(self) -> WinRates:
        """Each bot's win rate and mean points."""
        return self._by_column("bot", "bot", None)

    def head_to_head(self) -> WinRates:
        """Each bot's results in the games in which it met each other bot."""
        return summaries.head_to_head(self._rows(), self._about())

    def first_player(self, bot: str | None = None) -> WinRates:
        """Results by place in the first turn order."""
        return summaries.by_order(self._rows(bot), self._about(bot))

    def lengths(self) -> Lengths:
        """How many turns and actions a game takes."""
        return Lengths(self._rows(), self._about())

    def endings(self) -> Endings:
        """How often each kind of ending decides a game."""
        return Endings(self._rows(), self._about())

    def by_opening(self, bot: str | None = None) -> WinRates:
        """Innovation: results by opening card."""
        return self._by_column("opening", "opening card", bot)

    def by_card(self, bot: str | None = None) -> WinRates:
        """Innovation: the results of the seats that activated each card at least once."""
        self._require("opening", "by_card")
        groups = [self._group("card", name, seats) for name, seats in self._users(bot).items()]
        title = "Win rate by card activated"
        return summaries.by_use(title, self._about(bot), self._rows(bot), "card", groups)

    def by_community(self, bot: str | None = None) -> WinRates:
        """Age of Innovation: results by community."""
        return self._by_column("community", "community", bot)

    def by_landscape(self, bot: str | None = None) -> WinRates:
        """Age of Innovation: results by home landscape."""
        return self._by_column("landscape", "landscape", bot)

    def by_tile(self, kind: str | None = None, bot: str | None = None) -> WinRates:
        """Age of Innovation: the results of the seats that took each tile, or each of one kind."""
        self._require("community", "by_tile")
        groups = [self._group("tile", key, seats) for key, seats in self._users(bot).items()]
        if kind is not None:
            kinds = sorted({group.keys["kind"] for group in groups})
            kind = words("a kind of tile that these seats took", kinds).read(kind, "kind")
            groups = [group for group in groups if group.keys["kind"] == kind]
        title = f"Win rate by {kind or 'tile'}"
        return summaries.by_use(title, self._about(bot), self._rows(bot), "tile", groups)

    def effect_of(self, **changes: Any) -> Effect:
        """Play the same seeds with the same bots under changed options, and compare pair by pair.

        For example `effect_of(switches="influence_only")` or `effect_of(house_rules=[card])`.
        """
        if not changes:
            raise ValueError("Say what to change, as in effect_of(switches='influence_only').")
        plan = changed_plan(self._plan, changes)
        before = self._rows()
        changed = _run(plan, list(self._played), self._jobs, self._progress)
        what = listed([f"{key}={_worded(value)}" for key, value in changes.items()])
        return Effect(before, changed._rows(), what, changed._about(), changed)

    def _require(self, column: str, summary: str) -> None:
        if column not in self._frame:
            raise ValueError(f"{summary}() is not for games of {self._deal.title}.")

    def _by_column(self, column: str, noun: str, bot: str | None) -> WinRates:
        self._require(column, f"by_{column}")
        rows = self._rows(bot)
        places = rows.groupby(column).indices
        groups = [self._group(column, str(key), seats) for key, seats in places.items()]
        return WinRates(f"Win rate by {noun}", self._about(bot), rows, noun, groups)

    def _group(self, column: str, key: str, places: Any) -> Group:
        """Cards and tiles get their printed names and their colours."""
        ruleset: Any = self._deal.ruleset
        if column in ("opening", "card"):
            return Group(key, {column: key}, places, CARD_COLORS[ruleset.cards[key].color])
        if column == "tile":
            tile = ruleset.tiles[key]
            return Group(tile.name, {"tile": key, "kind": tile.kind}, places)
        if column == "bot":
            return Group(key, {column: key}, places)
        color = LANDSCAPE_COLORS.get(key, "")
        return Group(ruleset.tiles[key].label, {column: key}, places, color)

    def _rows(self, bot: str | None = None) -> pd.DataFrame:
        frame = self._frame
        if bot is not None:
            frame = frame[frame["bot"] == self._label(bot)]
        if frame.empty:
            raise ValueError("No game was finished, so there is nothing to summarise.")
        return frame

    def _label(self, bot: str) -> str:
        return words("a bot of this simulation", self._plan.bots).read(bot, "bot")

    def _users(self, bot: str | None) -> dict[str, array[int]]:
        """For each card or tile, the places in `_rows(bot)` of the seats that used it."""
        used = [names for played in self._played.values() for names in played.used]
        users: dict[str, array[int]] = defaultdict(lambda: array("i"))
        for place, row in enumerate(self._rows(bot).index):
            for name in used[row]:
                users[name].append(place)
        return users

    def _about(self, bot: str | None = None) -> str:
        text = f"{len(self):,} game{'s' * (len(self) != 1)} of {self._deal.title}"
        text += f", the seats of {self._label(bot)} only" if bot is not None else ""
        text += ", interrupted" * self.interrupted
        stuck = sum(played.ending[0] == UNFINISHED for played in self._played.values())
        if stuck:
            text += f"; {stuck:,} stopped without a winner after {MAX_MOVES:,} moves"
        return text

    def _overview(self) -> Report:
        if not self._played:
            return Report(self._about(), [])
        return self.tournament() if len(self._plan.bots) > 1 else self.first_player()

    def __repr__(self) -> str:
        return repr(self._overview())

    def _repr_html_(self) -> str:
        return self._overview()._repr_html_()


def _worded(value: Any) -> str:
    """An option's value without memory addresses; a card or tile goes by its name."""
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_worded, value))}]"
    return str(value)
