"""What the seat that is asked can tell about a case of Innovation: by looking, and from memory."""

from typing import cast

from innovation_nb.bots.solver.proof import ProofCase
from innovation_nb.card_game.hidden.observing import sight
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.core.errors import Stop
from innovation_nb.core.knowledge import World
from innovation_nb.core.moves import Move

# What is plain whatever the blanks turn out to be, and the cards that the seat sees, by place.
Look = tuple[object, tuple[frozenset[Card], ...]]


def public(case: ProofCase) -> object:
    """Some of what every seat can see."""
    state = cast(CardState, case.state)
    players = [
        (
            (you.points, you.icons, len(you.dominations), tuple(you.splays)),
            (tuple(you.active_cards()), tuple(you.display), _backs(you.hand)),
            (_backs(you.influence), _backs(you.forecast)),
        )
        for you in state.players
    ]
    turn = state.turn, state.actions_left, case.turns, case.is_paused
    return turn, tuple([len(pile) for pile in state.piles]), tuple(players)


def _backs(cards: list[Card]) -> object:
    return tuple(sorted([card.back.index for card in cards]))


def at_a_glance(case: ProofCase) -> Look:
    you = cast(CardState, case.state).players[case.asked]
    offered = [move.item for move in case.moves if isinstance(move.item, Card)]
    places = [you.hand, you.influence, you.forecast, offered]
    return public(case), tuple([frozenset(cards) for cards in places])


def from_memory(actions: list[World], seat: int, cards: dict[str, Card]) -> Look:
    """All that the seat sees happen. `cards` has each hidden card, or its blank, by name."""
    told: list[object] = []
    seen: list[frozenset[Card]] = []
    for start, moves in actions:
        state = cast(CardState, start.copy())
        state.events, state.policy = [], _stop
        state.run(moves)
        told += [move.public for move in moves if not isinstance(move.item, Card)]
        for event in state.events:
            kind, doer, item, *rest = sight(event, seat)
            items = item if isinstance(item, tuple) else (item,)
            told.append((kind, doer, *rest, *[each in cards or each for each in items]))
            seen += [frozenset([cards[each]]) for each in items if each in cards]
        told += [
            card.icons[slot]
            for you in state.players
            for color in you.colors()
            for card in you.stack(color)[1:]
            for slot in card.bared(you.splay_of(color))
        ]
    return tuple(told), tuple(seen)


def _stop(seat: int, moves: list[Move]) -> Move:
    raise Stop
