"""Reading answers as students type them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any
from unicodedata import category, normalize

from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.text import MAX_TEXT, spelling

_SEPARATOR = re.compile(r"\s*(?:[,;\n]\s*(?:and |then )?| and | & )\s*", re.IGNORECASE)
_MOVE_SEPARATOR = re.compile(  # a move may have a bare "and" in it
    r"[,;\n]\s*(?:and )?(?:then )?| (?:and )?then ", re.IGNORECASE
)
_WRAPPING = " \t\r\n'\"\u2018\u2019\u201c\u201d[](){}"
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}
_NOTHING = {"none", "nobody", "noone", "nothing"}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: number for number, word in enumerate(_SMALL.split())}
_NUMBER_WORDS |= {
    f"{ten}{unit if number else ''}": 10 * tens + number
    for tens, ten in enumerate(_TENS.split(), 2)
    for number, unit in enumerate(_SMALL.split()[:10])
}
_NUMBER_WORDS |= {"none": 0, "nothing": 0, "once": 1, "twice": 2}
_NUMBER_OR_WORD = re.compile(r"(?<![^\W_])-?\.?\d+(?:[./,]\d+)?%?|[^\W\d_][^\W_]*")
_COMPOUND = re.compile(rf"\b({_TENS.replace(' ', '|')})[ -](?={'|'.join(_SMALL.split()[1:10])})")
# Beside one of these words, a number does not stand for itself.
_HEDGES = {"not", "or", "than", "least", "most", "over", "under", "half", "hundred", "thousand"}
_HEDGES |= {"minus", "negative", "dozen", "percent", "thirds", "third", "quarter", "quarters"}


class UnclearAnswer(ValueError):
    """An answer that is neither right nor wrong, as it cannot be read."""


def is_same(answer: Any, truth: Any, tolerance: float = 0) -> bool:
    """Does the answer say this number, word, yes or no, or list, set or dict of these?"""
    if isinstance(truth, Mapping):
        given = {_plain(k): v for k, v in answer.items()} if isinstance(answer, Mapping) else {}
        return given.keys() == set(map(_plain, truth)) and all(
            is_same(given[_plain(key)], each, tolerance) for key, each in truth.items()
        )
    if isinstance(truth, list | tuple | set | frozenset):
        given_items = _items_for(answer, truth)
        if isinstance(truth, set | frozenset):
            fits = [[is_same(item, each, tolerance) for each in truth] for item in given_items]
            return all(map(any, fits)) and all(any(f[n] for f in fits) for n in range(len(truth)))
        return len(given_items) == len(truth) and all(
            is_same(item, each, tolerance) for item, each in zip(given_items, truth, strict=True)
        )
    if isinstance(answer, list | tuple | set) and len(answer) == 1:
        (answer,) = answer
    said, meant = _plain(answer), _plain(truth)
    if isinstance(meant, float) and isinstance(said, str) and isinstance(answer, str):
        said = _yes_or_no(answer) if _is_yes_or_no(truth) else _number_in(answer)
    if isinstance(said, float) and isinstance(meant, float):
        return abs(said - meant) <= tolerance + 1e-9
    return said == meant


def typed_items(text: str) -> list[str]:
    """The parts of "Tools, Writing and Oars"."""
    return [item for part in _SEPARATOR.split(text) if (item := part.strip(_WRAPPING))]


def typed_moves(answer: Any, game: Game) -> list[Any]:
    """The moves in an answer: one move, a list of them, or a text that lists them."""
    if isinstance(answer, str):
        if not game.why_not(answer):
            return [answer]
        return [part for part in _MOVE_SEPARATOR.split(answer) if part.strip()] or [answer]
    return [answer] if isinstance(answer, Move) or not isinstance(answer, Iterable) else [*answer]


def _items_for(answer: Any, truth: Iterable[Any]) -> list[Any]:
    if not isinstance(answer, str):
        return list(answer) if isinstance(answer, Iterable) else [answer]
    known = set(map(_plain, truth))
    if _plain(answer) in known:
        return [answer]
    if _plain(answer) in _NOTHING:
        return []
    items, words = typed_items(answer), answer.split()
    is_spaced = len(items) == 1 and all(
        _plain(word) in known or isinstance(_plain(word), float) for word in words
    )
    return words if is_spaced else items


def _is_yes_or_no(truth: Any) -> bool:
    return spelling(str(truth)) in _TRUTH


def _yes_or_no(text: str) -> float:
    words = _NUMBER_OR_WORD.findall(_normal(text).casefold())
    said = (_TRUTH | {"y": True, "n": False}).get(words[0]) if words else None
    if said is None or "or" in words[:2]:
        raise UnclearAnswer("Answer with yes or no.")
    return float(said)


def _number_in(text: str) -> float:
    """The one number in "six", "6 cards" or "Ada draws 6."."""
    words = _NUMBER_OR_WORD.findall(_COMPOUND.sub(r"\1", _normal(text).casefold()))
    found = [_NUMBER_WORDS.get(word, _plain(word)) for word in words if word not in _TRUTH]
    numbers = {float(each) for each in found if not isinstance(each, str)}
    if words[:1] == ["no"] and not numbers:
        return 0.0
    if len(numbers) != 1 or _HEDGES.intersection(words) or {"<", ">"}.intersection(text):
        raise UnclearAnswer("Answer with one number, in digits.")
    return numbers.pop()


def _normal(thing: Any) -> str:
    return normalize("NFKC", str(thing).strip()[:MAX_TEXT]).replace("\N{MINUS SIGN}", "-")


def _plain(thing: Any) -> float | str:
    """A number for whatever reads as one ("3/4", "75%", "0,5", "yes"); else the bare spelling."""
    text = _normal(thing)
    with suppress(ValueError, ZeroDivisionError):
        number = re.sub(r" ?/ ?", "/", text.removesuffix("%"))
        number = re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", number)
        exact = float(Fraction(number)) if "/" in number and "e" not in number else float(number)
        return exact / (100 if text.endswith("%") else 1)
    # Moves are spelled without symbols and vowel marks, but in an answer these count.
    kept = "".join(char for char in text.casefold() if category(char)[0] not in "PZ")
    word = (spelling(text) if kept.isascii() else kept) or text
    return float(_TRUTH[word]) if word in _TRUTH else word
