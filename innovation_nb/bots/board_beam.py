"""One seat's plans for the rest of a round, found by a beam search as if the others waited.

Plans that reach the same position in another order share it, so no position is tried twice.
"""

from typing import Final

from innovation_nb.board_game.rules.constants import ACTIONS
from innovation_nb.board_game.rules.rounds import end_turn
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.bots.board_turns import ALL, Gains, Turn, TurnFinder
from innovation_nb.core.progress import keep_showing

_DEEPEST: Final = 24  # turns in one plan
_MOST_FOLLOWED: Final = 10  # of the turns from one position
_HOPELESS: Final = 4  # points behind a finished plan, at which an unfinished one is given up
_DOUBT: Final = 20  # the others may cross a plan, so each turn's gain loses one part in so many
_FORESEEN: Final = 3  # of each rival's turns, at most
_CONTESTED: Final = ["power action", "book action", "invent", "build"]
_UNSET: Final = -(1 << 60)


class Waypoint:
    """A position on the way of one or more plans. `worth` looks ahead, and `value` does not."""

    def __init__(self, turn: Turn, depth: int, gains: Gains, is_last: bool) -> None:
        self.turn = turn
        self.value = self.worth = turn.value
        self.depth = depth
        self.gains = gains  # as they were one turn before
        self.is_last = is_last
        self.turns: list[Turn] = []
        self.ahead: list[Waypoint] = []  # where each of those turns leads
        self.best = 0  # the place of the best of them
        self.checked = 0


class RoundPlanner:
    """Plans end with `last_round`. At each turn they try the `breadth` best known moves again."""

    def __init__(self, finder: TurnFinder, last_round: int, breadth: int) -> None:
        self.finder = finder
        self.seat = finder.seat
        self.last_round = last_round
        self.breadth = breadth
        self.rival_trials = 0
        self._waypoints: dict[object, Waypoint] = {}
        self._checks = 0
        self._taken: dict[str, int] = {}  # by target: the rival's turn in which it goes

    @property
    def spent(self) -> int:
        return self.finder.spent + self.rival_trials

    def waypoint_after(self, turn: Turn, depth: int, gains: Gains) -> Waypoint:
        key: object = (depth, turn.outcome)
        waypoint = self._waypoints.get(key)
        if waypoint is None:
            is_last = turn.is_last or turn.round > self.last_round or depth >= _DEEPEST
            waypoint = self._waypoints[key] = Waypoint(turn, depth, gains, is_last)
        return waypoint

    def foresee_rivals(self, state: BoardState, turns: int) -> None:
        """Note when each rival's own greedy plan takes an action space, an invention or a field."""
        if state.phase != ACTIONS or state.result is not None:
            return
        for rival in state.players:
            if rival.passed or rival.seat == self.seat:
                continue
            finder, gains, now = TurnFinder(self.finder.evaluation, rival.seat), Gains(), state
            for depth in range(1, min(turns, _FORESEEN) + 1):
                turn = finder.turns(_to_act(now, rival.seat), gains, 4, True)[0]
                for move in turn.moves:
                    if move.kind in _CONTESTED and depth < self._taken.get(move.target, _DEEPEST):
                        self._taken[move.target] = depth
                if turn.is_last or turn.round > state.round:
                    break
                now = turn.end
            self.rival_trials += finder.spent

    def explore(self, start: Waypoint, width: int) -> None:
        """Follow the `width` most promising plans from a waypoint, turn by turn, to their ends."""
        beam, bar = [] if start.is_last else [start], _UNSET
        while beam:
            reached: dict[Waypoint, None] = {}
            for waypoint in beam:
                if not waypoint.turns:
                    self._open(waypoint)
                for following in waypoint.ahead:
                    if following.is_last:
                        bar = max(bar, following.value - _HOPELESS * self.finder.evaluation.point)
                    else:
                        reached[following] = None
            beam = sorted([each for each in reached if each.value > bar], key=_falling)[:width]

    def update(self, waypoints: list[Waypoint]) -> None:
        """Work out the worth of these waypoints from all that has been explored beyond them."""
        self._checks += 1
        for waypoint in waypoints:
            self._update(waypoint)

    def _update(self, waypoint: Waypoint) -> int:
        if waypoint.ahead and waypoint.checked != self._checks:
            waypoint.checked, top = self._checks, _UNSET
            for place, following in enumerate(waypoint.ahead):
                worth = self._update(following)
                if worth > top:
                    waypoint.best, top = place, worth
            doubt = 0 if is_alone(waypoint.turn.end) else (top - waypoint.value) // _DOUBT
            waypoint.worth = top - doubt
        return waypoint.worth

    def _open(self, waypoint: Waypoint) -> None:
        keep_showing()
        state, finder = waypoint.turn.end, self.finder
        while state.phase != ACTIONS and state.to_move != self.seat:  # nobody waits in set-up
            rival = TurnFinder(finder.evaluation, state.to_move)
            state = rival.turns(state, Gains(), ALL, False)[0].end
            self.rival_trials += rival.spent
        gains = waypoint.gains.copy()
        finder.lost = [target for target, when in self._taken.items() if when <= waypoint.depth]
        turns = finder.turns(_to_act(state, self.seat), gains, self.breadth, True)
        finder.lost = []
        ends = [turn for turn in turns[_MOST_FOLLOWED:] if turn.is_last]
        waypoint.turns = turns[:_MOST_FOLLOWED] + ends[:1]
        if state.phase != ACTIONS:
            gains = Gains()
        depth = waypoint.depth + 1
        waypoint.ahead = [self.waypoint_after(turn, depth, gains) for turn in waypoint.turns]


def is_alone(state: BoardState) -> bool:
    """Has everybody passed but one player at most?"""
    return len(state.next_order) >= len(state.players) - 1


def _falling(waypoint: Waypoint) -> int:
    return -waypoint.value


def _to_act(state: BoardState, seat: int) -> BoardState:
    """The position with a seat that has not passed about to act, the others having waited."""
    if state.to_move == seat and not state.acted:
        return state
    state = state.copy()
    end_turn(state)
    state.to_move = seat
    return state
