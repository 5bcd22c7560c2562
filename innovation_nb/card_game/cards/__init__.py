"""The printed cards: a folder for each set. A dogma with targets speaks to the target."""

from functools import cache
from typing import Any

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.editions import EDITIONS
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import Names

ALIASES = {"Wheel": "The Wheel", "Pirate Code": "The Pirate Code", "Internet": "The Internet"}
_OTHER_SPELLINGS = {"Deoderant": "Deodorant", "Sao Paulo": "São Paulo"}


def by_name(cards: dict[str, Card]) -> Names[Card]:
    """The cards, to be looked up by any name that people use for them."""
    aliases = {name.removeprefix("The "): name for name in cards} | _OTHER_SPELLINGS
    return Names("a card", cards, {alias: name for alias, name in aliases.items() if name in cards})


@cache
def _deck(sets: tuple[str, ...], relics: bool) -> Names[Card]:
    cards = [card for name in sets for card in card_set(name).cards]
    return by_name({card.name: card for card in cards if relics or not card.is_relic})


def deck(edition: str, expansions: tuple[str, ...] = (), relics: bool = False) -> Names[Card]:
    """The cards of a game with these options."""
    return _deck(EDITIONS[edition].sets + tuple(expansions), relics)


@cache
def _everything(edition: str | None) -> Names[Card]:
    cards: dict[str, Card] = {}
    for each in EDITIONS.values():
        if edition in (None, each.name):
            cards = {**deck(each.name, each.expansions, True), **cards}
    return by_name(cards)


def printed(name: Any, edition: str | None = None) -> Card:
    """A card of any set: as that edition prints it, or else as it was first printed."""
    if card := deck(edition or "first").find(name) or _everything(edition).find(name):
        return card
    card = _everything(None).read(name, "card")
    raise BadPosition(f"card: {card.name} is not in the {edition} edition; see the {card.edition}.")


CARDS = deck("first")
