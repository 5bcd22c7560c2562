"""How good a position of Innovation is. The weights were tuned by self-play."""

from __future__ import annotations

from typing import Final, cast

from innovation_nb.bots.evaluation import Evaluation, outcome, shares
from innovation_nb.card_game.rules.holdings import Tableau
from innovation_nb.card_game.rules.icons import ICON_MASK, ICON_SHIFT
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.state import State

_WON: Final = 100_000
_LARGE_LEAD: Final = 3000  # beyond it, more lead adds less and less merit
_SPREAD: Final = 1800  # the lead that multiplies the odds of winning by e; fitted to bots' games
_CASTLES: Final = ICON_SHIFT["castle"]
_SHIFTS: Final = list(ICON_SHIFT.values())


class CardEvaluation(Evaluation):
    def __init__(self) -> None:
        self.iterations = 30_000
        self.worlds = 8
        self.width = 12
        self.most_lines = 200
        self.horizon = 3  # the rest of this turn, and two more
        self.breadth = 3
        self.has_secrets = True
        self.review_iterations = 200_000
        self.calibration_error = 0.03

    def lead(self, state: State, seat: int) -> int:
        if state.result is not None:
            return _WON if seat in state.result.winners else -_WON
        game = cast(CardState, state)
        ours, theirs = 0, 0
        for player in game.players:
            if game.rules.are_opponents(seat, player.seat):
                theirs += _standing(game, player)
            else:
                ours += _standing(game, player)
        return ours - (theirs if game.rules.teams else theirs // (len(game.players) - 1))

    def merit(self, state: State, seat: int) -> float:
        lead = self.lead(state, seat)
        return lead / (abs(lead) + _LARGE_LEAD)

    def chances(self, start: State, end: State) -> list[float]:
        if end.result is not None:
            return outcome(end.result)
        game = cast(CardState, end)
        each = [_standing(game, player) for player in game.players]
        if game.rules.teams:
            return shares([each[0] + each[2], each[1] + each[3]], _SPREAD) * 2
        return shares(each, _SPREAD)


def _standing(game: CardState, player: Tableau) -> int:
    value = _race(game, player) + _zone(game, player)
    held, highest = len(player.hand), player.top_epoch
    for card in player.hand:
        highest = max(highest, card.epoch)
    value += 38 * min(held, 2) + 26 * min(held, 5) + 8 * held + 150 * (highest - player.top_epoch)
    return value + (120 * (game.actions_left - 1) if game.to_move == player.seat else 0)


def _race(game: CardState, player: Tableau) -> int:
    """Dominations, the Influence that leads to more, and the epoch that the player draws from."""
    owned, points = len(player.dominations), player.points
    progress = owned + 6 - game.rules.dominations_to_win  # 6 wins, however many play
    value = 500 * owned + 160 * progress * progress + 35 * min(points, 50)
    for epoch in range(1, 10):
        if game.epoch_cards >> epoch & 1:
            missing = 5 * epoch - points
            if missing > 0:
                value += 37 * max(0, 8 - missing)
                break
            value += 430 if epoch <= player.top_epoch else 120
    drawn = max(player.top_epoch, 1)
    while drawn <= 10 and not game.piles[drawn]:
        drawn += 1
    # As the piles run out, the game is likelier to be decided by Influence.
    return value + 310 * player.top_epoch + 40 * drawn + 4 * points * max(drawn - 6, 0)


def _zone(game: CardState, player: Tableau) -> int:
    value = -20 * (player.icons >> _CASTLES & ICON_MASK)  # they stop mattering after epoch 3
    for stack in player.stacks:
        if stack:
            value += 100 + 45 * stack[0].epoch
    majorities = 0
    for shift in _SHIFTS:
        count = player.icons >> shift & ICON_MASK
        value += 45 * count
        for other in game.players:
            if count > other.icons >> shift & ICON_MASK:
                majorities += 1
    return value + 45 * majorities // (len(game.players) - 1)
