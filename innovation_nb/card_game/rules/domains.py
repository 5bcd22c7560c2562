"""Domains, and the standing conditions of the five that every edition has."""

from typing import Any, Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import (
    ICON_SHIFT,
    ICONS,
    ONE_OF_EACH,
    SPLAY_INDEX,
    pack,
    reaching,
)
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
THREE_OF_EACH: Final = pack([*ICONS] * OF_EACH_ICON)
TWELVE_OF_EACH: Final = pack([*ICONS] * 12)
# Clocks are packed high. Below this and LATE_EPOCH, moving cards meets no condition of a Zone.
FEW_CLOCKS: Final = OF_EACH_ICON << ICON_SHIFT["clock"]
_ONE_CLOCK: Final = 1 << ICON_SHIFT["clock"]
_TOO_NARROW: Final = SPLAY_INDEX["left"]  # as is no splay, which comes before it


def conditions_met(player: Holdings) -> int:
    """The bits of the available Domains for which the player qualifies."""
    met = 0
    if player.scored + player.archived >= TALLY and (
        player.scored >= TALLY or player.archived >= TALLY or player.game.rules.combined_tally
    ):
        met |= 1 << BY_TALLY
    if player.icons >= FEW_CLOCKS:
        if reaching(player.icons, THREE_OF_EACH) == ONE_OF_EACH:
            met |= 1 << BY_EVERY_ICON
        if reaching(player.icons, TWELVE_OF_EACH) >= _ONE_CLOCK:
            met |= 1 << BY_CLOCKS
    if player.color_count == 5:
        for splay in player.splays:
            if splay <= _TOO_NARROW:
                break
        else:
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
    uncovers, is_near = False, player.icons >= FEW_CLOCKS or player.top_epoch >= LATE_EPOCH
    for card in leaving:
        stack = player.stacks[card.color_index]
        if not stack or card is not stack[0]:
            return True  # other cards than Active ones go too, in too many orders to try
        if len(stack) > 1:
            uncovers = True
            is_near = is_near or stack[1].packed >= _ONE_CLOCK or stack[1].epoch >= LATE_EPOCH
    if not uncovers or (game.rules.is_plain and not is_near):
        return False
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
