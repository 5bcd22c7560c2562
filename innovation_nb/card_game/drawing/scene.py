"""What there is to draw, read from a view and from nothing else.

It is all hashable, so that a pane is drawn again only when what it shows has changed.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, cast

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import DOMAINS
from innovation_nb.card_game.rules.icons import COLORS, ICONS, SLOTS, UNCOVERED
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words.rulebook import OPENING, TURN
from innovation_nb.core.moves import DEAL, Question
from innovation_nb.core.text import counted, listed
from innovation_nb.core.view import View

_ENDINGS = {"dominations": "by Dominations", "influence": "on Influence", "dogma": "by a dogma"}


class Back(NamedTuple):
    """A face-down card. `is_unknown`: nobody saw it, as against its being another's secret."""

    epoch: int
    set: str = "base"
    is_unknown: bool = False


class Edge(NamedTuple):
    """Another's covered card: just the slots that a splay bares, and what they hold."""

    slots: tuple[tuple[str, str | None], ...]


Held = Card | Back
Stacked = Card | Back | Edge


def set_of(card: Card) -> str:
    return "base"


def slots_of(card: Card) -> dict[str, str | None]:
    return {slot: held or "picture" for slot, held in zip(SLOTS, card.icons, strict=False)}


@dataclass(frozen=True)
class Stack:
    color: str
    cards: tuple[Stacked, ...]  # the Active card first
    splay: str

    def bared(self, card: Stacked) -> dict[str, str | None]:
        """The slots that the splay shows of a covered card."""
        if isinstance(card, Edge):
            return {slot: held or "picture" for slot, held in card.slots}
        slots = dict.fromkeys(SLOTS[:4], "unknown") if isinstance(card, Back) else slots_of(card)
        return {SLOTS[n]: slots[SLOTS[n]] for n in UNCOVERED[self.splay] if SLOTS[n] in slots}


@lru_cache(maxsize=1024)
def _shown(stack: Stack) -> list[str | None]:
    active = [slots_of(card) for card in stack.cards[:1] if isinstance(card, Card)]
    return [
        held for slots in [*active, *map(stack.bared, stack.cards[1:])] for held in slots.values()
    ]


def count_icons(stacks: Iterable[Stack], icons: Sequence[str] = ICONS) -> dict[str, int]:
    counts = Counter([held for stack in stacks for held in _shown(stack)])
    return {icon: counts[icon] for icon in icons}


class Holding(NamedTuple):
    """A place beside the Zone. `items` are cards, or the names of what counts as a Domination."""

    kind: str
    title: str
    figure: str
    items: tuple[Held | str, ...]


class Seat:
    """One player's side of the table."""

    def __init__(self, view: View, number: int) -> None:
        self._rules = rules = cast(CardRuleset, view.ruleset)
        self._is_open = view.seat in (None, number)
        players = view.position["players"]
        data = players[number]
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
        self.icons = count_icons(self.stacks)
        self.hand = self._held(data["hand"])
        self.is_out = bool(data.get("out"))
        self.has_turn = view.result is None and view.position["to_move"] == number
        self.has_won = view.result is not None and number in view.result.winners
        dominations = sum(len(players[seat]["dominations"]) for seat in rules.side(number))
        self.holdings = (
            Holding(
                "dominations",
                f"Team {self.team} Dominations" if self.team else "Dominations",
                f"{dominations}/{rules.dominations_to_win}",
                tuple(map(str, data["dominations"])),
            ),
            Holding(
                "influence", "Influence", str(view.points[number]), self._held(data["influence"])
            ),
        )

    def _card(self, item: Any) -> Held:
        return (
            self._rules.cards[item] if isinstance(item, str) else Back(item, "base", self._is_open)
        )

    def _stacked(self, item: Any) -> Stacked:
        return Edge(tuple(item.items())) if isinstance(item, dict) else self._card(item)

    def _held(self, items: Iterable[Any]) -> tuple[Held, ...]:
        """In a fixed order: that in which they were gathered is their owner's secret."""
        return tuple(sorted(map(self._card, items), key=_order))

    def active(self) -> list[Held]:
        return [cast(Held, stack.cards[0]) for stack in self.stacks if stack.cards]


def _order(card: Held) -> tuple[int, bool, str]:
    return card.epoch, isinstance(card, Back), card.set if isinstance(card, Back) else card.name


class Scene:
    """The whole table."""

    def __init__(self, view: View) -> None:
        self.rules = cast(CardRuleset, view.ruleset)
        self.seats = [Seat(view, number) for number in range(len(view.names))]
        decks = view.position["decks"]
        # By set, the size of each epoch's pile.
        self.piles = {"base": tuple([len(decks[str(epoch)]) for epoch in range(1, 11)])}
        taken = {item for player in view.position["players"] for item in player["dominations"]}
        # By epoch and by name, how many can still be dominated.
        self.epoch_cards = tuple([(epoch, int(epoch not in taken)) for epoch in range(1, 10)])
        self.domains = tuple([(each.name, each.name not in taken) for each in DOMAINS])
        self.pools: tuple[Holding, ...] = ()
        self.draws_from: int | None = None  # past the last pile if a Draw would end the game
        if view.result is None and view.turn:
            active = self.seats[view.position["to_move"]].active()
            first, base = max([card.epoch for card in active], default=1), self.piles["base"]
            stocked = (epoch for epoch, size in enumerate(base, 1) if size and epoch >= first)
            self.draws_from = next(stocked, len(base) + 1)


@lru_cache(maxsize=2)
def scene_of(view: View) -> Scene:
    return Scene(view)


def facts(view: View) -> list[str]:
    """The rules in use, and whose view it is."""
    rules = cast(CardRuleset, view.ruleset)
    found = [f"{rules.edition} edition", *(switch.replace("_", " ") for switch in rules.switches)]
    if view.seat in range(len(view.names)):
        found.append(f"as {_short(view.names[view.seat or 0])} sees it")
    return found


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
    asked = choice(view)
    if view.turn == 0:
        return "Set-up: the deal" if asked else f"Set-up: {name} chooses an opening card"
    line = f"Turn {view.turn}: {name}, {counted(view.position['actions_left'], 'action')} left"
    if asked and any(move.kind == DEAL for move in asked.moves):
        return f"{line} · a card is to be dealt"
    return f"{line} · {_short(asked.name)} must choose" if asked else line
