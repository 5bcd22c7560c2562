"""Settling each first move in turn, so that a hard one does not use up the limit of the rest."""

from contextlib import suppress
from math import isqrt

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
_DEEPENING = 5000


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
        self._dice = Dice(0, SAMPLING)
        self.worlds = [knowledge.world(self._dice)]
        self._allowance = _FIRST_ALLOWANCE
        self._passed: dict[Move | None, int] = {}  # in how many sampled games each has worked
        self._begun: dict[Move | None, int] = {}  # and the last in which it has been tried
        self._starts: list[ProofCase] | None = None

    def settle(self, moves: list[Move | None], limit: int, until_proved: bool = False) -> None:
        """Works until all are settled, or until so many trials have been made in all.

        If it stops at a proof, another call goes on as if it had not.
        """
        prover = self.prover
        while prover.spent < limit and self._allowance < 16 * max(limit, _FIRST_ALLOWANCE):
            if all(move in self.ends for move in moves):
                return
            for move in moves:
                if move not in self.ends and prover.spent < limit:
                    prover.limit = min(limit, prover.spent + self._allowance)
                    with suppress(OutOfTrials):
                        self._try(move)
            self._allowance *= 3
            if until_proved and self.proved():
                return

    def hopeful(self) -> list[Move | None]:
        """The unsettled moves that have worked in a sampled game."""
        return [move for move in self._passed if move not in self.ends]

    def proved(self) -> list[Move]:
        """The quickest first."""
        lengths = {m: end.length for m, end in self.ends.items() if m and end.verdict == MET}
        return sorted(lengths, key=lambda move: (lengths[move], move.text))

    def line(self, move: Move | None) -> tuple[Move, ...]:
        """The moves against the longest defence, as far as they name no hidden card."""
        moves = self.secrets.example(self.ends[move])[1][len(self.worlds[0][1]) :]
        hidden = [place for place, each in enumerate(moves) if self.secrets.is_hidden(each)]
        return moves[: min(hidden, default=len(moves))]

    def _try(self, move: Move | None) -> None:
        """Most moves fail even for a seat that knows every card, which is quick to see.

        The longer a proof takes, the more games are sampled in the hope of sparing it.
        """
        samples = self.secrets.samples * isqrt(self._allowance // _FIRST_ALLOWANCE)
        while (passed := self._passed.get(move, 0)) < samples:
            if passed == len(self.worlds):
                self.worlds.append(self.knowledge.world(self._dice))
            case = _made(first_case(self.worlds[passed], self.turns), move)
            is_hard, self._begun[move] = self._begun.get(move) == passed, passed
            end = self._followed([case], self._allowance // 4 if is_hard else 0)
            if end.verdict != MET:
                self.ends[move] = end
                return
            self._passed[move] = passed + 1
        if (last := self._in_every_case(move)) is not None:
            self.ends[move] = last

    def _followed(self, cases: list[ProofCase], deepening: int) -> ProofCase:
        """Deepening finds the shortest win, but after so many trials one pass is the better bet."""
        prover, limit = self.prover, self.prover.limit
        prover.limit = min(limit, prover.spent + deepening)
        try:
            return prover.deepen(cases)
        except OutOfTrials:
            cuts = prover.cuts
        finally:
            prover.limit = limit
        end = prover.follow([case.again() for case in cases], ANY_DEPTH)
        if end.verdict != MET and prover.cuts > cuts:
            raise OutOfTrials
        return end

    def _in_every_case(self, move: Move | None) -> ProofCase | None:
        if self._starts is None:
            self._starts = self.secrets.starts(self.knowledge, self.turns)
        cases = self.prover.settled([case.again() for case in self._starts])
        if not cases or any(_is_astray(case, move) for case in cases):
            return None  # the action so far cannot be replayed in every case
        return self._followed([_made(case, move) for case in cases], _DEEPENING)


def _is_astray(case: ProofCase, move: Move | None) -> bool:
    if case.answers and not case.is_paused:
        return True
    return move is not None and case.verdict == OPEN and move not in case.moves


def _made(case: ProofCase, move: Move | None) -> ProofCase:
    if move is None or case.verdict != OPEN:
        return case
    case.is_paused = bool(case.answers)
    return case.then(move)
