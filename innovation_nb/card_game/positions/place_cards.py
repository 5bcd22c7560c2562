"""Putting the cards of a typed position in their places."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any

from innovation_nb.card_game.cards import printed
from innovation_nb.card_game.hidden.matching import Contradiction, matched, union
from innovation_nb.card_game.positions.setup import MAX_CARDS
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import ALL_SLOTS, UNCOVERED
from innovation_nb.card_game.rules.places import BACKS, Back
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import Names, keyed, listing, whole_number

_SLOT_KEYS = Names("a slot", {slot: index for index, slot in enumerate(ALL_SLOTS)})
_UNKNOWN = "?"


@dataclass
class _Gap:
    """A place for any card with this back, or else of this color and showing these slots."""

    entry: str
    cards: list[Any]
    index: int
    back: Back | None = None
    color: str = ""
    slots: dict[int, Any] = field(default_factory=dict)
    may_be_relic: bool = True

    def fits(self, card: Card) -> bool:
        if card.is_relic and not self.may_be_relic:
            return False
        if self.back:
            return card.back is self.back
        if list(self.slots) == UNCOVERED["left"] != card.bared("left"):
            return False  # a City would show one slot more
        shown = dict(enumerate(card.icons))
        return card.color == self.color and all(
            shown.get(s, "") == i for s, i in self.slots.items()
        )


@dataclass
class Placer:
    """Gives every card named in a position its one place, and fills the gaps by the seed."""

    state: CardState
    homes: dict[Card, str] = field(default_factory=dict)
    gaps: list[_Gap] = field(default_factory=list)

    def card(self, name: Any, entry: str) -> Card:
        name = name.name if isinstance(name, Card) else name
        cards = self.state.rules.cards
        if not (card := cards.find(name)):
            _refuse_if_of_another_set(name, entry)
            card = cards.read(name, entry)
        if card in self.homes:
            raise BadPosition(
                f"{entry}: {card.name} is already in {self.homes[card]}; there is only one of it."
            )
        self.homes[card] = entry
        return card

    def back(self, item: Any, entry: str) -> Back | None:
        """The back that an item stands for; None if it names a card."""
        rules = self.state.rules
        if isinstance(item, Card) or (isinstance(item, str) and item not in BACKS):
            return None
        key = item if isinstance(item, str) else whole_number(item, entry, 1, rules.last_epoch)
        if BACKS[str(key)] not in rules.backs and not rules.relics:
            raise BadPosition(f"{entry}: this game has no {BACKS[str(key)]} cards.")
        return BACKS[str(key)]

    def cards(self, typed: Any, entry: str, is_held: bool = False) -> list[Any]:
        """A list that holds cards once the gaps are filled."""
        cards: list[Any] = []
        for item in listing(typed, entry, MAX_CARDS):
            self.add(cards, item, entry, is_held)
        return cards

    def add(self, cards: list[Any], item: Any, entry: str, is_held: bool = False) -> None:
        if back := self.back(item, entry):
            self.gaps.append(_Gap(entry, cards, len(cards), back, may_be_relic=is_held))
        cards.append(back or self.card(item, entry))

    def pile(self, typed: Any, back: Back, on_top: int) -> list[Any]:
        """A pile, or all of it under the cards of `next` if it is given by its size."""
        entry = f"decks[{back.key}]"
        if isinstance(typed, Integral):
            typed = [back.key] * (whole_number(typed, entry, on_top, MAX_CARDS) - on_top)
        return self.cards(typed, entry)

    def zone(self, typed: Any, entry: str) -> dict[str, list[Card]]:
        if isinstance(typed, Mapping):
            stacks = keyed(typed, entry, COLOR_WORDS)
            return {c: self._stack(cards, c, f"{entry}.{c}") for c, cards in stacks.items()}
        zone: dict[str, list[Any]] = {}
        stack: list[Any] = []
        for item in listing(typed, entry, MAX_CARDS):
            if _is_unknown(item):
                self._cover(stack, {}, entry)
            else:
                card = self.card(item, entry)
                stack = zone.setdefault(card.color, [])
                stack.append(card)
        return zone

    def _stack(self, typed: Any, color: str, entry: str) -> list[Any]:
        stack: list[Any] = []
        for item in listing(typed, entry, MAX_CARDS):
            if _is_unknown(item):
                self._cover(stack, {}, entry)
            elif stack and isinstance(item, dict):
                self._cover(stack, keyed(item, entry, _SLOT_KEYS), entry)
            elif (card := self.card(item, entry)).color != color:
                raise BadPosition(f"{entry}: {card.name} is {card.color}, not {color}.")
            else:
                stack.append(card)
        return stack

    def _cover(self, stack: list[Any], slots: dict[int, Any], entry: str) -> None:
        if not stack:
            raise BadPosition(f'{entry}: "?" is a covered card, so name the Active card before it.')
        slots = {slot: None if icon == "picture" else icon for slot, icon in slots.items()}
        self.gaps.append(_Gap(entry, stack, len(stack), None, stack[0].color, slots))
        stack.append(None)

    def fill_gaps(self) -> list[Card]:
        """Put a card in each gap, and return the cards that are left over, shuffled."""
        state = self.state
        unplaced = [card for card in state.rules.cards.values() if card not in self.homes]
        spare = Dice(state.seed, DEALING).shuffled(unplaced)
        spare.sort(key=lambda card: card.is_relic)
        gaps = sorted(self.gaps, key=lambda gap: gap.back is None)
        masks = [union([1 << n for n, card in enumerate(spare) if gap.fits(card)]) for gap in gaps]
        try:
            chosen = [spare[bit.bit_length() - 1] for bit in matched(masks)]
        except Contradiction as error:
            gap = gaps[error.index]
            if gap.back:
                lack = f"no {gap.back} card is left to put there"
            else:
                lack = f"no {gap.color} card is left" + " that shows those icons" * bool(gap.slots)
            raise BadPosition(f"{gap.entry}: {lack}.") from None
        for gap, card in zip(gaps, chosen, strict=True):
            gap.cards[gap.index] = card
        return [card for card in spare if card not in chosen]


def _is_unknown(item: Any) -> bool:
    return isinstance(item, str) and item.strip() == _UNKNOWN


def _refuse_if_of_another_set(name: Any, entry: str) -> None:
    try:
        card = printed(name)
    except BadPosition:
        return
    needs = f'expansions=["{card.printed_in}"]' + " and relics=True" * card.is_relic
    needs = 'edition="fourth"' if card.edition == "fourth" else needs
    raise BadPosition(f"{entry}: {card.name} is not in this game. It needs {needs}.")
