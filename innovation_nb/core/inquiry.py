"""What the what-if calls and `look_up` need to be told about one of the games."""

import json
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from innovation_nb.core.events import Event
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.node import Node
from innovation_nb.core.rules import Component, Rule, Ruleset
from innovation_nb.core.state import State

if TYPE_CHECKING:
    from innovation_nb.core.game import Game

Options = Mapping[str, Any]


class NotExact(Exception):
    """Says why odds have to be sampled."""


class Case:
    """Those of the worlds that a seat thinks possible which agree on all that has been turned up.

    `past` leads from its start to the open question. This kind of case is a single world.
    """

    def __init__(self, world: State, past: tuple[Move, ...]) -> None:
        self.world = world
        self.past = past

    def start(self) -> State:
        """What is still in doubt has no face here, so a rule that reads it gets AttributeError."""
        return self.world

    def completed(self) -> tuple[State, Collection[str] | None]:
        """One whole world, and the names in it that are in doubt; None if it is the only one."""
        return self.world, None

    def turn_up(self, looked_at: State | str) -> Sequence[Case]:
        """Equally likely parts, by what a rule read where it stands, or by such a name."""
        raise NotExact("it depends on something hidden")

    def standing(self, state: State, log: list[Event]) -> Hashable:
        """Equal for two runs of an action with the same answers only if they will go on alike."""
        return object()


class Attempt:
    """An action played from `start` with the moves so far. Lighter than a node for each move."""

    def __init__(self, start: State, moves: tuple[Move, ...], log: list[Event]) -> None:
        self.start, self.moves, self.log = start, moves, log
        self.state = start
        if moves:
            self.state = start.copy()
            self.state.events = log
            self.state.run(moves)

    def then(self, answers: Sequence[Move]) -> Attempt:
        return Attempt(self.start, (*self.moves, *answers), self.log.copy())

    @property
    def options(self) -> list[Move]:
        """The moves that can come next; none once the action has ended."""
        if self.state.asked is not None:
            return self.state.asked.moves
        return [] if self.moves else self.state.actions()


class Shortcuts:
    """What one walk through an action's choices may skip. This one skips nothing."""

    def answers(self, attempt: Attempt) -> Iterator[Sequence[Move]]:
        """The runs of answers to try next."""
        return ([move] for move in attempt.options)

    def table(self, attempt: Attempt) -> Hashable:
        """All of the position that can matter to the rest of the action."""
        return json.dumps(attempt.state.position(None), sort_keys=True)

    def ending(self, end: State) -> Hashable:
        """Quick to take, and equal for two ends only if they differ in no lasting way."""
        return end

    def were_too_bold(self, end: Attempt) -> bool:
        """Does this end show that something skipped matters? Then less is skipped from now on."""
        return False


class Inquiry:
    """Each game has one, from `game.inquiry()`."""

    points = "Points"  # the word for them
    public: tuple[str, ...] = ()  # the game's own methods and properties that tell no secret
    only_winners_matter = False  # once the game is over

    def shortcuts(self) -> Shortcuts:
        return Shortcuts()

    def cases(self, known: Knowledge) -> Sequence[Case]:
        """Equally likely, and together all that the seat thinks possible."""
        raise NotExact("the cases cannot be listed")

    def caveat(self, game: Game) -> str:
        """What a list of outcomes takes for granted."""
        return ""

    def suppositions(self, nodes: Iterable[Node]) -> list[str]:
        """What the unknown cards must be, for the moves that led to these nodes."""
        return []

    def usual_comparison(self, game: Game) -> tuple[Options, Options] | None:
        """The two changes of rules that `compare` takes if it is given none."""
        return None

    def under(self, game: Game, start: State, own: Options, changed: Options) -> Game:
        """A game from one of this game's states, with its keywords of `from_position` changed."""
        position = {key: entry for key, entry in start.position(None).items() if key not in changed}
        return game.from_position(position, **{**own, **changed})

    def switches_in_words(self, names: Sequence[str]) -> list[str]:
        return [name.replace("_", " ") for name in names] or ["the default rules"]

    def more_rules(self, ruleset: Ruleset | None) -> list[Rule]:
        """What the rulebook lacks or has otherwise: in these rules, or in any printed ones."""
        return list(ruleset.house_rules) if ruleset else []

    def other_names(self) -> Iterable[tuple[str, str]]:
        """Words that people look up, each with the name of a rule."""
        return ()

    def behind(self, event: Event) -> list[Rule | str]:
        """The rules, or their names, that bear on an event besides the one that caused it."""
        return []

    def whole(self, rule: Rule) -> Rule:
        """The card or tile that a rule is printed on; else the rule itself."""
        return rule

    def owns(self, thing: Rule | Ruleset | Move) -> bool:
        """Is it surely this game's?"""
        return False

    def is_optional(self, rule: Rule) -> bool:
        return False

    def is_house_rule(self, rule: Rule) -> bool:
        return False

    def paragraphs(self, rule: Rule) -> list[tuple[str, str]]:
        """A rule's text and then its rulings, each with what part of the rule it is."""
        part = rule.kind if isinstance(rule, Component) else "rule"
        return [(part, rule.text), *(("ruling", ruling) for ruling in rule.rulings())]
