"""Fits the net of `innovation_nb.bots.net` to played games, by TD(lambda) and Adam."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_matrix, vstack

from innovation_nb.bots.net import STEPS, WHOLE, Net, Parts

Array = np.ndarray[Any, Any]


class Episode(NamedTuple):
    """One seat's game. A position's target is the sum of the rewards from its own on."""

    features: list[list[Any]]
    rewards: list[float]
    heads: list[int] | None = None


@dataclass(frozen=True)
class Course:
    """How one game is learned. Scale the rewards so that targets spread by about 1."""

    parts: Parts
    # Given the net so far, or None for the first games, a function that plays a seed's game.
    player: Callable[[Net | None], Callable[[int], list[Episode]]]
    is_chance: bool  # the targets lie between 0 and 1, and the output is their log-odds
    games: int  # in a whole run
    first_games: int
    games_a_round: int
    rounds_kept: int = 30
    replays: int = 3  # how many kept rounds are learned again with each new one
    units: int = 32
    # A row for each head: how much of each shared basis its weights are made of.
    heads: Sequence[Sequence[float]] = ((1,),)
    trace: float = 0.65  # lambda
    rates: tuple[float, float] = (0.004, 0.0005)  # at the start and at the end
    decay: float = 0.01
    unit_decay: float = 0.0  # more, on the units' inputs alone, which can learn games by heart
    passes: int = 1  # for each round, each with other kept rounds
    batch: int = 512
    averaging: float = (
        0.01  # how far, with each batch, the weights in play follow those in training
    )


class Round(NamedTuple):
    """Some games' positions, in order. `inputs` has a row for each, and a column for each part."""

    inputs: csr_matrix
    heads: Array
    rewards: list[float]
    is_last: list[bool]


class Learner:
    def __init__(self, course: Course, seed: int, start: Net | None = None) -> None:
        self.course = course
        self.random = np.random.default_rng(seed)
        self.columns: dict[str, int] = {}
        self.features = _Numbering(self._add_feature)
        self._amounts: list[float] = []
        self._part_columns: list[int] = []
        self._ends = [0]
        self.bases = np.array(course.heads, np.float32)
        if start is None:
            table = np.zeros((0, course.units + len(self.bases)))
            outputs = np.tile(np.resize([0.2, -0.2], course.units), (len(self.bases), 1))
        else:
            self.columns = dict(start.places)
            table = np.frombuffer(start.table, "<i2").reshape(-1, start.width) / STEPS
            outputs = np.array(start.outputs) / STEPS
        self.units = outputs.shape[1]
        to_bases = np.linalg.pinv(self.bases, 1e-4)
        self.table = _Weights(self._with_direct(table, to_bases))
        self.outputs = _Weights(to_bases @ outputs)
        self.steps = 0

    def encode(self, episodes: Sequence[Episode]) -> Round:
        positions = [features for episode in episodes for features in episode.features]
        numbers = np.fromiter(map(self.features.__getitem__, chain(*positions)), np.int32)
        ends = np.cumsum([0, *map(len, positions)])
        shape = len(positions), len(self.features)
        present = csr_matrix((np.ones(len(numbers), np.float32), numbers, ends), shape)
        parts = csr_matrix(
            (np.array(self._amounts, np.float32), self._part_columns, self._ends),
            (len(self.features), len(self.columns)),
        )
        new = len(self.columns) - len(self.table.now)
        # Noise sets the units apart at the start. A part met later begins as "makes no difference".
        noise = 0.0 if len(self.table.now) else 0.03
        self.table.grow(self.random.normal(0, noise, (new, self.table.now.shape[1])))
        return Round(
            present @ parts,
            np.array([h for e in episodes for h in e.heads or [0] * len(e.features)]),
            [reward for episode in episodes for reward in episode.rewards],
            [n == len(e.rewards) for e in episodes for n in range(1, len(e.rewards) + 1)],
        )

    def learn(self, rounds: Sequence[Round], rate: float) -> float:
        """One pass over the positions. Returns the root mean square error."""
        for each in rounds:
            each.inputs.resize(each.inputs.shape[0], len(self.columns))
        targets = np.concatenate([self._targets(each) for each in rounds])
        heads = np.concatenate([each.heads for each in rounds])
        inputs = vstack([each.inputs for each in rounds], "csr")
        order = self.random.permutation(len(targets))
        batches = np.array_split(order, max(1, len(order) // self.course.batch))
        errors = [self._step(inputs[b], heads[b], targets[b], rate) for b in batches]
        return float(np.sqrt(np.mean(errors)))

    def error(self, games: Round) -> float:
        """The root mean square error of the weights in play."""
        games.inputs.resize(games.inputs.shape[0], len(self.columns))
        values = self._forward(games.inputs, games.heads, self.table.average, self.outputs.average)
        return float(np.sqrt(np.mean((values[1] - self._targets(games)) ** 2)))

    def net(self) -> Net:
        table = np.rint(self._with_direct(self.table.average, self.bases) * STEPS)
        outputs = np.rint(self.bases @ self.outputs.average * STEPS).astype(int).tolist()
        return Net(list(self.columns), outputs, table.clip(-32767, 32767).astype("<i2").tobytes())

    def _with_direct(self, table: Array, change: Array) -> Array:
        """The table with its direct terms by head instead of by basis, or the other way round."""
        return np.hstack([table[:, : self.units], table[:, self.units :] @ change.T])

    def _add_feature(self, feature: Any) -> None:
        for name, amount in self.course.parts(feature):
            self._part_columns.append(self.columns.setdefault(name, len(self.columns)))
            self._amounts.append(amount / WHOLE)
        self._ends.append(len(self._amounts))

    def _forward(self, inputs: Any, heads: Array, table: Array, outputs: Array) -> tuple[Any, Any]:
        sums = inputs @ table
        hidden = np.maximum(sums[:, : self.units], 0)
        by_basis = hidden @ outputs.T + sums[:, self.units :]
        values = (by_basis * self.bases[heads]).sum(axis=1)
        return hidden, 0.5 + 0.5 * np.tanh(values / 2) if self.course.is_chance else values

    def _targets(self, games: Round) -> Array:
        weights = self.table.average, self.outputs.average
        values = self._forward(games.inputs, games.heads, *weights)[1].tolist()
        trace, ahead, targets = self.course.trace, 0.0, []
        for value, reward, is_last in zip(
            values[::-1], games.rewards[::-1], games.is_last[::-1], strict=True
        ):
            target = reward if is_last else reward + ahead
            targets.append(target)
            ahead = trace * target + (1 - trace) * value
        return np.array(targets[::-1], np.float32)

    def _step(self, inputs: Any, heads: Array, targets: Array, rate: float) -> float:
        hidden, values = self._forward(inputs, heads, self.table.now, self.outputs.now)
        errors = values - targets
        by_basis = self.bases[heads] * (errors / len(heads))[:, None]
        by_unit = (by_basis @ self.outputs.now) * (hidden > 0)
        self.steps += 1
        self.table.step(inputs.T @ np.hstack([by_unit, by_basis]), rate, self.steps, self.course)
        self.table.now[:, : self.units] *= 1 - rate * self.course.unit_decay
        self.outputs.step(by_basis.T @ hidden, rate, self.steps, self.course)
        return float(np.mean(errors**2))


class _Numbering(dict[Any, int]):
    def __init__(self, on_new: Callable[[Any], None]) -> None:
        self.on_new = on_new

    def __missing__(self, key: Any) -> int:
        self.on_new(key)
        return self.setdefault(key, len(self))


class _Weights:
    """A matrix with Adam's two moments, and its running average."""

    def __init__(self, start: Array) -> None:
        self.now = start.astype(np.float32)
        self.average = self.now.copy()
        self.mean, self.square = np.zeros_like(self.now), np.zeros_like(self.now)

    def grow(self, rows: Array) -> None:
        rows = rows.astype(np.float32)
        self.now, self.average = np.vstack([self.now, rows]), np.vstack([self.average, rows])
        self.mean = np.vstack([self.mean, 0 * rows])
        self.square = np.vstack([self.square, 0 * rows])

    def step(self, gradient: Array, rate: float, count: int, course: Course) -> None:
        gradient += 1e-12  # keeps the moments of unused parts out of the slow subnormal range
        self.mean += 0.1 * (gradient - self.mean)
        self.square += 0.001 * (gradient * gradient - self.square)
        size = rate * min(1, count / 100) * (1 - 0.999**count) ** 0.5
        self.now *= 1 - rate * course.decay
        # The floor under the root keeps a rare part from leaping at each of its few examples.
        self.now -= size * self.mean / (np.sqrt(self.square) + 2e-5)
        self.average += max(course.averaging, 1 / count) * (self.now - self.average)
