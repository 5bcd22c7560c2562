"""The turns that are worth trying in a board position: conversions, an action, and its choices."""

from typing import Final

from innovation_nb.board_game.rules import moments
from innovation_nb.board_game.rules.constants import ACTIONS, ROUNDS, WORKSHOP
from innovation_nb.board_game.rules.moves import (
    END_TURN,
    PASS,
    POWER_TO_BOOK,
    POWER_TO_COIN,
    POWER_TO_SCHOLAR,
    POWER_TO_TOOL,
    SEND,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.switches import UNLOCK_MUST_BE_USED
from innovation_nb.bots.board_funding import fundings, price_of, with_workshop, within_means
from innovation_nb.bots.evaluation.board_by_hand import BoardEvaluation
from innovation_nb.core.moves import Move

ALL: Final = 1000  # as a breadth
_MOST_ANSWERS: Final = 60  # in one action; then the last option is taken, so that any loop ends
_ANSWERS_RETRIED: Final = 2
_FROM_POWER: Final = [POWER_TO_COIN, POWER_TO_TOOL, POWER_TO_SCHOLAR, *POWER_TO_BOOK]


class Fork:
    """A question met in a turn, and the place of its answer among the turn's moves."""

    def __init__(self, place: int, seat: int, options: list[Move]) -> None:
        self.place = place
        self.seat = seat
        self.options = options


class Turn:
    """One try from `start`: the conversions and the unlock of `preparation`, then one action.

    `moves` are the action's: those given, and then the answers that did best before.
    """

    def __init__(
        self,
        seat: int,
        start: BoardState,
        preparation: list[Move],
        given: list[Move],
        regrets: dict[Move, int],
    ) -> None:
        self.seat = seat
        self.preparation = preparation
        self.start = start
        self.moves = given
        self.value = 0
        self.round = 0  # in which it ends
        self.is_last = False  # of the seat's turns in that round
        self.outcome: object = None  # equal for turns that end in the same position
        self.forks: list[Fork] = []
        self.regrets = regrets
        self.by_others = 0  # a bit for each of `moves` that another seat made
        self._end: BoardState | None = None

    @property
    def end(self) -> BoardState:
        if self._end is None:
            self._end = self.prepared()
            self._end.run(tuple(self.moves))
        return self._end

    def own_moves(self, first: int) -> list[Move]:
        moves = [m for n, m in enumerate(self.moves) if n >= first and not self.by_others >> n & 1]
        return self.preparation + moves

    def prepared(self) -> BoardState:
        state = self.start.copy()
        for move in self.preparation:
            state.perform(move)
        return state

    def run(self, end: BoardState, evaluation: BoardEvaluation) -> None:
        """Play the action on the `prepared` state, which is used up."""
        end.policy = self._answer
        end.run(tuple(self.moves))
        end.policy = None
        you = end.players[self.seat]
        self.value = evaluation.value(end, self.seat)
        self.round, self.is_last = end.round, you.passed or end.result is not None
        levels, books = you.levels, you.books
        self.outcome = (
            self.value,
            you.coins | you.tools << 8 | you.scholars << 14 | you.bowl_3 << 18 | you.points << 24,
            levels[0] | levels[1] << 4 | levels[2] << 8 | levels[3] << 12,
            books[0] | books[1] << 4 | books[2] << 8 | books[3] << 12,
            you.buildings,
            you.by_kind[WORKSHOP],
        )
        # Few ends are needed again. This frees the state at once, sparing the garbage collector.
        end.players = []

    def _answer(self, seat: int, options: list[Move]) -> Move:
        best = options[0]
        if len(self.moves) > _MOST_ANSWERS:
            best = options[-1]
        elif len(options) > 1:
            options = _sensible_answers(self.start.players[seat], options)
            self.forks.append(Fork(len(self.moves), seat, options))
            best = _favorite(options, self.regrets) if seat == self.seat else options[0]
        if seat != self.seat:
            self.by_others |= 1 << len(self.moves)
        self.moves.append(best)
        return best


class Gains:
    """What moves gained when they were last tried: as they stood, and after a preparation."""

    def __init__(self) -> None:
        self.direct: dict[Move, int] = {}
        self.prepared: dict[Move, int] = {}

    def copy(self) -> Gains:
        other = Gains()
        other.direct, other.prepared = self.direct.copy(), self.prepared.copy()
        return other


class TurnFinder:
    """Tries one seat's turns. Of moves that it has met before, it tries only the best again."""

    def __init__(self, evaluation: BoardEvaluation, seat: int) -> None:
        self.evaluation = evaluation
        self.seat = seat
        self.spent = 0  # actions tried
        self.whims: dict[Move, int] = {}  # added to the value of a turn, so that training explores
        self.lost: list[str] = []  # the targets of moves that the others will have taken
        self._regrets: dict[object, dict[Move, int]] = {}  # of answers, by the kind of action

    def turns(self, state: BoardState, gains: Gains, breadth: int, prepare: bool) -> list[Turn]:
        """Best first. The seat must be about to act; `gains` is brought up to date."""
        you, legal = state.players[self.seat], state.actions()
        actions = self._left(_sensible_actions(you, legal)) if state.phase == ACTIONS else legal
        turns = [
            self.tried([], state, [m]) for m in self._shortlist(actions, gains.direct, breadth)
        ]
        if prepare and state.phase == ACTIONS:
            dear = [m for m in _sensible_actions(you, within_means(you)) if m not in legal]
            dear += [m for m in legal if m.kind == "unlock" or with_workshop(you, m)]
            for move in self._shortlist(self._left(dear), gains.prepared, (breadth + 1) // 2):
                turns += self._prepared(state, move)
        worthwhile = max([turn.value for turn in turns]) - 2 * self.evaluation.point
        for place, turn in enumerate(turns):
            if turn.forks and (turn.value >= worthwhile or _has_untried_answers(turn)):
                turns[place] = self.refined(turn)
        turns.sort(key=_falling)
        for turn in reversed(turns):
            gain = turn.value - turns[0].value
            if not turn.preparation:
                gains.direct[turn.moves[0]] = gain
            elif turn.preparation[-1].kind == "unlock":
                gains.prepared[turn.preparation[-1]] = gain
            else:
                gains.prepared[turn.moves[0]] = gain
        return turns

    def answers(self, start: BoardState, given: list[Move], options: list[Move]) -> list[Turn]:
        """Best first: the action that began with the given moves, with each of the answers."""
        turns = [self.refined(self.tried([], start, [*given, move])) for move in options]
        turns.sort(key=_falling)
        return turns

    def closing_move(self, state: BoardState) -> Move:
        """After the action: a free gain, the use of power that would overflow, or the end."""
        you, evaluation = state.players[self.seat], self.evaluation
        room = 2 * you.bowl_1 + you.bowl_2
        overflows = (room < 16 and state.round < ROUNDS) if you.passed else room < 2
        best, top = END_TURN, 0
        for move in state.actions():
            is_free = move.kind != "convert" and move is not END_TURN
            if is_free or (overflows and move in _FROM_POWER):
                top = top or evaluation.value(state, self.seat) + evaluation.point // 10
                value = self.refined(self.tried([], state, [move])).value
                if value > top:
                    best, top = move, value
        return best

    def tried(self, preparation: list[Move], start: BoardState, given: list[Move]) -> Turn:
        turn = self._new_turn(preparation, start, given)
        return self._run(turn, turn.prepared())

    def _new_turn(self, preparation: list[Move], start: BoardState, given: list[Move]) -> Turn:
        first = given[0]
        kind: object = first.item if first.kind.endswith(" action") else first.kind
        regrets = self._regrets.get(kind)
        if regrets is None:
            regrets = self._regrets[kind] = {}
        return Turn(self.seat, start, preparation, given, regrets)

    def _run(self, turn: Turn, prepared: BoardState) -> Turn:
        turn.run(prepared, self.evaluation)
        if self.whims:
            for move in turn.moves:
                turn.value += self.whims.get(move, 0)
        self.spent += 1
        return turn

    def refined(self, turn: Turn) -> Turn:
        """The turn with each of the seat's own choices improved, one after the other."""
        best, place = turn, 0
        passed: list[Fork] = []
        while place < len(best.forks):
            fork = best.forks[place]
            place += 1
            if fork.seat != self.seat:
                passed.append(fork)
                continue
            before, first = best.moves[: fork.place], best.moves[fork.place]
            values = {first: best.value}
            for move in self._shortlist(fork.options, best.regrets, _ANSWERS_RETRIED + 1):
                if move is not first:
                    other = self.tried(best.preparation, best.start, [*before, move])
                    other.by_others |= best.by_others & (1 << fork.place) - 1
                    values[move] = other.value
                    if other.value > best.value:
                        best, place = other, 0
            for move, value in values.items():
                best.regrets[move] = value - best.value
        best.forks = passed
        return best

    def _prepared(self, state: BoardState, move: Move) -> list[Turn]:
        """The turns that first convert what the move needs, or that use what it unlocks."""
        you, action, unlock, found = state.players[self.seat], move, [], []
        paid: Move = move.item.use_move if move.kind == "unlock" else move
        if paid is not move and not state.plays_by(UNLOCK_MUST_BE_USED):
            action, unlock = paid, [move]
        for plan in fundings(you, with_workshop(you, paid) or price_of(you, paid)):
            if plan or paid is not move:
                turn = self._new_turn(plan + unlock, state, [action])
                prepared = turn.prepared()
                if action in prepared.actions():
                    found.append(self._run(turn, prepared))
        return found

    def _left(self, moves: list[Move]) -> list[Move]:
        lost = self.lost
        return [m for m in moves if m.target not in lost or m.kind == "unlock"] if lost else moves

    def _shortlist(self, moves: list[Move], gains: dict[Move, int], breadth: int) -> list[Move]:
        """The new moves and the best known ones. The others look a little better next time."""
        if len(moves) <= breadth:
            return moves
        listed: list[Move] = []
        met: list[Move] = []
        for move in moves:
            (met if move in gains and move is not PASS else listed).append(move)
        for _ in range(min(breadth, len(met))):
            favorite = _favorite(met, gains)
            met.remove(favorite)
            listed.append(favorite)
        for move in met:
            gains[move] += self.evaluation.point // 2
        return listed


def _falling(turn: Turn) -> int:
    return -turn.value


def _favorite(moves: list[Move], gains: dict[Move, int]) -> Move:
    best = moves[0]
    top = gains.get(best, 0)
    for move in moves:
        gain = gains.get(move, 0)
        if gain > top:
            best, top = move, gain
    return best


def _has_untried_answers(turn: Turn) -> bool:
    for fork in turn.forks:
        if fork.seat == turn.seat:
            for move in fork.options:
                if move not in turn.regrets:
                    return True
    return False


def _sensible_actions(you: Player, moves: list[Move]) -> list[Move]:
    """Not conversions and unlocks, nor digging that earns nothing, nor a scholar sent in vain."""
    digging_pays = you.game.scoring.acts_at(moments.SHOVEL)
    keeps_scholars = you.scholar_supply <= 2 and you.game.round < ROUNDS
    found = []
    for move in moves:
        kind = move.kind
        if kind == "transform":
            is_sensible = digging_pays and move.number == you.home
        elif kind == "send" and move.item < 3:
            has_better = SEND[3][move.number] in moves or (
                move.item == 1 and SEND[2][move.number] in moves
            )
            level = you.levels[move.number]
            is_sensible = not has_better or (move.item == 1 and (keeps_scholars or level == 6))
        else:
            is_sensible = kind != "convert" and kind != "unlock"
        if is_sensible:
            found.append(move)
    return found


def _sensible_answers(you: Player, options: list[Move]) -> list[Move]:
    """No digging part of the way, if there are fields that can be finished."""
    if len(options) <= 6:
        return options
    whole = [move for move in options if move.kind != "transform" or move.number == you.home]
    return whole if len(whole) > 2 else options
