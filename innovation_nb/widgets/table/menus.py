"""The table's lists of things to click: legal moves and variations."""

from itertools import islice

from innovation_nb.core.game import Game
from innovation_nb.core.history import History
from innovation_nb.core.moves import Question
from innovation_nb.core.node import Node
from innovation_nb.core.text import counted
from innovation_nb.core.timeline import TimelineStop
from innovation_nb.widgets.table.telling import Data, move_label

_FORKS = 30
_COUNTED = 100
_NOTE_SHOWN = 80


def move_list(game: Game, question: Question) -> list[Data]:
    return [
        {"text": move.text, "kind": move.kind, "target": move.target, "cost": game.cost(move)}
        for move in question.moves
    ]


def refusal(game: Game, question: Question, targets: list[str]) -> str:
    """Why a click on these nested parts of the drawing makes no move, if a rule says so."""
    for target in targets:
        attempts = game.guide.attempts(game.state, question.seat, target)
        if reasons := dict.fromkeys(filter(None, map(game.why_not, attempts))):
            return "\n".join(reasons)
    return ""


def key(node: Node) -> str:
    """Names a node to the browser. Unlike its place, that holds while the tree changes."""
    return f"{id(node):x}"


def stop_key(stop: TimelineStop) -> str:
    node, event = stop
    return f"{key(node)}.{node.events.index(event) if event else ''}"


def find(history: History, wanted: str) -> Node:
    for node in history.nodes():
        if key(node) == wanted:
            return node
    raise ValueError("That move is no longer in the game's history.")


def find_stop(history: History, wanted: str) -> TimelineStop:
    name, _, number = wanted.partition(".")
    node = find(history, name)
    return TimelineStop(node, node.events[int(number)] if number else None)


def forks(game: Game, line: list[Node], seat: int | None) -> list[Data]:
    """The places nearest to the current move at which the line branches, with every branch."""
    history = game.history
    found = [node for node in line if len(history.children(node)) > 1]
    nearest = sorted(found, key=lambda node: abs(node.ply - history.current.ply))[:_FORKS]

    def described(node: Node) -> Data:
        followed = node is line[node.ply]
        is_made = not game.guide.has_hands or (followed and node.ply <= history.current.ply)
        return {**branch(history, node, seat, is_made), "followed": followed}

    return [
        {"move": fork.ply + 1, "branches": list(map(described, history.children(fork)))}
        for fork in sorted(nearest, key=lambda node: node.ply)
    ]


def branch(history: History, node: Node, seat: int | None, is_made: bool = True) -> Data:
    size = len(list(islice(history.nodes(node), _COUNTED + 1)))
    return {
        "key": key(node),
        "text": move_label(node, seat, is_made),
        "size": f"over {_COUNTED} moves" if size > _COUNTED else counted(size, "move"),
        "note": history.note(node)[:_NOTE_SHOWN],
    }
