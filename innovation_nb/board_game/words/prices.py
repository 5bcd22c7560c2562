"""What a move costs."""

from typing import cast

from innovation_nb.board_game.rules.actions import action_price, invention_price
from innovation_nb.board_game.rules.constants import Goods
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node

_PAID = ("build", "transform", "leap", "upgrade", "advance", "send", "convert", "unlock", "accept")


def price(node: Node, move: Move) -> Goods:
    """The printed price of a tile; for other moves, what the rules take when the move is tried."""
    game = cast(BoardState, node.state)
    you = game.players[game.to_move]
    if move.kind == "invent":
        return invention_price(you, move.item)
    if move.kind.endswith(" action"):
        return action_price(you, move.item)
    paid: Goods = {}
    for event in node.after(move).events if move.kind in _PAID else []:
        if event.kind in ("build", "city", "scoring"):  # what follows is no longer the move itself
            break
        if event.kind == "lose":
            item = f"{event.target} books" if event.target else event.item
            paid[item] = paid.get(item, 0) - event.amount
    return paid
