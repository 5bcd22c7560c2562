"""Putting the cards of a typed position in their places."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from innovation_nb.card_game.positions.setup import MAX_CARDS
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.icons import COLOR_INDEX, SLOTS
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import Names, keyed, listing, whole_number

_SLOT_KEYS = Names("a slot", {slot: index for index, slot in enumerate(SLOTS)})
_EPOCHS = Names("an epoch", {str(epoch): epoch for epoch in range(1, 11)})

# A place holds cards, epochs that stand for any card, and the slots that a covered card shows.
_Entry = Card | int | dict[int, Any]


@dataclass
class Layout:
    """Gives every card named in a position its one place, and fills the gaps by the seed."""

    state: CardState
    homes: dict[Card, str] = field(default_factory=dict)
    places: dict[str, list[Any]] = field(default_factory=dict)
    covered: list[tuple[str, int]] = field(default_factory=list)

    def lay_out(self, data: dict[str, Any], players: list[dict[str, Any]]) -> None:
        state = self.state
        zones = [self._zone(p.get("zone", []), f"players[{n}].zone") for n, p in enumerate(players)]
        for player, typed in zip(state.players, players, strict=True):
            player.hand = self._read(typed.get("hand", []), f"players[{player.seat}].hand")
            entry = f"players[{player.seat}].influence"
            player.influence = self._read(typed.get("influence", []), entry)
        decks = keyed(data.get("decks", {}), "decks", _EPOCHS)
        for epoch, cards in decks.items():
            state.piles[epoch] = self._read(cards, f"decks[{epoch}]")
        state.aside = self._read(data.get("aside", []), "aside")
        state.discarded = self._read(data.get("discarded", []), "discarded")
        on_top = self._read(data.get("next", []), "next")
        spare = self._fill_gaps()
        for epoch in range(1, 11):
            if stray := next((card for card in state.piles[epoch] if card.epoch != epoch), None):
                raise BadPosition(f"decks[{epoch}]: {stray.name} is of epoch {stray.epoch}.")
            rest = state.piles[epoch] if epoch in decks else [c for c in spare if c.epoch == epoch]
            state.piles[epoch] = [card for card in on_top if card.epoch == epoch] + rest
        for player, zone in zip(state.players, zones, strict=True):
            for color, cards in zone.items():
                player.set_stack(COLOR_INDEX[color], cards, 0)

    def _zone(self, typed: Any, entry: str) -> dict[str, list[Card]]:
        if not isinstance(typed, Mapping):
            cards = [self._card(name, entry) for name in listing(typed, entry, MAX_CARDS)]
            return {card.color: [c for c in cards if c.color == card.color] for card in cards}
        stacks = keyed(typed, entry, COLOR_WORDS)
        return {c: self._stack(cards, c, f"{entry}.{c}") for c, cards in stacks.items()}

    def _stack(self, typed: Any, color: str, entry: str) -> list[Any]:
        stack: list[_Entry] = []
        for item in listing(typed, entry, MAX_CARDS):
            if stack and isinstance(item, dict):
                self.covered.append((entry, len(stack)))
                stack.append(keyed(item, entry, _SLOT_KEYS))
            elif (card := self._card(item, entry)).color != color:
                raise BadPosition(f"{entry}: {card.name} is {card.color}, not {color}.")
            else:
                stack.append(card)
        self.places[entry] = stack
        return stack

    def _read(self, typed: Any, entry: str) -> list[Any]:
        self.places[entry] = [
            self._card(item, entry)
            if isinstance(item, str | Card)
            else whole_number(item, entry, 1, 10)
            for item in listing(typed, entry, MAX_CARDS)
        ]
        return self.places[entry]

    def _card(self, name: Any, entry: str) -> Card:
        card = self.state.rules.cards.read(name.name if isinstance(name, Card) else name, entry)
        if card in self.homes:
            raise BadPosition(
                f"{entry}: {card.name} is already in {self.homes[card]}; there is only one of it."
            )
        self.homes[card] = entry
        return card

    def _fill_gaps(self) -> list[Card]:
        """Replace each stand-in by a card, and return the cards that are left over, shuffled."""
        dice = Dice(self.state.seed, DEALING)
        spare = dice.shuffled([c for c in self.state.rules.cards.values() if c not in self.homes])
        gaps = [
            (entry, index, item)
            for entry, place in self.places.items()
            for index, item in enumerate(place)
            if isinstance(item, int)
        ]
        surplus = Counter(card.epoch for card in spare)
        for entry, _, epoch in gaps:
            surplus[epoch] -= 1
            if surplus[epoch] < 0:
                raise BadPosition(f"{entry}: no epoch {epoch} card is left to put there.")
        for (entry, index), card in self._match_covered(spare, surplus).items():
            self.places[entry][index] = card
            spare.remove(card)
        for entry, index, epoch in gaps:
            self.places[entry][index] = card = next(c for c in spare if c.epoch == epoch)
            spare.remove(card)
        return spare

    def _match_covered(
        self, spare: list[Card], surplus: Counter[int]
    ) -> dict[tuple[str, int], Card]:
        """A card for each covered place, by augmenting paths, within each epoch's surplus."""
        holder: dict[Card, tuple[str, int]] = {}

        def fits(place: tuple[str, int], card: Card) -> bool:
            stack = self.places[place[0]]
            slots = stack[place[1]].items()
            return card.color == stack[0].color and all(card.icons[s] == i for s, i in slots)

        def assign(place: tuple[str, int], tried: set[Card]) -> bool:
            for card in spare:
                if card in tried or not fits(place, card):
                    continue
                tried.add(card)
                taken = [other for other in holder if other.epoch == card.epoch]
                if card not in holder and len(taken) < surplus[card.epoch]:
                    holder[card] = place
                    return True
                for rival in [card] if card in holder else [c for c in taken if c not in tried]:
                    tried.add(rival)
                    displaced = holder.pop(rival)
                    holder[card] = place
                    if assign(displaced, tried):
                        return True
                    del holder[card]
                    holder[rival] = displaced
            return False

        for place in self.covered:
            if not assign(place, set()):
                raise BadPosition(f"{place[0]}: no card is left that shows those icons.")
        return {place: card for card, place in holder.items()}
