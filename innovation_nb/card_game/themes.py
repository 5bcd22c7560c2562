"""The themes of Innovation's puzzles."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from random import Random
from typing import cast

from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.themes import Theme

_LIKINGS = {"dominate": 1000.0, "play": 2.0, "draw": 2.0, "pass": 0.3}


def _liking(move: Move) -> float:
    return _LIKINGS.get(move.kind, 1.0)


def _domains(state: CardState, seat: int) -> int:
    names = [domain.name for domain in state.rules.domains]
    return sum(held in names for held in state.players[seat].dominations)


def _has_won(start: CardState, later: CardState) -> bool:
    return later.result is not None and start.to_move in later.result.winners


def _has_claimed_domain(start: CardState, later: CardState) -> bool:
    return _domains(later, start.to_move) > _domains(start, start.to_move)


def _has_gained_domination(start: CardState, later: CardState) -> bool:
    seat = start.to_move
    return len(later.players[seat].dominations) > len(start.players[seat].dominations)


def _turns_that_did_it(
    is_met: Callable[[CardState, CardState], bool], game: Game, random: Random
) -> Iterator[Game]:
    """But not those that could simply begin with a Dominate action."""
    rests = [node for node in game.history.current.path() if not node.mid_action]
    starts = [node for before, node in pairwise(rests) if node.state.turn > before.state.turn]
    turns = list(pairwise([*starts, rests[-1]]))
    random.shuffle(turns)
    for start, end in turns:
        state = cast(CardState, start.state)
        is_plain = any(move.kind == "dominate" for move in start.moves)
        if start.moves and not is_plain and is_met(state, cast(CardState, end.state)):
            yield type(game).from_state(state.copy())


THEMES = (
    Theme(
        "win",
        "Win in this turn.",
        "A game ends by Dominations, by a draw beyond the last pile, or by a dogma.",
        None,
        _liking,
        partial(_turns_that_did_it, _has_won),
    ),
    Theme(
        "domain",
        "Claim a Domain in this turn.",
        "Read the Domains that are left. Each has a condition, and a card that also gives it.",
        _has_claimed_domain,
        _liking,
        partial(_turns_that_did_it, _has_claimed_domain),
    ),
    Theme(
        "domination",
        "Gain a Domination in this turn.",
        "An epoch takes five times its number in Influence, and an Active card at least as high.",
        _has_gained_domination,
        _liking,
        partial(_turns_that_did_it, _has_gained_domination),
    ),
)
