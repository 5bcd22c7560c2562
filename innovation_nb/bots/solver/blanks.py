"""Cards without a face, which stand for hidden ones. Any look at a face raises an error."""

from functools import cache
from typing import Any

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import Back
from innovation_nb.card_game.what_if.faceless import faceless

_HANDLES = {"name", "sort_key", "moves", "play_move", "activate_move", "opening_move"}


class Peek(BaseException):
    """A blank's name was read. A user's `except Exception` must not swallow this."""


class _BlankName(str):
    """Can be passed around, but not compared or taken apart."""

    def _peek(self, *_: Any) -> Any:
        raise Peek

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = _peek
    __contains__ = __getitem__ = __iter__ = __len__ = __format__ = __repr__ = __str__ = _peek
    startswith = endswith = lower = upper = casefold = _peek


@cache
def blank(back: Back | None, number: int) -> Card:
    """With no back, not even its epoch is known."""
    card = faceless(back, number, _HANDLES)
    card.name = _BlankName(card.name)
    return card
