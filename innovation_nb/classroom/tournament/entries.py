"""The entries of a tournament, each as the referee sees it: a process that may stop answering."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

from innovation_nb.analysis.simulation.workers import CannotTravel, pickled
from innovation_nb.core.validation import plain_name, shown

MAX_ENTRIES = 120
LOADING_SECONDS = 10.0
_OUR_SECONDS = 60.0  # for what is no work of the bot's, such as starting Python
_LOADING_TRIES = 2
_LONGEST_REPLY = 10_000
_START = "from innovation_nb.classroom.tournament.inside import main; main()"


class Forfeit(Exception):
    """An entry loses this game. The text says why."""


class Entry:
    """One thread at a time may use it; `close` may come from any."""

    def __init__(self, name: str, bot: Any) -> None:
        self.name = name
        self._process: subprocess.Popen[bytes] | None = None
        self._guard = threading.Lock()
        self._is_closed = False
        self._failed_loads: list[str] = []  # the reasons, since it last loaded
        try:
            if isinstance(bot, os.PathLike) or (isinstance(bot, str) and bot.endswith(".py")):
                path = Path(bot).expanduser().absolute()
                self._code = str(path), path.read_bytes()
            else:
                self._code = "", pickled(bot, "it", "Put the bot in a file.")
        except (OSError, CannotTravel) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            self._failed_loads = [f"failed to load: {reason}"] * _LOADING_TRIES

    def load(self, seconds: float) -> None:
        """Have the bot ready in its process, starting a new one if the last has ended."""
        if self._process and self._process.poll() is None:
            return
        if len(self._failed_loads) >= _LOADING_TRIES:
            raise Forfeit(self._failed_loads[-1])
        try:
            self._start()
            self.call("load", *self._code, seconds=max(seconds, LOADING_SECONDS))
        except Forfeit as error:
            self._stop()
            self._failed_loads.append(f"failed to load: {error}")
            raise Forfeit(self._failed_loads[-1]) from None
        self._failed_loads.clear()

    def call(self, method: str, *arguments: Any, seconds: float) -> Any:
        """A method of `inside.Seated`, in which the bot's own code may take `seconds`."""
        import cloudpickle

        with suppress(OSError, ValueError):  # it has ended, which the wait finds out
            pickle.dump(cloudpickle.dumps((method, arguments)), self._orders)
            self._orders.flush()
        kind, value = self._wait(seconds if method == "load" else _OUR_SECONDS)
        if kind == "thinking":
            kind, value = self._wait(seconds)
        if kind != "done":
            raise Forfeit(str(value))
        return value

    def close(self) -> None:
        with self._guard:
            self._is_closed = True
        self._stop()

    def _start(self) -> None:
        self._stop()
        paths = os.pathsep.join(os.path.abspath(path) for path in sys.path)
        with self._guard:
            if self._is_closed:
                raise Forfeit("the tournament is over")
            self._process = process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
                start_new_session=True,  # out of reach of the kernel's interrupt
            )
        assert process.stdin
        self._orders = process.stdin
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=_listen, args=(process.stdout, self._replies), daemon=True).start()
        self._wait(_OUR_SECONDS)

    def _wait(self, seconds: float) -> tuple[str, Any]:
        try:
            kind, value = json.loads(self._replies.get(timeout=seconds))
        except Empty:
            self._stop()
            raise Forfeit(f"ran out of time: no answer within {seconds:g} s") from None
        except ValueError, TypeError:
            self._stop()
            raise Forfeit("its process exited or crashed") from None
        return kind, value

    def _stop(self) -> None:
        with self._guard:
            process, self._process = self._process, None
        if process is None:
            return
        if sys.platform != "win32" and process.returncode is None:
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)  # with any processes that the bot started
        process.kill()
        process.wait()
        assert process.stdin
        with suppress(OSError):
            process.stdin.close()


def _listen(pipe: IO[bytes], replies: SimpleQueue[bytes]) -> None:
    with pipe:
        while line := pipe.readline(_LONGEST_REPLY):
            replies.put(line)
    replies.put(b"")


def read_entries(bots: Any) -> tuple[list[Entry], list[str]]:
    """The entries, and the names of the other files in their folder."""
    others: list[str] = []
    if isinstance(bots, Mapping):
        named = [(plain_name(name, "An entry's name"), bot) for name, bot in bots.items()]
    elif isinstance(bots, str | os.PathLike):
        folder = Path(bots).expanduser()
        if not folder.is_dir():
            raise ValueError(f"There is no folder {folder.absolute()}. Give the one with the bots.")
        seen = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "_")))
        files = [each for each in seen if each.suffix.lower() == ".py" and each.is_file()]
        named = [(file.stem, file) for file in files]
        others = [each.name for each in seen if each not in files]
    else:
        raise ValueError(f"bots must be a folder of files, or a dict by name, not {shown(bots)}.")
    if not 2 <= len(named) <= MAX_ENTRIES:
        raise ValueError(
            f"A tournament takes 2 to {MAX_ENTRIES} entries, not {len(named)}. In a folder, each "
            "is a .py file that defines `bot`."
        )
    names = [name for name, _ in named]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"Two entries are called {shown(twice[0])}. Rename one.")
    return [Entry(name, bot) for name, bot in named], others
