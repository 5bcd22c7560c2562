"""Age of Innovation's moves and views as numbers, for agents that learn."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from innovation_nb.board_game.rules import constants, moves
from innovation_nb.board_game.rules.constants import BUILDINGS, DISCIPLINES, NEUTRAL_NAMES
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.game import Game
from innovation_nb.core.measures import Encoding, Observation, numbered
from innovation_nb.core.moves import Move

_MOST_POWER = 30
_BUILDINGS = list(dict.fromkeys([*BUILDINGS, *NEUTRAL_NAMES]))
_ON_LAND = [
    *["build {}", "exchange {} for guild", "place annex on {}", "place time travel tile on {}"],
    "resolve city at {}",
    *[f"transform {{}} to {name}" for name in LANDSCAPES],
    *[f"build {name} on {{}}" for name in _BUILDINGS],
    *[f"upgrade {{}} to {name}" for name in BUILDINGS[1:5]],
]
_DISCIPLINES, _LANDSCAPES = numbered(DISCIPLINES), numbered(LANDSCAPES)
_PHASES = numbered(
    [constants.CHOICE, constants.STARTING_BUILDINGS, constants.START, constants.INCOME]
    + [constants.ACTIONS, constants.BONUS, constants.SCORING]
)
_COUNTS = ["points", "coins", "tools", "scholars", "unlocks", "keys", "spare_annexes", "shipping"]
_COUNTS += ["transformation", "passed"]
_HELD = ["community", "landscape", "round_bonus", "palace"]
_HELD_LISTS = ["competencies", "special_tiles", "inventions", "city_markers"]
_MARKED_FIELDS = ["annexes", "time_travel", "new_time_travel", "river_cities"]


def _named_moves(value: Any) -> Iterator[str]:
    """Those in a constant of the module `moves`."""
    if isinstance(value, Move):
        yield value.text
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _named_moves(each)


class BoardEncoding(Encoding):
    def __init__(self, rules: BoardRuleset) -> None:
        board, tiles = rules.board, sorted(rules.tiles.values(), key=lambda tile: tile.key)
        land = [field.name for field in board.land_fields]
        patterns = _ON_LAND + [tile.leap.pattern for tile in tiles if tile.leap]
        self.actions = numbered(
            [
                *_named_moves([value for name, value in vars(moves).items() if name.isupper()]),
                *[f"accept {power} power" for power in range(1, _MOST_POWER + 1)],
                *[pattern.format(name) for name, pattern in product(land, patterns)],
                *[f"found city across {field.name}" for field in board.fields if field.is_river],
                *[spot.move.text for spot in board.spots.values()],
                *_named_moves(
                    [[t.use_move, t.unlock_move, t.choose_move, t.take_move] for t in tiles]
                ),
                *[f"resolve {name}" for name in ["palace tile", *(tile.name for tile in tiles)]],
            ]
        )
        self._rules = rules
        self._printed = {field.name: LANDSCAPES[field.printed] for field in board.land_fields}
        self._fields = numbered(field.name for field in board.fields)
        self._terrain = numbered(product(land, LANDSCAPES))
        self._buildings = numbered(product(land, _BUILDINGS))
        self._spots = numbered(board.spots)
        self._tiles = numbered(tile.key for tile in tiles)
        self._tile_names = numbered(tile.name for tile in tiles)

    def action(self, move: Move) -> str:
        if move.kind == "choose":  # a set goes by its landscape
            return self._rules.tiles[read_part(move.target).name].choose_move.text
        return move.text

    def observe(self, game: Game, seat: int, into: Observation) -> None:
        view = game.view(seat)
        position, tiles, seats = view.position, self._tiles, len(view.names)
        for step in range(seats):
            other = (seat + step) % seats
            self._player(f"player {step}", position["players"][other], into)
            for key in ("turn_order", "next_order"):
                order = position[key]
                into.number(f"player {step} {key}", order.index(other) + 1 if other in order else 0)
            into.number(f"player {step} to_move", position["to_move"] == other)
        for key in ("round", "acted", "second_action"):
            into.number(key, position[key])
        into.count("phase", _PHASES, [position["phase"]])
        into.count("asked by", self._tile_names, [view.question and view.question.rule.name])
        into.count("landscapes", self._terrain, (self._printed | position["landscapes"]).items())
        for key in ("unlocked", "final_tile"):
            into.count(key, tiles, [position[key]])
        for key in ("book_actions", "used_actions", "palaces", "draft"):
            into.count(key, tiles, position[key])
        for number, key in enumerate(position["round_tiles"], 1):
            into.count(f"round tile {number}", tiles, [key])
        # Where a tile lies sets its price or its reward, so these hold its place, from 1.
        competencies = [key for row in position["competencies"].values() for key in row]
        for name, keys in [("competencies", competencies), ("inventions", position["inventions"])]:
            into.amounts(name, tiles, [(key, place) for place, key in enumerate(keys, 1)])
        sets = [
            (key, _LANDSCAPES[s["landscape"]] + 1) for s in position["sets"] for key in s.values()
        ]
        into.amounts("sets", tiles, sets)
        into.count("round_bonuses", tiles, position["round_bonuses"])
        into.amounts("coins on round_bonuses", tiles, position["round_bonuses"].items())
        dummy = position["dummy"] or {"knowledge": {}, "territory": 0}
        into.amounts("dummy knowledge", _DISCIPLINES, dummy["knowledge"].items())
        into.number("dummy territory", dummy["territory"])

    def _player(self, who: str, you: dict[str, Any], into: Observation) -> None:
        for key in _COUNTS:
            into.number(f"{who} {key}", you[key])
        into.amounts(f"{who} power", numbered(range(3)), enumerate(you["power"]))
        for key in ("books", "knowledge"):
            into.amounts(f"{who} {key}", _DISCIPLINES, you[key].items())
        sent = [(name, len(spaces)) for name, spaces in you["scholar_spaces"].items()]
        into.amounts(f"{who} scholar_spaces", _DISCIPLINES, sent)
        held = [you[key] for key in _HELD] + [each for key in _HELD_LISTS for each in you[key]]
        into.count(f"{who} tiles", self._tiles, held)
        into.count(f"{who} drafted_palace", self._tiles, [you["drafted_palace"]])
        into.count(f"{who} used_actions", self._tiles, you["used_actions"])
        into.count(f"{who} buildings", self._buildings, you["buildings"].items())
        for key in _MARKED_FIELDS:
            into.count(f"{who} {key}", self._fields, you[key])
        into.count(f"{who} cities", self._fields, [name for city in you["cities"] for name in city])
        bridges = [*you["bridges"], you["white_bridge"] or []]
        into.count(f"{who} bridges", self._spots, map("-".join, bridges))
