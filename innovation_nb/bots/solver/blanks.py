"""Cards without a face, which stand for hidden ones. Any look at a face raises an error."""

from __future__ import annotations

from contextlib import suppress
from functools import cache
from types import GetSetDescriptorType
from typing import Any

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import Back

_HANDLES = {"name", "key", "kind", "text", "sort_key", "is_named", "sealed", "twin", "off_zone"}
_HANDLES |= {"moves", "play_move", "activate_move", "opening_move"}
_ON_THE_BACK = {"back", "epoch", "set"}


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
    epoch, of_set = (back.epoch, back.set) if back else (1, "base")
    slots = "crown crown crown -" + " crown crown" * (of_set == "cities")
    card = Card(f"hidden card {number:03}", epoch, "red", slots, of_set)
    card.name = _BlankName(card.name)
    for attribute in set(dir(card)) - _HANDLES - (_ON_THE_BACK if back else set()):
        # A card refuses `del`. Compiled, its attributes are fields; otherwise it has a dictionary.
        field = getattr(Card, attribute, None)
        if isinstance(field, GetSetDescriptorType) and not attribute.startswith("_"):
            with suppress(AttributeError):  # it is not in `Card.__deletable__`
                field.__delete__(card)
        else:
            getattr(card, "__dict__", {}).pop(attribute, None)
    return card
