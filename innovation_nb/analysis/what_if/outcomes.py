"""Every distinct way in which an action can end."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from functools import cached_property
from itertools import groupby
from typing import Any

from innovation_nb.analysis.what_if.branches import (
    Moves,
    Walk,
    add_note,
    fingerprint,
    replayed,
    require_game,
    script,
)
from innovation_nb.analysis.what_if.differences import Change, Facts, changes, facts, lasting
from innovation_nb.analysis.what_if.unseen import is_dealt_by_hand, suppositions
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.display.report import Marked, Report, Row
from innovation_nb.core.display.story import Story
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.node import Node
from innovation_nb.core.text import counted, listed
from innovation_nb.core.validation import whole_number

LIMIT = 500
MAX_LIMIT = 100_000
_ANSWERS_PER_END = 40


class Outcome(Report):
    """One end. `changes` are its differences from now, and `choices` the fewest that lead there."""

    def __init__(self, origin: Game, scripted: int, end: Node, found: list[Change]) -> None:
        self._origin = origin
        self._scripted = scripted
        self._ends = {_tally(end): end}
        self.changes = found
        self.winners = list(end.state.result.winners) if end.state.result else []
        records = [
            {"what": c.what, "before": c.worded(c.before), "after": c.worded(c.after)}
            for c in found
        ]
        super().__init__("One way in which it can end", records, "Its .game stands at this end.")

    @property
    def moves(self) -> list[Move]:
        """Every move from now to this end."""
        return [node.answers[-1] for node in self._nodes(self._end)]

    @property
    def choices(self) -> list[Move]:
        return [node.answers[-1] for node in self._chosen(self._end)]

    @property
    def supposes(self) -> list[str]:
        """What a real game's unknown cards must be for this end."""
        return suppositions(self._nodes(self._end))

    @property
    def routes(self) -> list[list[Move]]:
        """The sets of choices that lead here, each in one order that does."""
        ends = sorted(self._ends.values(), key=lambda end: end.ply)
        return [[n.answers[-1] for n in self._chosen(end)] for end in ends]

    @property
    def story(self) -> Story:
        return Story(event for node in self._nodes(self._end) for event in node.events)

    @property
    def game(self) -> Game:
        """A new copy of the game, with its history, standing at this end."""
        game = self._origin.copy()
        for move in self.moves:
            game.play(move)
        if supposed := self.supposes:
            add_note(game, f"Supposing that {listed(supposed)}.")
        return game

    @property
    def points(self) -> list[int]:
        return self._end.state.points()

    def __getstate__(self) -> dict[str, Any]:
        routes = [[str(node.move) for node in self._nodes(end)] for end in self._ends.values()]
        return {**vars(self), "_ends": routes}

    def __setstate__(self, state: dict[str, Any]) -> None:
        ends = [replayed(state["_origin"], route).history.current for route in state["_ends"]]
        vars(self).update(state, _ends={_tally(end): end for end in ends})

    @property
    def _end(self) -> Node:
        return min(self._ends.values(), key=lambda end: end.ply)

    def _nodes(self, end: Node) -> list[Node]:
        nodes = [end]
        while (parent := nodes[0].parent) and parent is not self._origin.history.current:
            nodes.insert(0, parent)
        return nodes

    def _chosen(self, end: Node) -> list[Node]:
        return [n for n in self._nodes(end)[self._scripted :] if n.answers[-1].kind != DEAL]

    def choice_lines(self) -> list[str]:
        """The choices, a line for each run of them by one player."""
        made = [
            (node.parent.question.name, str(node.move))
            for node in self._chosen(self._end)
            if node.parent and node.parent.question
        ]
        runs = groupby(made, key=lambda choice: choice[0])
        return [f"{name}: {', '.join(text for _, text in run)}" for name, run in runs]

    def rows(self) -> list[Row]:
        story = repr(self.story).splitlines()
        return [{**self._row([], bool(self.supposes)), "what happens": story}]

    def left_out(self) -> int:
        return 0

    def _row(self, common: list[Change], supposing: bool) -> Row:
        others = len(self._ends) - 1
        more = [f"(or {counted(others, 'other way')})"] * (others > 0)
        own = [change.line() for change in self.changes if change not in common]
        return {
            "choices": (self.choice_lines() or ["none"]) + more,
            **({"only if": self.supposes} if supposing else {}),
            "changes": own or ["nothing else" if common else "nothing"],
        }


class Outcomes(Report):
    """The ends as a sequence. `complete` is False if the list was cut short."""

    def __init__(self, asked: str, ends: list[Outcome], cut: str, caveat: str) -> None:
        self.ends = ends
        self.complete = not cut
        shared = [c for c in ends[0].changes if all(c in end.changes for end in ends)]
        self._common = shared if len(ends) > 1 else []
        ways = counted(len(ends), "way")
        self.title = f"{asked} can end in {'at least ' * bool(cut)}{ways}"
        self.lead = (Marked(cut),) if cut else ()
        self.note = f"{caveat}Open an end with [0].game, or read its [0].story."

    @cached_property
    def records(self) -> list[dict[str, Any]]:  # type: ignore[override]
        return [
            {
                "outcome": number,
                "choices": "; ".join(end.choice_lines()),
                "supposes": "; ".join(end.supposes),
                "changes": "; ".join(map(str, end.changes)),
                "winners": end.winners,
                **{f"points_{seat}": points for seat, points in enumerate(end.points)},
            }
            for number, end in enumerate(self.ends)
        ]

    def rows(self) -> list[Row]:
        shown = self.ends[: self.most_rows]
        supposing = any(end.supposes for end in shown)
        rows: list[Row] = [
            {"end": str(number), **end._row(self._common, supposing)}
            for number, end in enumerate(shown)
        ]
        common = [change.line() for change in self._common]
        shared: Row = {heading: [] for heading in rows[0]}
        return [{**shared, "end": "all", "changes": common}, *rows] if common else rows

    def left_out(self) -> int:
        return len(self.ends) - self.most_rows

    def __len__(self) -> int:
        return len(self.ends)

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.ends)

    def __getitem__(self, number: int) -> Outcome:
        return self.ends[number]


def outcomes(game: Game, move: Moves = None, *, limit: int = LIMIT) -> Outcomes:
    """Every distinct end of an action, over all players' choices, as differences from now.

    move: a move, or a list of an action and its first answers. Without one, the open question is
        answered in every way.
    limit: the most ends to list. The search also stops after 40 answers tried for each of these.
    """
    require_game(game)
    whole_number(limit, "limit", 1, MAX_LIMIT)
    if game.is_over:
        raise IllegalMove("The game is over, so no action is left. Undo to go back.")
    origin, ahead = game.copy(), game.copy()
    played = []
    for each in script(move):
        played.append(ahead.read_move(each))
        ahead.play(played[-1])
    start, names, now = ahead.history.current, game.names, _lasting(game.history.current)
    walk = Walk(start, _ANSWERS_PER_END * max(limit, LIMIT))
    found: dict[Hashable, Outcome] = {}
    met: dict[Hashable, Outcome] = {}  # the same ends, under keys that are quicker to take
    cut = ""
    for end in walk if start.mid_action or not played else [start]:
        if (quick := fingerprint(end)) in met:
            met[quick]._ends.setdefault(_tally(end), end)
            continue
        after = _lasting(end)
        if isinstance(end.state, CardState) and end.state.result:
            seats = end.state.result.winners
            verb = "drawn" if game.ruleset.is_drawn(seats) else "won"
            winners = listed([names[seat] for seat in seats])
            after = {**now, ("result",): f"{verb} by {winners}"}  # nothing else matters any more
        if (key := frozenset(after.items())) in found:
            found[key]._ends.setdefault(_tally(end), end)
        elif len(found) < limit:
            found[key] = Outcome(origin, len(played), end, changes(now, after, names))
        else:
            cut = f"The list is cut short at the limit of {limit:,}. Pass a higher limit= for more."
            break
        met[quick] = found[key]
    if walk.budget < 0:
        cut = "The list is cut short: there are too many choices. Pass a higher limit= for more."
    if not found:
        raise ValueError("The action goes on asking, and no end was reached within the limit.")
    asked = f'"{", ".join(map(str, played))}"' if played else "From here, the action"
    return Outcomes(asked, list(found.values()), cut, _caveat(game))


def _caveat(game: Game) -> str:
    if not isinstance(game.state, CardState):
        return ""
    if is_dealt_by_hand(game.state):
        return "An unknown card is named only where its face matters, under 'only if'. "
    return "Hidden cards lie as they really do. "


def _lasting(node: Node) -> Facts:
    return lasting(facts(node.state.position(None), node.state.ruleset.names))


def _tally(end: Node) -> tuple[str, ...]:
    return tuple(sorted(move.text for move in end.answers))
