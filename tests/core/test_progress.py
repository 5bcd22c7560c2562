import io
import sys

import pytest
from interrupting import interrupted_at, listening

from innovation_nb import Innovation, find, simulate
from innovation_nb.core import progress as module
from innovation_nb.core.progress import AllOrNothing, Progress, reporting_to, so_far, tracked


class Terminal(io.StringIO):
    def isatty(self):
        return True


def count_to(total):
    with Progress("Counting", total) as progress:
        for _ in range(total):
            progress.advance()
    return progress


def test_a_short_call_is_silent_and_a_long_one_leaves_a_blank_line(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    count_to(3)
    assert terminal.getvalue() == ""
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    count_to(3)
    assert terminal.getvalue() == f"\rCounting: 1 of 3\r{' ' * 16}\r"


def test_an_interrupt_ends_the_outermost_call_and_keeps_its_work():
    done = []
    with Progress("Outer") as outer:
        for number in range(5):
            with Progress("Inner"):
                if number == 2:
                    raise KeyboardInterrupt
            done.append(number)
    assert (done, outer.interrupted) == ([0, 1], True)
    assert not count_to(1).interrupted


def test_an_error_passes():
    with pytest.raises(ZeroDivisionError), Progress("Dividing"):
        _ = 1 / 0


def test_a_listener_can_cancel(monkeypatch):
    def cancel(progress):
        raise KeyboardInterrupt

    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    with reporting_to(cancel):
        progress = count_to(9)
    assert (progress.done, progress.interrupted) == (1, True)


def test_a_tracked_loop_reports_and_is_never_left_half_done(monkeypatch):
    def cancel(progress):
        seen.append(str(progress))
        raise KeyboardInterrupt

    seen = []
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    with reporting_to(cancel), pytest.raises(KeyboardInterrupt):
        list(tracked("Counting", range(3)))
    assert seen == ["Counting: 1 of 3"]


def test_an_error_in_a_tracked_loop_leaves_later_calls_their_interrupts():
    with pytest.raises(ZeroDivisionError):
        [1 / number for number in tracked("Dividing", range(3))]
    with Progress("Later") as later:
        raise KeyboardInterrupt
    assert later.interrupted


@pytest.mark.parametrize(
    "call",
    [
        lambda bot: simulate(Innovation, 1, bot, jobs=1),
        lambda bot: find(Innovation, lambda moment: False, games=1, bots=bot),
    ],
    ids=["simulate", "find"],
)
def test_progress_shows_before_the_first_game_is_over(monkeypatch, call):
    monkeypatch.setattr(module, "QUIET_SECONDS", 0)
    done = []
    with reporting_to(lambda progress: done.append(progress.done)):
        call(lambda view, moves: moves[0])
    assert done[0] == 0


def test_a_quick_call_lets_an_interrupt_stop_the_users_loop(monkeypatch):
    def two():
        yield from "ab"
        raise KeyboardInterrupt

    monkeypatch.setattr(module, "QUIET_SECONDS", 1e9)
    with pytest.raises(KeyboardInterrupt):
        so_far("Spelling", two(), 3)
    with interrupted_at(2):
        assert so_far("Spelling", "abc", 3) == (["a", "b"], "2 of 3")
    assert so_far("Spelling", "abc", 3) == (["a", "b", "c"], "")


def test_a_wait_without_a_count_shows_that_of_the_call_within():
    shown = []
    with listening(lambda progress: shown.append(str(progress))), AllOrNothing("Waiting"):
        count_to(2)
        module.keep_showing()
    assert shown == ["Counting: 1 of 2", "Counting: 2 of 2", "Waiting"]
