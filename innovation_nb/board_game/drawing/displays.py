"""What lies around the map: round tiles, action spaces, knowledge tracks and the tiles on offer."""

from __future__ import annotations

from innovation_nb.board_game.drawing import panels
from innovation_nb.board_game.drawing.chips import (
    TINTS,
    Strip,
    Writer,
    caption,
    centred,
    chip,
    face,
    flow,
    joined,
)
from innovation_nb.board_game.drawing.owners import DUMMY, Owner
from innovation_nb.board_game.drawing.scene import Scene
from innovation_nb.board_game.drawing.symbols import (
    DISCIPLINE_COLORS,
    box,
    boxed_part,
    figure,
    moved,
    region,
    use,
    words,
)
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.actions import SPACE_STEPS
from innovation_nb.board_game.rules.constants import DISCIPLINES
from innovation_nb.board_game.rules.map import LANDSCAPES
from innovation_nb.core.display.svg import INK, LINE, MUTED, PANEL, fitted

ROUND_WIDTH = 76
_ROW, _HEAD = 31, 19
KNOWLEDGE_HEIGHT = _HEAD + 4 * _ROW
# Where the parts of a discipline's row begin.
_TRACK, _LEVEL, _SPACES, _COMPETENCIES, _INVENTIONS = 92, 25, 422, 508, 808


def round_tiles(scene: Scene, height: float) -> str:
    svg, pitch = "", (height + 3) / constants.ROUNDS
    begun = scene.phase not in (constants.CHOICE, constants.STARTING_BUILDINGS, constants.START)
    now = 7 if scene.phase in (constants.SCORING, constants.OVER) else scene.round * begun
    middle, room = ROUND_WIDTH / 2, ROUND_WIDTH - 6
    for number, key in enumerate(scene.position["round_tiles"], 1):
        tile, frame = scene.tiles[key], (0, 0, ROUND_WIDTH, pitch - 3)
        edge = f'stroke="{INK}" stroke-width="2.5"' if number == now else f'stroke="{LINE}"'
        body = box(*frame, f'fill="{PANEL}" {edge}', 7)
        body += fitted(middle, 13, f"Round {number}", room, 12, MUTED, "middle", number == now)
        body += centred(face(tile), middle, 26, room)
        if number < constants.ROUNDS:
            writer = Writer()
            writer.number(tile.levels)
            writer.icon(f"{tile.discipline}-sign", 17)
            writer.icon("gives", 12)
            writer.goods(tile.reward)
            body += centred(writer.strip(), middle, 47, room, 0.9)
        else:
            final = scene.tiles[scene.position["final_tile"]]
            lower = centred(face(final), middle, 47, room, 0.9)
            body += boxed_part(f"tile:{final.key}", lower, 2, 37, room + 2, 21, scene.marks)
        body = boxed_part(f"tile:{key}", body, *frame, scene.marks)
        svg += moved(
            0, (number - 1) * pitch, f'<g opacity=".5">{body}</g>' if number < now else body
        )
    return svg


def action_spaces(scene: Scene, width: float, height: float) -> str:
    tiles = scene.rules.pools["power action"].copy()
    tiles += [scene.tiles[key] for key in scene.position["book_actions"]]
    natural = [min(face(tile).width, 110) + 8 for tile in tiles]
    stretch = (width - 4 * (len(tiles) - 1)) / sum(natural)
    used = scene.position["used_actions"]
    spaces = (
        chip(tile, scene.marks, tile.key in used, width=stretch * wide, height=height)
        for tile, wide in zip(tiles, natural, strict=True)
    )
    return moved(0, height / 2, joined(spaces, 4).svg)


def _times(count: int) -> Strip:
    return caption(f"×{count}")  # noqa: RUF001


def offers(scene: Scene, width: float, height: float) -> str:
    """Palace tiles, round bonuses and city markers."""
    groups: dict[str, list[Strip]] = {"Palaces": [], "Bonuses": [], "Cities": []}
    groups["Palaces"] = [chip(scene.tiles[key], scene.marks) for key in scene.position["palaces"]]
    for key, coins in scene.position["round_bonuses"].items():
        writer = Writer()
        if coins:
            writer.number("+")
            writer.goods({"coins": coins})
        groups["Bonuses"].append(chip(scene.tiles[key], scene.marks, extra=writer.strip()))
    for tile in scene.rules.pools["city marker"]:
        if left := scene.left(tile.key, "city_markers"):
            few = _times(left) if left < constants.CITY_MARKER_STACK else None
            groups["Cities"].append(chip(tile, scene.marks, extra=few))
    return flow(_titled(groups), 0, 0, width, height, 1)


def _titled(groups: dict[str, list[Strip]]) -> list[Strip]:
    """Each title is joined to its first chip, so that they stay on one row."""
    return [
        strip
        for title, chips in groups.items()
        if chips
        for strip in (joined([caption(title), chips[0]], 2), *chips[1:])
    ]


def knowledge(scene: Scene, y: float, width: float) -> str:
    """A row for each discipline: its track, scholar spaces, competencies and inventions."""
    svg = "".join(
        moved(0, _HEAD + (row + 0.5) * _ROW, _track(scene, name) + _competencies(scene, name))
        for row, name in enumerate(DISCIPLINES)
    )
    inventions = moved(_INVENTIONS, y, _inventions(scene, width - _INVENTIONS))
    return region("tiles", inventions) + region("knowledge", moved(0, y, _headings() + svg))


def _headings() -> str:
    levels = "".join(figure(_level_x(level), 14, level) for level in range(13))
    svg = f'<g fill="{MUTED}" font-size="13">{levels}</g>' + words(2, 14, "Level", 80, 13, MUTED)
    svg += fitted(_SPACES + 40, 14, "Scholars", 80, 13, MUTED, "middle")
    pitch = (_INVENTIONS - _COMPETENCIES) / 3
    for books in range(3):
        writer = Writer()
        if not books:
            writer.word("Competency", fill=MUTED)
        writer.goods({"steps": 3 - books} | ({"books": books} if books else {}))
        svg += centred(
            writer.strip(), _COMPETENCIES + (books + 0.5) * pitch - 2, 9, pitch - 4, 0.85
        )
    return svg


def _level_x(level: int) -> float:
    return _TRACK + (level + 0.5) * _LEVEL


def _milestones() -> str:
    """The power for reaching a level, the key to level 8 and the income from level 9."""
    svg = use("keys", _level_x(8), 0) + use("income", _level_x(9), 0)
    for level in range(1, 13):
        if power := constants.POWER_UP_TO_LEVEL[level] - constants.POWER_UP_TO_LEVEL[level - 1]:
            svg += figure(_level_x(level), 4, f"+{power}")
    return f'<g opacity=".85" fill="{TINTS["palace"]}" font-size="13">{svg}</g>'


_MILESTONES = _milestones()


def _track(scene: Scene, name: str) -> str:
    frame = (0, 1.5 - _ROW / 2, _COMPETENCIES - 5, _ROW - 3)
    color = DISCIPLINE_COLORS[name]
    svg = box(*frame, f'fill="{color}" fill-opacity=".22"') + use(f"{name}-sign", 12, 0)
    svg += words(23, 5, name.capitalize(), _TRACK - 26, 13, bold=True)
    lines = "".join(f"M{_TRACK + level * _LEVEL}-14v28" for level in range(14))
    svg += f'<path d="{lines}" stroke="{color}" opacity=".6"/>'
    svg += _MILESTONES
    standing: dict[int, list[Owner]] = {}
    spaces: list[Owner | None] = [None] * len(SPACE_STEPS)
    if dummy := scene.position["dummy"]:
        standing[dummy["knowledge"][name]], spaces[-1] = [DUMMY], DUMMY
    for player, owner in zip(scene.players, scene.owners, strict=True):
        if player["landscape"]:
            standing.setdefault(player["knowledge"][name], []).append(owner)
        for steps in player["scholar_spaces"].get(name, []):
            spaces[spaces.index(None, SPACE_STEPS.index(steps))] = owner
    svg += "".join(_crowd(owners, _level_x(level)) for level, owners in standing.items())
    for n, holder in enumerate(spaces):
        x = _SPACES + 10 + 20 * n
        if holder:
            svg += use("traveller", x, 1, f'fill="{holder.color}" stroke="{INK}"') + holder.sign(
                x, 5, 10
            )
        else:
            svg += use("space", x, 0) + figure(
                x, 4, SPACE_STEPS[n], f'fill="{MUTED}" font-size="12"'
            )
    return boxed_part(f"track:{name}", svg, *frame, scene.marks)


def _crowd(owners: list[Owner], x: float) -> str:
    """The markers on one level."""
    places = {1: [(0, 0)], 2: [(-4, -7), (4, 7)], 3: [(0, -8), (-8, 7), (8, 7)]}.get(
        len(owners), [(-8, -8), (8, -8), (-8, 8), (8, 8), (0, 0)]
    )
    tokens = "".join(owner.token(*place) for owner, place in zip(owners, places, strict=False))
    return moved(x, 0, tokens, {1: 1.4, 2: 1, 3: 0.85, 4: 0.85}.get(len(owners), 0.8))


def _competencies(scene: Scene, name: str) -> str:
    svg, pitch = "", (_INVENTIONS - _COMPETENCIES) / 3
    for n, key in enumerate(scene.position["competencies"][name]):
        if left := scene.left(key, "competencies"):
            strip = chip(scene.tiles[key], scene.marks, width=pitch - 9, height=_ROW - 3)
            stack = "".join(f"M{pitch - 6:.0f} {12 - 7 * tile}v-5" for tile in range(left))
            pips = f'<path d="{stack}" stroke="{MUTED}" stroke-width="3"/>'
            svg += moved(_COMPETENCIES + n * pitch, 0, strip.svg + pips)
    return svg


def _inventions(scene: Scene, width: float) -> str:
    """An invention lies in the row of each discipline whose books it demands."""
    spaces = scene.rules.invention_spaces
    left, columns = 20, [0] * len(DISCIPLINES)
    pitch = (width - left + 3) / sum(0 in space for space in spaces)
    svg = fitted(width / 2, 14, "Inventions", 200, 13, MUTED, "middle")
    for row, name in enumerate(DISCIPLINES):
        svg += use(f"{name}-sign", left / 2, _HEAD + (row + 0.5) * _ROW)
    for rows, key in zip(spaces, scene.position["inventions"], strict=True):
        height = len(rows) * _ROW - 3
        if key:
            body = chip(scene.tiles[key], scene.marks, width=pitch - 3, height=height).svg
        else:
            empty = f'fill="none" stroke="{LINE}" stroke-dasharray="4 3"'
            body = box(0, -height / 2, pitch - 3, height, empty)
        x, y = left + columns[rows[0]] * pitch, _HEAD + (rows[0] + len(rows) / 2) * _ROW
        svg += moved(x, y, body)
        for row in rows:
            columns[row] += 1
    return svg


def choices(scene: Scene, height: float) -> str:
    """In set-up: what each player has picked, and under that the sets or the draft."""
    svg, y = "", 0.0
    drafting = bool(scene.position["draft"])
    for seat, player in enumerate(scene.players):
        keys = filter(None, [player["round_bonus"], player["drafted_palace"]])
        picked = [chip(scene.tiles[key], scene.marks) for key in keys]
        tall = panels.HEADER + (27 if picked or drafting else 1)
        body = flow(picked, 5, panels.HEADER + 2, panels.WIDTH - 10, 23)
        svg += moved(0, y, panels.framed(scene, seat, body, tall))
        y += tall + 4
    y += 4
    if drafting:
        groups: dict[str, list[Strip]] = {}
        for tile in map(scene.tiles.__getitem__, scene.position["draft"]):
            icon = Strip(use(f"{tile.key}-icon", 10, 0), 20) if tile.kind == "landscape" else None
            groups.setdefault(tile.kind.capitalize(), []).append(
                chip(tile, scene.marks, extra=icon)
            )
        return svg + flow(_titled(groups), 0, y, panels.WIDTH, height - y)
    pitch = min(52, (height - y + 4) / max(1, len(scene.position["sets"])))
    for n, keys_of_set in enumerate(scene.position["sets"]):
        svg += moved(0, y + (n + 0.5) * pitch - 2, _set(scene, pitch - 4, **keys_of_set))
    return svg


def _set(scene: Scene, height: float, landscape: str, community: str, round_bonus: str) -> str:
    frame = (0, -height / 2, panels.WIDTH, height)
    svg = box(*frame, f'fill="{PANEL}" stroke="{LINE}"', 7)
    svg += moved(24, 0, use(landscape, 0, 0), min(0.8, (height - 4) / 50))
    svg += words(48, 5, scene.tiles[landscape].label, 76, 15)
    name = words(130, 5, scene.tiles[community].label, 110, 15, bold=True)
    svg += boxed_part(f"tile:{community}", name, 126, -13, 118, 26, scene.marks)
    svg += moved(248, 0, chip(scene.tiles[round_bonus], scene.marks, width=150, height=26).svg)
    return boxed_part(f"tile:{landscape}", svg, *frame, scene.marks)


def key_to_icons() -> list[Strip]:
    """What the icons mean, and the transformation circle."""
    meanings = {name: name for name in constants.BUILDINGS[:5]} | {
        **{"points": "points", "power": "power", "steps": "step", "shovels": "shovel"},
        **{"income": "income", "special": "special action", "pass": "on passing"},
    }
    strips = []
    for icon, meaning in meanings.items():
        writer = Writer()
        writer.icon(icon, 22)
        writer.word(meaning, fill=MUTED)
        strips.append(writer.strip())
    writer = Writer()
    writer.word("Circle", fill=MUTED)
    for landscape in [*LANDSCAPES, LANDSCAPES[0]]:
        writer.icon(f"{landscape}-icon", 21)
    return [*strips, writer.strip()]
