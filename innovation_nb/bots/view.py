"""What a bot is given."""

from random import Random
from typing import Any

from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.view import View

_SEED_RANGE = 2**48


class BotView(View):
    """The view of the seat that must answer, with its memory and a random source of its own.

    Nothing in it leads back to the real game: moves are tried in games sampled from `knowledge`.
    """

    seat: int

    def __init__(self, game: Game, seat: int, random: Random) -> None:
        super().__init__(type(game), game.state, seat, game.question)
        self.mid_action = game.mid_action
        self.knowledge = game.knowledge(seat)
        self.random = random

    @property
    def me(self) -> dict[str, Any]:
        """This seat's part of `position`."""
        mine: dict[str, Any] = self.position["players"][self.seat]
        return mine

    def new_seed(self) -> int:
        return int(self.random.random() * _SEED_RANGE)

    def sample(self) -> Game:
        """A game to experiment with: it stands at this question, with the hidden cards guessed."""
        return self.knowledge.sample(self.new_seed())

    def after(self, move: Move | str) -> Game:
        """A sampled game in which the move has been made."""
        game = self.sample()
        game.play(move)
        return game
