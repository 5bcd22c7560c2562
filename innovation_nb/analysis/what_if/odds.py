"""The distribution of a quantity after an action, given what one seat knows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from fractions import Fraction
from math import sqrt
from numbers import Real
from typing import Any

from innovation_nb.analysis.statistics import mean_interval, percent, share_interval
from innovation_nb.analysis.what_if.branches import Moves, require_game, script
from innovation_nb.analysis.what_if.exact import Enumeration, NotExact
from innovation_nb.analysis.what_if.unseen import is_dealt_by_hand
from innovation_nb.bots import bot_name, choose_move, make_bot
from innovation_nb.core.dice import SAMPLING, Dice
from innovation_nb.core.display.report import Report
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import DEAL
from innovation_nb.core.validation import MAX_SEED, flag, shown, whole_number

Quantity = Callable[[Game], Any]

SAMPLES = 2000
MAX_SAMPLES = 1_000_000
_CHECKS = 200
_MOST_ANSWERS = 10_000
_BAR = 20


class Odds(Report):
    """`odds[value]` is a value's chance: a Fraction if `exact`, and otherwise a float."""

    def __init__(self, title: str, found: dict[Any, Any], samples: int, how: str) -> None:
        self.exact = not samples
        self.samples = samples
        try:
            values = sorted(found)
        except TypeError:
            values = sorted(found, key=repr)
        self.chances = {v: found[v] / samples if samples else found[v] for v in values}
        self.mean: Any = None
        if all(isinstance(value, Real) for value in values):
            self.mean = sum(value * chance for value, chance in self.chances.items())
        records = []
        for value, chance in self.chances.items():
            _, low, high = share_interval(found[value], samples) if samples else [chance] * 3
            numbers = {"chance": float(chance), "low": float(low), "high": float(high)}
            records.append({"value": value, **numbers, "fraction": None if samples else chance})
        super().__init__(title, records, f"{self._mean_in_words(found)}{how}")

    def _mean_in_words(self, found: dict[Any, Any]) -> str:
        if self.mean is None or all(isinstance(value, bool) for value in found):
            return ""
        if self.exact:
            is_short = isinstance(self.mean, Fraction) and 1 < self.mean.denominator < 10**6
            return f"Mean {float(self.mean):.2f}{f' ({self.mean})' * is_short}. "
        _, low, high = mean_interval(Counter(found).elements())
        return f"Mean {float(self.mean):.2f}{f' ({low:.2f} to {high:.2f})' * (low < high)}. "

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        chance = record["chance"]
        row = {"value": str(record["value"]), "chance": _percent(chance)}
        if self.exact:
            row["exactly"] = str(record["fraction"])
        else:
            row["95% interval"] = f"{_percent(record['low'])} to {_percent(record['high'])}"
        whole, eighths = divmod(max(round(8 * _BAR * chance), 1), 8)
        return row | {"": "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()}

    def __getitem__(self, value: Hashable) -> Any:
        return self.chances.get(value, Fraction(0) if self.exact else 0.0)

    def __iter__(self) -> Any:
        return iter(self.chances)


def _percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    return f"{chance:.3%}" if 0 < chance < 0.0005 or 0.9995 < chance < 1 else percent(chance)


def odds(
    game: Game,
    move: Moves = None,
    quantity: Quantity | None = None,
    *,
    seat: int | str | None = None,
    choices: Any = "random",
    exact: bool = True,
    samples: int = SAMPLES,
    seed: int = 0,
) -> Odds:
    """The distribution of `quantity(game)` after an action, given only what `seat` knows.

    move: a move, or a list of an action and its first answers; None finishes an open action.
    quantity: by default the points, or Influence, that the player whose turn it is gains.
    seat: by default the one that must answer now.
    choices: the bot that makes every other choice inside the action.
    exact: False samples even where the cases are few.
    """
    require_game(game)
    if game.to_move is None:
        raise IllegalMove("The game is over, so no action is left. Undo to go back.")
    seat = game.to_move if seat is None else game.seat(seat)
    samples = whole_number(samples, "samples", 1, MAX_SAMPLES)
    seed = whole_number(seed, "seed", 0, MAX_SEED)
    moves = [str(each) if isinstance(each, str) else _text(each) for each in script(move)]
    if not moves and not game.mid_action:
        raise ValueError("Say which move, as in odds(game, 'draw'): no action is under way.")
    if is_dealt_by_hand(game.state):
        _refuse_deals(game.copy(), moves)
    if moves and seat == game.to_move:  # whether another seat's move is legal may be a secret
        moves[0] = game.read_move(moves[0]).text
    subject, measure = _measure(game, quantity)
    make_bot(choices)
    known = game.knowledge(seat)
    sampler = _Sampler(known, moves, measure, choices, seed)
    title = f'{subject} after "{", ".join(moves)}"' if moves else f"{subject} after this action"
    title += f", as far as {game.names[seat]} knows"
    title += " from the cards named so far" * is_dealt_by_hand(game.state)
    sampler.draw(min(samples, _CHECKS) if choices == "random" else 1)
    why = ""
    if flag(exact, "exact"):
        try:
            cases = Enumeration(known, moves, measure, Dice(seed, SAMPLING))
            found = cases.distribution(choices == "random")
            sampler.confirm(found)
            how = f"Exact, from {cases.cases:,} case{'s' * (cases.cases > 1)}."
            return Odds(title, found, 0, f"{how} {_how(cases.has_choices, choices)}")
        except NotExact as reason:
            why = f", because {reason}"
    sampler.draw(samples)
    count = sampler.values.total()
    how = f"Sampled from {count:,} positions{why}. {_how(sampler.has_choices, choices)}"
    if sampler.tried > count:
        how += f" Left out: {sampler.tried - count:,} in which the move is illegal."
    return Odds(title, sampler.values, count, how)


def _refuse_deals(game: Game, moves: list[str]) -> None:
    for text in moves:
        try:
            move = game.read_move(text)
        except IllegalMove:
            return  # it may be legal once chance has dealt
        if move.kind == DEAL:
            raise ValueError(
                f'"{move}" says which card came up, and the odds leave that to chance. Play it '
                "in the game first, or give only the players' moves."
            )
        game.play(move)


def _text(move: object) -> str:
    if not hasattr(move, "text"):
        raise ValueError(f"A move is text or one of game.moves(), not {shown(move)}.")
    return str(move)


def _how(has_choices: bool, choices: Any) -> str:
    if not has_choices:
        return "Nobody had a choice to make."
    if choices == "random":
        return "At each choice inside the action, every legal answer is equally likely."
    return f"Choices inside the action are made by the bot {bot_name(choices)}."


def _measure(game: Game, quantity: Quantity | None) -> tuple[str, Callable[[Game], Hashable]]:
    if quantity is None:
        mover = game.state.to_move
        before = game.state.points()[mover]
        unit = "Influence" if hasattr(game, "influence") else "Points"
        return f"{unit} gained by {game.names[mover]}", lambda g: g.state.points()[mover] - before
    if not callable(quantity):
        raise ValueError(
            "The quantity must be a function of the game after the action, such as "
            f"lambda game: game.influence(0), not {shown(quantity)}."
        )
    name = getattr(quantity, "__name__", "<").replace("_", " ").strip()
    subject = "The quantity" if name[:1] in "<" else name[0].upper() + name[1:]
    return subject, lambda after: _frozen(quantity(after))


def _frozen(value: Any) -> Hashable:
    if isinstance(value, list | tuple):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return tuple((key, _frozen(each)) for key, each in value.items())
    if isinstance(value, set | frozenset):
        return tuple(sorted(value, key=str))
    if value != value:
        return None  # every NaN would be a value of its own
    hash(value)
    frozen: Hashable = value
    return frozen


class _Sampler:
    """Plays the action in random positions that agree with what the seat knows."""

    def __init__(
        self, known: Knowledge, moves: list[str], measure: Quantity, bot: Any, seed: int
    ) -> None:
        self.known, self.moves, self.measure, self.bot = known, moves, measure, bot
        self.dice = Dice(seed)
        self.values = Counter[Hashable]()
        self.tried = 0
        self.has_choices = False

    def draw(self, total: int) -> None:
        while self.values.total() < total and self.tried < max(5 * total, SAMPLES):
            self.tried += 1
            if game := self._played():
                self.values[self.measure(game)] += 1
        if not self.values:
            raise IllegalMove(
                f'"{", ".join(self.moves)}" is illegal in all {self.tried:,} positions tried that '
                "agree with what the seat knows. See game.moves(), or game.why_not(move)."
            )

    def _played(self) -> Game | None:
        state, past = self.known.world(self.dice)
        game = self.known.game_type.from_state(state)
        for move in past:
            game.play(move)
        for text in self.moves:
            legal = next((move for move in game.moves() if move.text == text), None)
            with suppress(IllegalMove):
                legal = legal or game.read_move(text)
            if legal is None:
                return None
            game.play(legal)
        for _ in range(_MOST_ANSWERS):
            if not game.mid_action:
                return game
            moves = game.moves()
            self.has_choices |= len(moves) > 1
            is_random, seed = self.bot == "random", self.dice.below(2**32)
            game.play(self.dice.pick(moves) if is_random else choose_move(self.bot, game, seed))
        raise ValueError(f"The action was still asking after {_MOST_ANSWERS:,} answers.")

    def confirm(self, chances: dict[Hashable, Fraction]) -> None:
        """The samples so far must fit. Else the quantity saw something that a blank cannot show."""
        total = self.values.total()
        for value in {*chances, *self.values}:
            chance = float(chances.get(value, 0))
            slack = 6 * sqrt(total * chance * (1 - chance)) + 4 * (0 < chance < 1)
            if self.tried > total or abs(self.values[value] - total * chance) > slack:
                raise NotExact("the quantity depends on more than the cases tell apart")
