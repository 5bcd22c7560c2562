"""Finding sound puzzles in simulated games."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from innovation_nb.classroom.quizzes.puzzle import DIFFICULTIES, NoSolution, Puzzle, theme_named
from innovation_nb.core.game import Game
from innovation_nb.core.progress import Progress
from innovation_nb.core.text import counted
from innovation_nb.core.themes import Theme
from innovation_nb.core.validation import seed_or_random, whole_number, words

_DIFFICULTIES = words("a difficulty", DIFFICULTIES, {"1": "easy", "2": "medium", "3": "hard"})
_MOST_PUZZLES = 1000
# Limits are counts and never times, so that a seed gives the same puzzles on every machine.
_TRIALS = 1200
_GAMES = 600  # for each puzzle
_MOST_RIGHT = 1 / 3  # of the first moves


def make_puzzles[AnyPuzzle: Puzzle](
    puzzle_type: type[AnyPuzzle],
    game_type: type[Game],
    count: int,
    seed: int | None,
    theme: Any,
    difficulty: Any,
    options: dict[str, Any],
) -> list[AnyPuzzle]:
    count = whole_number(count, "count", 0, _MOST_PUZZLES)
    names = theme if isinstance(theme, list | tuple) else [theme] * (theme is not None)
    themes = [theme_named(game_type, name) for name in names] or list(game_type.themes())
    if difficulty is not None:
        difficulty = _DIFFICULTIES.read(str(difficulty), "difficulty")
    seed = seed_or_random(seed)
    new_game: Callable[..., Game] = game_type
    rules = new_game(seed=0, **options).ruleset
    if not any(each.fits(rules) for each in themes):
        raise ValueError(f'The theme "{themes[0].name}" needs an expansion that is switched off.')
    themes = [each for each in themes if each.fits(rules)]
    found: list[AnyPuzzle] = []
    with Progress("Finding puzzles", count) as progress:
        while len(found) < count and themes:
            wanted = themes[len(found) % len(themes)]
            for number in range(_GAMES):
                random = Random(f"{seed} {len(found)} {number}")
                game = new_game(seed=random.getrandbits(48), **options)
                _simulate(game, wanted, random)
                puzzle = _puzzle_in(puzzle_type, game, wanted, difficulty, random)
                if puzzle:
                    found.append(puzzle)
                    progress.advance()
                    break
                progress.advance(0)
            else:
                themes.remove(wanted)
    if len(found) < count:
        why = "Interrupted" if progress.interrupted else f"{_GAMES} further games held none"
        said = f"{why}: found {len(found)} of {counted(count, 'puzzle')}."
        if not found and not progress.interrupted:
            raise ValueError(f"{said} Try another theme or difficulty, or other options.")
        warnings.warn(said, stacklevel=3)
    return found


def _simulate(game: Game, theme: Theme, random: Random) -> None:
    def choose(game: Game) -> Any:
        moves = game.moves()
        return random.choices(moves, list(map(theme.liking, moves)))[0]

    game.play_on(choose)


def _puzzle_in[AnyPuzzle: Puzzle](
    puzzle_type: type[AnyPuzzle], game: Game, theme: Theme, difficulty: str | None, random: Random
) -> AnyPuzzle | None:
    """One at most, since the positions of a game are much alike."""
    decisions = DIFFICULTIES.index(difficulty) + 1 if difficulty else None
    for position in theme.candidates(game, random, decisions):
        with suppress(NoSolution):  # also further down the line, which `difficulty` follows
            trial = Puzzle(position, theme.task, theme.name, limit=_TRIALS)
            solution, most = trial.solution, _MOST_RIGHT * len(position.moves())
            is_unfit = solution.unsettled or len(solution.moves) > most
            if is_unfit or difficulty not in (None, trial.difficulty):
                continue
            hints = [theme.hint, f"Begin with \u201c{solution.moves[0]}\u201d."]
            return puzzle_type.proved_later(position, theme.task, hints, goal=theme.name)
    return None
