"""Greedy play on bare states, for every seat: the lines that the search compares."""

from __future__ import annotations

from typing import Final

from innovation_nb.bots.evaluation import Evaluation
from innovation_nb.core.dice import Dice
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.state import State

_WORST: Final = -(1 << 40)
_MOST_ANSWERS: Final = 60  # after so many in one action, chance answers, so that any loop ends
_MOST_REPEATS: Final = 3  # of one preparing move


class Choice:
    """A question met in a trial, and the place of its answer among the trial's moves."""

    def __init__(self, place: int, seat: int, moves: list[Move]) -> None:
        self.place = place
        self.seat = seat
        self.moves = moves


class Trial:
    """One run of one action: the moves given, then the answers that did best before."""

    def __init__(self, planner: Planner, start: State, given: list[Move]) -> None:
        self.planner = planner
        self.moves = given
        self.choices: list[Choice] = []
        self.first_asked: list[Move] = []
        self.state = state = start.copy()
        state.policy = self.answer
        state.run(tuple(given))
        state.policy = None
        planner.spent += 1

    def answer(self, seat: int, moves: list[Move]) -> Move:
        self.first_asked = self.first_asked or moves
        best = moves[0]
        if best.kind == DEAL or len(self.moves) > _MOST_ANSWERS:
            best = self.planner.dice.pick(moves)
        elif len(moves) > 1:
            self.choices.append(Choice(len(self.moves), seat, moves))
            best = _favorite(moves, self.planner.answer_gains[seat])
        self.moves.append(best)
        return best


class Planner:
    """It remembers what each move gained, and tries only new moves and the best known ones."""

    def __init__(self, evaluation: Evaluation, dice: Dice, seats: int) -> None:
        self.evaluation = evaluation
        self.dice = dice
        self.spent = 0  # trials so far
        self.action_gains: list[dict[Move, int]] = [{} for _ in range(seats)]
        self.answer_gains: list[dict[Move, int]] = [{} for _ in range(seats)]

    def finish(self, start: State, given: list[Move]) -> State:
        """The end of an action that begins with these moves, each later choice made greedily."""
        best = Trial(self, start, given)
        while best.choices:
            choice = best.choices.pop(0)
            seat, before, first = choice.seat, best.moves[: choice.place], best.moves[choice.place]
            gains = self.answer_gains[seat]
            top = self.evaluation.lead(best.state, seat)
            tried = {first: top}
            for move in self._shortlist(choice.moves, gains):
                if move is not first:
                    trial = Trial(self, start, before + [move])
                    tried[move] = lead = self.evaluation.lead(trial.state, seat)
                    if lead > top:
                        best, top = trial, lead
            for move, lead in tried.items():
                gains[move] = lead - top
        return best.state

    def follow_up(self, state: State, move: Move, known: list[Move]) -> State | None:
        """The end of the best action that a preparing move, made once or more, makes legal."""
        evaluation, seat = self.evaluation, state.to_move
        best: State | None = None
        top = _WORST
        for _ in range(_MOST_REPEATS):
            state = self.finish(state, [move])
            if state.result is not None or state.to_move != seat:
                break
            options = evaluation.options(state)
            fresh = [m for m in options if m not in known and not evaluation.prepares(m)]
            for each in self._shortlist(fresh, self.action_gains[seat]):
                after = self.finish(state, [each])
                lead = evaluation.lead(after, seat)
                if lead > top:
                    best, top = after, lead
            if move not in options:
                break
            known = options
        return best

    def step(self, state: State, prepare: bool) -> State:
        """The state after the greedy action of the seat to move."""
        evaluation, seat = self.evaluation, state.to_move
        options = evaluation.options(state)
        if len(options) == 1 or options[0].kind == DEAL:
            return self.finish(state, [self.dice.pick(options)])
        gains = self.action_gains[seat]
        now = evaluation.lead(state, seat)
        best, top = state, _WORST
        for move in self._shortlist([m for m in options if not evaluation.prepares(m)], gains):
            after = self.finish(state, [move])
            gains[move] = gain = evaluation.lead(after, seat) - now
            if gain > top:
                best, top = after, gain
        for move in options:
            if prepare and evaluation.prepares(move):
                prepared = self.follow_up(state, move, options)
                if prepared is not None and (gain := evaluation.lead(prepared, seat) - now) > top:
                    best, top = prepared, gain
        return best

    def play_on(self, state: State, careful: int, until: int) -> State:
        """Greedy play up to a time on the clock. Only `careful` seats, as bits, prepare moves."""
        while state.result is None and self.evaluation.clock(state) < until:
            state = self.step(state, careful >> state.to_move & 1 == 1)
        return state

    def _shortlist(self, moves: list[Move], gains: dict[Move, int]) -> list[Move]:
        breadth = self.evaluation.breadth
        if len(moves) <= breadth:
            return moves
        listed: list[Move] = []
        met: list[Move] = []
        for move in moves:
            (met if move in gains else listed).append(move)
        for _ in range(min(breadth, len(met))):
            favorite = _favorite(met, gains)
            met.remove(favorite)
            listed.append(favorite)
        return listed


def _favorite(moves: list[Move], gains: dict[Move, int]) -> Move:
    best, top = moves[0], _WORST
    for move in moves:
        gain = gains.get(move, 0)
        if gain > top:
            best, top = move, gain
    return best
