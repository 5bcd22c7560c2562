"""Questions about a real game, some of whose cards nobody has named.

An answer that names such a card is a supposition, and never a player's choice or a fact.
"""

from collections.abc import Iterable

from innovation_nb.card_game.hidden.candidates import places_of
from innovation_nb.card_game.hidden.real_player import SHOW_HAND, UNKNOWN
from innovation_nb.card_game.hidden.stand_ins import is_unknown
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.moves import DEAL, Move
from innovation_nb.core.node import Node
from innovation_nb.core.state import State
from innovation_nb.core.text import listed


def answers_to_try(state: CardState, moves: list[Move]) -> list[Move]:
    """The legal moves, leaving a card unknown wherever its face makes no difference yet."""
    if not state.is_real():
        return moves
    known, needless = _known(state), set[Move]()
    for blank in moves:
        if blank is UNKNOWN or (isinstance(blank.item, Card) and is_unknown(blank.item)):
            named = [m for m in moves if _names_a_card(m)]
            named = [m for m in named if blank is UNKNOWN or m.item.back is blank.item.back]
            # Where a known card is among them, the blank answer would lose sight of it.
            needless.update([blank] if any(m.item in known for m in named) else named)
    return [move for move in moves if move not in needless]


def suppositions(nodes: Iterable[Node]) -> list[str]:
    """What the unknown cards must be, for the moves that led to these nodes."""
    lines, drawn = [], []
    for node in nodes:
        before, move = node.parent, node.move
        if not (before and move and before.question):
            continue
        asked = before.question
        if move is SHOW_HAND:
            lines.append(f"{asked.name} holds no such card")
        elif not _names_a_card(move):
            if asked.kind == "splayed":
                lines.append(f"the card is {move.item or 'of a color whose splay stays'}")
        elif asked.kind == "drawn":
            drawn.append(move.item.name)
        elif move.item not in _known(before.state):
            lines.append(f"{asked.name} holds {move.item.name}")
        elif move.kind == DEAL:
            lines.append(f"the blind pick is {move.item.name}")
    if drawn:
        lines.append(f"{listed(drawn)} come{'s' * (len(drawn) == 1)} up")
    return lines


def _names_a_card(move: Move) -> bool:
    return isinstance(move.item, Card) and not is_unknown(move.item)


def _known(state: State) -> set[Card]:
    assert isinstance(state, CardState)
    return {card for cards in places_of(state).values() for card in cards if not is_unknown(card)}
