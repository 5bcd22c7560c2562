"""The edition, switches, teams and deck of one game."""

from __future__ import annotations

from typing import Any, Final

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.words import rulebook, sentences
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Component, Ruleset
from innovation_nb.core.validation import Names

_CLOCKWISE: Final = [
    [[(seat + step) % count for step in range(1, count)] for seat in range(count)]
    for count in range(5)
]


class CardRuleset(Ruleset):
    def __init__(
        self,
        names: tuple[str, ...],
        edition: str,
        teams: bool,
        switches: list[str],
        cards: Names[Card],
        house_rules: tuple[Component, ...],
    ) -> None:
        super().__init__(names, house_rules)
        self.edition = edition
        self.teams = teams
        self.switches = switches
        self.cards = cards
        self.influence_only = rulebook.INFLUENCE_ONLY.name in switches
        self.optional_sharing = rulebook.OPTIONAL_SHARING.name in switches
        self.full_first_turn = rulebook.FULL_FIRST_TURN.name in switches
        self.combined_tally = rulebook.COMBINED_TALLY.name in switches
        # How many of the first turns have one action.
        self.short_turns = 0 if self.full_first_turn else 2 if len(names) == 4 else 1
        # By seat: the other seats in playing order, and those of them that are not its partner.
        self.clockwise = _CLOCKWISE[len(names)]
        self.opponents = [seats[::2] for seats in self.clockwise] if teams else self.clockwise
        self.dominations_to_win = 6 if teams else 8 - len(names)

    def side(self, seat: int) -> list[int]:
        """The seat and its partner, if it has one."""
        return [seat % 2, seat % 2 + 2] if self.teams else [seat]

    def are_opponents(self, seat: int, other: int) -> bool:
        return other in self.opponents[seat]

    def options(self) -> dict[str, Any]:
        return {"edition": self.edition, "teams": self.teams, "switches": self.switches.copy()}

    def __reduce__(self) -> tuple[Any, ...]:
        options = self.names, self.edition, self.teams, self.switches
        return CardRuleset, (*options, self.cards, self.house_rules)

    def is_drawn(self, winners: list[int]) -> bool:
        return self.edition == "third" and len(winners) > len(self.side(0))

    def tell(self, event: Event) -> str:
        return sentences.tell(event, self)

    def touched(self, event: Event) -> list[str]:
        return sentences.touched(event)
