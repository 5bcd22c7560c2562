"""What happens between turns: income, the order of turns, and the knowledge bonus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from innovation_nb.board_game.rules import constants, moments
from innovation_nb.board_game.rules.constants import (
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
from innovation_nb.board_game.rules.holdings import EMPTY
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.scoring import final_scoring
from innovation_nb.board_game.rules.tile import NO_TILES, SpareBonus
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.events import NOBODY

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState


def collect_income(you: Player) -> None:
    guilds = you.built(GUILD)
    you.game.rule = rulebook.DISPLAY
    you.gain("tools", TOOL_INCOME[you.built(WORKSHOP)])
    if guilds:
        you.gain("coins", 2 * guilds)
        you.gain("power", POWER_INCOME[guilds])
    you.gain("scholars", you.built(SCHOOL) + you.built(UNIVERSITY))
    you.trigger(moments.INCOME)
    for discipline, level in enumerate(you.levels):  # last, for a step just gained as income
        if level >= 9:
            you.receive(rulebook.KNOWLEDGE, LEVEL_9_INCOME[discipline])


def begin_round(game: BoardState) -> None:
    game.phase = constants.INCOME
    game.to_move = game.order[0]
    game.heading(rulebook.ROUND, "round", NOBODY)
    if game.round == ROUNDS and game.dummy_levels:
        game.rule = rulebook.DUMMY
        game.note("reveal", NOBODY, None, game.dummy_territory)
    for player in game.in_turn_order():
        game.heading(rulebook.INCOME, "income", player.seat)
        collect_income(player)
        game.tidy_up()
    begin_actions(game)
    game.turn += 1


def begin_actions(game: BoardState) -> None:
    game.phase = constants.ACTIONS
    game.scoring = NO_TILES.plus(game.round_tiles[game.round - 1])
    if game.round == ROUNDS:
        game.scoring = game.scoring.plus(game.final_tile)


def end_turn(game: BoardState) -> None:
    unlocked = game.unlocked
    if unlocked is not None:
        you = game.players[game.to_move]
        is_held = unlocked in you.tableau.tiles and unlocked not in you.used
        if is_held or unlocked in game.open_actions:
            game.rule = rulebook.UNLOCK
            game.note("open", you.seat, unlocked.key)
        game.unlocked = None
    game.acted = game.second_action = False
    game.new_time_travel = 0
    order, players = game.order, game.players
    if len(game.next_order) == len(order):
        _end_round(game)
        return
    index = order.index(game.to_move) + 1
    while players[order[index % len(order)]].passed:
        index += 1
    game.to_move = order[index % len(order)]
    game.turn += 1


def _end_round(game: BoardState) -> None:
    game.scoring = NO_TILES
    if game.round == ROUNDS:
        final_scoring(game)
        return
    game.phase = constants.BONUS
    tile = game.round_tiles[game.round - 1]
    discipline = DISCIPLINES.index(tile.discipline)
    for seat in game.next_order:
        player = game.players[seat]
        times = (player.levels[discipline] + player.change("knowledge bonus levels")) // tile.levels
        if times > 0:
            game.heading(rulebook.KNOWLEDGE_BONUS, "knowledge bonus", seat)
            player.receive(tile, tile.reward, times)
            game.tidy_up()
    game.order, game.next_order = game.next_order, []
    game.open_actions = game.general_actions
    game.spare_bonuses = [SpareBonus(each.tile, each.coins + 1) for each in game.spare_bonuses]
    for player in game.players:
        assert player.round_bonus is not None
        player.passed = False
        player.used = EMPTY
        player.tableau = player.tableau.plus(player.round_bonus)
    game.round += 1
    begin_round(game)
