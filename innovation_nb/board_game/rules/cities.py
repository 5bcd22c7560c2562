"""Founding cities."""

from innovation_nb.board_game.rules import moments
from innovation_nb.board_game.rules.constants import (
    CITY_MARKER_STACK,
    MONUMENT,
    POWER_VALUES,
    UNIVERSITY,
)
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import bridges_of_city, clusters, linked, power_value
from innovation_nb.board_game.rules.tile import Effect
from innovation_nb.board_game.words import rulebook


def city_size(you: Player, group: int) -> int:
    return group.bit_count() + ((group & you.annexes).bit_count() if you.annexes else 0)


def least_size(you: Player, group: int) -> int:
    return 2 if group & you.by_kind[MONUMENT] else 3 if group & you.by_kind[UNIVERSITY] else 4


def city_value(you: Player, group: int) -> int:
    return power_value(you, group) + you.change("bridge value") * bridges_of_city(you, group)


def least_value(you: Player) -> int:
    return 7 + you.change("city value")


def is_large_enough(you: Player, group: int) -> bool:
    return city_size(you, group) >= least_size(you, group) and city_value(
        you, group
    ) >= least_value(you)


def _is_short_of_value(you: Player) -> bool:
    """A quick test that all the player's buildings together would not make a city."""
    value = 0
    for piece in you.pieces:
        value += POWER_VALUES[piece.kind]
    return value < least_value(you) and not (you.annexes or you.change("bridge value"))


def mark_cities(you: Player, changed: int, waiting: list[Effect]) -> None:
    """Let the groups on the changed fields join or become cities; foundings join `waiting`."""
    if not you.cities and _is_short_of_value(you):
        return
    changed &= you.buildings
    while changed:
        group = linked(you, changed & -changed, you.buildings)
        changed ^= changed & group
        if group & you.cities:
            you.cities |= group
        elif is_large_enough(you, group):
            label = f"city at {you.game.board.among(group)[0].name}"
            waiting.append(Effect(rulebook.CITY, label, {}, _found_as_grown, (group, you.cities)))
            you.cities |= group


def _found_as_grown(you: Player, marked: tuple[int, int]) -> None:
    """Effects that the player put first may have added buildings and bridges to the group."""
    group, older_cities = marked
    found_city(you, linked(you, group, you.buildings & ~older_cities))


def check_cities(you: Player, changed: int) -> None:
    waiting: list[Effect] = []
    mark_cities(you, changed, waiting)
    you.resolve(waiting)


def found_city(you: Player, group: int) -> None:
    """Take the rewards for a new city. Palace 11's has no fields."""
    game = you.game
    outer = game.begin("city", you.seat, game.board.names(group))
    taken = [tile for player in game.players for tile in player.tiles("city marker")]
    markers = game.rules.pools["city marker"]
    options = [tile.take_move for tile in markers if taken.count(tile) < CITY_MARKER_STACK]
    waiting: list[Effect] = []
    if options:
        marker = you.ask(options, "Choose a city marker.").item
        you.gain("keys", 1)
        you.take(marker, waiting)
        you.trigger(moments.CITY_MARKER, marker, 1, waiting)
    else:
        game.note("forfeit", you.seat, "city markers", 1)
    you.trigger(moments.CITY, game.board.among(group), 1, waiting)
    you.resolve(waiting)
    game.cause = outer


def across(you: Player, river: Field) -> int:
    """The city that naming this river field would found; 0 if none."""
    loose = clusters(you, you.buildings & ~you.cities)
    banks = [group for group in loose if group & river.neighbours]
    city = sum(banks)
    usable = len(banks) > 1 and not river.bit & you.river_cities
    return city if usable and is_large_enough(you, city) else 0


def river_city_fields(you: Player) -> list[Field]:
    board = you.game.board
    once = twice = 0
    for field in board.among(you.buildings & ~you.cities):
        twice |= once & field.neighbours
        once |= field.neighbours
    return [river for river in board.among(twice & ~board.land) if across(you, river)]


def found_river_city(you: Player, river: Field) -> None:
    city = across(you, river)
    you.cities |= city
    you.river_cities |= river.bit
    you.game.rule = rulebook.CITY
    found_city(you, city)
