"""Stacks whose size a seat does not know: those that lie unsplayed in a typed position.

The cards that such a stack hides from the start form a gap in it. A seat can count how many cards
are missing from view in all, but not how they are spread over the gaps.
"""

from innovation_nb.card_game.hidden.candidates import UNLISTED, Tracker
from innovation_nb.card_game.hidden.matching import Contradiction, union
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.places import Place
from innovation_nb.core.dice import Dice

Gaps = dict[Place, tuple[int, int]]  # by stack, the number of cards above its gap and below it


def after_landing(gaps: Gaps, stack: Place, on_top: bool) -> Gaps:
    above, below = gaps[stack]
    return {**gaps, stack: (above + 1, below) if on_top else (above, below + 1)}


def after_leaving(gaps: Gaps, stack: Place, index: int, size: int) -> Gaps:
    """A card is about to leave a stack of `size` cards."""
    above, below = gaps[stack]
    if index == 0 and above > 1:
        return {**gaps, stack: (above - 1, below)}
    if index == -1 and below:
        return {**gaps, stack: (above, below - 1)}
    return gaps if index in (0, -1) and size > above + below else after_counting(gaps, stack)


def after_counting(gaps: Gaps, stack: Place) -> Gaps:
    return {place: gap for place, gap in gaps.items() if place is not stack}


def pooled(tracker: Tracker, gaps: Gaps) -> Tracker:
    """The cards of the gaps join those that are not known to be anywhere."""
    tracker = tracker.copy()
    places = tracker.places
    for stack, (above, below) in gaps.items():
        masks = places[stack]
        places[stack] = masks[:above] + masks[len(masks) - below :]
        places[UNLISTED] = places[UNLISTED] + [0] * (len(masks) - above - below)
    if gaps:
        places[UNLISTED] = [tracker.faces.every] * len(places[UNLISTED])
    return tracker


def with_all_covered(tracker: Tracker, gaps: Gaps) -> Tracker | None:
    """The likelier case, if it is possible: each pooled card is in a gap, and none out of play."""
    colors = union([tracker.faces.color[stack.color] for stack in gaps])
    tracker = tracker.copy()
    tracker.places[UNLISTED] = [mask & colors for mask in tracker.places[UNLISTED]]
    if not all(tracker.places[UNLISTED]):
        return None
    try:
        tracker.narrow()
    except Contradiction:
        return None
    return tracker


def spread(places: dict[Place, list[Card]], gaps: Gaps, is_all: bool, dice: Dice) -> None:
    """Put all of the pooled cards, or a few, into gaps of their colors."""
    filling: dict[Place, list[Card]] = {stack: [] for stack in gaps}
    is_full = {stack: not is_all and dice.random() < 0.5 for stack in gaps}
    rest: list[Card] = []
    for card in dice.shuffled(places[UNLISTED].copy()):
        if stacks := [each for each in gaps if each.color == card.color and not is_full[each]]:
            stack = dice.pick(stacks)
            filling[stack].append(card)
            is_full[stack] = not is_all and dice.random() < 0.5
        else:
            rest.append(card)
    places[UNLISTED] = rest
    for stack, (above, _) in gaps.items():
        places[stack] = places[stack][:above] + filling[stack] + places[stack][above:]
