"""A position in which a goal can be forced, played against the best defence."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, Self

from innovation_nb.bots.solver.verdicts import LIMIT
from innovation_nb.bots.solving import NONE, Solution, checked_bounds, solve
from innovation_nb.classroom.quizzes.answers import typed_moves
from innovation_nb.classroom.quizzes.exercise import Data, Exercise, Offer, Path, Step
from innovation_nb.classroom.quizzes.plans import Plans
from innovation_nb.classroom.quizzes.verdict import Verdict
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game, restore
from innovation_nb.core.moves import Move
from innovation_nb.core.text import counted, listed
from innovation_nb.core.themes import Theme
from innovation_nb.core.validation import Names, shown, whole_number

Goal = Callable[[Any], object]

DIFFICULTIES = ("easy", "medium", "hard")


class NoSolution(ValueError):
    """A puzzle whose goal cannot be proved."""


class Puzzle(Exercise):
    """A goal that the player to move can force, whatever the replies and the unseen cards.

    goal: a function of the game that must be true after some action; by default, to win. The game
        that it gets has no history. The name of one of the themes of `puzzles` will also do.
    turns: this turn and the player's next ones, so many in all.
    actions: at most so many actions, within those turns.
    limit: as for `solve`.
    """

    kind = "moves"
    seat: int

    def __init__(
        self,
        game: Game,
        text: str,
        goal: Goal | str | None = None,
        *,
        turns: int = 1,
        actions: int | None = None,
        hints: str | Sequence[str] = (),
        explanation: str = "",
        limit: int = LIMIT,
    ) -> None:
        super().__init__(game, text, hints, explanation)
        self._set_goal(goal, turns, actions, limit)
        self.solution_after(())

    @classmethod
    def proved_later(
        cls, game: Game, text: str, hints: Sequence[str] = (), explanation: str = "", **task: Any
    ) -> Self:
        """A puzzle that was proved before, and is solved again only when it is needed."""
        puzzle = cls.__new__(cls)
        Exercise.__init__(puzzle, game, text, hints, explanation)
        puzzle._set_goal(**task)
        return puzzle

    def _set_goal(
        self, goal: Goal | str | None, turns: int = 1, actions: Any = None, limit: int = LIMIT
    ) -> None:
        game = self._game
        if game.to_move is None:
            raise ValueError("The game is over, so there is no move to find. Undo to go back.")
        self.theme = None
        if isinstance(goal, str):
            theme = theme_named(type(game), goal)
            self.theme, goal = theme.name, theme.is_met and partial(_meets, theme, game)
        if goal is not None and not callable(goal):
            raise ValueError(
                f"A goal is a function of the game, a theme's name or None, not {shown(goal)}."
            )
        self.seat, self.goal = game.to_move, goal
        self.turns, self.limit = checked_bounds(turns, limit)
        self.actions = None if actions is None else whole_number(actions, "actions", 1, 100)
        self._steps: dict[Path, Step] = {(): Step("open", "", game)}
        self._solutions: dict[Path, Solution] = {}
        self._plans = Plans(self)

    @property
    def difficulty(self) -> str:
        """By how many decisions of a quickest solution can go wrong: one, two or more."""
        paths = [self.right_path[:n] for n in range(len(self.right_path))]
        risky = sum(
            len(self.solution_after(p).moves) < len(self.step(p).game.moves()) for p in paths
        )
        return DIFFICULTIES[min(max(risky, 1), len(DIFFICULTIES)) - 1]

    @property
    def solution(self) -> Solution:
        """What `solve` says of the position."""
        return self.solution_after(())

    @property
    def answer(self) -> list[str]:
        """The solver's moves in a quickest way to the goal."""
        return list(self.right_path)

    def check(self, *moves: Any) -> Verdict:
        """Judge the solver's own moves, as they are clicked or typed. The engine replies."""
        path: Path = ()
        step = self.step(path)
        for move in typed_moves(moves[0], self._game) if len(moves) == 1 else moves:
            if step.status != "open":
                break
            try:
                path = (*path, step.game.read_move(move).text)
            except IllegalMove as error:
                return Verdict("wrong", str(error), self.story(step))
            step = self.step(path)
        if step.status == "open":
            return Verdict("unanswered", f"Go on. {step.game.question}", self.story(step))
        return Verdict(step.status, step.message, self.story(step))

    @cached_property
    def right_path(self) -> Path:
        path: Path = ()
        while self.step(path).status == "open":
            path = (*path, self.solution_after(path).moves[0].text)
        return path

    def step(self, path: Path) -> Step:
        if path not in self._steps:
            if self.step(path[:-1]).status != "open":
                raise IllegalMove("That try is over. Start again.")
            self._steps[path] = self._tried(path)
        return self._steps[path]

    def solution_after(self, path: Path) -> Solution:
        """The task that is left at an open step."""
        if path not in self._solutions:
            game = self.step(path).game
            self._solutions[path] = self._rest_of_task(game) if path else self._proof()
        return self._solutions[path]

    def offers(self, path: Path) -> list[Offer]:
        game = self.step(path).game
        return [Offer(each.text, each.kind, each.target, game.cost(each)) for each in game.moves()]

    def later_offers(self) -> list[Offer]:
        return self._plans.offers()

    def marked(self, path: Path) -> tuple[bool, str]:
        return self._plans.marked(path)

    def instruction(self) -> str:
        return f"{self._game.names[self.seat]} is to move."

    def key(self) -> list[str]:
        others = [move.text for move in self.solution.moves[1:]]
        return [
            f"Answer: {'; '.join(self.right_path)}.",
            f"A solution can also begin with: {'; '.join(others)}." if others else "",
            " ".join(map(str, self.story(self.step(self.right_path)))),
        ]

    def to_data(self) -> Data:
        if self.goal is not None and self.theme is None:
            raise ValueError(
                f"The goal of {shown(self.text)} is a function, which no file can hold. To mark "
                "later, run the code that made the quiz again."
            )
        limits = {"turns": self.turns, "actions": self.actions, "limit": self.limit}
        return super().to_data() | {"goal": self.theme, **limits}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        given = {key: entry for key, entry in data.items() if key not in ("kind", "game")}
        return cls.proved_later(restore(data["game"]), **given)

    def _rest_of_task(self, game: Game) -> Solution:
        solution = _finished(self.solution.after(game))
        if not solution.moves:
            raise NoSolution(
                f"From here no solution was proved. {solution.note} Give a higher limit=."
            )
        return solution

    def _proof(self) -> Solution:
        solution = _finished(solve(self._game, self._goal_in_time(), self.turns, self.limit))
        if solution:
            return solution
        name, within = self._game.names[self.seat], counted(self.turns, "turn")
        within = counted(self.actions, "action") if self.actions else within
        if solution.status != NONE:
            raise NoSolution(
                f"No solution was proved for {name} within {within}. {solution.note} "
                "Simplify the position, or give a higher limit=."
            )
        what = "a win" if self.goal is None else "the goal"
        raise NoSolution(
            f"This puzzle has no solution: {name} cannot force {what} within {within}, against "
            "every reply and however the unseen cards lie."
            + " A goal must read the position, as its game has no history."
            * bool(self.goal)
        )

    def _goal_in_time(self) -> Goal | None:
        if self.actions is None:
            return self.goal
        last = self._game.history.root.state.action_count + self.actions
        goal = self.goal or (lambda game: self._has_won(game))
        return lambda game: game.state.action_count <= last and goal(game)

    def _has_won(self, game: Game) -> bool:
        return self.seat in game.winners and not game.ruleset.is_drawn(game.winners)

    def _tried(self, path: Path) -> Step:
        solution, game = self.solution_after(path[:-1]), self.step(path[:-1]).game.copy()
        move = game.read_move(path[-1])
        if move not in solution.moves:
            return self._refuted(solution, move)
        game.play(move)
        replies = []
        while game.to_move != self.seat and not self._is_reached(game):
            replies.append(reply := solution.defence(game))
            game.play(reply)
        if self._is_reached(game):
            return Step("right", self.explanation, game)
        return Step("open", self._replies(game, len(replies)), game)

    def _is_reached(self, game: Game) -> bool:
        return not game.mid_action and bool((self._goal_in_time() or self._has_won)(game))

    def _replies(self, game: Game, count: int) -> str:
        """Who else has had a choice in the latest moves."""
        asked = (node.question for node in game.history.current.path()[-count - 1 : -1])
        names = list(dict.fromkeys(each.name for each in asked if each and each.seat != self.seat))
        return f"{listed(names)} put up the best defence." if names else ""

    def _refuted(self, solution: Solution, move: Move) -> Step:
        game, real = solution.refutation(move), solution.game.copy()
        if game is None:
            real.play(move)
            return Step("wrong", "That move could be neither proved nor refuted in time.", real)
        # The solver's later actions are only one try of many, so they are left out.
        start = len(real.history.current.answers) if real.mid_action else 0
        line = game.history.current.path()[start + 1 :]
        ends = (n for n in line if not n.mid_action and n.state.to_move == self.seat)
        for _ in range(line[-1].ply - next(ends, line[-1]).ply if line else 0):
            game.undo()
        played = game.history.current.path()[start + 1 :]
        try:
            real.play_all(*(str(node.move) for node in played))
            is_as_dealt = real.position(self.seat) == game.position(self.seat)
        except IllegalMove:
            is_as_dealt = False
        aim = "the goal" if self.goal else "a win"
        sentences = [
            f"After \u201c{move.text}\u201d, {aim} cannot be forced.",
            self._replies(game, len(played)),
            "" if is_as_dealt else "Unseen cards are shown as they might lie.",
        ]
        return Step("wrong", " ".join(filter(None, sentences)), game)


def theme_named(game_type: type[Game], name: Any) -> Theme:
    themes = {theme.name: theme for theme in game_type.themes()}
    tasks = {theme.task.removesuffix(" in this turn."): theme.name for theme in themes.values()}
    return Names(f"a theme of {game_type.title}", themes, tasks).read(name, "theme")


def _meets(theme: Theme, start: Game, later: Game) -> object:
    return theme.is_met and theme.is_met(start.state, later.state)


def _finished(solution: Solution) -> Solution:
    """Half a solution must not be kept: it would call right moves wrong."""
    if solution.interrupted:
        raise KeyboardInterrupt
    return solution
