"""Reading the players of a position."""

from typing import Any

from innovation_nb.board_game.positions.deal_tiles import SET_KINDS, Dealer
from innovation_nb.board_game.positions.setup import (
    COLOR_ALIASES,
    read_reward,
    read_tile,
    read_tiles,
    refuse_twins,
)
from innovation_nb.board_game.positions.write import SET_KEYS
from innovation_nb.board_game.rules import constants, moments, opening, scoring, switches
from innovation_nb.board_game.rules.actions import has_space, seat_scholar
from innovation_nb.board_game.rules.building import join, put, spare_bridges
from innovation_nb.board_game.rules.cities import mark_cities
from innovation_nb.board_game.rules.constants import (
    BUILDINGS,
    DISCIPLINES,
    NEUTRAL_NAMES,
    PIECES,
    ROUNDS,
    TOWER,
)
from innovation_nb.board_game.rules.house_rules import DISCIPLINE_WORDS
from innovation_nb.board_game.rules.map import LANDSCAPES, Board, Field, Spot
from innovation_nb.board_game.rules.player import Player
from innovation_nb.board_game.rules.state import BoardState
from innovation_nb.board_game.words.why_not_on_map import over_land
from innovation_nb.core.errors import BadPosition
from innovation_nb.core.text import MAX_TEXT, spelling, split
from innovation_nb.core.validation import flag, keyed, listing, mapping, shown, whole_number, words

MOST = 1_000_000
PLAYER_KEYS = words(
    "a key of a player",
    [
        *["name", "community", "landscape", "round_bonus", "buildings", "annexes"],
        *["spare_annexes", "bridges", "white_bridge", "time_travel", "new_time_travel", "cities"],
        *["river_cities", "shipping", "transformation", "points", "coins", "tools", "scholars"],
        *["books", "power", "unlocks", "keys", "knowledge", "scholar_spaces", "competencies"],
        *["special_tiles", "inventions", "palace", "drafted_palace", "city_markers"],
        *["used_actions", "rewards_due", "passed", "score_sheet"],
    ],
    {"faction": "community", "terrain": "landscape", "innovations": "inventions"}
    | {"science": "knowledge", "sailing": "shipping", "navigation": "shipping"},
)
LANDSCAPE_WORDS = words("a landscape", LANDSCAPES, COLOR_ALIASES)
_BUILDING_WORDS = words(
    "a building",
    dict.fromkeys(BUILDINGS + NEUTRAL_NAMES),
    {"neutral tower": "tower", "neutral monument": "monument"},
)
_DUE = words("a time for a reward", ["round 2", "round 4", "round 6", "30 points", "40 points"])
_SHEET_PARTS = words("a part of the score", [scoring.DURING_PLAY, *scoring.PARTS])
_LISTS = {  # the kind of tile, and how many a player can have
    "competencies": ("competency", 12),
    "special_tiles": ("special tile", 4),
    "inventions": ("invention", constants.MOST_INVENTIONS),
    "city_markers": ("city marker", 30),
}
_NUMBERS = {**constants.TRACK_ENDS, "scholars": constants.SCHOLARS, "spare_annexes": 99}
_NUMBERS |= dict.fromkeys(["points", "coins", "tools", "unlocks", "keys"], MOST)


def read_field(board: Board, name: Any, entry: str, taken: int = 0, river: bool = False) -> Field:
    is_text = isinstance(name, str) and len(name) <= MAX_TEXT
    field = (
        board.by_name.get(name) or board.by_name.get(spelling(name).upper()) if is_text else None
    )
    if field is None:
        raise BadPosition(f"{entry}: {shown(name)} is not a field of the {board.side} map.")
    if field.is_river != river:
        raise BadPosition(f"{entry}: {field.name} is {'not ' * river}a river field.")
    if field.bit & taken:
        raise BadPosition(f"{entry}: {field.name} is taken twice.")
    return field


def _read_fields(board: Board, names: Any, entry: str, taken: int = 0, river: bool = False) -> int:
    fields = 0
    for name in listing(names, entry, len(board.fields)):
        fields |= read_field(board, name, entry, taken | fields, river).bit
    return fields


def _read_part(you: Player, names: Any, entry: str, whole: int, noun: str) -> int:
    fields = _read_fields(you.game.board, names, entry)
    for name in you.game.board.names(fields & ~whole):
        raise BadPosition(f"{entry}: {name} holds no {noun} of this player.")
    return fields


def by_discipline(value: Any, entry: str, default: list[int], most: int) -> list[int]:
    numbers = keyed(value, entry, DISCIPLINE_WORDS)
    return [
        whole_number(numbers.get(name, fallback), f"{entry}.{name}", 0, most)
        for name, fallback in zip(DISCIPLINES, default, strict=True)
    ]


def read_players(game: BoardState, dealer: Dealer, seats: list[dict[str, Any]]) -> None:
    _read_sets(game, dealer, seats)
    pairs = list(zip(game.players, seats, strict=True))
    for you, data in pairs:
        at = f"players[{you.seat}]."
        _start_with_defaults(you, dealer, data)
        _read_tiles(you, data, at)
        _read_map(you, data, at)
    for you, data in pairs:
        at = f"players[{you.seat}]."
        if "buildings" not in data and game.phase not in (
            constants.CHOICE,
            constants.STARTING_BUILDINGS,
        ):
            while options := opening.building_moves(you):
                opening.put_starting_building(you, dealer.dice.pick(options))
        _read_bridges(you, data, at)
        _read_numbers(you, data, at)
        _read_scholars(you, data, at)
        _read_rewards(you, data, at)
        if game.phase == constants.OVER:
            entry, you.final_points = at + "score_sheet", {}
            for part, points in keyed(data.get("score_sheet", {}), entry, _SHEET_PARTS).items():
                you.final_points[part] = whole_number(points, f"{entry}.{part}", -MOST, MOST)
    for you, data in pairs:
        entry = f"players[{you.seat}].cities"
        for city in listing(data.get("cities", []), entry, 30):
            fields = [city] if isinstance(city, str) else city
            you.cities |= _read_part(you, fields, entry, you.buildings, "building")
        mark_cities(you, you.buildings, [])


def _read_sets(game: BoardState, dealer: Dealer, seats: list[dict[str, Any]]) -> None:
    for key, kind in zip(SET_KEYS, SET_KINDS, strict=True):
        tiles = [
            read_tile(game.rules, data[key], f"players[{seat}].{key}", kind)
            if key in data
            else None
            for seat, data in enumerate(seats)
        ]
        if game.phase != constants.CHOICE:
            tiles = [*dealer.fill(tiles, f"players' {key}", kind, game.spare_bonus_tiles())]
        for you, tile in zip(game.players, tiles, strict=True):
            if tile is not None:
                opening.give(you, tile)


def _start_with_defaults(you: Player, dealer: Dealer, data: dict[str, Any]) -> None:
    """Resources as after set-up, with books and steps of choice drawn by the seed."""
    game = you.game
    if game.phase == constants.CHOICE and len(opening.picks(you)) + ("drafted_palace" in data) < (
        4 if game.draft else 3
    ):
        return
    game.dice = dealer.dice
    opening.equip(you)
    is_late = game.plays_by(switches.LATE_STARTING_CHOICES)
    if game.phase != constants.CHOICE and not (
        is_late and game.phase == constants.STARTING_BUILDINGS
    ):
        effects = opening.starting_choices(you)
        chosen = {"books": "books" in data, "steps": "knowledge" in data}
        for item, amount in [pair for effect in effects for pair in effect.goods.items()]:
            if not chosen.get(item):
                you.gain(item, amount)
    game.dice = None


def _read_tiles(you: Player, data: dict[str, Any], at: str) -> None:
    game, tiles = you.game, []
    for key, (kind, most) in _LISTS.items():
        held = read_tiles(game.rules, data.get(key, []), at + key, most, kind)
        if kind == "competency":
            refuse_twins(held, at + key)
        tiles += held
    if "palace" in data:
        tiles.append(read_tile(game.rules, data["palace"], at + "palace", "palace"))
    if "drafted_palace" in data:
        entry = at + "drafted_palace"
        you.drafted_palace = read_tile(game.rules, data["drafted_palace"], entry, "palace")
    you.passed = flag(data.get("passed", game.phase == constants.OVER), at + "passed")
    for tile in tiles:
        you.tableau = you.tableau.plus(tile)
    if you.round_bonus and you.passed and game.round < ROUNDS:
        you.tableau = you.tableau.minus(you.round_bonus)
    you.used = read_tiles(game.rules, data.get("used_actions", []), at + "used_actions", 30)
    refuse_twins(you.used, at + "used_actions")
    for tile in you.used:
        if tile not in you.tableau.actions or tile.repeatable:
            raise BadPosition(f"{at}used_actions: {tile.key} is no special action of this player.")


def _read_map(you: Player, data: dict[str, Any], at: str) -> None:
    game, board, entry = you.game, you.game.board, at + "buildings"
    buildings = mapping(data.get("buildings", {}), entry, 40)
    if you.home < 0 and (buildings or data.get("time_travel")):
        raise BadPosition(f"{entry}: a player without a landscape has nothing on the map.")
    for name, typed in buildings.items():
        field = read_field(board, name, entry, ~game.undeveloped)
        building = _BUILDING_WORDS.read(typed, f"{entry}.{field.name}")
        if game.terrain[field.index] not in (you.home, field.printed):
            raise BadPosition(
                f"landscapes.{field.name}: a building's field has its owner's landscape, "
                f"{LANDSCAPES[you.home]}."
            )
        game.set_landscape(field, you.home)
        if building in NEUTRAL_NAMES:
            put(you, field, NEUTRAL_NAMES.index(building), "neutral")
        else:
            put(you, field, BUILDINGS.index(building), "free")
    for kind, name in enumerate(BUILDINGS):
        if you.on_display(kind) < 0:
            count = you.built(kind)
            raise BadPosition(f"{entry}: {count} of {name}, but a player has {PIECES[kind]}.")
    _check_neutral(you, entry)
    entry = at + "time_travel"
    you.time_travel = _read_fields(board, data.get("time_travel", []), entry, ~game.undeveloped)
    if you.time_travel and not (game.rules.future_and_past or game.rules.house_rules):
        raise BadPosition(f"{entry} is from Future & Past, which is switched off.")
    game.undeveloped &= ~you.time_travel
    new = data.get("new_time_travel", [])
    game.new_time_travel |= _read_part(you, new, at + "new_time_travel", you.time_travel, "tile")
    you.annexes = _read_part(
        you, data.get("annexes", []), at + "annexes", you.buildings, "building"
    )
    rivers = data.get("river_cities", [])
    you.river_cities = _read_fields(board, rivers, at + "river_cities", river=True)


def _check_neutral(you: Player, entry: str) -> None:
    """A tile brings its neutral building once: an invention to one player, a competency to each."""
    for kind, name in enumerate(NEUTRAL_NAMES):
        sources = [tile for tile in you.game.rules.tiles.values() if name in tile.now]
        most = sum(tile.now[name] for tile in sources)
        most += sum(tile.buildings.count(kind) for tile in you.tiles("community") if kind >= TOWER)
        is_shared = kind != TOWER and all(tile.kind == "invention" for tile in sources)
        owners = you.game.players if is_shared else [you]
        count = sum((each.by_kind[kind] & each.neutral).bit_count() for each in owners)
        if count > most:
            raise BadPosition(f"{entry}: that makes {count} of {name}, and the tiles give {most}.")


def _read_spot(board: Board, value: Any, entry: str) -> Spot:
    if isinstance(value, str) and len(value) <= MAX_TEXT:
        value = split(value)
    ends = board.names(_read_fields(board, value, entry))
    if "-".join(ends) not in board.spots:
        raise BadPosition(f"{entry}: {'-'.join(ends) or shown(value)} is not a bridge spot.")
    return board.spots["-".join(ends)]


def _read_bridges(you: Player, data: dict[str, Any], at: str) -> None:
    game, entry = you.game, at + "bridges"
    spots = [_read_spot(game.board, v, entry) for v in listing(data.get("bridges", []), entry, 4)]
    if "white_bridge" in data:
        you.white_bridge = _read_spot(game.board, data["white_bridge"], at + "white_bridge")
        spots += [] if you.white_bridge in spots else [you.white_bridge]
    elif len(spots) > constants.BRIDGES and you.change("bridge value"):
        you.white_bridge = spots[-1]
    if you.white_bridge and not you.change("bridge value"):
        raise BadPosition(f"{at}white_bridge: no invention of this player brings it.")
    digs = any(tile.repeatable for tile in you.tableau.tiles)
    for spot in spots:
        if spot in game.bridged:
            raise BadPosition(f"{entry}: {spot.name} has two bridges.")
        if not spot.ends & (you.buildings | you.time_travel):
            raise BadPosition(f"{entry}: {spot.name} has no building of this player at either end.")
        if spot.is_over_land and not digs:
            raise BadPosition(f"{entry}: {over_land(game, spot)}")
        join(you, spot)
    if spare_bridges(you) < 0:
        raise BadPosition(f"{entry}: a player has {constants.BRIDGES} bridges, not {len(spots)}.")


def _supplied(you: Player, item: str) -> int:
    """How much of something the player's tiles can have brought."""
    goods = [tile.now for tile in you.tableau.tiles]
    if you.tableau.acts_at(moments.ARRANGE):
        goods += [each for rewards in (you.game.rules.futurists or {}).values() for each in rewards]
    return sum(each.get(item, 0) for each in goods)


def _read_numbers(you: Player, data: dict[str, Any], at: str) -> None:
    you.set_books(by_discipline(data.get("books", {}), at + "books", you.books, MOST))
    you.levels = by_discipline(data.get("knowledge", {}), at + "knowledge", you.levels, 12)
    beyond_7 = sum(level > 7 for level in you.levels)
    you.keys = max(0, len(you.tiles("city marker")) - beyond_7)
    brought = sum(tile.now.get("annexes", 0) for tile in you.tableau.tiles)
    you.spare_annexes = max(0, brought - you.annexes.bit_count())
    lowest_shipping = you.shipping
    for key, most in _NUMBERS.items():
        if key in data:
            least = lowest_shipping if key == "shipping" else 0
            setattr(you, key, whole_number(data[key], at + key, least, most))
    annexes = you.annexes.bit_count() + you.spare_annexes
    if annexes > max(2, _supplied(you, "annexes")) and not you.game.rules.house_rules:
        raise BadPosition(f"{at}annexes: {annexes} in all, but a player can get only 2.")
    if you.unlocks and not (you.game.rules.future_and_past or you.game.rules.house_rules):
        raise BadPosition(f"{at}unlocks are from Future & Past, which is switched off.")
    if "power" in data:
        entry, most = at + "power", constants.TOKENS + _supplied(you, "tokens")
        bowls = [whole_number(n, entry, 0, MOST) for n in listing(data["power"], entry, 3)]
        if len(bowls) < 3:
            raise BadPosition(
                f"{entry} must hold three numbers: the tokens in bowls I, II and III."
            )
        if sum(bowls) > most and not you.game.rules.house_rules:
            raise BadPosition(f"{entry}: {sum(bowls)} tokens, but the player has at most {most}.")
        you.bowl_1, you.bowl_2, you.bowl_3 = bowls


def _read_scholars(you: Player, data: dict[str, Any], at: str) -> None:
    entry, seated = at + "scholar_spaces", 0
    for name, spaces in keyed(data.get("scholar_spaces", {}), entry, DISCIPLINE_WORDS).items():
        discipline = DISCIPLINES.index(name)
        for typed in listing(spaces, f"{entry}.{name}", 4):
            steps = whole_number(typed, f"{entry}.{name}", 2, 3)
            if not has_space(you.game, discipline, steps):
                raise BadPosition(f"{entry}.{name}: no space worth {steps} steps is left.")
            seat_scholar(you, discipline, steps)
            seated += 1
    away = you.scholars + seated + you.time_travel.bit_count()
    if away > constants.SCHOLARS:
        raise BadPosition(
            f"{at}scholars: {away} are in hand, on spaces and on time travel tiles, but a player "
            f"has {constants.SCHOLARS}."
        )
    you.scholar_supply = constants.SCHOLARS - away


def _read_rewards(you: Player, data: dict[str, Any], at: str) -> None:
    game, entry = you.game, at + "rewards_due"
    rewards = game.rules.futurists if you.tableau.acts_at(moments.ARRANGE) else None
    if "rewards_due" in data:
        due = keyed(data["rewards_due"], entry, _DUE)
        you.rewards_due = {when: read_reward(due[when], f"{entry}.{when}") for when in due}
        if due and rewards is None:
            raise BadPosition(f"{entry}: only the Futurists have such rewards.")
    elif rewards is not None and game.phase != constants.CHOICE:
        incomes = zip([2, 4, 6], rewards["income"], strict=True)
        you.rewards_due = {f"round {n}": goods for n, goods in incomes if n > game.round}
        for score in [30, 40]:
            if you.points < score:
                you.rewards_due[f"{score} points"] = rewards[f"profit_{score}"][0]
