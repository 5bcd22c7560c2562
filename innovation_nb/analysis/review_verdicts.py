"""Judging a played game, one decision at a time, on what each player knew."""

from collections.abc import Iterable, Iterator
from math import hypot, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from innovation_nb.analysis.statistics import NORMAL_QUANTILE, Estimate
from innovation_nb.bots import is_deal
from innovation_nb.bots.builtin import checked_budget
from innovation_nb.bots.games import searcher
from innovation_nb.bots.hints import rate, worded_line
from innovation_nb.bots.ranking import LEARNED, Rating, UnseenCards
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.progress import Progress
from innovation_nb.core.validation import seed_or_random, shown, whole_number

INACCURACY, MISTAKE, BLUNDER, MISSED_WIN = "inaccuracy", "mistake", "blunder", "missed win"
# The least loss for each label: in winning chance, and in points where a game is played for them.
CHANCE_LOSSES = {BLUNDER: 0.2, MISTAKE: 0.1, INACCURACY: 0.05}
POINT_LOSSES = {BLUNDER: 10.0, MISTAKE: 6.0, INACCURACY: 3.0}
CALIBRATION_ERROR = 0.03  # how far a chance of one half strays from the share of wins
_DOUBT = 0.001  # that an estimate always leaves: only a proof is shown as 0% or 100%
_ALL_BUT_CERTAIN = 0.99
_MOST_TOLD = 6  # moves of a line
_MOST_LISTED = 10_000

# The work on a whole game, counted in decisions of the expert at its usual budget.
_FIRST_LOOKS = 24
_SECOND_LOOKS = 12
_PROOF_TRIALS = 4000  # for each decision; it is the refutations that take longer
_OUTLOOK_SHARE = 4  # a position's chances get one part in so many of a decision's budget


class Judgement(NamedTuple):
    """One decision. `chance` is the mover's after the move made, and `best_chance` after the best.

    `points_lost` is None in a game that is not played for points. `line` begins with `best`.
    """

    ply: int
    turn: int
    seat: int
    move: Move
    best: Move
    line: tuple[Move, ...]
    chance: float
    best_chance: float
    points_lost: float | None
    missed_win: bool

    @property
    def loss(self) -> float:
        """In points if the game is played for them, as a chance near 0 or 1 hides any error."""
        return self.best_chance - self.chance if self.points_lost is None else self.points_lost

    @property
    def label(self) -> str:
        if self.missed_win:
            return MISSED_WIN
        least = CHANCE_LOSSES if self.points_lost is None else POINT_LOSSES
        return next((label for label, loss in least.items() if self.loss >= loss), "")

    @property
    def loss_in_words(self) -> str:
        return f"{self.loss:.1%}" if self.points_lost is None else f"{self.loss:.1f} points"

    @property
    def plan(self) -> str:
        told = worded_line(self.line)
        return ", ".join(told[:_MOST_TOLD]) + ", and so on" * (len(told) > _MOST_TOLD)

    @property
    def comment(self) -> str:
        """For a labelled move, what is wrong with it; otherwise empty."""
        if self.missed_win:
            return f"Missed win. This wins by force: {self.plan}."
        if not self.label:
            return ""
        lost = self.loss_in_words + " of winning chance" * (self.points_lost is None)
        return f"{self.label.capitalize()}: it loses about {lost}. Better: {self.plan}."


class Outlook(NamedTuple):
    """Every seat's winning chance in one position. `judge` is the seat whose knowledge was used."""

    ply: int
    turn: int
    judge: int | None
    chances: list[Estimate]


class Reviewer:
    """The work of a review, up to where a game stands. What is done so far can be read at any time.

    Every decision gets a first look, and the worst a second one at the expert's full budget.
    """

    def __init__(
        self,
        game: Game,
        iterations: int | None = None,
        seed: int | None = 0,
        seats: Iterable[int | str] | int | str | None = None,
    ) -> None:
        if not isinstance(game, Game):
            raise ValueError(f"A review needs a game, not {shown(game)}.")
        self.game = game.copy()
        self.path = game.history.current.path()
        self.verdicts: dict[int, Judgement] = {}  # by ply
        self.outlooks: list[Outlook] = []
        self.unseen: list[int] = []  # the seat of each decision that rests on unknown cards
        self.is_finished = False
        self._cursor = game.copy()
        self._iterations, self._seed = checked_budget(iterations), seed_or_random(seed)
        self._trials = None if self._iterations else _PROOF_TRIALS
        chosen = [seats] if isinstance(seats, str) or not isinstance(seats, Iterable) else seats
        named = [game.seat(seat) for seat in chosen if seat is not None]
        self.seats = sorted(set(range(len(game.names)) if seats is None else named))
        self._decisions = {node for node in self.path[:-1] if _decider(node) in self.seats}
        self.total = len(self.path) + (0 if self._iterations else _SECOND_LOOKS)

    def __getstate__(self) -> dict[str, Any]:
        """Nodes are pickled only with their game."""
        plies = {node.ply for node in self._decisions}
        return vars(self) | {"path": None, "_cursor": None, "_decisions": plies}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.path, self._cursor = self.game.history.current.path(), self.game.copy()
        self._decisions = {self.path[ply] for ply in state["_decisions"]}

    @staticmethod
    def checked_count(swings: int) -> int:
        return whole_number(swings, "swings", 0, _MOST_LISTED)

    def worst(self, count: int) -> list[Judgement]:
        """The decisions that lost most, the worst first."""
        lost = [each for each in self.verdicts.values() if each.loss > 0]
        return sorted(lost, key=lambda each: -each.loss)[:count]

    def caveats(self) -> str:
        """What a reader must know about the parts that are missing, as sentences."""
        said = ""
        if not self.is_finished:
            reached = self.outlooks[-1].ply if self.outlooks else 0
            said += f"Stopped early, after {reached:,} of {len(self.path) - 1:,} moves. "
        for seat in sorted(set(self.unseen)):
            count, name = self.unseen.count(seat), self.game.names[seat]
            said += f"{count} of {name}'s decisions rest on unknown cards, and are not judged. "
        return said

    def run(self, label: str) -> Reviewer:
        """Do all the work, with progress. An interrupt leaves `is_finished` false."""
        with Progress(label, self.total) as progress:
            for _ in self.steps():
                progress.advance()
        return self

    def steps(self) -> Iterator[None]:
        """Do the work in at most `total` short steps, so that a caller can act between them."""
        usual = self._usual_budget()
        share = usual * _FIRST_LOOKS // max(len(self._decisions), _FIRST_LOOKS)
        budget = self._iterations or max(1, share)
        for node in self.path:
            best = self._judge(node, budget) if node in self._decisions else None
            self._look_at(node, max(1, budget // _OUTLOOK_SHARE), best)
            yield
        if budget < usual and not self._iterations:
            for verdict in [each for each in self.worst(_SECOND_LOOKS) if each.label]:
                self._judge(self.path[verdict.ply], usual)
                yield
        self.is_finished = True

    def _usual_budget(self) -> int:
        if not self._decisions:
            return 1
        self._cursor.history.goto(min(self._decisions, key=lambda node: node.ply))
        return searcher(self._cursor.knowledge(self.seats[0]), self._seed, LEARNED).iterations

    def _judge(self, node: Node, budget: int) -> Rating | None:
        """Returns the rating of the best move."""
        seat, move = _decider(node), self.path[node.ply + 1].move
        assert seat is not None
        assert move is not None
        self._cursor.history.goto(node)
        try:
            ratings = rate(self._cursor, budget, self._seed, move, self._trials)
        except UnseenCards:
            self.unseen.append(seat)
            return None
        best, made = ratings[0], next(rating for rating in ratings if rating.move is move)
        points = None
        if best.points is not None and made.points is not None:
            points = max(0.0, best.points - made.points)
        missed_win = best.proof == "win" and made.proof != "win"
        if missed_win and made.value > _ALL_BUT_CERTAIN and self._won_in_this_turn(node, seat):
            best, missed_win = made, False  # a proof may only have been too long to find
        if not missed_win and not points and made.value >= best.value:
            best = made
        self.verdicts[node.ply] = Judgement(
            *(node.ply, node.state.turn, seat, move, best.move, best.line or (best.move,)),
            *(made.value, max(best.value, made.value), points, missed_win),
        )
        return best

    def _won_in_this_turn(self, node: Node, seat: int) -> bool:
        result = self.path[-1].result
        return result is not None and seat in result.winners and result.turns == node.state.turn

    def _look_at(self, node: Node, budget: int, best: Rating | None) -> None:
        """Note the chances before each action, and at the end."""
        question, is_last = node.question, node is self.path[-1]
        if node.result is not None:
            won = [seat in node.result.winners for seat in range(len(self.game.names))]
            self.outlooks.append(Outlook(node.ply, node.state.turn, None, [*map(_certain, won)]))
        elif question and not is_deal(question) and (is_last or not node.mid_action):
            chances = self._chances(node, question.seat, budget, best)
            self.outlooks.append(Outlook(node.ply, node.state.turn, question.seat, chances))

    def _chances(self, node: Node, judge: int, budget: int, best: Rating | None) -> list[Estimate]:
        game = self._cursor
        game.history.goto(node)
        sides, seats = game.measures.sides(game), range(len(game.names))
        if best is None and node is self.path[-1]:
            best = self._best_move_now(budget)
        if best and best.proof == "win":
            return [_certain(seat % sides == judge % sides) for seat in seats]
        lines = searcher(game.knowledge(judge), self._seed, LEARNED).outlook(budget)
        return [_estimate([line[seat] for line in lines]) for seat in seats]

    def _best_move_now(self, budget: int) -> Rating | None:
        try:
            return rate(self._cursor, budget, self._seed, trials=self._trials)[0]
        except UnseenCards:
            return None


def _decider(node: Node) -> int | None:
    question = node.question
    return question.seat if question and len(node.moves) > 1 and not is_deal(question) else None


def _certain(wins: bool) -> Estimate:
    return Estimate(float(wins), float(wins), float(wins))


def _estimate(lines: list[float]) -> Estimate:
    """The interval joins the lines' sampling error and the error of the calibration."""
    chance = min(max(fmean(lines), _DOUBT), 1 - _DOUBT)
    misfit = CALIBRATION_ERROR * 2 * sqrt(chance * (1 - chance))
    margin = NORMAL_QUANTILE * hypot(stdev(lines) / sqrt(len(lines)), misfit)
    return Estimate(
        chance, max(chance - margin, chance / 8), min(chance + margin, (7 + chance) / 8)
    )
