"""Walking the choices within one action, without going twice through the same situation."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence

from innovation_nb.analysis.what_if.differences import facts
from innovation_nb.analysis.what_if.unseen import answers_to_try
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.state import State
from innovation_nb.core.validation import listing, shown

Moves = Move | str | Sequence[Move | str] | None

_WHOLE_PILES = dict.fromkeys(range(1, 11), 1000)


def require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise ValueError(f"The first argument must be a game, not {shown(game)}.")


def add_note(game: Game, text: str, ply: int | None = None) -> None:
    """Keeps the note that is there."""
    if text not in (earlier := game.history.note(ply)):
        game.history.annotate(f"{earlier} {text}".strip(), ply)


def replayed(game: Game, moves: Sequence[str]) -> Game:
    """Nodes do not pickle, so whoever holds one keeps the moves that lead to it."""
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def script(move: Moves) -> list[Move | str]:
    """The moves to make first: none, one, or an action with some of its answers."""
    if move is None or isinstance(move, Move | str):
        return [] if move is None else [move]
    return listing(move, "move, unless it is one move or its text,", 1000)


def situation(state: State, log: list[Event], reach: Mapping[int, int] = _WHOLE_PILES) -> Hashable:
    """Equal for two runs of an action that did the same things, in any order, to the same effect.

    `reach` says how many cards at the top of each pile have an order that matters.
    """
    done = Counter(map(_deed, log))
    # A house rule may remember the order of its steps, which nothing printed does.
    names = {each.name for each in state.ruleset.house_rules}
    order = tuple(done) if names and any(event.rule.name in names for event in log) else ()
    return frozenset(done.items()), order, _table(state, reach)


def _deed(event: Event) -> Hashable:
    items = event.item if isinstance(event.item, tuple | list) else [event.item]
    item = "".join([str(each) + " " for each in items])
    return event.kind, event.seat, item, event.amount, event.source, event.target, event.rule


def _table(state: State, reach: Mapping[int, int]) -> Hashable:
    if not isinstance(state, CardState):
        return frozenset(facts(state.position(None), state.ruleset.names).items())
    players = [
        (frozenset(p.hand), frozenset(p.influence), *map(tuple, p.stacks), *p.splays)
        for p in state.players
    ]
    return (*players, *(tuple(state.piles[epoch][:depth]) for epoch, depth in reach.items()))


def fingerprint(end: Node) -> Hashable:
    """Quick to take, and equal for two ends only if they differ in no lasting way."""
    state = end.state
    if not isinstance(state, CardState) or state.result:
        return end
    piles = map(frozenset, [*state.piles, state.aside, state.discarded])
    return _table(state, {}), *piles, *(frozenset(p.dominations) for p in state.players)


def hesitations(node: Node) -> tuple[Move | None, ...]:
    """The answers so far that had no effect at once: the rule may be keeping them in mind."""
    silent = []
    while node.parent and len(node.answers) > 1:
        if len(node.log) == len(node.parent.log):
            silent.append(node.move)
        node = node.parent
    return tuple(silent)


class Walk:
    """Yields the nodes at which an action ends, trying at most `budget` answers.

    It first takes the order of recycled cards to be of no account. If one of them is then drawn
    again, it starts over, minding the order of that pile as deep as the action drew.
    """

    def __init__(self, start: Node, budget: int) -> None:
        self.start = start
        self.budget = budget
        self.reach: dict[int, int] = {}

    def __iter__(self) -> Iterator[Node]:
        waiting: list[tuple[Node, Move]] = self._steps(self.start)
        seen: set[Hashable] = set()
        while waiting:
            self.budget -= 1
            if self.budget < 0:
                return
            parent, move = waiting.pop()
            node = parent.after(move)
            if not node.mid_action:
                yield node
                if self._reaches_deeper(node):
                    waiting, seen = self._steps(self.start), set()
            elif (key := self._key(node)) not in seen:
                seen.add(key)
                waiting += self._steps(node)

    def _key(self, node: Node) -> Hashable:
        asked = node.question
        assert asked is not None
        return (
            situation(node.state, node.log, self._depths(node)),
            frozenset(Counter(node.answers).items()),
            hesitations(node),
            (asked.seat, asked.rule, asked.prompt, frozenset(asked.moves)),
        )

    def _depths(self, node: Node) -> dict[int, int]:
        """How deep in each pile the rest of the action may reach."""
        if not self.reach:
            return {}
        drawn = Counter(event.amount for event in node.log if _is_draw(event))
        return {epoch: max(depth - drawn[epoch], 0) for epoch, depth in self.reach.items()}

    def _steps(self, node: Node) -> list[tuple[Node, Move]]:
        moves = answers_to_try(node)
        if len(moves) > 2 and self._order_is_free(node, moves) and (last := _all_of(node, moves)):
            return [last]
        return [(node, move) for move in reversed(moves)]

    def _order_is_free(self, node: Node, moves: list[Move]) -> bool:
        """Would these cards be recycled out of the action's reach, with no effect on the way?"""
        state, asked = node.state, node.question
        if not isinstance(state, CardState) or state.ruleset.house_rules or asked is None:
            return False
        if any(move.kind != "recycle" or move.item is None for move in moves):
            return False
        cards, player = [move.item for move in moves], state.players[asked.seat]
        depths = self._depths(node)
        if any(len(state.piles[card.epoch]) < depths.get(card.epoch, 0) for card in cards):
            return False
        # Cards that leave a Zone uncover others, which can earn a Domain; that takes five colors
        # or three clocks.
        in_zone = any(card in stack for stack in player.stacks for card in cards)
        covered = sum(card.bears("clock") for stack in player.stacks for card in stack)
        return not (in_zone and (covered or len(player.colors()) == 5))

    def _reaches_deeper(self, end: Node) -> bool:
        if not isinstance(end.state, CardState):
            return False
        recycled, drawn, deeper = set(), Counter[int](), False
        for event in end.log:
            if event.kind == "recycle":
                recycled.add(event.item)
            elif _is_draw(event):
                drawn[epoch := event.amount] += 1
                if event.item in recycled and drawn[epoch] > self.reach.get(epoch, 0):
                    self.reach[epoch], deeper = drawn[epoch], True
        return deeper


def _is_draw(event: Event) -> bool:
    return event.source.startswith("deck.") and bool(event.target)


def _all_of(node: Node, moves: list[Move]) -> tuple[Node, Move] | None:
    """The last step of recycling all these cards in turn, if the rule leaves no other way."""
    before = end = node
    for count, move in enumerate(moves[:-1]):
        if not end.mid_action or set(end.moves) != set(moves[count:]):
            return None
        before, end = end, end.after(move)
    done = [(event.kind, event.item) for event in end.log[len(node.log) :][: len(moves)]]
    return (before, moves[-2]) if done == [("recycle", m.item.name) for m in moves] else None
