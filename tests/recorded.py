"""The answers recorded from independent engines, described in data/README.md."""

import copy
import gzip
import json
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"


@cache
def records(name):
    with gzip.open(DATA / f"{name}.jsonl.gz") as file:
        return [json.loads(line) for line in file]


def applied(position, diff):
    """The position after a recorded list of differences."""
    position = copy.deepcopy(position)
    for key, change in diff.items():
        match key.split("."):
            case [seat, "zone" | "splay" as part, color]:
                holder = position["players"][int(seat)][part]
                holder[color] = change
                if not change:
                    del holder[color]
                continue
            case ["deck", epoch]:
                holder, name = position["decks"], epoch
            case [seat, name]:
                holder = position["players"][int(seat)]
        holder[name] = [c for c in holder[name] if c not in change.get("-", [])]
        holder[name] += change.get("+", [])
    return position


def essence(position, deck_order=False):
    """What the recordings compare, as something hashable."""
    players = [
        [
            p["zone"],
            p["splay"],
            *(sorted(map(str, p[k])) for k in ("hand", "influence", "dominations")),
        ]
        for p in position["players"]
    ]
    decks = {e: cards if deck_order else sorted(cards) for e, cards in position["decks"].items()}
    return json.dumps([players, decks], sort_keys=True)


def dealt_position(record):
    """A whole game's position before the opening cards are picked."""
    return {
        "players": [{"hand": hand} for hand in record["dealt"]],
        "decks": record["decks"],
        "aside": record["aside"],
        "opening": [],
        "teams": record["teams"],
    }
