"""What one player has: Zone, hand, Influence pile and Dominations."""

from __future__ import annotations

from typing import TYPE_CHECKING

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import (
    COLOR_INDEX,
    COLORS,
    ICON_MASK,
    ICON_SHIFT,
    SPLAY_INDEX,
    SPLAYS,
)
from innovation_nb.core.state import Snapshot

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.state import CardState


class Tableau:
    """A list of cards is replaced, never changed, so copies share it and a loop over it is safe."""

    __slots__ = (
        "archived",
        "color_count",
        "dominations",
        "game",
        "hand",
        "icons",
        "influence",
        "points",
        "scored",
        "seat",
        "shares_zone",
        "splays",
        "stack_icons",
        "stacks",
        "top_epoch",
    )

    def __init__(self, game: CardState, seat: int, like: Tableau | None = None) -> None:
        self.game = game
        self.seat = seat
        if like is None:
            self.hand: list[Card] = []
            self.influence: list[Card] = []
            self.points = 0  # the Influence total
            self.dominations: list[int | str] = []
            self.stacks: list[list[Card]] = [[], [], [], [], []]  # by color, Active card first
            self.splays = [0, 0, 0, 0, 0]
            self.stack_icons = [0, 0, 0, 0, 0]
            self.shares_zone = False
            self.icons = 0
            self.top_epoch = 0
            self.color_count = 0
            self.scored = 0  # this turn, as is `archived`
            self.archived = 0
        else:
            self.hand = like.hand
            self.influence = like.influence
            self.points = like.points
            self.dominations = like.dominations
            self.stacks = like.stacks
            self.splays = like.splays
            self.stack_icons = like.stack_icons
            self.shares_zone = like.shares_zone = True  # those three lists, until one changes
            self.icons = like.icons
            self.top_epoch = like.top_epoch
            self.color_count = like.color_count
            self.scored = like.scored
            self.archived = like.archived

    def snapshot(self) -> Snapshot:
        self.shares_zone = True
        return [
            self.hand, self.influence, self.points, self.dominations, self.scored, self.archived,
            self.stacks, self.splays, self.stack_icons, self.icons,
            self.top_epoch, self.color_count,
        ]  # fmt: skip

    def restore(self, snapshot: Snapshot) -> None:
        self.shares_zone = True
        (
            self.hand, self.influence, self.points, self.dominations, self.scored, self.archived,
            self.stacks, self.splays, self.stack_icons, self.icons,
            self.top_epoch, self.color_count,
        ) = snapshot  # fmt: skip

    def stack(self, color: str) -> list[Card]:
        return self.stacks[COLOR_INDEX[color]]

    def colors(self) -> list[str]:
        """The colors in which there is a stack."""
        return [stack[0].color for stack in self.stacks if stack]

    def active_cards(self) -> list[Card]:
        return [stack[0] for stack in self.stacks if stack]

    def active(self, color: str) -> Card | None:
        stack = self.stack(color)
        return stack[0] if stack else None

    def active_epoch(self, color: str) -> int:
        stack = self.stack(color)
        return stack[0].epoch if stack else 0

    def epoch(self) -> int:
        """The epoch of the highest Active card; 0 with none."""
        return self.top_epoch

    def splayed(self, direction: str) -> list[str]:
        """The colors that are splayed this way."""
        wanted = SPLAY_INDEX[direction]
        return [COLORS[index] for index in range(5) if self.splays[index] == wanted]

    def splay_of(self, color: str) -> str:
        return SPLAYS[self.splays[COLOR_INDEX[color]]]

    def count(self, icon: str) -> int:
        """How many of this icon the Zone shows."""
        return self.icons >> ICON_SHIFT[icon] & ICON_MASK

    def stacks_showing(self, icon: str) -> int:
        shift = ICON_SHIFT[icon]
        return sum(1 for icons in self.stack_icons if icons >> shift & ICON_MASK)

    def set_stack(self, index: int, cards: list[Card], splay: int) -> None:
        """Replace a stack, and bring the counts up to date."""
        if self.shares_zone:
            self.stacks, self.splays = self.stacks.copy(), self.splays.copy()
            self.stack_icons, self.shares_zone = self.stack_icons.copy(), False
        old, self.stacks[index] = self.stacks[index], cards
        icons = epoch = 0
        if cards:
            icons, epoch = cards[0].packed, cards[0].epoch
            if not old:
                self.color_count += 1
        elif old:
            self.color_count -= 1
        if splay and len(cards) > 1:
            for card in cards[1:]:
                icons += card.packed_when_covered[splay]
        else:
            splay = 0
        self.splays[index] = splay
        self.icons += icons - self.stack_icons[index]
        self.stack_icons[index] = icons
        if epoch >= self.top_epoch:
            self.top_epoch = epoch
        elif old and old[0].epoch == self.top_epoch:
            self.top_epoch = 0
            for stack in self.stacks:
                if stack and stack[0].epoch > self.top_epoch:
                    self.top_epoch = stack[0].epoch


def without(card: Card, cards: list[Card]) -> list[Card]:
    rest = cards.copy()
    rest.remove(card)
    return rest
