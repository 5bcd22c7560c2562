"""One moment of a game as plain data for the browser, holding only what one seat may see."""

from bisect import bisect_left
from functools import cached_property

from innovation_nb.core.display.hover import Pane
from innovation_nb.core.display.parts import targets_in
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.game import Game
from innovation_nb.core.timeline import Timeline
from innovation_nb.core.view import View
from innovation_nb.widgets.table import telling
from innovation_nb.widgets.table.telling import Data


class Scene:
    """The stop `at` as `seat` sees it, marking what the step of size `unit` to it changed."""

    def __init__(self, game: Game, timeline: Timeline, at: int, seat: int | None, unit: str):
        self.game = game
        self.guide = game.guide
        self.timeline = timeline
        self.at = at
        self.seat = seat
        self.unit = unit
        self.is_upright = False  # is the map turned to fit a phone?
        self.since = timeline.step(at, unit, forward=False)  # changes after this stop are marked
        self.stop = timeline.stops[at]
        self.state, self.question = self.stop.state, self.stop.question
        self.view = View(type(game), self.state, seat, self.question)

    @classmethod
    def now(cls, game: Game, seat: int | None) -> Scene:
        """The game as it stands, after its latest action."""
        timeline = Timeline()
        timeline.follow(game.history.current.path())
        return cls(game, timeline, len(timeline.stops) - 1, seat, "action")

    def marks(self) -> list[str]:
        span = self.timeline.stops[self.since + 1 : self.at + 1]
        events = (event.view(self.seat) for _, event in span if event)
        return sorted({target for event in events for target in self.game.ruleset.touched(event)})

    def picture(self) -> Picture:
        return self.view.picture(self.marks())

    @cached_property
    def panes(self) -> list[Pane]:
        return self.guide.panes(self.view, upright=self.is_upright)

    @cached_property
    def targets(self) -> set[str]:
        """The parts that are drawn. Nothing may be said of any other: its name can be a secret."""
        seats = (f"player:{seat}" for seat in range(len(self.game.names)))
        return set(seats).union(*(targets_in(pane.svg) for pane in self.panes))

    def tips(self, pane: Pane) -> dict[str, str]:
        """Hover text for the parts of a pane."""
        describe = self.guide.describe
        return {each: tip for each in targets_in(pane.svg) if (tip := describe(self.state, each))}

    def data(self) -> Data:
        """All that a viewer needs to show this moment."""
        tips = {target: tip for pane in self.panes for target, tip in self.tips(pane).items()}
        panes = [{**placing(pane), "svg": pane.svg} for pane in self.panes]
        return {"panes": panes, "tips": tips, "frame": self.frame()}

    def frame(self) -> Data:
        game, guide, question = self.game, self.guide, self.question
        headline = telling.headline(game, self.stop, question, self.seat)
        previews = guide.previews(self.state) if question else {}
        resolving = guide.resolving(self.stop.event, question) if self._is_under_way() else None
        return {
            "at": self.at,
            "names": list(game.names),
            "colors": list(guide.colors(self.state)),
            "status": guide.status(self.view),
            "mover": max(headline.get("seat", self.state.to_move), 0),
            "headline": headline,
            "caption": telling.caption(game, self.timeline, self.at, self.unit, self.seat),
            "marks": self.marks(),
            "shapes": self._shapes(),
            "previews": {each: text for each, text in previews.items() if each in self.targets},
            "contents": self._contents(),
            "resolving": guide.close_up(game.ruleset, *resolving) if resolving else "",
            "place": self._place(),
        }

    def _is_under_way(self) -> bool:
        return self.stop.node.mid_action or not self.stop.ends_move or self.unit == "event"

    def _shapes(self) -> list[list[str]]:
        """A teacher's marks and arrows, as one target or two."""
        shapes = self.stop.remark(self.game.history).shapes()
        return [shape for shape in shapes if self.targets.issuperset(shape)]

    def _contents(self) -> dict[str, list[str]]:
        """The cards, covered ones too, that the seat may look through in each stack or pile."""
        if not self.guide.has_hands:
            return {}
        found = ((each, self.guide.contents(self.view, each)) for each in sorted(self.targets))
        return {target: list(cards) for target, cards in found if cards}

    def _place(self) -> Data:
        """Where the slider stands."""
        rests = self.timeline.rests(self.unit)
        ends = {"first": self.at == 0, "last": self.at == rests[-1]}
        index = bisect_left(rests, self.at)
        return {"unit": self.unit, "index": index, "of": len(rests) - 1, **ends}


def placing(pane: Pane) -> Data:
    return {"name": pane.name, "group": pane.group, "run": pane.run}
