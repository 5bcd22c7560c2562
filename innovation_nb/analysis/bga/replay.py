"""A game of Innovation from Board Game Arena, replayed through our rules."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations, product
from os import PathLike

from innovation_nb.analysis.bga.answers import AnswerSearch
from innovation_nb.analysis.bga.archive import read_export
from innovation_nb.analysis.bga.facts import LAST_DRAW, OPTIONAL, Fact, Log, LoggedAction
from innovation_nb.analysis.bga.goal import likely_goals
from innovation_nb.analysis.bga.log_file import read_log
from innovation_nb.card_game.cards import printed
from innovation_nb.card_game.game import Innovation
from innovation_nb.core.errors import BadFile, IllegalMove, LoadWarning
from innovation_nb.core.progress import Progress, UsuallyQuick

MAX_TRIES = 15_000  # for one edition and seating
_PLACES = {
    "influence": "Influence pile",
    "zone": "Zone",
    "under": "Zone",
    "dominations": "Dominations",
    "deck": "its pile",
    "available": "the epoch cards",
    "relics": "the pool of relics",
    "gone": "the box",
}


class LogDisagrees(UserWarning):
    """A log has a move that our rules cannot follow. The game is kept up to that move."""


@dataclass
class _Replay:
    game: Innovation
    followed: int = 0  # how many of the log's actions
    problem: str = ""

    @property
    def is_about_the_end(self) -> bool:
        """Might another number of Dominations to win do better?"""
        state = self.game.state
        most = max(state.dominations(player.seat) for player in state.players)
        return most >= state.rules.dominations_to_win - 3


def read_bga(path: str | PathLike[str]) -> Innovation:
    """The game in a Board Game Arena export: raw_data.json, the ZIP around it, or a .gz of it.

    Cards that the exporting player never saw are unknown. If the log and our rules disagree, a
    `LogDisagrees` warning and a note name the move, and the game ends before it. A file that is
    no game of the first or third edition, with at most Cities, Echoes and Artifacts, raises
    `BadFile`. After an interrupt, a `LoadWarning` and a note say how far the game goes.
    """
    begun: list[_Replay] = []
    try:
        with UsuallyQuick("Following the log") as progress:
            log = read_log(read_export(path))
            progress.total = len(log.actions)
            best, rival = _best_replays(log, begun, progress)
    except ValueError as error:
        raise BadFile(f"Cannot import {path}: {error}") from None
    if progress.interrupted:
        best = rival = max(begun, key=_merit)
    game, exporter = best.game, log.names.get(log.exporter, "a spectator")
    note = f"From Board Game Arena, as {exporter} saw it."
    if rival is not best and rival.followed == best.followed and not log.edition:
        note += f" These moves fit both editions; the {game.edition} is assumed."
    if game.state.rules.goal and not log.goal:
        note += f" The table seems to have needed {game.state.rules.goal} Dominations to win."
    game.history.annotate(note, 0)
    if progress.interrupted:
        said = (
            f"The import was interrupted after {best.followed} of {len(log.actions)} actions, "
            "perhaps before the edition and the seating were settled."
        )
        game.history.add_note(said, 0)
        warnings.warn(said, LoadWarning, stacklevel=2)
    elif best.problem:
        game.history.add_note(best.problem)
        warnings.warn(best.problem, LogDisagrees, stacklevel=2)
    return game


def _best_replays(log: Log, begun: list[_Replay], progress: Progress) -> tuple[_Replay, _Replay]:
    """The replay that gets furthest, and the one with the same seating in the other edition."""
    pairs: list[list[_Replay]] = []
    editions = ["first", "third"] if log.edition == "first" else ["third", "first"]
    editions = ["third"] if log.expansions else editions
    goals = likely_goals(log)
    for ids, goal in product(_seatings(log), goals):
        if goal != goals[0] and not pairs[-1][0].is_about_the_end:
            continue
        pair = [_opened(log, ids, edition, goal) for edition in editions]
        begun += pair
        for replay in pair:
            _follow(replay, log, ids, progress)
        pairs.append(sorted(pair, key=_merit, reverse=True))
        if not pairs[-1][0].problem:
            break
    pair = max(pairs, key=lambda pair: _merit(pair[0]))
    return pair[0], pair[-1]


def _merit(replay: _Replay) -> tuple[int, bool]:
    return replay.followed, not replay.problem


def _seatings(log: Log) -> Iterator[list[str]]:
    """The orders round the table that fit the turns so far, from the player with the lowest id."""
    turns = list(dict.fromkeys(action.player for action in log.actions))
    orders = [[*turns, *rest] for rest in permutations([i for i in log.names if i not in turns])]
    if log.teams:  # partners have one color, and sit opposite each other
        paired = [o for o in orders if len(o) == 4 and log.colors[o[0]] == log.colors[o[2]]]
        orders = paired or orders
    first = next(iter(log.names))
    yield from sorted(o[o.index(first) :] + o[: o.index(first)] for o in orders)[:6]


def _opened(log: Log, ids: list[str], edition: str, goal: int | None) -> _Replay:
    game = Innovation(
        [log.names[id_] for id_ in ids],
        0,
        edition=edition,
        expansions=sorted(log.expansions),
        relics=log.relics,
        goal=goal,
        teams=log.teams,
        deal_by_hand=True,
    )
    _open(game, log, ids)
    return _Replay(game)


def _follow(replay: _Replay, log: Log, ids: list[str], progress: Progress) -> None:
    game, tries = replay.game, 0
    for action in log.actions:
        if not action.facts and not log.is_over and action is log.actions[-1]:
            break
        search = AnswerSearch(ids, action, action is log.actions[-1], log.is_over)
        if game.to_move is None:
            cause = "by our rules the game is already over"
        elif ids[game.to_move] != action.player:
            cause = f"by our rules it is the turn of {game.names[game.to_move]}"
        elif tries > MAX_TRIES:
            raise BadFile("its choices are too hard to work out, far more so than any real game's.")
        elif end := search.run(game.history.current):
            tries += search.tries
            for move in end.answers:
                game.play(move)
            replay.followed += 1
            progress.advance(replay.followed > progress.done)
            continue
        else:
            cause = _cause(log, search)
        replay.problem = (
            f"The log and the {game.edition} edition's rules disagree at move {action.number} of "
            f"the log (action {replay.followed + 1}: {_told(action, log)}): {cause}. "
            "The game is kept up to that action."
        )
        return
    if log.is_over and not game.is_over:
        last = log.actions[-1].number if log.actions else "1"
        replay.problem = f"The log ends the game at move {last}, but by our rules it goes on."


def _open(game: Innovation, log: Log, ids: list[str]) -> None:
    """The log has no deal. The exporter's cards are those that leave the hand without entering."""
    picks = {fact.player: fact.item for fact in log.opening if fact.target == "zone"}
    if (log.opening or log.actions) and (len(log.opening) != len(ids) or set(picks) != set(ids)):
        raise BadFile("its beginning is cut off: it lacks the opening cards.")
    dealt = _first_hand(log)
    try:
        for id_ in ids:
            for _ in range(2):
                offered = [move.item.name for move in game.moves() if move.item]
                known = [name for name in dealt if id_ == log.exporter and name in offered]
                game.play(f"deal {[*known, 'unknown'][0]}")
        for id_ in ids if picks else []:
            game.play(f"play {picks[id_]}")
    except IllegalMove:
        raise BadFile("the opening cards and the first hand cannot have been dealt.") from None


def _first_hand(log: Log) -> list[str]:
    first: list[str] = []
    came: set[str] = set()
    facts = log.opening + [fact for action in log.actions for fact in action.facts]
    for fact in [*facts, Fact("show hand", log.exporter, tuple(log.hand), source="hand")]:
        if fact.kind == "discard":
            break
        if fact.player == log.exporter and fact.source == "hand":
            names = fact.item if fact.kind == "show hand" else [fact.item]
            first += [name for name in names if name not in came and name not in first]
        if fact.kind == "move":
            came.add(fact.item)
    return [name for name in first if name and printed(name).epoch == 1][:2]


def _cause(log: Log, search: AnswerSearch) -> str:
    if not search.tries:
        return "that action is not legal there"
    missing = next((fact for fact in search.left if fact.kind not in OPTIONAL), None)
    logged = f"the log has {_worded(missing, log)}" if missing else "the log has nothing more"
    ours = f'"{search.surplus}"' if search.surplus else "no such step"
    return f"{logged}, where the rules give {ours}"


def _told(action: LoggedAction, log: Log) -> str:
    return f"{log.names[action.player]}, {_worded([*action.facts, LAST_DRAW][0], log)}"


def _worded(fact: Fact, log: Log) -> str:
    if fact.kind != "move":
        what = fact.target if fact.kind == "rearrange" else fact.item or ""
        direction = fact.target if fact.kind == "splay" else ""
        return f'"{" ".join(filter(None, [fact.kind, str(what), direction]))}"'
    source, target = (
        (f"{log.names[player]}'s " if player else "") + _PLACES.get(place, place)
        for player, place in ((fact.player, fact.source), (fact.receiver, fact.target))
    )
    return f"{fact.item or f'an {fact.back} card'} going from {source} to {target}"
