"""The side of a card that no game in progress needs: its typed slots, rulings, code and picture."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from innovation_nb.card_game.words.vocabulary import ICON_WORDS
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.source_code import definition, functions_source
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import shown

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card

_FOLDER = Path(__file__).parents[1] / "cards" / "base"


def read_slots(name: str, icons: str) -> tuple[str | None, ...]:
    typed = icons.replace(",", " ").split() if isinstance(icons, str) else []
    if len(typed) != 4 or typed.count("-") != 1:
        raise BadPosition(
            f"{name} needs three icons and one '-' for its blank slot, such as "
            f"'castle crown - castle', not {shown(icons)}."
        )
    return tuple(None if i == "-" else ICON_WORDS.read(i, f"{name}'s icons") for i in typed)


def typed_slots(card: Card) -> str:
    return " ".join(icon or "-" for icon in card.icons)


def featured_icon(name: str, icons: tuple[str | None, ...]) -> str:
    for icon in icons:
        if icon and icons.count(icon) > 1:
            return icon
    raise BadPosition(f"{name} needs a featured icon: one icon that fills at least two slots.")


def printed_card(name: str) -> Card:
    from innovation_nb.card_game.cards import CARDS

    return CARDS[name]


def _is_printed(card: Card) -> bool:
    from innovation_nb.card_game.cards import CARDS

    return CARDS.get(card.name) is card


@cache
def _rulings() -> dict[str, list[str]]:
    rulings: dict[str, list[str]] = json.loads((_FOLDER / "rulings.json").read_bytes())
    return rulings


def rulings(card: Card) -> list[str]:
    return list(_rulings()[card.name]) if _is_printed(card) else []


def code(card: Card) -> str:
    if _is_printed(card):
        return definition([_FOLDER / f"epoch_{card.epoch}.py"], "= Card(", card.name) or ""
    return functions_source(dogma.written for dogma in card.all_dogmas)


def picture(card: Card, edition: str) -> Picture:
    from innovation_nb.card_game.drawing import card_picture

    return card_picture(card, edition)


def reduce(card: Card) -> tuple[Any, ...]:
    """How to pickle a card: a printed one by name, a house rule by its parts."""
    if _is_printed(card):
        return printed_card, (card.name,)
    data = (card.name, card.epoch, card.color, typed_slots(card))
    dogmas = [(d.kind, d.text, d.edition, d.written) for d in card.all_dogmas]
    return _house_card, (type(card), data, dogmas)


def _house_card(
    card_type: type[Card],
    data: tuple[str, int, str, str],
    dogmas: list[tuple[str, str, str, Callable[..., None]]],
) -> Card:
    card = card_type(*data)
    for dogma in dogmas:
        card.add_dogma(*dogma)
    return card
