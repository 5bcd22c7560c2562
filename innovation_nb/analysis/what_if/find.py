"""Searching simulated games for a situation."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from innovation_nb.bots import choose_move, is_deal, make_bot
from innovation_nb.core.dice import Dice
from innovation_nb.core.display.report import ALL_ROWS, Marked, Report, Row
from innovation_nb.core.display.story import Story
from innovation_nb.core.events import AUDIENCE, Event
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.progress import Progress, keep_showing
from innovation_nb.core.text import counted
from innovation_nb.core.timeline import TimelineStop
from innovation_nb.core.validation import MAX_SEED, listing, shown, whole_number

GAMES = 1000
MAX_GAMES = 1_000_000
_MADE_UP = "From here on the moves are simulated, and cards that were unknown are made up."


class Moment:
    """One event of a game. `mover` is the seat whose action it is part of."""

    def __init__(self, game: Game, event: Event) -> None:
        self._game = game
        self._node = game.history.current
        self.event = event

    @property
    def mover(self) -> int:
        return self._node.start.to_move

    @property
    def turn(self) -> int:
        return self._node.start.turn

    @cached_property
    def game(self) -> Game:
        """A copy of the game, after the move that brought the event about."""
        game = self._game.copy()
        game.history.current = self._node
        return game

    @cached_property
    def position(self) -> dict[str, Any]:
        """The position just after the event."""
        return TimelineStop(self._node, self.event).state.position(None)

    def __reduce__(self) -> tuple[Any, ...]:
        moves = [str(node.move) for node in self._node.path()[1:]]
        return _moment, (self._game, moves, self._node.events.index(self.event))

    def __repr__(self) -> str:
        return f"<turn {self.turn}: {self.event}>"


def _moment(game: Game, moves: list[str], index: int) -> Moment:
    game = game.copy()
    game.history.goto(0)
    for move in moves:
        game.play(move)
    return Moment(game, game.history.current.events[index])


class _Hit(NamedTuple):
    game: Game
    event: Event
    story: Story
    turn: int


class Found(Report):
    """What a search found; false if that is nothing. `game` stands just before the action."""

    most_rows = ALL_ROWS

    def __init__(self, hit: _Hit | None, tried: int, way_on: str) -> None:
        self._hit = hit
        if hit is None:
            super().__init__(f"Nothing found in {counted(tried, 'game')}", [], way_on)
            return
        records = [
            {
                "kind": event.kind,
                "seat": event.seat,
                "rule": event.rule.name,
                "text": str(event),
                "found": event is self.event,
            }
            for event in self.story
        ]
        super().__init__(
            f"Found in game {tried:,} (seed {hit.game.seed}), on turn {hit.turn}",
            records,
            "The cards that the real game left unknown are made up. " * hit.game.is_dealt_by_hand
            + "Its .game stands just before this action: step on with redo(), or use table().",
        )

    def _found(self) -> _Hit:
        if self._hit is None:
            raise LookupError(f"{self.title}. {self.note}")
        return self._hit

    @property
    def game(self) -> Game:
        return self._found().game

    @property
    def event(self) -> Event:
        return self._found().event

    @property
    def story(self) -> Story:
        """The whole action in which the event lies."""
        return self._found().story

    def rows(self) -> list[Row]:
        if self._hit is None:
            return []
        lines = [f"{'  ' * event.depth}{event}" for event in self.story]
        at = [record["found"] for record in self.records].index(True)
        lines[at] = Marked(lines[at])
        return [{"what happens": lines}]

    def __bool__(self) -> bool:
        return self._hit is not None


def find(
    start: type[Game] | Game,
    wanted: Callable[[Moment], object],
    *,
    games: int = GAMES,
    bots: Any = "random",
    seed: int = 0,
    **options: Any,
) -> Found:
    """Play games until `wanted(moment)` is true of an event, and return that game.

    start: a game's class, which takes the `options`, or a game to play on from.
    bots: one bot for all seats, or a list of one for each.
    """
    is_class = isinstance(start, type) and issubclass(start, Game)
    if not is_class and not isinstance(start, Game):
        raise ValueError(f"Search in Innovation, AgeOfInnovation or a game, not {shown(start)}.")
    if options and not is_class:
        raise ValueError(f"A game has its rules already, so it cannot take {', '.join(options)}.")
    if not callable(wanted):
        raise ValueError(
            "Give the situation as a function, such as lambda moment: moment.event.kind == "
            f"'domain', not {shown(wanted)}."
        )
    games = whole_number(games, "games", 1, MAX_GAMES)
    seed = whole_number(seed, "seed", 0, MAX_SEED - MAX_GAMES)
    kinds: set[str] = set()
    with Progress("Games searched", games) as progress:
        for number in range(games):
            maker: Any = start
            game = maker(seed=seed + number, **options) if is_class else maker.copy()
            left_off = len(game.history)
            if moment := _search(game, wanted, bots, seed + number, kinds):
                return Found(_hit(game, moment, left_off), number + 1, "")
            progress.advance()
    return Found(
        None,
        progress.done,
        "The search was interrupted. "
        * progress.interrupted
        + "It may be rare or impossible: try more games=, another seed= or other bots=. The kinds "
        f"of event seen were: {', '.join(sorted(kinds)) or 'none'}.",
    )


def _hit(game: Game, moment: Moment, left_off: int) -> _Hit:
    """Note the event in the game, and take the game back to the start of that action."""
    history, end = game.history, game.history.current
    if game.is_dealt_by_hand:
        history.add_note(_MADE_UP, left_off + 1)
    history.add_note(f"Found: {moment.event.view(AUDIENCE)}", moment.event)  # all seats see a note
    history.goto(end)  # so that redo follows this line
    history.goto(end.ply - len(end.answers))
    return _Hit(game, moment.event, Story(end.log), moment.turn)


def _search(
    game: Game, wanted: Callable[[Moment], object], bots: Any, seed: int, kinds: set[str]
) -> Moment | None:
    """Play on to the end of the action in which the first wanted event lies."""
    seats = len(game.names)
    chosen = listing(bots, "bots", 100) if isinstance(bots, list | tuple) else [bots] * seats
    if len(chosen) != seats:
        raise ValueError(f"bots has {len(chosen)} entries, for {seats} players.")
    players: Sequence[Any] = [None if bot == "random" else make_bot(bot) for bot in chosen]
    dice, first, found = Dice(seed), game.history.current, None

    def look() -> None:
        nonlocal found
        node = game.history.current
        for event in () if found or node is first else node.events:
            kinds.add(event.kind)
            if _test(wanted, moment := Moment(game, event)):
                found = moment
                return

    def choose(game: Game) -> Move | None:
        look()
        keep_showing()
        node = game.history.current
        if (found and not node.mid_action) or node.question is None:
            return None
        bot = players[node.question.seat]
        by_chance = bot is None or is_deal(node.question)
        return dice.pick(node.moves) if by_chance else choose_move(bot, game, seed)

    game.play_on(choose)
    if game.is_over:
        look()
    return found


def _test(wanted: Callable[[Moment], object], moment: Moment) -> bool:
    try:
        return bool(wanted(moment))
    except Exception as error:
        error.add_note(
            f"find() called your function with the moment {moment!r}, which has .event, .mover, "
            ".turn, .position and .game."
        )
        raise
