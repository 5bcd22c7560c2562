"""The stop button, pressed at an exact step of a call's progress."""

from contextlib import contextmanager
from unittest.mock import patch

from innovation_nb.core import progress


@contextmanager
def listening(listener):
    """Every call counts as long, and reports every step."""
    with (
        patch.multiple(progress, QUIET_SECONDS=0, _REDRAW_SECONDS=0),
        progress.reporting_to(listener),
    ):
        yield


def interrupted_at(done, label=""):
    """Once, when so many steps are done."""
    presses = [KeyboardInterrupt]

    def press(shown):
        if presses and shown.done == done and shown.label.startswith(label):
            raise presses.pop()

    return listening(press)
