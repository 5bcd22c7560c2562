"""What follows from where a player's buildings stand, worked out once for each arrangement."""

from typing import Final

from innovation_nb.board_game.rules.constants import DISCIPLINES, ROUNDS
from innovation_nb.board_game.rules.map import LANDSCAPES, Board
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    final_shipping_value,
    groups,
    reach_from,
    territory,
)
from innovation_nb.board_game.rules.scoring import (
    KNOWLEDGE_POINTS,
    TERRITORY_POINTS,
    TIME_TRAVEL_PENALTY,
    share,
    worth_in_coins,
)
from innovation_nb.board_game.rules.state import BoardState

_CIRCLE: Final = len(LANDSCAPES)
_ACROSS: Final[dict[Board, list[int]]] = {}


class Footprint:
    """One player's buildings as shapes on the map. Sets of fields are bit masks."""

    def __init__(self, you: Player, shipping: int) -> None:
        self.buildings = you.buildings
        self.count = you.buildings.bit_count()
        self.time_travel = you.time_travel
        self.links = you.game.links
        self.shipping = shipping
        self.leaps = len(you.tableau.leaps)
        self.groups = groups(you)
        self.borders = [reach_from(you, group, 0) for group in self.groups]
        self.far_banks = [_far_banks(you, group) for group in self.groups]
        self.border = 0
        for border in self.borders:
            self.border |= border
        starts = you.buildings | you.time_travel
        self.reach = reach_from(you, starts, shipping) | you.time_travel
        self.by_more_shipping = reach_from(you, starts, shipping + 1) & ~self.reach
        self.by_leaping = 0
        for leap in you.tableau.leaps:
            for field in you.game.board.among(starts):
                self.by_leaping |= you.game.board.nearby(field, leap.distance) & ~self.border
        self.territory = self.territory_by_more_shipping = self.territory_of(you, shipping)
        if self.territory < self.count:
            self.territory_by_more_shipping = self.territory_of(you, shipping + 1)

    def territory_of(self, you: Player, shipping: int) -> int:
        return territory(you, you.time_travel, shipping).bit_count()


def _far_banks(you: Player, group: int) -> int:
    """The fields that a bridge from the group could reach."""
    board, found = you.game.board, 0
    if board not in _ACROSS:
        across = [0] * len(board.fields)
        for spot in board.bridge_spots:
            across[spot.first.index] |= spot.second.bit
            across[spot.second.index] |= spot.first.bit
        _ACROSS[board] = across
    for field in board.among(group):
        found |= _ACROSS[board][field.index]
    return found


class Surveyor:
    """Keeps the footprints and landscapes of the positions of one search, which differ little."""

    def __init__(self) -> None:
        self._footprints: dict[object, Footprint] = {}
        self._latest: dict[int, Footprint] = {}
        self._terrain = b""
        self._by_landscape = [0] * _CIRCLE

    def footprint(self, you: Player) -> Footprint:
        shipping, leaps = final_shipping_value(you), len(you.tableau.leaps)
        found = self._latest.get(you.seat)
        if (
            found is not None
            and found.links is you.game.links
            and found.shipping == shipping
            and found.leaps == leaps
            and found.buildings == you.buildings
            and found.time_travel == you.time_travel
        ):
            return found
        key: object = (you.buildings, you.time_travel, shipping, leaps, tuple(you.game.bridged))
        found = self._footprints.get(key)
        if found is None:
            found = self._footprints[key] = Footprint(you, shipping)
        found.links = you.game.links
        self._latest[you.seat] = found
        return found

    def sites(self, you: Player) -> list[int]:
        """The fields that the player could yet build on, by the shovels that they need."""
        by_landscape, home = self._landscapes(you.game), you.home
        vacant = you.game.undeveloped | you.time_travel
        found = [by_landscape[home] & vacant]
        for shovels in range(1, 4):
            left, right = (home + shovels) % _CIRCLE, (home - shovels) % _CIRCLE
            found.append((by_landscape[left] | by_landscape[right]) & vacant)
        return found

    def _landscapes(self, game: BoardState) -> list[int]:
        terrain, known, masks = game.terrain, self._terrain, self._by_landscape
        if terrain is not known:
            for index, landscape in enumerate(terrain):
                before = known[index] if known else -1
                if landscape != before:
                    bit = game.board.fields[index].bit
                    masks[landscape] |= bit
                    if known:
                        masks[before] ^= bit
            self._terrain = terrain
        return masks

    def territories(self, game: BoardState) -> list[int]:
        """By seat, and then the dummy's."""
        sizes = [self.footprint(each).territory for each in game.players]
        if game.dummy_levels:
            sizes.append(game.dummy_territory)
        return sizes

    def majority_points(self, you: Player) -> int:
        """For territory and knowledge, were the game to end now."""
        sizes = self.territories(you.game)
        return share(sizes[you.seat], sizes, TERRITORY_POINTS) + knowledge_points(you)


def levels_in(game: BoardState, discipline: int) -> list[int]:
    """By seat, and then the dummy's."""
    levels = [each.levels[discipline] for each in game.players]
    if game.dummy_levels:
        levels.append(game.dummy_levels[discipline])
    return levels


def knowledge_points(you: Player) -> int:
    points = 0
    for discipline in range(len(DISCIPLINES)):
        points += share(you.levels[discipline], levels_in(you.game, discipline), KNOWLEDGE_POINTS)
    return points


def leftover_points(you: Player) -> int:
    """What resources and time travel tiles count in the final scoring."""
    return worth_in_coins(you) // 5 - TIME_TRAVEL_PENALTY * you.time_travel.bit_count()


def bonus_times(you: Player, round_: int) -> int:
    """How often the player's level would earn a round's knowledge bonus."""
    if round_ >= ROUNDS:
        return 0
    tile = you.game.round_tiles[round_ - 1]
    level = you.levels[DISCIPLINES.index(tile.discipline)] + you.change("knowledge bonus levels")
    return max(0, level) // tile.levels
