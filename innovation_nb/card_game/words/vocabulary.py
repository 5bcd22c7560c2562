"""The words that people type for the game's things, from either edition."""

from innovation_nb.card_game.rules.icons import COLORS, ICONS, SPLAYS, plural
from innovation_nb.core.validation import words

EDITION_WORDS = words(
    "an edition",
    ["first", "third"],
    {"iello": "first", "1st": "first", "1": "first", "3rd": "third", "3": "third"},
)
COLOR_WORDS = words("a color", COLORS, {"violet": "purple"})
SPLAY_WORDS = words("a splay", SPLAYS, {"unsplayed": "none"})
ICON_WORDS = words(
    "an icon",
    ICONS,
    {"tower": "castle", "tree": "leaf", "bulb": "lightbulb"} | {plural(i): i for i in ICONS},
)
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
    "y": "yes",
    **dict.fromkeys(["no", "n", "stop", "skip", "decline", "done"], "pass"),
    **dict.fromkeys(["a", "an", "the", "card", "epoch", "age", "domain", "achievement"], ""),
    **{alias.lower(): name.lower() for alias, name in DOMAIN_ALIASES.items()},
}
