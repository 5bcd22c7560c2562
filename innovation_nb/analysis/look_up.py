"""From anything in a game to the rule and the rulings behind it."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from innovation_nb.analysis.rule_names import GAMES, named, search
from innovation_nb.core.display.report import Marked, Report, Row
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Inquiry
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.validation import shown

PUBLISHER, OURS, BGA = "publisher", "our ruling", "our ruling, after Board Game Arena"
HOUSE, SWITCH = "house rule", "optional switch"
_TAGS = {"[BGA]": BGA, "[unsettled]": OURS, "[R]": OURS, "Our ruling": OURS}
_TAGGED = re.compile(rf"({'|'.join(map(re.escape, _TAGS))}):? *")


class Reading(Report):
    """Rules, each followed by its rulings. `rules` are the objects, such as cards and tiles."""

    most_rows = 100

    def __init__(
        self, title: str, rules: list[Rule], only: Mapping[Rule, Collection[str]] = {}
    ) -> None:
        self.rules = list(dict.fromkeys(rules))
        records = [
            {"rule": rule.name, "part": part, "source": source, "text": text}
            for rule in self.rules
            for part, source, text in _paragraphs(rule, only.get(rule, ()))
        ]
        sources = {record["source"] for record in records}
        note = "The publisher's rules are restated in our words." * (PUBLISHER in sources)
        if sources & {OURS, BGA}:
            note += " Marked lines are our reading of a point that the publisher leaves open."
        super().__init__(title, records, note.strip())

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        last = None
        for record in self.records[: self.most_rows]:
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
            (first, *others), is_by_name = found, not any(found.values())
            subject = first.name if is_by_name and not others else thing
            return Reading(f"The rules on {subject}", list(found), found)
        case Rule():
            return Reading(f"The rules on {thing.name}", [_whole(thing)])
        case Question():
            return Reading(f"Behind the question: {thing}", [_whole(thing.rule)])
        case Event():
            return Reading(f"Behind the event: {thing}", _behind(thing))
        case Move():
            rules = named(thing.kind, game or _owner(thing))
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


def _owner(thing: Rule | Ruleset | Move) -> type[Game] | None:
    return next((kind for kind in GAMES if kind.inquiry().owns(thing)), None)


def _inquiry(thing: Rule | Ruleset) -> Inquiry:
    return owner.inquiry() if (owner := _owner(thing)) else Inquiry()


def _whole(rule: Rule) -> Rule:
    return _inquiry(rule).whole(rule)


def _behind(event: Event) -> list[Rule]:
    """Its own rule and ruling first, then its keyword, the card it names and what led to it."""
    rules = [_whole(event.rule), *filter(None, [event.ruling])]
    for each in _inquiry(event.ruleset).behind(event):
        rules += [each] if isinstance(each, Rule) else named(each, _owner(event.ruleset))
    while event.parent and (event := event.parent).parent:
        rules.append(_whole(event.rule))
    return rules


def _paragraphs(rule: Rule, only: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """Each with what part of the rule it is, and whose word."""
    inquiry = _inquiry(rule)
    word = HOUSE if inquiry.is_house_rule(rule) else PUBLISHER
    source = SWITCH if inquiry.is_optional(rule) else OURS if rule.is_ruling else word
    for part, text in inquiry.paragraphs(rule):
        if only and text not in only:
            continue
        plain, *tagged = _TAGGED.split(text) if part == "ruling" else [text]
        if plain.strip():
            yield part, word if part == "ruling" else source, plain.strip()
        for tag, ruling in zip(tagged[::2], tagged[1::2], strict=True):
            yield part, _TAGS[tag], ruling.strip()
