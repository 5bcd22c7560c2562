"""Two things side by side: one action under two sets of rules, or two positions."""

from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from innovation_nb.analysis.what_if.branches import Moves, require_game, script
from innovation_nb.analysis.what_if.differences import Change, changes, facts
from innovation_nb.analysis.what_if.outcomes import LIMIT, Outcome, Outcomes, outcomes
from innovation_nb.core.display.report import ALL_ROWS, LongReport, Marked, Report, Row, plain_text
from innovation_nb.core.errors import BadPosition, IllegalMove
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Options
from innovation_nb.core.text import counted, listed
from innovation_nb.core.validation import default_name, keyed, shown, words
from innovation_nb.core.view import View

Position = Game | View | Outcome | Mapping[str, Any]
Pair = tuple[Outcome | None, Outcome | None]

_PAIRS_SHOWN = 12
_IN_EITHER_GAME = {"players", "to_move", "switches", "house_rules", "under_way", "result"}


class Differences(Report):
    """What differs between two positions; `changes` lead from the first to the second."""

    most_rows = ALL_ROWS

    def __init__(self, found: list[Change]) -> None:
        self.changes = found
        self.same = not found
        records = [
            {
                "what": change.what,
                "first": change.worded(change.before),
                "second": change.worded(change.after),
                "change": plain_text(change.how()),
            }
            for change in found
        ]
        title = f"The positions differ in {counted(len(found), 'place')}"
        super().__init__(title if found else "The positions are the same", records)

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        for change, record in zip(self.changes, self.records, strict=True):
            row = {heading: [text] for heading, text in record.items()}
            if change.path[0] == "decks":
                for heading, pile in (("first", change.before), ("second", change.after)):
                    row[heading] = [counted(len(pile or ()), "card")]
            rows.append(row | {"change": [Marked(change.how())]})
        return rows


class Comparison(LongReport[Pair]):
    """`left` and `right` are each side's `Outcomes`, or the reason why the move is illegal."""

    def __init__(
        self, asked: str, games: list[Game], left: Outcomes | str, right: Outcomes | str
    ) -> None:
        self.left, self.right, self._names = left, right, games[0].names
        self.labels = labels = _labels(*games)
        self._ends = _paired(*([] if isinstance(s, str) else s.ends for s in (left, right)))
        self.same = all(_alike(pair) for pair in self._ends)
        sides = list(zip(labels, (left, right), strict=True))
        cut = [label for label, side in sides if isinstance(side, Outcomes) and not side.complete]
        self._missing = "not among those listed" if cut else "cannot happen"
        self.lead = tuple(
            [Marked(f"{label}: illegal. {side}") for label, side in sides if isinstance(side, str)]
            + [Marked(f"{label}: the list is cut short. Pass a higher limit=.") for label in cut]
        )
        verdict = "ends differently" if not self.same else "ends in the same ways"
        verdict = "has more ends than the limit" if cut else verdict
        note = "Marked lines are on one side only. .left and .right hold each side's outcomes."
        self.title, self.note = f"{asked} {verdict}: {labels[0]} against {labels[1]}", note

    def _records_of(self, number: int, end: Pair) -> list[dict[str, Any]]:
        one, other = (_by_label(side) | self._next(side, end) for side in end)
        sides = ((what, one.get(what), other.get(what)) for what in one | other)
        return [
            {"end": number, "what": what, "left": a, "right": b, "differs": a != b}
            for what, a, b in sides
        ]

    def rows(self) -> list[Row]:
        ends: list[Row] = []
        for number, pair in enumerate(self._ends[:_PAIRS_SHOWN]):
            lines = [_summary(end) if end else [self._missing] for end in pair]
            for side, end in zip(lines, pair, strict=True):
                side += map(": ".join, self._next(end, pair).items())
            ends.append({"": [f"end {number}"], **self._marked(*lines)})
        if all(pair := self._ends[0]):
            stories = [repr(end.story).splitlines() for end in pair if end]
            ends.append({"": ["how end 0 comes about"], **self._marked(*stories)})
        return ends

    def left_out(self) -> int:
        return len(self._ends) - _PAIRS_SHOWN

    def _next(self, end: Outcome | None, pair: Pair) -> dict[str, str]:
        """Who moves next is told only where the two sides differ in that."""
        movers = {each.to_move for each in pair if each} - {None}
        if end is None or end.to_move is None or len(movers) < 2:
            return {}
        return {"next to move": self._names[end.to_move]}

    def _marked(self, left: list[str], right: list[str]) -> Row:
        row: dict[str, list[str]] = {label: [] for label in self.labels}
        for tag, a, b, c, d in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
            for cell, lines in zip(row.values(), (left[a:b], right[c:d]), strict=True):
                cell += lines if tag == "equal" else map(Marked, lines)
        return row


def compare(
    game: Position,
    other: Position | Moves = None,
    left: Options | None = None,
    right: Options | None = None,
    *,
    limit: int = LIMIT,
    **changed: Any,
) -> Comparison | Differences:
    """Two positions, or one action under two sets of rules, with the differences marked.

    compare(a, b): a and b are games, views, outcomes or what `position()` returns.
    compare(game, move): the first edition against the third, or the third against the fourth.
    compare(game, move, switches="video"): the game's own rules against these.
    compare(game, move, {"edition": "third"}, {"house_rules": [card]}): two changes of rules.
    """
    if isinstance(other, Game | View | Outcome | Mapping):
        if left is not None or right is not None or changed:
            raise ValueError("To compare rules, give the move second: compare(game, move, ...).")
        return _positions(game, other)
    require_game(game)
    assert isinstance(game, Game)
    if changed and right is not None:
        raise ValueError("Give the rules either as two dicts or as keywords, not both.")
    if right is None and not changed:
        left, right = {}, left
    right = changed or right
    if right is None:
        if (usual := game.inquiry().usual_comparison(game)) is None:
            raise ValueError(
                "Say which rules to compare, as in switches=[...] or house_rules=[...]."
            )
        left, right = usual
    games = [_under(game, rules or {}) for rules in (left, right)]
    node = game.history.current
    typed = script(other)
    moves = [*(map(str, node.answers) if node.mid_action else ()), *typed]
    sides: list[Outcomes | str] = []
    for each in games:
        try:
            sides.append(found := outcomes(each, moves, limit=limit))
            limit = min(len(found), LIMIT) if found.interrupted else limit
        except IllegalMove as error:
            if sides and isinstance(sides[0], str):
                raise
            sides.append(str(error))
    asked = f'"{", ".join(map(str, moves))}"' if moves else "The next action"
    return Comparison(asked, games, *sides)


def _under(game: Game, rules: Options) -> Game:
    """The game at the start of its next or unfinished action, under changed rules."""
    node = game.history.current
    start = node.start if node.mid_action else node.state
    seed = game.seed if (luck := start.seed_from_here()) is None else luck
    options = {**game.ruleset.options(), "house_rules": game.ruleset.house_rules, "seed": seed}
    known = words("an option of this game", [*game.saved_options, "house_rules"])
    changed = keyed(rules, "The rules to compare", known)
    try:
        return game.inquiry().under(game, start, options, changed)
    except BadPosition as error:
        raise BadPosition(f"This position cannot be had with {shown(changed)}. {error}") from None


def _positions(first: Position, second: Position) -> Differences:
    one, other = _position(first), _position(second)
    if not (one.keys() & other.keys()) - _IN_EITHER_GAME:
        raise ValueError("These positions are of two different games.")
    most = max(one["players"], other["players"], key=len)
    names = [player.get("name") or default_name(seat) for seat, player in enumerate(most)]
    return Differences(changes(facts(one, names), facts(other, names), names))


def _position(thing: object) -> Mapping[str, Any]:
    if isinstance(thing, Outcome):
        thing = thing.game
    if isinstance(thing, Game | View):
        return thing.position() if isinstance(thing, Game) else thing.position
    if isinstance(thing, Mapping) and "to_move" in thing and thing.keys() - _IN_EITHER_GAME:
        return thing
    raise ValueError(
        "Compare games, views, outcomes or whole positions as game.position() returns them. Make "
        "a game of a typed position first, with from_position."
    )


def _labels(*games: Game) -> list[str]:
    """What sets each side's rules apart."""
    options = [
        {**game.ruleset.options(), "house rules": list(game.ruleset.house_rules), "seed": game.seed}
        for game in games
    ]
    keys = [key for key in options[0] | options[1] if options[0].get(key) != options[1].get(key)]
    if not keys:
        raise ValueError("Both sides have the same rules, so there is nothing to compare.")
    labels = ["; ".join(_option(games[0], key, each.get(key)) for key in keys) for each in options]
    return labels if labels[0] != labels[1] else [f"{labels[0]} (left)", f"{labels[1]} (right)"]


def _option(game: Game, key: str, value: Any) -> str:
    if key == "switches":
        return listed(game.inquiry().switches_in_words(value))
    key = key.replace("_", " ")
    if isinstance(value, list | bool) and not value:
        return f"no {key}"
    if isinstance(value, list):
        return f"{key}: {', '.join(map(str, value))}"
    return key if value is True else f"{value} {key}"


def _alike(pair: Pair) -> bool:
    one, other = pair
    if one is None or other is None:
        return False
    return set(one.changes) == set(other.changes) and one.to_move == other.to_move


def _paired(left: list[Outcome], right: list[Outcome]) -> list[Pair]:
    """Equal ends face each other, then those with the same choices. Unequal pairs come first."""
    pairs: list[Pair] = []
    for key in (lambda end: frozenset(end.changes), lambda end: tuple(map(str, end.moves))):
        others = {key(end): end for end in right}
        pairs = [(end, others[key(end)]) for end in left if key(end) in others] + pairs
        taken = {end for pair in pairs for end in pair}
        left, right = ([end for end in side if end not in taken] for side in (left, right))
    return sorted([*pairs, *zip_longest(left, right)], key=_alike)


def _by_label(end: Outcome | None) -> dict[str, str]:
    if end is None:
        return {}
    supposed = {"supposes": "; ".join(end.supposes)} if end.supposes else {}
    differences = {change.what: plain_text(change.how()) for change in end.changes}
    return {"choices": "; ".join(end.choice_lines()), **supposed, **differences}


def _conditions(end: Outcome) -> list[str]:
    return [*end.supposes, *end.choice_lines()]


def _summary(end: Outcome) -> list[str]:
    chosen = [f"if {'; '.join(lines)}"] if (lines := _conditions(end)) else []
    return chosen + ([change.line() for change in end.changes] or ["nothing changes"])
