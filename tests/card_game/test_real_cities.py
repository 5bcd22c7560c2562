"""Three real games with Cities, replayed through our rules.

Their logs mark no actions, splays or rearrangements, and call some plays archives. All that is
searched for, and the icon counts that the logs give at each activation decide between the readings.
"""

import json
import re
from dataclasses import dataclass, field, replace

import pytest
from shared_files import shared_file

from innovation_nb import Card, Innovation
from innovation_nb.analysis.bga.answers import AnswerSearch
from innovation_nb.analysis.bga.facts import Fact, LoggedAction
from innovation_nb.card_game.rules.places import back_of
from innovation_nb.card_game.words.vocabulary import DOMAIN_ALIASES

PLAYERS = ["PlayerA", "PlayerB"]
PLACES = {"score": "influence", "board": "zone", "revealed": "hand", "achievements": "dominations"}
GOAL = 8  # both finished games were won with that many


@dataclass
class Step:
    """What followed one click of a player. Every action begins with one."""

    facts: list = field(default_factory=list)
    counts: dict = field(default_factory=dict)  # of the featured icon, if a card was activated

    def is_activation(self):
        return any(fact.kind == "activate" for fact in self.facts)


def transfer(entry):
    giver, receiver = entry["source_owner"] or "", entry["dest_owner"] or ""
    if entry["card_age"] is None:
        return [
            Fact("domain", receiver, DOMAIN_ALIASES.get(entry["card_name"], entry["card_name"]))
        ]
    name = entry["card_name"] and Innovation.card(entry["card_name"]).name
    source, target = (PLACES.get(entry[end], entry[end]) for end in ("source", "dest"))
    if (giver, source) == (receiver, target):
        return []
    source = "available" if target == "dominations" else source
    back = back_of(entry["card_set"], entry["card_age"])
    return [Fact("move", giver, name, back, source, receiver, target)]


def read_steps(log):
    steps = {}
    for entry in log:
        step, text = steps.setdefault(entry["move"], Step()), entry.get("msg", "")
        if entry["type"] == "transfer":
            step.facts += transfer(entry)
        elif found := re.search(r"(activate|endorse)s the dogma of \d+ (.*) with", text):
            name = Innovation.card(found[2]).name
            step.facts += [Fact(kind, "", name) for kind in dict.fromkeys([found[1], "activate"])]
        elif (found := re.fullmatch(r"(\w+) has (\d+) \[\w+\]\.", text)) and step.is_activation():
            step.counts.setdefault(PLAYERS.index(found[1]), int(found[2]))
    return [step for step in steps.values() if step.facts]


class LooseSearch(AnswerSearch):
    def __init__(self, action, later_steps, is_over):
        super().__init__(PLAYERS, action, not later_steps, is_over)
        facts = [fact for step in later_steps for fact in step.facts]
        self.used = [f.item for f in facts if f.kind == "activate" or f.source == "zone"]

    def answers(self, node, facts):
        """Cards move in the log's order, and are stacked in the order of their later use."""
        if node.moves[0].kind == "stack":
            order = [*self.used, *[move.item.name for move in node.moves]]
            return [min(node.moves, key=lambda move: order.index(move.item.name))]
        moves = super().answers(node, facts)
        cards = [move for move in moves if isinstance(move.item, Card)]
        return [move for move in moves if move not in cards[1:]]

    def facts_of(self, event):
        facts = super().facts_of(event)
        return [replace(fact, target="zone") if fact.target == "under" else fact for fact in facts]

    def may_go_unlogged(self, event, ours):
        return event.kind in ("splay", "rearrange") or super().may_go_unlogged(event, ours)


def counts_at(node):
    roles = ("activate", "sharer", "target")
    return {event.seat: event.amount for event in node.log if event.kind in roles}


def follow(node, steps, is_over):
    """The end of the first reading that fits all the steps."""
    if not steps:
        return node
    for length in range(1, len(steps) + 1):
        if node.result or (length > 1 and steps[length - 1].counts):
            return None
        facts = [fact for step in steps[:length] for fact in step.facts]
        action = LoggedAction(PLAYERS[node.question.seat], False, 0, facts=facts)
        for end in LooseSearch(action, steps[length:], is_over).endings(node):
            if counts_at(end) == steps[0].counts and (last := follow(end, steps[length:], is_over)):
                return last
    return None


def replayed(number, is_over):
    data = json.loads(
        shared_file(f"real-games/expansions/cities-{number}.game_log.json").read_text()
    )
    opening, *steps = read_steps(data["log"])
    game = Innovation(PLAYERS, expansions=["cities"], goal=GOAL, deal_by_hand=True)
    game.play_all(*["unknown"] * 4)
    game.play_all(*[f"play {fact.item}" for fact in sorted(opening.facts, key=lambda f: f.player)])
    end = follow(game.history.current, steps, is_over)
    game.play_all(*[node.move for node in end.path()[len(game.history) + 1 :]])
    return game, sum(len(step.counts) == 2 for step in steps)


@pytest.mark.parametrize(
    ("number", "activations", "winners", "dominations"),
    [
        (1, 32, [1], ["2 4 Glory", "1 3 5 6 7 Legend Military Technology"]),
        (2, 16, [0], ["1 2 3 4 5 6 Military Repute", "Diplomacy"]),
        (3, 21, [], ["1 2 3 4 Legend", "Technology"]),
    ],
)
def test_a_real_game_replays_with_its_icon_counts(number, activations, winners, dominations):
    game, counted = replayed(number, bool(winners))
    assert counted == activations
    assert (game.winners if game.is_over else []) == winners
    held = [player["dominations"] for player in game.position()["players"]]
    assert [" ".join(sorted(map(str, each))) for each in held] == dominations
