"""Artifacts of History, for the third edition."""

from innovation_nb.card_game.cards.artifacts.hooks import DOMAINS, HOOKS, RULES
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

SET = CardSet("artifacts", "third", cards_in(__name__, "epoch_*", "relics"), DOMAINS, RULES, HOOKS)
