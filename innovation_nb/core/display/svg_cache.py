"""Keeping a drawing for as long as the plain data that it shows stays the same."""

import marshal
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

_KEPT = 400  # drawings, by each function


def kept_by[**Arguments, Drawn](
    shown: Callable[..., tuple[Hashable, Any]],
) -> Callable[[Callable[Arguments, Drawn]], Callable[Arguments, Drawn]]:
    """`shown` takes the function's arguments, and gives the ruleset and all the data that count."""

    def keeping(draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
        kept: dict[tuple[Hashable, bytes], Drawn] = {}

        @wraps(draw)
        def drawing(*args: Arguments.args, **named: Arguments.kwargs) -> Drawn:
            rules, data = shown(*args, **named)
            # Format 2 gives equal data equal bytes, and is several times as fast as repr.
            key = rules, marshal.dumps(data, 2)
            drawn = kept.get(key)
            if drawn is None:
                if len(kept) >= _KEPT:
                    kept.clear()
                drawn = kept[key] = draw(*args, **named)
            return drawn

        return drawing

    return keeping
