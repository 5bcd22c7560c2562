"""The expert's hints and reviews, as the table shows them."""

from bisect import bisect_left
from typing import NamedTuple

from innovation_nb.analysis.review import review
from innovation_nb.bots import hint
from innovation_nb.bots.hints import worded_chance
from innovation_nb.bots.ranking import Rating
from innovation_nb.core.game import Game
from innovation_nb.core.node import Node
from innovation_nb.core.timeline import Timeline
from innovation_nb.widgets.table import menus
from innovation_nb.widgets.table.telling import Data, move_label

_HINTS = 4
_LINE_TOLD = 4  # moves after the first


def hint_rows(game: Game) -> list[Data]:
    """The best moves. Of those that got only a glance, one of each kind is enough."""
    rows: list[Rating] = []
    for row in hint(game):
        if row.visits or row.proof or all(row.move.kind != each.move.kind for each in rows):
            rows.append(row)
    return [
        {
            "text": row.move.text,
            "chance": round(100 * row.value),
            "worth": worded_chance(row.value)
            + ("" if row.points is None else f"\n{row.points:.0f} points"),
            "then": [move.text for move in row.line[1 : 1 + _LINE_TOLD]],
        }
        for row in rows[:_HINTS]
    ]


class Fault(NamedTuple):
    """A move that the review has labelled. It was made after `ply` others."""

    ply: int
    seat: int
    label: str
    comment: str
    better: list[str]


class Findings(NamedTuple):
    """A review as plain data. `players` has a sentence by seat."""

    players: dict[int, str]
    faults: list[Fault]
    caveats: str


def findings(game: Game, seat: int | None) -> Findings:
    """The review of one seat's moves or of all, up to where the game stands."""
    made = review(game, seats=seat)
    judged = [player["seat"] for player in made.players if player["decisions"]]
    faults = [
        Fault(each.ply, each.seat, each.label, each.comment, [move.text for move in each.line])
        for each in made.verdicts.values()
        if each.label
    ]
    return Findings(dict(zip(judged, made.lead, strict=True)), faults, made.caveats)


class Reviewed:
    """The findings on a line of moves, which stay with those moves as the history changes."""

    def __init__(self, line: list[Node], found: Findings) -> None:
        self.found = found
        self._faults = {line[fault.ply + 1]: fault for fault in found.faults}

    def faults(self, seat: int | None) -> dict[Node, Fault]:
        """By the move made. What was better can name a hidden card, so a seat gets only its own."""
        return {node: each for node, each in self._faults.items() if seat in (None, each.seat)}

    def data(self, timeline: Timeline, unit: str, seat: int | None) -> Data:
        """`place` is how far along the slider a move stands; None if it is on another line."""
        rests, line = timeline.rests(unit), timeline.nodes

        def place(node: Node) -> float | None:
            if node not in line[node.ply : node.ply + 1]:
                return None
            return bisect_left(rests, timeline.ends[node.ply]) / (len(rests) - 1)

        players = self.found.players
        return {
            "players": [text for each, text in players.items() if seat in (None, each)],
            "caveats": self.found.caveats,
            "faults": [
                {
                    "key": menus.key(node),
                    "text": move_label(node, None),
                    "label": fault.label,
                    "comment": fault.comment,
                    "place": place(node),
                }
                for node, fault in self.faults(seat).items()
            ],
        }


def play_better(game: Game, node: Node, fault: Fault) -> None:
    """Play the better line in place of a move, as far as the cards allow, and go to its start."""
    history = game.history
    assert node.parent is not None
    history.goto(node.parent)
    for text in fault.better:
        if game.to_move != fault.seat or text not in map(str, game.moves()):
            break
        game.play(text)
    history.goto(node.ply)
