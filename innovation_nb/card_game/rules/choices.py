"""A player as a dogma sees one: the keywords, and the choices that go with them."""

from functools import lru_cache
from typing import Final

from innovation_nb.card_game.rules import activation
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import order_matters
from innovation_nb.card_game.rules.moves import (
    DOMINATE_MOVES,
    PASS,
    move,
)
from innovation_nb.card_game.rules.naming import Namer
from innovation_nb.card_game.rules.picking import (
    first_in_order,
    highest,
    in_order,
    is_among,
    of_epoch,
    passing,
    without,
)
from innovation_nb.card_game.rules.places import BACKS, HELD, INFLUENCE
from innovation_nb.card_game.rules.proofs import Test, Trait, after_mixing
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.moves import Move

ALL: Final = 1000
_SEAT: Final = 100  # in the number of a move that picks by seat and back

_PURPOSES: Final = {
    "play": "a card to play",
    "score": "a card to score",
    "archive": "a card to archive",
    "recycle": "a card to recycle",
    "reveal": "a card to reveal",
    "give": "a card to give up",
    "take": "a card to take",
    "keep": "the card to keep",
    "foreshadow": "a card to foreshadow",
    "junk": "a card to junk",
    "dominate": "a card to dominate",
    "promote": "a forecast card to promote",
    "restore": "a card to put on top of its pile",
    "pick": "a card",
    "borrow": "a card whose dogmas to borrow",
    "resolve": "a card to resolve alone",
    "stack": "the next card of the stack, from the top down",
}
MUST: Final = {verb: f"Choose {purpose}." for verb, purpose in _PURPOSES.items()}
MAY: Final = {verb: f"Choose {purpose}, or pass." for verb, purpose in _PURPOSES.items()}


@lru_cache(4096)
def _back_moves(verb: str, name: str, seat: int, kind: int, backs: int) -> list[Move]:
    return [
        move(f"{verb} {back} of {name}", seat * _SEAT + back.index, HELD[seat][kind].part)
        for back in BACKS.values()
        if backs >> back.index & 1
    ]


def _next_pile(cards: list[Card]) -> list[Card]:
    """Those of the cards that go under the first pile. Order matters only within a pile."""
    first = cards[0].back
    pile: list[Card] = []
    for card in cards:
        if card.back is first:
            pile.append(card)
        elif card.back.index < first.index:
            first, pile = card.back, [card]
    return pile


class Player(Namer):
    """`only` picks out hidden cards by their faces. Since faces are secret, the question is then
    put even when it has one answer, and a player who must but cannot shows the cards as proof.
    """

    __slots__ = ()

    def others(self) -> list[Player]:
        """Everyone else, clockwise."""
        return self._seated(self.game.rules.clockwise[self.seat])

    def opponents(self) -> list[Player]:
        return self._seated(self.game.rules.opponents[self.seat])

    def everyone(self) -> list[Player]:
        """This player, and then the others clockwise."""
        return [self, *self.others()]

    def _seated(self, seats: tuple[int, ...]) -> list[Player]:
        players, out = self.game.players, self.game.out
        found: list[Player] = []
        for seat in seats:
            if not out >> seat & 1:
                found.append(players[seat])
        return found

    def win(self) -> None:
        self.game.finish(self.game.rules.side(self.seat), "dogma", None)

    def lose(self) -> None:
        """Leave the game, with all one's cards. A team loses together."""
        game = self.game
        zone = [card for stack in self.stacks for card in stack]
        held = [self.hand, self.influence, self.forecast, self.display, self.dominated_cards()]
        self.junk_all([card for cards in held for card in in_order(cards)] + zone)
        for domain in game.rules.domains:
            if domain.name in self.dominations:
                game.junked_domains |= domain.bit
        self.dominations = []
        game.out |= 1 << self.seat
        game.changes += 1
        if game.events is not None:
            game.log("out", self.seat, rule=rulebook.LOSING)
        if game.rules.teams or len(game.playing()) == 1:
            self.opponents()[0].win()
        game.check_standing()

    def resolve_solo(self, card: Card) -> None:
        activation.resolve_solo(self, card)

    def remembered(self, topic: str) -> list[Card]:
        """A list in which a card notes this player's deeds, for the rest of the action."""
        game = self.game
        if game.notes is None:
            game.notes = {}
        return game.notes.setdefault((topic, self.seat), [])

    # Choosing one card. With `shown`, the player reveals it.

    def choose(
        self, cards: list[Card], verb: str, only: Test | None = None, shown: bool = False
    ) -> Card | None:
        """One of the cards, or None if there are none."""
        game, options = self.game, cards if only is None else passing(only, cards)
        if not options:
            self.show_as_proof(cards)
            return None
        chosen = options[0]
        if len(cards) == 1:
            if only is None and not shown:
                return chosen
        elif game.answers:  # this and the last do as `ask` would, without the list of moves
            chosen = game.replayed(game.answers).item
        elif game.dice is None:
            chosen = game.ask(self.seat, self.offer(options, verb), MUST[verb], True, "card").item
        elif len(options) > 1:
            chosen = game.dice.pick(options)
        if shown or game.events is not None or game.muted is not None:
            self._chosen(chosen, cards, only, shown)
        return chosen

    def may_choose(
        self, cards: list[Card], verb: str, only: Test | None = None, shown: bool = False
    ) -> Card | None:
        """One of the cards, or None if the player passes."""
        if not cards:
            return None
        game, options = self.game, cards if only is None else passing(only, cards)
        if game.answers:
            chosen: Card | None = game.replayed(game.answers).item
        elif game.dice is None:
            moves = self.offer(options, verb)
            moves.append(PASS)
            chosen = game.ask(self.seat, moves, MAY[verb], True, "card").item
        else:
            place = game.dice.below(len(options) + 1) if options else 0
            chosen = options[place] if place < len(options) else None
        if chosen is not None and (shown or game.events is not None or game.muted is not None):
            self._chosen(chosen, cards, only, shown)
        return chosen

    def show_as_proof(self, cards: list[Card]) -> None:
        if not cards:
            return
        if is_among(cards[0], self.influence):
            self.show_influence()
        else:
            self.show_hand()

    def _chosen(self, card: Card, cards: list[Card], only: Test | None, shown: bool) -> None:
        """Note what the choice proves to those who do not see the card."""
        game = self.game
        if game.events is not None or game.muted is not None:
            game.picked = card
            if game.clues:
                game.clues = after_mixing(game.clues, cards)
            if isinstance(only, Trait):
                game.clues = {**game.clues, card: only}
        if shown:
            self.reveal(card)

    # Choosing cards and moving them: "play", "score", "archive", "recycle" or "foreshadow".

    def may(
        self, verb: str, cards: list[Card], up_to: int = 1, only: Test | None = None
    ) -> list[Card]:
        done: list[Card] = []
        while up_to > 0 and (card := self.may_choose(cards, verb, only)):
            self._do(verb, card)
            done.append(card)
            if up_to := up_to - 1:
                cards = without(card, cards)
        return done

    def must(
        self, verb: str, cards: list[Card], count: int = 1, only: Test | None = None
    ) -> list[Card]:
        """As far as it is possible, if there are fewer cards than `count`."""
        done: list[Card] = []
        while count > 0 and cards and (card := self._next(verb, cards, count, only)):
            self._do(verb, card)
            done.append(card)
            if count := count - 1:
                cards = without(card, cards)
        return done

    def must_give(
        self,
        cards: list[Card],
        receiver: Player,
        place: str,
        count: int = 1,
        only: Test | None = None,
    ) -> list[Card]:
        done: list[Card] = []
        while count > 0 and cards and (card := self._next("give", cards, count, only)):
            self.give(card, receiver, place)
            done.append(card)
            if count := count - 1:
                cards = without(card, cards)
        return done

    def _next(self, verb: str, cards: list[Card], due: int, only: Test | None) -> Card | None:
        """The next card to move. If all must go, ask only where the order can matter."""
        if only is not None or due < len(cards) or len(cards) < 2 or verb in ("play", "archive"):
            return self.choose(cards, verb, only)
        in_zone = is_among(cards[0], self.stacks[cards[0].color_index])
        if verb == "recycle":
            return self.choose(cards if in_zone else _next_pile(cards), verb)
        if in_zone and order_matters(self, cards):
            return self.choose(cards, verb)
        self._mix_unless_all_shown(cards)
        return first_in_order(cards)

    def _do(self, verb: str, card: Card) -> None:
        if verb == "recycle":
            self.recycle(card)
        elif verb == "score":
            self.score(card)
        elif verb == "play":
            self.play(card)
        elif verb == "archive":
            self.archive(card)
        elif verb == "foreshadow":
            self.foreshadow(card)
        else:
            raise ValueError(f"{verb!r} is not one of play, score, archive, recycle, foreshadow.")

    def choose_highest(self, cards: list[Card], count: int) -> list[Card]:
        """The `count` highest cards to give up; the player settles a tie for the last places."""
        chosen: list[Card] = []
        while cards and len(chosen) < count:
            tied = highest(cards)
            card = tied[0] if len(tied) <= count - len(chosen) else self.choose(tied, "give")
            assert card is not None
            chosen.append(card)
            cards = without(card, tied) + [each for each in cards if each.epoch < card.epoch]
        return chosen

    # Choosing among face-down cards: by their backs, and then by chance.

    def recycle_face_down(self, owners: list[Player], epoch: int = 0) -> None:
        """Recycle one Influence card, picked by owner and back. One's own are picked by name."""
        game = self.game
        moves: list[Move] = []
        mine: list[Card] = []
        for owner in owners:
            cards = of_epoch(epoch, owner.influence) if epoch else owner.influence
            if owner is self:
                mine = cards
                moves += self.offer(mine, "recycle")
            else:
                moves += owner._by_back("recycle", cards, INFLUENCE)
        if not moves:
            return
        answer = game.ask(self.seat, moves, "Choose an Influence card to recycle.", False, "card")
        if answer.item is not None:
            card = self.picked(answer, mine, None)
            self._chosen(card, mine, None, False)
            self.recycle(card)
        else:
            owner = game.players[answer.number // _SEAT]
            self.recycle(owner._with_back(answer, owner.influence), owner)

    def recycle_from_every_influence_pile(self, epoch: int) -> None:
        while any(of_epoch(epoch, player.influence) for player in self.game.players):
            self.recycle_face_down(self.game.players, epoch)

    def choose_face_down(self, owner: Player, cards: list[Card], verb: str) -> Card | None:
        """One of some of the owner's cards whose faces the player cannot see."""
        if not cards:
            return None
        moves = owner._by_back(verb, cards, owner.place_of(cards[0]))
        return owner._with_back(self.game.ask(self.seat, moves, MUST[verb], False, "card"), cards)

    def _by_back(self, verb: str, cards: list[Card], kind: int) -> list[Move]:
        backs = 0  # as a bit mask
        for card in cards:
            backs |= 1 << card.back.index
        name = self.game.rules.names[self.seat]
        return _back_moves(verb, name, self.seat, kind, backs).copy()

    def _with_back(self, answer: Move, cards: list[Card]) -> Card:
        index = answer.number % _SEAT
        return self.game.pick_blind(self.seat, [c for c in cards if c.back.index == index])

    def dominate_one_of(self, epochs: list[int]) -> bool:
        """Dominate an available epoch card of one of these epochs, if there is one."""
        moves = [DOMINATE_MOVES[e] for e in self.game.available_epochs() if e in epochs]
        if moves:
            prompt = "Choose an epoch card to dominate."
            self.dominate_epoch(self.game.ask(self.seat, moves, prompt, False, "epoch").number)
        return bool(moves)

    def dominate_any(self) -> None:
        """Dominate any available epoch card, without qualifying."""
        self.dominate_one_of(self.game.available_epochs())

    def dominate_if_qualified(self) -> bool:
        return self.dominate_one_of([e for e in self.game.available_epochs() if self.qualifies(e)])

    def offer(self, cards: list[Card], verb: str) -> list[Move]:
        return [card.moves[verb] for card in cards]

    def picked(self, answer: Move, cards: list[Card], only: Test | None) -> Card:
        """The card that an answer to `offer` means."""
        card: Card = answer.item
        return card

    def choose_player(
        self, players: list[Player], prompt: str, optional: bool = False
    ) -> Player | None:
        moves = [self.game.rules.player_moves[player.seat] for player in players]
        if optional or not moves:
            moves.append(PASS)
        answer = self.game.ask(self.seat, moves, prompt, False, "player")
        return None if answer is PASS else self.game.players[answer.number]
