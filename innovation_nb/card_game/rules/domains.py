"""Domains, and the standing conditions of the five that every edition has."""

from typing import Any, Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import ICON_MASK, ICON_SHIFT, ICONS, SPLAY_INDEX
from innovation_nb.card_game.rules.sets import card_set
from innovation_nb.core.rules import Rule


class Domain(Rule):
    """`number` is its own among all sets. `card` is the one that offers another way to it."""

    def __init__(
        self,
        name: str,
        number: int,
        condition: str,
        card: str = "",
        folder: str = "base",
        when: str = "at once, on any turn",
    ) -> None:
        other_way = f", or by {card}" if card else ""
        super().__init__(name, f"{condition} It is claimed {when}{other_way}.")
        self.bit = 1 << number
        self.condition = condition
        self.card = card
        self.folder = folder

    def __reduce__(self) -> tuple[Any, ...]:
        return _domain, (self.folder, self.name)


def _domain(folder: str, name: str) -> Domain:
    return next(domain for domain in card_set(folder).domains if domain.name == name)


# The numbers of the five Domains.
BY_TALLY: Final = 0
BY_EVERY_ICON: Final = 1
BY_CLOCKS: Final = 2
BY_SPLAYS: Final = 3
BY_EPOCHS: Final = 4

TALLY: Final = 6
OF_EACH_ICON: Final = 3
LATE_EPOCH: Final = 8
# An icon's field in a packed count, and the least that it must hold.
_MILITARY: Final = [(ICON_MASK << ICON_SHIFT[i], OF_EACH_ICON << ICON_SHIFT[i]) for i in ICONS]
_CLOCKS: Final = ICON_MASK << ICON_SHIFT["clock"]
_ENOUGH_CLOCKS: Final = OF_EACH_ICON << ICON_SHIFT["clock"]
_MANY_CLOCKS: Final = 12 << ICON_SHIFT["clock"]
_TOO_NARROW: Final = SPLAY_INDEX["left"]  # as is no splay, which comes before it


def conditions_met(player: Holdings) -> int:
    """The bits of the available Domains for which the player qualifies."""
    met = 0
    if player.scored + player.archived >= TALLY and (
        player.scored >= TALLY or player.archived >= TALLY or player.game.rules.combined_tally
    ):
        met |= 1 << BY_TALLY
    if player.icons >= _ENOUGH_CLOCKS:  # a quick first test, as clocks are packed high
        for field, enough in _MILITARY:
            if player.icons & field < enough:
                break
        else:
            met |= 1 << BY_EVERY_ICON
        if player.icons & _CLOCKS >= _MANY_CLOCKS:
            met |= 1 << BY_CLOCKS
    if player.color_count == 5:
        splays = player.splays
        if splays[0] > _TOO_NARROW and splays[1] > _TOO_NARROW and min(splays) > _TOO_NARROW:
            met |= 1 << BY_SPLAYS
        if player.top_epoch >= LATE_EPOCH:
            for stack in player.stacks:
                if stack[0].epoch < LATE_EPOCH:
                    break
            else:
                met |= 1 << BY_EPOCHS
    if player.stack_marks:
        for hooks in player.game.rules.hooks_at.conditions_met:
            met |= hooks.conditions_met(player)
    return met and met & player.game.domains


def order_matters(player: Holdings, leaving: list[Card]) -> bool:
    """Could a Domination be gained when some of these cards have left the Zone, but not all?"""
    game = player.game
    if not game.rules.checks_at_once:
        return False
    if any(card is not player.active(card.color) for card in leaving):
        return True  # covered cards go too, in too many orders to try
    if all(len(player.stacks[card.color_index]) == 1 for card in leaving):
        return False  # nothing gets uncovered
    trials = [player]  # one for each choice among the cards so far
    for card in leaving:
        index = card.color_index
        rest = player.stacks[index][1:]
        for before in trials[:-1] if card is leaving[-1] else trials.copy():
            trial = Holdings(game, player.seat, before)
            trial.set_stack(index, rest, player.splays[index])
            if conditions_met(trial) or game.banners(trial) > game.banners(player):
                return True
            trials.append(trial)
    return False
