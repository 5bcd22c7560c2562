"""A player's panel: points, resources, power bowls, tracks and tiles."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from innovation_nb.board_game.drawing.chips import (
    HEIGHT,
    Strip,
    Writer,
    caption,
    chip,
    flow,
    rows_of,
)
from innovation_nb.board_game.drawing.owners import Owner
from innovation_nb.board_game.drawing.scene import Scene
from innovation_nb.board_game.drawing.symbols import (
    PURPLE,
    WHITE,
    box,
    boxed_part,
    figure,
    moved,
    region,
    use,
    words,
)
from innovation_nb.board_game.rules import constants
from innovation_nb.core.display.svg import INK, LINE, MUTED, PANEL, text_width

WIDTH = 404
HEADER, _RESOURCES, _CAPTIONS, _GAP = 25, 26, 14, 4
_SMALLEST_CHIPS = 0.9
_ECONOMY, _LARGE = 247, 1.4


def panels(scene: Scene, x: float, room: float) -> tuple[str, float]:
    """All panels, one under another, and their height: `room`, unless the tiles need more."""
    held = [_chips(scene, player) for player in scene.players]
    rows = [max(1, len(rows_of(chips, (WIDTH - 10) / _SMALLEST_CHIPS))) for chips in held]
    needs = [HEADER + _RESOURCES + n * (HEIGHT + 2) * _SMALLEST_CHIPS + 4 + _GAP for n in rows]
    even = (room + _GAP) / len(needs)
    if max(needs) <= even:
        heights = [even] * len(needs)
    else:
        heights = [need + max(0, room + _GAP - sum(needs)) / len(needs) for need in needs]
    spare = min(height - need for height, need in zip(heights, needs, strict=True))
    svg, y = "", 0.0
    for seat, height in enumerate(heights):
        numbers, tall = _resources(scene, seat, spare)
        top = HEADER + tall + 3
        body = moved(0, HEADER, numbers)
        body += flow(held[seat], 5, top, WIDTH - 10, height - _GAP - top - 2, 1.1)
        svg += region("players", moved(x, y, framed(scene, seat, body, height - _GAP)))
        y += height
    return svg, y - _GAP


def framed(scene: Scene, seat: int, body: str, height: float) -> str:
    edge = f'stroke="{INK}" stroke-width="2.5"' if seat == scene.mover else f'stroke="{LINE}"'
    ground = box(0, 0, WIDTH, height, f'fill="{PANEL}" {edge}', 7)
    body = ground + _header(scene, seat) + body
    return boxed_part(f"player:{seat}", body, 0, 0, WIDTH, height, scene.marks)


def _header(scene: Scene, seat: int) -> str:
    player, owner, name = scene.players[seat], scene.owners[seat], scene.names[seat]
    community = scene.tiles[player["community"]].label if player["community"] else ""
    status = scene.status(seat)
    right = WIDTH - 66 - text_width(status, 13, bold=True)
    kin = min(text_width(community, 14), 105)
    width = min(text_width(name, 17, bold=True), right - kin - 70)
    svg = f'<path d="M1 7q0-6 6-6H{WIDTH - 7}q6 0 6 6V{HEADER}H1Z" fill="{owner.color}"/>'
    svg += _badge(owner) + words(28, 19, name, width, 17, owner.ink, bold=True)
    x = 34 + width
    if key := player["landscape"]:
        body = use(f"{key}-icon", x + 11, 13)
        svg += boxed_part(f"tile:{key}", body, x, 2, 22, 22, scene.marks)
    if key := player["community"]:
        body = words(x + 27, 18, community, kin, 14, owner.ink)
        svg += boxed_part(f"tile:{key}", body, x + 23, 2, kin + 8, 22, scene.marks)
    if status:
        svg += words(right + 4, 18, status, WIDTH - 66 - right, 13, owner.ink, bold=True)
    if player["community"] and player["landscape"]:
        svg += box(WIDTH - 56, 2, 53, 22, 'fill="#12695c" stroke="#fff"', 6)
        svg += figure(WIDTH - 29, 20, player["points"], f'fill="{WHITE}" font-size="20"')
    return svg


def _badge(owner: Owner) -> str:
    ring = f'<circle cx="14" cy="13" r="9" fill="none" stroke="{owner.ink}" stroke-width="1.5"/>'
    return ring + owner.sign(14, 13, 12)


def _counted(icon: str, count: int, x: float, size: int = 17) -> str:
    """An icon, and a number to its right."""
    digits = len(str(count))
    size = size if digits < 3 else 12
    paint = f'font-size="{size}"' + ' opacity=".45"' * (not count)
    return use(icon, x, 0) + figure(x + 10 + size * 0.32 * digits, 6, count, paint)


def _resources(scene: Scene, seat: int, spare: float) -> tuple[str, float]:
    """The numbers and their height. Spare room goes to captions, then to two large rows."""
    stock, economy = _stock(scene.players[seat]), _economy(scene, seat)
    if spare < _CAPTIONS + 8:
        return moved(0, 14, stock) + moved(_ECONOMY, 14, economy), _RESOURCES
    stock += _captions({"coins": 25, "tools": 67, "scholars": 112, "books": 186})
    economy += _captions({"power I, II, III": 44, "ship": 104, "cost": 139})
    row = _RESOURCES + _CAPTIONS
    if spare < 2 * _LARGE * row:
        return moved(0, 14, stock) + moved(_ECONOMY, 14, economy), row
    large = moved(6, 22, stock, _LARGE) + moved(6, 22 + _LARGE * row, economy, _LARGE)
    return large, 2 * _LARGE * row


def _stock(player: Mapping[str, Any]) -> str:
    svg = _counted("coins", player["coins"], 15) + _counted("tools", player["tools"], 60)
    svg += _counted("scholars", player["scholars"], 104)
    for n, (discipline, count) in enumerate(player["books"].items()):
        x = 139 + 29 * n
        held = _counted(discipline, count, x, 15 if count < 10 else 10)
        svg += held if count else use(discipline, x, 0, 'opacity=".3"')
    return svg


def _economy(scene: Scene, seat: int) -> str:
    """The power bowls, the shipping level, and the tools that a shovel costs."""
    player, svg = scene.players[seat], ""
    for n, count in enumerate(player["power"]):
        paint = f'fill="{PURPLE}" fill-opacity="{(0.08, 0.3, 1)[n]}"'
        x, ink = 15 + 29 * n, f' fill="{WHITE}"' * (n == 2)
        svg += use("bowl", x, 0, paint) + figure(x, 6, count, f'font-size="16"{ink}')
    tracks = {"shipping": player["shipping"], "transformation": 3 - player["transformation"]}
    for n, (track, value) in enumerate(tracks.items()):
        x = 100 + 32 * n
        body = _counted("shovels" if n else track, value, x, 15)
        svg += boxed_part(f"track:{track}.{seat}", body, x - 11, -12, 33, 24, scene.marks)
    return svg


def _captions(places: Mapping[str, int]) -> str:
    texts = "".join(figure(x, 21, text) for text, x in places.items())
    return f'<g fill="{MUTED}" font-size="12" font-weight="400">{texts}</g>'


def _chips(scene: Scene, player: Mapping[str, Any]) -> list[Strip]:
    used, marks, chips = player["used_actions"], scene.marks, []
    if player["community"] and scene.tiles[player["community"]].has_action:
        chips.append(_community_action(scene, player["community"], used, marks))
    keys = [player["round_bonus"], player["palace"], player["drafted_palace"]]
    for key in filter(None, [*keys, *player["inventions"], *player["competencies"]]):
        face_down = (
            key == player["round_bonus"] and player["passed"] and scene.round < constants.ROUNDS
        )
        waits = "next round" if face_down else "not built" * (key == player["drafted_palace"])
        chips.append(chip(scene.tiles[key], marks, key in used, caption(waits) if waits else None))
    chips += [chip(scene.tiles[key], marks) for key in player["special_tiles"]]
    writer = Writer()
    spare = {
        "city": len(player["city_markers"]),
        "keys": player["keys"],
        "unlocks": player["unlocks"],
        "annexes": player["spare_annexes"],
    }
    for icon, count in spare.items():
        if count:
            writer.icon(icon)
            writer.number(count)
    chips += [writer.strip()] * bool(writer.x)
    for when, goods in player["rewards_due"].items():
        writer = Writer()
        writer.word(f"{when}:", fill=MUTED)
        writer.goods(goods)
        chips.append(writer.strip())
    if len(scene.players) < 4:
        chips.append(_supply(player))
    return chips


def _community_action(scene: Scene, key: str, used: list[str], marks: Collection[str]) -> Strip:
    writer = Writer()
    writer.icon("special", 14)
    writer.goods(scene.tiles[key].action)
    return chip(scene.tiles[key], marks, key in used, writer.strip())


def supply(player: Mapping[str, Any]) -> dict[str, int]:
    """The pieces that a player has not yet brought into play."""
    built = Counter(player["buildings"].values())
    left = {
        n: most - built[n]
        for n, most in zip(constants.BUILDINGS, constants.PIECES, strict=True)
        if most
    }
    away = sum(map(len, player["scholar_spaces"].values())) + len(player["time_travel"])
    left["bridges"] = constants.BRIDGES - len(player["bridges"]) + bool(player["white_bridge"])
    return left | {"scholars": constants.SCHOLARS - player["scholars"] - away}


def _supply(player: Mapping[str, Any]) -> Strip:
    writer = Writer()
    writer.word("Supply", fill=MUTED)
    for icon, count in supply(player).items():
        writer.x += 5
        writer.icon(icon, 21)
        writer.number(count)
    return writer.strip()
