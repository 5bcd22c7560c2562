"""The keywords: every way in which a player moves or shows a card."""

from typing import Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.icons import ALL_SPLAYS, COLOR_INDEX, SPLAY_INDEX
from innovation_nb.card_game.rules.moving import Mover
from innovation_nb.card_game.rules.picking import in_order, is_among, of_epoch, without
from innovation_nb.card_game.rules.places import (
    AVAILABLE,
    DECK,
    DOMINATIONS,
    FORECAST,
    GONE,
    HAND,
    HELD,
    HELD_KINDS,
    INFLUENCE,
    RELICS,
    UNDER,
    ZONE,
)
from innovation_nb.card_game.rules.proofs import Proof, Trait, after_mixing, after_showing
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.events import EVERYONE, NOBODY
from innovation_nb.core.rules import Rule

_PLACE_WORDS: Final = {**HELD_KINDS, "zone": ZONE}


class Verbs(Mover):
    """A verb moves one of the player's own cards, unless it is given another `owner`."""

    __slots__ = ()

    # Drawing.

    def draw(self, epoch: int, rule: Rule | None = None, of_set: str = "") -> Card:
        game = self.game
        card = game.take_from_pile(self.seat, epoch, rule, of_set)
        self.hand = self.hand + card.alone
        game.changes += 1
        if game.events is not None:
            self._log_move("draw", card, self, DECK, HAND, rule)
        return card

    def draw_and_reveal(self, epoch: int, of_set: str = "") -> Card:
        """The card is shown to all, and waits in the hand."""
        card = self._draw_and("reveal", epoch, HAND, of_set)
        self._show(card.alone)
        return card

    def draw_and_play(self, epoch: int, of_set: str = "") -> Card:
        return self._draw_and("play", epoch, ZONE, of_set).in_zone

    def draw_and_score(self, epoch: int) -> Card:
        return self._draw_and("score", epoch, INFLUENCE, "")

    def draw_and_archive(self, epoch: int) -> Card:
        return self._draw_and("archive", epoch, UNDER, "").in_zone

    def draw_and_foreshadow(self, epoch: int) -> Card:
        return self._draw_and("foreshadow", epoch, FORECAST, "")

    def _draw_and(self, kind: str, epoch: int, place: int, of_set: str) -> Card:
        card = self.game.take_from_pile(self.seat, epoch, None, of_set)
        self._land(kind, card, self, DECK, place, None)
        return card

    # Moving a card.

    def play(self, card: Card, rule: Rule | None = None, owner: Verbs | None = None) -> None:
        giver = self if owner is None else owner
        self._land("play", card, giver, giver._lift(card), ZONE, rule)

    def score(self, card: Card, owner: Verbs | None = None) -> None:
        giver = self if owner is None else owner
        self._land("score", card, giver, giver._lift(card), INFLUENCE, None)

    def archive(self, card: Card) -> None:
        self._land("archive", card, self, self._lift(card), UNDER, None)

    def recycle(self, card: Card, owner: Verbs | None = None, rule: Rule | None = None) -> None:
        giver = self if owner is None else owner
        place = RELICS if card.is_relic else DECK
        self._land("recycle", card, giver, giver._lift(card), place, rule)

    def foreshadow(self, card: Card) -> None:
        self._land("foreshadow", card, self, self._lift(card), FORECAST, None)

    def restore_to_pile(self, card: Card) -> None:
        """Put a card on top of its pile."""
        self._land("restore", card, self, self._lift(card), RELICS if card.is_relic else DECK, None)

    def junk(self, card: Card, owner: Verbs | None = None) -> None:
        """Put a card out of play. Older editions call that discarding it."""
        giver = self if owner is None else owner
        giver.junk_all([card])
        self.game.check_standing()

    def junk_all(self, cards: list[Card]) -> None:
        """They go all at once, so the caller checks the standing conditions afterwards."""
        for card in cards:
            self._land("junk", card, self, self._lift(card), GONE, None)

    def give(self, card: Card, receiver: Verbs, place: str) -> None:
        """Transfer a card to the receiver's "hand", "influence", "zone" or "forecast"."""
        receiver._land("transfer", card, self, self._lift(card), _PLACE_WORDS[place], None)

    def give_all(self, cards: list[Card], receiver: Verbs, place: str) -> None:
        self._mix_unless_all_shown(cards)
        for card in in_order(cards):
            self.give(card, receiver, place)

    def give_every(self, cards: list[Card], only: Trait, receiver: Verbs, place: str) -> None:
        """Transfer all those of some hidden cards that have a trait."""
        self._mix_unless_all_shown(cards)
        for card in in_order([each for each in cards if only.fits(each)]):
            if self.game.events is not None or self.game.muted is not None:
                self.game.clues = {**self.game.clues, card: only}
            self.give(card, receiver, place)

    def exchange(
        self, cards: list[Card], place: str, other: Verbs, theirs: list[Card], their_place: str
    ) -> None:
        """Swap cards in one's `place` with cards in the `their_place` of another, or of oneself."""
        self._mix_unless_all_shown(cards + theirs)
        for card in in_order(cards):
            other._land("exchange", card, self, self._lift(card), _PLACE_WORDS[their_place], None)
        for card in in_order(theirs):
            self._land("exchange", card, other, other._lift(card), _PLACE_WORDS[place], None)

    def take_from_table(self, kind: str, card: Card, place: int, rule: Rule | None = None) -> None:
        """Move an epoch card, a relic or the top card of a pile (in an "offer", the bottom)."""
        game = self.game
        source = RELICS if card.is_relic else AVAILABLE if is_among(card, game.available) else DECK
        if source == DECK:
            game.piles[card.back.index] = without(card, game.piles[card.back.index])
        elif source == AVAILABLE:
            game.remove_available(card)
        else:
            game.relics = without(card, game.relics)
        self._land(kind, card, self, source, place, rule)

    # Changing a stack.

    def play_bottom_card(self, color: str) -> Card:
        """Play it onto the top of its own stack, which keeps its splay."""
        return self._restack("play", self.stack(color)[-1], ZONE)

    def archive_active_card(self, color: str) -> Card:
        """Archive it under its own stack, which keeps its splay."""
        return self._restack("archive", self.stack(color)[0], UNDER)

    def _restack(self, kind: str, card: Card, place: int) -> Card:
        splay = self.splays[card.color_index]
        source = self._lift(card)
        self.splays[card.color_index] = splay
        self._land(kind, card, self, source, place, None)
        return card

    def splay(self, color: str, direction: str, owner: Verbs | None = None) -> bool:
        """Splay "left", "right", "up", "aslant" or "none". Returns whether that changed it."""
        game, holder = self.game, self if owner is None else owner
        index, splay = COLOR_INDEX[color], SPLAY_INDEX[direction]
        before = holder.splays[index]
        if splay == before or len(holder.stacks[index]) < 2:
            return False
        holder.set_stack(index, holder.stacks[index], splay)
        game.changes += 1
        if game.events is not None:
            by_another = int(holder is not self)
            game.log("splay", holder.seat, color, by_another, ALL_SPLAYS[before], direction)
        holder._check(holder)
        if splay:
            for hooks in game.rules.hooks_at.after_splay:
                hooks.after_splay(game.players[self.seat])
        return True

    def rearrange(self, cards: list[Card]) -> None:
        """Put a stack in this order, Active card first."""
        game, top = self.game, cards[0]
        if cards != self.stacks[top.color_index]:
            self.set_stack(top.color_index, cards, self.splays[top.color_index])
            game.changes += 1
            if game.events is not None:
                names, stack = tuple([card.name for card in cards]), top.places[self.seat][ZONE]
                witnesses = EVERYONE if game.rules.open_zones else 1 << self.seat
                game.log("rearrange", self.seat, names, 0, stack, stack, witnesses)
            self._check(self)

    # Showing.

    def reveal(self, card: Card) -> None:
        game = self.game
        if game.rules.reveal_is_a_change:
            game.changes += 1
        self._show(card.alone)
        if game.events is not None:
            kind = self.place_of(card)
            place = card.places[self.seat][kind]
            event = game.log("reveal", self.seat, card.name, card.back.epoch, place, place)
            is_bottom = kind == UNDER and card is self.stacks[card.color_index][-1]
            event.proof = Proof(card.back, None, kind == ZONE, is_bottom)

    def identify(self, cards: list[Card]) -> None:
        """A rule is about to read these hidden cards, which a game dealt by hand may not know."""

    def reveal_all(self, cards: list[Card]) -> None:
        for card in in_order(cards):
            self.reveal(card)

    def show_hand(self) -> None:
        """Prove what the hand does not hold. This changes nothing, so it earns no free Draw."""
        self._show_as_proof(self.hand, HAND)

    def show_influence(self) -> None:
        self._show_as_proof(self.influence, INFLUENCE)

    def _show_as_proof(self, cards: list[Card], kind: int) -> None:
        self._show(cards)
        if cards and self.game.events is not None:
            names = tuple([card.name for card in in_order(cards) if card.is_named])
            place = HELD[self.seat][kind].name
            self.game.log("show hand", self.seat, names, len(cards), place, rule=rulebook.PROOF)

    def _show(self, cards: list[Card]) -> None:
        game = self.game
        if game.events is not None or game.muted is not None:
            game.clues = after_showing(game.clues, cards)

    def _mix_unless_all_shown(self, cards: list[Card]) -> None:
        game = self.game
        if game.clues and not all(card in game.clues for card in cards):
            game.clues = after_mixing(game.clues, cards)

    # Dominating.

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

    def dominate_epoch(self, epoch: int, rule: Rule | None = None) -> None:
        """Take an epoch card, if one of that epoch is available, whether or not one qualifies."""
        game = self.game
        if not game.epoch_cards >> epoch & 1:
            return
        if game.available:
            card = game.pick_blind(NOBODY, of_epoch(epoch, game.available))
            game.remove_available(card)
            self._land("dominate", card, self, AVAILABLE, DOMINATIONS, rule)
            return
        game.epoch_cards &= ~(1 << epoch)
        game.changes += 1
        self.dominations = [*self.dominations, epoch]
        if game.events is not None:
            game.log("dominate", self.seat, None, epoch, rule=rule)
        game.check_dominations(self.seat)

    def dominate_card(self, card: Card, owner: Verbs | None = None) -> None:
        giver = self if owner is None else owner
        self._land("dominate", card, giver, giver._lift(card), DOMINATIONS, None)

    def claim_domains(self, met: int) -> None:
        for domain in self.game.rules.domains:
            if met & domain.bit:
                self.dominate(domain, domain)
