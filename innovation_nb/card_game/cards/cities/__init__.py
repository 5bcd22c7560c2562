"""Cities of Destiny, for the third edition."""

from innovation_nb.card_game.cards.cities.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

SET = CardSet("cities", "third", cards_in(__name__, "cities"), DOMAINS, RULES, HOOKS)
