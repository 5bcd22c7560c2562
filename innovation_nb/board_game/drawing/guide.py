"""The whole game, as panes for the table and as one still picture."""

from collections.abc import Sequence
from itertools import chain
from typing import cast

from innovation_nb.board_game.drawing import displays, knowledge, symbols
from innovation_nb.board_game.drawing.hex_map import map_pane
from innovation_nb.board_game.drawing.large_tiles import large_tile
from innovation_nb.board_game.drawing.owners import DUMMY
from innovation_nb.board_game.drawing.panels import panel, panel_in_pieces
from innovation_nb.board_game.drawing.plain_text import game_text
from innovation_nb.board_game.drawing.scene import BoardScene
from innovation_nb.board_game.drawing.score_sheet import score_sheet
from innovation_nb.board_game.rules.constants import ROUNDS
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.words.hover import BoardTips
from innovation_nb.core.display.hover import ROOM, Pane
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.svg import INK, LINE, MUTED, PANEL, text_width
from innovation_nb.core.display.svg_layout import Block, box, column, flow, row
from innovation_nb.core.rules import Rule, Ruleset
from innovation_nb.core.state import State
from innovation_nb.core.view import View

_SPACE, _PADDING = 6, 4
_LEFT = 2 * ROOM + 14  # the width of all that is left of the panels
_HELD = ("community", "landscape", "round_bonus", "palace", "drafted_palace")
_HELD_IN_LISTS = ("inventions", "competencies", "special_tiles")


class BoardGuide(BoardTips):
    shapes = symbols.SHAPES

    def status(self, view: View) -> str:
        scene = BoardScene(view)
        order = " ".join(scene.owners[seat].letter for seat in scene.position["turn_order"])
        return " · ".join(filter(None, [scene.stage, f"order {order}", _dummy(scene)]))

    def summary(self, view: View) -> str:
        return BoardScene(view).summary

    def plain_text(self, view: View) -> str:
        return game_text(BoardScene(view))

    def colors(self, state: State) -> Sequence[str]:
        homes = [player.home for player in cast(BoardState, state).players]
        return [symbols.LANDSCAPE_COLORS[LANDSCAPES[n]] if n >= 0 else "gray" for n in homes]

    def panes(self, view: View, upright: bool = False) -> list[Pane]:
        scene = BoardScene(view, is_upright=upright)
        panels = [
            panel_in_pieces(scene, seat) if upright else [panel(scene, seat)]
            for seat in range(len(scene.players))
        ]
        return [
            *score_sheet(scene),
            *displays.choices(scene),
            map_pane(scene),
            *chain.from_iterable(panels),
            *displays.action_spaces(scene),
            *displays.round_tiles(scene),
            *displays.offers(scene, ROOM),
            *_knowledge(scene),
            displays.key_to_icons(),
        ]

    def arranged(self, view: View) -> Block:
        """Two columns; what the disciplines hold goes where it leaves the picture lowest."""
        scene = BoardScene(view)
        rounds = column(_blocks(displays.round_tiles(scene)), 4)
        land = map_pane(scene).block
        left = [
            _headline(scene),
            row([rounds, land], max((_LEFT - rounds.width - land.width) / 2, 2)),
            flow(_blocks(displays.action_spaces(scene)), _LEFT, 4),
            flow(_blocks(displays.offers(scene, _LEFT)), _LEFT, 4),
        ]
        right = [_framed(scene, seat) for seat in range(len(scene.players))]
        right = _blocks(score_sheet(scene)) + right + _blocks(displays.choices(scene))
        tracks, *tiles, key = _blocks([*_knowledge(scene), displays.key_to_icons()])
        ways = [
            (row(tiles, 14), [tracks, key]),
            (row([column([tracks, key], _SPACE), column(tiles, _SPACE)], 14), []),
            (row([tracks, column(tiles, _SPACE)], 14), [key]),
            (row([tracks, column([tiles[0], key], _SPACE)], 14), [tiles[1]]),
        ]
        wholes = [
            row([column([*left, below], _SPACE), column([*right, *beside], _SPACE)], 10)
            for below, beside in ways
        ]
        return min(wholes, key=lambda whole: whole.height)

    def contents(self, view: View, target: str) -> list[str]:
        players, keys = view.position["players"], []
        match read_part(target):
            case "resource", "city", int(seat):
                keys = players[seat]["city_markers"]
            case "player", _, int(seat):
                keys = [players[seat][slot] for slot in _HELD]
                keys += [key for slot in _HELD_IN_LISTS for key in players[seat][slot]]
        return [f"tile:{key}" for key in keys if key]

    def readable(self, view: View) -> list[str]:
        """The tiles of the player to move, this round's tile, and the tiles among the answers."""
        scene = BoardScene(view)
        held = [] if scene.mover is None else self.contents(view, f"player:{scene.mover}")
        rounds = [scene.position["round_tiles"][max(scene.round, 1) - 1]]
        rounds += [scene.position["final_tile"]] * (scene.round == ROUNDS)
        answers = [move.target for move in view.question.moves] if view.question else []
        parts = dict.fromkeys([*held, *(f"tile:{key}" for key in rounds), *answers])
        return [part for part in parts if self.printed(view.ruleset, part)]

    def face(self, ruleset: Ruleset, target: str, rule: Rule | None = None) -> Block | None:
        tile = self.printed(ruleset, target)
        return large_tile(tile) if tile else None


def _blocks(panes: Sequence[Pane]) -> list[Block]:
    return [each.block for each in panes]


def _knowledge(scene: BoardScene) -> list[Pane]:
    return [knowledge.tracks(scene), knowledge.competencies(scene), knowledge.inventions(scene)]


def _framed(scene: BoardScene, seat: int) -> Block:
    width, height, body = panel(scene, seat).block.padded(_PADDING)
    edge, thickness = (INK, 2.5) if seat == scene.mover else (LINE, 1)
    ground = f'<g stroke-width="{thickness}">{box(width, height, PANEL, edge, 8)}</g>'
    return Block(width, height, ground + body).named(f"player:{seat}")


def _dummy(scene: BoardScene) -> str:
    dummy = scene.position["dummy"]
    return f"Dummy's territory: {dummy['territory'] or 'hidden'}" if dummy else ""


def _headline(scene: BoardScene) -> Block:
    order, x = scene.position["turn_order"], _LEFT - 10
    svg = "".join(scene.owners[seat].token(x - 18 * n, 9) for n, seat in enumerate(reversed(order)))
    x -= 18 * len(order) + 28
    svg += symbols.writing(x, 14, "Order", 35, 13, MUTED)
    if dummy := _dummy(scene):
        x -= 160
        svg += DUMMY.token(x - 12, 9) + symbols.writing(x, 14, dummy, 148, 13, MUTED)
    wide = text_width(scene.stage, 18, bold=True)
    svg += symbols.writing(0, 15, scene.stage, wide, 18, INK, bold=True)
    svg += symbols.writing(wide + 12, 15, scene.news, x - wide - 36, 15)
    return Block(_LEFT, 19, symbols.styled(svg))
