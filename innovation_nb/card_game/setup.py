"""Reading what a user asks for: the rules of a game, and a typed position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from innovation_nb.card_game import rulebook
from innovation_nb.card_game.by_hand import dealt_by_hand
from innovation_nb.card_game.card import Card
from innovation_nb.card_game.cards import ALIASES, CARDS
from innovation_nb.card_game.domains import DOMAINS, Domain
from innovation_nb.card_game.icons import COLOR_INDEX, SLOTS, SPLAY_INDEX
from innovation_nb.card_game.player import Player
from innovation_nb.card_game.ruleset import CardRuleset
from innovation_nb.card_game.state import CardState
from innovation_nb.card_game.vocabulary import (
    COLOR_WORDS,
    DOMAIN_ALIASES,
    EDITION_WORDS,
    SPLAY_WORDS,
)
from innovation_nb.core.checks import (
    Names,
    as_name,
    flag,
    given,
    keyed,
    listing,
    player_entries,
    player_names,
    read_seat,
    shown,
    whole_number,
    words,
)
from innovation_nb.core.dice import DEALING, Dice
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.state import Stop

MAX_CARDS = 300  # in a deck with house rules, and so in any one list

_SWITCHES = Names(
    "a rule switch",
    {switch.name: [switch] for switch in rulebook.SWITCHES} | rulebook.PRESETS,
)
_KEYS = words(
    "a key of a position",
    [
        *["players", "decks", "next", "to_move", "actions_left", "teams"],
        *["opening", "short_turns", "aside", "discarded", "result", "deal_by_hand"],
    ],
    {"piles": "decks"},
)
_PLAYER_KEYS = words(
    "a key of a player",
    ["name", "zone", "splay", "hand", "influence", "dominations", "scored", "archived"],
    {"board": "zone", "splays": "splay", "score": "influence", "achievements": "dominations"},
)
_RESULT_KEYS = words("a key of a result", ["winners", "reason"])
_REASONS = words("a way for the game to end", ["dominations", "influence", "dogma"])
_SLOT_KEYS = Names("a slot", {slot: index for index, slot in enumerate(SLOTS)})
_EPOCHS = Names("an epoch", {str(epoch): epoch for epoch in range(1, 11)})
_DOMINATIONS = Names[int | Domain](
    "an epoch card or a Domain",
    {**{str(epoch): epoch for epoch in range(1, 10)}, **{d.name: d for d in DOMAINS}},
    DOMAIN_ALIASES,
)


def read_rules(
    players: Any, edition: Any, teams: Any, switches: Any, house_rules: Any
) -> CardRuleset:
    names = player_names(players, (2, 4))
    if flag(teams, "teams") and len(names) != 4:
        raise BadPosition(f"teams: 2v2 takes 4 players, not {len(names)}.")
    chosen = []
    if switches:
        typed = [switches] if isinstance(switches, str) else listing(switches, "switches", 20)
        chosen = sorted({rule.name for each in typed for rule in _SWITCHES.read(each, "switches")})
    house_rules = [house_rules] if isinstance(house_rules, Card) else house_rules
    own = listing(house_rules, "house_rules", MAX_CARDS - len(CARDS)) if house_rules else []
    edition = EDITION_WORDS.read(as_name(edition), "edition")
    return CardRuleset(names, edition, teams, chosen, _deck(own) if own else CARDS, tuple(own))


def _deck(house_rules: list[Any]) -> Names[Card]:
    cards = dict(CARDS)
    for card in house_rules:
        if not isinstance(card, Card):
            raise BadPosition(f"house_rules: {shown(card)} is not a Card.")
        if (printed := CARDS.find(card.name)) and cards.get(printed.name) is not printed:
            raise BadPosition(f"house_rules: two cards replace {printed.name}.")
        if printed and printed.name != card.name:
            raise BadPosition(f"house_rules: to replace {printed.name}, spell its name that way.")
        if not printed and card.name in cards:
            raise BadPosition(f"house_rules: two cards are called {card.name}.")
        cards[card.name] = card
    sizes = Counter(card.epoch for card in cards.values())
    if sizes[1] < 9 or not all(sizes[epoch] for epoch in range(2, 10)):
        raise BadPosition("house_rules: too few cards are left in an epoch to deal a game.")
    for card in house_rules:
        card.seal()
    return Names("a card", cards, ALIASES)


def read_position(
    position: Any,
    edition: Any,
    seed: int,
    teams: Any,
    switches: Any,
    house_rules: Any,
    by_hand: Any = False,
) -> CardState:
    data = given(position, "position", _KEYS)
    teams = flag(teams, "teams") or flag(data.get("teams", False), "teams")
    players = player_entries(data.get("players", 4 if teams else 2), _PLAYER_KEYS, 4)
    rules = read_rules([p.get("name") for p in players], edition, teams, switches, house_rules)
    state = CardState(rules, seed)
    layout = _Layout(state)
    layout.lay_out(data, players)
    for player, typed in zip(state.players, players, strict=True):
        _read_holdings(player, typed)
    _read_turn(state, data)
    if flag(by_hand, "deal_by_hand") or flag(data.get("deal_by_hand", False), "deal_by_hand"):
        return dealt_by_hand(state, set(layout.homes))
    return state


# A place holds cards, epochs that stand for any card, and the slots that a covered card shows.
_Entry = Card | int | dict[int, Any]


@dataclass
class _Layout:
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


def _read_holdings(player: Player, typed: dict[str, Any]) -> None:
    state, entry = player.game, f"players[{player.seat}]"
    player.points = sum(card.epoch for card in player.influence)
    player.scored = whole_number(typed.get("scored", 0), f"{entry}.scored", 0, 10_000)
    player.archived = whole_number(typed.get("archived", 0), f"{entry}.archived", 0, 10_000)
    for color, direction in keyed(typed.get("splay", {}), f"{entry}.splay", COLOR_WORDS).items():
        direction = "none" if direction is None else direction
        splay = SPLAY_INDEX[SPLAY_WORDS.read(direction, f"{entry}.splay.{color}")]
        cards = player.stack(color)
        if splay and len(cards) < 2:
            raise BadPosition(
                f"{entry}.splay.{color}: a splay takes at least 2 cards, and that stack has "
                f"{len(cards)}."
            )
        player.set_stack(COLOR_INDEX[color], cards, splay)
    entry += ".dominations"
    for item in listing(typed.get("dominations", []), entry, 14):
        taken = _DOMINATIONS.read(as_name(item), entry)
        if isinstance(taken, Domain):
            available, state.domains = state.domains & taken.bit, state.domains & ~taken.bit
        else:
            available = state.epoch_cards >> taken & 1
            state.epoch_cards &= ~(1 << taken)
        if not available:
            raise BadPosition(f"{entry}: {taken} is dominated twice; there is only one of it.")
        player.dominations.append(taken.name if isinstance(taken, Domain) else taken)


def _read_turn(state: CardState, data: dict[str, Any]) -> None:
    last_seat = len(state.players) - 1
    if "opening" in data:
        _read_opening(state, data)
        return
    state.turn = 1
    state.to_move = read_seat(data.get("to_move", 0), "to_move", state.rules.names)
    state.actions_left = whole_number(data.get("actions_left", 2), "actions_left", 1, 2)
    state.short_turns = whole_number(data.get("short_turns", 0), "short_turns", 0, 1)
    if "result" in data:
        result = keyed(data["result"], "result", _RESULT_KEYS)
        seats = listing(result.get("winners"), "result.winners", 4)
        winners = sorted({whole_number(seat, "result.winners", 0, last_seat) for seat in seats})
        if not winners:
            raise BadPosition("result.winners: every finished game has a winner.")
        state.settle(winners, _REASONS.read(result.get("reason"), "result.reason"))
        return
    goal = state.rules.dominations_to_win
    sides = {state.rules.side(s)[0] for s in range(last_seat + 1) if state.dominations(s) >= goal}
    if len(sides) > 1:
        raise BadPosition(f"dominations: the game ends as soon as one side has {goal}.")
    with suppress(Stop):  # a standing condition that already holds takes effect at once
        for seat in sides:
            state.check_dominations(seat)
        state.claim_domains()


def _read_opening(state: CardState, data: dict[str, Any]) -> None:
    """The position is still in set-up, and `opening` lists the picks made so far."""
    for player in state.players:
        if len(player.hand) != 2 or player.colors() or player.influence or player.dominations:
            raise BadPosition(
                f"players[{player.seat}]: before the opening, a player has two cards in hand and "
                "nothing else."
            )
    picks = listing(data["opening"], "opening", len(state.players) - 1)
    for player, pick in zip(state.players, picks, strict=False):
        card = player.hand[0] if pick == 1 else state.rules.cards.read(pick, "opening")
        if card not in player.hand:
            raise BadPosition(f"opening: {card.name} is not in players[{player.seat}].hand.")
        state.openings.append(card)
    state.to_move = len(picks)
    if data.get("to_move", len(picks)) != len(picks):
        raise BadPosition(f"to_move: seat {len(picks)} is the next to pick an opening card.")
