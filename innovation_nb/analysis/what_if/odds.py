"""The distribution of a quantity after an action, given what one seat knows."""

from collections import Counter
from collections.abc import Callable, Hashable
from fractions import Fraction
from numbers import Real
from typing import Any

from innovation_nb.analysis.statistics import mean_interval, percent, share_interval
from innovation_nb.analysis.what_if.branches import Moves, require_game, script
from innovation_nb.analysis.what_if.exact import Enumeration
from innovation_nb.analysis.what_if.sampling import Sampler
from innovation_nb.bots import bot_name
from innovation_nb.core.display.report import Report
from innovation_nb.core.errors import IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import NotExact
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.progress import Progress
from innovation_nb.core.state import State
from innovation_nb.core.validation import MAX_SEED, flag, shown, whole_number

Quantity = Callable[[Game], Any]

SAMPLES = 2000
MAX_SAMPLES = 1_000_000
# Unless `samples` is given, sampling ends once a bot that thinks has made so many choices.
_MOST_CHOICES = {"greedy": 400, "search": 30, "expert": 20}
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
    samples: int | None = None,
    seed: int = 0,
) -> Odds:
    """The distribution of `quantity(game)` after an action, given only what `seat` knows.

    move: a move, or a list of an action and its first answers; None finishes an open action.
    quantity: by default the points, or Influence, that the player whose turn it is gains.
    seat: by default the one that must answer now.
    choices: the bot that makes every other choice inside the action.
    exact: False samples even where the cases are few.
    samples: by default 2,000, or fewer where a built-in bot has to think about its choices.
    """
    require_game(game)
    if game.to_move is None:
        raise IllegalMove("The game is over, so no action is left. Undo to go back.")
    seat = game.to_move if seat is None else game.seat(seat)
    wanted = SAMPLES if samples is None else whole_number(samples, "samples", 1, MAX_SAMPLES)
    texts = _script(game, move, seat)
    mover, before = game.state.to_move, game.state.points()

    def gained(state: State) -> int:
        return state.points()[mover] - before[mover]

    by_default = f"{game.inquiry().points} gained by {game.names[mover]}"
    subject = by_default if quantity is None else _subject(quantity)
    title = f'{subject} after "{", ".join(texts)}"' if texts else f"{subject} after this action"
    title += f", as far as {game.names[seat]} knows"
    title += " from the cards named so far" * game.is_dealt_by_hand
    own = None if quantity is None else lambda after: _frozen(quantity(after))
    known, bot, why = game.knowledge(seat), bot_name(choices), ""
    measure = own or (lambda after: gained(after.state))
    sampler = Sampler(known, texts, measure, choices, whole_number(seed, "seed", 0, MAX_SEED))
    with Progress("Sampling", wanted) as progress:
        sampler.draw(1, progress)  # bad moves and quantities show here, in plain words
        if flag(exact, "exact"):
            cases = Enumeration(known, sampler.script, own, gained)
            try:
                cases.run(sampler.is_random, progress)
            except NotExact as reason:
                why = f", because {reason}"
            else:
                how = f"Exact, from {cases.cases:,} case{'s' * (cases.cases > 1)}."
                return Odds(title, cases.totals, 0, f"{how} {_how(cases.has_choices, bot)}")
        most_choices = _MOST_CHOICES.get(bot.partition("(")[0]) if samples is None else None
        sampler.draw(wanted, progress, most_choices)
    if not (count := sampler.values.total()):
        raise KeyboardInterrupt  # before there was anything to return
    how = "Interrupted. " * progress.interrupted
    how += f"Sampled from {count:,} position{'s' * (count > 1)}{why}. "
    how += _how(sampler.has_choices, bot)
    if sampler.illegal:
        how += f" Left out: {sampler.illegal:,} in which the move is illegal."
    how += " Pass samples= for a narrower interval." * (samples is None and count < wanted)
    return Odds(title, sampler.values, count, how)


def _script(game: Game, move: Moves, seat: int) -> list[str]:
    for each in (moves := script(move)):
        if not isinstance(each, Move | str):
            raise ValueError(f"A move is text or one of game.moves(), not {shown(each)}.")
    texts = list(map(str, moves))
    if not texts and not game.mid_action:
        raise ValueError("Say which move, as in odds(game, 'draw'): no action is under way.")
    if game.is_dealt_by_hand:
        _refuse_deals(game.copy(), texts)
    if texts and seat == game.to_move:  # whether another seat's move is legal may be a secret
        texts[0] = game.read_move(texts[0]).text
    return texts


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


def _how(has_choices: bool, bot: str) -> str:
    if not has_choices:
        return "Nobody had a choice to make."
    if bot == "random":
        return "At each choice inside the action, every legal answer is equally likely."
    return f"Choices inside the action are made by the bot {bot}."


def _subject(quantity: Quantity) -> str:
    if not callable(quantity):
        raise ValueError(
            "The quantity must be a function of the game after the action, such as "
            f"lambda game: game.influence(0), not {shown(quantity)}."
        )
    name = getattr(quantity, "__name__", "<").replace("_", " ").strip()
    return "The quantity" if name[:1] in "<" else name[0].upper() + name[1:]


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
