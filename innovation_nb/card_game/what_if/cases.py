"""The cases of exact odds. A card in doubt is a blank, with no face until it is read."""

from collections import Counter
from collections.abc import Collection, Hashable, Sequence
from functools import cache
from typing import Any, NoReturn, cast

from innovation_nb.card_game.hidden.knowledge import CardKnowledge
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import FORECAST, HAND, INFLUENCE, ZONE, Back
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.what_if.faceless import faceless
from innovation_nb.card_game.what_if.swapping import replaced
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.inquiry import Attempt, Case, NotExact
from innovation_nb.core.state import State

_SUSPECTS = (HAND, INFLUENCE, FORECAST, ZONE)


class _Doubts:
    """One world, and which of its cards could be others."""

    def __init__(self, known: CardKnowledge) -> None:
        (world, self.past), doubts = known.world_with_doubts(Dice(0))
        self.world = cast(CardState, world)
        if self.world.ruleset.house_rules:
            raise NotExact("a house rule may read any card")
        if self.world.turn == 0 or self.world.blind_picks:
            raise NotExact("cards have been picked in secret")
        for count, move in enumerate(self.past):
            asked = Attempt(world, self.past[:count], []).state.asked
            if (asked.seat if asked else world.to_move) != known.seat and move.public != move.text:
                raise NotExact("another player has chosen in secret during the action")
        # Cards are equally likely in a place if the seat knows just the same of each of them.
        kinds = set(doubts.values())
        alike = {kind for kind in kinds if all(kind <= k or not kind & k for k in kinds)}
        backs = {kind: {(card.back, card.is_relic) for card in kind} for kind in kinds}
        self.cards: dict[Card, Card] = {}  # by blank, the card that it is in this world
        self.pools: dict[Card, list[Card]] = {}  # by blank, all that it is equally likely to be
        for number, (card, kind) in enumerate(doubts.items()):
            blank = _blank(card.back if backs[kind] == {(card.back, False)} else None, number)
            self.cards[blank] = card.off_zone
            if kind in alike:
                self.pools[blank] = sorted(kind, key=lambda each: each.sort_key)
        self.blanked = replaced(self.world, {card: blank for blank, card in self.cards.items()})
        self.blanked.blind_picks = _NoBlindPicks()
        self.uncounted = _tops_of_uncounted_stacks(known, self.world)
        self.places = self.blanked.places()
        self.spots = {
            card: (place, index if place.is_ordered else 0)
            for place, cards in self.places.items()
            for index, card in enumerate(cards)
        }


def _tops_of_uncounted_stacks(known: CardKnowledge, world: CardState) -> set[str]:
    """In a typed position, a seat has not seen how many cards lie in another's unsplayed stack."""
    if "unlisted" not in known.candidates() or world.rules.open_zones:
        return set()
    return {
        stack[0].name
        for player in world.players
        for stack, splay in zip(player.stacks, player.splays, strict=True)
        if stack and not splay and player.seat != known.seat
    }


class _NoBlindPicks(dict[int, list[Card]]):
    """A pick of a face-down card asks this first, and then goes by the seed."""

    def get(self, *_: Any) -> NoReturn:
        raise NotExact("a card is picked face down")


def first_case(known: CardKnowledge) -> Case:
    return _CardCase(_Doubts(known), {})


class _CardCase(Case):
    def __init__(self, doubts: _Doubts, faces: dict[Card, Card]) -> None:
        super().__init__(doubts.world, doubts.past)
        self._doubts = doubts
        self._faces = faces  # by blank

    def start(self) -> State:
        return replaced(self._doubts.blanked, self._faces)

    def completed(self) -> tuple[State, Collection[str]]:
        cards = self._filled()
        names = {card.name for blank, card in cards.items() if blank not in self._faces}
        return replaced(self._doubts.blanked, cards), names | self._doubts.uncounted

    def _filled(self) -> dict[Card, Card]:
        """The world's cards, with those that were turned up swapped into their places."""
        cards = self._doubts.cards.copy()
        holders = {card: blank for blank, card in cards.items()}
        for blank, face in self._faces.items():
            if (other := holders.get(face)) is not None:
                cards[other], holders[cards[blank]] = cards[blank], other
            else:
                del holders[cards[blank]]
            cards[blank], holders[face] = face, blank
        return cards

    def turn_up(self, looked_at: State | str) -> Sequence[Case]:
        if looked_at in self._doubts.uncounted:
            raise NotExact("the quantity reads a stack that the seat cannot count")
        if isinstance(looked_at, str):
            blank = next(each for each, card in self._filled().items() if card.name == looked_at)
        else:
            blank = self._suspect(cast(CardState, looked_at))
        if blank not in self._doubts.pools:
            raise NotExact("a card matters of which the seat knows something, but not all")
        left = [card for card in self._doubts.pools[blank] if card not in self._faces.values()]
        return [_CardCase(self._doubts, {**self._faces, blank: card}) for card in left]

    def _suspect(self, state: CardState) -> Card:
        """Compiled code does not say which blank it read. A wrong guess only makes more cases."""
        doubts, now = self._doubts, state.places()
        suspects = [
            card
            for place, cards in doubts.places.items()
            if cards != now[place]
            for card in cards
            if card not in now[place]
        ]
        acting = state.cause.seat if state.cause else state.to_move
        held = [place for place in now if place.kind in _SUSPECTS]
        held.sort(key=lambda place: (_SUSPECTS.index(place.kind), place.seat != acting))
        for card in [*suspects, *(card for place in held for card in now[place])]:
            if card in doubts.cards and card not in self._faces:
                return card
        raise NotExact("it depends on cards that lie face down")

    def standing(self, state: State, log: list[Event]) -> Hashable:
        """No printed card goes by the order in which cards were scored, or lie in a hand."""
        scored = {event.item for event in log if event.kind == "score"}
        deeds = [(e.kind, e.seat, e.item, e.amount, e.source, e.target, e.rule) for e in log]
        spots = self._doubts.spots
        return (
            tuple(deed for deed in deeds if deed[2] not in scored),
            frozenset(Counter(deed for deed in deeds if deed[2] in scored).items()),
            frozenset(
                (card, spots[blank][0] if card.name in scored else spots[blank])
                for blank, card in self._faces.items()
            ),
        )


@cache
def _blank(back: Back | None, number: int) -> Card:
    return faceless(back, number, {"is_relic", "proof", "proof_from_top"} if back else set())
