"""The themes of Innovation's puzzles."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import cast

from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.themes import Theme

Test = Callable[[CardState, CardState], bool]

_SHORT_SHARE = 0.15  # of the single actions that are kept, as they far outnumber whole turns
_LIKINGS = {"dominate": 1000.0, "play": 2.0, "draw": 2.0, "pass": 0.3}
_MOST_IN_HAND = 4  # more cards make a position hard to read, and slow to prove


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
    is_met: Test, game: Game, random: Random, decisions: int | None
) -> Iterator[Game]:
    """Turns that needed both their actions for the goal, or else their last action alone."""
    rests = [node for node in game.history.current.path() if not node.mid_action]
    for place in random.sample(range(len(rests) - 2), max(len(rests) - 2, 0)):
        start, half, end = (cast(CardState, node.state) for node in rests[place : place + 3])
        # Dealing with an Artifact is no action: from there, a proof must cover two more.
        is_turn = 0 < start.turn == half.turn and half.actions_left < start.actions_left
        if not is_turn or not is_met(half, end) or is_met(start, half):
            continue
        # If the last action works at once, almost any first move does, which is slow to prove.
        hasty = type(game).from_state(start.copy())
        hasty.play_on(partial(_repeating, rests[place + 2].answers, random))
        is_short = decisions == 1 or is_met(start, cast(CardState, hasty.state))
        firsts = [rests[place + is_short]]
        if not start.rules.is_plain:  # few whole turns are settled within the limit
            firsts = rests[place + is_short : place + 2]
        elif is_short and not decisions and random.random() >= _SHORT_SHARE:
            continue
        for first in firsts:
            state = cast(CardState, first.state)
            is_obvious = any(move.kind == "dominate" for move in state.actions())
            is_crowded = any(len(player.hand) > _MOST_IN_HAND for player in state.players)
            has_enough_moves = rests[place + 2].ply - first.ply >= (decisions or 0)
            if has_enough_moves and not (is_obvious or is_crowded):
                yield type(game).from_state(state.copy())


def _repeating(action: tuple[Move, ...], random: Random, game: Game) -> Move | None:
    """One action's moves, as far as they are legal here."""
    legal = game.moves()
    if game.mid_action:
        return next((move for move in action[1:] if move in legal), random.choice(legal))
    return action[0] if action[0] in legal and not len(game.history) else None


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
