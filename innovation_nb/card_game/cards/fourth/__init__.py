"""The fourth edition: the cards that it changes or adds, and its rules."""

from innovation_nb.card_game.cards.fourth.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

SET = CardSet("fourth", "fourth", cards_in(__name__, "epoch_*"), DOMAINS, RULES, HOOKS)
