"""What things are worth in Age of Innovation, in hundredths of a point."""

from __future__ import annotations

from typing import Final

from innovation_nb.board_game.pieces import ROUNDS, Goods
from innovation_nb.board_game.tile import Tile

# In round 1 and in round 6; the rounds between lie on the straight line. Tuned by self-play.
WEIGHTS: Final = {
    "coins": (60, 30),
    "tools": (190, 80),
    "scholars": (260, 130),
    "books": (220, 110),
    "power": (42, 16),
    "steps": (110, 70),
    "shovels": (400, 180),
    "other goods": (200, 80),
    "income percent": (100, 100),
    "hoard percent": (40, 40),
    "ready power": (8, 4),
    "token": (50, 5),
    "key": (150, 80),
    "unlock": (150, 60),
    "annex": (250, 100),
    "time travel tile": (100, -350),
    "shipping": (250, 20),
    "transformation": (500, 30),
    "level": (50, 15),
    "level lead": (8, 10),
    "bonus percent": (80, 100),
    "final percent": (30, 100),
    "territory": (90, 50),
    "building": (100, 10),
    "guild": (150, 30),
    "school": (50, 20),
    "city progress": (22, 10),
    "free site": (220, 50),
    "near site": (80, 15),
    "far site": (15, 5),
    "neighbour": (90, 5),
    "trigger percent": (100, 100),
    "ability": (200, 200),
    "passing": (300, 400),
    "passed": (0, 0),
    "next bonus percent": (60, 60),
}
_ONCE: Final = ["now", "start", "head start", "arrange"]


class Worth:
    """The weights of one round."""

    def __init__(self, weights: dict[str, tuple[int, int]], round_: int) -> None:
        self.of = of = {
            name: early + (late - early) * (round_ - 1) // (ROUNDS - 1)
            for name, (early, late) in weights.items()
        }
        of["points"] = 100
        # The same numbers, in the form that the inner loop uses.
        self.coin, self.tool, self.scholar = of["coins"], of["tools"], of["scholars"]
        self.book, self.power = of["books"], of["power"]
        self.income_percent = of["income percent"]

    def goods(self, goods: Goods) -> int:
        total = 0
        for item, amount in goods.items():
            total += amount * self.of.get(item.rpartition(" ")[2], self.of["other goods"])
        return total

    def action(self, tile: Tile) -> int:
        if not tile.has_action or tile.repeatable:
            return 0
        return self.goods(tile.action) if tile.action else self.of["ability"] * 2

    def lasting(self, tile: Tile) -> int:
        """For holding a tile through this round. Tiles are read, so house rules count too."""
        value = self.goods(tile.income) * self.of["income percent"] // 100 + self.action(tile)
        for moment, goods in tile.per.items():
            if moment not in _ONCE:
                value += self.goods(goods) * self.of["trigger percent"] // 100
        for function in tile.functions:
            if function[0] == "pass":
                value += self.of["passing"]
            elif function[0] not in _ONCE and function[0] != "action":
                value += self.of["ability"]
        return value + self.of["ability"] * (bool(tile.changes) + (tile.leap is not None))
