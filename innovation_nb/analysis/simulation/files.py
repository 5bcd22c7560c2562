"""A simulation as JSON: its plan, and each game's result and moves. No code is saved."""

import json
import operator
from array import array
from dataclasses import replace
from os import PathLike
from typing import Any, NamedTuple

from innovation_nb.analysis.simulation.matches import Played
from innovation_nb.analysis.simulation.planning import MAX_BOTS, MAX_GAMES, Plan, Position
from innovation_nb.bots import bot_name
from innovation_nb.core import saving
from innovation_nb.core.errors import BadFile
from innovation_nb.core.files import write_atomically
from innovation_nb.core.game import Game, HouseRules, restore
from innovation_nb.core.measures import SeatNotes
from innovation_nb.core.rules import Component
from innovation_nb.core.validation import (
    MAX_SEED,
    flag,
    listing,
    mapping,
    plain_name,
    shown,
    whole_number,
)

FORMAT = "innovation_nb simulation"
VERSION = 1
MAX_BYTES = 500_000_000


class AbsentBot(NamedTuple):
    """Stands for a bot of the user's own in a loaded simulation."""

    name: str


def write(path: str | PathLike[str], plan: Plan, games: list[Played], stopped: str) -> None:
    position = plan.position
    data = {
        "format": FORMAT,
        "version": VERSION,
        # The first deal of a class is there to name the game and to check the house rules.
        "game": (position.game if position else plan.deal(0)).record(),
        "position": position and {"seat": position.seat, "moves": plan.moves},
        "options": {key: value for key, value in plan.options.items() if key != "house_rules"},
        "seed": plan.seed,
        "assign": plan.assign,
        "bots": {
            label: bot if isinstance(bot, str) else {"own": bot_name(bot)}
            for label, bot in plan.bots.items()
        },
        "lineups": plan.lineups,
        "stopped": stopped,
        "games": games,
    }
    text = json.dumps(data, separators=(",", ":"), default=_as_data)
    if len(text) > MAX_BYTES:
        raise ValueError(
            f"A saved simulation holds at most {MAX_BYTES // 10**6} MB. Save its frame instead, "
            "with .games.to_csv(path)."
        )
    write_atomically(path, text)


def _as_data(value: Any) -> Any:
    if isinstance(value, Component):
        return value.key
    return value.tolist() if isinstance(value, array) else operator.index(value)


def read(path: str | PathLike[str], house_rules: HouseRules) -> tuple[Plan, list[Played], str]:
    try:
        data = saving.from_file(path, MAX_BYTES)
        found = data.get("format") if isinstance(data, dict) else None
        if found == saving.FORMAT:
            raise BadFile("it is one game; open it with load(path).")
        if found != FORMAT:
            raise BadFile("it is not a simulation saved by innovation_nb.")
        if whole_number(data.get("version"), "version", 1, 10**6) > VERSION:
            raise BadFile("it is from a newer innovation_nb. Upgrade the package to open it.")
        plan = _plan(data, restore(data["game"], house_rules))
        deal = plan.deal(0)
        games = [_played(each, deal) for each in listing(data["games"], "games", MAX_GAMES)]
        return plan, games, _text(data["stopped"])
    except ValueError as error:
        raise BadFile(f"Cannot open {path}: {error}") from None
    except (LookupError, TypeError, AttributeError, OverflowError) as error:
        raise BadFile(f"Cannot open {path}: it is damaged ({error!r}).") from None


def _plan(data: dict[str, Any], game: Game) -> Plan:
    bots = {
        plain_name(label, "A bot's label"): (
            bot_name(bot) if isinstance(bot, str) else AbsentBot(_text(bot["own"]))
        )
        for label, bot in mapping(data["bots"], "bots", MAX_BOTS).items()
    }
    lineups = [tuple(each) for each in listing(data["lineups"], "lineups", MAX_GAMES)]
    if {len(each) for each in lineups} != {len(game.names)} or set().union(*lineups) != {*bots}:
        raise BadFile("its lineups do not fit its bots and seats.")
    options = mapping(data["options"], "options", 100)
    if game.ruleset.house_rules:
        options["house_rules"] = list(game.ruleset.house_rules)
    seed, assign = whole_number(data["seed"], "seed", 0, MAX_SEED), flag(data["assign"], "assign")
    plan = Plan(type(game), options, seed, None, (), assign, bots, lineups)
    if (position := data["position"]) is None:
        return plan
    seat = None if position["seat"] is None else game.seat(position["seat"])
    moves = tuple(game.read_move(move).text for move in position["moves"])
    return replace(plan, position=Position(game, seat), moves=moves)


def _played(data: Any, deal: Game) -> Played:
    number, winners, points, (reason, turns, actions), seats, choices = data
    notes = tuple(SeatNotes(*map(tuple, seat)) for seat in seats)
    number = whole_number(number, "A game's number", 0, MAX_GAMES)
    is_whole = (
        len(points) == len(notes) == len(deal.names)
        and all(type(each) is int and abs(each) < 10**9 for each in [*points, turns, actions])
        and all(seat in range(len(points)) for seat in winners)
        and all(len(seat.facts) == len(deal.measures.columns) for seat in notes)
        and all(isinstance(fact, int | str | None) for seat in notes for fact in seat.facts)
        and all(isinstance(key, str) for seat in notes for key in seat.used + seat.offered)
    )
    if not is_whole:
        raise BadFile(f"game {number} is damaged.")
    ending, moves = (
        (_text(reason), turns, actions),
        None if choices is None else array("H", choices),
    )
    return Played(number, tuple(winners), tuple(points), ending, notes, moves)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise BadFile(f"it has {shown(value)} in place of some text.")
    return value
