"""The time travel lab: what tiles do to reach, territory and the final score."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from innovation_nb.board_game import AgeOfInnovation, Player, queries
from innovation_nb.board_game.drawing.maps import lab_picture
from innovation_nb.board_game.positions.read_players import read_field
from innovation_nb.board_game.rules import building, constants
from innovation_nb.board_game.rules.map import Field
from innovation_nb.board_game.rules.reach import open_fields, shipping_value
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import shown
from innovation_nb.widgets.workbenches import board_edits
from innovation_nb.widgets.workbenches.bench import Form, note, toggles
from innovation_nb.widgets.workbenches.editor import Editor

_TOOLS = {
    "tile": "place or redeem a tile",
    "workshop": "build a workshop",
    "bridge": "build a bridge",
}
_HINT = "Click a marked field. Costs and turns are left out here; reach is not."
# The rulebook's example, and two more red workshops that a tile on E4 would link to D3.
_EXAMPLE = {
    "Red": ("wasteland", "blessed", ["D3", "G3", "G4"]),
    "Gray": ("mountain", "felines", ["B5", "C5"]),
    "Blue": ("lake", "goblins", ["E10", "E11", "E12"]),
}


def _example() -> AgeOfInnovation:
    players = [
        {"name": name, "landscape": landscape, "community": community, "shipping": 1}
        | {"round_bonus": bonus, "buildings": dict.fromkeys(fields, "workshop")}
        for (name, (landscape, community, fields)), bonus in zip(
            _EXAMPLE.items(),
            ["bonus_time_travel_action", "bonus_six_coins", "bonus_power_coins"],
            strict=True,
        )
    ]
    return AgeOfInnovation.from_position({"players": players})


class TimeTravelLab(Editor):
    """`figures` holds the numbers on show, and `game` starts from the position shown."""

    def __init__(self, game: AgeOfInnovation, player: int | str, hint: str = _HINT) -> None:
        self.seat = game.seat(player)
        self._tool, self._news, self._hint = "tile", "", hint
        position = board_edits.editable(game)
        for each in position["players"]:
            each.pop("new_time_travel", None)  # every click here stands for a later turn
        super().__init__(game, position)

    @property
    def _you(self) -> Player:
        return cast(BoardState, self.state).players[self.seat]

    @property
    def figures(self) -> dict[str, tuple[int, int]]:
        """Each number without the player's time travel tiles, and with them."""
        bare = self._you.game.copy()
        bare.players[self.seat].time_travel = 0
        without, with_tiles = (self._measures(state) for state in (bare, self._you.game))
        return {name: (without[name], with_tiles[name]) for name in without}

    def _measures(self, state: BoardState) -> dict[str, int]:
        you, score = state.players[self.seat], queries.final_scoring(state)[self.seat]
        state = state.copy()
        state.undeveloped |= self._you.time_travel & ~you.time_travel
        return {
            "Fields in reach": len(queries.reach(state, self.seat)),
            "Largest territory": len(queries.territory(state, self.seat)),
            "Territory points": score["territory"],
            "End penalty": score["time travel"],
            "Net points": score["territory"] + score["time travel"],
        }

    def picture(self) -> Picture:
        you = self._you
        facts = f"Scholars: {you.scholars} in hand, {you.scholar_supply} in supply"
        reach, territory = queries.reach(you.game, you.seat), queries.territory(you.game, you.seat)
        return lab_picture(self.view, self.seat, reach, territory, self.figures, facts)

    def clickable(self) -> list[str]:
        """Fields in reach are marked already, so only bridge spots need an outline."""
        moves = building.own_bridge_moves(self._you) if self._tool == "bridge" else []
        return [move.target for move in moves]

    def tips(self) -> dict[str, str]:
        return self.described("field", [field.name for field in self._you.game.board.land_fields])

    def listing(self) -> str:
        return ""

    def form(self) -> Form:
        names, you = dict(enumerate(self.view.names)), self._you
        extra = shipping_value(you) - you.shipping
        return {
            "Player": [toggles("Player", names, [self.seat], self._choose), self.undo_button()],
            "Shipping": [
                toggles("Shipping", range(4), [you.shipping], self.set_shipping),
                *[note(f"{extra:+} from tiles")] * bool(extra),
            ],
            "A click will": [toggles("Tool", _TOOLS, [self._tool], self.setter("_tool"))],
            "Story": [note(self._news or self._hint)],
        }

    def _choose(self, seat: int) -> None:
        self.seat, self._news = seat, ""

    def _undo(self) -> None:
        super()._undo()
        self._news = ""

    def click(self, target: str) -> None:
        kind, name, _ = read_part(target)
        if (kind == "bridge") != (self._tool == "bridge"):
            raise ValueError(f"To {_TOOLS[self._tool]}, click a marked place.")
        if kind == "bridge":
            self.bridge(name)
        elif self._tool == "tile" and not self._field(name).bit & self._you.time_travel:
            self.place(name)
        else:
            self.build(name)

    def place(self, field: str) -> None:
        """Put a time travel tile on a field within reach."""
        target = self._within_reach(field)
        moves = [move for move in building.time_travel_moves(self._you) if move.item is target]
        if target.bit & self._you.time_travel:
            raise ValueError(f"{target.name} has a time travel tile already.")
        if not moves:
            raise ValueError(f"{self._you.name} has no scholar in the supply to put on a tile.")
        with self._acting(moves) as you:
            building.place_time_travel(you)

    def build(self, field: str) -> None:
        """Build a workshop on a field within reach. On the player's tile, this redeems it."""
        target = self._within_reach(field)
        if not self._you.on_display(constants.WORKSHOP):
            raise ValueError(f"All workshops of {self._you.name} are on the map.")
        with self._acting([]) as you:
            you.game.rule = rulebook.TRANSFORM_AND_BUILD
            building.put(you, target, constants.WORKSHOP, "paid")

    def set_shipping(self, level: int) -> None:
        with self.lock:
            with self.editing() as position:
                position["players"][self.seat]["shipping"] = level
            self._news = f"The shipping of {self._you.name} is now {level}."
            self.refresh()

    def bridge(self, name: str) -> None:
        """Build a bridge on a spot such as "D5-F5"."""
        moves = [move for move in building.own_bridge_moves(self._you) if move.item.name == name]
        if not moves:
            raise ValueError(
                f"{self._you.name} cannot bridge {shown(name)}. {rulebook.BRIDGE.text}"
            )
        with self._acting([]) as you:
            building.join(you, moves[0].item)
            you.game.note("bridge", you.seat, None, 0, "", name)

    def _field(self, name: str) -> Field:
        return read_field(self._you.game.board, name, "The map")

    def _within_reach(self, name: str) -> Field:
        field, you = self._field(name), self._you
        if field in open_fields(you):
            return field
        if not field.bit & you.game.undeveloped:
            raise ValueError(f"{field.name} is developed: it holds a building or another's tile.")
        raise ValueError(
            f"{field.name} is out of the reach of {you.name}, with shipping {shipping_value(you)}."
        )

    @contextmanager
    def _acting(self, answers: list[Move]) -> Iterator[Player]:
        """Yields the player in a copy of the state, for the engine to change."""
        with self.lock:
            state = self._you.game.copy()
            state.rule, state.answers = rulebook.TIME_TRAVEL, answers
            state.events = []
            yield state.players[self.seat]
            state.new_time_travel = 0
            with self.editing() as position:
                position["players"] = state.position(None)["players"]
                board_edits.tidy(position)
            self._news = " ".join(map(str, state.events))
            self.refresh()


def time_travel_lab(game: AgeOfInnovation | None = None, player: int | str = 0) -> TimeTravelLab:
    """Place and redeem tiles and change shipping, and watch reach, territory and the penalty.

    It starts from the rulebook's example, or from a game's position; that game is left as it is.
    """
    if game is None:
        return TimeTravelLab(_example(), player, f"{_HINT} Try D5, and then E4.")
    if not isinstance(game, AgeOfInnovation):
        raise TypeError(f"time_travel_lab takes a game of Age of Innovation, not {shown(game)}.")
    if not game.state.rules.future_and_past:
        raise ValueError("Time travel is from Future & Past, which this game has switched off.")
    start = cast(AgeOfInnovation, board_edits.last_decision(game))
    if start.state.phase != constants.ACTIONS:
        raise ValueError("The lab needs a game whose set-up is done and that is not yet scored.")
    return TimeTravelLab(start, player)
