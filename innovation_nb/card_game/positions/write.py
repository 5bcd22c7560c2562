"""Writing a state as plain data, whole or as one seat may know it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from innovation_nb.card_game.hidden.stand_ins import is_unknown
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.holdings import Tableau
from innovation_nb.card_game.rules.icons import COLORS, SLOTS, UNCOVERED
from innovation_nb.core.validation import default_name

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.state import CardState


def write_position(state: CardState, seat: int | None) -> dict[str, Any]:
    """A hidden card is written as its epoch. Keys that most positions do not need are left out."""
    sees_all = seat is None
    position: dict[str, Any] = {
        "players": [_player(player, sees_all or seat == player.seat) for player in state.players],
        "decks": {str(epoch): _cards(state.piles[epoch], sees_all) for epoch in range(1, 11)},
        "to_move": state.to_move,
        "actions_left": state.actions_left,
    }
    if state.turn == 0:
        position["opening"] = [
            card.name if sees_all or seat == picker else card.epoch
            for picker, card in enumerate(state.openings)
        ]
    if state.result is not None:
        position["result"] = {"winners": state.result.winners.copy(), "reason": state.result.reason}
    rare: dict[str, Any] = {
        "teams": state.rules.teams,
        "short_turns": state.short_turns,
        "aside": _cards(state.aside, sees_all),
        "discarded": _cards(state.discarded, True) if sees_all else [],
    }
    position.update({key: value for key, value in rare.items() if value})
    return position


def _cards(cards: list[Card], visible: bool) -> list[Any]:
    if not visible:
        return sorted([card.epoch for card in cards])
    return [card.epoch if is_unknown(card) else card.name for card in cards]


def _player(player: Tableau, visible: bool) -> dict[str, Any]:
    name = player.game.rules.names[player.seat]
    data: dict[str, Any] = {} if name == default_name(player.seat) else {"name": name}
    data["zone"] = {color: _stack(player, color, visible) for color in player.colors()}
    data["splay"] = {c: player.splay_of(c) for c in COLORS if player.splay_of(c) != "none"}
    data["hand"] = _cards(player.hand, visible)
    data["influence"] = _cards(player.influence, visible)
    data["dominations"] = player.dominations.copy()
    if player.scored:
        data["scored"] = player.scored
    if player.archived:
        data["archived"] = player.archived
    return data


def _stack(player: Tableau, color: str, visible: bool) -> list[Any]:
    """Others see only the slots that a splay bares, and cannot count an unsplayed stack."""
    cards = player.stack(color)
    if visible:
        return _cards(cards, True)
    bared = UNCOVERED[player.splay_of(color)]
    covered = [{SLOTS[slot]: card.icons[slot] for slot in bared} for card in cards[1:] if bared]
    return [cards[0].name, *covered]
