"""How good a position of Innovation is, in thousandths of the log-odds of winning."""

from __future__ import annotations

from typing import Final, cast

from innovation_nb.bots.evaluation import Evaluation
from innovation_nb.card_game.icons import ICON_MASK
from innovation_nb.card_game.state import CardState
from innovation_nb.card_game.tableau import Tableau
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

_WON: Final = 100_000


class CardEvaluation(Evaluation):
    def __init__(self) -> None:
        self.iterations = 20000
        self.worlds = 8
        self.width = 12
        self.most_lines = 200
        self.horizon = 3
        self.breadth = 3
        self.combo = False
        self.w = [
            500,
            60,
            300,
            20,
            10,
            250,
            100,
            250,
            20,
            80,
            25,
            60,
            25,
            4,
            100,
            40,
            25,
            15,
            30,
            100,
            30,
            30,
            10,
        ]

    def standing(self, state: CardState, player: Tableau) -> int:
        w = self.w
        owned = len(player.dominations)
        toward = owned + 6 - state.rules.dominations_to_win
        value = w[0] * owned + w[1] * toward * toward
        epoch = 0
        for stack in player.stacks:
            if stack:
                top = stack[0].epoch
                value += w[9] + w[8] * top + w[22] * min(len(stack), 3)
                epoch = max(epoch, top)
        for splay in player.splays:
            if splay:
                value += w[20]
        drawn = max(epoch, 1)
        while drawn < 11 and not state.piles[drawn]:
            drawn += 1
        value += w[7] * epoch + w[21] * drawn
        points = player.points
        value += w[3] * min(points, 50) + w[4] * points * max(drawn - 6, 0) // 2
        for each in range(1, 10):
            if state.epoch_cards >> each & 1:
                short = 5 * each - points
                if short > 0:
                    value += w[18] * max(0, 8 - short) // 2
                    break
                value += w[5] if each <= epoch else w[6]
        held, best = 0, 0
        for card in player.hand:
            held += 1
            best = max(best, card.epoch)
        value += w[11] * min(held, 2) + w[12] * min(held, 5) + w[13] * held
        value += w[14] * max(best - epoch, 0)
        for other in state.players:
            if other is not player:
                for shift in range(0, 60, 10):
                    mine = player.icons >> shift & ICON_MASK
                    if mine > other.icons >> shift & ICON_MASK:
                        value += w[15] // (len(state.players) - 1)
        for shift in range(0, 60, 10):
            value += w[16] * (player.icons >> shift & ICON_MASK)
        value -= w[17] * (player.icons >> 30 & ICON_MASK)
        if state.to_move == player.seat:
            value += w[19] * state.actions_left - w[19]
        return value

    def lead(self, state: State, seat: int) -> int:
        if state.result is not None:
            return _WON if seat in state.result.winners else -_WON
        game = cast(CardState, state)
        ours, theirs, rivals = 0, 0, 0
        for player in game.players:
            if game.rules.are_opponents(seat, player.seat):
                theirs += self.standing(game, player)
                rivals += 1
            else:
                ours += self.standing(game, player)
        return ours - theirs if game.rules.teams else ours - theirs // rivals

    def merit(self, state: State, seat: int) -> float:
        lead = self.lead(state, seat)
        return lead / (abs(lead) + 3000)

    def odds(self, state: State) -> list[float]:
        game = cast(CardState, state)
        standings = [self.standing(game, player) for player in game.players]
        return [
            sum([standings[s] for s in game.rules.side(seat)]) / 1000
            for seat in range(len(standings))
        ]

    def prepares(self, state: State, move: Move) -> bool:
        return self.combo and move.kind == "play"

    def winners_at_once(self, state: State) -> int:
        return 2 if cast(CardState, state).rules.teams else 1
