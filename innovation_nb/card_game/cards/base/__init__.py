"""The 105 cards of the first and third editions."""

from innovation_nb.card_game.cards.base.domains import DOMAINS
from innovation_nb.card_game.rules.card import cards_in
from innovation_nb.card_game.rules.sets import CardSet

SET = CardSet("base", "first", cards_in(__name__, "epoch_*"), DOMAINS, [])
