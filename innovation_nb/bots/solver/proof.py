"""The search for a proof: one seat's moves against every reply and every hidden arrangement.

A case is one way that things may stand. The seat must make the same move in all the cases that it
cannot tell apart. A case may leave secrets open, and is split only when a rule looks at one.
"""

from collections.abc import Callable
from typing import Any, Final

from innovation_nb.core.errors import Stop
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

ANY_DEPTH: Final = 200  # decisions of the seat
_MOST_ANSWERS: Final = 100  # in one action
_REPORTED: Final = 256

# How a case stands.
OPEN: Final = 0
MET: Final = 1
FAILED: Final = 2

Goal = Callable[[State], bool]


class OutOfTrials(Exception):
    """The search has reached its limit."""


class ProofCase:
    """The start of an action and its moves so far. `Prover.run` fills in where they lead."""

    def __init__(self, before: ProofCase | None, start: State, answers: tuple[Move, ...]) -> None:
        self.before = before  # the case at the start of the action
        self.start = start
        self.answers = answers
        self.faces: Any = None if before is None else before.faces  # the secrets settled so far
        self.turns: int = 1 if before is None else before.turns  # that are left
        self.is_counted: bool = True if before is None else before.is_counted  # is this turn one?
        self.length: int = len(answers) + (0 if before is None else before.length)
        self.parent = before  # the case one move earlier
        self.taken: dict[int, int] = {}  # by pile, how many cards the line has taken
        self.state = start
        self.is_paused = False
        self.verdict = OPEN
        self.asked = start.to_move
        self.moves: list[Move] = []

    def then(self, move: Move) -> ProofCase:
        if not self.is_paused:
            return ProofCase(self, self.state, (move,))
        case = self.redone(self.start, (*self.answers, move), self.faces)
        case.parent = self
        return case

    def redone(self, start: State, answers: tuple[Move, ...], faces: Any) -> ProofCase:
        case = ProofCase(self.before, start, answers)
        case.faces, case.parent = faces, self.parent
        if self.before is None:
            case.turns = self.turns
        return case

    def again(self) -> ProofCase:
        return self.redone(self.start, self.answers, self.faces)

    def pause(self, seat: int, moves: list[Move]) -> Move:
        self.is_paused, self.asked, self.moves = True, seat, moves
        raise Stop

    def actions(self) -> list[ProofCase]:
        """A case for each action up to here, the first one first."""
        cases = [self]
        while (before := cases[-1].before) is not None:
            cases.append(before)
        return [case for case in reversed(cases) if case.answers]


def first_case(world: World, turns: int, faces: Any = None) -> ProofCase:
    case = ProofCase(None, world[0], ())
    case.turns, case.faces = turns, faces
    return ProofCase(case, *world) if world[1] else case


class Secrets:
    """What the prover must be told about a game."""

    def __init__(self) -> None:
        self.samples = 0  # in how many sampled games a move is tried before the proof
        self.effort: int | None = None  # the most trials that are worth a bot's while
        self.revision = 0  # changes when outlines do

    def is_plain(self, case: ProofCase) -> bool:
        """In this case alone, can the seat see all that the others do?"""
        return True

    def starts(self, knowledge: Knowledge, turns: int) -> list[ProofCase]:
        """Cases that cover all that the seat thinks possible; none if that cannot be done."""
        raise TypeError(f"{type(self).__name__} must define starts()")

    def run(self, case: ProofCase, prover: Prover) -> list[ProofCase]:
        """Runs the case. If that depends on an open secret, returns the cases it splits into."""
        prover.run(case)
        return []

    def told_apart(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        """The cases in groups, between which the seat can certainly tell."""
        raise TypeError(f"{type(self).__name__} must define told_apart()")

    def on_looking(self, cases: list[ProofCase], prover: Prover) -> list[list[ProofCase]]:
        """Finer groups, by what the seat has seen but `told_apart` is too hasty for."""
        return []

    def outline(self, case: ProofCase, prover: Prover) -> object:
        """Equal for cases in which all the lines that have been run so far would go the same."""
        raise TypeError(f"{type(self).__name__} must define outline()")

    def is_idle(self, case: ProofCase, prover: Prover) -> bool:
        """One of the seat's moves has failed here. Must all the others fail in the same way?"""
        return False

    def whole(self, case: ProofCase) -> object:
        """Equal only for cases that are the same in everything. The case is between actions."""
        return case

    def cannot_end(self, case: ProofCase) -> bool:
        """Is it plain that the game outlasts the turns that are left?"""
        return False

    def example(self, case: ProofCase) -> World:
        """A full state at the start, and the moves that lead from it to the case."""
        actions = case.actions()
        return (actions or [case])[0].start, tuple(
            [move for each in actions for move in each.answers]
        )

    def is_hidden(self, move: Move) -> bool:
        """Does the move name something that the seat did not know at the start?"""
        return False


class Prover:
    """With no goal, the seat must win. It keeps what it has refuted from call to call."""

    def __init__(self, secrets: Secrets, seat: int, goal: Goal | None) -> None:
        self.secrets = secrets
        self.seat = seat
        self.goal = goal
        self.spent = 0
        self.limit = 0
        self.report: Callable[[int], None] | None = None  # is told of more trials
        self.cuts = 0  # how often a line was given up for its depth
        self.refuted: dict[object, int] = {}  # to what depth
        self.successes: dict[Move, int] = {}

    def run(self, case: ProofCase) -> None:
        self.spent += 1
        if self.spent > self.limit or len(case.answers) > _MOST_ANSWERS:
            raise OutOfTrials
        if self.report is not None and self.spent % _REPORTED == 0:
            self.report(_REPORTED)
        start = state = case.start
        if case.answers:
            case.state = state = start.copy()
            state.policy = case.pause
            try:
                state.run(case.answers)
            finally:
                state.policy = None
            if case.is_paused:
                return
            if state.turn != start.turn or (state.turn == 0 and state.to_move != start.to_move):
                case.turns -= int(case.is_counted)
                case.is_counted = state.to_move == self.seat
            if self.is_met(state):
                case.verdict = MET
                return
        if (
            state.result is not None
            or case.turns == 0
            or (self.goal is None and self.secrets.cannot_end(case))
        ):
            case.verdict = FAILED
        else:
            case.asked, case.moves = state.to_move, state.actions()

    def is_met(self, state: State) -> bool:
        if self.goal is not None:
            return self.goal(state)
        result = state.result
        if result is None:
            return False
        return self.seat in result.winners and not state.ruleset.is_drawn(result.winners)

    def settled(self, cases: list[ProofCase]) -> list[ProofCase]:
        """The cases, run, and split wherever that needs a secret."""
        done: list[ProofCase] = []
        waiting = cases[::-1]
        while waiting:
            case = waiting.pop()
            parts = self.secrets.run(case, self)
            waiting += parts[::-1]
            if not parts:
                done.append(case)
        return done

    def could_win(self, state: State, trials: int) -> bool:
        """Knowing every card, could the seat, which is to move, win within its turn?"""
        self.limit = self.spent + trials
        try:
            return self.follow([ProofCase(None, state, ())], ANY_DEPTH).verdict == MET
        except OutOfTrials:
            return False

    def deepen(self, cases: list[ProofCase]) -> ProofCase:
        """As `follow`, with as few further decisions as will do."""
        depth = 0
        while True:
            cuts = self.cuts
            end = self.follow([case.again() for case in cases], depth)
            if end.verdict == MET or self.cuts == cuts:
                return end
            if depth >= ANY_DEPTH:
                raise OutOfTrials
            depth += 1 + depth // 4

    def follow(self, cases: list[ProofCase], depth: int) -> ProofCase:
        """A case in which the goal is missed; or, if there is none, the longest way to it."""
        secrets, waiting = self.secrets, cases[::-1]
        is_plain = len(cases) == 1 and secrets.is_plain(cases[0])
        asked: list[ProofCase] = []
        met: set[object] = set()
        longest: ProofCase | None = None
        while waiting:
            case = waiting.pop()
            if parts := secrets.run(case, self):
                waiting += parts[::-1]
            elif case.verdict == FAILED:
                self._discard(case)
                return case
            elif case.verdict == MET:
                longest = _longer(longest, case)
            elif case.asked == self.seat:
                if depth == 0:
                    self.cuts += 1
                    self._discard(case)
                    return case
                if not is_plain:
                    asked.append(case)
                    continue
                end = self._choose([case], depth)  # one refuting reply spares trying the others
                if case.is_paused:  # or else an example may start an action from its state
                    self._discard(case)
                if end.verdict != MET:
                    return end
                longest = _longer(longest, end)
            elif case.is_paused or (whole := (case.turns, secrets.whole(case))) not in met:
                if not case.is_paused:
                    met.add(whole)
                waiting += [case.then(move) for move in reversed(case.moves)]
        if asked:
            end = self._choose_in_all(secrets.told_apart(asked, self), depth)
            return _longer(longest, end) if end.verdict == MET else end
        if longest is None:  # the others can go round in a circle
            raise OutOfTrials
        return longest

    def _discard(self, case: ProofCase) -> None:
        if case.answers and self.goal is None:  # a user's goal may have kept the state
            case.state.dismantle()

    def _choose_in_all(self, groups: list[list[ProofCase]], depth: int) -> ProofCase:
        longest: ProofCase | None = None
        for group in groups:
            end = self._choose(group, depth)
            if end.verdict != MET:
                return end
            longest = _longer(longest, end)
        assert longest is not None
        return longest

    def _choose(self, cases: list[ProofCase], depth: int) -> ProofCase:
        """The end of a move that works in all the cases; otherwise of the first try."""
        secrets, cuts, successes = self.secrets, self.cuts, self.successes
        key, revision = self._key(cases), secrets.revision
        first_try: ProofCase | None = None
        if (known := self.refuted.get(key, 0)) >= depth:
            self.cuts += int(known < ANY_DEPTH)
        else:
            for move in sorted(cases[0].moves, key=lambda each: -successes.get(each, 0)):
                end = self.follow([case.then(move) for case in cases], depth - 1)
                if end.verdict == MET:
                    successes[move] = successes.get(move, 0) + 1
                    return end
                first_try = first_try or end
                if secrets.is_idle(cases[0], self):
                    break
        if groups := secrets.on_looking(cases, self):  # the key leaves out what the seat recalls
            first_try = self._choose_in_all(groups, depth)
            if first_try.verdict == MET:
                return first_try
        if known < depth:
            key = key if secrets.revision == revision else self._key(cases)
            self.refuted[key] = ANY_DEPTH if self.cuts == cuts else min(depth, ANY_DEPTH - 1)
        return first_try or cases[0]

    def _key(self, cases: list[ProofCase]) -> object:
        return tuple([(case.turns, self.secrets.outline(case, self)) for case in cases])


def _longer(one: ProofCase | None, other: ProofCase) -> ProofCase:
    return other if one is None or other.length > one.length else one
