"""From an evaluation's values to expected points and winning chances."""

from math import exp, fsum, sqrt

from innovation_nb.board_game.rules.constants import ACTIONS, CHOICE, ROUNDS
from innovation_nb.board_game.rules.scoring import worth_in_coins
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.bots.evaluation.board_by_hand import BoardEvaluation
from innovation_nb.bots.evaluation.board_learned import LearnedBoardEvaluation

# By round, from set-up on: the lead in points that multiplies the odds of winning by e.
# Fitted to the errors of the learned evaluation in 50 games of three players.
SPREADS = [17.0, 16.0, 14.0, 13.5, 12.0, 9.5, 7.5]
_LAST_SPREAD = 0.8  # when nobody has anything left to spend
_FULL_PURSE = 30  # in coins
_DOUBT = 0.001  # that is left to an estimate, however large the lead


def standings(state: BoardState, evaluation: BoardEvaluation) -> list[int]:
    """Every seat's value. Those who have not chosen their tiles yet count as average."""
    values = [evaluation.value(state, you.seat) for you in state.players]
    if state.phase != CHOICE:
        return values
    known = [values[you.seat] for you in state.players if you.points]
    usual = sum(known) // max(1, len(known))
    return [values[you.seat] if you.points else usual for you in state.players]


def chances(state: BoardState, values: list[int], evaluation: BoardEvaluation) -> list[float]:
    """By seat, adding up to 1. The state tells how much can yet change."""
    points = [value / evaluation.point for value in values]
    top, spread = max(points), _spread(state)
    odds = [max(exp((each - top) / spread), _DOUBT) for each in points]
    total = fsum(odds)
    return [each / total for each in odds]


def _spread(state: BoardState) -> float:
    if state.phase != ACTIONS:
        return SPREADS[0]
    if state.round < ROUNDS:
        return SPREADS[state.round]
    purses = [min(worth_in_coins(you), _FULL_PURSE) for you in state.players if not you.passed]
    unspent = sum(purses) / (_FULL_PURSE * len(state.players))
    return _LAST_SPREAD + (SPREADS[ROUNDS] - _LAST_SPREAD) * sqrt(unspent)


def expected_points(
    state: BoardState, seat: int, value: int, evaluation: BoardEvaluation
) -> float | None:
    """Only the learned evaluation is an estimate of the final points."""
    return value / evaluation.point if isinstance(evaluation, LearnedBoardEvaluation) else None
