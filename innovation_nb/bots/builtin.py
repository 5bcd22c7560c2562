"""The bots that have names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from innovation_nb.bots.games import searcher as searcher
from innovation_nb.bots.games import verdicts
from innovation_nb.bots.ranking import HAND_WRITTEN, LEARNED, Rating, require_offered
from innovation_nb.bots.solver.verdicts import LIMIT
from innovation_nb.bots.view import BotView
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import Names, shown, whole_number

MAX_ITERATIONS = 10**9
# In the card game two bots can undo each other's moves for ever. After this many turns for each
# player, about five times a usual game, half their moves are random.
PATIENCE = 100
_HOPE = 5  # a limit below that of `solve` is stretched so many times where a win is in sight


def checked_budget(iterations: int | None) -> int | None:
    return None if iterations is None else whole_number(iterations, "iterations", 1, MAX_ITERATIONS)


def random_bot(view: BotView, moves: list[Move]) -> Move:
    """Any move, each as likely as the next."""
    return moves[int(view.random.random() * len(moves))]


def greedy_bot(view: BotView, moves: list[Move]) -> Move:
    """The move after whose action the hand-written evaluation is highest."""
    if _needs_no_thought(view, moves):
        return random_bot(view, moves)
    return searcher(view.knowledge, view.new_seed(), HAND_WRITTEN).greedy(moves)


@dataclass(frozen=True)
class Search:
    """The search bot.

    iterations: how many actions it tries, and judges, for each decision.
    evaluation: in place of the hand-written one, a function of (state, seat) that is larger the
        better the seat stands.
    """

    iterations: int | None = None
    evaluation: Callable[[Any, int], float] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "iterations", checked_budget(self.iterations))
        if self.evaluation is not None and not callable(self.evaluation):
            raise ValueError(
                f"An evaluation is a function of (state, seat), not {shown(self.evaluation)}."
            )

    @property
    def name(self) -> str:
        own = getattr(self.evaluation, "__name__", self.evaluation and "own evaluation")
        details = ", ".join(str(each) for each in (self.iterations, own) if each)
        return f"search({details})" if details else "search"

    def __call__(self, view: BotView, moves: list[Move]) -> Move:
        if _needs_no_thought(view, moves):
            return random_bot(view, moves)
        search = searcher(view.knowledge, view.new_seed(), self.evaluation or HAND_WRITTEN)
        return search.rank(moves, self.iterations or search.iterations)[0].move


@dataclass(frozen=True)
class Expert:
    """The search with the learned evaluation. It first looks for a proof of a win in this turn."""

    iterations: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "iterations", checked_budget(self.iterations))

    @property
    def name(self) -> str:
        return "expert" if self.iterations is None else f"expert({self.iterations})"

    def __call__(self, view: BotView, moves: list[Move]) -> Move:
        wins = proved_wins(view, moves, proof_limit(self.iterations)) if len(moves) > 1 else []
        if not wins and _needs_no_thought(view, moves):
            return random_bot(view, moves)
        search = searcher(view.knowledge, view.new_seed(), LEARNED)
        if wins and not search.counts_points:
            return wins[0].move
        ratings = search.rank(moves, self.iterations or search.iterations)
        return with_proofs(view, ratings, wins)[0].move


def with_proofs(
    view: BotView, ratings: list[Rating], wins: list[Rating], keep: Move | None = None
) -> list[Rating]:
    """The ratings with the proved wins first: the quickest, or else those with most points.

    The last to play for points need not stop because passing wins, if it will still win later.
    """
    proved = {each.move: each for each in wins}
    if not wins or ratings[0].points is None:
        return wins + [each for each in ratings if each.move not in proved]
    later = verdicts(view.knowledge, turns=2)
    later.settle([move for move in (ratings[0].move, keep) if move], later.secrets.effort or LIMIT)
    sure = [each for each in ratings if each.move in proved or each.move in later.proved()]
    others = [each for each in ratings if each not in sure]
    return [each._replace(value=1.0, proof="win") for each in sure] + others


def proof_limit(budget: int | None) -> int:
    """From the usual budget on, it is the limit of `solve`."""
    return LIMIT if budget is None else min(LIMIT, 800 + 17 * budget)


def proved_wins(
    view: BotView, moves: list[Move], limit: int, also: Sequence[Move] = ()
) -> list[Rating]:
    """Wins in this turn, as `solve` proves them: the first that it finds, and any among `also`."""
    found = verdicts(view.knowledge)
    require_offered(found.worlds[0], view.seat, moves)
    effort = found.secrets.effort  # a search that is short anyway lists every win
    found.settle([*moves], min(limit, effort or limit), until_proved=effort is None)
    limit = min(_HOPE * limit, effort or LIMIT)
    if not found.proved():
        found.settle(found.hopeful(), limit, until_proved=True)
    first = found.proved()
    if first:
        found.settle([*also], limit)
    wins = dict.fromkeys(first + found.proved())
    return [Rating(move, 1.0, 0, found.line(move), None, "win") for move in wins]


def _needs_no_thought(view: BotView, moves: list[Move]) -> bool:
    is_stuck = view.turn > PATIENCE * len(view.names)
    return len(moves) == 1 or (is_stuck and view.random.random() < 0.5)


BUILT_IN: Names[Callable[[BotView, list[Move]], Move]] = Names(
    "a bot", {"random": random_bot, "greedy": greedy_bot, "search": Search(), "expert": Expert()}
)
