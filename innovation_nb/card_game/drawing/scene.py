"""What there is to draw, read from a view and from nothing else.

It is all hashable, so that a pane is drawn again only when what it shows has changed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, cast

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import (
    ALL_ICONS,
    ALL_SLOTS,
    COLORS,
    ICONS,
    SLOTS,
    UNCOVERED,
)
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.places import BACKS
from innovation_nb.card_game.words.rulebook import OPENING, TURN
from innovation_nb.core.display.svg_cache import kept_by
from innovation_nb.core.moves import DEAL, Question
from innovation_nb.core.text import counted, listed
from innovation_nb.core.view import View

_ENDINGS = {"dominations": "by Dominations", "influence": "on Influence", "dogma": "by a dogma"}


class FaceDown(NamedTuple):
    """A face-down card. `is_unknown`: nobody saw it, as against its being another's secret."""

    epoch: int
    set: str = "base"
    is_unknown: bool = False


class Edge(NamedTuple):
    """Another's covered card: just the slots that a splay bares, and what they hold."""

    slots: tuple[tuple[str, str | None], ...]


Held = Card | FaceDown
Stacked = Card | FaceDown | Edge


def slots_of(card: Card) -> dict[str, str | None]:
    return {slot: held or "picture" for slot, held in zip(ALL_SLOTS, card.icons, strict=False)}


@dataclass(frozen=True)
class Stack:
    color: str
    cards: tuple[Stacked, ...]  # the Active card first
    splay: str

    def bared(self, card: Stacked) -> dict[str, str | None]:
        """The slots that the splay shows of a covered card."""
        if isinstance(card, Edge):
            # A City's further slots were seen under one splay, and are known only for that.
            seen, sure = dict(card.slots), {SLOTS[slot] for slot in UNCOVERED[self.splay]}
            is_as_seen = bool(sure) and sure == seen.keys() & SLOTS
            return {s: held or "picture" for s, held in seen.items() if is_as_seen or s in sure}
        if isinstance(card, FaceDown):
            return {SLOTS[slot]: "unknown" for slot in UNCOVERED[self.splay]}
        return {ALL_SLOTS[slot]: card.icons[slot] or "picture" for slot in card.bared(self.splay)}


@lru_cache(maxsize=1024)
def in_sight(stack: Stack) -> list[str | None]:
    """What each slot that counts holds."""
    active = [slots_of(card) for card in stack.cards[:1] if isinstance(card, Card)]
    return [
        held for slots in [*active, *map(stack.bared, stack.cards[1:])] for held in slots.values()
    ]


def count_icons(stacks: Sequence[Stack], icons: Iterable[str] = ()) -> dict[str, int]:
    """By default of the six icons, and of any further one that a card in the stacks bears."""
    if not icons:
        cards = [card for stack in stacks for card in stack.cards if isinstance(card, Card)]
        icons = [i for i in ALL_ICONS if i in ICONS or any(card.bears(i) for card in cards)]
    shown = [held for stack in stacks for held in in_sight(stack)]
    return {icon: shown.count(icon) for icon in icons}


class Heap(NamedTuple):
    """Cards that lie loose. A text among the `items` is something that counts as a Domination."""

    kind: str
    title: str
    figure: str
    items: tuple[Held | str, ...]
    note: str = ""


def _read(rules: CardRuleset, item: int | str, is_open: bool) -> Held | str:
    """A card, its back, or a Domain. Where all is open, a back is a card that nobody saw."""
    if card := rules.cards.get(item):  # type: ignore[arg-type]
        return card
    back = BACKS.get(str(item))
    return FaceDown(back.epoch, back.set, is_open) if back else str(item)


def _sorted(rules: CardRuleset, items: Iterable[Any], is_open: bool) -> tuple[Held, ...]:
    """The cards, in a fixed order: that in which they were gathered is their owner's secret."""
    found = [_read(rules, item, is_open) for item in items]
    return tuple(sorted([card for card in found if not isinstance(card, str)], key=_order))


def _order(card: Held) -> tuple[int, bool, str]:
    is_down = isinstance(card, FaceDown)
    return card.epoch, is_down, card.name if isinstance(card, Card) else card.set


def _domination(item: Held | str) -> Held | str:
    """A relic lies face up. Any other card shows its back, and a base card just its epoch."""
    if isinstance(item, str) or (isinstance(item, Card) and item.is_relic):
        return item
    return str(item.epoch) if item.set == "base" else FaceDown(item.epoch, item.set)


class Seat:
    """One player's side of the table."""

    def __init__(self, view: View, number: int) -> None:
        self._rules = rules = cast(CardRuleset, view.ruleset)
        self._is_open = is_open = view.seat in (None, number)
        data = view.position["players"][number]
        self.number = number
        self.name = view.names[number]
        self.team = number % 2 + 1 if rules.teams else 0
        self.stacks = [
            Stack(
                color,
                tuple([self._stacked(item) for item in data["zone"].get(color, ())]),
                data["splay"].get(color, "none"),
            )
            for color in COLORS
        ]
        self.icons = count_icons(self.stacks, rules.box.icons)
        self.hand = _sorted(rules, data["hand"], is_open)
        self.display = _sorted(rules, data["display"], True) if "display" in data else None
        self.is_out = bool(data.get("out"))
        self.has_turn = view.result is None and view.position["to_move"] == number
        self.has_won = view.result is not None and number in view.result.winners
        scored, points = _sorted(rules, data["influence"], is_open), view.points[number]
        bonus = points - sum([card.epoch for card in scored])
        note = f"with {bonus} from bonuses" if bonus > 0 else ""
        influence = Heap("influence", "Influence", str(points), scored, note)
        self.heaps: tuple[Heap, ...] = (self._dominations(view), influence)
        if "forecast" in data:
            forecast = _sorted(rules, data["forecast"], is_open)
            self.heaps += (Heap("forecast", "Forecast", str(len(forecast)), forecast),)

    def _stacked(self, item: Any) -> Stacked:
        if isinstance(item, dict):
            return Edge(tuple(item.items()))
        card = _read(self._rules, item, self._is_open)
        return card.in_zone if isinstance(card, Card) else cast(FaceDown, card)

    def _dominations(self, view: View) -> Heap:
        rules, players = self._rules, view.position["players"]
        side = [players[seat] for seat in rules.side(self.number)]
        count = sum([len(each["dominations"]) + each.get("banners", 0) for each in side])
        own = players[self.number]
        items = tuple([_domination(_read(rules, item, False)) for item in own["dominations"]])
        title = f"Team {self.team} Dominations" if self.team else "Dominations"
        note = f"with {own['banners']} from flags, fountains" if "banners" in own else ""
        return Heap("dominations", title, f"{count}/{rules.dominations_to_win}", items, note)

    @cached_property
    def contents(self) -> dict[str, list[str]]:
        places: dict[str, Iterable[object]] = {"hand": self.hand, "display": self.display or ()}
        places |= {heap.kind: heap.items for heap in self.heaps}
        found = {f"stack:{self.number}.{each.color}": parts_of(each.cards) for each in self.stacks}
        return found | {f"{kind}:{self.number}": parts_of(cards) for kind, cards in places.items()}

    def active(self) -> list[Held]:
        return [cast(Held, stack.cards[0]) for stack in self.stacks if stack.cards]


def _seen_of_seat(view: View, number: int) -> tuple[CardRuleset, list[Any]]:
    rules, position = cast(CardRuleset, view.ruleset), view.position
    side = [position["players"][seat] for seat in rules.side(number)]
    standing = position["to_move"] == number, position.get("result"), view.points[number]
    return rules, [number, view.seat, side, standing]


_seat = kept_by(_seen_of_seat)(Seat)


class CardScene:
    """The whole table."""

    def __init__(self, view: View) -> None:
        self.rules = rules = cast(CardRuleset, view.ruleset)
        position = view.position
        self.seats = [_seat(view, number) for number in range(len(view.names))]
        self.piles: dict[str, tuple[int, ...]] = {}  # by set, the size of each epoch's pile
        for back in rules.backs:
            self.piles[back.set] = (*self.piles.get(back.set, ()), len(position["decks"][back.key]))
        available = _available(rules, position)
        epochs = [item.epoch for item in available if not isinstance(item, str)]
        last = max([rules.box.last_epoch - 1, *epochs])
        self.epoch_cards = tuple([(epoch, epochs.count(epoch)) for epoch in range(1, last + 1)])
        self.domains = tuple([(each.name, each.name in available) for each in rules.domains])
        self.heaps: tuple[Heap, ...] = ()
        if rules.box.out_of_play == "junk":
            junk = _sorted(rules, position.get("junk", ()), view.seat is None)
            gone = [each.name for each in rules.domains if each.name in position.get("junk", ())]
            note = f"besides {listed(gone)}" if gone else ""
            self.heaps += (Heap("junk", "Junk", str(len(junk)), junk, note),)
        if "relics" in position:
            relics = _sorted(rules, position["relics"], True)
            self.heaps += (Heap("relics", "Relics", str(len(relics)), relics),)
        self.draws_from: int | None = None  # past the last pile if a Draw would end the game
        if view.result is None and view.turn:
            active = self.seats[position["to_move"]].active()
            first, base = max([card.epoch for card in active], default=1), self.piles["base"]
            stocked = (epoch for epoch, size in enumerate(base, 1) if size and epoch >= first)
            self.draws_from = next(stocked, len(base) + 1)

    @cached_property
    def contents(self) -> dict[str, list[str]]:
        """By place, the cards there whose faces the view knows."""
        found = {heap.kind: parts_of(heap.items) for heap in self.heaps}
        for seat in self.seats:
            found |= seat.contents
        return found


def parts_of(cards: Iterable[object]) -> list[str]:
    return [f"card:{card.name}" for card in cards if isinstance(card, Card)]


def _available(rules: CardRuleset, position: dict[str, Any]) -> list[Held | str]:
    """What can be dominated. A position lists it only where that does not follow from the rest."""
    if "available" in position:
        return [_read(rules, item, False) for item in position["available"]]
    taken = {item for player in position["players"] for item in player["dominations"]}
    epochs = [FaceDown(epoch) for epoch in rules.box.epochs[:-1] if epoch not in taken]
    return [*epochs, *(each.name for each in rules.domains if each.name not in taken)]


@lru_cache(maxsize=2)
def scene_of(view: View) -> CardScene:
    return CardScene(view)


def facts(view: View) -> list[str]:
    """The rules in use."""
    rules = cast(CardRuleset, view.ruleset)
    found = [f"{rules.edition} edition", *(name.capitalize() for name in rules.expansions)]
    return found + [switch.replace("_", " ") for switch in rules.switches]


def viewer(view: View) -> list[str]:
    return [f"as {_short(name)} sees it" for n, name in enumerate(view.names) if n == view.seat]


def _short(name: str) -> str:
    return name if len(name) <= 20 else f"{name[:19]}…"


def choice(view: View) -> Question | None:
    """The question, if an action is waiting for it."""
    return view.question if view.question and view.question.rule not in (TURN, OPENING) else None


def status(view: View) -> str:
    if result := view.result:
        winners = listed([_short(view.names[seat]) for seat in result.winners])
        if view.ruleset.is_drawn(result.winners):
            return f"{winners} draw the game"
        how = _ENDINGS.get(result.reason, "")
        return f"{winners} win{'s' * (len(result.winners) == 1)} {how}".strip()
    name = _short(view.names[view.position["to_move"]])
    if view.turn == 0:
        return "Set-up: the deal" if choice(view) else f"Set-up: {name} chooses an opening card"
    return f"Turn {view.turn}: {name}, {counted(view.position['actions_left'], 'action')} left"


def full_status(view: View) -> str:
    """With who must answer, for a picture that stands alone."""
    asked = choice(view)
    if asked is None or view.turn == 0:
        return status(view)
    if any(move.kind == DEAL for move in asked.moves):
        return f"{status(view)} · a card is to be dealt"
    return f"{status(view)} · {_short(asked.name)} must choose"
