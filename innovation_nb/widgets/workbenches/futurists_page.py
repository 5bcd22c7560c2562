"""The board editor's page for the Futurists: the rewards on their tiles, and how they lie."""

from functools import partial
from typing import TYPE_CHECKING

from innovation_nb.board_game.rules.constants import Goods
from innovation_nb.board_game.rules.house_rules import in_words, read_goods
from innovation_nb.widgets.workbenches import board_edits as edits
from innovation_nb.widgets.workbenches.bench import Control, Form, menu, note, text
from innovation_nb.widgets.workbenches.board_edits import Data

if TYPE_CHECKING:
    from innovation_nb.widgets.workbenches.board_editor import BoardEditor

_LABELS = {
    "income": ["Income tile 1", "Income tile 2", "Income tile 3"],
    "profit_30": ["30 points, front", "30 points, back"],
    "profit_40": ["40 points, front", "40 points, back"],
}
_ROUNDS = {"round 2": 2, "round 4": 4, "round 6": 6}
_SCORES = {"30 points": 30, "40 points": 40}
_TILES = dict.fromkeys(_ROUNDS, "income") | {when: f"profit_{n}" for when, n in _SCORES.items()}
_TAKEN = -1


class FuturistsPage:
    def __init__(self, editor: BoardEditor) -> None:
        self._editor = editor
        self._typed: dict[str, Goods] = {}  # until all seven are known
        # Which tile or side lies where. A position forgets those taken; going back needs them.
        self._laid = {"round 2": 0, "round 4": 1, "round 6": 2, "30 points": 0, "40 points": 0}

    def _rewards(self) -> dict[str, Goods]:
        if (known := self._editor.options["futurists"]) is None:
            return self._typed
        return {label: known[k][n] for k in _LABELS for n, label in enumerate(_LABELS[k])}

    def _seat(self) -> int | None:
        view = self._editor.view
        seats = (n for n, p in enumerate(view.position["players"]) if edits.has_rewards(view, p))
        return next(seats, None)

    def _due(self, seat: int) -> list[str]:
        """The times for which a tile still waits. Also brings `_laid` in line with them."""
        known = self._editor.options["futurists"]
        due = self._editor.view.position["players"][seat]["rewards_due"]
        for when, goods in due.items():
            tiles = known[_TILES[when]]
            if tiles[self._laid[when]] != goods and goods in tiles:
                self._lay(when, tiles.index(goods))
        return list(due)

    def _lay(self, when: str, tile: int) -> None:
        if when in _ROUNDS:
            tiles = [self._laid[each] for each in _ROUNDS]
            swapped = edits.swap_into(tiles, list(_ROUNDS).index(when), tile)
            self._laid.update(zip(_ROUNDS, swapped, strict=True))
        self._laid[when] = tile

    def _write(self, position: Data, seat: int, due: list[str]) -> None:
        known = self._editor.options["futurists"]
        position["players"][seat]["rewards_due"] = {
            when: known[_TILES[when]][self._laid[when]] for when in _TILES if when in due
        }

    def follow(self, position: Data) -> None:
        """After a change of round or points, a tile whose time has been crossed goes or returns."""
        if (seat := self._seat()) is None:
            return
        before = self._editor.view.position
        points = position["players"][seat].get("points", before["players"][seat]["points"])
        if not isinstance(points, int):
            return
        was = _awaited(before["round"], before["players"][seat]["points"])
        now = _awaited(position.get("round", before["round"]), points)
        self._write(position, seat, list({*self._due(seat)} - (was - now) | (now - was)))

    def form(self) -> Form:
        rewards = self._rewards()
        rows = [
            [text(n, in_words(rewards.get(n, {})), partial(self._set_reward, n)) for n in labels]
            for labels in _LABELS.values()
        ]
        advice = (
            f"Copy the rewards from your tiles, like '2 coins, 1 tool'. {len(rewards)} of 7 so far."
            if len(rewards) < 7
            else "All seven are in: the Futurists are now among the communities."
        )
        seat = self._seat()
        return {
            "Rewards": [note(advice)],
            **dict(zip(["Income", "Profit 30", "Profit 40"], rows, strict=True)),
            **({} if seat is None else {"Laid out": self._arrangement(seat)}),
        }

    def _arrangement(self, seat: int) -> list[Control]:
        known, due = self._editor.options["futurists"], self._due(seat)
        return [
            menu(
                when.capitalize(),
                {_TAKEN: "taken", **dict(enumerate(map(in_words, known[tiles])))},
                self._laid[when] if when in due else _TAKEN,
                partial(self._arrange, seat, when),
            )
            for when, tiles in _TILES.items()
        ]

    def _arrange(self, seat: int, when: str, tile: int) -> None:
        due = [other for other in self._due(seat) if other != when]
        if tile != _TAKEN:
            self._lay(when, tile)
            due.append(when)
        self._editor.edit(self._write, seat, due)

    def _set_reward(self, label: str, typed: str) -> None:
        rewards = self._rewards() | {label: read_goods(edits.read_reward(typed, label), label)}
        rewards = {name: goods for name, goods in rewards.items() if goods}
        seat, editor = self._seat(), self._editor
        if seat is not None and len(rewards) < 7:
            raise ValueError(f"{editor.view.names[seat]} plays the Futurists, who need all seven.")
        due = [] if seat is None else self._due(seat)
        with editor.changing() as position:
            editor.options["futurists"] = None
            if len(rewards) == 7:
                editor.options["futurists"] = {k: [rewards[n] for n in _LABELS[k]] for k in _LABELS}
            if seat is not None:
                self._write(position, seat, due)
        if len(rewards) < 7:
            self._typed = rewards


def _awaited(round_number: int, points: int) -> set[str]:
    rounds = {when for when, number in _ROUNDS.items() if number > round_number}
    return rounds | {when for when, score in _SCORES.items() if score > points}
