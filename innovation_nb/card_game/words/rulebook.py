"""The general rules, as events and errors name them."""

from typing import Final

from innovation_nb.core.rules import Rule

OPENING: Final = Rule(
    "Opening card",
    "Each player secretly picks one of two epoch 1 cards. All picks are turned up together and "
    "start the Zones. The alphabetically earliest goes first.",
)
TURN: Final = Rule(
    "Turn",
    "A turn is exactly two actions: Draw, Play, Dominate or Activate, in any mix. The first turn "
    "of the game has one action; with four or five players, so has the second.",
)
DRAW: Final = Rule(
    "Draw action",
    "Draw from the epoch of your highest Active card, or epoch 1 with none. An empty pile sends "
    "you up to the next one, never down.",
)
PLAY: Final = Rule(
    "Play action",
    "Put any card from your hand on top of your stack of its color. Its dogmas do not happen.",
)
DOMINATE: Final = Rule(
    "Dominate action",
    "Take an available epoch card. You need Influence of 5 times its epoch, and an Active card of "
    "that epoch or higher. Nothing is spent.",
)
ACTIVATE: Final = Rule(
    "Activate action",
    "Pick one of your Active cards. Everyone counts its featured icon, once. Then its dogmas "
    "happen in order, each finished for everybody before the next.",
)
SUPREMACY: Final = Rule(
    "Supremacy",
    "An opponent with fewer of the featured icon than the activator is a target. Targets obey "
    "supremacy dogmas, clockwise, and take no part in cooperative ones.",
)
SHARING: Final = Rule(
    "Sharing",
    "A player with at least as many of the featured icon as the activator must share each "
    "cooperative dogma. Sharers go first, clockwise, and the activator last.",
)
FREE_DRAW: Final = Rule(
    "Free Draw",
    "If an opponent's share drew, revealed or moved a card, changed a splay or took a Domain, the "
    "activator takes one Draw action after the last dogma.",
)
SPLAY: Final = Rule(
    "Splay",
    "Covered cards show their bottom right slot when splayed left, their two left slots when "
    "splayed right, and their three bottom slots when splayed up. A new splay replaces the old. "
    "A stack of fewer than two cards has no splay, and does not get it back on growing.",
)
SOLO: Final = Rule(
    "Solo resolution",
    "Carry out the card's cooperative dogmas alone: no icons are compared, nobody shares, and its "
    "supremacy dogma is skipped.",
)
PROOF: Final = Rule(
    "Proof",
    "A player who cannot supply a card of a required icon or color shows their hand.",
)
TEAMS: Final = Rule(
    "Teams",
    "In 2v2, partners sit opposite and add up their Dominations. A partner is never a target, "
    "and a partner's share earns no free Draw.",
)
WIN_BY_DOMINATIONS: Final = Rule(
    "Winning by Dominations",
    "The game ends at once when a player has 6 Dominations with two players, 5 with three or 4 "
    "with four, or when a team has 6. Each expansion adds one. Five players need 3.",
)
WIN_BY_INFLUENCE: Final = Rule(
    "Drawing past epoch 10",
    "The game ends at once when someone must draw and no pile from that epoch up has a card. Most "
    "Influence wins, then most Dominations. Players still tied share the win; the third edition "
    "calls that a drawn game, as does the fourth, whose piles run to epoch 11.",
)
LOSING: Final = Rule(
    "Losing",
    "A player who loses is out of the game with all their cards, and takes no part in any count. "
    "The last player left wins. In 2v2 the loser's team loses at once.",
)
BY_HAND: Final = Rule(
    "Dealing by hand",
    "In a game on a real table, you say which card came up. One that you did not see stays "
    "unknown until it shows.",
)
KEYWORDS: Final = [
    Rule("Archive", "Put the card at the bottom of your stack of its color, or start that stack."),
    Rule("Score", "Put the card face down in your Influence pile, where it is worth its epoch."),
    Rule("Recycle", "Put the card at the bottom of its epoch's pile. Several go in any order."),
    Rule("Transfer", "Move the card. It is not played, scored or drawn. In a Zone it goes on top."),
    Rule("Exchange", "Fix both groups, then swap them. Either may be empty. Nothing is scored."),
    Rule("Reveal", "Show the card's face to everyone."),
    Rule("Discard", "Put the card out of the game for good."),
    Rule("Do what you can", "Do a step as far as it is possible, and go on to the next."),
    Rule("Epoch 0", "A missing card counts as epoch 0, and a draw from epoch 0 is from epoch 1."),
]
GENERAL_RULES: Final = [
    *[OPENING, TURN, DRAW, PLAY, DOMINATE, ACTIVATE, SUPREMACY, SHARING, FREE_DRAW, SPLAY, SOLO],
    *[PROOF, TEAMS, WIN_BY_DOMINATIONS, WIN_BY_INFLUENCE, LOSING, BY_HAND, *KEYWORDS],
]

# Each of these comes with more than one expansion.
BONUS: Final = Rule(
    "Bonus",
    "Your highest visible bonus adds its value to your Influence, and each other one adds 1.",
)
SECOND_CARD: Final = Rule(
    "A second card of one epoch",
    "To qualify for a second Domination of an epoch you need twice the Influence, for a third "
    "three times, and so on.",
)

INFLUENCE_ONLY: Final = Rule("influence_only", "Dominating needs Influence, but no Active card.")
OPTIONAL_SHARING: Final = Rule("optional_sharing", "An eligible player may decline to share.")
FULL_FIRST_TURN: Final = Rule("full_first_turn", "Every turn has two actions, the first included.")
COMBINED_TALLY: Final = Rule("combined_tally", "Archived and scored cards add up for Technology.")
SWITCHES: Final = [INFLUENCE_ONLY, OPTIONAL_SHARING, FULL_FIRST_TURN, COMBINED_TALLY]
PRESETS: Final = {"video": [INFLUENCE_ONLY, OPTIONAL_SHARING, FULL_FIRST_TURN]}
