"""The evaluation of Age of Innovation that was learned by self-play; see training/board.py."""

from functools import cache
from typing import Any, Final

from innovation_nb.board_game.rules.constants import ROUNDS
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles import TILES
from innovation_nb.bots.evaluation.board_by_hand import POINT, BoardEvaluation
from innovation_nb.bots.evaluation.board_features import STAGES, Describer
from innovation_nb.bots.evaluation.board_vocabulary import parts
from innovation_nb.bots.evaluation.board_worth import Worth
from innovation_nb.bots.net import ONE, Head, Net, shipped_net

POINTS_TO_ONE: Final = 32  # an output of 1 stands for so many points still to come
# The net learned from play without a search. With one, what is not yet points yields more.
SEARCHED_PERCENT: Final = 108


def heads_of(net: Net) -> list[Head]:
    return [Head(net, parts, stage) for stage in range(STAGES)]


@cache
def shipped_heads() -> list[Head]:
    return heads_of(shipped_net("board"))


class LearnedBoardEvaluation(BoardEvaluation):
    """A seat's expected final points. It serves the positions of one game.

    `percent` scales the points still to come.
    """

    def __init__(self, heads: list[Head], percent: int = 100) -> None:
        super().__init__()
        self.heads = heads
        self.percent = percent
        self.describer = Describer()
        self._house_rules: dict[Tile, list[int]] = {}

    def value(self, game: BoardState, seat: int) -> int:
        you = game.players[seat]
        if game.result is not None:
            return POINT * you.points
        seen = self.describer.describe(you)
        if len(game.next_order) == len(game.players) and game.round == ROUNDS:
            return POINT * seen.secured
        head = self.heads[seen.stage]
        total: Any = head.added(seen.features)
        for group in seen.groups:
            added = group.sums.get(seen.stage)
            if added is None:
                added = group.sums[seen.stage] = head.added(group.features)
            total = total + added
        to_come = head.output(total) * self.percent // (ONE // POINTS_TO_ONE)
        for tile in seen.own_tiles.house_rules:
            to_come += self._difference(tile)[game.round + you.passed]
        return POINT * seen.secured + to_come

    def _difference(self, tile: Tile) -> list[int]:
        """By round: what a house rule adds from then on, at the hand-written prices.

        The net reads any tile's income, but knows its other effects only by the printed tile.
        """
        values = self._house_rules.get(tile)
        if values is None:
            values = self._house_rules[tile] = [0] * (ROUNDS + 2)
            for round_ in range(ROUNDS, 0, -1):
                worth = Worth(round_)
                kind = [each for each in TILES.values() if each.kind == tile.kind]
                printed = [TILES[tile.key]] if tile.key in TILES else kind
                usual = sum([worth.abilities(each) for each in printed]) // len(printed)
                values[round_] = values[round_ + 1] + worth.abilities(tile) - usual
        return values
