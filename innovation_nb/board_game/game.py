"""Age of Innovation, as users call it."""

from collections.abc import Mapping, Sequence
from typing import Any, Self, cast

from innovation_nb.board_game import queries
from innovation_nb.board_game.drawing import tile_picture
from innovation_nb.board_game.drawing.guide import BoardGuide
from innovation_nb.board_game.hidden import BoardKnowledge
from innovation_nb.board_game.measures import BoardMeasures
from innovation_nb.board_game.positions.deal_tiles import new_game
from innovation_nb.board_game.positions.read import read_position, rules_of
from innovation_nb.board_game.positions.setup import catalogue, read_rules
from innovation_nb.board_game.rules.constants import STARTING_BUILDINGS, Goods
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import SIDES
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.switches import (
    EARLIER_READINGS,
    LATE_STARTING_CHOICES,
    SWITCHES,
)
from innovation_nb.board_game.rules.tile import ARTIST, Tile
from innovation_nb.board_game.words.plain import plainly
from innovation_nb.board_game.words.prices import price
from innovation_nb.board_game.words.rulebook import GENERAL_RULES
from innovation_nb.board_game.words.rulings import RULINGS
from innovation_nb.board_game.words.vocabulary import SYNONYMS, loosely
from innovation_nb.board_game.words.why_not import objection
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Inquiry
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.rules import Rule
from innovation_nb.core.text import listed
from innovation_nb.core.themes import Theme
from innovation_nb.core.validation import seed_or_random

Keys = Sequence[str | None]


class AgeOfInnovation(Game):
    """A game of Age of Innovation, laid out and waiting for the players to choose their sets.

    players: 2 to 5, or their names.
    future_and_past: whether the expansion is in.
    map: "small" (2 or 3 players) or "large" (3 to 5, the default).
    draft: True for the draft instead of sets, or the tiles that it must hold.
    include: tiles that must be in the game, at random places.
    futurists: the seven rewards on their tiles; without them the Futurists stay in the box.
    switches: other readings of the rules, such as "back_and_forth_draft"; "0.1.0" stands for
        all six of that version.
    house_rules: tiles that replace those of the same key, or join the box.

    The other arguments copy a real table, with tiles named as in `position`. Whatever is left
    out, or None in a list, is drawn by the seed.
    """

    title = "Age of Innovation"
    saved_options = ("seed", "future_and_past", "futurists", "switches")
    revision = 2
    synonyms = SYNONYMS
    guide = BoardGuide()
    measures = BoardMeasures()

    def __init__(
        self,
        players: int | Sequence[str] = 3,
        seed: int | None = None,
        *,
        future_and_past: bool = True,
        map: str | None = None,
        draft: bool | Sequence[str] = False,
        include: Sequence[str] = (),
        futurists: Mapping[str, Sequence[Goods]] | None = None,
        switches: str | Sequence[str] = (),
        house_rules: Sequence[Tile] = (),
        round_tiles: Keys | None = None,
        final_tile: str | None = None,
        book_actions: Keys | None = None,
        competencies: Mapping[str, Keys] | Keys | None = None,
        inventions: Keys | None = None,
        palaces: Keys | None = None,
        sets: Sequence[Mapping[str, str]] | None = None,
        round_bonuses: Keys | None = None,
        start_player: int | str | None = None,
        dummy_territory: int | None = None,
    ) -> None:
        rules = read_rules(players, map, future_and_past, futurists, switches, house_rules)
        side, counts = rules.board.side, SIDES[rules.board.side]
        if len(rules.names) not in counts:
            allowed = listed([str(count) for count in counts], "or")
            raise BadPosition(f"map: the {side} side is for {allowed} players.")
        table = {
            "draft": draft,
            "include": include,
            "round_tiles": round_tiles,
            "final_tile": final_tile,
            "book_actions": book_actions,
            "competencies": competencies,
            "inventions": inventions,
            "palaces": palaces,
            "sets": sets,
            "round_bonuses": round_bonuses,
            "start_player": start_player,
            "dummy_territory": dummy_territory,
        }
        super().__init__(new_game(rules, seed_or_random(seed), table))

    @classmethod
    def from_position(
        cls,
        position: Mapping[str, Any],
        seed: int = 0,
        *,
        future_and_past: bool | None = None,
        futurists: Mapping[str, Sequence[Goods]] | None = None,
        switches: str | Sequence[str] | None = None,
        house_rules: Sequence[Tile] | None = None,
    ) -> Self:
        """A game that starts from plain data. The seed draws whatever is left out.

        The keyword arguments override the position's keys of the same names.
        """

        def read(data: Any, seed: int) -> BoardState:
            rules = rules_of(data, future_and_past, futurists, switches, house_rules)
            return read_position(data, rules, seed)

        return cls._from_position(position, seed, read)

    @staticmethod
    def earlier_readings(start: Any) -> dict[str, bool]:
        needs = {switch.name: False for switch in EARLIER_READINGS}
        # Starting choices that are still to come would otherwise count as made.
        if isinstance(start, Mapping) and start.get("phase") == STARTING_BUILDINGS:
            needs[LATE_STARTING_CHOICES.name] = True
        return needs

    @property
    def state(self) -> BoardState:
        return cast(BoardState, self.history.current.state)

    @property
    def seed(self) -> int:
        return self.state.seed

    @property
    def round(self) -> int:
        return self.state.round

    reach = queries.reach
    territory = queries.territory
    income = queries.income
    final_scoring = queries.final_scoring

    def cost(self, move: Move | str) -> str:
        return in_words(price(self.history.current, self.read_move(move)))

    @staticmethod
    def plainly(error: Exception | str, names: Sequence[str] = ()) -> str:
        """A BadPosition in players' words: "Cy's shipping" for `players[2].shipping`."""
        return plainly(error, names)

    @staticmethod
    def tile(name: str) -> Tile:
        """A printed tile, by key or name. It has `text`, `rulings()`, `code()` and `variant()`."""
        return catalogue().read(name, "tile")

    @staticmethod
    def rulebook() -> list[Rule]:
        return [*GENERAL_RULES, *RULINGS.values(), *SWITCHES, *catalogue().values()]

    @staticmethod
    def inquiry() -> Inquiry:
        from innovation_nb.board_game.what_if import BoardInquiry

        return BoardInquiry()

    @staticmethod
    def themes() -> tuple[Theme, ...]:
        from innovation_nb.board_game.themes import THEMES

        return THEMES

    def knowledge(self, seat: int) -> Knowledge:
        return BoardKnowledge(type(self), self.seat(seat), self.history.current)

    def _find_move(self, text: str, moves: list[Move], is_choice: bool) -> Move | None:
        return super()._find_move(text, moves, is_choice) or loosely(text, moves, is_choice)

    def _objection(self, words: list[str], question: Question) -> str | None:
        return objection(self.state, words, question)


ARTIST.picture = tile_picture
