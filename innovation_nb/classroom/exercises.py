"""Checking a student's answer through the engine. No answer makes a check raise."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from itertools import filterfalse
from typing import Any

from innovation_nb.card_game import Innovation
from innovation_nb.classroom.quizzes.answers import (
    UnclearAnswer,
    is_same,
    typed_items,
    typed_moves,
)
from innovation_nb.classroom.quizzes.verdict import Verdict
from innovation_nb.core.display.story import Story
from innovation_nb.core.errors import BadPosition, IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.progress import tracked
from innovation_nb.core.text import counted
from innovation_nb.core.validation import default_name

__all__ = ["Verdict", "moves", "position", "that", "value"]

Hint = str | Callable[[Any], str]
Goal = Callable[[Any], object]

_MOST_REPLIES = 20_000
_MOST_MENDED = 50
_STEP = re.compile(r"""\[(\d+)\]|\[['"]([^'"]*)['"]\]|(\w+)""")
_ENTRY = re.compile(r"""\w+(?:\.\w+|\[[^\]]*\])*""")
_OF_A_PLAYER = re.compile(r"""players\[(\d+)\]((?:\.\w+|\[[^\]]*\])*)""")


def value(answer: Any, expected: Any, hint: Hint = "", *, tolerance: float = 0) -> Verdict:
    """Check a number, a word, yes or no, or a list, set or dict of these.

    `expected` is what the engine says, or a function of no arguments that asks it. Letter case does
    not matter, nor does order if it is a set. `hint` is text, or a function of the wrong answer.
    """

    def judge() -> Verdict:
        truth = expected() if callable(expected) else expected
        return _verdict(is_same(answer, truth, tolerance), hint, answer)

    return _guarded(answer, judge)


def moves(answer: Any, game: Game, goal: Goal, hint: Hint = "", *, turns: int = 1) -> Verdict:
    """Check a move, or a list of moves, made within so many turns on a copy of `game`.

    `goal` gets the game after them, and must hold whatever the other players reply; replies in the
    answer bind nobody. `hint` is text, or a function of that game.
    """
    return _guarded(
        answer, lambda: _Line(game, goal, hint, turns).judged(typed_moves(answer, game))
    )


def position(
    answer: Any, goal: Goal, hint: Hint = "", *, kind: type[Game] = Innovation, **options: Any
) -> Verdict:
    """Check a position: plain data for `kind.from_position`, or a game.

    `goal` gets a game that starts there, and may play on it. `hint` is text, or a function of that
    game as `goal` left it.
    """

    def judge() -> Verdict:
        if isinstance(answer, Game):
            game = type(answer).from_position(answer.position(), **options)
        else:
            game = _typed_position(kind, answer, options)
        return _verdict(bool(goal(game)), hint, game)

    return _guarded(answer, judge)


def that(answer: Any, goal: Goal, hint: Hint = "") -> Verdict:
    """Check any other answer, such as a bot. `goal` gets it, and so does `hint` if a function."""
    return _guarded(answer, lambda: _verdict(bool(goal(answer)), hint, answer))


class _Line:
    """A student's moves against every reply, with the cards as they lie and the whole history."""

    def __init__(self, game: Game, goal: Goal, hint: Hint, turns: int) -> None:
        self.start, self.goal, self.hint, self.turns = game, goal, hint, turns
        self.seat = game.to_move
        self.replies = 0

    def judged(self, typed: list[Any]) -> Verdict:
        verdicts = self._ends(self.start.copy(), self._own(typed))
        first = next(verdicts)
        return first and next(filterfalse(None, tracked("Trying the replies", verdicts)), first)

    def _own(self, typed: list[Any]) -> list[Any]:
        """The answer without the replies that the student has written into it."""
        game = self.start.copy()
        own: list[Any] = []
        for place, move in enumerate(typed):
            is_reply = game.to_move not in (self.seat, None) and not self._is_late(game)
            while is_reply and game.why_not(move) and game.mid_action:
                game.play(game.moves()[0])
                is_reply = game.to_move not in (self.seat, None) and not self._is_late(game)
            if game.why_not(move):
                return own + typed[place:]
            game.play(move)
            own += [move] * (not is_reply)
        return own

    def _is_late(self, game: Game) -> bool:
        return not game.mid_action and game.state.turn >= self.start.state.turn + self.turns

    def _ends(self, game: Game, own: list[Any], has_replied: bool = False) -> Iterator[Verdict]:
        """A verdict for each way that the others can reply."""
        for place, move in enumerate(own):
            if self._is_late(game):
                late = f"{str(move)!r} comes too late: you have {counted(self.turns, 'turn')}."
                yield self._wrong(game, late)
                return
            if game.to_move not in (self.seat, None):
                yield from self._after_replies(game, own[place:])
                return
            try:
                game.play(move)
            except IllegalMove as error:
                is_spare = has_replied and not game.mid_action and self.goal(game.copy())
                yield self._last(game, has_replied) if is_spare else self._wrong(game, str(error))
                return
        if game.mid_action and game.to_move != self.seat:
            yield from self._after_replies(game, [])
        else:
            yield self._last(game, has_replied)

    def _after_replies(self, game: Game, own: list[Any]) -> Iterator[Verdict]:
        for reply in game.moves():
            self.replies += 1
            if self.replies > _MOST_REPLIES:
                raise UnclearAnswer("The others have too many replies to check them all.")
            replied = game.copy()
            replied.play(reply)
            yield from self._ends(replied, own, has_replied=True)

    def _last(self, game: Game, has_replied: bool) -> Verdict:
        story = self._story(game)
        is_reached = bool(self.goal(game))
        if game.mid_action and not is_reached:
            waiting = f'The action still waits for an answer: "{game.question}". Add a move'
            return Verdict("wrong", f"{waiting}, such as {game.moves()[0].text!r}.", story)
        verdict = _verdict(is_reached, self.hint, game, story)
        if has_replied and not is_reached:
            said = (
                f"It must work against every reply, and fails against this one. {verdict.message}"
            )
            return Verdict("wrong", said.strip(), story)
        return verdict

    def _wrong(self, game: Game, message: str) -> Verdict:
        return Verdict("wrong", message, self._story(game))

    def _story(self, game: Game) -> Story:
        made = game.history.current.path()[self.start.history.current.ply + 1 :]
        return Story(event for node in made for event in node.events)


def _typed_position(kind: type[Game], data: Any, options: dict[str, Any]) -> Game:
    """Where the reader wants a list and finds "Tools, Writing", it gets the list."""
    data = deepcopy(data)
    for _ in range(_MOST_MENDED):
        try:
            return kind.from_position(data, **options)
        except BadPosition as error:
            if not _made_a_list(data, str(error)):
                raise
    return kind.from_position(data, **options)


def _made_a_list(data: Any, complaint: str) -> bool:
    """A reader's complaint begins with the entry at fault."""
    entry = _ENTRY.match(complaint)
    if not entry:
        return False
    *way, last = _keys(entry[0])
    with suppress(LookupError, TypeError):
        for key in way:
            data = data[key]
        typed = data[last]
        if isinstance(typed, list) and any("," in str(each) for each in typed):
            typed = ", ".join(typed)
        elif " must be a " not in complaint:
            return False
        if isinstance(typed, str | set | frozenset):
            data[last] = typed_items(typed) if isinstance(typed, str) else sorted(typed)
            return True
    return False


def _keys(entry: str) -> list[Any]:
    return [int(index) if index else key or word for index, key, word in _STEP.findall(entry)]


def _for_a_student(complaint: str, data: Any) -> str:
    def worded(entry: re.Match[str]) -> str:
        name = default_name(int(entry[1]))
        with suppress(LookupError, TypeError):
            name = str(data["players"][int(entry[1])]["name"])
        parts = [key.replace("_", " ") for key in _keys(entry[2]) if isinstance(key, str)]
        return f"{name}'s {', '.join(parts)}" if parts else name

    return _OF_A_PLAYER.sub(worded, complaint)


def _guarded(answer: Any, judge: Callable[[], Verdict]) -> Verdict:
    try:
        if _has_blank(answer):
            return Verdict("unanswered", "Replace ... with your answer, and run this cell again.")
        return judge()
    except (BadPosition, IllegalMove, UnclearAnswer) as error:
        return Verdict("wrong", _for_a_student(str(error), answer))
    except Exception as error:
        return Verdict("wrong", f"That answer cannot be checked. {type(error).__name__}: {error}")


def _has_blank(answer: Any) -> bool:
    if isinstance(answer, Mapping):
        answer = [*answer, *answer.values()]
    if isinstance(answer, list | tuple | set):
        return any(map(_has_blank, answer))
    return answer is ... or (isinstance(answer, str) and answer.strip() == "...")


def _verdict(right: bool, hint: Hint, subject: Any, story: Iterable[Any] = ()) -> Verdict:
    if right:
        return Verdict("right", "The engine agrees.", Story(story))
    return Verdict("wrong", hint(subject) if callable(hint) else hint, Story(story))
