"""A small learned function of yes/no features, worked out exactly in whole numbers.

A feature is any hashable key. It stands for some named parts, such as "a card of epoch 3", whose
weights add up, so a feature never met in training is judged by the parts that were. The sum feeds
one layer of rectified units and a direct term. A net has one or more heads, each with its own
direct term and output weights. `training/` makes the files.
"""

import gzip
import json
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from struct import pack, unpack_from
from typing import Any, Final

# Each part's name and amount, in sixteenths.
Parts = Callable[[Any], list[tuple[str, int]]]

WHOLE: Final = 16  # the amount of a part that is simply present
STEPS: Final = 1024  # a stored weight is a whole number of these to 1
ONE: Final = 1 << 18  # what `Head.value` returns for 1
_SHRINK: Final = STEPS * STEPS * WHOLE // ONE
_LANE: Final = 30  # bits for each unit in a packed row
_HALF: Final = 1 << _LANE - 1
_FULL: Final = (1 << _LANE) - 1
_MOST_ROWS: Final = 200_000


class Net:
    """`table` has, for each part, its weights for the units and then for the heads' direct terms.

    `outputs` has, for each head, the weights of the units.
    """

    def __init__(self, names: list[str], outputs: list[list[int]], table: bytes) -> None:
        self.places = {name: place for place, name in enumerate(names)}
        self.outputs = outputs
        self.table = table
        self.units = len(outputs[0])
        self.width = self.units + len(outputs)

    def weights(self, name: str) -> list[int]:
        if name not in self.places:
            return [0] * self.width
        return list(unpack_from(f"<{self.width}h", self.table, 2 * self.width * self.places[name]))

    def to_bytes(self) -> bytes:
        header = json.dumps([list(self.places), self.outputs]).encode()
        return gzip.compress(pack("<I", len(header)) + header + self.table, mtime=0)


def read_net(data: bytes) -> Net:
    data = gzip.decompress(data)
    end = 4 + unpack_from("<I", data)[0]
    names, outputs = json.loads(data[4:end])
    return Net(names, outputs, data[end:])


@cache
def shipped_net(name: str) -> Net:
    return read_net(files("innovation_nb.bots").joinpath(f"weights/{name}.gz").read_bytes())


class Head:
    """One output of a net. Keep it: it remembers the row of each feature that it has met.

    A row is one long integer with a lane for each unit, so that one addition serves all units.
    Rows are typed `Any`, which makes compiled code leave their arithmetic to Python.
    """

    def __init__(self, net: Net, parts: Parts, head: int = 0) -> None:
        self.net = net
        self.parts = parts
        self.head = head
        outputs = net.outputs[head]
        self._rows: dict[Any, Any] = {}
        self._part_rows: dict[str, Any] = {}
        self._start = _packed([_HALF] * (net.units + 1))  # so a lane's top bit says "not negative"
        self._raising = _packed([_HALF if weight > 0 else 0 for weight in outputs])
        self._lowering = _packed([_HALF if weight < 0 else 0 for weight in outputs])

    def value(self, features: list[Any]) -> int:
        """The output, times `ONE`."""
        return self.output(self.added(features))

    def added(self, features: list[Any]) -> Any:
        """The sum of their rows. Such sums may be kept, and added to one another."""
        total: Any = 0
        rows = self._rows
        for feature in features:
            row = rows.get(feature)
            total = total + (self._row(feature) if row is None else row)
        return total

    def output(self, added: Any) -> int:
        total = added + self._start
        direct: int = total >> _LANE * self.net.units
        return direct - _HALF + _lane_sum(total, self._raising) - _lane_sum(total, self._lowering)

    def _row(self, feature: Any) -> Any:
        row: Any = 0
        for name, amount in self.parts(feature):
            if name not in self._part_rows:
                self._part_rows[name] = self._part_row(name)
            row = row + self._part_rows[name] * amount
        if len(self._rows) > _MOST_ROWS:
            self._rows.clear()
        self._rows[feature] = row
        return row

    def _part_row(self, name: str) -> Any:
        """A unit's output weight is multiplied in here, all but its sign."""
        net = self.net
        weights, outputs = net.weights(name), net.outputs[self.head]
        lanes = [weights[unit] * abs(outputs[unit]) for unit in range(net.units)]
        lanes.append(weights[net.units + self.head] * STEPS)
        return _packed([(lane + _SHRINK // 2) // _SHRINK for lane in lanes])


def _packed(lanes: list[int]) -> Any:
    row: Any = 0
    for lane in reversed(lanes):
        row = (row << _LANE) + lane
    return row


def _lane_sum(total: Any, top_bits: Any) -> int:
    """Of the chosen lanes that are not negative. As with casting out nines, a remainder adds."""
    on = total & top_bits
    added: int = (total & (on - (on >> _LANE - 1))) % _FULL
    return added
