"""What a log says happened, in our words, and ticking our own events off against it."""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from innovation_nb.card_game.cards import printed
from innovation_nb.card_game.hidden.observing import moves_a_card
from innovation_nb.card_game.rules import places
from innovation_nb.card_game.rules.places import NO_SEAT, Back, back_of, place_named
from innovation_nb.core.events import Event

# These leave the position as it is, or follow from it, so only one side need report them.
OPTIONAL = ("show hand", "reveal", "unsplay", "solo", "name", "banner", "look")

_PLACE_WORDS = {
    **{kind: word for word, kind in places.HELD_KINDS.items()},
    places.DECK: "deck",
    places.ZONE: "zone",
    places.AVAILABLE: "available",
    places.RELICS: "relics",
    places.GONE: "gone",
}


@dataclass(frozen=True)
class Fact:
    """One thing that the log reports. Players are BGA's ids, and common places belong to ""."""

    kind: str
    player: str
    item: Any = None  # a card's name is None if the exporting player did not see it
    back: Back | None = None
    source: str = ""
    receiver: str = ""
    target: str = ""
    on_top: bool = False  # of the pile that the card goes to


Facts = tuple[Fact, ...]  # those that no event of ours has accounted for yet

LAST_DRAW = Fact("draw", "", source="deck")  # a Draw action that ends the game moves no card


@dataclass
class LoggedAction:
    player: str
    is_display: bool  # the choice about an Artifact, at the start of a turn
    progress: int  # the percentage that BGA shows before it; 0 if the log has none
    number: str = "?"  # of the move in BGA's log
    facts: list[Fact] = field(default_factory=list)


@dataclass
class Log:
    names: dict[str, str]  # by id
    colors: dict[str, str]
    exporter: str
    hand: list[str]  # the exporter's, at the end
    edition: str = ""  # if the wording of a message gives it away
    expansions: set[str] = field(default_factory=set)
    relics: bool = False
    goal: int = 0  # if the game was won by Dominations
    teams: bool = False
    is_over: bool = False
    opening: list[Fact] = field(default_factory=list)
    actions: list[LoggedAction] = field(default_factory=list)


def as_facts(event: Event, ids: list[str]) -> list[Fact]:
    """How a log would report one of our events."""
    kind, item, player = event.kind, event.item, ids[event.seat]
    if moves_a_card(event):
        (giver, source), (receiver, target) = (_place(p, ids) for p in (event.source, event.target))
        target = "under" if kind == "archive" else target
        return [Fact("move", giver, item, event.proof.back, source, receiver, target)]
    match kind:
        case "reveal":
            return [Fact(kind, player, item, event.proof.back, _place(event.source, ids)[1])]
        case "look":
            return [Fact(kind, player, back=place_named(event.source).back)]
        case "activate" | "endorse" | "solo" | "name" | "discard":
            return [Fact(kind, "", item)]
        case "domain" | "show hand":
            return [Fact(kind, player, item)]
        case "dominate":
            back = back_of("base", event.amount)
            return [Fact("move", "", None, back, "available", player, "dominations")]
        case "splay":
            kind = "unsplay" if event.target == "none" else kind
            return [Fact(kind, player, item, target=event.target)]
        case "rearrange":
            return [Fact(kind, player, target=place_named(event.target).color)]
    return []


def _place(name: str, ids: list[str]) -> tuple[str, str]:
    place = place_named(name)
    return "" if place.seat == NO_SEAT else ids[place.seat], _PLACE_WORDS[place.kind]


def ticked(ours: Fact, facts: Facts) -> Facts | None:
    """The facts that are left once ours has happened; None if the log does not have it now."""
    if ours.kind == "move":
        return _direct(ours, facts) if _has_route(ours, facts) else _roundabout(ours, facts)
    if ours.kind == "look" and (at := put_back(ours.player, facts)) is not None:
        return facts[:at] + facts[at + 2 :] if facts[at].back is ours.back else None
    for index, fact in enumerate(facts):
        is_alike = (fact.kind, fact.player) == (ours.kind, ours.player)
        if is_alike and (ours.kind in ("rearrange", "show hand") or fact == ours):
            return _without(index, facts)
    return None


def put_back(player: str, facts: Facts) -> int | None:
    """Where the player next draws a card and returns it to the top, as one does to look at it."""
    for index, (first, second) in enumerate(pairwise(facts)):
        if (first.source, first.receiver, second.player) == (
            "deck",
            player,
            player,
        ) and second.on_top:
            return index
    return None


def _without(index: int, facts: Facts) -> Facts:
    return facts[:index] + facts[index + 1 :]


def _route(fact: Fact) -> tuple[object, ...]:
    return fact.kind, fact.back, fact.player, fact.source, fact.receiver, fact.target


def _has_route(ours: Fact, facts: Facts) -> bool:
    return any(_route(fact) == _route(ours) and _may_be(ours, fact) for fact in facts)


def _may_be(ours: Fact, logged: Fact) -> bool:
    """A player's last unknown card moves with no question, so it stays unnamed."""
    is_unasked = ours.item is None and ours.player != "" and ours.receiver in (ours.player, "")
    return is_unasked or logged.item in (ours.item, None)


def _direct(ours: Fact, facts: Facts) -> Facts | None:
    alike = [index for index, fact in enumerate(facts) if _route(fact) == _route(ours)]
    named = [i for i, fact in enumerate(facts) if fact.kind == "move" and fact.item == ours.item]
    same = [index for index in named[: 1 if ours.item else None] if index in alike]
    unseen = [index for index in alike if facts[index].item is None]
    rest = [index for index in alike if _may_be(ours, facts[index])]
    for index in same[:1] + unseen[:1] + rest[:1]:
        if _is_due(index, facts):
            return _without(index, facts)
        if ours.source != "deck":
            break
    return _roundabout(ours, facts)


def _roundabout(ours: Fact, facts: Facts) -> Facts | None:
    """One side takes the card through a hand, and the other moves it straight on."""
    for index, first in enumerate(facts):
        if _route(first)[:4] != _route(ours)[:4] or first.item not in (ours.item, None):
            continue
        if not _is_due(index, facts):
            return None
        if first.target == "hand" and ours.target != "hand":
            onward = replace(ours, player=first.receiver, source="hand")
            rest = _without(index, facts)
            return _direct(onward, rest) if _has_route(onward, rest) else None
        if ours.source == "deck" and ours.target == "hand" != first.target:
            onward = replace(first, player=ours.receiver, source="hand")
            return (*facts[:index], onward, *facts[index + 1 :])
    return None


def _is_due(index: int, facts: Facts) -> bool:
    return not any(_must_precede(earlier, facts[index]) for earlier in facts[:index])


def _must_precede(earlier: Fact, later: Fact) -> bool:
    """Do they come off the same pile, go under the same pile, or go onto the same stack?"""
    if earlier.kind != "move":
        return False
    drawn = earlier.source == later.source == "deck"
    if earlier.back is later.back and (drawn or earlier.target == later.target == "deck"):
        return True
    if (earlier.receiver, earlier.target) != (later.receiver, later.target):
        return False
    is_open = later.target in ("zone", "under") and earlier.item and later.item
    return bool(is_open) and printed(earlier.item).color == printed(later.item).color
