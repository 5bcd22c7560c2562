"""The frame of a simulation's games, and the questions that can be asked of it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import batched
from typing import Any

from innovation_nb.analysis.simulation.matches import UNFINISHED, Played
from innovation_nb.analysis.simulation.planning import Plan
from innovation_nb.analysis.simulation.seats import (
    NOT_IN_FRAME,
    Columns,
    Group,
    at,
    places_by,
    places_by_each,
    seat_columns,
    where,
)
from innovation_nb.analysis.simulation.summaries import (
    Endings,
    Lengths,
    MoveComparison,
    WinRates,
)
from innovation_nb.bots import bot_name
from innovation_nb.core.display.report import DataFrame, Report, marked
from innovation_nb.core.game import MOST_MOVES
from innovation_nb.core.progress import UsuallyQuick, all_or_nothing, part_told
from innovation_nb.core.text import counted, listed
from innovation_nb.core.validation import words

_MOST_BOTS_NAMED = 5
_LISTED_AT_ONCE = 10_000  # games
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_NOUNS = {"opening": "opening card", "order": "turn order"}
_NO_CAUSE = " A link is not a cause: a player who is ahead, or in a longer game, gets more of them."
_OWN_PICKS = " The bots made their own picks; assign='random' measures the pick and not the picker."

_summary = all_or_nothing("Summing up the games")  # a ranking of some of the rows would mislead


class Results:
    """Each summary has a `frame` and a `chart()`. With `bot`, it counts only that bot's seats."""

    def __init__(self, plan: Plan, games: list[Played], stopped: str) -> None:
        self.interrupted = bool(stopped)
        self._plan = plan
        self._played = {played.number: played for played in games}
        self._stopped = stopped
        self._deal = plan.position.game if plan.position else plan.deal(0)
        self._measures = self._deal.measures
        self._frame: DataFrame | None = None

    def __len__(self) -> int:
        return len(self._played)

    @property
    def games(self) -> DataFrame:
        """A row for each game and seat. It is yours to change; `by` sees the columns you add."""
        import pandas as pd

        if self._frame is not None:
            return self._frame
        frames = []
        with UsuallyQuick("Listing the games", len(self)) as progress:
            for some in list(batched(self._played.values(), _LISTED_AT_ONCE, strict=False)) or [()]:
                columns = seat_columns(self._plan, self._deal, some).items()
                frames.append(pd.DataFrame({k: v for k, v in columns if k not in NOT_IN_FRAME}))
                progress.advance(len(some))
        frame = pd.concat(frames, ignore_index=True).infer_objects()
        if (count := len(frame) // len(self._deal.names)) < len(self):
            return marked(frame, part_told(f"{count:,} of {len(self):,}", "games"))
        self._frame = frame
        return frame

    @games.setter
    def games(self, frame: DataFrame) -> None:
        self._frame = frame

    @games.deleter
    def games(self) -> None:
        self._frame = None

    @cached_property
    def _columns(self) -> Columns:
        return seat_columns(self._plan, self._deal, self._played.values())

    @_summary
    def by(self, *columns: str, bot: str | None = None) -> WinRates:
        """Results for each value, or combination of values, in these columns of `games`."""
        if len(columns) == 1 and isinstance(columns[0], list | tuple):
            columns = tuple(columns[0])
        if not columns:
            raise ValueError("Say which columns, as in by('community', 'landscape').")
        added = self._added_columns()
        known = words("a column of .games", [c for c in self._columns if c not in NOT_IN_FRAME])
        names = [c if c in added else known.read(c, "by") for c in columns]
        seats = self._seats(bot, added)
        places = places_by(zip(*(seats[name] for name in names), strict=True))
        picked = [name for name in names if name in self._measures.picked]
        offers = self._offers(seats, names[0]) if names == picked[:1] else {}
        groups = [
            self._group(dict(zip(names, key, strict=True)), places.get(key, []), offers)
            for key in dict.fromkeys([*places, *((each,) for each in offers)])
        ]
        noun = listed([_NOUNS.get(name, name) for name in names])
        is_own = picked and not self._plan.assign and not self._is_random()
        caution = _OWN_PICKS if is_own else ""
        return WinRates(f"Win rate by {noun}", self._about(bot), seats, noun, groups, True, caution)

    def tournament(self) -> WinRates:
        """Each bot's win rate and mean points."""
        return self.by("bot")

    @_summary
    def head_to_head(self) -> WinRates:
        """Each bot's results in the games in which it met each other bot."""
        seats, pairs = self._seats(), dict[tuple[str, str], list[int]]()
        for place, (number, bot) in enumerate(zip(seats["game"], seats["bot"], strict=True)):
            for other in {*self._plan.lineup(number)} - {bot}:
                pairs.setdefault((bot, other), []).append(place)
        if not pairs:
            raise ValueError("head_to_head() needs games between different bots.")
        groups = [
            Group(f"{bot} against {other}", {"bot": bot, "against": other}, places)
            for (bot, other), places in sorted(pairs.items())
        ]
        return WinRates("Win rate, head to head", self._about(), seats, "pairing", groups, False)

    def first_player(self, bot: str | None = None) -> WinRates:
        """Results by place in the first turn order."""
        return self._in_order("order", "plays", bot)

    @_summary
    def by_move(self) -> MoveComparison:
        """The mover's results after each of the candidate `moves`, compared deal by deal."""
        moves, mover = self._plan.moves, self._deal.to_move
        if not moves or mover is None:
            raise ValueError("by_move() needs candidates: simulate(game, moves=[...]).")
        seats = where(self._seats(), "seat", {mover})
        whole = {seed for seed, count in Counter(seats["seed"]).items() if count == len(moves)}
        if not whole:
            raise ValueError("No deal was finished after every move, so none can be compared.")
        name = self._deal.names[mover]
        return MoveComparison(where(seats, "seed", whole), moves, name, self._about())

    @_summary
    def lengths(self) -> Lengths:
        """How many turns and actions a game takes."""
        return Lengths(self._seats(), self._about())

    @_summary
    def endings(self) -> Endings:
        """How often each kind of ending decides a game."""
        return Endings(self._seats(), self._about())

    def by_opening(self, bot: str | None = None) -> WinRates:
        """Innovation: results by opening card."""
        return self.by(self._own("opening"), bot=bot)

    def by_community(self, bot: str | None = None) -> WinRates:
        """Age of Innovation: results by community."""
        return self.by(self._own("community"), bot=bot)

    def by_landscape(self, bot: str | None = None) -> WinRates:
        """Age of Innovation: results by home landscape."""
        return self.by(self._own("landscape"), bot=bot)

    @_summary
    def by_card(self, bot: str | None = None) -> WinRates:
        """Innovation: the results of the seats that activated each card at least once."""
        noun, seats = self._own("card"), self._seats(bot)
        users = places_by_each(seats["used"])
        groups = [self._group({noun: name}, places) for name, places in users.items()]
        title = "Win rate by card activated"
        return WinRates(title, self._about(bot), seats, noun, groups, caution=_NO_CAUSE)

    @_summary
    def by_tile(self, kind: str | None = None, bot: str | None = None) -> WinRates:
        """Age of Innovation: the results of the seats that took each tile, or each of one kind."""
        noun, seats = self._own("tile"), self._seats(bot)
        users, offers = places_by_each(seats["used"]), self._offers(seats)
        kinds = {key: self._measures.kind_of(self._deal, key) for key in [*users, *offers]}
        wanted = {*kinds.values()} - {*self._measures.picked}
        if kind is not None:
            kind = words("a kind of tile in these games", sorted(wanted)).read(kind, "kind")
        groups = [
            self._group({noun: key}, users.get(key, []), offers)._replace(
                keys={noun: key, "kind": own_kind}
            )
            for key, own_kind in kinds.items()
            if own_kind in wanted and kind in (None, own_kind)
        ]
        title = f"Win rate by {kind or noun}"
        return WinRates(title, self._about(bot), seats, noun, groups, caution=_NO_CAUSE)

    def _own(self, column: str) -> str:
        if column not in (*self._measures.columns, self._measures.component):
            raise ValueError(f"by_{column}() is not for games of {self._deal.title}.")
        return column

    def _added_columns(self) -> Columns:
        """Those that the user has put into `games`, in the order in which its rows were made."""
        frame, count = self._frame, len(self._columns["game"])
        if frame is None or len(frame) != count:
            return {}
        added = frame[[name for name in frame if name not in self._columns]].reindex(range(count))
        added = added.astype(object).where(added.notna(), None)
        return {name: added[name].tolist() for name in added.columns}

    def _seats(self, bot: str | None = None, added: Columns | None = None) -> Columns:
        seats = self._columns | (added or {})
        if bot is not None:
            seats = where(seats, "bot", {self._label(bot)})
        if not seats["game"]:
            raise ValueError("No game was finished, so there is nothing to summarise.")
        return seats

    def _offers(self, seats: Columns, kind: str | None = None) -> dict[str, int]:
        """In how many games these seats could pick each card or tile."""
        return {
            key: len(set(at(seats["game"], places)))
            for key, places in places_by_each(seats["offered"]).items()
            if kind in (None, self._measures.kind_of(self._deal, key))
            and (kind or not self._plan.position)  # a position's tiles may be taken already
        }

    def _group(
        self, keys: dict[str, Any], places: Sequence[int], offers: Mapping[str, int] = {}
    ) -> Group:
        names, colors = zip(*(self._named(*each) for each in keys.items()), strict=True)
        offered = offers.get(next(iter(keys.values())), 0) if offers else None
        return Group(", ".join(names), keys, places, max(colors), offered)

    def _named(self, column: str, value: Any) -> tuple[str, str]:
        """A value as it is shown, and its colour if it has one."""
        if value is None:
            return "none", ""
        if column in (*self._measures.picked, self._measures.component):
            return self._measures.named(self._deal, column, value)
        by_place = {"order": _ORDINALS, "seat": self._deal.names}
        return by_place[column][value] if column in by_place else str(value), ""

    @_summary
    def _in_order(self, column: str, heading: str, bot: str | None = None) -> WinRates:
        seats, title = self._seats(bot), f"Win rate by {_NOUNS.get(column, heading)}"
        places = places_by(seats[column])
        groups = [self._group({column: key}, places[key]) for key in sorted(places)]
        return WinRates(title, self._about(bot), seats, heading, groups, ranked=False)

    def _label(self, bot: str) -> str:
        return words("a bot of this simulation", self._plan.bots).read(bot, "bot")

    def _is_random(self) -> bool:
        return all(bot == "random" for bot in self._plan.bots.values())

    def _about(self, bot: str | None = None) -> str:
        """What a statistic rests on, and above all on whose play."""
        plan, deal = self._plan, self._deal
        text = f"{len(self):,} game{'s' * (len(self) != 1)} of {deal.title}"
        text += f" for {len(deal.names)}" if plan.position is None else " from this position"
        text += ", with random play" if self._is_random() else f", played by {self._players()}"
        text += f", the seats of {self._label(bot)} only" if bot is not None else ""
        if plan.assign:
            text += f"; {listed([_NOUNS.get(c, c) for c in self._measures.picked])} drawn by lot"
        if plan.position and deal.guide.has_hands:
            seat = plan.position.seat
            sampled = "" if seat is None else f"sampled from what {deal.names[seat]} knows"
            text += f"; hidden cards {sampled or 'as they lie'}"
        if self._stopped:
            text += f"; {self._stopped}"
        if plan.is_league and len(self) % (len(plan.lineups) * plan.games_a_deal):
            text += "; the bots have not met equally often, so their rates do not compare"
        if stuck := sum(played.ending[0] == UNFINISHED for played in self._played.values()):
            text += f"; {stuck:,} stopped without a winner after {MOST_MOVES:,} moves"
        return text

    def _players(self) -> str:
        names = {label: bot_name(bot) for label, bot in self._plan.bots.items()}
        if len(names) > _MOST_BOTS_NAMED:
            return counted(len(names), "bot")
        return listed([k if k.startswith(name) else f"{k} ({name})" for k, name in names.items()])

    def _overview(self) -> Report:
        if len(self) < self._plan.games_a_deal:
            return Report(self._about(), [])
        if self._plan.moves:
            return self.by_move()
        if self._plan.position and len(self._plan.lineups) == 1:
            return self._in_order("seat", "player")
        return self.tournament() if len(self._plan.bots) > 1 else self.first_player()

    def __repr__(self) -> str:
        return repr(self._overview())

    def _repr_html_(self) -> str:
        return self._overview()._repr_html_()
