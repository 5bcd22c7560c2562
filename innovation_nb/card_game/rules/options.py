"""The edition, sets, switches, teams and deck of one game."""

from typing import Any

from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.domains import Domain
from innovation_nb.card_game.rules.editions import EDITIONS, Edition
from innovation_nb.card_game.rules.icons import ALL_SLOTS
from innovation_nb.card_game.rules.moves import move
from innovation_nb.card_game.rules.places import Back, back_of
from innovation_nb.card_game.rules.services import SERVICES
from innovation_nb.card_game.rules.sets import CardSet, Hooks, Moments, card_set
from innovation_nb.card_game.words import rulebook
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Component, Ruleset
from innovation_nb.core.validation import Names


class CardRuleset(Ruleset):
    """`goal` is 0 for the number of Dominations that the rules ask."""

    # As in Card, those that play reads most.
    __slots__ = (
        "backs", "checks_at_once", "clockwise", "edition_index", "hooks", "hooks_at", "is_plain",
        "is_printed_base", "last_epoch", "names", "opponents", "optional_sharing", "teams",
    )  # fmt: skip

    def __init__(
        self,
        names: tuple[str, ...],
        edition: str,
        expansions: tuple[str, ...],
        relics: bool,
        goal: int,
        teams: bool,
        switches: tuple[str, ...],
        cards: Names[Card],
        house_rules: tuple[Component, ...],
    ) -> None:
        super().__init__(names, house_rules)
        self.edition = edition
        self.expansions = expansions
        self.relics = relics
        self.goal = goal
        self.teams = teams
        self.switches = switches
        self.cards = cards
        box, count = EDITIONS[edition], len(names)
        self.box: Edition = box
        self.sets: tuple[CardSet, ...] = tuple([card_set(s) for s in box.sets + expansions])
        hooks = [each.hooks for each in self.sets if each.hooks is not None]
        self.hooks: tuple[Hooks, ...] = tuple(sorted(hooks, key=_rank))
        self.hooks_at = Moments(self.hooks)
        self.is_plain = not hooks
        self.is_printed_base = not hooks and not house_rules
        # The expansions are known from Board Game Arena. Where it and the base rules differ, a game
        # with them goes its way: who is first to claim a Domain, and Democracy in 2v2.
        self.as_on_bga = bool(expansions)
        domains = {domain.name: domain for each in self.sets for domain in each.domains}
        self.domains: tuple[Domain, ...] = tuple(domains.values())
        self.all_domains = sum([domain.bit for domain in self.domains])
        self.backs: tuple[Back, ...] = tuple(
            [back_of(name, epoch) for name in ("base", *expansions) for epoch in box.epochs]
        )
        self.slots = tuple(ALL_SLOTS[: max([len(card.icons) for card in cards.values()])])
        piles: list[list[Card]] = [[] for _ in range(self.backs[-1].index + 1)]
        for card in cards.values():
            if not card.is_relic:
                piles[card.back.index].append(card)
        self.pile_count = len(piles)
        self.unshuffled = tuple([tuple(pile) for pile in piles])
        # The facts that the engine's inner loops use.
        self.edition_index = list(EDITIONS).index(edition)
        self.last_epoch = box.last_epoch
        self.checks_at_once = box.checks_at_once
        self.reveal_is_a_change = box.reveal_is_a_change
        self.open_zones = box.open_zones
        self.influence_only = rulebook.INFLUENCE_ONLY.name in switches
        self.optional_sharing = rulebook.OPTIONAL_SHARING.name in switches
        self.full_first_turn = rulebook.FULL_FIRST_TURN.name in switches
        self.combined_tally = rulebook.COMBINED_TALLY.name in switches
        # How many of the first turns have one action.
        self.short_turns = 0 if self.full_first_turn else 2 if count >= 4 else 1
        # By seat: the other seats in playing order, and those of them that are not its partner.
        others = [tuple([(seat + n) % count for n in range(1, count)]) for seat in range(count)]
        self.clockwise: tuple[tuple[int, ...], ...] = tuple(others)
        self.opponents: tuple[tuple[int, ...], ...] = tuple(
            [seats[::2] for seats in others] if teams else others
        )
        self.player_moves = [
            move(f"choose {name}", seat, f"player:{seat}") for seat, name in enumerate(names)
        ]
        self.dominations_to_win = goal or (6 if teams else 8 - count) + len(expansions)

    def side(self, seat: int) -> list[int]:
        """The seat and its partner, if it has one."""
        return [seat % 2, seat % 2 + 2] if self.teams else [seat]

    def are_opponents(self, seat: int, other: int) -> bool:
        return (seat - other) % 2 == 1 if self.teams else seat != other

    def options(self) -> dict[str, Any]:
        usual = {"edition": self.edition, "teams": self.teams, "switches": list(self.switches)}
        rare = {"expansions": list(self.expansions), "relics": self.relics, "goal": self.goal}
        return {**usual, **{key: value for key, value in rare.items() if value}}

    def __reduce__(self) -> tuple[Any, ...]:
        box = self.edition, self.expansions, self.relics, self.goal
        options = self.teams, self.switches, self.cards, self.house_rules
        return CardRuleset, (self.names, *box, *options)

    def is_drawn(self, winners: list[int]) -> bool:
        return self.box.ties_are_drawn and len(winners) > len(self.side(0))

    def tell(self, event: Event) -> str:
        return SERVICES.tell(event, self)

    def weight(self, event: Event) -> int:
        return SERVICES.weight(event)

    def touched(self, event: Event) -> list[str]:
        return SERVICES.touched(event)


def _rank(hooks: Hooks) -> int:
    return hooks.rank()
