"""The side of a card that no game in progress needs: its rulings and its code."""

import json
from functools import cache
from pathlib import Path

from innovation_nb.card_game.cards import CARDS
from innovation_nb.card_game.rules.card import Card
from innovation_nb.core.source_code import definition, functions_source

_FOLDERS = Path(__file__).parents[1] / "cards"


@cache
def _rulings(folder: str) -> dict[str, list[str]]:
    rulings: dict[str, list[str]] = json.loads((_FOLDERS / folder / "rulings.json").read_bytes())
    return rulings


def rulings(card: Card) -> list[str]:
    return list(_rulings(card.printed_in).get(card.name, [])) if card.printed_in else []


def code(card: Card) -> str:
    if not card.printed_in:
        return functions_source(dogma.written for dogma in card.all_dogmas)
    files = sorted((_FOLDERS / card.printed_in).glob("*.py"))
    source = definition(files, "= Card(", card.name) or ""
    if ".keep_dogma(" in source:
        return f"{source.rstrip()}\n\n\n# The third edition's card:\n{code(CARDS[card.name])}"
    return source.partition("\n")[0] if card.set == "cities" else source
