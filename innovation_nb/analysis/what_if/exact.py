"""Exact odds: every choice, and every face of just those hidden cards at which something looks.

Each card in doubt is replaced by a blank, which has an epoch and no face. A run that ends without
error cannot depend on a face. One that looks at a blank is repeated for each card that it could be.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from innovation_nb.analysis.what_if.branches import hesitations, situation
from innovation_nb.board_game.rules.constants import ROUNDS, TERRITORY_TILES
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.card_game.hidden.knowledge import CardKnowledge
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

MAX_RUNS = 4000
_FACE = ["color", "color_index", "icons", "packed", "packed_when_covered", "featured_icon"]
_FACE += ["featured_shift", "dogmas", "all_dogmas"]


class NotExact(Exception):
    """Says why the odds have to be sampled."""


class _Peek(BaseException):
    """A blank's name was read. A user's `except Exception` must not swallow this."""


class _BlankName(str):
    """Can be passed around and counted, but not compared or taken apart."""

    def _peek(self, *_: Any) -> Any:
        raise _Peek(self)

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _peek
    __contains__ = __getitem__ = __iter__ = __len__ = __format__ = __repr__ = _peek
    startswith = endswith = lower = upper = casefold = _peek


class _Case(NamedTuple):
    start: State
    faces: dict[Card, Card]  # by blank
    moves: tuple[Move, ...]
    chance: Fraction


class Enumeration:
    """The distribution of `measure` over all cases. Without `random_choices`, none may arise."""

    def __init__(
        self, known: Knowledge, script: list[str], measure: Callable[[Game], Hashable], dice: Dice
    ) -> None:
        self.game_type, self.script, self.measure = known.game_type, script, measure
        self.cases = 0
        self.has_choices = False
        doubts: dict[Card, frozenset[Card]] = {}
        if isinstance(known, CardKnowledge):
            (self.state, moves), doubts = known.world_with_doubts(dice)
        else:
            self.state, moves = known.world(dice)
        self.blanks = {card: _blank(card.epoch, number) for number, card in enumerate(doubts)}
        self.by_name = {id(blank.name): blank for blank in self.blanks.values()}
        replay = known.game_type.from_state(self.state.copy())
        for move in moves:
            if replay.to_move != known.seat and move.public != move.text:
                raise NotExact("another player has chosen in secret during the action")
            replay.play(move)
        self.past = tuple(_about(move, self.blanks) for move in moves)
        # Cards are equally likely in a place if the seat knows just the same of each of them.
        kinds = set(doubts.values())
        alike = {kind for kind in kinds if all(kind <= k or not kind & k for k in kinds)}
        self.pools = {
            self.blanks[card]: sorted(kind, key=lambda each: each.sort_key)
            for card, kind in doubts.items()
            if kind in alike and len({each.epoch for each in kind}) == 1
        }
        if isinstance(self.state, CardState):
            if self.state.turn == 0 or self.state.blind_picks:
                raise NotExact("cards have been picked in secret")
            self.state = _replaced(self.state, self.blanks)

    def distribution(self, random_choices: bool) -> dict[Hashable, Fraction]:
        totals: dict[Hashable, Fraction] = {}
        starts, runs = _with_each_territory(self.state), 0
        level = [_Case(start, {}, (), Fraction(1, len(starts))) for start in starts]
        while level:
            if (runs := runs + len(level)) > MAX_RUNS:
                raise NotExact("there are too many cases to list")
            forks: dict[Hashable, tuple[_Case, Card | list[Move]]] = {}
            for case in level:
                key, fork = self._run(case)
                if fork is None:
                    self.cases += 1
                    totals[key] = totals.get(key, Fraction(0)) + case.chance
                    continue
                if isinstance(fork, list) and len(fork) > 1:
                    self.has_choices = True
                    if not random_choices:
                        raise NotExact("the choices are not made at random")
                if key in forks:
                    first, fork = forks[key]
                    case = first._replace(chance=first.chance + case.chance)
                forks[key] = case, fork
            level = [each for case, fork in forks.values() for each in self._split(case, fork)]
        return totals

    def _split(self, case: _Case, fork: Card | list[Move]) -> Iterator[_Case]:
        if isinstance(fork, list):
            for move in fork:
                yield _Case(case.start, case.faces, (*case.moves, move), case.chance / len(fork))
            return
        if fork not in self.pools:
            raise NotExact("a card matters of which the seat knows something, but not all")
        taken = set(case.faces.values())
        left = [card for card in self.pools[fork] if card not in taken]
        for card in left:
            moves = tuple(_about(move, {fork: card}) for move in case.moves)
            yield _Case(case.start, case.faces | {fork: card}, moves, case.chance / len(left))

    def _run(self, case: _Case) -> tuple[Hashable, Card | list[Move] | None]:
        """The case's value; or else a key for its situation, and the blank or moves to fork on."""
        start = case.start
        game = self.game_type.from_state(
            _replaced(start, case.faces) if isinstance(start, CardState) else start
        )
        past = [_about(move, case.faces) for move in self.past]
        steps: list[Move | str] = [*past, *self.script, *case.moves]
        history, move = game.history, None
        try:
            for step in steps:
                move = None
                move = game.read_move(step) if isinstance(step, str) else step
                game.play(move)
            move, node = None, history.current
            if _picks_blind(game):
                raise NotExact("a card is picked face down")
            if not game.mid_action:
                return self.measure(game), None
            legal = game.moves()
            return self._key(game, node.state, node.log, frozenset(legal)), legal
        except (AttributeError, _Peek) as error:
            if len(history) < len(past):
                raise NotExact("the action so far has depended on hidden cards") from None
            node = history.current
            if move is None:  # the quantity looked, and its cases are never merged
                return object(), self._looked_at(error, node.state, node.log, case)
            state, log = (node.start if node.mid_action else node.state).copy(), list[Event]()
            state.events = log
            with suppress(AttributeError, _Peek):  # once more, to see where it stood
                state.run((*node.answers, move) if node.mid_action else (move,))
            blank = self._looked_at(error, state, log, case)
            return self._key(game, state, log, (move, blank)), blank
        except ValueError:
            raise NotExact("the move is legal only with some of the hidden cards") from None

    def _key(self, game: Game, state: State, log: list[Event], fork: Hashable) -> Hashable:
        node = game.history.current
        moves = frozenset(Counter(game.history).items())
        return situation(state, log), moves, hesitations(node), fork

    def _looked_at(self, error: BaseException, state: State, log: list[Event], case: _Case) -> Card:
        """A blank to turn up. A wrong guess only makes more cases, never wrong ones."""
        if isinstance(error, _Peek):
            return self.by_name[id(error.args[0])]
        if isinstance(state, CardState):
            # Compiled code does not say which card lacked its face.
            there = {card for pile in state.piles for card in pile}
            for player in state.players:
                there.update(player.hand, player.influence)
            assert isinstance(self.state, CardState)
            suspects = [card for pile in self.state.piles for card in pile if card not in there]
            suspects += [self.by_name[id(e.item)] for e in log[::-1] if id(e.item) in self.by_name]
            acting = state.players[state.cause.seat if state.cause else state.to_move]
            for player in [acting, *acting.others()]:
                suspects += player.hand
            for card in suspects:
                if id(card.name) in self.by_name and card not in case.faces:
                    return card
        raise NotExact("it depends on cards that are covered or face down")


def _with_each_territory(state: State) -> list[State]:
    """The board game has one secret: the dummy's territory tile, until the last round."""
    if not isinstance(state, BoardState) or not state.dummy_levels or state.round >= ROUNDS:
        return [state]
    states = [state.copy() for _ in TERRITORY_TILES]
    for each, territory in zip(states, TERRITORY_TILES, strict=True):
        each.dummy_territory = territory
    return [*states]


def _blank(epoch: int, number: int) -> Card:
    card = Card(f"hidden card {number}", epoch, "red", "crown crown crown -")
    card.name = _BlankName(card.name)
    for attribute in _FACE:
        object.__delattr__(card, attribute)
    return card


def _about(move: Move, cards: dict[Card, Card]) -> Move:
    """The same move, about the card that replaces its own."""
    replaced = isinstance(move.item, Card) and move.item in cards
    return cards[move.item].moves[move.kind] if replaced else move


def _replaced(state: CardState, cards: dict[Card, Card]) -> CardState:
    def swapped(place: list[Card]) -> list[Card]:
        return [cards.get(card, card) for card in place]

    state = state.copy()
    state.piles = list(map(swapped, state.piles))
    state.aside, state.discarded = swapped(state.aside), swapped(state.discarded)
    for player in state.players:
        player.hand, player.influence = swapped(player.hand), swapped(player.influence)
        player.stacks = list(map(swapped, player.stacks))  # what they show is public, and stays
    return state


def _picks_blind(game: Game) -> bool:
    return any(
        event.kind == "recycle"
        and event.source.endswith(".influence")
        and event.source != f"{event.seat}.influence"
        for event in game.history.current.log
    )
