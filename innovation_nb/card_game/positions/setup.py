"""What is in the box for one game: the edition, the switches and the deck."""

from __future__ import annotations

from collections import Counter
from typing import Any

from innovation_nb.card_game.cards import ALIASES, CARDS
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.vocabulary import EDITION_WORDS
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import Names, as_name, flag, listing, player_names, shown

MAX_CARDS = 300  # in a deck with house rules, and so in any one list

_SWITCHES = Names(
    "a rule switch",
    {switch.name: [switch] for switch in rulebook.SWITCHES} | rulebook.PRESETS,
)


def read_rules(
    players: Any, edition: Any, teams: Any, switches: Any, house_rules: Any
) -> CardRuleset:
    names = player_names(players, (2, 4))
    if flag(teams, "teams") and len(names) != 4:
        raise BadPosition(f"teams: 2v2 takes 4 players, not {len(names)}.")
    chosen = []
    if switches:
        typed = [switches] if isinstance(switches, str) else listing(switches, "switches", 20)
        chosen = sorted({rule.name for each in typed for rule in _SWITCHES.read(each, "switches")})
    house_rules = [house_rules] if isinstance(house_rules, Card) else house_rules
    own = listing(house_rules, "house_rules", MAX_CARDS - len(CARDS)) if house_rules else []
    edition = EDITION_WORDS.read(as_name(edition), "edition")
    return CardRuleset(names, edition, teams, chosen, _deck(own) if own else CARDS, tuple(own))


def _deck(house_rules: list[Any]) -> Names[Card]:
    cards = dict(CARDS)
    for card in house_rules:
        if not isinstance(card, Card):
            raise BadPosition(f"house_rules: {shown(card)} is not a Card.")
        if (printed := CARDS.find(card.name)) and cards.get(printed.name) is not printed:
            raise BadPosition(f"house_rules: two cards replace {printed.name}.")
        if printed and printed.name != card.name:
            raise BadPosition(f"house_rules: to replace {printed.name}, spell its name that way.")
        if not printed and card.name in cards:
            raise BadPosition(f"house_rules: two cards are called {card.name}.")
        cards[card.name] = card
    sizes = Counter(card.epoch for card in cards.values())
    if sizes[1] < 9 or not all(sizes[epoch] for epoch in range(2, 10)):
        raise BadPosition("house_rules: too few cards are left in an epoch to deal a game.")
    for card in house_rules:
        card.seal()
    return Names("a card", cards, ALIASES)
