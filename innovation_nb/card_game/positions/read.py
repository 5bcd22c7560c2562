"""Reading a typed or saved position, and refusing one that cannot exist."""

from contextlib import suppress
from typing import Any

from innovation_nb.card_game.hidden.dealt_by_hand import dealt_by_hand
from innovation_nb.card_game.positions.place_cards import Placer
from innovation_nb.card_game.positions.prizes import Prizes
from innovation_nb.card_game.positions.setup import read_rules
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.choices import Player
from innovation_nb.card_game.rules.editions import MOST_PLAYERS
from innovation_nb.card_game.rules.icons import COLOR_INDEX, SPLAY_INDEX
from innovation_nb.card_game.rules.options import CardRuleset
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.places import BACKS, Back
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words.vocabulary import COLOR_WORDS, SPLAY_WORDS
from innovation_nb.core.errors import BadPosition, Stop
from innovation_nb.core.text import listed
from innovation_nb.core.validation import (
    Names,
    flag,
    given,
    keyed,
    listing,
    player_entries,
    read_seat,
    whole_number,
    words,
)

_OPTIONS = ["edition", "expansions", "relics", "goal", "teams", "switches", "house_rules"]
_KEYS = words(
    "a key of a position",
    [
        *["players", "decks", "next", "to_move", "actions_left", "opening", "short_turns", "used"],
        *["aside", "available", "discarded", "result", "blind_picks", "deal_by_hand", *_OPTIONS],
    ],
    {"piles": "decks", "junk": "discarded"},
)
_PLAYER_KEYS = words(
    "a key of a player",
    [
        *["name", "zone", "splay", "hand", "influence", "dominations", "scored", "archived"],
        *["forecast", "display", "out", "banners"],
    ],
    {"board": "zone", "splays": "splay", "score": "influence", "achievements": "dominations"},
)
_RESULT_KEYS = words("a key of a result", ["winners", "reason"])
_REASONS = words("a way for the game to end", ["dominations", "influence", "dogma"])
_ONCE_A_TURN = words("something done once a turn", ["endorse", "display"])
_MOST_PICKS = 1000
_PILE_KEYS = Names("an epoch", BACKS)


def read_position(position: Any, seed: int, by_hand: Any = False, **options: Any) -> CardState:
    """An option that is None is as the position says."""
    data = given(position, "position", _KEYS)
    rules, players = _read_rules(data, options)
    state = CardState(rules, seed)
    placer = Placer(state)
    _place_cards(placer, data, players, is_converted=options.get("edition") is not None)
    for player, typed in zip(state.players, players, strict=True):
        _read_holdings(player, typed)
    _read_turn(state, data)
    state.blind_picks = _read_blind_picks(rules, data.get("blind_picks", []))
    if flag(by_hand, "deal_by_hand") or flag(data.get("deal_by_hand", False), "deal_by_hand"):
        return dealt_by_hand(state, set(placer.homes))
    return state


def _read_rules(
    data: dict[str, Any], options: dict[str, Any]
) -> tuple[CardRuleset, list[dict[str, Any]]]:
    needed = listing(data.get("house_rules", []), "house_rules", 1000)
    if needed and options.get("house_rules") is None:
        raise BadPosition(
            f"The position was played with the house rule{'s' * (len(needed) > 1)} "
            f"{listed([str(each) for each in needed])}. Pass the same in house_rules=[...], or "
            "house_rules=[] to play it with the printed cards."
        )
    typed = {key: data[key] for key in _OPTIONS if key in data and key != "house_rules"}
    if isinstance(typed.get("relics"), list | tuple):
        typed["relics"] = True
    typed |= {key: value for key, value in options.items() if value is not None}
    usual = 4 if typed.get("teams") is True else 2
    players = player_entries(data.get("players", usual), _PLAYER_KEYS, MOST_PLAYERS)
    return read_rules([player.get("name") for player in players], **typed), players


def _place_cards(
    placer: Placer, data: dict[str, Any], players: list[dict[str, Any]], is_converted: bool
) -> None:
    state, rules = placer.state, placer.state.rules
    zones = [placer.zone(p.get("zone", []), f"players[{n}].zone") for n, p in enumerate(players)]
    for player, typed in zip(state.players, players, strict=True):
        player.hand, player.influence, player.forecast, player.display = (
            placer.cards(typed.get(key, []), f"players[{player.seat}].{key}", is_held=True)
            for key in ("hand", "influence", "forecast", "display")
        )
    next_up = listing(data.get("next", []), "next", len(rules.cards))
    tops = [placer.back(item, "next") or _back_of(rules, item) for item in next_up]
    piles: dict[Back, list[Card]] = {}
    for back, cards in keyed(data.get("decks", {}), "decks", _PILE_KEYS).items():
        if back in rules.backs:
            piles[back] = placer.pile(cards, back, tops.count(back))
        elif not (is_converted and back.set == "base"):
            raise BadPosition(f"decks: this game has no {back} pile.")
    prizes = Prizes(placer, data, players)
    on_top = placer.cards(next_up, "next")
    spare = prizes.settle(placer.fill_gaps(), piles)
    for back in rules.backs:
        pile = piles[back] if back in piles else [card for card in spare if card.back is back]
        if stray := next((card for card in pile if card.back is not back), None):
            raise BadPosition(f"decks[{back.key}]: {stray.name} is of {stray.back}.")
        state.piles[back.index] = [card for card in on_top if card.back is back] + pile
    for card in [*on_top, *[card for pile in piles.values() for card in pile]]:
        if card.is_relic:
            raise BadPosition(f"{placer.homes[card]}: {card.name} is a relic, never in a pile.")
    for player, zone in zip(state.players, zones, strict=True):
        player.points = sum(card.epoch for card in player.influence)
        for color, stack in zone.items():
            player.set_stack(COLOR_INDEX[color], [card.in_zone for card in stack], 0)
    if not rules.is_plain:
        state.discarded, state.relics = in_order(state.discarded), in_order(state.relics)


def _back_of(rules: CardRuleset, item: Any) -> Back | None:
    card = rules.cards.find(item.name if isinstance(item, Card) else item)
    return card.back if card else None


def _read_blind_picks(rules: CardRuleset, typed: Any) -> dict[int, list[Card]]:
    key = "blind_picks"
    return {
        action: [rules.cards.read(name, key) for name in listing(names, key, _MOST_PICKS)]
        for action, names in enumerate(listing(typed, key, _MOST_PICKS), 1)
    }


def _read_holdings(player: Player, typed: dict[str, Any]) -> None:
    state, rules, entry = player.game, player.game.rules, f"players[{player.seat}]"
    player.scored = whole_number(typed.get("scored", 0), f"{entry}.scored", 0, 10_000)
    player.archived = whole_number(typed.get("archived", 0), f"{entry}.archived", 0, 10_000)
    for color, direction in keyed(typed.get("splay", {}), f"{entry}.splay", COLOR_WORDS).items():
        where, cards = f"{entry}.splay.{color}", player.stack(color)
        direction = SPLAY_WORDS.read("none" if direction is None else direction, where)
        if direction not in rules.box.splays:
            raise BadPosition(f"{where}: the {rules.edition} edition has no {direction} splay.")
        if direction != "none" and len(cards) < 2:
            raise BadPosition(
                f"{where}: a splay takes at least 2 cards, and that stack has {len(cards)}."
            )
        player.set_stack(COLOR_INDEX[color], cards, SPLAY_INDEX[direction])
    if player.forecast and "echoes" not in rules.expansions and not rules.house_rules:
        raise BadPosition(f'{entry}.forecast: a forecast needs expansions=["echoes"].')
    if len(player.display) > 1 or any(card.set != "artifacts" for card in player.display):
        raise BadPosition(f"{entry}.display: a display holds one Artifact, or nothing.")
    if flag(typed.get("out", False), f"{entry}.out"):
        held = [player.hand, player.influence, player.forecast, player.display, player.dominations]
        if rules.is_plain and not rules.house_rules:
            raise BadPosition(f"{entry}.out: no card of this game puts a player out.")
        if any(held) or player.colors():
            raise BadPosition(f"{entry}: a player who is out of the game has no cards.")
        state.out |= 1 << player.seat


def _read_turn(state: CardState, data: dict[str, Any]) -> None:
    rules, last_seat = state.rules, len(state.players) - 1
    if "opening" in data:
        _read_opening(state, data)
        return
    state.turn = 1
    state.to_move = state.actor = read_seat(data.get("to_move", 0), "to_move", rules.names)
    state.actions_left = whole_number(data.get("actions_left", 2), "actions_left", 1, 2)
    state.short_turns = whole_number(data.get("short_turns", 0), "short_turns", 0, 1)
    used = listing(data.get("used", []), "used", len(_ONCE_A_TURN))
    state.used = tuple(dict.fromkeys(_ONCE_A_TURN.read(each, "used") for each in used))
    if "result" in data:
        result = keyed(data["result"], "result", _RESULT_KEYS)
        seats = listing(result.get("winners"), "result.winners", MOST_PLAYERS)
        winners = sorted({whole_number(seat, "result.winners", 0, last_seat) for seat in seats})
        if not winners:
            raise BadPosition("result.winners: every finished game has a winner.")
        state.settle(winners, _REASONS.read(result.get("reason"), "result.reason"))
        return
    if state.out and (rules.teams or len(state.playing()) < 2):
        raise BadPosition("out: the game ends as soon as only one side is left.")
    if state.players[state.to_move].is_out:
        raise BadPosition(f"to_move: {rules.names[state.to_move]} is out of the game.")
    goal = rules.dominations_to_win
    sides = {rules.side(s)[0] for s in range(last_seat + 1) if state.dominations(s) >= goal}
    if len(sides) > 1:
        raise BadPosition(f"dominations: the game ends as soon as one side has {goal}.")
    with suppress(Stop):  # a standing condition that already holds takes effect at once
        for seat in sides:
            state.win_by_dominations(seat)
        state.check_standing()


def _read_opening(state: CardState, data: dict[str, Any]) -> None:
    """The position is still in set-up, and `opening` lists the picks made so far."""
    for player in state.players:
        rest = [player.influence, player.forecast, player.display, player.dominations]
        if len(player.hand) != 2 or player.colors() or any(rest):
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
