"""Calling a user's function on a game, and noting whether it reads anything that is in doubt.

The function gets the real values, so it behaves as ever. But all that leads to a doubtful one is
wrapped, and any way of reading other than the few that are known to be safe counts as a look.
"""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from typing import Any

from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import NotExact

_PUBLIC = ("is_over", "mid_action", "names", "result", "seat", "title", "to_move", "winners")


def watched_call(
    quantity: Callable[[Game], Hashable], game: Game, in_doubt: Collection[str] | None
) -> tuple[Hashable, str | None]:
    """The value, and the first doubtful name that was read. None for `in_doubt` trusts the game."""
    if in_doubt is None:
        return quantity(game), None
    watch = _Watch(in_doubt)
    watched: Any = _WatchedGame(game, watch)
    try:
        value = quantity(watched)
    except Exception:  # a true error is raised again by the samples, which are plain games
        watch.has_escaped = True
    if watch.has_escaped:
        raise NotExact("the quantity reads more than the position and what is public")
    return value, watch.names[0] if watch.names else None


class _Watch:
    def __init__(self, in_doubt: Collection[str]) -> None:
        self.in_doubt = in_doubt
        self.names: list[str] = []
        self.has_escaped = False

    def handed_out(self, value: Any) -> Any:
        if isinstance(value, dict):
            return _WatchedDict(value, self) if self.doubts(value) else value
        if isinstance(value, list):
            return [self.handed_out(each) for each in value]
        self.names += self.doubts(value)
        return value

    def doubts(self, value: Any) -> list[str]:
        if isinstance(value, dict | list):
            parts = value.values() if isinstance(value, dict) else value
            return [name for part in parts for name in self.doubts(part)]
        return [value] if value in self.in_doubt else []


class _Watched:
    def __init__(self, real: Any, watch: _Watch) -> None:
        self._real, self._watch = real, watch

    def _escaped(self) -> Any:
        self._watch.has_escaped = True
        return self._real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._escaped(), name)

    def __repr__(self) -> str:
        return repr(self._escaped())

    @property  # type: ignore[misc]
    def __class__(self) -> Any:  # which isinstance asks for
        return type(self._escaped())


class _WatchedGame(_Watched):
    def __getattr__(self, name: str) -> Any:
        is_public = name in _PUBLIC or name in self._real.inquiry().public
        return getattr(self._real if is_public else self._escaped(), name)

    def position(self, seat: int | None = None) -> Any:
        return self._watch.handed_out(self._real.position(seat))


class _WatchedDict(_Watched, Mapping[str, Any]):
    def __getitem__(self, key: str) -> Any:
        return self._watch.handed_out(self._real[key])

    def __iter__(self) -> Iterator[str]:
        yield from self._real

    def __len__(self) -> int:
        return len(self._real)
