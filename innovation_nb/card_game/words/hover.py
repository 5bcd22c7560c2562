"""What pointing at a part of the card table tells."""

from __future__ import annotations

from typing import cast

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.icons import plural
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.sentences import role_words
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.state import State
from innovation_nb.core.text import counted


class CardGuide(Guide):
    has_hands = True

    def describe(self, state: State, target: str) -> str:
        state = cast(CardState, state)
        kind, _, key = target.partition(":")
        match kind:
            case "card":
                return _card(state, state.rules.cards[key])
            case "deck":
                return f"Epoch {key} pile\n{counted(len(state.piles[int(key)]), 'card')} left."
            case "epoch":
                return f"Epoch card {key}: {5 * int(key)} Influence\n{rulebook.DOMINATE.text}"
            case "domain":
                return next(f"{key} Domain\n{each.text}" for each in DOMAINS if each.name == key)
            case "icon":
                icon = key.partition(".")[2]
                counts = zip(state.rules.names, state.players, strict=True)
                lines = (f"{name}: {player.count(icon)}" for name, player in counts)
                return "\n".join([plural(icon).capitalize(), *lines])
        return ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        kind, _, key = target.partition(":")
        if kind == "card":
            players = cast(CardState, state).players
            held = any(card.name == key for player in players for card in player.hand)
            return [f"{'play' if held else 'activate'} {key}"]
        verbs = {"deck": "draw", "draw": "draw", "epoch": "dominate", "domain": "dominate"}
        return [f"{verbs[kind]} {key}"] if kind in verbs else []


def _card(state: CardState, card: Card) -> str:
    lines = [f"{card.name} (epoch {card.epoch}, {card.color})", card.text_in(state.rules.edition)]
    if card in state.active_cards():
        lines += _preview(state, card)
    return "\n".join(lines)


def _preview(state: CardState, card: Card) -> list[str]:
    """Who would share and who would be a target, if the owner activated the card now."""
    owner, icon, rules = state.owner(card), card.featured_icon, state.rules
    count = owner.count(icon)
    lines = [
        "",
        f"If {rules.names[owner.seat]} activates it, with {counted(count, icon, plural(icon))}:",
    ]
    for other in owner.others():
        role = role_words(state.role(owner, other, card), card, rules)
        lines.append(f"{rules.names[other.seat]} {role} ({other.count(icon)} against {count}).")
    return lines
