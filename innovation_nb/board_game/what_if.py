"""What the what-if calls and `look_up` need to be told about Age of Innovation."""

from collections.abc import Iterable, Sequence
from typing import cast

from innovation_nb.board_game.positions.setup import catalogue
from innovation_nb.board_game.rules.constants import ROUNDS, TERRITORY_TILES
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.switches import SWITCHES
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.core.dice import Dice
from innovation_nb.core.events import Event
from innovation_nb.core.game import Game
from innovation_nb.core.inquiry import Attempt, Case, Inquiry, Options
from innovation_nb.core.knowledge import Knowledge
from innovation_nb.core.moves import Move
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State

# Ours, the English edition's, and those that players bring along from Terra Mystica.
_OTHER_NAMES = {
    "Choosing a set": "community, faction, set-up",
    "Starting resources": "community, faction, set-up",
    "Planning display": "tool, worker, coin",
    "Transform and Build": "shovel, spade, terraform, landscape, terrain, workshop, dwelling",
    "Transformation track": "shovel, spade, terraforming",
    "Upgrade": "guild, school, university, palace, trading house, temple, sanctuary, stronghold",
    "Shipping track": "shipping, sailing, navigation",
    "Making an invention": "invention, innovation, book",
    "Sending a scholar": "scholar, priest",
    "Action spaces": "power action, book action, special action, X-marker, X-token",
    "Conversion": "convert, free action",
    "Power from a neighbour": "leech, neighbour, neighbor",
    "Passing": "pass, round bonus, round bonus tile, booster, round booster, turn order",
    "Founding a city": "city, town, key, city marker, city tile, city token, town tile",
    "Knowledge track": "knowledge, discipline, science, science track, cult, cult track, key",
    "Knowledge bonus": "science bonus, cult bonus, round tile, round scoring tile, scoring tile",
    "Competency display": "competency, competency tile, favor, favor tile",
    "Territory scoring": "territory, area, area scoring, final scoring",
    "Knowledge scoring": "final scoring",
    "Resource scoring": "final scoring",
    "Winning": "win, tie",
}


class BoardInquiry(Inquiry):
    def cases(self, known: Knowledge) -> Sequence[Case]:
        """The game has one secret: the dummy's territory tile, until the last round."""
        world, past = known.world(Dice(0))
        state = cast(BoardState, world)
        reached = Attempt(state, past, []).state
        if not state.dummy_levels or cast(BoardState, reached).round >= ROUNDS:
            return [Case(state, past)]
        states = [state.copy() for _ in TERRITORY_TILES]
        for each, territory in zip(states, TERRITORY_TILES, strict=True):
            each.dummy_territory = territory
        return [Case(each, past) for each in states]

    def under(self, game: Game, start: State, own: Options, changed: Options) -> Game:
        if cast(BoardState, start).draft:  # the rules say whose pick it is
            position = {key: e for key, e in start.position(None).items() if key != "to_move"}
            return game.from_position(position, **{**own, **changed})
        return super().under(game, start, own, changed)

    def other_names(self) -> Iterable[tuple[str, str]]:
        return [(word, name) for name, words in _OTHER_NAMES.items() for word in words.split(", ")]

    def behind(self, event: Event) -> list[Rule | str]:
        tiles = cast(BoardRuleset, event.ruleset).tiles
        return [tiles[event.item]] if isinstance(event.item, str) and event.item in tiles else []

    def owns(self, thing: Rule | Ruleset | Move) -> bool:
        return isinstance(thing, Tile | BoardRuleset) or thing in SWITCHES

    def is_optional(self, rule: Rule) -> bool:
        return rule in SWITCHES

    def is_house_rule(self, rule: Rule) -> bool:
        return isinstance(rule, Tile) and catalogue().get(rule.key) is not rule
