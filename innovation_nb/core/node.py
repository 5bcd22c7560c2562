"""The immutable steps from which a history is built."""

from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.state import SNAPSHOT_EVERY, Result, Snapshot, State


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

    # `after` and `root_node` fill these in, which is quicker than passing them to __init__.
    parent: Node | None
    answers: tuple[Move, ...]
    log: list[Event]
    events: list[Event]  # what the latest move alone brought about
    moves: list[Move]  # the legal ones, for reading only
    mid_action: bool
    ply: int
    result: Result | None
    _base: Node | None  # the node before the latest action
    _origin: State
    _question: Question | None
    _snapshot: Snapshot | None
    _state: State | None
    _unseen: State | None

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
        base, state, node = self._base, self._unseen, Node()
        if self.mid_action and base is not None:
            self._unseen = None
            cause = (state or self.state).cause
            snapshot = base._snapshot
            if state is None or snapshot is None:
                state = base.state.copy()
            else:
                state.restore(snapshot)
            node.answers = self.answers + (move,)
            node.log = log = self.log.copy()
            state.resume(log, cause)
            state.run(node.answers)
            node.events = log[len(self.log) :]
        else:
            snapshot = None if state is None else state.snapshot(move)
            # No call comes between this test and the hand-over, so no other thread can either.
            if state is None or snapshot is None or self._unseen is None:
                state = self.state.copy()
            else:
                self._unseen, self._snapshot = None, snapshot or None
            node.answers, base = move.alone, self
            node.log = node.events = state.events = []
            state.logged = 0
            state.run(move.alone)
        node.parent, node.ply, node._origin = self, self.ply + 1, self._origin
        node._base, node._unseen = base, state
        node._state = node._snapshot = None
        node.result = result = state.result
        node._question = asked = state.asked
        if asked is None:
            node.mid_action, node.moves = False, state.actions() if result is None else []
            if snapshot and state.action_count % SNAPSHOT_EVERY != 1:
                base._snapshot = None  # it was needed only to resume the action
        else:
            node.mid_action, node.moves = True, asked.moves
        return node

    def _rebuilt(self) -> State:
        if (snapshot := self._snapshot) is not None:
            state = self._origin.copy()
            state.restore(snapshot)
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
        state = (self.start if self.mid_action else self.state).copy()
        if self.mid_action:
            state.dice = dice
            state.run(self.answers)
        result = state.play_out(dice)
        state.dismantle()
        return result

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
    root = Node()
    root.parent, root.answers, root.log, root.events, root.ply = None, (), [], [], 0
    root.moves = state.actions() if state.result is None else []
    root.mid_action, root.result = False, state.result
    root._origin = root._state = state
    root._base, root._question, root._snapshot, root._unseen = None, None, None, None
    return root
