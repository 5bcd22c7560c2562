"""Putting blanks in place of hidden cards, and faces in place of blanks."""

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.state import CardState

Swaps = dict[Card, Card]  # by the card that gives way, as it is outside a Zone


def replaced(state: CardState, new: Swaps) -> CardState:
    """A copy with other cards. What a stack shows is public, and stays."""
    state = state.copy()
    state.piles = [_swapped(pile, new) for pile in state.piles]
    state.aside, state.discarded = _swapped(state.aside, new), _swapped(state.discarded, new)
    state.available = _swapped(state.available, new)
    if state.blind_picks:
        state.blind_picks = {n: _swapped(cards, new) for n, cards in state.blind_picks.items()}
    for you in state.players:
        you.hand, you.influence = _swapped(you.hand, new), _swapped(you.influence, new)
        you.forecast = _swapped(you.forecast, new)
        you.dominations = [new.get(d, d) if isinstance(d, Card) else d for d in you.dominations]
        you.stacks = [[_in_zone(card, new) for card in stack] for stack in you.stacks]
    return state


def _swapped(cards: list[Card], new: Swaps) -> list[Card]:
    for card in cards:
        if card in new:
            return [new.get(each, each) for each in cards]
    return cards


def _in_zone(card: Card, new: Swaps) -> Card:
    other = new.get(card.off_zone, card)
    return other if other.twin is None else other.in_zone
