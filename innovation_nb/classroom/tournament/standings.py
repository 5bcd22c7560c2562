"""The result of a tournament: ratings, forfeits with their reasons, and every game."""

from collections import Counter
from math import isnan, nan
from typing import Any

from innovation_nb.analysis.charts.style import Figure
from innovation_nb.analysis.charts.summaries import Dot, rates
from innovation_nb.analysis.simulation.matches import play_choices
from innovation_nb.analysis.simulation.simulate import game_number
from innovation_nb.analysis.statistics import MEAN_RATING, percent, ratings
from innovation_nb.classroom.tournament.referee import VOID, Scorecard, Setting
from innovation_nb.core.display.report import DataFrame, Report
from innovation_nb.core.game import Game
from innovation_nb.core.text import counted, listed

_GAME_COLUMNS = ["game", "round", "seed", "seat", "bot", "against", "win_share", "points"]
_GAME_COLUMNS += ["ending", "moves", "forfeit", "reason"]
_MOST_FILES_NAMED = 8


class Tournament(Report):
    """`frame` has a row for each entry, `games` one for each game and side.

    `forfeits` lists who forfeited, how often and why; `reopen` gives any game.
    """

    def __init__(
        self,
        setting: Setting,
        names: list[str],
        scorecards: list[Scorecard],
        planned: int,
        other_files: list[str],
    ) -> None:
        self.interrupted = len(scorecards) < planned
        self._setting = setting
        self._scorecards = {scorecard.fixture.number: scorecard for scorecard in scorecards}
        self._sides = [_side(scorecard, seat) for scorecard in scorecards for seat in (0, 1)]
        self.forfeits = _forfeits(self._sides)
        scores = [
            (*each.fixture.sides, each.score) for each in scorecards if each.score is not None
        ]
        rated, records = ratings(names, scores), list[dict[str, Any]]()
        for name in names:
            own = [side for side in self._sides if side["bot"] == name]
            shares = [side["win_share"] for side in own if side["ending"] != VOID]
            reasons = (row for row in self.forfeits.records if row["bot"] == name)
            records.append(
                {
                    "bot": name,
                    "games": len(own),
                    "forfeits": sum(side["forfeit"] for side in own),
                    **dict(zip(["rating", "low", "high"], rated[name], strict=True)),
                    "win_rate": sum(shares) / (len(shares) or nan),
                    "reason": next((row["reason"] for row in reasons), ""),
                }
            )
        records.sort(
            key=lambda row: (1,) if isnan(row["rating"]) else (0, -round(row["rating"], 6))
        )
        self.about = f"{counted(len(scorecards), 'game')}, with {setting.seconds:g} s a decision"
        if self.interrupted:
            self.about += f"; interrupted, of {planned:,} planned, so not all have met equally"
        super().__init__("Tournament", records, self._note(other_files))
        self.most_rows = len(records)

    def _note(self, other_files: list[str]) -> str:
        note = (
            f"{self.about}. Ratings are on the Elo scale around {MEAN_RATING}, with 95% intervals; "
            "a forfeit counts as a loss. See .forfeits, .games, .reopen(game) and .chart()."
        )
        if void := [each for each in self._scorecards.values() if each.ending == VOID]:
            note += f" Void, as {void[0].reasons['']}: {counted(len(void), 'game')}."
        if other_files:
            more = ["others"] * (len(other_files) > _MOST_FILES_NAMED)
            note += (
                f" Not .py files, so not entered: {listed(other_files[:_MOST_FILES_NAMED] + more)}."
            )
        return note

    def cells(self, record: dict[str, Any]) -> dict[str, str]:
        is_rated = not isnan(record["rating"])
        cells = {
            "bot": record["bot"],
            "rating": f"{record['rating']:.0f}" if is_rated else "n/a",
            "interval": f"{record['low']:.0f} to {record['high']:.0f}" if is_rated else "n/a",
            "win rate": percent(record["win_rate"]),
            "games": f"{record['games']:,}",
            "forfeits": f"{record['forfeits']:,}",
        }
        return cells | ({"most often because": record["reason"]} if self.forfeits.records else {})

    @property
    def games(self) -> DataFrame:
        import pandas as pd

        return pd.DataFrame(self._sides, columns=_GAME_COLUMNS)

    def reopen(self, row: Any) -> Game:
        """A game, from a row of `games` or its number. A forfeited one stands where it ended."""
        scorecard = self._scorecards[game_number(row, self._scorecards)]
        game = self._setting.deal(scorecard.fixture)
        play_choices(game, scorecard.choices)
        notes = [
            f"{name} forfeits: {why}" if name else f"Void, as {why}"
            for name, why in scorecard.reasons.items()
        ]
        game.history.annotate("\n".join(notes))
        return game

    def chart(self) -> Figure:
        """Each rating with its interval."""
        dots = [Dot(row["bot"], row["rating"], row["low"], row["high"]) for row in self.records]
        return rates(self.title, self.about, "Rating", "bot", dots, MEAN_RATING, are_shares=False)


def _side(scorecard: Scorecard, seat: int) -> dict[str, Any]:
    number, round_number, seed, sides = scorecard.fixture
    name, reasons = sides[seat], scorecard.reasons
    share = 0.0 if scorecard.score is None else abs(seat - scorecard.score)
    row = [number, round_number, seed, seat, name, sides[1 - seat], share, scorecard.points[seat]]
    row += [scorecard.ending, len(scorecard.choices), name in reasons]
    return dict(zip(_GAME_COLUMNS, [*row, reasons.get(name, reasons.get("", ""))], strict=True))


def _forfeits(sides: list[dict[str, Any]]) -> Report:
    lost = [side for side in sides if side["forfeit"]]
    first = {(side["bot"], side["reason"]): side["game"] for side in reversed(lost)}
    counts = Counter((side["bot"], side["reason"]) for side in lost)
    records = [
        {"bot": bot, "forfeits": count, "game": first[bot, reason], "reason": reason}
        for (bot, reason), count in sorted(counts.items(), key=lambda each: (each[0][0], -each[1]))
    ]
    note = "`game` is the first of them, for .reopen(game)." if records else "Nobody forfeited."
    return Report("Forfeits", records, note)
