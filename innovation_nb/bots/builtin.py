"""The bots that have names."""

from __future__ import annotations

from collections.abc import Callable

from innovation_nb.bots.view import BotView
from innovation_nb.core.checks import Names
from innovation_nb.core.moves import Move


def random_bot(view: BotView, moves: list[Move]) -> Move:
    return moves[int(view.random.random() * len(moves))]


BUILT_IN: Names[Callable[[BotView, list[Move]], Move]] = Names("a bot", {"random": random_bot})
