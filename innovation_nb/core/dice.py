"""Seeded chance. It rests on `Random.random` alone, which no Python version changes."""

from _random import Random  # `random.Random` without its slower layer of Python
from collections.abc import Callable, Iterable
from math import floor
from typing import Final

# One seed feeds separate streams, so that a deal and the play on it are independent.
DEALING: Final = 0
PLAYING: Final = 1
SAMPLING: Final = 2
_STREAM_BITS: Final = 2  # a shift, since an interrupt in a large product aborts compiled code


class Dice:
    __slots__ = ("random",)

    def __init__(self, seed: int, stream: int = PLAYING) -> None:
        self.random: Callable[[], float] = Random((seed << _STREAM_BITS) + stream).random

    def below(self, count: int) -> int:
        random = self.random  # pure, this is quicker than calling the slot like a method
        return floor(random() * count)

    def pick[T](self, items: list[T]) -> T:
        random, count = self.random, len(items)  # compiled, `len` in a product would be boxed
        return items[floor(random() * count)]

    def shuffled[T](self, items: Iterable[T]) -> list[T]:
        random = self.random
        result = list(items)
        count = len(result)
        while count > 1:
            other = floor(random() * count)
            count -= 1
            result[count], result[other] = result[other], result[count]
        return result
