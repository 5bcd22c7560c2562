"""Settling each first move in turn, so that a hard one does not use up the limit of the rest."""

from contextlib import suppress

from innovation_nb.bots.solver.proof import (
    ANY_DEPTH,
    MET,
    OPEN,
    Goal,
    OutOfTrials,
    ProofCase,
    Prover,
    Secrets,
    first_case,
)
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move

LIMIT = 100_000
_FIRST_ALLOWANCE = 300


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
        self.ends: dict[Move | None, ProofCase] = {}
        dice = Dice(0, SAMPLING)
        self.worlds = [knowledge.world(dice) for _ in range(max(1, secrets.samples))]
        self._promising: set[Move | None] = set()
        self._starts: list[ProofCase] | None = None

    def settle(self, moves: list[Move | None], limit: int) -> None:
        """Works until all are settled, or until so many trials have been made in all."""
        prover, allowance = self.prover, _FIRST_ALLOWANCE
        while allowance < 16 * max(limit, _FIRST_ALLOWANCE):
            for move in moves:
                if move not in self.ends and prover.spent < limit:
                    prover.limit = min(limit, prover.spent + allowance)
                    with suppress(OutOfTrials):
                        self._try(move, allowance > _FIRST_ALLOWANCE)
            allowance *= 3

    def settle_briefly(self, moves: list[Move | None], limit: int) -> None:
        """As a bot does: the whole limit goes only on moves that have worked in the samples."""
        effort = self.secrets.effort(self.worlds[0][0], self.knowledge.seat)
        self.settle(moves, min(limit // 4, effort))
        if self.secrets.samples:
            self.settle([move for move in moves if move in self._promising], limit)

    def proved(self) -> list[Move]:
        """The quickest first."""
        lengths = {m: end.length for m, end in self.ends.items() if m and end.verdict == MET}
        return sorted(lengths, key=lambda move: (lengths[move], move.text))

    def line(self, move: Move | None) -> tuple[Move, ...]:
        """The moves against the longest defence, as far as they name no hidden card."""
        moves = self.secrets.example(self.ends[move])[1][len(self.worlds[0][1]) :]
        hidden = [place for place, each in enumerate(moves) if self.secrets.is_hidden(each)]
        return moves[: min(hidden, default=len(moves))]

    def _try(self, move: Move | None, is_hard: bool) -> None:
        """Most moves fail even for a seat that knows every card, which is quick to see."""
        prover = self.prover
        for world in [] if move in self._promising else self.worlds[: self.secrets.samples]:
            cases = [_made(first_case(world, self.turns), move)]
            cuts = prover.cuts
            end = prover.deepen(cases) if is_hard else prover.follow(cases, ANY_DEPTH)
            if end.verdict != MET:
                if is_hard or prover.cuts == cuts:
                    self.ends[move] = end
                return
        self._promising.add(move)
        if (last := self._in_every_case(move)) is not None:
            self.ends[move] = last

    def _in_every_case(self, move: Move | None) -> ProofCase | None:
        if self._starts is None:
            self._starts = self.secrets.starts(self.knowledge, self.turns)
        cases = self.prover.settled([case.again() for case in self._starts])
        if not cases or any(_is_astray(case, move) for case in cases):
            return None  # the action so far cannot be replayed in every case
        return self.prover.deepen([_made(case, move) for case in cases])


def _is_astray(case: ProofCase, move: Move | None) -> bool:
    if case.answers and not case.is_paused:
        return True
    return move is not None and case.verdict == OPEN and move not in case.moves


def _made(case: ProofCase, move: Move | None) -> ProofCase:
    if move is None or case.verdict != OPEN:
        return case
    case.is_paused = bool(case.answers)
    return case.then(move)
