"""For looking things up: the general rules' other names, and the rulings on them."""

from typing import Final

from innovation_nb.card_game.cards import ALIASES
from innovation_nb.card_game.words.vocabulary import DOMAIN_ALIASES

# The rules behind the words that people type, and behind the kinds of event and move.
_WORDS: Final = {
    "Opening card": "open, begin, opening, set-up, first player, starting card",
    "Turn": "action, actions, first turn",
    "Draw action": "draw, empty pile, supply pile, epoch pile, deck",
    "Play action": "play, meld, Zone, board, Active card, top card, stack, hand",
    "Dominate action": "dominate, Domination, achieve, achievement, epoch card, epoch, age",
    "Activate action": "activate, dogma, dogma action, dogma effect, featured icon",
    "Supremacy": "demand, I demand, target, obey, vulnerable",
    "Sharing": "share, sharer, cooperative, non-demand",
    "Free Draw": "share bonus, sharing bonus",
    "Splay": "unsplay, splayed, icons, visible icons",
    "Solo resolution": "solo, resolve, execute, for yourself only, self-execute",
    "Proof": "show hand",
    "Teams": "team, 2v2, partner, bystander",
    "Winning by Dominations": "win, winning, end, game end",
    "Drawing past epoch 10": "out of cards, win, winning, end, game end, tie",
    "Archive": "tuck",
    "Score": "Influence, Influence pile, score pile",
    "Recycle": "return",
    "Transfer": "give, take",
    "Discard": "remove",
    "Do what you can": "nothing",
    "optional_sharing": "decline, video",
    "influence_only": "video",
    "full_first_turn": "video",
    **dict.fromkeys(DOMAIN_ALIASES.values(), "Domain, Domains, special achievement"),
}
OTHER_NAMES: Final = [
    *((word, name) for name, words in _WORDS.items() for word in words.split(", ")),
    *ALIASES.items(),
    *DOMAIN_ALIASES.items(),
]

_ORDER = (
    "[unsettled] Cards that leave a Zone together go one at a time, in the order that their player "
    "likes, and the Domains are checked after each."
)
_PRIORITY = (
    "If several players qualify at the same instant, the player whose turn it is comes first, and "
    "then the others clockwise."
)
RULINGS: Final = {
    "Opening card": ["[BGA] English names count, article included: Sailing, The Wheel, Tools."],
    "Activate action": ["Every dogma happens, even if the card is covered or leaves part-way."],
    "Free Draw": [
        "A declined option, a splay that changes nothing and a supremacy dogma earn none.",
        "[BGA] Nor does showing a hand to prove that a step is impossible.",
    ],
    "Proof": ["[BGA] This holds for Clothing too."],
    "Archive": ["[BGA] Everyone sees the card as it enters the Zone."],
    "Teams": ["[BGA] On a draw past epoch 10, combined Dominations break a tie on Influence."],
    "Technology": [
        "The tallies return to zero at the start of every turn. Transfers and exchanges into an "
        "Influence pile do not count.",
        "[unsettled] The two tallies are separate, as in the official FAQ. IELLO's French card "
        "reads as one tally; the switch combined_tally plays it that way.",
    ],
    **{name: [_PRIORITY, _ORDER] for name in ("Military", "Diplomacy", "Science")},
    "Culture": [_PRIORITY],
}
