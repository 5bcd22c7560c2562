"""The same position under other rules."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from innovation_nb.analysis.what_if.unseen import is_dealt_by_hand
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.game import Game
from innovation_nb.core.validation import keyed, words


def under(game: Game, rules: Mapping[str, Any]) -> Game:
    """The game at the start of its next or unfinished action, under changed rules."""
    node = game.history.current
    start = node.start if node.mid_action else node.state
    known = words("an option of this game", [*game.saved_options, "house_rules"])
    options = {**game.ruleset.options(), "house_rules": game.ruleset.house_rules, "seed": game.seed}
    if isinstance(start, CardState):
        options |= {"seed": start.seed_from_here(), "deal_by_hand": start.is_real()}
    options |= keyed(rules, "The rules to compare", known)
    position = start.position(None)
    for key in options:  # some are also written in a position
        position.pop(key, None)
    changed = type(game).from_position(position, **options)
    if not (isinstance(start, CardState) and isinstance(changed.state, CardState)):
        return changed
    state = changed.state.copy()
    if is_dealt_by_hand(start):
        if state.rules.house_rules != start.rules.house_rules:
            raise ValueError(
                "A house rule may read any card, and this game is dealt by hand. Compare on a game "
                "with the unknown cards filled in, such as game.knowledge(0).sample()."
            )
        # A position does not say what has been deduced about the unknown cards.
        new_rules, state = state.rules, start.copy()
        state.rules = state.ruleset = new_rules
    if game.history.root.state.turn == 0 and start.turn:
        _refit_first_turns(state, start)
    return type(game).from_state(state)


def _refit_first_turns(state: CardState, old: CardState) -> None:
    """Their length was settled at the opening, under the old rules."""
    was_short, is_short = (state.turn <= each.rules.short_turns for each in (old, state))
    state.short_turns = max(state.rules.short_turns - state.turn, 0)
    if was_short != is_short:
        state.actions_left = 1 if is_short else 2
