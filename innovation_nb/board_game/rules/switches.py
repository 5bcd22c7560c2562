"""Other readings of the rules, which a game can be given as `switches=[...]`."""

from typing import Final

from innovation_nb.core.rules import Rule

# How version 0.1.0 played. The rulebook says otherwise.
DIG_AND_BUILD_APART: Final = Rule(
    "dig_and_build_apart",
    "Anyone may use free shovels in one place, and build on a field that was home already.",
)
BACK_AND_FORTH_DRAFT: Final = Rule(
    "back_and_forth_draft",
    "The draft goes back and forth in four laps from the last player, with the round bonuses "
    "among the picks.",
)
STEEL_COUNTS_EVERY_BRIDGE: Final = Rule(
    "steel_counts_every_bridge", "Steel also counts a bridge that touches no own building."
)
SHIPPING_BONUS_IN_SET_UP: Final = Rule(
    "shipping_bonus_in_set_up", "A round bonus adds to shipping in set-up and Phase I too."
)
TILES_BAR_TUNNELS: Final = Rule(
    "tiles_bar_tunnels", "No tunnel or flight leads to a field adjacent to an own time travel tile."
)
LATE_STARTING_CHOICES: Final = Rule(
    "late_starting_choices", "Starting steps and books are chosen after the starting buildings."
)
EARLIER_READINGS: Final = [
    *[DIG_AND_BUILD_APART, BACK_AND_FORTH_DRAFT, STEEL_COUNTS_EVERY_BRIDGE],
    *[SHIPPING_BONUS_IN_SET_UP, TILES_BAR_TUNNELS, LATE_STARTING_CHOICES],
]

# The opposites of our rulings that are close calls.
UNLOCK_MUST_BE_USED: Final = Rule(
    "unlock_must_be_used", "An unlocked space is used at once, as the turn's action (against O6)."
)
NINE_TIME_TRAVEL_TILES: Final = Rule(
    "nine_time_travel_tiles", "At most 9 time travel tiles are on the map at once (against O12)."
)
TILE_FIELD_NEEDS_BUILDING: Final = Rule(
    "tile_field_needs_building",
    "In Phase II, a time travel tile's field is transformed only to build on it (against O15).",
)
NO_BONUS_SHOVELS_ON_TILES: Final = Rule(
    "no_bonus_shovels_on_tiles",
    "Shovels outside Phase II cannot go on a time travel tile's field (against O16).",
)
FREE_WORKSHOP_NEVER_REDEEMS: Final = Rule(
    "free_workshop_never_redeems",
    "The book action's free workshop cannot go on a time travel tile's field (against O20).",
)
LIBELLAS_KEEP_EXTRAS: Final = Rule(
    "libellas_keep_extras",
    "The Libellas get their step and book after the fourth competency too (against O33).",
)
BRIDGES_NEED_BOTH_ENDS: Final = Rule(
    "bridges_need_both_ends",
    "For Ponte Vecchio, a bridge is part of a city only with its buildings at both ends (against "
    "O38).",
)
METROPOLIS_COUNTS_ANNEXES: Final = Rule(
    "metropolis_counts_annexes", "Metropolis counts an annex as a building (against O42)."
)
AGAINST: Final = {  # by the name of the ruling
    "Unused unlock": UNLOCK_MUST_BE_USED,
    "No limit": NINE_TIME_TRAVEL_TILES,
    "Transforming only": TILE_FIELD_NEEDS_BUILDING,
    "Shovels outside turns": NO_BONUS_SHOVELS_ON_TILES,
    "What redeems": FREE_WORKSHOP_NEVER_REDEEMS,
    "Libellas' extras": LIBELLAS_KEEP_EXTRAS,
    "A city's bridges": BRIDGES_NEED_BOTH_ENDS,
    "Metropolis": METROPOLIS_COUNTS_ANNEXES,
}
SWITCHES: Final = [*EARLIER_READINGS, *AGAINST.values()]
PRESETS: Final = {"0.1.0": EARLIER_READINGS}
