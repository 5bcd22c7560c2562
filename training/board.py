"""Self-play for Age of Innovation: the net learns each seat's points still to come."""

from collections.abc import Callable
from random import Random
from typing import cast

from innovation_nb import AgeOfInnovation
from innovation_nb.board_game.rules.constants import ACTIONS, CHOICE, ROUNDS
from innovation_nb.board_game.rules.moves import IMPROVE, SHIP
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.tiles import TILES
from innovation_nb.bots.board_turns import Gains, Turn, TurnFinder
from innovation_nb.bots.evaluation.board_by_hand import (
    POINT,
    BoardEvaluation,
    HandWrittenBoardEvaluation,
)
from innovation_nb.bots.evaluation.board_features import STAGES, Describer
from innovation_nb.bots.evaluation.board_learned import (
    POINTS_TO_ONE,
    LearnedBoardEvaluation,
    heads_of,
)
from innovation_nb.bots.evaluation.board_vocabulary import parts
from innovation_nb.bots.net import Net
from training.learner import Course, Episode

_PLAYER_COUNTS = {2: 15, 3: 64, 4: 14, 5: 7}  # percent of the games
_BREADTH = 6
_NOISE = 0.4 * POINT  # on each turn's value
_WHIM = 5 * POINT  # the range of the noise on taking a tile or advancing, for a whole round
_FANCIED = [
    *[t.take_move for t in TILES.values() if t.kind in ("competency", "palace", "invention")],
    *SHIP,
    *IMPROVE,
]


def new_game(seed: int, random: Random) -> BoardState:
    players = random.choices([*_PLAYER_COUNTS], [*_PLAYER_COUNTS.values()])[0]
    game = AgeOfInnovation(
        players,
        seed,
        map="small" if players == 3 and random.random() < 0.12 else None,
        draft=random.random() < 0.15,
        future_and_past=random.random() < 0.88,
    )
    state = game.state.copy()
    # With a head start, play without a search meets the riches that the search will reach.
    for you in state.players:
        if random.random() < 0.6:
            you.tools += random.randint(0, 4)
            you.coins += random.randint(0, 8)
            you.add_books(random.randrange(4), random.randint(0, 2))
    return state


class SelfPlayer:
    """One seat's play and its record. A reward is filled in when the next position is known."""

    def __init__(self, evaluation: BoardEvaluation, seat: int, random: Random) -> None:
        self.evaluation, self.seat, self.random = evaluation, seat, random
        self.episode = Episode([], [], [])
        self.secured = 0.0
        self.begin_round()

    def begin_round(self) -> None:
        self.finder, self.gains = TurnFinder(self.evaluation, self.seat), Gains()
        self.finder.whims = {move: int((self.random.random() - 0.5) * _WHIM) for move in _FANCIED}

    def choose(self, state: BoardState) -> Turn:
        if state.acted:
            turn = self.finder.tried([], state, [self.finder.closing_move(state)])
            return self.finder.refined(turn)
        turns = self.finder.turns(state, self.gains, _BREADTH, True)
        if self.random.random() < (0.4 if state.phase == CHOICE else 0.01):
            turn = self.random.choice(turns[:8])
        else:
            noise = _NOISE if state.phase == ACTIONS else 3 * _NOISE
            turn = max(turns[:4], key=lambda turn: turn.value + self.random.gauss(0, noise))
        if isinstance(self.evaluation, LearnedBoardEvaluation):  # what exploring cost is given back
            self.secured -= (turns[0].value - turn.value) / POINT
        return self.finder.refined(turn) if turn.forks and turn is not turns[0] else turn

    def reward(self, secured: int) -> None:
        if self.episode.features:
            self.episode.rewards.append((secured - self.secured) / POINTS_TO_ONE)
        self.secured = secured


def play(evaluation: BoardEvaluation, describer: Describer, seed: int) -> list[Episode]:
    random = Random(seed)
    state = new_game(seed, random)
    seats = [SelfPlayer(evaluation, you.seat, random) for you in state.players]
    while state.result is None:
        mover, before = seats[state.to_move], state
        turn = mover.choose(state)
        forks = [fork for fork in turn.forks if fork.seat != mover.seat]
        while forks:
            fork = forks[0]
            given = turn.moves[: fork.place]
            turn = seats[fork.seat].finder.answers(turn.prepared(), given, fork.options)[0]
            forks = turn.forks
        state = turn.end
        if not before.acted and state.result is None:
            seen = describer.describe(state.players[mover.seat])
            mover.reward(seen.secured)
            mover.episode.features.append(seen.all_features())
            cast(list[int], mover.episode.heads).append(seen.stage)
        if (state.round, state.phase) != (before.round, before.phase):
            for seat in seats:
                seat.begin_round()
    for seat in seats:
        seat.reward(state.players[seat.seat].points)
    return [seat.episode for seat in seats]


def player(net: Net | None) -> Callable[[int], list[Episode]]:
    if net is None:
        return lambda seed: play(HandWrittenBoardEvaluation(), Describer(), seed)
    heads = heads_of(net)

    def play_with_net(seed: int) -> list[Episode]:
        evaluation = LearnedBoardEvaluation(heads)
        return play(evaluation, evaluation.describer, seed)

    return play_with_net


def _bases(stage: int) -> list[float]:
    """Stages share what changes smoothly with the time left, and each has a little of its own."""
    round_, has_passed = divmod(stage, 2)
    if round_ == ROUNDS and has_passed:  # nothing is left to do, so it shares nothing
        return [0.0] * 11 + [0.1]
    left = (ROUNDS + 1 - max(1, round_ + 0.7 * has_passed)) / ROUNDS
    waits = float(has_passed or not round_)
    own = [0.3 * (round_ + waits == each) for each in range(1, ROUNDS + 1)]
    return [0.6, left, 0.3 * waits, 0.3 * (stage == 0), 0.3 * (stage == 1), *own, 0.0]


COURSE = Course(
    parts,
    player,
    is_chance=False,
    games=7000,
    first_games=150,
    games_a_round=80,
    rounds_kept=50,
    replays=6,
    passes=2,
    units=64,
    heads=[_bases(stage) for stage in range(STAGES)],
    trace=0.65,
    rates=(0.001, 0.0002),
    decay=0.03,
    unit_decay=0.7,
    averaging=0.004,
    batch=256,
)
