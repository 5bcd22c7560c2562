"""Where each player's points came from."""

from innovation_nb.board_game.drawing.scene import BoardScene
from innovation_nb.board_game.drawing.symbols import figure, moved, rect, styled, writing
from innovation_nb.core.display.hover import ROOM, Pane, pane
from innovation_nb.core.display.svg import INK, LINE, MUTED
from innovation_nb.core.display.svg_layout import Block

_ROW, _HEAD, _COLUMN = 20, 26, 40


def score_rows(scene: BoardScene) -> dict[str, list[int]]:
    """By part, each seat's points, and last the totals. Empty until the game is over."""
    if not scene.winners:
        return {}
    sheets = [player["score_sheet"] or {} for player in scene.players]
    parts = dict.fromkeys(part for sheet in sheets for part in sheet)
    rows = {part.capitalize(): [sheet.get(part, 0) for sheet in sheets] for part in parts}
    return {part: row for part, row in rows.items() if any(row)} | {
        "Total": scene.of_players("points")
    }


def score_sheet(scene: BoardScene) -> list[Pane]:
    rows = score_rows(scene)
    if not rows:
        return []
    names = ROOM - _COLUMN * len(scene.players)
    middles = [names + (seat + 0.5) * _COLUMN for seat in range(len(scene.players))]
    height = _HEAD + _ROW * len(rows) + 4
    svg = writing(2, 18, "Score sheet", names, 16, bold=True)
    for seat, (owner, x) in enumerate(zip(scene.owners, middles, strict=True)):
        if seat in scene.winners:
            svg += rect(x - 19, 0, 38, height, f'fill="#f6c945" fill-opacity=".3" stroke="{INK}"')
        svg += moved(x, 13, owner.token(0, 0), 1.25)
    for number, (part, points) in enumerate(rows.items(), 1):
        y, is_total = _HEAD + _ROW * number, number == len(rows)
        svg += f'<path d="M0 {y - _ROW}H{ROOM}" stroke="{INK if is_total else LINE}"/>'
        svg += writing(2, y - 5, part, names - 6, 14, bold=is_total)
        for x, value in zip(middles, points, strict=True):
            paint = f'font-weight="400" fill="{INK if value else MUTED}"'
            svg += figure(x, y - 4, value, 'font-size="17"' if is_total else paint)
    return [pane("score", "score", Block(ROOM, height, styled(svg)))]
