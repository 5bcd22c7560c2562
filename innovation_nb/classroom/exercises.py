"""Checking a student's answer through the engine. No answer makes a check raise."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from typing import Any, Literal
from unicodedata import category, normalize

from innovation_nb.card_game import Innovation
from innovation_nb.core.display.story import Story
from innovation_nb.core.errors import BadPosition, IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.text import MAX_TEXT, counted, spelling

__all__ = ["Verdict", "moves", "position", "that", "value"]

Hint = str | Callable[[Any], str]
Goal = Callable[[Any], object]

_LOOKS = {  # a status: its heading and colour
    "right": ("Right.", "#2e9e5b"),
    "wrong": ("Not yet.", "#e08a1e"),
    "unanswered": ("Your turn.", "#8a94a0"),
}
_SEPARATOR = re.compile(r"\s*(?:[,;\n]\s*(?:and |then )?| and )\s*")
_MOVE_SEPARATOR = re.compile(r"[,;\n]\s*(?:then )?| then ")  # a move may have "and" in it
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


@dataclass(frozen=True, repr=False)
class Verdict:
    """What a check says. It is true if the answer is right; `story` is what the moves did."""

    status: Literal["right", "wrong", "unanswered"]
    message: str = ""
    story: Story = field(default_factory=Story)

    def __bool__(self) -> bool:
        return self.status == "right"

    def __repr__(self) -> str:
        return f"{_LOOKS[self.status][0]} {self.message}".strip() + f"\n{self.story!r}".rstrip()

    def _repr_html_(self) -> str:
        heading, color = _LOOKS[self.status]
        return (
            '<div class="tex2jax_ignore mathjax_ignore" '
            f'style="border-left:4px solid {color};padding:0.4em 0.8em;max-width:48em">'
            f"<b>{heading}</b> {escape(self.message)}{self.story._repr_html_()}</div>"
        )


def value(answer: Any, expected: Any, hint: Hint = "", *, tolerance: float = 0) -> Verdict:
    """Check a number, a word, yes or no, or a list, set or dict of these.

    `expected` is what the engine says, or a function of no arguments that asks it. Letter case does
    not matter, nor does order if it is a set. `hint` is text, or a function of the wrong answer.
    """

    def judge() -> Verdict:
        truth = expected() if callable(expected) else expected
        return _verdict(_same(answer, truth, tolerance), hint, answer)

    return _guarded(answer, judge)


def moves(answer: Any, game: Game, goal: Goal, hint: Hint = "", *, turns: int = 1) -> Verdict:
    """Check a move, or a list of moves, made within so many turns on a copy of `game`.

    `goal` gets the game after them. `hint` is text, or a function of that game.
    """

    def judge() -> Verdict:
        after, story = game.copy(), Story()
        typed = answer
        if isinstance(answer, str):
            typed = filter(str.strip, _MOVE_SEPARATOR.split(answer)) if game.why_not(answer) else []
            typed = list(typed) or [answer]
        elif isinstance(answer, Move) or not isinstance(answer, Iterable):
            typed = [answer]
        for move in typed:
            if not after.mid_action and after.state.turn >= game.state.turn + turns:
                late = f"{str(move)!r} comes too late: you have {counted(turns, 'turn')}."
                return Verdict("wrong", late, story)
            try:
                story += after.play(move)
            except IllegalMove as error:
                return Verdict("wrong", str(error), story)
        reached = bool(goal(after))
        if after.mid_action and not reached:
            waiting = f'The action still waits for an answer: "{after.question}". Add a move'
            return Verdict("wrong", f"{waiting}, such as {after.moves()[0].text!r}.", story)
        return _verdict(reached, hint, after, story)

    return _guarded(answer, judge)


def position(
    answer: Any, goal: Goal, hint: Hint = "", *, kind: type[Game] = Innovation, **options: Any
) -> Verdict:
    """Check a position: plain data for `kind.from_position`, or a game.

    `goal` gets a game that starts there, and may play on it. `hint` is text, or a function of that
    game as `goal` left it.
    """

    def judge() -> Verdict:
        data = answer.position() if isinstance(answer, Game) else answer
        game = kind.from_position(data, **options)
        return _verdict(bool(goal(game)), hint, game)

    return _guarded(answer, judge)


def that(answer: Any, goal: Goal, hint: Hint = "") -> Verdict:
    """Check any other answer, such as a bot. `goal` gets it, and so does `hint` if a function."""
    return _guarded(answer, lambda: _verdict(bool(goal(answer)), hint, answer))


def _guarded(answer: Any, judge: Callable[[], Verdict]) -> Verdict:
    try:
        if _has_blank(answer):
            return Verdict("unanswered", "Replace ... with your answer, and run this cell again.")
        return judge()
    except (BadPosition, IllegalMove) as error:
        return Verdict("wrong", str(error))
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


def _same(answer: Any, truth: Any, tolerance: float) -> bool:
    if isinstance(truth, Mapping):
        given = {_plain(k): v for k, v in answer.items()} if isinstance(answer, Mapping) else {}
        return given.keys() == set(map(_plain, truth)) and all(
            _same(given[_plain(key)], each, tolerance) for key, each in truth.items()
        )
    if isinstance(truth, list | tuple | set | frozenset):
        if isinstance(answer, str) and _plain(answer) not in map(_plain, truth):
            answer = filter(None, _SEPARATOR.split(answer))
        is_many = isinstance(answer, Iterable) and not isinstance(answer, str)
        items = list(answer) if is_many else [answer]
        if isinstance(truth, set | frozenset):
            return set(map(_plain, items)) == set(map(_plain, truth))
        return len(items) == len(truth) and all(
            _same(item, each, tolerance) for item, each in zip(items, truth, strict=True)
        )
    if isinstance(answer, list | tuple | set) and len(answer) == 1:
        (answer,) = answer
    answer, truth = _plain(answer), _plain(truth)
    if isinstance(answer, float) and isinstance(truth, float):
        return abs(answer - truth) <= tolerance + 1e-9
    return bool(answer == truth)


def _plain(thing: Any) -> float | str:
    """A number for whatever reads as one ("3/4", "75%", "yes"); else the bare spelling."""
    text = normalize("NFKC", str(thing).strip()[:MAX_TEXT]).replace("\N{MINUS SIGN}", "-")
    with suppress(ValueError, ZeroDivisionError):
        number = text.removesuffix("%").replace(" ", "")
        exact = float(Fraction(number)) if "/" in number and "e" not in number else float(number)
        return exact / (100 if text.endswith("%") else 1)
    # Moves are spelled without symbols and vowel marks, but in an answer these count.
    kept = "".join(char for char in text.casefold() if category(char)[0] not in "PZ")
    word = (spelling(text) if kept.isascii() else kept) or text
    return float(_TRUTH[word]) if word in _TRUTH else word
