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
    lapsed = sum([tile.changes.get("shipping", 0) for tile in you.tiles("round bonus")])
    return max(0, you.shipping + you.change("shipping") - lapsed)


def reach_from(you: Player, starts: int, shipping: int) -> int:
    """The land within reach of some fields, developed or not."""
    links, reach = you.game.links, 0
    for field in you.game.board.among(starts):
        reach |= links[field.index]
        if shipping:
            reach |= field.by_ship[min(shipping, len(field.by_ship) - 1)]
    return reach


def extend_reach(you: Player, field: Field) -> None:
    """The player has come to hold this field."""
    if you.reach != STALE:
        you.reach |= reach_from(you, field.bit, you.reach_shipping)


def undeveloped_in_reach(you: Player) -> int:
    shipping = shipping_value(you)
    if you.reach == STALE or shipping != you.reach_shipping:
        you.reach = reach_from(you, you.buildings | you.time_travel, shipping)
        you.reach_shipping = shipping
    return you.reach & you.game.undeveloped


def redeemable(you: Player) -> int:
    return you.time_travel & ~you.game.new_time_travel


def open_fields(you: Player) -> list[Field]:
    """The fields within reach that the player may transform or build on; for reading only."""
    mask = undeveloped_in_reach(you)
    if you.time_travel:
        mask |= redeemable(you)
    if mask != you.open_mask:
        you.open_mask = mask
        you.open_fields = you.game.board.among(mask)
    return you.open_fields


def leap_targets(you: Player, leap: Leap, starts: int) -> int:
    """The fields that lie one or more fields beyond a start, and adjacent to no own building."""
    game, far = you.game, 0
    for field in game.board.among(starts):
        far |= game.board.nearby(field, leap.distance) & ~field.neighbours
    barring = starts if game.plays_by(switches.TILES_BAR_TUNNELS) else you.buildings
    return far & game.undeveloped & ~reach_from(you, barring, 0)


def home_fields(you: Player, among: int) -> list[Field]:
    terrain, home = you.game.terrain, you.home
    fields = you.game.board.land_fields
    return [fields[n] for n, each in enumerate(terrain) if each == home and fields[n].bit & among]


def linked(you: Player, start: int, nodes: int, shipping: int = 0, distance: int = 0) -> int:
    """The nodes that are joined to `start`, directly or through each other."""
    found = newest = start
    while newest:
        near = reach_from(you, newest, shipping)
        if distance:
            for field in you.game.board.among(newest):
                near |= you.game.board.nearby(field, distance)
        newest = near & nodes & ~found
        found |= newest
    return found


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
    distance = max([0] + [leap.distance for leap in you.tableau.leaps])
    best = 0
    for cluster in clusters(you, you.buildings | time_travel, shipping, distance):
        if (cluster & you.buildings).bit_count() > best.bit_count():
            best = cluster & you.buildings
    return best


def territory_size(you: Player) -> int:
    return territory(you, you.time_travel, final_shipping_value(you)).bit_count()


def power_value(you: Player, fields: int) -> int:
    """The power values of the player's buildings on some fields, annexes included."""
    value = (you.annexes & fields).bit_count()
    for kind, built in enumerate(you.by_kind):
        if built:
            value += POWER_VALUES[kind] * (built & fields).bit_count()
    return value


def bridges_at(you: Player, fields: int) -> int:
    return len([spot for spot in you.bridges if spot.ends & fields])


def bridges_of_city(you: Player, group: int) -> int:
    if you.game.plays_by(switches.BRIDGES_NEED_BOTH_ENDS):
        return len([spot for spot in you.bridges if spot.ends & group == spot.ends])
    return bridges_at(you, group)
