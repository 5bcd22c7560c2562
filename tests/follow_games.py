"""Follow recorded games of Innovation through our rules, action by action.

    python tests/follow_games.py FILE...

A file has one game a line, gzipped or not, in the form that data/README.md describes. For each
action, our own choices are searched for the recorded position. Each miss is named, and the game
then goes on from the recorded position. The exit status is 1 if there was a miss.
"""

import gzip
import json
import sys
from collections import Counter, namedtuple
from itertools import islice, permutations
from pathlib import Path

from innovation_nb import Card, Innovation
from innovation_nb.card_game.rules.places import DECK, NO_SEAT, ZONE, place_named

MOST_TRIES = 20_000  # moves, for one action with the likeliest outcome of its blind picks
MOST_BLIND_ORDERS = 24  # other outcomes, each with a tenth of that
HELD = ("hand", "influence", "forecast", "display", "dominations")


Choice = namedtuple("Choice", "seat asker kind value")


def read_games(path):
    data = Path(path).read_bytes()
    text = gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data
    return [json.loads(line) for line in text.splitlines() if line.strip()]


# A table is a flat dict, with the keys of a recorded diff. Empty entries are left out.


def table_of(game):
    position = game.position()
    table = {f"deck.{key}": cards for key, cards in position["decks"].items()}
    table |= {key: position.get(key) for key in ("available", "relics", "junk")}
    for seat, player in enumerate(position["players"]):
        table |= {f"{seat}.{key}": player.get(key) for key in (*HELD, "out")}
        for part in ("zone", "splay"):
            table |= {f"{seat}.{part}.{color}": each for color, each in player[part].items()}
    return tidied(table)


def tidied(table):
    def is_ordered(key):
        return key.startswith("deck.") or ".zone." in key

    return {
        key: sorted(entry, key=str) if isinstance(entry, list) and not is_ordered(key) else entry
        for key, entry in table.items()
        if entry
    }


def after(table, diff):
    table = dict(table)
    for key, change in diff.items():
        if isinstance(change, dict):
            kept = [card for card in table.get(key, []) if card not in change.get("-", [])]
            change = kept + change.get("+", [])
        table[key] = change
    return tidied(table)


def totals_of(game):
    state = game.state
    return [[player.points, state.dominations(player.seat)] for player in state.players]


def options_of(record):
    options = {key: record.get(key) for key in ("edition", "expansions", "relics", "goal", "teams")}
    return {key: value for key, value in options.items() if value}


def opened(record):
    position = {
        "players": [{"hand": hand} for hand in record["dealt"]],
        "decks": record["decks"],
        "aside": record["aside"],
        "opening": [],
    }
    game = Innovation.from_position(position, **options_of(record))
    game.play_all(*[f"play {card}" for card in record["opening"]])
    return game


def game_at(record, table, actions):
    """The game at a recorded table, with `actions` still to come."""
    seat, players = actions[0]["seat"], [{"zone": {}, "splay": {}} for _ in record["dealt"]]
    position = {"players": players, "decks": dict.fromkeys(record["decks"], ()), "to_move": seat}
    if record.get("expansions") or record["edition"] == "fourth":
        position["available"] = []
    if record.get("relics"):
        position["relics"] = []
    for key, entry in table.items():
        match key.split("."):
            case ["deck", *pile]:
                position["decks"][".".join(pile)] = entry
            case [owner, part, color]:
                players[int(owner)][part][color] = entry
            case [owner, part]:
                players[int(owner)][part] = entry
            case _:
                position[key] = entry
    turn = [*islice(actions, next((n for n, a in enumerate(actions) if a["seat"] != seat), None))]
    own = [action for action in turn if action["do"] != "display"]
    position["actions_left"] = 1 if len(own) == 1 and len(turn) < len(actions) else 2
    position["used"] = [] if turn[0]["do"] == "display" else ["display"]
    return Innovation.from_position(position, **options_of(record))


class Follower:
    """Searches our answers for the recorded end of one action, the likely ones first."""

    def __init__(self, game, action, before, wanted, totals, end):
        self.game, self.action = game, action
        self.before, self.wanted, self.totals, self.end = before, wanted, totals, end
        self.cards = game.ruleset.cards
        self.choices = []
        if "pay" in action:
            self.choices.append(Choice(action["seat"], None, "card", action["pay"]))
        for seat, asker, kind, value, *_ in action.get("choices", []):
            self.choices += [Choice(seat, asker, *each) for each in self._spelled_out(kind, value)]
        self.moved = [
            name
            for key, change in action["diff"].items()
            for name in (change.get("+", []) if isinstance(change, dict) else [])
            + (change if isinstance(change, list) else [])
            if name in self.cards
        ]
        self.closest, self.was_blind = None, set()

    def _spelled_out(self, kind, value):
        if kind == "colors":
            return [("color", color) for color in value]
        if kind == "order":
            return [("color", self.cards[value[0]].color), *[("card", n) for n in value[:-1]]]
        return [(kind, value)]

    def run(self):
        named = [choice.value for choice in self.choices if choice.value in self.cards]
        changed = [
            name
            for change in self.action["diff"].values()
            if isinstance(change, dict)
            for name in change.get("-", [])
        ]
        likely = list(dict.fromkeys(n for n in named + self.moved + changed if n in self.cards))
        likely.sort(key=lambda name: name not in changed)
        # Blind picks are chance, so the cards that came up in the record are made to come up.
        if found := self._search(likely, MOST_TRIES):
            return found
        blind = [name for name in likely if self.cards[name].epoch in self.was_blind]
        for order in islice(permutations(blind), 1, MOST_BLIND_ORDERS):
            if found := self._search(order, MOST_TRIES // 10):
                return found
        return None

    def _search(self, blind_picks, tries):
        state = self.game.state.copy()
        state.blind_picks = {state.action_count + 1: [self.cards[name] for name in blind_picks]}
        root = Innovation.from_state(state).history.current
        action = self.action
        verb = action.get("option", action["do"])
        text = f"{verb} {action.get('card', action.get('epoch', ''))}".strip()
        first = [move for move in root.moves if move.text == text]
        # A straying is an answer that is not the likeliest. Paths with few are tried first.
        waiting = {0: [(root, move, self.choices) for move in first]}
        seen = set()
        for _ in range(tries):
            strayings = min((n for n, paths in waiting.items() if paths), default=None)
            if strayings is None:
                break
            node, move, choices = waiting[strayings].pop()
            node = node.after(move)
            self.was_blind |= {event.amount for event in node.events if _is_blind(event)}
            if not node.mid_action:
                if self._has_arrived(node):
                    return Innovation.from_state(node.state) if node.result is None else node
                continue
            key = (_situation(node), len(choices))
            if key in seen:
                continue
            seen.add(key)
            for rank, (each, left) in reversed(list(enumerate(self._ranked(node, choices)))):
                waiting.setdefault(strayings + min(rank, 1), []).append((node, each, left))
        return None

    def _ranked(self, node, choices):
        """Each answer with the choices that it leaves, the likeliest first."""
        question, ranked = node.question, []
        asker = question.rule.name if question.rule.name in self.cards else None
        own = [
            (number, choice)
            for number, choice in enumerate(choices)
            if choice.seat == question.seat and asker in (None, choice.asker)
        ]
        for move in node.moves:
            fit = next((n for n, choice in own if self._means(question, move, choice)), None)
            if fit is not None:
                # Earlier choices of other goes were made for us, where we had only one answer.
                go = [each for each in choices[:fit] if each[:2] == choices[fit][:2]]
                rank, left = fit, go + choices[fit + 1 :]
            else:
                name = move.item.name if isinstance(move.item, Card) else None
                is_borne_out = name in self.moved
                rank = len(choices) + (self.moved.index(name) if is_borne_out else len(self.moved))
                rank, left = rank + (not is_borne_out and move.kind != "pass"), choices
            ranked.append((rank, move, left))
        return [(move, left) for _, move, left in sorted(ranked, key=lambda each: each[0])]

    def _means(self, question, move, choice):
        """Could this answer of ours be the recorded choice?"""
        kind, value = choice.kind, choice.value
        if value is None:
            return move.kind == "pass"
        if isinstance(value, bool):  # yes or no, or else the first or the second of two ways
            is_binary = question.kind != "card" or kind == "activate"
            return is_binary and move in question.moves[0 if value else 1 :][:1]
        if isinstance(move.item, Card):
            return move.item.name == value
        if kind == "card" and value in self.cards:
            card, (place, _, seat) = self.cards[value], move.target.partition(":")
            if question.kind == "stack":
                return move.target.endswith(card.color)
            is_there = value in self.before.get(f"{seat}.{place}", [])
            is_face_down = is_there and f" {card.back} of " in move.text
            return is_face_down or move.target == f"epoch:{card.epoch}"
        if kind == "player":
            return move.target == f"player:{value}"
        if kind == "splay":
            return move.text.startswith(f"splay {value} ")
        return move.text.endswith(f" {value}")

    def _has_arrived(self, node):
        result = node.result
        if self.end or result:
            ending = result and {"kind": result.reason, "winners": result.winners}
            if result and result.reason == "dogma":
                ending["card"] = node.log[-1].rule.name
            if self.end and ending and all(self.end.get(k, v) == v for k, v in ending.items()):
                return True
            self.closest = self.closest or [f"the ending is {ending}, not {self.end}"]
            return False
        game = Innovation.from_state(node.state)
        table, totals = table_of(game), totals_of(game)
        wrong = [
            f"{key} is {table.get(key)}, not {self.wanted.get(key)}"
            for key in sorted({*table, *self.wanted})
            if table.get(key) != self.wanted.get(key)
        ]
        if self.totals and totals != self.totals:
            wrong.append(f"the totals are {totals}, not {self.totals}")
        if self.closest is None or len(wrong) < len(self.closest):
            self.closest = wrong
        return not wrong


def _is_blind(event):
    if event.proof is None:
        return False
    source = place_named(event.source)
    is_own = source.seat == event.seat and "dominations" not in source.name
    is_sent = source.seat != NO_SEAT and place_named(event.target).kind == ZONE
    return source.kind != DECK and (is_sent or not is_own)


def _situation(node):
    """Paths that agree on this differ only in the order of steps that did not matter."""
    lists = [tuple(c) if p.is_ordered else frozenset(c) for p, c in node.state.places().items()]
    deeds = Counter((event.kind, event.seat, event.item, event.target) for event in node.log)
    pending = frozenset(Counter(node.answers).items())
    stacking = tuple(move for move in node.answers if move.kind == "stack")
    return (*lists, frozenset(deeds.items()), pending, stacking, tuple(node.moves))


def follow(record):
    """Yield each action's number, the action, and what kept us from following it, or None."""
    game, actions, totals = opened(record), record["actions"], None
    table = table_of(game)
    for number, action in enumerate(actions, 1):
        wanted, totals = after(table, action["diff"]), action.get("totals", totals)
        end = record["end"] if number == len(actions) else None
        if game is None:
            game = game_at(record, table, actions[number - 1 :])
        if game.to_move == action["seat"]:
            follower = Follower(game, action, table, wanted, totals, end)
            game = follower.run()
            problem = None if game else "; ".join(follower.closest or ["it is not a legal move"])
        else:
            game, problem = None, f"by our rules it is the turn of seat {game.to_move}"
        yield number, action, problem
        table = wanted


def main(paths):
    if not paths:
        print(__doc__)
        return 2
    followed = total = 0
    for path in paths:
        for record in read_games(path):
            for number, action, problem in follow(record):
                total += 1
                followed += problem is None
                if problem:
                    what = f"{action['do']} {action.get('card', action.get('epoch', ''))}".strip()
                    mark = " (unconfirmed)" * action.get("unconfirmed", False)
                    line = f"{record['id']} action {number}{mark}, {what}: {problem}"
                    print(line.encode("ascii", "backslashreplace").decode(), flush=True)
    print(f"{followed} of {total} actions followed")
    return int(followed < total)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
