"""The whole table in one picture."""

from __future__ import annotations

from collections.abc import Collection

from innovation_nb.board_game.drawing import displays, panels
from innovation_nb.board_game.drawing.chips import flow
from innovation_nb.board_game.drawing.hex_map import HexMap
from innovation_nb.board_game.drawing.owners import DUMMY
from innovation_nb.board_game.drawing.plain_text import game_text
from innovation_nb.board_game.drawing.scene import Scene
from innovation_nb.board_game.drawing.symbols import finished, moved, region, words
from innovation_nb.board_game.rules import constants
from innovation_nb.core.display.picture import Picture
from innovation_nb.core.display.svg import INK, MUTED, text_width
from innovation_nb.core.view import View

_MARGIN, _HEADLINE, _MAP, _ACTIONS, _OFFER_ROW, _KEY = 7, 24, 378, 30, 24, 64
_LEFT = 706  # the width of all that is left of the panels
_WIDTH = _LEFT + 8 + panels.WIDTH


def game_picture(view: View, marks: Collection[str] = ()) -> Picture:
    """All that a view shows, with the parts named in `marks` picked out."""
    scene = Scene(view, marks)
    hex_map = HexMap(scene)
    x = (displays.ROUND_WIDTH + 3 + _LEFT - hex_map.width) / 2 - hex_map.left
    land = moved(x, _HEADLINE, hex_map.svg())
    land += moved(0, _HEADLINE, displays.round_tiles(scene, _MAP))
    y = _HEADLINE + _MAP + 6
    tiles = moved(0, y, displays.action_spaces(scene, _LEFT, _ACTIONS))
    y += _ACTIONS + 6
    offers = _OFFER_ROW * (4 if len(scene.players) > 4 else 3)  # more players, more palace tiles
    tiles += moved(0, y, displays.offers(scene, _LEFT, offers))
    right, height = _right_column(scene, y + offers)
    body = region("", _headline(scene)) + region("map", land) + region("tiles", tiles) + right
    body += displays.knowledge(scene, height + 3, _WIDTH)
    height += 3 + displays.KNOWLEDGE_HEIGHT
    svg = finished(_WIDTH + 2 * _MARGIN, height + 2 * _MARGIN, moved(_MARGIN, _MARGIN, body))
    alt = f"Age of Innovation. {scene.stage}. {scene.news}".strip()
    return Picture(svg, alt, game_text(scene))


def _right_column(scene: Scene, room: float) -> tuple[str, float]:
    x = _WIDTH - panels.WIDTH
    if scene.phase == constants.CHOICE:
        return region("players", moved(x, 0, displays.choices(scene, room))), room
    if len(scene.players) > 3:
        svg, height = panels.panels(scene, x, room)
        return svg, max(room, height)
    svg, height = panels.panels(scene, x, room - _KEY - 6)
    height = max(room, height + _KEY + 6)
    key = flow(displays.key_to_icons(), x, height - _KEY, panels.WIDTH, _KEY)
    return svg + region("players", key), height


def _headline(scene: Scene) -> str:
    order, x = scene.position["turn_order"], _LEFT - 10
    svg = "".join(scene.owners[seat].token(x - 17 * n, 9) for n, seat in enumerate(reversed(order)))
    x -= 17 * len(order) + 27
    svg += words(x, 14, "Order", 33, 13, MUTED)
    if dummy := scene.position["dummy"]:
        x -= 160
        svg += DUMMY.token(x - 12, 9)
        svg += words(x, 14, f"Dummy's territory: {dummy['territory'] or 'hidden'}", 148, 13, MUTED)
    wide = text_width(scene.stage, 18, bold=True)
    svg += words(0, 15, scene.stage, wide, 18, INK, bold=True)
    return svg + words(wide + 12, 15, scene.news, x - wide - 36, 15)
