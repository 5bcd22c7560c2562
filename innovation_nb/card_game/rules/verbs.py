"""The keywords: every way in which a player moves or shows a card."""

from __future__ import annotations

from typing import Final

from innovation_nb.card_game.rules.card import Card, in_order
from innovation_nb.card_game.rules.domains import DOMAINS, Domain, conditions_met
from innovation_nb.card_game.rules.holdings import Tableau, without
from innovation_nb.card_game.rules.icons import COLOR_INDEX, SPLAY_INDEX, SPLAYS
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.events import EVERYONE
from innovation_nb.core.rules import Rule

# Where a card comes from or goes to. UNDER is a stack below its Active card. See Card.places.
DECK: Final = 0
HAND: Final = 1
INFLUENCE: Final = 2
ZONE: Final = 3
UNDER: Final = 4
PLACES: Final = {"hand": HAND, "influence": INFLUENCE, "zone": ZONE}


class Keywords(Tableau):
    __slots__ = ()

    def draw(self, epoch: int, rule: Rule | None = None) -> Card:
        game = self.game
        card = game.take_from_pile(self.seat, epoch, rule)
        self.hand = self.hand + [card]
        game.changes += 1
        if game.events is not None:
            self._log_move("draw", card, self, DECK, HAND, rule)
        return card

    def draw_and_reveal(self, epoch: int) -> Card:
        """The card is shown to all, and waits in the hand."""
        return self._draw_and("reveal", epoch, HAND)

    def draw_and_play(self, epoch: int) -> Card:
        return self._draw_and("play", epoch, ZONE)

    def draw_and_score(self, epoch: int) -> Card:
        return self._draw_and("score", epoch, INFLUENCE)

    def draw_and_archive(self, epoch: int) -> Card:
        return self._draw_and("archive", epoch, UNDER)

    def play(self, card: Card, rule: Rule | None = None) -> None:
        self._land("play", card, self, self._lift(card), ZONE, rule)

    def score(self, card: Card) -> None:
        self._land("score", card, self, self._lift(card), INFLUENCE, None)

    def archive(self, card: Card) -> None:
        self._land("archive", card, self, self._lift(card), UNDER, None)

    def recycle(self, card: Card, owner: Keywords | None = None) -> None:
        """Recycle one's own card, or another player's."""
        owner = self if owner is None else owner
        self._land("recycle", card, owner, owner._lift(card), DECK, None)

    def give(self, card: Card, receiver: Keywords, place: str) -> None:
        """Transfer a card to the receiver's "hand", "influence" or "zone"."""
        receiver._land("transfer", card, self, self._lift(card), PLACES[place], None)

    def give_all(self, cards: list[Card], receiver: Keywords, place: str) -> None:
        for card in in_order(cards):
            self.give(card, receiver, place)

    def exchange(
        self, cards: list[Card], place: str, other: Keywords, theirs: list[Card], their_place: str
    ) -> None:
        """Swap cards in one's `place` with cards in the `their_place` of another, or of oneself."""
        for card in in_order(cards):
            other._land("exchange", card, self, self._lift(card), PLACES[their_place], None)
        for card in in_order(theirs):
            self._land("exchange", card, other, other._lift(card), PLACES[place], None)

    def reveal(self, card: Card) -> None:
        game = self.game
        game.changes += 1
        if game.events is not None:
            hand = card.places[self.seat][HAND]
            game.log("reveal", self.seat, card.name, card.epoch, hand, hand)

    def show_hand(self) -> None:
        """Prove what the hand does not hold. This changes nothing, so it earns no free Draw."""
        if self.hand and self.game.events is not None:
            names = tuple([card.name for card in in_order(self.hand) if card.is_named])
            hand = f"{self.seat}.hand"
            self.game.log("show hand", self.seat, names, len(self.hand), hand, rule=rulebook.PROOF)

    def splay(self, color: str, direction: str) -> None:
        """The direction is "left", "right", "up" or "none"."""
        index, splay = COLOR_INDEX[color], SPLAY_INDEX[direction]
        before = self.splays[index]
        if splay != before and len(self.stacks[index]) > 1:
            self.set_stack(index, self.stacks[index], splay)
            self.game.changes += 1
            if self.game.events is not None:
                self.game.log("splay", self.seat, color, 0, SPLAYS[before], direction)
            self.claim_domains()

    def rearrange(self, cards: list[Card]) -> None:
        """Put a stack in this order, Active card first."""
        game, top = self.game, cards[0]
        if cards != self.stacks[top.color_index]:
            self.set_stack(top.color_index, cards, self.splays[top.color_index])
            game.changes += 1
            if game.events is not None:
                names, stack = tuple([card.name for card in cards]), top.places[self.seat][ZONE]
                game.log("rearrange", self.seat, names, 0, stack, stack, 1 << self.seat)
            self.claim_domains()

    def dominate(self, domain: Domain, rule: Rule | None = None) -> None:
        """Take a Domain, if it is still available."""
        game = self.game
        if game.domains & domain.bit:
            game.domains &= ~domain.bit
            game.changes += 1
            self.dominations = [*self.dominations, domain.name]
            if game.events is not None:
                game.log("domain", self.seat, domain.name, rule=rule)
            game.check_dominations(self.seat)

    def claim_domains(self) -> None:
        if met := conditions_met(self):
            for domain in DOMAINS:
                if met & domain.bit:
                    self.dominate(domain, domain)

    def _draw_and(self, kind: str, epoch: int, place: int) -> Card:
        card = self.game.take_from_pile(self.seat, epoch, None)
        self._land(kind, card, self, DECK, place, None)
        return card

    def _lift(self, card: Card) -> int:
        """Take one of the player's cards from wherever it is, and return that place."""
        if card in self.hand:
            self.hand = self.hand.copy()
            self.hand.remove(card)
            return HAND
        if card in self.influence:
            self.influence = without(card, self.influence)
            self.points -= card.epoch
            return INFLUENCE
        stack = self.stacks[card.color_index]
        if card in stack:
            self.set_stack(card.color_index, without(card, stack), self.splays[card.color_index])
            return ZONE if card is stack[0] else UNDER
        raise ValueError(f"A dogma moved {card.name} from a player who does not have it.")

    def _land(
        self, kind: str, card: Card, giver: Keywords, source: int, place: int, rule: Rule | None
    ) -> None:
        """Put down a card that has left the giver's `source`, and check the Domains."""
        game, may_qualify = self.game, source >= ZONE
        if place == HAND:
            self.hand = self.hand + [card]
        elif place == ZONE:
            index, may_qualify = card.color_index, True
            self.set_stack(index, [card] + self.stacks[index], self.splays[index])
        elif place == DECK:
            game.piles[card.epoch] = game.piles[card.epoch] + [card]
        elif place == INFLUENCE:
            self.influence = self.influence + [card]
            self.points += card.epoch
            if kind == "score":
                self.scored += 1
                game.has_tallies = True
                may_qualify = may_qualify or self.scored + self.archived >= 6
        else:
            index = card.color_index
            self.set_stack(index, self.stacks[index] + [card], self.splays[index])
            self.archived += 1
            may_qualify = game.has_tallies = True
        game.changes += 1
        if game.events is not None:
            self._log_move(kind, card, giver, source, place, rule)
        if may_qualify and (conditions_met(self) or (giver is not self and conditions_met(giver))):
            game.claim_domains()

    def _log_move(
        self, kind: str, card: Card, giver: Keywords, source: int, place: int, rule: Rule | None
    ) -> None:
        seat, places = giver.seat, card.places
        origin, goal = places[seat][source], places[self.seat][place]
        if place >= ZONE or source == ZONE or kind == "reveal":
            witnesses = EVERYONE
        else:
            witnesses = 1 << seat | (0 if place == DECK else 1 << self.seat)
        name = card.name if card.is_named else None
        if place == DECK:
            seat = self.seat
        self.game.log(kind, seat, name, card.epoch, origin, goal, witnesses, rule)
