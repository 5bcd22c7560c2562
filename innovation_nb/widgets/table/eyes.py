"""Whose eyes the screen shows, and who may answer from it."""

from collections.abc import Collection
from typing import Any

from innovation_nb.bots import is_deal
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Question
from innovation_nb.core.node import Node
from innovation_nb.core.validation import words
from innovation_nb.core.view import AUDIENCE

TEACHER, HOT_SEAT, PUBLIC = "teacher", "hot-seat", "audience"
_VIEWS = words("a view", [HOT_SEAT, TEACHER, PUBLIC])


class Eyes:
    """`view` is a seat or one of the three words above. As a `seat`, None sees everything."""

    def __init__(
        self, game: Game, bots: Collection[int], view: int | str | None, locked: bool = False
    ) -> None:
        self.game = game
        self.bots = bots
        self.locked = locked
        self.view: int | str = self.usual_view() if view is None else self._read(view, locked)
        self._holder = AUDIENCE  # who has taken the screen in hot-seat
        self._answered: Node | None = None  # where the holder last moved

    def usual_view(self) -> int | str:
        people = [seat for seat in range(len(self.game.names)) if seat not in self.bots]
        return HOT_SEAT if len(people) > 1 else people[0] if people else PUBLIC

    def _read(self, view: int | str, seat_only: bool) -> int | str:
        is_word = isinstance(view, str) and (_VIEWS.find(view) or view not in self.game.names)
        return _VIEWS.read(view, "view") if is_word and not seat_only else self.game.seat(view)

    def switch(self, view: int | str) -> None:
        self.view = self._read(view, False)
        self._cover()

    def _cover(self) -> None:
        self._holder, self._answered = AUDIENCE, None

    def note_answer(self, node: Node | None) -> None:
        """The holder has moved at this node; or with None, has gone elsewhere in the history."""
        self._answered = node

    def follow(self, node: Node) -> None:
        """Cover the screen once another person must answer, unless the holder has cards to read."""
        question = node.question
        if not question or question.seat == self._holder or question.seat in self.bots:
            return
        if not self.game.guide.has_hands:
            self._holder = question.seat
        elif not self._has_news(node):
            self._cover()

    def _has_news(self, node: Node) -> bool:
        """Does the holder see a card that nobody else does, and that was not there before?"""
        if self._answered is None or self._answered not in node.path():
            return False
        secrets = _names(node.state.position(self._holder)) - _names(node.state.position(AUDIENCE))
        return bool(secrets - _names(self._answered.state.position(self._holder)))

    def unseen_names(self) -> set[str]:
        """The cards that are now out of this view's sight."""
        state = self.game.state
        return _names(state.position(None)) - _names(state.position(self.seat))

    @property
    def seat(self) -> int | None:
        return self._holder if self.view == HOT_SEAT else self.lasting_seat

    @property
    def lasting_seat(self) -> int | None:
        """The seat for which to export: whoever holds a hot seat does so only for a moment."""
        if isinstance(self.view, int):
            return self.view
        return None if self.view == TEACHER else AUDIENCE

    def may_answer(self, question: Question) -> bool:
        # The cards that could be dealt betray, by their absence, those in other hands.
        return self.seat is None or (self.seat == question.seat and not is_deal(question))

    def offer(self, question: Question) -> str:
        """The label of the button that hands the screen on to the one asked, if there is one."""
        if self.locked or self.may_answer(question):
            return ""
        if is_deal(question):
            return "Enter the cards (shows all)"
        if self.view != HOT_SEAT or question.seat in self.bots:
            return ""
        if self._holder != AUDIENCE:
            return f"Hide {self.game.names[self._holder]}'s hand"
        return f"Show {question.name}'s hand"

    def take_offer(self, question: Question) -> None:
        if not self.offer(question):
            return
        if is_deal(question):
            self.switch(TEACHER)  # whoever types every card knows them all from here on
        elif self._holder != AUDIENCE:
            self._cover()
        else:
            self._holder = question.seat

    def choices(self) -> list[tuple[int | str, str]]:
        seats = [(seat, f"{name}'s view") for seat, name in enumerate(self.game.names)]
        every: list[tuple[int | str, str]] = [
            (HOT_SEAT, "Hot-seat"),
            *seats,
            (PUBLIC, "Audience"),
            (TEACHER, "Teacher's view"),
        ]
        return [(view, label) for view, label in every if view == self.view or not self.locked]


def _names(data: Any) -> set[str]:
    """All the text in a position, among which are the cards that it names."""
    if isinstance(data, dict):
        data = list(data.values())
    if isinstance(data, list):
        return set().union(*map(_names, data))
    return {data} if isinstance(data, str) else set()
