"""The search for Age of Innovation, with any evaluation.

Every move is first judged by the position at the end of its action. The promising ones are then
each followed through the mover's further turns of the round, by a beam that grows wider while the
worse moves drop out, until the budget is spent. One iteration is one action tried and judged.
"""

from typing import Final, cast

from innovation_nb.board_game.rules.constants import ACTIONS
from innovation_nb.board_game.rules.moves import END_TURN
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.bots.board_beam import RoundPlanner, Waypoint, is_alone
from innovation_nb.bots.board_chances import chances, expected_points, standings
from innovation_nb.bots.board_turns import ALL, Gains, Turn, TurnFinder
from innovation_nb.bots.evaluation.board_by_hand import (
    BoardEvaluation,
    HandWrittenBoardEvaluation,
    UsersBoardEvaluation,
)
from innovation_nb.bots.evaluation.board_learned import (
    SEARCHED_PERCENT,
    LearnedBoardEvaluation,
    shipped_heads,
)
from innovation_nb.bots.ranking import HAND_WRITTEN, LEARNED, Judge, Rating, Searcher
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move

ITERATIONS: Final = 4000
_FIRST_PLANS: Final = 6  # one part in so many of the budget gives as many moves as can be a plan
_HASTE: Final = 5  # what a move gains at once counts one part in so many, so the urgent goes first


class Contender:
    """A turn, and its score at each stage of the search that it took part in."""

    def __init__(self, turn: Turn, move: Move, waypoint: Waypoint) -> None:
        self.turn = turn
        self.move = move
        self.waypoint = waypoint
        self.scores = [turn.value]
        self.width = 0


class BoardSearcher(Searcher):
    def __init__(
        self, state: BoardState, given: list[Move], seat: int, evaluation: BoardEvaluation
    ) -> None:
        super().__init__(ITERATIONS)
        self.counts_points = True
        self.state = state
        self.given = given
        self.seat = seat
        self.evaluation = evaluation
        self.finder = TurnFinder(evaluation, seat)
        self.gains = Gains()

    def greedy(self, moves: list[Move]) -> Move:
        if self.given:
            return self._opening(self.finder.answers(self.state, self.given, moves)[0])
        if self.state.acted:
            return self.finder.closing_move(self.state)
        return self._opening(self.finder.turns(self.state, self.gains, ALL, False)[0])

    def rank(self, moves: list[Move], budget: int, keep: Move | None = None) -> list[Rating]:
        if self.state.acted and not self.given:
            return self._rank_closing(moves)
        turns = self._first_look(moves, keep)
        if self.given:
            budget //= 2  # a turn may hold many such choices
        breadth = max(5, budget.bit_length() - 5)
        planner = RoundPlanner(self.finder, min([turn.round for turn in turns]), breadth)
        gains = self.gains if self.state.phase == ACTIONS else Gains()
        field = [
            Contender(turn, self._opening(turn), planner.waypoint_after(turn, 1, gains))
            for turn in turns
        ]
        winner = self._race(planner, field, budget, keep)
        return self._ratings(moves, field, winner)

    def outlook(self, budget: int) -> list[list[float]]:
        """There is no luck to average over, so the lines are alike."""
        state = self.state
        if self.given:
            state = self.finder.refined(self.finder.tried([], state, self.given.copy())).end
        elif not state.acted and state.result is None:
            # The evaluation has learned positions after a turn, not before one.
            turn = TurnFinder(self.evaluation, state.to_move).turns(state, Gains(), ALL, True)[0]
            state = turn.end
        now = chances(self.state, standings(state, self.evaluation), self.evaluation)
        return [now, now]

    def _first_look(self, moves: list[Move], keep: Move | None) -> list[Turn]:
        """A turn for each action or answer, and for each that a preparation would allow."""
        finder, state = self.finder, self.state
        if self.given:
            return finder.answers(state, self.given, moves)
        turns = finder.turns(state, self.gains, ALL, True)
        if keep is not None and _prepares(keep):
            after = finder.tried([], state, [keep]).end
            if not after.acted and after.to_move == self.seat:
                for turn in finder.turns(after, self.gains.copy(), ALL, True):
                    turn.start, turn.preparation = state, [keep, *turn.preparation]
                    turns.append(turn)
        met = [self._opening(turn) for turn in turns]
        for move in moves:
            if move not in met and not _prepares(move):
                turns.append(finder.refined(finder.tried([], state, [move])))
        turns.sort(key=lambda turn: -turn.value)
        return turns

    def _race(
        self, planner: RoundPlanner, field: list[Contender], budget: int, keep: Move | None
    ) -> Contender:
        if planner.spent >= budget:
            return field[0]
        planner.foresee_rivals(field[0].turn.end if self.given else self.state, budget // 500)
        point, width, before = self.evaluation.point, 1, planner.spent
        racing = self._starters(planner, field, budget, keep)
        while True:
            self._score(planner, racing, width)
            leader, cost = racing[0], planner.spent - before
            bar = leader.scores[-1] - point * (2 + 6 // len(leader.scores))
            close = [c for c in racing[: max(2, (2 * len(racing) + 2) // 3)] if c.scores[-1] >= bar]
            kept = [each for each in racing if each.move is keep][:1]
            racing = close + [each for each in kept if each not in close]
            is_spent = planner.spent + 3 * cost // 2 > budget or (width > 4 and not cost)
            if is_spent or len({each.move for each in racing}) == 1:
                return leader
            width, before = 2 * width, planner.spent
            for each in racing:
                planner.explore(each.waypoint, width)

    def _starters(
        self, planner: RoundPlanner, field: list[Contender], budget: int, keep: Move | None
    ) -> list[Contender]:
        """The most promising turns, each with one plan, for as long as part of the budget lasts."""
        point, limit = self.evaluation.point, planner.spent + budget // _FIRST_PLANS
        bar = field[0].turn.value - point * budget.bit_length()
        racing: list[Contender] = []
        kept = [each for each in field if each.move is keep][:2]
        for each in _varied(field, point):
            is_in_time = len(racing) < 2 or planner.spent < limit
            if each in kept or (is_in_time and each.turn.value >= bar):
                planner.explore(each.waypoint, 1)
                racing.append(each)
        # A conversion is harmless if any good action can still follow it.
        actions = [each.turn.moves[0] for each in racing]
        for each in field if keep is not None and _prepares(keep) else []:
            if each.move is keep and each not in racing and each.turn.moves[0] in actions:
                planner.explore(each.waypoint, 1)
                racing.append(each)
        return racing

    def _score(self, planner: RoundPlanner, racing: list[Contender], width: int) -> None:
        """Give each its score at this stage, and put the best first."""
        planner.update([each.waypoint for each in racing])
        for each in racing:
            gain = each.waypoint.worth - each.turn.value
            haste = 0 if is_alone(self.state) else gain // _HASTE
            each.scores.append(each.waypoint.worth - haste)
            each.width = width
        racing.sort(key=lambda each: -each.scores[-1])

    def _ratings(
        self, moves: list[Move], field: list[Contender], winner: Contender
    ) -> list[Rating]:
        """A move that dropped out is credited only with the plans found for it until then."""
        best: dict[Move, Contender] = {winner.move: winner}
        gaps = {winner.move: 0}
        for each in field:
            stage = len(each.scores) - 1
            gap = max(1, max(winner.scores[stage], winner.scores[-1]) - each.scores[stage])
            if each.move not in best or (
                each.move is not winner.move
                and (stage, -gap) > (len(best[each.move].scores) - 1, -gaps[each.move])
            ):
                best[each.move], gaps[each.move] = each, gap
        rater = _Rater(self, winner.turn.end, winner.waypoint.worth)
        ratings = [
            rater.rating(move, gaps[move], each.width, self._line(each))
            for move, each in best.items()
        ]
        second = min([gap for gap in gaps.values() if gap] or [0])
        for move in moves:
            if move not in best:  # it pays for nothing, and may spoil the best plan
                gaps[move] = second + self._waste(move)
                ratings.append(rater.rating(move, gaps[move], 0, [move]))
        ratings.sort(key=lambda rating: gaps[rating.move])
        return ratings

    def _rank_closing(self, moves: list[Move]) -> list[Rating]:
        choice, rater = self.finder.closing_move(self.state), _Rater(self, self.state, None)
        gaps = {move: 0 if move is END_TURN else self._waste(move) for move in moves}
        if choice is not END_TURN:
            turn = self.finder.refined(self.finder.tried([], self.state, [choice]))
            gain = turn.value - self.evaluation.value(self.state, self.seat)
            gaps = {move: 0 if move is choice else gap + gain for move, gap in gaps.items()}
            rater = _Rater(self, turn.end, None)
        return [rater.rating(m, gaps[m], 0, [m]) for m in sorted(moves, key=lambda m: gaps[m])]

    def _waste(self, move: Move) -> int:
        """What is lost by a preparation that pays for nothing."""
        before = self.evaluation.value(self.state, self.seat)
        after = self.finder.tried([], self.state, [move]).value
        return max(self.evaluation.point // 10, before - after)

    def _opening(self, turn: Turn) -> Move:
        return turn.preparation[0] if turn.preparation else turn.moves[len(self.given)]

    def _line(self, contender: Contender) -> list[Move]:
        line, waypoint = contender.turn.own_moves(len(self.given)), contender.waypoint
        while waypoint.ahead:
            line += waypoint.turns[waypoint.best].own_moves(0)
            waypoint = waypoint.ahead[waypoint.best]
        return line


class _Rater:
    """Turns a move's distance from the best into a chance, given where the best move leads."""

    def __init__(self, search: BoardSearcher, state: BoardState, planned: int | None) -> None:
        self.seat = search.seat
        self.evaluation = search.evaluation
        self.start = search.state
        self.values = standings(state, self.evaluation)
        own = self.evaluation.value(state, self.seat) if planned is None else planned
        if is_alone(state):  # otherwise the plan would be compared with rivals who have none
            self.values[self.seat] = own
        self.points = expected_points(state, self.seat, own, self.evaluation)

    def rating(self, move: Move, gap: int, visits: int, line: list[Move]) -> Rating:
        values = self.values.copy()
        values[self.seat] -= gap
        chance = chances(self.start, values, self.evaluation)[self.seat]
        points = None if self.points is None else self.points - gap / self.evaluation.point
        return Rating(move, chance, visits, tuple(line), points)


def _prepares(move: Move) -> bool:
    return move.kind == "convert" or move.kind == "unlock"


def _varied(field: list[Contender], point: int) -> list[Contender]:
    """Best first, but each like action before it sets a turn back by a point."""
    kinds: list[str] = []
    values: dict[Contender, int] = {}
    for each in field:
        kind = each.turn.moves[0].kind
        values[each] = each.turn.value - point * kinds.count(kind)
        kinds.append(kind)
    return sorted(field, key=lambda each: -values[each])


def searcher(knowledge: Knowledge, seed: int, judge: Judge) -> Searcher:
    evaluation: BoardEvaluation
    if not isinstance(judge, str):
        evaluation = UsersBoardEvaluation(judge)
    elif judge == HAND_WRITTEN:
        evaluation = HandWrittenBoardEvaluation()
    else:
        assert judge == LEARNED
        evaluation = LearnedBoardEvaluation(shipped_heads(), SEARCHED_PERCENT)
    state, given = knowledge.world(Dice(seed, SAMPLING))
    return BoardSearcher(cast(BoardState, state), list(given), knowledge.seat, evaluation)
