"""The five Domains of the base game, each with the card that offers another way to it."""

from typing import Final

from innovation_nb.card_game.rules.domains import (
    BY_CLOCKS,
    BY_EPOCHS,
    BY_EVERY_ICON,
    BY_SPLAYS,
    BY_TALLY,
    Domain,
)

TECHNOLOGY: Final = Domain(
    "Technology", BY_TALLY, "Archive 6 cards, or score 6, in one turn.", "Masonry"
)
MILITARY: Final = Domain("Military", BY_EVERY_ICON, "Show 3 or more of every icon.", "Construction")
DIPLOMACY: Final = Domain("Diplomacy", BY_CLOCKS, "Show 12 or more clocks.", "Translation")
CULTURE: Final = Domain(
    "Culture", BY_SPLAYS, "Have five stacks, each splayed right or up.", "Invention"
)
SCIENCE: Final = Domain(
    "Science", BY_EPOCHS, "Have five Active cards of epoch 8 or higher.", "Astronomy"
)
DOMAINS: Final = [TECHNOLOGY, MILITARY, DIPLOMACY, CULTURE, SCIENCE]
