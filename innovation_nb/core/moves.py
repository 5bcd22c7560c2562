"""Questions, and the moves that answer them."""

from __future__ import annotations

from typing import Any, Final

from innovation_nb.core.rules import Rule

DEAL: Final = "deal"  # the kind of move by which a person stands in for chance


class Move:
    """One answer to a question. Moves are interned, so equal moves are the same object.

    `text` is what `play` accepts, and `public` is what the other seats learn of it. `kind` groups
    moves, and `target` names the part of the drawing to click, such as "card:Oars" or "field:D5".
    `item` and `number` are whatever the rule that asked needs back.
    """

    __slots__ = ("item", "kind", "number", "public", "target", "text")

    def __init__(
        self,
        text: str,
        kind: str,
        item: Any = None,
        number: int = 0,
        target: str = "",
        public: str = "",
    ) -> None:
        self.text = text
        self.kind = kind
        self.item = item
        self.number = number
        self.target = target
        self.public = public or text

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # The copy is for showing. It is not the interned object, so `play` goes by its text.
        return Move, (self.text, self.kind, None, self.number, self.target, self.public)


class Question:
    """What one seat must decide now. Its prompt is public; its moves are for that seat alone."""

    __slots__ = ("moves", "name", "prompt", "rule", "seat")

    def __init__(self, seat: int, name: str, prompt: str, rule: Rule, moves: list[Move]) -> None:
        self.seat = seat
        self.name = name
        self.prompt = prompt
        self.rule = rule
        self.moves = moves

    def view(self, seat: int | None) -> Question:
        """The question as `seat` hears it; None stands for the teacher, who sees everything."""
        moves = self.moves.copy() if seat is None or seat == self.seat else []
        return Question(self.seat, self.name, self.prompt, self.rule, moves)

    def __str__(self) -> str:
        return f"{self.name}: {self.prompt} ({self.rule.name})"

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Question, (self.seat, self.name, self.prompt, self.rule, self.moves)
