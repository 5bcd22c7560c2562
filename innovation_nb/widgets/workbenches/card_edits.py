"""Changes to a position of the card game, each with the tidying that keeps it possible."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from innovation_nb.card_game import Card
from innovation_nb.card_game.cards.base.domains import DOMAINS
from innovation_nb.card_game.rules.editions import Edition
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.places import HELD_KINDS

Data = dict[str, Any]


def _lists(position: Data) -> Iterator[list[Any]]:
    """The lists of the cards that have been put somewhere on purpose."""
    yield from (position.get("next", []), position.get("junk", []))
    for player in position["players"]:
        yield from (player.get(place, []) for place in HELD_KINDS)
        yield from player.get("zone", {}).values()


def placed(position: Data) -> list[Any]:
    return [name for names in _lists(position) for name in names]


def _lift(position: Data, card: Card) -> None:
    unseen = [position.get(key, []) for key in ("aside", "available", "discarded")]
    for names in [*_lists(position), *position.get("decks", {}).values(), *unseen]:
        if card.name in names:
            names.remove(card.name)


def put(position: Data, card: Card, place: str, seat: int) -> None:
    _lift(position, card)
    player = position["players"][seat]
    if place == "deck":
        position.setdefault("next", []).insert(0, card.name)
    elif place == "junk":
        position.setdefault(place, []).append(card.name)
    elif place in HELD_KINDS:
        player.setdefault(place, []).append(card.name)
    else:
        stack = player.setdefault("zone", {}).setdefault(card.color, [])
        stack.insert(len(stack) if place == "under" else 0, card.name)


def recycle(position: Data, card: Card) -> None:
    """A pile that the position leaves out takes the card back by itself, as the pool does."""
    _lift(position, card)
    if not card.is_relic:
        position.get("decks", {}).get(card.back.key, []).append(card.name)


def dominate(position: Data, seat: int, prize: int | str, cards: Mapping[str, Card]) -> None:
    """Give a Domain or an epoch card that is available, and otherwise take it back."""

    def found(items: list[Any]) -> list[Any]:
        return [each for each in items if prize == (cards[each].epoch if each in cards else each)]

    held = [player.setdefault("dominations", []) for player in position["players"]]
    holders = [items for items in [held[seat], *held] if found(items)]
    available = position.get("available", [] if holders else [prize])
    if found(available):
        source, target = available, held[seat]
    else:
        source, target = [*holders, position.get("junk", [])][0], available
    for item in found(source)[:1]:
        source.remove(item)
        target.append(item)


def change_box(
    position: Data,
    old: CardRuleset,
    cards: Collection[str],
    box: Edition,
    expansions: Collection[str],
) -> None:
    """Take out what the new cards and rules have no place for. The seed fills the piles afresh."""
    for key in ("decks", "aside", "available", "discarded", "junk", "used"):
        position.pop(key, None)
    prizes = [*box.epochs[:-1], *(domain.name for domain in DOMAINS)]
    for player in position["players"]:
        held = [old.cards[p].epoch if p in old.cards else p for p in player.get("dominations", [])]
        player["dominations"] = [each for each in dict.fromkeys(held) if each in prizes]
        prizes = [each for each in prizes if each not in held]
        player["splay"] = {
            c: way for c, way in player.get("splay", {}).items() if way in box.splays
        }
        for key in ["out", "banners", *["forecast"] * ("echoes" not in expansions)]:
            player.pop(key, None)
    for names in _lists(position):
        names[:] = [name for name in names if name in cards or name not in old.cards]
    prune(position)


def prune(position: Data) -> None:
    """Drop the splays of stacks that have become too small, and all that goes without saying."""
    for player in position["players"]:
        zone = {color: names for color, names in player.get("zone", {}).items() if names}
        splays = player.get("splay", {}).items()
        player["zone"] = zone
        player["splay"] = {
            c: way for c, way in splays if way != "none" and len(zone.get(c, [])) > 1
        }
        for key in [key for key, value in player.items() if not value]:
            del player[key]
    for key in ("next", "junk"):
        if position.get(key) == []:
            del position[key]
