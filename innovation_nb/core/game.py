"""The verbs that both games answer to."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, Self

from innovation_nb.core import saving, under_way
from innovation_nb.core.dice import Dice
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.display.picture import Drawable
from innovation_nb.core.display.picture_of_game import GamePicture
from innovation_nb.core.display.story import Story
from innovation_nb.core.errors import BadFile, BadPosition, IllegalMove, LoadWarning, UnknownMove
from innovation_nb.core.events import Event
from innovation_nb.core.files import is_same_file, write_atomically
from innovation_nb.core.history import History
from innovation_nb.core.inquiry import Inquiry
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.loading import read_record
from innovation_nb.core.measures import Measures
from innovation_nb.core.moves import Move, Question
from innovation_nb.core.node import Node, root_node
from innovation_nb.core.progress import AllOrNothing
from innovation_nb.core.rules import Component, Rule, Ruleset
from innovation_nb.core.state import Result, State
from innovation_nb.core.text import MAX_TEXT, did_you_mean, find_move, listed, respaced, split
from innovation_nb.core.themes import Theme
from innovation_nb.core.validation import read_seat, seed_or_random, shown
from innovation_nb.core.view import View

HouseRules = Component | Iterable[Component] | None

MOST_MOVES = 5_000  # after which play that nobody steers is taken to be endless
_MOVES_LISTED = 8
_BY_TITLE: dict[str, type[Game]] = {}


class Game(Drawable, ABC):
    """A game with its whole history. It shows everything; a `view` shows what one seat sees."""

    title: ClassVar[str]
    saved_options: ClassVar[tuple[str, ...]]  # the keywords that a file may pass to from_position
    synonyms: ClassVar[Mapping[str, str]] = {}  # a word that people type, and ours for it
    revision: ClassVar[int] = 1  # of the rules: it rises when a saved game could replay otherwise
    guide: ClassVar[Guide] = Guide()
    unplayed: tuple[tuple[str, ...], ...] = ()  # by line, a file's moves that did not replay
    part_of: Path | None = None  # the file from which an interrupted `load` took only this much
    measures: ClassVar[Measures]

    def __init__(self, state: State) -> None:
        self.history = History(root_node(state))
        self.seating: dict[int, str] = {}  # the name of the bot in each seat that no person holds

    def __init_subclass__(cls) -> None:
        _BY_TITLE.setdefault(cls.title, cls)

    # What each game supplies.

    @classmethod
    @abstractmethod
    def from_position(cls, position: Mapping[str, Any], *args: Any, **options: Any) -> Self:
        """A game that starts from plain data such as `position` returns."""

    @property
    @abstractmethod
    def seed(self) -> int:
        """The seed from which all of this game's chance comes."""

    @staticmethod
    @abstractmethod
    def rulebook() -> list[Rule]:
        """Every general rule, ruling and printed component."""

    @abstractmethod
    def knowledge(self, seat: int) -> Knowledge:
        """What `seat` can know now, from all that it has seen."""

    @abstractmethod
    def _objection(self, words: list[str], question: Question) -> str | None:
        """Why the move with these words is illegal, or None if they are no move at all."""

    def _find_move(self, text: str, moves: list[Move], is_choice: bool) -> Move | None:
        return find_move(text, moves, self.synonyms, verb_optional=is_choice)

    @staticmethod
    def inquiry() -> Inquiry:
        """What the what-if calls and `look_up` need to be told about this game."""
        return Inquiry()

    @staticmethod
    def themes() -> tuple[Theme, ...]:
        """What puzzles can be made of this game."""
        return ()

    @staticmethod
    def earlier_readings(start: Any) -> dict[str, bool]:
        """The switches that restore revision 1, each with whether a game from `start` needs it.

        Whether it needs one of the others is found out by replaying it.
        """
        return {}

    def cost(self, move: Move) -> str:
        """What a legal move costs, in words; empty if it is free."""
        return ""

    # Where the game stands.

    @property
    def state(self) -> State:
        """The engine's state, for reading only: the history shares it."""
        return self.history.current.state

    @property
    def ruleset(self) -> Ruleset:
        return self.history.root.state.ruleset

    @property
    def names(self) -> tuple[str, ...]:
        return self.ruleset.names

    @property
    def question(self) -> Question | None:
        """What is being asked, and because of which rule; None once the game is over."""
        question = self.history.current.question
        return question and question.view(None)  # a copy, as games share their lists of moves

    @property
    def to_move(self) -> int | None:
        """The seat, from 0, that must answer now; None once the game is over."""
        question = self.history.current.question
        return question.seat if question else None

    @property
    def mid_action(self) -> bool:
        """True while an action waits for a choice."""
        return self.history.current.mid_action

    @property
    def is_dealt_by_hand(self) -> bool:
        """Does a person stand in for chance, so that some cards may be unknown?"""
        return self.history.root.state.is_real()

    @property
    def is_over(self) -> bool:
        return self.history.current.result is not None

    @property
    def result(self) -> Result | None:
        return self.history.current.result

    @property
    def winners(self) -> list[int]:
        return list(self.result.winners) if self.result else []

    def position(self, seat: int | None = None) -> dict[str, Any]:
        """Plain JSON data that `from_position` accepts; for a seat, only what it may know.

        In mid-action, `under_way` holds the position before the action and the moves since.
        """
        return under_way.position(self.history.current, None if seat is None else self.seat(seat))

    def view(self, seat: int | None = None, at: Node | Event | int | None = None) -> View:
        """The game as a seat sees it: now, at a node, or just after an event."""
        seat = None if seat is None else self.seat(seat)
        node = self.history.current if at is None else self.history.node(at)
        if isinstance(at, Event) and at is not node.log[-1]:
            return View(type(self), node.state_after(at), seat, None)
        return View(type(self), node.state, seat, node.question)

    def picture(self, marks: Collection[str] = ()) -> GamePicture:
        """The drawing, with `marks` outlined, and with what a teacher has drawn on this move."""
        return self.view().picture(marks).with_remark(self.history.remark())

    def seat(self, player: int | str) -> int:
        """The seat of a player given by seat or by name."""
        return read_seat(player, "seat", self.names)

    # Playing.

    def moves(self) -> list[Move]:
        """Every legal answer to the question."""
        return self.history.moves()

    def play(self, move: Move | str) -> Story:
        """Make a move, given as itself or as text, and return what it brought about."""
        if (events := self.history.advance_if_legal(move)) is None:
            events = self.history.advance(self.read_move(move)).events
        return Story(events)

    def play_all(self, *moves: Move | str) -> Story:
        """Make the moves in turn, and return their whole story. If one is illegal, none is made."""
        trial = self.copy()
        for number, move in enumerate(moves, 1):
            try:
                trial.play(move)
            except IllegalMove as error:
                raise type(error)(f"Move {number} of {len(moves)}: {error}") from None
        return Story(event for move in moves for event in self.play(move))

    def play_on(self, choose: Callable[[Self], Move | str | None]) -> bool:
        """Play what `choose(game)` gives until the game ends or it gives None.

        Returns False if neither has happened after MOST_MOVES moves.
        """
        with AllOrNothing("Playing on") as progress:
            for _ in range(MOST_MOVES):
                if self.is_over or (move := choose(self)) is None:
                    return True
                self.play(move)
                progress.advance()
        return self.is_over

    def read_move(self, move: Move | str) -> Move:
        """The legal move that some text means; otherwise IllegalMove says why there is none."""
        text = move.text if isinstance(move, Move) else move
        if not isinstance(text, str):
            raise UnknownMove(f"A move is text or one of game.moves(), not {shown(move)}.")
        for offered in self.history.current.moves:
            if offered.text == text:
                return offered
        if len(text) > MAX_TEXT:
            raise UnknownMove(f"The move has {len(text):,} characters; the limit is {MAX_TEXT}.")
        question = self.question
        if question is None:
            raise IllegalMove("The game is over, so there are no more moves. Undo to go back.")
        is_choice = self.mid_action or self.state.turn == 0
        if found := self._find_move(text, question.moves, is_choice):
            return found
        spaced = respaced(text, _known_words(type(self)))
        if found := self._find_move(spaced, question.moves, is_choice):
            return found
        for each in (text, spaced):
            if objection := self._objection(split(each, self.synonyms), question):
                raise IllegalMove(objection)
        legal = [move.text for move in question.moves]
        way_forward = did_you_mean(text, legal, self.synonyms) or _offer(question.moves)
        raise UnknownMove(f'{text!r} does not answer "{question}".{way_forward}')

    def why_not(self, move: Move | str) -> str | None:
        """The rule and the numbers that forbid a move; None if it is legal."""
        try:
            self.read_move(move)
        except IllegalMove as error:
            return str(error)
        return None

    def undo(self) -> Move | None:
        """Take back one move and return it; None at the start. The history keeps it."""
        return self.history.undo()

    def redo(self) -> Move | None:
        """Make the move last taken back again and return it; None if there is none."""
        return self.history.redo()

    def playout(self, seed: int | None = None) -> Result:
        """Finish a copy with uniformly random moves, recording nothing."""
        return self.history.current.play_out(Dice(seed_or_random(seed)))

    # Copying and saving.

    @classmethod
    def from_state(cls, state: State, moves: Iterable[Move] = ()) -> Self:
        """A game that starts from an engine state, which it takes over, with these moves made."""
        game = cls.__new__(cls)
        Game.__init__(game, state)
        for move in moves:
            game.play(move)
        return game

    @classmethod
    def _from_position(cls, position: Any, seed: int, read: Callable[[Any, int], State]) -> Self:
        """The game of a position, also one in mid-action. `read` reads one between two actions."""
        start, moves, luck = under_way.parts(position)
        game = cls.from_state(read(start, seed_or_random(seed if luck is None else luck)))
        if moves:
            try:
                game.play_all(*moves)
            except IllegalMove as error:
                raise BadPosition(f"under_way.moves: {error} {under_way.WAY_OUT}") from None
            under_way.check_reached(position, game.state)
        return game

    def copy(self) -> Self:
        """An independent game with the same history."""
        game = type(self).__new__(type(self))
        game.history, game.seating = self.history.copy(), self.seating.copy()
        game.unplayed, game.part_of = self.unplayed, self.part_of
        return game

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return restore, (self.record(), self.ruleset.house_rules), {"part_of": self.part_of}

    def record(self) -> dict[str, Any]:
        """The plain data that `save` writes."""
        return saving.record(self)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game, its variations and its notes as JSON. A failed save changes nothing."""
        if self.part_of and is_same_file(self.part_of, path):
            raise ValueError(
                f"This game is only a part of {path}, as loading was interrupted. Load it again, "
                "or save it under another name."
            )
        write_atomically(path, saving.to_text(self.record()))


def _offer(moves: list[Move]) -> str:
    if len(moves) <= _MOVES_LISTED:
        return f" The legal moves are {listed([repr(move.text) for move in moves])}."
    kinds = {move.kind: repr(move.text) for move in reversed(moves)}
    examples = list(kinds.values())[::-1][:_MOVES_LISTED]
    return f" There are {len(moves)} legal moves, such as {listed(examples)}."


@cache
def _known_words(game_type: type[Game]) -> frozenset[str]:
    rules = " ".join(f"{rule.name} {rule.text}" for rule in game_type.rulebook())
    return frozenset([*split(rules), *game_type.synonyms])


def restore(
    record: Any, house_rules: HouseRules = (), name: str = "The game", file: Path | None = None
) -> Game:
    """The game that `Game.record` describes. A LoadWarning says if its replay parts from that."""
    own = [house_rules] if isinstance(house_rules, Component) else house_rules or ()
    game, partings = read_record(record, _BY_TITLE, tuple(own), file)
    if partings:
        said = partings if len(partings) <= 4 else [*partings[:2], "(...)", *partings[-2:]]
        kept = "It is open up to there, with all its notes."
        warnings.warn(f"{name}: {' '.join(said)} {kept}", LoadWarning, stacklevel=3)
    return game


def load(path: str | PathLike[str], house_rules: HouseRules = ()) -> Game:
    """Open a saved game. One played with house rules needs those same cards or tiles passed in."""
    if not isinstance(path, str | PathLike):
        raise BadFile(f"Give the name of a saved game's file, not {shown(path)}.")
    try:
        file = Path(path).expanduser().resolve()
        return restore(saving.from_file(path), house_rules, str(path), file)
    except BadFile as error:
        raise BadFile(f"Cannot open {path}: {error}") from None
