"""The position editor of the board game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, cast

from innovation_nb.board_game import AgeOfInnovation, Tile
from innovation_nb.board_game.positions.read_players import read_field
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.constants import BUILDINGS, DISCIPLINES, NEUTRAL_NAMES, Goods
from innovation_nb.board_game.rules.house_rules import in_words, read_goods
from innovation_nb.board_game.rules.map import LANDSCAPES, SIDES
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.game import Game
from innovation_nb.core.text import split
from innovation_nb.core.validation import whole_number
from innovation_nb.widgets.workbenches import board_edits as edits
from innovation_nb.widgets.workbenches.bench import Control, Form, menu, note, number, text, toggles
from innovation_nb.widgets.workbenches.board_edits import SEVERAL, SINGLE, Data
from innovation_nb.widgets.workbenches.editor import Editor

_TOOLS = [*BUILDINGS, "annex", "time travel tile", "erase"]
_STOCK = {
    **{"points": 999, "coins": 999, "tools": 999, "scholars": constants.SCHOLARS},
    **{"keys": 99, "unlocks": 99, "spare_annexes": 99},
}
_SPACES = ["none", "3", "2", "3+2", "2+2", "3+2+2", "2+2+2", "3+2+2+2"]
_REWARDS = {
    "income": ["Income tile 1", "Income tile 2", "Income tile 3"],
    "profit_30": ["30 points, front", "30 points, back"],
    "profit_40": ["40 points, front", "40 points, back"],
}
_START = ("wasteland", "mountain", "forest")


class BoardEditor(Editor):
    def __init__(self, game: Game | None = None) -> None:
        self._seat, self._page, self._tool, self._neutral = 0, "Map", "workshop", False
        self._typed_rewards: dict[str, Goods] = {}  # until all seven are known
        if game is None:
            game = AgeOfInnovation(seed=0)
            position: Data = {"players": [{"landscape": n, "buildings": {}} for n in _START]}
        else:
            position = edits.editable(edits.last_decision(game))
        rules = game.ruleset
        edits.pin(position, game.seed, **rules.options(), house_rules=rules.house_rules)
        super().__init__(game, position)

    @property
    def _rules(self) -> BoardRuleset:
        return cast(BoardRuleset, self.view.ruleset)

    @property
    def _current(self) -> int:
        """The seat being edited."""
        return min(self._seat, len(self.view.names) - 1)

    @property
    def _shown(self) -> Data:
        """That player in full, with all that the position leaves to the defaults."""
        return cast(Data, self.view.position["players"][self._current])

    @contextmanager
    def _changing(self) -> Iterator[Data]:
        with self.editing() as position:
            yield position
            edits.tidy(position)
            edits.pin(position, **self.options, house_rules=self.house_rules)

    def _edit(self, change: Callable[..., object], *arguments: Any) -> None:
        with self._changing() as position:
            change(position, *arguments)

    # What is shown.

    def picture(self) -> Picture:
        return self.view.picture([f"player:{self._current}"])

    def tips(self) -> dict[str, str]:
        targets = [f"tile:{key}" for key in self._rules.tiles]
        return {target: AgeOfInnovation.guide.describe(self.state, target) for target in targets}

    def form(self) -> Form:
        names, position = dict(enumerate(self.view.names)), self.view.position
        pages = {"Map": self._map_page, "Resources": self._resources_page}
        pages |= {"Tiles": self._tiles_page, "Table": self._table_page}
        if self._rules.future_and_past:
            pages["Futurists"] = self._futurists_page
        passed = [True] * self._shown["passed"]
        return {
            "Game": [
                menu("Players", range(2, 6), len(names), self._seat_players),
                menu("Map", list(SIDES), position["map"], self._turn_board),
                menu("Round", range(1, constants.ROUNDS + 1), position["round"], self._set_round),
                menu("To move", names, position["to_move"], partial(self._edit, edits.begin_turn)),
                self.undo_button(),
            ],
            "Player": [
                toggles("Player", names, [self._current], partial(setattr, self, "_seat")),
                text("Name", names[self._current], lambda name: self._set("name", name.strip())),
                toggles("Passed", {True: "Has passed"}, passed, lambda _: self._pass(not passed)),
            ],
            "Set": [self._single(kind) for kind in ("community", "landscape", "round bonus")],
            "Edit": [toggles("Page", list(pages), [self._page], partial(setattr, self, "_page"))],
            **pages[self._page](),
        }

    def _pool(self, kind: str) -> dict[str | None, str]:
        pool = self._rules.pools[kind]
        return {t.key: f"{t.number}: {t.label}" if t.number else t.label for t in pool}

    def _single(self, kind: str) -> Control:
        options = {None: "none", **self._pool(kind)} if kind == "palace" else self._pool(kind)
        on_change = partial(self._edit, edits.assign, self._current, kind)
        return menu(kind.capitalize(), options, self._shown[SINGLE[kind]], on_change)

    def _map_page(self) -> Form:
        pick = partial(setattr, self, "_tool")
        tools = [t for t in _TOOLS if self._rules.future_and_past or t != "time travel tile"]
        neutral = [True] * self._neutral
        return {
            "Place": [
                toggles("Piece", tools, [self._tool], pick),
                toggles("Neutral", {True: "as neutral"}, neutral, self._switch_neutral),
            ],
            "Or paint": [toggles("Landscape", LANDSCAPES, [self._tool], pick)],
            "Point": [
                note("Click a field or a bridge spot; click again to take the piece off."),
                text("Or type a bridge", "", self._bridge),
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
        player, tiles = self._shown, self._rules.tiles
        held = {key: tiles[key].name for slot in SEVERAL.values() for key in player[slot]}
        own = [*held, *filter(None, (player[slot] for slot in SINGLE.values()))]
        actions = {k: tiles[k].name for k in own if tiles[k].has_action and not tiles[k].repeatable}
        adders = [
            menu(kind.capitalize(), {None: "add…", **pool}, None, self._give)
            for kind in SEVERAL
            if (pool := self._pool(kind))
        ]
        return {
            "Give": [self._single("palace"), *adders],
            "Take back": [toggles("Held", held, held, self._take_back) if held else note("None.")],
            "X-markers": [
                toggles("Used", actions, player["used_actions"], self._use),
                note("Click a power or book action to cover it, or a tile on offer to give it."),
            ],
        }

    def _table_page(self) -> Form:
        position = self.view.position

        def places(display: str, kind: str, labels: list[str], keys: list[Any]) -> list[Control]:
            pool = {None: "none", **self._pool(kind)} if kind == "invention" else self._pool(kind)
            return [
                menu(label, pool, key, partial(self._edit, edits.lay, display, place))
                for place, (label, key) in enumerate(zip(labels, keys, strict=True))
            ]

        def numbered(display: str, kind: str) -> list[Control]:
            labels = [str(place + 1) for place in range(len(position[display]))]
            return places(display, kind, labels, position[display])

        labels = [f"{name.capitalize()} {row}" for name in DISCIPLINES for row in (1, 2, 3)]
        on_final = partial(self._edit, dict.__setitem__, "final_tile")
        return {
            "Rounds": [
                *numbered("round_tiles", "round tile"),
                menu("Final", self._pool("final tile"), position["final_tile"], on_final),
            ],
            "Book actions": numbered("book_actions", "book action"),
            "Palaces": numbered("palaces", "palace"),
            "Inventions": numbered("inventions", "invention"),
            "Competencies": places(
                "competencies", "competency", labels, edits.competency_places(position)
            ),
        }

    def _rewards(self) -> dict[str, Goods]:
        if (known := self.options["futurists"]) is None:
            return self._typed_rewards
        return {label: known[k][n] for k in _REWARDS for n, label in enumerate(_REWARDS[k])}

    def _futurists_page(self) -> Form:
        rewards = self._rewards()
        rows = [
            [text(n, in_words(rewards.get(n, {})), partial(self._set_reward, n)) for n in labels]
            for labels in _REWARDS.values()
        ]
        advice = (
            f"Copy the rewards from your tiles, like '2 coins, 1 tool'. {len(rewards)} of 7 so far."
            if len(rewards) < 7
            else "All seven are in: the Futurists are now among the communities."
        )
        return {
            "Rewards": [note(advice)],
            **dict(zip(["Income", "Profit 30", "Profit 40"], rows, strict=True)),
        }

    # Changes.

    def click(self, target: str) -> None:
        kind, _, name = target.partition(":")
        if kind == "field":
            self._place(read_field(self._rules.board, name, "The map").name)
        elif kind == "bridge":
            self._bridge(name)
        elif kind == "tile":
            self._point_at(self._rules.tiles[name])
        elif kind == "player":
            self._seat = int(name)
        else:
            self._seat, self._page = int(name.partition(".")[2] or self._seat), "Resources"

    def _switch_neutral(self, _: bool) -> None:
        self._neutral = not self._neutral

    def _place(self, field: str) -> None:
        tool, seat = self._tool, self._current
        with self._changing() as position:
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
        board = self._rules.board
        fields = {read_field(board, name, "Bridge").bit for name in split(typed)}
        if ends := board.names(sum(fields)):
            if "-".join(ends) not in board.spots:
                raise ValueError(f"{'-'.join(ends)} is no bridge spot. Name both ends: 'C5-D3'.")
            self._edit(edits.toggle_bridge, self._current, ends)

    def _point_at(self, tile: Tile) -> None:
        if tile.is_general:
            self._edit(edits.toggle, "used_actions", tile.key)
        elif tile.kind in ("round bonus", "palace"):
            lose = tile.key == self._shown["palace"]
            self._edit(edits.assign, self._current, tile.kind, None if lose else tile.key)
        elif tile.kind not in SEVERAL:
            self._page = self._page if tile.kind in SINGLE else "Table"
        elif tile.kind != "city marker" and tile.key in self._shown[SEVERAL[tile.kind]]:
            self._take_back(tile.key)
        else:
            self._give(tile.key)

    def _give(self, key: str | None) -> None:
        if key:
            self._edit(edits.give, self._current, self._rules.tiles[key])

    def _take_back(self, key: str) -> None:
        with self._changing() as position:
            edits.take_back(position, position["players"][self._current], self._rules.tiles[key])

    def _use(self, key: str) -> None:
        with self._changing() as position:
            edits.toggle(position["players"][self._current], "used_actions", key)

    def _set(self, key: str, value: Any) -> None:
        with self._changing() as position:
            player = position["players"][self._current]
            player[key] = value
            if key == "points":
                player.pop("rewards_due", None)

    def _set_part(self, key: str, name: str, value: Any) -> None:
        self._set(key, self._shown[key] | {name: value})

    def _seat_scholars(self, name: str, spaces: str) -> None:
        self._set_part("scholar_spaces", name, [int(s) for s in spaces.split("+") if s != "none"])

    def _fill(self, bowl: int, count: Any) -> None:
        bowls, tiles = self._shown["power"], map(self._rules.tiles.get, self._shown["inventions"])
        most = constants.TOKENS + sum(tile.now.get("tokens", 0) for tile in tiles if tile)
        count = whole_number(count, "The number of tokens", 0, most)
        self._set("power", edits.fill_bowl(bowls, bowl, count, most))

    def _pass(self, passed: bool) -> None:
        self._edit(edits.set_passed, self._current, passed, self.view.position["to_move"])

    def _set_round(self, round_number: int) -> None:
        with self._changing() as position:
            position["round"] = round_number
            for player in position["players"]:
                player.pop("rewards_due", None)

    def _seat_players(self, count: int) -> None:
        self._edit(edits.seat_players, count)

    def _turn_board(self, side: str) -> None:
        with self._changing() as position:
            if side != position["map"]:
                edits.clear_map(position)
            position["map"] = side

    def _set_reward(self, label: str, typed: str) -> None:
        rewards = self._rewards() | {label: read_goods(edits.read_reward(typed, label), label)}
        rewards = {name: goods for name, goods in rewards.items() if goods}
        with self._changing() as position:
            self.options["futurists"] = None
            if len(rewards) == 7:
                self.options["futurists"] = {k: [rewards[n] for n in _REWARDS[k]] for k in _REWARDS}
            for player in position["players"]:
                player.pop("rewards_due", None)
        if len(rewards) < 7:
            self._typed_rewards = rewards
