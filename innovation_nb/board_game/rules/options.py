"""The map and the box of tiles of one game."""

from __future__ import annotations

from typing import Any

from innovation_nb.board_game.rules.constants import Goods, invention_spaces
from innovation_nb.board_game.rules.map import Board
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words import sentences
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Component, Ruleset
from innovation_nb.core.validation import Names


class BoardRuleset(Ruleset):
    """`tiles` finds any tile by key or name; `pools` lists, by kind, those that can be drawn."""

    def __init__(
        self,
        names: tuple[str, ...],
        house_rules: tuple[Component, ...],
        board: Board,
        future_and_past: bool,
        futurists: dict[str, list[Goods]] | None,
        switches: list[str],
        tiles: Names[Tile],
        pools: dict[str, list[Tile]],
    ) -> None:
        super().__init__(names, house_rules)
        self.board = board
        self.future_and_past = future_and_past
        self.futurists = futurists
        self.switches = switches
        self.tiles = tiles
        self.pools = pools
        self.invention_spaces = invention_spaces(len(names))

    def options(self) -> dict[str, Any]:
        futurists = None
        if self.futurists is not None:
            futurists = {key: [g.copy() for g in goods] for key, goods in self.futurists.items()}
        return {
            "future_and_past": self.future_and_past,
            "futurists": futurists,
            "switches": self.switches.copy(),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        options = self.names, self.house_rules, self.board, self.future_and_past, self.futurists
        return BoardRuleset, (*options, self.switches, self.tiles, self.pools)

    def tell(self, event: Event) -> str:
        return sentences.tell(event, self)

    def weight(self, event: Event) -> int:
        return sentences.weight(event)

    def touched(self, event: Event) -> list[str]:
        return sentences.touched(event, self)
