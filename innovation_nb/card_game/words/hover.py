"""What pointing at a part of the card table tells."""

from typing import cast

from innovation_nb.card_game.rules.card import Card, Dogma
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.holdings import INFLUENCE_PER_EPOCH
from innovation_nb.card_game.rules.icons import BONUSES, plural
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.places import BACKS
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words import rulebook
from innovation_nb.card_game.words.sentences import counted_icons, role_words
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State
from innovation_nb.core.text import counted, spelling

_PLACES = {
    "forecast": "Forecast\nFace-down cards that only their owner may look at. After a Play action, "
    "one of no higher epoch than the card played may be promoted: played, and then activated.",
    "display": "Display\nAt the start of the turn, its owner may activate this Artifact and then "
    "recycle it, just recycle it, or keep it. A Play action can play it.",
    "junk": "Junk\nThese cards lie face down, out of play.",
    "relics": "Relics\nThe relics that nobody has seized.",
}
_SLOT_NOTES = {
    "plus": "After a Play action with this City, draw from the next epoch up.",
    **{
        way: f"After a Play action with this City, splay its stack {way}."
        for way in ("left", "right", "up")
    },
    "flag": "While visible, a Domination, unless an opponent has more visible cards in this color.",
    "fountain": "While visible, a Domination.",
}


class CardTips(Guide):
    has_hands = True

    def describe(self, state: State, target: str) -> str:
        state = cast(CardState, state)
        kind, key, seat = read_part(target)
        match kind:
            case "deck":
                back = BACKS[key]
                left = counted(len(state.piles[back.index]), "card")
                return f"E{str(back)[1:]} pile\n{left} left."
            case "set":
                return f"{key.capitalize()}\nThe cards left in this set's piles, by epoch."
            case _ if kind in _PLACES:
                return _PLACES[kind]
            case "epoch":
                needed = INFLUENCE_PER_EPOCH * int(key)
                return f"Epoch card {key}: {needed} Influence\n{rulebook.DOMINATE.text}"
            case "icon" if seat is not None:
                count = counted_icons(state.players[seat].count(key), key)
                return f"{plural(key).capitalize()}\n{state.rules.names[seat]} shows {count}."
        return self.wording(state.rules, target)

    def printed(self, ruleset: Ruleset, target: str) -> Rule | None:
        """The card or Domain that a part stands for."""
        rules, (kind, key, _) = cast(CardRuleset, ruleset), read_part(target)
        if kind == "card":
            return rules.cards.get(key)
        return next((each for each in rules.domains if (kind, key) == ("domain", each.name)), None)

    def wording(self, ruleset: Ruleset, target: str) -> str:
        printed = self.printed(ruleset, target)
        if isinstance(printed, Card):
            text = printed.text_in(cast(CardRuleset, ruleset).edition)
            origin = f", {printed.set.capitalize()}" * (printed.set != "base")
            title = f"{printed.name} (epoch {printed.epoch}, {printed.color}{origin})"
            return "\n".join(filter(None, [title, text, *slot_notes(printed).values()]))
        return f"{printed.name} Domain\n{printed.text}" if printed else ""

    def previews(self, state: State) -> dict[str, str]:
        state = cast(CardState, state)
        return {
            f"card:{card.name}": _preview(state, player, card)
            for player in state.players
            for card in [*player.active_cards(), *player.display]
            if card.is_named and card.featured_icon
        }

    def part_named(self, ruleset: Ruleset, name: str) -> str:
        rules = cast(CardRuleset, ruleset)
        if domain := next((d for d in rules.domains if spelling(d.name) == spelling(name)), None):
            return f"domain:{domain.name}"
        return f"card:{rules.cards.read(name, 'card').name}"

    def part_of(self, rule: Rule, event: Event | None) -> str:
        if event and event.kind == "activate":
            return f"card:{event.item}"
        return f"card:{rule.card.name}" if isinstance(rule, Dogma) else ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        kind, key, _ = read_part(target)
        if kind == "card":
            players = cast(CardState, state).players
            held = any(
                card.name == key for player in players for card in player.hand + player.display
            )
            return [f"{'play' if held else 'activate'} {key}"]
        if kind in ("deck", "draw"):
            return [f"draw {BACKS[key].epoch}" if key else "draw"]
        return [f"dominate {key}"] if kind in ("epoch", "domain") else []


def slot_notes(card: Card) -> dict[str, str]:
    """By what a slot holds, what that does, where it is more than a counted icon or an echo."""
    notes = {held: _SLOT_NOTES[held] for held in card.icons if held in _SLOT_NOTES}
    if card.search:
        top = f"{card.epoch} cards" if card.epoch > 1 else "card"
        notes[card.search] = (
            f"After a Play action with this City, reveal the top {top} of "
            f"base pile {card.epoch}. Keep any with this icon, and recycle the rest."
        )
    if bonus := next((held for held in card.icons if held in BONUSES), None):
        notes[bonus] = "Your highest visible bonus adds its number to Influence, and each other 1."
    if card.twin:
        notes["blank"] = f"In a Zone it counts as a card of epoch {card.in_zone.epoch}."
    return notes


def _preview(state: CardState, owner: Player, card: Card) -> str:
    """Who would share and who would be a target, if the owner activated the card now."""
    icon, rules = card.featured_icon, state.rules
    count = owner.count(icon) + card.count(icon) * (card in owner.display)
    lines = [
        f"If {rules.names[owner.seat]} activates it, with {counted_icons(count, icon)}:",
    ]
    for other in owner.others():
        is_partner = not rules.are_opponents(owner.seat, other.seat)
        role = role_words(state.role(owner, other, card), card, rules, is_partner)
        lines.append(f"{rules.names[other.seat]} {role} ({other.count(icon)} against {count}).")
    return "\n".join(lines)
