"""`solve`: the moves that force a win, or another goal, with a proof."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from innovation_nb.bots.choosing import open_question
from innovation_nb.bots.games import verdicts
from innovation_nb.bots.ranking import require_offered
from innovation_nb.bots.solver.proof import MET, ProofCase, Prover, Secrets
from innovation_nb.bots.solver.verdicts import LIMIT
from innovation_nb.core.display.report import Report, Row
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import AllOrNothing, Progress
from innovation_nb.core.state import State
from innovation_nb.core.validation import shown, whole_number

PROVED, NONE, NOT_SETTLED = "proved", "none", "not settled within the limit"
_MOST_TURNS = 10
_MOST_TRIALS = 10**9


class Solution(Report):
    """What `solve` found. It is true if the goal is proved.

    `status` is "proved", "none" or "not settled within the limit". `moves` are the first moves that
    are proved, the quickest first, and `unsettled` those about which nothing is known. `line` is
    how the first of them goes on against the longest defence, until it names a hidden card.
    """

    def __init__(
        self, game: Game, goal: Callable[[Game], Any] | None, turns: int, limit: int, seat: int
    ) -> None:
        self.game = game.copy()
        self.goal, self.turns, self.limit, self.seat = goal, turns, limit, seat
        self.moves: list[Move] = []
        self.unsettled: list[Move] = []
        self.line: tuple[Move, ...] = ()
        self.status = NONE
        self.trials = 0
        self.interrupted = False
        self._length = 0
        self._refutations: dict[Move, Callable[[], Game]] | None = None
        super().__init__("", [])

    def __bool__(self) -> bool:
        return self.status == PROVED

    def __getstate__(self) -> dict[str, Any]:
        """The search's cases cannot travel. It is run again if a refutation is asked for."""
        return vars(self) | {"_refutations": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A pickled move is only a copy of the game's own."""
        vars(self).update(state)
        own = self.game.read_move
        self.moves, self.unsettled = [*map(own, self.moves)], [*map(own, self.unsettled)]

    def refutation(self, move: Move | str) -> Game | None:
        """A game from this position in which the move is made and fails; None if none is known.

        Its hidden cards lie as they must for that, which need not be as in the real game.
        """
        if self._refutations is None and self.turns:
            limit = self.trials if self.interrupted else self.limit
            with AllOrNothing("Solving"):
                again = Solution(self.game, self.goal, self.turns, limit, self.seat)._solved()
                self._refutations = again._refutations
        refuted = (self._refutations or {}).get(self.game.read_move(move))
        return None if refuted is None else refuted()

    def after(self, game: Game) -> Solution:
        """The same task, further on in the same game. Once it is done, no moves are listed."""
        path, start = game.history.current.path(), self.game.history.current
        if start not in path:
            raise ValueError("That game did not go on from the position that was solved.")
        turns, is_counted, turn = (
            self.turns,
            True,
            _turn(start.start if start.mid_action else start.state),
        )
        for node in path[start.ply + 1 :]:
            if node.mid_action:
                continue
            if turns and self._is_met(type(game), node.state):
                return self._ended(game, PROVED)
            if turns and _turn(node.state) != turn:
                turn, turns = _turn(node.state), turns - is_counted
                is_counted = node.state.to_move == self.seat
        if game.is_over or not turns:
            return self._ended(game, NONE)
        return Solution(game, self.goal, turns + (not is_counted), self.limit, self.seat)._solved()

    def defence(self, game: Game) -> Move:
        """Where another seat is asked: a reply that foils the goal, or else puts it off longest."""
        open_question(game)

        def resistance(move: Move) -> tuple[int, int]:
            replied = game.copy()
            replied.play(move)
            solution = self.after(replied)
            return [PROVED, NOT_SETTLED, NONE].index(solution.status), solution._length

        return max(game.moves(), key=resistance)

    def rows(self) -> Sequence[Row]:
        return [
            {"move": record["move"], "line": [record["line"]]}
            for record in self.records
            if record["status"] == PROVED
        ][: self.most_rows]

    def left_out(self) -> int:
        return len(self.moves) - self.most_rows

    def _goal_of_states(self, game_type: type[Game]) -> Callable[[State], bool] | None:
        goal = self.goal
        return None if goal is None else lambda state: bool(goal(game_type.from_state(state)))

    def _is_met(self, game_type: type[Game], state: State) -> bool:
        return Prover(Secrets(), self.seat, self._goal_of_states(game_type)).is_met(state)

    def _ended(self, game: Game, status: str) -> Solution:
        solution = Solution(game, self.goal, 0, self.limit, self.seat)
        solution.status = status
        solution.title = "The goal has been reached." if solution else "The goal has been missed."
        return solution

    def _solved(self) -> Solution:
        game, game_type = self.game, type(self.game)
        own = game.moves() if game.to_move == self.seat else []
        goal = self._goal_of_states(game_type)
        found = verdicts(game.knowledge(self.seat), goal, self.turns)
        require_offered(found.worlds[0], self.seat, own)
        tries: list[Move | None] = [*own] or [None]
        with Progress("Solving", self.limit) as progress:
            found.prover.report = progress.advance
            found.settle(tries, self.limit)
        ends, self._refutations = found.ends, {}
        self.moves, self.trials = found.proved(), found.prover.spent
        self.unsettled = [move for move in own if move not in ends]
        best = self.moves[0] if self.moves else None
        if best in ends and ends[best].verdict == MET:
            self.status, self.line = PROVED, found.line(best)
            self._length = ends[best].length - len(found.worlds[0][1])
        elif len(ends) < len(tries):
            self.status = NOT_SETTLED
        for move in [*self.moves, *[each for each in own if each not in self.moves]]:
            status = PROVED if move in self.moves else NONE if move in ends else NOT_SETTLED
            line = ", ".join(map(str, found.line(move))) if status == PROVED else ""
            self.records.append({"move": move.text, "status": status, "line": line})
            if status == NONE:
                self._refutations[move] = partial(_played, game_type, found.secrets, ends[move])
        self.interrupted = progress.interrupted
        self._word()
        return self

    def _word(self) -> None:
        what = "win" if self.goal is None else "way to the goal"
        when = "in this turn" if self.turns == 1 else f"within {self.turns} turns"
        self.title = f"A forced {what} for {self.game.names[self.seat]} {when}: {self.status}"
        if self.unsettled or self.status == NOT_SETTLED:
            why = (
                "It was interrupted" if self.interrupted else f"The limit was {self.limit:,} trials"
            )
            names = ", ".join(map(str, self.unsettled))
            self.note = why + (f"; not settled: {names}." if names else ".")


def _turn(state: State) -> tuple[int, int]:
    return state.turn, 0 if state.turn else state.to_move


def _played(game_type: type[Game], secrets: Secrets, end: ProofCase) -> Game:
    state, moves = secrets.example(end)
    game = game_type.from_state(state)
    game.play_all(*moves)
    return game


def checked_bounds(turns: int, limit: int) -> tuple[int, int]:
    turns = whole_number(turns, "turns", 1, _MOST_TURNS)
    return turns, whole_number(limit, "limit", 1, _MOST_TRIALS)


def solve(
    game: Game,
    goal: Callable[[Game], Any] | None = None,
    turns: int = 1,
    limit: int = LIMIT,
    seat: int | str | None = None,
) -> Solution:
    """The moves that force a win, against every reply and however the unseen cards lie.

    goal: in place of winning, a function of the game, which must be true after some action.
    turns: this turn and the player's next ones, so many in all.
    limit: how many runs of an action may be tried.
    seat: whose goal it is, if not that of the player who is asked.
    """
    if not isinstance(game, Game):
        raise ValueError(f"solve needs a game, not {shown(game)}.")
    if goal is not None and not callable(goal):
        raise ValueError(f"A goal is a function of the game, or None to win, not {shown(goal)}.")
    asked = open_question(game).seat
    turns, limit = checked_bounds(turns, limit)
    return Solution(game, goal, turns, limit, asked if seat is None else game.seat(seat))._solved()
