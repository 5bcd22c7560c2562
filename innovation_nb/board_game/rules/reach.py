"""Reach, groups and territory: what a player's buildings are connected to."""

from innovation_nb.board_game.rules import switches
from innovation_nb.board_game.rules.constants import ACTIONS, POWER_VALUES
from innovation_nb.board_game.rules.holdings import STALE
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.tile import Leap


def shipping_value(you: Player) -> int:
    """The round bonus counts in Phase II only."""
    if you.game.phase == ACTIONS or you.game.plays_by(switches.SHIPPING_BONUS_IN_SET_UP):
        return max(0, you.shipping + you.tableau.shipping)
    return final_shipping_value(you)


def final_shipping_value(you: Player) -> int:
    """Without the round bonus."""
    value = you.shipping + you.tableau.shipping
    for tile in you.tableau.tiles:
        if tile.kind == "round bonus":
            value -= tile.changes.get("shipping", 0)
    return max(0, value)


def _reach_of(you: Player, field: Field, shipping: int) -> int:
    if not shipping:
        return you.game.links[field.index]
    by_ship = field.by_ship[min(shipping, len(field.by_ship) - 1)]  # the neighbours too
    return by_ship | you.game.links[field.index] if you.game.bridged else by_ship


def reach_from(you: Player, starts: int, shipping: int) -> int:
    """The land within reach of some fields, developed or not."""
    reach = 0
    for field in listed(you, starts):
        reach |= _reach_of(you, field, shipping)
    return reach


def anchors(you: Player) -> int:
    """The fields from which the player's reach starts."""
    return you.buildings | you.time_travel if you.time_travel else you.buildings


def listed(you: Player, fields: int) -> list[Field]:
    """As `Board.among`, but quicker for the usual set: the player's buildings."""
    if fields == you.buildings:
        return [piece.field for piece in you.pieces]
    return you.game.board.among(fields)


def extend_reach(you: Player, field: Field) -> None:
    """The player has come to hold this field."""
    you.open_among = STALE
    if you.reach != STALE:
        you.reach |= _reach_of(you, field, you.reach_shipping)


def undeveloped_in_reach(you: Player) -> int:
    shipping = shipping_value(you)
    if you.reach == STALE or shipping != you.reach_shipping:
        you.open_among = STALE
        you.reach = reach_from(you, anchors(you), shipping)
        you.reach_shipping = shipping
    return you.reach & you.game.undeveloped


def redeemable(you: Player) -> int:
    return you.time_travel & ~you.game.new_time_travel


def open_fields(you: Player) -> list[Field]:
    """The fields within reach that the player may transform or build on; for reading only."""
    game = you.game
    if game.undeveloped != you.open_among or shipping_value(you) != you.reach_shipping:
        mask = undeveloped_in_reach(you)
        if you.time_travel:
            mask |= redeemable(you)
        if mask != you.open_mask:
            you.open_fields, you.open_mask = game.board.among(mask), mask
        # Tiles become redeemable with no change to the map.
        you.open_among = STALE if you.time_travel else game.undeveloped
    return you.open_fields


def leap_targets(you: Player, leap: Leap, starts: int) -> int:
    """The fields that lie one or more fields beyond a start, and adjacent to no own building."""
    game, far = you.game, 0
    for field in listed(you, starts):
        far |= game.board.nearby(field, leap.distance) ^ game.board.adjacent[field.index]
    far &= game.undeveloped
    barring = starts if game.plays_by(switches.TILES_BAR_TUNNELS) else you.buildings
    return far ^ (far & reach_from(you, barring, 0))


def home_fields(you: Player, among: int) -> list[Field]:
    board, terrain, home = you.game.board, you.game.terrain, you.home
    if terrain is not board.printed:
        return [f for f in board.land_fields if terrain[f.index] == home and f.bit & among]
    left_out = board.printed_masks[home] & (board.land ^ among)  # in set-up, few or none
    if not left_out:
        return list(board.printed_as[home])
    return [field for field in board.printed_as[home] if not field.bit & left_out]


def linked(you: Player, start: int, nodes: int, shipping: int = 0, distance: int = 0) -> int:
    """The nodes that are joined to those in `start`, directly or through each other."""
    board, waiting, apart = you.game.board, start, nodes ^ start
    while waiting and apart:
        field = board.fields[waiting.bit_length() - 1]
        waiting ^= field.bit
        near = _reach_of(you, field, shipping)
        if distance:
            near |= board.nearby(field, distance)
        if near := near & apart:
            waiting |= near
            apart ^= near
    return nodes ^ apart


def clusters(you: Player, nodes: int, shipping: int = 0, distance: int = 0) -> list[int]:
    found = []
    while nodes:
        cluster = linked(you, nodes & -nodes, nodes, shipping, distance)
        found.append(cluster)
        nodes ^= cluster
    return found


def groups(you: Player) -> list[int]:
    """The player's buildings, split into sets that hang together by sides and bridges."""
    return clusters(you, you.buildings)


def territory(you: Player, time_travel: int, shipping: int) -> int:
    """The fields of the most buildings that reach links, with these time travel tiles."""
    best = most = distance = 0
    for leap in you.tableau.leaps:
        distance = max(distance, leap.distance)
    nodes = you.buildings | time_travel if time_travel else you.buildings
    for cluster in clusters(you, nodes, shipping, distance):
        buildings = cluster & you.buildings if time_travel else cluster
        if (size := buildings.bit_count()) > most:
            best, most = buildings, size
    return best


def territory_size(you: Player) -> int:
    return territory(you, you.time_travel, final_shipping_value(you)).bit_count()


def power_value(you: Player, fields: int) -> int:
    """The power values of the player's buildings on some fields, annexes included."""
    value = (you.annexes & fields).bit_count() if you.annexes else 0
    for piece in you.pieces:
        if piece.field.bit & fields:
            value += POWER_VALUES[piece.kind]
    return value


def bridges_at(you: Player, fields: int) -> int:
    return len([spot for spot in you.bridges if spot.ends & fields])


def bridges_of_city(you: Player, group: int) -> int:
    if you.game.plays_by(switches.BRIDGES_NEED_BOTH_ENDS):
        return len([spot for spot in you.bridges if spot.ends & group == spot.ends])
    return bridges_at(you, group)
