"""What the engine's objects offer to people: typed words, sentences, positions and pictures.

The engine imports nothing that parses or draws. `card_game.game` plugs those parts in here.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card
    from innovation_nb.card_game.rules.options import CardRuleset
    from innovation_nb.card_game.rules.state import CardState
    from innovation_nb.core.display.picture import Picture
    from innovation_nb.core.events import Event


class Services:
    read_word: Callable[[str, Any, str], str]  # a "color", "icon" or "edition", and its entry
    position: Callable[[CardState, int | None], dict[str, Any]]
    tell: Callable[[Event, CardRuleset], str]
    weight: Callable[[Event], int]
    touched: Callable[[Event], list[str]]
    rulings: Callable[[Card], list[str]]
    code: Callable[[Card], str]
    picture: Callable[[Card, Any], Picture]


SERVICES = Services()
