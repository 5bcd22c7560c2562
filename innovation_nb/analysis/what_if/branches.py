"""Walking the choices within one action, without going twice through the same situation."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Attempt, Shortcuts
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.validation import listing, shown

Moves = Move | str | Sequence[Move | str] | None

_COST_OF_AN_ATTEMPT = 20  # besides its events, counted in events


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise ValueError(f"The first argument must be a game, not {shown(game)}.")


def script(move: Moves) -> list[Move | str]:
    """The moves to make first: none, one, or an action with some of its answers."""
    if move is None or isinstance(move, Move | str):
        return [] if move is None else [move]
    return listing(move, "move, unless it is one move or its text,", 1000)


class _Fork(NamedTuple):
    attempt: Attempt
    deeds: list[int]  # a number for each event since the walk began
    silent: tuple[Move, ...]  # answers that had no effect at once: the rule may have them in mind
    untried: Iterator[Sequence[Move]]


class Walk:
    """Yields the attempts that end an action, until it has replayed `budget` events.

    Two attempts go on alike if they did the same things, in any order, to the same effect.
    """

    def __init__(self, node: Node, shortcuts: Shortcuts, budget: int) -> None:
        is_open = node.mid_action
        start, log = (node.start, node.log.copy()) if is_open else (node.state, [])
        self.first = Attempt(start, node.answers if is_open else (), log)
        self.shortcuts = shortcuts
        self.budget = budget
        self._numbers: dict[Hashable, int] = {}
        self._house_rules = {rule.name for rule in start.ruleset.house_rules}

    def __iter__(self) -> Iterator[Attempt]:
        forks = [self._fork(self.first, [], ())]
        seen: set[Hashable] = set()
        while forks and self.budget >= 0:
            before, deeds, silent, untried = forks[-1]
            if (answers := next(untried, None)) is None:
                forks.pop()
                continue
            attempt = before.then(answers)
            self.budget -= _COST_OF_AN_ATTEMPT + len(attempt.log)
            if attempt.state.asked is None:
                yield attempt
                if self.shortcuts.were_too_bold(attempt):
                    forks, seen = [self._fork(self.first, [], ())], set()
                continue
            events = attempt.log[len(before.log) :]
            deeds = deeds + list(map(self._number, events))
            silent = silent if events else (*silent, *answers)
            if (key := self._situation(attempt, deeds, silent)) not in seen:
                seen.add(key)
                forks.append(self._fork(attempt, deeds, silent))

    def _fork(self, attempt: Attempt, deeds: list[int], silent: tuple[Move, ...]) -> _Fork:
        return _Fork(attempt, deeds, silent, self.shortcuts.answers(attempt))

    def _number(self, event: Event) -> int:
        item = repr(event.item)
        deed = event.kind, event.seat, item, event.amount, event.source, event.target, event.rule
        return self._numbers.setdefault(deed, len(self._numbers))

    def _situation(self, attempt: Attempt, deeds: list[int], silent: tuple[Move, ...]) -> Hashable:
        asked = attempt.state.asked
        assert asked is not None
        # A house rule may remember the order of its steps.
        names = self._house_rules
        minds_order = names and any(event.rule.name in names for event in attempt.log)
        return (
            tuple(deeds if minds_order else sorted(deeds)),
            tuple(sorted(map(id, attempt.moves))),
            silent,
            (asked.seat, asked.rule, asked.kind, frozenset(asked.moves)),
            self.shortcuts.table(attempt),
        )
