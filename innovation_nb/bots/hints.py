"""The expert's opinion of every legal move."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from innovation_nb.bots.builtin import checked_budget, proof_limit, proved_wins, with_proofs
from innovation_nb.bots.choosing import open_question, random_source
from innovation_nb.bots.games import searcher
from innovation_nb.bots.ranking import LEARNED, Rating
from innovation_nb.bots.view import BotView
from innovation_nb.core.display.report import Report, Row
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import Progress
from innovation_nb.core.validation import shown

if TYPE_CHECKING:
    import pandas as pd

_DOUBT = 0.001  # that is left where nothing is proved
_GROWTH = 4


class Hint(list[Rating]):
    """Every legal move with its value, best first."""

    def __init__(self, ratings: Iterable[Rating], seat: int, name: str, note: str = "") -> None:
        super().__init__(ratings)
        self.seat = seat
        self.name = name
        self.note = note

    @property
    def best(self) -> Move:
        return self[0].move

    @property
    def line(self) -> tuple[Move, ...]:
        """The best move, and what is meant to follow it."""
        return self[0].line

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each move, with the fields of a `Rating` as its columns."""
        return self._report().frame

    def _report(self) -> Report:
        records = [
            each._asdict() | {"move": each.move.text, "line": ", ".join(worded_line(each.line))}
            for each in self
        ]
        return _HintTable(f"The expert's ranking of {self.name}'s moves", records, self.note)

    def __repr__(self) -> str:
        return repr(self._report())

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()


class _HintTable(Report):
    most_rows = 10

    def cells(self, record: dict[str, Any]) -> Row:
        cells = {"move": record["move"], "winning chance": worded_chance(record["value"])}
        if self.records[-1]["points"] is not None:
            cells["final points"] = "" if record["points"] is None else f"{record['points']:.1f}"
        return cells | {"plan": [record["line"] * (record["line"] != record["move"])]}


def worded_line(line: Iterable[Move]) -> list[str]:
    """The moves' texts, with a repeated move told once."""
    runs = [(move, len([*same])) for move, same in groupby(line)]
    return [move.text + f" ({count} times)" * (count > 1) for move, count in runs]


def worded_chance(value: float) -> str:
    """Only a proof reads 100%."""
    if value == 1:
        return "100% (proved)"
    return "99%+" if value >= 0.995 else "<1%" if value < 0.005 else f"{value:.0%}"


def rate(
    game: Game,
    iterations: int | None = None,
    seed: int | None = 0,
    keep: Move | None = None,
    trials: int | None = None,
) -> list[Rating]:
    """Every legal move, best first. The move to `keep` gets as much thought as the best.

    `trials` is the limit for proofs, if not the one that goes with the budget.
    """
    view, moves = BotView(game, open_question(game).seat, random_source(game, seed)), game.moves()
    budget = checked_budget(iterations)
    wins = proved_wins(view, moves, trials or proof_limit(budget), [keep] if keep else moves)
    search = searcher(view.knowledge, view.new_seed(), LEARNED)
    ratings = [
        each._replace(value=max(_DOUBT, min(each.value, 1 - _DOUBT)))
        for each in search.rank(moves, budget or search.iterations, keep)
    ]
    return with_proofs(view, ratings, wins, keep)


def hint(game: Game, iterations: int | None = None, seed: int | None = 0) -> Hint:
    """Rank the legal moves as the expert does, from what the mover can know."""
    if not isinstance(game, Game):
        raise ValueError(f"A hint needs a game, not {shown(game)}.")
    seat, budget = open_question(game).seat, checked_budget(iterations)
    usual = searcher(game.knowledge(seat), 0, LEARNED).iterations
    # A large budget is worked up to, so that an interrupt leaves a ranking.
    budgets = [budget or usual]
    while budgets[0] >= _GROWTH * usual:
        budgets.insert(0, budgets[0] // _GROWTH)
    done: list[tuple[int, list[Rating]]] = []
    with Progress("Thinking", sum(budgets)) as progress:
        for each in budgets:
            done.append((each, rate(game, budget and each, seed)))
            progress.advance(each)
    if not done:
        raise KeyboardInterrupt
    spent, ratings = done[-1]
    note = f"Interrupted: this rests on {spent:,} iterations." if spent < budgets[-1] else ""
    return Hint(ratings, seat, game.names[seat], note)
