"""The immutable steps from which a history is built."""

from __future__ import annotations

from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.state import Result, Snapshot, State


class Node:
    """The game after one move. What a node stands for never changes, so copies of a game share it.

    `answers` are the moves of the latest action so far, and `log` its events so far.

    A state that nobody has looked at is handed on to the next move instead of being copied. The
    node then keeps at most a snapshot, which is far smaller, and rebuilds its state if asked.
    """

    __slots__ = (
        "_base",
        "_origin",
        "_question",
        "_snapshot",
        "_state",
        "_unseen",
        "answers",
        "events",
        "log",
        "mid_action",
        "moves",
        "parent",
        "ply",
        "result",
    )

    def __init__(
        self,
        parent: Node | None,
        base: Node | None,
        state: State,
        answers: tuple[Move, ...],
        log: list[Event],
    ) -> None:
        self.parent = parent
        self.answers = answers
        self.log = log
        self.events = log  # what the latest move alone brought about
        self.result = state.result
        self._base = base  # the node before the latest action
        self._snapshot: Snapshot | None = None
        self._question = asked = state.asked
        self.mid_action = asked is not None
        if asked is not None:
            self.moves = asked.moves  # the legal ones, for reading only
        else:
            self.moves = state.actions() if state.result is None else []
        if parent is None:
            self.ply = 0
            self._origin = state
            self._state: State | None = state
            self._unseen: State | None = None
        else:
            self.ply = parent.ply + 1
            self._origin = parent._origin
            self._state, self._unseen = None, state
            if parent.mid_action:
                self.events = log[len(parent.log) :]

    @property
    def move(self) -> Move | None:
        """The move that led here."""
        return self.answers[-1] if self.answers else None

    @property
    def state(self) -> State:
        """For reading only."""
        if self._state is None:
            state, self._unseen = self._unseen, None
            self._state = self._rebuilt() if state is None else state
        return self._state

    @property
    def start(self) -> State:
        """The state at the start of the latest action."""
        return (self._base or self).state

    @property
    def question(self) -> Question | None:
        """What is asked next; None once the game is over."""
        if self._question is None and self.result is None:
            unseen, self._unseen = self._unseen, None  # borrowed, as another thread may want it
            self._question = (unseen or self.state).question()
            self._unseen = unseen
        return self._question

    def after(self, move: Move) -> Node:
        """The node that a legal move leads to."""
        base, state = self._base, self._unseen
        if self.mid_action and base is not None:
            self._unseen = None
            cause = (state or self.state).cause
            if state is None or base._snapshot is None:
                state = base.state.copy()
            else:
                state.restore(base._snapshot)
            answers, log = self.answers + (move,), self.log.copy()
            state.resume(log, cause)
        else:
            snapshot = None if state is None else state.snapshot(move)
            # No call comes between this test and the hand-over, so no other thread can either.
            if state is None or snapshot is None or self._unseen is None:
                state = self.state.copy()
            else:
                self._unseen, self._snapshot = None, snapshot or None
            base, answers = self, (move,)
            state.events = log = []
            state.logged = 0
        state.run(answers)
        return Node(self, base, state, answers, log)

    def _rebuilt(self) -> State:
        if self._snapshot is not None:
            state = self._origin.copy()
            state.restore(self._snapshot)
        else:
            state = self.start.copy()
            state.events = self.log
            state.run(self.answers)
        return state

    def state_after(self, event: Event) -> State:
        """The state just after one of this action's events."""
        state = self.start.copy()
        state.events = self.log
        state.stop_after = self.log.index(event) + 1
        state.run(self.answers)
        return state

    def play_out(self, dice: Dice) -> Result:
        if self.result is not None:
            return self.result
        if not self.mid_action:
            return self.state.copy().play_out(dice)
        state = self.start.copy()
        state.dice = dice
        state.run(self.answers)
        return state.play_out(dice)

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        nodes.reverse()
        return nodes

    def __repr__(self) -> str:
        move = self.move
        return "<start>" if move is None else f"<move {self.ply}: {move.public}>"


def root_node(state: State) -> Node:
    return Node(None, None, state, (), [])
