"""A printed tile's text says what its data and its functions do."""

import ast
import re

import pytest

from innovation_nb.board_game import TILES
from innovation_nb.board_game.rules.constants import STEPS_IN
from innovation_nb.board_game.rules.house_rules import SINGULARS

HEADINGS = {"now": ("Now", "Start"), "income": ("Income",), "action": ("Special",)}
WORDINGS = {
    "tokens": "{} new tokens",
    "shipping": "{} shipping advance",
    "transformation": "{} transformation advance",
    "free guilds": "free upgrade",
    "tower": "a tower",
    "monument": "the monument",
}
# What a change makes of the general rules' number.
CHANGES = {
    "shipping": lambda n: f"counts as {n} higher",
    "knowledge bonus levels": lambda n: f"counts as {n} higher",
    "starting shipping": lambda n: f"shipping {n}",
    "transformation coins": lambda n: f"costs {5 + n} coin instead of 5",
    "second invention books": lambda n: f"costs {1 + n or 'no'} extra book",
    "power action cost": lambda n: f"costs {-n} power less",
    "city value": lambda n: f"power value {7 + n}",
    "bridge value": lambda n: f"power value {n}",
    "river cities": lambda n: f"span {n} river field",
}
# Facts of the general rules, which a text repeats.
GENERAL = ["power value 2", "power value 4", "only 2 buildings", "with 4 or 5 players"]


def phrases(tile, goods):
    goods = dict(goods)
    if [goods.get(item) for item in STEPS_IN] == [1] * 4:
        goods = {item: n for item, n in goods.items() if item not in STEPS_IN}
        yield "1 step in each discipline"
    for item, n in goods.items():
        if item == "power" and tile.kind == "landscape":
            yield f"bowls at {5 - n}/{7 + n}/0"
        elif item.startswith("neutral"):
            yield f"a {item}"
        else:
            yield WORDINGS.get(item, f"{{}} {SINGULARS[item] if n == 1 else item}").format(n)


def claims(tile):
    """Each phrase that the data calls for, with the headings under which it may stand."""
    for moment, headings in HEADINGS.items():
        is_bare = tile.is_general or tile.kind == "city marker"
        for phrase in phrases(tile, getattr(tile, moment)):
            yield phrase, ("",) if is_bare else headings
    if tile.leap:
        skipped = " or ".join(str(n) for n in range(1, tile.leap.distance))
        yield from [(f"{skipped} field", None), (f"for 1 {SINGULARS[tile.leap.price]}", None)]
    for goods in {str(goods): goods for goods in tile.per.values()}.values():
        yield from ((phrase, None) for phrase in phrases(tile, goods))
    for goods in [tile.reward, *tile.shipping_rewards, {} if tile.is_general else tile.cost]:
        yield from ((phrase, None) for phrase in phrases(tile, goods))
    for number, change in tile.changes.items():
        yield CHANGES[number](change), None
    if tile.levels:
        levels = f"{tile.levels} {tile.discipline} levels"
        yield f"per {levels if tile.levels > 1 else levels[2:-1]}", ("Bonus",)
    if tile.shipping_rewards:
        yield from [(f"reaching {4 - len(tile.shipping_rewards)}", None), ("3 gives", None)]


def numbers_in_functions(tile):
    functions = [node for node in ast.parse(tile.code()).body if isinstance(node, ast.FunctionDef)]
    nodes = [node for function in functions for node in ast.walk(function)]
    return {n.value for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int}


def faults(tile, text):
    parts = re.split(r"\b(Now|Start|Income|Special|Pass|Bonus): ", text)
    sections = [["", parts[0]], *map(list, zip(parts[1::2], parts[2::2], strict=True))]
    for phrase, headings in claims(tile):
        pattern = re.compile(rf"\b{re.escape(phrase)}", re.IGNORECASE)
        fitting = [
            s for s in sections if (not headings or s[0] in headings) and pattern.search(s[1])
        ]
        if fitting:
            fitting[0][1] = pattern.sub("", fitting[0][1], count=1)
        else:
            yield f"{phrase!r} is missing"
    rest = re.sub("|".join(GENERAL), "", " ".join(section[1] for section in sections))
    known = numbers_in_functions(tile) | ({1} if tile.functions else set())  # "1 point per ..."
    yield from (f"{n} has no source" for n in map(int, re.findall(r"\d+", rest)) if n not in known)


@pytest.mark.parametrize("key", TILES)
def test_the_text_agrees_with_the_tile(key):
    assert list(faults(TILES[key], TILES[key].text)) == []


@pytest.mark.parametrize("key", TILES)
def test_a_changed_number_would_be_noticed(key):
    text = TILES[key].text
    for number in re.finditer(r"\d+", text):
        assert list(faults(TILES[key], f"{text[: number.start()]}77{text[number.end() :]}"))
