"""A game on a real table: a person says which cards come up, and the rest stay unknown.

An unknown card is a stand-in with no face, never a guess. It gives way to the real card when that
is named. Unlike elsewhere in the engine, this changes lists in place, so that a dogma which holds
such a list sees the real card; each state therefore has hands and Influence piles of its own.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from innovation_nb.card_game.hidden.candidates import places_of
from innovation_nb.card_game.hidden.matching import is_single, union
from innovation_nb.card_game.hidden.observing import RECORDER, Watcher, watcher_at
from innovation_nb.card_game.hidden.stand_ins import is_unknown, stand_in
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import MAY, MUST, Player, Test
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.moves import PASS, move
from innovation_nb.card_game.rules.moving import Mover
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import (
    DECK,
    HAND,
    HELD,
    INFLUENCE,
    PILES,
    ZONE,
    Back,
    Place,
)
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.rules.verbs import Verbs
from innovation_nb.card_game.words.rulebook import BY_HAND
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.events import Event
from innovation_nb.core.moves import DEAL, Move, Question
from innovation_nb.core.rules import Rule

UNKNOWN: Final = Move("deal unknown", DEAL, public="deal a card")
SHOW_HAND: Final = move("show hand")
_UNSPLAYED: Final = {color: Move(f"deal {color}", DEAL, color) for color in COLORS}
_FACE_DOWN: Final = ["recycle", "score", "give", "keep"]


def dealt_by_hand(state: CardState, named: set[Card]) -> RealState:
    """The same position, in which every card but the named ones is unknown."""
    counts: dict[Back, int] = {}
    for place, cards in state.places().items():
        for index, card in enumerate(cards):
            if card in named:
                continue
            if place.kind == ZONE or card in state.openings:
                raise BadPosition(
                    "deal_by_hand: name every card in the Zones, and every opening pick."
                )
            counts[card.back] = counts.get(card.back, -1) + 1
            cards[index] = stand_in(card.back, counts[card.back])
    return RealState(state)


def _unknown(back: Back, cards: list[Card]) -> Card:
    return next(card for card in cards if card.back is back and is_unknown(card))


def _with_back(back: Back, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.back is back]


class RealState(CardState):
    __slots__ = ("seen", "undealt", "veiled", "watched", "watcher")

    def __init__(self, like: CardState) -> None:
        super().__init__(like.rules, like.seed, like)
        self.players = [RealPlayer(self, player) for player in self.players]
        self.watched = 0  # how many of this action's events the watcher has had
        if isinstance(like, RealState):
            self.watcher: Watcher = like.watcher.copy(False)
            self.seen: int = like.seen  # every card that has been named
            self.undealt: int = like.undealt
            self.veiled: int = like.veiled  # the seats whose cards are not all in plain sight
            return
        self.result = like.result
        self.watcher = watcher_at(like, RECORDER)
        named = [card for cards in places_of(like).values() for card in cards]
        self.seen = self.watcher.tracker.faces.mask(named)
        self.undealt = 2 * len(self.players) if like.turn == 0 and not self.seen else 0
        self.veiled = 0
        for player in self.players:
            if not self.undealt and any(is_unknown(c) for c in player.hand + player.influence):
                self.veiled |= 1 << player.seat

    def copy(self) -> CardState:
        return RealState(self)

    def is_real(self) -> bool:
        return True

    def snapshot(self, move: Move) -> None:
        return None

    def replays_quietly(self) -> bool:
        return False

    def start_position(self) -> dict[str, Any]:
        return {**self.position(None), "deal_by_hand": True}

    def player(self, seat: int) -> RealPlayer:
        player = self.players[seat]
        assert isinstance(player, RealPlayer)
        return player

    # What an unknown card could be.

    def catch_up(self) -> None:
        self.watcher.watch((self.events or [])[self.watched : self.logged], self)
        self.watched = self.logged
        self.watcher.tracker.narrow()

    def candidates(self, place: Place, cards: list[Card]) -> list[Card]:
        """What the unknown ones among some cards of a hand or Influence pile could be."""
        tracker = self.watcher.tracker
        faces = tracker.faces
        backs = union([faces.back[card.back] for card in cards if is_unknown(card)])
        if not backs:
            return []
        named = faces.mask(places_of(self)[place])
        return faces.cards(union(tracker.places[place]) & backs & ~named)

    def spare_stand_in(self, back: Back) -> Card:
        taken = {card for cards in places_of(self).values() for card in cards}
        number = 0
        while stand_in(back, number) in taken:
            number += 1
        return stand_in(back, number)

    def which(
        self, seat: int, cards: list[Card], prompt: str, kind: str, is_seen: bool
    ) -> Card | None:
        """Ask which of the cards came up. None stands for "unknown"."""
        cause = self.cause  # a question names its cause's rule, and the Draw action has no cause
        if cause is None:
            self.cause = dealing = Event()
            dealing.rule = BY_HAND
        card: Card | None = self.ask(
            seat, self._deal_moves(cards, is_seen), prompt, False, kind
        ).item
        self.cause = cause
        return card

    def _deal_moves(self, cards: list[Card], is_seen: bool) -> list[Move]:
        moves = [card.moves[DEAL] for card in cards]
        # A house rule may read any card's face, so every card must have one.
        return moves if is_seen or self.rules.house_rules else [*moves, UNKNOWN]

    def _restore_deduced(self) -> None:
        """Name again each card that went out of sight, once there is only one place for it."""
        tracker = self.watcher.tracker
        faces = tracker.faces
        for place, cards in places_of(self).items():
            for index, mask in enumerate(tracker.places[place]):
                if not (is_single(mask) and mask & self.seen) or faces.card[mask] in cards:
                    continue
                card = faces.card[mask]
                if place.kind == DECK:
                    cards = self.piles[card.back.index] = [
                        *cards[:index],
                        card,
                        *cards[index + 1 :],
                    ]
                else:
                    cards[cards.index(_unknown(card.back, cards))] = card

    # Chance.

    def name_top(self, seat: int, epoch: int, of_set: str, is_seen: bool) -> None:
        """Ask for the card that is about to be drawn, unless it is known."""
        index = self.pile_to_draw(seat, epoch, of_set)
        if not index or not is_unknown(self.piles[index][0]):
            return
        back = self.piles[index][0].back
        self.catch_up()
        tracker = self.watcher.tracker
        cards = tracker.faces.cards(tracker.places[PILES[back]][0])
        prompt = f"Which card came up for {self.rules.names[seat]} from {back}?"
        card = self.which(seat, cards, prompt, "drawn", is_seen)
        if card is not None:
            self.seen |= tracker.faces.bit[card.name]
            self.piles[index] = [card, *self.piles[index][1:]]

    def pick_blind(self, owner: int, cards: list[Card]) -> Card:
        if len(cards) == 1 or all(is_unknown(card) for card in cards):
            return cards[0]
        player = self.player(owner)
        named = in_order([c for c in cards if not is_unknown(c)] + player.could_be(cards))
        prompt = f"Which of {self.rules.names[owner]}'s cards was picked?"
        card = self.which(owner, named, prompt, "picked", not self.veiled >> owner & 1)
        return player.blur(cards, cards[0].back, None) if card is None else player.name(card, cards)

    # Turns and actions.

    def _next_dealt(self) -> RealPlayer:
        return self.player(len(self.players) - (self.undealt + 1) // 2)

    def actions(self) -> list[Move]:
        player = self._next_dealt() if self.undealt else self.player(self.to_move)
        maybe = self.candidates(HELD[player.seat][HAND], player.hand)
        if self.undealt:
            return self._deal_moves(maybe, False)
        moves = super().actions()
        moves = [each for each in moves if each.kind != "play" or not is_unknown(each.item)]
        return moves + [card.play_move if self.turn else card.opening_move for card in maybe]

    def random_action(self, random: Callable[[], float]) -> Move:
        moves = self.actions()
        return moves[int(random() * len(moves))]

    def question(self) -> Question:
        if not self.undealt:
            return super().question()
        seat = self._next_dealt().seat
        name = self.rules.names[seat]
        prompt = f"Which card was dealt to {name} {'second' if self.undealt % 2 else 'first'}?"
        return Question(seat, name, prompt, BY_HAND, self.actions(), "dealt")

    def perform(self, move: Move) -> None:
        if self.events is None:
            self.events = []  # the watcher needs them
        if self.undealt:
            self._deal(move.item)
        else:
            if move.kind == "play":
                player = self.player(self.to_move)
                player.name(move.item, player.hand)
            super().perform(move)
        self.catch_up()
        self._restore_deduced()

    def _deal(self, card: Card | None) -> None:
        player = self._next_dealt()
        self.action_count, self.undealt = 0, self.undealt - 1
        if card is None:
            self.veiled |= 1 << player.seat
        else:
            player.name(card, player.hand)
        name = None if card is None else card.name
        self.log("deal", player.seat, name, 1, witnesses=1 << player.seat, rule=BY_HAND)


class RealPlayer(Player):
    """A choice among unknown cards offers all that they could be, or a card left unnamed."""

    __slots__ = ("in_use", "table", "unnamed")

    def __init__(self, table: RealState, like: Player) -> None:
        super().__init__(table, like.seat, like)
        self.table = table
        self.hand, self.influence = like.hand.copy(), like.influence.copy()
        self.in_use: list[Card] = []  # the cards that a dogma is working through
        self.unnamed: list[Card] = []  # picked in this action, and left unnamed

    def could_be(self, cards: list[Card]) -> list[Card]:
        blanks = [card for card in cards if is_unknown(card)]
        if not blanks:
            return []
        self.table.catch_up()
        kind = HAND if blanks[0] in self.hand else INFLUENCE
        return self.table.candidates(HELD[self.seat][kind], blanks)

    def name(self, card: Card, cards: list[Card]) -> Card:
        """The card is one of `cards`, perhaps an unknown one."""
        if card not in cards:
            self._swap(_unknown(card.back, cards), card, cards)
            self.table.seen |= self.table.watcher.tracker.faces.bit[card.name]
        return card

    def blur(self, cards: list[Card], back: Back, only: Test | None) -> Card:
        """One of the cards of this epoch is picked unseen, so none of them is known any longer."""
        self.table.catch_up()
        for card in _with_back(back, cards):
            if not is_unknown(card) and (only is None or only(card)):
                self._swap(card, self.table.spare_stand_in(back), cards)
        self.unnamed.append(_unknown(back, cards))
        return self.unnamed[-1]

    def _swap(self, old: Card, new: Card, cards: list[Card]) -> None:
        for each in (cards, self.in_use, self.hand, self.influence):
            if old in each:
                each[each.index(old)] = new

    def _identified(
        self, card: Card, prompt: str, kind: str, is_seen: bool, unless: Test | None
    ) -> Card:
        if not is_unknown(card):
            return card
        options = [each for each in self.could_be([card]) if unless is None or not unless(each)]
        found = self.table.which(self.seat, options, prompt, kind, is_seen)
        return card if found is None else self.name(found, [card])

    # Choices.

    def offer(self, cards: list[Card], verb: str, only: Test | None) -> list[Move]:
        return self._offer(cards, verb, only, False)

    def _offer(self, cards: list[Card], verb: str, only: Test | None, shown: bool) -> list[Move]:
        named = [card for card in cards if not is_unknown(card)] + self.could_be(cards)
        named = [card for card in named if only is None or only(card)]
        moves = [card.moves[verb] for card in named]
        if not shown and self._may_hide(cards, verb):
            for back in dict.fromkeys([card.back for card in in_order(named)]):
                alike = _with_back(back, named)
                if len(alike) > 1 or alike[0] not in cards:
                    moves.append(stand_in(back).moves[verb])
        return moves

    def _may_hide(self, cards: list[Card], verb: str) -> bool:
        table = self.table
        if not (cards and verb in _FACE_DOWN and table.veiled >> self.seat & 1 and table.cause):
            return False
        return cards[0] in self.hand or cards[0] in self.influence

    def picked(self, answer: Move, cards: list[Card], only: Test | None) -> Card:
        card: Card = answer.item
        return self.blur(cards, card.back, only) if is_unknown(card) else self.name(card, cards)

    def choose(
        self, cards: list[Card], verb: str, only: Test | None = None, shown: bool = False
    ) -> Card | None:
        if only is None and len(cards) < 2:
            if cards and (shown or not self._may_hide(cards, verb)):
                prompt = f"Which card is it that {self.game.rules.names[self.seat]} has there?"
                self._swap(
                    cards[0], self._identified(cards[0], prompt, "identified", True, None), cards
                )
            return super().choose(cards, verb, None, shown)
        moves = self._offer(cards, verb, only, shown)
        if only is not None and not any(only(card) for card in cards if not is_unknown(card)):
            moves.append(SHOW_HAND)
        secret = only is not None and len(cards) > 1 and moves != [SHOW_HAND]
        answer = self.game.ask(self.seat, moves, MUST[verb], secret, "card")
        if answer is not SHOW_HAND:
            return self._take_answer(answer, cards, only, shown)
        self._show_hand(only)
        return None

    def may_choose(
        self, cards: list[Card], verb: str, only: Test | None = None, shown: bool = False
    ) -> Card | None:
        if not cards:
            return None
        moves = [*self._offer(cards, verb, only, shown), PASS]
        answer = self.game.ask(self.seat, moves, MAY[verb], True, "card")
        return None if answer is PASS else self._take_answer(answer, cards, only, shown)

    def _take_answer(self, answer: Move, cards: list[Card], only: Test | None, shown: bool) -> Card:
        card = self.picked(answer, cards, only)
        self._chosen(card, cards, only, shown)
        return card

    def _next(self, verb: str, cards: list[Card], due: int, only: Test | None) -> Card | None:
        self.in_use = cards
        return super()._next(verb, cards, due, only)

    # The keywords that may bring a card to light.

    def draw(self, epoch: int, rule: Rule | None = None, of_set: str = "") -> Card:
        self.table.name_top(self.seat, epoch, of_set, False)
        return super().draw(epoch, rule, of_set)

    def _draw_and(self, kind: str, epoch: int, place: int, of_set: str) -> Card:
        self.table.name_top(self.seat, epoch, of_set, kind not in ("score", "foreshadow"))
        return super()._draw_and(kind, epoch, place, of_set)

    def give(self, card: Card, receiver: Verbs, place: str) -> None:
        super().give(self._handed(card, receiver), receiver, place)

    def exchange(
        self, cards: list[Card], place: str, other: Verbs, theirs: list[Card], their_place: str
    ) -> None:
        mine = [self._handed(card, other) for card in in_order(cards)]
        theirs = [self.table.player(other.seat)._handed(card, self) for card in in_order(theirs)]
        super().exchange(mine, place, other, theirs, their_place)

    def _handed(self, card: Card, receiver: Verbs) -> Card:
        if receiver is self or card in self.unnamed:
            return card
        # The dogma still holds the stand-in, so its own lists must keep it.
        self.hand, self.influence, self.in_use = self.hand.copy(), self.influence.copy(), []
        prompt = f"Which epoch {card.epoch} card goes to {self.game.rules.names[receiver.seat]}?"
        return self._identified(card, prompt, "handed", False, None)

    def _log_move(
        self, kind: str, card: Card, giver: Mover, source: int, place: int, rule: Rule | None
    ) -> None:
        if is_unknown(card) and place != DECK:
            self.table.veiled |= 1 << self.seat
        super()._log_move(kind, card, giver, source, place, rule)

    def show_hand(self) -> None:
        self._show_hand(None)

    def _show_hand(self, lacks: Test | None) -> None:
        for card in in_order(self.hand):
            prompt = f"Which {card.back} card does {self.game.rules.names[self.seat]} show?"
            self._identified(card, prompt, "shown", False, lacks)
        super().show_hand()

    def splay(self, color: str, direction: str, owner: Verbs | None = None) -> bool:
        if not color:  # the color of an unknown card, which shows only in its effect
            moves = [_UNSPLAYED[c] for c in self.colors() if self.splay_of(c) != direction]
            prompt = "Which stack's splay changes, if any?"
            color = self.game.ask(self.seat, [*moves, UNKNOWN], prompt, False, "splayed").item or ""
        return bool(color) and super().splay(color, direction, owner)
