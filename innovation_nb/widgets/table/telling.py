"""What the table says in words: the question, a step's caption, the log and the names of moves."""

from collections.abc import Sequence
from typing import Any

from innovation_nb.bots import is_deal
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.moves import DEAL, Question
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Rule
from innovation_nb.core.timeline import Timeline, TimelineStop

Data = dict[str, Any]
_DEEDS, _SENTENCES = 5, 3  # the most deeds in a caption, and up to how many to add consequences


def headline(game: Game, stop: TimelineStop, question: Question | None, seat: int | None) -> Data:
    """Who must answer what, or how the game ended."""
    if question:
        who = {"who": question.name, "seat": question.seat}
        asked = {"text": question.prompt, "rule": _rule(question.rule)}
        return {**({"who": "Dealer"} if is_deal(question) else who), **asked}
    event, result = stop.event, stop.node.result
    if result and stop.ends_move:
        over = {"who": "Game over", "seat": min(result.winners, default=0)}
        if event is None:  # it began from the position of a finished game
            return {**over, "text": game.guide.summary(game.view(at=stop.node))}
        return {**over, "text": _told(event, seat), "rule": _rule(event.rule)}
    # Between two events of a move, tell what they are part of.
    assert event is not None
    whole = event
    while whole.parent:
        whole = whole.parent
    part = event.parent
    within = ["Now", _told(part, seat)] if part and part is not whole else None
    return {"who": "Under way", "seat": whole.seat, "text": _told(whole, seat), "rule": within}


def caption(game: Game, timeline: Timeline, at: int, unit: str, seat: int | None) -> Data:
    """What the step to a stop did, the rules behind that, and the notes written along it."""
    stop = timeline.stops[at]
    span = timeline.span(at, unit) if stop.ends_move else [stop]
    notes = [note for each in span or [stop] if (note := each.remark(game.history).note)]
    events = [stop.event] if stop.event else []
    if unit != "event" and stop.ends_move:
        events = _weightiest(span) or _weightiest(timeline.span(at, "turn")) or events
    if not events:
        asked = stop.node.parent.question if stop.node.parent else None
        rules = [_rule(asked.rule)] if asked else []
        return {"text": move_label(stop.node, seat), "rules": rules, "notes": notes}
    cited = dict.fromkeys(rule for each in events for rule in (each.rule, each.ruling) if rule)
    text = " ".join(_told(each, seat) for each in events)
    return {"text": text, "rules": list(map(_rule, cited)), "notes": notes}


def _weightiest(span: Sequence[TimelineStop]) -> list[Event]:
    """The deeds among these stops, and as many of their consequences as there is room for."""
    weights = {event: event.ruleset.weight(event) for _, event in span if event}
    deeds = [event for event, weight in weights.items() if weight == 2]
    since_first = list(weights)[list(weights).index(deeds[0]) if deeds else 0 :]
    results = [event for event in since_first if weights[event] == 1]
    told = {*deeds[: _DEEDS - 1], *deeds[-1:], *results[: max(_SENTENCES - len(deeds), 0)]}
    return [event for event in weights if event in told]


def _told(event: Event, seat: int | None) -> str:
    """The sentence, less any rule text that it quotes."""
    sentence = event.ruleset.tell(event.view(seat))
    shorter = sentence.removesuffix(f": {event.rule.text}")
    return sentence if shorter == sentence else f"{shorter}."


def _rule(rule: Rule) -> list[str]:
    return [f"Our ruling, {rule.name}" if rule.is_ruling else rule.name, rule.text]


def move_label(node: Node, seat: int | None, is_made: bool = True) -> str:
    """The move that led to a node, as `seat` heard it. One not made may name a card still held."""
    move, asked = node.move, node.parent.question if node.parent else None
    if move is None or asked is None:
        return "The start."
    if move.kind == DEAL:
        return f"Dealer: {move.text if seat is None else 'deal'}"
    if seat in (None, asked.seat):
        return f"{asked.name}: {move.text}"
    return f"{asked.name}: {move.public if is_made else 'another move'}"


def log_lines(game: Game, timeline: Timeline, seat: int | None, start: int, end: int) -> list[Data]:
    """The story from one stop up to another."""
    turn_ends = set(timeline.rests("turn"))
    lines = []
    for index in range(start, end):
        stop = timeline.stops[index]
        line = {"at": index, **_line(stop, seat)}
        node = stop.node
        if index - 1 in turn_ends and node.start.turn:
            line["heading"] = f"Turn {node.start.turn}: {game.names[node.start.to_move]}"
        if any(stop.remark(game.history)):
            line["noted"] = True
        if node.parent and index - 1 == timeline.ends[node.ply - 1]:
            line["forks"] = len(game.history.children(node.parent)) > 1
        lines.append(line)
    return lines


def _line(stop: TimelineStop, seat: int | None) -> Data:
    node, event = stop
    if event is None:
        cause = node.parent.state.cause if node.parent and node.parent.mid_action else None
        return {"text": move_label(node, seat), "depth": cause.depth + 1 if cause else 0}
    seen = event.view(seat)
    return {"text": str(seen), "depth": seen.depth, "seat": seen.seat, "rule": seen.rule.name}
