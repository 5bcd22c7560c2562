"""The four disciplines: their tracks, and the competencies and inventions that lie by them."""

from innovation_nb.board_game.drawing.chips import TINTS, Writer, centred, chip, chip_height
from innovation_nb.board_game.drawing.owners import DUMMY, Owner
from innovation_nb.board_game.drawing.scene import BoardScene, drawn_from
from innovation_nb.board_game.drawing.symbols import (
    DISCIPLINE_COLORS,
    boxed_part,
    figure,
    moved,
    rect,
    styled,
    use,
    writing,
)
from innovation_nb.board_game.rules import constants
from innovation_nb.board_game.rules.actions import SPACE_STEPS
from innovation_nb.board_game.rules.constants import DISCIPLINES
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.svg import INK, LINE, MUTED
from innovation_nb.core.display.svg_layout import Block

_HEAD, _NAME, _LEVELS, _SIGNS = 18, 19, 30, 20
_TRACK = _NAME + _LEVELS + 3
_START, _LEVEL = 48, (ROOM - 48) / 12  # level 0 is wider, as everybody begins there


def _pane(name: str, height: float, svg: str) -> Pane:
    return pane(name, "knowledge", Block(ROOM, height, styled(svg)))


@drawn_from(
    lambda scene: [
        scene.position["dummy"],
        scene.of_players("landscape", "knowledge", "scholar_spaces"),
    ]
)
def tracks(scene: BoardScene) -> Pane:
    levels = "".join(figure(_level_x(n), 13, n or "Level 0") for n in range(13))
    svg = f'<g fill="{MUTED}" font-size="13" font-weight="400">{levels}</g>'
    for row, name in enumerate(DISCIPLINES):
        svg += moved(0, _HEAD + row * _TRACK, _track(scene, name))
    return _pane("tracks", _HEAD + 4 * _TRACK - 3, svg)


def _level_x(level: int) -> float:
    return _START + (level - 0.5) * _LEVEL if level else _START / 2


def _milestones() -> str:
    """The power for reaching a level, the key to level 8 and the income from level 9."""
    svg = use("keys", _level_x(8), 0) + use("income", _level_x(9), 0)
    for level in range(1, 13):
        if power := constants.POWER_UP_TO_LEVEL[level] - constants.POWER_UP_TO_LEVEL[level - 1]:
            svg += figure(_level_x(level), 4, f"+{power}")
    return f'<g opacity=".85" fill="{TINTS["palace"]}" font-size="13">{svg}</g>'


_MILESTONES = _milestones()
_LINES = f"M0 {_NAME}H{ROOM}" + "".join(
    f"M{_START + level * _LEVEL:g} {_NAME}v{_LEVELS}" for level in range(12)
)


def _track(scene: BoardScene, name: str) -> str:
    """The name and the scholar spaces, over the levels."""
    frame, color = (0, 0, ROOM, _NAME + _LEVELS), DISCIPLINE_COLORS[name]
    svg = rect(*frame, f'fill="{color}" fill-opacity=".22"') + use(f"{name}-sign", 11, 10)
    svg += writing(23, 14, name.capitalize(), 100, 13, bold=True)
    svg += writing(ROOM - 146, 14, "Scholars", 56, 13, MUTED)
    svg += f'<path d="{_LINES}" stroke="{color}" opacity=".6"/>'
    standing: dict[int, list[Owner]] = {}
    spaces: list[Owner | None] = [None] * len(SPACE_STEPS)
    if dummy := scene.position["dummy"]:
        standing[dummy["knowledge"][name]], spaces[-1] = [DUMMY], DUMMY
    for player, owner in zip(scene.players, scene.owners, strict=True):
        if player["landscape"]:
            standing.setdefault(player["knowledge"][name], []).append(owner)
        for steps in player["scholar_spaces"].get(name, []):
            spaces[spaces.index(None, SPACE_STEPS.index(steps))] = owner
    markers = "".join(_crowd(owners, level) for level, owners in standing.items())
    svg += moved(0, _NAME + _LEVELS / 2, _MILESTONES + markers)
    for n, holder in enumerate(spaces):
        x = ROOM - 78 + 22 * n
        steps = figure(x, 14, SPACE_STEPS[n], f'fill="{MUTED}" font-size="13"')
        paint = f'fill="{holder.color}" stroke="{INK}"' if holder else ""
        taken = use("traveller", x, 9, paint) + holder.sign(x, 12) if holder else ""
        svg += taken or use("space", x, 10) + steps
    return boxed_part(f"track:{name}", svg, *frame)


def _crowd(owners: list[Owner], level: int) -> str:
    """The markers on one level: a lone one large, and several in a zigzag."""
    if len(owners) == 1:
        return moved(_level_x(level), 0, owners[0].token(0, 0), 1.35)
    pitch = min(8, (_LEVEL + 2 if level else _START - 16) / (len(owners) - 1))
    left = _level_x(level) - pitch * (len(owners) - 1) / 2
    return "".join(o.token(left + pitch * n, 7 if n % 2 else -7) for n, o in enumerate(owners))


def _row(scene: BoardScene) -> int:
    return max(chip_height(scene.is_upright), 28) + 3


def _signs(scene: BoardScene, top: float) -> str:
    return "".join(
        use(f"{name}-sign", _SIGNS / 2 - 1, top + (row + 0.5) * _row(scene) - 1.5)
        for row, name in enumerate(DISCIPLINES)
    )


@drawn_from(lambda scene: [scene.position["competencies"], scene.of_players("competencies")])
def competencies(scene: BoardScene) -> Pane:
    """A column's heading is what it adds in the row's discipline."""
    pitch, height, top = (ROOM - _SIGNS) / 3, _row(scene) - 3, _HEAD + 3
    svg = _signs(scene, top)
    for books in range(3):
        writer = Writer()
        if not books:
            writer.word("Competencies", fill=MUTED)
        writer.goods({"steps": 3 - books} | ({"books": books} if books else {}))
        middle = _SIGNS + (books + 0.5) * pitch - 4 if books else writer.x / 2
        svg += centred(writer.strip(), middle, 9, pitch + _SIGNS)
    for row, name in enumerate(DISCIPLINES):
        for n, key in enumerate(scene.position["competencies"][name]):
            if left := scene.left(key, "competencies"):
                strip = chip(scene.tiles[key], width=pitch - 8, height=height)
                stack = "".join(f"M{pitch - 5:.0f} {13 - 7 * tile}v-5" for tile in range(left))
                pips = f'<path d="{stack}" stroke="{MUTED}" stroke-width="3"/>'
                y = top + row * _row(scene) + height / 2
                svg += moved(_SIGNS + n * pitch, y, strip.svg + pips)
    return _pane("competencies", top + 4 * _row(scene) - 3, svg)


@drawn_from(lambda scene: scene.position["inventions"])
def inventions(scene: BoardScene) -> Pane:
    """An invention lies in the row of each discipline whose books it demands."""
    spaces, columns = scene.rules.invention_spaces, [0] * len(DISCIPLINES)
    pitch, top = (ROOM - _SIGNS + 3) / sum(0 in space for space in spaces), _HEAD + 3
    svg = writing(2, 13, "Inventions", 200, 13, MUTED) + _signs(scene, top)
    for rows, key in zip(spaces, scene.position["inventions"], strict=True):
        height = len(rows) * _row(scene) - 3
        if key:
            body = chip(scene.tiles[key], width=pitch - 3, height=height).svg
        else:
            empty = f'fill="none" stroke="{LINE}" stroke-dasharray="4 3"'
            body = rect(0, -height / 2, pitch - 3, height, empty)
        svg += moved(
            _SIGNS + columns[rows[0]] * pitch, top + rows[0] * _row(scene) + height / 2, body
        )
        for row in rows:
            columns[row] += 1
    return _pane("inventions", top + 4 * _row(scene) - 3, svg)
