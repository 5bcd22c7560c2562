"""Why a move is illegal, told from what the player to move may know and nothing more."""

from __future__ import annotations

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.picking import highest
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.moves import Question
from innovation_nb.core.text import listed

_DOGMA_ONLY = ("score", "archive", "recycle", "splay", "give")


def objection(state: CardState, words: list[str], question: Question) -> str | None:
    if not words:
        return None
    verb, rest = words[0], " ".join(words[1:])
    player, name = state.players[question.seat], question.name
    card = state.rules.cards.find(rest)
    if state.asked is not None or state.turn == 0:
        if card or verb in ("draw", "dominate", "pass") or state.rules.cards.find(" ".join(words)):
            answers = listed([repr(move.text) for move in question.moves], "or")
            rule = question.rule
            return f"{name} must first answer: {question.prompt} That means {answers}.\n{rule!r}"
        return None
    if verb == "dominate":
        return _cannot_dominate(player, name, rest)
    if verb == "play" and card:
        return f"{name} cannot play {card.name}: the Play action takes a card from one's own hand."
    if verb == "activate" and card:
        return f"{name} cannot activate {card.name}: {_not_active(player, name, card)}"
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


def _not_active(player: Player, name: str, card: Card) -> str:
    if card in player.hand:
        return "only an Active card can be activated, so play it first."
    if card in player.stack(card.color):
        return f"it is covered by {player.stack(card.color)[0].name}, so it is not Active."
    actives = listed([each.name for each in player.active_cards()]) or "none"
    return f"only one's own Active cards can be activated, and {name} has {actives.rstrip('.')}."


def _cannot_dominate(player: Player, name: str, what: str) -> str | None:
    state = player.game
    for domain in state.rules.domains:
        if what == domain.name.lower():
            return f"{domain.name} is a Domain, never taken with an action. {domain.text}"
    if not what.removeprefix("-").isdecimal():
        return None
    epoch = int(what)
    if any(move.kind == "dominate" and move.number == epoch for move in state.actions()):
        return None  # legal, but oddly spelled
    refusal = f"{name} cannot dominate epoch {epoch}"
    if not 1 <= epoch < state.rules.last_epoch:
        return f"{refusal}: there are epoch cards only for 1 to {state.rules.last_epoch - 1}."
    for holder in state.players:
        if epoch in holder.dominations:
            return f"{refusal}: {state.rules.names[holder.seat]} has already taken it."
    needed = player.influence_needed(epoch)
    influence = f"{needed} Influence (5 times the epoch), and {name} has {player.points}"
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
