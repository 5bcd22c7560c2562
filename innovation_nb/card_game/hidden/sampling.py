"""Random full states that agree with what a seat has seen."""

from typing import Final

from innovation_nb.card_game.hidden.candidates import OUT_OF_PLAY, Tracker
from innovation_nb.card_game.hidden.matching import (
    is_single,
    matched,
    tangles,
)
from innovation_nb.card_game.hidden.observing import (
    RECORDER,
)
from innovation_nb.card_game.hidden.stand_ins import is_unknown, stand_in
from innovation_nb.card_game.hidden.uncounted import Gaps, spread, with_all_covered
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import (
    ASIDE,
    AVAILABLE,
    BACKS,
    COMMON,
    DOMINATIONS,
    FORECAST,
    HAND,
    HELD,
    INFLUENCE,
    PILES,
    STACKS,
    Place,
)
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice

Places = dict[Place, list[Card]]

_SEEDS: Final = 2**48


def _copied(state: CardState) -> CardState:
    """With no seed, and never dealt by hand."""
    copy = CardState(state.rules, 0, state)
    copy.result = state.result
    return copy


def blank(state: CardState, seat: int) -> CardState:
    """The public part of a state. It keeps only the face-up cards, and the seat's pick."""
    public = _copied(state)
    public.piles, public.aside, public.discarded, public.blind_picks = [], [], [], {}
    public.available = []
    public.openings = [
        card if seat in (picker, RECORDER) else stand_in(BACKS["1"])
        for picker, card in enumerate(state.openings)
    ]
    for player in public.players:
        player.hand, player.influence, player.forecast = [], [], []
        player.dominations = [
            stand_in(each.back) if isinstance(each, Card) and not each.is_relic else each
            for each in player.dominations
        ]
        player.stacks = [stack[:1] for stack in player.stacks]
    return public


class Shuffler:
    """Gives every place its cards, at random among all that a tracker allows."""

    def __init__(
        self, tracker: Tracker, gaps: Gaps, covers_all: bool = True, fills_gaps: bool = True
    ) -> None:
        self.gaps = gaps
        self.fills_gaps = fills_gaps and bool(gaps)
        self.wider: Shuffler | None = None  # one that also deals the less likely cases
        if gaps and covers_all and (likelier := with_all_covered(tracker, gaps)):
            self.wider, tracker = Shuffler(tracker, gaps, False), likelier
        self.faces = faces = tracker.faces
        masks = tracker.masks()
        self.cards = [faces.card(mask) for mask in masks]  # those in doubt are dealt anew
        self.known: Places = {}
        self.spans: list[tuple[Place, int, int]] = []
        end = 0
        for place, each in tracker.places.items():
            start, end = end, end + len(each)
            if all(is_single(mask) for mask in each):
                self.known[place] = self.cards[start:end]
            else:
                self.spans.append((place, start, end))
        # Where masks nest, each round adds cards to a pool and draws for the places of one mask.
        self.rounds: list[tuple[list[Card], list[int]]] = []
        self.knots: list[tuple[list[int], list[int]]] = []
        for indexes in tangles(masks):
            alike: dict[int, list[int]] = {}
            for index in indexes:
                alike.setdefault(masks[index], []).append(index)
            chain = list(alike)
            growth = list(zip([0, *chain], chain, strict=False))
            if any(inner & ~outer for inner, outer in growth):
                self.knots.append((indexes, [masks[index] for index in indexes]))
            else:
                self.rounds += [(faces.cards(big & ~small), alike[big]) for small, big in growth]

    def places(self, dice: Dice) -> Places:
        cards, random = self.cards.copy(), dice.random
        pool: list[Card] = []
        for added, indexes in self.rounds:
            pool += added
            for index in indexes:
                cards[index] = pool.pop(int(random() * len(pool)))
        for indexes, masks in self.knots:
            for index, bit in zip(indexes, _stirred(masks, dice), strict=True):
                cards[index] = self.faces.card(bit)
        places = self.known.copy()
        for place, start, end in self.spans:
            places[place] = cards[start:end]
        if self.fills_gaps:
            spread(places, self.gaps, self.wider is not None, dice)
        return places


def _stirred(masks: list[int], dice: Dice) -> list[int]:
    """A random matching. Swaps even out the bias of filling the places one by one."""
    chosen, count, random = matched(masks, dice), len(masks), dice.random
    for one in range(count):
        other = int(random() * count)
        if chosen[one] & masks[other] and chosen[other] & masks[one]:
            chosen[one], chosen[other] = chosen[other], chosen[one]
    return chosen


class Backdrop:
    """The public part of a state, into which cards are put."""

    def __init__(self, public: CardState, tracker: Tracker, gaps: Gaps) -> None:
        self.public = public = _copied(public)
        self.piles = [(back.index, PILES[back]) for back in public.rules.backs]
        self.no_piles: list[list[Card]] = [[] for _ in public.rules.unshuffled]
        self.has_more_places = HELD[0][FORECAST] in tracker.places
        self.open_stacks: list[tuple[int, int, Place]] = []
        for player in public.players:
            player.stacks = player.stacks.copy()
            for index, color in enumerate(COLORS):
                place = STACKS[player.seat][color]
                masks = tracker.places[place]
                if place not in gaps and all(is_single(mask) for mask in masks):
                    player.stacks[index] = [tracker.faces.card(mask).in_zone for mask in masks]
                else:
                    self.open_stacks.append((player.seat, index, place))

    def state(self, places: Places, dice: Dice) -> CardState:
        public = self.public
        state = CardState(public.rules, dice.below(_SEEDS), public)
        state.result = public.result
        piles = state.piles = self.no_piles.copy()
        for index, place in self.piles:
            piles[index] = places[place]
        state.aside, state.discarded = places[COMMON[ASIDE]], in_order(places[OUT_OF_PLAY])
        players = state.players
        for player in players:
            player.hand = places[HELD[player.seat][HAND]]
            player.influence = places[HELD[player.seat][INFLUENCE]]
        for seat, index, place in self.open_stacks:
            stack = [card.in_zone for card in places[place]]
            players[seat].set_stack(index, stack, players[seat].splays[index])
        if self.has_more_places:
            _fill_further_places(state, places)
        if state.turn == 0:
            state.openings = [
                dice.pick(players[seat].hand) if is_unknown(card) else card
                for seat, card in enumerate(public.openings)
            ]
        return state


def _fill_further_places(state: CardState, places: Places) -> None:
    """Those that the first and third editions' base games do without."""
    if not state.rules.is_plain:
        state.set_available(places[COMMON[AVAILABLE]])
    for player in state.players:
        player.forecast = places[HELD[player.seat][FORECAST]]
        face_down = [c for c in places[HELD[player.seat][DOMINATIONS]] if not c.is_relic]
        if face_down:
            player.dominations = held = player.dominations.copy()
            for index, each in enumerate(held):
                if isinstance(each, Card) and is_unknown(each):
                    backs = [card.back for card in face_down]
                    held[index] = face_down.pop(backs.index(each.back))
