"""Errors about a position or a set-up, reworded for people who see a form and no code."""

import re
from collections.abc import Sequence

from innovation_nb.board_game.tiles import TILES
from innovation_nb.core.validation import default_name

_IN_CODE = (
    'Pass them as futurists={"income": [a, b, c], "profit_30": [front, back], '
    '"profit_40": [front, back]}, each reward a dict such as {"coins": 2, "tools": 1}.'
)
FUTURISTS_NEED = (
    "The Futurists need the seven rewards that are printed on their tiles, which the rulebook "
    f"only pictures. {_IN_CODE}"
)
_WORDS = {
    "future_and_past": "Future & Past",
    "next_order": "order of passing",
    "to_move": "player to move",
    "time_travel": "time travel tiles",
    "new_time_travel": "new time travel tiles",
    "rewards_due": "rewards still due",
}
_PART = re.compile(
    r"""(?P<typed>(?<!\w)'[^']*'|"[^"]*")"""
    r"|players\[(?P<seat>\d)\](?P<owns>\.)?|(?P<word>[a-z]+(?:_[a-z0-9]+)+)"
    r"|\[(?P<place>\d+)\]|(?<=[a-z\]])\.(?=\w)"
)


def plainly(error: Exception | str, names: Sequence[str]) -> str:
    def reword(found: re.Match[str]) -> str:
        if found["typed"]:
            return found["typed"]
        if found["seat"]:
            seat = int(found["seat"])
            name = names[seat] if seat < len(names) else default_name(seat)
            return f"{name}'s " if found["owns"] else name
        if word := found["word"]:
            return TILES[word].name if word in TILES else _WORDS.get(word, word.replace("_", " "))
        return f" {int(found['place']) + 1}" if found["place"] else ", "

    text = str(error).replace(_IN_CODE, "Type them in from your copy of the game first.")
    text = re.sub(r"^players(' \w+)?: ", "", text)
    is_named = text.startswith("players[")
    text = _PART.sub(reword, text)
    return text if is_named else text[:1].upper() + text[1:]
