"""The features of the tiles on the table, of a player's own tiles, and of their knowledge."""

from typing import Final

from innovation_nb.board_game.rules.actions import FREE
from innovation_nb.board_game.rules.constants import (
    DISCIPLINES,
    LEVEL_9_INCOME,
    ROUNDS,
    Goods,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.scoring import KNOWLEDGE_POINTS, share
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.tiles import TILES
from innovation_nb.bots.evaluation import board_vocabulary as say
from innovation_nb.bots.evaluation.board_land import bonus_times, levels_in
from innovation_nb.bots.evaluation.board_vocabulary import DEEDS, GOODS, FeatureGroup

_GOODS_AT: Final = {name: place for place, name in enumerate(GOODS)}
_DEED_AT: Final = {name: place for place, name in enumerate(DEEDS)}
_SOME_WORKSHOPS: Final = ["edge workshop", "riverside workshop"]


class TileFacts:
    """A tile's data as lists of numbers: goods as in GOODS, and points as in DEEDS."""

    def __init__(self, tile: Tile) -> None:
        self.is_printed = TILES.get(tile.key) is tile
        self.income = counted(tile.income)
        self.reward = counted(tile.reward)
        self.points = [0] * len(DEEDS)
        for moment, goods in tile.per.items():
            points = goods.get("points", 0)
            if moment in _SOME_WORKSHOPS:
                self.points[0] += points // 2
            elif moment in _DEED_AT:
                self.points[_DEED_AT[moment]] += points


_FACTS: Final[dict[Tile, TileFacts]] = {}


def facts(tile: Tile) -> TileFacts:
    found = _FACTS.get(tile)
    if found is None:
        found = _FACTS[tile] = TileFacts(tile)
    return found


def counted(goods: Goods) -> list[int]:
    amounts = [0] * len(GOODS)
    for item, amount in goods.items():
        place = _GOODS_AT.get(item.rpartition(" ")[2])
        if place is not None:
            amounts[place] += amount
    return amounts


_AT_LEVEL_9: Final = [counted(goods) for goods in LEVEL_9_INCOME]


def add_to(total: list[int], amounts: list[int], times: int = 1) -> None:
    for place, amount in enumerate(amounts):
        if amount:
            total[place] += amount * times


def points_at(you: Player, tile: Tile, moment: str) -> int:
    """What a printed tile that only counts things would give at a moment. Nothing changes."""
    points = 0
    if facts(tile).is_printed:
        for effect in tile.effects.get(moment, []):
            if effect.function is None:
                points += effect.goods.get("points", 0)
            elif not tile.changes:
                tally: Goods = {}
                you.game.tally = tally
                effect.function(you)
                you.game.tally = None
                points += tally.get("points", 0)
    return points


class TableFeatures(FeatureGroup):
    """The scoring tiles from round `now` on, and what lies on offer."""

    def __init__(self, game: BoardState, now: int, wants_palace: bool) -> None:
        super().__init__()
        features, players = self.features, len(game.players)
        self.inventions, self.palaces = game.inventions, game.palaces  # the key has their ids
        features.append(say.PLAYERS.at(players))
        features.append(say.LAND_EACH.at(len(game.board.land_fields) // players // 3))
        features.append(say.ROUND_NOW.at(now))
        self.points_now, self.points_later = [0] * len(DEEDS), [0] * len(DEEDS)
        if now > ROUNDS:
            return
        for ahead, tile in enumerate(game.round_tiles[now - 1 :]):
            say.ROUND_TILE[ahead].add(features, tile)
        for tile in (game.round_tiles[-1], game.final_tile):
            say.LAST_TILE.add(features, tile)
        for points, round_ in ((self.points_now, now), (self.points_later, now + 1)):
            if round_ <= ROUNDS:
                add_to(points, facts(game.round_tiles[round_ - 1]).points)
            if round_ == ROUNDS:
                add_to(points, facts(game.final_tile).points)
        for tile in game.general_actions:
            say.ACTION_SPACE.add(features, tile)
        for offered in game.inventions:
            if offered is not None:
                say.ON_OFFER.add(features, offered)
        if wants_palace:
            for tile in game.palaces:
                say.ON_OFFER.add(features, tile)


class OwnTileFeatures(FeatureGroup):
    """`coming` is the round bonus whose income is still to be paid."""

    def __init__(self, you: Player, coming: Tile | None) -> None:
        super().__init__()
        features = self.features
        self.income, self.points = [0] * len(GOODS), [0] * len(DEEDS)
        self.passing: list[Tile] = []  # the lasting tiles that give something for passing
        self.house_rules: list[Tile] = []
        self.inventions = cities = competencies = 0
        self.has_palace = you.drafted_palace is not None
        for tile in you.tableau.tiles:
            kind = tile.kind
            if kind == "city marker":
                cities += 1
            elif kind != "round bonus":
                say.HELD.add(features, tile)
                add_to(self.income, facts(tile).income)
                add_to(self.points, facts(tile).points)
                self.inventions += kind == "invention"
                competencies += kind == "competency"
                self.has_palace = self.has_palace or kind == "palace"
                if "pass" in tile.effects:
                    self.passing.append(tile)
                if not facts(tile).is_printed:
                    self.house_rules.append(tile)
        self.next_income, self.points_now = self.income.copy(), self.points.copy()
        if you.round_bonus is not None:
            add_to(self.points_now, facts(you.round_bonus).points)
            (say.HELD if coming is None else say.COMING).add(features, you.round_bonus)
        if coming is not None:
            add_to(self.next_income, facts(coming).income)
        if you.drafted_palace is not None:
            say.COMING.add(features, you.drafted_palace)
        features.append(say.CITY_MARKERS.at(cities))
        features.append(say.INVENTIONS.at(self.inventions))
        features.append(say.COMPETENCIES.at(competencies))


class KnowledgeFeatures(FeatureGroup):
    """`begun` is the last round whose income is paid, and whose bonus is therefore the next."""

    def __init__(self, you: Player, begun: int) -> None:
        super().__init__()
        features, game = self.features, you.game
        self.income, self.bonus = [0] * len(GOODS), [0] * len(GOODS)
        self.points = at_the_gate = spaces = 0
        for discipline, level in enumerate(you.levels):
            levels = levels_in(game, discipline)
            self.points += share(level, levels, KNOWLEDGE_POINTS)
            features.append(say.LEVEL[discipline].at(level))
            features.append(say.FIRST_LEAD[discipline].at(lead_over(levels, you.seat, 0)))
            features.append(say.SECOND_LEAD[discipline].at(lead_over(levels, you.seat, 1)))
            at_the_gate += 5 < level <= 7
            spaces += game.scholar_spaces[4 * discipline] == FREE
            if level >= 9:
                add_to(self.income, _AT_LEVEL_9[discipline])
        features.append(say.KNOWLEDGE_POINTS.at(self.points))
        features.append(say.LOWEST_LEVEL.at(min(you.levels)))
        features.append(say.KEYS.at(you.keys))
        features.append(say.KEYS_WANTED.at(at_the_gate - you.keys))
        features.append(say.SPACES_FREE.at(spaces))
        later, extra = [0] * len(GOODS), you.change("knowledge bonus levels")
        first = begun + 1 if you.passed or not begun else begun  # that more levels could raise
        for round_ in range(max(1, begun), ROUNDS):
            tile = game.round_tiles[round_ - 1]
            reward = facts(tile).reward
            add_to(self.bonus if round_ == begun else later, reward, bonus_times(you, round_))
            if 0 <= round_ - first < len(say.BONUS_SHORT) and tile.levels > 1:
                level = you.levels[DISCIPLINES.index(tile.discipline)] + extra
                scale = say.BONUS_SHORT[round_ - first][reward.index(max(reward))]
                features.append(scale.at(tile.levels - level % tile.levels))
        for place in range(len(GOODS)):
            if self.bonus[place]:
                features.append(say.BONUS_SOON[place].at(self.bonus[place]))
            if later[place]:
                features.append(say.BONUS_LATER[place].at(later[place]))


def lead_over(values: list[int], seat: int, place: int) -> int:
    """Of one seat over the best (place 0) or the second best (place 1) of the others."""
    first = second = 0
    for other, value in enumerate(values):
        if other != seat:
            if value > first:
                first, second = value, first
            elif value > second:
                second = value
    return values[seat] - (second if place else first)
