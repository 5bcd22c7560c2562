"""Events as sentences, and the parts of the drawing that they touch."""

from typing import TYPE_CHECKING

from innovation_nb.card_game.rules.icons import plural
from innovation_nb.card_game.rules.places import (
    AVAILABLE,
    COMMON,
    DECK,
    DISPLAY,
    DOMINATIONS,
    FORECAST,
    GONE,
    HAND,
    INFLUENCE,
    NO_SEAT,
    PLACES,
    RELICS,
    ZONE,
    Back,
    Place,
    place_named,
)
from innovation_nb.core.events import Event
from innovation_nb.core.text import counted, listed

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card
    from innovation_nb.card_game.rules.options import CardRuleset

PLACE_NOUNS = {
    DECK: "pile",
    HAND: "hand",
    INFLUENCE: "Influence pile",
    ZONE: "Zone",
    FORECAST: "forecast",
    DISPLAY: "display",
    DOMINATIONS: "Dominations",
    RELICS: "pool of relics",
    GONE: "junk",
}
_DEEDS = (
    *("activate", "endorse", "keep", "dominate", "domain"),
    *("open", "deal", "begin", "out", "end"),
)
_CONSEQUENCES = (
    *("splay", "rearrange", "discard", "name", "show hand", "decline", "out of cards", "look"),
    *("junk domain", "restore domain"),
)
_ABOUT_A_CARD = (
    *("activate", "obey", "share", "dogma", "solo", "deal", "open", "begin", "endorse", "keep"),
    *("city", "borrow", "relic"),
)
# The sentences that need only the player, the event's item and its amount.
_PLAIN = {
    "decline": "{who} declines to share.",
    "solo": "{who} resolves {item} alone.",
    "nothing": "Nothing changes.",
    "free draw": "Because an opponent shared, {who} takes a free Draw.",
    "out of cards": "{who} must draw from epoch {amount}, and no such card or higher is left.",
    "name": "{who} names {item}.",
    "dominate": "{who} dominates epoch {amount}.",
    "domain": "{who} dominates the {item} Domain.",
    "out": "{who} is out of the game.",
    "endorse": "{who} endorses {item}, and pays by archiving a hand card.",
    "city": "An icon of {item} acts.",
    "search": "{who} searches the pile for the {item} icon.",
    "city draw": "{who} holds no City, and so draws one.",
    "promote": "{who} may promote a forecast card.",
    "keep": "{who} keeps {item} on display.",
    "relic": "{who} may seize the relic {item}.",
    "borrow": "{who} borrows the dogmas of {item}.",
    "parley": "{who} is distant, and may parley {item}.",
    "distant": "{who} parleys to activate a distant player's card.",
    "chain": "{who} is already resolving a card alone, and so earns the Chain.",
    "junk domain": "{who} junks the {item} Domain.",
    "restore domain": "{who} makes the {item} Domain available again.",
}


def tell(event: Event, rules: CardRuleset) -> str:
    if event.proof is not None:
        return _card_move(event, rules)
    who, item, amount = rules.names[event.seat], event.item, event.amount
    if event.kind in _PLAIN:
        return _PLAIN[event.kind].format(who=who, item=item, amount=amount)
    what = f"the echo of {item}" if getattr(event.rule, "kind", "") == "echo" else item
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
            return f"{who} activates {item}, showing {counted_icons(amount, icon)}."
        case "sharer" | "target" | "bystander":
            return _role(event, rules)
        case "obey":
            return f"{who} obeys {what}: {event.rule.text}"
        case "share":
            return f"{who} shares {what}: {event.rule.text}"
        case "dogma":
            return f"{who} carries out {what}: {event.rule.text}"
        case "empty pile":
            first = _pile(event).epoch
            if amount == first + 1:
                return f"Pile {first} is empty."
            return f"Piles {first} {'and' if amount == first + 2 else 'to'} {amount - 1} are empty."
        case "show hand":
            unnamed = [counted(amount - len(item), "unknown card")] * (amount > len(item))
            cards = PLACE_NOUNS[place_named(event.source).kind]
            return f"{who} shows the {cards} as proof: {listed([*item, *unnamed])}."
        case "splay" if event.target == "none":
            return f"{who}'s {item} stack loses its splay."
        case "splay" if amount:
            return f"{who}'s {item} stack is splayed {event.target}."
        case "look":
            return f"{who} looks at the top {_pile(event)} card{f', {item}' if item else ''}."
        case "splay":
            return f"{who} splays {item} {event.target}."
        case "rearrange":
            order = f": {', '.join(item)}" if item else ""
            return f"{who} rearranges the {place_named(event.source).color} stack{order}."
        case "discard":
            gone = "junked" if rules.box.out_of_play == "junk" else "discarded"
            return f"Every hand, Zone and Influence pile is {gone}, and the action stops."
    return _ending(event, rules)


def _pile(event: Event) -> Back:
    back = place_named(event.source).back
    assert back
    return back


def counted_icons(count: int, icon: str) -> str:
    return counted(count, icon, plural(icon))


def role_words(role: str, card: Card, rules: CardRuleset, is_partner: bool = False) -> str:
    """What being a sharer, target or bystander comes to with this card."""
    kinds = {dogma.kind for dogma in card.dogmas[rules.edition]}
    if role == "sharer":
        shares = "may share" if rules.optional_sharing else "shares"
        if "compel" in kinds and not is_partner:
            return "is compelled" + f", and {shares}" * ("cooperative" in kinds)
        if "cooperative" in kinds or card.echo:
            return shares
        return "shares any echoes" if "echoes" in rules.expansions else "is safe"
    return "is a target" if role == "target" and "supremacy" in kinds else "takes no part"


def _role(event: Event, rules: CardRuleset) -> str:
    activation = event.parent
    assert activation is not None
    is_partner = not rules.are_opponents(event.seat, activation.seat)
    role = role_words(event.kind, rules.cards[activation.item], rules, is_partner)
    count = counted_icons(event.amount, event.item)
    return f"{rules.names[event.seat]} {role} ({count} against {activation.amount})."


def _card_move(event: Event, rules: CardRuleset) -> str:
    who, kind, back = rules.names[event.seat], event.kind, event.proof.back
    source, target = place_named(event.source), place_named(event.target)
    card = event.item or f"an {back} card"
    verb = "discard" if kind == "junk" and rules.box.out_of_play != "junk" else kind
    if kind == "offer":
        return f"The bottom card of pile {back.epoch} becomes an available epoch card."
    if kind == "dig":
        return f"{who} digs {card} from epoch {back.epoch}, and puts it on display."
    if source.kind == DECK and kind == "junk":
        return f"{who} {verb}s a card of pile {back.epoch}."
    if source.kind == DECK:
        verb = "draws" if kind == "draw" else f"draws and {kind}s"
        if back.set != "base":
            return f"{who} {verb} {card}{f' from the {back} pile' * bool(event.item)}."
        return f"{who} {verb} {event.item or 'a card'} from {back}."
    if source.kind == AVAILABLE:
        return f"{who} {verb}s {'epoch' if kind == 'dominate' else 'epoch card'} {back.epoch}."
    origin, goal = (_place(place, event.seat, rules.names) for place in (source, target))
    if kind in ("transfer", "exchange", "seize"):
        verb = "moves" if kind == "exchange" else f"{kind}s"
        return (
            f"{who} {verb} {card} from {origin} to {goal}{' in exchange' * (kind == 'exchange')}."
        )
    origin = "" if source.kind == HAND and source.seat == event.seat else f" from {origin}"
    if kind == "restore":
        return f"{who} puts {card}{origin} on top of its pile."
    return f"{who} {verb}s {card}{origin}."


def _place(place: Place, speaker: int, names: tuple[str, ...]) -> str:
    owner = "the" if place.seat in (speaker, NO_SEAT) else f"{names[place.seat]}'s"
    return f"{owner} {PLACE_NOUNS[place.kind]}"


def _ending(event: Event, rules: CardRuleset) -> str:
    winners = listed([rules.names[seat] for seat in event.item])
    if len(event.item) > len(rules.side(0)):
        outcome = "draw the game" if rules.is_drawn(list(event.item)) else "share the win"
        return f"{winners} are tied on Influence and Dominations, and {outcome}."
    how = {
        "dominations": f"with {counted(rules.dominations_to_win, 'Domination')}",
        "influence": "on Influence, with Dominations breaking any tie",
        "dogma": f"by {event.rule.name.removesuffix('.')}",
    }
    return f"{winners} win{'s' * (len(event.item) == 1)} {how[event.source]}."


def weight(event: Event) -> int:
    """2 for a deed, 1 for a consequence worth telling, and 0 for bookkeeping."""
    if event.kind in _DEEDS or (event.parent is None and event.proof is not None):
        return 2
    return int(event.proof is not None or event.kind in _CONSEQUENCES)


def touched(event: Event) -> list[str]:
    seat, kind = event.seat, event.kind
    if kind == "dominate" and (not event.source or event.source == COMMON[AVAILABLE].name):
        return [f"epoch:{event.amount}", f"dominations:{seat}"]
    if event.proof is not None:
        places = [place_named(event.source), place_named(event.target)]
        return [*[place.part or f"epoch:{event.amount}" for place in places], *_card_part(event)]
    if kind in _ABOUT_A_CARD:
        return [f"player:{seat}", *_card_part(event)]
    if kind in ("sharer", "target", "bystander"):
        return [f"icon:{seat}.{event.item}"]
    if kind == "splay":
        return [f"stack:{seat}.{event.item}"]
    if kind == "domain":
        return [f"domain:{event.item}", f"dominations:{seat}"]
    if kind in ("junk domain", "restore domain"):
        return [f"domain:{event.item}"]
    if kind in ("end", "out"):
        return [f"player:{each}" for each in event.item or [seat]]
    return [PLACES[event.source].part] if event.source in PLACES else []


def _card_part(event: Event) -> list[str]:
    return [f"card:{event.item}"] if event.item else []
