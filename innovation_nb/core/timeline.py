"""The line of play as a row of stops, one after each event, to step and slide along."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from innovation_nb.core.events import Event
from innovation_nb.core.history import History
from innovation_nb.core.moves import Question
from innovation_nb.core.node import Node
from innovation_nb.core.remarks import NO_REMARK, Remark
from innovation_nb.core.state import State

UNITS = ("event", "action", "turn")


class TimelineStop(NamedTuple):
    """The moment after an event. The start, and a move that caused none, have no event."""

    node: Node
    event: Event | None

    @property
    def ends_move(self) -> bool:
        return self.event is None or self.event is self.node.log[-1]

    @property
    def state(self) -> State:
        event = self._own_event
        return self.node.state if event is None else self.node.state_after(event)

    @property
    def question(self) -> Question | None:
        return self.node.question if self.ends_move else None

    def remark(self, history: History) -> Remark:
        """The note, marks and arrows that belong to this moment."""
        return history.remarks(self.node).get(self._own_event, NO_REMARK)

    def put(self, history: History, remark: Remark) -> None:
        history.put(remark, self.node, self._own_event)

    @property
    def _own_event(self) -> Event | None:
        return None if self.ends_move else self.event


class Timeline:
    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.stops: list[TimelineStop] = []
        self.ends: list[int] = []  # by ply, the last stop of each move
        self._rests: dict[str, list[int]] = {unit: [] for unit in UNITS}

    def follow(self, line: list[Node]) -> None:
        """Take on a line of nodes, redoing only the part that differs from the last one."""
        kept = min(len(line), len(self.nodes))
        while kept and line[kept - 1] is not self.nodes[kept - 1]:
            kept -= 1
        del self.ends[kept:]
        del self.stops[self.ends[-1] + 1 if kept else 0 :]
        for rests in self._rests.values():
            del rests[bisect_left(rests, len(self.stops)) :]
        for node in line[kept:]:
            self._add(node)
        self.nodes = line

    def _add(self, node: Node) -> None:
        first = len(self.stops)
        stops = [TimelineStop(node, event) for event in node.events]
        self.stops += stops or [TimelineStop(node, None)]
        end = len(self.stops) - 1
        self.ends.append(end)
        self._rests["event"] += range(first, end + 1)
        if not node.mid_action:
            self._rests["action"].append(end)
            before, after = node.start, node.state
            if not node.parent or (before.turn, before.to_move) != (after.turn, after.to_move):
                self._rests["turn"].append(end)

    def rests(self, unit: str) -> list[int]:
        """The stops at which a step of this size comes to rest. The last stop is always one."""
        rests, last = self._rests[unit], len(self.stops) - 1
        return rests if rests[-1] == last else [*rests, last]

    def step(self, at: int, unit: str, forward: bool) -> int:
        rests = self.rests(unit)
        if forward:
            return rests[min(bisect_right(rests, at), len(rests) - 1)]
        return rests[max(bisect_left(rests, at) - 1, 0)]

    def span(self, at: int, unit: str) -> list[TimelineStop]:
        """The stops of the step that arrives at `at`."""
        return self.stops[self.step(at, unit, forward=False) + 1 : at + 1]
