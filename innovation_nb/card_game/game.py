"""Innovation, as users call it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Self, cast

from innovation_nb.card_game.cards import CARDS, printed
from innovation_nb.card_game.cards.base.domains import DOMAINS
from innovation_nb.card_game.drawing import (
    card_picture,
    stack_picture,
    zone_picture,
    zone_stack_picture,
)
from innovation_nb.card_game.drawing.guide import CardGuide
from innovation_nb.card_game.hidden.dealt_by_hand import dealt_by_hand
from innovation_nb.card_game.hidden.knowledge import CardKnowledge, knowledge_of
from innovation_nb.card_game.hidden.observing import RECORDER
from innovation_nb.card_game.measures import CardMeasures
from innovation_nb.card_game.positions.read import read_position
from innovation_nb.card_game.positions.setup import read_rules
from innovation_nb.card_game.positions.write import write_position
from innovation_nb.card_game.rules.card import Card
from innovation_nb.card_game.rules.services import SERVICES
from innovation_nb.card_game.rules.state import CardState
from innovation_nb.card_game.words import card_details, sentences
from innovation_nb.card_game.words.rulebook import GENERAL_RULES, SWITCHES
from innovation_nb.card_game.words.vocabulary import SYNONYMS, read_word
from innovation_nb.card_game.words.why_not import objection
from innovation_nb.core.dice import Dice
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Inquiry
from innovation_nb.core.moves import Question
from innovation_nb.core.rules import Rule
from innovation_nb.core.state import Result
from innovation_nb.core.themes import Theme
from innovation_nb.core.validation import flag, seed_or_random


class Innovation(Game):
    """A freshly dealt game of Innovation, waiting for the opening cards.

    players: 2 to 4 (5 in the fourth edition), or their names.
    edition: "first" (IELLO), "third" or "fourth". Left out, it is the first, or with expansions
        the third.
    expansions: any of "cities", "echoes" and "artifacts", for the third edition.
    relics: with Artifacts, lay out the five relics.
    goal: the number of Dominations that wins, if not the one that the rules give.
    teams: seats 0 and 2 play against seats 1 and 3.
    switches: any of "influence_only", "optional_sharing", "full_first_turn" and
        "combined_tally"; "video" stands for the first three.
    house_rules: cards that replace those of the same name, or join the deck.
    deal_by_hand: the deal and each draw ask which card came up, as in a game on a real table.
    """

    title = "Innovation"
    saved_options = ("edition", "seed", "teams", "switches", "expansions", "relics", "goal")
    synonyms = SYNONYMS
    guide = CardGuide()
    measures = CardMeasures()

    def __init__(
        self,
        players: int | Sequence[str] | None = None,
        seed: int | None = None,
        *,
        edition: str | None = None,
        expansions: str | Sequence[str] = (),
        relics: bool = False,
        goal: int | None = None,
        teams: bool = False,
        switches: str | Sequence[str] = (),
        house_rules: Sequence[Card] = (),
        deal_by_hand: bool = False,
    ) -> None:
        if players is None:
            players = 4 if teams else 2
        rules = read_rules(players, edition, teams, switches, house_rules, expansions, relics, goal)
        state = CardState(rules, seed_or_random(seed))
        state.deal()
        super().__init__(
            dealt_by_hand(state, set()) if flag(deal_by_hand, "deal_by_hand") else state
        )

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        edition: str | None = None,
        seed: int = 0,
        *,
        expansions: str | Sequence[str] | None = None,
        relics: bool | None = None,
        goal: int | None = None,
        teams: bool | None = None,
        switches: str | Sequence[str] | None = None,
        house_rules: Sequence[Card] | None = None,
        deal_by_hand: bool = False,
    ) -> Self:
        """A game that starts from plain data. The seed shuffles the cards left unplaced.

        With `deal_by_hand`, those cards stay unknown instead, until you name them. Any other
        option is as the position says, unless you give it.
        """
        read = partial(
            read_position,
            by_hand=deal_by_hand,
            edition=edition,
            expansions=expansions,
            relics=relics,
            goal=goal,
            teams=teams,
            switches=switches,
            house_rules=house_rules,
        )
        return cls._from_position(position, seed, read)

    @property
    def state(self) -> CardState:
        return cast(CardState, self.history.current.state)

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def edition(self) -> str:
        return self.state.rules.edition

    def icons(self, player: int | str) -> dict[str, int]:
        """How many of each icon a player's Zone shows."""
        return self.state.players[self.seat(player)].counts()

    def influence(self, player: int | str) -> int:
        """A player's Influence total."""
        return self.state.players[self.seat(player)].points

    def zone(self, player: int | str, seat: int | str | None = None) -> Picture:
        """A player's Zone beside its icon totals; as `seat` sees it, if one is given."""
        view = self.view(None if seat is None else self.seat(seat))
        return zone_picture(view, self.seat(player))

    def stack(self, player: int | str, color: str, seat: int | str | None = None) -> Picture:
        """One of a player's stacks beside the icons it shows; as `seat` sees it, if given."""
        view = self.view(None if seat is None else self.seat(seat))
        return zone_stack_picture(view, self.seat(player), color)

    @staticmethod
    def splay(cards: Sequence[Card | str], direction: str = "none") -> Picture:
        """Any cards as a stack, the Active card first, splayed "left", "right" or "up"."""
        return stack_picture(cards, direction)

    @staticmethod
    def card(name: str, edition: str | None = None) -> Card:
        """A printed card of any set. It draws itself, and has `text`, `rulings()` and `code()`."""
        return printed(name, None if edition is None else read_word("edition", edition, "edition"))

    @staticmethod
    def rulebook() -> list[Rule]:
        return [*GENERAL_RULES, *DOMAINS, *SWITCHES, *CARDS.values()]

    @staticmethod
    def inquiry() -> Inquiry:
        from innovation_nb.card_game.what_if.inquiry import CardInquiry

        return CardInquiry()

    @staticmethod
    def themes() -> tuple[Theme, ...]:
        from innovation_nb.card_game.themes import THEMES

        return THEMES

    def knowledge(self, seat: int | str) -> CardKnowledge:
        return knowledge_of(self, self.seat(seat))

    def playout(self, seed: int | None = None) -> Result:
        if not self.state.is_real():
            return super().playout(seed)
        dice = Dice(seed_or_random(seed))
        state, moves = knowledge_of(self, RECORDER).world(dice)  # chance fills in the unknown cards
        state.dice = dice
        if moves:
            state.run(moves)
        return state.play_out(dice)

    def _objection(self, words: list[str], question: Question) -> str | None:
        return objection(self.state, words, question)


def _card_picture(card: Card, edition: Any) -> Picture:
    edition = read_word("edition", edition, "edition")
    is_revised = card.printed_in == "base" and edition == "fourth"
    return card_picture(printed(card.name, edition) if is_revised else card, edition)


SERVICES.read_word, SERVICES.position, SERVICES.picture = read_word, write_position, _card_picture
SERVICES.rulings, SERVICES.code = card_details.rulings, card_details.code
SERVICES.tell, SERVICES.weight, SERVICES.touched = (
    sentences.tell,
    sentences.weight,
    sentences.touched,
)
