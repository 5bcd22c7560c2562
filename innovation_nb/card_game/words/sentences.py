"""Events as sentences, and the parts of the drawing that they touch."""

from __future__ import annotations

from typing import TYPE_CHECKING

from innovation_nb.card_game.rules.icons import plural
from innovation_nb.core.events import Event
from innovation_nb.core.text import counted, listed

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card
    from innovation_nb.card_game.rules.options import CardRuleset

CARD_MOVES = ("draw", "reveal", "play", "score", "archive", "recycle", "transfer", "exchange")
_PLACE_NAMES = {"hand": "hand", "influence": "Influence pile", "zone": "Zone"}


def tell(event: Event, rules: CardRuleset) -> str:
    if event.kind in CARD_MOVES:
        return _card_move(event, rules.names)
    who, item, amount = rules.names[event.seat], event.item, event.amount
    match event.kind:
        case "deal":
            return f"{who} is dealt {item or 'an epoch 1 card'}."
        case "open":
            return f"{who} picks {item or 'an opening card'} in secret."
        case "begin":
            actions = counted(amount, "action")
            return f"{item} comes first in the alphabet, so {who} begins, with {actions}."
        case "activate":
            icon = rules.cards[item].featured_icon
            return f"{who} activates {item}, showing {_icons(amount, icon)}."
        case "sharer" | "target" | "bystander":
            return _role(event, rules)
        case "decline":
            return f"{who} declines to share."
        case "obey":
            return f"{who} obeys {item}: {event.rule.text}"
        case "share":
            return f"{who} shares {item}: {event.rule.text}"
        case "dogma":
            return f"{who} carries out {item}: {event.rule.text}"
        case "solo":
            return f"{who} resolves {item} alone."
        case "nothing":
            return "Nothing changes."
        case "free draw":
            return f"Because an opponent shared, {who} takes a free Draw."
        case "empty pile":
            first = int(event.source.removeprefix("deck."))
            if amount == first + 1:
                return f"Pile {first} is empty."
            return f"Piles {first} {'and' if amount == first + 2 else 'to'} {amount - 1} are empty."
        case "out of cards":
            return f"{who} must draw from epoch {amount}, and no such card or higher is left."
        case "name":
            return f"{who} names {item}."
        case "show hand":
            unnamed = [counted(amount - len(item), "unknown card")] * (amount > len(item))
            return f"{who} shows the hand as proof: {listed([*item, *unnamed])}."
        case "splay" if event.target == "none":
            return f"{who}'s {item} stack loses its splay."
        case "splay":
            return f"{who} splays {item} {event.target}."
        case "rearrange":
            order = f": {', '.join(item)}" if item else ""
            return f"{who} rearranges the {event.source.rpartition('.')[2]} stack{order}."
        case "dominate":
            return f"{who} dominates epoch {amount}."
        case "domain":
            return f"{who} dominates the {item} Domain."
        case "discard":
            return "Every hand, Zone and Influence pile is discarded, and the action stops."
    return _ending(event, rules)


def _icons(count: int, icon: str) -> str:
    return counted(count, icon, plural(icon))


def role_words(role: str, card: Card, rules: CardRuleset) -> str:
    """What being a sharer, target or bystander comes to with this card."""
    kinds = {dogma.kind for dogma in card.dogmas[rules.edition]}
    if role == "sharer":
        shares = "may share" if rules.optional_sharing else "shares"
        return shares if "cooperative" in kinds else "is safe"
    return "is a target" if role == "target" and "supremacy" in kinds else "takes no part"


def _role(event: Event, rules: CardRuleset) -> str:
    activation = event.parent
    assert activation is not None
    role = role_words(event.kind, rules.cards[activation.item], rules)
    count = _icons(event.amount, event.item)
    return f"{rules.names[event.seat]} {role} ({count} against {activation.amount})."


def _card_move(event: Event, names: tuple[str, ...]) -> str:
    who, kind = names[event.seat], event.kind
    if event.source.startswith("deck"):
        verb = "draws" if kind == "draw" else f"draws and {kind}s"
        return f"{who} {verb} {event.item or 'a card'} from epoch {event.amount}."
    card = event.item or f"an epoch {event.amount} card"
    source = _place(event.source, event.seat, names)
    if kind in ("transfer", "exchange"):
        verb = "transfers" if kind == "transfer" else "moves"
        goal = _place(event.target, event.seat, names)
        return (
            f"{who} {verb} {card} from {source} to {goal}{' in exchange' * (kind == 'exchange')}."
        )
    origin = "" if event.source == f"{event.seat}.hand" else f" from {source}"
    return f"{who} {kind}s {card}{origin}."


def _place(place: str, speaker: int, names: tuple[str, ...]) -> str:
    seat, kind = place.split(".")[:2]
    owner = "the" if int(seat) == speaker else f"{names[int(seat)]}'s"
    return f"{owner} {_PLACE_NAMES[kind]}"


def _ending(event: Event, rules: CardRuleset) -> str:
    winners = listed([rules.names[seat] for seat in event.item])
    if len(event.item) > len(rules.side(0)):
        outcome = "draw the game" if rules.is_drawn(list(event.item)) else "share the win"
        return f"{winners} are tied on Influence and Dominations, and {outcome}."
    how = {
        "dominations": f"with {rules.dominations_to_win} Dominations",
        "influence": "on Influence, with Dominations breaking any tie",
        "dogma": f"by {event.rule.name.removesuffix('.')}",
    }
    return f"{winners} win{'s' * (len(event.item) == 1)} {how[event.source]}."


def touched(event: Event) -> list[str]:
    seat, kind = event.seat, event.kind
    if kind in CARD_MOVES:
        return [*_parts(event.source), *_parts(event.target), *_card_part(event)]
    if kind in ("activate", "obey", "share", "dogma", "solo", "deal", "open", "begin"):
        return [f"player:{seat}", *_card_part(event)]
    if kind in ("sharer", "target", "bystander"):
        return [f"icon:{seat}.{event.item}"]
    if kind == "splay":
        return [f"stack:{seat}.{event.item}"]
    if kind == "dominate":
        return [f"epoch:{event.amount}", f"dominations:{seat}"]
    if kind == "domain":
        return [f"domain:{event.item}", f"dominations:{seat}"]
    if kind == "end":
        return [f"player:{winner}" for winner in event.item]
    return _parts(event.source)


def _card_part(event: Event) -> list[str]:
    return [f"card:{event.item}"] if event.item else []


def _parts(place: str) -> list[str]:
    match place.split("."):
        case ["deck", epoch]:
            return [f"deck:{epoch}"]
        case [seat, "zone", color]:
            return [f"stack:{seat}.{color}"]
        case [seat, pile]:
            return [f"{pile}:{seat}"]
    return []
