"""Questions about a game, a view of one, or a position. None of them changes anything."""

from collections.abc import Mapping
from typing import Any

from innovation_nb.board_game.positions.read import read_position, rules_of
from innovation_nb.board_game.rules import constants, moments, rounds, scoring
from innovation_nb.board_game.rules import reach as geography
from innovation_nb.board_game.rules.constants import TERRITORY_TILES, Goods
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import NO_TILES
from innovation_nb.core.dice import Dice
from innovation_nb.core.game import Game
from innovation_nb.core.validation import read_seat, shown
from innovation_nb.core.view import View

Source = Game | View | BoardState | Mapping[str, Any]


def state_of(source: Source) -> BoardState:
    """The engine's state, for reading only. A hidden territory tile counts as the lowest."""
    state = source.state if isinstance(source, Game) else source
    if isinstance(state, BoardState):
        return state
    if isinstance(source, View) and isinstance(source.ruleset, BoardRuleset):
        position, rules = source.position, source.ruleset
    elif isinstance(source, Mapping):
        position, rules = dict(source), rules_of(source, house_rules=())
    else:
        raise ValueError(f"{shown(source)} is no game, view or position of Age of Innovation.")
    game = read_position(position, rules, 0, playable=False)
    if (position.get("dummy") or {}).get("territory", 0) is None:
        game.dummy_territory = TERRITORY_TILES[0]
    return game


def _player(game: BoardState, player: int | str) -> Player:
    return game.players[read_seat(player, "seat", game.rules.names)]


def reach(source: Source, player: int | str, time_travel: bool = True) -> dict[str, str]:
    """The fields on which a player may work, each with the nearest reason.

    The reasons, in that order: "own tile", "adjacent", "bridge", "shipping", "time travel",
    "tunnel" and "flight". With `time_travel=False` the player's tiles only block their fields.
    """
    you = _player(state_of(source), player)
    board, shipping = you.game.board, geography.shipping_value(you)
    tiles = you.time_travel if time_travel else 0
    beside = 0
    for field in board.among(you.buildings):
        beside |= field.neighbours
    ways = {
        "adjacent": beside,
        "bridge": geography.reach_from(you, you.buildings, 0),
        "shipping": geography.reach_from(you, you.buildings, shipping),
        "time travel": geography.reach_from(you, tiles, shipping),
    }
    for leap in you.tableau.leaps:
        ways[leap.name] = geography.leap_targets(you, leap, you.buildings | tiles)
    reasons = dict.fromkeys(board.among(tiles & geography.redeemable(you)), "own tile")
    for reason, fields in ways.items():
        for field in board.among(fields & you.game.undeveloped):
            reasons.setdefault(field, reason)
    return {field.name: reasons[field] for field in board.land_fields if field in reasons}


def territory(source: Source, player: int | str, time_travel: bool = True) -> list[str]:
    """The fields of the buildings in a player's largest territory; its size is their number."""
    you = _player(state_of(source), player)
    tiles, shipping = you.time_travel if time_travel else 0, geography.final_shipping_value(you)
    return you.game.board.names(geography.territory(you, tiles, shipping))


def income(source: Source, player: int | str) -> Goods:
    """What a player's next Phase I would offer, before full bowls or an empty supply cut it.

    A round bonus counts only once it is certain: in set-up, and after passing.
    """
    game = state_of(source).copy()
    you = _player(game, player)
    if bonus := you.round_bonus:
        you.tableau = you.tableau.minus(bonus)
        if game.turn == 0 or (you.passed and game.round < constants.ROUNDS):
            you.tableau = you.tableau.plus(bonus)
    game.round += game.turn > 0
    game.phase, game.scoring, game.dice = constants.INCOME, NO_TILES, Dice(0)
    goods: Goods = {}
    game.tally = goods
    rounds.collect_income(you)
    if steps := sum(amount for item, amount in goods.items() if item.endswith("steps")):
        you.trigger(moments.STEP, steps, steps)
    return goods


def final_scoring(source: Source) -> list[dict[str, int]]:
    """For each seat, the final scoring if the game ended now, without effects for passing.

    The keys are "so far", "territory", the four disciplines, "resources", "time travel" and
    "total". Once the game is over, all of the score is "so far".
    """
    game = state_of(source).copy()
    so_far = game.points()
    for you in game.players:
        you.final_points = {}
    if game.phase != constants.OVER:
        game.scoring, game.dice = NO_TILES, Dice(0)
        scoring.final_scoring(game)
    return [
        {"so far": points}
        | {part: you.final_points.get(part, 0) for part in scoring.PARTS}
        | {"total": you.points}
        for you, points in zip(game.players, so_far, strict=True)
    ]
