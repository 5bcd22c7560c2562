"""Sampling in mid-action: the cards are wound back to the action's start, and it is replayed."""

from typing import Final

from innovation_nb.card_game.hidden.candidates import COVERED, Tracker
from innovation_nb.card_game.hidden.matching import (
    Contradiction,
    is_single,
    matched,
    union,
)
from innovation_nb.card_game.hidden.observing import (
    CardStep,
    Sight,
    Watcher,
    moves_a_card,
    sight,
    stacks_shown,
)
from innovation_nb.card_game.hidden.sampling import Backdrop, Places, Shuffler
from innovation_nb.card_game.hidden.uncounted import Gaps
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import (
    DECK,
    INFLUENCE,
    ZONE,
    Place,
)
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import NOBODY
from innovation_nb.core.moves import Move
from innovation_nb.core.state import Stop

# The number of events before a question, the kind of its answer, and that answer if seen.
Answer = tuple[int, str, Move | None]

_ATTEMPTS: Final = 2000
_LIKELY_ATTEMPTS: Final = 20


class ActionUnderWay:
    """An action under way, as a seat has seen it. Its cards are wound back, and then replayed."""

    def __init__(
        self,
        start: Tracker,
        now: Watcher,
        sights: list[Sight],
        answers: list[Answer],
        asked: int,
        is_real: bool,
        is_base_game: bool,
    ) -> None:
        self.asked = asked  # the seat at whose question a replay must stop, if any
        self.start = start
        self.seat = now.seat
        self.steps = now.steps
        self.open_stacks = [place for place in now.open_stacks if place not in now.gaps]
        self.stack_masks = [now.tracker.places[place] for place in self.open_stacks]
        self.sights = sights
        self.is_real = is_real
        self.is_base_game = is_base_game
        self.answers = answers
        touched = [place for step in now.steps for place in (step.source, step.target)]
        self.touched = list(dict.fromkeys(touched))
        self.reordered = [step.source for step in now.steps if not step.mask]
        self.seen = tuple([move for _, _, move in answers if move is not None])
        self.is_plain = (  # then no hidden card can have changed its course
            asked == now.seat
            and is_base_game
            and not is_real
            and len(self.seen) == len(answers)
            and not (now.open_stacks or now.gaps)
            and all(is_single(s.mask) or s.source.kind == DECK for s in now.steps)
        )

    def world_and_end(
        self, shuffler: Shuffler, backdrop: Backdrop, dice: Dice
    ) -> tuple[tuple[CardState, tuple[Move, ...]], Places]:
        """A world, and where its cards are once its moves have been made."""
        for attempt in range(_ATTEMPTS):
            if attempt == _LIKELY_ATTEMPTS:
                shuffler = shuffler.wider or shuffler
            end = shuffler.places(dice)
            places = end.copy()
            try:
                moved, orders = self._wind_back(places, shuffler.gaps, dice)
            except Contradiction:
                continue
            state = backdrop.state(places, dice)
            if picked := [card for step, card in moved if self._may_be_blind(step)]:
                state.blind_picks = {state.action_count + 1: picked}
            if self.is_plain:
                return (state, self.seen), end
            if moves := _Rerun(self, state, moved, orders, dice).moves():
                return (state, moves), end
        raise Contradiction

    def _may_be_blind(self, step: CardStep) -> bool:
        if self.is_base_game:
            return step.source.kind == INFLUENCE and step.target.kind == DECK
        return not step.source.is_ordered

    def _wind_back(
        self, places: Places, gaps: Gaps, dice: Dice
    ) -> tuple[list[tuple[CardStep, Card]], list[list[Card]]]:
        """Put the cards where they were when the action began.

        Returns their moves, and the orders that stacks were given.
        """
        faces = self.start.faces
        for place in self.touched:
            places[place] = places[place].copy()
        moved: list[tuple[CardStep, Card]] = []
        orders: list[list[Card]] = []
        swapped: list[Card] = []
        for step in reversed(self.steps):
            there = places[step.target]
            if not step.mask:
                orders.insert(0, there.copy())
                if step.target in self.reordered[: -len(orders)]:
                    places[step.target] = dice.shuffled(there)
                continue
            fits = [c for c in there if faces.bit[c.name] & step.mask and c not in swapped]
            if not fits:
                raise Contradiction
            if step.stays:
                continue
            card = fits[0] if step.on_top else fits[-1]
            if len(fits) > 1 and step.target.kind != DECK:
                card = dice.pick(
                    [c for c in fits if not faces.bit[c.name] & step.residents] or fits
                )
            there.remove(card)
            source = places[step.source]
            if step.index == COVERED:
                source.insert(self._covered_index(step.source, source, card, dice), card)
            else:
                source.insert(len(source) if step.index == -1 else 0, card)
            swapped = [*swapped, card] if step.with_previous else []
            moved.append((step, card))
        for place in self.touched:
            if place not in gaps:
                places[place] = self._in_first_order(place, places[place], dice)
        moved.reverse()
        return moved, orders

    def _in_first_order(self, place: Place, cards: list[Card], dice: Dice) -> list[Card]:
        """The cards in an order that they may have had when the action began."""
        faces, masks = self.start.faces, self.start.places[place]
        here = faces.mask(cards)
        if union(masks) == here and all(is_single(mask) for mask in masks):
            return [faces.card(mask) for mask in masks]
        if place.kind == ZONE and (
            place in self.reordered
            or not all(faces.bit[c.name] & mask for c, mask in zip(cards, masks, strict=True))
        ):
            return [faces.card(bit) for bit in matched([mask & here for mask in masks], dice)]
        return cards

    def _covered_index(self, place: Place, stack: list[Card], card: Card, dice: Dice) -> int:
        """Where under the Active card to put one back, in keeping with the stack at the start."""
        bit, masks = self.start.faces.bit, self.start.places[place]
        fitting = [
            index
            for index in range(1, len(stack) + 1)
            if _fit_in_order([bit[c.name] for c in [*stack[:index], card, *stack[index:]]], masks)
        ]
        return dice.pick(fitting or list(range(1, len(stack) + 1)))


def _fit_in_order(cards: list[int], masks: list[int]) -> bool:
    """Can these be some of a stack's cards, in their order there?"""
    found = 0
    for mask in masks:
        if found < len(cards) and cards[found] & mask:
            found += 1
    return found == len(cards)


def _agree(sampled: Sight, real: Sight) -> bool:
    """Are they the same, but for names that a real game leaves out or gives in another order?"""
    kind, seat, item, amount, source, target = sampled
    if (kind, seat, real[2], amount, source, target) != real:
        return False
    if kind == "show hand":
        return set(real[2]) <= set(item)
    return real[2] is None or kind in ("transfer", "exchange", "score")


class _Rerun:
    """One run of an action, in which the hidden choices follow the cards' moves."""

    def __init__(
        self,
        action: ActionUnderWay,
        start: CardState,
        moved: list[tuple[CardStep, Card]],
        orders: list[list[Card]],
        dice: Dice,
    ) -> None:
        self.action = action
        self.state = start.copy()
        self.moved = moved
        self.orders = orders
        self.dice = dice
        self.waiting = action.answers[:0:-1]
        self.made = [action.seen[0]]
        self.is_legal = action.asked == NOBODY

    def moves(self) -> tuple[Move, ...]:
        """The action's moves; none if it does not look as the real one did."""
        action, state = self.action, self.state
        state.events, state.policy = [], self._answer
        state.run(action.seen[:1])
        events = (state.events or [])[: len(action.sights)]
        if not self.is_legal or len(events) < len(action.sights):
            return ()
        for event, real in zip(events, action.sights, strict=True):
            sampled = sight(event, action.seat)
            if sampled != real and not (action.is_real and _agree(sampled, real)):
                return ()
        shown = stacks_shown(state, action.start.faces, action.open_stacks)
        for masks, showing in zip(action.stack_masks, shown, strict=True):
            if state.logged == len(events) and any(
                m & ~s for m, s in zip(masks, showing, strict=True)
            ):
                return ()
        return tuple(self.made)

    def _answer(self, seat: int, moves: list[Move]) -> Move:
        waiting, logged = self.waiting, self.state.logged
        if self.action.is_real:  # which also asks where only one answer turns out to be possible
            while waiting and waiting[-1][0] < logged:
                waiting.pop()
        elif waiting and waiting[-1][0] != logged:  # all see who is asked, and when
            raise Stop
        if not waiting:
            self.is_legal |= (logged, seat) == (len(self.action.sights), self.action.asked)
            raise Stop
        _, kind, move = waiting.pop()
        if move is None:
            later = [each for at, _, each in waiting if at == logged]
            options = [each for each in moves if each.kind == kind and each not in later]
            move = self._hidden_choice(seat, options or moves)
        elif move not in moves:
            self.is_legal = False
            raise Stop
        self.made.append(move)
        return move

    def _hidden_choice(self, seat: int, moves: list[Move]) -> Move:
        by_card = {move.item.off_zone: move for move in moves if isinstance(move.item, Card)}
        events = self.state.events or []
        done = len([e for e in events if moves_a_card(e)])
        leaving = [card for _, card in self.moved[done:]]
        if len(events) < len(self.action.sights):
            kind, _, name, _, _, _ = self.action.sights[len(events)]
            if kind == "reveal":
                leaving = [card for card in by_card if card.name == name] + leaving
        if moves[0].kind == "keep":
            return self.dice.pick([move for move in moves if move.item not in leaving] or moves)
        if moves[0].kind == "stack":
            leaving = self._new_order(seat, moves[0].item.color, len(events))
        for card in leaving:
            if card in by_card:
                return by_card[card]
        return self.dice.pick(moves)

    def _new_order(self, seat: int, color: str, logged: int) -> list[Card]:
        """The order that a player is giving a stack; any will do while the real one is open."""
        if logged >= len(self.action.sights):
            return []
        kinds = [each[0] for each in self.action.sights[: logged + 1]]
        if kinds[-1] == "rearrange":
            return self.orders[kinds.count("rearrange") - 1]
        return [card.off_zone for card in self.state.players[seat].stack(color)]
