"""What pointing at a part of the board tells."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from innovation_nb.board_game.rules.building import building_name
from innovation_nb.board_game.rules.house_rules import in_words
from innovation_nb.board_game.rules.map import LANDSCAPES, Field
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.rules.tile import Tile
from innovation_nb.board_game.words import rulebook
from innovation_nb.core.display.hover import Guide
from innovation_nb.core.state import State

_OWN_TRACKS = {"shipping": rulebook.SHIPPING, "transformation": rulebook.TRANSFORMATION}


class BoardGuide(Guide):
    def describe(self, state: State, target: str) -> str:
        game = cast(BoardState, state)
        kind, _, key = target.partition(":")
        match kind:
            case "field":
                return _field(game, game.board.by_name[key])
            case "tile" if key in game.rules.tiles:
                return _tile(game.rules.tiles[key])
            case "bridge":
                return f"Bridge spot {key}\n{rulebook.BRIDGE.text}"
            case "track":
                rule = _OWN_TRACKS.get(key.partition(".")[0])
                if rule is None:
                    return f"{key.capitalize()}\n{rulebook.SEND.text}\n{rulebook.KNOWLEDGE.text}"
                return f"{rule.name}\n{rule.text}"
        return ""

    def attempts(self, state: State, seat: int, target: str) -> list[str]:
        game = cast(BoardState, state)
        kind, _, key = target.partition(":")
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
            case "track":
                track, _, owner = key.partition(".")
                if not owner:
                    return [f"send scholar to {track} for 1 step"]
                return [f"advance {track}"] if int(owner) == seat else []
        return []

    def colors(self, state: State) -> Sequence[str]:
        from innovation_nb.board_game.drawing.symbols import LANDSCAPE_COLORS

        players = cast(BoardState, state).players
        return [LANDSCAPE_COLORS[LANDSCAPES[p.home]] if p.home >= 0 else "gray" for p in players]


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


def _tile(tile: Tile) -> str:
    cost = f"\nCosts {in_words(tile.cost)}." if tile.cost else ""
    return f"{tile.name}\n{tile.text}{cost}"
