"""Writing a state as plain data, whole or as one seat may know it."""

from typing import Any

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.holdings import Holdings
from innovation_nb.card_game.rules.icons import ALL_SLOTS
from innovation_nb.card_game.rules.picking import in_order
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.validation import default_name


def write_position(state: CardState, seat: int | None) -> dict[str, Any]:
    """A hidden card is written as its back. Keys that most positions do not need are left out."""
    rules, sees_all = state.rules, seat is None
    position: dict[str, Any] = {
        "players": [_player(player, seat) for player in state.players],
        "decks": {back.key: _cards(state.piles[back.index], sees_all) for back in rules.backs},
        "to_move": state.to_move,
        "actions_left": state.actions_left,
    }
    if state.turn == 0:
        position["opening"] = [
            card.name if sees_all or seat == picker else 1
            for picker, card in enumerate(state.openings)
        ]
    if state.result is not None:
        position["result"] = {"winners": state.result.winners.copy(), "reason": state.result.reason}
    if not rules.is_plain:
        position["available"] = _cards(state.available, sees_all) + _domains(state, state.domains)
    elif any(player.dominated_cards() for player in state.players):
        position["available"] = [*state.available_epochs(), *_domains(state, state.domains)]
    if rules.relics:
        position["relics"] = _cards(state.relics, True)
    is_junk = rules.box.out_of_play == "junk"
    gone = _cards(state.discarded, sees_all) if sees_all or is_junk else []
    rare: dict[str, Any] = {
        "edition": "" if rules.edition == "first" else rules.edition,
        "expansions": list(rules.expansions),
        "goal": rules.goal,
        "teams": rules.teams,
        "switches": list(rules.switches),
        "house_rules": [card.key for card in rules.house_rules],
        "short_turns": state.short_turns,
        "used": list(state.used),
        "blind_picks": _blind_picks(state) if sees_all else [],
        "aside": _cards(state.aside, sees_all),
        rules.box.out_of_play: gone + (_domains(state, state.junked_domains) if is_junk else []),
    }
    position.update({key: value for key, value in rare.items() if value})
    return position


def _blind_picks(state: CardState) -> list[list[Any]]:
    picks = dict(state.blind_picks)
    coming = range(state.action_count + 1, max(picks, default=0) + 1)
    return [_cards(picks.get(action, []), True) for action in coming]


def _cards(cards: list[Card], visible: bool) -> list[Any]:
    if not visible:
        return [card.back.written for card in in_order(cards)]
    return [card.name if card.is_named else card.back.written for card in cards]


def _domains(state: CardState, bits: int) -> list[Any]:
    return [domain.name for domain in state.rules.domains if bits & domain.bit]


def _player(player: Holdings, seat: int | None) -> dict[str, Any]:
    rules, visible = player.game.rules, seat is None or seat == player.seat
    name = rules.names[player.seat]
    data: dict[str, Any] = {} if name == default_name(player.seat) else {"name": name}
    data["zone"] = {c: _stack(player, c, visible or rules.open_zones) for c in player.colors()}
    data["splay"] = {color: player.splay_of(color) for color in player.splayed_colors()}
    data["hand"] = _cards(player.hand, visible)
    data["influence"] = _cards(player.influence, visible)
    data["dominations"] = [
        _cards([each], seat is None or each.is_relic)[0] if isinstance(each, Card) else each
        for each in player.dominations
    ]
    if player.forecast or "echoes" in rules.expansions:
        data["forecast"] = _cards(player.forecast, visible)
    if player.display or "artifacts" in rules.expansions:
        data["display"] = _cards(player.display, True)
    if player.scored:
        data["scored"] = player.scored
    if player.archived:
        data["archived"] = player.archived
    if player.is_out:
        data["out"] = True
    if banners := player.game.banners(player):
        data["banners"] = banners
    return data


def _stack(player: Holdings, color: str, visible: bool) -> list[Any]:
    """Others see only the slots that a splay bares, and cannot count an unsplayed stack."""
    cards, splay = player.stack(color), player.splay_of(color)
    if visible:
        return _cards(cards, True)
    covered = cards[1:] if splay != "none" else []
    return [cards[0].name, *[_covered(card, splay) for card in covered]]


def _covered(card: Card, splay: str) -> Any:
    """The words of an echo give its card away."""
    slots = {ALL_SLOTS[slot]: card.icons[slot] for slot in card.bared(splay)}
    return card.name if "echo" in slots.values() else slots
