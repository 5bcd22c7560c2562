"""Rules as things that can be named, shown and looked up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from innovation_nb.core.errors import read_only

if TYPE_CHECKING:
    from innovation_nb.core.events import Event


class Rule:
    """One rule. `is_ruling` marks a reading of ours, as opposed to the publisher's word."""

    __deletable__ = ["name"]  # noqa: RUF012  # a stand-in for a hidden card has none

    def __init__(self, name: str, text: str, is_ruling: bool = False) -> None:
        self.name = name
        self.text = text
        self.is_ruling = is_ruling
        if type(self) is Rule:
            _GENERAL.setdefault((name, text), self)

    def __setattr__(self, name: str, value: object) -> None:
        if not isinstance(self, Component) and hasattr(self, name):  # a component seals itself
            raise read_only("A rule", name)
        super().__setattr__(name, value)

    def rulings(self) -> list[str]:
        """The fine print: answers to the questions that the text leaves open."""
        return []

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"{self.name}: {self.text}"

    def __reduce__(self) -> tuple[Any, ...]:
        return _general_rule, (self.name, self.text, self.is_ruling)


_GENERAL: Final[dict[tuple[str, str], Rule]] = {}


def _general_rule(name: str, text: str, is_ruling: bool) -> Rule:
    """Rules are compared by identity, so unpickling one must give the rulebook's own."""
    return _GENERAL.get((name, text)) or Rule(name, text, is_ruling)


class Component(Rule):
    """A card or tile. One with the `key` of a printed component replaces it as a house rule."""

    def __init__(self, kind: str, key: str, name: str, text: str) -> None:
        super().__init__(name, text)
        self.kind = kind
        self.key = key

    def refusal(self) -> str:
        """Why a sealed one cannot be changed."""
        return (
            f"{self.name} is printed, or a game already uses it, so it cannot be changed. Change a "
            "copy made with .variant(...), and pass that to a new game in house_rules=[...]."
        )

    def summary(self) -> str:
        """All that is printed on it, by which a saved game recognises a house rule."""
        return self.text

    def code(self) -> str:
        """The source text that defines it."""
        raise TypeError(f"{type(self).__name__} must define code()")


class Ruleset:
    """All that is public and stays fixed through one game: who plays, and by which rules.

    A public attribute can be set only once.
    """

    def __init__(self, names: tuple[str, ...], house_rules: tuple[Component, ...]) -> None:
        self.names = names
        self.house_rules = house_rules

    def __setattr__(self, name: str, value: object) -> None:
        if name[0] != "_" and hasattr(self, name):
            raise read_only("A ruleset", name)
        super().__setattr__(name, value)

    def __delattr__(self, name: str) -> None:
        raise read_only("A ruleset", name)

    def options(self) -> dict[str, Any]:
        """The keyword arguments, as JSON data, that make `from_position` use these rules."""
        raise TypeError(f"{type(self).__name__} must define options()")

    def is_drawn(self, winners: list[int]) -> bool:
        """Do these rules call it a drawn game when these seats come first?"""
        return False

    def tell(self, event: Event) -> str:
        """The event as a sentence."""
        raise TypeError(f"{type(self).__name__} must define tell()")

    def weight(self, event: Event) -> int:
        """How much the event matters to a caption: 0 bookkeeping, 1 a consequence, 2 a deed."""
        return 2 if event.parent is None else 0

    def touched(self, event: Event) -> list[str]:
        """The parts of the drawing that the event changed, named as in `Move.target`."""
        raise TypeError(f"{type(self).__name__} must define touched()")
