"""The themes of Age of Innovation's puzzles."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import cast

from innovation_nb.board_game.rules import moves
from innovation_nb.board_game.rules.cities import city_value, least_value
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import clusters
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.themes import Theme

Test = Callable[[BoardState, BoardState], bool]

_LIKINGS = {"convert": 0.01, "pass": 0.05, "transform": 0.05, "build": 3.0, "upgrade": 2.0}
_FULL_PURSE = Counter(coins=10, tools=5, power=6)
_TURNS_TRIED = 4  # in each game
_MOST_DECISIONS = 3


def _liking(move: Move) -> float:
    return 30.0 if "time travel" in move.text else _LIKINGS.get(move.kind, 1.0)


def _has_founded_city(start: BoardState, later: BoardState) -> bool:
    """A building that only joins a city founds none."""
    before, you = start.players[start.to_move], later.players[start.to_move]
    has_marker = len(you.tiles("city marker")) > len(before.tiles("city marker"))
    return has_marker and you.cities != before.cities


def _is_near_a_city(you: Player) -> bool:
    groups = clusters(you, you.buildings & ~you.cities)
    return any(city_value(you, group) >= least_value(you) - 1 for group in groups)


def _has_redeemed(start: BoardState, later: BoardState) -> bool:
    return bool(start.players[start.to_move].time_travel & later.players[start.to_move].buildings)


def _with_a_tight_purse(
    is_near: Callable[[Player], object],
    is_met: Test,
    game: Game,
    random: Random,
    decisions: int | None,
) -> Iterator[Game]:
    """Turns in which some action reaches the goal, with little more in hand than that costs.

    With a full purse the goal is no puzzle, and its conversions make a proof slow.
    """
    nodes = [node for node in game.history.current.path() if moves.PASS in node.moves]
    states = [cast(BoardState, node.state) for node in nodes if not node.mid_action]
    near = [state for state in states if is_near(state.players[state.to_move])]
    for state in random.sample(near, min(len(near), _TURNS_TRIED)):
        rich = _holding(state, _FULL_PURSE)
        if rich and (cost := _cost(type(game).from_state(rich), is_met, random)):
            purse = _disguised(cost, (decisions or random.randint(1, _MOST_DECISIONS)) - 1, random)
            if lean := _holding(state, purse):
                yield type(game).from_state(lean)


def _holding(state: BoardState, purse: Counter[str]) -> BoardState | None:
    """The mover with only this to spend, in which "stored" is power in bowl II."""
    state = state.copy()
    you = state.players[state.to_move]
    tokens = you.bowl_1 + you.bowl_2 + you.bowl_3
    you.coins, you.tools = purse["coins"], purse["tools"]
    you.set_books([0] * len(you.books))
    you.scholar_supply += you.scholars - purse["scholars"]
    you.scholars, you.bowl_3, you.bowl_2 = purse["scholars"], purse["power"], purse["stored"]
    you.bowl_1 = tokens - you.bowl_2 - you.bowl_3
    return state if you.bowl_1 >= 0 and you.scholar_supply >= 0 else None


def _cost(game: Game, is_met: Test, random: Random) -> Counter[str] | None:
    """What is paid in one of the actions that reach the goal."""
    start = cast(BoardState, game.state)
    actions = [move for move in game.moves() if move.kind not in ("convert", "pass")]
    for move in random.sample(actions, len(actions)):
        after = game.copy()
        after.play(move)
        after.play_on(lambda each: random.choice(each.moves()) if each.mid_action else None)
        if is_met(start, cast(BoardState, after.state)):
            paid: Counter[str] = Counter()
            for event in after.history.events():
                if event.kind == "lose" and event.seat == start.to_move:
                    paid[event.item] -= event.amount
            return paid & _FULL_PURSE
    return None


def _disguised(cost: Counter[str], conversions: int, random: Random) -> Counter[str]:
    """The cost, of which some is held as something that must first be converted."""
    swaps = [(gained, paid, price) for paid, price, gained in (m.item for m in moves.CONVERSIONS)]
    swaps = [swap for swap in swaps if not swap[1].endswith("books")] + [("power", "stored", 2)]
    purse = cost.copy()
    for _ in range(conversions):
        if possible := [swap for swap in swaps if purse[swap[0]]]:
            gained, paid, price = random.choice(possible)
            purse.update({gained: -1, paid: price})
    return purse


THEMES = (
    Theme(
        "city",
        "Found a city in this turn.",
        "Find the group that lacks least, and see what conversions can pay for.",
        _has_founded_city,
        _liking,
        partial(_with_a_tight_purse, _is_near_a_city, _has_founded_city),
    ),
    Theme(
        "time travel",
        "Make a time travel tile pay: redeem one in this turn.",
        "Build on the tile's field. Count the shovels first, and see what conversions can pay for.",
        _has_redeemed,
        _liking,
        partial(_with_a_tight_purse, lambda you: you.time_travel, _has_redeemed),
        lambda rules: rules.future_and_past,
    ),
)
