"""Settling each first move in turn, so that a hard one does not use up the limit of the rest."""

from __future__ import annotations

from collections.abc import Callable

from innovation_nb.bots.solver.proof import (
    ANY_DEPTH,
    MET,
    OPEN,
    Case,
    Goal,
    OutOfTrials,
    Prover,
    Secrets,
    first_case,
)
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move

LIMIT = 100_000
_FIRST_ALLOWANCE = 300
_SAMPLE_DEPTHS = (2, ANY_DEPTH)


class Verdicts:
    """`ends` has, for each move that is settled, the case that refutes it or its longest win.

    Where the seat is not the one asked, the only "move" is None.
    """

    def __init__(
        self, secrets: Secrets, knowledge: Knowledge, goal: Goal | None, turns: int
    ) -> None:
        self.secrets = secrets
        self.knowledge = knowledge
        self.turns = turns
        self.prover = Prover(secrets, knowledge.seat, goal)
        self.ends: dict[Move | None, Case] = {}
        dice = Dice(0, SAMPLING)
        self.worlds = [knowledge.world(dice) for _ in range(max(1, secrets.samples))]
        self._starts: list[Case] | None = None

    def settle(
        self, moves: list[Move | None], limit: int, report: Callable[[int], None] | None = None
    ) -> None:
        """Works until all are settled or the limit is reached, and reports its trials."""
        self.prover.report = report
        prover, allowance = self.prover, _FIRST_ALLOWANCE
        while (unsettled := [move for move in moves if move not in self.ends]) and (
            allowance < 16 * limit
        ):
            for move in unsettled:
                for attempt in (self._refuted_in_a_sample, self._in_every_case):
                    if prover.spent >= limit:
                        return
                    prover.limit = min(limit, prover.spent + allowance)
                    try:
                        end = attempt(move)
                    except OutOfTrials:
                        end = None
                    if end is not None:
                        self.ends[move] = end
                        break
            allowance *= 3

    def proved(self) -> list[Move]:
        """The quickest first."""
        lengths = {m: end.length for m, end in self.ends.items() if m and end.verdict == MET}
        return sorted(lengths, key=lambda move: (lengths[move], move.text))

    def line(self, move: Move | None) -> tuple[Move, ...]:
        """The moves against the longest defence, as far as they name no hidden card."""
        moves = self.secrets.example(self.ends[move])[1][len(self.worlds[0][1]) :]
        hidden = [place for place, each in enumerate(moves) if self.secrets.is_hidden(each)]
        return moves[: min(hidden, default=len(moves))]

    def _refuted_in_a_sample(self, move: Move | None) -> Case | None:
        """Most moves fail even for a seat that knows every card, which is quick to see."""
        for world in self.worlds[: self.secrets.samples]:
            for depth in _SAMPLE_DEPTHS:
                cuts = self.prover.cuts
                end = self.prover.follow([_made(first_case(world, self.turns), move)], depth)
                if end.verdict == MET:
                    break
                if self.prover.cuts == cuts:
                    return end
        return None

    def _in_every_case(self, move: Move | None) -> Case | None:
        if self._starts is None:
            self._starts = self.secrets.starts(self.knowledge, self.turns)
        cases = self.prover.settled([case.again() for case in self._starts])
        if not cases or any(_is_astray(case, move) for case in cases):
            return None  # the action so far cannot be replayed in every case
        return self.prover.deepen([_made(case, move) for case in cases])


def _is_astray(case: Case, move: Move | None) -> bool:
    if case.answers and not case.is_paused:
        return True
    return move is not None and case.verdict == OPEN and move not in case.moves


def _made(case: Case, move: Move | None) -> Case:
    if move is None or case.verdict != OPEN:
        return case
    case.is_paused = bool(case.answers)
    return case.then(move)
