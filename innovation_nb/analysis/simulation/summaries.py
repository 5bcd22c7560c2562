"""Summaries of many games. Each shows as a table, and has a `frame` and a `chart()`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from innovation_nb.analysis.charts import summaries as summary_charts
from innovation_nb.analysis.statistics import (
    Estimate,
    Seats,
    mean_interval,
    paired_share_change,
    percent,
    share_interval,
)
from innovation_nb.core.display.report import Report
from innovation_nb.core.validation import whole_number

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NO_CAUSE = " A link is not a cause: a player who is ahead, or in a longer game, gets more of them."


class Group(NamedTuple):
    """The seats that one row of a table is about."""

    label: str
    keys: dict[str, Any]  # the frame's first columns
    places: Any  # positions in the frame of seats
    color: str = ""


class WinRates(Report):
    """The win rate and mean points of groups of seats. A shared win is split between the sides."""

    def __init__(
        self,
        title: str,
        about: str,
        seats: pd.DataFrame,
        heading: str,
        groups: list[Group],
        ranked: bool = True,
        caution: str = "",
    ) -> None:
        games = seats["game"].to_numpy()
        shares, points = (seats[name].to_numpy(float) for name in ("win_share", "points"))
        rows = []
        for group in groups:
            places = np.asarray(group.places)
            sample = Seats(games[places].tolist())
            record = {
                **group.keys,
                "games": sample.games,
                **_columns("win_rate", sample.share(shares[places])),
                **_columns("points", sample.mean(points[places]), "points_"),
            }
            rows.append((record, group))
        if ranked:
            rows.sort(
                key=lambda row: (-round(row[0]["win_rate"], 9), -row[0]["games"], row[1].label)
            )
        note = f"{about}. Intervals are 95%; a shared win is split.{caution}"
        super().__init__(title, [record for record, _ in rows], note)
        self.about = about
        self.heading = heading
        self.average = float(shares.mean())
        self._groups = [group for _, group in rows]

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        return {
            self.heading: self._groups[self.records.index(record)].label,
            "games": f"{record['games']:,}",
            "win rate": percent(record["win_rate"]),
            "interval": f"{percent(record['low'])} to {percent(record['high'])}",
            "points": _give_or_take(record["points"], record["points_high"]),
        }

    def chart(self, most: int = 30) -> Figure:
        """Each win rate with its interval; of more than `most` rows, the highest and lowest."""
        most = whole_number(most, "most", 2, 1000)
        dots = [
            summary_charts.Dot(group.label, row["win_rate"], row["low"], row["high"], group.color)
            for row, group in zip(self.records, self._groups, strict=True)
        ]
        about = self.about
        if len(dots) > most:
            # Judged by the ends of the intervals, or else the rarest rows would fill the chart.
            about += f"; of {len(dots)}, the {most} that are most surely high or low"
            ranked = sorted(dots, key=lambda dot: -round(dot.low, 9))
            high, rest = ranked[: most - most // 2], ranked[most - most // 2 :]
            low = sorted(rest, key=lambda dot: round(dot.high, 9))[: most // 2]
            dots = [dot for dot in dots if dot in high or dot in low]
        return summary_charts.rates(self.title, about, "Win rate", self.heading, dots, self.average)


def by_order(seats: pd.DataFrame, about: str) -> WinRates:
    orders = seats["order"].to_numpy()
    groups = [
        Group(_ORDINALS[order], {"order": order}, np.flatnonzero(orders == order))
        for order in sorted(set(orders.tolist()))
    ]
    return WinRates("Win rate by turn order", about, seats, "plays", groups, ranked=False)


def by_use(title: str, about: str, seats: pd.DataFrame, noun: str, groups: list[Group]) -> WinRates:
    return WinRates(title, about, seats, noun, groups, caution=_NO_CAUSE)


def head_to_head(seats: pd.DataFrame, about: str) -> WinRates:
    present = seats[["game", "bot"]].drop_duplicates().rename(columns={"bot": "against"})
    met = seats[["game", "bot"]].assign(place=range(len(seats))).merge(present, on="game")
    groups = [
        Group(f"{bot} against {other}", {"bot": bot, "against": other}, rows["place"])
        for (bot, other), rows in met.groupby(["bot", "against"])
        if bot != other
    ]
    if not groups:
        raise ValueError("head_to_head() needs games between different bots.")
    return WinRates("Win rate, head to head", about, seats, "pairing", groups, ranked=False)


class Endings(Report):
    def __init__(self, seats: pd.DataFrame, about: str) -> None:
        games = seats.drop_duplicates("game")
        records: list[dict[str, Any]] = [
            {
                "ending": ending,
                "games": len(rows),
                **_columns("share", share_interval(len(rows), len(games))),
                **_columns("turns", mean_interval(rows["turns"]), "turns_"),
            }
            for ending, rows in games.groupby("ending")
        ]
        records.sort(key=lambda record: -record["games"])
        super().__init__("How the games end", records, f"{about}. Intervals are 95%.")
        self.about = about

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        return {
            "ending": record["ending"],
            "games": f"{record['games']:,}",
            "share": percent(record["share"]),
            "interval": f"{percent(record['low'])} to {percent(record['high'])}",
            "turns": _give_or_take(record["turns"], record["turns_high"]),
        }

    def chart(self) -> Figure:
        color = summary_charts.ending_color
        dots = [
            summary_charts.Dot(r["ending"], r["share"], r["low"], r["high"], color(r["ending"]))
            for r in self.records
        ]
        return summary_charts.rates(self.title, self.about, "Share of games", "ending", dots)


class Lengths(Report):
    def __init__(self, seats: pd.DataFrame, about: str) -> None:
        self._games = games = seats.drop_duplicates("game")
        records = [
            {
                "unit": unit,
                **_columns("mean", mean_interval(games[unit])),
                "shortest": int(games[unit].min()),
                "median": float(games[unit].median()),
                "longest": int(games[unit].max()),
            }
            for unit in ("turns", "actions")
        ]
        super().__init__("The length of a game", records, f"{about}. Intervals are 95%.")
        self.about = about

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        return {
            "unit": record["unit"],
            "mean": _give_or_take(record["mean"], record["high"]),
            **{key: f"{record[key]:,g}" for key in ("shortest", "median", "longest")},
        }

    def chart(self) -> Figure:
        """How many games took so many turns, by kind of ending."""
        turns = self.records[0]
        about = f"{self.about}; mean {_give_or_take(turns['mean'], turns['high'])} turns"
        return summary_charts.lengths(self.title, about, self._games, turns["mean"])


class Effect(Report):
    """What a change of rules does, from the same seeds played without it and with it.

    `changed` is the simulation under the changed rules.
    """

    def __init__(
        self, before: pd.DataFrame, after: pd.DataFrame, change: str, about: str, changed: Any
    ) -> None:
        before = before[before["game"].isin(after["game"])]
        endings = sorted({*before["ending"], *after["ending"]})
        pairs = zip(_measures(before, endings), _measures(after, endings), strict=True)
        records = []
        for (measure, unit, old), (_, _, new) in pairs:
            differences = (new - old).tolist()
            interval = paired_share_change if unit == "share" else mean_interval
            means = {"before": float(old.mean()), "after": float(new.mean())}
            change_columns = _columns("change", interval(differences))
            records.append({"measure": measure, "unit": unit, **means, **change_columns})
        flipped = before["game"][before["won"].to_numpy() != after["won"].to_numpy()].nunique()
        self.about = f"{about}, each played both ways"
        self.changed = changed
        note = f"{self.about}; {flipped:,} had other winners. Intervals are 95%."
        super().__init__(f"The effect of {change}", records, note)

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        def worded(key: str, signed: bool = False) -> str:
            if record["unit"] == "share" or np.isnan(record[key]):
                return percent(record[key], signed)
            return f"{record[key]:{'+' if signed else ''},.1f}"

        return {
            "measure": record["measure"],
            "before": worded("before"),
            "after": worded("after"),
            "change": worded("change", True),
            "interval": f"{worded('low', True)} to {worded('high', True)}",
        }

    def chart(self) -> Figure:
        return summary_charts.changes(self.title, self.about, self.records)


def _measures(
    seats: pd.DataFrame, endings: list[str]
) -> Iterator[tuple[str, str, pd.Series[float]]]:
    """Each measure's name, its unit, and its value in each game."""

    def by_game(column: str, rows: pd.DataFrame = seats) -> pd.Series[float]:
        return rows.groupby("game")[column].mean()

    yield "turns", "count", by_game("turns")
    yield "actions", "count", by_game("actions")
    yield "points per seat", "count", by_game("points")
    yield "first player wins", "share", by_game("win_share", seats[seats["order"] == 0])
    if seats["bot"].nunique() > 1:
        for bot, rows in seats.groupby("bot"):
            yield f"{bot} wins", "share", by_game("win_share", rows)
    if len(endings) > 1:
        ending_of_game = seats.groupby("game")["ending"].first()
        for ending in endings:
            yield f"ending: {ending}", "share", (ending_of_game == ending).astype(float)


def _columns(name: str, estimate: Estimate, prefix: str = "") -> dict[str, float]:
    return {name: estimate.value, f"{prefix}low": estimate.low, f"{prefix}high": estimate.high}


def _give_or_take(mean: float, high: float) -> str:
    return f"{mean:,.1f}" if np.isnan(high) else f"{mean:,.1f} ± {high - mean:,.1f}"
