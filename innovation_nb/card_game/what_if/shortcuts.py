"""Walking an action's choices without trying every order in which cards can be recycled."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import permutations
from typing import cast

from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.places import PLACES, Back
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.what_if.unseen import answers_to_try
from innovation_nb.core.errors import Stop
from innovation_nb.core.events import Event
from innovation_nb.core.inquiry import Attempt, Shortcuts
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

_WHOLE_PILE = 1000


class CardShortcuts(Shortcuts):
    """At first the order of recycled cards is taken to be of no account.

    If one is then drawn again, the order of that pile is minded as deep as the action drew.
    """

    def __init__(self) -> None:
        self._reach: dict[Back, int] = {}

    def answers(self, attempt: Attempt) -> Iterator[Sequence[Move]]:
        state = cast(CardState, attempt.state)
        moves = answers_to_try(state, attempt.options)
        if not (asked_for := len(moves) > 2 and _answers_to_recycle_all(attempt, moves)):
            yield from ([move] for move in moves)
            return
        piles = [
            (
                [move for move in moves if move.item.back is back],
                depth - len(state.piles[back.index]),
            )
            for back, depth in self._depths(attempt).items()
        ]
        for firsts in _orders(piles):
            yield list(dict.fromkeys([*firsts, *moves]))[:asked_for]

    def table(self, attempt: Attempt) -> Hashable:
        state = cast(CardState, attempt.state)
        tops = (tuple(state.piles[back.index][:n]) for back, n in self._depths(attempt).items())
        return *map(_holdings, state.players), *tops

    def ending(self, end: State) -> Hashable:
        state = cast(CardState, end)
        if state.result:
            return end
        heaps = [*state.piles, state.aside, state.available, state.discarded, state.relics]
        flags = state.domains, state.junked_domains, state.out
        return *map(_holdings, state.players), *map(frozenset, heaps), flags

    def were_too_bold(self, end: Attempt) -> bool:
        recycled, drawn, before = set(), Counter[Back](), self._reach.copy()
        for event in end.log:
            if back := _pile_drawn(event):
                drawn[back] += 1
                if event.item in recycled:
                    depth = _WHOLE_PILE if event.proof.from_bottom else drawn[back]
                    self._reach[back] = max(self._reach.get(back, 0), depth)
            if event.kind == "recycle":
                recycled.add(event.item)
        return self._reach != before

    def _depths(self, attempt: Attempt) -> dict[Back, int]:
        """How deep in each pile the rest of the action may reach."""
        drawn = Counter(map(_pile_drawn, attempt.log if self._reach else ()))
        return {back: max(depth - drawn[back], 0) for back, depth in self._reach.items()}


def _orders(piles: list[tuple[list[Move], int]]) -> Iterator[tuple[Move, ...]]:
    """Each way to pick, in order, the so many cards for each pile that come within reach."""
    if not piles:
        yield ()
        return
    (moves, count), *others = piles
    for firsts in permutations(moves, max(0, min(count, len(moves)))):
        yield from (firsts + rest for rest in _orders(others))


def _holdings(player: Player) -> Hashable:
    heaps = [player.hand, player.influence, player.forecast, player.display]
    dominations = frozenset(Counter(player.dominations).items()) if player.dominations else ()
    return *map(frozenset, heaps), dominations, *map(tuple, player.stacks), *player.splays


def _pile_drawn(event: Event) -> Back | None:
    return None if event.proof is None else PLACES[event.source].back


def _answers_to_recycle_all(attempt: Attempt, moves: list[Move]) -> int:
    """How many answers that takes, if the rule leaves only the order open; otherwise 0."""
    state = cast(CardState, attempt.state)
    if state.asked is None or state.ruleset.house_rules:
        return 0
    if any(move.kind != "recycle" or move.item is None for move in moves):
        return 0
    # Cards that leave a Zone uncover others, which can earn a Domain on the way.
    in_zones = {card for player in state.players for stack in player.stacks for card in stack}
    if any(move.item in in_zones for move in moves):
        return 0
    left = moves.copy()

    def in_turn(seat: int, offered: list[Move]) -> Move:
        if set(offered) != set(left):
            raise Stop
        return left.pop(0)

    trial, log = attempt.start.copy(), attempt.log.copy()
    trial.events, trial.policy = log, in_turn
    trial.run(attempt.moves)
    done = [(event.kind, event.item) for event in log[len(attempt.log) :][: len(moves)]]
    return (len(moves) - len(left)) * (done == [("recycle", move.item.name) for move in moves])
