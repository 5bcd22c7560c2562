"""What pointing at a part of the card table tells."""

from __future__ import annotations

from typing import cast

from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.icons import plural
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.sentences import role_words
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State
from innovation_nb.core.text import counted, spelling


class CardTips(Guide):
    has_hands = True

    def describe(self, state: State, target: str) -> str:
        state = cast(CardState, state)
        kind, _, key = target.partition(":")
        match kind:
            case "deck":
                return f"Epoch {key} pile\n{counted(len(state.piles[int(key)]), 'card')} left."
            case "epoch":
                return f"Epoch card {key}: {5 * int(key)} Influence\n{rulebook.DOMINATE.text}"
            case "icon":
                seat, _, icon = key.partition(".")
                count = counted(state.players[int(seat)].count(icon), icon, plural(icon))
                return f"{plural(icon).capitalize()}\n{state.rules.names[int(seat)]} shows {count}."
        return self.wording(state.rules, target)

    def printed(self, ruleset: Ruleset, target: str) -> Rule | None:
        """The card or Domain that a part stands for."""
        kind, _, key = target.partition(":")
        if kind == "card":
            return cast(CardRuleset, ruleset).cards.get(key)
        return next((each for each in DOMAINS if (kind, key) == ("domain", each.name)), None)

    def wording(self, ruleset: Ruleset, target: str) -> str:
        printed = self.printed(ruleset, target)
        if isinstance(printed, Card):
            text = printed.text_in(cast(CardRuleset, ruleset).edition)
            return f"{printed.name} (epoch {printed.epoch}, {printed.color})\n{text}".strip()
        return f"{printed.name} Domain\n{printed.text}" if printed else ""

    def previews(self, state: State) -> dict[str, str]:
        state = cast(CardState, state)
        named = (card for card in state.active_cards() if card.is_named)
        return {f"card:{card.name}": _preview(state, card) for card in named}

    def part_named(self, ruleset: Ruleset, name: str) -> str:
        if domain := next((d for d in DOMAINS if spelling(d.name) == spelling(name)), None):
            return f"domain:{domain.name}"
        return f"card:{cast(CardRuleset, ruleset).cards.read(name, 'card').name}"

    def part_of(self, rule: Rule) -> str:
        return f"card:{rule.card.name}" if isinstance(rule, Dogma) else ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        kind, _, key = target.partition(":")
        if kind == "card":
            players = cast(CardState, state).players
            held = any(card.name == key for player in players for card in player.hand)
            return [f"{'play' if held else 'activate'} {key}"]
        verbs = {"deck": "draw", "draw": "draw", "epoch": "dominate", "domain": "dominate"}
        return [f"{verbs[kind]} {key}"] if kind in verbs else []


def _preview(state: CardState, card: Card) -> str:
    """Who would share and who would be a target, if the owner activated the card now."""
    owner, icon, rules = state.owner(card), card.featured_icon, state.rules
    count = owner.count(icon)
    lines = [
        f"If {rules.names[owner.seat]} activates it, with {counted(count, icon, plural(icon))}:",
    ]
    for other in owner.others():
        role = role_words(state.role(owner, other, card), card, rules)
        lines.append(f"{rules.names[other.seat]} {role} ({other.count(icon)} against {count}).")
    return "\n".join(lines)


def __getattr__(name: str) -> type[Guide]:  # until game.py imports it from drawing/guide.py
    if name != "CardGuide":
        raise AttributeError(name)
    from innovation_nb.card_game.drawing.guide import CardGuide

    return CardGuide
