"""The map, the box of tiles and the readings of one game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from innovation_nb.board_game.rules.constants import Goods, invention_spaces
from innovation_nb.board_game.rules.map import Board
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Component, Rule, Ruleset
from innovation_nb.core.validation import FixedList, Names

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState

Pools = dict[str, tuple[Tile, ...]]


class Narrator:
    """The functions that put a game into words and plain data. The engine imports none."""

    def __init__(
        self,
        tell: Callable[[Event, BoardRuleset], str],
        weight: Callable[[Event], int],
        touched: Callable[[Event, BoardRuleset], list[str]],
        footnote: Callable[[BoardState, Event], Rule | None],
        position: Callable[[BoardState, int | None], dict[str, Any]],
    ) -> None:
        self.tell = tell
        self.weight = weight
        self.touched = touched
        self.footnote = footnote
        self.position = position

    def __reduce__(self) -> tuple[Any, ...]:
        return Narrator, (self.tell, self.weight, self.touched, self.footnote, self.position)


class BoardRuleset(Ruleset):
    """`tiles` finds any tile by key or name; `pools` lists, by kind, those that can be drawn."""

    def __init__(
        self,
        names: tuple[str, ...],
        house_rules: tuple[Component, ...],
        board: Board,
        future_and_past: bool,
        futurists: dict[str, tuple[Goods, ...]] | None,
        switches: tuple[str, ...],
        tiles: Names[Tile],
        pools: Pools,
        narrator: Narrator,
    ) -> None:
        super().__init__(names, house_rules)
        self.board = board
        self.future_and_past = future_and_past
        self.futurists = futurists
        self.switches = switches
        self.tiles = tiles
        self.pools = pools
        self.narrator = narrator
        self.invention_spaces: list[list[int]] = FixedList(
            map(FixedList, invention_spaces(len(names)))
        )

    def options(self) -> dict[str, Any]:
        futurists = None
        if self.futurists is not None:
            futurists = {key: [g.copy() for g in goods] for key, goods in self.futurists.items()}
        return {
            "future_and_past": self.future_and_past,
            "futurists": futurists,
            "switches": list(self.switches),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        options = self.names, self.house_rules, self.board, self.future_and_past, self.futurists
        return BoardRuleset, (*options, self.switches, self.tiles, self.pools, self.narrator)

    def tell(self, event: Event) -> str:
        return self.narrator.tell(event, self)

    def weight(self, event: Event) -> int:
        return self.narrator.weight(event)

    def touched(self, event: Event) -> list[str]:
        return self.narrator.touched(event, self)
