"""Following every card as an onlooker can: each place holds the cards that it could be."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from innovation_nb.card_game.hidden.matching import Contradiction, bits, is_single, narrowing, union
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import COLORS
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import (
    ASIDE,
    COMMON,
    GONE,
    HAND,
    INFLUENCE,
    ZONE,
    Back,
    Place,
)
from innovation_nb.card_game.rules.proofs import Trait

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.state import CardState

OUT_OF_PLAY: Final = COMMON[GONE]
# The cards that a typed position does not show to be anywhere.
UNLISTED: Final = Place(GONE, "unlisted", "")
ANYWHERE: Final = -2  # as the index from which a card leaves a place
COVERED: Final = -3


class Faces:
    """The cards of one game as bits, and the masks of those that have something in common."""

    def __init__(self, deck: list[Card]) -> None:
        self.deck = in_order(deck)
        self.bit = {card.name: 1 << index for index, card in enumerate(self.deck)}
        self.every = (1 << len(deck)) - 1
        self.relics = self.mask([card for card in deck if card.is_relic])
        self.twins = self.mask([card for card in deck if card.twin is not None])
        self.back: dict[Back, int] = {}
        self.color = {color: self.mask([c for c in deck if c.color == color]) for color in COLORS}
        self.word: dict[str, int] = {}
        self.slots: list[dict[str | None, int]] = [{}, {}, {}, {}, {}, {}]
        for card in self.deck:
            bit = self.bit[card.name]
            self.back[card.back] = self.back.get(card.back, 0) | bit
            for word in card.traits:
                self.word[word] = self.word.get(word, 0) | bit
            for slot, icon in enumerate(card.icons):
                self.slots[slot][icon] = self.slots[slot].get(icon, 0) | bit

    def mask(self, cards: list[Card]) -> int:
        return union([self.bit.get(card.name, 0) for card in cards])

    def having(self, trait: Trait) -> int:
        mask = union([self.word.get(word, 0) for word in trait.words])
        return mask if trait.wanted else self.every & ~mask

    def card(self, mask: int) -> Card:
        """The last of the mask's cards."""
        return self.deck[mask.bit_length() - 1]

    def cards(self, mask: int) -> list[Card]:
        return [self.card(bit) for bit in bits(mask)]

    def showing(self, stack: list[Card], splay: str) -> list[int]:
        """What each card of a stack could be, going by the part of it that shows."""
        masks = [self.bit[card.name] for card in stack[:1]]
        for card in stack[1:]:
            mask = self.color[card.color]
            for slot in card.bared(splay):
                mask &= self.slots[slot][card.icons[slot]]
                if card.icons[slot] == "echo":  # its words can be read
                    mask &= self.bit[card.name]
            if splay == "left" and len(card.icons) == 4:  # a City would show one more slot
                mask &= ~self.slots[5].get(None, 0)
            masks.append(mask)
        return masks


def places_of(state: CardState) -> dict[Place, list[Card]]:
    """Every list of cards that is in play."""
    return {place: cards for place, cards in state.places().items() if place is not OUT_OF_PLAY}


class Tracker:
    """Piles and stacks are listed from the top. A list is replaced, never changed."""

    __slots__ = ("faces", "places")

    def __init__(self, faces: Faces, places: dict[Place, list[int]]) -> None:
        self.faces = faces
        self.places = places

    def copy(self) -> Tracker:
        return Tracker(self.faces, self.places.copy())

    def masks(self) -> list[int]:
        return [mask for masks in self.places.values() for mask in masks]

    def complete(self, rest: Place) -> None:
        """Count the cards that are in no place as being in this one."""
        missing = len(self.faces.deck) - len(self.masks())
        self.places.setdefault(OUT_OF_PLAY, [])
        self.places[rest] = [self.faces.every] * missing

    def narrow(self) -> None:
        """Rule out whatever would leave some other place without a card."""
        masks = self.masks()
        distinct = set(masks)
        if sum(distinct) == self.faces.every:  # no two overlap, so nothing can be ruled out
            return
        known = union([mask for mask in masks if is_single(mask)])
        narrower = narrowing([mask & ~known for mask in masks if not is_single(mask)])
        self.places = {
            place: [narrower.get(mask & ~known, mask) for mask in masks]
            for place, masks in self.places.items()
        }

    def single_out(self) -> None:
        """Name each card that can only be in one place that has no order."""
        somewhere = elsewhere_too = 0
        for masks in self.places.values():
            here = union(masks)
            elsewhere_too |= somewhere & here
            somewhere |= here
        for place, masks in self.places.items():
            if not place.is_ordered and place.kind != ASIDE:
                for bit in bits(union([m for m in masks if not is_single(m)]) & ~elsewhere_too):
                    self.see(place, bit)

    def see(self, place: Place, bit: int, index: int = ANYWHERE) -> None:
        """The card turns out to be here; in a pile or stack, at `index` if that is known."""
        masks = self.places[place]
        if bit in masks:
            return
        if not place.is_ordered:
            self.put(place, self.take(place, bit, ANYWHERE))
            return
        masks = masks.copy()
        if index != ANYWHERE:
            masks = [mask & ~bit for mask in masks]
            masks[index] = bit
        self._strike(bit)
        self.places[place] = masks

    def put(self, place: Place, mask: int, on_top: bool = False) -> None:
        masks = self.places[place]
        self.places[place] = [mask, *masks] if on_top else [*masks, mask]

    def take(self, place: Place, mask: int, index: int) -> int:
        """Remove a card that is one of `mask`, and return what it could be."""
        masks = self.places[place]
        if index == ANYWHERE and is_single(mask) and mask in masks:
            index = masks.index(mask)
        if index in (ANYWHERE, COVERED):
            options = [i for i in range(index == COVERED, len(masks)) if masks[i] & mask]
            if not options:
                raise Contradiction
            before = union([masks[i] for i in options])
            merge = _shifted if place.kind == ZONE else _mixed
            self.places[place] = merge(masks, options)
        else:
            rest = masks.copy()
            before = rest.pop(index)
            self.places[place] = rest
        mask &= before
        if not mask:
            raise Contradiction
        if is_single(mask) and mask != before:
            self._strike(mask)
        return mask

    def _strike(self, bit: int) -> None:
        others = ~bit
        for place, masks in self.places.items():
            for mask in masks:
                if mask & bit:
                    self.places[place] = [each & others for each in masks]
                    break

    def shuffle(self, place: Place) -> None:
        """The order of a stack is changed unseen."""
        masks = self.places[place]
        self.places[place] = [union(masks)] * len(masks)

    def look(self, place: Place, showing: list[int]) -> None:
        masks = self.places[place]
        self.places[place] = [mask & shown for mask, shown in zip(masks, showing, strict=True)]
        for index, shown in enumerate(showing):
            if is_single(shown) and masks[index] != shown:
                self._strike(shown)
                self.see(place, shown, index)

    def discard(self) -> None:
        for place, masks in self.places.items():
            if place.kind in (HAND, INFLUENCE, ZONE):
                self.places[OUT_OF_PLAY] = self.places[OUT_OF_PLAY] + masks
                self.places[place] = []


def _shifted(masks: list[int], options: list[int]) -> list[int]:
    """A stack after one of the cards at `options` has left it, and those below have moved up."""
    first, last = options[0], options[-1]
    return masks[:first] + [masks[i] | masks[i + 1] for i in range(first, last)] + masks[last + 1 :]


def _mixed(masks: list[int], options: list[int]) -> list[int]:
    """A hand or Influence pile after one of the cards at `options` has left it."""
    rest = [mask for index, mask in enumerate(masks) if index not in options]
    mixed = [mask for _, mask in sorted([(masks[i].bit_count(), masks[i]) for i in options])]
    if len({mask for mask in mixed if not is_single(mask)}) < 2:
        return rest + [union(mixed)] * (len(mixed) - 1)
    return rest + _shifted(mixed, list(range(len(mixed))))
