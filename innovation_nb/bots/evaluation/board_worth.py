"""What things are worth in Age of Innovation, in hundredths of a point."""

from typing import Final

from innovation_nb.board_game.rules.constants import ROUNDS, Goods
from innovation_nb.board_game.rules.tile import Tile

# In round 1 and in round 6; the rounds between lie on the straight line. Tuned by self-play.
WEIGHTS: Final = {
    "coins": (117, 49),
    "tools": (341, 58),
    "scholars": (324, 146),
    "books": (305, 119),
    "power": (35, 18),
    "steps": (254, 93),
    "shovels": (519, 237),
    "other goods": (157, 73),
    "income percent": (86, 143),
    "hoard percent": (49, 65),
    "ready power": (8, 3),
    "token": (104, 19),
    "key": (250, 16),
    "unlock": (149, 54),
    "annex": (200, 146),
    "time travel tile": (142, -201),
    "shipping": (348, 56),
    "transformation": (880, 251),
    "level": (52, 28),
    "level lead": (13, 0),
    "bonus percent": (162, 25),
    "final percent": (0, 57),
    "territory": (55, 70),
    "building": (80, 36),
    "guild": (274, 90),
    "school": (69, 7),
    "city progress": (18, 18),
    "free site": (175, 32),
    "near site": (66, 0),
    "far site": (15, 1),
    "neighbour": (79, 19),
    "trigger percent": (97, 130),
    "ability": (0, 117),
    "passing": (57, 330),
    "passed": (-146, -185),
    "next bonus percent": (35, 74),
}
_ONCE: Final = ["now", "start", "head start", "arrange"]


class Worth:
    """The weights of one round."""

    def __init__(self, round_: int) -> None:
        self.of = of = {
            name: early + (late - early) * (round_ - 1) // (ROUNDS - 1)
            for name, (early, late) in WEIGHTS.items()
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
        return self.goods(tile.income) * self.of["income percent"] // 100 + self.abilities(tile)

    def abilities(self, tile: Tile) -> int:
        value = self.action(tile)
        for moment, goods in tile.per.items():
            if moment not in _ONCE:
                value += self.goods(goods) * self.of["trigger percent"] // 100
        for function in tile.functions:
            if function[0] == "pass":
                value += self.of["passing"]
            elif function[0] not in _ONCE and function[0] != "action":
                value += self.of["ability"]
        return value + self.of["ability"] * (bool(tile.changes) + (tile.leap is not None))
