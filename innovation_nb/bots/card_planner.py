"""Greedy play of Innovation on bare states, in which nobody profits from the order of the piles."""

from typing import Final, cast

from innovation_nb.bots.evaluation.cards import CardEvaluation, UsersEvaluation
from innovation_nb.bots.solver.cards import CardSecrets
from innovation_nb.bots.solver.proof import Prover
from innovation_nb.bots.trials import WORST, Trial, Trier
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.dice import Dice
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

_SCRAMBLE: Final = 997.3
_KEPT: Final = [6, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1]  # actions, after each sample
_THREAT_TRIALS: Final = 500
_MOST_ACTIONS: Final = 12  # in one turn of a line, in case a house rule gives ever more


class Planner(Trier):
    """An action is chosen on a copy whose piles are cut, and then made on the state itself."""

    def __init__(self, evaluation: CardEvaluation, dice: Dice, seats: int) -> None:
        super().__init__(dice, seats)
        self.evaluation = evaluation

    def lead(self, state: State, seat: int) -> int:
        return self.evaluation.lead(cast(CardState, state), seat)

    def discard(self, state: State) -> None:
        if not isinstance(self.evaluation, UsersEvaluation):  # which may have kept it
            state.dismantle()

    def step(self, state: State) -> Trial:
        """The action that looks best one step ahead. An opening card is picked by chance."""
        moves = state.actions()
        if state.turn == 0:
            return self.finish(state, [self.dice.pick(moves)])
        blind = cut(state, self.dice.random())
        best, top = None, WORST
        for move in moves:
            trial = self.finish(blind, [move])
            if (lead := trial.lead_of(state.to_move)) > top:
                best, top = trial, lead
            self.discard(trial.state)
        self.discard(blind)
        assert best is not None
        return self.finish(state, best.moves[:1], best)

    def make(self, state: State, move: Move) -> Trial:
        """The action that begins with this move."""
        blind = cut(state, self.dice.random())
        plan = self.finish(blind, [move])
        self.discard(plan.state)
        self.discard(blind)
        return self.finish(state, [move], plan)


class Options:
    """The actions still in the running at one point of the turn, and their totals so far."""

    def __init__(self, moves: list[Move]) -> None:
        self.moves = moves
        self.totals = dict.fromkeys(moves, 0.0)
        self.samples = 0


class TurnPlanner(Planner):
    """Plays lines for one seat. The rest of its turn is planned over all the sampled positions."""

    def __init__(self, evaluation: CardEvaluation, dice: Dice, start: CardState, seat: int) -> None:
        super().__init__(evaluation, dice, len(start.players))
        self.seat = seat
        self.turn = start.turn
        self.rivals = start.rules.opponents[seat]
        self.options: dict[object, Options] = {}
        self.is_wary = False
        self.provers: dict[int, Prover] = {}

    def be_wary(self) -> None:
        """From now on, a position in which a rival could win at once counts as all but lost."""
        self.is_wary = True
        self.options = {}

    def is_lost(self, state: State) -> bool:
        rival = state.to_move
        if state.result is not None or rival not in self.rivals or state.turn > self.turn + 1:
            return False
        if rival not in self.provers:
            self.provers[rival] = Prover(CardSecrets(), rival, None)
        prover = self.provers[rival]
        before = prover.spent
        is_lost = prover.could_win(state, _THREAT_TRIALS)
        self.spent += (prover.spent - before) // 3  # these are not judged, and so cost less
        return is_lost

    def lead(self, state: State, seat: int) -> int:
        lead = self.evaluation.lead(cast(CardState, state), seat)
        if self.is_wary and seat == self.seat and self.is_lost(state):
            return min(lead, 0) - self.evaluation.decisive
        return lead

    def line(self, start: State, given: list[Move], turns: int) -> tuple[float, list[Move]]:
        """The mean of the seat's chances at the end of this turn and of so many more; its plan."""
        trial = self.make(start, given[0]) if len(given) == 1 else self.finish(start, given.copy())
        plan = given[-1:] + self._own_answers(trial)
        state = self.end_turn(trial.state, plan)
        lead = self.lead(state, self.seat)
        total = self.evaluation.chance(lead)
        if self.is_wary and lead <= -self.evaluation.decisive:
            return total, plan
        for _ in range(turns):
            state = self._played_on(state)
            total += self.evaluation.chance(self.evaluation.lead(cast(CardState, state), self.seat))
        return total / (turns + 1), plan

    def end_turn(self, state: State, plan: list[Move]) -> State:
        """Plays what is left of the turn that the search began in. Own moves go into the plan."""
        if state.turn != self.turn:
            return state
        if state.to_move != self.seat or state.turn == 0:
            return self._played_on(state)
        for _ in range(_MOST_ACTIONS):
            if state.result is not None or state.turn != self.turn:
                break
            trial = self.make(state, self._best_action(state))
            plan += trial.moves[:1] + self._own_answers(trial)
            state = trial.state
        return state

    def _played_on(self, state: State) -> State:
        turn = state.turn
        for _ in range(_MOST_ACTIONS):
            if state.result is not None or state.turn != turn:
                break
            state = self.step(state).state
        return state

    def _best_action(self, state: State) -> Move:
        """Positions that look alike to the seat pool their samples, and get the same action."""
        moves = state.actions()
        look = self.evaluation.lead(cast(CardState, state), self.seat), frozenset(moves)
        if look not in self.options:
            self.options[look] = Options(moves)
            self._sample(state, self.options[look], 0.0)
        options = self.options[look]
        self._sample(state, options, 0.5)
        return options.moves[0]

    def _sample(self, state: State, options: Options, offset: float) -> None:
        if len(options.moves) == 1:
            return
        # The dice stay as they are, so that the lines of different moves go on with the same luck.
        blind = cut(state, (offset + 0.618 * (options.samples + len(self.options))) % 1)
        totals = options.totals
        for move in options.moves:
            trial = self.finish(blind, [move])
            totals[move] += self.evaluation.chance(trial.lead_of(self.seat))
            self.discard(trial.state)
        options.moves = sorted(options.moves, key=lambda m: -totals[m])[: _KEPT[options.samples]]
        options.samples += 1

    def _own_answers(self, trial: Trial) -> list[Move]:
        return [trial.moves[choice.place] for choice in trial.choices if choice.seat == self.seat]


def cut(state: State, where: float) -> State:
    """A copy with each pile cut. `where`, from 0 to 1, settles all the cuts."""
    copy = cast(CardState, state).copy()
    piles = copy.piles
    for index, pile in enumerate(piles):
        if len(pile) > 1:
            place = int(where * len(pile))
            where = where * _SCRAMBLE % 1
            piles[index] = pile[place:] + pile[:place]
    return copy
