"""The position editor's frame, which serves both games."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

from innovation_nb.core.game import Game
from innovation_nb.core.rules import Rule
from innovation_nb.widgets.workbenches.bench import Bench, Control, button, toggles

_LINE = 88


class Editor(Bench):
    """`game` starts from the position shown, and `code` is Python that rebuilds it.

    A subclass defines `form` and `click`, and changes `position` and `options` only inside
    `with self.editing():`.
    """

    _seat = 0

    def __init__(self, start: Game, position: dict[str, Any]) -> None:
        """`start` gives the kind of game, its options, its seed and its house rules."""
        self.game_type = type(start)
        self.house_rules = start.ruleset.house_rules
        self.position = position
        self.options: dict[str, Any] = {**start.ruleset.options(), "seed": start.seed}
        self._earlier: list[tuple[dict[str, Any], dict[str, Any]]] = []
        self._build()
        super().__init__()
        self.refresh()

    def _build(self) -> None:
        self.game = self.game_type.from_position(
            self.position, **self.options, house_rules=self.house_rules
        )
        # These are what is shown, whatever is then played in `game`.
        self.state, self.view = self.game.state, self.game.view()

    @contextmanager
    def editing(self) -> Iterator[dict[str, Any]]:
        """Yields the position to change. If the result is impossible, nothing changes."""
        before = self.position, self.options
        self.position, self.options = deepcopy(before)
        try:
            yield self.position
            self._build()
        except Exception:
            self.position, self.options = before
            raise
        if (self.position, self.options) != before:
            self._earlier.append(before)

    @property
    def _current(self) -> int:
        """The seat being edited."""
        return min(self._seat, len(self.view.names) - 1)

    def seat_buttons(self) -> Control:
        names = dict(enumerate(self.view.names))
        return toggles("Player", names, [self._current], self.setter("_seat"))

    def described(self, kind: str, names: Iterable[str]) -> dict[str, str]:
        """The table's hover texts for these parts."""
        targets = [f"{kind}:{name}" for name in names]
        return {target: self.game.guide.describe(self.state, target) for target in targets}

    def undo_button(self) -> Control:
        return button("Undo", self._undo, enabled=bool(self._earlier))

    def switch_buttons(self, switches: Iterable[Rule]) -> Control:
        captions = {switch.name: switch.name.replace("_", " ") for switch in switches}
        return toggles("Switches", captions, self.options["switches"], self._switch)

    def _switch(self, name: str) -> None:
        with self.editing():
            self.options["switches"] = sorted({*self.options["switches"]} ^ {name})

    def _undo(self) -> None:
        if self._earlier:
            self.position, self.options = self._earlier.pop()
            self._build()

    @property
    def code(self) -> str:
        name = self.game_type.__name__
        arguments = [_literal(self.position, 4, 4)]
        arguments += [f"{key}={_literal(value, 4, 4)}" for key, value in self.options.items()]
        if self.house_rules:
            names = ", ".join(rule.name for rule in self.house_rules)
            arguments.append(f"house_rules=house_rules,  # your list of: {names}")
        lines = "".join(f"    {line}{',' * (not line.startswith('house'))}\n" for line in arguments)
        return f"from innovation_nb import {name}\n\ngame = {name}.from_position(\n{lines})\n"

    def listing(self) -> str:
        return self.code


def _literal(value: Any, indent: int = 0, column: int | None = None) -> str:
    """JSON data as Python: on one line if no `column` is given, or if it fits from there."""
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if not isinstance(value, dict | list | tuple):
        return repr(value)
    is_dict = isinstance(value, dict)
    opening, closing = "{}" if is_dict else "[]"
    items = [(f"{_literal(k)}: ", value[k]) if is_dict else ("", k) for k in value]
    flat = opening + ", ".join(key + _literal(item) for key, item in items) + closing
    if column is None or column + len(flat) < _LINE:
        return flat
    inner = indent + 4
    lines: list[str] = []
    for key, item in items:
        entry = f"{key}{_literal(item, inner, inner + len(key))},"
        is_word = not key and isinstance(item, str | int)
        if lines and is_word and len(lines[-1]) + len(entry) < _LINE:
            lines[-1] += f" {entry}"
        else:
            lines.append(" " * inner + entry)
    return "\n".join([opening, *lines, " " * indent + closing])
