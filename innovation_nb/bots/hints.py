"""The search's opinion of every legal move."""

from __future__ import annotations

from collections.abc import Iterable
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from innovation_nb.bots.builtin import checked_budget, searcher
from innovation_nb.bots.choosing import open_question, random_source
from innovation_nb.bots.search import Candidate
from innovation_nb.bots.view import BotView
from innovation_nb.core.display.report import Report
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move

if TYPE_CHECKING:
    import pandas as pd


class Rating(NamedTuple):
    """`value` is the mover's winning chance. With no `visits`, it rests on a one-step look."""

    move: Move
    value: float
    visits: int


class Hint(list[Rating]):
    """Every legal move with its value, best first."""

    def __init__(self, ratings: Iterable[Rating], seat: int, name: str) -> None:
        super().__init__(ratings)
        self.seat = seat
        self.name = name

    @property
    def best(self) -> Move:
        return self[0].move

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each move, with the columns `move`, `value` and `visits`."""
        return self._report().frame

    def _report(self) -> Report:
        records = [each._asdict() | {"move": each.move.text} for each in self]
        return _HintTable(f"The search's ranking of {self.name}'s moves", records)

    def __repr__(self) -> str:
        return repr(self._report())

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()


class _HintTable(Report):
    most_rows = 10

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        chance, visits = f"{record['value']:.0%}", str(record["visits"])
        return {"move": record["move"], "winning chance": chance, "lines played": visits}


def hint(game: Game, iterations: int | None = None, seed: int | None = 0) -> Hint:
    """Rank the legal moves as the search bot does, from what the mover can know."""
    seat, budget = open_question(game).seat, checked_budget(iterations)
    view = BotView(game, seat, random_source(game, seed))
    search = searcher(view.knowledge, view.new_seed())
    rounds = search.rank(game.moves(), budget or search.evaluation.iterations)
    return Hint(_ratings(rounds, seat), seat, game.names[seat])


def _ratings(rounds: list[list[Candidate]], seat: int) -> list[Rating]:
    """A move that dropped out is valued by how far it then trailed, in the same positions."""
    ratings: dict[Move, Rating] = {}
    for standings in reversed(rounds):
        leader = standings[0]
        own = fmean(line[seat] for line in leader.chances)
        top = ratings[leader.move].value if ratings else own
        for each in standings:
            pairs = zip(leader.chances, each.chances, strict=False)
            gap = max(0.0, fmean(ahead[seat] - behind[seat] for ahead, behind in pairs))
            visits = 0 if standings is rounds[0] else len(each.chances)
            ratings.setdefault(each.move, Rating(each.move, max(0.0, top - gap), visits))
    return sorted(ratings.values(), key=lambda rating: -rating.value)
