"""Why a move is illegal, told from what the player to move may know and nothing more."""

from functools import cache

from innovation_nb.card_game.cards import printed
from innovation_nb.card_game.cards.base import domains
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import LATE_EPOCH, OF_EACH_ICON, Domain
from innovation_nb.card_game.rules.holdings import INFLUENCE_PER_EPOCH
from innovation_nb.card_game.rules.icons import ICONS
from innovation_nb.card_game.rules.picking import highest
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.sentences import counted_icons
from innovation_nb.card_game.words.vocabulary import SYNONYMS
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.moves import Question
from innovation_nb.core.text import counted, listed, spelling

_MOST_ANSWERS = 12
_ACTIONS = ("draw", "play", "dominate", "activate", "endorse", "pass")
_DOGMA_ONLY = ("score", "archive", "recycle", "splay", "give", "junk", "foreshadow", "borrow")
# The verbs of one set, and when they apply if they are neither actions nor steps of a dogma.
_SET_VERBS = {
    "endorse": ("cities", ""),
    "foreshadow": ("echoes", ""),
    "promote": ("echoes", "that is offered right after a Play action"),
    "dig": ("artifacts", "that happens by itself, when a Play action calls for it"),
    "seize": ("artifacts", "a relic is offered right after a dig"),
    "borrow": ("artifacts", ""),
    "keep": ("artifacts", "the Artifact on display is dealt with at the start of a turn"),
    "junk": ("fourth", ""),
    "parley": ("fourth", "name the distant card to activate, and the payment is asked next"),
}


def objection(state: CardState, words: list[str], question: Question) -> str | None:
    if not words:
        return None
    verb, rest = words[0], " ".join(words[1:])
    player, name = state.players[question.seat], question.name
    card = _card(state, rest)
    if verb == "dominate":
        for domain in state.rules.domains:
            if rest == domain.name.lower():
                return _about_domain(player, name, domain)
    if question.kind != "action":
        is_move = card or verb in _ACTIONS or _card(state, " ".join(words))
        return _answer_first(question) if is_move else None
    if verb in _SET_VERBS and (refusal := _about_a_set(state, name, verb)):
        return refusal
    if verb in ("play", "activate", "endorse"):
        if card is None:
            return _not_in_this_game(rest)
        return f"{name} cannot {verb} {card.name}: {_cannot_use(player, name, verb, card)}"
    if verb == "dominate":
        return _cannot_dominate(player, name, rest)
    if verb == "draw" and rest.isdecimal():
        return (
            f"The Draw action has no choice of pile: {name} draws from epoch "
            f"{max(player.epoch(), 1)}, that of the highest Active card. The move is just 'draw'."
        )
    if verb == "pass":
        return f"{name} cannot pass: every action of a turn must be taken. Draw is always legal."
    if verb in _DOGMA_ONLY:
        return (
            f"{name} cannot {verb} as an action: only a dogma does that. "
            "The four actions are draw, play, dominate and activate."
        )
    return None


@cache
def _spelled(name: str) -> str:
    return spelling(name, SYNONYMS)


def _card(state: CardState, typed: str) -> Card | None:
    """The typed words have lost their articles, so the cards' names must too."""
    cards, key = state.rules.cards, spelling(typed)
    alike = (card for card in cards.values() if key and _spelled(card.name) == key)
    return cards.find(typed) or next(alike, None)


def _answer_first(question: Question) -> str:
    texts = [repr(move.text) for move in question.moves]
    if len(texts) > _MOST_ANSWERS:
        texts[_MOST_ANSWERS - 1 :] = [f"one of {len(texts) - _MOST_ANSWERS + 1} others"]
    return (
        f"{question.name} must first answer: {question.prompt} That means {listed(texts, 'or')}."
        f"\n{question.rule!r}"
    )


def _title(folder: str) -> str:
    return "the fourth edition" if folder == "fourth" else f"the {folder.capitalize()} expansion"


def _about_a_set(state: CardState, name: str, verb: str) -> str | None:
    folder, when = _SET_VERBS[verb]
    if all(each.name != folder for each in state.rules.sets):
        return f"{name} cannot {verb}: that belongs to {_title(folder)}, which is not in this game."
    return f"{name} cannot {verb} now: {when}." if when else None


def _not_in_this_game(typed: str) -> str | None:
    try:
        card = printed(typed)
    except BadPosition:
        return None
    origin = "the relics" if card.is_relic else _title(card.printed_in)
    return f"{card.name} is not in this game: it comes with {origin}."


def _cannot_use(player: Player, name: str, verb: str, card: Card) -> str:
    for hooks in player.game.rules.hooks:
        if refusal := hooks.refusal(player, verb, card.in_zone):
            return refusal
    if verb == "play":
        return "the Play action takes a card from one's own hand."
    if card in player.hand:
        return f"only an Active card can be {verb}d, so play it first."
    if card.in_zone in player.stack(card.color):
        return f"it is covered by {player.stack(card.color)[0].name}, so it is not Active."
    actives = listed([each.name for each in player.active_cards()]) or "none"
    return f"only one's own Active cards can be {verb}d, and {name} has {actives.rstrip('.')}."


def _about_domain(player: Player, name: str, domain: Domain) -> str:
    state = player.game
    refusal = f"{name} cannot dominate {domain.name}"
    for holder in state.players:
        if domain.name in holder.dominations:
            return f"{refusal}: {state.rules.names[holder.seat]} has already taken it."
    if not state.domains & domain.bit:
        return f"{refusal}: it is no longer available."
    rule = f"{domain.name} is a Domain, never taken with an action. {domain.text}"
    return f"{rule} {name} {progress}." if (progress := _progress(player, domain)) else rule


def _progress(player: Player, domain: Domain) -> str:
    """How far the player is from a Domain that every edition has."""
    if domain is domains.TECHNOLOGY:
        return f"has archived {player.archived} and scored {player.scored} in this turn"
    if domain.bit == domains.MILITARY.bit:
        few = [icon for icon in ICONS if player.count(icon) < OF_EACH_ICON]
        counts = [counted_icons(player.count(icon), icon) for icon in few]
        return f"shows {listed(counts)}" if few else ""
    if domain.bit == domains.DIPLOMACY.bit:
        return f"shows {counted(player.count('clock'), 'clock')}"
    if domain.bit == domains.CULTURE.bit:
        wide = len(player.splayed_colors()) - len(player.splayed("left"))
        return f"has {counted(wide, 'such stack')}"
    if domain.bit == domains.SCIENCE.bit:
        late = [card for card in player.active_cards() if card.epoch >= LATE_EPOCH]
        return f"has {counted(len(late), 'such card')}"
    return ""


def _cannot_dominate(player: Player, name: str, what: str) -> str | None:
    state, last = player.game, player.game.rules.last_epoch - 1
    if not what.removeprefix("-").isdecimal():
        return None
    epoch = int(what)
    refusal = f"{name} cannot dominate epoch {epoch}"
    if epoch not in state.available_epochs():
        if not 1 <= epoch <= last:
            return f"{refusal}: there are epoch cards only for 1 to {last}."
        holders = [p for p in state.players if epoch in p.dominations or p.dominated_of(epoch)]
        if len(holders) == 1:
            return f"{refusal}: {state.rules.names[holders[0].seat]} has already taken it."
        return f"{refusal}: no epoch {epoch} card is available."
    if player.qualifies(epoch):
        return None  # legal, but oddly spelled
    needed, held = player.influence_needed(epoch), player.dominated_of(epoch)
    again = f", times {held + 1} with {held} of that epoch already held" * bool(held)
    influence = (
        f"{needed} Influence ({INFLUENCE_PER_EPOCH} times the epoch{again}), and {name} has "
        f"{player.points}"
    )
    top = highest(player.active_cards())
    best = f"{top[0].name} (epoch {top[0].epoch})" if top else "none"
    active = f"an Active card of epoch {epoch} or higher, and {name}'s highest is {best}"
    if state.rules.influence_only:
        return f"{refusal}: that takes {influence}."
    if player.points >= needed:
        return f"{refusal}: that takes {active}. The {player.points} Influence would be enough."
    if player.is_advanced_enough(epoch):
        return f"{refusal}: that takes {influence}. Active card {best} meets the other condition."
    return f"{refusal}: that takes {influence}. It also takes {active}."
