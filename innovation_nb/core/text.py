"""Reading typed text forgivingly, and small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import get_close_matches

from innovation_nb.core.errors import AmbiguousMove
from innovation_nb.core.moves import Move

MAX_TEXT = 200
_WORD = re.compile(r"(?<![^\s])-\d+|[^\W_]+")  # "-3" is not 3
_GAP = re.compile(r"(?<!\d) | (?!\d)")  # but "1 2" is not 12
_INITIAL = re.compile(r"\b(\w)\. ?(?=[a-z]\b)")  # "A.I." is one word
_NUMBER = re.compile(r"[a-z]?\d+")  # or a coordinate
PICKING = ("choose", "pick", "select", "take")


def split(text: str, synonyms: Mapping[str, str] = {}) -> list[str]:
    """The text's words in lower case, each synonym replaced by our word, which may be none."""
    typed = _WORD.findall(_INITIAL.sub(r"\1", unicodedata.normalize("NFKC", text).casefold()))
    return [word for each in typed for word in synonyms.get(each, each).split()]


def spelling(text: str, synonyms: Mapping[str, str] = {}) -> str:
    """What is left of the text without letter case, spaces and punctuation."""
    return _GAP.sub("", " ".join(split(text, synonyms)))


def respaced(text: str, known: Collection[str]) -> str:
    """The text with spaces where known words have run together: "achieve3", "buildD6"."""
    return " ".join(part for word in split(text) for part in _parts(word, known))


def _parts(word: str, known: Collection[str]) -> list[str]:
    fewest: dict[int, list[str]] = {0: []}  # by how much of the word they spell
    for end in range(1, len(word) + 1):
        ways = [
            [*parts, part]
            for start, parts in fewest.items()
            if _NUMBER.fullmatch(part := word[start:end]) or (len(part) > 1 and part in known)
        ]
        if ways:
            fewest[end] = min(ways, key=len)
    return fewest.get(len(word), [word])


def find_move(
    text: str, moves: Sequence[Move], synonyms: Mapping[str, str], verb_optional: bool
) -> Move | None:
    """The move that the text means. In a choice, naming the thing chosen is enough."""
    for table in ({}, synonyms):
        if found := _only(text, text, {move: move.text for move in moves}, table):
            return found
    if not verb_optional:
        return None
    typed = split(text)
    thing = " ".join(typed[1:]) if typed and typed[0] in PICKING else text
    return _only(text, thing, {move: move.text.partition(" ")[2] for move in moves}, synonyms)


def _only(
    text: str, wanted: str, forms: Mapping[Move, str], synonyms: Mapping[str, str]
) -> Move | None:
    key = spelling(wanted, synonyms)
    found = [move for move, form in forms.items() if key and spelling(form, synonyms) == key]
    if len(found) > 1:
        raise AmbiguousMove(f"{text!r} could mean {listed([repr(m.text) for m in found], 'or')}.")
    return found[0] if found else None


def did_you_mean(text: str, candidates: Iterable[str], synonyms: Mapping[str, str] = {}) -> str:
    """A sentence, with a leading space, that suggests the nearest candidates; or nothing."""
    by_spelling = {spelling(candidate, synonyms): candidate for candidate in candidates}
    key = spelling(text[:MAX_TEXT], synonyms)
    containing = [  # from the start of a word: "pass" is not near "Compass"
        other
        for other, candidate in by_spelling.items()
        if len(key) > 1 and key in other and _begins_a_word(key, split(candidate, synonyms))
    ]
    near = (
        [other for other in containing if other.startswith(key)][:3]
        or get_close_matches(key, by_spelling, n=1, cutoff=0.7)
        or containing[:3]
    )
    return f" Did you mean {listed([repr(by_spelling[k]) for k in near], 'or')}?" if near else ""


def _begins_a_word(key: str, words: list[str]) -> bool:
    return any(spelling(" ".join(words[start:])).startswith(key) for start in range(len(words)))


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """ "a, b and c"."""
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str, plural: str = "") -> str:
    """ "1 crown", "2 leaves"."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
