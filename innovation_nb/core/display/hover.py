"""What a table or a still picture needs to know about one game's drawing."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from innovation_nb.core.display.svg import SEAT_COLORS, definitions, document
from innovation_nb.core.display.svg_layout import Block
from innovation_nb.core.events import Event
from innovation_nb.core.moves import Question
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State

if TYPE_CHECKING:
    from innovation_nb.core.view import View

PANE_WIDTH = 360  # fits a phone; only a map is wider
PANE_MARGIN = 3  # room for the outlines of parts at the edge
ROOM = PANE_WIDTH - 2 * PANE_MARGIN
CLOSE_UP_WIDTH = 250


class Pane(NamedTuple):
    """A piece of the table that can be placed by itself. `svg` leaves out the shared shapes.

    A `group` is a seat ("seat-0") or a shared place. Its panes of one `run` belong side by side.
    """

    name: str
    group: str
    svg: str
    run: str
    block: Block


def pane(name: str, group: str, block: Block, run: str = "") -> Pane:
    whole = block.padded(PANE_MARGIN)
    return Pane(name, group, document(*whole, ground=""), run, block)


class Guide:
    """Answers from a state are shown to anyone who sees the part, so they use public facts alone.

    Parts are named as in `Move.target`.
    """

    has_hands = False  # does a seat see things that the others must not?
    shapes: ClassVar[Mapping[str, str]] = {}  # the definitions of shared shapes, by id

    # In words.

    def describe(self, state: State, target: str) -> str:
        """Hover text for a part, which changes only with its pane. The first line is its title."""
        return ""

    def wording(self, ruleset: Ruleset, target: str) -> str:
        """The name and whole text of a card or tile; nothing for other parts."""
        return ""

    def previews(self, state: State) -> dict[str, str]:
        """Further hover text, by part, that depends on the rest of the table."""
        return {}

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        """The moves that `seat` most likely meant by clicking a part that offers none."""
        return []

    def status(self, view: View) -> str:
        """Where the game stands, in a line."""
        return ""

    def summary(self, view: View) -> str:
        """A line that stands in for the whole picture."""
        return self.status(view)

    def plain_text(self, view: View) -> str:
        """The whole picture as text."""
        return self.summary(view)

    # Drawn.

    def colors(self, state: State) -> Sequence[str]:
        """Each seat's colour in the drawing."""
        return SEAT_COLORS

    def panes(self, view: View, upright: bool = False) -> list[Pane]:
        """All that the view shows. `upright` turns a map so that it fits a phone."""
        return []

    def arranged(self, view: View) -> Block:
        """The panes as one still picture."""
        return Block(0, 0, "")

    def defs(self, ruleset: Ruleset) -> str:
        """The shapes that panes use, for a page to hold once."""
        return definitions(self.shapes)

    def contents(self, view: View, target: str) -> list[str]:
        """The cards or tiles that the view sees within a part, the top one first."""
        return []

    def readable(self, view: View) -> list[str]:
        """The cards or tiles whose texts it takes to choose a move in this view."""
        return []

    def part_named(self, ruleset: Ruleset, name: str) -> str:
        """The part that a user means by the name of a card, tile or field; ValueError if none."""
        raise ValueError(f"Nothing is named {name!r}.")

    def face(self, ruleset: Ruleset, target: str, rule: Rule | None = None) -> Block | None:
        """A card or tile with its whole text, and `rule` marked in it; None for other parts."""
        return None

    def close_up(self, ruleset: Ruleset, target: str, rule: Rule | None = None) -> str:
        """A `face` as an SVG document, or nothing."""
        face = self.face(ruleset, target, rule)
        return face.padded(PANE_MARGIN).document(self.shapes, ground="") if face else ""

    def part_of(self, rule: Rule, event: Event | None) -> str:
        """The card or tile on which a rule is printed, or that the event under it sets going."""
        return ""

    def resolving(self, event: Event | None, question: Question | None) -> tuple[str, Rule] | None:
        """The card or tile that asks the question or else caused the event, and its rule."""
        if question:
            part = self.part_of(question.rule, None)
            return (part, question.rule) if part else None
        while event is not None:
            if part := self.part_of(event.rule, event):
                return part, event.rule
            event = event.parent
        return None
