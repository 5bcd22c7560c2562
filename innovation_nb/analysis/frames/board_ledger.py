"""The rows behind the board game's frames: every gain and loss with its source."""

from collections.abc import Iterator
from typing import Any

from innovation_nb.board_game import AgeOfInnovation
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.rules import Rule

START = "start"
# The source under which a gain is booked, by the kind of tile or by the rule, in a score's order.
_SOURCES: dict[str | Rule, str] = {
    rulebook.STARTING_RESOURCES: START,
    **dict.fromkeys(["community", "landscape", "special tile"], "community"),
    **dict.fromkeys(["round tile", "final tile"], "round tiles"),
    "round bonus": "round bonuses",
    "competency": "competencies",
    "palace": "palace",
    "invention": "inventions",
    "city marker": "cities",
    rulebook.CITY: "cities",
    **dict.fromkeys(["power action", "book action"], "power and book actions"),
    rulebook.SHIPPING: "shipping",
    rulebook.TRANSFORMATION: "transformation",
    rulebook.KNOWLEDGE: "knowledge track",
    rulebook.NEIGHBOURS: "power from neighbours",
    rulebook.TERRITORY: "final: territory",
    rulebook.KNOWLEDGE_SCORING: "final: knowledge",
    rulebook.RESOURCE_SCORING: "final: resources",
    rulebook.TIME_TRAVEL_PENALTY: "final: time travel",
}
SCORE_ORDER = list(dict.fromkeys(_SOURCES.values()))


def source_of(rule: Rule) -> str:
    return _SOURCES.get(rule.kind if isinstance(rule, Tile) else rule, rule.name.lower())


def entries(game: AgeOfInnovation) -> Iterator[dict[str, Any]]:
    root: Any = game.history.root.state
    number, round_now = 0, root.round if root.turn else 0
    for node in game.history.current.path():
        for event in node.events:
            if event.kind == "round":
                round_now = event.amount
            elif event.kind in ("gain", "lose"):
                yield {
                    "event": number,
                    "turn": node.start.turn,
                    "round": round_now,
                    "seat": event.seat,
                    "player": game.names[event.seat],
                    "resource": event.item,
                    "amount": event.amount,
                    "source": source_of(event.rule),
                    "rule": event.rule.name,
                }
            number += 1


def score_rows(game: AgeOfInnovation) -> list[dict[str, Any]]:
    totals = {START: game.history.root.state.points()}
    for entry in entries(game):
        if entry["resource"] == "points":
            by_seat = totals.setdefault(entry["source"], [0] * len(game.names))
            by_seat[entry["seat"]] += entry["amount"]
    return [
        {"seat": seat, "player": name, "source": source, "points": totals[source][seat]}
        for seat, name in enumerate(game.names)
        for source in dict.fromkeys([*SCORE_ORDER, *totals])
        if source in totals
    ]
