"""What lies around the map: round tiles, action spaces, the tiles on offer, and the key."""

from functools import cache

from innovation_nb.board_game.drawing.chips import (
    Strip,
    Writer,
    caption,
    centred,
    chip,
    chip_height,
    face,
    in_rows,
)
from innovation_nb.board_game.drawing.scene import BoardScene, drawn_from
from innovation_nb.board_game.drawing.symbols import boxed_part, moved, rect, styled, use, writing
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.svg import INK, LINE, MUTED, PANEL, fitted
from innovation_nb.core.display.svg_layout import Block, column

_ROUND_WIDTH, _ROUND_HEIGHT, _ACTION_HEIGHT = 92, 59, 32


def _pane(name: str, group: str, block: Block) -> Pane:
    return pane(name, group, block._replace(svg=styled(block.svg)), group)


def _current_round(scene: BoardScene) -> int:
    begun = scene.phase not in (constants.CHOICE, constants.STARTING_BUILDINGS, constants.START)
    return 7 if scene.phase in (constants.SCORING, constants.OVER) else scene.round * begun


@drawn_from(lambda scene: [scene.of_table("round_tiles", "final_tile"), _current_round(scene)])
def round_tiles(scene: BoardScene) -> list[Pane]:
    panes, now = [], _current_round(scene)
    middle, room = _ROUND_WIDTH / 2, _ROUND_WIDTH - 4
    for number, key in enumerate(scene.position["round_tiles"], 1):
        tile, frame = scene.tiles[key], (0, 0, _ROUND_WIDTH, _ROUND_HEIGHT)
        edge = f'stroke="{INK}" stroke-width="2.5"' if number == now else f'stroke="{LINE}"'
        body = rect(*frame, f'fill="{PANEL}" {edge}', 7)
        body += fitted(middle, 13, f"Round {number}", room, 13, MUTED, "middle", number == now)
        body += centred(face(tile), middle, 26, room)
        if number < constants.ROUNDS:
            writer = Writer()
            writer.number(tile.levels)
            writer.icon(f"{tile.discipline}-sign", 17)
            writer.icon("gives", 12)
            writer.goods(tile.reward)
            body += centred(writer.strip(), middle, 47, room)
        else:
            final = scene.tiles[scene.position["final_tile"]]
            lower = centred(face(final), middle, 47, room)
            body += boxed_part(f"tile:{final.key}", lower, 2, 37, room, 21)
        body = boxed_part(f"tile:{key}", body, *frame)
        body = f'<g opacity=".5">{body}</g>' if number < now else body
        panes.append(_pane(f"round-{number}", "rounds", Block(_ROUND_WIDTH, _ROUND_HEIGHT, body)))
    return panes


@drawn_from(lambda scene: scene.of_table("book_actions", "used_actions"))
def action_spaces(scene: BoardScene) -> list[Pane]:
    books = [scene.tiles[key] for key in scene.position["book_actions"]]
    height, panes = max(_ACTION_HEIGHT, chip_height(scene.is_upright)), []
    for tile in [*scene.rules.pools["power action"], *books]:
        width = min(face(tile).width + 8, ROOM)
        space = chip(tile, tile.key in scene.position["used_actions"], width=width, height=height)
        block = Block(width, height, moved(0, height / 2, space.svg))
        panes.append(_pane(f"action-{tile.key}", "actions", block))
    return panes


@drawn_from(
    lambda scene, width: [
        scene.of_table("palaces", "round_bonuses"),
        scene.of_players("city_markers"),
    ]
)
def offers(scene: BoardScene, width: float) -> list[Pane]:
    """Round bonuses, palace tiles and city markers."""
    height = chip_height(scene.is_upright)
    groups: dict[str, list[Strip]] = {"Bonuses": [], "Palaces": [], "Cities": []}
    groups["Palaces"] = [chip(scene.tiles[key], height=height) for key in scene.position["palaces"]]
    for key, coins in scene.position["round_bonuses"].items():
        writer = Writer()
        if coins:
            writer.number("+")
            writer.goods({"coins": coins})
        groups["Bonuses"].append(chip(scene.tiles[key], extra=writer.strip(), height=height))
    for tile in scene.rules.pools["city marker"]:
        if left := scene.left(tile.key, "city_markers"):
            is_few = left < constants.CITY_MARKER_STACK
            few = caption(f"\N{MULTIPLICATION SIGN}{left}") if is_few else None
            groups["Cities"].append(chip(tile, extra=few, height=height))
    return _titled(groups, "offers", width, height)


def _titled(groups: dict[str, list[Strip]], group: str, width: float, height: float) -> list[Pane]:
    return [
        _pane(f"{group}-{title.lower()}", group, in_rows([caption(title), *chips], width, height))
        for title, chips in groups.items()
        if chips
    ]


def choices(scene: BoardScene) -> list[Pane]:
    """In set-up: the draft, or the sets."""
    height = chip_height(scene.is_upright)
    groups: dict[str, list[Strip]] = {}
    for tile in map(scene.tiles.__getitem__, scene.position["draft"]):
        icon = Strip(use(f"{tile.key}-icon", 10, 0), 20) if tile.kind == "landscape" else None
        groups.setdefault(tile.kind.capitalize(), []).append(chip(tile, extra=icon, height=height))
    sets = [
        _pane(f"set-{keys['landscape']}", "choices", _set(scene, **keys))
        for keys in scene.position["sets"]
    ]
    return _titled(groups, "choices", ROOM, height) + sets


def _set(scene: BoardScene, landscape: str, community: str, round_bonus: str) -> Block:
    frame = (0, 0, ROOM, 44)
    svg = rect(*frame, f'fill="{PANEL}" stroke="{LINE}"', 7)
    svg += moved(22, 22, use(landscape, 0, 0), 0.78)
    svg += writing(46, 17, scene.tiles[landscape].label, 90, 14)
    name = writing(46, 36, scene.tiles[community].label, 112, 15, bold=True)
    svg += boxed_part(f"tile:{community}", name, 43, 21, 118, 20)
    bonus = scene.tiles[round_bonus]
    width = min(face(bonus).width + 8, ROOM - 166)
    svg += moved(ROOM - 4 - width, 22, chip(bonus, width=width, height=28).svg)
    return Block(ROOM, 44, boxed_part(f"tile:{landscape}", svg, *frame))


@cache
def key_to_icons() -> Pane:
    """What the icons mean, and the transformation circle."""
    meanings = {name: name for name in constants.BUILDINGS[:5]} | {
        **{"bridges": "bridge", "points": "points", "power": "power", "steps": "step"},
        **{"shovels": "shovel", "shipping": "shipping", "income": "income"},
        **{"special": "special action", "pass": "on passing"},
    }
    strips = []
    for icon, meaning in meanings.items():
        writer = Writer()
        writer.icon(icon, 21)
        writer.word(meaning, fill=MUTED)
        strips.append(writer.strip())
    writer = Writer()
    writer.word("Transformation circle", 140, MUTED)
    for landscape in [*LANDSCAPES, LANDSCAPES[0]]:
        writer.icon(f"{landscape}-icon", 22)
    circle = writer.strip()
    return _pane("key", "key", column([in_rows(strips, ROOM, 19), in_rows([circle], ROOM)], 3))
