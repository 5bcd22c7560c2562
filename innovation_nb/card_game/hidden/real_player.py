"""A player of a game dealt by hand, some of whose cards are unknown until they come to light."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from innovation_nb.card_game.hidden.observing import PRIVATE
from innovation_nb.card_game.hidden.stand_ins import is_unknown, stand_in, with_back
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import MAY, MUST, Player
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.moves import PASS, move
from innovation_nb.card_game.rules.moving import Mover
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import DISPLAY, FORECAST, HAND, INFLUENCE, UNDER, ZONE
from innovation_nb.card_game.rules.proofs import Test, Trait
from innovation_nb.card_game.rules.verbs import Verbs
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.rules import Rule

if TYPE_CHECKING:
    from innovation_nb.card_game.hidden.dealt_by_hand import RealState

UNKNOWN: Final = Move("deal unknown", DEAL, public="deal a card")
NO_MORE: Final = Move("deal none", DEAL)
SHOW_HAND: Final = move("show hand")
_UNSPLAYED: Final = {color: Move(f"deal {color}", DEAL, color) for color in COLORS}
_FACE_DOWN: Final = ["recycle", "score", "give", "keep", "foreshadow", "dominate", "restore"]
_NOUNS: Final = {
    HAND: "hand",
    INFLUENCE: "Influence pile",
    FORECAST: "forecast",
    DISPLAY: "display",
    ZONE: "Zone",
    UNDER: "Zone",
}


class RealPlayer(Player):
    """A choice among unknown cards offers all that they could be, or a card left unnamed."""

    __slots__ = ("in_use", "lacking", "revealed", "table", "unnamed")

    def __init__(self, table: RealState, like: Player) -> None:
        super().__init__(table, like.seat, like)
        self.table = table
        self._own_lists()
        self.unnamed: list[Card] = []  # picked in this action, and left unnamed
        self.revealed: list[Card] = []  # in this action
        self.lacking: Test | None = None  # what the cards that are being shown must fail

    def _own_lists(self) -> None:
        self.hand, self.influence = self.hand.copy(), self.influence.copy()
        self.forecast = self.forecast.copy()
        self.in_use: list[Card] = []  # the cards that a dogma is working through

    def _name(self) -> str:
        return self.game.rules.names[self.seat]

    def _identified(
        self, card: Card, deed: str, kind: str, is_seen: bool, only: Test | None = None
    ) -> Card:
        """Ask which card it is that does the `deed`, unless that is known."""
        if not is_unknown(card):
            return card
        table = self.table
        options = [each for each in table.could_be([card]) if only is None or only(each)]
        prompt = f"Which {card.back} card of {self._name()}'s {deed}?"
        moves = table.deal_moves(options, is_seen)
        found: Card | None = table.which(self.seat, moves, prompt, kind).item
        return card if found is None else table.name(found, [card])

    def _identify_all(
        self, cards: list[Card], deed: str, is_seen: bool, only: Test | None = None
    ) -> None:
        for card in in_order(cards):
            if (found := self._identified(card, deed, "shown", is_seen, only)) is not card:
                self.table.swap(card, found, cards)

    # Choices.

    def offer(self, cards: list[Card], verb: str) -> list[Move]:
        return self._offer(cards, verb, None, False)

    def _offer(self, cards: list[Card], verb: str, only: Test | None, shown: bool) -> list[Move]:
        named = [card for card in cards if not is_unknown(card)] + self.table.could_be(cards)
        named = [card for card in named if only is None or only(card)]
        moves = [card.moves[verb] for card in named]
        if not shown and self._may_hide(cards, verb):
            for back in dict.fromkeys([card.back for card in in_order(named)]):
                alike = with_back(back, named)
                if len(alike) > 1 or alike[0] not in cards:
                    moves.append(stand_in(back).moves[verb])
        return moves

    def _may_hide(self, cards: list[Card], verb: str) -> bool:
        table = self.table
        if not (cards and verb in _FACE_DOWN and table.veiled >> self.seat & 1 and table.cause):
            return False
        if verb == "score" and all(card in self.revealed for card in cards):
            return False  # they have just been revealed, and the dogma may read the scored one
        return self.place_of(cards[0]) in PRIVATE

    def picked(self, answer: Move, cards: list[Card], only: Test | None) -> Card:
        card: Card = answer.item
        if not is_unknown(card):
            return self.table.name(card, cards)
        self.unnamed.append(self.table.blur(cards, card.back, only))
        return self.unnamed[-1]

    def choose(
        self, cards: list[Card], verb: str, only: Test | None = None, shown: bool = False
    ) -> Card | None:
        if only is None and len(cards) < 2:
            if cards and is_unknown(cards[0]) and (shown or not self._may_hide(cards, verb)):
                found = self._identified(cards[0], f"is the one to {verb}", "identified", True)
                self.table.swap(cards[0], found, cards)
            return super().choose(cards, verb, None, shown)
        moves = self._offer(cards, verb, only, shown)
        if only is not None and not any(only(card) for card in cards if not is_unknown(card)):
            moves.append(SHOW_HAND)
        secret = only is not None and len(cards) > 1 and moves != [SHOW_HAND]
        answer = self.game.ask(self.seat, moves, MUST[verb], secret, "card")
        if answer is not SHOW_HAND:
            return self._take_answer(answer, cards, only, shown)
        self.lacking = only
        self.show_as_proof(cards)
        self.lacking = None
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

    # Cards that leave a pile.

    def draw(self, epoch: int, rule: Rule | None = None, of_set: str = "") -> Card:
        pile = self.table.pile_to_draw(self.seat, epoch, of_set)
        self.table.name_top(self.seat, pile, f"{self._name()}'s hand", False)
        return super().draw(epoch, rule, of_set)

    def _draw_and(self, kind: str, epoch: int, place: int, of_set: str) -> Card:
        name, pile = self._name(), self.table.pile_to_draw(self.seat, epoch, of_set)
        purpose = f"{name} to reveal" if kind == "reveal" else f"{name}'s {_NOUNS[place]}"
        self.table.name_top(self.seat, pile, purpose, place not in (INFLUENCE, FORECAST))
        return super()._draw_and(kind, epoch, place, of_set)

    def take_from_table(self, kind: str, card: Card, place: int, rule: Rule | None = None) -> None:
        if place == DISPLAY:
            self.table.name_top(self.seat, card.back.index, f"{self._name()}'s display", True)
            card = self.game.piles[card.back.index][0]
        super().take_from_table(kind, card, place, rule)

    # Cards that leave a player.

    def play(self, card: Card, rule: Rule | None = None, owner: Verbs | None = None) -> None:
        giver = self if owner is None else self.table.player(owner.seat)
        super().play(giver._leaving(card, "is played", "identified", True), rule, owner)

    def archive(self, card: Card) -> None:
        super().archive(self._leaving(card, "is archived", "identified", True))

    def recycle(self, card: Card, owner: Verbs | None = None, rule: Rule | None = None) -> None:
        giver = self if owner is None else self.table.player(owner.seat)
        if card not in giver.unnamed and any(c.is_relic for c in self.table.could_be([card])):
            card = giver._leaving(card, "is recycled", "identified", False)  # a relic would show
        super().recycle(card, owner, rule)

    def give(self, card: Card, receiver: Verbs, place: str) -> None:
        super().give(self._handed(card, receiver, place), receiver, place)

    def give_every(self, cards: list[Card], only: Trait, receiver: Verbs, place: str) -> None:
        table, cards = self.table, cards.copy()
        going = [card for card in cards if not is_unknown(card) and only.fits(card)]
        for card in in_order(cards):
            if options := [each for each in table.could_be([card]) if only.fits(each)]:
                moves = [*table.deal_moves(options, False), NO_MORE]
                goal = self._goal(receiver, place)
                prompt = f"Which {card.back} card of {self._name()}'s {goal}, if any?"
                answer = table.which(self.seat, moves, prompt, "handed")
                if answer is UNKNOWN:
                    self.unnamed.append(card)
                if answer is not NO_MORE:
                    going.append(card if answer is UNKNOWN else table.name(answer.item, [card]))
        for card in in_order(going):
            table.clues = {**table.clues, card: only}
            self.give(card, receiver, place)

    def exchange(
        self, cards: list[Card], place: str, other: Verbs, theirs: list[Card], their_place: str
    ) -> None:
        mine = [self._handed(card, other, their_place) for card in in_order(cards)]
        giver = self.table.player(other.seat)
        theirs = [giver._handed(card, self, place) for card in in_order(theirs)]
        super().exchange(mine, place, other, theirs, their_place)

    def _handed(self, card: Card, receiver: Verbs, place: str) -> Card:
        is_seen = place == "zone"
        if not is_seen and (receiver is self or card in self.unnamed or place == "dominations"):
            return card
        return self._leaving(card, self._goal(receiver, place), "handed", is_seen)

    def _goal(self, receiver: Verbs, place: str) -> str:
        noun = {"influence": "Influence pile", "zone": "Zone"}.get(place, place)
        return f"goes to {self.game.rules.names[receiver.seat]}'s {noun}"

    def _leaving(self, card: Card, deed: str, kind: str, is_seen: bool) -> Card:
        if is_unknown(card):
            self._own_lists()  # the dogma still holds the stand-in, so its lists must keep it
        return self._identified(card, deed, kind, is_seen)

    def _log_move(
        self, kind: str, card: Card, giver: Mover, source: int, place: int, rule: Rule | None
    ) -> None:
        if is_unknown(card) and place in PRIVATE:
            self.table.veiled |= 1 << self.seat
        super()._log_move(kind, card, giver, source, place, rule)

    # Showing.

    def identify(self, cards: list[Card]) -> None:
        self._identify_all(cards, "is shown", False)

    def reveal(self, card: Card) -> None:
        self.revealed.append(self._identified(card, "is revealed", "shown", True))
        super().reveal(self.revealed[-1])

    def reveal_all(self, cards: list[Card]) -> None:
        self._identify_all(cards, "is revealed", True)
        super().reveal_all(cards)

    def _show_as_proof(self, cards: list[Card], kind: int) -> None:
        lacking = self.lacking
        self._identify_all(cards, "is shown", False, lambda c: lacking is None or not lacking(c))
        super()._show_as_proof(cards, kind)

    def splay(self, color: str, direction: str, owner: Verbs | None = None) -> bool:
        if not color:  # the color of an unknown card, which shows only in its effect
            moves = [_UNSPLAYED[c] for c in self.colors() if self.splay_of(c) != direction]
            prompt = f"Which of {self._name()}'s stacks changes its splay, if any?"
            color = self.game.ask(self.seat, [*moves, UNKNOWN], prompt, False, "splayed").item or ""
        return bool(color) and super().splay(color, direction, owner)
