"""Players that see only their own view. A bot is a function from (view, moves) to a move."""

from innovation_nb.bots.builtin import BUILT_IN, Expert, Search
from innovation_nb.bots.choosing import Bot, BotError, bot_name, choose_move, is_deal, make_bot
from innovation_nb.bots.hints import Hint, hint
from innovation_nb.bots.solving import Solution, solve
from innovation_nb.bots.view import BotView

__all__ = [
    "BUILT_IN",
    "Bot",
    "BotError",
    "BotView",
    "Expert",
    "Hint",
    "Search",
    "Solution",
    "bot_name",
    "choose_move",
    "hint",
    "is_deal",
    "make_bot",
    "solve",
]
