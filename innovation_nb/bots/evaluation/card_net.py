"""How good a position of Innovation is, as learned by self-play."""

from functools import cache
from math import exp, log
from typing import Final

from innovation_nb.bots.evaluation.card_features import Reader
from innovation_nb.bots.evaluation.card_parts import parts
from innovation_nb.bots.evaluation.cards import CardEvaluation
from innovation_nb.bots.net import ONE, Head, shipped_net
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.state import CardState

_SUREST: Final = 30 * ONE


@cache
def shipped_head() -> Head:
    return Head(shipped_net("cards"), parts)


class LearnedEvaluation(CardEvaluation):
    """The net gives the log-odds that a player wins rather than one rival. A lead is in those."""

    def __init__(self, rules: CardRuleset, head: Head) -> None:
        self.spread = ONE
        self.decisive = 6 * ONE
        self.reader = Reader(rules)
        self.head = head

    def estimate(self, game: CardState, seat: int) -> int:
        rivals = game.rules.opponents[seat]
        if game.out and not game.rules.teams:
            rivals = tuple([each for each in rivals if not game.players[each].is_out])
        if len(rivals) == 1:
            return self._against(game, seat, rivals[0], True)
        if game.rules.teams:
            partner = (seat + 2) % 4
            own = self._against(game, seat, rivals[0], True)
            return (own + self._against(game, partner, rivals[1], False)) * 3 // 4
        # The odds against the seat are the sum of the odds of each rival over it.
        odds = 0.0
        for rival in rivals:
            odds += exp(-self._against(game, seat, rival, True) / ONE)
        return -round(log(odds) * ONE)

    def _against(self, game: CardState, seat: int, rival: int, sees_hand: bool) -> int:
        features = self.reader.features(game, game.players[seat], game.players[rival], sees_hand)
        return max(-_SUREST, min(self.head.value(features), _SUREST))


class BlendedEvaluation(LearnedEvaluation):
    """The mean of the learned and the hand-written log-odds."""

    def __init__(self, rules: CardRuleset, head: Head) -> None:
        super().__init__(rules, head)
        self.by_hand = CardEvaluation()

    def estimate(self, game: CardState, seat: int) -> int:
        by_hand = self.by_hand.estimate(game, seat) * (self.spread / self.by_hand.spread)
        return (super().estimate(game, seat) + round(by_hand)) // 2


def experts_evaluation(rules: CardRuleset) -> CardEvaluation:
    """Where the net had little training, the blend plays better than either of its parts."""
    is_unfamiliar = bool(rules.expansions) or len(rules.names) > 4
    return (BlendedEvaluation if is_unfamiliar else LearnedEvaluation)(rules, shipped_head())
