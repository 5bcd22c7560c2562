"""A game's state: the deal, turns and the four actions."""

from collections.abc import Callable
from math import floor
from typing import Any, Final, NoReturn

from innovation_nb.card_game.rules.activation import resolve_dogmas, role_of, take_free_draw
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.cut_short import CutShort
from innovation_nb.card_game.rules.holdings import INFLUENCE_PER_EPOCH
from innovation_nb.card_game.rules.moves import DOMINATE_ANY, DRAW
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.services import SERVICES
from innovation_nb.card_game.rules.sets import NO_MOVES, NOT_MINE
from innovation_nb.card_game.rules.tabletop import NO_CLUES, Tabletop
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.events import NOBODY
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.state import SNAPSHOT_EVERY, Snapshot, State

_PROMPTS: Final = ["", "Choose the turn's last action.", "Choose the first of two actions."]
_NO_COUNTS: Final[list[int]] = []
_UNREACHED: Final = 1 << 20
# By `epoch_cards`, what the cheapest of them takes.
_LEAST_INFLUENCE: Final = [
    INFLUENCE_PER_EPOCH * moves[0].number if moves else _UNREACHED for moves in DOMINATE_ANY
]


class CardState(Tabletop):
    __slots__ = (
        "actions_left",
        "borrower",
        "changes",
        "counts",
        "has_tallies",
        "is_unusual",
        "memo",
        "notes",
        "openings",
        "short_turns",
        "solo_depth",
        "supremacy_worked",
        "used",
    )

    def __init__(self, rules: CardRuleset, seed: int, like: CardState | None = None) -> None:
        Tabletop.__init__(self, rules, seed, like)
        if like is None:
            for seat in range(len(rules.names)):
                self.players.append(Player(self, seat))
            self.openings: list[Card] = []  # picked, but not yet turned up
            self.actions_left = 1
            self.short_turns = 0  # how many of the coming turns have one action
            self.used: tuple[str, ...] = ()  # in this turn, of what is allowed once a turn
        else:
            for player in like.players:
                self.players.append(Player(self, player.seat, player))
            self.openings = like.openings
            self.actions_left = like.actions_left
            self.short_turns = like.short_turns
            self.used = like.used
        self.has_tallies = True  # False only if nobody has scored or archived this turn
        self.is_unusual = True  # False only after the opening of a printed base game
        # These last for one action.
        self.changes = 0  # counts all that can earn a free Draw
        self.supremacy_worked = False
        self.memo: dict[int, int] | None = None  # by seat, for a card that compares players' goes
        self.notes: dict[tuple[str, int], list[Card]] | None = None  # see Player.remembered
        self.counts = _NO_COUNTS  # of the featured icon, by seat, when the card was activated
        self.borrower = ""  # the name of the card that is carrying out another's dogmas
        self.solo_depth = 0

    def copy(self) -> CardState:
        return CardState(self.rules, self.seed, self)

    def is_real(self) -> bool:
        """Is it dealt by hand? Then some of its cards may be unknown."""
        return False

    def snapshot(self, move: Move) -> Snapshot | None:
        if move.kind != "activate" and self.rules.is_plain and self.action_count % SNAPSHOT_EVERY:
            return []  # it is unlikely to pause
        turn: Any = (
            self.to_move, self.turn, self.action_count, self.actions_left, self.short_turns,
            self.used, self.openings, self.epoch_cards, self.available, self.domains,
            self.junked_domains, self.discarded, self.relics, self.out,
        )  # fmt: skip
        snapshot = [turn, self.piles.copy()]
        for player in self.players:
            snapshot.append(player.snapshot())
        return snapshot

    def restore(self, snapshot: Snapshot) -> None:
        # Often nothing has happened before a pause. The printed base cards count every change.
        if self.asked is not None and not self.changes and self.rules.is_printed_base:
            self.action_count -= 1
            return
        turn: tuple[Any, ...] = snapshot[0]
        (
            self.to_move, self.turn, self.action_count, self.actions_left, self.short_turns,
            self.used, self.openings, self.epoch_cards, self.available, self.domains,
            self.junked_domains, self.discarded, self.relics, self.out,
        ) = turn  # fmt: skip
        piles: list[list[Card]] = snapshot[1]
        self.piles, self.has_tallies, self.is_unusual = piles.copy(), True, True
        for player in self.players:
            player.restore(snapshot[2 + player.seat])

    def dismantle(self) -> None:
        self.players.clear()

    def replays_quietly(self) -> bool:
        return True

    def position(self, seat: int | None) -> dict[str, Any]:
        return SERVICES.position(self, seat)

    def deal(self) -> None:
        dice, rules = Dice(self.seed, DEALING), self.rules
        self.piles = piles = [dice.shuffled(pile) for pile in rules.unshuffled]
        epoch_cards = [piles[epoch].pop() for epoch in range(1, rules.last_epoch)]
        if rules.is_plain:
            self.aside = epoch_cards
        else:
            self.set_available(epoch_cards)
        for player in self.players:
            player.hand = [piles[1].pop(), piles[1].pop()]
        for hooks in rules.hooks:
            hooks.deal(self)

    # The moves that begin an action.

    def actions(self) -> list[Move]:
        player = self.players[self.to_move]
        if self.is_unusual and (moves := self._only_actions(player)):
            return moves
        return self.usual_actions(player)

    def usual_actions(self, player: Player) -> list[Move]:
        moves = [DRAW]
        for card in player.hand:
            moves.append(card.play_move)
        for stack in player.stacks:
            if stack:
                moves.append(stack[0].activate_move)
        if self.is_unusual or player.points >= _LEAST_INFLUENCE[self.epoch_cards]:
            moves += self._rarer_actions(player)
        return moves

    def random_action(self, random: Callable[[], float]) -> Move:
        """Picks by place in the list of `actions`, as a rule without building it."""
        player, rarer = self.players[self.to_move], NO_MOVES
        held = len(player.hand)
        last = usual = held + player.color_count
        if self.is_unusual or player.points >= _LEAST_INFLUENCE[self.epoch_cards]:
            if self.is_unusual and (moves := self._only_actions(player)):
                count = len(moves)
                return moves[floor(random() * count) if count > 1 else 0]
            rarer = self._rarer_actions(player)
            last += len(rarer)
        place = floor(random() * (last + 1)) if last else 0
        if place <= held:
            return player.hand[place - 1].play_move if place else DRAW
        if place > usual:
            return rarer[place - usual - 1]
        place -= held + 1
        if player.color_count < 5:
            for stack in player.stacks:
                if stack and (place := place - 1) < 0:
                    return stack[0].activate_move
        return player.stacks[place][0].activate_move

    def _only_actions(self, player: Player) -> list[Move]:
        if self.turn == 0:
            return [card.opening_move for card in player.hand]
        for hooks in self.rules.hooks_at.only_actions:
            if moves := hooks.only_actions(player):
                return moves
        return NO_MOVES

    def _rarer_actions(self, player: Player) -> list[Move]:
        """Dominations, and what the sets add. For reading only."""
        epoch = player.points // INFLUENCE_PER_EPOCH
        if epoch > player.top_epoch and not player.is_advanced_enough(epoch):
            epoch = player.top_epoch
        epochs = self.epoch_cards & (2 << epoch) - 1
        if not self.is_unusual:
            return DOMINATE_ANY[epochs]
        if epochs:
            for each in player.dominations:  # a second card of an epoch costs more
                # Asking about any other epoch would have the solver turn up a face-down card.
                epoch = each.epoch if isinstance(each, Card) else 0
                if epochs >> epoch & 1 and not player.qualifies(epoch):
                    epochs -= 1 << epoch
        moves = DOMINATE_ANY[epochs]
        for hooks in self.rules.hooks_at.more_actions:
            if more := hooks.more_actions(player):
                moves = moves + more if moves else more
        return moves

    def question(self) -> Question:
        seat, name = self.to_move, self.rules.names[self.to_move]
        if self.turn == 0:
            prompt = "Choose your opening card, in secret."
            return Question(seat, name, prompt, rulebook.OPENING, self.actions(), "opening")
        for hooks in self.rules.hooks:
            if (own := hooks.question(self.players[seat])) is not None:
                return own
        prompt = _PROMPTS[self.actions_left]
        return Question(seat, name, prompt, rulebook.TURN, self.actions(), "action")

    # Taking an action.

    def run(self, moves: tuple[Move, ...]) -> None:
        self.changes = self.solo_depth = 0
        self.clues, self.picked = NO_CLUES, None
        State.run(self, moves)

    def perform(self, move: Move) -> None:
        player, kind = self.players[self.to_move], move.kind
        if self.is_unusual and self._perform_otherwise(player, move):
            return
        if kind == "activate":
            if resolve_dogmas(player, move.item, False, 0):
                take_free_draw(player)
            self.cause = None
        elif kind == "play":
            player.play(move.item, rulebook.PLAY)
        elif kind == "draw":
            player.draw(player.top_epoch, rulebook.DRAW)
        else:
            is_usual = player.top_epoch >= move.number
            rule = rulebook.DOMINATE if is_usual else rulebook.INFLUENCE_ONLY
            player.dominate_epoch(move.number, rule)
        if self.is_unusual:
            self._finish_action(player, 1)
        elif self.actions_left == 2:
            self.actions_left = 1
        else:
            self._begin_turn(self.rules.clockwise[self.to_move][0])

    def _perform_otherwise(self, player: Player, move: Move) -> bool:
        """Carry out an opening pick, or a move that a set adds or adds to."""
        rules = self.rules
        if self.turn == 0:
            self._open(player, move.item)
            return True
        if rules.is_printed_base:
            self.is_unusual = False
            return False
        self.actor, self.borrower = player.seat, ""
        for hooks in rules.hooks_at.perform:
            if (used := hooks.perform(player, move)) != NOT_MINE:
                self._finish_action(player, used)
                return True
        if move.kind != "play":
            return False
        card: Card = move.item
        stack = player.stacks[card.color_index]
        player.play(card, rulebook.PLAY)
        for hooks in rules.hooks:
            hooks.after_play_action(player, card.in_zone, stack[0] if stack else None)
        self._finish_action(player, 1)
        return True

    def _finish_action(self, player: Player, used: int) -> None:
        self.cause = None
        for hooks in self.rules.hooks_at.after_action:
            hooks.after_action(self)
        self.actions_left -= used
        if self.actions_left == 0 or (self.out and player.is_out):
            self.used = ()
            following = self.rules.clockwise[player.seat][0]
            self._begin_turn(player.others()[0].seat if self.out else following)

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

    def role(self, activator: Player, other: Player, card: Card) -> str:
        """The other player's role, if the card were activated now."""
        icon = card.featured_icon
        if not icon:
            return "sharer"
        extra = card.count(icon) if card in activator.display else 0
        return role_of(other, activator, other.count(icon) >= activator.count(icon) + extra)

    def discard_everything(self) -> NoReturn:
        """Empty every hand, Zone and Influence pile, and stop the activation."""
        gone = self.discarded.copy()
        for player in self.players:
            gone += player.hand + player.influence
            for index in range(5):
                gone += [card.off_zone for card in player.stacks[index]]
                player.set_stack(index, [], 0)
            player.hand, player.influence, player.points = [], [], 0
        self.discarded = in_order(gone)
        self.changes += 1
        if self.events is not None:
            self.log("discard", NOBODY)
        raise CutShort
