"""One moment of a game as plain data for the browser, holding only what one seat may see."""

from __future__ import annotations

import re
from bisect import bisect_left
from html import unescape
from typing import Any

from innovation_nb.core.display.picture import Picture
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.moves import DEAL
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Rule
from innovation_nb.core.text import listed
from innovation_nb.core.view import View
from innovation_nb.widgets.table.timeline import Stop, Timeline

Data = dict[str, Any]
_ACTIONS_TOLD = 4
_TARGET = re.compile(r'<g data-target="([^"]*)"')


class Scene:
    """The stop `at` as `seat` sees it, marking what the step of size `unit` to it changed."""

    def __init__(self, game: Game, timeline: Timeline, at: int, seat: int | None, unit: str):
        self.game = game
        self.timeline = timeline
        self.at = at
        self.seat = seat
        self.unit = unit
        self.since = timeline.step(at, unit, forward=False)  # changes after this stop are marked
        self.stop = node, event = timeline.stops[at]
        if event is None or self.stop.ends_move:
            self.state, self.question = node.state, node.question
        else:
            self.state, self.question = node.state_after(event), None

    def marks(self) -> set[str]:
        span = self.timeline.stops[self.since + 1 : self.at + 1]
        events = (event.view(self.seat) for _, event in span if event)
        return {target for event in events for target in self.game.ruleset.touched(event)}

    def view(self) -> View:
        return View(type(self.game), self.state, self.seat, self.question)

    def picture(self) -> Picture:
        return self.view().picture(self.marks())

    def tips(self, picture: Picture) -> dict[str, str]:
        """Hover text, for no part that the picture does not show."""
        targets = dict.fromkeys(map(unescape, _TARGET.findall(picture.svg)))
        return {
            each: tip for each in targets if (tip := self.game.guide.describe(self.state, each))
        }

    def frame(self, picture: Picture) -> Data:
        return {
            "at": self.at,
            "alt": picture.alt,
            "names": list(self.game.names),
            "colors": list(self.game.guide.colors(self.state)),
            "headline": self.headline(),
            "caption": self.caption(self.unit),
            "note": self.game.history.note(self.stop.node),
            "place": self.place(),
        }

    def headline(self) -> Data:
        """Who must answer what, or how the game ended."""
        names, result = self.game.names, self.state.result
        if question := self.question:
            dealing = question.moves[0].kind == DEAL
            who = {"who": "Dealer"} if dealing else {"who": question.name, "seat": question.seat}
            return {**who, "text": question.prompt, "rule": _rule(question.rule)}
        if result and self.stop.ends_move:
            winners = listed([names[seat] for seat in result.winners])
            points = ", ".join(f"{n} for {names[seat]}" for seat, n in enumerate(result.points))
            text = f"{winners} win{'s' * (len(result.winners) == 1)}."
            if self.game.ruleset.is_drawn(result.winners):
                text = f"{winners} draw the game."
            return {"who": "Game over", "text": text, "rule": ["Points", points]}
        # Between two events of a move, tell what they are part of.
        assert self.stop.event is not None
        whole = self.stop.event
        while whole.parent:
            whole = whole.parent
        part = self.stop.event.parent
        within = ["Now", self._told(part)] if part and part is not whole else None
        return {"who": "Under way", "seat": whole.seat, "text": self._told(whole), "rule": within}

    def _told(self, event: Event) -> str:
        """The sentence, less any rule text that it quotes."""
        return self.game.ruleset.tell(event.view(self.seat)).removesuffix(f": {event.rule.text}")

    def caption(self, unit: str) -> Data:
        """The step that led here, and the rule behind it."""
        node, event = self.stop
        events = [event] if event else []
        if unit != "event" and self.stop.ends_move and not (node.mid_action or node.state.result):
            span = self.timeline.span(self.at, unit)
            events = list(dict.fromkeys(each.log[0] for each, _ in span if each.log))[
                -_ACTIONS_TOLD:
            ]
        if not events:
            asked = node.parent.question if node.parent else None
            return {
                "text": move_label(node, self.seat),
                "rules": [_rule(asked.rule)] if asked else [],
            }
        rules = dict.fromkeys(rule for each in events for rule in (each.rule, each.ruling) if rule)
        return {"text": " ".join(map(self._told, events)), "rules": list(map(_rule, rules))}

    def place(self) -> Data:
        """Where the slider stands."""
        rests = self.timeline.rests(self.unit)
        ends = {"first": self.at == 0, "last": self.at == rests[-1]}
        return {
            "unit": self.unit,
            "index": bisect_left(rests, self.at),
            "of": len(rests) - 1,
            **ends,
        }


def _rule(rule: Rule) -> list[str]:
    return [f"Our ruling, {rule.name}" if rule.is_ruling else rule.name, rule.text]


def move_label(node: Node, seat: int | None) -> str:
    """The move that led to a node, as `seat` heard it."""
    move, asked = node.move, node.parent.question if node.parent else None
    if move is None or asked is None:
        return "The start."
    if move.kind == DEAL:
        return f"Dealer: {move.text if seat is None else 'deal'}"
    return f"{asked.name}: {move.text if seat in (None, asked.seat) else move.public}"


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
        if stop.ends_move and game.history.note(node):
            line["noted"] = True
        if node.parent and index - 1 == timeline.ends[node.ply - 1]:
            line["forks"] = len(game.history.children(node.parent)) > 1
        lines.append(line)
    return lines


def _line(stop: Stop, seat: int | None) -> Data:
    node, event = stop
    if event is None:
        cause = node.parent.state.cause if node.parent and node.parent.mid_action else None
        return {"text": move_label(node, seat), "depth": cause.depth + 1 if cause else 0}
    seen = event.view(seat)
    return {"text": str(seen), "depth": seen.depth, "seat": seen.seat, "rule": seen.rule.name}
