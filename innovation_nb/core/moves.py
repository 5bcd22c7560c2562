"""Questions, and the moves that answer them."""

from typing import Any, Final

from innovation_nb.core.errors import read_only
from innovation_nb.core.rules import Rule

DEAL: Final = "deal"  # the kind of move by which a person stands in for chance


class Move:
    """One answer to a question. Moves are interned, so equal moves are the same object.

    `text` is what `play` accepts, and `public` is what the other seats learn of it. `kind` groups
    moves, and `target` names the part of the drawing to click, such as "card:Oars" or "field:D5".
    `item` and `number` are whatever the rule that asked needs back.
    """

    __slots__ = ("alone", "item", "kind", "number", "public", "target", "text")

    text: str
    kind: str
    item: Any
    number: int
    target: str
    public: str
    alone: tuple[Move, ...]  # made once, for every action that this move begins

    def __init__(
        self,
        text: str,
        kind: str,
        item: Any = None,
        number: int = 0,
        target: str = "",
        public: str = "",
    ) -> None:
        object.__setattr__(self, "text", text)
        object.__setattr__(self, "kind", kind)
        object.__setattr__(self, "item", item)
        object.__setattr__(self, "number", number)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "public", public or text)
        object.__setattr__(self, "alone", (self,))

    def __setattr__(self, name: str, value: object) -> None:
        raise read_only("A move", name)

    def __delattr__(self, name: str) -> None:
        raise read_only("A move", name)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # The copy is for showing. It is not the interned object, so `play` goes by its text.
        return Move, (self.text, self.kind, None, self.number, self.target, self.public)


class Question:
    """What one seat must decide now. Its prompt is public; its moves are for that seat alone.

    `kind` is a fixed word for what is asked, by default the kind of the first move. Code tests
    that, and never the prompt, whose wording may change.
    """

    __slots__ = ("kind", "moves", "name", "prompt", "rule", "seat")

    def __init__(
        self, seat: int, name: str, prompt: str, rule: Rule, moves: list[Move], kind: str = ""
    ) -> None:
        self.seat = seat
        self.name = name
        self.prompt = prompt
        self.rule = rule
        self.moves = moves
        self.kind: str = kind or moves[0].kind

    def view(self, seat: int | None) -> Question:
        """The question as `seat` hears it; None stands for the teacher, who sees everything."""
        moves = self.moves.copy() if seat is None or seat == self.seat else []
        return Question(self.seat, self.name, self.prompt, self.rule, moves, self.kind)

    def __str__(self) -> str:
        return f"{self.name}: {self.prompt} ({self.rule.name})"

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return Question, (self.seat, self.name, self.prompt, self.rule, self.moves, self.kind)
