"""Now `Game.is_dealt_by_hand`."""

from innovation_nb.core.state import State


def is_dealt_by_hand(state: State) -> bool:
    return state.is_real()
