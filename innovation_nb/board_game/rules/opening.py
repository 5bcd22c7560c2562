"""Set-up as the players play it: sets or the draft, starting buildings and starting effects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from innovation_nb.board_game.rules import constants, moments, rounds, switches
from innovation_nb.board_game.rules.building import put
from innovation_nb.board_game.rules.constants import BUILDINGS, STARTING_GOODS, TOWER, WORKSHOP
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.board_game.rules.moves import move
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import home_fields
from innovation_nb.board_game.rules.tile import Effect, SpareBonus, Tile
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.moves import Move

if TYPE_CHECKING:
    from innovation_nb.board_game.rules.state import BoardState


def picks(you: Player) -> list[Tile]:
    """The tiles that the player has chosen so far."""
    drafted = you.drafted_palace
    return you.tableau.tiles if drafted is None else [*you.tableau.tiles, drafted]


def picking_order(game: BoardState) -> list[int]:
    back = game.order[::-1]
    if not game.draft:
        return back
    if game.plays_by(switches.BACK_AND_FORTH_DRAFT):
        return (back + game.order) * 2
    return game.order * 3 + back


def picks_made(game: BoardState, you: Player) -> int:
    return len(picks(you)) if game.draft else min(1, len(picks(you)))


def _set_move(landscape: Tile, community: Tile) -> Move:
    known = landscape.set_moves.get(community.name)
    if known is None:
        text = f"choose {landscape.name} and {community.name}"
        landscape.set_moves[community.name] = known = move(text, "choose", f"tile:{landscape.key}")
    return known


def choice_moves(you: Player) -> list[Move]:
    game = you.game
    if not game.draft:
        return [_set_move(tiles[0], tiles[1]) for tiles in game.sets]
    kinds = kinds_to_draft(you)
    return [tile.choose_move for tile in game.draft if tile.kind in kinds]


def kinds_to_draft(you: Player) -> list[str]:
    """The kinds of tile that the player may pick now. Round bonuses have the last lap."""
    held = [tile.kind for tile in picks(you)]
    kinds = [kind for kind in ["landscape", "community", "palace"] if kind not in held]
    is_due = not kinds or you.game.plays_by(switches.BACK_AND_FORTH_DRAFT)
    return [*kinds, "round bonus"] if is_due and "round bonus" not in held else kinds


def choose(you: Player, chosen: Move) -> None:
    game = you.game
    order = picking_order(game)
    made = sum([picks_made(game, player) for player in game.players]) + 1
    game.rule = rulebook.DRAFT if game.draft else rulebook.SETS
    if game.draft:
        tiles: list[Tile] = [chosen.item]
        game.draft = [tile for tile in game.draft if tile is not chosen.item]
    else:
        [tiles] = [each for each in game.sets if chosen.target == each[0].take_move.target]
        game.sets = [each for each in game.sets if each is not tiles]
    if game.events is not None:
        game.begin("action", you.seat, "choose", 0, " ".join([tile.key for tile in tiles]))
    for tile in tiles:
        give(you, tile)
        game.note("take", you.seat, tile.key)
    if you.seat not in order[made:]:
        equip(you)
    if made < len(order):
        game.to_move = order[made]
        return
    for tile in game.draft:
        if tile.kind == "round bonus":
            game.spare_bonuses = [*game.spare_bonuses, SpareBonus(tile, 1)]
    game.sets, game.draft = [], []
    for player in game.in_turn_order():
        choices = starting_choices(player)
        if choices and not game.plays_by(switches.LATE_STARTING_CHOICES):
            game.heading(rulebook.STARTING_RESOURCES, "prepare", player.seat)
            player.fire(choices, None, 1, None)
        player.trigger(moments.ARRANGE)
    game.phase = constants.STARTING_BUILDINGS
    game.builders = building_order(game)
    game.to_move = game.builders[0]


def give(you: Player, tile: Tile) -> None:
    if tile.kind == "palace":
        you.drafted_palace = tile
        return
    if tile.kind == "landscape":
        you.home = LANDSCAPES.index(tile.key)
    elif tile.kind == "round bonus":
        you.round_bonus = tile
    you.tableau = you.tableau.plus(tile)


def equip(you: Player) -> None:
    """Hand out the starting resources."""
    you.shipping = max(0, min(3, you.change("starting shipping")))
    you.receive(rulebook.STARTING_RESOURCES, STARTING_GOODS)
    you.trigger(moments.NOW)


def starting_choices(you: Player) -> list[Effect]:
    """The starting effects that only give resources. They come before any building."""
    effects = you.tableau.effects(moments.START)
    return [effect for effect in effects if effect.goods and not effect.label]


def _community(you: Player) -> Tile | None:
    for tile in you.tableau.tiles:
        if tile.kind == "community":
            return tile
    return None


def starting_buildings(you: Player) -> list[int]:
    community = _community(you)
    return [] if community is None else community.buildings


def building_order(game: BoardState) -> list[int]:
    """The seat that places each starting building. A lone building comes last of all."""
    counts = [len(starting_buildings(player)) for player in game.players]
    first = [seat for seat in game.order if counts[seat] > 1]
    third = [seat for seat in game.order if counts[seat] > 2]
    return first + first[::-1] + third + [seat for seat in game.order if counts[seat] == 1]


def building_moves(you: Player) -> list[Move]:
    community = _community(you)
    assert community is not None
    options: list[Move] = []
    fields = home_fields(you, you.game.undeveloped)
    for kind, count in community.building_counts:
        if you.pieces and you.by_kind[kind].bit_count() >= count:
            continue
        if kind == WORKSHOP:  # the first kind, if it is there
            options = [field.build_move for field in fields]
        else:
            pattern = f"build {BUILDINGS[kind]} on {{}}"
            options += [field.move(pattern, "build", kind) for field in fields]
    return options


def put_starting_building(you: Player, chosen: Move) -> None:
    put(you, chosen.item, chosen.number, "neutral" if chosen.number >= TOWER else "free")


def place(you: Player, chosen: Move) -> None:
    game = you.game
    game.rule = rulebook.STARTING_BUILDINGS
    if game.events is not None:
        game.begin("action", you.seat, "place", 0, chosen.item.name)
    put_starting_building(you, chosen)
    order, placed = game.builders, game.built.bit_count()
    if placed < len(order):
        game.to_move = order[placed]
        return
    game.phase = constants.START
    for moment in (moments.HEAD_START, moments.START):
        for player in game.in_turn_order():
            if not player.tableau.acts_at(moment):
                continue
            done = [] if game.plays_by(switches.LATE_STARTING_CHOICES) else starting_choices(player)
            if effects := [e for e in player.tableau.effects(moment) if e not in done]:
                game.heading(rulebook.STARTING_EFFECTS, "start", player.seat)
                waiting: list[Effect] = []
                player.fire(effects, None, 1, waiting)
                player.resolve(waiting)
                game.tidy_up()
    rounds.begin_round(game)
