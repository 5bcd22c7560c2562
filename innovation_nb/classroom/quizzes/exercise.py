"""What puzzles and predictions share: a position, as one seat sees it, and a question."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from html import escape
from typing import Any, Literal, NamedTuple

from innovation_nb.core.display.parts import targets_in
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.picture_of_game import GamePicture
from innovation_nb.core.display.report import NO_MATH
from innovation_nb.core.display.story import Story
from innovation_nb.core.game import Game
from innovation_nb.core.validation import shown

Data = dict[str, Any]
Path = tuple[str, ...]  # a student's moves, or the parts of a prediction

MOST_TEXT = 2000


class Step(NamedTuple):
    """Where a try stands, and the game to show for it."""

    status: Literal["open", "right", "wrong"]
    message: str
    game: Game


class Offer(NamedTuple):
    """Something that a student can answer by pointing at `target`, or pick from a list."""

    text: str
    kind: str
    target: str = ""
    cost: str = ""


class CaptionedPicture(Picture):
    """A picture under a few lines of text."""

    def __init__(self, lines: Sequence[str], picture: Picture) -> None:
        self.lines = list(filter(None, lines))
        super().__init__(picture.svg, picture.alt, "\n".join([*self.lines, "", picture.text]))

    def _repr_html_(self) -> str:
        text = "<br>".join(map(escape, self.lines))
        return f"<p {NO_MATH}><b>{text}</b></p>{super()._repr_html_()}"


class Exercise(ABC):
    """`game` starts at the position, and has neither the past nor the notes of the one given."""

    kind: str  # of the answer
    seat: int | None  # whose view is shown; None shows everything
    takes_several = False

    def __init__(self, game: Game, text: str, hints: str | Sequence[str], explanation: str) -> None:
        if not isinstance(game, Game):
            name = type(self).__name__
            raise ValueError(f"A {name} needs a game, such as Innovation(), not {shown(game)}.")
        self._game = type(game).from_position(
            game.position(), seed=game.seed, house_rules=game.ruleset.house_rules
        )
        self.text = read_text(text, "The question")
        if not self.text:
            raise ValueError('The question is empty. Say what to do, as in "Win in this turn."')
        listed = hints if isinstance(hints, list | tuple) else [hints]
        self.hints = tuple(filter(None, (read_text(hint, "A hint") for hint in listed)))
        self.explanation = read_text(explanation, "The explanation")

    @property
    def game(self) -> Game:
        """A copy of the position, so that playing on it does not change the exercise."""
        return self._game.copy()

    # What each kind supplies.

    @property
    @abstractmethod
    def right_path(self) -> Path:
        """A quickest solution, or the right prediction."""

    @abstractmethod
    def step(self, path: Path) -> Step:
        """The feedback to these moves, or to this prediction; with none, the start."""

    @abstractmethod
    def offers(self, path: Path) -> list[Offer]:
        """What can be answered after these moves."""

    def later_offers(self) -> list[Offer]:
        """Where there is no feedback: what can be added to the first part of an answer."""
        return []

    @abstractmethod
    def marked(self, path: Path) -> tuple[bool, str]:
        """Whether an answer given without feedback is right, and if not, why."""

    @abstractmethod
    def key(self) -> list[str]:
        """The answer, in paragraphs for the teacher."""

    def to_data(self) -> Data:
        if self._game.ruleset.house_rules:
            raise ValueError(f"{shown(self.text)} has house rules, which no file can hold.")
        return {
            "kind": self.kind,
            "game": self._game.record(),
            "text": self.text,
            "hints": list(self.hints),
            "explanation": self.explanation,
        }

    # What follows from that.

    def identity(self) -> str:
        """The same in every session. It is made only of what the student sees."""
        seen = [self._game.title, self.kind, self.text, self._game.position(self.seat)]
        return json.dumps(seen, sort_keys=True)

    def story(self, step: Step) -> Story:
        return Story(step.game.history.events()).view(self.seat)

    @cached_property
    def parts(self) -> list[str]:
        """The parts of the drawing, and the cards or tiles that can be looked up in them."""
        guide, view = self._game.guide, self._game.view(self.seat)
        drawn = [part for pane in guide.panes(view) for part in targets_in(pane.svg)]
        return list(
            dict.fromkeys(drawn + [c for part in drawn for c in guide.contents(view, part)])
        )

    def position_picture(self) -> GamePicture:
        return self._game.view(self.seat).picture()

    def instruction(self) -> str:
        """What a reader who cannot click must know besides the question."""
        return ""

    def picture(self) -> Picture:
        """The question and the position, with the texts of the cards or tiles that matter."""
        lines = [self.text, self.instruction()]
        return CaptionedPicture(lines, self.position_picture().with_texts())

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.text}>"


def read_text(text: Any, entry: str) -> str:
    if not isinstance(text, str):
        raise ValueError(f"{entry} must be text, not {shown(text)}.")
    if len(text) > MOST_TEXT:
        raise ValueError(f"{entry} has {len(text):,} characters; the limit is {MOST_TEXT:,}.")
    return text.strip()
