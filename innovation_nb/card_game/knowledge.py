"""What one seat can know about the hidden cards."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary

from innovation_nb.card_game.state import CardState
from innovation_nb.card_game.tracker import Tracker
from innovation_nb.card_game.watching import Watcher, sight, tracker_at
from innovation_nb.card_game.worlds import Action, Answer, Setting, Shuffler, blank
from innovation_nb.core.dice import Dice
from innovation_nb.core.history import History
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import DEAL
from innovation_nb.core.node import Node

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

_watched: WeakKeyDictionary[History, dict[tuple[Node, int], Watcher]] = WeakKeyDictionary()


class CardKnowledge(Knowledge):
    """The cards that each hidden card could still be, from all that one seat has seen."""

    def __init__(
        self,
        game_type: type[Game],
        seat: int,
        tracker: Tracker,
        public: CardState,
        action: Action | None,
    ) -> None:
        super().__init__(game_type, seat)
        self._seen = tracker
        self._public = public
        self._action = action

    @cached_property
    def _tracker(self) -> Tracker:
        tracker = self._seen.copy()
        tracker.narrow()
        return tracker

    @cached_property
    def _dealer(self) -> tuple[Shuffler, Setting]:
        start = self._action.start if self._action else self._tracker
        return Shuffler(self._tracker), Setting(self._public, self.seat, start)

    def world(self, dice: Dice) -> World:
        shuffler, setting = self._dealer
        if self._action:
            return self._action.world(shuffler, setting, dice)
        return setting.state(shuffler.places(dice), dice), ()

    def candidates(self) -> dict[str, list[list[str]]]:
        """For each place, such as "1.hand", the names that each of its cards could have."""
        faces = self._tracker.faces
        return {
            place: [[card.name for card in faces.cards(mask)] for mask in masks]
            for place, masks in self._tracker.places.items()
        }


def knowledge_of(game: Game, seat: int) -> CardKnowledge:
    node = game.history.current
    now = _watcher(game.history, node, seat)
    if not node.mid_action:
        return CardKnowledge(type(game), seat, now.tracker, blank(_state(node), seat), None)
    answers: list[Answer] = []
    first = node
    for move in reversed(node.answers):
        assert first.parent and first.parent.question
        first, asked = first.parent, first.parent.question
        if move.kind != DEAL:
            is_seen = asked.seat == seat or move.public == move.text
            earlier = sum(event.kind != "identify" for event in first.log)
            answers.insert(0, (earlier, asked.seat, move.kind, move if is_seen else None))
    sights = [sight(event, seat) for event in node.log if event.kind != "identify"]
    assert node.question
    start = _watcher(game.history, first, seat).tracker
    action = Action(start, now, sights, answers, node.question.seat)
    return CardKnowledge(type(game), seat, now.tracker, blank(_state(first), seat), action)


def _state(node: Node) -> CardState:
    return cast(CardState, node.state)


def _watcher(history: History, node: Node, seat: int) -> Watcher:
    """The seat's memory at a node, carried forward from the last node at which it is known."""
    watched = _watched.setdefault(history, {})
    unseen = []
    while (node, seat) not in watched and node.parent:
        unseen.append(node)
        node = node.parent
    if (node, seat) not in watched:
        watched[node, seat] = Watcher(seat, tracker_at(_state(node), seat))
        watched[node, seat].find_open_stacks()
    watcher = watched[node, seat]
    for each in reversed(unseen):
        watcher = watched[each, seat] = watcher.copy(same_action=len(each.answers) > 1)
        watcher.watch(each.events, _state(each))
    return watcher
