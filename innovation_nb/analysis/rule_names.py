"""Finding rules by the words that people type, in any edition's vocabulary."""

import re
from collections.abc import Iterator
from functools import lru_cache

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.core.game import Game
from innovation_nb.core.rules import Component, Rule
from innovation_nb.core.text import MAX_TEXT, did_you_mean, spelling, split
from innovation_nb.core.validation import shown

Among = Game | type[Game] | None

_ENDING = re.compile(r"(?<=...)[iye]?(ing|ed|es|s)?$")
# Words of other rulebooks, and how our texts put the same thing.
_PLAINER = {
    "simultaneous": re.compile(r"the same (instant|moment|time)"),
    "immediate": re.compile(r"\bat once\b"),
    "mandatory": re.compile(r"\bmust\b"),
}
GAMES: list[type[Game]] = [Innovation, AgeOfInnovation]


def _entries(game: Among) -> Iterator[tuple[str, Rule, type[Game]]]:
    """Every name that leads to a rule."""
    for kind in GAMES if game is None else [type(game) if isinstance(game, Game) else game]:
        inquiry = kind.inquiry()
        more = inquiry.more_rules(game.ruleset if isinstance(game, Game) else None)
        rules = list({_identity(rule): rule for rule in [*kind.rulebook(), *more]}.values())
        by_name = {rule.name: rule for rule in reversed(rules)}
        yield from ((word, by_name[n], kind) for word, n in inquiry.other_names() if n in by_name)
        for rule in rules:
            names = [rule.name, getattr(rule, "key", ""), getattr(rule, "label", "")]
            if numbered := re.match(r"([RO]\d+) (.*)|(\w+ \d+):", rule.name):
                names += numbered.groups()
            yield from ((name, rule, kind) for name in dict.fromkeys(names) if name)


def _identity(rule: Rule) -> object:
    """Equal for a rule and the one that replaces it."""
    return type(rule), rule.key if isinstance(rule, Component) else rule.name


def named(text: str, game: Among) -> list[Rule]:
    """The rules with just this name."""
    key = spelling(text)
    return [*dict.fromkeys(rule for name, rule, _ in _entries(game) if spelling(name) == key)]


def search(text: str, game: Among) -> dict[Rule, set[str]]:
    """By the whole name; else by some words of a name; else by the words of a rule or ruling.

    Each rule comes with the paragraphs that have the words, if it was found by those.
    """
    if len(text) > MAX_TEXT:
        raise ValueError(f"The name has {len(text):,} characters; the limit is {MAX_TEXT}.")
    if rules := named(text, game):
        return {rule: set() for rule in rules}
    entries = list(_entries(game))
    if found := _matching(text, entries, True) or _matching(text, entries, False):
        return {rule: set() for rule in found}
    paragraphs = [
        (paragraph, rule, kind)
        for rule, kind in dict.fromkeys((rule, kind) for _, rule, kind in entries)
        for _, paragraph in kind.inquiry().paragraphs(rule)
    ]
    found = _matching(text, paragraphs, False)
    for word, plainer in _PLAINER.items():
        for paragraph, rule, _ in paragraphs if _stems(word, None) == _stems(text, None) else ():
            if plainer.search(paragraph):
                found.setdefault(rule, set()).add(paragraph)
    if found:
        return dict(sorted(found.items(), key=lambda each: isinstance(each[0], Component)))
    hint = did_you_mean(text, [name for name, _, _ in entries])
    raise ValueError(f"No rule, card or tile is called {shown(text)}, or speaks of it.{hint}")


def _matching(
    text: str, entries: list[tuple[str, Rule, type[Game]]], is_whole: bool
) -> dict[Rule, set[str]]:
    """The entries that have the text's words; failing that, with synonyms replaced."""
    found: dict[Rule, set[str]] = {}
    for translates in (False, True):
        for words, rule, kind in () if found else entries:
            wanted, has = (_stems(each, kind if translates else None) for each in (text, words))
            if wanted and (wanted == has if is_whole else wanted <= has):
                found.setdefault(rule, set()).add(words)
    return found


@lru_cache(maxsize=8192)
def _stems(text: str, kind: type[Game] | None) -> frozenset[str]:
    """The words without their endings; given a game, its synonyms are replaced first."""
    words = split(text, kind.synonyms if kind else {})
    return frozenset(_ENDING.sub("", word.removesuffix("ly")) for word in words)
