"""What a seat knows: everything but the dummy's territory tile, until round 6."""

from typing import cast

from innovation_nb.board_game.rules.constants import ROUNDS, TERRITORY_TILES
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.game import Game
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.node import Node


class BoardKnowledge(Knowledge):
    def __init__(self, game_type: type[Game], seat: int, node: Node) -> None:
        super().__init__(game_type, seat)
        self._moves = node.answers if node.mid_action else ()
        self._state = cast(BoardState, node.start if node.mid_action else node.state).copy()
        self._state.result = node.state.result
        self._state.seed = 0  # the true one would give the tile away
        if cast(BoardState, node.state).round < ROUNDS:
            self._state.dummy_territory = 0

    def world(self, dice: Dice) -> World:
        state = self._state.copy()
        state.result = self._state.result
        if state.dummy_levels and not state.dummy_territory:
            state.dummy_territory = dice.pick(TERRITORY_TILES)
        return state, self._moves
