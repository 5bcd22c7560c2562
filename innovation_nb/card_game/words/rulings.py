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
    "Losing": "lose, out, eliminated",
    "City draw": "city, Cities",
    "City icons": "city, plus, arrow",
    "Endorse action": "endorse",
    "Flags and fountains": "flag, fountain",
    "Bonus": "bonuses",
    "Echo": "echoes",
    "Foreshadow": "forecast",
    "Promotion": "promote",
    "Display": "keep, Artifact, Artifacts",
    "Relic": "relics, seize",
    "Junk": "junk domain, restore domain",
    "Parley": "distant, neighbor",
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
    "then the others clockwise. [BGA] With an expansion, the player who is carrying out a dogma "
    "comes first."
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
    "Solo resolution": [
        "[unsettled] Cards that resolve or borrow each other in a circle stop 40 levels deep."
    ],
    "City draw": [
        "[BGA] Whoever splays another player's stack is the one who draws.",
        "[BGA] The draw comes after any Domain or flag that the splay earned.",
        "[BGA] With Echoes, the ordinary draw in its place can give an Echoes card.",
    ],
    "City icons": ["[BGA] The top middle slot acts before the bottom middle one."],
    "Search": ["[BGA] The player sets the order in which the others are recycled."],
    "Endorse action": [
        "Icons are counted after the payment, and there is still only one free Draw.",
        "[BGA] All targets have a first go, and then all have a second.",
    ],
    "Flags and fountains": ["[BGA] In 2v2 the partner's stack is not compared."],
    "Echo": ["The list is fixed when the icons are counted. A card resolved alone has no echoes."],
    "Promotion": ["It is no Play action: it draws no City, digs nothing and promotes nothing."],
    "Dig": ["[BGA] The epoch moves up past empty base piles before the Artifacts pile is tried."],
    "Display": ["[BGA] An activated Artifact is recycled from wherever it then is."],
    "Borrow": ['[BGA] "This card" in the borrowed text means the borrowing card.'],
    "Relic": [
        "[unsettled] Seizing is optional, as on Board Game Arena. A forum post by the publisher "
        "makes it compulsory.",
        "[BGA] A relic among the Dominations does not raise the cost of its epoch.",
    ],
    "Losing": ["[BGA] The forecast and display go too, and a team loses together."],
    "Chain": [
        "[BGA] It is earned even if the inner card has no cooperative dogma.",
        "[unsettled] It is earned when a card resolves itself, too.",
    ],
    "Parley": [
        "[unsettled] A sharer's parley earns the activator the free Draw by itself.",
        "No recorded game tests Parley.",
    ],
}
