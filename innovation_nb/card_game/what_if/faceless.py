"""Cards without a face, which stand for hidden ones. Any look at a face raises AttributeError."""

from contextlib import suppress
from types import GetSetDescriptorType, MemberDescriptorType

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import Back

_HANDLES = {"key", "kind", "text", "is_named", "sealed", "twin", "off_zone", "alone"}
_ON_THE_BACK = {"back", "epoch", "set"}


def faceless(back: Back | None, number: int, kept: set[str]) -> Card:
    """A card with only its back and the `kept` attributes. With no back, it has no epoch."""
    epoch, of_set = (back.epoch, back.set) if back else (1, "base")
    slots = "crown crown crown -" + " crown crown" * (of_set == "cities")
    card = Card(f"hidden card {number:03}", epoch, "red", slots, of_set)
    for attribute in set(dir(card)) - kept - _HANDLES - (_ON_THE_BACK if back else set()):
        # A card refuses `del`. Its attributes are compiled fields, or slots and a dictionary.
        field = getattr(Card, attribute, None)
        if isinstance(field, GetSetDescriptorType | MemberDescriptorType) and attribute[0] != "_":
            with suppress(AttributeError):  # it is not in `Card.__deletable__`
                field.__delete__(card)
        else:
            getattr(card, "__dict__", {}).pop(attribute, None)
    return card
