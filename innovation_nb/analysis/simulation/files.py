"""A simulation as JSON: its plan, and each game's result and moves. No code is saved."""

import json
import operator
import warnings
from array import array
from dataclasses import replace
from inspect import signature
from itertools import batched
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from innovation_nb.analysis.simulation.matches import Played
from innovation_nb.analysis.simulation.planning import MAX_BOTS, MAX_GAMES, Plan, Position
from innovation_nb.bots import bot_name
from innovation_nb.core import saving
from innovation_nb.core.errors import BadFile, LoadWarning
from innovation_nb.core.files import place_for_part, write_atomically
from innovation_nb.core.game import MOST_MOVES, Game, HouseRules, restore
from innovation_nb.core.loading import collector_paused
from innovation_nb.core.measures import SeatNotes
from innovation_nb.core.progress import AllOrNothing, UsuallyQuick, keep_showing
from innovation_nb.core.rules import Component
from innovation_nb.core.validation import (
    MAX_SEED,
    flag,
    keyed,
    listing,
    mapping,
    plain_name,
    shown,
    whole_number,
    words,
)

FORMAT = "innovation_nb simulation"
VERSION = 1
MAX_BYTES = 500_000_000
_QUICKLY_READ = 30_000_000  # bytes
_WRITTEN_AT_ONCE = 2000  # games
_LARGEST = 10**9  # of a game's points and counts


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
    }
    pieces = []
    with AllOrNothing("Saving the games", len(games)) as progress:
        for some in batched(games, _WRITTEN_AT_ONCE, strict=False):
            pieces.append(_json(some)[1:-1])
            progress.advance(len(some))
    text = f'{_json(data)[:-1]},"games":[{",".join(pieces)}]}}'
    if len(text) > MAX_BYTES:
        raise ValueError(
            f"A saved simulation holds at most {MAX_BYTES // 10**6} MB. Save its frame instead, "
            "with .games.to_csv(path)."
        )
    if stopped and Path(path).expanduser().is_file():
        said = f"This simulation is only a part, so {path} is left as it was."
        path = place_for_part(path)
        warnings.warn(f"{said} It is saved as {path}.", stacklevel=3)
    write_atomically(path, text)


def _json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), default=_as_data)


def _as_data(value: Any) -> Any:
    if isinstance(value, Component):
        return value.key
    return value.tolist() if isinstance(value, array) else operator.index(value)


def read(path: str | PathLike[str], house_rules: HouseRules) -> tuple[Plan, list[Played], str]:
    games: list[Played] = []
    try:
        with collector_paused(), UsuallyQuick("Reading the games") as progress:
            data = _data(Path(path).expanduser())
            plan = _plan(data, _game(data.get("game"), house_rules))
            reader, stopped = _ResultReader(plan.deal(0)), _text(data.get("stopped"), "stopped")
            progress.total = len(saved := listing(data.get("games"), "games", MAX_GAMES))
            for each in saved:
                games.append(reader.read(each))
                progress.advance()
    except ValueError as error:
        raise BadFile(f"Cannot open {path}: {error}") from None
    if len(games) < len(saved):
        stopped = f"loading was interrupted after {len(games):,} of {len(saved):,} games"
        warnings.warn(f"{path}: {stopped}.", LoadWarning, stacklevel=3)
    return plan, games, stopped


def _data(file: Path) -> dict[str, Any]:
    if file.stat().st_size > _QUICKLY_READ:
        keep_showing(at_once=True)
    data = saving.from_file(file, MAX_BYTES)
    found = data.get("format") if isinstance(data, dict) else None
    if found == saving.FORMAT:
        raise BadFile("it is one game; open it with load(path).")
    if found != FORMAT:
        raise BadFile("it is not a simulation saved by innovation_nb.")
    if whole_number(data.get("version"), "version", 1, 10**6) > VERSION:
        raise BadFile("it is from a newer innovation_nb. Upgrade the package to open it.")
    return dict(data)


def _game(record: Any, house_rules: HouseRules) -> Game:
    if not isinstance(record, dict) or record.get("format") != saving.FORMAT:
        raise BadFile(f"game must hold a saved game, not {shown(record)}.")
    return restore(record, house_rules)


def _plan(data: dict[str, Any], game: Game) -> Plan:
    bots = {
        plain_name(label, "A bot's label"): (
            AbsentBot(_text(bot.get("own"), "bots"))
            if isinstance(bot, dict)
            else bot_name(_text(bot, "bots"))
        )
        for label, bot in mapping(data.get("bots"), "bots", MAX_BOTS).items()
    }
    lineups = [
        tuple(_text(label, "lineups") for label in listing(each, "A lineup", len(game.names)))
        for each in listing(data.get("lineups"), "lineups", MAX_GAMES)
    ]
    if {len(each) for each in lineups} != {len(game.names)} or set().union(*lineups) != {*bots}:
        raise BadFile("its lineups do not fit its bots and seats.")
    known = [key for key in signature(type(game)).parameters if key not in ("seed", "house_rules")]
    options = keyed(data.get("options"), "options", words("an option of this game", known))
    if game.ruleset.house_rules:
        options["house_rules"] = list(game.ruleset.house_rules)
    seed = whole_number(data.get("seed"), "seed", 0, MAX_SEED)
    plan = Plan(
        type(game), options, seed, None, (), flag(data.get("assign"), "assign"), bots, lineups
    )
    if data.get("position") is None:
        return plan
    position = mapping(data["position"], "position", 2)
    seat = None if position.get("seat") is None else game.seat(position["seat"])
    candidates = listing(position.get("moves"), "position.moves", len(game.moves()))
    moves = tuple(game.read_move(move).text for move in candidates)
    return replace(plan, position=Position(game, seat), moves=moves)


class _ResultReader:
    """Accepts only what every summary can use."""

    def __init__(self, deal: Game) -> None:
        self._deal = deal
        self._seats = len(deal.names)
        self._known: set[str] = set()  # the cards or tiles that have been looked up

    def read(self, data: Any) -> Played:
        match data:
            case [number, [*winners], [*points], [str(reason), turns, actions], [*seats], choices]:
                number = whole_number(number, "A game's number", 0, MAX_GAMES)
            case _:
                raise BadFile(f"games has {shown(data)} in place of a game's result.")
        if not (
            len(points) == len(seats) == self._seats
            and _are_below(winners, self._seats)
            and all(type(each) is int and abs(each) < _LARGEST for each in points)
            and _are_below([turns, actions], _LARGEST)
        ):
            raise BadFile(f"the result of game {number} is damaged.")
        if choices is not None:
            if not _are_below(listing(choices, f"Game {number}", MOST_MOVES), 2**16):
                raise BadFile(f"the moves of game {number} are damaged.")
            choices = array("H", choices)
        notes = tuple(self._notes(seat, number) for seat in seats)
        ending = reason, turns, actions
        return Played(number, tuple(winners), tuple(points), ending, notes, choices)

    def _notes(self, data: Any, number: int) -> SeatNotes:
        measures = self._deal.measures
        match data:
            case [[*facts], [*used], [*offered]] if len(facts) == len(measures.columns):
                counts = dict(zip(measures.columns, facts, strict=True))
                picks = [key for name in measures.picked if (key := counts.pop(name)) is not None]
                self._look_up([*picks, *used, *offered], number)
                if _are_below([*counts.values()], _LARGEST) and counts["order"] < self._seats:
                    return SeatNotes(tuple(facts), tuple(used), tuple(offered))
        raise BadFile(f"game {number} has {shown(data)} in place of a seat's record.")

    def _look_up(self, keys: list[Any], number: int) -> None:
        measures = self._deal.measures
        for key in keys:
            if not (isinstance(key, str) and key in self._known):
                try:
                    measures.named(self._deal, measures.component, _text(key, f"game {number}"))
                except KeyError:
                    thing = f"{shown(key)}, which is no {measures.component} of these games"
                    raise BadFile(f"game {number} names {thing}.") from None
                self._known.add(key)


def _are_below(numbers: list[Any], end: int) -> bool:
    return all(type(each) is int and 0 <= each < end for each in numbers)


def _text(value: Any, entry: str) -> str:
    if not isinstance(value, str):
        raise BadFile(f"{entry} must hold text, not {shown(value)}.")
    return value
