"""Monte Carlo search over positions sampled from what a seat knows, the same for both games.

Every move is first judged one step ahead. The promising ones are then each played out in the same
sampled positions, greedily and for a short while, and the worse half is dropped again and again
until the budget is spent (sequential halving). One iteration is one action tried and judged.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from innovation_nb.bots.evaluation import Evaluation
from innovation_nb.bots.planner import Planner, Trial
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import EVERYONE
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

Sampler = Callable[[Dice], tuple[State, tuple[Move, ...]]]

_ONE_STEP_SHARE: Final = 10  # at most one part in so many of the budget goes on the first look


class UnseenCards(ValueError):
    """In a game dealt by hand, the moves are guesses at cards that nobody has entered."""


class Candidate:
    """A move, its total merit, and every seat's winning chance in each sampled position."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self.chances: list[list[float]] = []
        self.total = 0.0
        self.is_idle = False  # it gains nothing, and only puts off the turn's action


def _standing(candidate: Candidate) -> tuple[bool, float]:
    return candidate.is_idle, -candidate.total


class Searcher:
    def __init__(self, evaluation: Evaluation, sample: Sampler, seat: int, dice: Dice) -> None:
        self.evaluation = evaluation
        self.sample = sample
        self.seat = seat
        self.dice = dice
        self.worlds = [sample(dice)]
        self.planner = Planner(evaluation, dice, len(self.worlds[0][0].ruleset.names))

    def one_step(self, moves: list[Move], budget: int, prepare: bool) -> list[Candidate]:
        """The moves, best first, by the position at the end of the action."""
        start, given = self.worlds[0]
        offered = Trial(self.planner, start, list(given)).first_asked if given else start.actions()
        if not set(moves) <= set(offered):
            name = start.ruleset.names[self.seat]
            raise UnseenCards(f"{name}'s cards were dealt unseen, so the moves cannot be judged.")
        candidates = [Candidate(move) for move in self.dice.shuffled(moves)]
        for index in range(self.evaluation.worlds):
            for candidate in candidates:
                self._judge(candidate, index, self._after(index, candidate, prepare))
            if self.planner.spent >= budget:
                break
        return sorted(candidates, key=_standing)

    def rank(self, moves: list[Move], budget: int) -> list[list[Candidate]]:
        """The standings, best first, after the first look and after each round of halving."""
        rounds = [self.one_step(moves, budget // _ONE_STEP_SHARE, True)]
        planner = self.planner
        racing = [Candidate(c.move) for c in rounds[0][: self.evaluation.width] if not c.is_idle]
        while len(racing) > 1 and planner.spent < budget:
            rounds_left = (len(racing) - 1).bit_length()
            limit = planner.spent + (budget - planner.spent) // rounds_left
            racing = self._extend(racing, budget)
            while planner.spent < limit and len(racing[0].chances) < self.evaluation.most_lines:
                racing = self._extend(racing, budget)
            racing = sorted(racing, key=_standing)
            rounds.append(racing)
            racing = racing[: (len(racing) + 1) // 2]
        return rounds

    def outlook(self, budget: int) -> list[list[float]]:
        """Every seat's winning chance at the end of each of two or more lines from here."""
        lines: list[list[float]] = []
        while len(lines) < 2 or (
            self.planner.spent < budget and len(lines) < self.evaluation.most_lines
        ):
            start, given = self._world(len(lines))
            state = self.planner.finish(start, list(given)) if given else start
            end = self._play_on(len(lines), state, EVERYONE)
            lines.append(self.evaluation.chances(start, end))
        return lines

    def _extend(self, racing: list[Candidate], budget: int) -> list[Candidate]:
        """One more line for each move. If there is no budget for a first, the move drops out."""
        index = len(racing[0].chances)
        for place, candidate in enumerate(racing):
            if index == 0 and place > 1 and self.planner.spent >= budget:
                return racing[:place]
            state = self._after(index, candidate, True)
            self._judge(candidate, index, self._play_on(index, state, 1 << self.seat))
        return racing

    def _world(self, index: int) -> tuple[State, tuple[Move, ...]]:
        if index == len(self.worlds):
            self.worlds.append(self.sample(self.dice))
        return self.worlds[index]

    def _play_on(self, index: int, state: State, careful: int) -> State:
        until = self.evaluation.clock(self.worlds[index][0]) + self.evaluation.horizon
        return self.planner.play_on(state, careful, until)

    def _after(self, index: int, candidate: Candidate, prepare: bool) -> State:
        start, given = self._world(index)
        evaluation, move = self.evaluation, candidate.move
        if given or not evaluation.prepares(move):
            return self.planner.finish(start, [*given, move])
        state = self.planner.follow_up(start, move, start.actions()) if prepare else None
        if state is None:
            state = self.planner.finish(start, [move])
            gain = evaluation.lead(state, self.seat) - evaluation.lead(start, self.seat)
            candidate.is_idle = gain <= 0
        return state

    def _judge(self, candidate: Candidate, index: int, end: State) -> None:
        candidate.total += self.evaluation.merit(end, self.seat)
        candidate.chances.append(self.evaluation.chances(self.worlds[index][0], end))
