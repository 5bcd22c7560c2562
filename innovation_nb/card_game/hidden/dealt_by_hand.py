"""A game on a real table: a person says which cards come up, and the rest stay unknown.

An unknown card is a stand-in with no face, never a guess. It gives way to the real card when that
is named. Unlike elsewhere in the engine, this changes lists in place, so that a dogma which holds
such a list sees the real card; each player therefore has lists of its own.
"""

from collections.abc import Callable
from typing import Any

from innovation_nb.card_game.hidden.candidates import places_of
from innovation_nb.card_game.hidden.matching import is_single, union
from innovation_nb.card_game.hidden.observing import PRIVATE, RECORDER, Watcher, watcher_at
from innovation_nb.card_game.hidden.real_player import UNKNOWN, RealPlayer
from innovation_nb.card_game.hidden.stand_ins import first_unknown, is_unknown, stand_in, with_back
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import (
    DECK,
    DISPLAY,
    DOMINATIONS,
    PILES,
    RELICS,
    ZONE,
    Back,
)
from innovation_nb.card_game.rules.proofs import Test
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.rulebook import BY_HAND
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.events import NOBODY, Event
from innovation_nb.core.moves import DEAL, Move, Question


def dealt_by_hand(state: CardState, named: set[Card]) -> RealState:
    """The same position, in which every card but the named ones is unknown."""
    counts: dict[Back, int] = {}
    for place, cards in state.places().items():
        for index, card in enumerate(cards):
            if card.off_zone in named or (card.is_relic and place.kind in (RELICS, DOMINATIONS)):
                continue
            if place.kind in (ZONE, DISPLAY) or card in state.openings:
                raise BadPosition(
                    "deal_by_hand: name every card in the Zones or on display, and every opening "
                    "pick."
                )
            counts[card.back] = counts.get(card.back, -1) + 1
            cards[index] = stand_in(card.back, counts[card.back])
            if place.kind == DOMINATIONS:
                held = state.players[place.seat].dominations
                held[held.index(card)] = cards[index]
    return RealState(state)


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
        faces = self.watcher.tracker.faces
        self.seen = faces.mask([card for cards in places_of(like).values() for card in cards])
        is_undealt = like.turn == 0 and not self.seen & ~faces.relics
        self.undealt = 2 * len(self.players) if is_undealt else 0
        self.veiled = 0
        for player in self.players:
            if not is_undealt and any(is_unknown(c) for k in PRIVATE for c in player.held(k)):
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

    def could_be(self, cards: list[Card]) -> list[Card]:
        """What the unknown ones among some cards could be, if they lie in no pile."""
        if blanks := [card for card in cards if is_unknown(card)]:
            self.catch_up()
            return self._candidates(blanks)
        return []

    def _candidates(self, blanks: list[Card]) -> list[Card]:
        tracker, found = self.watcher.tracker, 0
        faces = tracker.faces
        for place, cards in places_of(self).items():
            if not place.is_ordered and (here := [card for card in blanks if card in cards]):
                backs = union([faces.back[card.back] for card in here])
                found |= union(tracker.places[place]) & backs & ~faces.mask(cards)
        return faces.cards(found)

    # Naming a card, and losing sight of one.

    def name(self, card: Card, cards: list[Card]) -> Card:
        """The card is one of `cards`, perhaps an unknown one."""
        if card not in cards:
            blanks = [each for each in with_back(card.back, cards) if is_unknown(each)]
            fitting = (each for each in blanks if card in self._candidates([each]))
            self.swap(next(fitting, blanks[0]) if blanks[1:] else blanks[0], card, cards)
            self.seen |= self.watcher.tracker.faces.bit[card.name]
        return card

    def blur(self, cards: list[Card], back: Back, only: Test | None) -> Card:
        """One of the cards with this back is picked unseen, so none of them is known any longer."""
        self.catch_up()
        for card in with_back(back, cards):
            if not is_unknown(card) and (only is None or only(card)):
                self.swap(card, self._spare_stand_in(back), cards)
        return first_unknown(back, cards)

    def _spare_stand_in(self, back: Back) -> Card:
        taken = {card for cards in self.places().values() for card in cards}
        number = 0
        while stand_in(back, number) in taken:
            number += 1
        return stand_in(back, number)

    def swap(self, old: Card, new: Card, cards: list[Card]) -> None:
        """In `cards`, and wherever the old card lies outside the piles."""
        lists = [cards]
        for seat in range(len(self.players)):
            player = self.player(seat)
            lists += [player.in_use, player.hand, player.influence, player.forecast]
            if old in player.dominations:
                player.dominations = [new if each is old else each for each in player.dominations]
        for each in lists:
            if old in each:
                each[each.index(old)] = new
        if old in self.available:
            self.set_available([new if each is old else each for each in self.available])

    def _restore_deduced(self) -> None:
        """Name again each card that went out of sight, once there is only one place for it."""
        tracker = self.watcher.tracker
        faces = tracker.faces
        for place, cards in places_of(self).items():
            for index, mask in enumerate(tracker.places[place]):
                if place.kind == ZONE or not (is_single(mask) and mask & self.seen):
                    continue
                card = faces.card(mask)
                if card in cards:
                    continue
                cards = cards.copy()
                if place.kind == DECK:
                    cards[index] = card
                    self.piles[card.back.index] = cards
                else:
                    self.swap(first_unknown(card.back, cards), card, cards)

    # Chance.

    def which(self, seat: int, moves: list[Move], prompt: str, kind: str) -> Move:
        """Ask what chance, or a hidden card, has brought about."""
        cause = self.cause  # a question names its cause's rule, and the Draw action has no cause
        if cause is None:
            self.cause = dealing = Event()
            dealing.rule = BY_HAND
        answer = self.ask(seat, moves, prompt, False, kind)
        self.cause = cause
        return answer

    def deal_moves(self, cards: list[Card], is_seen: bool) -> list[Move]:
        moves = [card.moves[DEAL] for card in cards]
        # A house rule may read any card's face, so every card must have one.
        return moves if is_seen or self.rules.house_rules else [*moves, UNKNOWN]

    def name_top(self, seat: int, index: int, purpose: str, is_seen: bool) -> None:
        """Ask for the card that is about to leave a pile, unless it is known."""
        if not index or not is_unknown(self.piles[index][0]):
            return
        back = self.piles[index][0].back
        self.catch_up()
        tracker = self.watcher.tracker
        moves = self.deal_moves(tracker.faces.cards(tracker.places[PILES[back]][0]), is_seen)
        prompt = f"Which {back} card came up for {purpose}?"
        card: Card | None = self.which(seat, moves, prompt, "drawn").item
        if card is not None:
            self.seen |= tracker.faces.bit[card.name]
            self.piles[index] = [card, *self.piles[index][1:]]

    def pick_blind(self, owner: int, cards: list[Card]) -> Card:
        backs = list(dict.fromkeys([card.back for card in in_order(cards)]))
        if len(cards) == 1 or (len(backs) == 1 and all(is_unknown(card) for card in cards)):
            return cards[0]
        if owner == NOBODY or cards[0] in self.players[owner].dominations:
            return self._pick_unseen(cards, backs)
        named = in_order([card for card in cards if not is_unknown(card)] + self.could_be(cards))
        moves = self.deal_moves(named, not self.veiled >> owner & 1)
        prompt = f"Which of {self.rules.names[owner]}'s cards was picked?"
        card: Card | None = self.which(owner, moves, prompt, "picked").item
        return self.blur(cards, backs[0], None) if card is None else self.name(card, cards)

    def _pick_unseen(self, cards: list[Card], backs: list[Back]) -> Card:
        """Nobody may look at epoch cards and Dominations, so only a back can be told."""
        moves = [stand_in(back).moves[DEAL] for back in backs]
        back: Back = self.which(self.actor, moves, "Which card was picked?", "picked").item.back
        alike = with_back(back, cards)
        return alike[0] if len(alike) == 1 else self.blur(alike, back, None)

    # Turns and actions.

    def _next_dealt(self) -> RealPlayer:
        return self.player(len(self.players) - (self.undealt + 1) // 2)

    def _next_blank(self) -> Card:
        return self._next_dealt().hand[self.undealt % 2]

    def actions(self) -> list[Move]:
        if self.undealt:
            return self.deal_moves(self._candidates([self._next_blank()]), False)
        moves = super().actions()
        blanks = [each.item for each in moves if each.kind == "play" and is_unknown(each.item)]
        moves = [each for each in moves if each.kind != "play" or not is_unknown(each.item)]
        maybe = self._candidates(blanks) if blanks else []
        return moves + [card.play_move if self.turn else card.opening_move for card in maybe]

    def random_action(self, random: Callable[[], float]) -> Move:
        moves = self.actions()
        return moves[int(random() * len(moves))]

    def question(self) -> Question:
        if not self.undealt:
            return super().question()
        player = self._next_dealt()
        name, which = self.rules.names[player.seat], "second" if self.undealt % 2 else "first"
        if player.hand[0].back is not player.hand[1].back:
            which = self._next_blank().set.replace("echoes", "Echoes")
        prompt = f"Which is the {which} card dealt to {name}'s hand?"
        return Question(player.seat, name, prompt, BY_HAND, self.actions(), "dealt")

    def perform(self, move: Move) -> None:
        if self.events is None:
            self.events = []  # the watcher needs them
        if self.undealt:
            self._deal(move.item)
        else:
            player = self.players[self.to_move]
            if move.kind == "play" and move.item not in player.display:
                self.name(move.item, player.hand)
            super().perform(move)
        self.catch_up()
        self._restore_deduced()

    def _deal(self, card: Card | None) -> None:
        player, blank = self._next_dealt(), self._next_blank()
        self.action_count, self.undealt = 0, self.undealt - 1
        if card is None:
            self.veiled |= 1 << player.seat
        else:
            self.name(card, [blank])
        name = None if card is None else card.name
        self.log("deal", player.seat, name, 1, witnesses=1 << player.seat, rule=BY_HAND)
