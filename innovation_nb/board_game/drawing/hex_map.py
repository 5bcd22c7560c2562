"""The map: fields, bridges, buildings, cities, time travel tiles and highlights."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from innovation_nb.board_game.drawing.owners import Owner
from innovation_nb.board_game.drawing.scene import Scene
from innovation_nb.board_game.drawing.symbols import (
    BLACK,
    GOLD,
    HIGHLIGHTS,
    WATER,
    WHITE,
    figure,
    hit,
    use,
)
from innovation_nb.board_game.rules.map import Field, Spot
from innovation_nb.core.display.svg import MUTED, PAPER, part

ACROSS, DOWN = 46, 40  # from one field's centre to the next
# The land is light in both themes, so outlines on it need strong colours in both.
_ON_LAND = "--inb-accent:#0a58f5;--inb-mark:#e8420a"
_CORNERS = ((0, -27), (23, -13), (23, 13), (0, 27), (-23, 13), (-23, -13))


def centre(field: Field) -> tuple[int, int]:
    return field.column * ACROSS + field.row % 2 * ACROSS // 2 + 24, field.row * DOWN + 28


def _sides(fields: Collection[Field]) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for x, y in map(centre, fields):
        corners = [(x + right, y + down) for right, down in _CORNERS]
        yield from zip(corners, corners[1:] + corners[:1], strict=True)


def outline(fields: Collection[Field]) -> str:
    """The path around some fields."""
    return _outline(tuple(fields))


@lru_cache(maxsize=128)
def _outline(fields: tuple[Field, ...]) -> str:
    sides = dict.fromkeys(_sides(fields))
    onward = {start: end for start, end in sides if (end, start) not in sides}
    path = ""
    while onward:
        corner = next(iter(onward))
        path += f"M{corner[0]} {corner[1]}"
        while (following := onward.pop(corner)) in onward:
            path += f"l{following[0] - corner[0]} {following[1] - corner[1]}"
            corner = following
        path += "Z"
    return path


class HexMap:
    """Some or all of a view's fields. `layers` are the sets of fields to highlight."""

    def __init__(
        self,
        scene: Scene,
        fields: Sequence[Field] = (),
        layers: Sequence[Collection[str]] = (),
    ) -> None:
        self.position, self.marks, self.board = scene.position, scene.marks, scene.rules.board
        self.players, self.owners = scene.players, scene.owners
        self.fields = fields or self.board.fields
        self.shown = {field.name: field for field in self.fields}
        self.layers = layers
        self.offered = {move.target for move in scene.question.moves} if scene.question else set()
        xs, ys = zip(*map(centre, self.fields), strict=True)
        self.left, self.top = min(xs) - 26, min(ys) - 29
        self.width, self.height = max(xs) + 26 - self.left, max(ys) + 29 - self.top

    def svg(self) -> str:
        pieces = self._pieces()
        water = f'<path d="{outline(self.fields)}" fill="{WATER}" fill-opacity=".22"/>'
        rivers = "".join(self._field(f, pieces) for f in self.fields if f.is_river)
        land = "".join(self._field(f, pieces) for f in self.fields if not f.is_river)
        return (
            f'<g font-size="14" font-weight="500">{water}'
            f'<g fill="{MUTED}" font-size="13">{rivers}</g>'
            f'<g fill="{BLACK}" style="{_ON_LAND}">{land}</g>'
            f'<g pointer-events="none">{self._cities()}'
            f"{self._highlights(pieces)}</g>{self._bridges()}</g>"
        )

    def _landscape(self, field: Field) -> str:
        return str(self.position["landscapes"].get(field.name, field.landscape))

    def _field(self, field: Field, pieces: Mapping[str, str]) -> str:
        is_marked = f"field:{field.name}" in self.marks
        return _field(field, self._landscape(field), pieces.get(field.name, ""), is_marked)

    def _pieces(self) -> dict[str, str]:
        pieces = {}
        for player, owner in zip(self.players, self.owners, strict=True):
            for name in player["buildings"].keys() & self.shown:
                x, y = centre(self.shown[name])
                pieces[name] = _building(player["buildings"][name], owner, x, y + 4)
                if name in player["annexes"]:
                    pieces[name] += use("annexes", x + 16, y + 3)
            for name in self.shown.keys() & player["time_travel"]:
                x, y = centre(self.shown[name])
                pieces[name] = use("dial", x + 5, y + 5)
                pieces[name] += use(
                    "traveller", x + 5, y + 4, f'fill="{owner.color}" stroke="{BLACK}"'
                )
                pieces[name] += owner.sign(x + 5, y + 8, 10)
                pieces[name] += use(f"{self._landscape(self.shown[name])}-dot", x - 15, y + 1)
            for name in self.shown.keys() & player["river_cities"]:
                x, y = centre(self.shown[name])
                pieces[name] = use("city", x - 7, y + 4) + owner.token(x + 8, y + 4)
        return pieces

    def _cities(self) -> str:
        drawn = ""
        for player in self.players:
            for city in player["cities"]:
                if fields := [self.shown[name] for name in city if name in self.shown]:
                    x, y = centre(fields[0])
                    wall = f'<path d="{outline(fields)}" fill="none" stroke-linejoin="round"'
                    drawn += f'{wall} stroke="{BLACK}" stroke-width="5"/>'
                    drawn += f'{wall} stroke="{GOLD}" stroke-width="3"/>'
                    drawn += use("city", x - 20, y - 12)
        return drawn

    def _highlights(self, pieces: Collection[str]) -> str:
        if not any(self.layers):
            return ""
        lit = {name for layer in self.layers for name in layer}.union(pieces)
        dull = [f for f in self.fields if f.name not in lit and not f.is_river]
        drawn = f'<path d="{outline(dull)}" fill="{PAPER}" opacity=".52"/>'
        badges = dict.fromkeys(self.shown, 0)
        for number, (layer, (color, _)) in enumerate(zip(self.layers, HIGHLIGHTS, strict=False)):
            for name in filter(self.shown.__contains__, layer):
                x, y = centre(self.shown[name])
                if not badges[name]:
                    drawn += use("ring", x, y, f'stroke="{color}"')
                drawn += use(f"badge-{number}", x + 17, y - 8 + 10 * badges[name])
                badges[name] += 1
        return drawn

    def _bridges(self) -> str:
        built = {}
        for player, owner in zip(self.players, self.owners, strict=True):
            for ends in player["bridges"]:
                built["-".join(ends)] = owner, ends == player["white_bridge"]
        # The Moles' many spots over land appear only when they matter.
        wanted = self.offered.union(self.marks, (f"bridge:{name}" for name in built))
        spots = [s for s in self.board.land_bridge_spots if f"bridge:{s.name}" in wanted]
        return "".join(
            self._bridge(spot, built.get(spot.name))
            for spot in self.board.bridge_spots + spots
            if spot.first.name in self.shown and spot.second.name in self.shown
        )

    def _bridge(self, spot: Spot, built: tuple[Owner, bool] | None) -> str:
        (x1, y1), (x2, y2) = centre(spot.first), centre(spot.second)
        x, y = (x1 + x2) / 2, (y1 + y2) / 2
        way = "down" if x1 == x2 else "right" if x1 < x2 else "left"
        if built is None:
            body = use(f"spot-{way}", x, y)
        else:
            owner, is_white = built
            body = use(f"deck-{way}", x, y, f'fill="{WHITE if is_white else owner.color}"')
            body += owner.token(x, y) if is_white else owner.sign(x, y, 10)
        target = f"bridge:{spot.name}"
        return part(target, body + use(f"span-{way}", x, y, hit(target in self.marks)))


@lru_cache(maxsize=1024)
def _field(field: Field, landscape: str, piece: str, is_marked: bool) -> str:
    x, y = centre(field)
    ground = use(f"{landscape}-ground" if piece and not field.is_river else landscape, x, y)
    if piece:
        name = figure(x, y - 11, field.name, 'font-size="12"')
    else:
        name = figure(x, y + 4 if field.is_river else y - 7, field.name)
    return part(f"field:{field.name}", ground + name + piece + use("rim", x, y, hit(is_marked)))


def _building(kind: str, owner: Owner, x: float, y: float) -> str:
    """A neutral building is white, with its owner's colour as its edge."""
    shape = f"{kind.removeprefix('neutral ')}-piece"
    if kind.startswith("neutral ") or kind in ("tower", "monument"):
        paint = f'fill="{WHITE}" stroke="{owner.color}" stroke-width="2.5"'
        return use(shape, x, y, paint) + owner.sign(x, y + 4, 12, BLACK)
    return use(shape, x, y, f'fill="{owner.color}" stroke="{BLACK}"') + owner.sign(x, y + 4, 14)
