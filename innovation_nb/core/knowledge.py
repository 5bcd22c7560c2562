"""What one seat can know, and the full games that agree with it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, NoReturn

from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State
from innovation_nb.core.validation import seed_or_random

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

World = tuple[State, tuple[Move, ...]]


class Knowledge(ABC):
    """All that one seat has seen up to one moment. It holds nothing hidden from that seat."""

    def __init__(self, game_type: type[Game], seat: int) -> None:
        self.game_type = game_type
        self.seat = seat

    @abstractmethod
    def world(self, dice: Dice) -> World:
        """A random full state that agrees with all that the seat has seen, for the caller to keep.

        In mid-action it is the state at the start of that action, with the moves that lead from
        there to the open question. Between actions there are no such moves.
        """

    def __reduce__(self) -> NoReturn:
        raise TypeError("Knowledge cannot be pickled or copied. Keep the game, or a sample().")

    def sample(self, seed: int | None = None) -> Game:
        """A game, standing at the same question, that the seat cannot tell from the real one."""
        return self.game_type.from_state(*self.world(Dice(seed_or_random(seed), SAMPLING)))
