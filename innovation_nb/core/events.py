"""Events: what happened, as data that becomes a sentence only when it is shown."""

from typing import Any, Final

from innovation_nb.core.native import mypyc_attr
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.validation import read_seat

EVERYONE: Final = -1  # as a bit mask of seats
NOBODY: Final = -1  # as the seat of an event that is no player's doing
AUDIENCE: Final = 9  # a seat that nobody holds, and that therefore sees only what is public


@mypyc_attr(acyclic=True)  # so the garbage collector skips a long history's events
class Event:
    """`seat` did `kind` with `item`, from `source` to `target`, because of `rule`.

    `parent` is the effect or action that it belongs to. `ruling` is set when it rests on a reading
    of ours. Only `item` can be secret: `witnesses` is the bit mask of the seats that saw it.
    `proof` is what the others learn of a hidden item, in the game's own terms.
    """

    __slots__ = (
        "amount",
        "item",
        "kind",
        "parent",
        "proof",
        "rule",
        "ruleset",
        "ruling",
        "seat",
        "source",
        "target",
        "witnesses",
    )

    # `State.log` fills these in, which takes a third of the time of passing them to __init__.
    kind: str
    seat: int
    item: Any
    amount: int
    source: str
    target: str
    witnesses: int
    rule: Rule
    ruling: Rule | None
    parent: Event | None
    proof: Any
    ruleset: Ruleset

    @property
    def depth(self) -> int:
        return 0 if self.parent is None else self.parent.depth + 1

    @property
    def seen_by(self) -> list[int]:
        return [seat for seat in range(len(self.ruleset.names)) if self.witnesses >> seat & 1]

    def view(self, seat: Any) -> Event:
        """The event as a seat or named player saw it: without its item, if that was hidden."""
        if seat is not None and type(seat) is not int:
            seat = read_seat(seat, "seat", self.ruleset.names)
        if seat is None or self.witnesses >> seat & 1:
            return self
        seen = _event(self._fields())
        seen.item = None
        return seen

    def _fields(self) -> list[Any]:
        deed = [self.kind, self.seat, self.item, self.amount, self.source, self.target]
        causes = [self.rule, self.ruling, self.parent, self.ruleset]
        return [*deed, self.witnesses, self.proof, *causes]

    def __reduce__(self) -> tuple[Any, ...]:
        return _event, (self._fields(),)

    def __str__(self) -> str:
        sentence = self.ruleset.tell(self)
        return sentence if self.ruling is None else f"{sentence} [Our ruling: {self.ruling.name}]"

    def __repr__(self) -> str:
        return f"<{self}>"


def _event(fields: list[Any]) -> Event:
    event = Event()
    event.kind, event.seat, event.item, event.amount, event.source, event.target = fields[:6]
    event.witnesses, event.proof = fields[6:8]
    event.rule, event.ruling, event.parent, event.ruleset = fields[8:]
    return event
