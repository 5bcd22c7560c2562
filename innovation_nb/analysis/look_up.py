"""From anything in a game to the rule and the rulings behind it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from innovation_nb.analysis.rule_names import GAMES, named, search
from innovation_nb.card_game.game import Innovation
from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.words import rulings as fine_print
from innovation_nb.card_game.words.rulebook import BY_HAND, SWITCHES
from innovation_nb.core.display.report import Marked, Report, Row
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Component, Rule, Ruleset
from innovation_nb.core.validation import shown

PUBLISHER, OURS, BGA = "publisher", "our ruling", "our ruling, after Board Game Arena"
HOUSE, SWITCH = "house rule", "optional switch"
_TAGS = {"[BGA]": BGA, "[unsettled]": OURS, "[R]": OURS, "Our ruling": OURS}
_TAGGED = re.compile(rf"({'|'.join(map(re.escape, _TAGS))}):? *")


class Reading(Report):
    """Rules, each followed by its rulings. `rules` are the objects, such as cards and tiles."""

    def __init__(self, title: str, rules: list[Rule]) -> None:
        self.rules = list(dict.fromkeys(rules))
        records = [
            {"rule": rule.name, "part": part, "source": source, "text": text}
            for rule in self.rules
            for part, source, text in _paragraphs(rule)
        ]
        sources = {record["source"] for record in records}
        note = "The publisher's rules are restated in our words." * (PUBLISHER in sources)
        if sources & {OURS, BGA}:
            note += " Marked lines are our reading of a point that the publisher leaves open."
        super().__init__(title, records, note.strip())

    def left_out(self) -> int:
        return 0

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        last = None
        for record in self.records:
            line = Marked if record["source"].startswith(OURS) else str
            name, last = [record["rule"]] * (record["rule"] != last), record["rule"]
            cells = {"": [record["part"]], "text": [line(record["text"])]}
            rows.append({"rule": name, **cells, "source": [record["source"]]})
        return rows


def look_up(thing: Any, game: Game | type[Game] | None = None) -> Reading:
    """The rules and rulings behind an event, story, question, move, card, tile or typed name.

    A game stands for its open question. `game` narrows a name to one game, with its house rules.
    """
    if isinstance(thing, Game):
        thing, game = thing.question or thing.history.current.events[-1:], thing
    is_class = isinstance(game, type) and issubclass(game, Game)
    if not (game is None or is_class or isinstance(game, Game)):
        raise ValueError(f"game must be a game or its class, not {shown(game)}.")
    match thing:
        case str():
            found = search(thing, game)
            return Reading(f"The rules on {found[0].name if len(found) == 1 else thing}", found)
        case Rule():
            return Reading(f"The rules on {thing.name}", [_whole(thing)])
        case Question():
            return Reading(f"Behind the question: {thing}", [_whole(thing.rule)])
        case Event():
            return Reading(f"Behind the event: {thing}", _behind(thing))
        case Move():
            rules = named(thing.kind, game or (Innovation if _is_card_move(thing) else None))
            rules += [thing.item] if isinstance(thing.item, Rule) else []
            if isinstance(game, Game) and game.question and (game.mid_action or not rules):
                rules.append(_whole(game.question.rule))
            if not rules:
                raise ValueError(f"'{thing}' only answers a question: look up game.question.")
            return Reading(f"Behind the move: {thing}", rules)
        case [Event() as first, *_] if all(isinstance(each, Event) for each in thing):
            return Reading(f"Behind: {first}", [rule for each in thing for rule in _behind(each)])
    raise ValueError(
        f"Look up an event, a story, a question, a move, a card, a tile or a name, not "
        f"{shown(thing)}."
    )


def _is_card_move(move: Move) -> bool:
    return isinstance(move.item, Card) or move.kind in ("draw", "dominate", "splay")


def _whole(rule: Rule) -> Rule:
    return rule.card if isinstance(rule, Dogma) else rule


def _behind(event: Event) -> list[Rule]:
    """Its own rule and ruling first, then its keyword, the card it names and what led to it."""
    rules = [_whole(event.rule), *filter(None, [event.ruling])]
    cards = getattr(event.ruleset, "cards", None)
    if cards is not None:
        if event.kind == "domain":
            rules += named(event.item, Innovation)
        elif event.kind == "activate":
            rules.append(cards[event.item])
        elif event.kind not in ("end", "draw", "play", "dogma"):
            rules += named(event.kind, Innovation)
    elif isinstance(event.item, str):
        rules += filter(None, [_tiles(event.ruleset).get(event.item)])
    while event.parent and (event := event.parent).parent:
        rules.append(_whole(event.rule))
    return rules


def _tiles(ruleset: Ruleset) -> dict[str, Rule]:
    tiles: dict[str, Rule] = getattr(ruleset, "tiles", {})
    return tiles


@cache
def _printed() -> frozenset[Rule]:
    return frozenset(rule for each in GAMES for rule in each.rulebook())


def _paragraphs(rule: Rule) -> Iterator[tuple[str, str, str]]:
    """Each with what part of the rule it is, and whose word."""
    source = OURS if rule.is_ruling else SWITCH if rule in (*SWITCHES, BY_HAND) else PUBLISHER
    if isinstance(rule, Component) and rule not in _printed():
        source = HOUSE
    if isinstance(rule, Card):
        yield "card", source, repr(rule).partition("\n")[0]
        for dogma in rule.all_dogmas:
            yield (
                dogma.kind + f" ({dogma.edition} edition)" * bool(dogma.edition),
                source,
                dogma.text,
            )
    else:
        yield rule.kind if isinstance(rule, Component) else "rule", source, rule.text
    is_general = rule in Innovation.rulebook() and not isinstance(rule, Card)
    for ruling in rule.rulings() + (fine_print.RULINGS.get(rule.name, []) if is_general else []):
        plain, *tagged = _TAGGED.split(ruling)
        if plain.strip():
            yield "ruling", HOUSE if source == HOUSE else PUBLISHER, plain.strip()
        for tag, text in zip(tagged[::2], tagged[1::2], strict=True):
            yield "ruling", _TAGS[tag], text.strip()
