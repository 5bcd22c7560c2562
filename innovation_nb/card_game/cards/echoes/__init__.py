"""Echoes of the Past, for the third edition."""

from innovation_nb.card_game.cards.echoes.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

SET = CardSet("echoes", "third", cards_in(__name__, "epoch_*"), DOMAINS, RULES, HOOKS)
