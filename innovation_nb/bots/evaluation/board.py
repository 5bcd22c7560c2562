"""How good a position of Age of Innovation is: roughly, hundredths of a point at the end."""

from __future__ import annotations

from typing import Final, cast

from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    DISCIPLINES,
    GUILD,
    LEVEL_9_INCOME,
    POWER_INCOME,
    ROUNDS,
    SCHOOL,
    TOOL_INCOME,
    UNIVERSITY,
    WORKSHOP,
)
from innovation_nb.board_game.rules.map import WAYS
from innovation_nb.board_game.rules.moves import END_TURN
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    final_shipping_value,
    groups,
    open_fields,
    power_value,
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
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.bots.evaluation import Evaluation, shares
from innovation_nb.bots.evaluation.board_worth import Worth
from innovation_nb.core.moves import Move
from innovation_nb.core.state import State

# By round: the lead that multiplies the odds of winning by e. Fitted to bots' games.
_SPREADS: Final = [2400, 1800, 1300, 1100, 900, 450]
_FULL_PURSES: Final = 60  # what three players have to spend in the last round, in coins
_RIVALRY: Final = 30  # percent: how much the others' points count against one's own


class Layout:
    """What follows from where a player's buildings stand."""

    def __init__(self, you: Player) -> None:
        self.groups = groups(you)
        self.territory = territory(you, you.time_travel, final_shipping_value(you)).bit_count()
        self.border = reach_from(you, you.buildings, 0) & ~you.buildings


class BoardEvaluation(Evaluation):
    def __init__(self) -> None:
        self.iterations = 8000
        self.worlds = 1
        self.width = 14
        self.most_lines = 4
        self.horizon = 1
        self.breadth = 3
        self.has_secrets = False
        self.review_iterations = 90_000
        self.calibration_error = 0.03
        self.rounds = [Worth(max(1, min(each, ROUNDS))) for each in range(ROUNDS + 2)]
        self._tiles: dict[Tile, list[int]] = {}
        self._rewards: dict[Tile, int] = {}
        self._layouts: dict[object, Layout] = {}

    def clock(self, state: State) -> int:
        return cast(BoardState, state).round

    def prepares(self, move: Move) -> bool:
        return move.kind == "convert" or move.kind == "unlock"

    def options(self, state: State) -> list[Move]:
        if cast(BoardState, state).acted:
            return [END_TURN]
        return [move for move in state.actions() if move.kind != "transform"]

    def lead(self, state: State, seat: int) -> int:
        game = cast(BoardState, state)
        you = game.players[seat]
        if game.result is not None:
            return 100 * you.points
        begun = game.round if game.phase == ACTIONS else 0  # the last round whose income is paid
        now = begun + 1 if you.passed or not begun else begun
        final = 100 * self._final_points(game, you)
        if now > ROUNDS:
            penalty = TIME_TRAVEL_PENALTY * you.time_travel.bit_count()
            return 100 * (you.points - penalty) + final + 20 * worth_in_coins(you)
        worth = self.rounds[now]
        return (
            100 * you.points
            + final * worth.of["final percent"] // 100
            + _stock(you, worth)
            + self._income(you, begun)
            + self._tile_value(you, begun, worth)
            + self._knowledge(game, you, worth)
            + self._land(game, you, worth)
        )

    def merit(self, state: State, seat: int) -> float:
        leads = [self.lead(state, each) for each in range(len(state.ruleset.names))]
        rivals = (sum(leads) - leads[seat]) // (len(leads) - 1)
        return float(leads[seat] - rivals * _RIVALRY // 100)

    def chances(self, start: State, end: State) -> list[float]:
        """A line is only a guess at the play, so even one that ends the game leaves doubt."""
        game = cast(BoardState, start)
        spread = _SPREADS[game.round - 1]
        if game.round == ROUNDS:
            unspent = sum([worth_in_coins(you) for you in game.players if not you.passed])
            spread = spread * (min(unspent, _FULL_PURSES) + 5) // _FULL_PURSES
        return shares([self.lead(end, you.seat) for you in game.players], spread)

    def _layout(self, you: Player) -> Layout:
        key: object = (
            you.buildings,
            you.time_travel,
            you.shipping + you.change("shipping"),
            len(you.tableau.leaps),
            tuple(you.game.bridged),
        )
        layout = self._layouts.get(key)
        if layout is None:
            layout = self._layouts[key] = Layout(you)
        return layout

    def _final_points(self, game: BoardState, you: Player) -> int:
        """For territory and knowledge, were the game to end now."""
        sizes = [self._layout(each).territory for each in game.players]
        if game.dummy_levels:
            sizes.append(game.dummy_territory)
        points = share(sizes[you.seat], sizes, TERRITORY_POINTS)
        for discipline in range(4):
            if you.levels[discipline]:
                levels = [each.levels[discipline] for each in game.players]
                if game.dummy_levels:
                    levels.append(game.dummy_levels[discipline])
                points += share(you.levels[discipline], levels, KNOWLEDGE_POINTS)
        return points

    def _income(self, you: Player, begun: int) -> int:
        """From the planning display and from level 9, over the rounds to come."""
        tools, guilds = TOOL_INCOME[you.own(WORKSHOP).bit_count()], you.own(GUILD).bit_count()
        scholars = (you.own(SCHOOL) | you.own(UNIVERSITY)).bit_count()
        total = 0
        for later in range(begun + 1, ROUNDS + 1):
            worth = self.rounds[later]
            value = tools * worth.tool + scholars * worth.scholar
            value += 2 * guilds * worth.coin + POWER_INCOME[guilds] * worth.power
            for discipline in range(4):
                if you.levels[discipline] >= 9:
                    value += worth.goods(LEVEL_9_INCOME[discipline])
            total += value * worth.income_percent // 100
        return total

    def _tile_value(self, you: Player, begun: int, worth: Worth) -> int:
        total = 0
        for tile in you.tableau.tiles:
            if tile is not you.round_bonus:
                total += self._from_round(tile)[begun + 1]
        if you.round_bonus is not None and (you.passed or not begun):
            values = self._from_round(you.round_bonus)
            total += (values[begun + 1] - values[begun + 2]) * worth.of["next bonus percent"] // 100
        return total + (worth.of["passed"] if you.passed else 0)

    def _from_round(self, tile: Tile) -> list[int]:
        """By round: the worth of holding the tile from then to the end."""
        values = self._tiles.get(tile)
        if values is None:
            values = self._tiles[tile] = [0] * (ROUNDS + 2)
            for each in range(ROUNDS, 0, -1):
                values[each] = values[each + 1] + self.rounds[each].lasting(tile)
        return values

    def _knowledge(self, game: BoardState, you: Player, worth: Worth) -> int:
        levels, ahead = 0, 0
        for discipline in range(4):
            level = you.levels[discipline]
            levels += level
            for other in game.players:
                ahead += max(-3, min(3, level - other.levels[discipline]))
        bonuses, extra = 0, you.change("knowledge bonus levels")
        for index in range(game.round - 1, ROUNDS - 1):
            tile = game.round_tiles[index]
            if tile not in self._rewards:
                self._rewards[tile] = self.rounds[index + 2].goods(tile.reward)
            level = you.levels[DISCIPLINES.index(tile.discipline)] + extra
            bonuses += level // tile.levels * self._rewards[tile]
        of = worth.of
        return (
            levels * of["level"] + ahead * of["level lead"] + bonuses * of["bonus percent"] // 100
        )

    def _land(self, game: BoardState, you: Player, worth: Worth) -> int:
        if not you.buildings:
            return 0
        layout, of = self._layout(you), worth.of
        value = layout.territory * of["territory"] + you.buildings.bit_count() * of["building"]
        value += min(you.own(GUILD).bit_count(), 2) * of["guild"]
        value += you.by_kind[SCHOOL].bit_count() * of["school"]
        value += min((layout.border & game.built).bit_count(), 5) * of["neighbour"]
        for group in layout.groups:
            if not group & you.cities:
                progress = min(power_value(you, group), 7) * min(group.bit_count(), 4)
                value += progress * of["city progress"]
        sites, ways = [0, 0, 0, 0], WAYS[you.home]
        for field in open_fields(you):
            sites[len(ways[game.terrain[field.index]])] += 1
        value += min(sites[0], 3) * of["free site"] + min(sites[1], 4) * of["near site"]
        return value + min(sites[2], 4) * of["far site"]


def _stock(you: Player, worth: Worth) -> int:
    of = worth.of
    books = you.books[0] + you.books[1] + you.books[2] + you.books[3]
    value = you.coins * worth.coin + you.tools * worth.tool
    value += you.scholars * worth.scholar + books * worth.book
    hoard = max(you.coins - 12, 0) * worth.coin + max(you.tools - 6, 0) * worth.tool
    hoard += max(you.scholars - 2, 0) * worth.scholar + max(books - 7, 0) * worth.book
    value -= hoard * of["hoard percent"] // 100
    value += (you.bowl_2 + 2 * you.bowl_3) * worth.power + you.bowl_3 * of["ready power"]
    tokens = you.bowl_1 + you.bowl_2 + you.bowl_3
    value += (tokens + 2 * min(tokens, 6)) * of["token"]
    value += you.keys * of["key"] + you.unlocks * of["unlock"] + you.spare_annexes * of["annex"]
    value += you.shipping * of["shipping"] + you.transformation * of["transformation"]
    return value + you.time_travel.bit_count() * of["time travel tile"]
