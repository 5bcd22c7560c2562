"""What one seat can know about the hidden cards."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, cast
from weakref import WeakKeyDictionary

from innovation_nb.card_game.hidden import knowledge_table
from innovation_nb.card_game.hidden.candidates import UNLISTED, Tracker
from innovation_nb.card_game.hidden.matching import is_single, union
from innovation_nb.card_game.hidden.observing import RECORDER, Watcher, sight, watcher_at
from innovation_nb.card_game.hidden.sampling import Backdrop, Shuffler, blank
from innovation_nb.card_game.hidden.stand_ins import is_unknown
from innovation_nb.card_game.hidden.uncounted import Gaps, after_counting, pooled
from innovation_nb.card_game.hidden.under_way import ActionUnderWay, Answer
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import STACKS, ZONE, Place
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.display.report import Report
from innovation_nb.core.events import NOBODY
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.node import Node
from innovation_nb.core.progress import AllOrNothing

if TYPE_CHECKING:
    import pandas as pd

    from innovation_nb.core.game import Game

_watched: WeakKeyDictionary[Game, dict[tuple[Node, int], Watcher]] = WeakKeyDictionary()


class CardKnowledge(Knowledge):
    """The cards that each hidden card could still be, from all that one seat has seen."""

    def __init__(
        self,
        game_type: type[Game],
        seat: int,
        watcher: Watcher,
        public: CardState,
        action: ActionUnderWay | None,
    ) -> None:
        super().__init__(game_type, seat)
        self._seen = watcher.tracker
        self._gaps = watcher.gaps
        self._public = public
        self._action = action

    @cached_property
    def _tracker(self) -> Tracker:
        return _settled(pooled(self._seen, self._gaps))

    @cached_property
    def _dealer(self) -> tuple[Shuffler, Backdrop]:
        return Shuffler(self._tracker, self._gaps), self._backdrop(self._tracker, self._gaps)

    def _backdrop(self, tracker: Tracker, gaps: Gaps) -> Backdrop:
        return Backdrop(self._public, self._action.start if self._action else tracker, gaps)

    def world(self, dice: Dice) -> World:
        shuffler, backdrop = self._dealer
        if self._action:
            return self._action.world_and_end(shuffler, backdrop, dice)[0]
        return backdrop.state(shuffler.places(dice), dice), ()

    @property
    def uncounted_stacks(self) -> dict[Place, Card]:
        """The stacks of a typed position that may hide any number of cards, and under which."""
        places, cards = self._tracker.places, self._tracker.faces.cards
        return {
            stack: cards(places[stack][above - 1])[0].in_zone
            for stack, (above, _) in self._gaps.items()
        }

    def world_with_doubts(
        self, dice: Dice, as_typed: bool = True
    ) -> tuple[World, dict[Card, frozenset[Card]]]:
        """A world, and for each card of it that is in doubt now, all that it could be instead.

        An uncounted stack has the size that was typed, or else only the cards known to be in it.
        """
        tracker = _settled(self._seen.copy()) if self._gaps and as_typed else self._tracker
        gaps = {} if as_typed else self._gaps
        shuffler = Shuffler(tracker, gaps, covers_all=False, fills_gaps=False)
        backdrop = self._backdrop(tracker, gaps)
        if self._action:
            world, places = self._action.world_and_end(shuffler, backdrop, dice)
        else:
            places = shuffler.places(dice)
            world = backdrop.state(places, dice), ()
        cards = tracker.faces.cards
        return world, {
            card.in_zone if place.kind == ZONE else card: frozenset(cards(mask))
            for place, masks in tracker.places.items()
            for card, mask in zip(places[place], masks, strict=True)
            if not is_single(mask)
        }

    def candidates(self) -> dict[str, list[list[str]]]:
        """For each place, such as "1.hand", the names that each of its cards could have."""
        faces = self._tracker.faces
        return {
            place.name: [[card.name for card in faces.cards(mask)] for mask in masks]
            for place, masks in self._tracker.places.items()
        }

    def places(self, card: Card | str) -> list[str]:
        """Every place in which a card could be."""
        name = card.name if isinstance(card, Card) else card
        bit = self._tracker.faces.bit[self._public.rules.cards.read(name, "card").name]
        found = [place for place, masks in self._tracker.places.items() if union(masks) & bit]
        if UNLISTED in found:
            color = self._tracker.faces.card(bit).color
            found[-1:-1] = [s for s in self._gaps if s.color == color and s not in found]
        return [place.name for place in found]

    @property
    def frame(self) -> pd.DataFrame:
        """A row for each card that the seat cannot look at, with all that it could be."""
        import pandas as pd

        rows = knowledge_table.records(self._tracker, self.seat, self._public.rules)
        frame = pd.DataFrame(rows, columns=knowledge_table.COLUMNS)
        return frame.astype({"position": "Int64", "epoch": "Int64"})

    def _report(self) -> Report:
        return knowledge_table.report(self._tracker, self.seat, self._public.rules)

    def __repr__(self) -> str:
        report = self._report()
        rows = [f"{row['Where']}: {row['What']}" for row in report.records]
        return "\n".join([report.title, *rows, report.note])

    def _repr_html_(self) -> str:
        return self._report()._repr_html_()


def _settled(tracker: Tracker) -> Tracker:
    tracker.narrow()
    tracker.single_out()
    return tracker


def knowledge_of(game: Game, seat: int) -> CardKnowledge:
    """What a seat knows; for `RECORDER`, what follows from all the cards that a game names."""
    node = game.history.current
    now = _watcher(game, node, seat)
    if not node.mid_action:
        return CardKnowledge(type(game), seat, now, blank(_state(node), seat), None)
    path = [node]
    while len(path) <= len(node.answers) and path[0].parent:
        path.insert(0, path[0].parent)
    if now.gaps:
        now = now.copy(same_action=True)
        for stack in _picked_up(path):
            now.gaps = after_counting(now.gaps, stack)
    answers = [
        _answer(asked, move, seat)
        for asked, move in zip(path, node.answers, strict=False)
        if move.kind != DEAL
    ]
    sights = [sight(event, seat) for event in node.log]
    start = _watcher(game, path[0], seat).tracker
    is_real, is_base_game = _state(node).is_real(), _state(node).rules.is_plain
    action = ActionUnderWay(start, now, sights, answers, _asked(node), is_real, is_base_game)
    return CardKnowledge(type(game), seat, now, blank(_state(path[0]), seat), action)


def _picked_up(path: list[Node]) -> list[Place]:
    """The stacks that are being put in order, card by card, so that everyone can count them."""
    questions = [node.question for node in path if node.question]
    return [STACKS[q.seat][q.moves[0].item.color] for q in questions if q.moves[0].kind == "stack"]


def _answer(node: Node, move: Move, seat: int) -> Answer:
    assert node.question
    is_seen = seat in (node.question.seat, RECORDER) or move.public == move.text
    is_named = not (isinstance(move.item, Card) and is_unknown(move.item))
    return len(node.log), move.kind, move if is_seen and is_named else None


def _asked(node: Node) -> int:
    """Whose question a sampled game stops at. It need not ask what only a real game has to."""
    assert node.question
    player = _state(node).players[node.question.seat]
    is_open = any(map(is_unknown, player.hand + player.influence + player.forecast))
    return NOBODY if is_open or node.question.moves[0].kind == DEAL else player.seat


def _state(node: Node) -> CardState:
    return cast(CardState, node.state)


def _watcher(game: Game, node: Node, seat: int) -> Watcher:
    """The seat's memory at a node, carried forward from the last node at which it is known.

    A memory is kept only once it is whole, since an interrupt may come at any moment.
    """
    watched = _watched.setdefault(game, {})
    unseen = []
    while (node, seat) not in watched and node.parent:
        unseen.append(node)
        node = node.parent
    if (node, seat) not in watched:
        watched[node, seat] = watcher_at(_state(node), seat)
    watcher = watched[node, seat]
    with AllOrNothing("Recalling the game", len(unseen)) as progress:
        for each in reversed(unseen):
            watcher = watcher.copy(same_action=len(each.answers) > 1)
            watcher.watch(each.events, _state(each))
            watched[each, seat] = watcher
            progress.advance()
    return watcher
