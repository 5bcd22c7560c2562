"""Checks for data that people type or save. Each names the entry at fault and says why."""

import operator
import re
import reprlib
import secrets
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, NoReturn

from innovation_nb.core.errors import BadPosition
from innovation_nb.core.text import MAX_TEXT, did_you_mean, listed, spelling

MAX_NAME = 60
MAX_SEED = 2**64 - 1
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")

_brief = reprlib.Repr()
_brief.maxlevel, _brief.maxstring = 2, 60


def shown(value: object) -> str:
    """A value for an error message, cut short however large it is."""
    try:
        return _brief.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits
        return "a huge number"


def whole_number(value: Any, entry: str, low: int, high: int) -> int:
    if type(value) is not int and (isinstance(value, bool) or not isinstance(value, Integral)):
        raise BadPosition(f"{entry} must be a whole number, not {shown(value)}.")
    number = operator.index(value)
    if not low <= number <= high:
        raise BadPosition(f"{entry} must be from {low} to {high}, not {shown(number)}.")
    return number


def flag(value: Any, entry: str) -> bool:
    if not isinstance(value, bool):
        raise BadPosition(f"{entry} must be true or false, not {shown(value)}.")
    return value


def listing(value: Any, entry: str, most: int) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise BadPosition(f"{entry} must be a list, not {shown(value)}.")
    if len(value) > most:
        raise BadPosition(f"{entry} has {len(value)} entries; the most it can have is {most}.")
    return list(value)


def mapping(value: Any, entry: str, most: int) -> dict[Any, Any]:
    if not isinstance(value, Mapping):
        raise BadPosition(f"{entry} must be a dict, not {shown(value)}.")
    if len(value) > most:
        raise BadPosition(f"{entry} has {len(value)} entries; the most it can have is {most}.")
    return dict(value)


class Fixed[T](dict[str, T]):
    """A dict that refuses changes, since every game shares it."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("This is fixed for all games. To change one game, pass it house_rules=.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _fixed, (type(self), dict(self)), vars(self)


class FixedList[T](list[T]):
    """The same for a list, where compiled code needs one and a tuple will not do."""

    _refuse = vars(Fixed)["_refuse"]
    __setitem__ = __delitem__ = __iadd__ = __imul__ = append = extend = insert = _refuse
    clear = pop = remove = reverse = sort = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return FixedList, (list(self),)


def _fixed[T](kind: type[Fixed[T]], items: dict[str, T]) -> Fixed[T]:
    fixed = kind.__new__(kind)
    dict.update(fixed, items)
    return fixed


class Names[T](Fixed[T]):
    """Looks things up by name, whatever the letter case, spacing and punctuation."""

    def __init__(self, noun: str, things: Mapping[str, T], aliases: Mapping[str, str] = {}):
        super().__init__(things)
        self.noun = noun
        self._by_spelling = {spelling(name): thing for name, thing in things.items()}
        for alias, name in aliases.items():
            self._by_spelling.setdefault(spelling(alias), things[name])

    def find(self, name: object) -> T | None:
        if not isinstance(name, str) or len(name) > MAX_TEXT:
            return None
        return self[name] if name in self else self._by_spelling.get(spelling(name))

    def read(self, name: object, entry: str) -> T:
        thing = self.find(name)
        if thing is None:
            raise BadPosition(f"{entry}: {shown(name)} is not {self.noun}.{self.hint(name)}")
        return thing

    def hint(self, name: object) -> str:
        hint = did_you_mean(name, self) if isinstance(name, str) else ""
        return hint or (f" Choose from: {', '.join(self)}." if len(self) <= 30 else "")


def words(noun: str, names: Iterable[str], aliases: Mapping[str, str] = {}) -> Names[str]:
    """A closed set of words, each standing for itself."""
    return Names(noun, {name: name for name in names}, aliases)


def keyed[T](value: Any, entry: str, keys: Names[T]) -> dict[T, Any]:
    """A dict with its keys looked up in `keys`, so that an unknown or repeated key is an error."""
    result: dict[T, Any] = {}
    for typed, item in mapping(value, entry, len(keys) + 100).items():
        key = keys.read(as_name(typed), entry)
        if key in result:
            raise BadPosition(f"{entry}: {shown(typed)} is given twice.")
        result[key] = item
    return result


def given[T](value: Any, entry: str, keys: Names[T]) -> dict[T, Any]:
    """As `keyed`, but None stands for an entry left out."""
    return {key: item for key, item in keyed(value, entry, keys).items() if item is not None}


def as_name(value: Any) -> Any:
    """A whole number of any type as the text that names it; anything else as it is."""
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    return shown(int(value)) if is_whole else value


def read_seat(player: Any, entry: str, names: Sequence[str]) -> int:
    """The seat of a player given by seat or by name."""
    if not isinstance(player, str):
        return whole_number(player, entry, 0, len(names) - 1)
    if player in names:
        return names.index(player)
    alike = [seat for seat, name in enumerate(names) if _plain(name) == _plain(player[:MAX_TEXT])]
    if len(alike) != 1:
        raise BadPosition(
            f"{entry}: nobody is called {shown(player)}. Give a seat from 0 to {len(names) - 1}, "
            f"or {listed([repr(name) for name in names], 'or')}."
        )
    return alike[0]


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def player_entries(players: Any, keys: Names[str], most: int) -> list[dict[str, Any]]:
    """A position's `players`. As for a new game, their number or their names will do."""
    if isinstance(players, Integral):
        players = [{}] * whole_number(players, "players", 2, most)
    return [
        given({"name": each} if isinstance(each, str) else each, f"players[{seat}]", keys)
        for seat, each in enumerate(listing(players, "players", most))
    ]


def seed_or_random(seed: Any) -> int:
    return secrets.randbits(48) if seed is None else whole_number(seed, "seed", 0, MAX_SEED)


def default_name(seat: int) -> str:
    return f"Player {seat + 1}"


def player_names(players: Any, counts: Collection[int]) -> tuple[str, ...]:
    """Names from a number of players, or from a list in which None asks for the default name."""
    if not isinstance(players, list | tuple):
        count = whole_number(players, "players", min(counts), max(counts))
        return tuple(map(default_name, range(count)))
    whole_number(len(players), "The number of players", min(counts), max(counts))
    names = tuple(
        default_name(seat) if name is None else plain_name(name, f"players[{seat}].name")
        for seat, name in enumerate(players)
    )
    _refuse_twins(names)
    return names


def plain_name(name: Any, entry: str) -> str:
    if not isinstance(name, str) or not name.strip():
        raise BadPosition(f"{entry} must be some text, not {shown(name)}.")
    name = name.strip()
    if len(name) > MAX_NAME:
        raise BadPosition(f"{entry} has {len(name)} characters; the limit is {MAX_NAME}.")
    if _UNPRINTABLE.search(name):
        raise BadPosition(f"{entry}: {shown(name)} has a character that cannot be printed.")
    return str(name)


def _refuse_twins(names: Sequence[str]) -> None:
    composed = [unicodedata.normalize("NFC", name) for name in names]
    for name in composed:
        if composed.count(name) > 1:
            raise BadPosition(f"players: two players are called {shown(name)}.")
