"""Innovation, the card game."""

from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.game import Innovation
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import ALL, Player
from innovation_nb.card_game.rules.picking import bearing, highest, lacking, lowest
from innovation_nb.card_game.rules.proofs import bears, has_any, lacks

__all__ = [
    "ALL",
    "CARDS",
    "Card",
    "Innovation",
    "Player",
    "bearing",
    "bears",
    "has_any",
    "highest",
    "lacking",
    "lacks",
    "lowest",
]
