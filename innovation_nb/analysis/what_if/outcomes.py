"""Every distinct way in which an action can end."""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from innovation_nb.analysis.what_if.branches import Moves, Walk, require_game, script
from innovation_nb.analysis.what_if.differences import Change, Facts, changes, facts, lasting
from innovation_nb.core.display.report import ALL_ROWS, LongReport, Marked, Report, Row
from innovation_nb.core.display.story import Story
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.events import EVERYONE
from innovation_nb.core.game import Game
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.node import Node
from innovation_nb.core.progress import Progress
from innovation_nb.core.state import State
from innovation_nb.core.text import counted, listed
from innovation_nb.core.validation import whole_number

LIMIT = 500
MAX_LIMIT = 100_000
_EVENTS_PER_END = 600  # that the search may replay
_CUT = "The list is cut short"
_INTERRUPTED = f"{_CUT}: the search was interrupted."


class Outcome(Report):
    """One end. `changes` are its differences from now, and `choices` the fewest that lead there."""

    most_rows = ALL_ROWS

    def __init__(self, origin: Game, given: list[Move], end: State, found: list[Change]) -> None:
        self._origin = origin
        self._given = given
        self._routes: dict[tuple[str, ...], Sequence[Move]] = {}
        self.changes = found
        self.winners = list(end.result.winners) if end.result else []
        self.points = end.points()
        self.to_move = None if end.result else end.to_move
        self.title, self.note = "One way in which it can end", "Its .game stands at this end."

    @cached_property
    def records(self) -> list[dict[str, Any]]:  # type: ignore[override]
        return [
            {"what": c.what, "before": c.worded(c.before), "after": c.worded(c.after)}
            for c in self.changes
        ]

    def add_route(self, answers: Sequence[Move]) -> None:
        self._routes.setdefault(tuple(sorted(move.text for move in answers)), answers)

    @property
    def moves(self) -> list[Move]:
        """Every move from now to this end."""
        return [*self._given, *min(self._routes.values(), key=len)]

    @property
    def choices(self) -> list[Move]:
        return self.routes[0]

    @property
    def supposes(self) -> list[str]:
        """What a real game's unknown cards must be for this end."""
        game = self._origin
        return game.inquiry().suppositions(self._nodes) if game.is_dealt_by_hand else []

    @property
    def routes(self) -> list[list[Move]]:
        """The sets of choices that lead here, each in one order that does."""
        routes = sorted(self._routes.values(), key=len)
        return [[move for move in route if move.kind != DEAL] for route in routes]

    @property
    def story(self) -> Story:
        return Story(event for node in self._nodes for event in node.events)

    @property
    def game(self) -> Game:
        """A new copy of the game, with its history, standing at this end."""
        game = self._played()
        if supposed := self.supposes:
            # Every seat sees a note.
            is_open = all(event.witnesses == EVERYONE for event in self.story)
            note = listed(supposed) if is_open else "some unknown cards are as they lie here"
            game.history.add_note(f"Supposing that {note}.")
        return game

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_nodes"}

    def _played(self) -> Game:
        game = self._origin.copy()
        for move in self.moves:
            game.play(move)
        return game

    @cached_property
    def _nodes(self) -> list[Node]:
        return self._played().history.current.path()[len(self._origin.history) + 1 :]

    def choice_lines(self) -> list[str]:
        """The choices, a line for each run of them by one player."""
        made = [
            (node.parent.question.name, str(node.move))
            for node in self._nodes[len(self._given) :]
            if node.parent and node.parent.question and node.answers[-1].kind != DEAL
        ]
        runs = groupby(made, key=lambda choice: choice[0])
        return [f"{name}: {', '.join(text for _, text in run)}" for name, run in runs]

    def rows(self) -> list[Row]:
        story = repr(self.story).splitlines()
        return [{**self._row([], bool(self.supposes)), "what happens": story}]

    def _row(self, common: list[Change], supposing: bool) -> Row:
        others = len(self._routes) - 1
        more = [f"(or {counted(others, 'other way')})"] * (others > 0)
        own = [change.line() for change in self.changes if change not in common]
        return {
            "choices": (self.choice_lines() or ["none"]) + more,
            **({"only if": self.supposes} if supposing else {}),
            "changes": own or ["nothing else" if common else "nothing"],
        }


class Outcomes(LongReport[Outcome]):
    """The ends as a sequence. `complete` is False if the list was cut short."""

    def __init__(self, asked: str, ends: list[Outcome], cut: str, caveat: str) -> None:
        self.ends = self._ends = ends
        self.complete = not cut
        self.interrupted = cut is _INTERRUPTED
        shared = [c for c in ends[0].changes if all(c in end.changes for end in ends)]
        self._common = shared if len(ends) > 1 else []
        ways = counted(len(ends), "way")
        self.title = f"{asked} can end in {'at least ' * bool(cut)}{ways}"
        self.lead = (Marked(cut),) if cut else ()
        self.note = f"{caveat}Open an end with [0].game, or read its [0].story."

    def _records_of(self, number: int, end: Outcome) -> list[dict[str, Any]]:
        record = {
            "outcome": number,
            "choices": "; ".join(end.choice_lines()),
            "supposes": "; ".join(end.supposes),
            "changes": "; ".join(map(str, end.changes)),
            "winners": end.winners,
            **{f"points_{seat}": points for seat, points in enumerate(end.points)},
        }
        return [record]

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
    limit: the most ends to list. The work that the search may do grows with it.
    """
    require_game(game)
    whole_number(limit, "limit", 1, MAX_LIMIT)
    if game.is_over:
        raise IllegalMove("The game is over, so no action is left. Undo to go back.")
    ahead, played = game.copy(), []
    for each in script(move):
        played.append(ahead.read_move(each))
        ahead.play(played[-1])
    ends, cut = _Ends(game.copy(), played), ""
    if played and not ahead.mid_action:
        ends.add(ahead.state, ())
    else:
        walk = Walk(ahead.history.current, ends.shortcuts, _EVENTS_PER_END * max(limit, LIMIT))
        cut = ends.gather(walk, limit)
    if not ends.found:
        raise ValueError("The action goes on asking, and no end was reached within the limit.")
    asked = f'"{", ".join(map(str, played))}"' if played else "From here, the action"
    return Outcomes(asked, list(ends.found.values())[:limit], cut, game.inquiry().caveat(game))


class _Ends:
    def __init__(self, origin: Game, given: list[Move]) -> None:
        self.origin, self.given = origin, given
        self.shortcuts = origin.inquiry().shortcuts()
        self.now = _lasting(origin.state)
        self.found: dict[Hashable, Outcome] = {}
        self._met: dict[Hashable, Outcome] = {}  # the same, under keys that are quicker to take

    def gather(self, walk: Walk, limit: int) -> str:
        """Returns why the list is cut short, if it is."""
        with Progress("Ends found") as progress:
            for end in walk:
                self.add(end.state, end.moves[len(walk.first.moves) :])
                progress.advance(len(self.found) - progress.done)
                if len(self.found) > limit:
                    return f"{_CUT} at the limit of {limit:,}. Pass a higher limit= for more."
        if progress.interrupted and not self.found:
            raise KeyboardInterrupt
        if progress.interrupted:
            return _INTERRUPTED
        too_many = f"{_CUT}: there are too many choices. Pass a higher limit= for more."
        return too_many * (walk.budget < 0)

    def add(self, end: State, answers: Sequence[Move]) -> None:
        if known := self._met.get(quick := self.shortcuts.ending(end)):
            return known.add_route(answers)
        after, names = _lasting(end), self.origin.names
        if end.result and self.origin.inquiry().only_winners_matter:
            seats = end.result.winners
            verb = "drawn" if end.ruleset.is_drawn(seats) else "won"
            after = {**self.now, ("result",): f"{verb} by {listed([names[s] for s in seats])}"}
        outcome = self.found.get(key := frozenset(after.items()))
        outcome = outcome or Outcome(self.origin, self.given, end, changes(self.now, after, names))
        outcome.add_route(answers)
        self._met[quick] = self.found[key] = outcome


def _lasting(state: State) -> Facts:
    return lasting(facts(state.position(None), state.ruleset.names))
