"""What a game must tell for puzzles to be made from it."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any, NamedTuple

from innovation_nb.core.moves import Move


class Theme(NamedTuple):
    """A goal for one turn, and where to look for positions in which it can be reached.

    is_met: of the state at the start, and a later one; None if the goal is to win.
    liking: how often a simulated player makes a move, compared with the others on offer.
    candidates: of a simulated game and the number of decisions wanted, if any; the positions worth
        solving, taken or adapted from it.
    fits: of a ruleset, whether it has what the goal needs.
    """

    name: str
    task: str
    hint: str
    is_met: Callable[[Any, Any], object] | None
    liking: Callable[[Move], float]
    candidates: Callable[[Any, Random, int | None], Iterator[Any]]
    fits: Callable[[Any], bool] = lambda rules: True
