"""Players that see only their own view. A bot is a function from (view, moves) to a move."""

from innovation_nb.bots.builtin import BUILT_IN
from innovation_nb.bots.seating import Bot, BotError, bot_name, choose_move, is_deal, make_bot
from innovation_nb.bots.view import BotView

__all__ = [
    "BUILT_IN",
    "Bot",
    "BotError",
    "BotView",
    "bot_name",
    "choose_move",
    "is_deal",
    "make_bot",
]
