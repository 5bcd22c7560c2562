"""The words that people type for the game's things, from either edition."""

from innovation_nb.card_game.rules.editions import EDITIONS, EXPANSIONS
from innovation_nb.card_game.rules.icons import ALL_ICONS, ALL_SPLAYS, COLORS, plural
from innovation_nb.core.validation import Names, as_name, words

EDITION_WORDS = words(
    "an edition",
    EDITIONS,
    {"iello": "first", "1st": "first", "1": "first", "3rd": "third", "3": "third"}
    | {"4th": "fourth", "4": "fourth"},
)
EXPANSION_WORDS = words(
    "an expansion",
    EXPANSIONS,
    {
        "Cities of Destiny": "cities",
        "Echoes of the Past": "echoes",
        "Artifacts of History": "artifacts",
        "artefacts": "artifacts",
    },
)
MISSING_EXPANSIONS = Names(
    "an expansion",
    {"Figures in the Sand": "Figures in the Sand", "The Unseen": "The Unseen"},
    {"figures": "Figures in the Sand", "unseen": "The Unseen"},
)
COLOR_WORDS = words("a color", COLORS, {"violet": "purple"})
SPLAY_WORDS = words("a splay", ALL_SPLAYS, {"unsplayed": "none"})
ICON_WORDS = words(
    "an icon",
    ALL_ICONS,
    {"tower": "castle", "tree": "leaf", "bulb": "lightbulb"}
    | {"Authority": "castle", "Prosperity": "crown", "Health": "leaf", "Concept": "lightbulb"}
    | {"Industry": "factory", "Efficiency": "clock"}
    | {plural(icon): icon for icon in ALL_ICONS},
)
_WORDS = {"edition": EDITION_WORDS, "color": COLOR_WORDS, "icon": ICON_WORDS}
DOMAIN_ALIASES = {
    "Monument": "Technology",
    "Empire": "Military",
    "World": "Diplomacy",
    "Wonder": "Culture",
    "Universe": "Science",
}
SYNONYMS = {
    "meld": "play",
    "dogma": "activate",
    "achieve": "dominate",
    "return": "recycle",
    "tuck": "archive",
    "transfer": "give",
    "discard": "junk",
    "y": "yes",
    **dict.fromkeys(["no", "n", "stop", "skip", "decline", "done"], "pass"),
    **dict.fromkeys(["a", "an", "the", "card", "epoch", "age", "domain", "achievement"], ""),
    **{alias.lower(): name.lower() for alias, name in DOMAIN_ALIASES.items()},
}


def read_word(kind: str, typed: object, entry: str) -> str:
    return _WORDS[kind].read(as_name(typed), entry)
