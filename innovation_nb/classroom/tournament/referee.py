"""One game of a tournament. The referee holds the real game, and checks every answer."""

from array import array
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from innovation_nb.analysis.simulation.matches import UNFINISHED
from innovation_nb.classroom.tournament.entries import Entry, Forfeit
from innovation_nb.core.game import Game
from innovation_nb.core.moves import Move
from innovation_nb.core.validation import player_names

FORFEIT = "forfeit"
VOID = "void"


class Fixture(NamedTuple):
    """A game that is to be played. `sides` are the entries' names, in the order of their seats."""

    number: int
    round: int
    seed: int
    sides: tuple[str, str]


class Scorecard(NamedTuple):
    fixture: Fixture
    score: float | None  # the first side's: 1, a half or 0; None if the game does not count
    ending: str
    points: tuple[int, ...]
    reasons: dict[str, str]  # by the name of a side that forfeited; under "" why the game is void
    choices: array[int]


class Setting(NamedTuple):
    """What all the games of a tournament share."""

    game_type: Callable[..., Game]
    options: dict[str, Any]
    seats: int
    seconds: float

    def options_of(self, fixture: Fixture) -> dict[str, Any]:
        names = [fixture.sides[seat % 2] + " 2" * (seat > 1) for seat in range(self.seats)]
        players: Any = self.seats
        with suppress(ValueError):  # a file's name need not be fit for a player
            players = player_names(names, (self.seats, self.seats))
        return self.options | {"players": players}

    def deal(self, fixture: Fixture) -> Game:
        return self.game_type(seed=fixture.seed, **self.options_of(fixture))


def referee(setting: Setting, fixture: Fixture, entries: list[Entry]) -> Scorecard:
    game, seconds = setting.deal(fixture), setting.seconds
    choices, told, reasons = array("H"), [0, 0], {}

    def choose(game: Game) -> Move | None:
        assert game.to_move is not None
        side, moves = game.to_move % 2, game.moves()
        news, told[side] = choices[told[side] :].tolist(), len(choices)
        try:
            choice = entries[side].call("move", news, seconds=seconds)
            if type(choice) is not int or choice not in range(len(moves)):
                raise Forfeit("played an illegal move")
        except Forfeit as error:
            reasons[entries[side].name] = str(error)
            return None
        choices.append(choice)
        return moves[choice]

    start = setting.game_type, setting.options_of(fixture), fixture.seed
    for entry in entries:
        try:
            entry.load(seconds)
            entry.call("begin", *start, seconds=seconds)
        except Forfeit as error:
            reasons[entry.name] = str(error)
    if not reasons:
        try:
            game.play_on(choose)
        except Exception as error:
            choices.pop()
            reasons[""] = f"a rule raised {type(error).__name__}: {error}"
    if "" in reasons:
        score, ending = None, VOID
    elif reasons:
        score = None if len(reasons) == 2 else float(fixture.sides[1] in reasons)
        ending = FORFEIT
    else:
        winners = {seat % 2 for seat in game.winners}
        score = float(0 in winners) if len(winners) == 1 else 0.5
        ending = game.result.reason if game.result else UNFINISHED
    return Scorecard(fixture, score, ending, tuple(game.state.points()), reasons, choices)
