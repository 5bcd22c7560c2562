"""Playing a saved game's lines again, as far as they agree with the file."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from innovation_nb.core.errors import BadFile, IllegalMove
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.progress import Progress
from innovation_nb.core.remarks import Remark
from innovation_nb.core.saving import events_check, position_check
from innovation_nb.core.text import counted
from innovation_nb.core.validation import shown

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

_MOST_PARTINGS = 1000


class SavedMove(NamedTuple):
    move: str
    remarks: tuple[tuple[int | None, Remark], ...]  # by the number of the event, or None


class Line(NamedTuple):
    """It branches from line `parent` after `ply` moves. The checks may be missing."""

    parent: int
    ply: int
    steps: list[SavedMove]
    move_checks: list[str]
    end_check: str


class Replay:
    """Follows the lines beside the game's history, which `finish` then puts them into."""

    def __init__(self, game: Game, lines: list[Line]) -> None:
        self.game = game
        self._lines = lines
        self._nodes: list[list[Node]] = []  # by line, from its branch point or where that was lost
        self._made: dict[tuple[Node, Move], Node] = {}  # an edited file may repeat a line
        self._partings: dict[int, tuple[str, str]] = {}  # by line: what anyone may read, and more

    def run(self, progress: Progress) -> Replay:
        progress.done = 0
        for number, line in enumerate(self._lines):
            if self._begin(number).ply == line.ply:
                self._follow(number, progress)
                self._compare(number)
            if len(self._partings) > _MOST_PARTINGS:
                raise BadFile(f"more than {_MOST_PARTINGS:,} of its lines no longer replay.")
        return self

    def break_off(self) -> int:
        """After an interrupt, leave out what was not reached. Returns how many moves were."""
        begun = len(self._nodes)
        if begun and self._nodes[-1][0].ply == self._lines[begun - 1].ply:
            self._compare(begun - 1)
        for number in range(begun, len(self._lines)):
            self._begin(number)
        return sum(len(nodes) - 1 for nodes in self._nodes)

    def course(self) -> object:
        """Equal for two replays in which the same things happened."""
        return [([*map(events_check, each)], position_check(each[-1])) for each in self._nodes]

    def finish(self, line: int, ply: int) -> list[str]:
        """Fill the history and go to a place in it. Returns where the replay and file part."""
        history = self.game.history
        notes: dict[Node, list[str]] = {}
        for number, nodes in enumerate(self._nodes):
            for node, step in zip(nodes[1:], self._lines[number].steps, strict=False):
                history.attach(node)
                for index, remark in step.remarks:
                    if index is None or index < len(node.events) - 1:
                        history.put(remark, node, None if index is None else node.events[index])
                for index, remark in step.remarks:  # their events are gone, but no note is lost
                    if index is not None and index >= len(node.events) - 1:
                        notes.setdefault(node, []).append(remark.note)
            notes.setdefault(nodes[-1], []).extend(self._about_the_rest(number))
        for node, texts in notes.items():
            if text := "\n".join(dict.fromkeys(filter(None, texts))):
                history.add_note(text, node)
        rests = filter(None, map(self._rest, range(len(self._lines))))
        self.game.unplayed += tuple(tuple(step.move for step in rest) for rest in rests)
        history.goto(self._nodes[line][-1])  # so that redo follows this line
        history.goto(min(ply, history.current.ply))
        return [" ".join(parting).strip() for parting in self._partings.values()]

    def _begin(self, number: int) -> Node:
        line = self._lines[number]
        node = self._node_at(line.parent, line.ply) if number else self.game.history.root
        self._nodes.append([node])
        return node

    def _node_at(self, line: int, ply: int) -> Node:
        nodes = self._nodes[line]
        return nodes[min(ply - nodes[0].ply, len(nodes) - 1)]

    def _follow(self, number: int, progress: Progress) -> None:
        nodes, history = self._nodes[number], self.game.history
        for step in self._lines[number].steps:
            history.current = node = nodes[-1]
            try:
                move = self.game.read_move(step.move)
                if (node, move) not in self._made:
                    self._made[node, move] = node.after(move)
                nodes.append(self._made[node, move])
            except IllegalMove as error:
                return self._part(number, "it is illegal", f"It is {shown(step.move)}. {error}")
            except Exception as error:
                if not self.game.ruleset.house_rules:
                    raise
                return self._part(number, "a house rule fails", f"{type(error).__name__}: {error}")
            progress.advance()

    def _compare(self, number: int) -> None:
        """The position at the end decides. The events only tell where the difference began."""
        line, nodes = self._lines[number], self._nodes[number]
        checked = len(line.move_checks)
        is_reached = checked < len(nodes)
        if not line.end_check or (is_reached and position_check(nodes[checked]) == line.end_check):
            return
        for index, (node, check) in enumerate(zip(nodes[1:], line.move_checks, strict=False)):
            if events_check(node) != check:
                del nodes[index + 1 :]
                more = f"It is {shown(line.steps[index].move)}."
                return self._part(number, "it now has another effect", more)
        if is_reached and number not in self._partings:
            self._partings[number] = (
                f"After move {nodes[checked].ply} of line {number}, the position is not the one "
                "that was saved, though the events were the same.",
                "",
            )

    def _part(self, number: int, why: str, more: str) -> None:
        where = f"move {self._nodes[number][-1].ply + 1} of line {number}"
        self._partings[number] = f"The replay parts from the file at {where}: {why}.", more

    def _rest(self, number: int) -> list[SavedMove]:
        return self._lines[number].steps[len(self._nodes[number]) - 1 :]

    def _about_the_rest(self, number: int) -> list[str]:
        """Every seat sees a note, so the moves, which may be secret, are kept apart from it."""
        line, nodes, rest = self._lines[number], self._nodes[number], self._rest(number)
        lines = [self._partings[number][0]] if number in self._partings else []
        if rest:
            lines.append(f"Left out of line {number}: {counted(len(rest), 'move')}.")
        for ply, step in enumerate(rest, line.ply + len(nodes)):
            lines += [f"The note on move {ply}: {r.note}" for _, r in step.remarks if r.note]
        return lines
