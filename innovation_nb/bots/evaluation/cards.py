"""How good a position of Innovation is. The weights were tuned by self-play."""

from collections.abc import Callable
from math import exp, fsum
from typing import Any, Final

from innovation_nb.bots.ranking import judged
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.icons import ICON_MASK, ICON_SHIFT
from innovation_nb.card_game.rules.state import CardState

WON: Final = 1 << 45
_FRACTIONS: Final = 1000
_CASTLES: Final = ICON_SHIFT["castle"]
_SHIFTS: Final = list(ICON_SHIFT.values())


class CardEvaluation:
    """Judges positions between two actions. Whole numbers keep it the same on every machine."""

    def __init__(self) -> None:
        self.spread = 1800  # the lead that multiplies the odds of winning by e
        self.decisive = 6 * self.spread

    def estimate(self, game: CardState, seat: int) -> int:
        """The lead in a game that is not over."""
        ours, theirs = 0, 0
        for player in game.players:
            if game.rules.are_opponents(seat, player.seat):
                theirs += _standing(game, player)
            else:
                ours += _standing(game, player)
        return ours - (theirs if game.rules.teams else theirs // (len(game.players) - 1))

    def lead(self, game: CardState, seat: int) -> int:
        """What a greedy player in this seat wants to be large."""
        if game.result is None:
            is_out = game.out and all(game.players[s].is_out for s in game.rules.side(seat))
            return -WON if is_out else self.estimate(game, seat)
        if seat not in game.result.winners:
            return -WON
        return WON if len(game.result.winners) == len(game.rules.side(seat)) else 0

    def chance(self, lead: int) -> float:
        if abs(lead) >= WON:
            return float(lead > 0)
        return 1 / (1 + exp(max(-30.0, min(-lead / self.spread, 30.0))))

    def chances(self, game: CardState) -> list[float]:
        """By seat, the chance of being among the winners."""
        seats = range(len(game.players))
        if game.result is not None:
            return [float(seat in game.result.winners) for seat in seats]
        each = [self.chance(self.lead(game, seat)) for seat in seats]
        total = fsum(each)
        return [fsum([each[s] for s in game.rules.side(seat)]) / total for seat in seats]


class UsersEvaluation(CardEvaluation):
    """A function's scale is unknown, so its "chances" keep their order however large it grows."""

    def __init__(self, function: Callable[[Any, int], float]) -> None:
        self.function = function
        self.spread = 100 * _FRACTIONS
        self.decisive = WON // 4

    def estimate(self, game: CardState, seat: int) -> int:
        return round(max(-1e9, min(judged(self.function, game, seat), 1e9)) * _FRACTIONS)

    def chance(self, lead: int) -> float:
        if abs(lead) >= WON:
            return float(lead > 0)
        return 0.5 + 0.5 * (lead / (abs(lead) + self.spread))


def _standing(game: CardState, player: Player) -> int:
    value = _race(game, player) + _zone(game, player)
    held, highest = len(player.hand), player.top_epoch
    value += 80 * len(player.forecast) + 200 * len(player.display)
    for card in player.hand:
        highest = max(highest, card.epoch)
    value += 38 * min(held, 2) + 26 * min(held, 5) + 8 * held + 150 * (highest - player.top_epoch)
    return value + (120 * (game.actions_left - 1) if game.to_move == player.seat else 0)


def _race(game: CardState, player: Player) -> int:
    """Dominations, the Influence that leads to more, and the epoch that the player draws from."""
    owned, points = len(player.dominations) + game.banners(player), player.points
    progress = max(0, owned + 6 - game.rules.dominations_to_win)  # 6 wins, however many play
    value = 500 * owned + 160 * progress * progress + 35 * min(points, 50)
    for epoch in range(1, game.rules.last_epoch + 1):
        if game.epoch_cards >> epoch & 1:
            missing = 5 * epoch - points
            if missing > 0:
                value += 37 * max(0, 8 - missing)
                break
            value += 430 if epoch <= player.top_epoch else 120
    drawn = max(player.top_epoch, 1)
    while drawn <= game.rules.last_epoch and not game.piles[drawn]:
        drawn += 1
    # As the piles run out, the game is likelier to be decided by Influence.
    return value + 310 * player.top_epoch + 40 * drawn + 4 * points * max(drawn - 6, 0)


def _zone(game: CardState, player: Player) -> int:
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
