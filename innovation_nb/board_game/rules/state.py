"""The state of one game, and the steps by which it moves on."""

from collections.abc import Callable
from typing import Any, Final

from innovation_nb.board_game.rules import actions, building, opening, rounds
from innovation_nb.board_game.rules.cities import found_city
from innovation_nb.board_game.rules.constants import ACTIONS, CHOICE, NEUTRAL_NAMES, Goods
from innovation_nb.board_game.rules.holdings import EMPTY
from innovation_nb.board_game.rules.map import LANDSCAPES, Field, Spot
from innovation_nb.board_game.rules.moves import END_TURN, PASS
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import NO_TILES, SpareBonus, Tile
from innovation_nb.board_game.rules.transforming import (
    can_transform_or_build,
    dig,
    kept_from_shovels,
    neutral_moves,
    place_neutral,
    transform_and_build,
)
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.events import EVERYONE, Event
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule
from innovation_nb.core.state import State, Stop

_AS_BYTE: Final = [bytes([landscape]) for landscape in range(len(LANDSCAPES))]


class BoardState(State):
    """Copies share every list and dict but `players`, so replace them instead of changing them."""

    def __init__(self, rules: BoardRuleset, seed: int, final_tile: Tile) -> None:
        super().__init__(rules, 0, 0, 0)
        self.rules = rules
        self.board = rules.board
        self.seed = seed
        self.players: list[Player] = []
        self.phase: str = CHOICE
        self.round = 1
        self.order: list[int] = EMPTY
        self.next_order: list[int] = EMPTY
        self.builders: list[int] = EMPTY  # the seat that places each starting building
        # This turn.
        self.acted = False
        self.second_action = False
        self.unlocked: Tile | None = None
        self.new_time_travel = 0
        # The map.
        self.terrain = self.board.printed  # by field, its landscape
        self.links = self.board.adjacent  # by field: those that share a side or a bridge with it
        self.undeveloped = self.board.land
        self.built = 0
        self.bridged: list[Spot] = EMPTY
        # The tiles and displays.
        self.round_tiles: list[Tile] = EMPTY
        self.final_tile = final_tile
        self.scoring = NO_TILES  # those of them that give points now
        self.general_actions: list[Tile] = EMPTY
        self.open_actions: list[Tile] = EMPTY
        self.least_power = 0  # that a general action costs, unless it takes books
        self.competencies: list[Tile] = EMPTY  # column by column, top first
        self.inventions: list[Tile | None] = EMPTY
        self.palaces: list[Tile] = EMPTY
        self.spare_bonuses: list[SpareBonus] = EMPTY
        self.scholar_spaces: list[int] = EMPTY  # four seats for each discipline, 3 steps first
        self.sets: list[list[Tile]] = EMPTY
        self.draft: list[Tile] = EMPTY
        self.dummy_levels: list[int] = EMPTY
        self.dummy_territory = 0
        # The rest belongs to one step, and is not copied.
        self.rule: Rule = rulebook.TURN  # the source of what happens now
        self.chosen = END_TURN  # the latest move or answer
        self.chosen_for = ""  # the kind of question that it answered, if one was given
        self.offers: list[tuple[Player, Field, int]] = []
        self.postponed: list[tuple[Player, Rule, Goods]] = []
        self.depth = 0  # of effects inside each other
        self.free_shovels = 0  # that the open question is about
        self.late_scholars = 0  # from redeemed tiles; they cannot pay for this action
        self.tally: Goods | None = None  # while set, gains are added up here instead of taken

    def copy(self) -> BoardState:
        other = BoardState(self.rules, self.seed, self.final_tile)
        other.players = [player.copy(other) for player in self.players]
        other.to_move = self.to_move
        other.turn = self.turn
        other.action_count = self.action_count
        other.phase = self.phase
        other.round = self.round
        other.order = self.order
        other.next_order = self.next_order
        other.builders = self.builders
        other.acted = self.acted
        other.second_action = self.second_action
        other.unlocked = self.unlocked
        other.new_time_travel = self.new_time_travel
        other.terrain = self.terrain
        other.links = self.links
        other.undeveloped = self.undeveloped
        other.built = self.built
        other.bridged = self.bridged
        other.round_tiles = self.round_tiles
        other.scoring = self.scoring
        other.general_actions = self.general_actions
        other.open_actions = self.open_actions
        other.least_power = self.least_power
        other.competencies = self.competencies
        other.inventions = self.inventions
        other.palaces = self.palaces
        other.spare_bonuses = self.spare_bonuses
        other.scholar_spaces = self.scholar_spaces
        other.sets = self.sets
        other.draft = self.draft
        other.dummy_levels = self.dummy_levels
        other.dummy_territory = self.dummy_territory
        return other

    def dismantle(self) -> None:
        self.players = []

    def points(self) -> list[int]:
        return [player.points for player in self.players]

    def position(self, seat: int | None) -> dict[str, Any]:
        return self.rules.narrator.position(self, seat)

    def plays_by(self, switch: Rule) -> bool:
        switches = self.rules.switches
        return len(switches) > 0 and switch.name in switches

    def in_turn_order(self) -> list[Player]:
        return [self.players[seat] for seat in self.order]

    def players_after(self, you: Player) -> list[Player]:
        index = self.order.index(you.seat)
        return [self.players[seat] for seat in self.order[index + 1 :] + self.order[:index]]

    def set_landscape(self, field: Field, landscape: int) -> None:
        terrain, index = self.terrain, field.index
        self.terrain = terrain[:index] + _AS_BYTE[landscape] + terrain[index + 1 :]

    def spare_bonus_tiles(self) -> list[Tile]:
        return [spare.tile for spare in self.spare_bonuses]

    def used_actions(self) -> list[Tile]:
        return [tile for tile in self.general_actions if tile not in self.open_actions]

    # Steps.

    def actions(self) -> list[Move]:
        you = self.players[self.to_move]
        if self.phase == ACTIONS:
            return actions.turn_moves(you)
        return opening.choice_moves(you) if self.phase == CHOICE else opening.building_moves(you)

    def random_action(self, random: Callable[[], float]) -> Move:
        you = self.players[self.to_move]
        if self.phase != ACTIONS or (you.time_travel and kept_from_shovels(you)):
            return State.random_action(self, random)
        return actions.random_move(you, random)

    def notable_answer(self, seat: int, move: Move) -> Move | None:
        bonus = self.players[seat].round_bonus
        return bonus.take_move if move is PASS and bonus is not None else None

    def question(self) -> Question:
        if self.phase == CHOICE and self.draft:
            kind, prompt, rule = "draft", "Draft a tile.", rulebook.DRAFT
        elif self.phase == CHOICE:
            kind, prompt, rule = "set", "Choose a set.", rulebook.SETS
        elif self.phase != ACTIONS:
            kind, rule = "starting building", rulebook.STARTING_BUILDINGS
            prompt = "Place a starting building."
        elif self.acted:
            kind, prompt, rule = "end turn", "End the turn, or convert first.", rulebook.TURN
        else:
            kind, rule = "action", rulebook.TURN
            prompt = "Take another action." if self.second_action else "Take an action."
        name = self.rules.names[self.to_move]
        return Question(self.to_move, name, prompt, rule, self.actions(), kind)

    def perform(self, move: Move) -> None:
        you = self.players[self.to_move]
        self.cause, self.chosen, self.chosen_for = None, move, ""
        if self.phase != ACTIONS:
            if self.phase == CHOICE:
                opening.choose(you, move)
            else:
                opening.place(you, move)
        elif move is END_TURN:
            if self.events is not None:
                self.rule = rulebook.TURN
                self.begin("action", you.seat, "end turn")
            rounds.end_turn(self)
        else:
            actions.perform(you, move)
            if self.offers or self.postponed:
                self.tidy_up()
            self.late_scholars = 0
            if self.acted and not actions.has_more_to_do(you):
                rounds.end_turn(self)

    def tidy_up(self) -> None:
        """Place what could not be placed in mid-effect, and make the offers of power."""
        while self.postponed:
            player, rule, goods = self.postponed.pop(0)
            player.receive(rule, goods)
        if self.offers:
            for player, field, value in self.offers:
                building.offer_power(player, field, value)
            self.offers = []

    def grant_another_action(self) -> None:
        self.acted, self.second_action = False, True

    # Gains that go on the map or take a tile.

    def place(self, you: Player, item: str, amount: int, optional: bool) -> None:
        if item == "shovels":
            if self.phase == ACTIONS:
                transform_and_build(you, amount, optional)
            else:
                dig(you, amount)
            return
        for _ in range(amount):
            if item == "bridges":
                if not building.place_bridge(you, building.own_bridge_moves(you), optional):
                    return
            elif item == "competencies":
                building.take_competency(you)
            elif item == "time travel tiles":
                building.place_time_travel(you)
            elif item == "free guilds":
                building.free_guild(you, optional)
            elif item == "city markers":
                found_city(you, 0)
            elif item in NEUTRAL_NAMES:
                place_neutral(you, NEUTRAL_NAMES.index(item))
            else:
                raise ValueError(f"{item!r} is not something to gain.")

    def can_place(self, you: Player, item: str, amount: int) -> bool:
        if item == "shovels":
            return can_transform_or_build(you, amount)
        if item == "bridges":
            return building.can_bridge(you)
        if item == "time travel tiles":
            return bool(building.time_travel_moves(you))
        if item == "free guilds":
            return bool(building.free_guild_moves(you))
        return item not in NEUTRAL_NAMES or bool(neutral_moves(you, NEUTRAL_NAMES.index(item)))

    # Questions and events, under the rule in force.

    def choose(self, seat: int, options: list[Move], prompt: str, kind: str) -> Move:
        try:
            self.chosen, self.chosen_for = self.ask(seat, options, prompt, False, kind), kind
        except Stop:
            if self.asked is not None:
                self.asked.rule = self.rule
            raise
        return self.chosen

    def note(
        self,
        kind: str,
        seat: int,
        item: Any = None,
        amount: int = 0,
        source: str = "",
        target: str = "",
    ) -> Event | None:
        if self.events is None:
            return None
        is_new = self.logged == len(self.events)
        event = self.log(kind, seat, item, amount, source, target, EVERYONE, self.rule)
        if is_new:
            event.ruling = self.rules.narrator.footnote(self, event)
        return event

    def begin(
        self, kind: str, seat: int, item: Any = None, amount: int = 0, target: str = ""
    ) -> Event | None:
        """Note an event under which the next ones nest. Return the cause to restore afterwards."""
        outer, self.cause = self.cause, self.note(kind, seat, item, amount, "", target)
        return outer

    def heading(self, rule: Rule, kind: str, seat: int) -> None:
        """Begin a part of the round that belongs to no action."""
        self.rule, self.cause = rule, None
        if self.events is not None:
            self.begin(kind, seat, None, self.round)
