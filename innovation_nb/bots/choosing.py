"""Putting a game's question to a bot, and checking the answer."""

import inspect
import re
from collections.abc import Callable
from hashlib import blake2b
from random import Random
from typing import Any

from innovation_nb.bots.builtin import BUILT_IN, Expert, Search, random_bot
from innovation_nb.bots.view import BotView
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.moves import DEAL, Move, Question
from innovation_nb.core.progress import AllOrNothing
from innovation_nb.core.validation import seed_or_random, shown

Bot = Callable[[BotView, list[Move]], Move | str]


class BotError(RuntimeError):
    """A bot raised an error or gave no legal move. The game is unchanged."""


def make_bot(bot: Any) -> Bot:
    """The function behind a name, function, class or instance. A class gets a new instance."""
    if isinstance(bot, str):
        if budgeted := re.fullmatch(r"(search|expert) *\( *(\d{1,12}) *\)", bot.strip().lower()):
            return (Search if budgeted[1] == "search" else Expert)(int(budgeted[2]))
        return BUILT_IN.read(bot, "bot")
    if isinstance(bot, type):
        try:
            bot = bot()
        except Exception as error:
            raise BotError(f"{bot.__name__}() raised {type(error).__name__}: {error}") from error
    function: Bot | None = bot if callable(bot) else _only_method(bot)
    if function is None:
        raise ValueError(
            f"{shown(bot)} is not a bot. Give one of the names {', '.join(BUILT_IN)}, "
            "a function of (view, moves), or a class with the method choose(self, view, moves)."
        )
    return function


def _only_method(bot: object) -> Bot | None:
    members = inspect.getmembers(type(bot), inspect.isfunction)
    names = [name for name, _ in members if not name.startswith("_")]
    if "choose" not in names and len(names) != 1:
        return None
    method: Bot = getattr(bot, "choose" if "choose" in names else names[0])
    return method


def bot_name(bot: Any) -> str:
    """What to call a bot in a table or a message."""
    if isinstance(bot, str):
        bot = make_bot(bot)
    if inspect.ismethod(bot):
        bot = bot.__self__
    for name, built_in in BUILT_IN.items():
        if bot is built_in:
            return name
    return str(getattr(bot, "name", None) or getattr(bot, "__name__", type(bot).__name__))


def is_deal(question: Question | None) -> bool:
    """Is this a question that a person answers in place of chance?"""
    return question is not None and question.moves[0].kind == DEAL


def open_question(game: Game) -> Question:
    question = game.question
    if question is None:
        raise ValueError("The game is over, so there is no move to choose. Undo to go back.")
    if is_deal(question):
        raise ValueError(f'"{question}" is a matter of chance, not a choice. Deal first.')
    return question


def random_source(game: Game, seed: int | None) -> Random:
    """One for each seed and move number. Hashed, since the seed may also be the game's."""
    key = f"{seed_or_random(seed)} {len(game.history)}"
    return Random(int.from_bytes(blake2b(key.encode(), digest_size=8).digest()))


def choose_move(bot: Any, game: Game, seed: int | None = 0) -> Move:
    """The bot's answer to the game's question. The same seed may serve a whole game.

    A class is instantiated afresh; to let a bot remember, pass the same `make_bot(cls)` each time.
    """
    function = make_bot(bot)
    question = open_question(game)
    random = random_source(game, seed)
    if function is random_bot:  # it looks at nothing, so spare it the view
        return question.moves[int(random.random() * len(question.moves))]
    view = BotView(game, question.seat, random)
    try:
        with AllOrNothing("Thinking"):  # a hasty move would not be this bot's
            answer = function(view, game.moves())
    except Exception as error:
        raise _failure(bot, game, f"raised {type(error).__name__}: {error}") from error
    if isinstance(answer, Move) and answer in question.moves:
        return answer
    try:
        return game.read_move(answer)
    except IllegalMove as error:
        raise _failure(bot, game, f"answered {shown(answer)}. {error}") from None


def _failure(bot: Any, game: Game, what: str) -> BotError:
    name = game.names[open_question(game).seat]
    return BotError(f"At move {len(game.history) + 1}, {name}'s bot {bot_name(bot)} {what}")
