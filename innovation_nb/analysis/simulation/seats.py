"""The seats of a simulation's games, as plain columns, so that a summary needs no pandas."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from innovation_nb.analysis.simulation.matches import Played
from innovation_nb.analysis.simulation.planning import Plan
from innovation_nb.core.game import Game
from innovation_nb.core.progress import keep_showing

Columns = dict[str, list[Any]]
NOT_IN_FRAME = ("used", "offered")
_BETWEEN_LOOKS = 10_000


class Group(NamedTuple):
    """The seats that one row of a table is about."""

    label: str
    keys: dict[str, Any]  # the frame's first columns
    places: Sequence[int]  # in the columns
    color: str = ""
    offers: int | None = None  # in how many games it could be picked, if it is something picked


def seat_columns(plan: Plan, deal: Game, games: Collection[Played]) -> Columns:
    """A value for each game and seat."""
    seats, sides = range(len(deal.names)), deal.measures.sides(deal)

    def by_game(values: Iterable[Any]) -> list[Any]:
        keep_showing()
        return [value for value in values for _ in seats]

    def win_shares(winners: tuple[int, ...]) -> list[float]:
        winning_sides = len({seat % sides for seat in winners})
        return [1 / winning_sides if seat in winners else 0.0 for seat in seats]

    numbers = [game.number for game in games]
    notes = [seat for game in games for seat in game.seats]
    columns = {"game": by_game(numbers), "seed": by_game(map(plan.seed_of, numbers))}
    if plan.moves:
        columns["move"] = by_game(map(plan.move_of, numbers))
    columns["seat"] = [*seats] * len(games)
    if sides < len(seats):
        columns["team"] = [seat % sides for seat in columns["seat"]]
    columns["bot"] = [label for number in numbers for label in plan.lineup(number)]
    columns["won"] = [seat in game.winners for game in games for seat in seats]
    columns["points"] = [points for game in games for points in game.points]
    columns["win_share"] = [share for game in games for share in win_shares(game.winners)]
    for index, name in enumerate(["ending", "turns", "actions"]):
        columns[name] = by_game(game.ending[index] for game in games)
    for index, name in enumerate(deal.measures.columns):
        columns[name] = [seat.facts[index] for seat in notes]
    columns["used"] = [seat.used for seat in notes]
    columns["offered"] = [seat.offered for seat in notes]
    return columns


def at(column: list[Any], places: Iterable[int]) -> list[Any]:
    keep_showing()
    return [column[place] for place in places]


def where(columns: Columns, name: str, values: Collection[Any]) -> Columns:
    places = [place for place, value in enumerate(columns[name]) if value in values]
    return {key: at(column, places) for key, column in columns.items()}


def places_by(values: Iterable[Any]) -> dict[Any, list[int]]:
    return places_by_each(zip(values))


def places_by_each(lists: Iterable[Iterable[Any]]) -> dict[Any, list[int]]:
    places = defaultdict(list)
    for place, keys in enumerate(lists):
        if not place % _BETWEEN_LOOKS:
            keep_showing()
        for key in keys:
            places[key].append(place)
    return dict(places)
