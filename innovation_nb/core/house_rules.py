"""Running a function that a user wrote as a rule, so that a slip in it spoils no game."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from innovation_nb.core.errors import BadHouseRule, Stop
from innovation_nb.core.state import State

MOST_LINES = 1_000_000  # of the user's own code, in one call


class _Endless(BaseException):
    """Not an Exception, which the loop that it ends might catch."""


def run_house_rule[T](state: State, name: str, function: Callable[..., T], *arguments: Any) -> T:
    """Call the function. Raise BadHouseRule if it never ends, or carries on after a pause."""
    was_over, is_watching = state.result is not None, sys.gettrace() is None  # spare a debugger
    try:
        if is_watching:
            sys.settrace(_line_counter())
        answer = function(*arguments)
    except _Endless:
        raise BadHouseRule(
            f"The house rule {name} does not end: it was stopped after {MOST_LINES:,} lines. "
            "Look for a loop whose condition stays true. The game is unchanged."
        ) from None
    except Stop:
        if state.asked is not None and state.logged != state.logged_when_asked:
            raise _carried_on(name) from None
        raise
    finally:
        if is_watching:
            sys.settrace(None)
    if state.asked is not None or (state.result is not None and not was_over):
        raise _carried_on(name)
    return answer


def _carried_on(name: str) -> BadHouseRule:
    return BadHouseRule(
        f"The house rule {name} carried on after the game had paused for a choice, or ended. A "
        "bare `except:` or a `finally:` does that; write `except Exception:` instead. The game is "
        "unchanged."
    )


def _line_counter() -> Callable[[FrameType, str, Any], Any]:
    lines = 0

    def count(frame: FrameType, event: str, argument: Any) -> Any:
        nonlocal lines
        if event == "call" and frame.f_globals.get("__name__", "").startswith("innovation_nb."):
            return None
        lines += 1
        if lines > MOST_LINES:
            raise _Endless
        return count

    return count
