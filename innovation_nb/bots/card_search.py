"""The search for Innovation, with any evaluation, over positions sampled from what a seat knows.

Every move is first followed to the end of the turn. The promising ones are then played some turns
further, in the same sampled positions, and the worse half is dropped again and again until the
budget is spent. One iteration is one action tried and judged.
"""

from collections import Counter
from math import fsum, sqrt
from typing import Final, cast

from innovation_nb.bots.card_planner import TurnPlanner
from innovation_nb.bots.evaluation.card_net import experts_evaluation
from innovation_nb.bots.evaluation.cards import CardEvaluation, UsersEvaluation
from innovation_nb.bots.ranking import LEARNED, Judge, Rating, Searcher, require_offered
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge, World
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import keep_showing

ITERATIONS: Final = 6000
_GREEDY_WORLDS: Final = 8
_FIRST_LOOK: Final = 3  # at most one part in so many of the budget goes on it
_MOST_LINES: Final = 48  # that end with the turn
_WIDTH: Final = 6  # how many moves are played further
_TRIALS_A_PLAN: Final = 30  # roughly; with a smaller budget for each move, it looks one step ahead
_TRIALS_A_LINE: Final = 3  # what it costs to set one up
_WARY_BUDGET: Final = 1000  # from here on, it looks for a rival's win in the next turn
_DEEP_BUDGET: Final = 40_000  # from here on, lines last four more turns instead of two
_MISJUDGED: Final = 0.04  # how much chance a move may gain on another when it is played further
_PRIOR: Final = 8  # the first look counts as so many of the longer lines, in which luck is larger
_SEEDS: Final = 1 << 30


class Candidate:
    """A move, with the mover's chance and plan in each sampled position."""

    def __init__(self, move: Move, chances: list[float], plans: list[list[Move]]) -> None:
        self.move = move
        self.chances = chances
        self.plans = plans

    def mean(self) -> float:
        return fsum(self.chances) / len(self.chances)

    def deficit(self, leader: Candidate) -> tuple[float, float]:
        """How far it trails in the same positions, and the standard error of that."""
        gaps = [leader.chances[index] - own for index, own in enumerate(self.chances)]
        mean = fsum(gaps) / len(gaps)
        # One more gap, of 0.1, keeps a few lines that happen to agree from looking conclusive.
        return mean, sqrt(0.01 + fsum([(gap - mean) * (gap - mean) for gap in gaps])) / len(gaps)


def _standing(candidate: Candidate) -> float:
    return -candidate.mean()


class CardSearcher(Searcher):
    def __init__(self, knowledge: Knowledge, seed: int, judge: Judge) -> None:
        super().__init__(ITERATIONS)
        self.knowledge = knowledge
        self.seat = knowledge.seat
        self.dice = dice = Dice(seed, SAMPLING)
        self.worlds = [knowledge.world(dice)]
        self.first_seed = dice.below(_SEEDS)
        start = cast(CardState, self.worlds[0][0])
        if not isinstance(judge, str):
            self.evaluation: CardEvaluation = UsersEvaluation(judge)
        elif judge == LEARNED:
            self.evaluation = experts_evaluation(start.rules)
        else:
            self.evaluation = CardEvaluation()
        self.planner = TurnPlanner(self.evaluation, dice, start, self.seat)

    def greedy(self, moves: list[Move]) -> Move:
        return self._one_step(moves, ITERATIONS)[0].move

    def rank(self, moves: list[Move], budget: int, keep: Move | None = None) -> list[Rating]:
        planner = self.planner
        if budget < _TRIALS_A_PLAN * len(moves) and planner.turn > 0:
            return _ratings([self._one_step(moves, budget)])
        rounds = self._first_look(moves, budget // _FIRST_LOOK, keep)
        if budget >= _WARY_BUDGET and self._is_threatened(rounds[-1][:2]):
            planner.be_wary()
            rounds = self._first_look(moves, planner.spent + budget // _FIRST_LOOK, keep)
        leaders = _survivors(rounds[-1], _WIDTH, keep, _MISJUDGED)
        racing = [Candidate(each.move, [each.mean()] * _PRIOR, each.plans) for each in leaders]
        while len(racing) > 1 and planner.spent < budget:
            share = (budget - planner.spent) // (len(racing) - 1).bit_length()
            limit, half = planner.spent + share, (len(racing) + 1) // 2
            while len(racing) > half and planner.spent <= limit:
                rounds.append(self._extend(racing, 2 if budget < _DEEP_BUDGET else 4))
                racing = _survivors(rounds[-1], len(racing), keep, _MISJUDGED / 4)
            racing = _survivors(racing, max(2, half), keep, _MISJUDGED / 4)
        return _ratings(rounds)

    def outlook(self, budget: int) -> list[list[float]]:
        planner = self.planner
        lines: list[list[float]] = []
        while len(lines) < 2 or (planner.spent < budget and len(lines) < _MOST_LINES):
            start, given = self._world(len(lines))
            state = planner.finish(start, list(given)).state if given else start
            lines.append(self.evaluation.chances(cast(CardState, planner.end_turn(state, []))))
        return lines

    def _candidates(self, moves: list[Move]) -> list[Candidate]:
        require_offered(self.worlds[0], self.seat, moves)
        return [Candidate(move, [], []) for move in self.dice.shuffled(moves)]

    def _one_step(self, moves: list[Move], budget: int) -> list[Candidate]:
        """The moves, best first, by the position at the end of the action."""
        candidates = self._candidates(moves)
        for index in range(_GREEDY_WORLDS):
            start, given = self._world(index)
            for each in candidates:
                after = self.planner.finish(start, [*given, each.move])
                each.chances.append(self.evaluation.chance(after.lead_of(self.seat)))
                each.plans.append([each.move])
            if self.planner.spent >= budget:
                break
        return sorted(candidates, key=_standing)

    def _first_look(
        self, moves: list[Move], limit: int, keep: Move | None
    ) -> list[list[Candidate]]:
        rounds = [self._extend(self._candidates(moves), 0)]
        while self.planner.spent < limit and len(rounds[-1][0].chances) < _MOST_LINES:
            racing = _survivors(rounds[-1], len(moves), keep, _MISJUDGED)
            if len(racing) == 1 and len(rounds) >= _GREEDY_WORLDS:
                break
            rounds.append(self._extend(racing, 0))
        return rounds

    def _is_threatened(self, leaders: list[Candidate]) -> bool:
        """After one of these moves, could a rival win at once, in one of the first positions?"""
        for index in range(min(3, len(self.worlds))):
            start, given = self.worlds[index]
            for each in leaders:
                state = self.planner.finish(start, [*given, each.move]).state
                if self.planner.is_lost(self.planner.end_turn(state, [])):
                    return True
        return False

    def _extend(self, racing: list[Candidate], turns: int) -> list[Candidate]:
        """The moves, best first, each with a few more lines. All meet the same luck in them."""
        planner, lines = self.planner, len(racing[0].chances)
        racing = [Candidate(each.move, each.chances.copy(), each.plans.copy()) for each in racing]
        for index in range(lines, lines + 1 + lines // 10):
            keep_showing()
            start, given = self._world(index)
            for each in racing:
                planner.dice = Dice(self.first_seed + index, SAMPLING)
                planner.spent += _TRIALS_A_LINE
                chance, plan = planner.line(start, [*given, each.move], turns)
                each.chances.append(chance)
                each.plans.append(plan)
        return sorted(racing, key=_standing)

    def _world(self, index: int) -> World:
        while index >= len(self.worlds):
            self.worlds.append(self.knowledge.world(self.dice))
        return self.worlds[index]


def _survivors(
    standings: list[Candidate], most: int, keep: Move | None, margin: float
) -> list[Candidate]:
    """The first so many, but none that clearly trails by more than the margin."""
    survivors = standings[:1]
    for place in range(1, len(standings)):
        gap, error = standings[place].deficit(standings[0])
        if standings[place].move is keep or (place < most and gap < margin + 2.5 * error):
            survivors.append(standings[place])
    return survivors


def _ratings(rounds: list[list[Candidate]]) -> list[Rating]:
    """A move that dropped out is valued by how far it then trailed, in the same positions."""
    ratings: dict[Move, Rating] = {}
    for standings in reversed(rounds):
        leader = standings[0]
        top = ratings[leader.move].value if ratings else leader.mean()
        for each in standings:
            if each.move not in ratings:
                value = max(0.0, top - each.deficit(leader)[0])
                ratings[each.move] = Rating(each.move, value, len(each.plans), _usual(each.plans))
    return sorted(ratings.values(), key=lambda rating: -rating.value)


def _usual(plans: list[list[Move]]) -> tuple[Move, ...]:
    """As much as most of the plans have in common. The rest depends on the cards."""
    line, enough = [plans[0][0]], max(1, 2 * len(plans) // 3)
    while True:
        plans = [plan for plan in plans if plan[: len(line)] == line and len(plan) > len(line)]
        if len(plans) < enough:
            return tuple(line)
        move, count = Counter([plan[len(line)] for plan in plans]).most_common(1)[0]
        if count < enough:
            return tuple(line)
        line.append(move)
