"""Putting buildings, bridges and time travel tiles on the map, and what that sets off."""

from innovation_nb.board_game.rules import moments, switches
from innovation_nb.board_game.rules.cities import check_cities, mark_cities
from innovation_nb.board_game.rules.constants import (
    ACTIONS,
    BRIDGES,
    BUILDINGS,
    CHEAP_GUILD_COINS,
    COIN_PRICES,
    COMPETENCY_STACK,
    DISCIPLINES,
    GUILD,
    NEUTRAL_NAMES,
    PALACE,
    SCHOOL,
    START,
    TIME_TRAVEL_TILES,
    UNIVERSITY,
    WORKSHOP,
)
from innovation_nb.board_game.rules.holdings import STALE, Piece
from innovation_nb.board_game.rules.map import Field, Spot
from innovation_nb.board_game.rules.moves import DECLINE, SKIP, move
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.reach import (
    anchors,
    extend_reach,
    listed,
    power_value,
    undeveloped_in_reach,
)
from innovation_nb.board_game.rules.tile import Effect, Tile
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.moves import Move
from innovation_nb.core.text import counted


def kind_at(you: Player, field: Field) -> int:
    """The kind of the player's building on a field; -1 if there is none."""
    for piece in you.pieces:
        if piece.field is field:
            return piece.kind
    return -1


def building_name(you: Player, field: Field) -> str:
    return (NEUTRAL_NAMES if you.neutral & field.bit else BUILDINGS)[kind_at(you, field)]


def put(you: Player, field: Field, kind: int, how: str) -> None:
    """Set a building on a field, in place of the player's piece there, if any.

    `how` is "paid", "free" or "neutral".
    """
    game, bit, replaced = you.game, field.bit, ""
    by_kind, display = you.by_kind, you.display  # compiled, `+=` on their items is slow
    redeems = you.time_travel & bit
    you.pieces = pieces = you.pieces.copy()
    piece, old = Piece(field, kind, how == "neutral"), kind_at(you, field)
    if old >= 0:
        pieces[you.place_of(field)] = piece
        by_kind[old] = by_kind[old] ^ bit
        display[old] = display[old] + 1
        replaced = BUILDINGS[old]
    else:
        pieces.insert(you.place_of(field), piece)
        you.buildings |= bit
        game.built |= bit
        if not redeems:
            game.undeveloped ^= bit
        extend_reach(you, field)
    by_kind[kind] = by_kind[kind] | bit
    if how == "neutral":
        you.neutral |= bit
    else:
        display[kind] = display[kind] - 1
    if game.events is not None:
        game.note("build", you.seat, building_name(you, field), 0, replaced, field.name)
    if redeems:
        _redeem(you, field)


def _redeem(you: Player, field: Field) -> None:
    game = you.game
    outer = game.rule
    game.rule = rulebook.TIME_TRAVEL
    you.time_travel ^= field.bit
    you.scholars += 1
    game.late_scholars += game.phase == ACTIONS
    game.note("redeem", you.seat, None, 0, "", field.name)
    game.note("gain", you.seat, "scholars", 1)
    game.rule = outer


def foreign_neighbours(you: Player, field: Field) -> int:
    built = you.game.links[field.index] & you.game.built
    return built ^ (built & you.buildings) if built else 0


def build(you: Player, field: Field, kind: int, how: str) -> None:
    """Build, with all that follows: points, a competency or palace tile, a city, and offers."""
    game = you.game
    put(you, field, kind, how)
    neighbours = foreign_neighbours(you, field)
    if neighbours and game.phase != START:
        for other in game.players_after(you):
            if other.buildings & neighbours:
                game.offers.append((other, field, power_value(other, neighbours)))
    waiting: list[Effect] = []
    if how != "neutral" and kind in (SCHOOL, UNIVERSITY):
        waiting.append(Effect(rulebook.COMPETENCY, "competency", {"competencies": 1}))
    elif how != "neutral" and kind == PALACE:
        waiting.append(Effect(rulebook.UPGRADE, "palace tile", {}, take_palace_tile))
    mark_cities(you, field.bit, waiting)
    you.trigger(moments.BUILDING[kind], field, 1, waiting)
    if kind == WORKSHOP and field.is_edge:
        you.trigger(moments.EDGE_WORKSHOP, field, 1, waiting)
    if kind == WORKSHOP and field.is_riverside:
        you.trigger(moments.RIVERSIDE_WORKSHOP, field, 1, waiting)
    you.resolve(waiting)


def offer_power(you: Player, field: Field, value: int) -> None:
    game = you.game
    power = min(value, 2 * you.bowl_1 + you.bowl_2, you.points + 1)
    if power < 1:
        return
    game.rule = rulebook.NEIGHBOURS
    prompt = ""
    if game.dice is None:  # nobody reads it in a play-out
        price = counted(power - 1, "point")
        prompt = f"Gain {power} power for {price} from the building on {field.name}?"
    answer = you.ask([move(f"accept {power} power", "accept"), DECLINE], prompt)
    kind = "decline" if answer is DECLINE else "accept"
    outer = game.begin(kind, you.seat, None, power, field.name)
    if answer is not DECLINE:
        you.gain("power", power)
        you.pay("points", power - 1)
    game.cause = outer


def coin_price(you: Player, field: Field, kind: int) -> int:
    if kind == GUILD and foreign_neighbours(you, field):
        return CHEAP_GUILD_COINS
    return COIN_PRICES[kind]


def free_guild_moves(you: Player) -> list[Move]:
    workshops = you.own(WORKSHOP) if you.on_display(GUILD) else 0
    return [field.upgrade_moves[GUILD] for field in you.game.board.among(workshops)]


def free_guild(you: Player, optional: bool) -> None:
    prompt = "Upgrade a workshop to a guild, for free."
    if answer := pick(you, free_guild_moves(you), optional, prompt, "free guilds", "free guild"):
        build(you, answer.item, GUILD, "free")


def pick(
    you: Player, options: list[Move], optional: bool, prompt: str, item: str, kind: str = ""
) -> Move | None:
    """The player's choice of how to use `item`; None if it is skipped or cannot be used."""
    answer = you.ask([*options, SKIP] if optional else options, prompt, kind) if options else SKIP
    if answer is SKIP:
        you.game.note("forfeit", you.seat, item, 1)
        return None
    return answer


def take_palace_tile(you: Player) -> None:
    game, tile = you.game, you.drafted_palace
    if you.tiles("palace") or not (tile or game.palaces):
        return
    if tile is None:
        tile = you.ask([each.take_move for each in game.palaces], "Choose a palace tile.").item
        game.palaces = [each for each in game.palaces if each is not tile]
    assert tile is not None
    you.drafted_palace = None
    you.take(tile, None)


def competency_moves(you: Player) -> list[Move]:
    own = you.tiles("competency")
    taken = [tile for player in you.game.players for tile in player.tiles("competency")]
    return [
        tile.take_move
        for tile in you.game.competencies
        if tile not in own and taken.count(tile) < COMPETENCY_STACK
    ]


def take_competency(you: Player) -> None:
    game = you.game
    answer = pick(you, competency_moves(you), False, "Choose a competency.", "competencies")
    if answer is None:
        return
    tile: Tile = answer.item
    column, row = divmod(game.competencies.index(tile), 3)
    name = DISCIPLINES[column]
    waiting: list[Effect] = []
    you.take(tile, waiting)
    place = Effect(rulebook.COMPETENCY, "", {f"{name} steps": 3 - row, f"{name} books": row})
    you.fire([place], None, 1, waiting)
    you.trigger(moments.COMPETENCY, name, 1, waiting)
    you.resolve(waiting)


def spare_bridges(you: Player) -> int:
    return BRIDGES - len(you.bridges) + (0 if you.white_bridge is None else 1)


def bridge_moves(you: Player, *, over_land: bool = False) -> list[Move]:
    """The free spots at the player's fields, in the board's order."""
    found = {}
    for field in listed(you, anchors(you)):
        for spot in field.spots:
            if _is_open(you, spot, over_land):
                found[spot.index] = spot.move
    return [found[index] for index in sorted(found)]


def _is_open(you: Player, spot: Spot, over_land: bool) -> bool:
    return (over_land or not spot.is_over_land) and spot not in you.game.bridged


def can_bridge(you: Player, over_land: bool = False) -> bool:
    """Whether the player has a bridge and a spot for it."""
    if not spare_bridges(you):
        return False
    for field in listed(you, anchors(you)):
        for spot in field.spots:
            if _is_open(you, spot, over_land):
                return True
    return False


def own_bridge_moves(you: Player) -> list[Move]:
    return bridge_moves(you) if spare_bridges(you) else []


def join(you: Player, spot: Spot) -> None:
    game = you.game
    you.bridges = [*you.bridges, spot]
    game.bridged = [*game.bridged, spot]
    game.links = game.links.copy()
    game.links[spot.first.index] |= spot.second.bit
    game.links[spot.second.index] |= spot.first.bit
    for player in game.players:
        if anchors(player) & spot.ends:
            player.reach = player.open_among = STALE


def place_bridge(you: Player, options: list[Move], optional: bool, white: bool = False) -> bool:
    """Let the player choose a spot, and say whether a bridge was built."""
    prompt = "Place the White Bridge." if white else "Place a bridge."
    answer = pick(you, options, optional, prompt, "bridges")
    if answer is None:
        return False
    spot: Spot = answer.item
    join(you, spot)
    if white:
        you.white_bridge = spot
    you.game.note("bridge", you.seat, "White Bridge" if white else None, 0, "", spot.name)
    check_cities(you, you.buildings if white else spot.ends)
    return True


def tiles_on_the_map(you: Player) -> int:
    return sum([player.time_travel.bit_count() for player in you.game.players])


def has_tile_to_place(you: Player) -> bool:
    is_limited = you.game.plays_by(switches.NINE_TIME_TRAVEL_TILES)
    return not is_limited or tiles_on_the_map(you) < TIME_TRAVEL_TILES


def time_travel_moves(you: Player) -> list[Move]:
    if not (you.scholar_supply and has_tile_to_place(you)):
        return []
    fields = you.game.board.among(undeveloped_in_reach(you))
    return [field.move("place time travel tile on {}", "time travel") for field in fields]


def place_time_travel(you: Player) -> None:
    game, prompt = you.game, "Place a time travel tile, with a scholar from your supply."
    answer = pick(you, time_travel_moves(you), False, prompt, "time travel tiles")
    if answer is None:
        return
    field: Field = answer.item
    you.scholar_supply -= 1
    you.time_travel |= field.bit
    extend_reach(you, field)
    game.undeveloped ^= field.bit
    if game.phase == ACTIONS:
        game.new_time_travel |= field.bit
    game.note("time travel", you.seat, None, 0, "", field.name)
