"""Each game's search and secrets. Nothing else in the bots asks which game it is."""

from collections.abc import Callable
from typing import NamedTuple

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.bots import board_search, card_search
from innovation_nb.bots.ranking import Judge, Searcher
from innovation_nb.bots.solver.board import BoardSecrets
from innovation_nb.bots.solver.cards import CardSecrets
from innovation_nb.bots.solver.proof import Goal, Secrets
from innovation_nb.bots.solver.verdicts import Verdicts
from innovation_nb.card_game import Innovation
from innovation_nb.core.knowledge import Knowledge


class _Methods(NamedTuple):
    searcher: Callable[[Knowledge, int, Judge], Searcher]
    secrets: Callable[[], Secrets]


_BY_TITLE = {
    Innovation.title: _Methods(card_search.CardSearcher, CardSecrets),
    AgeOfInnovation.title: _Methods(board_search.searcher, BoardSecrets),
}


def searcher(knowledge: Knowledge, seed: int, judge: Judge) -> Searcher:
    return _BY_TITLE[knowledge.game_type.title].searcher(knowledge, seed, judge)


def verdicts(knowledge: Knowledge, goal: Goal | None = None, turns: int = 1) -> Verdicts:
    return Verdicts(_BY_TITLE[knowledge.game_type.title].secrets(), knowledge, goal, turns)
