"""From the arguments of `simulate` to a plan: the deals, and which bot sits where."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from inspect import signature
from itertools import combinations
from typing import Any

from innovation_nb.bots import bot_name, make_bot
from innovation_nb.bots.choosing import open_question
from innovation_nb.core.game import Game
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.text import counted, did_you_mean
from innovation_nb.core.validation import MAX_SEED, listing, plain_name, shown

MAX_BOTS = 16
MAX_GAMES = 1_000_000
_MOST_CANDIDATES = 500
_MOST_PADDED = 1000  # a league may grow to this many games so that all meet, but no further
_SEED_STEP = 1_000_003  # so that runs with neighbouring seeds share no game


@dataclass(frozen=True)
class Position:
    """A game to start from. Hidden cards are sampled from what `seat` knows; with None, kept."""

    game: Game
    seat: int | None

    @cached_property
    def _knowledge(self) -> Knowledge | None:
        return None if self.seat is None else self.game.knowledge(self.seat)

    def deal(self, seed: int) -> Game:
        if self._knowledge:
            return self._knowledge.sample(seed)
        node = self.game.history.current
        start, moves = (node.start, node.answers) if node.mid_action else (node.state, ())
        return self.game.from_state(start.copy(), moves)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position, (self.game, self.seat)  # knowledge cannot be pickled


@dataclass(frozen=True)
class Plan:
    """All that decides a simulation's games. A game follows from this and its number alone."""

    game_type: type[Game]
    options: dict[str, Any]
    seed: int
    position: Position | None = None
    moves: tuple[str, ...] = ()  # candidates: each deal is played once after each
    assign: bool = False  # are sets and opening cards picked at random?
    bots: dict[str, Any] = field(default_factory=dict)  # by label
    # A label for each seat. The deals go through these in turn.
    lineups: list[tuple[str, ...]] = field(default_factory=list)

    @property
    def games_a_deal(self) -> int:
        return len(self.moves) or 1

    @property
    def is_league(self) -> bool:
        return bool(self.lineups) and len({*self.lineups[0]}) < len(self.bots)

    def seed_of(self, number: int) -> int:
        return (self.seed + number // self.games_a_deal * _SEED_STEP) % (MAX_SEED + 1)

    def lineup(self, number: int) -> tuple[str, ...]:
        return self.lineups[number // self.games_a_deal % len(self.lineups)]

    def move_of(self, number: int) -> str:
        return self.moves[number % len(self.moves)]

    def deal(self, number: int) -> Game:
        """The game as the bots find it."""
        seed, constructor = self.seed_of(number), self.game_type
        if self.position is None:
            return constructor(seed=seed, **self.options)  # type: ignore[call-arg]
        game = self.position.deal(seed)
        if self.moves:
            game.play(self.move_of(number))
        return game


def checked_options(
    game_type: Any, options: dict[str, Any], function: Any, takes: str = ""
) -> dict[str, Any]:
    """The options that `function` passes on to the game, safe from later changes."""
    name = function.__name__
    if not (isinstance(game_type, type) and issubclass(game_type, Game)):
        given = "a game in progress" if isinstance(game_type, Game) else shown(game_type)
        raise ValueError(f"{name} takes Innovation or AgeOfInnovation itself{takes}, not {given}.")
    known = list(signature(game_type).parameters)
    for key in options:
        if key not in known:
            own = list(signature(function).parameters)[1:-1]
            hint = did_you_mean(key, own + known) or f" The game's are: {', '.join(known)}."
            raise ValueError(f"{shown(key)} is no option of {name} or {game_type.title}.{hint}")
    if options.get("deal_by_hand"):
        raise ValueError(f"{name} deals every game from its seed, so nobody can deal by hand.")
    return {key: _frozen(value) for key, value in options.items() if value is not None}


def position_plan(game: Game, seed: int, seat: Any, as_it_lies: bool, moves: Any) -> Plan:
    mover = open_question(game).seat
    if as_it_lies and seat is not None:
        raise ValueError("as_it_lies keeps every hidden card in its place, so it takes no seat.")
    if as_it_lies and game.is_dealt_by_hand:
        raise ValueError("Some cards of this game are unknown, so it cannot be played as it lies.")
    knower = mover if seat is None else game.seat(seat)
    if moves is not None and knower != mover:
        raise ValueError(f"Moves are compared on what the mover knows, who is {game.names[mover]}.")
    position = Position(game.copy(), None if as_it_lies else knower)
    return Plan(type(game), {}, seed, position, _candidates(game, moves))


def _candidates(game: Game, moves: Any) -> tuple[str, ...]:
    if moves is None:
        return ()
    if not isinstance(moves, list | tuple):
        moves = game.moves() if moves == "all" else [moves]
    if not listing(moves, "moves", _MOST_CANDIDATES):
        raise ValueError("moves is empty. Give the moves to compare, or 'all'.")
    return tuple(dict.fromkeys(game.read_move(move).text for move in moves))


def seated(plan: Plan, bots: Any, rotate: bool) -> Plan:
    """The plan with its bots. One game is dealt, so that a wrong option is refused at once."""
    labels, by_label = _read_bots(bots)
    if not plan.position and len(labels) > 1 and not plan.options.get("teams"):
        plan = replace(plan, options={"players": len(labels)} | plan.options)
    return replace(plan, bots=by_label, lineups=_lineups(labels, plan.deal(0), rotate))


def games_to_play(plan: Plan, asked: int) -> int:
    """A league is rounded up to whole rounds: a win rate means little against unequal rivals."""
    deals, a_round = asked, len(plan.lineups)
    if plan.is_league:
        deals += -asked % a_round
        if deals > max(2 * asked, _MOST_PADDED):
            raise ValueError(
                f"{len(plan.bots)} bots need {a_round:,} games for every group to meet in every "
                f"order of seats. Ask for games={a_round}, or enter fewer bots."
            )
    if (total := deals * plan.games_a_deal) > MAX_GAMES:
        raise ValueError(f"That makes {total:,} games in all; the limit is {MAX_GAMES:,}.")
    return total


def changed_plan(plan: Plan, changes: dict[str, Any], function: Any) -> Plan:
    """The same seeds and bots under other options."""
    if plan.position:
        raise ValueError(
            "A position brings its own rules. Set it up again under the others, and simulate that."
        )
    if fixed := changes.keys() & {"seed", "bots", "games", "rotate", "assign"}:
        raise ValueError(f"Paired games keep their {min(fixed)}. To change that, simulate anew.")
    options = checked_options(plan.game_type, plan.options | changes, function)
    changed = replace(plan, options=options)
    old, new = plan.deal(0), changed.deal(0)
    if (len(new.names), new.measures.sides(new)) != (len(old.names), old.measures.sides(old)):
        raise ValueError("Games with other seats or teams cannot be paired with these.")
    return changed


def _frozen(value: Any) -> Any:
    """A list or dict that is changed later must not change what a reopened game is."""
    if isinstance(value, dict):
        return {key: _frozen(item) for key, item in value.items()}
    return [_frozen(item) for item in value] if isinstance(value, list) else value


def _read_bots(bots: Any) -> tuple[list[str], dict[str, Any]]:
    """A label for each bot given, and the bot for each label. Different bots never share one."""
    if isinstance(bots, Mapping):
        given = list(bots.values())
        names = [plain_name(label, "A bot's label") for label in bots]
    else:
        given, names = list(bots) if isinstance(bots, list | tuple) else [bots], []
    if not listing(given, "bots", MAX_BOTS):
        raise ValueError("bots is empty. Give at least one, such as 'random'.")
    labels, by_label = [], dict[str, Any]()
    for index, bot in enumerate(given):
        if not isinstance(bot, type):
            make_bot(bot)
        bot = bot_name(bot) if isinstance(bot, str) else bot
        label = name = names[index] if names else bot_name(bot)
        twins = 1
        while by_label.setdefault(label, bot) != bot:
            twins += 1
            label = f"{name} {twins}"
        labels.append(label)
    return labels, by_label


def _lineups(labels: list[str], game: Game, rotate: bool) -> list[tuple[str, ...]]:
    seats, sides = len(game.names), game.measures.sides(game)
    if len(labels) in (1, seats):
        groups = [tuple(labels)]
    elif len(labels) >= sides:
        groups = list(combinations(labels, sides))
    else:
        raise ValueError(
            f"{counted(len(labels), 'bot')} cannot fill {seats} seats. Give one bot for all, or "
            "one for each seat."
        )
    return [
        tuple(group[(seat - shift) % len(group)] for seat in range(seats))
        for group in groups
        for shift in range(len(group) if rotate else 1)
    ]
