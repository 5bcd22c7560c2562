"""The table: turns, the four actions, dogmas and the end of the game."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from typing import Any, Final, NoReturn

from innovation_nb.card_game.positions.write import write_position
from innovation_nb.card_game.rules.card import Card, Dogma, in_order
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import ALL_DOMAINS
from innovation_nb.card_game.rules.icons import ICON_MASK
from innovation_nb.card_game.rules.moves import DOMINATE_ANY, DRAW
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.rulebook import ACTIVATE
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.events import EVERYONE, NOBODY
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule
from innovation_nb.core.state import Snapshot, State, Stop
from innovation_nb.core.validation import MAX_SEED

ALL_EPOCH_CARDS: Final = 0b1111111110  # bit e stands for epoch e
_MOST_REPLAYED: Final = 8  # actions, to rebuild an old position from the last snapshot
_DECKS: Final = [f"deck.{epoch}" for epoch in range(11)]
_PROMPTS: Final = ["", "Choose the turn's last action.", "Choose the first of two actions."]


class CardState(State):
    __slots__ = (
        "actions_left",
        "aside",
        "blind_picks",
        "changes",
        "cut_short",
        "discarded",
        "domains",
        "epoch_cards",
        "has_tallies",
        "memo",
        "openings",
        "piles",
        "players",
        "rules",
        "seed",
        "short_turns",
        "supremacy_worked",
    )

    def __init__(self, rules: CardRuleset, seed: int, like: CardState | None = None) -> None:
        self.rules = rules
        self.seed = seed
        if like is None:
            State.__init__(self, rules, 0, 0, 0)
            self.players = [Player(self, seat) for seat in range(len(rules.names))]
            self.piles: list[list[Card]] = [[] for _ in range(11)]  # by epoch, top card first
            self.aside: list[Card] = []  # the faces of the epoch cards, which nobody ever sees
            self.discarded: list[Card] = []
            self.openings: list[Card] = []  # picked, but not yet turned up
            self.blind_picks: dict[int, list[Card]] = {}  # by action, where they are foregone
            self.epoch_cards = ALL_EPOCH_CARDS  # still available, as are `domains`
            self.domains = ALL_DOMAINS
            self.actions_left = 1
            self.short_turns = 0  # how many of the coming turns have one action
        else:
            State.__init__(self, rules, like.to_move, like.turn, like.action_count)
            self.players = []
            for player in like.players:
                self.players.append(Player(self, player.seat, player))
            self.piles = like.piles.copy()
            self.aside = like.aside
            self.discarded = like.discarded
            self.openings = like.openings
            self.blind_picks = like.blind_picks
            self.epoch_cards = like.epoch_cards
            self.domains = like.domains
            self.actions_left = like.actions_left
            self.short_turns = like.short_turns
        self.has_tallies = True  # False only if nobody has scored or archived this turn
        # These last for one activation.
        self.changes = 0  # counts all that can earn a free Draw
        self.supremacy_worked = False
        self.cut_short = False
        self.memo: dict[int, int] | None = None  # by seat, for a card that compares players' goes

    def copy(self) -> CardState:
        return CardState(self.rules, self.seed, self)

    def is_real(self) -> bool:
        """Is it dealt by hand? Then some of its cards may be unknown."""
        return False

    def snapshot(self, move: Move) -> Snapshot | None:
        if move.kind != "activate" and self.action_count % _MOST_REPLAYED:
            return []  # no other action pauses
        snapshot: Snapshot = [
            self.to_move, self.turn, self.action_count, self.actions_left, self.short_turns,
            self.epoch_cards, self.domains, self.discarded, self.openings,
        ]  # fmt: skip
        snapshot += self.piles
        for player in self.players:
            snapshot += player.snapshot()
        return snapshot

    def restore(self, snapshot: Snapshot) -> None:
        # Often nothing has happened before a pause. Only a house rule can change things uncounted.
        if self.asked is not None and not self.changes and not self.rules.house_rules:
            self.action_count -= 1
            return
        (
            self.to_move, self.turn, self.action_count, self.actions_left, self.short_turns,
            self.epoch_cards, self.domains, self.discarded, self.openings,
        ) = snapshot[:9]  # fmt: skip
        self.piles, self.has_tallies = snapshot[9:20], True
        for player in self.players:
            start = 20 + 12 * player.seat
            player.restore(snapshot[start : start + 12])

    def replays_quietly(self) -> bool:
        return True

    def points(self) -> list[int]:
        return [player.points for player in self.players]

    def position(self, seat: int | None) -> dict[str, Any]:
        return write_position(self, seat)

    # Chance. Every card that comes off a pile, or is picked unseen, passes through here.

    def deal(self) -> None:
        dice = Dice(self.seed, DEALING)
        card: Card
        for card in self.rules.cards.values():
            self.piles[card.epoch].append(card)
        self.piles = [dice.shuffled(pile) for pile in self.piles]
        self.aside = [self.piles[epoch].pop() for epoch in range(1, 10)]
        for player in self.players:
            player.hand = [self.piles[1].pop(), self.piles[1].pop()]

    def take_from_pile(self, seat: int, epoch: int, rule: Rule | None) -> Card:
        piles = self.piles
        wanted = epoch = epoch if epoch > 0 else 1
        while epoch <= 10:
            if pile := piles[epoch]:
                if epoch > wanted and self.events is not None:
                    self.log("empty pile", seat, None, epoch, _DECKS[wanted], "", EVERYONE, rule)
                piles[epoch] = pile[1:]
                return pile[0]
            epoch += 1
        if self.events is not None:
            self.log("out of cards", seat, None, wanted, rule=rulebook.WIN_BY_INFLUENCE)
        self.finish(self._most_influential(), "influence", rulebook.WIN_BY_INFLUENCE)

    def pick_blind(self, owner: int, cards: list[Card]) -> Card:
        if len(cards) == 1:
            return cards[0]
        for card in self.blind_picks.get(self.action_count, []):
            if card in cards:
                return card
        seed = self.seed_from_here() + len(self.players[owner].influence)
        return Dice(seed, DEALING).pick(in_order(cards))

    def seed_from_here(self) -> int:
        """With this seed, a game that starts from this position makes the same blind picks."""
        return (self.seed + self.action_count * 1000) % (MAX_SEED + 1)

    # Turns and actions.

    def actions(self) -> list[Move]:
        player = self.players[self.to_move]
        if self.turn == 0:
            return [card.opening_move for card in player.hand]
        moves = [DRAW]
        for card in player.hand:
            moves.append(card.play_move)
        for stack in player.stacks:
            if stack:
                moves.append(stack[0].activate_move)
        if self.epoch_cards & (2 << player.points // 5) - 1:
            moves += self._dominate_moves(player)
        return moves

    def random_action(self, random: Callable[[], float]) -> Move:
        """Picks by place in the list of `actions`, without building it."""
        if self.turn == 0:
            return State.random_action(self, random)
        player = self.players[self.to_move]
        held = len(player.hand)
        last = held + player.color_count
        if self.epoch_cards & (2 << player.points // 5) - 1:
            last += len(self._dominate_moves(player))
        place = floor(random() * (last + 1)) if last else 0
        if place <= held:
            return player.hand[place - 1].play_move if place else DRAW
        for stack in player.stacks:
            if stack and (place := place - 1) == held:
                return stack[0].activate_move
        return self._dominate_moves(player)[place - held - 1]

    def _dominate_moves(self, player: Player) -> list[Move]:
        reached = 9 if self.rules.influence_only else player.top_epoch
        if player.points < 5 * reached:
            reached = player.points // 5
        return DOMINATE_ANY[self.epoch_cards & (2 << reached) - 1]

    def question(self) -> Question:
        seat, name = self.to_move, self.rules.names[self.to_move]
        if self.turn == 0:
            prompt = "Choose your opening card, in secret."
            return Question(seat, name, prompt, rulebook.OPENING, self.actions())
        return Question(seat, name, _PROMPTS[self.actions_left], rulebook.TURN, self.actions())

    def perform(self, move: Move) -> None:
        player = self.players[self.to_move]
        kind = move.kind
        if kind == "activate":
            self._activate(player, move.item)
            self.cause = None
        elif kind == "draw":
            player.draw(player.top_epoch, rulebook.DRAW)
        elif kind == "dominate":
            self._dominate(player, move.number)
        elif self.turn == 0:
            self._open(player, move.item)
            return
        else:
            player.play(move.item, rulebook.PLAY)
        self.actions_left -= 1
        if self.actions_left == 0:
            self._begin_turn((self.to_move + 1) % len(self.players))

    def _begin_turn(self, seat: int) -> None:
        self.to_move = seat
        self.turn += 1
        self.actions_left = 2
        if self.short_turns:
            self.short_turns -= 1
            self.actions_left = 1
        if self.has_tallies:
            self.has_tallies = False
            for player in self.players:
                player.scored = player.archived = 0

    def _open(self, player: Player, card: Card) -> None:
        self.action_count = 0  # set-up is no action
        self.openings = picks = [*self.openings, card]
        if self.events is not None:
            seat = player.seat
            self.log("open", seat, card.name, 1, witnesses=1 << seat, rule=rulebook.OPENING)
        if len(picks) < len(self.players):
            self.to_move += 1
            return
        for player in self.players:
            player.play(picks[player.seat], rulebook.OPENING)
        self.openings = []
        names = [pick.name.casefold() for pick in picks]
        first = names.index(min(names))
        self.short_turns = self.rules.short_turns
        self._begin_turn(first)
        if self.events is not None:
            self.log("begin", first, picks[first].name, self.actions_left, rule=rulebook.OPENING)

    def _dominate(self, player: Player, epoch: int) -> None:
        self.epoch_cards &= ~(1 << epoch)
        player.dominations = [*player.dominations, epoch]
        if self.events is not None:
            rule = rulebook.DOMINATE if player.epoch() >= epoch else rulebook.INFLUENCE_ONLY
            self.log("dominate", player.seat, None, epoch, rule=rule)
        self.check_dominations(player.seat)

    # Dogmas.

    def role(self, activator: Player, other: Player, card: Card) -> str:
        """ "sharer", "target", or "bystander" for a partner with fewer of the featured icon."""
        shift = card.featured_shift
        if other.icons >> shift & ICON_MASK >= activator.icons >> shift & ICON_MASK:
            return "sharer"
        return "target" if other.seat in self.rules.opponents[activator.seat] else "bystander"

    def _activate(self, activator: Player, card: Card) -> None:
        self.supremacy_worked = self.cut_short = False
        self.memo, self.changes = None, 0
        shift, players, seat = card.featured_shift, self.players, activator.seat
        if self.events is not None:
            count = activator.icons >> shift & ICON_MASK
            self.cause = self.log("activate", seat, card.name, count, "", "", EVERYONE, ACTIVATE)
        sharers: list[Player] = []
        targets: list[Player] = []
        for other_seat in self.rules.clockwise[seat]:
            other = players[other_seat]
            role = self.role(activator, other, card)
            if role == "sharer":
                sharers.append(other)
            elif role == "target":
                targets.append(other)
            if self.events is not None:
                count = other.icons >> shift & ICON_MASK
                rule = _ROLE_RULES[role]
                self.log(role, other_seat, card.featured_icon, count, "", "", EVERYONE, rule)
        shared, may_decline = False, self.rules.optional_sharing
        for dogma in card.dogmas[self.rules.edition]:
            if dogma.is_supremacy:
                for target in targets:
                    if self.carry_out(dogma, target, activator):
                        self.supremacy_worked = True
                    if self.cut_short:
                        return
                continue
            if may_decline:
                sharers, may_decline = list(filter(self._joins, sharers)), False
            for sharer in sharers:
                if self.carry_out(dogma, sharer, activator):
                    shared = shared or sharer.seat in self.rules.opponents[seat]
            self.carry_out(dogma, activator, activator)
        if shared:
            if self.events is not None:
                self.cause = self.log("free draw", activator.seat, rule=rulebook.FREE_DRAW)
            activator.draw(activator.top_epoch)

    def _joins(self, sharer: Player) -> bool:
        joins = sharer.agrees("Do you want to share the cooperative dogmas?")
        if not joins and self.events is not None:
            self.log("decline", sharer.seat, rule=rulebook.OPTIONAL_SHARING)
        return joins

    def carry_out(self, dogma: Dogma, player: Player, activator: Player) -> bool:
        """One player's go at one dogma. Returns whether it changed anything."""
        before = self.changes
        if self.events is not None:
            kind = "obey" if dogma.is_supremacy else "dogma" if player is activator else "share"
            self.cause = self.log(kind, player.seat, dogma.name, 0, "", "", EVERYONE, dogma)
        effect = dogma.effect
        if dogma.is_supremacy:
            effect(player, activator)
        else:
            effect(player)
        if self.cause is not None:
            if self.changes == before:
                self.log("nothing", player.seat)
            self.cause = self.cause.parent
        return self.changes != before

    def active_cards(self) -> list[Card]:
        return [card for player in self.players for card in player.active_cards()]

    def owner(self, card: Card) -> Player:
        """Whose Active card this is."""
        return next(player for player in self.players if player.active(card.color) is card)

    def discard_everything(self) -> None:
        """Empty every hand, Zone and Influence pile, and stop the activation."""
        gone = self.discarded.copy()
        for player in self.players:
            gone += player.hand + player.influence
            player.hand, player.influence, player.points = [], [], 0
            for index in range(5):
                gone += player.stacks[index]
                player.set_stack(index, [], 0)
        self.discarded = in_order(gone)
        self.changes += 1
        self.cut_short = True
        if self.events is not None:
            self.log("discard", NOBODY)

    # Domains and endings.

    def claim_domains(self) -> None:
        """Check every player, starting with the one whose turn it is."""
        mover = self.players[self.to_move]
        mover.claim_domains()
        for other in mover.others():
            other.claim_domains()

    def dominations(self, seat: int) -> int:
        """Of the seat and its partner together."""
        return sum(len(self.players[each].dominations) for each in self.rules.side(seat))

    def check_dominations(self, seat: int) -> None:
        if self.dominations(seat) >= self.rules.dominations_to_win:
            self.finish(self.rules.side(seat), "dominations", rulebook.WIN_BY_DOMINATIONS)

    def sole_best_wins(self, values: list[int]) -> None:
        """The seat with the highest value wins. On a tie, play goes on."""
        best = max(values)
        if values.count(best) == 1:
            self.players[values.index(best)].win()

    def _most_influential(self) -> list[int]:
        seats = range(len(self.players))
        standings = [
            [sum(self.players[each].points for each in self.rules.side(s)), self.dominations(s)]
            for s in seats
        ]
        best = max(standings)
        return [seat for seat in seats if standings[seat] == best]

    def finish(self, winners: list[int], reason: str, rule: Rule | None) -> NoReturn:
        self.settle(winners, reason)
        if self.events is not None:
            self.log("end", NOBODY, tuple(winners), source=reason, rule=rule)
        raise Stop


_ROLE_RULES: Final = {
    "sharer": rulebook.SHARING,
    "target": rulebook.SUPREMACY,
    "bystander": rulebook.TEAMS,
}
