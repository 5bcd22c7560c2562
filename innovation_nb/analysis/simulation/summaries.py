"""Summaries of many games. Each shows as a table, and has a `frame` and a `chart()`."""

from collections.abc import Iterator, Sequence
from math import isnan, nan
from statistics import fmean, median
from typing import Any

from innovation_nb.analysis.charts import summaries as summary_charts
from innovation_nb.analysis.charts.style import Figure
from innovation_nb.analysis.charts.summaries import Dot
from innovation_nb.analysis.simulation.seats import Columns, Group, at, places_by, where
from innovation_nb.analysis.statistics import (
    Estimate,
    Seats,
    mean_interval,
    paired_share_change,
    percent,
    share_interval,
)
from innovation_nb.core.display.report import Report
from innovation_nb.core.progress import all_or_nothing, tracked
from innovation_nb.core.validation import whole_number

Record = dict[str, Any]

FEW_GAMES = 10
_RANKING = f" The surest come first: by the interval's low end, those under {FEW_GAMES} games last."


class WinRates(Report):
    """The win rate and mean points of groups of seats. A shared win is split between the sides."""

    def __init__(
        self,
        title: str,
        about: str,
        seats: Columns,
        heading: str,
        groups: list[Group],
        ranked: bool = True,
        caution: str = "",
    ) -> None:
        rows = [(_win_rate(seats, group), group) for group in tracked(title, groups)]
        if ranked:
            rows.sort(key=lambda row: (_rank(row[0]), row[1].label))
        is_uneven = ranked and len({record["games"] for record, _ in rows}) > 1
        note = f"{about}. Intervals are 95%; a shared win is split.{_RANKING * is_uneven}{caution}"
        super().__init__(title, [record for record, _ in rows], note)
        self.about = about
        self.heading = heading
        self.average = fmean(seats["win_share"])
        self._groups = [group for _, group in rows]

    def cells(self, record: Record) -> dict[str, str]:
        cells = {self.heading: self._groups[self.records.index(record)].label}
        if "pick_rate" in record:
            cells["on offer"] = f"{record['offered']:,}" if record["offered"] else "n/a"
            cells["pick rate"] = percent(record["pick_rate"])
        return cells | _win_rate_cells(record)

    def chart(self, most: int = 30) -> Figure:
        """Each win rate with its interval; of more than `most` rows, the highest and lowest."""
        most = whole_number(most, "most", 2, 1000)
        dots = [
            Dot(group.label + _picked(row), row["win_rate"], row["low"], row["high"], group.color)
            for row, group in zip(self.records, self._groups, strict=True)
        ]
        about = self.about
        if len(dots) > most:
            # Judged by the ends of the intervals, or else the rarest rows would fill the chart.
            about += f"; of {len(dots)}, the {most} that are most surely high or low"
            ranked = sorted((d for d in dots if not isnan(d.low)), key=lambda d: -round(d.low, 9))
            high, rest = ranked[: most - most // 2], ranked[most - most // 2 :]
            low = sorted(rest, key=lambda dot: round(dot.high, 9))[: most // 2]
            dots = [dot for dot in dots if dot in high or dot in low]
        return summary_charts.rates(self.title, about, "Win rate", self.heading, dots, self.average)


def _win_rate(seats: Columns, group: Group) -> Record:
    sample = Seats(at(seats["seed"], group.places))  # games on one deal depend on each other too
    games = len(set(at(seats["game"], group.places))) if "move" in seats else sample.games
    record = {
        **group.keys,
        "games": games,
        **_columns("win_rate", sample.share(at(seats["win_share"], group.places))),
        **_columns("points", sample.mean(at(seats["points"], group.places)), "points_"),
    }
    if group.offers is not None:
        record |= {"offered": group.offers, "pick_rate": games / (group.offers or nan)}
    return record


def _rank(record: Record) -> tuple[int, float]:
    return -min(record["games"], FEW_GAMES), -round(record["low"], 9) if record["games"] else 0


def _picked(record: Record) -> str:
    rate = record.get("pick_rate", nan)
    return "" if isnan(rate) else f" (picked {rate:.0%})" if rate else " (never picked)"


def _win_rate_cells(record: Record) -> dict[str, str]:
    return {
        "games": f"{record['games']:,}",
        "win rate": percent(record["win_rate"]),
        "interval": _span(record["low"], record["high"]),
        "points": _give_or_take(record["points"], record["points_high"]),
    }


class MoveComparison(Report):
    """Candidate moves, each played on the same deals, and what each loses against the best."""

    def __init__(self, seats: Columns, moves: Sequence[str], name: str, about: str) -> None:
        """`seats` are the mover's, in deals that were played to the end after every move."""
        places = places_by(seats["move"])
        records = [_win_rate(seats, Group(move, {"move": move}, places[move])) for move in moves]
        records.sort(key=lambda record: (-round(record["win_rate"], 9), -record["points"]))
        self.best: str = records[0]["move"]

        def behind(move: str, column: str) -> list[float]:
            pairs = zip(places[move], places[self.best], strict=True)
            return [seats[column][own] - seats[column][best] for own, best in pairs]

        for record in records:
            wins, points = (behind(record["move"], column) for column in ("win_share", "points"))
            change = Estimate(0.0, 0.0, 0.0) if record is records[0] else paired_share_change(wins)
            record |= _columns("change", change, "change_")
            record |= _columns("points_change", mean_interval(points), "points_change_")
        note = (
            f"{about}. Each move was played on the same deals. Intervals are 95%; where that "
            "against the first move includes 0, these games cannot tell the two apart."
        )
        super().__init__(f"{name}'s win rate after each move", records, note)
        self.about = about

    def cells(self, record: Record) -> dict[str, str]:
        change = f"{percent(record['change'], True)} "
        change += f"({_span(record['change_low'], record['change_high'], True)})"
        against = "" if record["move"] == self.best else change
        return {"move": record["move"], **_win_rate_cells(record), "against the first": against}

    def chart(self) -> Figure:
        dots = [Dot(row["move"], row["win_rate"], row["low"], row["high"]) for row in self.records]
        return summary_charts.rates(self.title, self.about, "Win rate", "move", dots)


class Endings(Report):
    def __init__(self, seats: Columns, about: str) -> None:
        games = where(seats, "seat", {0})
        records: list[Record] = [
            {
                "ending": ending,
                "games": len(places),
                **_columns("share", share_interval(len(places), len(games["game"]))),
                **_columns("turns", mean_interval(at(games["turns"], places)), "turns_"),
            }
            for ending, places in places_by(games["ending"]).items()
        ]
        records.sort(key=lambda record: (-record["games"], record["ending"]))
        super().__init__("How the games end", records, f"{about}. Intervals are 95%.")
        self.about = about

    def cells(self, record: Record) -> dict[str, str]:
        return {
            "ending": record["ending"],
            "games": f"{record['games']:,}",
            "share": percent(record["share"]),
            "interval": _span(record["low"], record["high"]),
            "turns": _give_or_take(record["turns"], record["turns_high"]),
        }

    def chart(self) -> Figure:
        color = summary_charts.ending_color
        dots = [
            Dot(row["ending"], row["share"], row["low"], row["high"], color(row["ending"]))
            for row in self.records
        ]
        return summary_charts.rates(self.title, self.about, "Share of games", "ending", dots)


class Lengths(Report):
    def __init__(self, seats: Columns, about: str) -> None:
        self._games = games = where(seats, "seat", {0})
        records = [
            {
                "unit": unit,
                **_columns("mean", mean_interval(games[unit])),
                "shortest": min(games[unit]),
                "median": float(median(games[unit])),
                "longest": max(games[unit]),
            }
            for unit in ("turns", "actions")
        ]
        super().__init__("The length of a game", records, f"{about}. Intervals are 95%.")
        self.about = about

    def cells(self, record: Record) -> dict[str, str]:
        return {
            "unit": record["unit"],
            "mean": _give_or_take(record["mean"], record["high"]),
            **{key: f"{record[key]:,g}" for key in ("shortest", "median", "longest")},
        }

    def chart(self) -> Figure:
        """How many games took so many turns, by kind of ending."""
        row, games = self.records[0], self._games
        about = f"{self.about}; mean {_give_or_take(row['mean'], row['high'])} turns"
        turns = {key: at(games["turns"], each) for key, each in places_by(games["ending"]).items()}
        return summary_charts.lengths(self.title, about, turns, row["mean"])


class EffectOfChange(Report):
    """What a change of rules does, from the same seeds played without it and with it.

    `changed` is the simulation under the changed rules.
    """

    @all_or_nothing("Comparing the games")
    def __init__(
        self, before: Columns, after: Columns, change: str, about: str, changed: Any
    ) -> None:
        before = where(before, "game", set(after["game"]))
        endings = sorted({*before["ending"], *after["ending"]})
        pairs = zip(_measures(before, endings), _measures(after, endings), strict=True)
        records = []
        for (measure, unit, old), (_, _, new) in pairs:
            differences = [b - a for a, b in zip(old, new, strict=True)]
            interval = paired_share_change if unit == "share" else mean_interval
            means = {"before": fmean(old), "after": fmean(new)}
            change_columns = _columns("change", interval(differences))
            records.append({"measure": measure, "unit": unit, **means, **change_columns})
        outcomes = zip(after["game"], before["won"], after["won"], strict=True)
        flipped = len({game for game, old, new in outcomes if old != new})
        self.about = f"{about}, each played both ways"
        self.changed = changed
        note = f"{self.about}; {flipped:,} had other winners. Intervals are 95%."
        super().__init__(f"The effect of {change}", records, note)

    def cells(self, record: Record) -> dict[str, str]:
        def worded(key: str, signed: bool = False) -> str:
            if record["unit"] == "share" or isnan(record[key]):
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


def _measures(seats: Columns, endings: list[str]) -> Iterator[tuple[str, str, list[float]]]:
    """Each measure's name, its unit, and its value in each game."""

    def by_game(column: str, rows: Columns = seats) -> list[float]:
        return [fmean(at(rows[column], places)) for places in places_by(rows["game"]).values()]

    starters = where(seats, "order", {0})
    yield "turns", "count", starters["turns"]
    yield "actions", "count", starters["actions"]
    yield "points per seat", "count", by_game("points")
    yield "first player wins", "share", starters["win_share"]
    if len(bots := sorted(set(seats["bot"]))) > 1:
        for bot in bots:
            yield f"{bot} wins", "share", by_game("win_share", where(seats, "bot", {bot}))
    if len(endings) > 1:
        for ending in endings:
            yield f"ending: {ending}", "share", [float(e == ending) for e in starters["ending"]]


def _columns(name: str, estimate: Estimate, prefix: str = "") -> dict[str, float]:
    return {name: estimate.value, f"{prefix}low": estimate.low, f"{prefix}high": estimate.high}


def _span(low: float, high: float, signed: bool = False) -> str:
    return "n/a" if isnan(low) else f"{percent(low, signed)} to {percent(high, signed)}"


def _give_or_take(mean: float, high: float) -> str:
    if isnan(mean):
        return "n/a"
    return f"{mean:,.1f}" if isnan(high) else f"{mean:,.1f} ± {high - mean:,.1f}"
