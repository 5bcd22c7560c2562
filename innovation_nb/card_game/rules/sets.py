"""A set of cards, with the hooks by which it adds to the rules."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, Final

from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule

if TYPE_CHECKING:
    from innovation_nb.card_game.rules.card import Card, Dogma
    from innovation_nb.card_game.rules.choices import Player
    from innovation_nb.card_game.rules.domains import Domain
    from innovation_nb.card_game.rules.holdings import Holdings
    from innovation_nb.card_game.rules.state import CardState

NOT_MINE: Final = -1
NO_MOVES: Final[list[Move]] = []
RULES_OF_SETS: Final[list[Rule]] = []  # of those that have been imported


class Hooks:
    """The moments at which a set can act. Those of a game's sets run in order of `rank`."""

    def rank(self) -> int:
        return 0

    def deal(self, game: CardState) -> None:
        """The piles are shuffled, and the base cards dealt."""

    def more_actions(self, player: Player) -> list[Move]:
        """The further moves with which the player can begin an action; for reading only."""
        return NO_MOVES

    def only_actions(self, player: Player) -> list[Move]:
        """The moves that now take the place of the usual ones, if any do."""
        return NO_MOVES

    def refusal(self, player: Player, verb: str, card: Card) -> str:
        """Why an action with this card is not among them, if the set is the reason."""
        return ""

    def question(self, player: Player) -> Question | None:
        """The question that those moves answer, if it is not the usual one."""
        return None

    def perform(self, player: Player, move: Move) -> int:
        """Carry out one of the set's own moves, and return how many actions that used."""
        return NOT_MINE

    def after_play_action(self, player: Player, card: Card, covered: Card | None) -> None:
        """`covered` was the Active card of that color."""

    def after_action(self, game: CardState) -> None:
        """The free Draw too is over."""

    def ordinary_draw(self, player: Player, epoch: int) -> int:
        """The index of the pile that a draw from this epoch takes instead; 0 for none."""
        return 0

    def after_move(self, player: Player, kind: str, card: Card) -> None:
        """A card has landed in the player's Zone; `kind` is that of the event."""

    def after_change(self, game: CardState) -> None:
        """Some Zone has changed, and Domains have been claimed."""

    def after_splay(self, splayer: Player) -> None:
        """A stack has been splayed in a new direction, and Domains have been claimed."""

    def conditions_met(self, player: Holdings) -> int:
        """The bits of the set's Domains for which the player qualifies."""
        return 0

    def banners(self, player: Holdings) -> int:
        """How many Dominations the player has for as long as the position lasts."""
        return 0

    def dogmas(self, activator: Player, card: Card, own: tuple[Dogma, ...]) -> tuple[Dogma, ...]:
        """All that activating the card sets off."""
        return own

    def takes_part(self, player: Player, activator: Player, dogma: Dogma) -> bool:
        """Does a target or sharer have the go that is due?"""
        return True

    def before_solo(self, player: Player) -> None:
        """The player is about to resolve a card alone."""


class Moments:
    """For each of the busy moments, the hooks that do something at it."""

    def __init__(self, hooks: tuple[Hooks, ...]) -> None:
        self.more_actions = _defining("more_actions", hooks)
        self.only_actions = _defining("only_actions", hooks)
        self.perform = _defining("perform", hooks)
        self.after_action = _defining("after_action", hooks)
        self.ordinary_draw = _defining("ordinary_draw", hooks)
        self.after_move = _defining("after_move", hooks)
        self.after_change = _defining("after_change", hooks)
        self.after_splay = _defining("after_splay", hooks)
        self.conditions_met = _defining("conditions_met", hooks)
        self.banners = _defining("banners", hooks)
        self.dogmas = _defining("dogmas", hooks)
        self.takes_part = _defining("takes_part", hooks)


def _defining(moment: str, hooks: tuple[Hooks, ...]) -> tuple[Hooks, ...]:
    idle = getattr(Hooks, moment)
    return tuple([each for each in hooks if getattr(type(each), moment) is not idle])


class CardSet:
    """One folder of cards/. Its cards are all those that its modules define."""

    def __init__(
        self,
        name: str,
        edition: str,
        cards: list[Card],
        domains: list[Domain],
        rules: list[Rule],
        hooks: Hooks | None = None,
    ) -> None:
        self.name = name
        self.cards = tuple(cards)
        self.domains = tuple(domains)
        self.rules = tuple(rules)
        self.hooks = hooks
        RULES_OF_SETS.extend(rules)
        for card in cards:
            card.print_in(name, edition)

    def __reduce__(self) -> tuple[Any, ...]:
        return card_set, (self.name,)


def card_set(name: str) -> CardSet:
    """A set is imported only when it is first used."""
    found: CardSet = import_module(f"innovation_nb.card_game.cards.{name}").SET
    return found
