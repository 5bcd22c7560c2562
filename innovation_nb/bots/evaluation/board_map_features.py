"""The features of a player's buildings, sites and cities to come."""

from typing import Final

from innovation_nb.board_game.rules.cities import city_size, city_value, least_size, least_value
from innovation_nb.board_game.rules.constants import (
    BRIDGES,
    PALACE,
    SCHOOL,
    UNIVERSITY,
    WORKSHOP,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import reach_from
from innovation_nb.bots.evaluation import board_vocabulary as say
from innovation_nb.bots.evaluation.board_land import Footprint
from innovation_nb.bots.evaluation.board_vocabulary import FeatureGroup

OUT_OF_REACH: Final = 99


class Prospect:
    """What a group lacks to be a city, and roughly what that would cost."""

    def __init__(self, you: Player, group: int, border: int, sites: list[int]) -> None:
        self.size = size_lacking(you, group)
        self.value = value_lacking(you, group)
        self.shovels = 0
        rate, wanted = 3 - you.transformation, self.size
        for shovels, fields in enumerate(sites):
            if wanted:
                taken = min(wanted, (fields & border).bit_count())
                self.shovels += taken * shovels
                wanted -= taken
        self.shovels += 3 * wanted
        self.tools = self.shovels * rate + self.size + 2 * max(0, self.value - self.size)


def size_lacking(you: Player, group: int) -> int:
    return max(0, least_size(you, group) - city_size(you, group))


def value_lacking(you: Player, group: int) -> int:
    return max(0, least_value(you) - city_value(you, group))


def _cost(prospect: Prospect) -> int:
    return prospect.tools


class MapFeatures(FeatureGroup):
    """`sites` are the vacant fields by the shovels that they need; `wanted` are the rivals'."""

    def __init__(self, you: Player, footprint: Footprint, sites: list[int], wanted: int) -> None:
        super().__init__()
        self.own = [you.own(kind).bit_count() for kind in range(PALACE + 1)]
        self.sites = [(fields & footprint.reach).bit_count() for fields in sites]
        self.city_tools = OUT_OF_REACH
        self.scholars = self.own[SCHOOL] + self.own[UNIVERSITY]
        self._count_buildings(you, footprint)
        self._count_sites(you, footprint, sites, wanted)
        self._foresee_cities(you, footprint, sites)

    def _count_buildings(self, you: Player, footprint: Footprint) -> None:
        features, buildings = self.features, you.buildings.bit_count()
        for kind, count in enumerate(self.own):
            features.append(say.BUILT[kind].at(count))
        largest = 0
        for group in footprint.groups:
            largest = max(largest, group.bit_count())
        features += [
            say.NEUTRALS.at(you.neutral.bit_count()),
            say.ALL_BUILT.at(buildings),
            say.SHIPPING.at(you.shipping),
            say.TRANSFORMATION.at(you.transformation),
            say.BRIDGES_BUILT.at(len(you.bridges)),
            say.GROUPS.at(len(footprint.groups)),
            say.LARGEST_GROUP.at(largest),
            say.TERRITORY.at(footprint.territory),
            say.OUTLYING.at(buildings - footprint.territory),
            say.SHIPPING_GAIN.at(footprint.territory_by_more_shipping - footprint.territory),
        ]

    def _count_sites(
        self, you: Player, footprint: Footprint, sites: list[int], wanted: int
    ) -> None:
        features, game = self.features, you.game
        for shovels, count in enumerate(self.sites):
            features.append(say.SITES[shovels].at(count))
            if tiles := (sites[shovels] & you.time_travel).bit_count():
                features.append(say.TIME_TRAVEL[shovels].at(tiles))
        near, foreign = (sites[0] | sites[1]) & footprint.reach, game.built ^ you.buildings
        edge = river = beside = cheap = 0
        for field in game.board.among(near):
            edge += field.is_edge
            river += field.is_riverside
            beside += game.links[field.index] & foreign != 0
        for field in game.board.among(you.own(WORKSHOP)):
            cheap += game.links[field.index] & foreign != 0
        beyond = reach_from(you, near, footprint.shipping) & ~footprint.reach
        for shovels in range(2):
            fields = sites[shovels]
            features.append(say.NEXT_SITES[shovels].at((fields & beyond).bit_count()))
            overseas = (fields & footprint.by_more_shipping).bit_count()
            features.append(say.SHIPPING_SITES[shovels].at(overseas))
            if footprint.leaps:
                leaps = (fields & footprint.by_leaping).bit_count()
                features.append(say.LEAP_SITES[shovels].at(leaps))
        features += [
            say.CONTESTED_SITES.at((near & wanted).bit_count()),
            say.EDGE_SITES.at(edge),
            say.RIVER_SITES.at(river),
            say.NEIGHBOUR_SITES.at(beside),
            say.CHEAP_GUILDS.at(cheap),
            say.NEIGHBOURS.at((footprint.border & foreign).bit_count()),
        ]

    def _foresee_cities(self, you: Player, footprint: Footprint, sites: list[int]) -> None:
        features = self.features
        loose: list[int] = []
        borders: list[int] = []
        banks: list[int] = []
        prospects: list[Prospect] = []
        for index, group in enumerate(footprint.groups):
            if not group & you.cities:
                loose.append(group)
                borders.append(footprint.borders[index])
                banks.append(footprint.far_banks[index])
                prospects.append(Prospect(you, group, footprint.borders[index], sites))
        prospects.sort(key=_cost)
        for place, prospect in enumerate(prospects[:3]):
            features.append(say.CITY_SHORT[place][prospect.size].at(prospect.value))
            features.append(say.CITY_SHOVELS[place].at(prospect.shovels))
            features.append(say.CITY_TOOLS[place].at(prospect.tools))
        if prospects:
            self.city_tools = prospects[0].tools
        joined = bridged = OUT_OF_REACH
        across = 0
        near = sites[0] | sites[1] | sites[2]
        for index, group in enumerate(loose):
            far_banks = banks[index] if len(you.bridges) < BRIDGES else 0
            across |= far_banks
            for other in range(index):
                both = group | loose[other]
                if borders[index] & borders[other] & near:
                    lacking = max(size_lacking(you, both), value_lacking(you, both))
                    joined = min(joined, lacking - 1)
                if far_banks & loose[other]:
                    bridged = min(bridged, max(size_lacking(you, both), value_lacking(you, both)))
        if joined < OUT_OF_REACH:
            features.append(say.CITY_BY_JOINING.at(joined))
        if bridged < OUT_OF_REACH:
            features.append(say.CITY_BY_BRIDGE.at(bridged))
        for shovels in range(2):
            features.append(say.BRIDGE_SITES[shovels].at((sites[shovels] & across).bit_count()))

    def workshops_for(self, tools: int, rate: int) -> int:
        """How many workshops so many tools would build, at `rate` tools for a shovel."""
        built = 0
        for shovels, count in enumerate(self.sites):
            price = 1 + shovels * rate
            taken = min(count, tools // price)
            built += taken
            tools -= taken * price
        return built
