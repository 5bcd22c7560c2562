"""One seat of an Age of Innovation position, as the features that the learned evaluation reads."""

from typing import Final

from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    CHEAP_GUILD_COINS,
    CHOICE,
    COIN_PRICES,
    GUILD,
    MOST_INVENTIONS,
    PALACE,
    PIECES,
    POWER_INCOME,
    ROUNDS,
    SCHOOL,
    TOOL_INCOME,
    TOOL_PRICES,
    UPGRADED_FROM,
    WORKSHOP,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.scoring import TERRITORY_POINTS, share
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.bots.evaluation import board_vocabulary as say
from innovation_nb.bots.evaluation.board_land import Surveyor, leftover_points
from innovation_nb.bots.evaluation.board_map_features import OUT_OF_REACH, MapFeatures
from innovation_nb.bots.evaluation.board_tile_features import (
    KnowledgeFeatures,
    OwnTileFeatures,
    TableFeatures,
    lead_over,
    points_at,
)
from innovation_nb.bots.evaluation.board_vocabulary import FeatureGroup

# The net has a head for each stage: choosing, placing, and each round before and after passing.
STAGES: Final = 2 + 2 * ROUNDS
# Places in `board_vocabulary.GOODS`.
_COINS: Final = 0
_TOOLS: Final = 1
_SCHOLARS: Final = 2
_BOOKS: Final = 3
_POWER: Final = 4


class Description:
    """`secured` are the points that need no foresight; the net estimates the rest."""

    def __init__(self, stage: int, secured: int, own_tiles: OwnTileFeatures) -> None:
        self.stage = stage
        self.secured = secured
        self.own_tiles = own_tiles
        self.groups: list[FeatureGroup] = [own_tiles]
        self.features: list[int] = []

    def all_features(self) -> list[int]:
        return self.features + [feature for group in self.groups for feature in group.features]


class Describer:
    """Serves the positions of one game, and keeps the groups of features that they share."""

    def __init__(self) -> None:
        self.surveyor = Surveyor()
        self._tables: dict[object, TableFeatures] = {}
        self._own_tiles: dict[object, OwnTileFeatures] = {}
        self._knowledge: dict[object, KnowledgeFeatures] = {}
        self._maps: dict[object, MapFeatures] = {}

    def describe(self, you: Player) -> Description:
        game = you.game
        begun = game.round if game.phase == ACTIONS else 0  # the last round whose income is paid
        waits = you.passed or not begun
        now = begun + 1 if waits else begun
        stage = 2 * begun + you.passed if begun else int(game.phase != CHOICE)
        tiles = self._tiles_of(you, you.round_bonus if waits else None)
        knowledge, table = self._knowledge_of(you, begun), self._table(you, now, tiles)
        found = Description(stage, you.points, tiles)
        found.groups.append(knowledge)
        found.groups.append(table)
        features = found.features
        territory_points = self._add_rivals(you, features)
        if begun == ROUNDS:
            found.secured += territory_points + knowledge.points
        if now > ROUNDS:
            found.secured += leftover_points(you)
            return found
        land = self._map_of(you)
        found.groups.append(land)
        purse = _add_stock(you, features)
        if begun < ROUNDS:
            next_purse = _add_next_stock(you, features, purse, tiles, knowledge, land)
            purse = next_purse if waits else purse
            _add_inventions(you, features, tiles, purse[_BOOKS], next_purse[_BOOKS])
        else:
            _add_inventions(you, features, tiles, purse[_BOOKS], 0)
        _add_deeds(you, features, purse, land, tiles, table)
        _add_actions(you, features, purse, tiles, waits)
        return found

    def _table(self, you: Player, now: int, tiles: OwnTileFeatures) -> TableFeatures:
        game = you.game
        key: object = (now, tiles.has_palace, id(game.inventions), id(game.palaces))
        found = self._tables.get(key)
        if found is None:
            found = self._tables[key] = TableFeatures(game, now, not tiles.has_palace)
        return found

    def _tiles_of(self, you: Player, coming: Tile | None) -> OwnTileFeatures:
        key: object = (tuple(you.tableau.tiles), coming, you.drafted_palace)
        found = self._own_tiles.get(key)
        if found is None:
            found = self._own_tiles[key] = OwnTileFeatures(you, coming)
        return found

    def _knowledge_of(self, you: Player, begun: int) -> KnowledgeFeatures:
        game = you.game
        numbers = [you.seat, begun, int(you.passed), you.keys, you.change("knowledge bonus levels")]
        for each in game.players:
            levels = each.levels
            numbers.append(levels[0] | levels[1] << 4 | levels[2] << 8 | levels[3] << 12)
        for discipline in range(4):
            numbers.append(game.scholar_spaces[4 * discipline])
        key = tuple(numbers)
        found = self._knowledge.get(key)
        if found is None:
            found = self._knowledge[key] = KnowledgeFeatures(you, begun)
        return found

    def _map_of(self, you: Player) -> MapFeatures:
        game, surveyor = you.game, self.surveyor
        footprint, kinds = surveyor.footprint(you), you.by_kind
        key: object = (
            footprint,
            game.terrain,
            game.undeveloped,
            kinds[WORKSHOP],
            kinds[GUILD],
            kinds[SCHOOL],
            kinds[PALACE],
            you.cities,
            you.annexes,
            you.neutral,
            you.home + 8 * (you.shipping + 4 * (you.transformation + 4 * len(you.bridges))),
            you.change("city value"),
        )
        found = self._maps.get(key)
        if found is None:
            wanted = 0
            for other in game.players:
                if other is not you and other.buildings:
                    sites = surveyor.sites(other)
                    wanted |= (sites[0] | sites[1]) & surveyor.footprint(other).reach
            found = self._maps[key] = MapFeatures(you, footprint, surveyor.sites(you), wanted)
        return found

    def _add_rivals(self, you: Player, features: list[int]) -> int:
        """Returns the points for territory, were the game to end now."""
        game, seat = you.game, you.seat
        sizes = self.surveyor.territories(game)
        counts = sizes.copy()
        playing = power = tools = 0
        for other in game.players:
            counts[other.seat] = self.surveyor.footprint(other).count
            if other is not you and not other.passed:
                playing += 1
                power = max(power, other.bowl_3 + other.bowl_2 // 2)
                tools += other.tools
        points = share(sizes[seat], sizes, TERRITORY_POINTS)
        for place in range(2):
            features.append(say.TERRITORY_LEAD[place].at(lead_over(sizes, seat, place)))
            features.append(say.BUILDING_LEAD[place].at(lead_over(counts, seat, place)))
        features.append(say.TERRITORY_POINTS.at(points))
        features.append(say.STILL_PLAYING.at(playing))
        features.append(say.RIVAL_POWER.at(power))
        features.append(say.RIVAL_TOOLS.at(tools))
        if you.passed:
            features.append(say.PASSED_AS.at(game.next_order.index(seat)))
        elif game.phase != ACTIONS:
            features.append(say.PASSED_AS.at(game.order.index(seat)))
        elif game.second_action and game.to_move == seat and not game.acted:
            features.append(say.AGAIN.at(1))
        return points


def _add_stock(you: Player, features: list[int]) -> list[int]:
    """Returns the goods that the player could spend now."""
    books = 0
    for discipline, count in enumerate(you.books):
        books += count
        if count:
            features.append(say.BOOKS[discipline].at(count))
    purse = [you.coins, you.tools, you.scholars, books, you.bowl_3 + you.bowl_2 // 2]
    for place, amount in enumerate(purse):
        features.append(say.STOCK[place].at(amount))
    features.append(say.BOWLS[0].at(you.bowl_1))
    features.append(say.BOWLS[1].at(you.bowl_2))
    features.append(say.BOWLS[2].at(you.bowl_3))
    features.append(say.TOKENS.at(you.bowl_1 + you.bowl_2 + you.bowl_3))
    features.append(say.SCHOLAR_SUPPLY.at(you.scholar_supply + you.scholars))
    if you.unlocks:
        features.append(say.UNLOCKS.at(you.unlocks))
    if you.spare_annexes:
        features.append(say.ANNEXES.at(you.spare_annexes))
    return purse


def _add_next_stock(
    you: Player,
    features: list[int],
    purse: list[int],
    tiles: OwnTileFeatures,
    knowledge: KnowledgeFeatures,
    land: MapFeatures,
) -> list[int]:
    """Returns the goods that the player would have after the next income."""
    guilds = land.own[GUILD]
    display = [2 * guilds, TOOL_INCOME[land.own[WORKSHOP]], land.scholars, 0, POWER_INCOME[guilds]]
    later = purse.copy()
    later[_POWER] = 0
    for place, scale in enumerate(say.INCOME):
        steady = knowledge.income[place] + (display[place] if place <= _POWER else 0)
        features.append(scale.at(steady + tiles.income[place]))
        if place <= _POWER:
            later[place] += steady + tiles.next_income[place] + knowledge.bonus[place]
    first = min(later[_POWER], you.bowl_1)
    second = min(later[_POWER] - first, you.bowl_2 + first)
    features.append(say.WASTED_POWER.at(later[_POWER] - first - second))
    features.append(say.NEXT_READY_POWER.at(you.bowl_3 + second))
    later[_POWER] = you.bowl_3 + second + (you.bowl_2 + first - second) // 2
    later[_SCHOLARS] = min(later[_SCHOLARS], you.scholars + you.scholar_supply)
    for place, amount in enumerate(later):
        features.append(say.NEXT_STOCK[place].at(amount))
    return later


def _add_inventions(
    you: Player, features: list[int], tiles: OwnTileFeatures, books: int, next_books: int
) -> None:
    if tiles.inventions >= MOST_INVENTIONS:
        return
    game, price = you.game, 5 + tiles.inventions
    if tiles.inventions == 1:
        price += you.change("second invention books")
    unnamed = books - you.book_count
    fewest, points = OUT_OF_REACH, 0
    for space, tile in enumerate(game.inventions):
        if tile is not None:
            lacking = 0
            for discipline in game.rules.invention_spaces[space]:
                lacking += max(0, 2 - you.books[discipline])
            short = max(0, lacking - unnamed, price - books)
            fewest = min(fewest, short)
            if short <= 1:
                say.AFFORDABLE.add(features, tile)
                points = max(points, points_at(you, tile, "now"))
    features.append(say.BOOKS_SHORT.at(fewest))
    if next_books:
        features.append(say.NEXT_BOOKS_SHORT.at(price - next_books))
    if fewest <= 1:
        features.append(say.INVENTION_POINTS.at(points))


def _add_deeds(
    you: Player,
    features: list[int],
    purse: list[int],
    land: MapFeatures,
    tiles: OwnTileFeatures,
    table: TableFeatures,
) -> None:
    """How often the purse would pay for each deed, and the points that tiles would give for it."""
    coins, tools, scholars = purse[_COINS], purse[_TOOLS], purse[_SCHOLARS]
    rate = 3 - you.transformation
    room = [min(PIECES[WORKSHOP] - land.own[WORKSHOP], land.workshops_for(8, rate))]
    ready = [
        min(PIECES[WORKSHOP] - land.own[WORKSHOP], land.workshops_for(tools, rate), coins // 2)
    ]
    for kind in range(GUILD, PALACE + 1):
        room.append(min(PIECES[kind] - land.own[kind], land.own[UPGRADED_FROM[kind]]))
        price = CHEAP_GUILD_COINS if kind == GUILD else COIN_PRICES[kind]
        ready.append(min(room[kind], tools // TOOL_PRICES[kind], coins // price))
    tracks, may_invent = 5 - you.shipping - you.transformation, tiles.inventions < MOST_INVENTIONS
    steps, sent = 2 * land.scholars + 1, land.scholars
    room += [6 // rate, steps, sent, min(tracks, sent), int(may_invent and purse[_BOOKS] >= 2)]
    room.append(int(land.city_tools <= 9))
    ready += [tools // rate, 2 * scholars, scholars, min(tracks, scholars, coins // 4)]
    ready.append(int(may_invent and purse[_BOOKS] >= 4 + tiles.inventions))
    ready.append(int(land.city_tools <= tools))
    for deed, count in enumerate(ready):
        if deed <= PALACE:
            features.append(say.READY[deed].at(count))
        if points := table.points_now[deed] + tiles.points_now[deed]:
            features.append(say.POINTS_NOW[deed].at(points * count))
        if points := table.points_later[deed] + tiles.points[deed]:
            features.append(say.POINTS_LATER[deed].at(points * room[deed]))
    features.append(say.BALANCE.at(coins - 2 * tools))
    features.append(say.CITY_TOOLS_SHORT.at(land.city_tools - tools))


def _add_actions(
    you: Player, features: list[int], purse: list[int], tiles: OwnTileFeatures, waits: bool
) -> None:
    game, points = you.game, 0
    for tile in tiles.passing:
        points += points_at(you, tile, "pass")
    if points:
        features.append(say.PASS_POINTS.at(points))
    if you.round_bonus is not None and "pass" in you.round_bonus.effects:
        features.append(say.BONUS_PASS_POINTS.at(points_at(you, you.round_bonus, "pass")))
    power = purse[_POWER] - you.change("power action cost")
    for tile in game.general_actions if waits else game.open_actions:
        if tile.power_cost <= power and tile.book_cost <= purse[_BOOKS]:
            say.AFFORDABLE.add(features, tile)
        elif not waits and tile.power_cost <= power + 2 and tile.book_cost <= purse[_BOOKS] + 1:
            say.OPEN.add(features, tile)
    if not waits:
        for tile in you.tableau.actions:
            if tile not in you.used:
                say.UNUSED.add(features, tile)
        if game.round < ROUNDS:
            for tile in game.spare_bonus_tiles():
                say.SPARE_BONUS.add(features, tile)
