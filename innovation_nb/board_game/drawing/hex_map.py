"""The map: fields, bridges, buildings, cities, time travel tiles and highlights."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from innovation_nb.board_game.drawing.owners import Owner
from innovation_nb.board_game.drawing.scene import BoardScene, drawn_from
from innovation_nb.board_game.drawing.symbols import (
    BLACK,
    GOLD,
    HIGHLIGHTS,
    WATER,
    WHITE,
    figure,
    moved,
    styled,
    use,
)
from innovation_nb.board_game.rules.map import Field, Spot
from innovation_nb.core.display.hover import Pane, pane
from innovation_nb.core.display.parts import read_part
from innovation_nb.core.display.svg import HIT, MUTED, PAPER, part
from innovation_nb.core.display.svg_layout import Block

ACROSS, DOWN = 46, 40  # from one field's centre to the next
_CORNERS = ((0, -27), (23, -13), (23, 13), (0, 27), (-23, 13), (-23, -13))


def centre(field: Field) -> tuple[int, int]:
    return field.column * ACROSS + field.row % 2 * ACROSS // 2 + 24, field.row * DOWN + 28


def _sides(fields: Collection[Field]) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for x, y in map(centre, fields):
        corners = [(x + right, y + down) for right, down in _CORNERS]
        yield from zip(corners, corners[1:] + corners[:1], strict=True)


@lru_cache(maxsize=128)
def _outline(*fields: Field) -> str:
    """The path around some fields."""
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
        scene: BoardScene,
        fields: Sequence[Field] = (),
        layers: Sequence[Collection[str]] = (),
    ) -> None:
        self.position, self.board = scene.position, scene.rules.board
        self.is_turned = scene.is_upright
        self.players, self.owners = scene.players, scene.owners
        self.fields = fields or self.board.fields
        self.shown = {field.name: field for field in self.fields}
        self.layers = layers
        self.wanted = _wanted_spots(scene)
        xs, ys = zip(*map(centre, self.fields), strict=True)
        self.left, self.top = min(xs) - 26, min(ys) - 29
        self.width, self.height = max(xs) + 26 - self.left, max(ys) + 29 - self.top

    def svg(self) -> str:
        pieces = self._pieces()
        water = f'<path d="{_outline(*self.fields)}" fill="{WATER}" fill-opacity=".22"/>'
        rivers = "".join(self._field(f, pieces) for f in self.fields if f.is_river)
        land = "".join(self._field(f, pieces) for f in self.fields if not f.is_river)
        return (
            f'<g font-size="14" font-weight="500">{water}'
            f'<g fill="{MUTED}" font-size="13">{rivers}</g>'
            f'<g fill="{BLACK}" class="land">{land}</g>'
            f'<g pointer-events="none">{self._cities()}'
            f"{self._highlights(pieces)}</g>{self._bridges()}</g>"
        )

    def _landscape(self, field: Field) -> str:
        return str(self.position["landscapes"].get(field.name, field.landscape))

    def _field(self, field: Field, pieces: Mapping[str, str]) -> str:
        return _field(field, self._landscape(field), pieces.get(field.name, ""), self.is_turned)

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
                pieces[name] += owner.sign(x + 5, y + 7)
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
                    wall = f'<path d="{_outline(*fields)}" fill="none" stroke-linejoin="round"'
                    drawn += f'{wall} stroke="{BLACK}" stroke-width="5"/>'
                    drawn += f'{wall} stroke="{GOLD}" stroke-width="3"/>'
                    drawn += _level(use("city", x - 20, y - 12), x, y, self.is_turned)
        return drawn

    def _highlights(self, pieces: Collection[str]) -> str:
        if not any(self.layers):
            return ""
        lit = {name for layer in self.layers for name in layer}.union(pieces)
        dull = [f for f in self.fields if f.name not in lit and not f.is_river]
        drawn = f'<path d="{_outline(*dull)}" fill="{PAPER}" opacity=".52"/>'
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
        wanted = {*self.wanted, *(f"bridge:{name}" for name in built)}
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
            body += _level((owner.token if is_white else owner.sign)(x, y), x, y, self.is_turned)
        target = f"bridge:{spot.name}"
        return part(target, body + use(f"span-{way}", x, y, HIT))


def _wanted_spots(scene: BoardScene) -> list[str]:
    offered = [move.target for move in scene.question.moves] if scene.question else []
    return sorted({each for each in (*offered, *scene.marks) if read_part(each).kind == "bridge"})


def _level(svg: str, x: float, y: float, is_turned: bool) -> str:
    """On a turned map, writing and pieces are turned back."""
    return f'<g transform="rotate(-90 {x:g} {y:g})">{svg}</g>' if is_turned else svg


@lru_cache(maxsize=2048)
def _field(field: Field, landscape: str, piece: str, is_turned: bool) -> str:
    x, y = centre(field)
    ground = use("river" if field.is_river else f"{landscape}-ground", x, y)
    if piece:
        content = figure(x, y - 10, field.name, 'font-size="13"') + piece
    elif field.is_river:
        content = figure(x, y + 4, field.name)
    elif is_turned:
        content = use(f"{landscape}-motif", x, y) + figure(x, y - 7, field.name)
    else:
        ground, content = use(landscape, x, y), figure(x, y - 7, field.name)
    body = ground + _level(content, x, y, is_turned) + use("rim", x, y, HIT)
    return part(f"field:{field.name}", body)


def _building(kind: str, owner: Owner, x: float, y: float) -> str:
    """A neutral building is white, with its owner's colour as its edge."""
    shape = f"{kind.removeprefix('neutral ')}-piece"
    if kind.startswith("neutral ") or kind in ("tower", "monument"):
        paint = f'fill="{WHITE}" stroke="{owner.color}" stroke-width="2.5"'
        return use(shape, x, y, paint) + owner.sign(x, y + 4, 13, BLACK)
    return use(shape, x, y, f'fill="{owner.color}" stroke="{BLACK}"') + owner.sign(x, y + 4, 14)


_PIECES = ("landscape", "buildings", "annexes", "bridges", "white_bridge", "time_travel")


@drawn_from(
    lambda scene: [
        scene.position["landscapes"],
        scene.of_players(*_PIECES, "cities", "river_cities"),
        _wanted_spots(scene),
    ]
)
def map_pane(scene: BoardScene) -> Pane:
    """Upright, the map is given a quarter turn clockwise."""
    land = HexMap(scene)
    block = Block(land.width, land.height, styled(moved(-land.left, -land.top, land.svg())))
    if not scene.is_upright:
        return pane("map", "map", block)
    turned = f'<g transform="translate({land.height - 3} 0)rotate(90)">{block.svg}</g>'
    return pane("map-upright", "map", Block(land.height - 6, land.width, turned))
