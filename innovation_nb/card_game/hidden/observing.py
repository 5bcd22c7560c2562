"""What a seat learns from the start of a game and from each event. Nothing hidden gets by."""

from __future__ import annotations

from typing import Any, Final

from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.hidden.candidates import (
    ANYWHERE,
    COVERED,
    Faces,
    Tracker,
    is_stack,
    places_of,
)
from innovation_nb.card_game.hidden.matching import is_single, union
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.sentences import CARD_MOVES
from innovation_nb.core.events import EVERYONE, Event
from innovation_nb.core.rules import Rule

Sight = tuple[str, int, Any, int, str, str]  # kind, seat, item, amount, source, target

RECORDER: Final = -1  # in place of a seat: whoever enters a real game, and knows all that it names

# What a printed dogma tells about a card that it moves face down.
_BEARS: Final = {"Oars": "crown", "Feudalism": "castle"}
_JUST_REVEALED: Final = ["Metalworking", "Machinery", "Measurement"]
_FROM_THE_BOTTOM: Final = ["Steam Engine", "Combustion", "Genetics"]

_printed: Final[list[Faces]] = []


def faces_of(state: CardState) -> Faces:
    if state.rules.house_rules:
        return Faces(list(state.rules.cards.values()))
    if not _printed:
        _printed.append(Faces(list(CARDS.values())))
    return _printed[0]


def printed_name(rule: Rule) -> str:
    """The card that a dogma is on, unless it is a house rule."""
    return rule.name if isinstance(rule, Dogma) and CARDS.get(rule.name) is rule.card else ""


def sight(event: Event, seat: int) -> Sight:
    item = event.item if seat == RECORDER or event.witnesses >> seat & 1 else None
    return event.kind, event.seat, item, event.amount, event.source, event.target


def stacks_shown(state: CardState, faces: Faces, places: list[str]) -> list[list[int]]:
    shown: list[list[int]] = []
    for place in places:
        player, color = state.players[int(place[0])], place.rpartition(".")[2]
        shown.append(faces.showing(player.stack(color), player.splay_of(color)))
    return shown


def tracker_at(state: CardState, seat: int) -> Tracker:
    """What a seat knows of a position with no past."""
    faces = faces_of(state)
    places: dict[str, list[int]] = {}
    for place, cards in places_of(state).items():
        if seat == RECORDER or place.startswith(f"{seat}."):
            places[place] = [faces.mask([card]) or faces.epoch[card.epoch] for card in cards]
        elif is_stack(place):
            places[place] = stacks_shown(state, faces, [place])[0]
        else:
            places[place] = [faces.epoch[epoch] for epoch in sorted([c.epoch for c in cards])]
    tracker = Tracker(faces, places)
    tracker.complete()
    return tracker


class Step:
    """One card's move: what it could be, and what could have been at its target before."""

    __slots__ = ("index", "mask", "on_top", "residents", "source", "target", "with_previous")

    def __init__(self, source: str, target: str, mask: int, residents: int, on_top: bool) -> None:
        self.source = source
        self.target = target
        self.mask = mask
        self.residents = residents
        self.on_top = on_top
        self.index = 0  # at its source, as for `Tracker.take`
        self.with_previous = False  # in one exchange


class Watcher:
    """One seat's memory: where the cards could be, and how the latest action moved them."""

    __slots__ = ("open_stacks", "revealed", "seat", "steps", "tracker")

    def __init__(self, seat: int, tracker: Tracker) -> None:
        self.seat = seat
        self.tracker = tracker
        self.steps: list[Step] = []
        self.revealed: Card | None = None
        self.open_stacks: list[str] = []  # those whose order is, or once was, in doubt

    def copy(self, same_action: bool) -> Watcher:
        other = Watcher(self.seat, self.tracker.copy())
        other.open_stacks = self.open_stacks
        if same_action:
            other.steps, other.revealed = self.steps.copy(), self.revealed
        return other

    def find_open_stacks(self) -> None:
        self.open_stacks = [
            place
            for place, masks in self.tracker.places.items()
            if is_stack(place) and not all(is_single(mask) for mask in masks)
        ]

    def watch(self, events: list[Event], state: CardState) -> None:
        """Take in one move's events, then look at the Zones that they leave."""
        tracker, faces = self.tracker, self.tracker.faces
        in_the_air: list[Step] = []  # an exchange fixes both groups before either lands
        for event in events:
            kind, _, item, _, source, _ = sight(event, self.seat)
            if in_the_air and kind != "exchange":
                self._land(in_the_air)
            if kind in CARD_MOVES and source != event.target:
                in_the_air.append(self._lift(event, item))
                if kind != "exchange":
                    self._land(in_the_air)
            elif kind in ("reveal", "show hand") and item:
                for name in item if kind == "show hand" else [item]:
                    tracker.see(source, faces.bit[name])
                    self.steps.append(Step(source, source, faces.bit[name], 0, False))
            elif kind == "rearrange" and item:
                tracker.places[source] = [faces.bit[name] for name in item]
            elif kind == "rearrange":
                tracker.shuffle(source)
                self.open_stacks = sorted({*self.open_stacks, source})
            elif kind == "discard":
                tracker.discard()
            if kind == "reveal":
                self.revealed = faces.card[faces.bit[item]]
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

    def _see_named(self, state: CardState) -> None:
        """In a real game, a card can be named without moving."""
        bit = self.tracker.faces.bit
        for player in state.players:
            if self.seat in (RECORDER, player.seat):
                for place, cards in (("hand", player.hand), ("influence", player.influence)):
                    for card in cards:
                        if card.name in bit:
                            self.tracker.see(f"{player.seat}.{place}", bit[card.name])

    def _lift(self, event: Event, name: str | None) -> Step:
        tracker, source, target = self.tracker, event.source, event.target
        faces, card = tracker.faces, printed_name(event.rule)
        index = ANYWHERE
        if source.startswith("deck"):
            index = 0
        elif is_stack(source) and name is None:
            index = -1 if card in _FROM_THE_BOTTOM else COVERED
            self.open_stacks = sorted({*self.open_stacks, source})
        elif is_stack(source) and event.witnesses == EVERYONE and card:
            index = 0
        mask = faces.epoch[event.amount] if name is None else faces.bit[name]
        if name is None and source.endswith("hand"):
            mask &= self._clue(card, event.kind)
        mask = tracker.take(source, mask, index)
        on_top = is_stack(target) and event.kind != "archive"
        residents = 0 if is_single(mask) else union(tracker.places[target])
        step = Step(source, target, mask, residents, on_top)
        step.index = index
        return step

    def _clue(self, card: str, kind: str) -> int:
        faces, revealed = self.tracker.faces, self.revealed
        if card in _BEARS:
            return faces.bearing[_BEARS[card]]
        if revealed is not None and card == "Classification":
            return faces.color[revealed.color]
        if revealed is not None and card in _JUST_REVEALED and kind != "exchange":
            self.revealed = None
            return faces.bit[revealed.name]
        return faces.every

    def _land(self, steps: list[Step]) -> None:
        for step in steps:
            step.with_previous = step is not steps[0]
            self.tracker.put(step.target, step.mask, step.on_top)
        self.steps += steps
        steps.clear()
