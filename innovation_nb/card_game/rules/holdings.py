"""What one player has: Zone, hand, Influence pile, forecast, display and Dominations."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import (
    ALL_SPLAYS,
    BEST_BONUS,
    COLOR_INDEX,
    COLORS,
    ICON_MASK,
    ICON_SHIFT,
    MARK_SHIFT,
    SPLAY_INDEX,
    unpack,
)

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.state import CardState

INFLUENCE_PER_EPOCH: Final = 5
_BONUSES: Final = MARK_SHIFT["bonus"]
_BONUS_FIELDS: Final = ICON_MASK << _BONUSES | BEST_BONUS


class Holdings:
    """A list of cards is replaced, never changed, so copies share it and a loop over it is safe."""

    __slots__ = (
        "archived",
        "bonus",
        "color_count",
        "display",
        "dominations",
        "forecast",
        "game",
        "hand",
        "icons",
        "influence",
        "marks",
        "points",
        "scored",
        "seat",
        "shares_zone",
        "splays",
        "stack_icons",
        "stack_marks",
        "stacks",
        "top_epoch",
    )

    def __init__(self, game: CardState, seat: int, like: Holdings | None = None) -> None:
        self.game = game
        self.seat = seat
        if like is None:
            self.hand: list[Card] = []
            self.influence: list[Card] = []
            self.forecast: list[Card] = []
            self.display: list[Card] = []
            self.points = 0  # the Influence total
            self.bonus = 0  # the part of it that comes from bonuses
            # Domains go by name, and epoch cards that never move again by their epoch.
            self.dominations: list[int | str | Card] = []
            self.stacks: list[list[Card]] = [[], [], [], [], []]  # by color, Active card first
            self.splays = [0, 0, 0, 0, 0]
            self.stack_icons = [0, 0, 0, 0, 0]
            self.stack_marks: list[int] = [0, 0, 0, 0, 0] if game.rules.expansions else []
            self.shares_zone = False
            self.icons = 0
            self.marks = 0
            self.top_epoch = 0
            self.color_count = 0
            self.scored = 0  # this turn, as is `archived`
            self.archived = 0
        else:
            self.hand = like.hand
            self.influence = like.influence
            self.forecast = like.forecast
            self.display = like.display
            self.points = like.points
            self.bonus = like.bonus
            self.dominations = like.dominations
            self.stacks = like.stacks
            self.splays = like.splays
            self.stack_icons = like.stack_icons
            self.stack_marks = like.stack_marks
            self.shares_zone = like.shares_zone = True  # those four lists, until one changes
            self.icons = like.icons
            self.marks = like.marks
            self.top_epoch = like.top_epoch
            self.color_count = like.color_count
            self.scored = like.scored
            self.archived = like.archived

    def snapshot(self) -> Any:
        self.shares_zone = True
        return (
            self.hand, self.influence, self.forecast, self.display, self.points, self.bonus,
            self.dominations, self.scored, self.archived, self.stacks, self.splays,
            self.stack_icons, self.stack_marks, self.icons, self.marks, self.top_epoch,
            self.color_count,
        )  # fmt: skip

    def restore(self, snapshot: tuple[Any, ...]) -> None:
        self.shares_zone = True
        (
            self.hand, self.influence, self.forecast, self.display, self.points, self.bonus,
            self.dominations, self.scored, self.archived, self.stacks, self.splays,
            self.stack_icons, self.stack_marks, self.icons, self.marks, self.top_epoch,
            self.color_count,
        ) = snapshot  # fmt: skip

    @property
    def is_out(self) -> bool:
        return self.game.out >> self.seat & 1 != 0

    # The Zone.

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

    def splayed_colors(self) -> list[str]:
        """The colors that are splayed in any direction."""
        return [COLORS[index] for index in range(5) if self.splays[index]]

    def splay_of(self, color: str) -> str:
        return ALL_SPLAYS[self.splays[COLOR_INDEX[color]]]

    def visible_cards(self, color: str) -> int:
        index = COLOR_INDEX[color]
        size = len(self.stacks[index])
        return size if self.splays[index] or not size else 1

    def count(self, icon: str) -> int:
        """How many of this icon the Zone shows."""
        return self.icons >> ICON_SHIFT[icon] & ICON_MASK

    def counts(self) -> dict[str, int]:
        return unpack(self.icons, self.game.rules.box.icons)

    def count_in(self, color: str, icon: str) -> int:
        return self.stack_icons[COLOR_INDEX[color]] >> ICON_SHIFT[icon] & ICON_MASK

    def stacks_showing(self, icon: str) -> int:
        shift = ICON_SHIFT[icon]
        return len([icons for icons in self.stack_icons if icons >> shift & ICON_MASK])

    def most_in_a_stack(self, mark: str) -> int:
        """The most echoes or pictures that one stack shows."""
        return max([marks >> MARK_SHIFT[mark] & ICON_MASK for marks in self.stack_marks] or [0])

    def bonuses(self) -> list[int]:
        """The values of the bonuses that the Zone shows, lowest first."""
        found: list[int] = []
        for index, stack in enumerate(self.stacks):
            if stack:
                found += stack[0].bonuses
            if splay := self.splays[index]:
                for card in stack[1:]:
                    found += card.bonuses_when_covered[splay]
        return sorted(found)

    # Qualifying for a Domination. The move list, the cards and refusals all go by these.

    def dominated_cards(self) -> list[Card]:
        return [each for each in self.dominations if isinstance(each, Card)]

    def dominated_of(self, epoch: int) -> int:
        """How many cards of that epoch are among the Dominations. A relic there has no epoch."""
        count = 0
        for each in self.dominations:
            if isinstance(each, Card) and each.epoch == epoch and not each.is_relic:
                count += 1
        return count

    def influence_needed(self, epoch: int) -> int:
        return INFLUENCE_PER_EPOCH * epoch * (1 + self.dominated_of(epoch))

    def is_advanced_enough(self, epoch: int) -> bool:
        return self.top_epoch >= epoch or self.game.rules.influence_only

    def qualifies(self, epoch: int) -> bool:
        return self.is_advanced_enough(epoch) and self.points >= self.influence_needed(epoch)

    # Keeping the counts up to date.

    def add_to_stack(self, card: Card, on_top: bool) -> None:
        """As `set_stack`, for the commonest change, without counting the stack again."""
        if self.shares_zone:
            self._own_zone()
        index = card.color_index
        stack, splay = self.stacks[index], self.splays[index]
        if not stack:
            self.stacks[index], gain = [card], card.packed
            self.color_count += 1
            if card.epoch > self.top_epoch:
                self.top_epoch = card.epoch
        elif on_top:
            covered = stack[0]
            self.stacks[index], gain = card.alone + stack, card.packed - covered.packed
            if splay:
                gain += covered.packed_when_covered[splay]
            if card.epoch >= self.top_epoch:
                self.top_epoch = card.epoch
            elif covered.epoch == self.top_epoch:
                self._find_top_epoch()
        else:
            self.stacks[index], gain = stack + card.alone, card.packed_when_covered[splay]
        self.icons += gain
        self.stack_icons[index] = self.stack_icons[index] + gain  # compiled, `+=` would box
        if self.stack_marks:
            self._count_marks(index, self.stacks[index], splay)

    def set_stack(self, index: int, cards: list[Card], splay: int) -> None:
        if self.shares_zone:
            self._own_zone()
        old, self.stacks[index] = self.stacks[index], cards
        icons = epoch = 0
        if cards:
            top = cards[0]
            icons, epoch = top.packed, top.epoch
            if not old:
                self.color_count += 1
        elif old:
            self.color_count -= 1
        if splay and len(cards) > 1:
            icons -= top.packed_when_covered[splay]
            for card in cards:
                icons += card.packed_when_covered[splay]
        else:
            splay = 0
        self.splays[index] = splay
        self.icons += icons - self.stack_icons[index]
        self.stack_icons[index] = icons
        if epoch >= self.top_epoch:
            self.top_epoch = epoch
        elif old and old[0].epoch == self.top_epoch:
            self._find_top_epoch()
        if self.stack_marks:
            self._count_marks(index, cards, splay)

    def _own_zone(self) -> None:
        self.stacks, self.splays = self.stacks.copy(), self.splays.copy()
        self.stack_icons, self.shares_zone = self.stack_icons.copy(), False
        if self.stack_marks:
            self.stack_marks = self.stack_marks.copy()

    def _find_top_epoch(self) -> None:
        top = 0
        for stack in self.stacks:
            if stack and stack[0].epoch > top:
                top = stack[0].epoch
        self.top_epoch = top

    def _count_marks(self, index: int, cards: list[Card], splay: int) -> None:
        marks = best = 0
        if cards:
            marks, best = cards[0].marks, cards[0].top_bonus
        if splay:
            marks -= cards[0].marks_when_covered[splay]
            for card in cards:
                marks += card.marks_when_covered[splay]
                if card.top_bonus > best:
                    for bonus in card.bonuses_when_covered[splay]:
                        best = max(best, bonus)
        marks |= best
        before = self.stack_marks[index]
        if marks == before:
            return
        self.stack_marks[index] = marks
        self.marks += marks - before
        if not (marks ^ before) & _BONUS_FIELDS:
            return
        for each in self.stack_marks:
            if each & BEST_BONUS > best:
                best = each & BEST_BONUS
        bonus = best and best + (self.marks >> _BONUSES & ICON_MASK) - 1
        self.points += bonus - self.bonus
        self.bonus = bonus
