"""What pointing at a part of the board tells."""

from typing import cast

from innovation_nb.board_game.rules.building import building_name
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import LANDSCAPES, Field
from innovation_nb.board_game.rules.options import BoardRuleset
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.events import Event
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State
from innovation_nb.core.text import spelling
from innovation_nb.core.validation import shown

_OWN_TRACKS = {"shipping": rulebook.SHIPPING, "transformation": rulebook.TRANSFORMATION}
_RESOURCES = {
    "points": ("Points", "The most points after the final scoring win."),
    "coins": ("Coins", "They pay for buildings and for advances on the two tracks."),
    "tools": ("Tools", "They pay for buildings and shovels. A tool can become a coin."),
    "scholars": (
        "Scholars",
        "They pay for advances on the two tracks, or are sent to a discipline. A scholar can "
        "become a tool.",
    ),
    "books": (
        "Books: Banking, Law, Engineering, Medicine",
        "They pay for inventions and book actions. A book can become a coin.",
    ),
    "power": ("Power bowls I, II and III", rulebook.POWER.text),
    "city": ("City markers", rulebook.CITY.text),
    "keys": ("Keys", "A key opens level 8 of one discipline. Each city brings one."),
    "unlocks": ("Unlock tokens", rulebook.UNLOCK.text),
    "annexes": ("Annexes", "Those that have not yet been put beside a building."),
}


class BoardTips(Guide):
    def describe(self, state: State, target: str) -> str:
        game = cast(BoardState, state)
        kind, key, _ = read_part(target)
        match kind:
            case "field":
                return _field(game, game.board.by_name[key])
            case "resource":
                title, use = _RESOURCES[key]
                return f"{title}\n{use}"
            case "supply":
                return f"Supply: {key}\nThe pieces of this kind that are not yet in play."
            case "bridge":
                return f"Bridge spot {key}\n{rulebook.BRIDGE.text}"
            case "track" if rule := _OWN_TRACKS.get(key):
                return f"{rule.name}\n{rule.text}"
            case "track":
                return f"{key.capitalize()}\n{rulebook.SEND.text}\n{rulebook.KNOWLEDGE.text}"
        return self.wording(game.rules, target)

    def printed(self, ruleset: Ruleset, target: str) -> Tile | None:
        """The tile that a part stands for."""
        kind, key, _ = read_part(target)
        return cast(BoardRuleset, ruleset).tiles.get(key) if kind == "tile" else None

    def wording(self, ruleset: Ruleset, target: str) -> str:
        tile = self.printed(ruleset, target)
        return f"{tile.name}\n{tile_text(tile)}" if tile else ""

    def part_named(self, ruleset: Ruleset, name: str) -> str:
        rules = cast(BoardRuleset, ruleset)
        if (field := spelling(name).upper()) in rules.board.by_name:
            return f"field:{field}"
        if tile := rules.tiles.find(name):
            return f"tile:{tile.key}"
        raise ValueError(
            f"{shown(name)} is neither a tile nor a field of the {rules.board.side} map."
            + rules.tiles.hint(name)
        )

    def part_of(self, rule: Rule, event: Event | None) -> str:
        return f"tile:{rule.key}" if isinstance(rule, Tile) else ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        game = cast(BoardState, state)
        kind, key, owner = read_part(target)
        match kind:
            case "field":
                is_own = game.players[seat].buildings & game.board.by_name[key].bit
                return [f"{'upgrade' if is_own else 'build'} {key}"]
            case "tile" if key in game.rules.tiles:
                tile = game.rules.tiles[key]
                is_taken = game.asked is not None or game.turn == 0 or tile in game.inventions
                return [str(tile.take_move if is_taken else tile.use_move)]
            case "bridge":
                return [f"build bridge {key}"]
            case "track" if owner is None:
                return [f"send scholar to {key} for 1 step"]
            case "track" if owner == seat:
                return [f"advance {key}"]
        return []


def tile_text(tile: Tile) -> str:
    return tile.text + f"\nCosts {in_words(tile.cost)}." * bool(tile.cost)


def _field(game: BoardState, field: Field) -> str:
    lines = [
        f"{field.name}: {'river' if field.is_river else LANDSCAPES[game.terrain[field.index]]}"
    ]
    for player in game.players:
        if player.buildings & field.bit:
            annex = ", with an annex" if player.annexes & field.bit else ""
            city = ", in a city" if player.cities & field.bit else ""
            lines.append(f"{player.name}'s {building_name(player, field)}{annex}{city}.")
        if player.time_travel & field.bit:
            lines.append(f"{player.name}'s time travel tile, with a scholar.")
    return "\n".join(lines)
