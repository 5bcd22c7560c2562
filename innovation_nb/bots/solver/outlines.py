"""Which lines of Innovation come to the same, so that one refutation serves for all of them.

Recycling n cards leaves n! orders, as does rearranging a stack. An order counts only as far down as
some line of the search has read it. A printed rule reads a card there by taking it.
"""

from typing import Final, cast

from innovation_nb.bots.solver.proof import ProofCase
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.moves import Move

# Each of these moves its card at once, so the state tells all that their order means.
_MOVING: Final = frozenset(["recycle", "score", "play", "archive", "give", "foreshadow", "junk"])


class Outlines:
    def __init__(self) -> None:
        self.reach: dict[int, int] = {}  # by pile, the most cards that any line has taken
        self.dug: list[int] = []  # by color, how many of a rearranged stack's top cards matter

    def note(self, case: ProofCase, seat: int) -> bool:
        """Takes in a case that has been run. Returns whether outlines have become finer."""
        state = cast(CardState, case.state)
        if self.dug:
            self._note_stacks(cast(CardState, case.start), state, seat)
        elif case.is_paused and case.moves[0].kind == "stack":
            self.dug = [1] * len(state.players[seat].stacks)
        parent, is_finer = case.parent, False
        case.taken = {} if parent is None else parent.taken
        before = cast(CardState, case.start if parent is None else parent.state).piles
        for index, pile in enumerate(state.piles):
            if pile is not before[index] and (count := _taken(before[index], pile)):
                count += case.taken.get(index, 0)
                case.taken = {**case.taken, index: count}
                if count > self.reach.get(index, 0):
                    self.reach[index], is_finer = count, True
        return is_finer

    def _note_stacks(self, start: CardState, state: CardState, seat: int) -> None:
        now = state.players[seat].stacks
        for color, stack in enumerate(start.players[seat].stacks):
            if stack is not now[color]:
                for place, card in enumerate(stack):
                    if card not in now[color]:
                        self.dug[color] = max(self.dug[color], place + 2)

    def is_order_settled(self, case: ProofCase) -> bool:
        """Is the seat ordering cards of a stack that no line has uncovered or taken?"""
        if case.moves[0].kind != "stack" or case.turns > 1 or not case.is_counted:
            return False
        state, card = cast(CardState, case.state), cast(Card, case.moves[0].item)
        placed = len(state.players[case.asked].stacks[card.color_index]) - len(case.moves)
        return state.rules.is_printed_base and placed >= self.dug[card.color_index]

    def outline(self, case: ProofCase, is_exact: bool) -> object:
        """It must be exact if a user's code runs, which may read any order."""
        state = cast(CardState, case.state)
        parts: list[object] = [state.turn, state.actions_left, state.used, state.domains]
        parts.append(state.epoch_cards)
        if case.is_paused:
            parts.append(case.answers if is_exact else _in_runs(case.answers))
            parts.append(frozenset(case.moves))
        if case.faces is not None:
            parts.append(frozenset(case.faces.items()))
        for index, pile in enumerate(state.piles):
            parts.append(len(pile))
            if is_exact:
                parts.extend(pile)
            elif index in self.reach:
                taken = case.taken.get(index, 0)
                parts.append(taken)
                parts.extend(pile[: self.reach[index] - taken])
        for you in state.players:
            for color, stack in enumerate(you.stacks):
                parts.append(you.splays[color])
                parts.extend(stack)
            parts.append(frozenset(you.hand))
            parts.append(frozenset(you.influence))
            parts.extend(you.dominations)
            parts.append((you.scored, you.archived))
        parts.append(frozenset(state.discarded))
        if not state.rules.is_plain:
            parts += [state.junked_domains, state.out, tuple(state.available), tuple(state.relics)]
            parts += [(frozenset(you.forecast), tuple(you.display)) for you in state.players]
        return tuple(parts)


def _taken(before: list[Card], after: list[Card]) -> int:
    """How many cards have left the top of a pile; all of them, if it has changed in another way."""
    if not before or not after or after[0] not in before:
        return len(before)
    if len(before) > 1 and after == before:  # it has gone right round
        return len(before)
    count = before.index(after[0])
    return count if after[: len(before) - count] == before[count:] else len(before)


def _in_runs(answers: tuple[Move, ...]) -> object:
    """The answers in order, except among cards that go the same way one after another."""
    runs: list[object] = []
    run: list[Move] = []
    for move in answers:
        if run and (move.kind != run[0].kind or move.kind not in _MOVING):
            runs.append(frozenset(run))
            run = []
        run.append(move)
    runs.append(frozenset(run))
    return tuple(runs)
