"""The bots that have names."""

from __future__ import annotations

from collections.abc import Callable

from innovation_nb.bots.evaluation import Evaluation
from innovation_nb.bots.evaluation.board import BoardEvaluation
from innovation_nb.bots.evaluation.cards import CardEvaluation
from innovation_nb.bots.search import Searcher
from innovation_nb.bots.view import BotView
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import Names, whole_number

MAX_ITERATIONS = 10**9
# In the card game two bots can undo each other's moves for ever. After this many turns for each
# player, about five times a usual game, half their moves are random.
PATIENCE = 100
EVALUATIONS: dict[str, Callable[[], Evaluation]] = {
    "Innovation": CardEvaluation,
    "Age of Innovation": BoardEvaluation,
}


def searcher(knowledge: Knowledge, seed: int) -> Searcher:
    evaluation = EVALUATIONS[knowledge.game_type.title]()
    return Searcher(evaluation, knowledge.world, knowledge.seat, Dice(seed, SAMPLING))


def checked_budget(iterations: int | None) -> int | None:
    return None if iterations is None else whole_number(iterations, "iterations", 1, MAX_ITERATIONS)


def random_bot(view: BotView, moves: list[Move]) -> Move:
    """Any move, each as likely as the next."""
    return moves[int(view.random.random() * len(moves))]


def greedy_bot(view: BotView, moves: list[Move]) -> Move:
    """The move after whose action the evaluation is highest."""
    if _needs_no_thought(view, moves):
        return random_bot(view, moves)
    search = searcher(view.knowledge, view.new_seed())
    return search.one_step(moves, search.evaluation.iterations, False)[0].move


class Search:
    """The search bot with a budget: how many actions it tries, and judges, for each decision."""

    def __init__(self, iterations: int | None = None) -> None:
        self.iterations = checked_budget(iterations)
        self.name = "search" if iterations is None else f"search({self.iterations})"

    def __call__(self, view: BotView, moves: list[Move]) -> Move:
        if _needs_no_thought(view, moves):
            return random_bot(view, moves)
        search = searcher(view.knowledge, view.new_seed())
        return search.rank(moves, self.iterations or search.evaluation.iterations)[-1][0].move

    def __repr__(self) -> str:
        return f"Search(iterations={self.iterations})"


def _needs_no_thought(view: BotView, moves: list[Move]) -> bool:
    is_stuck = view.turn > PATIENCE * len(view.names)
    return len(moves) == 1 or (is_stuck and view.random.random() < 0.5)


BUILT_IN: Names[Callable[[BotView, list[Move]], Move]] = Names(
    "a bot", {"random": random_bot, "greedy": greedy_bot, "search": Search()}
)
