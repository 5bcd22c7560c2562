"""Events as sentences, and the parts of the drawing that they touch."""

from typing import TYPE_CHECKING

from innovation_nb.board_game.rules.constants import DISCIPLINES, ROUNDS
from innovation_nb.board_game.rules.house_rules import SINGULARS, in_words
from innovation_nb.board_game.words.rulebook import (
    NEIGHBOURS,
    SACRIFICE,
    SEND,
    STARTING_RESOURCES,
    TIME_TRAVEL_PENALTY,
)
from innovation_nb.core.events import NOBODY, Event
from innovation_nb.core.text import counted, listed

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.options import BoardRuleset

_ACTIONS = {
    "transform and build": "takes Transform and Build on {}",
    "upgrade": "upgrades {}",
    "advance": "advances on the {} track",
    "send": "sends a scholar to {}",
    "annex": "takes the annex action",
    "convert": "converts",
    "sacrifice": "sacrifices power: a token moves from bowl II to bowl III",
    "pass": "passes",
    "end turn": "ends the turn",
    "place": "places a starting building on {}",
    "river city": "joins buildings across the river field {}",
}
_NOUNS = {
    "tokens": "power token",
    "shipping": "shipping advance",
    "transformation": "transformation advance",
}
# The other actions are told better by the events that follow them.
_ACTION_WEIGHTS = {"choose": 2, "invent": 2, "send": 2, "pass": 2, "sacrifice": 1}
_DEEDS = (
    *("use", "unlock", "transform", "build", "bridge", "annex", "time travel", "redeem"),
    *("city", "advance", "round", "end"),
)
_CONSEQUENCES = ("leap", "accept", "decline", "arrange", "reveal", "forfeit")
_TILE_EVENTS = ("use", "unlock", "take", "return", "open")


def tell(event: Event, rules: BoardRuleset) -> str:
    if event.seat == NOBODY:
        return _announcement(event, rules)
    sentence = f"{rules.names[event.seat]} {_deed(event, rules)}"
    parent = event.parent
    is_explained = parent is None or parent.rule is event.rule or parent.item == _key(event)
    return f"{sentence}." if is_explained else f"{sentence} ({event.rule.name})."


def _key(event: Event) -> str:
    return getattr(event.rule, "key", "")


def _announcement(event: Event, rules: BoardRuleset) -> str:
    if event.kind == "round":
        return f"Round {event.amount} begins."
    if event.kind == "reveal":
        return f"The dummy's territory tile shows {event.amount}."
    names, points = [rules.names[seat] for seat in event.item], counted(event.amount, "point")
    outcome = f"share the win, tied on {points}" if names[1:] else f"wins with {points}, the most"
    return f"The game is over after round {ROUNDS}. {listed(names)} {outcome}."


def _deed(event: Event, rules: BoardRuleset) -> str:
    item, amount, target = event.item, event.amount, event.target
    match event.kind:
        case "gain":
            return f"gains {_amount(event)}"
        case "lose":
            loses = event.rule in (NEIGHBOURS, SACRIFICE, TIME_TRAVEL_PENALTY)
            verb = "loses" if loses else "spends" if event.rule is SEND else "pays"
            return f"{'uses' if item in ('keys', 'annexes') else verb} {_amount(event)}"
        case "forfeit":
            return f"goes without {_amount(event)}"
        case "action" if item in ("choose", "invent"):
            return f"{item}s {listed([rules.tiles[key].name for key in target.split()])}"
        case "action":
            return _ACTIONS[item].format(target.capitalize() if target in DISCIPLINES else target)
        case "open":
            return f"leaves {rules.tiles[item].name} open"
        case kind if kind in _TILE_EVENTS:
            return f"{kind}s {rules.tiles[item].name}"
        case "order":
            return f"resolves {item} first"
        case "transform":
            return f"turns {target} from {event.source} to {item} with {counted(amount, 'shovel')}"
        case "build" if event.source:
            return f"replaces the {event.source} on {target} with a {item}"
        case "build":
            return f"builds a {item} on {target}"
        case "leap":
            return f"reaches {target} by {item}"
        case "bridge":
            return f"builds {f'the {item}' if item else 'a bridge'} at {target}"
        case "annex":
            return f"adds an annex to {target}"
        case "time travel":
            return f"places a time travel tile on {target}, with a scholar from the supply"
        case "redeem":
            return f"redeems the time travel tile on {target}"
        case "city":
            return f"founds a city on {listed(item)}" if item else "founds a city without buildings"
        case "send":
            return f"takes a {amount}-step space in {target.capitalize()}"
        case "advance":
            shovel = f"now pays {counted(3 - amount, 'tool')} a shovel"
            return f"reaches shipping {amount}" if item == "shipping" else shovel
        case "accept" | "decline":
            return f"{event.kind}s {amount} power from the building on {target}"
        case "arrange":
            return f"lays out {in_words(item)} for {target}"
        case "prepare":
            return "chooses starting resources"
        case "start":
            return "resolves the starting effects"
        case "income":
            return "collects income"
        case "knowledge bonus":
            return "earns the knowledge bonus"
        case _:
            return _scoring(item, amount)


def _scoring(part: str, measure: int) -> str:
    if part == "territory":
        return f"has a territory of {counted(measure, 'building')}"
    if part == "resources":
        return f"has resources worth {counted(measure, 'coin')}"
    if part == "time travel":
        return f"has {counted(measure, 'time travel tile')} left on the board"
    return f"has level {measure} in {part.capitalize()}"


def _amount(event: Event) -> str:
    item, count, discipline = event.item, abs(event.amount), event.target.capitalize()
    if item == "books":
        return counted(count, f"{discipline} book")
    if item == "steps":
        return f"{counted(count, 'step')} in {discipline}"
    if item in _NOUNS:
        return counted(count, _NOUNS[item])
    return counted(count, SINGULARS[item], item)


def weight(event: Event) -> int:
    kind, item = event.kind, event.item
    heading = event.parent.item if event.parent and event.parent.kind == "action" else None
    if kind == "action":
        return _ACTION_WEIGHTS.get(item, 0)
    if kind == "take":
        return 0 if heading in ("choose", "invent") else 2
    if kind in ("gain", "lose"):
        return int(
            heading == "convert" or (kind == "gain" and event.rule is not STARTING_RESOURCES)
        )
    return 2 if kind in _DEEDS else int(kind in _CONSEQUENCES)


def touched(event: Event, rules: BoardRuleset) -> list[str]:
    kind, item, target = event.kind, event.item, event.target
    parts = []
    if kind in _TILE_EVENTS:
        parts.append(f"tile:{item}")
    elif kind == "city":
        parts += [f"field:{name}" for name in item]
    elif kind == "advance":
        parts.append(f"track:{item}.{event.seat}")
    elif target in rules.board.by_name:
        parts.append(f"field:{target}")
    elif target in rules.board.spots:
        parts.append(f"bridge:{target}")
    elif target in DISCIPLINES and item != "books":
        parts.append(f"track:{target}")
    elif kind == "scoring" and item in DISCIPLINES:
        parts.append(f"track:{item}")
    if kind in ("gain", "lose", "take", "return", "arrange") or item in ("pass", "sacrifice"):
        parts.append(f"player:{event.seat}")
    return parts
