"""What there is to draw, read from a view and from nothing else."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from innovation_nb.card_game.rules.card import Card, in_order
from innovation_nb.card_game.rules.icons import COLORS, ICONS, SLOTS, UNCOVERED
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.words.rulebook import OPENING, TURN
from innovation_nb.core.moves import DEAL, Question
from innovation_nb.core.text import counted, listed
from innovation_nb.core.view import View

Held = Card | int  # a card, or just the epoch on its back
Stacked = Card | int | Mapping[str, str | None]  # or just the slots that a splay bares

_ENDINGS = {"dominations": "by Dominations", "influence": "on Influence", "dogma": "by a dogma"}


def epoch_of(card: Held) -> int:
    return card if isinstance(card, int) else card.epoch


def slot_icon(card: Stacked, slot: int) -> str | None:
    if isinstance(card, Card):
        return card.icons[slot]
    return "unknown" if isinstance(card, int) else card[SLOTS[slot]]


@dataclass
class Stack:
    color: str
    cards: Sequence[Stacked]  # the Active card first
    splay: str

    def visible(self) -> list[str]:
        """The icons that count."""
        slots = [range(4)] + [UNCOVERED[self.splay]] * (len(self.cards) - 1)
        found = [
            slot_icon(c, s) for c, bared in zip(self.cards, slots, strict=False) for s in bared
        ]
        return [icon for icon in found if icon in ICONS]


def count_icons(stacks: Sequence[Stack]) -> dict[str, int]:
    counts = Counter(icon for stack in stacks for icon in stack.visible())
    return {icon: counts[icon] for icon in ICONS}


class Seat:
    """One player's side of the table."""

    def __init__(self, view: View, number: int) -> None:
        rules = cast(CardRuleset, view.ruleset)
        players = view.position["players"]
        data = players[number]

        def known(items: list[Any]) -> list[Any]:
            return [rules.cards[item] if isinstance(item, str) else item for item in items]

        def held(items: list[Any]) -> list[Held]:
            faces = in_order([rules.cards[item] for item in items if isinstance(item, str)])
            return sorted([*faces, *(i for i in items if isinstance(i, int))], key=epoch_of)

        self.number = number
        self.name = view.names[number]
        self.team = number % 2 + 1 if rules.teams else 0
        self.stacks = [
            Stack(color, known(data["zone"].get(color, [])), data["splay"].get(color, "none"))
            for color in COLORS
        ]
        self.icons = count_icons(self.stacks)
        self.is_open = view.seat in (None, number)  # then a card's back means that nobody saw it
        self.hand = held(data["hand"])
        self.influence = held(data["influence"])
        self.points = view.points[number]
        self.dominations: list[int | str] = data["dominations"]
        self.side_dominations = sum(len(players[s]["dominations"]) for s in rules.side(number))
        self.goal = rules.dominations_to_win
        self.has_turn = view.result is None and view.position["to_move"] == number
        self.has_won = view.result is not None and number in view.result.winners

    def epoch(self) -> int:
        """The epoch of the highest Active card; 1 with none."""
        active = [cast(Held, stack.cards[0]) for stack in self.stacks if stack.cards]
        return max(map(epoch_of, active), default=1)


class Scene:
    """The whole table."""

    def __init__(self, view: View) -> None:
        self.rules = cast(CardRuleset, view.ruleset)
        self.seats = [Seat(view, number) for number in range(len(view.names))]
        self.piles = {epoch: len(view.position["decks"][str(epoch)]) for epoch in range(1, 11)}
        self.taken = {item for seat in self.seats for item in seat.dominations}
        self.status = _status(view)
        self.choice = _choice(view)
        self.facts = [f"{self.rules.edition} edition"]
        self.facts += [switch.replace("_", " ") for switch in self.rules.switches]
        if view.seat in range(len(view.names)):
            self.facts.append(f"as {_short(view.names[view.seat or 0])} sees it")
        self.draws_from: int | None = None  # 11 if a Draw would end the game
        if view.result is None and view.turn:
            epochs = range(self.seats[view.position["to_move"]].epoch(), 11)
            self.draws_from = next((epoch for epoch in epochs if self.piles[epoch]), 11)


def _short(name: str) -> str:
    return name if len(name) <= 20 else f"{name[:19]}…"


def _choice(view: View) -> Question | None:
    """The question, if an action is waiting for it."""
    return view.question if view.question and view.question.rule not in (TURN, OPENING) else None


def _status(view: View) -> str:
    if result := view.result:
        winners = listed([_short(view.names[seat]) for seat in result.winners])
        if view.ruleset.is_drawn(result.winners):
            return f"{winners} draw the game"
        return f"{winners} win{'s' * (len(result.winners) == 1)} {_ENDINGS[result.reason]}"
    name = _short(view.names[view.position["to_move"]])
    choice = _choice(view)
    if view.turn == 0:
        return "Set-up: the deal" if choice else f"Set-up: {name} chooses an opening card"
    status = f"Turn {view.turn}: {name}, {counted(view.position['actions_left'], 'action')} left"
    if choice and any(move.kind == DEAL for move in choice.moves):
        return f"{status} · a card is to be dealt"
    return f"{status} · {_short(choice.name)} must choose" if choice else status
