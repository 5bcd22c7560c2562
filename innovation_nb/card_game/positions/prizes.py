"""Reading what a position says of Dominations: those held, available, junked or in the pool."""

from typing import Any

from innovation_nb.card_game.positions.place_cards import Placer
from innovation_nb.card_game.positions.setup import MAX_CARDS
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.places import Back, back_of
from innovation_nb.card_game.words.vocabulary import DOMAIN_ALIASES
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import Names, as_name, listing, shown


class Prizes:
    """Whatever the position does not mention is available, unless it lists what is."""

    def __init__(self, placer: Placer, data: dict[str, Any], players: list[dict[str, Any]]) -> None:
        self.placer, self.state = placer, placer.state
        state, rules = self.state, self.state.rules
        self.domains = Names[Domain](
            "an epoch card or a Domain", {each.name: each for each in rules.domains}, DOMAIN_ALIASES
        )
        self.faceless: list[tuple[list[Any], int, Back, str]] = []  # Dominations, by their back
        self.is_listed = "available" in data
        self.has_pool = rules.relics and isinstance(data.get("relics"), list | tuple)
        state.aside = placer.cards(data.get("aside", []), "aside")
        state.discarded, state.junked_domains = self._mixed(data.get("discarded", []), "discarded")
        state.domains &= ~state.junked_domains
        for player, typed in zip(state.players, players, strict=True):
            entry = f"players[{player.seat}].dominations"
            for item in listing(typed.get("dominations", []), entry, MAX_CARDS):
                self._hold(player.dominations, item, entry)
        self.available: list[Any] = []
        if self.is_listed:
            self.available, bits = self._mixed(data["available"], "available", rules.is_plain)
            if taken := [d.name for d in rules.domains if d.bit & bits & ~state.domains]:
                raise BadPosition(f"available: {taken[0]} is elsewhere; there is only one of it.")
            state.domains = bits
        if self.has_pool:
            state.relics = [placer.card(name, "relics") for name in data["relics"]]
            if stray := next((card for card in state.relics if not card.is_relic), None):
                raise BadPosition(f"relics: {stray.name} is not a relic.")
        elif rules.relics:
            cards = rules.cards.values()
            pool = [card for card in cards if card.is_relic and card not in placer.homes]
            state.relics = [placer.card(card, "relics") for card in pool]

    def _mixed(self, typed: Any, entry: str, faceless: bool = False) -> tuple[list[Any], int]:
        """The cards of a list, and the bits of its Domains."""
        cards: list[Any] = []
        bits = 0
        for item in listing(typed, entry, MAX_CARDS):
            if domain := self.domains.find(item):
                bits |= domain.bit
            elif faceless and (back := self.placer.back(item, entry)):
                cards.append(back)
            else:
                self.placer.add(cards, item, entry)
        return cards, bits

    def _hold(self, held: list[Any], item: Any, entry: str) -> None:
        state, rules = self.state, self.state.rules
        if domain := self.domains.find(item):
            if not state.domains & domain.bit:
                raise BadPosition(f"{entry}: {domain} is dominated twice; there is only one of it.")
            state.domains &= ~domain.bit
            held.append(domain.name)
        elif isinstance(item, Card) or rules.cards.find(item):
            self.placer.add(held, item, entry)
        elif rules.is_plain:
            held.append(self._take_epoch(item, entry))
        elif not (back := self.placer.back(item, entry)):
            self._refuse(item, entry)
        elif (face := self._face_aside(back)) is not None:
            held.append(face)
        elif self.is_listed or back.set != "base":
            self.placer.add(held, item, entry)
        else:
            self.faceless.append((held, len(held), back, entry))
            held.append(back.epoch)

    def _take_epoch(self, item: Any, entry: str) -> int:
        state = self.state
        if as_name(item) not in [str(epoch) for epoch in range(1, state.rules.last_epoch)]:
            self._refuse(item, entry)
        epoch = int(item)
        if not state.epoch_cards >> epoch & 1:
            raise BadPosition(f"{entry}: {epoch} is dominated twice; there is only one of it.")
        state.epoch_cards &= ~(1 << epoch)
        return epoch

    def _refuse(self, item: Any, entry: str) -> None:
        hint = self.domains.hint(item) if isinstance(item, str) else ""
        raise BadPosition(f"{entry}: {shown(item)} is not an epoch card or a Domain.{hint}")

    def _face_aside(self, back: Back) -> Any:
        """Take the epoch card with this back out of `aside`, where a plain game lists them all."""
        aside: list[Any] = self.state.aside
        gaps = self.placer.gaps
        for index, card in enumerate(aside):
            if card is back:
                gaps[:] = [gap for gap in gaps if gap.cards is not aside or gap.index != index]
            if card is back or (isinstance(card, Card) and card.back is back):
                aside[index] = None
                return card if isinstance(card, Card) else None
        return None

    def settle(self, spare: list[Card], piles: dict[Back, list[Card]]) -> list[Card]:
        """Lay out the epoch cards, now that the gaps are filled. Returns what is left."""
        state, rules = self.state, self.state.rules
        aside = [card for card in state.aside if card]
        spare = [card for card in spare if not card.is_relic]
        for dominations, index, back, entry in self.faceless:
            if not (found := _set_aside(back, spare, piles)):
                raise BadPosition(f"{entry}: no {back} card is left to put there.")
            dominations[index] = found[0]
        held = {e for e in rules.box.epochs if any(p.dominated_of(e) for p in state.players)}
        if rules.is_plain:
            state.aside = aside + [card for card in self.available if isinstance(card, Card)]
            epochs = {each.epoch for each in self.available if each.epoch < rules.last_epoch}
            if not self.is_listed:
                epochs = set(state.available_epochs()) - held
            state.epoch_cards = sum(1 << epoch for epoch in epochs)
        else:
            cards, state.aside = self.available + aside, []
            if relic := next((card for card in cards if card.is_relic), None):
                raise BadPosition(f"available: {relic.name} is a relic; list it under relics.")
            for epoch in range(1, 0 if self.is_listed else rules.last_epoch):
                if epoch not in held and all(card.epoch != epoch for card in cards):
                    cards += _set_aside(back_of("base", epoch), spare, piles)
            state.set_available(cards)
        return spare


def _set_aside(back: Back, spare: list[Card], piles: dict[Back, list[Card]]) -> list[Card]:
    """Take a card to be an epoch card: one that has no place, or else the bottom of its pile."""
    for cards in (spare, piles.get(back, [])):
        if found := [card for card in cards if card.back is back][-1:]:
            cards.remove(found[0])
            return found
    return []
