"""What a seat learns from the start of a game and from each event. Nothing hidden gets by."""

from typing import Any, Final

from innovation_nb.card_game.hidden.candidates import (
    ANYWHERE,
    COVERED,
    OUT_OF_PLAY,
    UNLISTED,
    Faces,
    Tracker,
)
from innovation_nb.card_game.hidden.matching import is_single, union
from innovation_nb.card_game.hidden.uncounted import (
    Gaps,
    after_counting,
    after_landing,
    after_leaving,
    pooled,
)
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import (
    AVAILABLE,
    DECK,
    DISPLAY,
    DOMINATIONS,
    FORECAST,
    HAND,
    HELD,
    INFLUENCE,
    RELICS,
    STACKS,
    ZONE,
    Place,
    place_named,
)
from innovation_nb.card_game.rules.proofs import Proof
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.events import Event

Sight = tuple[str, int, Any, int, str, str]  # kind, seat, item, amount, source, target

RECORDER: Final = -1  # in place of a seat: whoever enters a real game, and knows all that it names

PRIVATE: Final = (HAND, INFLUENCE, FORECAST)  # the places whose cards only their owner sees

_faces: Final[dict[object, Faces]] = {}  # of the printed decks


def faces_of(state: CardState) -> Faces:
    cards = state.rules.cards
    if state.rules.house_rules:
        return Faces(list(cards.values()))
    key = state.rules.box.sets, state.rules.expansions, state.rules.relics
    if key not in _faces:
        _faces[key] = Faces(list(cards.values()))
    return _faces[key]


def moves_a_card(event: Event) -> bool:
    """A card can also go from one end of a stack to the other."""
    return event.proof is not None and (
        event.source != event.target or event.kind in ("play", "archive")
    )


def sight(event: Event, seat: int) -> Sight:
    item = event.item if seat == RECORDER or event.witnesses >> seat & 1 else None
    return event.kind, event.seat, item, event.amount, event.source, event.target


def stacks_shown(state: CardState, faces: Faces, places: list[Place]) -> list[list[int]]:
    shown: list[list[int]] = []
    for place in places:
        player, color = state.players[place.seat], place.color
        if state.rules.open_zones:
            shown.append([faces.bit[card.name] for card in player.stack(color)])
        else:
            shown.append(faces.showing(player.stack(color), player.splay_of(color)))
    return shown


def watcher_at(state: CardState, seat: int) -> Watcher:
    """What a seat knows of a position with no past."""
    faces = faces_of(state)
    places: dict[Place, list[int]] = {}
    lists_junk = state.rules.box.out_of_play == "junk"
    for place, cards in state.places().items():
        if place is OUT_OF_PLAY and not lists_junk:
            continue
        is_own = place.seat == seat and place.kind != DOMINATIONS
        if seat == RECORDER or is_own or place.kind in (DISPLAY, RELICS):
            places[place] = [faces.mask([card]) or _unseen(faces, card, place) for card in cards]
        elif place.kind == ZONE:
            places[place] = stacks_shown(state, faces, [place])[0]
        else:
            places[place] = [_unseen(faces, card, place) for card in in_order(cards)]
    tracker = Tracker(faces, places)
    watcher = Watcher(seat, tracker)
    watcher.gaps = _gaps_at(state, seat, len(faces.deck) - len(tracker.masks()))
    tracker.complete(UNLISTED if lists_junk or watcher.gaps else OUT_OF_PLAY)
    if not watcher.gaps:  # or else it would go by their true sizes
        tracker.narrow()
    watcher.find_open_stacks()
    return watcher


def _gaps_at(state: CardState, seat: int, missing: int) -> Gaps:
    if seat == RECORDER or state.rules.open_zones:
        return {}
    gaps: Gaps = {}
    for player in state.players:
        for color in player.colors():
            if player.seat != seat and player.splay_of(color) == "none":
                gaps[STACKS[player.seat][color]] = 1, 0
                missing += len(player.stack(color)) - 1
    return gaps if missing else {}


def _unseen(faces: Faces, card: Card, place: Place) -> int:
    """What a card could be to those who cannot look at it."""
    if card.is_relic and place.kind == DOMINATIONS:
        return faces.bit[card.name]
    return faces.back[card.back] & _may_lie_unseen(faces, place)


def _may_lie_unseen(faces: Faces, place: Place) -> int:
    """A relic never goes into a pile, and among Dominations it lies face up."""
    return ~faces.relics if place.kind in (DECK, AVAILABLE, DOMINATIONS) else faces.every


def _index(proof: Proof) -> int:
    return 0 if proof.from_top else -1 if proof.from_bottom else ANYWHERE


class CardStep:
    """One card's move: what it could be, and what could have been at its target before."""

    __slots__ = (
        "index", "mask", "on_top", "residents", "source", "stays", "target", "with_previous",
    )  # fmt: skip

    def __init__(
        self, source: Place, target: Place, mask: int, residents: int, on_top: bool
    ) -> None:
        self.source = source
        self.target = target
        self.mask = mask
        self.residents = residents
        self.on_top = on_top
        self.index = 0  # at its source, as for `Tracker.take`
        self.stays = False  # the card is only shown; with no mask, its stack is rearranged
        self.with_previous = False  # in one exchange


class Watcher:
    """One seat's memory: where the cards could be, and how the latest action moved them."""

    __slots__ = ("gaps", "open_stacks", "seat", "steps", "tracker")

    def __init__(self, seat: int, tracker: Tracker) -> None:
        self.seat = seat
        self.tracker = tracker
        self.gaps: Gaps = {}
        self.steps: list[CardStep] = []
        self.open_stacks: list[Place] = []  # those whose order is, or once was, in doubt

    def copy(self, same_action: bool) -> Watcher:
        other = Watcher(self.seat, self.tracker.copy())
        other.open_stacks, other.gaps = self.open_stacks, self.gaps
        if same_action:
            other.steps = self.steps.copy()
        return other

    def find_open_stacks(self) -> None:
        self.open_stacks = [
            place
            for place, masks in self.tracker.places.items()
            if place.kind == ZONE and not all(is_single(mask) for mask in masks)
        ]

    def watch(self, events: list[Event], state: CardState) -> None:
        """Take in one move's events, then look at the Zones that they leave."""
        tracker, faces = self.tracker, self.tracker.faces
        in_the_air: list[CardStep] = []  # an exchange fixes both groups before either lands
        for event in events:
            kind, _, item, _, _, _ = sight(event, self.seat)
            if in_the_air and kind != "exchange":
                self._land(in_the_air)
            if moves_a_card(event):
                in_the_air.append(self._lift(event, item))
                if kind != "exchange":
                    self._land(in_the_air)
            elif kind == "show hand":
                for name in item:
                    self._show(place_named(event.source), faces.bit[name], ANYWHERE)
            elif item and (kind == "look" or event.proof is not None):
                index = 0 if kind == "look" else _index(event.proof)
                self._show(place_named(event.source), faces.bit[item], index)
            elif kind == "rearrange":
                self._rearrange(place_named(event.source), item)
            elif kind == "splay" and self.gaps:
                self.gaps = after_counting(self.gaps, STACKS[event.seat][item])
            elif kind == "discard":
                self.tracker = tracker = pooled(tracker, self.gaps)
                self.gaps = {}
                tracker.discard()
        self._land(in_the_air)
        if state.is_real():
            self._see_named(state)
        if self.open_stacks:
            for place, shown in zip(
                self.open_stacks, stacks_shown(state, faces, self.open_stacks), strict=True
            ):
                tracker.look(place, shown)
            if state.asked is None:
                self.find_open_stacks()

    def _show(self, place: Place, bit: int, index: int) -> None:
        self.tracker.see(place, bit, index)
        self._note_in_place(place, bit)

    def _rearrange(self, stack: Place, names: tuple[str, ...] | None) -> None:
        if names:
            self.tracker.places[stack] = [self.tracker.faces.bit[name] for name in names]
        else:
            self.tracker.shuffle(stack)
            self._doubt(stack)
        self.gaps = after_counting(self.gaps, stack)
        self._note_in_place(stack, 0)

    def _note_in_place(self, place: Place, mask: int) -> None:
        step = CardStep(place, place, mask, 0, False)
        step.stays = True
        self.steps.append(step)

    def _see_named(self, state: CardState) -> None:
        """In a real game, a card can be named without moving."""
        bit = self.tracker.faces.bit
        for player in state.players:
            if self.seat in (RECORDER, player.seat):
                for kind in PRIVATE:
                    for card in player.held(kind):
                        if card.name in bit:
                            self.tracker.see(HELD[player.seat][kind], bit[card.name])

    def _lift(self, event: Event, name: str | None) -> CardStep:
        tracker, faces = self.tracker, self.tracker.faces
        source, target = place_named(event.source), place_named(event.target)
        proof: Proof = event.proof
        index = _index(proof)
        if source in self.gaps:
            self.gaps = after_leaving(self.gaps, source, index, len(tracker.places[source]))
        if source.kind == ZONE and name is None:
            index = COVERED if index == ANYWHERE else index
            self._doubt(source)
        if name is None:
            mask = faces.back[proof.back]
            mask &= _may_lie_unseen(faces, source) & _may_lie_unseen(faces, target)
        else:
            mask = faces.bit[name]
        if proof.trait is not None:
            mask &= faces.having(proof.trait)
        mask = tracker.take(source, mask, index)
        on_top = event.kind == "restore" or (target.kind == ZONE and event.kind != "archive")
        residents = 0 if is_single(mask) else union(tracker.places[target])
        step = CardStep(source, target, mask, residents, on_top)
        step.index = index
        return step

    def _doubt(self, stack: Place) -> None:
        if stack not in self.open_stacks:
            self.open_stacks = [*self.open_stacks, stack]

    def _land(self, steps: list[CardStep]) -> None:
        for step in steps:
            step.with_previous = step is not steps[0]
            self.tracker.put(step.target, step.mask, step.on_top)
            if step.target in self.gaps:
                self.gaps = after_landing(self.gaps, step.target, step.on_top)
        self.steps += steps
        steps.clear()
