"""What a tile's definition may say."""

import inspect
import re
from annotationlib import Format
from collections.abc import Callable
from pathlib import Path
from types import FunctionType
from typing import Any

from innovation_nb.board_game.rules import moments
from innovation_nb.board_game.rules.constants import (
    BUILDINGS,
    DISCIPLINES,
    PLACEMENTS,
    RESOURCES,
    STEPS_IN,
    Goods,
)
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.validation import (
    Fixed,
    Names,
    keyed,
    listing,
    plain_name,
    shown,
    whole_number,
    words,
)

TILE_FOLDER = Path(__file__).parents[1] / "tiles"
KINDS = [
    *["landscape", "community", "round bonus", "competency", "special tile", "palace"],
    *["invention", "city marker", "round tile", "final tile", "power action", "book action"],
]
CHANGES = [
    *["shipping", "starting shipping", "transformation coins", "second invention books"],
    *["power action cost", "knowledge bonus levels", "city value", "bridge value", "river cities"],
]
SINGULARS = {
    **{item: item.removesuffix("s") for item in RESOURCES + PLACEMENTS},
    "annexes": "annex",
    "competencies": "competency",
}

KIND_WORDS = words("a kind of tile", KINDS, {"faction": "community", "innovation": "invention"})
MOMENT_WORDS = words("a moment", moments.DETAILS)
DISCIPLINE_WORDS = words("a discipline", DISCIPLINES)
GOODS_WORDS = words(
    "something to gain",
    RESOURCES + PLACEMENTS,
    {one: many for many, one in SINGULARS.items()} | {"spade": "shovels", "spades": "shovels"},
)
_COST_WORDS = words("something to pay", ["power", "books", "coins", "tools", "scholars", "points"])
_CHANGE_WORDS = words("a number that a tile can change", CHANGES)
BUILDING_KINDS = Names("a building", {name: kind for kind, name in enumerate(BUILDINGS)})
_MOST_GOODS = 99


def read_kind(key: Any, kind: Any, text: Any) -> str:
    if not isinstance(key, str) or not re.fullmatch("[a-z][a-z0-9_]{0,59}", key):
        raise BadPosition(f"A tile's key is a word such as 'power_coins', not {shown(key)}.")
    if not isinstance(text, str):
        raise BadPosition(f"{key}: its text must be text, not {shown(text)}.")
    return KIND_WORDS.read(kind, f"{key}: kind")


def full_name(kind: str, label: str, number: int) -> str:
    label = plain_name(label, "A tile's label")
    if kind in ("landscape", "community", "invention"):
        return label
    return f"{kind.capitalize()} {number}: {label}" if number else f"{kind.capitalize()}: {label}"


def read_goods(goods: Any, entry: str, items: Names[str] = GOODS_WORDS, low: int = 1) -> Goods:
    return Fixed(
        (item, whole_number(amount, f"{entry}: {item}", low, _MOST_GOODS))
        for item, amount in ({} if goods is None else keyed(goods, entry, items)).items()
    )


def read_cost(cost: Any, key: str) -> Goods:
    return read_goods(cost, f"{key}: cost", _COST_WORDS)


def read_changes(changes: Any, key: str) -> dict[str, int]:
    return read_goods(changes, f"{key}: changes", _CHANGE_WORDS, -_MOST_GOODS)


def read_per(per: Any, key: str) -> dict[str, Goods]:
    moments = {} if per is None else keyed(per, f"{key}: per", MOMENT_WORDS)
    return Fixed((m, read_goods(goods, f"{key}: per {m}")) for m, goods in moments.items())


def read_bonus(bonus: Any, key: str, kind: str) -> tuple[str, int, Goods]:
    entry = f"{key}: bonus"
    if kind != "round tile":
        return "", 0, {}
    if not isinstance(bonus, list | tuple) or len(bonus) != 3:
        raise BadPosition(f"{entry} must be like ('law', 3, {{'books': 1}}), not {shown(bonus)}.")
    levels = whole_number(bonus[1], f"{entry}: the levels", 1, 12)
    return DISCIPLINE_WORDS.read(bonus[0], entry), levels, read_goods(bonus[2], entry)


def read_buildings(buildings: Any, key: str) -> list[int]:
    entry = f"{key}: buildings"
    names = listing(buildings or ["workshop", "workshop"], entry, 3)
    return [BUILDING_KINDS.read(name, entry) for name in names]


def read_rewards(rewards: Any, key: str) -> list[Goods]:
    entry = f"{key}: shipping_rewards"
    return [read_goods(goods, entry) for goods in listing(rewards or [], entry, 3)]


def read_moment(moment: Any, key: str, function: Callable[..., None]) -> str:
    name = MOMENT_WORDS.read(moment, key)
    arguments = ["you", moments.DETAILS[name]] if moments.DETAILS[name] else ["you"]
    if isinstance(function, FunctionType):
        try:
            inspect.signature(function, annotation_format=Format.FORWARDREF).bind(*arguments)
        except TypeError:
            raise BadPosition(
                f"{key}: a function for the moment {name!r} takes ({', '.join(arguments)})."
            ) from None
    return name


def in_words(goods: Goods) -> str:
    """ "1 tool, 2 coins"."""
    parts = [f"{n} {SINGULARS[item] if n == 1 else item}" for item, n in goods.items() if n]
    return ", ".join(parts)


def steps(banking: int, law: int, engineering: int, medicine: int) -> Goods:
    """Steps in the four disciplines, as goods."""
    counts = [banking, law, engineering, medicine]
    return {item: count for item, count in zip(STEPS_IN, counts, strict=True) if count}
