"""Exact odds: every answer, and every face of each hidden card that a rule or the quantity reads.

Nothing is guessed about who reads what. A card in doubt has no face until it is turned up, so a
run that ends without an error cannot depend on it. A user's quantity is watched as it reads.
"""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from typing import NamedTuple

from innovation_nb.analysis.what_if.watching import watched_call
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Case, NotExact
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import Progress
from innovation_nb.core.state import State

MOST_RUNS = 8000
_RUNS_FOR_A_QUANTITY = 3  # as it needs a whole game, and then reads that


class _Branch(NamedTuple):
    case: Case
    answers: tuple[Move, ...]  # after the script


class Enumeration:
    """The distribution over all cases of `quantity`, or else of `points` of the last state."""

    def __init__(
        self,
        known: Knowledge,
        script: list[Move],
        quantity: Callable[[Game], Hashable] | None,
        points: Callable[[State], int],
    ) -> None:
        self.known, self.script, self.quantity, self.points = known, script, quantity, points
        self.totals: dict[Hashable, Fraction] = {}
        self.cases = self._runs = 0
        self.has_choices = False

    def run(self, choices_are_random: bool, progress: Progress) -> None:
        cases = self.known.game_type.inquiry().cases(self.known)
        level = [(_Branch(case, ()), Fraction(1, len(cases))) for case in cases]
        while level:
            forks: dict[Hashable, tuple[Sequence[_Branch], Fraction]] = {}
            self._runs += len(level)
            waiting = 0
            for branch, chance in level:
                progress.advance(0)
                key, parts = self._follow(branch)
                if not parts:
                    self.cases += 1
                    self.totals[key] = self.totals.get(key, 0) + chance
                elif key in forks:
                    forks[key] = forks[key][0], forks[key][1] + chance
                else:
                    forks[key], waiting = (parts, chance), waiting + len(parts)
                if self.has_choices and not choices_are_random:
                    raise NotExact("the choices are not made at random")
                if self._runs + waiting > MOST_RUNS:
                    raise NotExact("there are too many cases to list")
            level = [
                (part, total / len(parts)) for parts, total in forks.values() for part in parts
            ]

    def _follow(self, branch: _Branch) -> tuple[Hashable, Sequence[_Branch]]:
        """The branch's value; or a key to its situation, and its equally likely parts."""
        case, answers = branch
        state, log, is_stuck = self._play(case, answers)
        if is_stuck:
            parts = [_Branch(part, answers) for part in case.turn_up(state)]
        elif state.asked is not None:
            self.has_choices |= len(state.asked.moves) > 1
            parts = [_Branch(case, (*answers, move)) for move in state.asked.moves]
        elif self.quantity is None:
            return self.points(state), ()
        else:
            self._runs += _RUNS_FOR_A_QUANTITY
            start, in_doubt = case.completed()
            game = self.known.game_type.from_state(start, (*case.past, *self.script, *answers))
            value, looked_at = watched_call(self.quantity, game, in_doubt)
            if looked_at is None:
                return value, ()
            return object(), [_Branch(part, answers) for part in case.turn_up(looked_at)]
        return (case.standing(state, log), answers, is_stuck), parts

    def _play(self, case: Case, answers: tuple[Move, ...]) -> tuple[State, list[Event], bool]:
        """Where the moves lead, their events, and whether a rule has met a card without a face."""
        start = state = case.start()
        earlier: list[Event] = []
        log: list[Event] = []
        action: tuple[Move, ...] = ()
        moves = [*case.past, *self.script]
        for count, move in enumerate(moves, 1):
            try:
                if state.asked is None:
                    start, action, earlier, log = state, (), earlier + log, []
                if count > len(case.past) and move not in _legal(state):
                    raise NotExact("the move is legal only with some of the hidden cards")
                action += (move, *answers) if count == len(moves) else (move,)
                state = start.copy()
                state.events = log = []
                state.run(action)
            except AttributeError:
                if count <= len(case.past) and not answers:
                    raise NotExact("the action so far has depended on hidden cards") from None
                return state, earlier + log, True
        return state, earlier + log, False


def _legal(state: State) -> list[Move]:
    if state.asked is not None:
        return state.asked.moves
    return [] if state.result else state.actions()
