"""How good a position of Age of Innovation is for one seat, in hundredths of a final point."""

from collections.abc import Callable
from typing import Any, Final

from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    GUILD,
    LEVEL_9_INCOME,
    POWER_INCOME,
    ROUNDS,
    SCHOOL,
    TOOL_INCOME,
    UNIVERSITY,
    WORKSHOP,
)
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import power_value
from innovation_nb.board_game.rules.scoring import TIME_TRAVEL_PENALTY, worth_in_coins
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.bots.evaluation.board_land import Surveyor, bonus_times
from innovation_nb.bots.evaluation.board_worth import Worth
from innovation_nb.bots.ranking import judged

POINT: Final = 100
_FINENESS: Final = 10_000  # of a user's function, whose range may be as small as 0 to 1


class BoardEvaluation:
    """Judges positions between two actions. Whole numbers keep it the same on every machine."""

    def __init__(self) -> None:
        self.point = POINT  # a difference that matters little; the search's margins are multiples

    def value(self, game: BoardState, seat: int) -> int:
        raise TypeError(f"{type(self).__name__} must define value()")


class UsersBoardEvaluation(BoardEvaluation):
    def __init__(self, function: Callable[[Any, int], float]) -> None:
        self.point = _FINENESS
        self.function = function

    def value(self, game: BoardState, seat: int) -> int:
        own = game.copy()  # the function may keep it, and the search takes its own states apart
        own.result = game.result
        return round(judged(self.function, own, seat) * _FINENESS)


class HandWrittenBoardEvaluation(BoardEvaluation):
    """Points, and a price for everything that will bring more."""

    def __init__(self) -> None:
        super().__init__()
        self.rounds = [Worth(max(1, min(each, ROUNDS))) for each in range(ROUNDS + 2)]
        self.surveyor = Surveyor()
        self._tiles: dict[Tile, list[int]] = {}
        self._rewards: dict[Tile, int] = {}

    def value(self, game: BoardState, seat: int) -> int:
        you = game.players[seat]
        if game.result is not None:
            return POINT * you.points
        begun = game.round if game.phase == ACTIONS else 0  # the last round whose income is paid
        now = begun + 1 if you.passed or not begun else begun
        final = POINT * self.surveyor.majority_points(you)
        if now > ROUNDS:
            penalty = TIME_TRAVEL_PENALTY * you.time_travel.bit_count()
            return POINT * (you.points - penalty) + final + 20 * worth_in_coins(you)
        worth = self.rounds[now]
        return (
            POINT * you.points
            + final * worth.of["final percent"] // 100
            + _stock(you, worth)
            + self._income(you, begun)
            + self._tile_value(you, begun, worth)
            + self._knowledge(game, you, worth)
            + self._land(game, you, worth)
        )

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
        bonuses = 0
        for index in range(game.round - 1, ROUNDS - 1):
            tile = game.round_tiles[index]
            if tile not in self._rewards:
                self._rewards[tile] = self.rounds[index + 2].goods(tile.reward)
            bonuses += bonus_times(you, index + 1) * self._rewards[tile]
        of = worth.of
        return (
            levels * of["level"] + ahead * of["level lead"] + bonuses * of["bonus percent"] // 100
        )

    def _land(self, game: BoardState, you: Player, worth: Worth) -> int:
        if not you.buildings:
            return 0
        footprint, of = self.surveyor.footprint(you), worth.of
        value = footprint.territory * of["territory"] + you.buildings.bit_count() * of["building"]
        value += min(you.own(GUILD).bit_count(), 2) * of["guild"]
        value += you.by_kind[SCHOOL].bit_count() * of["school"]
        value += min((footprint.border & game.built).bit_count(), 5) * of["neighbour"]
        for group in footprint.groups:
            if not group & you.cities:
                progress = min(power_value(you, group), 7) * min(group.bit_count(), 4)
                value += progress * of["city progress"]
        sites = [(fields & footprint.reach).bit_count() for fields in self.surveyor.sites(you)]
        value += min(sites[0], 3) * of["free site"] + min(sites[1], 4) * of["near site"]
        return value + min(sites[2], 4) * of["far site"]


def _stock(you: Player, worth: Worth) -> int:
    of = worth.of
    books = you.book_count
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
