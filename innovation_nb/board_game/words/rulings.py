"""Our readings of what the rulebooks leave open. None of this is the publisher's word."""

from typing import Final

from innovation_nb.core.rules import Rule

_TABLE: Final = """
R1 Order of effects: A player orders their own effects that arise together, in set-up, on building
    and on passing, and finishes each before the next.
R2 Tunnel or flight: A player who can both tunnel and fly uses one of them per field.
R3 Time of offers: Offers of power are answered after the builder's action, in the order of
    building, with the power values as they were at each building.
R4 Order of income: Income is chosen in turn order.
R5 Psychics pass: The Psychics' second action may be to pass.
R6 Crossing bridges: Bridges conflict only if they have the same two ends.
O1 Larger pools: As many tiles are drawn as in the base game, in the draft too.
O2 Pre-selection: Chosen tiles take places within the usual counts, and all places stay random.
O3 Futurists' moment: Their tile comes after the Omar's third building and the Monks' university.
O4 Whose space: Any covered power or book action can be unlocked, but no other player's special
    action.
O5 Paying again: An unlocked space is used as normal: it is paid for, triggers, and is covered.
O6 Unused unlock: An unlocked space need not be used, and then stays open.
O7 Time to unlock: Once in a turn, before its first action; conversions may come first.
O8 Keeping unlocks: They are kept in any number, cannot be converted and score nothing.
O9 Whose scholar: It is one of the player's own 7, from the supply and never from hand. On the tile
    it is no resource.
O10 Lost tile: Without a scholar in supply or a legal field the tile is lost, and the round bonus's
    action is illegal.
O11 No declining: A time travel tile must be placed if it can be.
O12 No limit: The 9 time travel tiles do not run out.
O13 Reach for a tile: Bridges and all shipping bonuses count, tunnel and flight do not.
O14 Own field: A tile's field is always within its owner's reach, with no tunnel or flight.
O15 Transforming only: The owner may transform the tile's field without building, and the tile
    stays.
O16 Shovels outside turns: The owner alone may use shovels of set-up and Phase III on the field.
O17 Reach for everything: A tile also gives reach for those shovels, neutral buildings and the
    Lizards' workshop.
O18 Not in the same turn: A new tile's field waits for a later turn, but gives reach at once. A tile
    from set-up does not wait.
O19 Tunnel from a tile: Tunnel and flight may start from a tile. Only a building bars the fields
    adjacent to it.
O20 What redeems: Any workshop or neutral building does, but not the guild of palace 16.
O21 The scholar's arrival: It comes with the building, too late to pay for anything in that action.
O22 Territory links: Tiles link as buildings do, in chains of any length, and count 0.
O23 No building: Tiles neither link nor count for cities, groups or inventions. A bridge at a tile
    counts as any other, except for Steel, which needs a building at one end.
O24 Penalty last: The penalty ends the final scoring, and stops at 0 points.
O25 Aristocrats' numbers: Their 4 power move through the bowls. The dummy is no third player.
O26 Aristocrats' trigger: A neutral palace or university counts. The tool comes first; the workshop
    is optional and paid for.
O27 Starting bridge: It is one of the River Guardians' 3, and must be placed if it can be.
O28 White Bridge counts: It is one of its owner's bridges for every count.
O29 Profit once: Each profit tile pays once, whatever the score does later; 30 pays before 40.
O30 Profit at any time: It pays at once in any phase, and in the final scoring up to the resources.
O31 Arranging the tiles: Openly and for good, just before the starting buildings.
O32 Libellas' tiles: They choose among those left. Each pays once, and is no normal competency.
O33 Libellas' extras: The step and book add to the display's, and end with the fourth tile.
O34 Libellas' trigger: Every normal competency counts, whatever gave it.
O35 Mechas' book actions: Only the 3 spaces count. The step comes before or after the effect, and
    scores like any other.
O36 Urbaneure's guild: Any own workshop that is not neutral will do. It is building, and cannot be
    saved.
O37 Placing the White Bridge: It is a fourth bridge, for a printed spot, and must be placed if it
    can be.
O38 A city's bridges: They are the owner's bridges with at least one end at a building of the group.
O39 Ponte Vecchio founds: Taking it can found cities, which get its reward. Older cities do not.
O40 Steps by bridge: The discipline is chosen for each bridge, and the new key can be used.
O41 Ponte Vecchio and palaces: Bridges count towards palace 8's value of 6. Palace 11's city has
    none, and palace 14's river field is none.
O42 Metropolis: It counts one group's buildings, neutral ones too. Annexes add nothing, and palace
    14 does not connect.
O43 Constitution: It counts neutral buildings and annexes, and never bridges.
O44 Palace 18: Every step really made scores, in any phase.
O45 Step as income: If it reaches level 9, that income is paid at once. The round tile gives
    nothing.
O46 Neutral ones count: "Your workshops" and "your guilds" include neutral ones.
O47 Free workshop: It is building, on a field that already is the home landscape.
O48 City bonus in time: It counts for the city of the building that gave it, if it is taken first.
O49 Shipping competency: It counts for all reach and for territory, adds to the round bonus, and is
    no advance.
O50 Key for the unlock marker: It gives a key and counts like every city marker.
O51 Starting competency: The Inventors and Monks may start with a new one, which acts at once.
"""

_ROWS: Final = [row.partition(": ") for row in _TABLE.strip().replace("\n   ", "").split("\n")]
# Each by its name without the number, such as "Unused unlock".
RULINGS: Final = {name.partition(" ")[2]: Rule(name, text, True) for name, _, text in _ROWS}


def ours(*names: str) -> list[Rule | str]:
    """Rulings for a tile's fine print."""
    return [RULINGS[name] for name in names]
