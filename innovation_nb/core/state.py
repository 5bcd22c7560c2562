"""The mutable state on which rules run, and how a rule stops to ask.

A rule is a straight-line function that calls `ask`. That answers from the moves recorded for this
action, then from the dice or policy of a play-out, and otherwise pauses the action by raising. To
resume, the action is run again from a copy of the state at its start, with one more answer.
"""

from collections.abc import Callable
from math import floor
from typing import Any, Final

from innovation_nb.core.dice import Dice
from innovation_nb.core.errors import BadHouseRule
from innovation_nb.core.errors import Stop as Stop
from innovation_nb.core.events import EVERYONE, Event
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule, Ruleset

Snapshot = list[Any]
Policy = Callable[[int, list[Move]], Move]

SNAPSHOT_EVERY: Final = 8  # actions; an old state is rebuilt by replaying those since the last
MOST_EVENTS: Final = 20_000  # in one action; the printed rules stay far below


class Result:
    """How a game ended. `reason` is one of a few fixed words; `points` is by seat."""

    def __init__(
        self, winners: list[int], reason: str, points: list[int], turns: int, actions: int
    ) -> None:
        self.winners = winners
        self.reason = reason
        self.points = points
        self.turns = turns
        self.actions = actions

    def _fields(self) -> tuple[list[int], str, list[int], int, int]:
        return self.winners, self.reason, self.points, self.turns, self.actions

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self._fields() == other._fields()

    def __reduce__(self) -> tuple[Any, ...]:
        return Result, self._fields()

    def __repr__(self) -> str:
        return "Result(winners={}, reason={!r}, points={}, turns={}, actions={})".format(
            *self._fields()
        )


class State:
    """A game's state. A subclass supplies the first six methods; its rules call the rest."""

    __slots__ = (
        "action_count",
        "answers",
        "asked",
        "cause",
        "dice",
        "events",
        "logged",
        "logged_when_asked",
        "muted",
        "policy",
        "result",
        "ruleset",
        "stop_after",
        "to_move",
        "turn",
    )

    def __init__(self, ruleset: Ruleset, to_move: int, turn: int, action_count: int) -> None:
        self.ruleset = ruleset
        self.to_move = to_move  # whose action is next, or under way
        self.turn = turn  # from 1; 0 during set-up
        self.action_count = action_count
        self.result: Result | None = None
        # The rest belongs to one run of an action, and is not copied.
        self.answers: list[Move] | None = None  # still to be replayed, last one first
        self.dice: Dice | None = None
        self.policy: Policy | None = None
        self.asked: Question | None = None
        self.events: list[Event] | None = None  # None while nothing is recorded
        self.cause: Event | None = None
        self.muted: tuple[list[Event], Event | None] | None = None  # `events` and `cause` to resume
        self.logged = self.logged_when_asked = 0
        self.stop_after = 0

    def copy(self) -> State:
        """An independent state, taken between two actions of an unfinished game."""
        raise TypeError(f"{type(self).__name__} must define copy()")

    def actions(self) -> list[Move]:
        """The moves with which `to_move` can begin an action; never empty."""
        raise TypeError(f"{type(self).__name__} must define actions()")

    def question(self) -> Question:
        """The question that `actions` answers."""
        raise TypeError(f"{type(self).__name__} must define question()")

    def perform(self, move: Move) -> None:
        """Carry out one of `actions`, and all that follows from it until the next one is due."""
        raise TypeError(f"{type(self).__name__} must define perform()")

    def points(self) -> list[int]:
        raise TypeError(f"{type(self).__name__} must define points()")

    def position(self, seat: int | None) -> dict[str, Any]:
        """Plain JSON data holding what `seat` may know; with None, everything."""
        raise TypeError(f"{type(self).__name__} must define position()")

    def start_position(self) -> dict[str, Any]:
        """The position from which a saved game is rebuilt."""
        return self.position(None)

    def is_real(self) -> bool:
        """Does it follow a game on a real table? Then some of its cards may be unknown."""
        return False

    def seed_from_here(self) -> int | None:
        """The seed with which a game from this position has the same luck; None if any will do."""
        return None

    def snapshot(self, move: Move) -> Snapshot | None:
        """All that play can change, as one flat list, taken before `move`.

        None if the game would rather be copied. It may be empty, if replaying the action before
        will do, unless `action_count` is a multiple of SNAPSHOT_EVERY.
        """
        return None

    def restore(self, snapshot: Snapshot) -> None:
        raise TypeError(f"{type(self).__name__} must define restore()")

    def dismantle(self) -> None:
        """Break the cycles in a state that is done with, which spares the garbage collector."""

    def replays_quietly(self) -> bool:
        """May a replay skip logging up to its last answer?

        That is faster, but the rules must then leave a cause only by stepping to its parent.
        """
        return False

    def ask(
        self, seat: int, moves: list[Move], prompt: str, always: bool = False, kind: str = ""
    ) -> Move:
        """Let `seat` choose. Pass `always` if skipping a lone answer would give a secret away."""
        count = len(moves)
        if count == 1 and not always:
            return moves[0]
        if self.answers:
            return self.replayed(self.answers)
        if self.dice is not None:
            return moves[floor(self.dice.random() * count)] if count > 1 else moves[0]
        if self.policy is not None:
            return self.policy(seat, moves)
        assert self.cause is not None, "a question needs a cause, whose rule it names"
        if self.asked is None:  # or else a house rule has caught the pause
            name = self.ruleset.names[seat]
            self.asked = Question(seat, name, prompt, self.cause.rule, moves, kind)
            self.logged_when_asked = self.logged
        raise Stop

    def replayed(self, answers: list[Move]) -> Move:
        """The next of `self.answers`. With the last, a quiet replay ends."""
        move = answers.pop()
        if not answers and (muted := self.muted) is not None:
            self.events, self.cause = muted
            self.logged, self.muted = len(muted[0]), None
        return move

    def log(
        self,
        kind: str,
        seat: int,
        item: Any = None,
        amount: int = 0,
        source: str = "",
        target: str = "",
        witnesses: int = EVERYONE,
        rule: Rule | None = None,
        ruling: Rule | None = None,
    ) -> Event:
        """Record what has just changed. Call it only if `events` is not None.

        The event nests under `cause`, and by default has its rule. To nest further events under
        the new one, make it the `cause`. Pure, a call that gives all nine arguments is quicker.
        """
        events = self.events
        assert events is not None
        self.logged = number = self.logged + 1
        if number <= len(events):  # a replay keeps the events of the earlier run
            if number == self.stop_after:
                raise Stop
            return events[number - 1]
        if number > MOST_EVENTS:
            raise BadHouseRule(
                f"The action does not end: it was stopped after {MOST_EVENTS:,} events. Look in "
                "the house rules for a loop whose condition stays true. The game is unchanged."
            )
        event = Event()
        event.parent = cause = self.cause
        if rule is None:
            assert cause is not None, "an event outside any action must name its rule"
            rule = cause.rule
        event.kind = kind
        event.seat = seat
        event.item = item
        event.amount = amount
        event.source = source
        event.target = target
        event.witnesses = witnesses
        event.proof = None
        event.rule = rule
        event.ruling = ruling
        event.ruleset = self.ruleset
        events.append(event)
        return event

    def settle(self, winners: list[int], reason: str) -> None:
        """Mark the game as over. Raise `Stop` afterwards if an action is under way."""
        self.result = Result(winners, reason, self.points(), self.turn, self.action_count)

    def resume(self, log: list[Event], cause: Event | None) -> None:
        """Prepare to run a paused action again, given its events and the cause in force."""
        self.asked = self.cause = None
        self.logged = 0
        if self.replays_quietly():
            self.events, self.muted = None, (log, cause)
        else:
            self.events = log

    def run(self, moves: tuple[Move, ...]) -> None:
        """Run one action: its first move, then the answers given so far."""
        if len(moves) > 1:
            self.answers = answers = list(moves)  # compiled, a slice with a step is slow
            answers.reverse()
            answers.pop()
        self.action_count += 1
        try:
            self.perform(moves[0])
        except Stop:
            return

    def random_action(self, random: Callable[[], float]) -> Move:
        """One of `actions`, uniformly. As in `ask`, a lone answer uses up no randomness."""
        moves = self.actions()
        count = len(moves)
        return moves[floor(random() * count)] if count > 1 else moves[0]

    def notable_answer(self, seat: int, move: Move) -> Move | None:
        """An answer in the action just played that belongs in a trail too."""
        return None

    def play_out(self, dice: Dice, trail: list[tuple[int, Move]] | None = None) -> Result:
        """Finish the game with uniformly random moves. `trail` gets each action's seat and move."""
        self.dice = dice
        random = dice.random
        try:
            while self.result is None:
                move = self.random_action(random)
                self.action_count += 1
                if trail is None:
                    self.perform(move)
                    continue
                seat = self.to_move
                trail.append((seat, move))
                self.perform(move)
                if (answer := self.notable_answer(seat, move)) is not None:
                    trail.append((seat, answer))
        except Stop:
            assert self.result is not None
        return self.result
