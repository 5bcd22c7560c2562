"""Drawings of a game, a Zone, a stack and a card."""

from innovation_nb.card_game.drawing.art import CARD_COLORS, ICON_COLORS
from innovation_nb.card_game.drawing.closeups import (
    card_picture,
    stack_picture,
    zone_picture,
    zone_stack_picture,
)

__all__ = [
    "CARD_COLORS",
    "ICON_COLORS",
    "card_picture",
    "stack_picture",
    "zone_picture",
    "zone_stack_picture",
]
