"""How a card moves: it is lifted, it lands, that is logged, and the Domains are checked."""

from typing import Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import FEW_CLOCKS, LATE_EPOCH, TALLY, conditions_met
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.picking import in_order, is_among, without
from innovation_nb.card_game.rules.places import (
    AVAILABLE,
    DECK,
    DISPLAY,
    DOMINATIONS,
    FORECAST,
    GONE,
    HAND,
    INFLUENCE,
    RELICS,
    UNDER,
    ZONE,
)
from innovation_nb.card_game.rules.proofs import Proof
from innovation_nb.core.events import EVERYONE
from innovation_nb.core.rules import Rule

# Who sees the face of a card that moves, as bits.
_GIVER: Final = 1
_RECEIVER: Final = 2
_DEPENDS: Final = 4  # all see a relic among Dominations, and in open Zones a covered card
_ALL: Final = 8


def _sight(source: int, place: int) -> int:
    if place == UNDER or {source, place} & {ZONE, DISPLAY, RELICS}:
        return _ALL
    own = (HAND, INFLUENCE, FORECAST, UNDER)
    depends = source in (UNDER, DOMINATIONS) or place == DOMINATIONS
    return _GIVER * (source in own) | _RECEIVER * (place in own) | _DEPENDS * depends


_SIGHTS: Final = [[_sight(s, p) for p in range(UNDER + 1)] for s in range(UNDER + 1)]


class Mover(Holdings):
    __slots__ = ()

    def place_of(self, card: Card) -> int:
        """The kind of place in which the player has the card; GONE if in none."""
        stack, face = self.stacks[card.color_index], card.in_zone
        if is_among(face, stack):
            return ZONE if face is stack[0] else UNDER
        face = card.off_zone
        if is_among(face, self.hand):
            return HAND
        if is_among(face, self.influence):
            return INFLUENCE
        if is_among(face, self.forecast):
            return FORECAST
        if is_among(face, self.display):
            return DISPLAY
        return DOMINATIONS if face in self.dominations else GONE

    def held(self, kind: int) -> list[Card]:
        """The cards in one of the player's places outside the Zone."""
        if kind == HAND:
            return self.hand
        if kind == INFLUENCE:
            return self.influence
        if kind == FORECAST:
            return self.forecast
        return self.display if kind == DISPLAY else self.dominated_cards()

    def _lift(self, card: Card) -> int:
        """Take one of the player's cards from wherever it is, and return that kind of place."""
        # Compiled, these loops are far quicker than `in` and `remove`; pure, than `enumerate`.
        index = 0
        for held in self.hand:
            if held is card:
                self.hand = rest = self.hand.copy()
                rest.pop(index)
                return HAND
            index += 1  # noqa: SIM113
        index = 0
        for held in self.influence:
            if held is card:
                self.influence = rest = self.influence.copy()
                rest.pop(index)
                self.points -= card.epoch
                return INFLUENCE
            index += 1  # noqa: SIM113
        color, index = card.color_index, 0
        for held in self.stacks[color]:
            if held is card:
                rest = self.stacks[color].copy()
                rest.pop(index)
                self.game.left_from_bottom = index == len(rest) and card is not self.game.picked
                self.set_stack(color, rest, self.splays[color])
                return UNDER if index else ZONE
            index += 1  # noqa: SIM113
        if is_among(card, self.display):
            self.display = []
            return DISPLAY
        if is_among(card, self.forecast):
            self.forecast = without(card, self.forecast)
            return FORECAST
        if card in self.dominations:
            self.dominations = self.dominations.copy()
            self.dominations.remove(card)
            return DOMINATIONS
        if card.twin is not None and self.place_of(card) != GONE:
            return self._lift(card.twin)
        raise ValueError(f"A dogma moved {card.name} from a player who does not have it.")

    def _land(
        self, kind: str, card: Card, giver: Mover, source: int, place: int, rule: Rule | None
    ) -> None:
        """Put down a card that has left the giver's `source`, and check the standing conditions."""
        game = self.game
        if card.twin is not None:
            card = card.in_zone if place >= ZONE else card.off_zone
        if place == ZONE:
            self.add_to_stack(card, True)
            may_qualify = self.icons >= FEW_CLOCKS or self.top_epoch >= LATE_EPOCH
        elif place == DECK:
            index, may_qualify = card.back.index, False
            pile = game.piles[index]
            game.piles[index] = card.alone + pile if kind == "restore" else pile + card.alone
        elif place == INFLUENCE:
            self.influence, may_qualify = self.influence + card.alone, False
            self.points += card.epoch
            if kind == "score" and game.rules.checks_at_once:
                self.scored += 1
                game.has_tallies = True
                may_qualify = self.scored + self.archived >= TALLY
        elif place == HAND:
            self.hand, may_qualify = self.hand + card.alone, False
        elif place == UNDER:
            self.add_to_stack(card, False)
            may_qualify = True
            if game.rules.checks_at_once:
                self.archived += 1
                game.has_tallies = True
        else:
            self._land_rarely(card, place)
            may_qualify = True
        game.changes += 1
        if game.events is not None:
            self._log_move(kind, card, giver, source, place, rule)
        if game.rules.is_printed_base:
            if may_qualify or source >= ZONE:
                self._check(giver)
        elif place >= ZONE:
            for hooks in game.rules.hooks_at.after_move:
                hooks.after_move(game.players[self.seat], kind, card)
            self._check(giver)
        elif place != GONE and (may_qualify or source >= ZONE):
            if place == DOMINATIONS:
                game.check_dominations(self.seat)
            self._check(giver)

    def _land_rarely(self, card: Card, place: int) -> None:
        game = self.game
        if place == FORECAST:
            self.forecast = self.forecast + card.alone
        elif place == DISPLAY:
            self.display = [card]
        elif place == DOMINATIONS:
            self.dominations = [*self.dominations, card]
        elif place == AVAILABLE:
            game.set_available(game.available + card.alone)
        elif place == RELICS:
            game.relics = in_order(game.relics + card.alone)
        else:
            game.discarded = in_order(game.discarded + card.alone)

    def _check(self, giver: Mover) -> None:
        game = self.game
        if not game.rules.checks_at_once:
            return
        if conditions_met(self) or (giver is not self and conditions_met(giver)):
            game.check_standing()
        else:
            for hooks in game.rules.hooks_at.after_change:
                hooks.after_change(game)

    def _log_move(
        self, kind: str, card: Card, giver: Mover, source: int, place: int, rule: Rule | None
    ) -> None:
        game, seat = self.game, self.seat
        sight = _SIGHTS[source][place]
        if (
            sight == _ALL
            or kind == "reveal"
            or (sight & _DEPENDS and (game.rules.open_zones if source == UNDER else card.is_relic))
        ):
            witnesses = EVERYONE
        else:
            witnesses = 1 << seat if sight & _RECEIVER else 0
            if sight & _GIVER:
                witnesses |= 1 << giver.seat
        places = card.places[seat]
        goal = places[place]
        if giver is not self:
            places = card.places[giver.seat]
            if kind in ("transfer", "exchange"):
                seat = giver.seat
        name = card.name if card.is_named else None
        epoch = card.back.epoch
        event = game.log(kind, seat, name, epoch, places[source], goal, witnesses, rule, None)
        if source == ZONE or (source == DECK and kind != "offer"):
            event.proof = card.proof_from_top
        elif source == DECK or (source == UNDER and game.left_from_bottom):
            event.proof = Proof(card.back, None, False, True)
        elif game.clues and card in game.clues:
            event.proof = Proof(card.back, game.clues[card], False, False)
        else:
            event.proof = card.proof
