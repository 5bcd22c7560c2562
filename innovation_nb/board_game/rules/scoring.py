"""The final scoring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.constants import DISCIPLINES
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import territory_size
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.events import NOBODY
from innovation_nb.core.rules import Rule

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState

TERRITORY_POINTS: Final = [18, 12, 6]
KNOWLEDGE_POINTS: Final = [8, 4, 2]
TIME_TRAVEL_PENALTY: Final = 5
DURING_PLAY: Final = "during play"
PARTS: Final = ["territory", *DISCIPLINES, "resources", "time travel"]


def share(value: int, values: list[int], prizes: list[int]) -> int:
    """The points for one of the values: those tied share their places, and 0 gets nothing."""
    ahead = tied = points = 0
    for other in values:
        ahead += other > value
        tied += other == value
    for place in range(ahead, min(ahead + tied, len(prizes))):
        points += prizes[place]
    return points // tied if value else 0


def worth_in_coins(you: Player) -> int:
    return you.coins + you.tools + you.scholars + you.book_count + you.bowl_3 + you.bowl_2 // 2


def final_scoring(game: BoardState) -> None:
    game.phase = constants.SCORING
    players, has_dummy = game.players, bool(game.dummy_levels)
    sizes = [territory_size(you) for you in players] + [game.dummy_territory] * has_dummy
    for you in players:
        size, you.final_points = sizes[you.seat], {}
        points = share(size, sizes, TERRITORY_POINTS)
        _score(you, rulebook.TERRITORY, "territory", size, points)
    for discipline, name in enumerate(DISCIPLINES):
        levels = [you.levels[discipline] for you in players]
        if has_dummy:
            levels.append(game.dummy_levels[discipline])
        for you in players:
            if level := levels[you.seat]:
                points = share(level, levels, KNOWLEDGE_POINTS)
                _score(you, rulebook.KNOWLEDGE_SCORING, name, level, points)
    for you in players:
        you.rewards_due = {}
        worth = worth_in_coins(you)
        _score(you, rulebook.RESOURCE_SCORING, "resources", worth, worth // 5)
    for you in players:
        if tiles := you.time_travel.bit_count():
            penalty = min(TIME_TRAVEL_PENALTY * tiles, you.points)
            _score(you, rulebook.TIME_TRAVEL_PENALTY, "time travel", tiles, -penalty)
    finish(game)
    game.rule, game.cause = rulebook.WINNING, None
    if game.events is not None:
        game.note("end", NOBODY, winners(game), max(game.points()))


def _score(you: Player, rule: Rule, part: str, measure: int, points: int) -> None:
    game, before = you.game, you.points
    game.rule, game.cause = rule, None
    if game.events is not None:
        game.begin("scoring", you.seat, part, measure)
    if points < 0:
        you.pay("points", -points)
    else:
        you.gain("points", points)
    you.final_points[part] = you.points - before


def score_sheet(you: Player) -> dict[str, int]:
    """The points of a finished game, by part."""
    final = {part: you.final_points.get(part, 0) for part in PARTS}
    return {DURING_PLAY: you.points - sum(final.values()), **final}


def winners(game: BoardState) -> list[int]:
    best = max(game.points())
    return [you.seat for you in game.players if you.points == best]


def finish(game: BoardState) -> None:
    game.phase = constants.OVER
    game.settle(winners(game), "points")
