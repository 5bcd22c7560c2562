"""The general rules, as events and errors name them."""

from typing import Final

from innovation_nb.core.rules import Rule

GENERAL_RULES: Final[list[Rule]] = []


def _rule(name: str, text: str) -> Rule:
    GENERAL_RULES.append(Rule(name, text))
    return GENERAL_RULES[-1]


SETS: Final = _rule(
    "Choosing a set",
    "From the last player to the first, each takes one of 7 sets: a planning display, which fixes "
    "the home landscape, with a community and a round bonus.",
)
DRAFT: Final = _rule(
    "Draft",
    "In three laps in turn order, each picks one planning display, one community and one palace "
    "tile, in any order. Then each picks a round bonus, from the last player to the first.",
)
STARTING_RESOURCES: Final = _rule(
    "Starting resources",
    "Everyone begins with 20 points, 15 coins, 3 tools and power tokens at 5/7/0. The landscape "
    "and the community add to that. Steps and books of choice are chosen before any building.",
)
STARTING_BUILDINGS: Final = _rule(
    "Starting buildings",
    "Each player places a free workshop on any field of the home landscape, in turn order, and "
    "then a second in reverse order. Nobody gains power from them.",
)
STARTING_EFFECTS: Final = _rule(
    "Starting effects",
    "Once the starting buildings stand, each player in turn order resolves the starting effects "
    "of the landscape and the community.",
)
ROUND: Final = _rule(
    "Round",
    "The game has 6 rounds. Each has income (Phase I), actions (Phase II) and, except for the "
    "last, the knowledge bonus (Phase III).",
)
INCOME: Final = _rule(
    "Income",
    "In Phase I everyone collects from the planning display, the round bonus, every other own "
    "tile, and each discipline at level 9 or more.",
)
DISPLAY: Final = _rule(
    "Planning display",
    "Income is 1 tool, and 1 more per workshop except the fifth; 2 coins per guild; 1, 2, 4 or 6 "
    "power for 1 to 4 guilds; 1 scholar per school and university. Neutral buildings add nothing.",
)
TURN: Final = _rule(
    "Turn", "A turn is exactly one action, with any conversions before and after it."
)
TRANSFORM_AND_BUILD: Final = _rule(
    "Transform and Build",
    "Pick an undeveloped field within reach. Transform it towards your home landscape, one shovel "
    "a step, at 3, 2 or 1 tools a shovel; or build a workshop on it, once it is that landscape, "
    "for 1 tool and 2 coins; or both. Free shovels go first, and may be topped up only to finish "
    "the field. Those left over from it may go on further fields, where nothing is built. "
    "Building on a field that needs no shovel gives them all up.",
)
REACH: Final = _rule(
    "Reach",
    "A field is within reach if it shares a side or a bridge with one of your buildings, or if no "
    "more river fields than your shipping value lie between them.",
)
UPGRADE: Final = _rule(
    "Upgrade",
    "Workshop to guild: 2 tools and 6 coins, or 3 coins next to another player's building. Guild "
    "to school: 3 tools, 5 coins. School to university: 5 tools, 8 coins. Guild to palace: 4 "
    "tools, 6 coins. A school or university brings a competency, the palace a palace tile.",
)
SHIPPING: Final = _rule(
    "Shipping track",
    "An advance costs 4 coins and 1 scholar. Reaching 1, 2 and 3 gives 2 points, 2 books and 4 "
    "points.",
)
TRANSFORMATION: Final = _rule(
    "Transformation track",
    "An advance costs 5 coins, 1 tool and 1 scholar, and makes a shovel 1 tool cheaper. The first "
    "gives 2 books, the second and last 6 points.",
)
INVENTION: Final = _rule(
    "Making an invention",
    "Pay 5 books, 2 of them in each discipline that the space shows; 1 more for your second "
    "invention and 2 more for your third and last; and 5 coins unless your own palace stands.",
)
SEND: Final = _rule(
    "Sending a scholar",
    "Leave a scholar for good on a free space of a discipline, for 3 or 2 steps, or return it to "
    "the supply for 1 step.",
)
ACTION_SPACES: Final = _rule(
    "Action spaces",
    "A power or book action serves one player in a round, and a special action serves its owner "
    "once. Then it bears an X-marker until the round ends.",
)
CONVERSION: Final = _rule(
    "Conversion",
    "In your turn, outside the action: 5 power buy a scholar or a book, 3 a tool, 1 a coin. A "
    "scholar becomes a tool, and a tool or a book becomes a coin.",
)
SACRIFICE: Final = _rule(
    "Sacrifice",
    "Whenever you may convert, you may give up a token from bowl II for good, to move another "
    "from bowl II to bowl III.",
)
POWER: Final = _rule(
    "Power",
    "Each power gained moves a token from bowl I to II or, once bowl I is empty, from II to III. "
    "Each power spent moves one from III to I.",
)
NEIGHBOURS: Final = _rule(
    "Power from a neighbour",
    "When someone builds next to your buildings, you may gain their power values in power, as far "
    "as your bowls and points allow, for 1 point less than the power. It is all or nothing.",
)
PASSING: Final = _rule(
    "Passing",
    "Resolve your effects for passing. Before round 6, swap your round bonus for one beside the "
    "board, with its coins; it works from the next round. The order of passing is the next order "
    "of turns.",
)
BRIDGE: Final = _rule(
    "Bridge",
    "Each player has 3 bridges. One goes on a free bridge spot with an own building at one end, "
    "and makes its two fields adjacent for everybody.",
)
CITY: Final = _rule(
    "Founding a city",
    "Adjacent buildings of yours with a power value of 7 become a city if they number 4, or 3 with "
    "a university, or 2 with the monument, and none is in a city yet. Take a city marker and a "
    "key.",
)
KNOWLEDGE: Final = _rule(
    "Knowledge track",
    "Levels 3, 5, 7 and 12 give 1, 2, 2 and 3 power. Level 8 takes a key, and level 12 holds one "
    "player. From level 9, Banking pays 3 coins as income, Law 6 power, Engineering 1 tool and "
    "Medicine 3 points.",
)
COMPETENCY: Final = _rule(
    "Competency display",
    "Take a kind that you do not own. Its place on the display adds, in the column's discipline, "
    "3 steps (top row), 2 steps and 1 book, or 1 step and 2 books (bottom row).",
)
NEUTRAL: Final = _rule(
    "Neutral building",
    "It goes at once on an undeveloped field within reach, which you must transform with tools if "
    "need be; otherwise it is lost. It counts as yours, but is never upgraded and uncovers no "
    "income.",
)
ANNEX: Final = _rule(
    "Annex",
    "Placing one is an action. Its building gains 1 power value, and counts as two buildings for "
    "founding a city.",
)
KNOWLEDGE_BONUS: Final = _rule(
    "Knowledge bonus",
    "After rounds 1 to 5, everyone gets the round tile's reward once for each full number of "
    "levels that it shows. Shovels are used at once, with no workshop.",
)
TERRITORY: Final = _rule(
    "Territory scoring",
    "The most buildings linked by reach score 18, 12 and 6 points. Tied players share their "
    "places, rounding down.",
)
KNOWLEDGE_SCORING: Final = _rule(
    "Knowledge scoring",
    "In each discipline the highest levels score 8, 4 and 2 points, and level 0 nothing. Tied "
    "players share their places, rounding down.",
)
RESOURCE_SCORING: Final = _rule(
    "Resource scoring",
    "Coins, tools, scholars in hand, books, tokens in bowl III and pairs in bowl II are each worth "
    "a coin, and 5 coins score 1 point.",
)
WINNING: Final = _rule("Winning", "The most points win. Tied players share the win.")
DUMMY: Final = _rule(
    "Dummy",
    "With two players a dummy competes in the final scoring. It blocks a 2-step space in each "
    "discipline, has level 2 plus the levels on the tiles of rounds 1 to 5, and a territory of 12 "
    "to 15 that is revealed in round 6.",
)
UNLOCK: Final = _rule(
    "Unlock",
    "Before your action you may spend 1 unlock to take the X-marker off a power action, a book "
    "action or one of your own special actions.",
)
TIME_TRAVEL: Final = _rule(
    "Time travel",
    "A time travel tile goes on an undeveloped field within reach, with a scholar from your "
    "supply. It keeps others off the field, extends your reach, anchors bridges and links "
    "territory, but is no building. Build there in a later turn to take the scholar into hand.",
)
TIME_TRAVEL_PENALTY: Final = _rule(
    "Time travel penalty", "Each time travel tile still on the board at the end costs 5 points."
)
