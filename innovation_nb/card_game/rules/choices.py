"""A player as a dogma sees one: the keywords, and the choices that go with them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from innovation_nb.card_game.rules.card import Card, highest, in_order, lowest, of_epoch
from innovation_nb.card_game.rules.domains import order_matters
from innovation_nb.card_game.rules.holdings import without
from innovation_nb.card_game.rules.icons import COLOR_INDEX, COLORS, SPLAY_INDEX
from innovation_nb.card_game.rules.moves import (
    COLOR_MOVES,
    EPOCH_MOVES,
    NO,
    PASS,
    SPLAY_MOVES,
    YES,
    move,
)
from innovation_nb.card_game.rules.verbs import Keywords
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.moves import Move
from innovation_nb.core.text import MAX_TEXT

ALL: Final = 1000
Test = Callable[[Card], bool]

_PURPOSES: Final = {
    "play": "a card to play",
    "score": "a card to score",
    "archive": "a card to archive",
    "recycle": "a card to recycle",
    "reveal": "a card to reveal",
    "give": "a card to give up",
    "take": "a card to take",
    "keep": "the card to keep",
    "resolve": "a card to resolve alone",
    "stack": "the next card of the stack, from the top down",
}
MUST: Final = {verb: f"Choose {purpose}." for verb, purpose in _PURPOSES.items()}
MAY: Final = {verb: f"Choose {purpose}, or pass." for verb, purpose in _PURPOSES.items()}


def _moves(cards: list[Card], verb: str, only: Test | None) -> list[Move]:
    if only is None:
        return [card.moves[verb] for card in cards]
    return [card.moves[verb] for card in cards if only(card)]


class Player(Keywords):
    """`only` picks out hand cards by their faces. Since faces are secret, the question is then
    put even when it has one answer, and a player who must but cannot shows the hand as proof.
    """

    __slots__ = ()

    def others(self) -> list[Player]:
        """Everyone else, clockwise."""
        return [self.game.players[seat] for seat in self.game.rules.clockwise[self.seat]]

    def opponents(self) -> list[Player]:
        return [self.game.players[seat] for seat in self.game.rules.opponents[self.seat]]

    def win(self) -> None:
        self.game.finish(self.game.rules.side(self.seat), "dogma", None)

    def resolve_solo(self, card: Card) -> None:
        game = self.game
        worked = game.supremacy_worked
        game.supremacy_worked = False
        if game.events is not None:
            game.cause = game.log("solo", self.seat, card.name, rule=rulebook.SOLO)
        for dogma in card.dogmas[game.rules.edition]:
            if not dogma.is_supremacy:
                game.carry_out(dogma, self, self)
        game.supremacy_worked = worked
        if game.cause is not None:
            game.cause = game.cause.parent

    # Choosing one card.

    def choose(self, cards: list[Card], verb: str, only: Test | None = None) -> Card | None:
        """One of the cards, or None if there are none."""
        if only is None and len(cards) < 2:
            return cards[0] if cards else None
        moves = _moves(cards, verb, only)
        if not moves:
            self.show_hand()
            return None
        secret = only is not None and len(cards) > 1
        chosen: Card = self.game.ask(self.seat, moves, MUST[verb], secret).item
        return chosen

    def may_choose(self, cards: list[Card], verb: str, only: Test | None = None) -> Card | None:
        """One of the cards, or None if the player passes."""
        if not cards:
            return None
        moves = _moves(cards, verb, only)
        moves.append(PASS)
        chosen: Card | None = self.game.ask(self.seat, moves, MAY[verb], True).item
        return chosen

    # Choosing cards and moving them: "play", "score", "archive" or "recycle". Each returns them.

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
        in_zone = cards[0] in self.stacks[cards[0].color_index]
        if verb == "recycle":
            return self.choose(cards if in_zone else lowest(cards), verb)
        if in_zone and order_matters(self, cards):
            return self.choose(cards, verb)
        return in_order(cards)[0]

    def _do(self, verb: str, card: Card) -> None:
        if verb == "recycle":
            self.recycle(card)
        elif verb == "score":
            self.score(card)
        elif verb == "play":
            self.play(card)
        elif verb == "archive":
            self.archive(card)
        else:
            raise ValueError(f"{verb!r} is not one of play, score, archive and recycle.")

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

    def recycle_face_down(self, owners: list[Player], epoch: int = 0) -> None:
        """Recycle one Influence card, picked by owner and epoch. One's own are picked by name."""
        game = self.game
        moves: list[Move] = []
        mine: list[Card] = []
        for owner in owners:
            cards = of_epoch(epoch, owner.influence) if epoch else owner.influence
            if owner is self:
                mine = cards
                moves += self.offer(mine, "recycle", None)
                continue
            name, seat = game.rules.names[owner.seat], owner.seat
            for each in sorted({card.epoch for card in cards}):
                text = f"recycle epoch {each} of {name}"
                moves.append(move(text, seat * 100 + each, f"influence:{seat}"))
        if not moves:
            return
        answer = game.ask(self.seat, moves, "Choose an Influence card to recycle.")
        if answer.item is not None:
            self.recycle(self.picked(answer, mine, None))
        else:
            owner = game.players[answer.number // 100]
            cards = of_epoch(answer.number % 100, owner.influence)
            self.recycle(game.pick_blind(owner.seat, cards), owner)

    def offer(self, cards: list[Card], verb: str, only: Test | None) -> list[Move]:
        return _moves(cards, verb, only)

    def picked(self, answer: Move, cards: list[Card], only: Test | None) -> Card:
        """The card that an answer to `offer` means."""
        card: Card = answer.item
        return card

    # Other choices.

    def agrees(self, prompt: str) -> bool:
        return self.game.ask(self.seat, [YES, NO], prompt) is YES

    def choose_option(self, prompt: str, options: list[str]) -> str:
        if not options or not all(0 < len(option) <= MAX_TEXT for option in options):
            raise ValueError(f"choose_option needs options, of 1 to {MAX_TEXT} characters each.")
        return self.game.ask(self.seat, [move(option) for option in options], prompt).text

    def may_splay(self, direction: str, colors: list[str] = COLORS) -> bool:
        """Offer to splay one of these colors, and return whether that happened."""
        splay, moves = SPLAY_INDEX[direction], []
        for color in colors:
            index = COLOR_INDEX[color]
            if len(self.stacks[index]) > 1 and self.splays[index] != splay:
                moves.append(SPLAY_MOVES[direction][color][self.seat])
        if not moves:
            return False
        moves.append(PASS)
        answer = self.game.ask(self.seat, moves, "Choose a stack to splay, or pass.")
        if answer is not PASS:
            self.splay(answer.item, direction)
        return answer is not PASS

    def may_choose_stack(self, verb: str, colors: list[str]) -> list[Card]:
        """The cards of one of these stacks, or none if the player passes."""
        moves = [move(f"{verb} {color}", 0, f"stack:{self.seat}.{color}") for color in colors]
        answer = self.game.ask(self.seat, [*moves, PASS], f"Choose a stack to {verb}, or pass.")
        return [] if answer is PASS else self.stack(colors[moves.index(answer)])

    def name_color(self, colors: list[str] = COLORS) -> str:
        color: str = self.game.ask(
            self.seat, [COLOR_MOVES[c] for c in colors], "Name a color."
        ).item
        if self.game.events is not None:
            self.game.log("name", self.seat, color)
        return color

    def name_epoch(self) -> int:
        epoch = self.game.ask(self.seat, EPOCH_MOVES, "Name an epoch.").number
        if self.game.events is not None:
            self.game.log("name", self.seat, f"epoch {epoch}", epoch)
        return epoch

    def choose_player(
        self, players: list[Player], prompt: str, optional: bool = False
    ) -> Player | None:
        names = self.game.rules.names
        moves = [move(f"choose {names[p.seat]}", p.seat, f"player:{p.seat}") for p in players]
        if optional or not moves:
            moves.append(PASS)
        answer = self.game.ask(self.seat, moves, prompt)
        return None if answer is PASS else self.game.players[answer.number]
