"""The five Domains and their standing conditions."""

from __future__ import annotations

from typing import Any, Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.holdings import Tableau
from innovation_nb.card_game.rules.icons import ICON_SHIFT, SPLAY_INDEX
from innovation_nb.core.rules import Rule


class Domain(Rule):
    def __init__(self, name: str, bit: int, condition: str, card: str) -> None:
        super().__init__(name, f"{condition} It is claimed at once, on any turn, or by {card}.")
        self.bit = bit
        self.condition = condition
        self.card = card

    def __reduce__(self) -> tuple[Any, ...]:
        return _domain, (self.name,)


def _domain(name: str) -> Domain:
    return next(domain for domain in DOMAINS if domain.name == name)


TECHNOLOGY: Final = Domain("Technology", 1, "Archive 6 cards, or score 6, in one turn.", "Masonry")
MILITARY: Final = Domain("Military", 2, "Show 3 or more of every icon.", "Construction")
DIPLOMACY: Final = Domain("Diplomacy", 4, "Show 12 or more clocks.", "Translation")
CULTURE: Final = Domain("Culture", 8, "Have five stacks, each splayed right or up.", "Invention")
SCIENCE: Final = Domain("Science", 16, "Have five Active cards of epoch 8 or higher.", "Astronomy")
DOMAINS: Final = [TECHNOLOGY, MILITARY, DIPLOMACY, CULTURE, SCIENCE]
ALL_DOMAINS: Final = 31

_RIGHT: Final = SPLAY_INDEX["right"]
_THREE_CLOCKS: Final = 3 << ICON_SHIFT["clock"]  # clocks are packed highest
# Adding 509 to each packed count sets its bit for 512 exactly where the count is 3 or more.
_CARRY: Final = sum(512 << shift for shift in ICON_SHIFT.values())
_THREE_SHORT_OF_CARRY: Final = sum(509 << shift for shift in ICON_SHIFT.values())


def conditions_met(player: Tableau) -> int:
    """The bits of the available Domains for which the player qualifies."""
    met = 0
    if player.scored + player.archived >= 6 and (
        player.scored >= 6 or player.archived >= 6 or player.game.rules.combined_tally
    ):
        met |= TECHNOLOGY.bit
    if player.icons >= _THREE_CLOCKS:
        if (player.icons + _THREE_SHORT_OF_CARRY) & _CARRY == _CARRY:
            met |= MILITARY.bit
        if player.icons >= 4 * _THREE_CLOCKS:
            met |= DIPLOMACY.bit
    if player.color_count == 5:
        if player.splays[0] >= _RIGHT and min(player.splays) >= _RIGHT:
            met |= CULTURE.bit
        for stack in player.stacks:
            if stack[0].epoch < 8:
                break
        else:
            met |= SCIENCE.bit
    return met and met & player.game.domains


def order_matters(player: Tableau, leaving: list[Card]) -> bool:
    """Could a Domain's condition hold when some of these cards have left the Zone, but not all?"""
    if any(card is not player.active(card.color) for card in leaving):
        return True  # covered cards go too, in too many orders to try
    if all(len(player.stacks[card.color_index]) == 1 for card in leaving):
        return False  # nothing gets uncovered
    for chosen in range(1, (1 << len(leaving)) - 1):
        trial = Tableau(player.game, player.seat, player)
        for place, card in enumerate(leaving):
            if chosen >> place & 1:
                index = card.color_index
                trial.set_stack(index, trial.stacks[index][1:], trial.splays[index])
        if conditions_met(trial):
            return True
    return False
