"""Finding rules by the words that people type, in any edition's vocabulary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.card_game import Innovation
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.words import rulings as fine_print
from innovation_nb.core.game import Game
from innovation_nb.core.rules import Component, Rule
from innovation_nb.core.text import MAX_TEXT, did_you_mean, spelling, split
from innovation_nb.core.validation import shown

Among = Game | type[Game] | None

GAMES: list[type[Game]] = [Innovation, AgeOfInnovation]

# Ours, the English edition's, and those that players bring along from Terra Mystica.
_BOARD_WORDS = {
    "Choosing a set": "community, faction, set-up",
    "Starting resources": "community, faction, set-up",
    "Planning display": "tool, worker, coin",
    "Transform and Build": "shovel, spade, terraform, landscape, terrain, workshop, dwelling",
    "Transformation track": "shovel, spade, terraforming",
    "Upgrade": "guild, school, university, palace, trading house, temple, sanctuary, stronghold",
    "Shipping track": "shipping, sailing, navigation",
    "Making an invention": "invention, innovation, book",
    "Sending a scholar": "scholar, priest",
    "Action spaces": "power action, book action, special action, X-marker, X-token",
    "Conversion": "convert, free action",
    "Power from a neighbour": "leech, neighbour, neighbor",
    "Passing": "pass, round bonus, round bonus tile, booster, round booster, turn order",
    "Founding a city": "city, town, key, city marker, city tile, city token, town tile",
    "Knowledge track": "knowledge, discipline, science, science track, cult, cult track, key",
    "Knowledge bonus": "science bonus, cult bonus, round tile, round scoring tile, scoring tile",
    "Competency display": "competency, competency tile, favor, favor tile",
    "Territory scoring": "territory, area, area scoring, final scoring",
    "Knowledge scoring": "final scoring",
    "Resource scoring": "final scoring",
    "Winning": "win, tie",
}
_OTHER_NAMES = {
    Innovation.title: [
        *fine_print.OTHER_NAMES,
        *((icon, name) for icon in ICONS for name in ("Activate action", "Splay")),
    ],
    AgeOfInnovation.title: [
        (word, name) for name, words in _BOARD_WORDS.items() for word in words.split(", ")
    ],
}


def _entries(game: Among) -> Iterator[tuple[str, Rule, type[Game]]]:
    """Every name that leads to a rule."""
    own = {rule.key: rule for rule in game.ruleset.house_rules} if isinstance(game, Game) else {}
    for kind in GAMES:
        if game is not None and kind.title != game.title:
            continue
        rules = [rule for rule in kind.rulebook() if getattr(rule, "key", None) not in own]
        rules += own.values()
        by_name = {rule.name: rule for rule in reversed(rules)}
        yield from ((word, by_name[name], kind) for word, name in _OTHER_NAMES[kind.title])
        for rule in rules:
            names = [rule.name, getattr(rule, "key", ""), getattr(rule, "label", "")]
            if numbered := re.match(r"([RO]\d+) (.*)|(\w+ \d+):", rule.name):
                names += numbered.groups()
            yield from ((name, rule, kind) for name in dict.fromkeys(names) if name)


def named(text: str, game: Among) -> list[Rule]:
    """The rules with just this name."""
    key = spelling(text)
    return [*dict.fromkeys(rule for name, rule, _ in _entries(game) if spelling(name) == key)]


def search(text: str, game: Among) -> list[Rule]:
    """By the whole name; else by some words of a name; else by the words of a general rule."""
    if len(text) > MAX_TEXT:
        raise ValueError(f"The name has {len(text):,} characters; the limit is {MAX_TEXT}.")
    if found := named(text, game):
        return found
    entries = list(_entries(game))
    general = [(r.text, r, kind) for _, r, kind in entries if not isinstance(r, Component)]
    for is_whole, among in ((True, entries), (False, entries), (False, general)):
        for translates in (False, True):
            found = [
                rule
                for words, rule, kind in among
                if (wanted := _stems(text, kind if translates else None))
                and wanted <= (has := _stems(words, kind if translates else None))
                and (not is_whole or has == wanted)
            ]
            if found:
                return list(dict.fromkeys(found))
    hint = did_you_mean(text, [name for name, _, _ in entries])
    raise ValueError(f"No rule, card or tile is called {shown(text)}.{hint}")


@lru_cache(maxsize=4096)
def _stems(text: str, kind: type[Game] | None) -> frozenset[str]:
    """The words without their endings; given a game, its synonyms are replaced first."""
    words = split(text, kind.synonyms if kind else {})
    return frozenset(re.sub(r"(?<=...)[iye]?(ing|ed|es|s)?$", "", word) for word in words)
