"""Cities of Destiny, for the third edition."""

from innovation_nb.card_game.cards.cities import cities
from innovation_nb.card_game.cards.cities.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

_CARDS = cards_in(cities)
SET = CardSet("cities", "third", _CARDS, DOMAINS, RULES, HOOKS)
