"""The immutable steps from which a history is built."""

from __future__ import annotations

from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.state import Result, State


class Node:
    """The game after one move. Nodes never change, so copies of a game share them.

    `start` is the state at the start of the latest action, `answers` are that action's moves so
    far, and `log` its events so far.
    """

    __slots__ = ("_moves", "_question", "answers", "log", "parent", "ply", "start", "state")

    def __init__(
        self,
        parent: Node | None,
        state: State,
        start: State,
        answers: tuple[Move, ...],
        log: list[Event],
    ) -> None:
        self.parent = parent
        self.ply: int = 0 if parent is None else parent.ply + 1
        self.state = state
        self.start = start
        self.answers = answers
        self.log = log
        self._question = asked = state.asked
        self._moves = None if asked is None else asked.moves

    @property
    def move(self) -> Move | None:
        """The move that led here."""
        return self.answers[-1] if self.answers else None

    @property
    def mid_action(self) -> bool:
        return self.state.asked is not None

    @property
    def question(self) -> Question | None:
        """What is asked next; None once the game is over."""
        if self._question is None and self.state.result is None:
            self._question = self.state.question()
        return self._question

    @property
    def events(self) -> list[Event]:
        """What the move that led here brought about."""
        parent = self.parent
        if parent is None or parent.state.asked is None:
            return self.log
        return self.log[len(parent.log) :]

    def legal_moves(self) -> list[Move]:
        """The question's moves, for reading only; quicker than building the question."""
        if self._moves is None:
            self._moves = self.state.actions() if self.state.result is None else []
        return self._moves

    def after(self, move: Move) -> Node:
        """The node that a legal move leads to."""
        answers: tuple[Move, ...]
        log: list[Event]
        if self.state.asked is None:
            start, answers, log = self.state, (move,), []
        else:
            start, answers, log = self.start, self.answers + (move,), self.log.copy()
        state = start.copy()
        if log and state.replays_quietly():
            state.muted = log, self.state.cause
        else:
            state.events = log
        state.run(answers)
        return Node(self, state, start, answers, log)

    def state_after(self, event: Event) -> State:
        """The state just after one of this action's events."""
        state = self.start.copy()
        state.events = self.log
        state.stop_after = self.log.index(event) + 1
        state.run(self.answers)
        return state

    def play_out(self, dice: Dice) -> Result:
        if self.state.result is not None:
            return self.state.result
        if self.state.asked is None:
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
    return Node(None, state, state, (), [])
