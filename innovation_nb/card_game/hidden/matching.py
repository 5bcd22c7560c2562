"""Giving each hidden place its own card.

A set of cards is a bit mask. Except in `matched`, a list of masks has as many entries as there
are cards in all of them together, so every card goes to exactly one entry.
"""

from typing import Final

from innovation_nb.core.dice import Dice

_HIGHEST_BIT: Final = [1 << length >> 1 for length in range(1024)]  # by length; decks are shorter


class Contradiction(ValueError):
    """No placing of the cards agrees with all that was seen."""

    def __init__(self, index: int = 0) -> None:
        super().__init__("No arrangement of the hidden cards agrees with all that was seen.")
        self.index = index  # of the first mask that is left without a card


def is_single(mask: int) -> bool:
    return mask == _HIGHEST_BIT[mask.bit_length()]


def bits(mask: int) -> list[int]:
    """The lowest first."""
    found: list[int] = []
    while mask:
        found.append(bit := _HIGHEST_BIT[mask.bit_length()])
        mask ^= bit
    found.reverse()
    return found


def union(masks: list[int]) -> int:
    total = 0
    for mask in masks:
        total |= mask
    return total


def matched(masks: list[int], dice: Dice | None = None) -> list[int]:
    """One bit of each mask, no two the same: random ones with dice, else the lowest."""
    chosen = [0] * len(masks)
    holders: dict[int, int] = {}  # by a bit's length, since bits themselves hash badly
    untaken = union(masks)
    for index, mask in enumerate(masks):
        if free := mask & untaken:
            chosen[index] = card = free & -free if dice is None else dice.pick(bits(free))
            holders[card.bit_length()] = index
        else:
            card = _make_room(index, masks, chosen, holders, untaken)
        untaken ^= card
    return chosen


def _make_room(
    start: int, masks: list[int], chosen: list[int], holders: dict[int, int], untaken: int
) -> int:
    """Shift cards along the shortest chain that ends at a free card, and return that card."""
    wanted_by = {start: -1}
    queue, seen = [start], 0
    for index in queue:
        if free := masks[index] & untaken:
            card = last = free & -free
            while index >= 0:
                holders[card.bit_length()] = index
                card, chosen[index] = chosen[index], card
                index = wanted_by[index]
            return last
        for bit in bits(masks[index] & ~seen):
            if (holder := holders[bit.bit_length()]) not in wanted_by:
                wanted_by[holder] = index
                queue.append(holder)
        seen |= masks[index]
    raise Contradiction(start)


def narrowing(masks: list[int]) -> dict[int, int]:
    """For each mask, the cards that it has in at least one complete matching."""
    held: dict[int, int] = {}
    for mask, bit in zip(masks, matched(masks), strict=True):
        held[mask] = held.get(mask, 0) | bit
    # Cards can change places only along a cycle, whose masks all reach the same cards.
    reach: dict[int, int] = {}
    pools: dict[int, int] = {}
    for mask in held:
        reached, before = mask, held[mask]
        while reached != before:
            before = reached
            for other, cards in held.items():
                if cards & reached:
                    reached |= other
        reach[mask] = reached
        pools[reached] = pools.get(reached, 0) | held[mask]
    return {mask: mask & pools[reach[mask]] for mask in held}


def tangles(masks: list[int]) -> list[list[int]]:
    """The indexes of the open masks, in groups that share no card, the smallest masks first."""
    alike: dict[int, list[int]] = {}
    for index, mask in enumerate(masks):
        if not is_single(mask):
            alike.setdefault(mask, []).append(index)
    groups: dict[int, list[int]] = {}
    for _, mask in sorted([(mask.bit_count(), mask) for mask in alike]):
        joined = [cards for cards in groups if cards & mask]
        indexes = [index for cards in joined for index in groups.pop(cards)]
        groups[mask | union(joined)] = indexes + alike[mask]
    return list(groups.values())
