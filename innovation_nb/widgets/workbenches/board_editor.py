"""The position editor of the board game."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from innovation_nb.board_game import AgeOfInnovation, Tile
from innovation_nb.board_game.positions.read_players import read_field
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.constants import BUILDINGS, DISCIPLINES, NEUTRAL_NAMES
from innovation_nb.board_game.rules.map import LANDSCAPES, SIDES
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.game import Game
from innovation_nb.core.text import split
from innovation_nb.core.validation import whole_number
from innovation_nb.widgets.workbenches import board_edits as edits
from innovation_nb.widgets.workbenches.bench import Control, Form, menu, note, number, text, toggles
from innovation_nb.widgets.workbenches.board_edits import SEVERAL, SINGLE, Data
from innovation_nb.widgets.workbenches.board_pages import rules_page, table_page, turn_page
from innovation_nb.widgets.workbenches.editor import Editor
from innovation_nb.widgets.workbenches.futurists_page import FuturistsPage

_PIECES = [*BUILDINGS, "annex", "time travel tile", "erase"]
# What a click can note about a field: the player's list that holds it, by the tool's name.
_MARKS = {"city": "cities", "river city": "river_cities", "placed this turn": "new_time_travel"}
_STOCK = {
    **{"points": 999, "coins": 999, "tools": 999, "scholars": constants.SCHOLARS},
    **{"keys": 99, "unlocks": 99, "spare_annexes": 99},
}
_SPACES = ["none", "3", "2", "3+2", "2+2", "3+2+2", "2+2+2", "3+2+2+2"]
_START = ("wasteland", "mountain", "forest")


class BoardEditor(Editor):
    def __init__(self, game: Game | None = None) -> None:
        self._page, self._tool, self._neutral = "Map", "workshop", False
        self._bowls_set: list[int] = []  # the latest last
        self._futurists = FuturistsPage(self)
        if game is None:
            game = AgeOfInnovation(seed=0)
            position: Data = {"players": [{"landscape": n, "buildings": {}} for n in _START]}
        else:
            position = edits.editable(edits.last_decision(game))
        rules = game.ruleset
        edits.pin(position, game.seed, **rules.options(), house_rules=rules.house_rules)
        super().__init__(game, position)

    @property
    def rules(self) -> BoardRuleset:
        return cast(BoardRuleset, self.view.ruleset)

    @property
    def _shown(self) -> Data:
        """That player in full, with all that the position leaves to the defaults."""
        return cast(Data, self.view.position["players"][self._current])

    @contextmanager
    def changing(self) -> Iterator[Data]:
        with self.editing() as position:
            yield position
            edits.tidy(position)
            edits.pin(position, **self.options, house_rules=self.house_rules)

    def edit(self, change: Callable[..., object], *arguments: Any) -> None:
        with self.changing() as position:
            change(position, *arguments)

    # What is shown.

    def explain(self, error: Exception) -> str:
        if isinstance(error, BadPosition):
            return AgeOfInnovation.plainly(error, self.view.names)
        return super().explain(error)

    def picture(self) -> Picture:
        return self.view.picture([f"player:{self._current}"])

    def tips(self) -> dict[str, str]:
        return self.described("tile", self.rules.tiles)

    def form(self) -> Form:
        names, position = dict(enumerate(self.view.names)), self.view.position
        pages: dict[str, Callable[[], Form]] = {
            "Map": self._map_page,
            "Resources": self._resources_page,
            "Tiles": self._tiles_page,
            "Table": partial(table_page, self),
            "Turn": partial(turn_page, self),
            "Rules": partial(rules_page, self),
        }
        if self.rules.future_and_past:
            pages["Futurists"] = self._futurists.form
        passed = [True] * self._shown["passed"]
        return {
            "Game": [
                menu("Players", range(2, 6), len(names), partial(self.edit, edits.seat_players)),
                menu("Map", list(SIDES), position["map"], self._turn_board),
                menu("Round", range(1, constants.ROUNDS + 1), position["round"], self._set_round),
                menu("To move", names, position["to_move"], partial(self.edit, edits.begin_turn)),
                self.undo_button(),
            ],
            "Player": [
                self.seat_buttons(),
                text("Name", names[self._current], lambda name: self._set("name", name.strip())),
                toggles("Passed", {True: "Has passed"}, passed, lambda _: self._pass(not passed)),
            ],
            "Set": [self._single(kind) for kind in ("community", "landscape", "round bonus")],
            "Edit": [toggles("Page", list(pages), [self._page], self.setter("_page"))],
            **pages.get(self._page, self._map_page)(),
        }

    def pool(self, kind: str) -> dict[str | None, str]:
        pool = self.rules.pools[kind]
        return {t.key: f"{t.number}: {t.label}" if t.number else t.label for t in pool}

    def _single(self, kind: str) -> Control:
        options = {None: "none", **self.pool(kind)} if kind == "palace" else self.pool(kind)
        on_change = partial(self.edit, edits.assign, self._current, kind)
        return menu(kind.capitalize(), options, self._shown[SINGLE[kind]], on_change)

    def _map_page(self) -> Form:
        pick = self.setter("_tool")
        absent = [] if self.rules.future_and_past else ["time travel tile", "placed this turn"]
        pieces, marks = ([t for t in tools if t not in absent] for tools in (_PIECES, _MARKS))
        bridges = {"-".join(ends): "-".join(ends) for ends in self._shown["bridges"]}
        white = "-".join(self._shown["white_bridge"] or [])
        neutral = [True] * self._neutral
        return {
            "Place": [
                toggles("Piece", pieces, [self._tool], pick),
                toggles("Neutral", {True: "as neutral"}, neutral, self._switch_neutral),
            ],
            "Or paint": [toggles("Landscape", LANDSCAPES, [self._tool], pick)],
            "Or mark": [toggles("Mark", marks, [self._tool], pick)],
            "Point": [
                note("Click a field or a bridge spot; click again to take the piece off."),
                text("Or type a bridge", "", self._bridge),
                menu("White bridge", {"": "none", **bridges}, white, self._whiten),
            ],
        }

    def _resources_page(self) -> Form:
        player = self._shown

        def by_discipline(key: str, most: int) -> list[Control]:
            return [
                number(name.capitalize(), value, 0, most, partial(self._set_part, key, name))
                for name, value in player[key].items()
            ]

        def field(key: str, most: int) -> Control:
            label = key.replace("_", " ").capitalize()
            return number(label, player[key], 0, most, partial(self._set, key))

        bowls = enumerate(zip(["I", "II", "III"], player["power"], strict=True))
        spaces = {n: "+".join(map(str, held)) for n, held in player["scholar_spaces"].items()}
        return {
            "Stock": [field(key, most) for key, most in _STOCK.items()],
            "Power": [number(f"Bowl {b}", n, 0, 99, partial(self._fill, i)) for i, (b, n) in bowls],
            "Tracks": [field("shipping", 3), field("transformation", 2)],
            "Books": by_discipline("books", 99),
            "Knowledge": by_discipline("knowledge", 12),
            "Scholar spaces": [
                menu(
                    n.capitalize(), _SPACES, spaces.get(n, "none"), partial(self._seat_scholars, n)
                )
                for n in DISCIPLINES
            ],
        }

    def _tiles_page(self) -> Form:
        player, tiles = self._shown, self.rules.tiles
        held = {key: tiles[key].name for slot in SEVERAL.values() for key in player[slot]}
        own = [*held, *filter(None, (player[slot] for slot in SINGLE.values()))]
        actions = {k: tiles[k].name for k in own if tiles[k].has_action and not tiles[k].repeatable}
        palaces = {None: "none", **self.pool("palace")}
        adders = [
            menu(kind.capitalize(), {None: "add…", **pool}, None, self._give)
            for kind in SEVERAL
            if (pool := self.pool(kind))
        ]
        return {
            "Give": [
                self._single("palace"),
                menu("Drafted palace", palaces, player["drafted_palace"], self._draft),
                *adders,
            ],
            "Take back": [toggles("Held", held, held, self._take_back) if held else note("None.")],
            "X-markers": [
                toggles("Used", actions, player["used_actions"], self._use),
                note("Click a power or book action to cover it, or a tile on offer to give it."),
            ],
        }

    # Changes.

    def click(self, target: str) -> None:
        kind, name, seat = read_part(target)
        if kind == "field":
            field = read_field(self.rules.board, name, "The map", river=self._tool == "river city")
            (self._mark if self._tool in _MARKS else self._place)(field.name)
        elif kind == "bridge":
            self._bridge(name)
        elif kind == "tile":
            self._point_at(self.rules.tiles[name])
        else:
            self._seat = self._seat if seat is None else seat
            self._page = self._page if kind == "player" else "Resources"

    def _mark(self, field: str) -> None:
        """A city takes in the whole group of the building that is marked."""
        key = _MARKS[self._tool]
        with self.changing() as position:
            player = position["players"][self._current]
            if key == "cities":
                cities = self._shown["cities"]
                others = [city for city in cities if field not in city]
                player[key] = others if others != cities else [*cities, [field]]
                if field not in player["buildings"]:
                    raise ValueError(f"{field} has no building of {self._shown['name']}.")
            elif key == "new_time_travel" and field not in self._shown["time_travel"]:
                raise ValueError(f"{field} has no time travel tile of {self._shown['name']}.")
            else:
                edits.toggle(player, key, field)

    def _whiten(self, bridge: str) -> None:
        self._set("white_bridge", bridge.split("-") if bridge else None)

    def _draft(self, key: str | None) -> None:
        with self.changing() as position:
            position["players"][self._current]["drafted_palace"] = key
            position["palaces"] = [tile for tile in position["palaces"] if tile != key]

    def _switch_neutral(self, _: bool) -> None:
        self._neutral = not self._neutral

    def _place(self, field: str) -> None:
        tool, seat = self._tool, self._current
        with self.changing() as position:
            players, landscapes = position["players"], position.setdefault("landscapes", {})
            builder = next((player for player in players if field in player["buildings"]), None)
            if tool in LANDSCAPES:
                if builder:
                    raise ValueError(f"{field} has a building, and so its owner's landscape.")
                landscapes[field] = tool
            elif tool == "annex":
                if builder is None:
                    raise ValueError(f"An annex needs a building, and {field} has none.")
                edits.toggle(builder, "annexes", field)
            elif tool == "time travel tile":
                painted, had = landscapes.get(field), field in self._shown["time_travel"]
                edits.clear_field(position, field)
                landscapes |= {field: painted} if painted else {}
                if not had:
                    edits.toggle(players[seat], "time_travel", field)
            else:
                edits.clear_field(position, field)
                if self._neutral and tool != "erase":
                    tool = NEUTRAL_NAMES[BUILDINGS.index(tool)]
                if tool not in ("erase", self._shown["buildings"].get(field)):
                    players[seat]["buildings"][field] = tool

    def _bridge(self, typed: str) -> None:
        board = self.rules.board
        fields = {read_field(board, name, "Bridge").bit for name in split(typed)}
        if ends := board.names(sum(fields)):
            if "-".join(ends) not in board.spots:
                raise ValueError(f"{'-'.join(ends)} is no bridge spot. Name both ends: 'C5-D3'.")
            self.edit(edits.toggle_bridge, self._current, ends)

    def _point_at(self, tile: Tile) -> None:
        if tile.is_general:
            self.edit(edits.toggle, "used_actions", tile.key)
        elif tile.kind in ("round bonus", "palace"):
            lose = tile.key == self._shown["palace"]
            self.edit(edits.assign, self._current, tile.kind, None if lose else tile.key)
        elif tile.kind not in SEVERAL:
            self._page = self._page if tile.kind in SINGLE else "Table"
        elif tile.kind != "city marker" and tile.key in self._shown[SEVERAL[tile.kind]]:
            self._take_back(tile.key)
        else:
            self._give(tile.key)

    def _give(self, key: str | None) -> None:
        if key:
            self.edit(edits.give, self._current, self.rules.tiles[key])

    def _take_back(self, key: str) -> None:
        with self.changing() as position:
            edits.take_back(position, position["players"][self._current], self.rules.tiles[key])

    def _use(self, key: str) -> None:
        with self.changing() as position:
            edits.toggle(position["players"][self._current], "used_actions", key)

    def _set(self, key: str, value: Any) -> None:
        with self.changing() as position:
            player = position["players"][self._current]
            player[key] = value
            if key == "points":
                self._futurists.follow(position)

    def _set_part(self, key: str, name: str, value: Any) -> None:
        self._set(key, self._shown[key] | {name: value})

    def _seat_scholars(self, name: str, spaces: str) -> None:
        self._set_part("scholar_spaces", name, [int(s) for s in spaces.split("+") if s != "none"])

    def _fill(self, bowl: int, count: Any) -> None:
        bowls, tiles = self._shown["power"], map(self.rules.tiles.get, self._shown["inventions"])
        most = constants.TOKENS + sum(tile.now.get("tokens", 0) for tile in tiles if tile)
        count = whole_number(count, "The number of tokens", 0, most)
        givers = sorted({0, 1, 2} - {*self._bowls_set}) + self._bowls_set
        self._set("power", edits.fill_bowl(bowls, bowl, count, most, givers))
        self._bowls_set = [*(other for other in self._bowls_set if other != bowl), bowl]

    def _pass(self, passed: bool) -> None:
        self.edit(edits.set_passed, self._current, passed, self.view.position["to_move"])

    def _set_round(self, round_number: int) -> None:
        with self.changing() as position:
            position["round"] = round_number
            self._futurists.follow(position)

    def _turn_board(self, side: str) -> None:
        with self.changing() as position:
            if side != position["map"]:
                edits.clear_map(position)
            position["map"] = side
