"""Whose eyes the screen shows, and who may answer from it."""

from __future__ import annotations

from collections.abc import Collection

from innovation_nb.bots import is_deal
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Question
from innovation_nb.core.validation import words
from innovation_nb.core.view import AUDIENCE

TEACHER, HOT_SEAT, PUBLIC = "teacher", "hot-seat", "audience"
_VIEWS = words("a view", [HOT_SEAT, TEACHER, PUBLIC])


class Sight:
    """`view` is a seat or one of the three words above. As a `seat`, None sees everything."""

    def __init__(
        self, game: Game, bots: Collection[int], view: int | str | None, locked: bool = False
    ) -> None:
        self.game = game
        self.bots = bots
        self.locked = locked
        people = [seat for seat in range(len(game.names)) if seat not in bots]
        if view is None:
            view = HOT_SEAT if len(people) > 1 else people[0] if people else PUBLIC
        self.view: int | str = self._read(view, locked)
        self._holder: int | None = AUDIENCE  # who has taken the screen; None is the dealer

    def _read(self, view: int | str, seat_only: bool) -> int | str:
        is_word = isinstance(view, str) and (_VIEWS.find(view) or view not in self.game.names)
        return _VIEWS.read(view, "view") if is_word and not seat_only else self.game.seat(view)

    def switch(self, view: int | str) -> None:
        self.view, self._holder = self._read(view, False), AUDIENCE

    def follow(self, question: Question | None) -> None:
        """Cover the screen as soon as someone other than its holder must answer."""
        if is_deal(question):
            return
        if self._holder is None:
            self._holder = AUDIENCE
        if question and question.seat not in self.bots and question.seat != self._holder:
            self._holder = AUDIENCE if self.game.guide.has_hands else question.seat

    @property
    def seat(self) -> int | None:
        if self.view == TEACHER or self._holder is None:
            return None
        if isinstance(self.view, int):
            return self.view
        return self._holder if self.view == HOT_SEAT else AUDIENCE

    @property
    def lasting_seat(self) -> int | None:
        """The seat for which to export: whoever holds a hot seat does so only for a moment."""
        return (
            self.view if isinstance(self.view, int) else None if self.view == TEACHER else AUDIENCE
        )

    def may_answer(self, question: Question) -> bool:
        # The cards that could be dealt betray, by their absence, those in other hands.
        return self.seat is None or (self.seat == question.seat and not is_deal(question))

    def offer(self, question: Question) -> str:
        """The label of the button with which the one asked takes the screen, if there is one."""
        if self.locked or self.may_answer(question):
            return ""
        if is_deal(question):
            return "Deal (shows every card)"
        is_person = self.view == HOT_SEAT and question.seat not in self.bots
        return f"Show {question.name}'s hand" if is_person else ""

    def uncover(self, question: Question) -> None:
        if self.offer(question):
            self._holder = None if is_deal(question) else question.seat

    def choices(self) -> list[tuple[int | str, str]]:
        seats = [(seat, f"{name}'s view") for seat, name in enumerate(self.game.names)]
        every: list[tuple[int | str, str]] = [
            (HOT_SEAT, "Hot-seat"),
            *seats,
            (PUBLIC, "Audience"),
            (TEACHER, "Teacher's view"),
        ]
        return [(view, label) for view, label in every if view == self.view or not self.locked]
