"""Running one action on a copy of a state, with every choice in it made greedily."""

from typing import Final

from innovation_nb.core.dice import Dice
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.state import State

WORST: Final = -(1 << 50)
_MOST_ANSWERS: Final = 60  # after so many in one action, chance answers, so that any loop ends
_BREADTH: Final = 3  # how many of the answers met before are tried again


class Choice:
    """A question met in a trial, and the place of its answer among the trial's moves."""

    def __init__(self, place: int, seat: int, moves: list[Move]) -> None:
        self.place = place
        self.seat = seat
        self.moves = moves


class Trial:
    """One run of one action: the moves given, then the answers that did best before.

    With a `model`, it answers as that trial did, for as long as it is asked the same.
    """

    def __init__(self, trier: Trier, start: State, given: list[Move], model: Trial | None) -> None:
        self.trier = trier
        self.model = model
        self.moves = given
        self.choices: list[Choice] = []  # those met after the given moves
        self.settled = 0  # how many of them have their best answer
        self.judged_for = -1
        self.lead = 0
        self.state = state = start.copy()
        state.policy = self.answer
        state.run(tuple(given))
        state.policy = self.model = None
        trier.spent += 1

    def answer(self, seat: int, moves: list[Move]) -> Move:
        best, place = moves[0], len(self.moves)
        if best.kind == DEAL or place > _MOST_ANSWERS:
            best = self.trier.dice.pick(moves)
        elif len(moves) > 1:
            model, met = self.model, len(self.choices)
            if model is not None and met < len(model.choices) and model.choices[met].moves == moves:
                best = model.moves[model.choices[met].place]
                self.settled += 1
            else:
                best, self.model = _favorite(moves, self.trier.gains[seat]), None
            self.choices.append(Choice(place, seat, moves))
        self.moves.append(best)
        return best

    def lead_of(self, seat: int) -> int:
        if self.judged_for != seat:
            self.judged_for, self.lead = seat, self.trier.lead(self.state, seat)
        return self.lead


class Trier:
    """It remembers what each answer gained, and tries only new ones and the best known ones."""

    def __init__(self, dice: Dice, seats: int) -> None:
        self.dice = dice
        self.spent = 0  # trials so far
        self.gains: list[dict[Move, int]] = [{} for _ in range(seats)]

    def lead(self, state: State, seat: int) -> int:
        """What the seat wants to be large."""
        raise TypeError(f"{type(self).__name__} must define lead()")

    def discard(self, state: State) -> None:
        """Nothing will read this state again."""

    def finish(self, start: State, given: list[Move], model: Trial | None = None) -> Trial:
        """The action that begins with these moves, with its choices improved one by one."""
        best = Trial(self, start, given, model)
        while best.settled < len(best.choices):
            settled = best.choices[: best.settled + 1]
            choice = settled[-1]
            seat, before, first = choice.seat, best.moves[: choice.place], best.moves[choice.place]
            gains = self.gains[seat]
            top = best.lead_of(seat)
            tried = {first: top}
            for move in shortlist(choice.moves, gains, _BREADTH):
                if move is not first:
                    trial = Trial(self, start, before + [move], None)
                    tried[move] = lead = trial.lead_of(seat)
                    if lead > top:
                        trial.choices = settled + trial.choices
                        best, trial, top = trial, best, lead
                    self.discard(trial.state)
            best.settled = len(settled)
            for move, lead in tried.items():
                gains[move] = lead - top
        return best


def shortlist(moves: list[Move], gains: dict[Move, int], breadth: int) -> list[Move]:
    """The moves not met before, those that gained most, and declining."""
    if len(moves) <= breadth + 1:
        return moves
    listed: list[Move] = []
    met: list[Move] = []
    for move in moves:
        (met if move in gains and move.kind != "pass" else listed).append(move)
    for _ in range(min(breadth, len(met))):
        favorite = _favorite(met, gains)
        met.remove(favorite)
        listed.append(favorite)
    return listed


def _favorite(moves: list[Move], gains: dict[Move, int]) -> Move:
    best, top = moves[0], WORST
    for move in moves:
        gain = gains.get(move, 0)
        if gain > top:
            best, top = move, gain
    return best
