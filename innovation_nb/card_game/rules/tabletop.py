"""What lies on the table for all: the piles, the epoch cards and the Domains. And chance."""

from collections.abc import Mapping
from typing import Any, Final, NoReturn

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import conditions_met
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.picking import in_order, without
from innovation_nb.card_game.rules.places import (
    ASIDE,
    AVAILABLE,
    COMMON,
    GONE,
    HAND,
    HELD,
    INFLUENCE,
    PILES,
    RELICS,
    STACKS,
    Place,
    back_of,
)
from innovation_nb.card_game.rules.proofs import Trait
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.errors import Stop
from innovation_nb.core.events import EVERYONE, NOBODY
from innovation_nb.core.rules import Rule
from innovation_nb.core.state import State
from innovation_nb.core.validation import MAX_SEED

NO_CLUES: Final[dict[Card, Trait]] = {}


class Tabletop(State):
    __slots__ = (
        "actor",
        "aside",
        "available",
        "blind_picks",
        "clues",
        "discarded",
        "domains",
        "epoch_cards",
        "junked_domains",
        "left_from_bottom",
        "out",
        "picked",
        "piles",
        "players",
        "relics",
        "rules",
        "seed",
    )

    def __init__(self, rules: CardRuleset, seed: int, like: Tabletop | None) -> None:
        self.rules = rules
        self.seed = seed
        self.players: list[Player] = []
        if like is None:
            State.__init__(self, rules, 0, 0, 0)
            self.piles: list[list[Card]] = [[]] * rules.pile_count  # by back, top card first
            # The epoch cards. In a plain game no rule moves one again once it is dominated, so
            # their faces stay `aside`, and only `epoch_cards` changes: bit e stands for epoch e.
            self.aside: list[Card] = []
            self.available: list[Card] = []
            self.epoch_cards = (1 << rules.last_epoch) - 2
            self.domains = rules.all_domains  # those still available
            self.junked_domains = 0
            self.discarded: list[Card] = []
            self.relics: list[Card] = []
            self.out = 0  # the seats that are out of the game
            # By action, where they are foregone. Compiled, a `dict` would skip a subclass's `get`.
            self.blind_picks: Mapping[int, list[Card]] = {}
        else:
            State.__init__(self, rules, like.to_move, like.turn, like.action_count)
            self.piles = like.piles.copy()
            self.aside = like.aside
            self.available = like.available
            self.epoch_cards = like.epoch_cards
            self.domains = like.domains
            self.junked_domains = like.junked_domains
            self.discarded = like.discarded
            self.relics = like.relics
            self.out = like.out
            self.blind_picks = like.blind_picks
        # These last for one action.
        self.actor = self.to_move  # who is carrying out a dogma
        self.clues = NO_CLUES
        self.picked: Card | None = None  # last, out of several
        self.left_from_bottom = False  # as all could see, the card last lifted from a stack

    def points(self) -> list[int]:
        return [player.points for player in self.players]

    def playing(self) -> list[Player]:
        """By seat, all but those who are out of the game."""
        return [player for player in self.players if not self.out >> player.seat & 1]

    def places(self) -> dict[Place, list[Card]]:
        """Every list of cards."""
        is_plain = self.rules.is_printed_base
        places = {PILES[back]: self.piles[back.index] for back in self.rules.backs}
        for player in self.players:
            for kind, place in HELD[player.seat].items():
                if kind in (HAND, INFLUENCE) or not is_plain:
                    places[place] = player.held(kind)
            for color in COLORS:
                places[STACKS[player.seat][color]] = player.stack(color)
        places[COMMON[ASIDE]] = self.aside
        if not self.rules.is_plain:
            places[COMMON[AVAILABLE]], places[COMMON[RELICS]] = self.available, self.relics
        places[COMMON[GONE]] = self.discarded
        return places

    def active_cards(self) -> list[Card]:
        return [card for player in self.players for card in player.active_cards()]

    def owner(self, card: Card) -> Player:
        """Whose Active card this is."""
        return next(player for player in self.players if player.active(card.color) is card.in_zone)

    def active_named(self, name: str) -> Card | None:
        """The card of that name, if it is Active in some Zone. It may be a house rule's."""
        for card in self.active_cards():
            if card.name == name:
                return card
        return None

    def set_available(self, cards: list[Card]) -> None:
        self.available, self.epoch_cards = in_order(cards), 0
        for card in cards:
            self.epoch_cards |= 1 << card.epoch

    def remove_available(self, card: Card) -> None:
        self.available = without(card, self.available)
        if not any(each.epoch == card.epoch for each in self.available):
            self.epoch_cards &= ~(1 << card.epoch)

    def available_epochs(self) -> list[int]:
        return [e for e in range(1, self.rules.last_epoch + 1) if self.epoch_cards >> e & 1]

    def enter(self, kind: str, seat: int, item: Any, rule: Rule) -> None:
        """Log an event, under which those that follow nest until `leave`."""
        if self.events is not None:
            self.cause = self.log(kind, seat, item, 0, "", "", EVERYONE, rule)

    def leave(self) -> None:
        if self.cause is not None:
            self.cause = self.cause.parent

    # Chance. Every card that is drawn, or picked unseen, passes through here.

    def pile_to_draw(self, seat: int, epoch: int, of_set: str) -> int:
        """The index of the pile that a draw takes its card from; 0 if it ends the game."""
        for stocked in range(max(epoch, 1), self.rules.last_epoch + 1):
            if self.piles[stocked]:
                return self._pile_of_set(seat, stocked, of_set)
        return 0

    def _pile_of_set(self, seat: int, epoch: int, of_set: str) -> int:
        if of_set:
            index = back_of(of_set, epoch).index
            if index < len(self.piles) and self.piles[index]:
                return index
        for hooks in self.rules.hooks_at.ordinary_draw:
            if index := hooks.ordinary_draw(self.players[seat], epoch):
                return index
        return epoch

    def take_from_pile(self, seat: int, epoch: int, rule: Rule | None, of_set: str) -> Card:
        piles, rules = self.piles, self.rules
        wanted = index = epoch if epoch > 0 else 1
        last = rules.last_epoch
        while index <= last:
            if pile := piles[index]:
                if index > wanted and self.events is not None:
                    name = PILES[rules.backs[wanted - 1]].name
                    self.log("empty pile", seat, None, index, name, "", EVERYONE, rule, None)
                if not rules.is_plain:
                    index = self._pile_of_set(seat, index, of_set)
                    pile = piles[index]
                piles[index] = pile[1:]
                return pile[0]
            index += 1
        self._run_out(seat, wanted)

    def pick_blind(self, owner: int, cards: list[Card]) -> Card:
        """One of some face-down cards with the same back. Those on the table are NOBODY's."""
        if len(cards) == 1:
            return cards[0]
        for card in self.blind_picks.get(self.action_count, []):
            if card in cards:
                return card
        held = self.available if owner == NOBODY else self.players[owner].influence
        return Dice(self.seed_from_here() + len(held), DEALING).pick(in_order(cards))

    def seed_from_here(self) -> int:
        """With this seed, a game that starts from this position makes the same blind picks."""
        return (self.seed + self.action_count * 1000) % (MAX_SEED + 1)

    # Domains and endings.

    def check_standing(self) -> None:
        """Give out the Domains whose conditions hold, unless that waits for the action's end."""
        rules = self.rules
        if rules.checks_at_once:
            for player in self.players[self.actor if rules.as_on_bga else self.to_move].everyone():
                if met := conditions_met(player):
                    player.claim_domains(met)
            for hooks in rules.hooks_at.after_change:
                hooks.after_change(self.players[0].game)

    def banners(self, player: Holdings) -> int:
        total = 0
        for hooks in self.rules.hooks_at.banners:
            total += hooks.banners(player)
        return total

    def dominations(self, seat: int) -> int:
        """Of the seat and its partner together."""
        player = self.players[seat]
        total = len(player.dominations) + self.banners(player)
        if self.rules.teams:
            partner = self.players[seat ^ 2]
            total += len(partner.dominations) + self.banners(partner)
        return total

    def check_dominations(self, seat: int) -> None:
        if self.rules.checks_at_once and self.dominations(seat) >= self.rules.dominations_to_win:
            self.win_by_dominations(seat)

    def win_by_dominations(self, seat: int) -> NoReturn:
        self.finish(self.rules.side(seat), "dominations", rulebook.WIN_BY_DOMINATIONS)

    def sole_best_wins(self, values: list[int]) -> None:
        """The seat with the highest value wins. On a tie, play goes on."""
        playing = self.playing()
        best = max([values[player.seat] for player in playing])
        leaders = [player for player in playing if values[player.seat] == best]
        if len(leaders) == 1:
            leaders[0].win()

    def _run_out(self, seat: int, epoch: int) -> NoReturn:
        if self.events is not None:
            self.log("out of cards", seat, None, epoch, rule=rulebook.WIN_BY_INFLUENCE)
        seats = [player.seat for player in self.playing()]
        standings = [
            [sum([self.players[each].points for each in self.rules.side(s)]), self.dominations(s)]
            for s in seats
        ]
        best = max(standings)
        winners = [s for place, s in enumerate(seats) if standings[place] == best]
        self.finish(winners, "influence", rulebook.WIN_BY_INFLUENCE)

    def finish(self, winners: list[int], reason: str, rule: Rule | None) -> NoReturn:
        self.settle(winners, reason)
        if self.events is not None:
            self.log("end", NOBODY, tuple(winners), source=reason, rule=rule)
        raise Stop
