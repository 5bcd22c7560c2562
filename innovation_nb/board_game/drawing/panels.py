"""A player's panel: points, resources, power bowls, tracks, supply and tiles."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from innovation_nb.board_game.drawing.chips import (
    Strip,
    Writer,
    caption,
    chip,
    chip_height,
    in_rows,
)
from innovation_nb.board_game.drawing.owners import Owner
from innovation_nb.board_game.drawing.scene import BoardScene, drawn_from
from innovation_nb.board_game.drawing.symbols import (
    PURPLE,
    WHITE,
    boxed_part,
    figure,
    moved,
    rect,
    styled,
    use,
    writing,
)
from innovation_nb.board_game.rules import constants
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.svg import LINE, MUTED, text_width
from innovation_nb.core.display.svg_layout import Block, column, row

_HEADER, _STOCK, _BOWLS, _TRACKS = 26, 38, 262, 81


_from_the_player = drawn_from(
    lambda scene, seat: [
        scene.players[seat],
        scene.status(seat),
        _on_offer(scene, seat),
        scene.round < constants.ROUNDS,
        scene.phase == constants.CHOICE,
    ]
)


@_from_the_player
def panel(scene: BoardScene, seat: int) -> Pane:
    standing = _standing(scene, seat)
    bar = rect(0, 0, ROOM, _HEADER, f'fill="{scene.owners[seat].color}"', 6)
    bar += _identity(scene, seat, ROOM - standing.width).svg + standing.at(ROOM - standing.width, 0)
    rows = [Block(ROOM, _HEADER, bar), *(row(pair, 0) for pair in _holdings(scene, seat).values())]
    if chips := _chips(scene, seat):
        rows.append(in_rows(chips, ROOM, chip_height(scene.is_upright)))
    return _pane(seat, "panel", column(rows, 2))


@_from_the_player
def panel_in_pieces(scene: BoardScene, seat: int) -> list[Pane]:
    """The same, to be wrapped by a page that may be narrower than the whole panel."""
    title = "title" if scene.players[seat]["landscape"] else "name"  # a title gets the color
    runs = {
        title: [_identity(scene, seat, _BOWLS), _standing(scene, seat)],
        **_holdings(scene, seat),
        "tiles": [in_rows([each], ROOM, chip_height(True)) for each in _chips(scene, seat)],
    }
    return [
        _pane(seat, f"{run}-{n}", block, run)
        for run, blocks in runs.items()
        for n, block in enumerate(blocks)
    ]


def _pane(seat: int, name: str, block: Block, run: str = "") -> Pane:
    return pane(f"{name}-{seat}", f"seat-{seat}", block._replace(svg=styled(block.svg)), run)


def _identity(scene: BoardScene, seat: int, room: float) -> Block:
    """The name, the landscape and the community, to stand on the player's color."""
    player, owner, name = scene.players[seat], scene.owners[seat], scene.names[seat]
    community = scene.tiles[player["community"]].label if player["community"] else ""
    kin = min(text_width(community, 14), 105)
    width = min(text_width(name, 16, bold=True), room - kin - 58)
    svg = _badge(owner) + writing(27, 19, name, width, 16, owner.ink, bold=True)
    x = 30 + width
    if key := player["landscape"]:
        svg += boxed_part(f"tile:{key}", use(f"{key}-icon", x + 11, 13), x, 2, 22, 22)
    if key := player["community"]:
        body = writing(x + 25, 18, community, kin, 14, owner.ink)
        svg += boxed_part(f"tile:{key}", body, x + 23, 2, kin + 4, 22)
    return Block(x + 28 + kin, _HEADER, svg)


def _standing(scene: BoardScene, seat: int) -> Block:
    """The status and the points, likewise."""
    player, status = scene.players[seat], scene.status(seat)
    width = text_width(status, 13, bold=True)
    svg = writing(2, 18, status, width, 13, scene.owners[seat].ink, bold=True) if status else ""
    if player["community"] and player["landscape"]:
        points = rect(width + 6, 2, 48, 22, 'fill="#12695c" stroke="#fff"', 5)
        points += figure(width + 30, 20, player["points"], f'fill="{WHITE}" font-size="20"')
        svg += boxed_part(f"resource:points.{seat}", points, width + 6, 2, 48, 22)
    return Block(width + 56, _HEADER, svg)


def _holdings(scene: BoardScene, seat: int) -> dict[str, list[Block]]:
    """Two rows, each in two pieces."""
    if scene.phase == constants.CHOICE:
        return {}
    player, height = scene.players[seat], chip_height(scene.is_upright)
    pieces = _supply(tuple(supply(player).items()), seat)
    tracks = _tracks(player["shipping"], player["transformation"], seat, height)
    return {
        "stock": _stock(player, seat),
        "supply": [
            Block(ROOM - _TRACKS, height, moved(0, height / 2, pieces)),
            Block(_TRACKS, height, moved(0, height / 2, tracks)),
        ],
    }


def _badge(owner: Owner) -> str:
    ring = f'<circle cx="14" cy="13" r="9" fill="none" stroke="{owner.ink}" stroke-width="1.5"/>'
    return ring + owner.sign(14, 13)


@lru_cache(maxsize=2048)
def _counted(icon: str, count: int, x: float, size: int = 17) -> str:
    """An icon, and a number to its right."""
    digits = len(str(count))
    size = size if digits < 3 else 13
    paint = f'font-size="{size}"' + ' opacity=".45"' * (not count)
    return use(icon, x, 0) + figure(x + 10 + size * 0.29 * digits, 6, count, paint)


def _stock(player: Mapping[str, Any], seat: int) -> list[Block]:
    """The resources, and the power bowls, each over its name."""
    books = ""
    for n, (discipline, count) in enumerate(player["books"].items()):
        held = _counted(discipline, count, 8 + 30 * n, 15 if count < 10 else 13)
        books += held if count else f'<g opacity=".3">{use(discipline, 8 + 30 * n, 0)}</g>'
    bowls = ""
    for n, count in enumerate(player["power"]):
        paint = f'fill="{PURPLE}" fill-opacity="{(0.08, 0.3, 1)[n]}"'
        x, ink = 17 + 29 * n, f' fill="{WHITE}"' * (n == 2)
        bowls += use("bowl", x, 0, paint) + figure(x, 6, count, f'font-size="16"{ink}')
    cells = [
        ("coins", "coins", 47, _counted("coins", player["coins"], 11)),
        ("tools", "tools", 42, _counted("tools", player["tools"], 10)),
        ("scholars", "scholars", 52, _counted("scholars", player["scholars"], 18)),
        ("books", "books", _BOWLS - 141, books),
        ("power", "power I, II, III", ROOM - _BOWLS, bowls),
    ]
    *goods, power = (_resource(f"resource:{name}.{seat}", *rest) for name, *rest in cells)
    return [row(goods, 0), power]


@lru_cache(maxsize=1024)
def _resource(target: str, title: str, width: int, body: str) -> Block:
    body += figure(width / 2, 23, title, f'fill="{MUTED}" font-size="13" font-weight="400"')
    return Block(width, _STOCK, moved(0, 12, boxed_part(target, body, 0, -12, width, _STOCK)))


@lru_cache(maxsize=128)
def _tracks(shipping: int, transformation: int, seat: int, height: int) -> str:
    """The shipping level, and the tools that a shovel costs."""
    svg = ""
    tracks = {"shipping": shipping, "transformation": 3 - transformation}
    for n, (track, value) in enumerate(tracks.items()):
        x = 14 + 41 * n
        frame = x - 14, -height / 2, 40, height
        body = rect(*frame, f'fill="none" stroke="{LINE}"')
        body += _counted("shovels" if n else track, value, x, 15)
        svg += boxed_part(f"track:{track}.{seat}", body, *frame)
    return svg


def _chips(scene: BoardScene, seat: int) -> list[Strip]:
    player, height = scene.players[seat], chip_height(scene.is_upright)
    used, chips = player["used_actions"], []
    if (key := player["community"]) and scene.tiles[key].has_action:
        writer = Writer()
        writer.icon("special", 14)
        writer.goods(scene.tiles[key].action)
        chips.append(chip(scene.tiles[key], key in used, writer.strip(), height=height))
    keys = [player["round_bonus"], player["palace"], player["drafted_palace"]]
    for key in filter(None, [*keys, *player["inventions"], *player["competencies"]]):
        face_down = (
            key == player["round_bonus"] and player["passed"] and scene.round < constants.ROUNDS
        )
        waits = "next round" if face_down else "not built" * (key == player["drafted_palace"])
        note = caption(waits) if waits else None
        chips.append(chip(scene.tiles[key], key in used, note, height=height))
    chips += [chip(scene.tiles[key], height=height) for key in player["special_tiles"]]
    if offered := _on_offer(scene, seat):
        chips += [caption("Choose:"), *(chip(scene.tiles[key], height=height) for key in offered)]
    spare = {
        "city": len(player["city_markers"]),
        "keys": player["keys"],
        "unlocks": player["unlocks"],
        "annexes": player["spare_annexes"],
    }
    for icon, count in spare.items():
        if count:
            body = _counted(icon, count, 10, 15)
            chips.append(Strip(boxed_part(f"resource:{icon}.{seat}", body, 0, -12, 32, 24), 32))
    for when, goods in player["rewards_due"].items():
        writer = Writer()
        writer.word(f"{when}:", fill=MUTED)
        writer.goods(goods)
        chips.append(writer.strip())
    return chips


def _on_offer(scene: BoardScene, seat: int) -> list[str]:
    """A community's own tiles lie nowhere on the table, so they appear while one can be taken."""
    if scene.question is None or scene.question.seat != seat:
        return []
    tiles = [scene.tiles.get(read_part(move.target).name) for move in scene.question.moves]
    special = [tile.key for tile in tiles if tile and tile.kind == "special tile"]
    return [key for key in special if key not in scene.players[seat]["special_tiles"]]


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


@lru_cache(maxsize=256)
def _supply(pieces: tuple[tuple[str, int], ...], seat: int) -> str:
    svg = writing(0, 5, "Supply", 42, 13, MUTED)
    for n, (piece, count) in enumerate(pieces):
        x = 54 + 32 * n
        svg += boxed_part(
            f"supply:{piece}.{seat}", _counted(piece, count, x, 14), x - 11, -11, 32, 22
        )
    return svg
