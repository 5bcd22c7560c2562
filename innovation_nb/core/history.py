"""The tree of all that has been tried in one game, and where the game stands in it."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, SupportsIndex

from innovation_nb.core.display.story import Story
from innovation_nb.core.events import Event
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.remarks import NO_REMARK, Remark, read_arrows, read_marks, read_note
from innovation_nb.core.validation import whole_number

# Not `int`: compiled code would refuse the NumPy integers that come out of a frame.
Where = Node | Event | SupportsIndex


class History:
    """Playing from an earlier node starts a variation; nothing is lost unless it is deleted.

    As a sequence, it is the moves from the start to the current node.
    """

    def __init__(self, root: Node) -> None:
        self.root = root
        self.current = root
        self.watchers: list[Callable[[], None]] = []  # called after every change
        # Play mostly goes straight on. The moves from `_listed` to the leaf `_tip` are put into
        # `_branches` only when somebody asks for `_children`.
        self._branches: dict[Node, tuple[Node, ...]] = {}
        self._listed = root
        self._tip: Node | None = root
        self._last_visited: dict[Node, Node] = {}  # the child that redo goes to
        self._remarks: dict[Node, dict[Event | None, Remark]] = {}  # replaced, never changed

    @property
    def _children(self) -> dict[Node, tuple[Node, ...]]:
        node = tip = self._tip
        while node is not None and node is not self._listed and node.parent is not None:
            self._branches[node.parent] = (node,)
            node = node.parent
        if tip is not None:
            self._listed = tip
        return self._branches

    def copy(self) -> History:
        other = History(self.root)
        other.current = self.current
        other._branches, other._tip = self._children.copy(), None
        other._last_visited = self._last_visited.copy()
        other._remarks = self._remarks.copy()
        return other

    def children(self, where: Where | None = None) -> tuple[Node, ...]:
        """The moves tried from a node, by default the current one; the main line comes first."""
        if not isinstance(where, Node):
            where = self.current if where is None else self.node(where)
        return self._children.get(where, ())

    def line(self) -> list[Node]:
        """The nodes from the start, through the current one, to as far as redo would go."""
        nodes = self.current.path()
        while node := self._next(nodes[-1]):
            nodes.append(node)
        return nodes

    def nodes(self, start: Where | None = None) -> Iterator[Node]:
        """Every node of the tree, or of the branch from `start` on, each before its children."""
        waiting = [self.root if start is None else self.node(start)]
        while waiting:
            node = waiting.pop()
            yield node
            waiting += reversed(self.children(node))

    def events(self) -> Story:
        """All that happened from the start to the current node."""
        return Story(event for node in self.current.path() for event in node.events)

    def node(self, where: Where) -> Node:
        """A node given as itself, as one of its events, or as a number of moves along `line`."""
        if isinstance(where, Node):
            if where is self.root or (where.parent and where in self.children(where.parent)):
                return where
            raise ValueError(f"{where!r} is not in this game's history.")
        if isinstance(where, Event):
            for node in chain(reversed(self.current.path()), self.nodes()):
                if where in node.events:
                    return node
            raise ValueError("That event is not in this game's history.")
        line = self.line()
        return line[whole_number(where, "The move number", -len(line), len(line) - 1)]

    def goto(self, where: Where) -> None:
        """Make a node the current one. An event stands for the move that caused it."""
        self.current = self.node(where)
        for node in self.current.path():
            if node.parent:
                self._last_visited[node.parent] = node
        self._changed()

    def advance(self, move: Move) -> Node:
        """Follow a legal move, along an existing branch if it has been tried before."""
        parent = self.current
        if parent is self._tip:
            self._tip = self.current = node = parent.after(move)
        else:
            node = self._tried(parent, move) or parent.after(move)
            self.attach(node)
            self._last_visited[parent] = self.current = node
        if self.watchers:
            self._changed()
        return node

    def moves(self) -> list[Move]:
        """The legal moves at the current node."""
        return self.current.moves.copy()

    def advance_if_legal(self, move: object) -> list[Event] | None:
        """The events of the move, if it is one of the legal ones itself. Only then is it made."""
        for offered in self.current.moves:
            if offered is move:
                return self.advance(offered).events
        return None

    def _tried(self, parent: Node, move: Move) -> Node | None:
        for child in self.children(parent):
            if child.move is move:
                return child
        return None

    def attach(self, node: Node) -> None:
        """Add a node that was made from one of this history's, unless it is there."""
        assert node.parent is not None
        children = self._children
        if node not in (others := children.get(node.parent, ())):
            self._listed = self._tip = node
            children[node.parent] = others + (node,)

    def carry_over(self, old: Where) -> list[Move]:
        """Play here the moves that follow `old`, with their remarks. Returns those left over.

        It stops at the first that is illegal now, or that would fall to another seat.
        """
        source = self.node(old)
        later: list[Node] = []
        while following := self._next(later[-1] if later else source):
            later.append(following)
        self._copy_remarks(source)
        for count, node in enumerate(later):
            asked, before = self.current.question, (later[count - 1] if count else source).question
            assert before is not None
            offered = asked.moves if asked and asked.seat == before.seat else []
            same = [move for move in offered if move.text == node.answers[-1].text]
            if not same:
                return [each.answers[-1] for each in later[count:]]
            self.advance(same[0])
            self._copy_remarks(node)
        return []

    def _copy_remarks(self, source: Node) -> None:
        """An event's remark goes to the same deed, or else its note to the end of the move."""
        node = self.current
        events = {str(event): event for event in node.events[:-1]}
        for event, remark in reversed(list(self.remarks(source).items())):
            twin = None if event is None else events.get(str(event))
            if (event is None or twin is not None) and twin not in self.remarks(node):
                self.put(remark, node, twin)
            else:
                self.add_note(remark.note, twin or node)

    def undo(self) -> Move | None:
        node = self.current
        if node.parent:
            self.current = node.parent
            self._changed()
        return node.move

    def redo(self) -> Move | None:
        node = self._next(self.current)
        if node is None:
            return None
        self.current = node
        self._changed()
        return node.move

    def remarks(self, node: Node) -> dict[Event | None, Remark]:
        """All that is written or drawn on a move, in order: by event, and under None at its end."""
        found = self._remarks.get(node, {})
        return {at: found[at] for at in [*node.events, None] if at in found} if found else {}

    def remark(self, where: Where | None = None) -> Remark:
        """The note, marks and arrows on an event or a node, by default the current node."""
        node, event = self._moment(where)
        return self._remarks.get(node, {}).get(event, NO_REMARK)

    def note(self, where: Where | None = None) -> str:
        return self.remark(where).note

    def annotate(self, text: object, where: Where | None = None) -> None:
        """Put a note on an event or a node, by default the current node. Empty text removes it."""
        self.put(self.remark(where)._replace(note=read_note(text)), *self._moment(where))

    def add_note(self, text: str, where: Where | None = None) -> None:
        """Write below the note that is there, unless it says this already."""
        remark = self.remark(where)
        if text not in remark.note:
            note = f"{remark.note}\n{text}" if remark.note else text
            self.put(remark._replace(note=note), *self._moment(where))

    def mark(self, marks: object = (), arrows: object = (), where: Where | None = None) -> None:
        """Pick out parts of the drawing, and join pairs by arrows, in place of any before."""
        remark = Remark(self.note(where), read_marks(marks), read_arrows(arrows))
        self.put(remark, *self._moment(where))

    def put(self, remark: Remark, node: Node, event: Event | None) -> None:
        """Replace one entry of `remarks`."""
        remarks = {**self._remarks.get(node, {}), event: remark}
        self._remarks[node] = {at: each for at, each in remarks.items() if each != NO_REMARK}
        self._changed()

    def _moment(self, where: Where | None) -> tuple[Node, Event | None]:
        """A move's last event is the same moment as the move itself."""
        node = self.current if where is None else self.node(where)
        return node, where if isinstance(where, Event) and where is not node.log[-1] else None

    def delete(self, where: Where) -> None:
        """Remove a node and all that follows it."""
        node = self.node(where)
        parent = node.parent
        if parent is None:
            raise ValueError("The start of the game cannot be deleted.")
        doomed = list(self.nodes(node))
        # In this order, an interrupt leaves a sound history.
        if self.current in doomed:
            self.current = parent
        self._tip = None
        if self._last_visited.get(parent) is node:
            del self._last_visited[parent]
        self._children[parent] = tuple(n for n in self._children[parent] if n is not node)
        for each in doomed:
            self._children.pop(each, None)
            self._last_visited.pop(each, None)
            self._remarks.pop(each, None)
        self._changed()

    def _next(self, node: Node) -> Node | None:
        children = self.children(node)
        return self._last_visited.get(node, children[0]) if children else None

    def _changed(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()

    def __len__(self) -> int:
        return self.current.ply

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("A history is pickled and copied with its game, not alone.")

    def __iter__(self) -> Iterator[Move]:
        return (node.move for node in self.current.path() if node.move)

    def __repr__(self) -> str:
        rows = []
        for node in self.line():
            others = self.children(node.parent) if node.parent else ()
            row = f"{'>' if node is self.current else ' '}{node.ply:4}. {node.move or 'start'}"
            row += "".join(f"  (or: {other.move})" for other in others if other is not node)
            notes = [remark.note for remark in self.remarks(node).values() if remark.note]
            rows.append("  # ".join([row, *notes]))
        return "\n".join(rows)
