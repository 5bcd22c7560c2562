"""Reading a typed or saved position, and refusing one that cannot exist."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from innovation_nb.card_game.hidden.dealt_by_hand import dealt_by_hand
from innovation_nb.card_game.positions.place_cards import Layout
from innovation_nb.card_game.positions.setup import read_rules
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.domains import DOMAINS, Domain
from innovation_nb.card_game.rules.icons import COLOR_INDEX, SPLAY_INDEX
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, DOMAIN_ALIASES, SPLAY_WORDS
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.state import Stop
from innovation_nb.core.validation import (
    Names,
    as_name,
    flag,
    given,
    keyed,
    listing,
    player_entries,
    read_seat,
    whole_number,
    words,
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
_DOMINATIONS = Names[int | Domain](
    "an epoch card or a Domain",
    {**{str(epoch): epoch for epoch in range(1, 10)}, **{d.name: d for d in DOMAINS}},
    DOMAIN_ALIASES,
)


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
    layout = Layout(state)
    layout.lay_out(data, players)
    for player, typed in zip(state.players, players, strict=True):
        _read_holdings(player, typed)
    _read_turn(state, data)
    if flag(by_hand, "deal_by_hand") or flag(data.get("deal_by_hand", False), "deal_by_hand"):
        return dealt_by_hand(state, set(layout.homes))
    return state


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
